/* What can go wrong with stored data. The message of such an error is for a log: the controller has
 * the words for the player. */

#pragma once

#include <glib.h>

#define HT_STORE_ERROR (ht_store_error_quark ())

typedef enum
{
  /* Play goes on, and all is written later. */
  HT_STORE_ERROR_DISK_FULL,
  HT_STORE_ERROR_NOT_WRITABLE,
  HT_STORE_ERROR_BUSY,

  /* Of the database, which is then set aside; or of a file that is refused. */
  HT_STORE_ERROR_DAMAGED,
  HT_STORE_ERROR_NEWER,

  /* Of a file that is refused. */
  HT_STORE_ERROR_FOREIGN,
  HT_STORE_ERROR_CUT_OFF,
  HT_STORE_ERROR_TOO_LARGE,

  /* A transfer met damage in the database, and can be tried again. */
  HT_STORE_ERROR_RECOVERING,

  /* The database had gone, and a backup has filled a new one. */
  HT_STORE_ERROR_MISSING,
  /* An older release's file is left for the next start. */
  HT_STORE_ERROR_HISTORY_UNREADABLE,

  /* After each of these, a saved game has been set aside. */
  HT_STORE_ERROR_SAVE_UNREADABLE,
  HT_STORE_ERROR_SAVE_NEWER,
  HT_STORE_ERROR_SAVE_DISPLACED,
} HtStoreError;

GQuark ht_store_error_quark (void);

/* Sets @error, and returns FALSE. */
gboolean ht_store_fail (GError **error, HtStoreError code, const char *detail);
