/* Saves some of the player's own puzzles as a pack file. */

#pragma once

#include "controller/core/ht-screen-controller.h"

/* Asks which of @designs, under what title, and then where. */
void ht_pack_export_ask (HtScreenController *controller, GListModel *designs);
