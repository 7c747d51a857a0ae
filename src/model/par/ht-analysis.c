#include "model/par/ht-analysis.h"

#include "model/par/ht-solve-task.h"
#include "rules/colors/ht-regions.h"

typedef struct
{
  HtSolution *solution; /* may come from a neighbor */
  gboolean searched;
} Entry;

typedef struct
{
  HtParGame *line;
  GArray *entries; /* one for each position of the line */

  GCancellable *solving;
  guint solving_position;
} HtAnalysisPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (HtAnalysis, ht_analysis, G_TYPE_OBJECT)

static guint progressed_signal;

static HtAnalysisPrivate *
get_private (HtAnalysis *self)
{
  return ht_analysis_get_instance_private (self);
}

static Entry *
get_entry (HtAnalysis *self, guint position)
{
  return &g_array_index (get_private (self)->entries, Entry, position);
}

static void
clear_entry (gpointer entry)
{
  g_clear_pointer (&((Entry *) entry)->solution, ht_solution_free);
}

const HtParGame *
ht_analysis_get_line (HtAnalysis *self)
{
  g_return_val_if_fail (HT_IS_ANALYSIS (self), NULL);

  return get_private (self)->line;
}

gboolean
ht_analysis_merge (HtAnalysis *self, guint position, const HtSolution *solution)
{
  Entry *entry = get_entry (self, position);

  if (entry->solution == NULL)
    entry->solution = ht_solution_copy (solution);
  else if (!ht_solution_merge (entry->solution, solution))
    return FALSE;
  if (HT_ANALYSIS_GET_CLASS (self)->improved != NULL)
    HT_ANALYSIS_GET_CLASS (self)->improved (self, position);
  return TRUE;
}

/* Whether @solution begins with the move that was played at @position, on any cell of its region.
 */
static gboolean
was_followed (const HtParGame *line, guint position, const HtSolution *solution)
{
  HtMove played = ht_par_game_get_move (line, position);
  g_autoptr (HtBoard) board = NULL;
  g_autofree guint16 *regions = NULL;

  if (solution == NULL || solution->moves->len == 0 || solution->moves->data[0] != played.color)
    return FALSE;
  if (!line->board->anywhere)
    return TRUE;

  board = ht_par_game_dup_position (line, position);
  regions = ht_regions_label (board, NULL);
  return regions[played.cell] == regions[ht_solution_get_move (solution, 0).cell];
}

/* A player who follows a solution is left with the rest of it. So hints never wander, and on most
 * moves there is nothing to solve. */
static void
spread_forward (HtAnalysis *self, guint position)
{
  for (; position < get_private (self)->line->played
         && was_followed (get_private (self)->line, position, get_entry (self, position)->solution);
       position++)
    {
      g_autoptr (HtSolution) rest = ht_solution_copy (get_entry (self, position)->solution);

      ht_solution_drop_first (rest);
      ht_analysis_merge (self, position + 1, rest);
    }
}

/* The move that was played, and then the best from there, is a solution too. In Flood-It the
 * earlier position cannot need fewer moves than the later one, but a move of Mosaic can do harm. */
static void
spread_backward (HtAnalysis *self, guint position)
{
  for (; position > 0 && get_entry (self, position - 1)->solution != NULL; position--)
    {
      g_autoptr (HtSolution) longer = ht_solution_copy (get_entry (self, position)->solution);

      ht_solution_prepend (longer, ht_par_game_get_move (get_private (self)->line, position - 1));
      if (get_private (self)->line->board->anywhere)
        longer->lower_bound = 0;
      if (!ht_analysis_merge (self, position - 1, longer))
        return;
    }
}

static void
on_solved (gpointer owner, gpointer data)
{
  HtAnalysis *self = owner;
  HtAnalysisPrivate *priv = get_private (self);
  const HtSolveJob *job = data;

  get_entry (self, priv->solving_position)->searched = TRUE;
  ht_analysis_merge (self, priv->solving_position, job->solution);
  spread_forward (self, priv->solving_position);
  spread_backward (self, priv->solving_position);
  g_signal_emit (self, progressed_signal, 0);
}

GCancellable **
ht_analysis_claim_solver (HtAnalysis *self, guint position)
{
  HtAnalysisPrivate *priv = get_private (self);

  if (priv->solving != NULL)
    return NULL;
  priv->solving_position = position;
  return &priv->solving;
}

const HtSolution *
ht_analysis_get_solution (HtAnalysis *self, guint position)
{
  const Entry *entry;

  g_return_val_if_fail (HT_IS_ANALYSIS (self), NULL);
  g_return_val_if_fail (position < get_private (self)->entries->len, NULL);

  entry = get_entry (self, position);
  return entry->searched || (entry->solution != NULL && ht_solution_is_proven (entry->solution))
             ? entry->solution
             : NULL;
}

