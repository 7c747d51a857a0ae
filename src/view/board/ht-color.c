#include "config.h"

#include "view/board/ht-color.h"

#include <glib/gi18n.h>

/* The first six stay at least 14 apart (OKLab × 100) under each kind of color blindness. */
static const struct
{
  const char *name;
  guint32 rgb;
} palette[HT_PALETTE_SIZE] = {
  { NC_ ("color", "Red"), 0xd6353f },
  { NC_ ("color", "Yellow"), 0xfbd84a },
  { NC_ ("color", "Green"), 0x2fc38a },
  { NC_ ("color", "Blue"), 0x3a74ee },
  { NC_ ("color", "Purple"), 0x6a2c91 },
  /* Translators: a pale blue. It must not sound like the other blue. */
  { NC_ ("color", "Sky"), 0xa9dcfc },
  { NC_ ("color", "Orange"), 0xf58a2c },
  { NC_ ("color", "Pink"), 0xf59ac8 },
  { NC_ ("color", "Brown"), 0x7b3d23 },
  { NC_ ("color", "Cream"), 0xf2efe6 },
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
ht_color_dup_label (guint color, HtSymbols symbols)
{
  static const char *const shapes[HT_PALETTE_SIZE] = {
    NC_ ("shape", "circle"),    NC_ ("shape", "triangle"), NC_ ("shape", "diamond"),
    NC_ ("shape", "square"),    NC_ ("shape", "star"),     NC_ ("shape", "cross"),
    NC_ ("shape", "hourglass"), NC_ ("shape", "chevron"),  NC_ ("shape", "bar"),
    NC_ ("shape", "spark"),
  };
  const char digit[] = { ht_color_get_key (color), '\0' };

  if (symbols == HT_SYMBOLS_NONE)
    return g_strdup (ht_color_get_name (color));
  /* Translators: a color and its symbol, such as "Green (diamond)". */
  return g_strdup_printf (C_ ("color and symbol", "%s (%s)"), ht_color_get_name (color),
                          symbols == HT_SYMBOLS_DIGITS
                              ? digit
                              : g_dpgettext2 (GETTEXT_PACKAGE, "shape", shapes[color]));
}
