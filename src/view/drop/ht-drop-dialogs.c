#include "config.h"

#include "view/drop/ht-drop-dialogs.h"

#include <glib/gi18n.h>

#include "view/drop/ht-drop-painter.h"
#include "view/drop/ht-drop-text.h"
#include "view/widgets/ht-how-to-play.h"
#include "view/widgets/ht-rows.h"

#define PICTURE_SIDE 5

static const char *
describe_modes (void)
{
  return _ (
      "Journey has 15 levels with targets to suit their colors, and up to five unused plays carry over. Classic asks for 500 points on every level, and all unused plays carry over.");
}

GtkWidget *
ht_drop_options_new (GSettings *settings)
{
  const char *const modes[] = { ht_drop_text_mode (HT_DROP_JOURNEY),
                                ht_drop_text_mode (HT_DROP_CLASSIC), NULL };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_box_append (GTK_BOX (box),
                  ht_row_group_new (ht_choice_row_new (settings, "mode", _ ("Mode"), modes), NULL));
  gtk_box_append (GTK_BOX (box), ht_paragraph_new (describe_modes (), "dim-label"));
  return box;
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const char blocks[] = "2302003123211300321023023";
  /* The picture's board is the bottom left part of a grid, so that its blocks have a floor. */
  const guint first = (HT_DROP_SIDE - PICTURE_SIDE) * HT_DROP_SIDE;
  HtGeometry before = ht_rules_get_frame (area, 0, 2, PICTURE_SIDE);
  HtGeometry after = ht_rules_get_frame (area, 1, 2, PICTURE_SIDE);
  HtLook look = ht_theme_get_look ();
  HtDropGroup group;
  HtDropGrid grid;

  memset (grid.cells, HT_DROP_HOLE, sizeof grid.cells);
  for (guint i = 0; blocks[i] != '\0'; i++)
    grid.cells[first + i / PICTURE_SIDE * HT_DROP_SIDE + i % PICTURE_SIDE] = blocks[i] - '0';
  ht_drop_grid_find_group (&grid, first + 2 * HT_DROP_SIDE + 2, &group);
  before.y -= (HT_DROP_SIDE - PICTURE_SIDE) * before.cell;
  after.y = before.y;
  before.rows = after.rows = HT_DROP_SIDE;

  ht_drop_paint (cr, &before, &look, &(HtDropScene){ .grid = &grid, .marked = &group });
  ht_drop_grid_remove (&grid, &group);
  ht_drop_paint (cr, &after, &look, &(HtDropScene){ .grid = &grid });
}

GtkWidget *
ht_drop_rules_new (void)
{
  const HtRule rules[] = {
    { _ ("Clear groups"),
      _ ("Choose a block to remove it with all blocks of its color that are joined to it, also by their corners. The blocks above fall, and new ones come in from the top.") },
    { _ ("Go for large ones"),
      _ ("Each choice costs one play. Large groups score far more: 5 blocks give 6 points, 10 give 18, and 20 give 60.") },
    { _ ("Reach the target"),
      _ ("Reaching the target ends the level, and brings a new board and ten more plays. The game is over when no play is left.") },
    { _ ("Mode"), describe_modes () },
  };

  return ht_rules_new (draw_picture, _ ("A group of blocks is removed, and those above it fall"),
                       rules, G_N_ELEMENTS (rules));
}
