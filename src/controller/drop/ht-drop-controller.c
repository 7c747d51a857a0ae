#include "config.h"

#include "controller/drop/ht-drop-controller.h"

#include <glib/gi18n.h>

#include "formats/ids/ht-link.h"
#include "model/drop/ht-drop-coach.h"
#include "rules/ht-random.h"
#include "store/drop/ht-drop-codec.h"
#include "view/drop/ht-drop-how-to-play.h"
#include "view/drop/ht-drop-options.h"
#include "view/drop/ht-drop-screen.h"
#include "view/drop/ht-drop-sounds.h"
#include "view/drop/ht-drop-text.h"
#include "view/drop/ht-drop-view.h"

struct _HtDropController
{
  HtGameController parent_instance;
};

G_DEFINE_FINAL_TYPE (HtDropController, ht_drop_controller, HT_TYPE_GAME_CONTROLLER)

const HtScreenKind ht_drop_kind = HT_GAME_KIND ("drop", ht_drop_controller_get_type);

static HtDropModel *
get_model (HtGameController *controller)
{
  return HT_DROP_MODEL (ht_game_controller_get_model (controller));
}

static void
ht_drop_controller_deal (HtGameController *controller)
{
  GSettings *settings = ht_game_controller_get_settings (controller);
  const HtDropSetup setup = { ht_game_controller_get_mode (controller),
                              g_settings_get_enum (settings, "size"),
                              g_settings_get_uint (settings, "colors") };

  ht_drop_model_start (get_model (controller), &setup, ht_random_fresh_seed ());
}

static void
ht_drop_controller_import (HtGameController *controller, const HtPuzzle *puzzle)
{
  controller = ht_game_controller_replace (controller, ht_drop_slots[puzzle->setup.mode]);
  ht_drop_model_start (get_model (controller), &puzzle->setup, puzzle->seed);
}

static char *
ht_drop_controller_dup_link (HtGameController *controller)
{
  const HtDropAttempt *attempt = ht_drop_model_get_attempt (get_model (controller));

  return ht_link_print_drop (&attempt->setup, attempt->seed);
}

static void
on_drop (GSimpleAction *action, GVariant *cell, gpointer self)
{
  ht_drop_model_play (get_model (self), g_variant_get_uint32 (cell));
}

static HtScreen *
ht_drop_controller_create_screen (HtScreenController *controller)
{
  return ht_game_controller_new_screen (HT_GAME_CONTROLLER (controller), HT_TYPE_DROP_SCREEN,
                                        &(HtScreenParts){ 0 });
}

static void
ht_drop_controller_setup (HtGameController *game)
{
  static const GActionEntry entries[] = { { "drop", on_drop, "u" }, { NULL } };

  ht_screen_controller_add_actions (HT_SCREEN_CONTROLLER (game), entries, game);
  ht_game_controller_set_coach (game, HT_COACH (ht_drop_coach_new (get_model (game))));
}

static void
ht_drop_controller_class_init (HtDropControllerClass *klass)
{
  HtGameControllerClass *game_class = HT_GAME_CONTROLLER_CLASS (klass);

  HT_SCREEN_CONTROLLER_CLASS (klass)->create_screen = ht_drop_controller_create_screen;
  game_class->title = NC_ ("game", "Color Drop");
  game_class->model_type = HT_TYPE_DROP_MODEL;
  game_class->codec = &ht_drop_codec;
  game_class->score_wording = &ht_drop_score_wording;
  game_class->create_options = ht_drop_options_new;
  game_class->create_rules = ht_drop_how_to_play_new;
  game_class->connect_sounds = ht_drop_sounds_connect;
  game_class->view_type = HT_TYPE_DROP_VIEW;
  game_class->describe = ht_drop_text_card;
  game_class->mode_slots = ht_drop_slots;
  game_class->setup = ht_drop_controller_setup;
  game_class->deal = ht_drop_controller_deal;
  game_class->import = ht_drop_controller_import;
  game_class->dup_link = ht_drop_controller_dup_link;
}

static void
ht_drop_controller_init (HtDropController *self)
{
}
