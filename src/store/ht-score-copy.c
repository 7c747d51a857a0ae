#include "store/ht-score-copy.h"

#include "store/ht-record.h"

#define KEY "high-scores"

/* Reading this many takes about as long as a frame. */
#define MAX_QUICK_SCORES 150

struct _HtScoreCopy
{
  GSettings *settings;
  const HtCodec *const *codecs;
  const GPtrArray *records;

  GVariant *stored;   /* NULL until it has been read */
  GPtrArray *foreign; /* entries of a newer version, or of a game that this one lacks */
};

HtScoreCopy *
ht_score_copy_new (GSettings *settings, const HtCodec *const *codecs, const GPtrArray *records)
{
  HtScoreCopy *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings) && codecs != NULL && records != NULL, NULL);

  self = g_new (HtScoreCopy, 1);
  *self = (HtScoreCopy){ g_object_ref (settings), codecs, records };
  self->foreign = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  return self;
}

void
ht_score_copy_free (HtScoreCopy *self)
{
  g_object_unref (self->settings);
  g_clear_pointer (&self->stored, g_variant_unref);
  g_ptr_array_unref (self->foreign);
  g_free (self);
}

gboolean
ht_score_copy_is_quick (const HtScoreCopy *self)
{
  guint n_scores = 0;

  g_return_val_if_fail (self != NULL, FALSE);

  for (guint game = 0; game < self->records->len; game++)
    n_scores += g_list_model_get_n_items (ht_records_get_scores (self->records->pdata[game]));
  return n_scores <= MAX_QUICK_SCORES;
}

static void
restore_game (HtScoreCopy *self, guint game)
{
  g_autoptr (GPtrArray) scores = g_ptr_array_new_with_free_func (g_object_unref);

  for (gsize i = 0; i < g_variant_n_children (self->stored); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (self->stored, i);
      HtResult *score =
          g_str_equal (ht_dictionary_get_string (entry, "game"), self->codecs[game]->game)
              ? ht_record_to_result (entry, self->codecs[game])
              : NULL;

      if (score == NULL)
        continue;
      ht_record_attach (entry, score);
      g_ptr_array_add (scores, score);
    }
  ht_records_restore_scores (self->records->pdata[game], scores);
}

static void
read_key (HtScoreCopy *self)
{
  guint game;

  self->stored = g_settings_get_value (self->settings, KEY);
  for (gsize i = 0; i < g_variant_n_children (self->stored); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (self->stored, i);

      if (ht_dictionary_get_uint (entry, "version") > HT_RECORD_VERSION
          || (ht_record_get_kind (entry) == HT_RECORD_RESULT
              && !ht_codec_find (self->codecs, ht_dictionary_get_string (entry, "game"), &game)))
        g_ptr_array_add (self->foreign, g_steal_pointer (&entry));
    }
  for (game = 0; game < self->records->len; game++)
    restore_game (self, game);
}

static int
compare_games (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(const HtCodec *const *) a)->game, (*(const HtCodec *const *) b)->game);
}

/* The same scores always give the same value: by game, by table, and best first. */
static GVariant *
create_value (HtScoreCopy *self)
{
  g_autofree const HtCodec **sorted = g_memdup2 (self->codecs, self->records->len * sizeof *sorted);
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  qsort (sorted, self->records->len, sizeof *sorted, compare_games);
  for (guint i = 0; i < self->records->len; i++)
    {
      g_autoptr (GPtrArray) scores = NULL;
      guint game;

      ht_codec_find (self->codecs, sorted[i]->game, &game);
      scores = ht_ledger_dup_scores (ht_records_get_ledger (self->records->pdata[game]));
      for (guint place = 0; place < scores->len; place++)
        {
          g_autoptr (GVariant) entry = ht_record_from_score (scores->pdata[place], sorted[i]);

          g_variant_builder_add_value (&builder, entry);
        }
    }
  for (guint i = 0; i < self->foreign->len; i++)
    g_variant_builder_add_value (&builder, self->foreign->pdata[i]);
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

/* g_variant_equal() would print both. */
static gboolean
have_same_bytes (GVariant *a, GVariant *b)
{
  g_autoptr (GBytes) first = g_variant_get_data_as_bytes (a);
  g_autoptr (GBytes) second = g_variant_get_data_as_bytes (b);

  return g_bytes_equal (first, second);
}

void
ht_score_copy_sync (HtScoreCopy *self)
{
  g_autoptr (GVariant) value = NULL;

  g_return_if_fail (self != NULL);

  if (self->stored == NULL)
    read_key (self);
  value = create_value (self);
  if (have_same_bytes (self->stored, value))
    return;
  g_variant_unref (self->stored);
  self->stored = g_steal_pointer (&value);
  g_settings_set_value (self->settings, KEY, self->stored);
}
