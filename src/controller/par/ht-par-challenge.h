/* Challenges of Flood-It and Mosaic: how they go out, come in, and are compared. Each function
 * takes the controller of a game for par. */

#pragma once

#include "controller/core/ht-game-controller.h"
#include "model/par/ht-par-review.h"

/* What a link says of its sender's game. */
typedef struct
{
  guint to_beat;
  gboolean helped;
  HtParGame *route; /* or NULL */
} HtChallenge;

/* NULL if @puzzle is no challenge. The caller owns it. */
HtChallenge *ht_challenge_new (const HtPuzzle *puzzle);
void ht_challenge_free (HtChallenge *self);

/* Gives it to the game of @controller, which must be dealt. */
void ht_challenge_give (const HtChallenge *self, HtGameController *controller);

/* Whether @controller has begun a game in which the route of @self can be played. */
gboolean ht_challenge_fits (const HtChallenge *self, HtGameController *controller);

/* Whether the player has played that very route. */
gboolean ht_challenge_is_own (const HtChallenge *self, HtGameController *controller);

/* Shows the player's best win on that board, over the game of @controller if it is another, and
 * compares the two. Returns FALSE, and does nothing, if there is no such win or no route. */
gboolean ht_challenge_meet (const HtChallenge *self, HtGameController *controller);

/* The link to the puzzle of @controller, alone or @with_result. The caller owns it. */
char *ht_challenge_print (HtGameController *controller, gboolean with_result);

/* Adds "compare", which asks first unless the board counts as helped, and "compare-anyway". */
void ht_challenge_add_actions (HtGameController *controller, HtParReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtChallenge, ht_challenge_free)
