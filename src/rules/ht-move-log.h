/* The moves of one attempt at any game. The caller owns all that these functions return. */

#pragma once

#include <glib.h>

/* A game leaves at 0 what its moves do not have. */
typedef struct
{
  guint16 cell;
  guint8 color;
} HtMove;

static inline gboolean
ht_move_equal (HtMove a, HtMove b)
{
  return a.cell == b.cell && a.color == b.color;
}

typedef struct
{
  GArray *moves; /* of HtMove; those from index `played` on can be redone */
  guint played;
  guint undos; /* moves that the player has taken back */
} HtMoveLog;

HtMoveLog *ht_move_log_new (void);
HtMoveLog *ht_move_log_copy (const HtMoveLog *self);
void ht_move_log_free (HtMoveLog *self);

/* Plays @move. Those that could be redone stay only if it is the first of them. */
void ht_move_log_push (HtMoveLog *self, HtMove move);

HtMove ht_move_log_get (const HtMoveLog *self, guint index);

/* Of all moves, played or not, as the rules and the solvers take them. */
GByteArray *ht_move_log_dup_colors (const HtMoveLog *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtMoveLog, ht_move_log_free)
