/* Usage: make-pack FILE
 *
 * Searches for the colors of each board in a pack or a lesson, and prints the new file. Of FILE it
 * keeps the comments, and each board's outline, start and number of colors; of a pattern, the kind
 * of cell, the height, the start and the colors. The first line has the recipe, which docs/packs.md
 * explains. The same recipe and outlines always give the same boards. A lesson keeps those of
 * its boards that teach it. */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "formats/grid/ht-shaped.h"
#include "formats/ht-pack-file.h"
#include "rules/ht-random.h"
#include "solver/colors/ht-climb.h"
#include "solver/flood/ht-hardness.h"
#include "solver/mosaic/ht-mosaic-deal.h"
#include "teaching.h"

#define RECIPE "# recipe:"
#define MAX_TRIES 200000
/* After so many tries that gained nothing, the search begins afresh. */
#define PATIENCE 1500
#define MAX_ORNAMENTS 20000
/* Any other fault weighs less than this. */
#define GRAVE 100

typedef struct
{
  int seed;
  double from, to;
  int gentle;
  int first_par, last_par;
  int par;
  gboolean teaches;
  HtTopic topic;
  int pieces; /* or 0 for no pattern */
  HtFrame frame;
  gboolean two_places;
} Recipe;

/* What one board should be. */
typedef struct
{
  guint par; /* or 0 for any */
  double difficulty, leeway;
  gboolean gentle;
  gboolean teaches;
  HtTopic topic;
  gboolean two_places;
  const HtBoard *model; /* as the file has it */
} Goal;

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
  return FALSE;
}

static gboolean
parse_frame (const char *nick, HtFrame *frame)
{
  static const char *const nicks[] = { "plain", "scalloped", "pierced", "cloth" };

  for (*frame = 0; *frame < G_N_ELEMENTS (nicks); (*frame)++)
    if (g_str_equal (nick, nicks[*frame]))
      return TRUE;
  return FALSE;
}

/* Changes what @line names, if it is a recipe. */
static gboolean
parse_recipe (const char *line, Recipe *recipe, GError **error)
{
  g_autofree char *teach = NULL, *frame = NULL;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &recipe->seed },
    { "from", 0, 0, G_OPTION_ARG_DOUBLE, &recipe->from },
    { "to", 0, 0, G_OPTION_ARG_DOUBLE, &recipe->to },
    { "gentle", 0, 0, G_OPTION_ARG_INT, &recipe->gentle },
    { "first-par", 0, 0, G_OPTION_ARG_INT, &recipe->first_par },
    { "last-par", 0, 0, G_OPTION_ARG_INT, &recipe->last_par },
    { "par", 0, 0, G_OPTION_ARG_INT, &recipe->par },
    { "teach", 0, 0, G_OPTION_ARG_STRING, &teach },
    { "pieces", 0, 0, G_OPTION_ARG_INT, &recipe->pieces },
    { "frame", 0, 0, G_OPTION_ARG_STRING, &frame },
    { "two-places", 0, 0, G_OPTION_ARG_NONE, &recipe->two_places },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) words = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (g_str_has_prefix (line, RECIPE)
      && (!g_shell_parse_argv (line + 1, NULL, &words, error)
          || !g_option_context_parse_strv (context, &words, error)))
    return FALSE;
  if (teach != NULL)
    recipe->teaches = ht_topic_parse (teach, &recipe->topic);
  return frame == NULL || parse_frame (frame, &recipe->frame)
         || fail (error, "A frame is plain, scalloped, pierced or cloth.");
}

/* The first line of the file holds for every board, and a board's own lines add to it. */
static gboolean
read_recipe (const GPtrArray *entries, guint index, Recipe *recipe, GError **error)
{
  const HtPackEntry *first = entries->pdata[0], *entry = entries->pdata[index];
  g_autofree char *first_line =
      g_strndup (first->comments->str, strcspn (first->comments->str, "\n"));
  g_auto (GStrv) lines = g_strsplit (entry->comments->str, "\n", -1);

  *recipe = (Recipe){ .last_par = -1 };
  if (!parse_recipe (first_line, recipe, error))
    return FALSE;
  for (guint i = 0; lines[i] != NULL; i++)
    if (!parse_recipe (lines[i], recipe, error))
      return FALSE;
  if (entry->board->anywhere)
    return (recipe->par > 0 && recipe->pieces > 0)
           || fail (error, "A Mosaic needs --par and --pieces.");
  return recipe->teaches || recipe->from < recipe->to
         || fail (error, "The first line must be \"" RECIPE
                         "\" with --from below --to, or with --teach and a lesson.");
}

/* The leeways of two boards never meet, so difficulty rises. */
static Goal
find_goal (const Recipe *recipe, guint index, guint count)
{
  double step = (recipe->to - recipe->from) / MAX (count - 1, 1);
  const guint even_par =
      recipe->first_par + (recipe->last_par - recipe->first_par + 1) * index / count;

  return (Goal){
    .par = recipe->par > 0 ? (guint) recipe->par : even_par,
    .difficulty = recipe->from + step * index,
    .leeway = step * 0.4,
    .gentle = (int) index < recipe->gentle,
    .teaches = recipe->teaches,
    .topic = recipe->topic,
    .two_places = recipe->two_places,
  };
}

