/* How each snake looks, and the pieces that it is painted from. The pieces are painted around the
 * origin, on a scale where a cell has size 1. */

#pragma once

#include "rules/snake/ht-snake-game.h"
#include "view/board/ht-theme.h"

/* One for each of the people, and then of the computer's snakes. */
typedef enum
{
  HT_PATTERN_SPOTS,
  HT_PATTERN_BANDS,
  HT_PATTERN_DIAMONDS,
  HT_PATTERN_LINE,
  HT_PATTERN_CHEVRONS,
} HtPattern;

typedef struct
{
  HtPattern pattern;
  guint32 body, marks, edge; /* 0xRRGGBB */
} HtSnakeSkin;

/* What lies in one cell. Places are counted in cells from its middle: the head's side is at -0.5,
 * and the tail's at 0.5. */
typedef struct
{
  HtHeading to_head, to_tail;
  double head, tail; /* the places of the snake's two ends, which may be far outside the cell */
  double bulge;      /* from 0 to 1, where food is going down */
} HtSnakePart;

/* A part that is at least this far from the tail has the full width. */
#define HT_SNAKE_TAPER 2.5

typedef struct
{
  double angle;
  double gape; /* from 0 to 1 */
  gboolean dazed;
} HtSnakeFace;

/* The palette's color for snake @index. */
guint ht_snake_skin_find_color (HtSnakeLineup lineup, guint index);

/* A @faded snake is out of a round that goes on. */
HtSnakeSkin
ht_snake_skin_choose (HtSnakeLineup lineup, guint index, gboolean faded, const HtLook *look);

/* Edges go below all bodies that they touch. */
void ht_snake_skin_paint_edge (cairo_t *cr, const HtSnakeSkin *skin, const HtSnakePart *part);
void ht_snake_skin_paint_body (cairo_t *cr, const HtSnakeSkin *skin, const HtSnakePart *part);
void ht_snake_skin_paint_head (cairo_t *cr, const HtSnakeSkin *skin, const HtSnakeFace *face);
