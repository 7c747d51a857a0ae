#include "config.h"

#include "controller/flood/ht-flood-controller-private.h"
#include "view/flood/ht-flood-sounds.h"

#include <glib/gi18n.h>

static void
on_show_answers (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_review_disclose (HT_FLOOD_CONTROLLER (self)->company.review, G_MAXUINT);
}

gboolean
ht_flood_coach_actions_step_back (HtFloodController *self)
{
  if (ht_flood_practice_get_round (self->company.practice) != NULL)
    ht_flood_practice_close (self->company.practice);
  else if (ht_flood_review_get_mode (self->company.review) == HT_REVIEW_SOLUTION)
    ht_flood_review_set_mode (self->company.review, HT_REVIEW_MOVES);
  else
    return FALSE;
  return TRUE;
}

static void
on_retry_from (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtFloodController *self = data;

  ht_flood_model_retry_from (self->model, ht_review_get_step (HT_REVIEW (self->company.review)));
}

static void
on_watch (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HtFloodReview *review = HT_FLOOD_CONTROLLER (self)->company.review;

  if (ht_flood_review_get_mode (review) == HT_REVIEW_SOLUTION)
    ht_flood_review_set_playing (review, !ht_flood_review_is_playing (review));
  else
    ht_flood_review_set_mode (review, HT_REVIEW_SOLUTION);
}

static void
on_practice (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_practice_open (HT_FLOOD_CONTROLLER (self)->company.practice);
}

static void
on_show_answer (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_practice_reveal (HT_FLOOD_CONTROLLER (self)->company.practice);
}

static void
on_next_question (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_practice_next (HT_FLOOD_CONTROLLER (self)->company.practice);
}

static void
on_practice_finished (HtGameController *controller, guint n_found, guint n_rounds)
{
  g_autofree char *text =
      /* Translators: how many better moves the player found, out of how many. */
      g_strdup_printf (_ ("Found at the first try: %u of %u"), n_found, n_rounds);

  ht_game_controller_say (controller, text);
}

/* A habit is made only of what is proven. */
static void
on_review_completed (HtFloodController *self)
{
  if (ht_flood_review_is_certain (self->company.review))
    ht_records_add_tally (ht_ending_get_records (self->ending),
                          ht_game_model_get_id (HT_GAME_MODEL (self->model)),
                          ht_flood_review_get_tally (self->company.review));
}

static gboolean
is_reviewing_moves (HtScreenController *controller)
{
  return ht_flood_review_get_mode (HT_FLOOD_CONTROLLER (controller)->company.review)
         == HT_REVIEW_MOVES;
}

static gboolean
is_withholding (HtScreenController *controller)
{
  return ht_flood_review_is_withholding (HT_FLOOD_CONTROLLER (controller)->company.review);
}

void
ht_flood_coach_actions_add (HtFloodController *self)
{
  static const GActionEntry entries[] = {
    { "show-answers", on_show_answers },
    { "retry-from", on_retry_from },
    { "watch", on_watch },
    { "practice", on_practice },
    { "show-answer", on_show_answer },
    { "next-question", on_next_question },
    { NULL },
  };
  HtScreenController *controller = HT_SCREEN_CONTROLLER (self);
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();
  HtFloodCoach *coach = ht_flood_coach_new (self->model, analysis);

  self->company.review = ht_flood_review_new (self->model, analysis);
  self->company.practice = ht_screen_controller_keep (
      controller, ht_flood_practice_new (self->company.review, analysis));
  ht_game_controller_set_coach (HT_GAME_CONTROLLER (self), HT_COACH (coach));
  ht_game_controller_set_review (HT_GAME_CONTROLLER (self), HT_REVIEW (self->company.review));
  ht_flood_sounds_follow_practice (self->company.practice);

  ht_screen_controller_add_actions (controller, entries, self);
  ht_screen_controller_bind (controller, "watch", self->company.review, "can-open");
  ht_screen_controller_bind_condition (controller, "retry-from", self->company.review, "mode",
                                       is_reviewing_moves);
  ht_screen_controller_bind_condition (controller, "show-answers", self->company.review, "insight",
                                       is_withholding);
  ht_screen_controller_bind (controller, "practice", self->company.practice, "can-open");
  ht_screen_controller_bind (controller, "show-answer", self->company.practice, "asking");
  ht_screen_controller_bind (controller, "next-question", self->company.practice, "open");
  g_signal_connect_object (self->company.practice, "finished", G_CALLBACK (on_practice_finished),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->company.review, "notify::complete",
                           G_CALLBACK (on_review_completed), self, G_CONNECT_SWAPPED);
  g_settings_bind (self->settings, "live-coach", coach, "live", G_SETTINGS_BIND_GET);
}
