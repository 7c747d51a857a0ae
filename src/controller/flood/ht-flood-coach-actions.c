#include "controller/flood/ht-flood-controller-private.h"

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
on_leave_review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HtFloodReview *review = HT_FLOOD_CONTROLLER (self)->review;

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
on_live_coach_changed (HtFloodController *self)
{
  ht_flood_coach_set_live (self->coach, g_settings_get_boolean (self->settings, "live-coach"));
}

void
ht_flood_coach_actions_update (HtFloodController *self)
{
  HtGameController *controller = HT_GAME_CONTROLLER (self);
  HtReviewMode mode = ht_flood_review_get_mode (self->review);

  ht_game_controller_enable (controller, "hint",
                             ht_game_model_is_playable (HT_GAME_MODEL (self->model)));
  ht_game_controller_enable (controller, "go-back", ht_flood_coach_can_go_back (self->coach));
  ht_game_controller_enable (controller, "review", ht_flood_review_can_open (self->review));
  ht_game_controller_enable (controller, "watch", ht_flood_review_can_open (self->review));
  ht_game_controller_enable (controller, "review-step", mode != HT_REVIEW_CLOSED);
  ht_game_controller_enable (controller, "leave-review", mode != HT_REVIEW_CLOSED);
  ht_game_controller_enable (controller, "retry-from", mode == HT_REVIEW_MOVES);
}

void
ht_flood_coach_actions_add (HtFloodController *self, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "hint", on_hint },
    { "go-back", on_go_back },
    { "review", on_review },
    { "review-step", on_review_step, "u" },
    { "leave-review", on_leave_review },
    { "retry-from", on_retry_from },
    { "watch", on_watch },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->coach, "changed", G_CALLBACK (ht_flood_coach_actions_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->review, "changed", G_CALLBACK (ht_flood_coach_actions_update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::live-coach",
                           G_CALLBACK (on_live_coach_changed), self, G_CONNECT_SWAPPED);
  on_live_coach_changed (self);
}
