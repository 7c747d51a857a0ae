/* Files that are kept under another name. */

#pragma once

#include <glib.h>

/* Renames @path to NAME.@label-N with the first N that is free, and with it any journal of
 * SQLite's.
 */
gboolean ht_set_aside (const char *path, const char *label);

/* The names in @folder that match the regular expression @pattern, sorted. The caller owns them. */
GStrv ht_list_folder (const char *folder, const char *pattern);

/* 0 for a file that is not there. */
goffset ht_get_file_size (const char *path);
