#include "config.h"

#include "controller/flood/ht-flood-controller-private.h"

#include <glib/gi18n.h>

#include "formats/ht-link.h"
#include "rules/ht-random.h"
#include "view/flood/ht-flood-how-to-play.h"
#include "view/flood/ht-flood-options.h"
#include "view/flood/ht-flood-text.h"

G_DEFINE_FINAL_TYPE (HtFloodController, ht_flood_controller, HT_TYPE_GAME_CONTROLLER)

static void
deal_game (HtFloodController *self, HtFloodGame *game, HtOrigin origin)
{
  ht_flood_dealer_deal (
      self->dealer, game,
      &(HtFloodSource){ .origin = origin, .level = g_settings_get_enum (self->settings, "level") });
}

static void
ht_flood_controller_deal (HtGameController *controller)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);
  const HtBoardShape shape = {
    .width = g_settings_get_uint (self->settings, "width"),
    .height = g_settings_get_uint (self->settings, "height"),
    .n_colors = g_settings_get_uint (self->settings, "colors"),
    .start = g_settings_get_enum (self->settings, "start"),
  };

  deal_game (self, ht_flood_game_new (ht_board_new_random (&shape, ht_random_fresh_seed ())),
             HT_ORIGIN_RANDOM);
}

static void
ht_flood_controller_import (HtGameController *controller, const HtPuzzle *puzzle)
{
  HtGameModel *model = ht_game_controller_get_model (controller);
  g_autofree char *board = ht_board_dup_key (puzzle->game->board);

  if (puzzle->solution_seen)
    ht_store_note_help (ht_game_model_get_store (model), ht_game_model_get_name (model), board);
  deal_game (HT_FLOOD_CONTROLLER (controller), ht_flood_game_copy (puzzle->game),
             HT_ORIGIN_IMPORTED);
}

static char *
ht_flood_controller_dup_link (HtGameController *controller)
{
  const HtFloodGame *game =
      ht_flood_model_get_attempt (HT_FLOOD_CONTROLLER (controller)->model)->game;

  return ht_link_print_flood (game->board, game->limit);
}

static void
on_dealt (HtFloodController *self)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (self->model);
  guint limit = attempt->game->limit;

  if (limit != HT_NO_LIMIT && limit < attempt->par->moves->len)
    ht_game_controller_comment (HT_GAME_CONTROLLER (self),
                                limit < attempt->par->lower_bound
                                    ? _ ("This puzzle’s limit is below par, and cannot be met")
                                    : _ ("No solution within this puzzle’s limit is known"));
}

static void
on_play (GSimpleAction *action, GVariant *color, gpointer data)
{
  HtFloodController *self = data;

  if (ht_flood_model_play (self->model, g_variant_get_uint32 (color))
      && g_settings_get_boolean (self->settings, "show-tip"))
    {
      g_settings_set_boolean (self->settings, "show-tip", FALSE);
      ht_flood_page_set_tip_wanted (self->page, FALSE);
    }
}

static void
on_marker (GSimpleAction *action, GVariant *cell, gpointer data)
{
  HtFloodController *self = data;
  g_autofree char *placed = NULL;
  guint number;

  if (g_variant_get_uint32 (cell) >= ht_board_get_size (ht_flood_model_get_position (self->model)))
    return;
  number = ht_flood_model_toggle_marker (self->model, g_variant_get_uint32 (cell));
  placed = g_strdup_printf (_ ("Marker %u placed"), number);
  ht_game_page_announce (HT_GAME_PAGE (self->page), number > 0 ? placed : _ ("Marker removed"));
}

static void
on_delete_marker (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtFloodController *self = data;

  if (ht_flood_model_delete_oldest_marker (self->model))
    ht_game_page_announce (HT_GAME_PAGE (self->page), _ ("Marker removed"));
  else
    ht_window_toast (self->window, _ ("No markers left"), NULL, NULL);
}

static void
on_play_on (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ht_flood_model_play_on (HT_FLOOD_CONTROLLER (data)->model);
}

static void
on_next_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtFloodController *self = data;

  g_settings_set_enum (self->settings, "level",
                       (int) ht_flood_model_get_attempt (self->model)->source.level + 1);
  ht_flood_controller_deal (data);
}

static void
ht_flood_controller_update_actions (HtGameController *controller)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);
  HtFloodModel *model = self->model;

  ht_flood_coach_actions_update (self);
  ht_flood_daily_actions_update (self);
  ht_flood_export_actions_update (self);
  ht_game_controller_enable (controller, "marker",
                             ht_game_model_is_playable (HT_GAME_MODEL (model)));
  ht_game_controller_enable (controller, "delete-marker",
                             ht_game_model_is_playable (HT_GAME_MODEL (model)));

  ht_game_controller_enable (controller, "play-on", ht_flood_model_can_play_on (model));
  ht_game_controller_enable (controller, "next-level", ht_flood_model_has_outgrown_level (model));
}

static void
ht_flood_controller_pause (HtGameController *controller)
{
  HtFloodReview *review = HT_FLOOD_CONTROLLER (controller)->review;

  if (ht_flood_review_is_playing (review))
    ht_flood_review_set_playing (review, FALSE);
}

static void
ht_flood_controller_setup (HtGameController *controller, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "play", on_play, "u" },
    { "marker", on_marker, "u" },
    { "delete-marker", on_delete_marker },
    { "play-on", on_play_on },
    { "next-level", on_next_level },
  };
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);

  self->model = HT_FLOOD_MODEL (ht_game_controller_get_model (controller));
  self->page = HT_FLOOD_PAGE (ht_game_controller_get_page (controller));
  self->settings = ht_game_controller_get_settings (controller);
  self->window = ht_game_controller_get_window (controller);
  self->dealer = ht_flood_dealer_new (self->model);
  self->analysis = ht_flood_analysis_new (self->model);
  self->coach = ht_flood_coach_new (self->model, self->analysis);
  self->review = ht_flood_review_new (self->model, self->analysis);
  ht_flood_page_connect_helpers (self->page, self->coach, self->review);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ht_flood_coach_actions_add (self, actions);
  ht_flood_daily_actions_add (self, actions);
  ht_flood_export_actions_add (self, actions);
  g_signal_connect_object (self->dealer, "dealt", G_CALLBACK (on_dealt), self, G_CONNECT_SWAPPED);
  ht_flood_page_set_tip_wanted (self->page, g_settings_get_boolean (self->settings, "show-tip"));
}

static void
ht_flood_controller_dispose (GObject *object)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (object);

  g_clear_object (&self->dealer);
  g_clear_object (&self->analysis);
  g_clear_object (&self->coach);
  g_clear_object (&self->review);
  G_OBJECT_CLASS (ht_flood_controller_parent_class)->dispose (object);
}

static void
ht_flood_controller_class_init (HtFloodControllerClass *klass)
{
  HtGameControllerClass *game_class = HT_GAME_CONTROLLER_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_flood_controller_dispose;
  game_class->model_type = HT_TYPE_FLOOD_MODEL;
  game_class->page_type = HT_TYPE_FLOOD_PAGE;
  game_class->score_wording = &ht_flood_score_wording;
  game_class->create_options = ht_flood_options_new;
  game_class->create_rules = ht_flood_rules_new;
  game_class->setup = ht_flood_controller_setup;
  game_class->update_actions = ht_flood_controller_update_actions;
  game_class->pause = ht_flood_controller_pause;
  game_class->deal = ht_flood_controller_deal;
  game_class->import = ht_flood_controller_import;
  game_class->dup_link = ht_flood_controller_dup_link;
}

static void
ht_flood_controller_init (HtFloodController *self)
{
}
