/* All that the coach knows of one move, as a value. Hints, the live coach, the review and the
 * practice all speak from one of these. */

#pragma once

#include "model/par/ht-analysis.h"
#include "solver/flood/ht-mistake.h"
#include "solver/flood/ht-reason.h"

typedef struct
{
  HtBoard *position; /* before the move */
  guint color;
  HtCost cost;
  gboolean certain; /* the cost and the counts of moves are proven */

  /* Moves to the end, with this one first and with a best one first. */
  guint to_go;
  guint best_to_go;

  /* For a move that cost nothing. */
  HtReason reason;
  guint next_color;
  guint equals;      /* a bit for each other color that is as good */
  gboolean only_one; /* other colors gain cells too, and each is proven worse */

  /* For one that did. */
  HtMistake mistake;
} HtMoveInsight;

#define HT_TYPE_MOVE_INSIGHT (ht_move_insight_get_type ())
GType ht_move_insight_get_type (void);

/* @line is the best known solution of @position that begins with the move. A costly move is
 * compared with those of the @colors that are best. The caller owns the result. */
HtMoveInsight *ht_move_insight_new (const HtBoard *position,
                                    const GByteArray *line,
                                    HtCost cost,
                                    const HtChoices *choices,
                                    guint colors);

/* The insight of playing @color, solved on the spot: only for boards of a few dozen cells. */
HtMoveInsight *ht_move_insight_solve (const HtBoard *position, guint color);

HtMoveInsight *ht_move_insight_copy (const HtMoveInsight *self);
void ht_move_insight_free (HtMoveInsight *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtMoveInsight, ht_move_insight_free)
