#include "config.h"

#include "controller/flood/ht-flood-controller-private.h"

#include <glib/gi18n.h>

#include "controller/flood/daily/ht-daily-places.h"
#include "formats/text/ht-parsing.h"
#include "model/flood/daily/ht-clock.h"
#include "model/par/ht-par-result.h"
#include "rules/flood/ht-daily.h"
#include "rules/ht-random.h"
#include "store/flood/ht-flood-codec.h"
#include "view/colors/ht-flood-view.h"
#include "view/flood/ht-flood-how-to-play.h"
#include "view/flood/ht-flood-options.h"
#include "view/flood/ht-flood-preferences.h"
#include "view/flood/ht-flood-score-text.h"
#include "view/flood/ht-flood-screen.h"
#include "view/flood/ht-flood-text.h"

G_DEFINE_FINAL_TYPE (HtFloodController, ht_flood_controller, HT_TYPE_PAR_CONTROLLER)

const HtScreenKind ht_flood_kind = HT_GAME_KIND ("flood", ht_flood_controller_get_type);

static void
ht_flood_controller_deal (HtParController *controller, HtParDealer *dealer, HtParSource source)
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
    ht_par_dealer_deal (dealer, ht_par_game_new (ht_daily_new_board (day)),
                        &(HtParSource){ HT_ORIGIN_DAILY, ht_daily_get_level (day), day });
  else
    ht_par_dealer_deal (
        dealer, ht_par_game_new (ht_board_new_random (&shape, ht_random_fresh_seed ())), &source);
}

/* A friend in another time zone may be a day ahead. */
static gboolean
ht_flood_controller_can_import (const HtPuzzle *puzzle, GError **error)
{
  return puzzle->day <= ht_day_today () + 1
         || ht_fail (error, "%s", _ ("That daily puzzle is still to come."));
}

static char *
ht_flood_controller_find_slot (const HtPuzzle *puzzle)
{
  /* The first release's link to a daily puzzle has only its board. */
  guint day =
      puzzle->day != 0 ? puzzle->day : ht_daily_find_day (puzzle->game->board, ht_day_today () + 1);

  return day != 0 ? ht_daily_slot_print (day)
                  : HT_PAR_CONTROLLER_CLASS (ht_flood_controller_parent_class)->find_slot (puzzle);
}

static char *
ht_flood_controller_dup_heading (const HtParAttempt *attempt)
{
  g_autofree char *date = ht_day_print (attempt->source.day);

  return attempt->source.origin == HT_ORIGIN_DAILY
             ? g_strdup_printf (_ ("Huetide daily puzzle %s"), date)
             : NULL;
}

static void
on_play (GSimpleAction *action, GVariant *color, gpointer data)
{
  HtFloodController *self = data;

  ht_flood_practice_guess (self->practice, g_variant_get_uint32 (color));
  if (g_variant_get_uint32 (color) < HT_PALETTE_SIZE)
    ht_par_controller_play (data, (HtMove){ .color = g_variant_get_uint32 (color) });
}

static void
on_next_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtFloodController *self = data;

  g_settings_set_enum (self->settings, "level",
                       (int) ht_par_model_get_attempt (self->model)->source.level + 1);
  HT_GAME_CONTROLLER_GET_CLASS (self)->deal (data);
}

static void
on_next_day (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtFloodController *self = data;
  guint day = self->day != 0 ? ht_daily_log_find_unplayed (self->log, self->day) : 0;
  g_autofree char *slot = day != 0 ? ht_daily_slot_print (day) : NULL;

  if (slot != NULL)
    ht_game_controller_go (data, slot);
}

static gboolean
has_outgrown_level (HtScreenController *controller)
{
  HtEnding *ending = HT_FLOOD_CONTROLLER (controller)->ending;
  HtResult *result = ht_ending_get_result (ending);

  return result != NULL && ht_par_result_outgrows_level (result, ht_ending_get_records (ending));
}

