#include "config.h"

#include "view/flood/coach/ht-flood-review-view.h"

#include <glib/gi18n.h>

#include "view/flood/coach/ht-flood-advice-text.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/flood/coach/ht-insight-picture.h"
#include "view/par/ht-par-text.h"

static void
show_move (HtReviewView *view)
{
  HtParReview *base = ht_review_view_get_review (view);
  HtFloodReview *review = HT_FLOOD_REVIEW (base);
  const HtParGame *line = ht_par_review_get_line (base);
  g_autofree char *caption = NULL;
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;

  if (ht_par_review_get_mode (base) != HT_REVIEW_MOVES)
    return;

  caption = ht_par_text_played (line->moves->data[ht_review_get_step (HT_REVIEW (review))]);
  if (ht_flood_review_get_insight (review) != NULL)
    ht_insight_picture_show (ht_review_view_get_comparison (view), line->board,
                             ht_flood_review_get_insight (review));
  else
    ht_comparison_show_position (ht_review_view_get_comparison (view), line->board,
                                 ht_par_review_get_position (base), NULL, caption);

  title = ht_review_text_title (review);
  detail = ht_review_text_detail (review);
  ht_review_view_explain (view, title, detail, ht_flood_review_is_withholding (review));
}

static void
show_summary (HtReviewView *view)
{
  HtParReview *base = ht_review_view_get_review (view);
  HtFloodReview *review = HT_FLOOD_REVIEW (base);
  g_autofree char *summary = NULL;
  g_autofree char *lesson = NULL;
  g_autofree char *place = NULL;
  HtTopic topic;

  if (ht_par_review_get_mode (base) != HT_REVIEW_MOVES)
    return;

  summary = ht_review_text_summary (review);
  if (ht_par_review_is_certain (base)
      && ht_topic_find_fitting (ht_flood_review_get_tally (review), &topic))
    {
      /* Translators: %s is its title, such as "Let a Color Wait". */
      lesson = g_strdup_printf (_ ("Lesson: %s"), ht_topic_text_title (topic));
      place = ht_topic_dup_place (topic);
    }
  ht_review_view_sum_up (view, summary, lesson, place);
}

static void
offer_practice (HtFloodPractice *practice, GParamSpec *pspec, HtReviewView *view)
{
  ht_review_view_offer_practice (view, ht_flood_practice_can_open (practice));
}

void
ht_flood_review_view_follow (HtReviewView *view, HtFloodPractice *practice)
{
  HtParReview *review = ht_review_view_get_review (view);

  g_signal_connect_object (review, "notify::insight", G_CALLBACK (show_move), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::mode", G_CALLBACK (show_summary), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::complete", G_CALLBACK (show_summary), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (practice, "notify::can-open", G_CALLBACK (offer_practice), view,
                           G_CONNECT_DEFAULT);
  offer_practice (practice, NULL, view);
  show_summary (view);
  show_move (view);
}
