#include "config.h"

#include "controller/ht-flood-controller.h"

#include <glib/gi18n.h>

#include "model/ht-flood-dealer.h"
#include "rules/ht-random.h"
#include "view/flood/ht-flood-options.h"
#include "view/flood/ht-flood-page.h"
#include "view/flood/ht-flood-rules.h"
#include "view/flood/ht-flood-text.h"

struct _HtFloodController
{
  HtGameController parent_instance;

  /* Owned by the parent class. */
  HtFloodModel *model;
  HtFloodPage *page;
  GSettings *settings;

  HtFloodDealer *dealer;
};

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

void
ht_flood_controller_import (HtFloodController *self, HtFloodGame *game)
{
  ht_game_controller_will_replace (HT_GAME_CONTROLLER (self));
  deal_game (self, game, HT_ORIGIN_IMPORTED);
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
  HtFloodModel *model = HT_FLOOD_CONTROLLER (controller)->model;

  ht_game_controller_enable (controller, "play-on", ht_flood_model_can_play_on (model));
  ht_game_controller_enable (controller, "next-level", ht_flood_model_has_outgrown_level (model));
}

static void
ht_flood_controller_setup (HtGameController *controller, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "play", on_play, "u" },
    { "play-on", on_play_on },
    { "next-level", on_next_level },
  };
  HtFloodController *self = HT_FLOOD_CONTROLLER (controller);

  self->model = HT_FLOOD_MODEL (ht_game_controller_get_model (controller));
  self->page = HT_FLOOD_PAGE (ht_game_controller_get_page (controller));
  self->settings = ht_game_controller_get_settings (controller);
  self->dealer = ht_flood_dealer_new (self->model);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->dealer, "dealt", G_CALLBACK (on_dealt), self, G_CONNECT_SWAPPED);
  ht_flood_page_set_tip_wanted (self->page, g_settings_get_boolean (self->settings, "show-tip"));
}

static void
ht_flood_controller_dispose (GObject *object)
{
  g_clear_object (&HT_FLOOD_CONTROLLER (object)->dealer);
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
  game_class->deal = ht_flood_controller_deal;
}

static void
ht_flood_controller_init (HtFloodController *self)
{
}
