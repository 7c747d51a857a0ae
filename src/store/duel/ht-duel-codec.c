#include "store/duel/ht-duel-codec.h"

#include "model/duel/ht-duel-model.h"
#include "model/duel/ht-duel-result.h"
#include "store/ht-board-fields.h"
#include "store/ht-codec.h"
#include "store/ht-move-fields.h"

static void
save (HtGameModel *model, GVariantDict *fields)
{
  const HtDuelAttempt *attempt = ht_duel_model_get_attempt (HT_DUEL_MODEL (model));

  ht_fields_save_board (fields, attempt->board);
  g_variant_dict_insert (fields, "opponent", "u", attempt->match.opponent);
  g_variant_dict_insert (fields, "side", "u", attempt->match.side);
  ht_fields_save_moves (fields, ht_game_model_get_log (model), HT_MOVE_COLORS);
}

static gboolean
load (HtGameModel *model, GVariantDict *fields, const char *id)
{
  g_autoptr (HtBoard) board = ht_fields_load_board (fields);
  g_autoptr (HtMoveLog) log = ht_fields_load_moves (fields, HT_MOVE_COLORS);
  const HtMatch match = { ht_dictionary_get_uint (fields, "opponent"),
                          ht_dictionary_get_uint (fields, "side") };

  return board != NULL && log != NULL
         && ht_duel_model_restore (HT_DUEL_MODEL (model), board, match, log, id);
}

static void
write_result (HtResult *result, GVariantDict *fields)
{
  const HtDuelFigures *figures = ht_duel_result_get_figures (result);

  g_variant_dict_insert (fields, "opponent", "u", figures->opponent);
  g_variant_dict_insert (fields, "mine", "u", figures->mine);
  g_variant_dict_insert (fields, "theirs", "u", figures->theirs);
  g_variant_dict_insert (fields, "undos", "u", ht_result_get_outcome (result)->undos);
  g_variant_dict_insert (fields, "retry", "b", ht_result_get_outcome (result)->retry);
}

static HtResult *
read_result (const HtOutcome *outcome, GVariantDict *fields)
{
  const HtDuelFigures figures = {
    MIN (ht_dictionary_get_uint (fields, "opponent"), HT_OPPONENT_FLAWLESS),
    ht_dictionary_get_uint (fields, "mine"), ht_dictionary_get_uint (fields, "theirs")
  };

  return ht_duel_result_new (outcome, &figures);
}

const HtCodec ht_duel_codec = {
  .game = "duel",
  .moves = { "played" },
  .save = save,
  .load = load,
  .write_result = write_result,
  .read_result = read_result,
};
