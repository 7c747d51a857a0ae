#include "config.h"

#include "view/board/ht-cell-text.h"

#include <glib/gi18n.h>

char *
ht_cell_text (const HtGrid *grid, guint cell, const char *content)
{
  guint row = cell / grid->columns + 1, column = cell % grid->columns + 1;

  if (grid->topology != HT_TOPOLOGY_TRI)
    /* Translators: for screen readers. %s is what the cell holds, such as "Blue, flooded". */
    return g_strdup_printf (_ ("Row %u, column %u: %s"), row, column, content);
  /* That tells whether it touches the cell below or the one above. */
  if (ht_place_points_up (ht_grid_get_place (grid, cell)))
    /* Translators: for screen readers, of a triangle. %s is what it holds. */
    return g_strdup_printf (_ ("Row %u, column %u, points up: %s"), row, column, content);
  /* Translators: for screen readers, of a triangle. %s is what it holds. */
  return g_strdup_printf (_ ("Row %u, column %u, points down: %s"), row, column, content);
}
