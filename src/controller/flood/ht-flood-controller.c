#include "config.h"

#include "controller/flood/ht-flood-controller-private.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"
#include "model/flood/ht-flood-result.h"
#include "rules/flood/ht-daily.h"
#include "rules/ht-random.h"
#include "store/flood/ht-bundled-boards.h"
#include "store/flood/ht-flood-codec.h"
#include "view/colors/ht-flood-view.h"
#include "view/flood/ht-flood-how-to-play.h"
#include "view/flood/ht-flood-options.h"
#include "view/flood/ht-flood-preferences.h"
#include "view/flood/ht-flood-score-text.h"
#include "view/flood/ht-flood-screen.h"
#include "view/flood/ht-flood-sounds.h"
#include "view/flood/ht-flood-text.h"
#include "view/flood/learn/ht-learn-screen.h"
#include "view/packs/ht-pack-screens.h"
#include "view/packs/ht-pack-text.h"

G_DEFINE_FINAL_TYPE (HtFloodController, ht_flood_controller, HT_TYPE_GAME_CONTROLLER)

static void
deal_game (HtFloodController *self, HtFloodGame *game, HtOrigin origin, guint to_beat)
{
  self->to_beat = to_beat;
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
    .topology = g_settings_get_enum (self->settings, "topology"),
    .outline = g_settings_get_enum (self->settings, "outline"),
  };
  guint day = ht_daily_slot_parse (ht_game_controller_get_slot (controller));

  if (day != 0)
    ht_flood_dealer_deal (self->dealer, ht_flood_game_new (ht_daily_new_board (day)),
                          &(HtFloodSource){ HT_ORIGIN_DAILY, ht_daily_get_level (day), day });
  else if (self->puzzle != NULL)
    ht_flood_dealer_deal (self->dealer, ht_flood_game_new (ht_board_copy (self->puzzle->board)),
                          &(HtFloodSource){ HT_ORIGIN_PACK, self->puzzle->pack->level,
                                            .pack = self->puzzle->pack,
                                            .number = self->puzzle->number });
  else
    deal_game (self, ht_flood_game_new (ht_board_new_random (&shape, ht_random_fresh_seed ())),
               HT_ORIGIN_RANDOM, 0);
}

static const char *
ht_flood_controller_name_slot (const char *slot)
{
  const HtPackPuzzle *puzzle = ht_flood_controller_find_puzzle (slot);
  g_autofree char *title = puzzle != NULL ? ht_pack_text_puzzle (puzzle) : NULL;

  if (title != NULL)
    return g_intern_string (title);
  /* A past game may be of a board that has left its pack. */
  if (ht_puzzle_slot_parse (slot) != NULL)
    return _ ("Puzzles");
  return ht_daily_slot_parse (slot) != 0 ? _ ("Daily Puzzle") : NULL;
}

static void
ht_flood_controller_furnish_home (HtGameController *controller, HtCardScreen *home)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);

  ht_card_screen_add_banner (home, ht_flood_controller_create_banner (self));
  ht_card_screen_add_card (home, ht_packs_card_new (ht_flood_controller_get_packs (self)));
  ht_card_screen_add_card (home, ht_learn_card_new (self->settings));
}

static HtScreen *
ht_flood_controller_create_room (HtGameController *controller,
                                 const char *name,
                                 GActionMap *actions)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);
  HtScreen *room = ht_flood_controller_create_pack_room (self, name);

  return room != NULL ? room : ht_flood_controller_create_learn_room (self, name, actions);
}

static GObject *
ht_flood_controller_create_reminder (HtRecords *records)
{
  return G_OBJECT (ht_daily_log_ref_for (records));
}

/* A friend in another time zone may be a day ahead. */
static gboolean
ht_flood_controller_can_import (const HtPuzzle *puzzle, GError **error)
{
  return puzzle->day <= ht_day_today () + 1
         || ht_fail (error, "%s", _ ("That daily puzzle is still to come."));
}

