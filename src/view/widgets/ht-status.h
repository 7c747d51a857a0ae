/* The line above a board: how the game stands, and a meter below that. */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_STATUS (ht_status_get_type ())
G_DECLARE_FINAL_TYPE (HtStatus, ht_status, HT, STATUS, GtkBox)

typedef struct
{
  guint used;
  guint goal;  /* steps past this one are fainter */
  guint total; /* 0 hides the meter */
} HtMeter;

void ht_status_update (HtStatus *self, const char *headline, const char *aside, HtMeter meter);