/* The win of the day whose slot this is, or NULL. */
static HtResult *
get_win (HtFloodController *self)
{
  return ht_daily_log_get_win (self->log, self->day);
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

  if (shown && get_win (self) != NULL && ht_result_get_outcome (get_win (self))->save == NULL
      && !ht_game_model_is_over (HT_GAME_MODEL (self->model)))
    ht_navigator_tell (HT_SCREEN_CONTROLLER (self),
                       _ ("You won this puzzle in a version that kept no moves"));
}

static gboolean
ht_flood_controller_step_back (HtScreenController *controller)
{
  HtFloodPractice *practice = HT_FLOOD_CONTROLLER (controller)->practice;

  if (ht_flood_practice_get_round (practice) == NULL)
    return HT_SCREEN_CONTROLLER_CLASS (ht_flood_controller_parent_class)->step_back (controller);
  ht_flood_practice_close (practice);
  return TRUE;
}

static HtScreen *
ht_flood_controller_create_screen (HtScreenController *controller)
{
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);

  return ht_par_controller_new_screen (
      HT_PAR_CONTROLLER (self), HT_TYPE_FLOOD_SCREEN,
      &(HtScreenParts){ { "practice", "log" }, { self->practice, self->log } });
}

static void
ht_flood_controller_setup (HtGameController *game)
{
  static const GActionEntry entries[] = { { "play", on_play, "u" },

                                          { NULL } };
  static const GActionEntry live_entries[] = { { "next-level", on_next_level },
                                               { "next-day", on_next_day },
                                               { NULL } };
  HtScreenController *controller = HT_SCREEN_CONTROLLER (game);
  HtFloodController *self = HT_FLOOD_CONTROLLER (game);
  const char *slot = ht_game_controller_get_slot (game);

  self->model = HT_PAR_MODEL (ht_game_controller_get_model (game));
  self->ending = ht_game_controller_get_ending (game);
  self->settings = ht_game_controller_get_settings (game);
  self->log = ht_daily_places_add_calendar (controller);

  ht_screen_controller_add_actions (controller, entries, self);

  ht_flood_coach_actions_add (self);
  ht_flood_share_actions_add (self);

  /* A past game stays as it ended. */
  if (slot == NULL)
    return;

  self->day = ht_daily_slot_parse (slot);

  ht_screen_controller_add_actions (controller, live_entries, self);

  ht_screen_controller_bind_condition (controller, "next-level", self->ending, "result",
                                       has_outgrown_level);
}

static void
ht_flood_controller_class_init (HtFloodControllerClass *klass)
{
  HtGameControllerClass *game_class = HT_GAME_CONTROLLER_CLASS (klass);

  HT_SCREEN_CONTROLLER_CLASS (klass)->create_screen = ht_flood_controller_create_screen;
  HT_SCREEN_CONTROLLER_CLASS (klass)->open = ht_flood_controller_open;
  HT_SCREEN_CONTROLLER_CLASS (klass)->set_shown = ht_flood_controller_set_shown;

  HT_SCREEN_CONTROLLER_CLASS (klass)->step_back = ht_flood_controller_step_back;
  game_class->title = NC_ ("game", "Flood-It");

  game_class->codec = &ht_flood_codec;
  game_class->score_wording = &ht_flood_score_wording;
  game_class->create_options = ht_flood_options_new;
  game_class->create_rules = ht_flood_how_to_play_new;

  game_class->create_preferences = ht_flood_preferences_new;
  game_class->view_type = HT_TYPE_FLOOD_VIEW;
  game_class->describe = ht_par_text_card;
  game_class->setup = ht_flood_controller_setup;

  game_class->can_import = ht_flood_controller_can_import;
  HT_PAR_CONTROLLER_CLASS (klass)->deal = ht_flood_controller_deal;
  HT_PAR_CONTROLLER_CLASS (klass)->find_slot = ht_flood_controller_find_slot;
  HT_PAR_CONTROLLER_CLASS (klass)->dup_heading = ht_flood_controller_dup_heading;
}

static void
ht_flood_controller_init (HtFloodController *self)
{
}
