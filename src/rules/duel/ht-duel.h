/* The rules of Duel: two floods race for one board. The first starts bottom left, and the second
 * top right. A position is a value, and the caller owns all that these functions return. */

#pragma once

#include "rules/ht-board.h"

/* Sides are 0, which moves first, and 1. */
#define HT_NOBODY 2
#define HT_UNREACHABLE G_MAXUINT16

typedef struct
{
  HtBoard *board; /* each side's cells have its color */
  guint origins[2];
  guint counts[2];
  guint turn;
  gboolean over;   /* no cell could be reached by both, and so all have been given out */
  guint8 owners[]; /* of each cell */
} HtDuel;

/* Why the side to move may not choose a color. */
typedef enum
{
  HT_BAN_NONE,
  HT_BAN_OWN,
  HT_BAN_THEIRS,
  HT_BAN_NO_GAIN, /* while another would gain a cell */
} HtBan;

/* It needs three colors, so that there is always a move, and two of them at the starts. A
 * Mosaic has no starts. */
gboolean ht_duel_can_use (const HtBoard *board);

HtDuel *ht_duel_new (const HtBoard *board);
HtDuel *ht_duel_copy (const HtDuel *self);
void ht_duel_free (HtDuel *self);

/* A bit for each color that may be chosen; none once it is over. */
guint64 ht_duel_find_moves (const HtDuel *self);
HtBan ht_duel_find_ban (const HtDuel *self, guint color);

/* Whether the colors that may be chosen gain a cell. Either all do, or none. */
gboolean ht_duel_can_gain (const HtDuel *self);

/* Changes @self by a @color that may be chosen. Returns the cells that touched the flood and joined
 * it. */
guint ht_duel_play (HtDuel *self, guint color);

/* The position after @moves, or NULL if one of them may not be chosen. */
HtDuel *ht_duel_replay (const HtBoard *board, const guint8 *moves, guint n_moves);

/* For each cell, the steps to it from the cells of @side, over those of nobody; or HT_UNREACHABLE.
 */
guint16 *ht_duel_measure_steps (const HtDuel *self, guint side);

/* The game of Flood-It that @side plays, with holes for the other's cells. It may not be connected.
 */
HtBoard *ht_duel_dup_flood (const HtDuel *self, guint side);

static inline guint
ht_duel_get_color (const HtDuel *self, guint side)
{
  return self->board->cells[self->origins[side]];
}

/* How many cells @side has more than the other. */
static inline int
ht_duel_get_lead (const HtDuel *self, guint side)
{
  return (int) self->counts[side] - (int) self->counts[1 - side];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtDuel, ht_duel_free)
