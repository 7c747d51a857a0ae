#include "model/flood/ht-flood-types.h"

static HtFloodSource *
copy_source (const HtFloodSource *source)
{
  return g_memdup2 (source, sizeof *source);
}

G_DEFINE_BOXED_TYPE (HtBoard, ht_board, ht_board_copy, ht_board_free)
G_DEFINE_BOXED_TYPE (HtFill, ht_fill, ht_fill_copy, ht_fill_free)
G_DEFINE_BOXED_TYPE (HtFloodSource, ht_flood_source, copy_source, g_free)
