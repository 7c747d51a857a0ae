#include "store/par/ht-par-fields.h"

#include "model/par/ht-par-model.h"
#include "model/par/ht-par-result.h"
#include "model/par/ht-route.h"
#include "store/ht-board-fields.h"
#include "store/ht-move-fields.h"

static HtMoveParts
get_parts (const HtBoard *board)
{
  return board->anywhere ? HT_MOVE_COLORS | HT_MOVE_CELLS : HT_MOVE_COLORS;
}

static void
save_source (GVariantDict *fields, const HtParSource *source)
{
  g_variant_dict_insert (fields, "origin", "u", source->origin);
  g_variant_dict_insert (fields, "level", "u", source->level);
  g_variant_dict_insert (fields, "day", "u", source->day);
  if (source->difficulty > 0)
    g_variant_dict_insert (fields, "difficulty", "u", source->difficulty);
  if (*source->title != '\0')
    g_variant_dict_insert (fields, "title", "s", source->title);
  if (source->pack != NULL)
    g_variant_dict_insert (fields, "pack", "s", source->pack->name);
  if (source->pack != NULL || ht_par_source_is_in_opened_pack (source))
    g_variant_dict_insert (fields, "number", "u", source->number);
}

static HtParSource
load_source (GVariantDict *fields)
{
  HtParSource source = {
    .origin = ht_dictionary_get_uint (fields, "origin"),
    .level = ht_dictionary_get_uint (fields, "level"),
    .day = ht_dictionary_get_uint (fields, "day"),
    .to_beat = ht_dictionary_get_uint (fields, "to-beat"),
    .friend_helped = ht_dictionary_get_boolean (fields, "friend-helped"),
    .pack = ht_pack_find (ht_dictionary_get_string (fields, "pack")),
    .number = ht_dictionary_get_uint (fields, "number"),
    .difficulty = ht_dictionary_get_uint (fields, "difficulty"),
  };

  ht_par_source_set_title (&source, ht_dictionary_get_string (fields, "title"));
  return source;
}

/* @fields may have those of an earlier challenge. */
static void
save_challenge (GVariantDict *fields, const HtParAttempt *attempt)
{
  g_auto (GVariantDict) route = G_VARIANT_DICT_INIT (NULL);
  g_autoptr (HtMoveLog) log = NULL;

  g_variant_dict_remove (fields, "to-beat");
  g_variant_dict_remove (fields, "friend-helped");
  g_variant_dict_remove (fields, "route");
  if (attempt->source.to_beat > 0)
    g_variant_dict_insert (fields, "to-beat", "u", attempt->source.to_beat);
  if (attempt->source.friend_helped)
    g_variant_dict_insert (fields, "friend-helped", "b", TRUE);
  if (attempt->route == NULL)
    return;
  log = ht_par_game_dup_log (attempt->route);
  ht_fields_save_moves (&route, log, get_parts (attempt->route->board));
  g_variant_dict_insert_value (fields, "route", g_variant_dict_end (&route));
}

/* One that cannot be played is no reason to lose the player's own game. */
static HtParGame *
load_route (GVariantDict *fields, const HtBoard *board)
{
  g_autoptr (GVariant) value =
      g_variant_dict_lookup_value (fields, "route", G_VARIANT_TYPE_VARDICT);
  g_autoptr (GVariantDict) route = g_variant_dict_new (value);
  g_autoptr (HtMoveLog) log = ht_fields_load_moves (route, get_parts (board));

  return ht_route_new_from_log (board, log);
}

void
ht_par_fields_save (HtGameModel *model, GVariantDict *fields)
{
  const HtParAttempt *attempt = ht_par_model_get_attempt (HT_PAR_MODEL (model));
  g_autoptr (HtMoveLog) par = ht_solution_dup_log (attempt->par);

  ht_fields_save_board (fields, attempt->game->board);
  g_variant_dict_insert (fields, "limit", "u", attempt->game->limit);
  ht_fields_save_moves (fields, ht_game_model_get_log (model), get_parts (attempt->game->board));
  ht_fields_save_solution (fields, par, get_parts (attempt->game->board));
  g_variant_dict_insert (fields, "lower-bound", "u", attempt->par->lower_bound);
  save_source (fields, &attempt->source);
  save_challenge (fields, attempt);
  g_variant_dict_insert_value (
      fields, "markers",
      g_variant_new_fixed_array (G_VARIANT_TYPE ("(uu)"), attempt->markers->data,
                                 attempt->markers->len, sizeof (HtMarker)));
  g_variant_dict_insert (fields, "retry", "b", attempt->retry);
  g_variant_dict_insert (fields, "playing-on", "b", attempt->playing_on);
}

