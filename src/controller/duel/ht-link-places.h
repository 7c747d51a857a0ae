/* The list of the duels by link, and the place of each. */

#pragma once

#include "controller/core/ht-screen-controller.h"

extern const HtScreenKind ht_link_kind;
