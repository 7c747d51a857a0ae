#include "config.h"

#include "controller/duel/ht-duel-controller.h"

#include <glib/gi18n.h>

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
#include "view/duel/ht-duel-view.h"

struct _HtDuelController
{
  HtGameController parent_instance;

  /* Owned by the parent class. */
  HtDuelModel *model;
  HtDuelScreen *screen; /* once there is a window */
  HtDuelHost *host;     /* NULL for past games */
  HtDuelReview *review;
};

G_DEFINE_FINAL_TYPE (HtDuelController, ht_duel_controller, HT_TYPE_GAME_CONTROLLER)

const HtScreenKind ht_duel_kind = HT_GAME_KIND ("duel", ht_duel_controller_get_type);

static void
ht_duel_controller_deal (HtGameController *controller)
{
  GSettings *settings = ht_game_controller_get_settings (controller);

  ht_duel_host_deal (HT_DUEL_CONTROLLER (controller)->host, g_settings_get_enum (settings, "board"),
                     (HtMatch){ g_settings_get_enum (settings, "opponent") });
}

static void
ht_duel_controller_import (HtGameController *controller, const HtPuzzle *puzzle)
{
  ht_game_controller_replace (controller, ht_duel_kind.name);
  ht_duel_model_start (HT_DUEL_CONTROLLER (controller)->model, puzzle->game->board, puzzle->match);
}

static char *
ht_duel_controller_dup_link (HtGameController *controller)
{
  const HtDuelAttempt *attempt = ht_duel_model_get_attempt (HT_DUEL_CONTROLLER (controller)->model);

  return ht_link_print_duel (&(HtLinkContent){ attempt->board, .match = attempt->match });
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
ht_duel_controller_setup (HtGameController *game)
{
  static const GActionEntry entries[] = { { "play", on_play, "u" }, { NULL } };
  static const GActionEntry live_entries[] = { { "rematch", on_rematch }, { NULL } };
  HtScreenController *controller = HT_SCREEN_CONTROLLER (game);
  HtDuelController *self = HT_DUEL_CONTROLLER (game);

  self->model = HT_DUEL_MODEL (ht_game_controller_get_model (game));
  self->review = ht_duel_review_new (self->model);
  ht_game_controller_set_coach (game, HT_COACH (ht_duel_coach_new (self->model)));
  ht_game_controller_set_review (game, HT_REVIEW (self->review));
  ht_screen_controller_add_actions (controller, entries, self);
  if (ht_game_controller_get_slot (game) == NULL)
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
  game_class->title = NC_ ("game", "Duel");
  game_class->model_type = HT_TYPE_DUEL_MODEL;
  game_class->codec = &ht_duel_codec;
  game_class->score_wording = &ht_duel_score_wording;
  game_class->create_options = ht_duel_options_new;
  game_class->create_rules = ht_duel_how_to_play_new;
  game_class->connect_sounds = ht_duel_sounds_connect;
  game_class->view_type = HT_TYPE_DUEL_VIEW;
  game_class->describe = ht_duel_text_card;
  game_class->setup = ht_duel_controller_setup;
  game_class->deal = ht_duel_controller_deal;
  game_class->import = ht_duel_controller_import;
  game_class->dup_link = ht_duel_controller_dup_link;
}

static void
ht_duel_controller_init (HtDuelController *self)
{
}
