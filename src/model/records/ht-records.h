/* One game's past. Whoever keeps it implements this interface, and answers each question when it is
 * asked, so nothing is loaded and nobody waits. What is added counts at once.
 *
 * Signals:
 *   "result-added" (HtResult *result)
 *   "attempt-added"
 *   "tally-added"
 *   "revised"  any answer may differ, as after an import, or when the scores were cleared */

#pragma once

#include "model/core/ht-result.h"

#define HT_SCORES_PER_TABLE 10
#define HT_TALLY_LENGTH 12

/* What a review of one attempt found: how many moves were of each kind that its game knows. */
typedef struct
{
  guint counts[HT_TALLY_LENGTH];
} HtTally;

/* Something that happened on a board. */
typedef struct
{
  enum
  {
    HT_VISIT_BEGAN,
    HT_VISIT_ENDED,
    HT_VISIT_HELPED,
  } kind;
  const char *attempt; /* empty for help */
  gint64 time;
} HtVisit;

/* What the statistics need of the last result of an attempt. */
typedef struct
{
  const char *attempt;
  const char *board;
  const char *table;
  gint64 time;
  gboolean won;
  HtRating rating;
  guint score;
  gboolean is_measured;
  guint measure;
} HtBrief;

/* How far a reading of the briefs, or of the times, has come. It starts as all zeros. */
typedef struct
{
  gint64 place[2];
  guint part;
} HtBookmark;

typedef struct
{
  guint won;
  guint drawn;
  guint lost;
} HtBalance;

/* A list of results, and what its key is. */
typedef enum
{
  HT_RESULTS_LATEST,  /* none. The last of each attempt, newest first */
  HT_RESULTS_ENDINGS, /* an attempt. Each time that it ended, newest first */
  HT_RESULTS_SCORES,  /* a table. Its high scores, best first, with one for a board */
  HT_RESULTS_WINS,    /* a puzzle. Most stars first, then without help, then the lowest score */
} HtResults;

typedef void (*HtVisitFunc) (const HtVisit *visit, gpointer data);
typedef void (*HtBriefFunc) (const HtBrief *brief, gpointer data);

#define HT_TYPE_RECORDS (ht_records_get_type ())
G_DECLARE_INTERFACE (HtRecords, ht_records, HT, RECORDS, GObject)

/* The functions below say what these do. None emits a signal. */
struct _HtRecordsInterface
{
  GTypeInterface parent_iface;

  void (*add_result) (HtRecords *self, HtResult *result);
  void (*add_visit) (HtRecords *self, const char *board, const HtVisit *visit);
  void (*add_tally) (HtRecords *self, const char *id, const HtTally *tally);
  void (*clear_scores) (HtRecords *self);

  /* Oldest first. */
  void (*read_visits) (HtRecords *self, const char *board, HtVisitFunc func, gpointer data);
  guint (
      *read_briefs) (HtRecords *self, HtBookmark *mark, guint n, HtBriefFunc func, gpointer data);
  guint (*read_times) (HtRecords *self, HtBookmark *mark, guint n, gint64 *times);
  GPtrArray *(*list) (HtRecords *self, HtResults which, const char *key, guint limit);
  GStrv (*list_keys) (HtRecords *self, HtResults which, const char *prefix);
  HtBalance (*get_balance) (HtRecords *self, const char *prefix);
  guint (*sum_tallies) (HtRecords *self, guint n, HtTally *sum);
};

/* Judges @result, and adds it. An attempt that ends again as it did before, as after undo and redo,
 * adds nothing; nor does one whose result is final. */
void ht_records_add_result (HtRecords *self, HtResult *result);

/* Notes that attempt @id began at @time, so that no other at @board is a first try. */
void ht_records_add_attempt (HtRecords *self, const char *board, const char *id, gint64 time);

/* Help belongs to the puzzle: every attempt at it that ends after this counts as hinted, unless it
 * begins a week later. */
void ht_records_add_help (HtRecords *self, const char *board);

/* What the review of attempt @id found. A second review takes the place of the first. */
void ht_records_add_tally (HtRecords *self, const char *id, const HtTally *tally);

/* Leaves the results. */
void ht_records_clear_scores (HtRecords *self);

/* Up to @limit of HtResult, or only the first, which may be NULL. The caller owns them. */
GPtrArray *ht_records_list (HtRecords *self, HtResults which, const char *key, guint limit);
HtResult *ht_records_dup_first (HtRecords *self, HtResults which, const char *key);

/* The tables that have scores or the puzzles that have wins, of those whose names begin with
 * @prefix, in the order of their bytes. The caller owns them. */
GStrv ht_records_list_keys (HtRecords *self, HtResults which, const char *prefix);

/* Hands @func the next @n briefs after @mark, oldest first. Returns how many there were. */
guint ht_records_read_briefs (HtRecords *self,
                              HtBookmark *mark,
                              guint n,
                              HtBriefFunc func,
                              gpointer data);

/* Fills in the next @n @times after @mark at which the player played: a first move, an ending, or a
 * try at an exercise. They are in no order, and one that is not known is 0. Returns how many there
 * were. */
guint ht_records_read_times (HtRecords *self, HtBookmark *mark, guint n, gint64 *times);

/* How the attempts ended in all tables whose names begin with @prefix. */
HtBalance ht_records_get_balance (HtRecords *self, const char *prefix);

/* Adds up the last @n attempts that were reviewed, and returns how many there were. */
guint ht_records_sum_tallies (HtRecords *self, guint n, HtTally *sum);

/* How the latest attempt at a board stands. Only one with a move counts. */
typedef enum
{
  HT_BOARD_UNTRIED,
  HT_BOARD_UNDER_WAY,
  HT_BOARD_ENDED,
} HtBoardState;

HtBoardState ht_records_get_board_state (HtRecords *self, const char *board);
gboolean ht_records_is_first_attempt (HtRecords *self, const char *board, const char *id);

/* Whether the player has made a move on @board, or has had help with it. */
gboolean ht_records_knows_board (HtRecords *self, const char *board);

/* Whether an attempt at @board that began now would count as helped. */
gboolean ht_records_is_helped (HtRecords *self, const char *board);

/* Each HtResult on @board, the latest attempt first. The caller owns them. */
GPtrArray *ht_records_list_endings (HtRecords *self, const char *board);

/* A reference to the object of @type that @derive makes, which must hold on to the records. All
 * who ask share one, for as long as any keeps it. */
typedef gpointer (*HtDeriveFunc) (HtRecords *records, gpointer data);
gpointer ht_records_share (HtRecords *self, GType type, HtDeriveFunc derive, gpointer data);
