/* A text of several puzzles, in any formats: a file of data/packs or data/lessons, or anyone's.
 * Comments may give titles. docs/formats.md describes them.
 *
 * The caller owns all results. */

#pragma once

#include "formats/ht-reader.h"

#define HT_PACK_MAX_BOARDS 2000

typedef struct
{
  HtPuzzle *puzzle;     /* with its title */
  const HtBoard *board; /* the puzzle's, or NULL if it is not of Flood-It or Mosaic */
  guint par;            /* as a comment claims it, or 0. Only our own files can be believed */
  guint depth;          /* how many times its first line is quoted */
  GString *comments; /* the other lines of comment above it, and an empty line after any of them */
} HtPackEntry;

typedef struct
{
  char *title;        /* or NULL */
  GPtrArray *entries; /* one or more HtPackEntry. Of several, each has a board */
  GPtrArray *faults;  /* a GError for each puzzle that was left out, which names its line */
} HtPackFile;

/* Of a text that has only the links of one game, it keeps the newest.
 *
 * Fails if there is no good puzzle, too many, or if the first has two readings. */
HtPackFile *ht_pack_file_read (GBytes *text, HtLayout layout, GError **error);
void ht_pack_file_free (HtPackFile *self);

/* Only the entries, of a text that has nothing but good boards. */
GPtrArray *ht_pack_file_parse (GBytes *text, GError **error);

/* @title, @titles and each of those may be NULL or empty. */
char *ht_pack_file_print (const char *title,
                          const HtBoard *const *boards,
                          const char *const *titles,
                          guint n);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtPackFile, ht_pack_file_free)
