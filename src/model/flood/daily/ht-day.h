/* How the puzzle of one day stands. It never changes: its list gets another in its place. */

#pragma once

#include "model/core/ht-result.h"

typedef enum
{
  HT_DAY_UNPLAYED,
  HT_DAY_IN_PROGRESS,
  HT_DAY_LOST,
  HT_DAY_WON, /* once and for all, whatever came after */
} HtDayState;

#define HT_TYPE_DAY (ht_day_get_type ())
G_DECLARE_FINAL_TYPE (HtDay, ht_day, HT, DAY, GObject)

struct _HtDay
{
  GObject parent_instance;

  guint number; /* Julian */
  HtDayState state;
  HtResult *win; /* the one that outshines the others, or NULL */
};
