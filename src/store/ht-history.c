#include "store/ht-history.h"

#include "store/ht-record.h"

static void
enter_result (HtLedger *ledger, const HtCodec *codec, GVariant *record, HtRecordKind kind)
{
  g_autoptr (HtResult) result = record != NULL ? ht_record_to_result (record, codec) : NULL;
  const GPtrArray *table;

  if (result == NULL)
    return;
  if (kind == HT_RECORD_RESULT)
    ht_ledger_add_result (ledger, result);
  else
    ht_ledger_restore_score (ledger, result);

  table = ht_ledger_get_table (ledger, ht_result_get_outcome (result)->table);
  for (guint i = 0; table != NULL && i < table->len; i++)
    if (table->pdata[i] == result)
      ht_record_attach (record, result);
}

static void
enter_tally (HtLedger *ledger, GVariant *record)
{
  g_autoptr (GVariant) counts = g_variant_lookup_value (record, "tally", G_VARIANT_TYPE ("au"));
  HtTally tally = { 0 };

  if (counts == NULL)
    return;
  for (gsize i = 0; i < MIN (g_variant_n_children (counts), HT_TALLY_LENGTH); i++)
    g_variant_get_child (counts, i, "u", &tally.counts[i]);
  ht_ledger_add_tally (ledger, ht_dictionary_get_string (record, "id"), &tally);
}

static void
enter_line (HtHistory *self, const HtCodec *const *codecs, const char *line, gsize length)
{
  g_autoptr (GVariant) record = ht_dictionary_parse (line, length);
  g_autoptr (GVariant) score = NULL;
  HtLedger *ledger;
  guint game;

  if (record == NULL || !ht_codec_find (codecs, ht_dictionary_get_string (record, "game"), &game))
    return;

  ledger = self->ledgers->pdata[game];
  switch (ht_record_get_kind (record))
    {
    case HT_RECORD_RESULT:
      enter_result (ledger, codecs[game], record, HT_RECORD_RESULT);
      break;
    case HT_RECORD_SCORE:
      score = g_variant_lookup_value (record, "score", G_VARIANT_TYPE_VARDICT);
      enter_result (ledger, codecs[game], score, HT_RECORD_SCORE);
      break;
    case HT_RECORD_ATTEMPT:
      ht_ledger_add_attempt (ledger, ht_dictionary_get_string (record, "board"),
                             ht_dictionary_get_string (record, "id"), ht_record_get_time (record));
      break;
    case HT_RECORD_REVIEW:
      enter_tally (ledger, record);
      break;
    case HT_RECORD_HELP:
      ht_ledger_add_help (ledger, ht_dictionary_get_string (record, "board"),
                          ht_record_get_time (record));
      break;
    case HT_RECORD_CLEAR_SCORES:
      ht_ledger_clear_scores (ledger, ht_record_get_time (record));
      break;
    case HT_RECORD_UNKNOWN:
      break;
    }
}

HtHistory *
ht_history_read (const char *path,
                 const char *const *more_lines,
                 const HtCodec *const *codecs,
                 GCancellable *cancellable)
{
  g_autofree char *text = NULL;
  gsize length = 0;
  HtHistory *self;

  g_return_val_if_fail (path != NULL && more_lines != NULL && codecs != NULL, NULL);

  self = g_new0 (HtHistory, 1);
  self->ledgers = g_ptr_array_new ();
  for (guint i = 0; codecs[i] != NULL; i++)
    g_ptr_array_add (self->ledgers, ht_ledger_new ());

  if (g_file_test (path, G_FILE_TEST_EXISTS)
      && !g_file_get_contents (path, &text, &length, &self->error))
    length = 0;
  for (gsize start = 0; start < length && !g_cancellable_is_cancelled (cancellable);)
    {
      const char *newline = memchr (text + start, '\n', length - start);
      gsize end = newline != NULL ? (gsize) (newline - text) : length;

      enter_line (self, codecs, text + start, end - start);
      start = end + 1;
    }
  for (guint i = 0; more_lines[i] != NULL; i++)
    enter_line (self, codecs, more_lines[i], strlen (more_lines[i]));
  return self;
}

void
ht_history_free (HtHistory *self)
{
  for (guint i = 0; i < self->ledgers->len; i++)
    g_clear_pointer (&self->ledgers->pdata[i], ht_ledger_free);
  g_ptr_array_unref (self->ledgers);
  g_clear_error (&self->error);
  g_free (self);
}
