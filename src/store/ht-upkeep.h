/* The jobs that look after the data folder. */

#pragma once

#include "store/ht-job.h"

/* Whether the folder has files that @database has not taken in, and how many bytes those have: the
 * files of an older release, and for a new database the backup and all that were set aside. */
gboolean ht_upkeep_find_strays (HtDatabase *database, goffset *size);

/* Takes those in, and the job's lines, as one transaction. */
gboolean ht_upkeep_gather (HtJob *job, GError **error);

/* Waits until all that was committed is on the disk itself. Once a day it also checks the database,
 * and makes a backup if that is sound. */
gboolean ht_upkeep_settle (HtJob *job, GError **error);
