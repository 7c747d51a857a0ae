/* Flood-It's controller. */

#pragma once

#include "controller/par/ht-par-controller.h"

#define HT_TYPE_FLOOD_CONTROLLER (ht_flood_controller_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodController, ht_flood_controller, HT, FLOOD_CONTROLLER, HtParController)

extern const HtScreenKind ht_flood_kind;
