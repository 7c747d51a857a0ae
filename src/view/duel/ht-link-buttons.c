#include "config.h"

#include "view/duel/ht-link-buttons.h"

#include <glib/gi18n.h>

#include "view/widgets/ht-children.h"

/* In a lower window, two rows would cost the board its size. */
#define TWO_ROWS_FROM 570

struct _HtLinkButtons
{
  GtkBox parent_instance;

  GtkWidget *copy;
  GtkWidget *paste;
};

G_DEFINE_FINAL_TYPE (HtLinkButtons, ht_link_buttons, GTK_TYPE_BOX)

void
ht_link_buttons_show (HtLinkButtons *self, const HtLinkGame *game)
{
  gboolean to_copy;

  g_return_if_fail (HT_IS_LINK_BUTTONS (self) && game != NULL);

  to_copy = game->exchange.unsent || game->log->played == 0;
  gtk_button_set_label (GTK_BUTTON (self->copy),
                        game->log->played > 0 ? _ ("Copy My Move") : _ ("Copy Link"));
  gtk_widget_add_css_class (to_copy ? self->copy : self->paste, "suggested-action");
  gtk_widget_remove_css_class (to_copy ? self->paste : self->copy, "suggested-action");
  gtk_widget_set_visible (self->paste, !game->position->over);
}

gboolean
ht_link_buttons_press_main (HtLinkButtons *self)
{
  GtkWidget *button;

  g_return_val_if_fail (HT_IS_LINK_BUTTONS (self), FALSE);

  button = gtk_widget_has_css_class (self->copy, "suggested-action") ? self->copy : self->paste;
  return gtk_widget_get_mapped (button)
         && gtk_widget_activate_action (
             button, gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), NULL);
}

static void
arrange (HtLinkButtons *self, GParamSpec *pspec, GtkWindow *window)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self),
                                  height < TWO_ROWS_FROM && !gtk_window_is_maximized (window)
                                      ? GTK_ORIENTATION_HORIZONTAL
                                      : GTK_ORIENTATION_VERTICAL);
}

static void
ht_link_buttons_root (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  GTK_WIDGET_CLASS (ht_link_buttons_parent_class)->root (widget);
  g_signal_connect_object (window, "notify::default-height", G_CALLBACK (arrange), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::maximized", G_CALLBACK (arrange), widget,
                           G_CONNECT_SWAPPED);
  arrange (HT_LINK_BUTTONS (widget), NULL, window);
}

static void
ht_link_buttons_class_init (HtLinkButtonsClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = ht_link_buttons_root;
}

static GtkWidget *
add_button (HtLinkButtons *self, const char *label, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, NULL);

  ht_wrap_label (button);
  gtk_widget_add_css_class (button, "offer");
  gtk_box_append (GTK_BOX (self), button);
  return button;
}

static void
ht_link_buttons_init (HtLinkButtons *self)
{
  g_object_set (self, "spacing", 8, "homogeneous", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "link-buttons");
  self->copy = add_button (self, _ ("Copy My Move"), "screen.copy-link");
  self->paste = add_button (self, _ ("Paste Their Move"), "win.paste");
}
