#include "view/progress/ht-progress-row.h"

#include "view/a11y/ht-speech.h"

struct _HtProgressRow
{
  GtkButton parent_instance;

  GtkBox *box;
  GtkLabel *title;
  GtkLabel *figure;
  GtkWidget *bar;
  GtkLabel *note;
  GtkWidget *arrow;
};

G_DEFINE_FINAL_TYPE (HtProgressRow, ht_progress_row, GTK_TYPE_BUTTON)

void
ht_progress_row_show (HtProgressRow *self, const char *figure, const char *note)
{
  g_autofree char *both = g_strjoin ("\n", figure, note, NULL);

  g_return_if_fail (HT_IS_PROGRESS_ROW (self));

  g_object_set (self->figure, "label", figure, "visible", figure != NULL, NULL);
  g_object_set (self->note, "label", note, "visible", note != NULL, NULL);
  ht_speech_describe (GTK_WIDGET (self), figure == NULL && note != NULL ? note : both);
}

void
ht_progress_row_show_bar (HtProgressRow *self, guint part, guint whole, const char *style)
{
  g_return_if_fail (HT_IS_PROGRESS_ROW (self));

  g_object_set (self->bar, "visible", whole > 0, "fraction", (double) part / MAX (whole, 1), NULL);
  gtk_widget_set_css_classes (gtk_widget_get_parent (self->bar),
                              (const char *[]){ "vertical", style, NULL });
}

static void
ht_progress_row_class_init (HtProgressRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/progress/ht-progress-row.ui");
  gtk_widget_class_bind_template_child (widget_class, HtProgressRow, box);
  gtk_widget_class_bind_template_child (widget_class, HtProgressRow, title);
  gtk_widget_class_bind_template_child (widget_class, HtProgressRow, figure);
  gtk_widget_class_bind_template_child (widget_class, HtProgressRow, bar);
  gtk_widget_class_bind_template_child (widget_class, HtProgressRow, note);
  gtk_widget_class_bind_template_child (widget_class, HtProgressRow, arrow);
}

static void
ht_progress_row_init (HtProgressRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ht_progress_row_new (const char *title, GtkWidget *picture, const char *action, const char *target)
{
  HtProgressRow *self;

  g_return_val_if_fail (title != NULL && action != NULL && target != NULL, NULL);

  self = g_object_new (HT_TYPE_PROGRESS_ROW, NULL);
  gtk_label_set_label (self->title, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), action);
  gtk_widget_set_visible (self->arrow, picture == NULL && g_str_equal (action, "win.go"));
  if (picture != NULL)
    gtk_box_prepend (self->box, picture);
  return GTK_WIDGET (self);
}
