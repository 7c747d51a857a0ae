#include "view/flood/train/ht-train-how-to-play.h"

#include "view/widgets/ht-rule-section.h"

struct _HtTrainHowToPlay
{
  HtDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (HtTrainHowToPlay, ht_train_how_to_play, HT_TYPE_DIALOG)

static void
ht_train_how_to_play_class_init (HtTrainHowToPlayClass *klass)
{
  g_type_ensure (HT_TYPE_RULE_SECTION);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/huetide/view/flood/train/ht-train-how-to-play.ui");
}

static void
ht_train_how_to_play_init (HtTrainHowToPlay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HtDialog *
ht_train_how_to_play_new (void)
{
  return g_object_new (HT_TYPE_TRAIN_HOW_TO_PLAY, NULL);
}
