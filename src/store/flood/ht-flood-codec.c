#include "store/flood/ht-flood-codec.h"

#include "formats/text/ht-parsing.h"
#include "model/flood/ht-flood-model.h"
#include "model/flood/ht-flood-result.h"
#include "rules/flood/ht-daily.h"
#include "store/ht-board-fields.h"
#include "store/ht-codec.h"
#include "store/ht-move-fields.h"

static void
save_source (GVariantDict *fields, const HtFloodSource *source)
{
  g_variant_dict_insert (fields, "origin", "u", source->origin);
  g_variant_dict_insert (fields, "level", "u", source->level);
  g_variant_dict_insert (fields, "day", "u", source->day);
  if (source->pack == NULL)
    return;
  g_variant_dict_insert (fields, "pack", "s", source->pack->name);
  g_variant_dict_insert (fields, "number", "u", source->number);
}

static HtFloodSource
load_source (GVariantDict *fields)
{
  return (HtFloodSource){
    .origin = ht_dictionary_get_uint (fields, "origin"),
    .level = ht_dictionary_get_uint (fields, "level"),
    .day = ht_dictionary_get_uint (fields, "day"),
    .to_beat = ht_dictionary_get_uint (fields, "to-beat"),
    .pack = ht_pack_find (ht_dictionary_get_string (fields, "pack")),
    .number = ht_dictionary_get_uint (fields, "number"),
  };
}

static void
save (HtGameModel *model, GVariantDict *fields)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (HT_FLOOD_MODEL (model));

  ht_fields_save_board (fields, attempt->game->board);
  g_variant_dict_insert (fields, "limit", "u", attempt->game->limit);
  ht_fields_save_moves (fields, ht_game_model_get_log (model), HT_MOVE_COLORS);
  ht_fields_save_colors (fields, "solution", attempt->par->moves->data, attempt->par->moves->len);
  g_variant_dict_insert (fields, "lower-bound", "u", attempt->par->lower_bound);
  save_source (fields, &attempt->source);
  if (attempt->source.to_beat > 0)
    g_variant_dict_insert (fields, "to-beat", "u", attempt->source.to_beat);
  g_variant_dict_insert_value (
      fields, "markers",
      g_variant_new_fixed_array (G_VARIANT_TYPE ("(uu)"), attempt->markers->data,
                                 attempt->markers->len, sizeof (HtMarker)));
  g_variant_dict_insert (fields, "retry", "b", attempt->retry);
  g_variant_dict_insert (fields, "playing-on", "b", attempt->playing_on);
}

/* The puzzle, if the moves of @log can be played on it. */
static HtFloodGame *
load_game (GVariantDict *fields, const HtMoveLog *log)
{
  g_autoptr (HtBoard) board = ht_fields_load_board (fields);
  g_autoptr (GByteArray) colors = ht_move_log_dup_colors (log);
  guint limit = ht_dictionary_get_uint (fields, "limit");
  HtFloodGame *game;

  if (board == NULL || limit > HT_MAX_MOVES || colors->len > HT_MAX_MOVES
      || ht_flood_count_legal (board, colors->data, colors->len) < colors->len)
    return NULL;

  game = ht_flood_game_new (g_steal_pointer (&board));
  game->limit = limit;
  return game;
}

static HtSolution *
load_par (GVariantDict *fields, const HtBoard *board)
{
  g_autoptr (HtFloodGame) line = ht_flood_game_new (ht_board_copy (board));
  guint lower_bound = ht_dictionary_get_uint (fields, "lower-bound");

  if (!ht_parse_moves (line, ht_dictionary_get_string (fields, "solution"), 0, 0, NULL)
      || !ht_flood_is_solution (board, line->moves->data, line->moves->len)
      || lower_bound > line->moves->len)
    return NULL;
  return ht_solution_new (line->moves->data, line->moves->len, lower_bound);
}

static void
load_markers (HtFloodAttempt *attempt, GVariantDict *fields)
{
  g_autoptr (GVariantIter) iter = NULL;
  HtMarker marker;

  if (g_variant_dict_lookup (fields, "markers", "a(uu)", &iter))
    while (g_variant_iter_next (iter, "(uu)", &marker.cell, &marker.number))
      if (ht_board_has_cell (attempt->game->board, marker.cell))
        g_array_append_val (attempt->markers, marker);
}

