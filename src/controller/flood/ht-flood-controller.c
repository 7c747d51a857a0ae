#include "config.h"

#include "controller/flood/ht-flood-controller-private.h"

#include <glib/gi18n.h>

#include "controller/flood/daily/ht-daily-places.h"
#include "controller/packs/ht-pack-places.h"
#include "formats/text/ht-parsing.h"
#include "model/flood/daily/ht-clock.h"
#include "model/flood/ht-flood-result.h"
#include "rules/flood/ht-daily.h"
#include "rules/ht-random.h"
#include "store/flood/ht-flood-codec.h"
#include "view/colors/ht-flood-view.h"
#include "view/flood/ht-flood-how-to-play.h"
#include "view/flood/ht-flood-options.h"
#include "view/flood/ht-flood-preferences.h"
#include "view/flood/ht-flood-score-text.h"
#include "view/flood/ht-flood-sounds.h"
#include "view/flood/ht-flood-text.h"

G_DEFINE_FINAL_TYPE (HtFloodController, ht_flood_controller, HT_TYPE_GAME_CONTROLLER)

const HtScreenKind ht_flood_kind = HT_GAME_KIND ("flood", ht_flood_controller_get_type);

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
  guint day = self->day;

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
  const HtPackPuzzle *packed = fresh ? ht_pack_find_puzzle (board) : NULL;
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
      g_autofree char *slot =
          day != 0 ? ht_daily_slot_print (day) : ht_pack_puzzle_dup_slot (packed);
      HtFloodController *own = HT_FLOOD_CONTROLLER (ht_game_controller_go (controller, slot));

      own->to_beat = puzzle->to_beat;
      take_challenge (own);
      return;
    }

  ht_game_controller_replace (controller, ht_flood_kind.name);
  if (puzzle->solution_seen)
    ht_records_add_help (ht_ending_get_records (self->ending), board);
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

  ht_flood_practice_guess (self->company.practice, g_variant_get_uint32 (color));
  if (ht_flood_model_play (self->model, g_variant_get_uint32 (color))
      && g_settings_get_boolean (self->settings, "show-tip"))
    g_settings_set_boolean (self->settings, "show-tip", FALSE);
}

static void
on_dismiss_tip (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_settings_set_boolean (HT_FLOOD_CONTROLLER (self)->settings, "show-tip", FALSE);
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

static void
on_next_day (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtFloodController *self = data;
  guint day = self->day != 0 ? ht_daily_log_find_unplayed (self->company.log, self->day) : 0;
  g_autofree char *slot = day != 0 ? ht_daily_slot_print (day) : NULL;

  if (slot != NULL)
    ht_game_controller_go (data, slot);
}

static gboolean
has_outgrown_level (HtScreenController *controller)
{
  HtEnding *ending = HT_FLOOD_CONTROLLER (controller)->ending;
  HtResult *result = ht_ending_get_result (ending);

  return result != NULL && ht_flood_result_outgrows_level (result, ht_ending_get_records (ending));
}

/* The win of the day whose slot this is, or NULL. */
static HtResult *
get_win (HtFloodController *self)
{
  return ht_daily_log_get_win (self->company.log, self->day);
}

/* A retry that is not under way, or a save that was lost, must not hide the day's win. */
static void
ht_flood_controller_open (HtScreenController *controller)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);
  HtGameState state;

  HT_SCREEN_CONTROLLER_CLASS (ht_flood_controller_parent_class)->open (controller);

  state = ht_game_model_get_state (HT_GAME_MODEL (self->model));
  if (state != HT_GAME_STATE_PLAYING && state != HT_GAME_STATE_WON && get_win (self) != NULL
      && ht_result_get_outcome (get_win (self))->save != NULL)
    ht_game_controller_load (HT_GAME_CONTROLLER (self),
                             ht_result_get_outcome (get_win (self))->save);
}

static void
ht_flood_controller_set_shown (HtScreenController *controller, gboolean shown)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);

  HT_SCREEN_CONTROLLER_CLASS (ht_flood_controller_parent_class)->set_shown (controller, shown);

  if (self->dealer != NULL)
    ht_flood_dealer_set_resting (self->dealer, !shown);

  if (shown && get_win (self) != NULL && ht_result_get_outcome (get_win (self))->save == NULL
      && !ht_game_model_is_over (HT_GAME_MODEL (self->model)))
    ht_game_controller_say (HT_GAME_CONTROLLER (self),
                            _ ("You won this puzzle in a version that kept no moves"));
}

static void
ht_flood_controller_set_attended (HtScreenController *controller, gboolean attended)
{
  if (!attended)
    ht_flood_review_set_playing (HT_FLOOD_CONTROLLER (controller)->company.review, FALSE);
  HT_SCREEN_CONTROLLER_CLASS (ht_flood_controller_parent_class)
      ->set_attended (controller, attended);
}

