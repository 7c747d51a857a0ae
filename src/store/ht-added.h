/* How much an import may bring, and what one has brought. */

#pragma once

#include <glib.h>

#define HT_MAX_IMPORT_MIB 1024

typedef struct
{
  guint results;
  guint games;
  guint lessons;
  guint events; /* these include the rest */
} HtAdded;
