#pragma once

#include <gtk/gtk.h>

#include "model/flood/daily/ht-day.h"

/* A picture of how @day stands: its stars, which are empty for a loss, or a pause sign. NULL if it
 * was not played. A square has only one star. */
GtkWidget *ht_day_mark_new (const HtDay *day, int width, int height);
