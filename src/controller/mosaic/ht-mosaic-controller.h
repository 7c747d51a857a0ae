/* Mosaic's controller, and the screen of its packs. */

#pragma once

#include "controller/par/ht-par-controller.h"

#define HT_TYPE_MOSAIC_CONTROLLER (ht_mosaic_controller_get_type ())
G_DECLARE_FINAL_TYPE (HtMosaicController,
                      ht_mosaic_controller,
                      HT,
                      MOSAIC_CONTROLLER,
                      HtParController)

extern const HtScreenKind ht_mosaic_kind;
extern const HtScreenKind ht_mosaic_packs_kind;
