/* Usage: make-pack FILE
 *
 * Searches for the colors of each board in a pack or a lesson, and prints the new file. Of FILE it
 * keeps the comments, and each board's outline, start and number of colors. The first line has the
 * recipe, which docs/packs.md explains. The same recipe and outlines always give the same boards.
 */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "formats/grid/ht-shaped.h"
#include "formats/ht-pack-file.h"
#include "hardness.h"
#include "rules/ht-random.h"
#include "teaching.h"

#define RECIPE "# recipe:"
#define MAX_TRIES 200000
/* After so many tries that gained nothing, the search begins afresh. */
#define PATIENCE 1500
/* Any other fault weighs less than this. */
#define GRAVE 100

typedef struct
{
  int seed;
  double from, to;
  int gentle;
  int first_par, last_par;
  char *teach;
} Recipe;

/* What one board should be. */
typedef struct
{
  guint par; /* or 0 for any */
  double difficulty, leeway;
  gboolean gentle;
  gboolean teaches;
  HtTopic topic;
} Goal;

static gboolean
parse_recipe (const char *line, Recipe *recipe, GError **error)
{
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &recipe->seed },
    { "from", 0, 0, G_OPTION_ARG_DOUBLE, &recipe->from },
    { "to", 0, 0, G_OPTION_ARG_DOUBLE, &recipe->to },
    { "gentle", 0, 0, G_OPTION_ARG_INT, &recipe->gentle },
    { "first-par", 0, 0, G_OPTION_ARG_INT, &recipe->first_par },
    { "last-par", 0, 0, G_OPTION_ARG_INT, &recipe->last_par },
    { "teach", 0, 0, G_OPTION_ARG_STRING, &recipe->teach },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) words = NULL;
  HtTopic topic;

  g_option_context_add_main_entries (context, entries, NULL);
  if (g_str_has_prefix (line, RECIPE)
      && (!g_shell_parse_argv (line + 1, NULL, &words, error)
          || !g_option_context_parse_strv (context, &words, error)))
    return FALSE;
  if (recipe->teach != NULL ? ht_topic_parse (recipe->teach, &topic) : recipe->from < recipe->to)
    return TRUE;
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                       "The first line must be \"" RECIPE
                       "\" with --from below --to, or with --teach and a lesson.");
  return FALSE;
}

/* The leeways of two boards never meet, so difficulty rises. */
static Goal
find_goal (const Recipe *recipe, guint index, guint count)
{
  double step = (recipe->to - recipe->from) / MAX (count - 1, 1);
  Goal goal = {
    .par = recipe->first_par + (recipe->last_par - recipe->first_par + 1) * index / count,
    .difficulty = recipe->from + step * index,
    .leeway = step * 0.4,
    .gentle = (int) index < recipe->gentle,
  };

  goal.teaches = recipe->teach != NULL && ht_topic_parse (recipe->teach, &goal.topic);
  return goal;
}

/* How far @board is from @goal, or 0. A grave fault saves the slower measures. */
static double
judge (const HtBoard *board, const Goal *goal)
{
  int faults = goal->par > 0 ? abs ((int) find_par (board) - (int) goal->par) : 0;
  Hardness hardness;

  for (guint color = 0; color < board->n_colors; color++)
    faults += memchr (board->cells, (int) color, ht_board_get_size (board)) == NULL ? 2 : 0;
  if (faults > 0)
    return faults * GRAVE;
  if (goal->teaches)
    return count_teaching_faults (board, goal->topic);

  hardness = measure_hardness (board);
  return fmax (fabs (hardness.difficulty - goal->difficulty) - goal->leeway, 0)
         + (hardness.greedy_suffices && !goal->gentle);
}

/* To lower par, a cell takes the color of a neighbor. */
static void
mutate (HtBoard *board, const Goal *goal, HtRandom *random)
{
  gboolean too_long = goal->par > 0 && find_par (board) > goal->par;

  for (guint n = 1 + ht_random_below (random, 3); n > 0; n--)
    {
      guint cell = ht_random_below (random, ht_board_get_size (board));
      guint neighbors[HT_MAX_SIDES];

      if (!ht_board_has_cell (board, cell))
        continue;
      board->cells[cell] = too_long ? board->cells[neighbors[ht_random_below (
                               random, ht_board_get_neighbors (board, cell, neighbors))]]
                                    : ht_random_below (random, board->n_colors);
    }
}

static void
scatter (HtBoard *board, HtRandom *random)
{
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      board->cells[cell] = ht_random_below (random, board->n_colors);
}

/* Changes a few cells at a time, and keeps what is no farther from the goal. */
static gboolean
search (HtBoard *board, const Goal *goal, HtRandom *random)
{
  double distance = INFINITY;

  for (guint n = 0, idle = PATIENCE; n < MAX_TRIES && distance > 0; n++, idle++)
    {
      g_autoptr (HtBoard) next = ht_board_copy (board);
      double next_distance;

      if (idle >= PATIENCE)
        {
          scatter (next, random);
          distance = INFINITY;
        }
      else
        {
          mutate (next, goal, random);
        }

      next_distance = judge (next, goal);
      idle = next_distance < distance ? 0 : idle;
      if (next_distance <= distance)
        {
          distance = next_distance;
          memcpy (board->cells, next->cells, ht_board_get_size (board));
        }
    }
  return distance == 0;
}

static gboolean
make_pack (const char *path, GString *output, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) text = g_file_load_bytes (file, NULL, NULL, error);
  g_autoptr (GPtrArray) entries = text != NULL ? ht_pack_file_parse (text, error) : NULL;
  g_autofree char *first_line = NULL;
  Recipe recipe = { .last_par = -1 };

  if (entries == NULL)
    return FALSE;
  first_line = g_strdup (((const HtPackEntry *) entries->pdata[0])->comments->str);
  if (!parse_recipe (g_strdelimit (first_line, "\n", '\0'), &recipe, error))
    return FALSE;

  for (guint i = 0; i < entries->len && *error == NULL; i++)
    {
      const HtPackEntry *entry = entries->pdata[i];
      const Goal goal = find_goal (&recipe, i, entries->len);
      HtRandom random = { (guint64) recipe.seed << 32 | i };
      g_autofree char *board = NULL;

      if (!search (entry->board, &goal, &random))
        g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                     "No colors fit board %u. Try another size, or another number of colors.",
                     i + 1);
      board = ht_shaped_print (entry->board);
      g_string_append_printf (output, "%s%s# par %u, difficulty %.2f\n%s", i > 0 ? "\n" : "",
                              entry->comments->str, find_par (entry->board),
                              measure_hardness (entry->board).difficulty, board);
    }
  g_free (recipe.teach);
  return *error == NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) output = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  if (argc != 2 || !make_pack (argv[1], output, &error))
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Usage: make-pack FILE");
      return EXIT_FAILURE;
    }
  fputs (output->str, stdout);
  return EXIT_SUCCESS;
}
