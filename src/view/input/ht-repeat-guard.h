/* Drops the repeats of a held key, so that nothing with a price is done twice. Keys that move a
 * cursor or the focus, undo and redo, and typing in a field still repeat. */

#pragma once

#include <gtk/gtk.h>

/* Guards the widget that it is added to, and its descendants. */
GtkEventController *ht_repeat_guard_new (void);
