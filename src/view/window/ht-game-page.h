/* One game's part of the window. It reads its model, and asks for changes through actions. */

#pragma once

#include <adwaita.h>

#include "model/ht-game-model.h"

#define HT_TYPE_GAME_PAGE (ht_game_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtGamePage, ht_game_page, HT, GAME_PAGE, AdwBin)

struct _HtGamePageClass
{
  AdwBinClass parent_class;

  /* Called once, before the first update. */
  void (*connect_model) (HtGamePage *self, HtGameModel *model);

  /* Shows the model as it is now. Not called while the model is dealing. */
  void (*update) (HtGamePage *self);

  /* Gets keys that no focused widget wanted, after ht_keys_normalize(). */
  gboolean (*handle_key) (HtGamePage *self, guint keyval, guint keycode);
};

/* A page of the subclass @type. Its template has children named "board" and "ending". */
HtGamePage *ht_game_page_new (GType type, HtGameModel *model);

/* The page owns these. */
HtGameModel *ht_game_page_get_model (HtGamePage *self);
GtkWidget *ht_game_page_get_board (HtGamePage *self);

gboolean ht_game_page_handle_key (HtGamePage *self, guint keyval, guint keycode);

/* Has a screen reader say @text. */
void ht_game_page_announce (HtGamePage *self, const char *text);
void ht_game_page_announce_lines (HtGamePage *self, const char *first, const char *second);

/* The line under the title, in full or for a narrow window. Signal "subtitle-changed" follows it.
 */
const char *ht_game_page_get_subtitle (HtGamePage *self, gboolean brief);
void ht_game_page_set_subtitle (HtGamePage *self, const char *full, const char *brief);
