#include "model/records/ht-past-games.h"

#define ATTEMPTS_AT_A_TIME 8

struct _HtPastGames
{
  GObject parent_instance;

  HtRecords *records;
  GPtrArray *results;
  guint n_attempts;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HtPastGames,
                               ht_past_games,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

/* A win that was undone, and then played to another end, was a game too. */
static void
add_attempt (HtPastGames *self, HtResult *last)
{
  g_autoptr (GPtrArray) endings = ht_records_list (self->records, HT_RESULTS_ENDINGS,
                                                   ht_result_get_outcome (last)->id, G_MAXUINT);

  g_ptr_array_add (self->results, g_object_ref (last));
  for (guint i = 1; i < endings->len; i++)
    {
      const HtOutcome *outcome = ht_result_get_outcome (endings->pdata[i]);

      if (outcome->won && outcome->save != NULL)
        g_ptr_array_add (self->results, g_object_ref (endings->pdata[i]));
    }
}

static void
read_on (HtPastGames *self, guint n_removed)
{
  g_autoptr (GPtrArray) latest = ht_records_list (self->records, HT_RESULTS_LATEST, NULL,
                                                  self->n_attempts + ATTEMPTS_AT_A_TIME);
  guint position = self->results->len;

  for (; self->n_attempts < latest->len; self->n_attempts++)
    add_attempt (self, latest->pdata[self->n_attempts]);
  if (n_removed > 0 || self->results->len > position)
    g_list_model_items_changed (G_LIST_MODEL (self), position, n_removed,
                                self->results->len - position);
}

void
ht_past_games_extend (HtPastGames *self)
{
  g_return_if_fail (HT_IS_PAST_GAMES (self));

  read_on (self, 0);
}

static void
start_over (HtPastGames *self)
{
  guint n_removed = self->results->len;

  g_ptr_array_set_size (self->results, 0);
  self->n_attempts = 0;
  read_on (self, n_removed);
}

static GType
ht_past_games_get_item_type (GListModel *list)
{
  return HT_TYPE_RESULT;
}

static guint
ht_past_games_get_n_items (GListModel *list)
{
  return HT_PAST_GAMES (list)->results->len;
}

static gpointer
ht_past_games_get_item (GListModel *list, guint position)
{
  const GPtrArray *results = HT_PAST_GAMES (list)->results;

  return position < results->len ? g_object_ref (results->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = ht_past_games_get_item_type;
  iface->get_n_items = ht_past_games_get_n_items;
  iface->get_item = ht_past_games_get_item;
}

static void
ht_past_games_finalize (GObject *object)
{
  g_ptr_array_unref (HT_PAST_GAMES (object)->results);
  g_object_unref (HT_PAST_GAMES (object)->records);

  G_OBJECT_CLASS (ht_past_games_parent_class)->finalize (object);
}

static void
ht_past_games_class_init (HtPastGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_past_games_finalize;
}

static void
ht_past_games_init (HtPastGames *self)
{
  self->results = g_ptr_array_new_with_free_func (g_object_unref);
}

HtPastGames *
ht_past_games_new (HtRecords *records)
{
  HtPastGames *self;

  g_return_val_if_fail (HT_IS_RECORDS (records), NULL);

  self = g_object_new (HT_TYPE_PAST_GAMES, NULL);
  self->records = g_object_ref (records);
  start_over (self);
  g_signal_connect_object (records, "result-added", G_CALLBACK (start_over), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "revised", G_CALLBACK (start_over), self, G_CONNECT_SWAPPED);
  return self;
}
