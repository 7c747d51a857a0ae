/* The mistakes that return, and when each does. It takes the entries of a log, of which only the
 * tries must be in order. */

#pragma once

#include "model/flood/train/ht-training-log.h"

#define HT_SOLVES_TO_RETIRE 2

typedef struct
{
  char *key;
  gint64 id;   /* of its entry, or 0 while only tries are known */
  gint64 made; /* times */
  gint64 tried;
  char *source;
  HtMistakeKind trap;
  guint n_returns;
  guint n_solved;
} HtOwnMistake;

/* An HtOwnMistake for each key. */
typedef GHashTable HtMistakePile;

HtMistakePile *ht_mistake_pile_new (void);

/* Each is an HtEntryFunc. */
void ht_mistake_pile_add (const HtTrainingEntry *entry, gpointer pile);
void ht_mistake_pile_add_return (const HtTrainingEntry *try, gpointer pile);

/* Those that have yet to be solved twice, in no order. The caller owns the array only. */
GPtrArray *ht_mistake_pile_list (HtMistakePile *self);

/* How long it has yet to rest at the time @now; 0 if it is due. */
GTimeSpan ht_own_mistake_get_rest (const HtOwnMistake *self, gint64 now);

/* Whether @a is to return before @b: those that have returned already, and then the latest. */
gboolean ht_own_mistake_precedes (const HtOwnMistake *a, const HtOwnMistake *b);
