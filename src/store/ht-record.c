#include "store/ht-record.h"

static const char *const kind_names[] = {
  [HT_RECORD_RESULT] = "result",
  [HT_RECORD_HELP] = "help",
  [HT_RECORD_CLEAR_SCORES] = "clear-scores",
};

HtRecord *
ht_record_new (HtRecordKind kind, const char *game, GVariantDict *fields)
{
  g_autoptr (GVariant) all = NULL;

  g_variant_dict_insert (fields, "version", "u", HT_RECORD_VERSION);
  g_variant_dict_insert (fields, "kind", "s", kind_names[kind]);
  g_variant_dict_insert (fields, "game", "s", game);
  g_variant_dict_insert (fields, "time", "x", g_get_real_time ());
  all = g_variant_ref_sink (g_variant_dict_end (fields));
  return ht_record_new_from_fields (all);
}

HtRecord *
ht_record_new_from_fields (GVariant *fields)
{
  HtRecord record = { 0 };

  /* Serializing moves the strings, so do it before pointing at them. It also saves memory. */
  g_variant_get_data (fields);

  while (!g_str_equal (kind_names[record.kind], ht_fields_get_string (fields, "kind")))
    if (++record.kind == G_N_ELEMENTS (kind_names))
      return NULL;

  record.game = ht_fields_get_string (fields, "game");
  record.id = ht_fields_get_string (fields, "id");
  record.board = ht_fields_get_string (fields, "board");
  record.table = ht_fields_get_string (fields, "table");
  if (ht_fields_get_uint (fields, "version") != HT_RECORD_VERSION || *record.game == '\0'
      || !g_variant_lookup (fields, "time", "x", &record.time)
      || (record.kind == HT_RECORD_RESULT && (*record.id == '\0' || *record.board == '\0')))
    return NULL;

  record.rank = g_variant_lookup_value (fields, "rank", G_VARIANT_TYPE ("ax"));
  record.fields = g_variant_ref (fields);
  return g_atomic_rc_box_dup (sizeof record, &record);
}

HtRecord *
ht_record_ref (HtRecord *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_record (gpointer data)
{
  HtRecord *self = data;

  g_clear_pointer (&self->rank, g_variant_unref);
  g_variant_unref (self->fields);
}

void
ht_record_unref (HtRecord *self)
{
  g_atomic_rc_box_release_full (self, clear_record);
}

GPtrArray *
ht_record_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) ht_record_unref);
}

guint
ht_fields_get_uint (GVariant *fields, const char *key)
{
  guint value = 0;

  g_variant_lookup (fields, key, "u", &value);
  return value;
}

gboolean
ht_fields_get_boolean (GVariant *fields, const char *key)
{
  gboolean value = FALSE;

  g_variant_lookup (fields, key, "b", &value);
  return value;
}

const char *
ht_fields_get_string (GVariant *fields, const char *key)
{
  const char *value = "";

  g_variant_lookup (fields, key, "&s", &value);
  return value;
}

GVariant *
ht_fields_parse (const char *text, gsize length)
{
  /* g_variant_parse() takes valid UTF-8 for granted. */
  if (!g_utf8_validate_len (text, length, NULL))
    return NULL;
  return g_variant_parse (G_VARIANT_TYPE_VARDICT, text, text + length, NULL, NULL);
}

char *
ht_fields_print (GVariant *fields)
{
  GString *text = g_variant_print_string (fields, NULL, FALSE);

  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}
