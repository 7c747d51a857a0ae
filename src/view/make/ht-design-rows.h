/* The title of a design, its symmetry, its start, and its cells and size. */

#pragma once

#include <adwaita.h>

#include "model/make/ht-editor.h"

#define HT_TYPE_DESIGN_ROWS (ht_design_rows_get_type ())
G_DECLARE_FINAL_TYPE (HtDesignRows, ht_design_rows, HT, DESIGN_ROWS, AdwBin)

/* Once. */
void ht_design_rows_follow (HtDesignRows *self, HtEditor *editor);