/* How far @board is from @goal, or 0. A grave fault saves the slower measures. */
static double
judge (const HtBoard *board, gconstpointer data)
{
  const Goal *goal = data;
  int faults = goal->par > 0 ? abs ((int) ht_find_par (board) - (int) goal->par) : 0;

  for (guint color = 0; color < board->n_colors; color++)
    faults += memchr (board->cells, (int) color, ht_board_get_size (board)) == NULL ? 2 : 0;
  if (faults > 0)
    return faults * GRAVE;
  if (goal->teaches)
    return count_teaching_faults (board, goal->topic);

  return fmax (fabs (ht_hardness_measure (board) - goal->difficulty) - goal->leeway, 0)
         + (!goal->gentle && ht_hardness_yields_to_greed (board));
}

/* To lower par, a cell takes the color of a neighbor. */
static void
mutate (HtBoard *board, gconstpointer data, HtRandom *random)
{
  const Goal *goal = data;
  gboolean too_long = goal->par > 0 && ht_find_par (board) > goal->par;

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
scatter (HtBoard *board, gconstpointer goal, HtRandom *random)
{
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      board->cells[cell] = ht_random_below (random, board->n_colors);
}

static gboolean
fits_mosaic (HtBoard *board, gconstpointer data)
{
  const Goal *goal = data;
  const HtTwist twist = goal->two_places ? HT_TWIST_TWO_PLACES
                        : goal->gentle   ? HT_TWIST_NONE
                                         : HT_TWIST_NOT_OBVIOUS;

  return ht_mosaic_meets_goal (board, &(HtMosaicGoal){ goal->par, goal->par, twist });
}

static gboolean
fits_flood (HtBoard *board, gconstpointer data)
{
  const Goal *goal = data;
  const HtGrid grid = ht_board_get_grid (board), model = ht_board_get_grid (goal->model);
  const HtCellPlace start = ht_grid_get_place (&model, goal->model->start);

  board->anywhere = FALSE;
  board->start = ht_grid_get_cell (&grid, start);
  return ht_grid_has (&grid, start) && judge (board, goal) == 0;
}

/* It goes by the seed alone, so that a pattern stays when it moves in its pack. */
static HtBoard *
search_pattern (const Recipe *recipe, const Goal *goal)
{
  const HtBoard *model = goal->model;
  const HtOrnamentPlan plan = {
    .topology = model->topology,
    .frame = recipe->frame,
    .reach = CLAMP (model->height / 2, HT_ORNAMENT_MIN_REACH, HT_ORNAMENT_MAX_REACH),
    .min_pieces = recipe->pieces,
    .max_pieces = MIN (recipe->pieces * 3 / 2, HT_ORNAMENT_MAX_PIECES),
  };

  return ht_coloring_search (&plan, ht_board_find_colors (model), MAX_ORNAMENTS,
                             model->anywhere ? fits_mosaic : fits_flood, goal,
                             &(HtRandom){ recipe->seed });
}

static gboolean
add_board (const GPtrArray *entries, guint index, GString *output, GError **error)
{
  const HtPackEntry *entry = entries->pdata[index];
  g_autoptr (HtBoard) board = NULL;
  g_autofree char *text = NULL;
  Recipe recipe;
  Goal goal;

  if (!read_recipe (entries, index, &recipe, error))
    return FALSE;
  goal = find_goal (&recipe, index, entries->len);
  goal.model = entry->board;
  if (recipe.pieces > 0)
    board = search_pattern (&recipe, &goal);
  /* The search goes by the coach's reasons. A lesson should not change whenever those do. */
  else if (goal.teaches && judge (goal.model, &goal) == 0)
    board = ht_board_copy (goal.model);
  else
    board = ht_climb (&(HtClimb){ scatter, mutate, judge, PATIENCE, MAX_TRIES }, goal.model, &goal,
                      &(HtRandom){ (guint64) recipe.seed << 32 | index });
  if (board == NULL)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   "No colors fit board %u. Try another size, or another number of colors.",
                   index + 1);
      return FALSE;
    }

  g_string_append_printf (output, "%s%s", index > 0 ? "\n" : "", entry->comments->str);
  if (board->anywhere)
    g_string_append_printf (output, "# par %u\n", goal.par);
  else
    g_string_append_printf (output, "# par %u, difficulty %.2f\n", ht_find_par (board),
                            ht_hardness_measure (board));
  text = ht_shaped_print (board);
  g_string_append (output, text);
  return TRUE;
}

static gboolean
make_pack (const char *path, GString *output, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) text = g_file_load_bytes (file, NULL, NULL, error);
  g_autoptr (GPtrArray) entries = text != NULL ? ht_pack_file_parse (text, error) : NULL;

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    if (!add_board (entries, i, output, error))
      return FALSE;
  return entries != NULL;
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
