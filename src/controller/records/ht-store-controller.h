/* Tells the player of the store's problems and of its long jobs, and gives the window the actions
 * export-progress and import-progress. */

#pragma once

#include "store/ht-store.h"
#include "view/core/ht-window.h"

#define HT_TYPE_STORE_CONTROLLER (ht_store_controller_get_type ())
G_DECLARE_FINAL_TYPE (HtStoreController, ht_store_controller, HT, STORE_CONTROLLER, GObject)

HtStoreController *ht_store_controller_new (HtStore *store, HtWindow *window);
