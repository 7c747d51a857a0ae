#include "view/widgets/ht-offers.h"

#include "view/a11y/ht-speech.h"
#include "view/widgets/ht-children.h"

struct _HtOffers
{
  GtkBox parent_instance;

  GtkWidget *main;
  GtkWidget *others; /* those in the menu are hidden buttons, which follow their actions */
  GtkMenuButton *more;

  guint max_others;
};

G_DEFINE_FINAL_TYPE (HtOffers, ht_offers, GTK_TYPE_BOX)

static void
arrange (HtOffers *self)
{
  guint n = 0;

  if (self->others == NULL)
    return;

  for (GtkWidget *button = gtk_widget_get_first_child (self->others); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, gtk_widget_get_sensitive (button) && ++n <= self->max_others);
  gtk_widget_set_visible (self->others, n > 0 && self->max_others > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->more), n > self->max_others);
}

static void
build_menu (GtkMenuButton *more, gpointer self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (GtkWidget *button = gtk_widget_get_first_child (HT_OFFERS (self)->others); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    if (gtk_widget_get_sensitive (button) && !gtk_widget_get_visible (button))
      g_menu_append (menu, gtk_button_get_label (GTK_BUTTON (button)),
                     gtk_actionable_get_action_name (GTK_ACTIONABLE (button)));
  gtk_menu_button_set_menu_model (more, G_MENU_MODEL (menu));
  ht_speech_follow_menu (more);
}

static GtkWidget *
create_button (GMenuModel *items, int index)
{
  g_autofree char *label = NULL;
  g_autofree char *action = NULL;
  GtkWidget *button;

  g_menu_model_get_item_attribute (items, index, G_MENU_ATTRIBUTE_LABEL, "s", &label);
  g_menu_model_get_item_attribute (items, index, G_MENU_ATTRIBUTE_ACTION, "s", &action);
  button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "hexpand", TRUE, NULL);
  ht_wrap_label (button);
  gtk_widget_add_css_class (button, "offer");
  if (index == 0)
    gtk_widget_add_css_class (button, "suggested-action");
  return button;
}

void
ht_offers_set_items (HtOffers *self, GMenuModel *items)
{
  g_return_if_fail (HT_IS_OFFERS (self) && G_IS_MENU_MODEL (items));

  ht_remove_children (self->main);
  ht_remove_children (self->others);
  for (int i = 0; i < g_menu_model_get_n_items (items); i++)
    {
      GtkWidget *button = create_button (items, i);

      gtk_box_append (GTK_BOX (i == 0 ? self->main : self->others), button);
      g_signal_connect_object (button, "notify::sensitive", G_CALLBACK (arrange), self,
                               G_CONNECT_SWAPPED);
    }
  arrange (self);
}

void
ht_offers_set_max_others (HtOffers *self, guint max_others)
{
  g_return_if_fail (HT_IS_OFFERS (self));

  self->max_others = max_others;
  arrange (self);
}

void
ht_offers_relabel (HtOffers *self, const char *action, const char *label)
{
  g_return_if_fail (HT_IS_OFFERS (self) && action != NULL && label != NULL);

  for (guint i = 0; i < 2; i++)
    for (GtkWidget *button = gtk_widget_get_first_child (i == 0 ? self->main : self->others);
         button != NULL; button = gtk_widget_get_next_sibling (button))
      if (g_str_equal (gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), action))
        gtk_button_set_label (GTK_BUTTON (button), label);
}

gboolean
ht_offers_press_main (HtOffers *self)
{
  GtkWidget *button;

  g_return_val_if_fail (HT_IS_OFFERS (self), FALSE);

  button = gtk_widget_get_first_child (self->main);
  for (GtkWidget *widget = button; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (!gtk_widget_get_can_target (widget) || !gtk_widget_get_mapped (widget))
      return FALSE;
  return button != NULL
         && gtk_widget_activate_action (
             button, gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), NULL);
}

/* The buttons lose their actions as they are taken away, and say so. */
static void
ht_offers_dispose (GObject *object)
{
  HT_OFFERS (object)->others = NULL;

  G_OBJECT_CLASS (ht_offers_parent_class)->dispose (object);
}

static void
ht_offers_class_init (HtOffersClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_offers_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/widgets/ht-offers.ui");
  gtk_widget_class_bind_template_child (widget_class, HtOffers, main);
  gtk_widget_class_bind_template_child (widget_class, HtOffers, others);
  gtk_widget_class_bind_template_child (widget_class, HtOffers, more);
}

static void
ht_offers_init (HtOffers *self)
{
  self->max_others = 2;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->more, build_menu, self, NULL);
}
