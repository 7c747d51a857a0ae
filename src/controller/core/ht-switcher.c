#include "controller/core/ht-switcher.h"

#include "controller/core/ht-draft.h"

/* The setting "place" has this before the name of any room but Home. */
#define ROOM_PREFIX HT_HOME "/"

struct _HtSwitcher
{
  GObject parent_instance;

  HtStore *store;
  GSettings *settings;
  GPtrArray *controllers;

  const HtGame *game;
  HtGameController *last; /* NULL if the player has only been at Home */
  char *room;             /* NULL in a game */
};

G_DEFINE_FINAL_TYPE (HtSwitcher, ht_switcher, G_TYPE_OBJECT)

enum
{
  SIGNAL_ADDED,
  SIGNAL_SWITCHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

HtGameController *
ht_switcher_get_current (HtSwitcher *self)
{
  g_return_val_if_fail (HT_IS_SWITCHER (self), NULL);

  return self->room != NULL ? NULL : self->last;
}

const char *
ht_switcher_get_room (HtSwitcher *self)
{
  g_return_val_if_fail (HT_IS_SWITCHER (self), NULL);

  return self->room;
}

const HtGame *
ht_switcher_get_game (HtSwitcher *self)
{
  g_return_val_if_fail (HT_IS_SWITCHER (self), NULL);

  return self->game;
}

static HtGameController *
on_slot_wanted (HtSwitcher *self, const char *slot, HtGameController *asker)
{
  return ht_switcher_find (self, ht_game_controller_get_game (asker), slot);
}

HtGameController *
ht_switcher_find (HtSwitcher *self, const HtGame *game, const char *slot)
{
  HtGameController *controller;

  g_return_val_if_fail (HT_IS_SWITCHER (self) && game != NULL, NULL);

  for (guint i = 0; i < self->controllers->len; i++)
    {
      controller = self->controllers->pdata[i];
      if (ht_game_controller_get_game (controller) == game
          && g_strcmp0 (ht_game_controller_get_slot (controller), slot) == 0)
        return controller;
    }

  controller = ht_game_controller_new (game, slot, self->store, self->settings);
  g_ptr_array_add (self->controllers, controller);
  g_signal_connect_object (controller, "slot-wanted", G_CALLBACK (on_slot_wanted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "room-wanted", G_CALLBACK (ht_switcher_visit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "raised", G_CALLBACK (ht_switcher_go), self,
                           G_CONNECT_SWAPPED);
  g_signal_emit (self, signals[SIGNAL_ADDED], 0, controller);
  return controller;
}

void
ht_switcher_go (HtSwitcher *self, HtGameController *controller)
{
  g_return_if_fail (HT_IS_SWITCHER (self) && HT_IS_GAME_CONTROLLER (controller));

  self->game = ht_game_controller_get_game (controller);
  self->last = controller;
  g_clear_pointer (&self->room, g_free);
  g_signal_emit (self, signals[SIGNAL_SWITCHED], 0);
}

void
ht_switcher_visit (HtSwitcher *self, const char *room)
{
  g_return_if_fail (HT_IS_SWITCHER (self) && room != NULL);

  g_free (self->room);
  self->room = g_strdup (room);
  g_signal_emit (self, signals[SIGNAL_SWITCHED], 0);
}

void
ht_switcher_leave_home (HtSwitcher *self)
{
  g_return_if_fail (HT_IS_SWITCHER (self));

  ht_switcher_go (self, self->last != NULL ? self->last
                                           : ht_switcher_find (self, self->game, self->game->name));
}

static void
set_if_other (GSettings *settings, const char *key, const char *value)
{
  g_autofree char *old = g_settings_get_string (settings, key);

  if (!g_str_equal (old, value))
    g_settings_set_string (settings, key, value);
}

void
ht_switcher_remember (HtSwitcher *self)
{
  g_autoptr (GSettings) draft = NULL;
  g_autofree char *room = NULL;
  const char *place;

  g_return_if_fail (HT_IS_SWITCHER (self));

  if (self->room != NULL)
    room = g_strconcat (g_str_equal (self->room, HT_HOME) ? "" : ROOM_PREFIX, self->room, NULL);
  place = room != NULL ? room : ht_game_controller_get_slot (self->last);
  draft = ht_draft_new (self->settings);
  set_if_other (draft, "game", self->game->name);
  set_if_other (draft, "place",
                place != NULL && !g_str_equal (place, self->game->name) ? place : "");
  g_settings_apply (draft);
}

void
ht_switcher_resume (HtSwitcher *self)
{
  g_autofree char *name = NULL;
  g_autofree char *place = NULL;
  const HtGameControllerClass *klass;

  g_return_if_fail (HT_IS_SWITCHER (self));

  name = g_settings_get_string (self->settings, "game");
  place = g_settings_get_string (self->settings, "place");
  self->game = ht_game_find (name) != NULL ? ht_game_find (name) : ht_games;

  klass = ht_game_get_class (self->game);
  if (klass->name_slot != NULL && klass->name_slot (place) != NULL)
    self->last = ht_switcher_find (self, self->game, place);
  if (g_str_equal (place, HT_HOME))
    ht_switcher_visit (self, HT_HOME);
  else if (g_str_has_prefix (place, ROOM_PREFIX))
    ht_switcher_visit (self, place + strlen (ROOM_PREFIX));
  else
    ht_switcher_leave_home (self);
}

static void
ht_switcher_finalize (GObject *object)
{
  HtSwitcher *self = HT_SWITCHER (object);

  g_free (self->room);
  g_ptr_array_unref (self->controllers);
  g_object_unref (self->store);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (ht_switcher_parent_class)->finalize (object);
}

static void
ht_switcher_class_init (HtSwitcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_switcher_finalize;
  signals[SIGNAL_ADDED] = g_signal_new ("added", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, HT_TYPE_GAME_CONTROLLER);
  signals[SIGNAL_SWITCHED] = g_signal_new ("switched", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_switcher_init (HtSwitcher *self)
{
  self->controllers = g_ptr_array_new_with_free_func (g_object_unref);
  self->game = ht_games;
  self->room = g_strdup (HT_HOME);
}

HtSwitcher *
ht_switcher_new (HtStore *store, GSettings *settings)
{
  HtSwitcher *self;

  g_return_val_if_fail (HT_IS_STORE (store) && G_IS_SETTINGS (settings), NULL);

  self = g_object_new (HT_TYPE_SWITCHER, NULL);
  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  return self;
}
