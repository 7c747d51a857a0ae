/* The same settings, whose changes count only once they are applied, and are then written at once.
 */

#pragma once

#include <gio/gio.h>

GSettings *ht_draft_new (GSettings *settings);
