/* A list of moves, of which the first few are played and the rest can be redone. */

#pragma once

#include <glib.h>

/* Plays @move. The redo list survives only if it begins with that same move. */
static inline void
ht_moves_push (GByteArray *moves, guint *played, guint8 move)
{
  if (*played == moves->len || moves->data[*played] != move)
    {
      g_byte_array_set_size (moves, *played);
      g_byte_array_append (moves, &move, 1);
    }
  (*played)++;
}
