#include "config.h"

#include "view/board/ht-color.h"

#include <glib/gi18n.h>

/* test-painting.c has how far apart they are under each kind of color blindness. */
static const guint32 values[HT_N_TONES][HT_PALETTE_SIZE] = {
  [HT_TONES_BRIGHT] = { 0xd6353f, 0xfbd84a, 0x2fc38a, 0x3a74ee, 0x6a2c91, 0xa9dcfc, 0xf58a2c,
                        0xf59ac8, 0x7b3d23, 0xf2efe6 },
  [HT_TONES_TIDE] = { 0xcf3b30, 0xfad86a, 0x46a89f, 0x1b467a, 0x8461b7, 0xa2d3e7, 0xee8f3b,
                      0xffaeab, 0x694335, 0xf5efd9 },
  [HT_TONES_PASTEL] = { 0xe77f7b, 0xfee48a, 0x91d4b1, 0x729be2, 0x8c6bae, 0xc5eafd, 0xf5b070,
                        0xf8c0dc, 0xa07a62, 0xfaf3e3 },
  [HT_TONES_NEON] = { 0xee104a, 0xffea00, 0x27d287, 0x2f74ff, 0x7b00b5, 0xa2f4ff, 0xfe8800,
                      0xff8be1, 0x884205, 0xffffd4 },
};

static const struct
{
  const char *name;
  const char *word;
} palette[HT_PALETTE_SIZE] = {
  { NC_ ("color", "Red"),
    /* Translators: as it is written inside a sentence. At the start of one it gets a capital. */
    NC_ ("color in a sentence", "Red") },
  { NC_ ("color", "Yellow"), NC_ ("color in a sentence", "Yellow") },
  { NC_ ("color", "Green"), NC_ ("color in a sentence", "Green") },
  { NC_ ("color", "Blue"), NC_ ("color in a sentence", "Blue") },
  { NC_ ("color", "Purple"), NC_ ("color in a sentence", "Purple") },
  /* Translators: a pale blue. It must not sound like the other blue. */
  { NC_ ("color", "Sky"), NC_ ("color in a sentence", "Sky") },
  { NC_ ("color", "Orange"), NC_ ("color in a sentence", "Orange") },
  { NC_ ("color", "Pink"), NC_ ("color in a sentence", "Pink") },
  { NC_ ("color", "Brown"), NC_ ("color in a sentence", "Brown") },
  { NC_ ("color", "Cream"), NC_ ("color in a sentence", "Cream") },
};

const char *
ht_color_get_name (guint color)
{
  g_return_val_if_fail (color < HT_PALETTE_SIZE, "");

  return g_dpgettext2 (GETTEXT_PACKAGE, "color", palette[color].name);
}

guint32
ht_color_get_rgb (HtTones tones, guint color)
{
  g_return_val_if_fail (tones < HT_N_TONES && color < HT_PALETTE_SIZE, 0);

  return values[tones][color];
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
