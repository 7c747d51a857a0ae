/* The content of a "How to Play" dialog: a picture, and a few short sections. */

#pragma once

#include "view/board/ht-geometry.h"

typedef struct
{
  const char *heading;
  const char *text;
} HtRule;

/* @description stands in for the picture with a screen reader. The caller owns the result. */
GtkWidget *ht_rules_new (GtkDrawingAreaDrawFunc draw_picture,
                         const char *description,
                         const HtRule *rules,
                         guint n_rules);

/* For a picture of @n square boards in reading order: where the one at @index goes. */
HtGeometry ht_rules_get_frame (GtkDrawingArea *picture, guint index, guint n, guint side);
