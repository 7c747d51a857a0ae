#include "store/ht-record.h"

const char *
ht_record_get_kind (GVariantDict *record)
{
  return ht_dictionary_get_uint (record, "version") == HT_RECORD_VERSION
                 && g_variant_dict_lookup (record, "time", "x", NULL)
             ? ht_dictionary_get_string (record, "kind")
             : "";
}

gboolean
ht_record_is (GVariantDict *record, const char *kind)
{
  return g_str_equal (ht_record_get_kind (record), kind);
}

gint64
ht_record_get_time (GVariantDict *record)
{
  gint64 time = 0;

  g_return_val_if_fail (record != NULL, 0);

  g_variant_dict_lookup (record, "time", "x", &time);
  return time;
}

GVariant *
ht_record_new (const char *kind, const char *game, gint64 time, GVariantDict *fields)
{
  g_variant_dict_insert (fields, "version", "u", HT_RECORD_VERSION);
  g_variant_dict_insert (fields, "kind", "s", kind);
  g_variant_dict_insert (fields, "game", "s", game);
  g_variant_dict_insert (fields, "time", "x", time);
  return g_variant_ref_sink (g_variant_dict_end (fields));
}

GVariant *
ht_record_change (GVariant *record, const char *key, GVariant *value)
{
  g_autoptr (GVariantDict) fields = g_variant_dict_new (record);

  if (value != NULL)
    g_variant_dict_insert_value (fields, key, value);
  else
    g_variant_dict_remove (fields, key);
  return g_variant_ref_sink (g_variant_dict_end (fields));
}

GVariant *
ht_record_new_save (const char *game, const char *slot, gint64 time, const char *text)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&fields, "slot", "s", slot);
  g_variant_dict_insert (&fields, "save", "s", text);
  return ht_record_new ("save", game, time, &fields);
}

GVariantDict *
ht_record_dup_ending (GVariantDict *record)
{
  g_autoptr (GVariant) score =
      g_variant_dict_lookup_value (record, "score", G_VARIANT_TYPE_VARDICT);
  g_autoptr (GVariantDict) ending =
      ht_record_is (record, "score") ? g_variant_dict_new (score) : g_variant_dict_ref (record);

  return ht_record_is (ending, "result") ? g_steal_pointer (&ending) : NULL;
}

static HtResult *
read_ending (GVariantDict *record, const HtCodec *codec)
{
  g_autoptr (GVariant) rank = g_variant_dict_lookup_value (record, "rank", G_VARIANT_TYPE ("ax"));
  HtOutcome outcome = {
    .id = ht_dictionary_get_string (record, "id"),
    .board = ht_dictionary_get_string (record, "board"),
    .table = ht_dictionary_get_string (record, "table"),
    .time = ht_record_get_time (record),
    .milliseconds = ht_dictionary_get_uint (record, "milliseconds"),
    .undos = ht_dictionary_get_uint (record, "undos"),
    .won = ht_dictionary_get_boolean (record, "won"),
    .hinted = ht_dictionary_get_boolean (record, "hinted"),
    .retry = ht_dictionary_get_boolean (record, "retry"),
    .rank.length = rank != NULL ? MIN (g_variant_n_children (rank), HT_MAX_RANK) : 0,
  };

  if (*outcome.id == '\0' || *outcome.board == '\0')
    return NULL;
  g_variant_dict_lookup (record, "save", "&s", &outcome.save);
  for (guint i = 0; i < outcome.rank.length; i++)
    g_variant_get_child (rank, i, "x", &outcome.rank.values[i]);
  return codec->read_result (&outcome, record);
}

HtResult *
ht_record_to_result (GVariantDict *record, const HtCodec *codec)
{
  g_autoptr (GVariantDict) ending = ht_record_dup_ending (record);

  return ending != NULL ? read_ending (ending, codec) : NULL;
}

GVariant *
ht_record_from_result (HtResult *result, const HtCodec *codec)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);
  const HtOutcome *outcome = ht_result_get_outcome (result);

  g_variant_dict_insert (&fields, "id", "s", outcome->id);
  g_variant_dict_insert (&fields, "board", "s", outcome->board);
  g_variant_dict_insert (&fields, "table", "s", outcome->table);
  g_variant_dict_insert (&fields, "milliseconds", "u", outcome->milliseconds);
  g_variant_dict_insert (&fields, "won", "b", outcome->won);
  g_variant_dict_insert (&fields, "hinted", "b", outcome->hinted);
  if (outcome->save != NULL)
    g_variant_dict_insert (&fields, "save", "s", outcome->save);
  if (outcome->rank.length > 0)
    g_variant_dict_insert_value (&fields, "rank",
                                 g_variant_new_fixed_array (G_VARIANT_TYPE_INT64,
                                                            outcome->rank.values,
                                                            outcome->rank.length, sizeof (gint64)));
  codec->write_result (result, &fields);
  return ht_record_new ("result", codec->game, outcome->time, &fields);
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  g_autoptr (GVariant) first = g_variant_get_child_value (*(GVariant *const *) a, 0);
  g_autoptr (GVariant) second = g_variant_get_child_value (*(GVariant *const *) b, 0);

  return strcmp (g_variant_get_string (first, NULL), g_variant_get_string (second, NULL));
}

/* Stored bytes are little-endian. */
static GVariant *
dup_in_other_order (GVariant *value)
{
  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (value) : g_variant_ref (value);
}

GBytes *
ht_record_pack (GVariant *record)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  g_autoptr (GVariant) sorted = NULL;
  g_autoptr (GVariant) stored = NULL;

  for (gsize i = 0; i < g_variant_n_children (record); i++)
    g_ptr_array_add (entries, g_variant_get_child_value (record, i));
  g_ptr_array_sort (entries, compare_keys);
  sorted = g_variant_ref_sink (
      g_variant_new_array (G_VARIANT_TYPE ("{sv}"), (GVariant **) entries->pdata, entries->len));
  stored = dup_in_other_order (sorted);
  return g_variant_get_data_as_bytes (stored);
}

gint64
ht_record_identify (GBytes *packed)
{
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, packed);

  hash[16] = '\0';
  return (gint64) g_ascii_strtoull (hash, NULL, 16);
}

GVariant *
ht_record_unpack (gint64 id, gconstpointer data, gsize size)
{
  g_autoptr (GBytes) packed = g_bytes_new (data, size);
  g_autoptr (GVariant) stored =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, packed, FALSE));

  return ht_record_identify (packed) == id && g_variant_is_normal_form (stored)
             ? dup_in_other_order (stored)
             : NULL;
}

gint64
ht_record_identify_ending (GVariantDict *ending)
{
  char *name =
      g_strdup_printf ("%s %s %" G_GINT64_FORMAT, ht_dictionary_get_string (ending, "game"),
                       ht_dictionary_get_string (ending, "id"), ht_record_get_time (ending));
  g_autoptr (GBytes) bytes = g_bytes_new_take (name, strlen (name));

  return ht_record_identify (bytes);
}
