#include "config.h"

#include "view/colors/ht-words.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"

const char *
ht_words_topology (HtTopology topology)
{
  static const char *const names[HT_N_TOPOLOGIES] = { NC_ ("cells", "Squares"),
                                                      NC_ ("cells", "Hexagons"),
                                                      NC_ ("cells", "Triangles") };

  return g_dpgettext2 (NULL, "cells", names[topology]);
}

static char *
dup_move_count (guint moves)
{
  return g_strdup_printf (ngettext ("%u move", "%u moves", moves), moves);
}

char *
ht_words_moves (guint played, guint limit)
{
  if (limit == HT_NO_LIMIT || played > limit)
    return dup_move_count (played);
  return g_strdup_printf (ngettext ("%u of %u move", "%u of %u moves", limit), played, limit);
}

char *
ht_words_par (guint par, gboolean proven)
{
  if (proven)
    /* Translators: as in golf. Par is the fewest moves that can flood the board. */
    return g_strdup_printf (_ ("Par %u"), par);
  /* Translators: the fewest moves found so far. Fewer may be possible. */
  return g_strdup_printf (_ ("Best known %u"), par);
}

char *
ht_words_gain (const HtFill *fill)
{
  /* Translators: for screen readers. %s is a color. */
  return g_strdup_printf (ngettext ("%s gained %'u cell", "%s gained %'u cells", fill->n_gained),
                          ht_color_get_name (fill->color), fill->n_gained);
}

char *
ht_words_flooded (guint moves)
{
  /* Translators: %u is a number of moves. */
  return g_strdup_printf (ngettext ("Flooded in %u", "Flooded in %u", moves), moves);
}

char *
ht_words_regions (guint n_regions)
{
  /* Translators: a region is a group of touching cells of one color. */
  return g_strdup_printf (ngettext ("%u region", "%u regions", n_regions), n_regions);
}
