/* A reply quotes the links that came before it. This finds the one that it means. */

#pragma once

#include "formats/text/ht-puzzle.h"

typedef struct
{
  const HtPuzzle *puzzle;
  guint depth; /* how many times its line is quoted */
} HtPost;

/* Whether they are of one duel or its rematches, one challenge or its answers, or one game of Color
 * Drop. */
gboolean ht_thread_is_shared (const HtPuzzle *a, const HtPuzzle *b);

/* These are for two of one thread. Of a duel the one that is further on is newer, and otherwise the
 * one that is quoted less. */
gboolean ht_thread_is_newer (HtPost post, HtPost other);

/* Whether @other says something that @newest does not plainly replace. */
gboolean ht_thread_has_rival (HtPost newest, HtPost other);
