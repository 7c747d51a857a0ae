#include "config.h"

#include "controller/flood/ht-flood-controller-private.h"

#include <glib/gi18n.h>

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_coach_request_hint (HT_FLOOD_CONTROLLER (self)->coach);
}

static void
on_go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_coach_go_back (HT_FLOOD_CONTROLLER (self)->coach);
}

static void
on_review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_review_set_mode (HT_FLOOD_CONTROLLER (self)->review, HT_REVIEW_MOVES);
}

static void
on_review_step (GSimpleAction *action, GVariant *step, gpointer self)
{
  ht_flood_review_select (HT_FLOOD_CONTROLLER (self)->review, g_variant_get_uint32 (step));
}

static void
on_show_answers (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_review_disclose (HT_FLOOD_CONTROLLER (self)->review, G_MAXUINT);
}

static void
on_leave_review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HtFloodReview *review = HT_FLOOD_CONTROLLER (self)->review;
  HtFloodPractice *practice = HT_FLOOD_CONTROLLER (self)->practice;

  if (ht_flood_practice_get_round (practice) != NULL)
    ht_flood_practice_close (practice);
  else
    ht_flood_review_set_mode (review, ht_flood_review_get_mode (review) == HT_REVIEW_SOLUTION
                                          ? HT_REVIEW_MOVES
                                          : HT_REVIEW_CLOSED);
}

static void
on_retry_from (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtFloodController *self = data;

  ht_flood_model_retry_from (self->model, ht_flood_review_get_step (self->review));
}

static void
on_watch (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HtFloodReview *review = HT_FLOOD_CONTROLLER (self)->review;

  if (ht_flood_review_get_mode (review) == HT_REVIEW_SOLUTION)
    ht_flood_review_set_playing (review, !ht_flood_review_is_playing (review));
  else
    ht_flood_review_set_mode (review, HT_REVIEW_SOLUTION);
}

static void
on_practice (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_practice_open (HT_FLOOD_CONTROLLER (self)->practice);
}

static void
on_show_answer (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_practice_reveal (HT_FLOOD_CONTROLLER (self)->practice);
}

static void
on_next_question (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_flood_practice_next (HT_FLOOD_CONTROLLER (self)->practice);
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
  if (ht_flood_review_is_certain (self->review))
    ht_records_add_tally (ht_standing_get_records (self->standing),
                          ht_game_model_get_id (HT_GAME_MODEL (self->model)),
                          ht_flood_review_get_tally (self->review));
}

static gboolean
is_reviewing_moves (HtGameController *controller)
{
  return ht_flood_review_get_mode (HT_FLOOD_CONTROLLER (controller)->review) == HT_REVIEW_MOVES;
}

static gboolean
is_withholding (HtGameController *controller)
{
  return ht_flood_review_is_withholding (HT_FLOOD_CONTROLLER (controller)->review);
}

void
ht_flood_coach_actions_add (HtFloodController *self, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "hint", on_hint },
    { "go-back", on_go_back },
    { "review", on_review },
    { "review-step", on_review_step, "u" },
    { "show-answers", on_show_answers },
    { "leave-review", on_leave_review },
    { "retry-from", on_retry_from },
    { "watch", on_watch },
    { "practice", on_practice },
    { "show-answer", on_show_answer },
    { "next-question", on_next_question },
  };
  HtGameController *controller = HT_GAME_CONTROLLER (self);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ht_game_controller_bind (controller, "hint", self->model, "playable");
  ht_game_controller_bind (controller, "go-back", self->coach, "can-go-back");
  ht_game_controller_bind (controller, "review", self->review, "can-open");
  ht_game_controller_bind (controller, "watch", self->review, "can-open");
  ht_game_controller_bind (controller, "review-step", self->review, "open");
  ht_game_controller_bind (controller, "leave-review", self->review, "open");
  ht_game_controller_bind_condition (controller, "retry-from", self->review, "mode",
                                     is_reviewing_moves);
  ht_game_controller_bind_condition (controller, "show-answers", self->review, "insight",
                                     is_withholding);
  ht_game_controller_bind (controller, "practice", self->practice, "can-open");
  ht_game_controller_bind (controller, "show-answer", self->practice, "asking");
  ht_game_controller_bind (controller, "next-question", self->practice, "open");
  g_signal_connect_object (self->practice, "finished", G_CALLBACK (on_practice_finished), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->review, "notify::complete", G_CALLBACK (on_review_completed), self,
                           G_CONNECT_SWAPPED);
  g_settings_bind (self->settings, "live-coach", self->coach, "live", G_SETTINGS_BIND_GET);
}
