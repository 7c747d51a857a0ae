#include "view/make/ht-par-card.h"

#include "view/a11y/ht-speech.h"
#include "view/colors/ht-words.h"
#include "view/make/ht-make-text.h"

struct _HtParCard
{
  GtkBox parent_instance;

  GtkLabel *headline;
  GtkLabel *proof;
  GtkLabel *detail;
  GtkLevelBar *meter;
  GtkWidget *progress;

  HtEditor *editor;
};

G_DEFINE_FINAL_TYPE (HtParCard, ht_par_card, GTK_TYPE_BOX)

static void
show_words (HtParCard *self, const char *headline, const char *detail)
{
  if (g_str_equal (headline, gtk_label_get_label (self->headline))
      && g_str_equal (detail, gtk_label_get_label (self->detail)))
    return;
  gtk_label_set_label (self->headline, headline);
  gtk_label_set_label (self->detail, detail);
  ht_speech_say (GTK_WIDGET (self), headline);
  ht_speech_say (GTK_WIDGET (self), detail);
}

static void
show_flaw (HtParCard *self, HtFlaw flaw)
{
  g_autofree char *remedy = ht_make_text_remedy (flaw);

  gtk_level_bar_set_value (self->meter, 0);
  show_words (self, ht_make_text_flaw (flaw), remedy);
}

static void
show_appraisal (HtParCard *self, const HtAppraisal *appraisal)
{
  g_autofree char *par = ht_words_par (appraisal->par, appraisal->proven);
  g_autofree char *detail = ht_make_text_appraisal (appraisal);

  gtk_level_bar_set_value (self->meter, appraisal->trickiness + 1);
  show_words (self, par, detail);
}

/* The last answer stays until the next, which as a rule comes before the style sheet dims it. */
static void
update (HtParCard *self)
{
  const HtFlaw flaw = ht_editor_get_flaw (self->editor);
  HtAppraisal appraisal;
  gboolean is_known =
      flaw == HT_FLAW_NONE
      && ht_appraiser_get_appraisal (ht_editor_get_appraiser (self->editor), &appraisal);

  if (flaw != HT_FLAW_NONE)
    show_flaw (self, flaw);
  else if (is_known)
    show_appraisal (self, &appraisal);
  if (flaw != HT_FLAW_NONE || is_known)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->proof), is_known && appraisal.proven);
      gtk_widget_remove_css_class (GTK_WIDGET (self), "stale");
    }
  else
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "stale");
    }
}

GtkLabel *
ht_par_card_follow (HtParCard *self, HtEditor *editor)
{
  HtAppraiser *appraiser = ht_editor_get_appraiser (editor);

  g_return_val_if_fail (HT_IS_PAR_CARD (self) && self->editor == NULL, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "stepped", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (appraiser, "notify::appraised", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (appraiser, "progress", self->progress, "fraction", G_BINDING_DEFAULT);
  g_object_bind_property (appraiser, "hardening", self->progress, "visible", G_BINDING_DEFAULT);
  g_object_bind_property (appraiser, "hardening", self->meter, "visible", G_BINDING_INVERT_BOOLEAN);
  update (self);
  return self->headline;
}

static void
ht_par_card_finalize (GObject *object)
{
  g_clear_object (&HT_PAR_CARD (object)->editor);

  G_OBJECT_CLASS (ht_par_card_parent_class)->finalize (object);
}

static void
ht_par_card_class_init (HtParCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_par_card_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/make/ht-par-card.ui");
  gtk_widget_class_bind_template_child (widget_class, HtParCard, headline);
  gtk_widget_class_bind_template_child (widget_class, HtParCard, proof);
  gtk_widget_class_bind_template_child (widget_class, HtParCard, detail);
  gtk_widget_class_bind_template_child (widget_class, HtParCard, meter);
  gtk_widget_class_bind_template_child (widget_class, HtParCard, progress);
}

static void
ht_par_card_init (HtParCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
