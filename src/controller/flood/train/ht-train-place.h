/* The page from which all of Train is reached. It has the finished games looked through for
 * mistakes, wherever the player is. */

#pragma once

#include "controller/core/ht-screen-controller.h"

extern const HtScreenKind ht_train_kind;
