#include "model/records/ht-records.h"

/* A result, a tally, help on a board, or else the clearing of the scores. */
typedef struct
{
  HtResult *result;
  HtTally *tally;
  char *id; /* of the tally's attempt */
  char *board;
  gint64 time;
} Entry;

struct _HtRecords
{
  GObject parent_instance;

  HtLedger *ledger;
  GListStore *scores;
  gboolean loaded;
  GQueue waiting;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HtRecords,
                               ht_records,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum
{
  PROP_LOADED = 1,
  PROP_WAITING,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_RESULT_ADDED,
  SIGNAL_SCORE_RESTORED,
  SIGNAL_ATTEMPT_ADDED,
  SIGNAL_TALLY_ADDED,
  SIGNAL_HELP_ADDED,
  SIGNAL_SCORES_CLEARED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

gboolean
ht_records_is_loaded (HtRecords *self)
{
  g_return_val_if_fail (HT_IS_RECORDS (self), FALSE);

  return self->loaded;
}

gboolean
ht_records_has_waiting (HtRecords *self)
{
  g_return_val_if_fail (HT_IS_RECORDS (self), FALSE);

  return self->waiting.length > 0;
}

const HtLedger *
ht_records_get_ledger (HtRecords *self)
{
  g_return_val_if_fail (HT_IS_RECORDS (self), NULL);

  return self->ledger;
}

GListModel *
ht_records_get_scores (HtRecords *self)
{
  g_return_val_if_fail (HT_IS_RECORDS (self), NULL);

  return G_LIST_MODEL (self->scores);
}

static guint
get_n_items (GListModel *list)
{
  return ht_ledger_get_results (HT_RECORDS (list)->ledger)->len;
}

static gpointer
get_item (GListModel *list, guint position)
{
  const GPtrArray *results = ht_ledger_get_results (HT_RECORDS (list)->ledger);

  return position < results->len ? g_object_ref (results->pdata[position]) : NULL;
}

static GType
get_item_type (GListModel *list)
{
  return HT_TYPE_RESULT;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
publish_scores (HtRecords *self)
{
  g_autoptr (GPtrArray) scores = ht_ledger_dup_scores (self->ledger);

  g_list_store_splice (self->scores, 0, g_list_model_get_n_items (G_LIST_MODEL (self->scores)),
                       scores->pdata, scores->len);
}

static void
apply_result (HtRecords *self, HtResult *result)
{
  const HtOutcome *outcome = ht_result_get_outcome (result);
  const char *first = ht_ledger_get_first_attempt (self->ledger, outcome->board);
  const char *last = ht_ledger_get_last_attempt (self->ledger, outcome->board);
  HtResult *before = ht_ledger_find_result (self->ledger, outcome->id);
  guint n_before = get_n_items (G_LIST_MODEL (self));
  guint position;

  if (before != NULL && ht_result_is_same (before, result))
    return;

  ht_result_judge (result, ht_ledger_had_help (self->ledger, outcome),
                   first != NULL
                       && (!g_str_equal (first, outcome->id) || !g_str_equal (last, outcome->id)));
  position = ht_ledger_add_result (self->ledger, result);
  g_list_model_items_changed (G_LIST_MODEL (self), position, position < n_before, 1);
  publish_scores (self);
  g_signal_emit (self, signals[SIGNAL_RESULT_ADDED], 0, result);
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_clear_object (&entry->result);
  g_free (entry->tally);
  g_free (entry->id);
  g_free (entry->board);
  g_free (entry);
}

static void
apply_waiting (HtRecords *self)
{
  for (Entry *entry; self->loaded && (entry = g_queue_pop_head (&self->waiting)) != NULL;
       entry_free (entry))
    if (entry->result != NULL)
      {
        apply_result (self, entry->result);
      }
    else if (entry->tally != NULL)
      {
        if (ht_ledger_add_tally (self->ledger, entry->id, entry->tally))
          g_signal_emit (self, signals[SIGNAL_TALLY_ADDED], 0, entry->id, entry->tally);
      }
    else if (entry->board == NULL)
      {
        ht_ledger_clear_scores (self->ledger, entry->time);
        publish_scores (self);
        g_signal_emit (self, signals[SIGNAL_SCORES_CLEARED], 0, entry->time);
      }
    else if (ht_ledger_add_help (self->ledger, entry->board, entry->time))
      {
        g_signal_emit (self, signals[SIGNAL_HELP_ADDED], 0, entry->board, entry->time);
      }
}

/* Takes what @entry holds. */
static void
add (HtRecords *self, Entry entry)
{
  g_queue_push_tail (&self->waiting, g_memdup2 (&entry, sizeof entry));
  apply_waiting (self);
  if (self->waiting.length == 1)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_WAITING]);
}

void
ht_records_add_result (HtRecords *self, HtResult *result)
{
  g_return_if_fail (HT_IS_RECORDS (self));
  g_return_if_fail (HT_IS_RESULT (result));

  add (self, (Entry){ .result = g_object_ref (result) });
}

void
ht_records_add_attempt (HtRecords *self, const char *board, const char *id, gint64 time)
{
  g_return_if_fail (HT_IS_RECORDS (self) && self->loaded && board != NULL && id != NULL);

  if (ht_ledger_add_attempt (self->ledger, board, id, time))
    g_signal_emit (self, signals[SIGNAL_ATTEMPT_ADDED], 0, board, id, time);
}

void
ht_records_add_help (HtRecords *self, const char *board)
{
  g_return_if_fail (HT_IS_RECORDS (self));
  g_return_if_fail (board != NULL);

  add (self, (Entry){ .board = g_strdup (board), .time = g_get_real_time () });
}

void
ht_records_add_tally (HtRecords *self, const char *id, const HtTally *tally)
{
  g_return_if_fail (HT_IS_RECORDS (self) && id != NULL && tally != NULL);

  add (self, (Entry){ .tally = g_memdup2 (tally, sizeof *tally), .id = g_strdup (id) });
}

void
ht_records_clear_scores (HtRecords *self)
{
  g_return_if_fail (HT_IS_RECORDS (self));

  add (self, (Entry){ .time = g_get_real_time () });
}

void
ht_records_restore_scores (HtRecords *self, const GPtrArray *scores)
{
  guint n_restored = 0;

  g_return_if_fail (ht_records_is_loaded (self));
  g_return_if_fail (scores != NULL);

  for (guint i = 0; i < scores->len; i++)
    if (ht_ledger_restore_score (self->ledger, scores->pdata[i]))
      {
        g_signal_emit (self, signals[SIGNAL_SCORE_RESTORED], 0, scores->pdata[i]);
        n_restored++;
      }
  if (n_restored > 0)
    publish_scores (self);
}

void
ht_records_load (HtRecords *self, HtLedger *ledger)
{
  g_return_if_fail (HT_IS_RECORDS (self));
  g_return_if_fail (ledger != NULL && !self->loaded);

  ht_ledger_free (self->ledger);
  self->ledger = ledger;
  self->loaded = TRUE;
  g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, get_n_items (G_LIST_MODEL (self)));
  publish_scores (self);
  apply_waiting (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LOADED]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_WAITING]);
}

