#include "rules/drop/ht-drop-setup.h"

#include "rules/drop/ht-drop-grid.h"

gboolean
ht_drop_setup_is_valid (const HtDropSetup *self)
{
  if (self->mode != HT_DROP_CLEAR)
    return self->mode < HT_DROP_N_MODES;
  return self->size < HT_CLEAR_N_SIZES && self->n_colors >= HT_CLEAR_MIN_COLORS
         && self->n_colors <= HT_CLEAR_MAX_COLORS;
}

guint
ht_drop_setup_get_side (const HtDropSetup *self)
{
  static const guint sides[HT_CLEAR_N_SIZES] = { 8, 12, HT_DROP_MAX_SIDE };

  return self->mode == HT_DROP_CLEAR ? sides[self->size] : HT_DROP_SIDE;
}

char *
ht_drop_setup_dup_nick (const HtDropSetup *self)
{
  guint side = ht_drop_setup_get_side (self);

  if (self->mode == HT_DROP_CLEAR)
    return g_strdup_printf ("clear-%ux%uc%u", side, side, self->n_colors);
  return g_strdup (self->mode == HT_DROP_JOURNEY ? "journey" : "classic");
}

static gboolean
try_setup (HtDropSetup *self, HtDropSetup candidate, const char *nick)
{
  g_autofree char *own = ht_drop_setup_dup_nick (&candidate);

  if (!g_str_equal (own, nick))
    return FALSE;
  *self = candidate;
  return TRUE;
}

gboolean
ht_drop_setup_parse (HtDropSetup *self, const char *nick)
{
  for (guint size = 0; size < HT_CLEAR_N_SIZES; size++)
    for (guint n_colors = HT_CLEAR_MIN_COLORS; n_colors <= HT_CLEAR_MAX_COLORS; n_colors++)
      if (try_setup (self, (HtDropSetup){ HT_DROP_CLEAR, size, n_colors }, nick))
        return TRUE;
  return try_setup (self, (HtDropSetup){ HT_DROP_JOURNEY }, nick)
         || try_setup (self, (HtDropSetup){ HT_DROP_CLASSIC }, nick);
}
