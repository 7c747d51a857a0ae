/* Progress, and its button on Home. */

#pragma once

#include "controller/core/ht-screen-controller.h"

extern const HtScreenKind ht_progress_kind;
