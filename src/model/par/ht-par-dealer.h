/* Solves each puzzle before the model gets it, and keeps working on a par that is not yet
 * proven while the game is played.
 *
 * Signal "dealt": the model has just been given a puzzle. */

#pragma once

#include "model/par/ht-par-model.h"

#define HT_TYPE_PAR_DEALER (ht_par_dealer_get_type ())
G_DECLARE_FINAL_TYPE (HtParDealer, ht_par_dealer, HT, PAR_DEALER, GObject)

HtParDealer *ht_par_dealer_new (HtParModel *model);

/* Takes @game. If it has no limit, it gets one from the level of @source. The model is dealing
 * until the puzzle is solved; another deal or a loaded game in that time wins. */
void ht_par_dealer_deal (HtParDealer *self, HtParGame *game, const HtParSource *source);

/* The same for the board that @design makes of a copy of the @size bytes of @recipe, in a thread.
 * Its par must be quick to prove. */
typedef HtBoard *(*HtDesignFunc) (gconstpointer recipe);
void ht_par_dealer_design (HtParDealer *self,
                           HtDesignFunc design,
                           gconstpointer recipe,
                           gsize size,
                           const HtParSource *source);

/* While it rests, it deals, but does not work on the par. */
void ht_par_dealer_set_resting (HtParDealer *self, gboolean resting);
