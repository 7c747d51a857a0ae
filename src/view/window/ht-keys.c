#include "view/window/ht-keys.h"

/* The keycodes that X11 and Wayland give the rows of a PC keyboard, and their US letters. */
static const struct
{
  guint first_keycode;
  const char *keys;
} rows[] = {
  { 10, "1234567890" },
  { 24, "qwertyuiop" },
  { 38, "asdfghjkl" },
  { 52, "zxcvbnm" },
};

guint
ht_keys_get_us_keyval (guint keycode)
{
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode - rows[i].first_keycode < strlen (rows[i].keys))
      return rows[i].keys[keycode - rows[i].first_keycode];
  return GDK_KEY_VoidSymbol;
}

guint
ht_keys_normalize (guint keyval, guint keycode)
{
  guint lower = gdk_keyval_to_lower (keyval);
  guint us = ht_keys_get_us_keyval (keycode);

  if (keyval >= GDK_KEY_KP_0 && keyval <= GDK_KEY_KP_9)
    return GDK_KEY_0 + (keyval - GDK_KEY_KP_0);
  if (keyval >= GDK_KEY_KP_Left && keyval <= GDK_KEY_KP_Down)
    return GDK_KEY_Left + (keyval - GDK_KEY_KP_Left);
  if (lower < 0x80 && g_ascii_isalnum (lower))
    return lower;

  /* The French number row needs Shift for its digits, and Russian has no Latin letters at all. */
  if (us != GDK_KEY_VoidSymbol
      && gdk_keyval_to_unicode (keyval) >= (g_ascii_isdigit (us) ? ' ' : 0x80))
    return us;
  return keyval;
}
