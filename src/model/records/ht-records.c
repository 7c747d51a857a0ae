#include "model/records/ht-records.h"

#define HELP_LASTS (7 * G_TIME_SPAN_DAY)
/* The live coach helps with every move, which need not fill the history. */
#define SAME_HELP G_TIME_SPAN_MINUTE

/* What the visits to a board say of one attempt at it. */
typedef struct
{
  const char *id;
  gint64 begun;
  gboolean is_known;
  gboolean is_first;
  gboolean has_rivals; /* other attempts */
  gboolean has_ended;
  char *latest; /* attempt */
  GArray *help; /* times */
} Past;

G_DEFINE_INTERFACE (HtRecords, ht_records, G_TYPE_OBJECT)

enum
{
  SIGNAL_RESULT_ADDED,
  SIGNAL_ATTEMPT_ADDED,
  SIGNAL_TALLY_ADDED,
  SIGNAL_REVISED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
past_clear (Past *past)
{
  g_free (past->latest);
  g_array_unref (past->help);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Past, past_clear)

static void
enter_visit (const HtVisit *visit, gpointer data)
{
  Past *past = data;
  gboolean is_own = g_str_equal (visit->attempt, past->id);

  if (visit->kind == HT_VISIT_HELPED)
    {
      g_array_append_val (past->help, visit->time);
      return;
    }
  if (is_own && !past->is_known)
    {
      past->is_known = TRUE;
      past->is_first = !past->has_rivals;
      past->begun = visit->time;
    }
  past->has_rivals |= !is_own;
  past->has_ended = visit->kind == HT_VISIT_ENDED;
  g_free (past->latest);
  past->latest = g_strdup (visit->attempt);
}

static Past
read_past (HtRecords *self, const char *board, const char *id)
{
  Past past = { id, .help = g_array_new (FALSE, FALSE, sizeof (gint64)) };

  HT_RECORDS_GET_IFACE (self)->read_visits (self, board, enter_visit, &past);
  return past;
}

/* Whether there was help between the times @a and @b, or less than @margin outside. Either may be
 * the earlier, since a clock can be set back. Help from far in the future had a wrong clock, and
 * would otherwise last until then. Doubles cannot overflow. */
static gboolean
had_help_near (const Past *past, gint64 a, gint64 b, double margin)
{
  for (guint i = 0; i < past->help->len; i++)
    {
      double time = (double) g_array_index (past->help, gint64, i);

      if (time > (double) MIN (a, b) - margin && time < (double) MAX (a, b) + margin)
        return TRUE;
    }
  return FALSE;
}

void
ht_records_add_result (HtRecords *self, HtResult *result)
{
  const HtOutcome *outcome = ht_result_get_outcome (result);
  g_autoptr (HtResult) before = ht_records_dup_first (self, HT_RESULTS_ENDINGS, outcome->id);
  g_auto (Past) past = read_past (self, outcome->board, outcome->id);
  gint64 begun = past.is_known ? past.begun : outcome->time;

  if (before != NULL && (ht_result_is_final (before) || ht_result_is_same (before, result)))
    return;

  ht_result_judge (result, had_help_near (&past, begun, outcome->time, HELP_LASTS),
                   past.has_rivals);
  HT_RECORDS_GET_IFACE (self)->add_result (self, result);
  g_signal_emit (self, signals[SIGNAL_RESULT_ADDED], 0, result);
}

void
ht_records_add_attempt (HtRecords *self, const char *board, const char *id, gint64 time)
{
  g_auto (Past) past = read_past (self, board, id);

  if (g_strcmp0 (past.latest, id) == 0)
    return;
  HT_RECORDS_GET_IFACE (self)->add_visit (self, board, &(HtVisit){ HT_VISIT_BEGAN, id, time });
  g_signal_emit (self, signals[SIGNAL_ATTEMPT_ADDED], 0);
}

void
ht_records_add_help (HtRecords *self, const char *board)
{
  g_auto (Past) past = read_past (self, board, "");
  gint64 now = g_get_real_time ();

  if (!had_help_near (&past, now, now, SAME_HELP))
    HT_RECORDS_GET_IFACE (self)->add_visit (self, board, &(HtVisit){ HT_VISIT_HELPED, "", now });
}

HtBoardState
ht_records_get_board_state (HtRecords *self, const char *board)
{
  g_auto (Past) past = read_past (self, board, "");

  if (past.latest == NULL)
    return HT_BOARD_UNTRIED;
  return past.has_ended ? HT_BOARD_ENDED : HT_BOARD_UNDER_WAY;
}

gboolean
ht_records_is_first_attempt (HtRecords *self, const char *board, const char *id)
{
  g_auto (Past) past = read_past (self, board, id);

  return past.is_first;
}

gboolean
ht_records_knows_board (HtRecords *self, const char *board)
{
  g_auto (Past) past = read_past (self, board, "");

  return past.latest != NULL || past.help->len > 0;
}

gboolean
ht_records_is_helped (HtRecords *self, const char *board)
{
  g_auto (Past) past = read_past (self, board, "");
  gint64 now = g_get_real_time ();

  return had_help_near (&past, now, now, HELP_LASTS);
}

static void
note_ended (const HtVisit *visit, gpointer attempts)
{
  if (visit->kind == HT_VISIT_ENDED
      && !g_ptr_array_find_with_equal_func (attempts, visit->attempt, g_str_equal, NULL))
    g_ptr_array_insert (attempts, 0, g_strdup (visit->attempt));
}

GPtrArray *
ht_records_list_endings (HtRecords *self, const char *board)
{
  g_autoptr (GPtrArray) attempts = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *endings = g_ptr_array_new_with_free_func (g_object_unref);

  HT_RECORDS_GET_IFACE (self)->read_visits (self, board, note_ended, attempts);
  for (guint i = 0; i < attempts->len; i++)
    g_ptr_array_extend_and_steal (
        endings, ht_records_list (self, HT_RESULTS_ENDINGS, attempts->pdata[i], G_MAXUINT));
  return endings;
}

void
ht_records_add_tally (HtRecords *self, const char *id, const HtTally *tally)
{
  g_return_if_fail (HT_IS_RECORDS (self) && id != NULL && tally != NULL);

  HT_RECORDS_GET_IFACE (self)->add_tally (self, id, tally);
  g_signal_emit (self, signals[SIGNAL_TALLY_ADDED], 0);
}

void
ht_records_clear_scores (HtRecords *self)
{
  g_return_if_fail (HT_IS_RECORDS (self));

  HT_RECORDS_GET_IFACE (self)->clear_scores (self);
  g_signal_emit (self, signals[SIGNAL_REVISED], 0);
}

GPtrArray *
ht_records_list (HtRecords *self, HtResults which, const char *key, guint limit)
{
  g_return_val_if_fail (HT_IS_RECORDS (self), NULL);

  return HT_RECORDS_GET_IFACE (self)->list (self, which, key, limit);
}

HtResult *
ht_records_dup_first (HtRecords *self, HtResults which, const char *key)
{
  g_autoptr (GPtrArray) results = ht_records_list (self, which, key, 1);

  return results->len > 0 ? g_object_ref (results->pdata[0]) : NULL;
}

GStrv
ht_records_list_keys (HtRecords *self, HtResults which, const char *prefix)
{
  g_return_val_if_fail (which == HT_RESULTS_SCORES || which == HT_RESULTS_WINS, NULL);

  return HT_RECORDS_GET_IFACE (self)->list_keys (self, which, prefix);
}

guint
ht_records_read_briefs (HtRecords *self, HtBookmark *mark, guint n, HtBriefFunc func, gpointer data)
{
  g_return_val_if_fail (HT_IS_RECORDS (self) && mark != NULL && func != NULL, 0);

  return HT_RECORDS_GET_IFACE (self)->read_briefs (self, mark, n, func, data);
}

guint
ht_records_read_times (HtRecords *self, HtBookmark *mark, guint n, gint64 *times)
{
  g_return_val_if_fail (HT_IS_RECORDS (self) && mark != NULL && times != NULL, 0);

  return HT_RECORDS_GET_IFACE (self)->read_times (self, mark, n, times);
}

HtBalance
ht_records_get_balance (HtRecords *self, const char *prefix)
{
  g_return_val_if_fail (HT_IS_RECORDS (self) && prefix != NULL, (HtBalance){ 0 });

  return HT_RECORDS_GET_IFACE (self)->get_balance (self, prefix);
}

guint
ht_records_sum_tallies (HtRecords *self, guint n, HtTally *sum)
{
  g_return_val_if_fail (HT_IS_RECORDS (self) && sum != NULL, 0);

  return HT_RECORDS_GET_IFACE (self)->sum_tallies (self, n, sum);
}

static void
forget_shared (gpointer self, GObject *shared)
{
  g_object_set_qdata (self, g_type_qname (G_OBJECT_TYPE (shared)), NULL);
}

gpointer
ht_records_share (HtRecords *self, GType type, HtDeriveFunc derive, gpointer data)
{
  GObject *shared;

  g_return_val_if_fail (HT_IS_RECORDS (self) && derive != NULL, NULL);

  shared = g_object_get_qdata (G_OBJECT (self), g_type_qname (type));
  if (shared != NULL)
    return g_object_ref (shared);
  shared = derive (self, data);
  g_object_set_qdata (G_OBJECT (self), g_type_qname (type), shared);
  g_object_weak_ref (shared, forget_shared, self);
  return shared;
}

static void
ht_records_default_init (HtRecordsInterface *iface)
{
  GType type = G_TYPE_FROM_INTERFACE (iface);

  signals[SIGNAL_RESULT_ADDED] = g_signal_new ("result-added", type, G_SIGNAL_RUN_LAST, 0, NULL,
                                               NULL, NULL, G_TYPE_NONE, 1, HT_TYPE_RESULT);
  signals[SIGNAL_ATTEMPT_ADDED] =
      g_signal_new ("attempt-added", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_TALLY_ADDED] =
      g_signal_new ("tally-added", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REVISED] =
      g_signal_new ("revised", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}
