/* What the window shows below its header bar, with all that the header bar has for it. It binds to
 * models, and asks for changes through actions: its controller's are under "screen.".
 *
 * A subclass sets its child, and may add tools and shortcuts at any time before it is shown.
 *
 * Properties:
 *   "title"           the controller sets it, unless the screen has
 *   "heading"         in place of the title, while it shows a part that leads back to it; or NULL
 *   "subtitle"        or NULL
 *   "brief-subtitle"  for a narrow window; or NULL for the same
 *   "narrow"          follows the window's */

#pragma once

#include <adwaita.h>

#define HT_TYPE_SCREEN (ht_screen_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtScreen, ht_screen, HT, SCREEN, AdwBin)

struct _HtScreenClass
{
  AdwBinClass parent_class;

  /* The sections of ht-main-menu.ui that it has, with spaces between. One may be the path of a
   * resource with a menu named "own". */
  const char *menu;

  /* Optional. These get keys that no focused widget wanted: the first after ht_keys_normalize(),
   * and the second those with a modifier, as they are. Play keys go by their place on the keyboard,
   * which a shortcut cannot. An Escape that is not wanted here leads back. */
  gboolean (*handle_key) (HtScreen *self, guint keyval, guint keycode);
  gboolean (*handle_chord) (HtScreen *self, guint keyval, guint keycode, GdkModifierType state);
};

/* The screen owns what these return. */
const char *ht_screen_get_title (HtScreen *self);
const char *ht_screen_get_heading (HtScreen *self);

/* The one that fits the window. */
const char *ht_screen_get_subtitle (HtScreen *self);

/* Its buttons for one side of the header bar, and its GtkShortcut. */
GtkBox *ht_screen_get_tools (HtScreen *self, GtkPackType side);
GListModel *ht_screen_get_shortcuts (HtScreen *self);

gboolean ht_screen_handle_key (HtScreen *self, guint keyval, guint keycode, GdkModifierType state);

/* For subclasses. A tool is appended, and returned. */
GtkWidget *ht_screen_add_tool (HtScreen *self,
                               GtkPackType side,
                               const char *icon,
                               const char *name,
                               const char *action);
void ht_screen_add_shortcut (HtScreen *self, const char *trigger, const char *action);
