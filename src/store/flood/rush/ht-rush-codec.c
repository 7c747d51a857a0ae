#include "store/flood/rush/ht-rush-codec.h"

#include "model/flood/rush/ht-rush-model.h"
#include "model/flood/rush/ht-rush-result.h"
#include "store/ht-board-fields.h"
#include "store/ht-codec.h"
#include "store/ht-move-fields.h"

const char *const ht_rush_slots[] = { "rush/timed", "rush/untimed", NULL };

/* A puzzle that has been counted must not be asked again, but the last one is part of the ending.
 */
static gboolean
has_puzzle (HtRushModel *model)
{
  const HtRushRun *run = ht_rush_model_get_run (model);

  return run->exercise != NULL
         && (ht_rush_model_get_stage (model) == HT_RUSH_ASKING || ht_rush_run_is_over (run));
}

static void
save (HtGameModel *model, GVariantDict *fields)
{
  const HtRushRun *run = ht_rush_model_get_run (HT_RUSH_MODEL (model));

  g_variant_dict_insert (fields, "mode", "u", run->mode);
  g_variant_dict_insert (fields, "seed", "t", run->seed);
  g_variant_dict_insert (fields, "clock", "u", (guint) (run->clock / G_TIME_SPAN_MILLISECOND));
  g_variant_dict_insert (fields, "solved", "u", run->solved);
  g_variant_dict_insert (fields, "mistakes", "u", run->mistakes);

  /* The fields that were loaded are saved again, so it takes a value to say that there is none. */
  g_variant_dict_insert (fields, "par", "u",
                         has_puzzle (HT_RUSH_MODEL (model)) ? run->exercise->par : 0);
  if (!has_puzzle (HT_RUSH_MODEL (model)))
    return;
  g_variant_dict_insert (fields, "rating", "u", run->exercise->rating);
  g_variant_dict_insert (fields, "trap", "u", run->exercise->trap);
  ht_fields_save_board (fields, run->exercise->position);
  ht_fields_save_moves (fields, run->moves, HT_MOVE_COLORS);
}

static HtExercise *
load_exercise (GVariantDict *fields)
{
  g_autoptr (HtBoard) board = ht_fields_load_board (fields);

  return board != NULL ? ht_exercise_new (board, ht_dictionary_get_uint (fields, "par"),
                                          ht_dictionary_get_uint (fields, "rating"),
                                          ht_dictionary_get_uint (fields, "trap"))
                       : NULL;
}

static gboolean
load (HtGameModel *model, GVariantDict *fields, const char *id)
{
  gboolean dealt = ht_dictionary_get_uint (fields, "par") > 0;
  g_autoptr (HtExercise) exercise = dealt ? load_exercise (fields) : NULL;
  g_autoptr (HtMoveLog) moves =
      dealt ? ht_fields_load_moves (fields, HT_MOVE_COLORS) : ht_move_log_new ();
  HtRushRun run = {
    .mode = ht_dictionary_get_uint (fields, "mode"),
    .clock = ht_dictionary_get_uint (fields, "clock") * G_TIME_SPAN_MILLISECOND,
    .solved = ht_dictionary_get_uint (fields, "solved"),
    .mistakes = ht_dictionary_get_uint (fields, "mistakes"),
    .exercise = exercise,
    .moves = moves,
  };

  return (exercise != NULL || !dealt) && moves != NULL
         && g_variant_dict_lookup (fields, "seed", "t", &run.seed)
         && ht_rush_model_restore (HT_RUSH_MODEL (model), &run, id);
}

static char *
find_slot (GVariantDict *fields)
{
  return g_strdup (ht_rush_slots[MIN (ht_dictionary_get_uint (fields, "mode"), HT_RUSH_UNTIMED)]);
}

static void
write_result (HtResult *result, GVariantDict *fields)
{
  g_variant_dict_insert (fields, "solved", "u", ht_result_get_score (result));
  g_variant_dict_insert (fields, "mistakes", "u", ht_rush_result_get_mistakes (result));
}

static HtResult *
read_result (const HtOutcome *outcome, GVariantDict *fields)
{
  return ht_rush_result_new (outcome, ht_dictionary_get_uint (fields, "solved"),
                             ht_dictionary_get_uint (fields, "mistakes"));
}

const HtCodec ht_rush_codec = {
  .game = "rush",
  .moves = { "filled", "missed", "switched" },
  .amendments = { "turned", "ticked" },
  .save = save,
  .load = load,
  .find_slot = find_slot,
  .write_result = write_result,
  .read_result = read_result,
};
