#include "store/ht-dictionary.h"

guint
ht_dictionary_get_uint (GVariantDict *fields, const char *key)
{
  guint value = 0;

  g_return_val_if_fail (fields != NULL && key != NULL, 0);

  g_variant_dict_lookup (fields, key, "u", &value);
  return value;
}

gboolean
ht_dictionary_get_boolean (GVariantDict *fields, const char *key)
{
  gboolean value = FALSE;

  g_return_val_if_fail (fields != NULL && key != NULL, FALSE);

  g_variant_dict_lookup (fields, key, "b", &value);
  return value;
}

const char *
ht_dictionary_get_string (GVariantDict *fields, const char *key)
{
  const char *value = "";

  g_return_val_if_fail (fields != NULL && key != NULL, NULL);

  g_variant_dict_lookup (fields, key, "&s", &value);
  return value;
}

GVariant *
ht_dictionary_parse (const char *text, gsize length)
{
  g_return_val_if_fail (text != NULL, NULL);

  /* g_variant_parse() takes valid UTF-8 for granted. */
  if (!g_utf8_validate_len (text, length, NULL))
    return NULL;
  return g_variant_parse (G_VARIANT_TYPE_VARDICT, text, text + length, NULL, NULL);
}

GVariantDict *
ht_dictionary_read (const char *text)
{
  g_autoptr (GVariant) dictionary = ht_dictionary_parse (text, strlen (text));

  return g_variant_dict_new (dictionary);
}
