#include "view/input/ht-keys.h"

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

/* Shift is left out of it, since many layouts need that for the plus sign or for the digits. */
const char *
ht_keys_find_zoom (guint keyval, guint keycode, GdkModifierType state)
{
  static const struct
  {
    guint keyval;
    const char *action;
  } keys[] = {
    { GDK_KEY_plus, "zoom-in" },         { GDK_KEY_equal, "zoom-in" },
    { GDK_KEY_KP_Add, "zoom-in" },       { GDK_KEY_minus, "zoom-out" },
    { GDK_KEY_KP_Subtract, "zoom-out" }, { GDK_KEY_0, "zoom-reset" },
    { GDK_KEY_KP_Insert, "zoom-reset" }, { GDK_KEY_Left, "pan-left" },
    { GDK_KEY_Right, "pan-right" },      { GDK_KEY_Up, "pan-up" },
    { GDK_KEY_Down, "pan-down" },
  };

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != GDK_CONTROL_MASK)
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].keyval == keyval)
      return keys[i].action;
  /* Only then by its place: the French minus sign is on the key of a digit. */
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].keyval == ht_keys_normalize (keyval, keycode))
      return keys[i].action;
  return NULL;
}
