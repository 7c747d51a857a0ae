/* The states of one depth, each with what is known about it. */

#pragma once

#include "rules/ht-board.h"
#include "solver/ht-budget.h"

#define HT_LAYER_MAX_STATES (1U << 26)

typedef struct
{
  guint parent : 26; /* an index into the layer before */
  guint move : 6;
} HtLink;

typedef struct
{
  HtLink link;
  guint32 rating;                        /* lower is more promising */
  guint64 choices : HT_BOARD_MAX_COLORS; /* the colors worth playing */
  guint64 bound : 16;                    /* the moves that it needs at least */
  guint64 set[];
} HtState;

/* An empty layer is all zeros but for n_words. */
typedef struct
{
  guint n_words;
  guint length;
  guint capacity;
  guint8 *states;
} HtLayer;

/* Frees the states. */
void ht_layer_clear (HtLayer *self);

/* Makes room for @length states in all. */
void ht_layer_reserve (HtLayer *self, guint length);

/* Lends @size bytes behind the states, aligned for vectors, until the layer next changes. As part
 * of the same allocation, they leave no hole in the heap. This may move the states. */
gpointer ht_layer_lend (HtLayer *self, gsize size);

/* Keeps the first @length states, and gives back the memory of the others. */
void ht_layer_truncate (HtLayer *self, guint length);

/* These replace the states of @self with some of @from, which may be the same layer: those that are
 * marked in @kept, and the @width most promising. They stay in their order. */
void ht_layer_select (HtLayer *self, const HtLayer *from, const guint8 *kept, HtBudget *budget);
void ht_layer_select_best (HtLayer *self, const HtLayer *from, guint width, HtBudget *budget);

static inline gsize
ht_state_get_size (guint n_words)
{
  return sizeof (HtState) + n_words * sizeof (guint64);
}

static inline HtState *
ht_layer_get (const HtLayer *self, guint index)
{
  return (HtState *) (self->states + index * ht_state_get_size (self->n_words));
}