static void
take_challenge (HtFloodController *self)
{
  if (self->to_beat == 0 || !ht_game_model_is_dealt (HT_GAME_MODEL (self->model)))
    return;
  ht_flood_model_challenge (self->model, self->to_beat);
  self->to_beat = 0;
}

static void
ht_flood_controller_import (HtGameController *controller, const HtPuzzle *puzzle)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);
  g_autofree char *board = ht_board_dup_key (puzzle->game->board);
  gboolean fresh = puzzle->game->moves->len == 0 && !puzzle->solution_seen;
  const HtPackPuzzle *packed =
      fresh ? ht_pack_puzzle_find (ht_bundled_get_puzzles (), board) : NULL;
  /* The first release's link to a daily puzzle has only its board. */
  guint day = puzzle->day == 0 && fresh
                  ? ht_daily_find_day (puzzle->game->board, ht_day_today () + 1)
                  : puzzle->day;

  /* The key alone would take a board in other colors, or with another limit, for that of a pack. */
  if (packed != NULL
      && (!ht_board_equal (packed->board, puzzle->game->board)
          || puzzle->game->limit != ht_level_get_limit (packed->pack->level, packed->par)))
    packed = NULL;

  if (day != 0 || packed != NULL)
    {
      HtFloodController *own = day != 0 ? ht_flood_controller_open_day (self, day)
                                        : ht_flood_controller_open_puzzle (self, packed);

      own->to_beat = puzzle->to_beat;
      take_challenge (own);
      return;
    }

  ht_game_controller_will_replace (controller);
  if (puzzle->solution_seen)
    ht_records_add_help (ht_standing_get_records (self->standing), board);
  deal_game (self, ht_flood_game_copy (puzzle->game), HT_ORIGIN_IMPORTED, puzzle->to_beat);
}

static char *
ht_flood_controller_dup_link (HtGameController *controller)
{
  return ht_flood_controller_dup_challenge (HT_FLOOD_CONTROLLER (controller), 0);
}

static void
on_dealt (HtFloodController *self)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (self->model);
  guint limit = attempt->game->limit;

  take_challenge (self);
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

  ht_flood_practice_guess (self->practice, g_variant_get_uint32 (color));
  if (ht_flood_model_play (self->model, g_variant_get_uint32 (color))
      && g_settings_get_boolean (self->settings, "show-tip"))
    g_settings_set_boolean (self->settings, "show-tip", FALSE);
}

static void
on_marker (GSimpleAction *action, GVariant *cell, gpointer data)
{
  HtFloodController *self = data;

  if (ht_board_has_cell (ht_flood_model_get_position (self->model), g_variant_get_uint32 (cell)))
    ht_flood_model_toggle_marker (self->model, g_variant_get_uint32 (cell));
}

static void
on_delete_marker (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!ht_flood_model_delete_oldest_marker (HT_FLOOD_CONTROLLER (self)->model))
    ht_game_controller_say (self, _ ("No markers left"));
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

static gboolean
has_outgrown_level (HtGameController *controller)
{
  HtStanding *standing = ht_game_controller_get_standing (controller);
  HtResult *result = ht_standing_get_result (standing);

  return result != NULL
         && ht_flood_result_outgrows_level (result, ht_standing_get_records (standing));
}

static void
ht_flood_controller_pause (HtGameController *controller)
{
  ht_flood_review_set_playing (HT_FLOOD_CONTROLLER (controller)->review, FALSE);
}