HtParGame *
ht_par_fields_load_game (GVariantDict *fields)
{
  g_autoptr (HtBoard) board = ht_fields_load_board (fields);
  g_autoptr (HtMoveLog) log =
      board != NULL ? ht_fields_load_moves (fields, get_parts (board)) : NULL;

  return ht_par_game_new_from_log (board, log);
}

HtParGame *
ht_par_fields_dup_game (HtResult *result)
{
  const char *text = ht_result_get_outcome (result)->save;
  g_autoptr (GVariant) save = text != NULL ? ht_dictionary_parse (text, strlen (text)) : NULL;
  g_autoptr (GVariantDict) fields = g_variant_dict_new (save);

  return ht_par_fields_load_game (fields);
}

static HtSolution *
load_par (GVariantDict *fields, const HtBoard *board)
{
  g_autoptr (HtMoveLog) log = ht_fields_load_solution (fields, get_parts (board));
  g_autoptr (HtParGame) line = ht_par_game_new_from_log (board, log);
  g_autoptr (HtBoard) end = line != NULL ? ht_par_game_dup_position (line, line->played) : NULL;
  guint lower_bound = ht_dictionary_get_uint (fields, "lower-bound");

  if (end == NULL || !ht_board_is_uniform (end) || lower_bound > line->played)
    return NULL;
  return board->anywhere ? ht_solution_new_with_cells (&g_array_index (log->moves, HtMove, 0),
                                                       line->played, lower_bound)
                         : ht_solution_new (line->moves->data, line->played, lower_bound);
}

static void
load_markers (HtParAttempt *attempt, GVariantDict *fields)
{
  g_autoptr (GVariantIter) iter = NULL;
  HtMarker marker;

  if (g_variant_dict_lookup (fields, "markers", "a(uu)", &iter))
    while (g_variant_iter_next (iter, "(uu)", &marker.cell, &marker.number))
      if (ht_board_has_cell (attempt->game->board, marker.cell))
        g_array_append_val (attempt->markers, marker);
}

gboolean
ht_par_fields_load (HtGameModel *model, GVariantDict *fields, const char *id, gboolean anywhere)
{
  g_autoptr (HtParGame) game = ht_par_fields_load_game (fields);
  g_autoptr (HtMoveLog) log = NULL;
  g_autoptr (HtSolution) par = game != NULL ? load_par (fields, game->board) : NULL;
  guint limit = ht_dictionary_get_uint (fields, "limit");
  HtParSource source = load_source (fields);
  HtParAttempt *attempt;

  if (par == NULL || game->board->anywhere != anywhere || limit > HT_MAX_MOVES
      || source.origin > HT_ORIGIN_MADE || source.level >= HT_N_LEVELS)
    return FALSE;

  game->limit = limit;
  log = ht_fields_load_moves (fields, get_parts (game->board));
  attempt = ht_par_attempt_new (game, par, &source);
  load_markers (attempt, fields);
  attempt->route = load_route (fields, game->board);
  attempt->retry = ht_dictionary_get_boolean (fields, "retry");
  attempt->playing_on = ht_dictionary_get_boolean (fields, "playing-on");
  ht_par_model_restore (HT_PAR_MODEL (model), attempt, log, id);
  return TRUE;
}

void
ht_par_fields_write_result (HtResult *result, GVariantDict *fields)
{
  const HtParFigures *figures = ht_par_result_get_figures (result);

  g_variant_dict_insert (fields, "moves", "u", figures->moves);
  g_variant_dict_insert (fields, "limit", "u", figures->limit);
  g_variant_dict_insert (fields, "par", "u", figures->par);
  g_variant_dict_insert (fields, "proven", "b", figures->proven);
  g_variant_dict_insert (fields, "undos", "u", ht_result_get_outcome (result)->undos);
  g_variant_dict_insert (fields, "retry", "b", ht_result_get_outcome (result)->retry);
  save_source (fields, &figures->source);
}

HtResult *
ht_par_fields_read_result (const HtOutcome *outcome, GVariantDict *fields)
{
  const HtParFigures figures = {
    .moves = ht_dictionary_get_uint (fields, "moves"),
    .limit = ht_dictionary_get_uint (fields, "limit"),
    .par = ht_dictionary_get_uint (fields, "par"),
    .proven = ht_dictionary_get_boolean (fields, "proven"),
    .source = load_source (fields),
  };

  return ht_par_result_new (outcome, &figures);
}

char *
ht_par_fields_find_slot (GVariantDict *fields)
{
  g_autoptr (HtBoard) board =
      load_source (fields).origin == HT_ORIGIN_PACK ? ht_fields_load_board (fields) : NULL;
  g_autofree char *key = board != NULL ? ht_board_dup_key (board) : NULL;

  return key != NULL ? g_strconcat (HT_PUZZLE_SLOTS "/", key, NULL) : NULL;
}
