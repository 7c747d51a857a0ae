/* Advice for Color Drop, found in a thread. All of it counts as help. There is no answer if the
 * game has changed since the question.
 *
 * Signals:
 *   "hinted" (guint cell)   the play to make. In Clear, it knows how to empty the board from there
 *   "stuck" (guint n_back)  it found no way to empty the board, but has one from so many plays ago
 */

#pragma once

#include "model/drop/ht-drop-model.h"

#define HT_TYPE_DROP_COACH (ht_drop_coach_get_type ())
G_DECLARE_FINAL_TYPE (HtDropCoach, ht_drop_coach, HT, DROP_COACH, GObject)

HtDropCoach *ht_drop_coach_new (HtDropModel *model);

/* The game must be playable. */
void ht_drop_coach_request_hint (HtDropCoach *self);

/* Whether a game of Clear is lost, or the coach is stuck in it. Property "can-go-back". */
gboolean ht_drop_coach_can_go_back (HtDropCoach *self);

/* Undoes plays until it knows how to empty the board, and gives the hint there. The above must
 * hold. */
void ht_drop_coach_go_back (HtDropCoach *self);
