/* A screen that is no game in a slot: Home, and what lies behind its cards.
 *
 * Properties: "title"; "subtitle" and "back-action", which may be NULL. The header bar has a button
 * for that action, and Escape activates it. Without one, Escape goes back to the game. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_ROOM (ht_room_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtRoom, ht_room, HT, ROOM, AdwBin)

struct _HtRoomClass
{
  AdwBinClass parent_class;

  /* Optional: gets keys that no focused widget wanted, after ht_keys_normalize(). */
  gboolean (*handle_key) (HtRoom *self, guint keyval);
};

/* The room owns these. */
const char *ht_room_get_title (HtRoom *self);
const char *ht_room_get_back_action (HtRoom *self);

gboolean ht_room_handle_key (HtRoom *self, guint keyval);