static gboolean
ht_flood_controller_step_back (HtScreenController *controller)
{
  return ht_flood_coach_actions_step_back (HT_FLOOD_CONTROLLER (controller))
         || HT_SCREEN_CONTROLLER_CLASS (ht_flood_controller_parent_class)->step_back (controller);
}

static HtScreen *
ht_flood_controller_create_screen (HtScreenController *controller)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);
  HtScreen *screen = ht_game_controller_new_screen (
      HT_GAME_CONTROLLER (controller), HT_TYPE_FLOOD_SCREEN, "company", &self->company);

  g_settings_bind (self->settings, "show-tip", screen, "tip-wanted", G_SETTINGS_BIND_GET);
  return screen;
}

static void
ht_flood_controller_setup (HtGameController *game)
{
  static const GActionEntry entries[] = { { "play", on_play, "u" },
                                          { "marker", on_marker, "u" },
                                          { "delete-marker", on_delete_marker },
                                          { "dismiss-tip", on_dismiss_tip },
                                          { NULL } };
  static const GActionEntry live_entries[] = { { "play-on", on_play_on },
                                               { "next-level", on_next_level },
                                               { "next-day", on_next_day },
                                               { NULL } };
  HtScreenController *controller = HT_SCREEN_CONTROLLER (game);
  HtFloodController *self = HT_FLOOD_CONTROLLER (game);
  const char *slot = ht_game_controller_get_slot (game);

  self->model = HT_FLOOD_MODEL (ht_game_controller_get_model (game));
  self->ending = ht_game_controller_get_ending (game);
  self->settings = ht_game_controller_get_settings (game);
  self->company.log = ht_daily_places_add_calendar (controller);

  ht_screen_controller_add_actions (controller, entries, self);
  ht_screen_controller_bind (controller, "marker", self->model, "playable");
  ht_screen_controller_bind (controller, "delete-marker", self->model, "playable");
  ht_flood_coach_actions_add (self);
  ht_flood_share_actions_add (self);

  /* A past game stays as it ended. */
  if (slot == NULL)
    return;

  self->day = ht_daily_slot_parse (slot);
  self->puzzle = ht_pack_places_find_puzzle (controller);
  if (self->puzzle != NULL)
    self->company.pack = ht_pack_places_add_actions (controller);

  ht_screen_controller_add_actions (controller, live_entries, self);
  ht_screen_controller_bind (controller, "play-on", self->model, "can-play-on");
  ht_screen_controller_bind_condition (controller, "next-level", self->ending, "result",
                                       has_outgrown_level);
  self->dealer = ht_screen_controller_keep (controller, ht_flood_dealer_new (self->model));
  ht_flood_dealer_set_resting (self->dealer, TRUE);
  g_signal_connect_object (self->dealer, "dealt", G_CALLBACK (on_dealt), self, G_CONNECT_SWAPPED);
}

static void
ht_flood_controller_class_init (HtFloodControllerClass *klass)
{
  HtGameControllerClass *game_class = HT_GAME_CONTROLLER_CLASS (klass);

  HT_SCREEN_CONTROLLER_CLASS (klass)->create_screen = ht_flood_controller_create_screen;
  HT_SCREEN_CONTROLLER_CLASS (klass)->open = ht_flood_controller_open;
  HT_SCREEN_CONTROLLER_CLASS (klass)->set_shown = ht_flood_controller_set_shown;
  HT_SCREEN_CONTROLLER_CLASS (klass)->set_attended = ht_flood_controller_set_attended;
  HT_SCREEN_CONTROLLER_CLASS (klass)->step_back = ht_flood_controller_step_back;
  game_class->title = NC_ ("game", "Flood-It");
  game_class->model_type = HT_TYPE_FLOOD_MODEL;
  game_class->codec = &ht_flood_codec;
  game_class->score_wording = &ht_flood_score_wording;
  game_class->create_options = ht_flood_options_new;
  game_class->create_rules = ht_flood_how_to_play_new;
  game_class->connect_sounds = ht_flood_sounds_connect;
  game_class->shortcuts = "/huetide/view/flood/ht-flood-shortcuts.ui";
  game_class->create_preferences = ht_flood_preferences_new;
  game_class->view_type = HT_TYPE_FLOOD_VIEW;
  game_class->describe = ht_flood_text_card;
  game_class->setup = ht_flood_controller_setup;
  game_class->deal = ht_flood_controller_deal;
  game_class->can_import = ht_flood_controller_can_import;
  game_class->import = ht_flood_controller_import;
  game_class->dup_link = ht_flood_controller_dup_link;
}

static void
ht_flood_controller_init (HtFloodController *self)
{
}
