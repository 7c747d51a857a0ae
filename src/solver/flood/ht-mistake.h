/* Why a move was worse than another, where a simple fact tells the two apart. Each kind but the
 * first is true of the move that was played, and false of the better one. */

#pragma once

#include "solver/flood/ht-choices.h"

/* How many moves a color may wait, for "too early" to mean something. */
#define HT_MAX_WAIT 3

/* The comments say what the two figures count. The values are stored in
 * the history. */
typedef enum
{
  HT_MISTAKE_UNEXPLAINED,
  HT_MISTAKE_NO_GAIN,     /* cells gained */
  HT_MISTAKE_UNFINISHED,  /* cells gained; the better move leaves none of its color */
  HT_MISTAKE_TOO_EARLY,   /* cells that the played color gains now, and in the shorter line */
  HT_MISTAKE_FARTHEST,    /* moves that the farthest cells are away afterwards */
  HT_MISTAKE_SMALL_REACH, /* cells that come within reach */
  HT_MISTAKE_SMALL_GAIN,  /* cells gained */
  HT_MISTAKE_FEW_NEARER,  /* cells that come a move nearer, and are not gained */
  HT_MISTAKE_FAR_COLORS,  /* colors whose farthest cells come a move nearer */
} HtMistakeKind;

#define HT_N_MISTAKE_KINDS (HT_MISTAKE_FAR_COLORS + 1)

typedef struct
{
  HtMistakeKind kind;
  guint8 played;

  /* The moves of the better line that matter. If the played color came too early, it is the last.
   */
  guint8 better[HT_MAX_WAIT + 1];
  guint n_better;

  guint played_figure;
  guint better_figure;
} HtMistake;

/* Sets @farthest to the greatest of the @distances among the cells of each color. */
void ht_measure_colors (const HtBoard *position,
                        const guint *distances,
                        guint farthest[HT_PALETTE_SIZE]);

/* @played is a solution of @position, the best known after its first move. That move is compared
 * with each of the @colors, which are among the best of @choices, and the plainest reason wins. */
HtMistake ht_find_mistake (const HtBoard *position,
                           const GByteArray *played,
                           const HtChoices *choices,
                           guint colors);
