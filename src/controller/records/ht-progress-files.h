/* Where progress cannot be exported to or imported from. The caller owns these words. */

#pragma once

#include <gio/gio.h>

/* Why progress must not be exported to @file, or NULL. */
char *ht_progress_check_target (GFile *file);

/* That a sandbox does not reach the file, and what to do then. */
char *ht_progress_refuse_in_sandbox (gboolean is_import);
