/* How hard a board of Flood-It or Mosaic is. Any thread may call these. */

#pragma once

#include "rules/ht-board.h"
#include "solver/ht-budget.h"

/* A board is plain if the obvious play reaches par. Otherwise it goes by the moves of that play:
 *
 *               easy    tricky   hard      fiendish
 *   Flood-It    to 7    8 to 11  12 to 14  from 15
 *   Mosaic      to 5    6 or 7   8 or 9    from 10
 *
 * It is at most hard if the play misses par by just one move, and at most easy while a luckier
 * choice at the ties might reach par. */
typedef enum
{
  HT_TRICKINESS_PLAIN,
  HT_TRICKINESS_EASY,
  HT_TRICKINESS_TRICKY,
  HT_TRICKINESS_HARD,
  HT_TRICKINESS_FIENDISH,
} HtTrickiness;

typedef struct
{
  guint par; /* the fewest moves known */
  gboolean proven;
  guint obvious; /* the moves of the obvious play, never below par; or 0 if not known */
  HtTrickiness trickiness;
  gboolean luckiest; /* no other choice at its ties makes the obvious play shorter */
} HtAppraisal;

/* @board has two colors or more. */
HtAppraisal ht_appraise (const HtBoard *board, const HtSolverLimits *limits);
