/* Lays cells over a picture, and finds the one color that stands for each. */

#pragma once

#include "rules/ht-board.h"
#include "rules/make/ht-subject.h"
#include "rules/make/ht-tint.h"

typedef struct
{
  HtTint tint;
  float cover;      /* from 0 to 1, how much of it is not transparent */
  gboolean is_line; /* a thin dark line or a dot decides its tint */
} HtCellSample;

/* An empty board in the proportions of @subject, about as fine as @size squares a side. */
HtBoard *ht_sampling_lay_out (const HtSubject *subject, HtTopology topology, guint size);

/* One for each cell of @board. The caller owns them. */
HtCellSample *ht_sampling_take (const HtSubject *subject, const HtBoard *board);
