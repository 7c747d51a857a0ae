/* Advice on the position in a model. All of it counts as help, and lasts until the next turn.
 *
 * A game's subclass implements hint() and forget(), has a getter for its kind of advice, and calls
 * ht_coach_advise() when that is another. The game's controller and its screen do the rest.
 *
 * Property: "can-rewind". Signal: "advised". */

#pragma once

#include "model/core/ht-game-model.h"

#define HT_TYPE_COACH (ht_coach_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtCoach, ht_coach, HT, COACH, GObject)

struct _HtCoachClass
{
  GObjectClass parent_class;

  void (*hint) (HtCoach *self);

  /* The turn is over, and the task has been cancelled. */
  void (*forget) (HtCoach *self);

  /* For a coach that calls ht_coach_set_can_rewind(). */
  void (*rewind) (HtCoach *self);
};

/* These do nothing unless the model is asking, and unless it can rewind. Rewinding takes moves back
 * to a position that can still be won. */
void ht_coach_hint (HtCoach *self);
void ht_coach_rewind (HtCoach *self);
gboolean ht_coach_can_rewind (HtCoach *self);

/* The rest is for subclasses. */

gpointer ht_coach_new (GType type, HtGameModel *model);

/* The coach owns the model. The other is for ht_task_run(). */
HtGameModel *ht_coach_get_model (HtCoach *self);
GCancellable **ht_coach_get_task (HtCoach *self);

void ht_coach_advise (HtCoach *self);
void ht_coach_set_can_rewind (HtCoach *self, gboolean can_rewind);
