/* One part of Progress: a title with a figure beside it, a grid of items, and a note below. */

#pragma once

#include "view/progress/ht-card-columns.h"

#define HT_TYPE_PROGRESS_CARD (ht_progress_card_get_type ())
G_DECLARE_FINAL_TYPE (HtProgressCard, ht_progress_card, HT, PROGRESS_CARD, GtkBox)

HtProgressCard *ht_progress_card_new (const char *title);

/* Either may be NULL. */
void ht_progress_card_show (HtProgressCard *self, const char *figure, const char *note);

void ht_progress_card_add (HtProgressCard *self, GtkWidget *item);

/* Those of its items. The card owns them. */
HtCardColumns *ht_progress_card_get_columns (HtProgressCard *self);

/* Calls @show with @widget and @model, now and on each @signal, which has no arguments. */
typedef void (*HtShowFunc) (gpointer widget, gpointer model);
void ht_progress_follow (gpointer widget, gpointer model, const char *signal, HtShowFunc show);
