/* What libFuzzer calls. */

#pragma once

#include <glib.h>

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

/* A folder that cannot be made, so that all stays in memory. */
#define NOWHERE "/dev/null/huetide"
