#include "store/ht-codec.h"

#include "store/ht-dictionary.h"

const HtCodec *
ht_codec_find (const HtCodec *const *codecs, const char *game)
{
  while (*codecs != NULL && !g_str_equal ((*codecs)->game, game))
    codecs++;
  return *codecs;
}

char *
ht_codec_find_slot (const HtCodec *codec, const char *save)
{
  g_autoptr (GVariantDict) fields = ht_dictionary_read (save);
  char *slot = codec->find_slot != NULL ? codec->find_slot (fields) : NULL;

  return slot != NULL ? slot : g_strdup (codec->game);
}
