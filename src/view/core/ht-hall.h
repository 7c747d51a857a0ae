/* A room of cards, such as Home. Banners run across the top, and cards fill a grid below.
 *
 * Property "compact" holds in a narrow window. A banner or a card that has a property of that name
 * follows it. */

#pragma once

#include "view/core/ht-room.h"

#define HT_TYPE_HALL (ht_hall_get_type ())
G_DECLARE_FINAL_TYPE (HtHall, ht_hall, HT, HALL, HtRoom)

/* @back_action may be NULL. */
HtHall *ht_hall_new (const char *title, const char *back_action);

/* Unless this is called, there are three, and one while it is compact. */
void ht_hall_set_columns (HtHall *self, guint columns, guint compact_columns);

void ht_hall_add_banner (HtHall *self, GtkWidget *banner);
void ht_hall_add_card (HtHall *self, GtkWidget *card);

/* The hall opens with @card in sight and in focus, and marks it as the one to go on with. */
void ht_hall_suggest (HtHall *self, GtkWidget *card);
