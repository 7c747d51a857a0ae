/* One game's part of the window. It binds to its model, and asks for changes through actions.
 *
 * Properties: "model", "standing" and "past", which says that the game is only looked back at,
 * given at construction; and "subtitle" and "brief-subtitle",
 * the line under the title in full and for a narrow window; and "heading", while the screen shows a
 * screen of its own that "win.leave-review" leads back from. A subclass's template has children
 * named "board" and "ending". */

#pragma once

#include <adwaita.h>

#include "model/records/ht-standing.h"
#include "view/board/ht-zoom-controller.h"

#define HT_TYPE_GAME_SCREEN (ht_game_screen_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtGameScreen, ht_game_screen, HT, GAME_SCREEN, AdwBin)

struct _HtGameScreenClass
{
  AdwBinClass parent_class;

  /* Its puzzles are opened and saved as files. The others have at most a link. */
  gboolean has_files;

  /* Optional: the action that leads up from the game, in place of the Home button; or NULL. */
  const char *(*get_up_action) (HtGameScreen *self);

  /* Asked whenever the model's "position" notifies. The caller owns the result. */
  char *(*dup_subtitle) (HtGameScreen *self, gboolean brief);

  /* How a game that has been dealt stands, for screen readers. The caller owns the result. */
  char *(*dup_status) (HtGameScreen *self);

  /* Appends the next steps for the game that is over, the likeliest first. */
  void (*add_offers) (HtGameScreen *self, GMenu *offers);

  /* Gets keys that no focused widget wanted, after ht_keys_normalize(). They go by their place on
   * the keyboard, which a class binding cannot. */
  gboolean (*handle_key) (HtGameScreen *self, guint keyval, guint keycode);
};

/* With NULL, the window has its usual title. This also asks for the subtitles again. */
void ht_game_screen_set_heading (HtGameScreen *self, const char *heading);

/* Asks for the offers again, as it does whenever a game starts or finishes. */
void ht_game_screen_update_offers (HtGameScreen *self);

/* The screen owns these. */
const char *ht_game_screen_get_heading (HtGameScreen *self);
HtGameModel *ht_game_screen_get_model (HtGameScreen *self);

/* For a game that zooms to give to its boards. It shows the whole board when a game starts or ends.
 * The screen owns it. */
HtZoomController *ht_game_screen_get_zoom_controller (HtGameScreen *self);

/* What the back button and Escape do, or NULL if the window has its Home button. */
const char *ht_game_screen_get_back_action (HtGameScreen *self);

gboolean ht_game_screen_is_past (HtGameScreen *self);

gboolean ht_game_screen_handle_key (HtGameScreen *self, guint keyval, guint keycode);

/* Has a screen reader say how the game stands. */
void ht_game_screen_say_status (HtGameScreen *self);
