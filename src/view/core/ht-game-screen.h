/* The screen of a game, with its tools, its ending, and what is said of its board.
 *
 * A subclass has a template around an HtStage, with children named "board" and "ending_view", and
 * implements the functions of the class.
 *
 * Properties, given at construction: "model" and "ending"; "coach", which may be NULL; and "past",
 * which says that the game is only looked back at. */

#pragma once

#include "model/core/ht-coach.h"
#include "view/board/ht-zoom-controller.h"
#include "view/core/ht-ending-view.h"
#include "view/core/ht-screen.h"

#define HT_TYPE_GAME_SCREEN (ht_game_screen_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtGameScreen, ht_game_screen, HT, GAME_SCREEN, HtScreen)

struct _HtGameScreenClass
{
  HtScreenClass parent_class;

  /* Asked whenever the model's "position" notifies. The caller owns the result. */
  char *(*dup_subtitle) (HtGameScreen *self, gboolean brief);

  /* How a game that has been dealt stands, for screen readers. The caller owns the result. */
  char *(*dup_status) (HtGameScreen *self);

  /* For a game that is over: its words, and its next steps, the likeliest first. */
  HtEndingWords (*describe_ending) (HtGameScreen *self, HtEnding *ending);
  void (*add_offers) (HtGameScreen *self, GMenu *offers);

  /* Optional, for a game that is not over: what Enter does in place of playing a cell. */
  gboolean (*press_main) (HtGameScreen *self);

  /* For a game that has a coach: its advice is another. */
  void (*show_advice) (HtGameScreen *self);
};

/* The screen owns these. The last is for a game that zooms to give to its boards. */
HtGameModel *ht_game_screen_get_model (HtGameScreen *self);
HtCoach *ht_game_screen_get_coach (HtGameScreen *self);
HtEnding *ht_game_screen_get_ending (HtGameScreen *self);
HtZoomController *ht_game_screen_get_zoom_controller (HtGameScreen *self);

gboolean ht_game_screen_is_past (HtGameScreen *self);

/* Shows @part, such as a review, in place of the game and under @heading; or with NULL the game
 * again. The screen owns a part from then on. */
void ht_game_screen_show_part (HtGameScreen *self, GtkWidget *part, const char *heading);

/* These ask the class again, for what has changed without the model's position. */
void ht_game_screen_update_subtitles (HtGameScreen *self);
void ht_game_screen_update_ending (HtGameScreen *self);
void ht_game_screen_update_offers (HtGameScreen *self);

/* Throws confetti, as a crown without help does. */
void ht_game_screen_celebrate (HtGameScreen *self);

/* Has a screen reader say how the game stands. */
void ht_game_screen_say_status (HtGameScreen *self);
