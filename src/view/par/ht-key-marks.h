/* The kinds of marks that a key explains. */

#pragma once

#include <gtk/gtk.h>

#include "rules/par/ht-par-game.h"

typedef enum
{
  HT_MARK_FLOOD,
  HT_MARK_RING,
  HT_MARK_DOT,
  HT_MARK_WAY, /* a cell outside the flood that is left lit among faded ones */
  HT_MARK_FADE,
  HT_MARK_STRIPES, /* this and the next are Mosaic's */
  HT_MARK_JOINED,
} HtMark;

#define HT_N_MARKS (HT_MARK_JOINED + 1)

/* For each mark the color of a cell that has it, or HT_NO_COLOR; and that of the stripes. */
typedef struct
{
  guint colors[HT_N_MARKS];
  guint stripes;
} HtMarks;

/* Those on @position. @spots may be NULL, and @preview need not be legal. */
HtMarks ht_marks_find (const HtBoard *position, const GByteArray *spots, HtMove preview);

/* One cell with @mark, which is among the @marks, on all of @widget. */
void ht_mark_paint (cairo_t *cr, GtkWidget *widget, const HtMarks *marks, HtMark mark);
