/* The controller of a game for par. It deals the puzzles of packs and of links, and has the actions
 * for markers, the review, playing on and copying a result.
 *
 * A subclass calls ht_par_controller_setup() in its setup(), and adds the action for a move. Its
 * settings have the keys "level" and "show-tip". */

#pragma once

#include "controller/core/ht-game-controller.h"
#include "model/par/ht-par-coach.h"
#include "model/par/ht-par-dealer.h"
#include "model/par/ht-par-review.h"

#define HT_TYPE_PAR_CONTROLLER (ht_par_controller_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtParController, ht_par_controller, HT, PAR_CONTROLLER, HtGameController)

struct _HtParControllerClass
{
  HtGameControllerClass parent_class;

  /* Gives @dealer a puzzle, in a slot that is not that of a pack. @source is for a random one. */
  void (*deal) (HtParController *self, HtParDealer *dealer, HtParSource source);

  /* For a game with more slots than those of packs. The caller owns the results: the slot of a
   * @puzzle that has its own, or NULL; and, optionally, the
   * first line of a result for a chat, or NULL. */
  char *(*find_slot) (const HtPuzzle *puzzle);
  char *(*dup_heading) (const HtParAttempt *attempt);
};

/* Takes @coach and @review. */
void ht_par_controller_setup (HtParController *self, HtParCoach *coach, HtParReview *review);

/* For create_screen(): an HtParScreen of @type, with up to two @more parts. */
HtScreen *
ht_par_controller_new_screen (HtParController *self, GType type, const HtScreenParts *more);

/* Does nothing if @move cannot be made now. */
void ht_par_controller_play (HtParController *self, HtMove move);