gboolean
ht_analysis_request_solution (HtAnalysis *self, guint position)
{
  HtAnalysisPrivate *priv = get_private (self);
  g_autoptr (HtBoard) board = NULL;

  g_return_val_if_fail (HT_IS_ANALYSIS (self), FALSE);
  g_return_val_if_fail (position < priv->entries->len, FALSE);

  if (ht_analysis_get_solution (self, position) != NULL)
    return TRUE;
  if (ht_analysis_claim_solver (self, position) == NULL)
    return FALSE;

  board = ht_par_game_dup_position (priv->line, position);
  ht_solve_async (&priv->solving, board, HT_EFFORT_QUICK, on_solved, self);
  return FALSE;
}

gboolean
ht_analysis_request_cost (HtAnalysis *self, guint position)
{
  g_return_val_if_fail (HT_IS_ANALYSIS (self), FALSE);

  return ht_analysis_request_solution (self, position)
         && ht_analysis_request_solution (self, position + 1);
}

HtCost
ht_analysis_get_cost (HtAnalysis *self, guint position)
{
  const HtSolution *before = ht_analysis_get_solution (self, position);
  const HtSolution *after = ht_analysis_get_solution (self, position + 1);

  if (before == NULL || after == NULL)
    return HT_COST_PENDING;
  if (after->moves->len < before->moves->len
      || was_followed (get_private (self)->line, position, before))
    return HT_COST_NONE;
  return after->lower_bound >= before->moves->len ? HT_COST_PROVEN : HT_COST_POSSIBLE;
}

guint
ht_analysis_count_loss (HtAnalysis *self, guint position)
{
  if (ht_analysis_get_cost (self, position) < HT_COST_POSSIBLE)
    return 0;
  return ht_analysis_get_solution (self, position + 1)->moves->len + 1
         - ht_analysis_get_solution (self, position)->moves->len;
}

gboolean
ht_analysis_has_winnable (HtAnalysis *self)
{
  g_return_val_if_fail (HT_IS_ANALYSIS (self), FALSE);

  return get_private (self)->line != NULL
         && get_entry (self, 0)->solution->moves->len <= get_private (self)->line->limit;
}

gboolean
ht_analysis_request_last_winnable (HtAnalysis *self, guint *position)
{
  guint lost;

  g_return_val_if_fail (ht_analysis_has_winnable (self), FALSE);

  lost = get_private (self)->line->played + 1;
  /* Once the limit is out of reach it stays so, which allows halving. */
  for (*position = 0; *position + 1 < lost;)
    {
      guint middle = (*position + lost) / 2;

      if (!ht_analysis_request_solution (self, middle))
        return FALSE;
      if (middle + get_entry (self, middle)->solution->moves->len
          <= get_private (self)->line->limit)
        *position = middle;
      else
        lost = middle;
    }
  return TRUE;
}

void
ht_analysis_set_attempt (HtAnalysis *self, const HtParAttempt *attempt)
{
  HtAnalysisPrivate *priv = get_private (self);
  guint n_kept = 0;

  g_return_if_fail (HT_IS_ANALYSIS (self));
  g_return_if_fail (attempt != NULL);

  if (priv->line != NULL && ht_board_equal (priv->line->board, attempt->game->board))
    for (n_kept = 1; n_kept <= MIN (priv->line->played, attempt->game->played)
                     && ht_move_equal (ht_par_game_get_move (priv->line, n_kept - 1),
                                       ht_par_game_get_move (attempt->game, n_kept - 1));)
      n_kept++;

  if (priv->solving_position >= n_kept)
    ht_cancel (&priv->solving);
  g_clear_pointer (&priv->line, ht_par_game_free);
  priv->line = ht_par_game_copy (attempt->game);
  g_array_set_size (priv->entries, n_kept);
  g_array_set_size (priv->entries, priv->line->played + 1);
  if (HT_ANALYSIS_GET_CLASS (self)->turned != NULL)
    HT_ANALYSIS_GET_CLASS (self)->turned (self, n_kept);

  get_entry (self, 0)->searched = TRUE;
  spread_forward (self, ht_analysis_merge (self, 0, attempt->par) ? 0 : n_kept - 1);
}

static void
ht_analysis_finalize (GObject *object)
{
  HtAnalysisPrivate *priv = get_private (HT_ANALYSIS (object));

  ht_cancel (&priv->solving);
  g_clear_pointer (&priv->line, ht_par_game_free);
  g_array_unref (priv->entries);
  G_OBJECT_CLASS (ht_analysis_parent_class)->finalize (object);
}

static void
ht_analysis_class_init (HtAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_analysis_finalize;

  progressed_signal = g_signal_new ("progressed", HT_TYPE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_analysis_init (HtAnalysis *self)
{
  get_private (self)->entries = g_array_new (FALSE, TRUE, sizeof (Entry));
  g_array_set_clear_func (get_private (self)->entries, clear_entry);
}

HtAnalysis *
ht_analysis_new (void)
{
  return g_object_new (HT_TYPE_ANALYSIS, NULL);
}
