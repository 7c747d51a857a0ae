/* Home, which has what each row of the table of screens gives it. */

#pragma once

#include "controller/core/ht-screen-controller.h"

extern const HtScreenKind ht_home_kind;
