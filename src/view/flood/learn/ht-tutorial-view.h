/* The room in which a lesson is played. It activates "win.play", "win.review-step" and "win.go-on".
 */

#pragma once

#include "model/flood/learn/ht-tutorial.h"
#include "view/core/ht-room.h"

#define HT_TYPE_TUTORIAL_VIEW (ht_tutorial_view_get_type ())
G_DECLARE_FINAL_TYPE (HtTutorialView, ht_tutorial_view, HT, TUTORIAL_VIEW, HtRoom)

HtRoom *ht_tutorial_view_new (HtTutorial *tutorial);
