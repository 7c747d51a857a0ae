#include "view/widgets/ht-dialog.h"

#include "view/ht-compat.h"
#include "view/window/ht-repeat-guard.h"

/* What a window's frame takes where there is no compositor. */
#define FRAME 10

struct _HtDialog
{
  GtkBox parent_instance;

  AdwHeaderBar *header;
  GtkLabel *title;
  GtkWidget *cancel_button;
  GtkWidget *confirm_button;
  GtkWidget *scroller;
  AdwClamp *body;
};

G_DEFINE_FINAL_TYPE (HtDialog, ht_dialog, GTK_TYPE_BOX)

static guint confirmed_signal;

static void
on_cancel (HtDialog *self)
{
  ht_compat_close_dialog (GTK_WIDGET (self));
}

static void
on_confirm (HtDialog *self)
{
  /* A spin button takes in what was typed only when the focus leaves it. */
  gtk_widget_grab_focus (self->confirm_button);
  g_signal_emit (self, confirmed_signal, 0);
  ht_compat_close_dialog (GTK_WIDGET (self));
}

static gboolean
on_key_pressed (HtDialog *self, guint keyval)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter)
      || !(GTK_IS_TEXT (focus) || focus == self->confirm_button))
    return GDK_EVENT_PROPAGATE;
  on_confirm (self);
  return GDK_EVENT_STOP;
}

static void
ht_dialog_class_init (HtDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/widgets/ht-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDialog, header);
  gtk_widget_class_bind_template_child (widget_class, HtDialog, title);
  gtk_widget_class_bind_template_child (widget_class, HtDialog, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, HtDialog, confirm_button);
  gtk_widget_class_bind_template_child (widget_class, HtDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, HtDialog, body);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);

  confirmed_signal = g_signal_new ("confirmed", HT_TYPE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
ht_dialog_init (HtDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_controller (GTK_WIDGET (self), ht_repeat_guard_new ());
}

/* A scrolled window does not pass its width on when it measures, and so cuts off wrapped text. */
static int
measure_height (HtDialog *self, GtkWindow *window)
{
  int width, header, body;

  gtk_widget_measure (GTK_WIDGET (self->body), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL,
                      NULL);
  width = MAX (width, ht_compat_get_dialog_width (GTK_WIDGET (window)) - FRAME);
  gtk_widget_measure (GTK_WIDGET (self->header), GTK_ORIENTATION_VERTICAL, -1, NULL, &header, NULL,
                      NULL);
  gtk_widget_measure (GTK_WIDGET (self->body), GTK_ORIENTATION_VERTICAL, width, NULL, &body, NULL,
                      NULL);
  return header + body + FRAME;
}

HtDialog *
ht_dialog_show (GtkWindow *window, const char *title, GtkWidget *content, const char *confirm_label)
{
  HtDialog *self = g_object_new (HT_TYPE_DIALOG, NULL);
  gboolean asks = confirm_label != NULL;
  GtkWidget *focus = content;

  /* Content may name where the focus begins, through a chain of focus children. */
  while (gtk_widget_get_focus_child (focus) != NULL)
    focus = gtk_widget_get_focus_child (focus);

  gtk_label_set_label (self->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scroller), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
  adw_clamp_set_child (self->body, content);
  g_object_set (self->header, "show-start-title-buttons", !asks, "show-end-title-buttons", !asks,
                NULL);
  gtk_widget_set_visible (self->cancel_button, asks);
  gtk_widget_set_visible (self->confirm_button, asks);
  if (asks)
    gtk_button_set_label (GTK_BUTTON (self->confirm_button), confirm_label);

  /* A dialog that is a window of its own has none of the main window's actions. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "win", G_ACTION_GROUP (window));

  ht_compat_close_all_dialogs (window);
  ht_compat_present_dialog (GTK_WIDGET (window), GTK_WIDGET (self), title,
                            asks               ? self->confirm_button
                            : focus != content ? focus
                                               : self->scroller,
                            measure_height (self, window));

  return self;
}
