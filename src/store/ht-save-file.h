/* Replaces a file without destroying what this program has not seen. Any thread may call these.
 *
 * A symbolic link stays one: they work on the file that it leads to. */

#pragma once

#include <glib.h>

/* What to do when a file holds something other than what was last read from it or written to it. */
typedef enum
{
  HT_CLAIM_YIELD,  /* leave it, as the player has done nothing here that could be lost */
  HT_CLAIM_INSIST, /* set it aside, and write */
} HtClaim;

typedef enum
{
  HT_SAVE_FAILED,
  HT_SAVE_YIELDED,
  HT_SAVE_WRITTEN,
  HT_SAVE_DISPLACED, /* written, after another file was set aside */
} HtSaveOutcome;

/* @known is what the file is expected to hold, or NULL if it should not be there. */
HtSaveOutcome ht_save_file_replace (const char *path,
                                    const char *text,
                                    const char *known,
                                    HtClaim claim,
                                    GError **error);

/* Renames the file to NAME.@label-N, with the first N that is free. */
gboolean ht_save_file_set_aside (const char *path, const char *label, GError **error);

/* Returns FALSE, and leaves the file, if @target exists or cannot be made. */
gboolean ht_save_file_move (const char *path, const char *target);

/* Sets a G_FILE_ERROR about @path from errno, and returns FALSE. */
gboolean ht_fail_from_errno (const char *path, GError **error);
