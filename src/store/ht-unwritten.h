/* Records that the database has not taken yet wait in the settings, so that they outlast a quit. */

#pragma once

#include <gio/gio.h>

/* As lines of text, from all instances. The caller owns them. */
GStrv ht_unwritten_get (GSettings *settings);

/* Has the key hold each of @lines once, or none of them. Other lines stay. */
void ht_unwritten_set (GSettings *settings, const char *const *lines, gboolean held);