static void
forget_shared (gpointer self, GObject *shared)
{
  g_object_set_qdata (self, g_type_qname (G_OBJECT_TYPE (shared)), NULL);
}

gpointer
ht_records_share (HtRecords *self, GType type, HtDeriveFunc derive)
{
  GObject *shared;

  g_return_val_if_fail (HT_IS_RECORDS (self) && derive != NULL, NULL);

  shared = g_object_get_qdata (G_OBJECT (self), g_type_qname (type));
  if (shared != NULL)
    return g_object_ref (shared);
  shared = derive (self);
  g_object_set_qdata (G_OBJECT (self), g_type_qname (type), shared);
  g_object_weak_ref (shared, forget_shared, self);
  return shared;
}

static void
ht_records_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtRecords *self = HT_RECORDS (object);

  switch (id)
    {
    case PROP_LOADED:
      g_value_set_boolean (value, self->loaded);
      break;
    case PROP_WAITING:
      g_value_set_boolean (value, self->waiting.length > 0);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_records_finalize (GObject *object)
{
  HtRecords *self = HT_RECORDS (object);

  g_queue_clear_full (&self->waiting, entry_free);
  g_object_unref (self->scores);
  ht_ledger_free (self->ledger);
  G_OBJECT_CLASS (ht_records_parent_class)->finalize (object);
}

static void
ht_records_class_init (HtRecordsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_records_get_property;
  object_class->finalize = ht_records_finalize;

  props[PROP_LOADED] = g_param_spec_boolean ("loaded", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_WAITING] = g_param_spec_boolean ("waiting", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_RESULT_ADDED] =
      g_signal_new ("result-added", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, HT_TYPE_RESULT);
  signals[SIGNAL_SCORE_RESTORED] =
      g_signal_new ("score-restored", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, HT_TYPE_RESULT);
  signals[SIGNAL_ATTEMPT_ADDED] =
      g_signal_new ("attempt-added", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_INT64);
  signals[SIGNAL_TALLY_ADDED] =
      g_signal_new ("tally-added", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_POINTER);
  signals[SIGNAL_HELP_ADDED] =
      g_signal_new ("help-added", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_INT64);
  signals[SIGNAL_SCORES_CLEARED] =
      g_signal_new ("scores-cleared", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
}

static void
ht_records_init (HtRecords *self)
{
  self->ledger = ht_ledger_new ();
  self->scores = g_list_store_new (HT_TYPE_RESULT);
}

HtRecords *
ht_records_new (void)
{
  return g_object_new (HT_TYPE_RECORDS, NULL);
}
