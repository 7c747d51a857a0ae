#include "view/drop/ht-drop-options.h"

#include "view/drop/ht-drop-text.h"
#include "view/widgets/ht-setting-rows.h"

struct _HtDropOptions
{
  HtDialog parent_instance;

  AdwComboRow *mode_row;
};

G_DEFINE_FINAL_TYPE (HtDropOptions, ht_drop_options, HT_TYPE_DIALOG)

static void
ht_drop_options_class_init (HtDropOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/drop/ht-drop-options.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDropOptions, mode_row);
}

static void
ht_drop_options_init (HtDropOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HtDialog *
ht_drop_options_new (GSettings *settings)
{
  HtDropOptions *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (HT_TYPE_DROP_OPTIONS, NULL);
  ht_bind_choice (settings, "mode", self->mode_row, ht_drop_text_mode);
  return HT_DIALOG (self);
}
