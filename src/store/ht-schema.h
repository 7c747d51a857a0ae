/* The tables, which docs/formats.md explains. Each macro takes the name of a database. */

#pragma once

#define HT_FORMAT_VERSION 1
#define HT_APPLICATION_ID 1215653236 /* "Huet" */

#define HT_DATABASE_NAME "progress.db"
#define HT_BACKUP_NAME "progress.backup"

/* All that a backup or an exported file has. A file counts as ours only with these very words. */
#define HT_EVENTS_TABLE "events (id INTEGER NOT NULL, turn INTEGER NOT NULL, record BLOB NOT NULL)"
#define HT_SAVES_TABLE                                                                             \
  "saves (slot TEXT PRIMARY KEY, game TEXT NOT NULL, time INTEGER NOT NULL, "                      \
  "running INTEGER NOT NULL, text TEXT NOT NULL)"

/* The usual page would hold two results, and leave a third of itself empty. */
#define HT_PAGE_SIZE(db) "PRAGMA " db ".page_size = 8192;"

#define HT_MARK_VERSION(db)                                                                        \
  "PRAGMA " db ".application_id = " G_STRINGIFY (                                                  \
      HT_APPLICATION_ID) ";"                                                                       \
                         "PRAGMA " db ".user_version = " G_STRINGIFY (HT_FORMAT_VERSION) ";"

/* What this connection has saved, and what it last saw on disk. */
#define HT_SLOTS_TABLE                                                                             \
  "CREATE TEMP TABLE slots (slot TEXT PRIMARY KEY, game, time, running, text, claim, seen);"

// clang-format off
#define HT_PORTABLE_SCHEMA(db)                                                                     \
  "CREATE TABLE " db "." HT_EVENTS_TABLE ";"                                                       \
  "CREATE TABLE " db "." HT_SAVES_TABLE ";"                                                        \
  HT_MARK_VERSION (db)

/* The rest follows from the events, apart from the names of the files that were absorbed. */
#define HT_SCHEMA(db)                                                                              \
  HT_PORTABLE_SCHEMA (db)                                                                          \
  "CREATE UNIQUE INDEX " db ".events_by_id ON events (id);"                                        \
  "CREATE INDEX " db ".events_by_turn ON events (turn);"                                           \
  "CREATE TABLE " db ".facts (game TEXT, kind TEXT, turn INTEGER, id INTEGER, time INTEGER, "      \
  "  attempt TEXT, board TEXT, last INTEGER, mark INTEGER, rank BLOB, tab TEXT, verdict TEXT, "    \
  "  rating INTEGER, score INTEGER, measure INTEGER, puzzle TEXT, shine INTEGER, "                 \
  "  PRIMARY KEY (game, kind, turn, id)) WITHOUT ROWID;"                                           \
  "CREATE INDEX " db ".facts_by_attempt ON facts (attempt) WHERE attempt NOT NULL;"                \
  "CREATE INDEX " db ".facts_by_board ON facts (board) WHERE board NOT NULL;"                      \
  "CREATE INDEX " db ".facts_by_mark ON facts (mark) WHERE rank NOT NULL;"                         \
  "CREATE INDEX " db ".facts_by_rank ON facts (game, tab, rank, kind, mark) WHERE rank NOT NULL;"  \
  "CREATE INDEX " db ".facts_by_verdict ON facts (game, kind, last, tab, verdict, attempt) "       \
  "  WHERE verdict NOT NULL;"                                                                      \
  "CREATE INDEX " db ".facts_by_puzzle ON facts (game, puzzle, shine, score) WHERE puzzle NOT NULL;" \
  "CREATE TABLE " db ".covered (mark INTEGER PRIMARY KEY);"                                        \
  "CREATE TABLE " db ".absorbed (name TEXT PRIMARY KEY);"
// clang-format on
