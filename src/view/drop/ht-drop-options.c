#include "config.h"

#include "view/drop/ht-drop-options.h"

#include <glib/gi18n.h>

#include "view/drop/ht-drop-text.h"
#include "view/widgets/ht-setting-rows.h"

struct _HtDropOptions
{
  HtDialog parent_instance;

  HtChoiceList *modes;
  AdwComboRow *size_row;
  GtkSpinButton *colors;
};

G_DEFINE_FINAL_TYPE (HtDropOptions, ht_drop_options, HT_TYPE_DIALOG)

static gboolean
is_clear (HtDropOptions *self, guint mode)
{
  return mode == HT_DROP_CLEAR;
}

static const char *
explain (HtDropMode mode)
{
  static const char *const words[HT_DROP_N_MODES] = {
    [HT_DROP_JOURNEY] = N_ ("15 levels, with targets to suit their colors"),
    [HT_DROP_CLASSIC] = N_ ("500 points on every level, for as long as you last"),
    [HT_DROP_CLEAR] = N_ ("No new blocks come. Empty the board!"),
  };

  return gettext (words[mode]);
}

static const char *
name_size (guint size)
{
  g_autofree char *name = ht_drop_text_size (size);

  return g_intern_string (name);
}

static void
ht_drop_options_class_init (HtDropOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_CHOICE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/drop/ht-drop-options.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDropOptions, modes);
  gtk_widget_class_bind_template_child (widget_class, HtDropOptions, size_row);
  gtk_widget_class_bind_template_child (widget_class, HtDropOptions, colors);
  gtk_widget_class_bind_template_callback (widget_class, is_clear);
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
  ht_bind_choice_list (settings, "mode", self->modes, ht_drop_text_mode, explain);
  ht_bind_choice (settings, "size", self->size_row, name_size);
  ht_bind_number (settings, "colors", self->colors);
  return HT_DIALOG (self);
}
