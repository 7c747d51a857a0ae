#include "controller/duel/ht-duel-controller.h"

#include "formats/ids/ht-link.h"
#include "model/duel/ht-duel-host.h"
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
  HtDuelScreen *page; /* once it has entered */

  HtDuelHost *host; /* NULL for past games */
  HtDuelCoach *coach;
};

G_DEFINE_FINAL_TYPE (HtDuelController, ht_duel_controller, HT_TYPE_GAME_CONTROLLER)

static void
ht_duel_controller_deal (HtGameController *controller)
{
  GSettings *settings = ht_game_controller_get_settings (controller);

  ht_duel_host_deal (HT_DUEL_CONTROLLER (controller)->host, g_settings_get_enum (settings, "board"),
                     (HtMatch){ g_settings_get_enum (settings, "opponent") });
}

/* The link's reader has checked all there is. */
static gboolean
ht_duel_controller_can_import (const HtPuzzle *puzzle, GError **error)
{
  return puzzle->game != NULL || ht_link_fail (error);
}

static void
ht_duel_controller_import (HtGameController *controller, const HtPuzzle *puzzle)
{
  ht_game_controller_will_replace (controller);
  ht_duel_model_start (HT_DUEL_CONTROLLER (controller)->model,
                       &(HtDuelAttempt){ puzzle->game->board, puzzle->match }, NULL);
}

static char *
ht_duel_controller_dup_link (HtGameController *controller)
{
  const HtDuelAttempt *attempt = ht_duel_model_get_attempt (HT_DUEL_CONTROLLER (controller)->model);

  return ht_link_print_duel (attempt->board, attempt->match);
}

static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtDuelController *self = data;
  guint color = g_variant_get_uint32 (parameter);

  if (ht_duel_model_is_asking (self->model)
      && color < ht_duel_model_get_position (self->model)->board->n_colors
      && !ht_duel_model_play (self->model, color) && self->page != NULL)
    ht_duel_screen_refuse (self->page, color);
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_duel_coach_request_hint (HT_DUEL_CONTROLLER (self)->coach);
}

static void
on_rematch (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_game_controller_will_replace (self);
  ht_duel_host_rematch (HT_DUEL_CONTROLLER (self)->host);
}

static void
on_review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_duel_coach_set_reviewing (HT_DUEL_CONTROLLER (self)->coach, TRUE);
}

static void
on_leave_review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_duel_coach_set_reviewing (HT_DUEL_CONTROLLER (self)->coach, FALSE);
}

static void
on_review_step (GSimpleAction *action, GVariant *move, gpointer self)
{
  ht_duel_coach_select (HT_DUEL_CONTROLLER (self)->coach, g_variant_get_uint32 (move));
}

static HtGameScreen *
ht_duel_controller_create_page (HtGameController *controller, HtStanding *standing, gboolean past)
{
  HtDuelController *self = HT_DUEL_CONTROLLER (controller);

  self->page = g_object_new (HT_TYPE_DUEL_SCREEN, "model", self->model, "standing", standing,
                             "past", past, "coach", self->coach, NULL);
  return HT_GAME_SCREEN (self->page);
}

static void
ht_duel_controller_setup (HtGameController *controller, GActionMap *actions)
{
  static const GActionEntry entries[] = { { "review", on_review },
                                          { "leave-review", on_leave_review },
                                          { "review-step", on_review_step, "u" },
                                          { "play", on_play, "u" } };
  static const GActionEntry live_entries[] = { { "hint", on_hint }, { "rematch", on_rematch } };
  HtDuelController *self = HT_DUEL_CONTROLLER (controller);

  self->model = HT_DUEL_MODEL (ht_game_controller_get_model (controller));
  self->coach = ht_duel_coach_new (self->model);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ht_game_controller_bind (controller, "review", self->coach, "can-review");
  ht_game_controller_bind (controller, "leave-review", self->coach, "reviewing");
  if (ht_game_controller_get_slot (controller) == NULL)
    return;

  self->host = ht_duel_host_new (self->model);
  g_action_map_add_action_entries (actions, live_entries, G_N_ELEMENTS (live_entries), self);
  ht_game_controller_bind (controller, "hint", self->model, "asking");
  ht_game_controller_bind (controller, "rematch", self->model, "over");
}

static void
ht_duel_controller_dispose (GObject *object)
{
  g_clear_object (&HT_DUEL_CONTROLLER (object)->host);
  g_clear_object (&HT_DUEL_CONTROLLER (object)->coach);
  G_OBJECT_CLASS (ht_duel_controller_parent_class)->dispose (object);
}

static void
ht_duel_controller_class_init (HtDuelControllerClass *klass)
{
  HtGameControllerClass *game_class = HT_GAME_CONTROLLER_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_duel_controller_dispose;
  game_class->model_type = HT_TYPE_DUEL_MODEL;
  game_class->codec = &ht_duel_codec;
  game_class->create_page = ht_duel_controller_create_page;
  game_class->score_wording = &ht_duel_score_wording;
  game_class->create_options = ht_duel_options_new;
  game_class->create_rules = ht_duel_how_to_play_new;
  game_class->connect_sounds = ht_duel_sounds_connect;
  game_class->view_type = HT_TYPE_DUEL_VIEW;
  game_class->describe = ht_duel_text_card;
  game_class->setup = ht_duel_controller_setup;
  game_class->deal = ht_duel_controller_deal;
  game_class->can_import = ht_duel_controller_can_import;
  game_class->import = ht_duel_controller_import;
  game_class->dup_link = ht_duel_controller_dup_link;
}

static void
ht_duel_controller_init (HtDuelController *self)
{
}
