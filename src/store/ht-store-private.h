/* The inside of the store: ht-store.c writes, ht-store-jobs.c runs the long work, and recorders
 * save their games. */

#pragma once

#include "store/ht-job.h"
#include "store/ht-settings-copy.h"
#include "store/ht-store.h"

struct _HtStore
{
  GObject parent_instance;

  HtDatabase *database;
  GPtrArray *records; /* in the order of the codecs */
  GFileMonitor *monitor;
  GHashTable *replaced; /* by slot: the save of the last game that was replaced while in progress */

  GSettings *settings;
  GPtrArray *watched; /* the settings that have lessons */
  HtSettingsCopy *copy;
  gboolean copy_is_behind;

  GPtrArray *unwritten; /* the lines of the records since the last commit; ends in NULL */
  guint n_failures;     /* in a row */
  guint known_problems; /* a bit for each */
  guint new_problems;

  /* Sources. */
  guint writing;
  guint retrying;
  guint copying;
  guint settling;

  GCancellable *cancellable; /* of all jobs */
  guint n_jobs;
  HtJob *long_job;
  gboolean must_gather;
};

void ht_store_write_soon (HtStore *self);
void ht_store_report (HtStore *self, HtStoreError problem);

/* Tells all who listen that the database has more than they know. */
void ht_store_revise (HtStore *self);

/* Takes in what else the folder and the settings have. A little is done before this returns. */
void ht_store_gather (HtStore *self);
void ht_store_settle_soon (HtStore *self);
void ht_store_stop_jobs (HtStore *self);
