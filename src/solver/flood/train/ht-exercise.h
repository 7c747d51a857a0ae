/* A puzzle of Train, as a value: a position of Flood-It, to be finished in the fewest moves.
 *
 * The caller owns all that these functions return. */

#pragma once

#include "rules/ht-random.h"
#include "solver/flood/ht-mistake.h"

#define HT_MIN_EXERCISE_MOVES 2
#define HT_MAX_EXERCISE_MOVES 10

/* The ratings that can be dealt. */
#define HT_EASIEST_EXERCISE 750
#define HT_HARDEST_EXERCISE 2050

typedef struct
{
  HtBoard *position;
  guint par;          /* proven */
  guint rating;       /* by a model; 0 for a position from a game */
  HtMistakeKind trap; /* what the coach says of the obvious move, or of the one that was played */
} HtExercise;

/* One near @rating, in which taking the most cells is wrong, for the reason @trap; or with
 * HT_MISTAKE_UNEXPLAINED for any that is a theme. It takes some milliseconds, so call it in a
 * thread. The same arguments give the same. Returns NULL only if @limits cancel it. */
HtExercise *
ht_exercise_deal (guint rating, HtMistakeKind trap, guint64 seed, const HtSolverLimits *limits);

/* Whether pressing the colors in their order finishes it in par. None that is dealt allows that. */
gboolean ht_exercise_yields_to_cycling (const HtExercise *self);

/* The same puzzle, turned and in other colors. */
HtExercise *ht_exercise_disguise (const HtExercise *self, guint64 seed);

/* Copies @position. */
HtExercise *ht_exercise_new (const HtBoard *position, guint par, guint rating, HtMistakeKind trap);
HtExercise *ht_exercise_copy (const HtExercise *self);
void ht_exercise_free (HtExercise *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtExercise, ht_exercise_free)
