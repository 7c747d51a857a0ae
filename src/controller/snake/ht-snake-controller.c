#include "controller/snake/ht-snake-controller.h"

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
  GtkWidget *page; /* NULL until there is a window */

  guint tick;
  gint64 last_frame; /* 0 before the first */
};

G_DEFINE_FINAL_TYPE (HtSnakeController, ht_snake_controller, HT_TYPE_GAME_CONTROLLER)

static gboolean
is_running (HtSnakeController *self)
{
  return ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_PLAYING;
}

static gboolean
on_tick (GtkWidget *page, GdkFrameClock *clock, gpointer data)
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
    gtk_widget_remove_tick_callback (self->page, self->tick);
  self->tick = 0;
  self->last_frame = 0;
}

static void
on_state_changed (HtSnakeController *self)
{
  stop_ticking (self);
  if (is_running (self) && self->page != NULL)
    self->tick = gtk_widget_add_tick_callback (self->page, on_tick, self, NULL);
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
on_go (GSimpleAction *action, GVariant *parameter, gpointer self)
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
  HtSnakeLineup lineup = ht_snake_lineup_choose (g_settings_get_enum (settings, "mode"),
                                                 g_settings_get_uint (settings, "computers"),
                                                 g_settings_get_enum (settings, "skill"));

  ht_snake_model_start (HT_SNAKE_CONTROLLER (controller)->model, &field, lineup,
                        ht_random_fresh_seed ());
}

static void
ht_snake_controller_pause (HtGameController *controller)
{
  ht_snake_model_pause (HT_SNAKE_CONTROLLER (controller)->model);
}

static HtGameScreen *
ht_snake_controller_create_page (HtGameController *controller, HtStanding *standing, gboolean past)
{
  HtSnakeController *self = HT_SNAKE_CONTROLLER (controller);

  self->page = g_object_new (HT_TYPE_SNAKE_SCREEN, "model", self->model, "standing", standing,
                             "past", past, NULL);
  return HT_GAME_SCREEN (self->page);
}

static void
ht_snake_controller_setup (HtGameController *controller, GActionMap *actions)
{
  static const GActionEntry entries[] = { { "steer", on_steer, "u" },
                                          { "steer-second", on_steer_second, "u" },
                                          { "go", on_go },
                                          { "pause", on_pause } };
  HtSnakeController *self = HT_SNAKE_CONTROLLER (controller);

  self->model = HT_SNAKE_MODEL (ht_game_controller_get_model (controller));
  g_signal_connect_object (self->model, "notify::state", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ht_game_controller_bind (controller, "pause", self->model, "in-progress");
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
  game_class->model_type = HT_TYPE_SNAKE_MODEL;
  game_class->codec = &ht_snake_codec;
  game_class->create_page = ht_snake_controller_create_page;
  game_class->score_wording = &ht_snake_score_wording;
  game_class->create_options = ht_snake_options_new;
  game_class->create_rules = ht_snake_how_to_play_new;
  game_class->connect_sounds = ht_snake_sounds_connect;
  game_class->shortcuts = "/huetide/view/snake/ht-snake-shortcuts.ui";
  game_class->view_type = HT_TYPE_SNAKE_VIEW;
  game_class->describe = ht_snake_text_card;
  game_class->setup = ht_snake_controller_setup;
  game_class->pause = ht_snake_controller_pause;
  game_class->deal = ht_snake_controller_deal;
}

static void
ht_snake_controller_init (HtSnakeController *self)
{
}