static HtGameScreen *
ht_flood_controller_create_page (HtGameController *controller, HtStanding *standing, gboolean past)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);
  HtGameScreen *page = g_object_new (
      HT_TYPE_FLOOD_SCREEN, "model", self->model, "standing", standing, "past", past, "coach",
      self->coach, "review", self->review, "practice", self->practice, "log", self->log, "packs",
      self->puzzle != NULL ? ht_flood_controller_get_packs (self) : NULL, NULL);

  g_settings_bind (self->settings, "show-tip", page, "tip-wanted", G_SETTINGS_BIND_GET);
  return page;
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
  self->standing = ht_game_controller_get_standing (controller);
  self->settings = ht_game_controller_get_settings (controller);
  self->puzzle = ht_flood_controller_find_puzzle (ht_game_controller_get_slot (controller));
  self->log = ht_daily_log_ref_for (ht_standing_get_records (self->standing));
  self->analysis = ht_flood_analysis_new ();
  self->coach = ht_flood_coach_new (self->model, self->analysis);
  self->review = ht_flood_review_new (self->model, self->analysis);
  self->practice = ht_flood_practice_new (self->review, self->analysis);
  ht_flood_sounds_follow_practice (self->practice);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ht_game_controller_bind (controller, "marker", self->model, "playable");
  ht_game_controller_bind (controller, "delete-marker", self->model, "playable");
  ht_game_controller_bind (controller, "play-on", self->model, "can-play-on");
  ht_game_controller_bind_condition (controller, "next-level", self->standing, "result",
                                     has_outgrown_level);
  ht_flood_coach_actions_add (self, actions);
  ht_flood_daily_actions_add (self, actions);
  ht_flood_export_actions_add (self, actions);
  ht_flood_pack_actions_add (self, actions);
  ht_flood_learn_actions_add (self, actions);

  if (ht_game_controller_get_slot (controller) == NULL)
    {
      /* A past game stays as it ended. */
      g_action_map_remove_action (actions, "play-on");
      g_action_map_remove_action (actions, "go-back");
      g_action_map_remove_action (actions, "hint");
      g_action_map_remove_action (actions, "next-level");
      return;
    }
  self->dealer = ht_flood_dealer_new (self->model);
  g_signal_connect_object (self->dealer, "dealt", G_CALLBACK (on_dealt), self, G_CONNECT_SWAPPED);
}

static void
ht_flood_controller_dispose (GObject *object)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (object);

  g_clear_object (&self->banner);
  g_clear_object (&self->log);
  g_clear_object (&self->packs);
  g_clear_object (&self->dealer);
  g_clear_object (&self->analysis);
  g_clear_object (&self->coach);
  g_clear_object (&self->practice);
  g_clear_object (&self->review);
  G_OBJECT_CLASS (ht_flood_controller_parent_class)->dispose (object);
}

static void
ht_flood_controller_class_init (HtFloodControllerClass *klass)
{
  static const char *const home_actions[] = {
    "daily",      "daily-of",     "calendar",  "new-game",   "scores",  "past-games",
    "statistics", "clear-scores", "look-back", "play-again", "puzzles", "pack",
    "puzzle",     "learn",        "lesson",    NULL
  };
  HtGameControllerClass *game_class = HT_GAME_CONTROLLER_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_flood_controller_dispose;
  game_class->model_type = HT_TYPE_FLOOD_MODEL;
  game_class->codec = &ht_flood_codec;
  game_class->create_page = ht_flood_controller_create_page;
  game_class->score_wording = &ht_flood_score_wording;
  game_class->create_options = ht_flood_options_new;
  game_class->create_rules = ht_flood_how_to_play_new;
  game_class->connect_sounds = ht_flood_sounds_connect;
  game_class->shortcuts = "/huetide/view/flood/ht-flood-shortcuts.ui";
  game_class->create_preferences = ht_flood_preferences_new;
  game_class->view_type = HT_TYPE_FLOOD_VIEW;
  game_class->describe = ht_flood_text_card;
  game_class->furnish_home = ht_flood_controller_furnish_home;
  game_class->create_room = ht_flood_controller_create_room;
  game_class->home_actions = home_actions;
  game_class->create_reminder = ht_flood_controller_create_reminder;
  game_class->name_slot = ht_flood_controller_name_slot;
  game_class->setup = ht_flood_controller_setup;
  game_class->resumed = ht_flood_controller_restore_win;
  game_class->pause = ht_flood_controller_pause;
  game_class->deal = ht_flood_controller_deal;
  game_class->can_import = ht_flood_controller_can_import;
  game_class->import = ht_flood_controller_import;
  game_class->dup_link = ht_flood_controller_dup_link;
}

static void
ht_flood_controller_init (HtFloodController *self)
{
}
