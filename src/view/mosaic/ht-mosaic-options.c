#include "config.h"

#include "view/mosaic/ht-mosaic-options.h"

#include <glib/gi18n.h>

#include "solver/mosaic/ht-mosaic-deal.h"
#include "view/colors/ht-words.h"
#include "view/mosaic/ht-mosaic-text.h"
#include "view/par/ht-level-row.h"
#include "view/widgets/ht-setting-rows.h"

struct _HtMosaicOptions
{
  HtDialog parent_instance;

  HtChoiceList *difficulties;
  AdwComboRow *topology_row;
  AdwComboRow *level_row;
};

G_DEFINE_FINAL_TYPE (HtMosaicOptions, ht_mosaic_options, HT_TYPE_DIALOG)

static const char *
explain (HtMosaicDifficulty difficulty)
{
  static const char *const words[HT_N_MOSAIC_DIFFICULTIES] = {
    [HT_MOSAIC_GENTLE] = N_ ("A few moves, to enjoy the pattern"),
    [HT_MOSAIC_TRICKY] = N_ ("The obvious moves miss par"),
    [HT_MOSAIC_FIENDISH] = N_ ("More regions, and a longer plan"),
  };

  return gettext (words[difficulty]);
}

static void
ht_mosaic_options_class_init (HtMosaicOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_CHOICE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/mosaic/ht-mosaic-options.ui");
  gtk_widget_class_bind_template_child (widget_class, HtMosaicOptions, difficulties);
  gtk_widget_class_bind_template_child (widget_class, HtMosaicOptions, topology_row);
  gtk_widget_class_bind_template_child (widget_class, HtMosaicOptions, level_row);
}

static void
ht_mosaic_options_init (HtMosaicOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HtDialog *
ht_mosaic_options_new (GSettings *settings)
{
  HtMosaicOptions *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (HT_TYPE_MOSAIC_OPTIONS, NULL);
  ht_bind_choice_list (settings, "difficulty", self->difficulties, ht_mosaic_text_difficulty,
                       explain);
  ht_bind_choice (settings, "topology", self->topology_row, ht_words_topology);
  ht_level_row_bind (self->level_row, settings);
  return HT_DIALOG (self);
}
