/* The look of a drawing: small changes that suit it, and how much of it a changed board has lost.
 */

#pragma once

#include "rules/colors/ht-symmetry.h"
#include "rules/ht-board.h"
#include "rules/ht-random.h"

/* At most this part of the cells may change, or two cells. */
#define HT_LOOK_CHANGE_DIVISOR 7

/* A region with fewer cells is a speck. */
#define HT_LOOK_MIN_PIECE 4

#define HT_LOOK_SPOILED G_MAXUINT

typedef struct _HtLook HtLook;

/* It borrows @original. Changes follow @symmetry, and that which @original has of itself. The
 * caller owns the result. */
HtLook *ht_look_new (const HtBoard *original, HtSymmetry symmetry);
void ht_look_free (HtLook *self);

/* Moves a border of @board or recolors a piece, by chance; and @boldly, it may also cut a new piece
 * from a region. Any of that may spoil the look. */
void ht_look_vary (const HtLook *self, HtBoard *board, gboolean boldly, HtRandom *random);

/* Takes back some of the changes in @board, which has one, by chance. That too may spoil it. */
void ht_look_restore (const HtLook *self, HtBoard *board, HtRandom *random);

/* How much @board differs to the eye: by its changed cells, the length of its borders, and new
 * spikes. It is HT_LOOK_SPOILED if too many cells have changed, if a color or a symmetry is
 * gone, or if there is a new speck. */
guint ht_look_measure_change (const HtLook *self, const HtBoard *board);

/* Symmetric changes may draw one of ht-emblem.h by chance. This is slow. */
gboolean ht_look_has_new_emblem (const HtLook *self, const HtBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtLook, ht_look_free)
