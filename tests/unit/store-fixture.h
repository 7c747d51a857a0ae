/* What the tests of the store share. All is of Flood-It, and the caller owns what is returned. */

#pragma once

#include "model/par/ht-par-model.h"
#include "support.h"

#define DATABASE "progress.db"
#define BACKUP "progress.backup"

/* Owned by the store. */
HtRecords *get_flood_records (HtStore *store);

/* A win of @board, whose number is also the id of the attempt. */
void record (HtStore *store, const char *table, guint board, guint moves, guint undos);

/* The ids of the high scores, best first. */
void assert_scores (HtStore *store, const char *table, const char *expected);

/* Starts a game of four cells in @slot, and makes @n_moves moves, of which three win. */
void play_in (HtStore *store, const char *slot, const char *id, guint n_moves);

/* The games of @slot as "ID:MOVES": the one that a player gets, and then those to bring back. */
void assert_games (HtStore *store, const char *slot, const char *expected);

/* Every answer that the records of all games give. */
char *describe_records (HtStore *store);

/* An old history with the @n wins from @first on, in @n_tables tables. */
char *make_history (guint first, guint n, guint n_tables);

/* What the store does two seconds after a change. */
gboolean settle (HtStore *store, GError **error);

GBytes *read_bytes (const char *name);
void write_bytes (const char *name, gconstpointer data, gsize size);
void assert_bytes (const char *name, GBytes *expected);
