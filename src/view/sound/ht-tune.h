/* A few notes as a value, and the wave that they make.
 *
 * All notes are of one pentatonic scale, which has no semitones, so any of them go together. */

#pragma once

#include <glib.h>

#define HT_TUNE_MAX_NOTES 5

/* Notes that begin at least this many seconds apart cannot add up to more than a sample holds. */
#define HT_NOTE_GAP 0.07

typedef struct
{
  double start;    /* in seconds */
  int step;        /* of the scale: 0 is the F above middle C, and 5 the next F */
  double fullness; /* from 0 to 1: louder, richer and longer */
} HtNote;

typedef struct
{
  /* In seconds: how long after the start of the previous note it may begin, and how long it waits
   * for that before it is better left out. */
  double gap;
  double patience;

  guint n_notes;
  HtNote notes[HT_TUNE_MAX_NOTES]; /* in order */
} HtTune;

/* An array of gint16, @rate of them for each second, after @lead of silence. The caller owns it. */
GArray *ht_tune_render (const HtTune *self, guint rate, guint lead);

/* The sample at which the last note begins, without a lead. */
guint ht_tune_find_last_start (const HtTune *self, guint rate);
