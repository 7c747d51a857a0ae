/* How one pack stands, as a GListModel of HtPuzzleProgress. It follows the records: a puzzle has
 * the best rating that its board ever earned, in the history or among the high scores.
 *
 * Properties: "solved" and "crowns", which count puzzles.
 *
 * Signal "finished": the result that has just come solved the last one. */

#pragma once

#include "model/packs/ht-puzzle-progress.h"
#include "model/records/ht-records.h"

/* So many of the first unsolved puzzles can be played. An opened pack locks none. */
#define HT_OPEN_PUZZLES 3

typedef struct
{
  guint puzzles;
  guint solved;
  guint crowns;
} HtPuzzleCount;

#define HT_TYPE_PACK_PROGRESS (ht_pack_progress_get_type ())
G_DECLARE_FINAL_TYPE (HtPackProgress, ht_pack_progress, HT, PACK_PROGRESS, GObject)

/* A pack may be of two games: the records are those for its boards with a start, and for the
 * others. */
HtPackProgress *
ht_pack_progress_new (const HtPack *pack, HtRecords *with_start, HtRecords *anywhere);

const HtPack *ht_pack_progress_get_pack (HtPackProgress *self);
HtPuzzleCount ht_pack_progress_count (HtPackProgress *self);

/* The puzzle to go on with: one that is under way, or else the first unsolved. NULL if there is
 * none. The list owns it. */
HtPuzzleProgress *ht_pack_progress_suggest (HtPackProgress *self);

/* The first open and unsolved puzzle after @last, going round at the end; or NULL if there is no
 * other. */
const HtPackPuzzle *ht_pack_progress_find_next (HtPackProgress *self, const HtPackPuzzle *last);

/* These take a list of HtPackProgress. */
HtPuzzleCount ht_packs_count (GListModel *packs);

/* The first that has a puzzle under way, or else the first that is not complete; or NULL. The list
 * owns it. */
HtPackProgress *ht_packs_suggest (GListModel *packs);
