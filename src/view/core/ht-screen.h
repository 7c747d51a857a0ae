/* A screen that is no game in a slot: Home, and what lies behind its cards.
 *
 * Properties: "title"; "subtitle" and "back-action", which may be NULL. The header bar has a button
 * for that action, and Escape activates it. Without one, Escape goes back to the game. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_SCREEN (ht_screen_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtScreen, ht_screen, HT, SCREEN, AdwBin)

struct _HtScreenClass
{
  AdwBinClass parent_class;

  /* Optional: gets keys that no focused widget wanted, after ht_keys_normalize(). */
  gboolean (*handle_key) (HtScreen *self, guint keyval);
};

/* The room owns these. */
const char *ht_screen_get_title (HtScreen *self);
const char *ht_screen_get_back_action (HtScreen *self);

gboolean ht_screen_handle_key (HtScreen *self, guint keyval);
