#include "view/par/ht-key-marks.h"

#include "model/colors/ht-board-types.h"
#include "view/board/ht-color.h"
#include "view/board/ht-contour.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/colors/ht-pattern-painter.h"

static void
find_spots (HtMarks *marks, const HtBoard *position, const guint8 *spots)
{
  static const HtMark of_spot[] = {
    [HT_SPOT_PLAIN] = HT_MARK_WAY,
    [HT_SPOT_FADED] = HT_MARK_FADE,
    [HT_SPOT_GAIN] = HT_MARK_RING,
    [HT_SPOT_GOAL] = HT_MARK_DOT,
  };
  g_autofree guint *distances = ht_flood_measure_distances (position);

  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    if (distances[cell] > 0)
      marks->colors[of_spot[spots[cell]]] = position->cells[cell];
  if (marks->colors[HT_MARK_FADE] == HT_NO_COLOR)
    marks->colors[HT_MARK_WAY] = HT_NO_COLOR;
}

static void
find_preview (HtMarks *marks, const HtBoard *position, HtMove preview)
{
  g_autoptr (HtFill) fill = ht_move_describe (preview, position);

  if (position->anywhere)
    {
      marks->colors[HT_MARK_STRIPES] = fill->old_color;
      marks->stripes = fill->color;
    }
  if (fill->n_gained > 0)
    marks->colors[position->anywhere ? HT_MARK_JOINED : HT_MARK_RING] = fill->color;
}

HtMarks
ht_marks_find (const HtBoard *position, const GByteArray *spots, HtMove preview)
{
  HtMarks marks = { 0 };

  for (HtMark mark = 0; mark < HT_N_MARKS; mark++)
    marks.colors[mark] = HT_NO_COLOR;
  if (!position->anywhere)
    marks.colors[HT_MARK_FLOOD] = ht_board_get_color (position);
  if (spots != NULL && spots->len == ht_board_get_size (position))
    find_spots (&marks, position, spots->data);
  if (ht_move_is_legal (preview, position, 0))
    find_preview (&marks, position, preview);
  return marks;
}

/* Mosaic's painter knows only whole moves, so this shows a part of one on a row of three cells. The
 * first is striped, and the others are a region whose ring is in its middle. */
static void
paint_mosaic (cairo_t *cr,
              const HtGeometry *cell,
              const HtLook *look,
              const HtMarks *marks,
              HtMark mark)
{
  g_autoptr (HtBoard) row = ht_board_new (3, 1, HT_PALETTE_SIZE);
  g_autoptr (HtFill) move = NULL;
  HtGrid grid;
  HtGeometry geometry;
  double margin = HT_BOARD_MARGIN;

  row->anywhere = TRUE;
  row->cells[0] = marks->colors[HT_MARK_STRIPES];
  row->cells[1] = row->cells[2] = marks->stripes;
  move = ht_move_describe ((HtMove){ .cell = 0, .color = marks->stripes }, row);
  grid = ht_board_get_grid (row);
  geometry = ht_geometry_fit (
      &grid,
      &GRAPHENE_RECT_INIT (cell->x - margin - (mark == HT_MARK_JOINED ? 1.5 * cell->cell : 0),
                           cell->y - margin, 3 * cell->cell + 2 * margin, cell->cell + 2 * margin),
      1 / cell->pixel);

  cairo_rectangle (cr, cell->x, cell->y, cell->cell, cell->cell);
  cairo_clip (cr);
  ht_pattern_paint (cr, &geometry, look, &(HtFloodScene){ .position = row, .preview = move });
}

void
ht_mark_paint (cairo_t *cr, GtkWidget *widget, const HtMarks *marks, HtMark mark)
{
  static const guint8 spots[HT_N_MARKS] = {
    [HT_MARK_RING] = HT_SPOT_GAIN,
    [HT_MARK_DOT] = HT_SPOT_GOAL,
    [HT_MARK_FADE] = HT_SPOT_FADED,
  };
  g_autoptr (HtBoard) board = ht_board_new (1, 1, HT_PALETTE_SIZE);
  const HtGrid grid = ht_board_get_grid (board);
  const HtGeometry geometry = ht_geometry_for_widget (&grid, widget);
  const HtLook look = ht_theme_get_look ();

  board->cells[0] = marks->colors[mark];
  if (mark >= HT_MARK_STRIPES)
    {
      paint_mosaic (cr, &geometry, &look, marks, mark);
    }
  else if (mark == HT_MARK_FLOOD)
    {
      ht_flood_paint (cr, &geometry, &look, &(HtFloodScene){ .position = board, .overlay = TRUE });
    }
  else
    {
      ht_contour_cell (cr, &geometry, 0, geometry.room, HT_CORNER_SHARE);
      ht_paint_fill (cr, &look, board->cells[0]);
      ht_paint_symbol (cr, &look, board->cells[0], ht_geometry_center_x (&geometry, 0),
                       ht_geometry_center_y (&geometry, 0), geometry.room);
      ht_flood_mark_spots (cr, &geometry, &look, board, &spots[mark]);
    }
}
