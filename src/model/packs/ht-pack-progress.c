#include "model/packs/ht-pack-progress.h"

struct _HtPackProgress
{
  GObject parent_instance;

  const HtPack *pack;
  HtRecords *records[2]; /* by whether moves begin anywhere */
  GPtrArray *items;
  HtPuzzleCount count;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HtPackProgress,
                               ht_pack_progress,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum
{
  PROP_SOLVED = 1,
  PROP_CROWNS,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint finished_signal;

const HtPack *
ht_pack_progress_get_pack (HtPackProgress *self)
{
  g_return_val_if_fail (HT_IS_PACK_PROGRESS (self), NULL);

  return self->pack;
}

HtPuzzleCount
ht_pack_progress_count (HtPackProgress *self)
{
  g_return_val_if_fail (HT_IS_PACK_PROGRESS (self), (HtPuzzleCount){ 0 });

  return self->count;
}

HtPuzzleProgress *
ht_pack_progress_suggest (HtPackProgress *self)
{
  HtPuzzleProgress *first = NULL;

  g_return_val_if_fail (HT_IS_PACK_PROGRESS (self), NULL);

  for (guint i = 0; i < self->items->len; i++)
    {
      HtPuzzleProgress *item = self->items->pdata[i];

      if (item->under_way)
        return item;
      if (first == NULL && item->win == NULL)
        first = item;
    }
  return first;
}

const HtPackPuzzle *
ht_pack_progress_find_next (HtPackProgress *self, const HtPackPuzzle *last)
{
  g_return_val_if_fail (HT_IS_PACK_PROGRESS (self) && last->pack == self->pack, NULL);

  for (guint i = 1; i < self->items->len; i++)
    {
      const HtPuzzleProgress *item = self->items->pdata[(last->number - 1 + i) % self->items->len];

      if (item->to_open == 0 && item->win == NULL)
        return item->puzzle;
    }
  return NULL;
}

HtPuzzleCount
ht_packs_count (GListModel *packs)
{
  HtPuzzleCount sum = { 0 };

  for (guint i = 0; i < g_list_model_get_n_items (packs); i++)
    {
      g_autoptr (HtPackProgress) pack = g_list_model_get_item (packs, i);

      sum.puzzles += pack->count.puzzles;
      sum.solved += pack->count.solved;
      sum.crowns += pack->count.crowns;
    }
  return sum;
}

HtPackProgress *
ht_packs_suggest (GListModel *packs)
{
  HtPackProgress *first = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (packs); i++)
    {
      g_autoptr (HtPackProgress) pack = g_list_model_get_item (packs, i);
      const HtPuzzleProgress *next = ht_pack_progress_suggest (pack);

      if (next != NULL && next->under_way)
        return pack;
      if (next != NULL && first == NULL)
        first = pack;
    }
  return first;
}

/* @unsolved puzzles come before it. */
static HtPuzzleProgress *
read_puzzle (HtPackProgress *self, const HtPackPuzzle *puzzle, guint unsolved)
{
  HtPuzzleProgress *item = g_object_new (HT_TYPE_PUZZLE_PROGRESS, NULL);
  HtRecords *records = self->records[puzzle->board->anywhere];
  g_autofree char *name =
      g_strconcat (self->pack->is_opened ? HT_OPENED_PREFIX : "", puzzle->key, NULL);

  item->puzzle = puzzle;
  item->win = ht_records_dup_first (records, HT_RESULTS_WINS, name);
  item->under_way =
      item->win == NULL && ht_records_get_board_state (records, puzzle->key) == HT_BOARD_UNDER_WAY;
  if (item->win == NULL && !item->under_way && !self->pack->is_opened
      && unsolved >= HT_OPEN_PUZZLES)
    item->to_open = unsolved - HT_OPEN_PUZZLES + 1;
  return item;
}

static gboolean
is_same (const HtPuzzleProgress *a, const HtPuzzleProgress *b)
{
  return ht_result_equal (a->win, b->win) && a->under_way == b->under_way
         && a->to_open == b->to_open;
}

static void
read_records (HtPackProgress *self)
{
  g_autoptr (GPtrArray) old = self->items;
  guint solved = 0, crowns = 0;

  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < self->count.puzzles; i++)
    {
      g_autoptr (HtPuzzleProgress) item =
          read_puzzle (self, self->pack->puzzles->pdata[i], i - solved);

      solved += item->win != NULL;
      crowns += ht_result_get_rating (item->win) == HT_RATING_CROWN;
      g_ptr_array_add (
          self->items,
          g_object_ref (old != NULL && is_same (old->pdata[i], item) ? old->pdata[i] : item));
    }

