/* Finds the next board among the rows ahead: a run of lines that are split alike, with the lines
 * around it that are rows too. */

#pragma once

#include "formats/grid/ht-reading.h"

/* Gives a puzzle or fails, or else has only moved on. One short row, or a few words, are a board
 * only if the text has no other: then their text is put in @doubtful. The caller owns both. */
HtPuzzle *ht_block_take (HtReading *reading, char **doubtful);
