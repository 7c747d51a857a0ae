/* Snake's controller. It adds the actions steer, steer-second, run and pause, and drives the model
 * from the frame clock while the snake runs. */

#pragma once

#include "controller/core/ht-game-controller.h"

#define HT_TYPE_SNAKE_CONTROLLER (ht_snake_controller_get_type ())
G_DECLARE_FINAL_TYPE (HtSnakeController,
                      ht_snake_controller,
                      HT,
                      SNAKE_CONTROLLER,
                      HtGameController)

extern const HtScreenKind ht_snake_kind;
