#include "config.h"

#include "view/board/ht-color.h"

#include <glib/gi18n.h>

/* The first six stay at least 14 apart (OKLab × 100) under each kind of color blindness. */
static const struct
{
  const char *name;
  const char *word;
  guint32 rgb;
} palette[HT_PALETTE_SIZE] = {
  { NC_ ("color", "Red"),
    /* Translators: as it is written inside a sentence. At the start of one it gets a capital. */
    NC_ ("color in a sentence", "Red"), 0xd6353f },
  { NC_ ("color", "Yellow"), NC_ ("color in a sentence", "Yellow"), 0xfbd84a },
  { NC_ ("color", "Green"), NC_ ("color in a sentence", "Green"), 0x2fc38a },
  { NC_ ("color", "Blue"), NC_ ("color in a sentence", "Blue"), 0x3a74ee },
  { NC_ ("color", "Purple"), NC_ ("color in a sentence", "Purple"), 0x6a2c91 },
  /* Translators: a pale blue. It must not sound like the other blue. */
  { NC_ ("color", "Sky"), NC_ ("color in a sentence", "Sky"), 0xa9dcfc },
  { NC_ ("color", "Orange"), NC_ ("color in a sentence", "Orange"), 0xf58a2c },
  { NC_ ("color", "Pink"), NC_ ("color in a sentence", "Pink"), 0xf59ac8 },
  { NC_ ("color", "Brown"), NC_ ("color in a sentence", "Brown"), 0x7b3d23 },
  { NC_ ("color", "Cream"), NC_ ("color in a sentence", "Cream"), 0xf2efe6 },
};

const char *
ht_color_get_name (guint color)
{
  g_return_val_if_fail (color < HT_PALETTE_SIZE, "");

  return g_dpgettext2 (GETTEXT_PACKAGE, "color", palette[color].name);
}

guint32
ht_color_get_rgb (guint color)
{
  g_return_val_if_fail (color < HT_PALETTE_SIZE, 0);

  return palette[color].rgb;
}

char
ht_color_get_key (guint color)
{
  return "1234567890"[color % HT_PALETTE_SIZE];
}

char *
ht_color_dup_word (guint color)
{
  static const char *const shapes[HT_PALETTE_SIZE] = {
    NC_ ("shape", "circle"),    NC_ ("shape", "triangle"), NC_ ("shape", "diamond"),
    NC_ ("shape", "square"),    NC_ ("shape", "star"),     NC_ ("shape", "cross"),
    NC_ ("shape", "hourglass"), NC_ ("shape", "chevron"),  NC_ ("shape", "bar"),
    NC_ ("shape", "spark"),
  };
  const char digit[] = { ht_color_get_key (color), '\0' };
  const char *word = g_dpgettext2 (GETTEXT_PACKAGE, "color in a sentence", palette[color].word);
  HtSymbols symbols = ht_theme_get_symbols ();

  if (symbols == HT_SYMBOLS_NONE)
    return g_strdup (word);
  /* Translators: a color and its symbol, such as "Green (diamond)". */
  return g_strdup_printf (C_ ("color and symbol", "%s (%s)"), word,
                          symbols == HT_SYMBOLS_DIGITS
                              ? digit
                              : g_dpgettext2 (GETTEXT_PACKAGE, "shape", shapes[color]));
}

char *
ht_color_dup_words (const guint8 *colors, guint n, gboolean in_turn)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new_null_terminated (n + 1, g_free, TRUE);

  for (guint i = 0; i < n; i++)
    g_ptr_array_add (words, ht_color_dup_word (colors[i]));
  if (in_turn)
    /* Translators: stands between colors that are played one after the other. */
    return g_strjoinv (C_ ("sequence", " → "), (GStrv) words->pdata);
  /* Translators: stands between the colors of a list. */
  return g_strjoinv (C_ ("list", ", "), (GStrv) words->pdata);
}
