/* The banner on Home for today's puzzle, with the week and the streak. Its buttons lead
 * there and to each day of the week so far, and one activates "screen.calendar".
 *
 * Property "compact" stacks its parts. */

#pragma once

#include <gtk/gtk.h>

#include "model/flood/daily/ht-daily-log.h"
#include "model/par/ht-par-model.h"
#include "view/core/ht-card.h"

#define HT_TYPE_DAILY_CARD (ht_daily_card_get_type ())
G_DECLARE_FINAL_TYPE (HtDailyCard, ht_daily_card, HT, DAILY_CARD, GtkGrid)

HtDailyCard *ht_daily_card_new (HtDailyLog *log, HtCardStatusFunc describe);

/* @model has today's puzzle. Call this before the card is shown, and again each day. */
void ht_daily_card_set_model (HtDailyCard *self, HtParModel *model);
