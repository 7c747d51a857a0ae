#include "config.h"

#include "view/core/ht-ending-view.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/records/ht-score-text.h"
#include "view/widgets/ht-stars.h"

struct _HtEndingView
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *note;
  GtkLabel *milestone;
  GtkLabel *time;
  GtkWidget *rank;
  GtkWidget *trophy;
  GtkLabel *place;
  HtStars *stars;
  HtOffers *offers;

  HtRating rating;
};

G_DEFINE_FINAL_TYPE (HtEndingView, ht_ending_view, GTK_TYPE_BOX)

/* Takes @text, and hides @label without one. */
static void
set_line (GtkLabel *label, char *text)
{
  g_object_set (label, "label", text, "visible", text != NULL, NULL);
  g_free (text);
}

void
ht_ending_view_show (HtEndingView *self, HtEnding *ending, HtEndingWords words)
{
  HtResult *result = ht_ending_get_result (ending);
  g_autofree char *time = result != NULL ? ht_remark_dup_duration (result) : NULL;
  guint place = ht_ending_get_place (ending);

  g_return_if_fail (HT_IS_ENDING_VIEW (self));

  set_line (self->title, words.title);
  set_line (self->detail, words.detail);
  set_line (self->note, words.note);
  set_line (self->milestone, words.milestone);
  /* Translators: how long the game took. %s is minutes and seconds, such as "2:05". */
  set_line (self->time, time != NULL ? g_strdup_printf (_ ("Time %s"), time) : NULL);
  /* Translators: a rank from 1 to 10. */
  set_line (self->place, g_strdup_printf (_ ("No. %u in the high scores"), place));
  gtk_widget_set_visible (self->rank, words.ranked && place > 0);
  gtk_widget_set_visible (self->trophy, ht_ending_is_ahead (ending));

  self->rating = ht_ending_get_rating (ending);
  ht_stars_set_rating (self->stars, self->rating, ht_result_is_hinted (result));
  gtk_widget_set_visible (GTK_WIDGET (self->stars), self->rating != HT_RATING_NONE);
}

void
ht_ending_view_say (HtEndingView *self, GtkWidget *screen)
{
  g_autofree char *stars = NULL;

  g_return_if_fail (HT_IS_ENDING_VIEW (self));

  /* The detail names the help. */
  stars = self->rating != HT_RATING_NONE ? ht_stars_describe (self->rating, FALSE) : g_strdup ("");
  ht_speech_say (screen, gtk_label_get_label (self->title));
  ht_speech_say (screen, stars);
  ht_speech_say (screen, gtk_label_get_label (self->detail));
}

HtOffers *
ht_ending_view_get_offers (HtEndingView *self)
{
  g_return_val_if_fail (HT_IS_ENDING_VIEW (self), NULL);

  return self->offers;
}

static void
ht_ending_view_class_init (HtEndingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_OFFERS);
  g_type_ensure (HT_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/core/ht-ending-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, title);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, detail);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, note);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, milestone);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, stars);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, offers);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, time);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, rank);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, trophy);
  gtk_widget_class_bind_template_child (widget_class, HtEndingView, place);
}

static void
ht_ending_view_init (HtEndingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
