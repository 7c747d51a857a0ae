#include "model/par/ht-par-attempt.h"

#define PACK_TABLE "pack-"

static HtParSource *
copy_source (const HtParSource *source)
{
  return g_memdup2 (source, sizeof *source);
}

G_DEFINE_BOXED_TYPE (HtParSource, ht_par_source, copy_source, g_free)

void
ht_par_source_set_title (HtParSource *self, const char *title)
{
  g_autofree char *clean = ht_title_clean (title);

  g_strlcpy (self->title, clean, sizeof self->title);
}

guint
ht_par_source_find_skipped_colors (const HtParSource *self, const HtBoard *puzzle)
{
  const guint used = ht_board_find_colors (puzzle);

  return self->origin != HT_ORIGIN_RANDOM ? ((1U << g_bit_storage (used)) - 1) & ~used : 0;
}

gboolean
ht_par_source_is_scored (const HtParSource *self)
{
  return self->origin != HT_ORIGIN_FIRST && self->origin != HT_ORIGIN_MADE;
}

gboolean
ht_par_source_is_in_opened_pack (const HtParSource *self)
{
  return self->origin == HT_ORIGIN_IMPORTED && self->number > 0;
}

HtParAttempt *
ht_par_attempt_new (const HtParGame *game, const HtSolution *par, const HtParSource *source)
{
  HtParAttempt *self;

  g_return_val_if_fail (game != NULL && par != NULL && source != NULL, NULL);

  self = g_new0 (HtParAttempt, 1);
  self->game = ht_par_game_copy (game);
  self->par = ht_solution_copy (par);
  self->source = *source;
  self->markers = g_array_new (FALSE, FALSE, sizeof (HtMarker));
  return self;
}

void
ht_par_attempt_free (HtParAttempt *self)
{
  ht_par_game_free (self->game);
  ht_solution_free (self->par);
  g_clear_pointer (&self->route, ht_par_game_free);
  g_array_unref (self->markers);
  g_free (self);
}

static char *
print_table (const HtBoardShape *shape)
{
  GString *name = g_string_new (NULL);

  g_string_printf (name, "%ux%uc%u-%s", shape->width, shape->height, shape->n_colors,
                   ht_start_get_nick (shape->start));
  if (shape->topology != HT_TOPOLOGY_SQUARE)
    g_string_append_printf (name, "-%s", ht_topology_get_nick (shape->topology));
  if (shape->outline != HT_OUTLINE_RECTANGLE)
    g_string_append_printf (name, "-%s", ht_outline_get_nick (shape->outline));
  return g_string_free (name, FALSE);
}

char *
ht_par_table_print_mosaic (HtTopology topology, guint difficulty)
{
  return g_strdup_printf ("%s-%u", ht_topology_get_nick (topology), difficulty);
}

char *
ht_par_attempt_dup_table (const HtParAttempt *self)
{
  HtBoardShape shape;

  if (self->source.pack != NULL)
    return g_strconcat (PACK_TABLE, self->source.pack->name, NULL);
  if (self->source.origin == HT_ORIGIN_FIRST)
    return g_strdup (HT_FIRST_TABLE);
  if (self->source.origin == HT_ORIGIN_RANDOM && self->game->board->anywhere)
    return ht_par_table_print_mosaic (self->game->board->topology, self->source.difficulty);
  return self->source.origin != HT_ORIGIN_IMPORTED && self->source.origin != HT_ORIGIN_MADE
                 && !self->game->board->anywhere && ht_board_find_shape (self->game->board, &shape)
             ? print_table (&shape)
             : g_strdup ("imported");
}

const HtPack *
ht_par_table_get_pack (const char *table)
{
  return g_str_has_prefix (table, PACK_TABLE) ? ht_pack_find (table + strlen (PACK_TABLE)) : NULL;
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

/* Moves past @word, and the hyphen before it, if that is next. */
static gboolean
skip (const char **cursor, const char *word)
{
  if (**cursor != '-' || !g_str_has_prefix (*cursor + 1, word))
    return FALSE;
  *cursor += 1 + strlen (word);
  return TRUE;
}

gboolean
ht_par_table_parse (const char *table, HtBoardShape *shape)
{
  g_return_val_if_fail (table != NULL && shape != NULL, FALSE);

  *shape = (HtBoardShape){ 0 };
  if (!scan (&table, &shape->width, 'x') || !scan (&table, &shape->height, 'c')
      || !scan (&table, &shape->n_colors, '-'))
    return FALSE;

  table--;
  while (shape->start < HT_N_STARTS && !skip (&table, ht_start_get_nick (shape->start)))
    shape->start++;
  for (HtTopology topology = HT_TOPOLOGY_HEX; topology < HT_N_TOPOLOGIES; topology++)
    if (skip (&table, ht_topology_get_nick (topology)))
      shape->topology = topology;
  for (HtOutline outline = 0; outline < HT_N_OUTLINES; outline++)
    if (skip (&table, ht_outline_get_nick (outline)))
      shape->outline = outline;
  return shape->start < HT_N_STARTS && *table == '\0';
}
