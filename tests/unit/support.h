/* What the unit tests share. The caller owns all results. */

#pragma once

#include "rules/ht-random.h"
#include "rules/par/ht-par-game.h"
#include "store/ht-recorder.h"

/* Starts GLib's test framework, with a scratch home folder for each test. */
void test_init (int *argc, char ***argv);

/* Both follow from HUETIDE_SEED, or else from 1, as do the game's own deals. A test that takes its
 * cases from them must hold for any seed. */
HtRandom new_random (void);
guint64 nth_seed (guint n);

HtParGame *parse_id (const char *id);

/* A board of random size, colors and start cell. */
HtBoard *random_board (HtRandom *random, guint max_side, guint max_colors);

/* The same, but half of them have holes, and half are of hexagons. */
HtBoard *random_shaped_board (HtRandom *random, guint max_side, guint max_colors);

/* Flood-It as simply as it can be written, sharing no code with the rules. */
void naive_play (HtBoard *board, guint color);
gboolean naive_touch (const HtBoard *board, guint a, guint b);

/* Settings that live in memory, and start out at their defaults. */
GSettings *new_settings (void);

/* A store in the test's home folder, or in a folder @name there, once it has gathered all. */
HtStore *new_store (GSettings *settings);
HtStore *new_store_in (const char *name, GSettings *settings);

/* The same, while a long migration is still running. */
HtStore *new_busy_store (const char *name, GSettings *settings);

/* Exports to the file @name, or imports it. Without an @error, that must succeed. */
HtAdded transfer_progress (HtStore *store, gboolean is_import, const char *name, GError **error);
HtAdded carry_progress (HtStore *from, HtStore *to);

/* A bit for each problem that @store had to tell. */
guint take_problems (HtStore *store);

guint count_results (HtRecords *records);
guint count_high_scores (HtRecords *records);

/* Runs @sql on the database @name, as another program would. Returns the values with spaces
 * between. */
char *query (const char *name, const char *sql);
void assert_query (const char *name, const char *sql, const char *expected);

/* The events of the database @name, in the order of their turns, as lines of text. */
char *read_events (const char *name);

/* While no store is open: has the next one begin with only these @lines as its events. */
void replace_events (const char *lines);

/* The game that is in front in @slot. */
char *read_save (const char *slot);
void write_save (const char *slot, const char *text);

/* Leaves only the settings. */
void remove_database (void);

/* Files in the test's home folder. One that is read must exist. */
char *data_path (const char *name);
char *read_data (const char *name);
void write_data (const char *name, const char *text);
gboolean has_data (const char *name);

/* Copies there all that @folder of tests/samples holds. */
void install_sample (const char *folder);

/* Drops @store, and waits until its threads have let go of it too. */
void close_store (HtStore *store);

/* Two dictionaries, whose keys may be in any order. */
void assert_same_fields (GVariant *fields, GVariant *expected);

gboolean get_flag (gpointer object, const char *property);

/* For g_signal_connect_swapped(). */
void count_call (guint *count);

/* A clock that moves only when a test moves it. */
extern gint64 fake_now;
gint64 fake_clock (void);

/* Runs the main loop until @condition holds, and fails the test if that takes too long. */
#define WAIT_UNTIL(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 since = g_get_monotonic_time ();                                                        \
    while (!(condition))                                                                           \
      wait_a_moment (since, G_STRLOC ": " #condition);                                             \
  }                                                                                                \
  G_STMT_END

extern GTimeSpan patience;
void wait_a_moment (gint64 since, const char *what);
