#include "config.h"

#include "view/flood/ht-flood-how-to-play.h"

#include <glib/gi18n.h>

#include "formats/ht-parsing.h"
#include "view/flood/ht-flood-painter.h"
#include "view/widgets/ht-how-to-play.h"

#define SIDE 5

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const guint8 moves[] = { 3, 1, 2 };
  g_autoptr (HtBoard) puzzle = ht_parse_cells ("0031403122311204120552245", SIDE, SIDE, 6, 0, NULL);
  HtLook look = ht_theme_get_look ();

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (HtBoard) position = ht_flood_replay (puzzle, moves, i);
      g_autoptr (HtFill) next = ht_fill_new (position, moves[i]);
      HtGeometry geometry = ht_rules_get_frame (area, i, G_N_ELEMENTS (moves), SIDE);

      ht_flood_paint (cr, &geometry, &look,
                      &(HtFloodScene){ .position = position, .preview = next });
    }
}

GtkWidget *
ht_flood_rules_new (void)
{
  const HtRule rules[] = {
    { _ ("Flood the board"),
      _ ("The flood starts at the drop. Pick a color: the flood takes it on, and joins all touching cells of that color. Make the whole board one color before the moves run out.") },
    { _ ("Pick a color"),
      _ ("Use the color buttons, click any cell, or press a number key. Rings show which cells a color would gain.") },
    /* xgettext:no-c-format */
    { _ ("Aim for par"),
      _ ("Par is the fewest moves that can flood the board. Every board is solved before it is dealt, so it can always be won. A win earns one star, two within 30% of par, three within 10%, and a crown for par itself.") },
    { _ ("Plan and learn"),
      _ ("A right click, a long press or M puts a numbered marker on a cell. A hint shows a best color, and the review after a game shows which moves cost you. After either, that board’s scores count as hinted.") },
    { _ ("Read a review"),
      _ ("A move marked +1 made the game one move longer. The numbers on the board show what the three best moves from there would have gained.") },
  };

  return ht_rules_new (
      draw_picture, _ ("A small board, whose flood grows from the top left corner with each move"),
      rules, G_N_ELEMENTS (rules));
}
