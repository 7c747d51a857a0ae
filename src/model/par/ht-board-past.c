#include "model/par/ht-board-past.h"

/* As ht_records_add_help() says. */
#define HELP_LASTS (7 * G_TIME_SPAN_DAY)

static void
find_help (const HtVisit *visit, gpointer found)
{
  gint64 now = g_get_real_time ();

  *(gboolean *) found |= visit->kind == HT_VISIT_HELPED && visit->time > now - HELP_LASTS
                         && visit->time < now + HELP_LASTS;
}

gboolean
ht_board_past_is_helped (HtRecords *records, const char *board)
{
  gboolean found = FALSE;

  g_return_val_if_fail (HT_IS_RECORDS (records) && board != NULL, FALSE);

  HT_RECORDS_GET_IFACE (records)->read_visits (records, board, find_help, &found);
  return found;
}

static void
add_attempt (const HtVisit *visit, gpointer attempts)
{
  if (visit->kind == HT_VISIT_ENDED
      && !g_ptr_array_find_with_equal_func (attempts, visit->attempt, g_str_equal, NULL))
    g_ptr_array_insert (attempts, 0, g_strdup (visit->attempt));
}

GPtrArray *
ht_board_past_list_endings (HtRecords *records, const char *board)
{
  g_autoptr (GPtrArray) attempts = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *endings;

  g_return_val_if_fail (HT_IS_RECORDS (records) && board != NULL, NULL);

  endings = g_ptr_array_new_with_free_func (g_object_unref);
  HT_RECORDS_GET_IFACE (records)->read_visits (records, board, add_attempt, attempts);
  for (guint i = 0; i < attempts->len; i++)
    g_ptr_array_extend_and_steal (
        endings, ht_records_list (records, HT_RESULTS_ENDINGS, attempts->pdata[i], G_MAXUINT));
  return endings;
}
