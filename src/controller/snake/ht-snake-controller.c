#include "config.h"

#include "controller/snake/ht-snake-controller.h"

#include <glib/gi18n.h>

#include "model/snake/ht-snake-model.h"
#include "store/snake/ht-snake-codec.h"
#include "view/snake/ht-snake-how-to-play.h"
#include "view/snake/ht-snake-options.h"
#include "view/snake/ht-snake-screen.h"
#include "view/snake/ht-snake-sounds.h"
#include "view/snake/ht-snake-text.h"
#include "view/snake/ht-snake-view.h"

struct _HtSnakeController
{
  HtGameController parent_instance;

  /* Owned by the parent class. */
  HtSnakeModel *model;
  GtkWidget *screen; /* NULL until there is a window */

  guint tick;
  gint64 last_frame; /* 0 before the first */
};

G_DEFINE_FINAL_TYPE (HtSnakeController, ht_snake_controller, HT_TYPE_GAME_CONTROLLER)

const HtScreenKind ht_snake_kind = HT_GAME_KIND ("snake", ht_snake_controller_get_type);

static gboolean
is_running (HtSnakeController *self)
{
  return ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_PLAYING;
}

static gboolean
on_tick (GtkWidget *screen, GdkFrameClock *clock, gpointer data)
{
  HtSnakeController *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  GTimeSpan elapsed = self->last_frame > 0 ? now - self->last_frame : 0;

  self->last_frame = now;
  ht_snake_model_advance (self->model, elapsed);
  return G_SOURCE_CONTINUE;
}

static void
stop_ticking (HtSnakeController *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (self->screen, self->tick);
  self->tick = 0;
  self->last_frame = 0;
}

static void
on_state_changed (HtSnakeController *self)
{
  stop_ticking (self);
  if (is_running (self) && self->screen != NULL)
    self->tick = gtk_widget_add_tick_callback (self->screen, on_tick, self, NULL);
}

static void
on_steer (GSimpleAction *action, GVariant *heading, gpointer self)
{
  ht_snake_model_steer (HT_SNAKE_CONTROLLER (self)->model, 0,
                        g_variant_get_uint32 (heading) % HT_N_HEADINGS);
}

static void
on_steer_second (GSimpleAction *action, GVariant *heading, gpointer self)
{
  ht_snake_model_steer (HT_SNAKE_CONTROLLER (self)->model, 1,
                        g_variant_get_uint32 (heading) % HT_N_HEADINGS);
}

static void
on_run (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ht_snake_model_go (HT_SNAKE_CONTROLLER (self)->model);
}

static void
on_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtSnakeController *self = data;

  if (is_running (self))
    ht_snake_model_pause (self->model);
  else
    ht_snake_model_go (self->model);
}

static void
ht_snake_controller_deal (HtGameController *controller)
{
  GSettings *settings = ht_game_controller_get_settings (controller);
  const HtSnakeField field = {
    .size = g_settings_get_enum (settings, "size"),
    .speed = g_settings_get_enum (settings, "speed"),
    .edges = g_settings_get_enum (settings, "edges"),
    .maze = g_settings_get_enum (settings, "maze"),
  };
  const HtSnakeLineup lineup = ht_snake_lineup_choose (ht_game_controller_get_mode (controller),
                                                       g_settings_get_uint (settings, "computers"),
                                                       g_settings_get_enum (settings, "skill"));

  ht_snake_model_start (HT_SNAKE_CONTROLLER (controller)->model, &field, lineup,
                        ht_random_fresh_seed ());
}

static void
ht_snake_controller_set_attended (HtScreenController *controller, gboolean attended)
{
  if (!attended)
    ht_snake_model_pause (HT_SNAKE_CONTROLLER (controller)->model);
  HT_SCREEN_CONTROLLER_CLASS (ht_snake_controller_parent_class)
      ->set_attended (controller, attended);
}

static HtScreen *
ht_snake_controller_create_screen (HtScreenController *controller)
{
  HtSnakeController *self = HT_SNAKE_CONTROLLER (controller);

  self->screen = GTK_WIDGET (ht_game_controller_new_screen (
      HT_GAME_CONTROLLER (controller), HT_TYPE_SNAKE_SCREEN, &(HtScreenParts){ 0 }));
  return HT_SCREEN (self->screen);
}

static void
ht_snake_controller_setup (HtGameController *game)
{
  static const GActionEntry entries[] = { { "steer", on_steer, "u" },
                                          { "steer-second", on_steer_second, "u" },
                                          { "run", on_run },
                                          { "pause", on_pause },
                                          { NULL } };
  HtSnakeController *self = HT_SNAKE_CONTROLLER (game);

  self->model = HT_SNAKE_MODEL (ht_game_controller_get_model (game));
  g_signal_connect_object (self->model, "notify::state", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  ht_screen_controller_add_actions (HT_SCREEN_CONTROLLER (self), entries, self);
  ht_screen_controller_bind (HT_SCREEN_CONTROLLER (self), "pause", self->model, "in-progress");
}

static void
ht_snake_controller_dispose (GObject *object)
{
  stop_ticking (HT_SNAKE_CONTROLLER (object));
  G_OBJECT_CLASS (ht_snake_controller_parent_class)->dispose (object);
}

static void
ht_snake_controller_class_init (HtSnakeControllerClass *klass)
{
  HtGameControllerClass *game_class = HT_GAME_CONTROLLER_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ht_snake_controller_dispose;
  HT_SCREEN_CONTROLLER_CLASS (klass)->create_screen = ht_snake_controller_create_screen;
  HT_SCREEN_CONTROLLER_CLASS (klass)->set_attended = ht_snake_controller_set_attended;
  game_class->title = NC_ ("game", "Snake");
  game_class->model_type = HT_TYPE_SNAKE_MODEL;
  game_class->codec = &ht_snake_codec;
  game_class->score_wording = &ht_snake_score_wording;
  game_class->create_options = ht_snake_options_new;
  game_class->create_rules = ht_snake_how_to_play_new;
  game_class->connect_sounds = ht_snake_sounds_connect;
  game_class->shortcuts = "/huetide/view/snake/ht-snake-shortcuts.ui";
  game_class->view_type = HT_TYPE_SNAKE_VIEW;
  game_class->describe = ht_snake_text_card;
  game_class->mode_slots = ht_snake_slots;
  game_class->setup = ht_snake_controller_setup;
  game_class->deal = ht_snake_controller_deal;
}

static void
ht_snake_controller_init (HtSnakeController *self)
{
}
