#include "controller/drop/ht-drop-controller.h"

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

  HtDropCoach *coach;
};

G_DEFINE_FINAL_TYPE (HtDropController, ht_drop_controller, HT_TYPE_GAME_CONTROLLER)

static HtDropModel *
get_model (HtGameController *controller)
{
  return HT_DROP_MODEL (ht_game_controller_get_model (controller));
}

static void
ht_drop_controller_deal (HtGameController *controller)
{
  GSettings *settings = ht_game_controller_get_settings (controller);
  const HtDropSetup setup = { g_settings_get_enum (settings, "mode"),
                              g_settings_get_enum (settings, "size"),
                              g_settings_get_uint (settings, "colors") };

  ht_drop_model_start (get_model (controller), &setup, ht_random_fresh_seed ());
}

static gboolean
ht_drop_controller_can_import (const HtPuzzle *puzzle, GError **error)
{
  HtDropSetup setup;
  guint64 seed;

  return ht_link_parse_drop (puzzle->code, &setup, &seed, error);
}

static void
ht_drop_controller_import (HtGameController *controller, const HtPuzzle *puzzle)
{
  HtDropSetup setup;
  guint64 seed;

  if (!ht_link_parse_drop (puzzle->code, &setup, &seed, NULL))
    return;
  ht_game_controller_will_replace (controller);
  ht_drop_model_start (get_model (controller), &setup, seed);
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

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_drop_coach_request_hint (HT_DROP_CONTROLLER (self)->coach);
}

static void
on_go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_drop_coach_go_back (HT_DROP_CONTROLLER (self)->coach);
}

static HtGameScreen *
ht_drop_controller_create_page (HtGameController *controller, HtStanding *standing, gboolean past)
{
  return g_object_new (HT_TYPE_DROP_SCREEN, "model", get_model (controller), "standing", standing,
                       "past", past, "coach", HT_DROP_CONTROLLER (controller)->coach, NULL);
}

static void
ht_drop_controller_setup (HtGameController *controller, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "drop", on_drop, "u" },
    { "hint", on_hint },
    { "go-back", on_go_back },
  };
  HtDropController *self = HT_DROP_CONTROLLER (controller);

  self->coach = ht_drop_coach_new (get_model (controller));
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ht_game_controller_bind (controller, "hint", get_model (controller), "playable");
  ht_game_controller_bind (controller, "go-back", self->coach, "can-go-back");
  /* A past game stays as it ended. */
  if (ht_game_controller_get_slot (controller) == NULL)
    g_action_map_remove_action (actions, "go-back");
}

static void
ht_drop_controller_dispose (GObject *object)
{
  g_clear_object (&HT_DROP_CONTROLLER (object)->coach);
  G_OBJECT_CLASS (ht_drop_controller_parent_class)->dispose (object);
}

static void
ht_drop_controller_class_init (HtDropControllerClass *klass)
{
  HtGameControllerClass *game_class = HT_GAME_CONTROLLER_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_drop_controller_dispose;
  game_class->model_type = HT_TYPE_DROP_MODEL;
  game_class->codec = &ht_drop_codec;
  game_class->create_page = ht_drop_controller_create_page;
  game_class->score_wording = &ht_drop_score_wording;
  game_class->create_options = ht_drop_options_new;
  game_class->create_rules = ht_drop_how_to_play_new;
  game_class->connect_sounds = ht_drop_sounds_connect;
  game_class->view_type = HT_TYPE_DROP_VIEW;
  game_class->describe = ht_drop_text_card;
  game_class->setup = ht_drop_controller_setup;
  game_class->deal = ht_drop_controller_deal;
  game_class->can_import = ht_drop_controller_can_import;
  game_class->import = ht_drop_controller_import;
  game_class->dup_link = ht_drop_controller_dup_link;
}

static void
ht_drop_controller_init (HtDropController *self)
{
}
