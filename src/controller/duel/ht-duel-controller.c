#include "config.h"

#include "controller/duel/ht-duel-controller.h"

#include <glib/gi18n.h>

#include "controller/duel/ht-duel-card.h"
#include "controller/duel/ht-link-actions.h"
#include "controller/duel/ht-link-start.h"
#include "formats/ids/ht-link.h"
#include "model/duel/ht-duel-coach.h"
#include "model/duel/ht-duel-host.h"
#include "model/duel/ht-duel-review.h"
#include "store/duel/ht-duel-codec.h"
#include "view/duel/ht-duel-how-to-play.h"
#include "view/duel/ht-duel-options.h"
#include "view/duel/ht-duel-screen.h"
#include "view/duel/ht-duel-sounds.h"
#include "view/duel/ht-duel-text.h"

struct _HtDuelController
{
  HtGameController parent_instance;

  /* Owned by the parent class. */
  HtDuelModel *model;
  HtDuelScreen *screen; /* once there is a window */
  HtDuelHost *host;     /* NULL for past games, and for those by link */
  HtDuelReview *review;
};

G_DEFINE_FINAL_TYPE (HtDuelController, ht_duel_controller, HT_TYPE_GAME_CONTROLLER)

const HtScreenKind ht_duel_kind = { "duel", ht_game_kind_locate, NULL, ht_duel_controller_get_type,
                                    ht_duel_furnish_home };

static gboolean
is_by_link (gpointer controller)
{
  return ht_screen_controller_get_place (controller)->is_kept;
}

static void
ht_duel_controller_deal (HtGameController *controller)
{
  GSettings *settings = ht_game_controller_get_settings (controller);
  HtOpponent opponent = g_settings_get_enum (settings, "opponent");

  if (is_by_link (controller))
    ht_link_actions_load (controller);
  else
    ht_duel_host_deal (HT_DUEL_CONTROLLER (controller)->host,
                       g_settings_get_enum (settings, "board"),
                       (HtMatch){ opponent != HT_OPPONENT_LINK ? opponent : HT_OPPONENT_DROWSY });
}

/* A new game by link replaces none. */
static void
on_deal (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GSettings *settings = ht_game_controller_get_settings (self);

  if (g_settings_get_enum (settings, "opponent") == HT_OPPONENT_LINK)
    ht_link_deal (self, g_settings_get_enum (settings, "board"));
  else
    ht_duel_controller_deal (ht_game_controller_replace (self, ht_duel_kind.name));
}

static void
ht_duel_controller_import (HtGameController *controller, const HtPuzzle *puzzle)
{
  HtDuelModel *model = HT_DUEL_CONTROLLER (controller)->model;
  g_autoptr (HtMoveLog) none = ht_move_log_new ();

  ht_game_controller_replace (controller, ht_duel_kind.name);
  ht_duel_model_restore (model, puzzle->game->board, puzzle->match,
                         puzzle->line != NULL ? puzzle->line : none, NULL);
  /* A win from someone else's position is not the player's alone. */
  if (ht_game_model_is_in_progress (HT_GAME_MODEL (model))
      && ht_opponent_is_computer (puzzle->match.opponent))
    ht_game_model_note_help (HT_GAME_MODEL (model));
}

static char *
ht_duel_controller_dup_link (HtGameController *controller)
{
  const HtDuelAttempt *attempt = ht_duel_model_get_attempt (HT_DUEL_CONTROLLER (controller)->model);
  HtMatch match = attempt->match;

  if (match.opponent == HT_OPPONENT_LINK)
    match = (HtMatch){ HT_OPPONENT_PERSON };
  return ht_link_print_duel (&(HtLinkContent){
      attempt->board, .line = ht_game_model_get_log (ht_game_controller_get_model (controller)),
      .helped = attempt->exchange.helped, .match = match, .series = attempt->exchange.series });
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtDuelController *self = data;
  guint color = g_variant_get_uint32 (parameter);

  if (ht_game_model_is_asking (HT_GAME_MODEL (self->model))
      && color < ht_duel_model_get_position (self->model)->board->n_colors
      && !ht_duel_model_play (self->model, color) && self->screen != NULL)
    ht_duel_screen_refuse (self->screen, color);
}

static void
on_rematch (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_duel_host_rematch (HT_DUEL_CONTROLLER (self)->host);
}

static HtScreen *
ht_duel_controller_create_screen (HtScreenController *controller)
{
  HtDuelController *self = HT_DUEL_CONTROLLER (controller);

  self->screen = HT_DUEL_SCREEN (
      ht_game_controller_new_screen (HT_GAME_CONTROLLER (controller), HT_TYPE_DUEL_SCREEN,
                                     &(HtScreenParts){ { "review" }, { self->review } }));
  return HT_SCREEN (self->screen);
}

static void
ht_duel_controller_set_attended (HtScreenController *controller, gboolean attended)
{
  HT_SCREEN_CONTROLLER_CLASS (ht_duel_controller_parent_class)->set_attended (controller, attended);
  if (attended && is_by_link (controller))
    ht_link_actions_attend (HT_GAME_CONTROLLER (controller));
}

static void
ht_duel_controller_setup (HtGameController *game)
{
  static const GActionEntry entries[] = { { "play", on_play, "u" }, { "deal", on_deal }, { NULL } };
  static const GActionEntry live_entries[] = { { "rematch", on_rematch }, { NULL } };
  HtScreenController *controller = HT_SCREEN_CONTROLLER (game);
  HtDuelController *self = HT_DUEL_CONTROLLER (game);

  self->model = HT_DUEL_MODEL (ht_game_controller_get_model (game));
  self->review = ht_duel_review_new (self->model);
  ht_game_controller_set_coach (game, HT_COACH (ht_duel_coach_new (self->model)));
  ht_game_controller_set_review (game, HT_REVIEW (self->review));
  ht_screen_controller_add_actions (controller, entries, self);
  if (is_by_link (self))
    ht_link_actions_add (game);
  if (is_by_link (self) || ht_game_controller_get_slot (game) == NULL)
    return;

  self->host = ht_screen_controller_keep (controller, ht_duel_host_new (self->model));
  ht_screen_controller_add_actions (controller, live_entries, self);
  ht_screen_controller_bind (controller, "rematch", self->model, "over");
}

static void
ht_duel_controller_class_init (HtDuelControllerClass *klass)
{
  HtGameControllerClass *game_class = HT_GAME_CONTROLLER_CLASS (klass);

  HT_SCREEN_CONTROLLER_CLASS (klass)->create_screen = ht_duel_controller_create_screen;
  HT_SCREEN_CONTROLLER_CLASS (klass)->set_attended = ht_duel_controller_set_attended;
  game_class->title = NC_ ("game", "Duel");
  game_class->model_type = HT_TYPE_DUEL_MODEL;
  game_class->codec = &ht_duel_codec;
  game_class->score_wording = &ht_duel_score_wording;
  game_class->create_options = ht_duel_options_new;
  game_class->create_rules = ht_duel_how_to_play_new;
  game_class->connect_sounds = ht_duel_sounds_connect;

  game_class->setup = ht_duel_controller_setup;
  game_class->deal = ht_duel_controller_deal;
  game_class->import = ht_duel_controller_import;
  game_class->receive = ht_link_actions_receive;
  game_class->dup_link = ht_duel_controller_dup_link;
}

static void
ht_duel_controller_init (HtDuelController *self)
{
}
