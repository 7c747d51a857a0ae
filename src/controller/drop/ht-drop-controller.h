/* Color Drop's controller. It adds the action drop. */

#pragma once

#include "controller/core/ht-game-controller.h"

#define HT_TYPE_DROP_CONTROLLER (ht_drop_controller_get_type ())
G_DECLARE_FINAL_TYPE (HtDropController, ht_drop_controller, HT, DROP_CONTROLLER, HtGameController)

extern const HtScreenKind ht_drop_kind;
