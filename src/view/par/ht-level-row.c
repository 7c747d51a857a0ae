#include "config.h"

#include "view/par/ht-level-row.h"

#include <glib/gi18n.h>

#include "view/par/ht-par-text.h"
#include "view/widgets/ht-setting-rows.h"

static char *
describe_level (HtLevel level)
{
  if (level == HT_LEVEL_RELAXED || level >= HT_N_LEVELS)
    return g_strdup (_ ("No move limit"));
  if (level == HT_LEVEL_PERFECT)
    return g_strdup (_ ("No moves to spare"));
  return g_strdup_printf (_ ("%u%% more moves than par"), ht_level_get_share (level));
}

static void
on_selected (AdwComboRow *row)
{
  g_autofree char *text = describe_level (adw_combo_row_get_selected (row));

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), text);
}

void
ht_level_row_bind (AdwComboRow *row, GSettings *settings)
{
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_selected), NULL);
  ht_bind_choice (settings, "level", row, ht_par_text_level);
}
