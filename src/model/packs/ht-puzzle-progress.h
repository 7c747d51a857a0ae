/* How one puzzle of a pack stands. It never changes: its list gets another in its place. */

#pragma once

#include "model/core/ht-result.h"
#include "model/packs/ht-pack.h"

#define HT_TYPE_PUZZLE_PROGRESS (ht_puzzle_progress_get_type ())
G_DECLARE_FINAL_TYPE (HtPuzzleProgress, ht_puzzle_progress, HT, PUZZLE_PROGRESS, GObject)

struct _HtPuzzleProgress
{
  GObject parent_instance;

  const HtPackPuzzle *puzzle;
  HtResult *win;      /* the one that outshines the others, or NULL */
  gboolean under_way; /* it is unsolved, and an attempt has a move and no result yet */
  guint to_open; /* puzzles to solve first; none if it is solved, under way, or among the next */
};
