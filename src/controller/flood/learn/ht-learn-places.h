/* The list of lessons, each lesson, and their card on Home. */

#pragma once

#include "controller/core/ht-screen-controller.h"

extern const HtScreenKind ht_learn_kind;

/* For the name under which version 0.2 kept a lesson that was opened from a review. */
extern const HtScreenKind ht_aside_kind;
