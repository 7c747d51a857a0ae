/* How the packs stand. It follows the records: a puzzle has the best rating that its board ever
 * earned, in the history or among the high scores.
 *
 * Property "solved", the number of puzzles.
 *
 * Signals:
 *   "changed"        a best win may be another
 *   "pack-finished"  the result that has just come solved the last puzzle of its pack */

#pragma once

#include "model/packs/ht-pack.h"
#include "model/records/ht-records.h"

/* So many of the first unsolved puzzles of a pack can be played. */
#define HT_OPEN_PUZZLES 3

typedef struct
{
  guint puzzles;
  guint solved;
  guint crowns;
} HtPackProgress;

#define HT_TYPE_PACK_LOG (ht_pack_log_get_type ())
G_DECLARE_FINAL_TYPE (HtPackLog, ht_pack_log, HT, PACK_LOG, GObject)

/* @records are Flood-It's. @puzzles are HtPackPuzzle, pack by pack, and must outlive the log. */
HtPackLog *ht_pack_log_new (HtRecords *records, const GPtrArray *puzzles);

const GPtrArray *ht_pack_log_get_puzzles (HtPackLog *self);

/* The one that outshines the others, or NULL. Owned by the log. */
HtResult *ht_pack_log_get_win (HtPackLog *self, const HtPackPuzzle *puzzle);

/* Whether an attempt at it has a move, and no result yet. */
gboolean ht_pack_log_is_under_way (HtPackLog *self, const HtPackPuzzle *puzzle);

/* Solved, under way, or among the next. */
gboolean ht_pack_log_is_open (HtPackLog *self, const HtPackPuzzle *puzzle);

/* Of @pack, or with NULL of all. */
HtPackProgress ht_pack_log_get_progress (HtPackLog *self, const HtPack *pack);

/* The puzzle of @pack, or with NULL of any, to go on with: one that is unsolved and under way, or
 * else the first unsolved. NULL if there is none. */
const HtPackPuzzle *ht_pack_log_suggest (HtPackLog *self, const HtPack *pack);

/* The first open and unsolved puzzle after @last in its pack, going round at the end; or NULL if
 * there is no other. */
const HtPackPuzzle *ht_pack_log_find_next (HtPackLog *self, const HtPackPuzzle *last);
