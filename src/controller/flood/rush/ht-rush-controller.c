#include "config.h"

#include "controller/flood/rush/ht-rush-controller.h"

#include <glib/gi18n.h>

#include "model/flood/rush/ht-rush-dealer.h"
#include "store/flood/rush/ht-rush-codec.h"
#include "store/flood/train/ht-stored-training.h"
#include "view/board/ht-picture.h"
#include "view/colors/ht-flood-view.h"
#include "view/flood/rush/ht-rush-dialogs.h"
#include "view/flood/rush/ht-rush-emblem.h"
#include "view/flood/rush/ht-rush-screen.h"
#include "view/flood/rush/ht-rush-sounds.h"
#include "view/flood/rush/ht-rush-text.h"

struct _HtRushController
{
  HtGameController parent_instance;

  HtRushModel *model;   /* owned by the parent class */
  HtRushDealer *dealer; /* while the game is on screen */

  gint64 told; /* the moment up to which the model knows the time */
  guint timer;
};

G_DEFINE_FINAL_TYPE (HtRushController, ht_rush_controller, HT_TYPE_GAME_CONTROLLER)

static gboolean
locate (HtPlace *place, HtNavigator *navigator)
{
  place->parent = g_strdup (HT_TRAIN_PLACE);
  return ht_game_kind_locate (place, navigator);
}

const HtScreenKind ht_rush_kind = { HT_RUSH_PLACE, locate,
                                    .get_controller_type = ht_rush_controller_get_type };

/* The ending notifies whenever the model has another run, too. */
static void
update_card (HtCard *card)
{
  HtGameController *rush = g_object_get_data (G_OBJECT (card), "rush");
  g_autofree char *status =
      ht_rush_text_card (ht_game_controller_get_model (rush),
                         ht_ending_get_best (ht_game_controller_get_ending (rush)));

  ht_card_set_status (card, status, NULL);
}

GtkWidget *
ht_rush_card_new (HtScreenController *hub)
{
  HtScreenController *rush = ht_screen_controller_keep (
      hub, ht_navigator_open (ht_screen_controller_get_navigator (hub), HT_RUSH_PLACE));
  const HtPlace *place = ht_screen_controller_get_place (rush);
  HtCard *card = ht_card_new (place->title, place->name);
  GtkWidget *picture = ht_picture_new (HT_TYPE_FLOOD_VIEW);
  g_autoptr (HtBoard) emblem = ht_rush_emblem_new ();

  g_object_set (picture, "position", emblem, "bare", TRUE, NULL);
  ht_card_add_picture (card, picture);
  g_object_set_data (G_OBJECT (card), "rush", rush);
  g_signal_connect_object (ht_game_controller_get_ending (HT_GAME_CONTROLLER (rush)), "notify",
                           G_CALLBACK (update_card), card, G_CONNECT_SWAPPED);
  update_card (card);
  return GTK_WIDGET (card);
}

static void
tell_time (HtRushController *self)
{
  gint64 then = self->told;

  self->told = g_get_monotonic_time ();
  ht_rush_model_advance (self->model, self->told - then);
}

static gboolean on_time (gpointer data);

static void
set_timer (HtRushController *self)
{
  GTimeSpan wait = ht_rush_model_get_wait (self->model);

  g_clear_handle_id (&self->timer, g_source_remove);
  if (wait > 0)
    self->timer = g_timeout_add (wait / G_TIME_SPAN_MILLISECOND + 1, on_time, self);
}

static gboolean
on_time (gpointer data)
{
  tell_time (data);
  set_timer (data);
  return G_SOURCE_REMOVE;
}

/* The time of a wait is not the puzzle's. */
static void
on_turned (HtRushController *self)
{
  self->told = g_get_monotonic_time ();
  set_timer (self);
}

static void
on_play (GSimpleAction *action, GVariant *color, gpointer data)
{
  HtRushController *self = data;

  tell_time (self);
  ht_rush_model_play (self->model, g_variant_get_uint32 (color));
  set_timer (self);
}

static void
on_run (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_rush_model_go (HT_RUSH_CONTROLLER (self)->model);
}

static void
stop_clock (HtRushController *self)
{
  tell_time (self);
  ht_rush_model_pause (self->model);
}

static void
on_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtRushController *self = data;

  if (ht_rush_model_is_stopped (self->model))
    ht_rush_model_go (self->model);
  else
    stop_clock (self);
}

