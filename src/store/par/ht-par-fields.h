/* What the codecs of Flood-It and Mosaic share. Each is as its namesake in HtCodec. */

#pragma once

#include "rules/par/ht-par-game.h"
#include "store/ht-codec.h"

#define HT_PAR_FIELDS                                                                              \
  .moves = { "filled", "marked", "played-on" }, .amendments = { "par-improved", "challenged" },    \
  .save = ht_par_fields_save, .write_result = ht_par_fields_write_result,                          \
  .read_result = ht_par_fields_read_result

void ht_par_fields_save (HtGameModel *model, GVariantDict *fields);

/* It takes only a board whose moves begin @anywhere, or only one with a start. */
gboolean
ht_par_fields_load (HtGameModel *model, GVariantDict *fields, const char *id, gboolean anywhere);

/* Only the board and the moves; or NULL. The caller owns it. */
HtParGame *ht_par_fields_load_game (GVariantDict *fields);

/* The same of the game that @result has kept. */
HtParGame *ht_par_fields_dup_game (HtResult *result);

/* For the puzzles of packs. */
char *ht_par_fields_find_slot (GVariantDict *fields);

void ht_par_fields_write_result (HtResult *result, GVariantDict *fields);
HtResult *ht_par_fields_read_result (const HtOutcome *outcome, GVariantDict *fields);