static gboolean
load (HtGameModel *model, GVariantDict *fields, const char *id)
{
  g_autoptr (HtMoveLog) log = ht_fields_load_moves (fields, HT_MOVE_COLORS);
  g_autoptr (HtFloodGame) game = log != NULL ? load_game (fields, log) : NULL;
  g_autoptr (HtSolution) par = game != NULL ? load_par (fields, game->board) : NULL;
  HtFloodSource source = load_source (fields);
  HtFloodAttempt *attempt;

  if (par == NULL || source.origin > HT_ORIGIN_PACK || source.level >= HT_N_LEVELS)
    return FALSE;

  attempt = ht_flood_attempt_new (game, par, &source);
  load_markers (attempt, fields);
  attempt->retry = ht_dictionary_get_boolean (fields, "retry");
  attempt->playing_on = ht_dictionary_get_boolean (fields, "playing-on");
  ht_flood_model_restore (HT_FLOOD_MODEL (model), attempt, log, id);
  return TRUE;
}

static char *
find_slot (GVariantDict *fields)
{
  HtFloodSource source = load_source (fields);
  g_autofree char *slot = ht_daily_slot_print (source.day);
  g_autoptr (HtBoard) board =
      source.origin == HT_ORIGIN_PACK ? ht_fields_load_board (fields) : NULL;
  g_autofree char *key = board != NULL ? ht_board_dup_key (board) : NULL;

  if (key != NULL)
    return g_strconcat (HT_PUZZLE_SLOTS "/", key, NULL);
  return source.origin == HT_ORIGIN_DAILY && ht_daily_slot_parse (slot) == source.day
             ? g_steal_pointer (&slot)
             : NULL;
}

static void
write_result (HtResult *result, GVariantDict *fields)
{
  const HtFloodFigures *figures = ht_flood_result_get_figures (result);

  g_variant_dict_insert (fields, "moves", "u", figures->moves);
  g_variant_dict_insert (fields, "limit", "u", figures->limit);
  g_variant_dict_insert (fields, "par", "u", figures->par);
  g_variant_dict_insert (fields, "proven", "b", figures->proven);
  g_variant_dict_insert (fields, "undos", "u", ht_result_get_outcome (result)->undos);
  g_variant_dict_insert (fields, "retry", "b", ht_result_get_outcome (result)->retry);
  save_source (fields, &figures->source);
}

static HtResult *
read_result (const HtOutcome *outcome, GVariantDict *fields)
{
  const HtFloodFigures figures = {
    .moves = ht_dictionary_get_uint (fields, "moves"),
    .limit = ht_dictionary_get_uint (fields, "limit"),
    .par = ht_dictionary_get_uint (fields, "par"),
    .proven = ht_dictionary_get_boolean (fields, "proven"),
    .source = load_source (fields),
  };

  return ht_flood_result_new (outcome, &figures);
}

static GVariant *
write_win (HtResult *win)
{
  const HtFloodFigures *figures = ht_flood_result_get_figures (win);

  return g_variant_new ("(uuub)", figures->source.day, figures->moves, figures->par,
                        ht_result_is_hinted (win));
}

static HtResult *
read_win (GVariant *entry)
{
  HtFloodFigures figures = { .proven = TRUE, .source.origin = HT_ORIGIN_DAILY };
  HtOutcome outcome = { .table = "", .won = TRUE };
  g_autofree char *name = g_variant_print (entry, FALSE);

  g_variant_get (entry, "(uuub)", &figures.source.day, &figures.moves, &figures.par,
                 &outcome.hinted);
  outcome.id = outcome.board = name;
  return figures.source.day != 0 ? ht_flood_result_new (&outcome, &figures) : NULL;
}

const HtCodec ht_flood_codec = {
  .game = "flood",
  .moves = { "filled", "marked", "played-on" },
  .amendments = { "par-improved", "challenged" },
  .save = save,
  .load = load,
  .find_slot = find_slot,
  .write_result = write_result,
  .read_result = read_result,
  .lessons_key = "lessons-done",
  .wins_key = "daily-wins",
  .wins_prefix = HT_DAILY_PUZZLE,
  .write_win = write_win,
  .read_win = read_win,
};
