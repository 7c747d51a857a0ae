/* The rating after each puzzle, as a line. It follows the training, and asks for no size. */

#pragma once

#include <gtk/gtk.h>

#include "model/flood/train/ht-training.h"

typedef enum
{
  HT_RATING_SPAN_LATEST, /* a bare line through the last 60 puzzles */
  HT_RATING_SPAN_ALL,    /* with axes, once there is a puzzle */
} HtRatingSpan;

#define HT_TYPE_RATING_CHART (ht_rating_chart_get_type ())
G_DECLARE_FINAL_TYPE (HtRatingChart, ht_rating_chart, HT, RATING_CHART, GtkDrawingArea)

GtkWidget *ht_rating_chart_new (HtTraining *training, HtRatingSpan span);
