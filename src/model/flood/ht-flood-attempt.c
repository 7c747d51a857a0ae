#include "model/flood/ht-flood-attempt.h"

#include "formats/ht-parsing.h"
#include "rules/flood/ht-flood.h"
#include "store/ht-record.h"

HtFloodAttempt *
ht_flood_attempt_new (const HtFloodGame *game, const HtSolution *par, const HtFloodSource *source)
{
  HtFloodAttempt *self = g_new0 (HtFloodAttempt, 1);

  self->game = ht_flood_game_copy (game);
  self->par = ht_solution_copy (par);
  self->source = *source;
  self->markers = g_array_new (FALSE, FALSE, sizeof (HtMarker));
  return self;
}

void
ht_flood_attempt_free (HtFloodAttempt *self)
{
  ht_flood_game_free (self->game);
  ht_solution_free (self->par);
  g_array_unref (self->markers);
  g_free (self);
}

static void
save_colors (GVariantDict *fields, const char *key, const guint8 *colors, guint n)
{
  g_variant_dict_insert_value (fields, key,
                               g_variant_new_take_string (ht_print_colors (colors, n)));
}

void
ht_flood_attempt_save (const HtFloodAttempt *self, GVariantDict *fields)
{
  const HtBoard *board = self->game->board;

  g_variant_dict_insert (fields, "width", "u", board->width);
  g_variant_dict_insert (fields, "height", "u", board->height);
  g_variant_dict_insert (fields, "colors", "u", board->n_colors);
  g_variant_dict_insert (fields, "start", "u", board->start);
  save_colors (fields, "cells", board->cells, ht_board_get_size (board));
  g_variant_dict_insert (fields, "limit", "u", self->game->limit);
  save_colors (fields, "moves", self->game->moves->data, self->game->moves->len);
  g_variant_dict_insert (fields, "played", "u", self->game->played);
  save_colors (fields, "solution", self->par->moves->data, self->par->moves->len);
  g_variant_dict_insert (fields, "lower-bound", "u", self->par->lower_bound);
  g_variant_dict_insert (fields, "origin", "u", self->source.origin);
  g_variant_dict_insert (fields, "level", "u", self->source.level);
  g_variant_dict_insert (fields, "day", "u", self->source.day);
  g_variant_dict_insert_value (fields, "markers",
                               g_variant_new_fixed_array (G_VARIANT_TYPE ("(uu)"),
                                                          self->markers->data, self->markers->len,
                                                          sizeof (HtMarker)));
  g_variant_dict_insert (fields, "undos", "u", self->undos);
  g_variant_dict_insert (fields, "retry", "b", self->retry);
  g_variant_dict_insert (fields, "playing-on", "b", self->playing_on);
}

static HtFloodGame *
load_game (GVariant *fields)
{
  HtBoard *board = ht_parse_cells (
      ht_fields_get_string (fields, "cells"), ht_fields_get_uint (fields, "width"),
      ht_fields_get_uint (fields, "height"), ht_fields_get_uint (fields, "colors"), 0, NULL);
  g_autoptr (HtFloodGame) game = NULL;

  if (board == NULL)
    return NULL;

  game = ht_flood_game_new (board);
  game->limit = ht_fields_get_uint (fields, "limit");
  board->start = ht_fields_get_uint (fields, "start");
  if (board->n_colors > HT_PALETTE_SIZE || board->start >= ht_board_get_size (board)
      || game->limit > HT_MAX_MOVES
      || !ht_parse_moves (game, ht_fields_get_string (fields, "moves"), 0,
                          ht_fields_get_uint (fields, "played"), NULL))
    return NULL;
  return g_steal_pointer (&game);
}

static HtSolution *
load_par (GVariant *fields, const HtBoard *board)
{
  g_autoptr (HtFloodGame) line = ht_flood_game_new (ht_board_copy (board));
  guint lower_bound = ht_fields_get_uint (fields, "lower-bound");

  if (!ht_parse_moves (line, ht_fields_get_string (fields, "solution"), 0, 0, NULL)
      || !ht_flood_is_solution (board, line->moves->data, line->moves->len)
      || lower_bound > line->moves->len)
    return NULL;
  return ht_solution_new (line->moves->data, line->moves->len, lower_bound);
}

static void
load_markers (HtFloodAttempt *self, GVariant *fields)
{
  g_autoptr (GVariantIter) iter = NULL;
  HtMarker marker;

  if (g_variant_lookup (fields, "markers", "a(uu)", &iter))
    while (g_variant_iter_next (iter, "(uu)", &marker.cell, &marker.number))
      if (marker.cell < ht_board_get_size (self->game->board))
        g_array_append_val (self->markers, marker);
}

HtFloodAttempt *
ht_flood_attempt_load (GVariant *fields)
{
  g_autoptr (HtFloodGame) game = load_game (fields);
  g_autoptr (HtSolution) par = game != NULL ? load_par (fields, game->board) : NULL;
  HtFloodSource source = {
    ht_fields_get_uint (fields, "origin"),
    ht_fields_get_uint (fields, "level"),
    ht_fields_get_uint (fields, "day"),
  };
  HtFloodAttempt *self;

  if (par == NULL || source.origin > HT_ORIGIN_DAILY || source.level >= HT_N_LEVELS)
    return NULL;

  self = ht_flood_attempt_new (game, par, &source);
  load_markers (self, fields);
  self->undos = ht_fields_get_uint (fields, "undos");
  self->retry = ht_fields_get_boolean (fields, "retry");
  self->playing_on = ht_fields_get_boolean (fields, "playing-on");
  return self;
}

guint
ht_flood_attempt_get_excess (const HtFloodAttempt *self)
{
  return self->game->played - MIN (self->game->played, self->par->moves->len);
}

char *
ht_flood_attempt_dup_table (const HtFloodAttempt *self)
{
  const HtBoard *board = self->game->board;

  for (HtStart start = 0; start < HT_N_STARTS && self->source.origin != HT_ORIGIN_IMPORTED; start++)
    if (ht_board_locate (board, start) == board->start)
      return g_strdup_printf ("%ux%uc%u-%s", board->width, board->height, board->n_colors,
                              ht_start_get_nick (start));
  return g_strdup ("imported");
}

gboolean
ht_flood_table_parse (const char *table, HtBoardShape *shape)
{
  if (!ht_scan_number (&table, &shape->width) || !ht_scan_letter (&table, 'x')
      || !ht_scan_number (&table, &shape->height) || !ht_scan_letter (&table, 'c')
      || !ht_scan_number (&table, &shape->n_colors) || !ht_scan_letter (&table, '-'))
    return FALSE;

  for (shape->start = 0; shape->start < HT_N_STARTS; shape->start++)
    if (g_str_equal (table, ht_start_get_nick (shape->start)))
      return TRUE;
  return FALSE;
}
