#include "model/packs/ht-pack-log.h"

#include "model/flood/ht-flood-result.h"

struct _HtPackLog
{
  GObject parent_instance;

  HtRecords *records;
  const GPtrArray *puzzles;
  GHashTable *wins; /* the best of each board, by its key */
};

G_DEFINE_FINAL_TYPE (HtPackLog, ht_pack_log, G_TYPE_OBJECT)

enum
{
  PROP_SOLVED = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_CHANGED,
  SIGNAL_PACK_FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

const GPtrArray *
ht_pack_log_get_puzzles (HtPackLog *self)
{
  g_return_val_if_fail (HT_IS_PACK_LOG (self), NULL);

  return self->puzzles;
}

static HtRating
get_rating (HtPackLog *self, const char *key)
{
  return ht_result_get_rating (g_hash_table_lookup (self->wins, key));
}

HtResult *
ht_pack_log_get_win (HtPackLog *self, const HtPackPuzzle *puzzle)
{
  g_return_val_if_fail (HT_IS_PACK_LOG (self) && puzzle != NULL, NULL);

  return g_hash_table_lookup (self->wins, puzzle->key);
}

static gboolean
is_unsolved_in (HtPackLog *self, const HtPackPuzzle *puzzle, const HtPack *pack)
{
  return puzzle->pack == pack && get_rating (self, puzzle->key) == HT_RATING_NONE;
}

gboolean
ht_pack_log_is_open (HtPackLog *self, const HtPackPuzzle *puzzle)
{
  guint n_before = 0;

  g_return_val_if_fail (HT_IS_PACK_LOG (self) && puzzle != NULL, FALSE);

  for (guint i = 0; i < self->puzzles->len && self->puzzles->pdata[i] != puzzle; i++)
    n_before += is_unsolved_in (self, self->puzzles->pdata[i], puzzle->pack);
  return n_before < HT_OPEN_PUZZLES || ht_pack_log_is_under_way (self, puzzle)
         || get_rating (self, puzzle->key) != HT_RATING_NONE;
}

gboolean
ht_pack_log_is_under_way (HtPackLog *self, const HtPackPuzzle *puzzle)
{
  g_return_val_if_fail (HT_IS_PACK_LOG (self) && puzzle != NULL, FALSE);

  return ht_records_get_board_state (self->records, puzzle->key) == HT_BOARD_UNDER_WAY;
}

const HtPackPuzzle *
ht_pack_log_suggest (HtPackLog *self, const HtPack *pack)
{
  const HtPackPuzzle *first = NULL;

  g_return_val_if_fail (HT_IS_PACK_LOG (self), NULL);

  for (guint i = 0; i < self->puzzles->len; i++)
    {
      const HtPackPuzzle *puzzle = self->puzzles->pdata[i];

      if (!is_unsolved_in (self, puzzle, pack != NULL ? pack : puzzle->pack))
        continue;
      if (ht_pack_log_is_under_way (self, puzzle))
        return puzzle;
      first = first != NULL ? first : puzzle;
    }
  return first;
}

HtPackProgress
ht_pack_log_get_progress (HtPackLog *self, const HtPack *pack)
{
  HtPackProgress progress = { 0 };

  g_return_val_if_fail (HT_IS_PACK_LOG (self), progress);

  for (guint i = 0; i < self->puzzles->len; i++)
    {
      const HtPackPuzzle *puzzle = self->puzzles->pdata[i];

      if (pack != NULL && puzzle->pack != pack)
        continue;
      progress.puzzles++;
      progress.solved += get_rating (self, puzzle->key) != HT_RATING_NONE;
      progress.crowns += get_rating (self, puzzle->key) == HT_RATING_CROWN;
    }
  return progress;
}

const HtPackPuzzle *
ht_pack_log_find_next (HtPackLog *self, const HtPackPuzzle *last)
{
  const HtPackPuzzle *first = NULL;

  g_return_val_if_fail (HT_IS_PACK_LOG (self) && last != NULL, NULL);

  for (guint i = 0; i < self->puzzles->len; i++)
    {
      const HtPackPuzzle *puzzle = self->puzzles->pdata[i];

      if (puzzle == last || !is_unsolved_in (self, puzzle, last->pack)
          || !ht_pack_log_is_open (self, puzzle))
        continue;
      if (puzzle->number > last->number)
        return puzzle;
      first = first != NULL ? first : puzzle;
    }
  return first;
}

static void
read_win (HtPackLog *self, const HtPackPuzzle *puzzle)
{
  HtResult *win = ht_records_dup_first (self->records, HT_RESULTS_WINS, puzzle->key);

  if (win != NULL)
    g_hash_table_insert (self->wins, g_strdup (puzzle->key), win);
}

static void
publish (HtPackLog *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SOLVED]);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
on_result_added (HtPackLog *self, HtResult *result)
{
  const HtPackPuzzle *puzzle =
      ht_pack_puzzle_find (self->puzzles, ht_result_get_outcome (result)->board);
  gboolean was_unsolved = puzzle != NULL && is_unsolved_in (self, puzzle, puzzle->pack);

  if (puzzle == NULL || !ht_result_is_progress (result) || !ht_result_get_outcome (result)->won)
    return;
  read_win (self, puzzle);
  publish (self);
  if (was_unsolved && ht_pack_log_suggest (self, puzzle->pack) == NULL)
    g_signal_emit (self, signals[SIGNAL_PACK_FINISHED], 0);
}

static void
read_records (HtPackLog *self)
{
  for (guint i = 0; i < self->puzzles->len; i++)
    read_win (self, self->puzzles->pdata[i]);
  publish (self);
}

static void
ht_pack_log_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_SOLVED:
      g_value_set_uint (value, ht_pack_log_get_progress (HT_PACK_LOG (object), NULL).solved);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_pack_log_finalize (GObject *object)
{
  g_hash_table_unref (HT_PACK_LOG (object)->wins);
  g_object_unref (HT_PACK_LOG (object)->records);
  G_OBJECT_CLASS (ht_pack_log_parent_class)->finalize (object);
}

static void
ht_pack_log_class_init (HtPackLogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_pack_log_get_property;
  object_class->finalize = ht_pack_log_finalize;
  props[PROP_SOLVED] = g_param_spec_uint ("solved", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);
  signals[SIGNAL_CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PACK_FINISHED] =
      g_signal_new ("pack-finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 0);
}

static void
ht_pack_log_init (HtPackLog *self)
{
  self->wins = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

HtPackLog *
ht_pack_log_new (HtRecords *records, const GPtrArray *puzzles)
{
  HtPackLog *self;

  g_return_val_if_fail (HT_IS_RECORDS (records) && puzzles != NULL, NULL);

  self = g_object_new (HT_TYPE_PACK_LOG, NULL);
  self->records = g_object_ref (records);
  self->puzzles = puzzles;
  g_signal_connect_object (records, "revised", G_CALLBACK (read_records), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "result-added", G_CALLBACK (on_result_added), self,
                           G_CONNECT_SWAPPED);
  read_records (self);
  return self;
}
