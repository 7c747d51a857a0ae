/* A file with the events and the saved games of a database: a backup, or what a player exports. A
 * database can be read as one too. */

#pragma once

#include "store/ht-job.h"

/* Fills the empty file @path. Fails with HT_STORE_ERROR_DAMAGED if an event is not as it was. */
gboolean ht_portable_write (HtJob *job, const char *path, GError **error);

/* Adds what @path has to the job's changes. The file is only data: two plain tables are read, and
 * each event is checked against its id. Any fault of the file is an error. */
gboolean ht_portable_read (HtJob *job, const char *path, GError **error);

/* The same for one of the folder's own, of which it takes all that is intact. */
gboolean ht_portable_salvage (HtJob *job, const char *path, GError **error);

gboolean ht_portable_is_newer (const char *path);
