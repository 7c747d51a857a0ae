/* The links of 0.1.0 and 0.2.0, which people keep. They are read, and never written. */

#pragma once

#include "formats/text/ht-puzzle.h"

/* @link is in lower case, and begins with the name of its game. The caller owns the result. */
HtPuzzle *ht_old_link_parse (const char *link, GError **error);