static void
on_revisit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_navigator_go (ht_screen_controller_get_navigator (self), HT_REVISIT_PLACE);
}

static void
on_missed (HtRushController *self)
{
  HtNavigator *navigator = ht_screen_controller_get_navigator (HT_SCREEN_CONTROLLER (self));
  g_autoptr (HtTraining) training = ht_stored_training_dup (ht_navigator_get_store (navigator));

  ht_training_add_mistake (training, ht_rush_model_get_run (self->model)->exercise);
}

static void
ht_rush_controller_deal (HtGameController *controller)
{
  ht_rush_model_start (HT_RUSH_CONTROLLER (controller)->model,
                       ht_game_controller_get_mode (controller), ht_random_fresh_seed ());
}

static void
ht_rush_controller_set_shown (HtScreenController *controller, gboolean shown)
{
  HtRushController *self = HT_RUSH_CONTROLLER (controller);

  g_clear_object (&self->dealer);
  if (shown)
    self->dealer = ht_rush_dealer_new (self->model);
  HT_SCREEN_CONTROLLER_CLASS (ht_rush_controller_parent_class)->set_shown (controller, shown);
}

static void
ht_rush_controller_set_attended (HtScreenController *controller, gboolean attended)
{
  if (!attended)
    stop_clock (HT_RUSH_CONTROLLER (controller));
  HT_SCREEN_CONTROLLER_CLASS (ht_rush_controller_parent_class)->set_attended (controller, attended);
}

static HtScreen *
ht_rush_controller_create_screen (HtScreenController *controller)
{
  return ht_game_controller_new_screen (HT_GAME_CONTROLLER (controller), HT_TYPE_RUSH_SCREEN,
                                        &(HtScreenParts){ 0 });
}

static void
ht_rush_controller_setup (HtGameController *game)
{
  static const GActionEntry entries[] = { { "play", on_play, "u" },
                                          { "run", on_run },
                                          { "pause", on_pause },
                                          { "revisit", on_revisit },
                                          { NULL } };
  HtRushController *self = HT_RUSH_CONTROLLER (game);

  self->model = HT_RUSH_MODEL (ht_game_controller_get_model (game));
  g_signal_connect_object (self->model, "turned", G_CALLBACK (on_turned), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "switched", G_CALLBACK (on_turned), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "missed", G_CALLBACK (on_missed), self, G_CONNECT_SWAPPED);
  ht_screen_controller_add_actions (HT_SCREEN_CONTROLLER (self), entries, self);
  ht_screen_controller_bind (HT_SCREEN_CONTROLLER (self), "pause", self->model, "in-progress");
}

static void
ht_rush_controller_dispose (GObject *object)
{
  g_clear_handle_id (&HT_RUSH_CONTROLLER (object)->timer, g_source_remove);
  g_clear_object (&HT_RUSH_CONTROLLER (object)->dealer);
  G_OBJECT_CLASS (ht_rush_controller_parent_class)->dispose (object);
}

static void
ht_rush_controller_class_init (HtRushControllerClass *klass)
{
  HtScreenControllerClass *screen_class = HT_SCREEN_CONTROLLER_CLASS (klass);
  HtGameControllerClass *game_class = HT_GAME_CONTROLLER_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_rush_controller_dispose;
  screen_class->create_screen = ht_rush_controller_create_screen;
  screen_class->set_shown = ht_rush_controller_set_shown;
  screen_class->set_attended = ht_rush_controller_set_attended;
  /* Translators: a game of as many short puzzles as can be solved in a hurry. */
  game_class->title = NC_ ("game", "Rush");
  game_class->model_type = HT_TYPE_RUSH_MODEL;
  game_class->codec = &ht_rush_codec;
  game_class->score_wording = &ht_rush_score_wording;
  game_class->create_options = ht_rush_options_new;
  game_class->create_rules = ht_rush_how_to_play_new;
  game_class->connect_sounds = ht_rush_sounds_connect;
  game_class->shortcuts = "/huetide/view/flood/rush/ht-rush-shortcuts.ui";

  game_class->describe = ht_rush_text_card;
  game_class->mode_slots = ht_rush_slots;
  game_class->setup = ht_rush_controller_setup;
  game_class->deal = ht_rush_controller_deal;
}

static void
ht_rush_controller_init (HtRushController *self)
{
}
