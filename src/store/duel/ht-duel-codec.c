#include "store/duel/ht-duel-codec.h"

#include "model/duel/ht-duel-model.h"
#include "model/duel/ht-duel-result.h"
#include "store/duel/ht-duel-fields.h"
#include "store/ht-board-fields.h"
#include "store/ht-codec.h"
#include "store/ht-move-fields.h"

static void
save (HtGameModel *model, GVariantDict *fields)
{
  const HtDuelAttempt *attempt = ht_duel_model_get_attempt (HT_DUEL_MODEL (model));
  g_autoptr (HtLinkGame) game = ht_duel_model_dup_link_game (HT_DUEL_MODEL (model));

  if (game != NULL)
    {
      ht_fields_save_link_game (fields, game);
      return;
    }
  ht_fields_save_board (fields, attempt->board);
  g_variant_dict_insert (fields, "opponent", "u", attempt->match.opponent);
  g_variant_dict_insert (fields, "side", "u", attempt->match.side);
  ht_fields_save_moves (fields, ht_game_model_get_log (model), HT_MOVE_COLORS);
}

/* Only a past game is loaded from here. The others are documents. */
static gboolean
load_link_game (HtDuelModel *model, GVariantDict *fields)
{
  g_autoptr (HtLinkGame) game = ht_fields_load_link_game (fields);

  if (game == NULL || ht_link_game_get_phase (game) != HT_LINK_OVER)
    return FALSE;
  ht_duel_model_resume (model, game);
  return TRUE;
}

static gboolean
load (HtGameModel *model, GVariantDict *fields, const char *id)
{
  g_autoptr (HtBoard) board = ht_fields_load_board (fields);
  g_autoptr (HtMoveLog) log = ht_fields_load_moves (fields, HT_MOVE_COLORS);
  const HtMatch match = { ht_dictionary_get_uint (fields, "opponent"),
                          ht_dictionary_get_uint (fields, "side") };

  if (match.opponent == HT_OPPONENT_LINK)
    return load_link_game (HT_DUEL_MODEL (model), fields);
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
    MIN (ht_dictionary_get_uint (fields, "opponent"), HT_N_OPPONENTS - 1),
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