  g_object_freeze_notify (G_OBJECT (self));
  ht_update_uint (self, props[PROP_SOLVED], &self->count.solved, solved);
  ht_update_uint (self, props[PROP_CROWNS], &self->count.crowns, crowns);
  for (guint i = 0; old != NULL && i < old->len; i++)
    if (old->pdata[i] != self->items->pdata[i])
      g_list_model_items_changed (G_LIST_MODEL (self), i, 1, 1);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
on_result_added (HtPackProgress *self)
{
  guint solved = self->count.solved;

  read_records (self);
  if (solved < self->count.solved && self->count.solved == self->count.puzzles)
    g_signal_emit (self, finished_signal, 0);
}

static GType
ht_pack_progress_get_item_type (GListModel *list)
{
  return HT_TYPE_PUZZLE_PROGRESS;
}

static guint
ht_pack_progress_get_n_items (GListModel *list)
{
  return HT_PACK_PROGRESS (list)->items->len;
}

static gpointer
ht_pack_progress_get_item (GListModel *list, guint position)
{
  const GPtrArray *items = HT_PACK_PROGRESS (list)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = ht_pack_progress_get_item_type;
  iface->get_n_items = ht_pack_progress_get_n_items;
  iface->get_item = ht_pack_progress_get_item;
}

static void
ht_pack_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtPackProgress *self = HT_PACK_PROGRESS (object);

  switch (id)
    {
    case PROP_SOLVED:
      g_value_set_uint (value, self->count.solved);
      break;
    case PROP_CROWNS:
      g_value_set_uint (value, self->count.crowns);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_pack_progress_finalize (GObject *object)
{
  g_ptr_array_unref (HT_PACK_PROGRESS (object)->items);
  g_object_unref (HT_PACK_PROGRESS (object)->records[FALSE]);
  g_object_unref (HT_PACK_PROGRESS (object)->records[TRUE]);

  G_OBJECT_CLASS (ht_pack_progress_parent_class)->finalize (object);
}

static void
ht_pack_progress_class_init (HtPackProgressClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_pack_progress_get_property;
  object_class->finalize = ht_pack_progress_finalize;

  props[PROP_SOLVED] = g_param_spec_uint ("solved", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_CROWNS] = g_param_spec_uint ("crowns", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_pack_progress_init (HtPackProgress *self)
{
}

static void
follow (HtPackProgress *self, HtRecords *records)
{
  g_signal_connect_object (records, "revised", G_CALLBACK (read_records), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "attempt-added", G_CALLBACK (read_records), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "result-added", G_CALLBACK (on_result_added), self,
                           G_CONNECT_SWAPPED);
}

HtPackProgress *
ht_pack_progress_new (const HtPack *pack, HtRecords *with_start, HtRecords *anywhere)
{
  HtPackProgress *self;

  g_return_val_if_fail (pack != NULL && HT_IS_RECORDS (with_start) && HT_IS_RECORDS (anywhere),
                        NULL);

  self = g_object_new (HT_TYPE_PACK_PROGRESS, NULL);
  self->pack = pack;
  self->records[FALSE] = g_object_ref (with_start);
  self->records[TRUE] = g_object_ref (anywhere);
  self->count.puzzles = pack->puzzles->len;
  read_records (self);
  follow (self, with_start);
  if (anywhere != with_start)
    follow (self, anywhere);
  return self;
}
