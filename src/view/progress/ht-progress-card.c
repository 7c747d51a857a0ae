#include "view/progress/ht-progress-card.h"

struct _HtProgressCard
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *figure;
  HtCardColumns *items;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (HtProgressCard, ht_progress_card, GTK_TYPE_BOX)

void
ht_progress_card_show (HtProgressCard *self, const char *figure, const char *note)
{
  g_return_if_fail (HT_IS_PROGRESS_CARD (self));

  g_object_set (self->figure, "label", figure, "visible", figure != NULL, NULL);
  g_object_set (self->note, "label", note, "visible", note != NULL, NULL);
}

void
ht_progress_card_add (HtProgressCard *self, GtkWidget *item)
{
  g_return_if_fail (HT_IS_PROGRESS_CARD (self) && GTK_IS_WIDGET (item));

  ht_card_columns_append (self->items, item);
}

HtCardColumns *
ht_progress_card_get_columns (HtProgressCard *self)
{
  g_return_val_if_fail (HT_IS_PROGRESS_CARD (self), NULL);

  return self->items;
}

void
ht_progress_follow (gpointer widget, gpointer model, const char *signal, HtShowFunc show)
{
  g_signal_connect_object (model, signal, G_CALLBACK (show), widget, G_CONNECT_SWAPPED);
  show (widget, model);
}

static void
ht_progress_card_class_init (HtProgressCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_CARD_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/progress/ht-progress-card.ui");
  gtk_widget_class_bind_template_child (widget_class, HtProgressCard, title);
  gtk_widget_class_bind_template_child (widget_class, HtProgressCard, figure);
  gtk_widget_class_bind_template_child (widget_class, HtProgressCard, items);
  gtk_widget_class_bind_template_child (widget_class, HtProgressCard, note);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ht_progress_card_init (HtProgressCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HtProgressCard *
ht_progress_card_new (const char *title)
{
  HtProgressCard *self;

  g_return_val_if_fail (title != NULL, NULL);

  self = g_object_new (HT_TYPE_PROGRESS_CARD, NULL);
  gtk_label_set_label (self->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return self;
}
