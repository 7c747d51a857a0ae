/* The look of a drawing: small changes that suit it, and how much of it a changed board has lost.
 */

#pragma once

#include "rules/colors/ht-symmetry.h"
#include "rules/ht-board.h"
#include "rules/ht-random.h"

/* At most this part of the cells may change, or two cells. */
#define HT_RETOUCH_CHANGE_DIVISOR 7

/* A region with fewer cells is a speck. */
#define HT_RETOUCH_MIN_PIECE 4

#define HT_RETOUCH_SPOILED G_MAXUINT

typedef struct _HtRetouch HtRetouch;

/* It borrows @original. Changes follow @symmetry, and that which @original has of itself. The
 * caller owns the result. */
HtRetouch *ht_retouch_new (const HtBoard *original, HtSymmetry symmetry);
void ht_retouch_free (HtRetouch *self);

/* Moves a border of @board or recolors a piece, by chance; and @boldly, it may also cut a new piece
 * from a region. Any of that may spoil the look. */
void ht_retouch_vary (const HtRetouch *self, HtBoard *board, gboolean boldly, HtRandom *random);

/* Takes back some of the changes in @board, which has one, by chance. That too may spoil it. */
void ht_retouch_restore (const HtRetouch *self, HtBoard *board, HtRandom *random);

/* How much @board differs to the eye: by its changed cells, the length of its borders, and new
 * spikes. It is HT_RETOUCH_SPOILED if too many cells have changed, if a color or a symmetry is
 * gone, or if there is a new speck. */
guint ht_retouch_measure_change (const HtRetouch *self, const HtBoard *board);

/* Symmetric changes may draw one of ht-emblem.h by chance. This is slow. */
gboolean ht_retouch_has_new_emblem (const HtRetouch *self, const HtBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtRetouch, ht_retouch_free)
