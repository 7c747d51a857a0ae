/* Advice for a game that is played for par: hints, and the way back to a winnable position.
 *
 * A subclass may give reasons, and advice of its own. */

#pragma once

#include "model/core/ht-coach.h"
#include "model/par/ht-analysis.h"
#include "model/par/ht-par-model.h"

typedef enum
{
  HT_ADVICE_NONE,
  HT_ADVICE_HINT,
  HT_ADVICE_OUT_OF_REACH, /* the limit cannot be met any more */
  HT_ADVICE_COSTLY_MOVE,
  HT_ADVICE_ONLY_BEST, /* the last move was the one best move */
} HtAdviceKind;

typedef struct
{
  HtAdviceKind kind;

  /* From the current position. */
  HtMove move; /* the first of the best */
  guint moves_to_go;
  gboolean certain;    /* proven, rather than the best that is known */
  gboolean over_limit; /* those moves do not fit in the limit */
} HtAdvice;

#define HT_TYPE_PAR_COACH (ht_par_coach_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtParCoach, ht_par_coach, HT, PAR_COACH, HtCoach)

struct _HtParCoachClass
{
  HtCoachClass parent_class;

  /* Optional: finds the reasons for the @advice that was asked for. Returns FALSE if that must wait
   * for the analysis. */
  gboolean (*explain) (HtParCoach *self, const HtAdvice *advice);
};

/* @type is this one, or a subclass. */
gpointer ht_par_coach_new (GType type, HtParModel *model, HtAnalysis *analysis);

/* Owned by the coach. Advice lasts until the position changes. */
const HtAdvice *ht_par_coach_get_advice (HtParCoach *self);

/* For subclasses: how the current position stands, whose solution is known; and giving advice. */
HtAdvice ht_par_coach_describe (HtParCoach *self);
void ht_par_coach_advise (HtParCoach *self, HtAdvice advice);
