/* --export-progress and --import-progress. They open the store themselves, so they need neither a
 * display nor the running game, which sees what they write. */

#pragma once

#include <gio/gio.h>

#define HT_EXIT_USAGE 2

/* Returns the exit status, or -1 if @options ask for neither. */
int ht_progress_commands_run (GVariantDict *options);
