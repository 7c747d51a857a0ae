#include "store/ht-codec.h"

#include "store/ht-dictionary.h"

gboolean
ht_codec_find (const HtCodec *const *codecs, const char *game, guint *index)
{
  for (*index = 0; codecs[*index] != NULL; (*index)++)
    if (g_str_equal (codecs[*index]->game, game))
      return TRUE;
  return FALSE;
}

char *
ht_codec_find_slot (const HtCodec *codec, const char *save)
{
  g_autoptr (GVariant) fields = ht_dictionary_parse (save, strlen (save));
  char *slot = fields != NULL && codec->find_slot != NULL ? codec->find_slot (fields) : NULL;

  return slot != NULL ? slot : g_strdup (codec->game);
}
