/* --export-progress and --import-progress. They open the store themselves, so they need neither a
 * display nor the running game, which sees what they write. */

#pragma once

#include <gio/gio.h>

/* Returns the exit status, or -1 if @options ask for neither. */
int ht_progress_commands_run (GVariantDict *options);

/* Why progress must not be exported to @file, or NULL. The caller owns it. */
char *ht_progress_check_target (GFile *file);
