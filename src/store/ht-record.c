#include "store/ht-record.h"

static const char *const kind_names[HT_RECORD_UNKNOWN] = {
  [HT_RECORD_RESULT] = "result",
  [HT_RECORD_ATTEMPT] = "attempt",
  [HT_RECORD_REVIEW] = "review",
  [HT_RECORD_HELP] = "help",
  [HT_RECORD_CLEAR_SCORES] = "clear-scores",
  [HT_RECORD_SCORE] = "score",
};

HtRecordKind
ht_record_get_kind (GVariant *record)
{
  const char *name = ht_dictionary_get_string (record, "kind");
  HtRecordKind kind = 0;

  if (ht_dictionary_get_uint (record, "version") != HT_RECORD_VERSION
      || !g_variant_lookup (record, "time", "x", NULL))
    return HT_RECORD_UNKNOWN;
  while (kind < HT_RECORD_UNKNOWN && !g_str_equal (kind_names[kind], name))
    kind++;
  return kind;
}

gint64
ht_record_get_time (GVariant *record)
{
  gint64 time = 0;

  g_return_val_if_fail (record != NULL, 0);

  g_variant_lookup (record, "time", "x", &time);
  return time;
}

GVariant *
ht_record_new (HtRecordKind kind, const HtCodec *codec, gint64 time, GVariantDict *fields)
{
  g_return_val_if_fail (kind < HT_RECORD_UNKNOWN, NULL);

  g_variant_dict_insert (fields, "version", "u", HT_RECORD_VERSION);
  g_variant_dict_insert (fields, "kind", "s", kind_names[kind]);
  g_variant_dict_insert (fields, "game", "s", codec->game);
  g_variant_dict_insert (fields, "time", "x", time);
  return g_variant_ref_sink (g_variant_dict_end (fields));
}

HtResult *
ht_record_to_result (GVariant *record, const HtCodec *codec)
{
  g_autoptr (GVariant) rank = g_variant_lookup_value (record, "rank", G_VARIANT_TYPE ("ax"));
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

  if (ht_record_get_kind (record) != HT_RECORD_RESULT || *outcome.id == '\0'
      || *outcome.board == '\0')
    return NULL;
  g_variant_lookup (record, "save", "&s", &outcome.save);
  for (guint i = 0; i < outcome.rank.length; i++)
    g_variant_get_child (rank, i, "x", &outcome.rank.values[i]);
  return codec->read_result (&outcome, record);
}

/* Keeps the order of the other fields. */
static GVariant *
drop_save (GVariant *record)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  GVariantIter iter;
  const char *key;
  GVariant *value;

  g_variant_iter_init (&iter, record);
  while (g_variant_iter_loop (&iter, "{&sv}", &key, &value))
    if (!g_str_equal (key, "save"))
      g_variant_builder_add (&builder, "{sv}", key, value);
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

void
ht_record_attach (GVariant *record, HtResult *result)
{
  GVariant *score =
      ht_result_get_outcome (result)->save != NULL ? drop_save (record) : g_variant_ref (record);

  /* Serializing makes it several times smaller. */
  g_variant_get_data (score);
  g_object_set_data_full (G_OBJECT (result), "record", score, (GDestroyNotify) g_variant_unref);
}

GVariant *
ht_record_from_score (HtResult *score, const HtCodec *codec)
{
  GVariant *attached = g_object_get_data (G_OBJECT (score), "record");
  g_autoptr (GVariant) record = attached == NULL ? ht_record_from_result (score, codec) : NULL;

  return attached != NULL ? g_variant_ref (attached) : drop_save (record);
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
  return ht_record_new (HT_RECORD_RESULT, codec, outcome->time, &fields);
}
