#include "model/flood/ht-flood-attempt.h"

HtFloodAttempt *
ht_flood_attempt_new (const HtFloodGame *game, const HtSolution *par, const HtFloodSource *source)
{
  HtFloodAttempt *self;

  g_return_val_if_fail (game != NULL && par != NULL && source != NULL, NULL);

  self = g_new0 (HtFloodAttempt, 1);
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

/* Reads the number before @after, and moves past both. */
static gboolean
scan (const char **cursor, guint *number, char after)
{
  char *end;

  *number = (guint) g_ascii_strtoull (*cursor, &end, 10);
  *cursor = end + 1;
  return *end == after;
}

gboolean
ht_flood_table_parse (const char *table, HtBoardShape *shape)
{
  g_return_val_if_fail (table != NULL && shape != NULL, FALSE);

  if (!scan (&table, &shape->width, 'x') || !scan (&table, &shape->height, 'c')
      || !scan (&table, &shape->n_colors, '-'))
    return FALSE;

  for (shape->start = 0; shape->start < HT_N_STARTS; shape->start++)
    if (g_str_equal (table, ht_start_get_nick (shape->start)))
      return TRUE;
  return FALSE;
}
