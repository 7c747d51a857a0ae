/* An HtEnding in the words of its game, and the next steps. */

#pragma once

#include "model/records/ht-ending.h"
#include "view/widgets/ht-offers.h"

typedef struct
{
  char *title;
  char *detail;
  char *note;      /* a last line, or NULL */
  char *milestone; /* a bold one, or NULL */
  gboolean ranked; /* its place among the high scores is worth showing */
} HtEndingWords;

#define HT_TYPE_ENDING_VIEW (ht_ending_view_get_type ())
G_DECLARE_FINAL_TYPE (HtEndingView, ht_ending_view, HT, ENDING_VIEW, GtkBox)

/* Takes the strings of @words. */
void ht_ending_view_show (HtEndingView *self, HtEnding *ending, HtEndingWords words);

/* Has a screen reader say the result, if @screen is on show. */
void ht_ending_view_say (HtEndingView *self, GtkWidget *screen);

/* The view owns them. */
HtOffers *ht_ending_view_get_offers (HtEndingView *self);
