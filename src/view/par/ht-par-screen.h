/* The screen of a game for par: status, board, palette, advice and ending, or else the review.
 *
 * A subclass turns the board's clicks and the palette's colors into moves, and implements the
 * functions of the class.
 *
 * Properties: "review" and, for a puzzle of one, "pack", given at construction; "tip-wanted"; and
 * "from-editor", if the way back leads there. */

#pragma once

#include "view/colors/ht-palette.h"
#include "view/core/ht-game-screen.h"
#include "view/par/ht-notice.h"
#include "view/par/ht-review-view.h"

#define HT_TYPE_PAR_SCREEN (ht_par_screen_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtParScreen, ht_par_screen, HT, PAR_SCREEN, HtGameScreen)

struct _HtParScreenClass
{
  HtGameScreenClass parent_class;

  /* For the subtitle. The caller owns it. */
  char *(*name_puzzle) (const HtBoard *puzzle, const HtParSource *source, gboolean brief);

  void (*show_tip) (HtParScreen *self, HtNotice *notice);

  /* The words for advice that there is. The caller owns them. */
  void (*describe_advice) (HtParScreen *self, char **title, char **detail);

  /* Marks the board and the palette, as the advice, the tip or the state is another. */
  void (*update_marks) (HtParScreen *self);

  /* Keeps a new @view filled with what the game says of each move. */
  void (*follow_review) (HtParScreen *self, HtReviewView *view);
};

/* The screen owns them. The model is NULL once the screen is being disposed. */
typedef struct
{
  HtParModel *model;
  HtParReview *review;
  HtFloodView *board;
  HtPalette *palette;
} HtParParts;

HtParParts ht_par_screen_get_parts (HtParScreen *self);
const HtAdvice *ht_par_screen_get_advice (HtParScreen *self);
gboolean ht_par_screen_shows_tip (HtParScreen *self);

/* Shows the review if it is open, and else the game. */
void ht_par_screen_show_review (HtParScreen *self);
