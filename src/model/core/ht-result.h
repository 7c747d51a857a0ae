/* How one attempt ended. Each game has a subclass with its own figures. A result never changes once
 * it is in the records, and any thread may create one. */

#pragma once

#include "model/core/ht-object.h"
#include "rules/ht-rating.h"

#define HT_MAX_RANK 8

/* Numbers that are compared in turn, of which lower ones are better. With none, a result is no high
 * score. */
typedef struct
{
  guint length;
  gint64 values[HT_MAX_RANK];
} HtRank;

typedef struct
{
  const char *id; /* of the attempt */
  const char *board;
  const char *table; /* of high scores */
  const char *save;  /* the game as it ended, in the store's words; NULL if that was not kept */
  gint64 time;       /* microseconds since 1970 */
  guint milliseconds;
  guint undos;
  gboolean won;
  gboolean hinted;
  gboolean retry; /* the player had tried the board before */
  HtRank rank;
} HtOutcome;

#define HT_TYPE_RATING (ht_rating_get_type ())
GType ht_rating_get_type (void);

#define HT_TYPE_RESULT (ht_result_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtResult, ht_result, HT, RESULT, GObject)

struct _HtResultClass
{
  GObjectClass parent_class;

  /* Sets the rank in @outcome, which is that of @self. @tried: there has been another attempt
   * at the board. */
  void (*judge) (HtResult *self, HtOutcome *outcome, gboolean tried);
  gboolean (*measure) (HtResult *self, guint *value);
  guint (*get_score) (HtResult *self);

  /* Optional: without it, a win earns a crown. */
  HtRating (*rate_win) (HtResult *self);

  /* Optional. */
  gboolean (*is_draw) (HtResult *self);
  gboolean (*is_progress) (HtResult *self);
  char *(*dup_puzzle) (HtResult *self);

  gboolean is_final; /* no later ending of the attempt takes its place */
};

/* For subclasses. Copies @outcome. */
gpointer ht_result_new (GType type, const HtOutcome *outcome);

/* Owned by the result. */
const HtOutcome *ht_result_get_outcome (HtResult *self);

/* Completes a new result with what only the records know, and ranks it. */
void ht_result_judge (HtResult *self, gboolean hinted, gboolean tried);

/* The game's main figure: its moves, points or length. */
guint ht_result_get_score (HtResult *self);

/* None for NULL. */
HtRating ht_result_get_rating (HtResult *self);

/* FALSE for NULL. */
gboolean ht_result_is_hinted (HtResult *self);

/* Whether it is one of a fixed set of puzzles, whose table keeps the best of each. */
gboolean ht_result_is_progress (HtResult *self);

/* The name under which the wins of its puzzle are found, or NULL if it is of none that keeps its
 * stars. The caller owns it. */
char *ht_result_dup_puzzle (HtResult *self);

gboolean ht_result_is_draw (HtResult *self);
gboolean ht_result_is_final (HtResult *self);

/* Whether they are of one attempt, which ended alike. */
gboolean ht_result_is_same (HtResult *a, HtResult *b);

/* Whether they are the very same ending. Either may be NULL. */
gboolean ht_result_equal (HtResult *a, HtResult *b);

/* The figure that the statistics follow, if it is of the first attempt at its board. FALSE leaves
 * the result out. */
gboolean ht_result_measure (HtResult *self, guint *value);
