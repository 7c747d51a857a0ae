/* Long work on stored data. It has a connection of its own, so it can run in a thread. */

#pragma once

#include "store/ht-added.h"
#include "store/ht-database.h"

typedef struct
{
  HtDatabase *database;
  GCancellable *cancellable;
  int permille; /* atomic */

  /* What it is given. */
  GObject *file; /* a GFile or a stream */
  GStrv lines;   /* records that waited in the settings */

  /* What it finds. */
  HtAdded added;
  guint problems;        /* a bit for each HtStoreError that did not stop it */
  gboolean found_damage; /* in the database itself */
  char *moved_to;        /* the slot of a puzzle that was found in its game's own */
} HtJob;

typedef gboolean (*HtJobFunc) (HtJob *job, GError **error);

/* On the same file as @database. */
HtJob *ht_job_new (const HtDatabase *database, GCancellable *cancellable);
void ht_job_free (HtJob *self);

/* Notes that @done of @total is behind it. Returns FALSE if it is to stop. */
gboolean ht_job_advance (HtJob *self, gint64 done, gint64 total);

/* Counts what it has added, and writes that as one transaction. */
gboolean ht_job_commit (HtJob *self, int milliseconds, GError **error);
