/* Asking for a file, and what a sandbox makes of files. */

#pragma once

#include "view/core/ht-window.h"
#include "view/ht-compat.h"

/* The player's. The caller owns it. */
char *ht_files_dup_data_folder (void);

gboolean ht_files_are_sandboxed (void);

/* Asks for a file to open or, given @save_name, to save to. If there is no file chooser, the player
 * is told why, and the @way_out. @chosen is not called then, nor if the player cancels, nor if the
 * GObject @owner is gone. */
void ht_files_choose (HtWindow *window,
                      const char *title,
                      const char *save_name,
                      const char *way_out,
                      HtFileFunc chosen,
                      gpointer owner);

/* Writes @contents, which it takes, in the background. The player is then told @confirmation, which
 * must be static, or what went wrong. */
void ht_files_save (HtWindow *window, GFile *file, GBytes *contents, const char *confirmation);
