/* Decides what a paragraph without a header is: prose, a board among prose, or too unclear. */

#pragma once

#include "formats/grid/ht-reading.h"

/* Whether the paragraph that begins with row @first is a board whatever comes after it. */
gboolean ht_paragraph_is_board (const HtReading *reading, guint first);

/* Makes a puzzle of the first paragraph, for the caller to own. Returns NULL without an error when
 * it has only taken something away, or joined paragraphs, and has to be called again. */
HtPuzzle *ht_paragraph_take (HtReading *reading, GError **error);
