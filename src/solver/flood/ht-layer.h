/* The states of one depth, each with its bound and the move that led to it. */

#pragma once

#include "solver/ht-budget.h"

#define HT_LAYER_MAX_STATES (1U << 26)

typedef struct
{
  guint parent : 26; /* an index into the layer before */
  guint move : 6;
} HtLink;

typedef struct
{
  guint n_words;
  guint length;
  guint capacity;
  guint64 *sets;
  HtLink *links;
  guint16 *bounds;
} HtLayer;

/* Frees the arrays. An empty layer is all zeros but for n_words. */
void ht_layer_clear (HtLayer *self);

/* Makes room for @length states in all. */
void ht_layer_reserve (HtLayer *self, guint length);

/* Keeps only the @n states at @indexes, in that order. */
void ht_layer_select (HtLayer *self, const guint *indexes, guint n, HtBudget *budget);

/* Keeps the @width most promising states, in their order. */
void ht_layer_cut (HtLayer *self, guint width, HtBudget *budget);

static inline guint64 *
ht_layer_get_set (const HtLayer *self, guint index)
{
  return self->sets + (gsize) index * self->n_words;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HtLayer, ht_layer_clear)
