/* The files of the releases up to 0.2.0: a history of text, and a file for each saved game. Nothing
 * else reads them. What comes of them depends only on their content, so they can be read twice. */

#pragma once

#include "store/ht-job.h"

/* The paths of such files and folders in @folder. The caller owns them. */
GPtrArray *ht_migration_find (const char *folder);

/* Adds them to the job's changes, and its lines as the end of the history. Those that cannot be
 * read leave @paths. */
void ht_migration_read (HtJob *job, GPtrArray *paths);

/* Renames each to NAME.old-N. Call it once the changes are on disk. */
void ht_migration_set_aside (const GPtrArray *paths);
