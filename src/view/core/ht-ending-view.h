/* An HtEnding in the words of its game: a medal, figures on tiles, and the next steps.
 *
 * It asks for the least that it can do with, and uses all the height that it gets. With much, the
 * medal is large and above the words. With less it is beside them, and with least there are no
 * tiles. */

#pragma once

#include "model/records/ht-ending.h"
#include "view/widgets/ht-offers.h"

typedef struct
{
  const char *caption;
  char *figure; /* or NULL for no tile */
} HtEndingFigure;

typedef struct
{
  const char *name; /* of what was won, above the title; or NULL */
  char *title;
  char *detail;
  char *note;                /* a last line, or NULL */
  HtEndingFigure figures[2]; /* the time follows them */
  gboolean ranked;           /* its place among the high scores is worth a tile that is left free */
  double nearness; /* to its goal, of a game without a rating: 1 if it was reached; or 0 */
} HtEndingWords;

#define HT_TYPE_ENDING_VIEW (ht_ending_view_get_type ())
G_DECLARE_FINAL_TYPE (HtEndingView, ht_ending_view, HT, ENDING_VIEW, GtkWidget)

/* Takes the strings of @words that are not const. */
void ht_ending_view_show (HtEndingView *self, HtEnding *ending, HtEndingWords words);

/* The first high score, unless the game has just beaten the others. */
HtEndingFigure ht_ending_figure_best (HtEnding *ending);

/* For an ending that has just been reached: its medal comes in once it is on show. */
void ht_ending_view_award (HtEndingView *self);

/* Has a screen reader say the result, if @screen is on show. */
void ht_ending_view_say (HtEndingView *self, GtkWidget *screen);

/* The view owns them. */
HtOffers *ht_ending_view_get_offers (HtEndingView *self);
