/* The review of a game that was played for par. It can also show par being played, or the game
 * beside a friend's.
 *
 * Properties: "mode"; and for an open review "position", "playing", "graded", the number of moves
 * whose cost is known, and "complete".
 *
 * Signal "filled" (const HtFill *fill): the solution has gone one move on. */

#pragma once

#include "model/core/ht-review.h"
#include "model/par/ht-analysis.h"
#include "model/par/ht-par-model.h"
#include "model/par/ht-race.h"

typedef enum
{
  HT_REVIEW_CLOSED,
  HT_REVIEW_MOVES,
  HT_REVIEW_SOLUTION,
  HT_REVIEW_RACE, /* for an attempt that has a friend's route */
} HtReviewMode;

#define HT_TYPE_REVIEW_MODE (ht_review_mode_get_type ())
GType ht_review_mode_get_type (void);

#define HT_TYPE_PAR_REVIEW (ht_par_review_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtParReview, ht_par_review, HT, PAR_REVIEW, HtReview)

struct _HtParReviewClass
{
  HtReviewClass parent_class;

  /* Optional, for a review that gives reasons: another move is selected; its reasons are to be
   * requested; and those of all, which returns FALSE while some are still to be found. */
  void (*forget) (HtParReview *self);
  void (*explain) (HtParReview *self);
  gboolean (*sum_up) (HtParReview *self);
};

/* @type is this one, or a subclass. */
gpointer ht_par_review_new (GType type, HtParModel *model, HtAnalysis *analysis);

HtAnalysis *ht_par_review_get_analysis (HtParReview *self);

HtReviewMode ht_par_review_get_mode (HtParReview *self);

/* The moves open on the turning point, and follow the analysis until the player selects one. The
 * solution and the race open at their start, playing. */
void ht_par_review_set_mode (HtParReview *self, HtReviewMode mode);

/* Whether the mode is one that plays by itself. */
gboolean ht_par_review_is_playback (HtParReview *self);

/* NULL in the other modes. The review owns it. */
HtRace *ht_par_review_get_race (HtParReview *self);

/* The rest is for an open review, which owns what it returns. */

/* The moves on show, of which the first `played` count: the player's, par's, or the longer route
 * of a race. */
const HtParGame *ht_par_review_get_line (HtParReview *self);

const HtBoard *ht_par_review_get_position (HtParReview *self);

HtCost ht_par_review_get_cost (HtParReview *self, guint step);

/* The first costly move after the selected one, or with a negative @direction before it, going
 * round at the ends. Returns FALSE if there is none. */
gboolean ht_par_review_find_costly (HtParReview *self, int direction, guint *step);

/* Whether every move is graded; and whether all of that is proven too. */
gboolean ht_par_review_is_complete (HtParReview *self);
gboolean ht_par_review_is_certain (HtParReview *self);

/* The move that put the limit out of reach. Returns FALSE while none is known. */
gboolean ht_par_review_find_decisive (HtParReview *self, guint *step);

/* Whether that is the selected one. */
gboolean ht_par_review_is_decisive (HtParReview *self);

gboolean ht_par_review_is_playing (HtParReview *self);
void ht_par_review_set_playing (HtParReview *self, gboolean playing);
