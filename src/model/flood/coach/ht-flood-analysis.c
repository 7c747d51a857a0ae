#include "model/flood/coach/ht-flood-analysis.h"

#include "model/flood/ht-solve-task.h"

typedef struct
{
  HtSolution *solution; /* may come from a neighbor */
  gboolean searched;
  HtChoices *choices;

  /* Of the move that was played here. */
  gboolean has_kind;
  HtMistakeKind kind;
} Entry;

struct _HtFloodAnalysis
{
  GObject parent_instance;

  HtFloodGame *line;
  GArray *entries; /* one for each position of the line */

  GCancellable *solving;
  guint solving_position;
};

G_DEFINE_FINAL_TYPE (HtFloodAnalysis, ht_flood_analysis, G_TYPE_OBJECT)

static guint progressed_signal;

static Entry *
get_entry (HtFloodAnalysis *self, guint position)
{
  return &g_array_index (self->entries, Entry, position);
}

static void
clear_entry (gpointer entry)
{
  g_clear_pointer (&((Entry *) entry)->solution, ht_solution_free);
  g_clear_pointer (&((Entry *) entry)->choices, ht_choices_free);
}

static gboolean
merge (HtFloodAnalysis *self, guint position, const HtSolution *solution)
{
  Entry *entry = get_entry (self, position);

  if (entry->solution == NULL)
    entry->solution = ht_solution_copy (solution);
  else if (!ht_solution_merge (entry->solution, solution))
    return FALSE;
  g_clear_pointer (&entry->choices, ht_choices_free);
  entry->has_kind = FALSE;
  return TRUE;
}

/* A player who follows a solution is left with the rest of it. So hints never wander, and on most
 * moves there is nothing to solve. */
static void
spread_forward (HtFloodAnalysis *self, guint position)
{
  for (; position < self->line->played; position++)
    {
      const HtSolution *known = get_entry (self, position)->solution;
      g_autoptr (HtSolution) rest = NULL;

      if (known == NULL || known->moves->len == 0
          || known->moves->data[0] != self->line->moves->data[position])
        return;
      rest = ht_solution_new (known->moves->data + 1, known->moves->len - 1,
                              MAX (known->lower_bound, 1) - 1);
      merge (self, position + 1, rest);
    }
}

/* The move that was played, and then the best from there, is a solution too. And the earlier
 * position cannot need fewer moves than the later one. */
static void
spread_backward (HtFloodAnalysis *self, guint position)
{
  for (; position > 0 && get_entry (self, position - 1)->solution != NULL; position--)
    {
      g_autoptr (HtSolution) longer = ht_solution_copy (get_entry (self, position)->solution);

      g_byte_array_prepend (longer->moves, &self->line->moves->data[position - 1], 1);
      if (!merge (self, position - 1, longer))
        return;
    }
}

static void
on_solved (gpointer owner, gpointer data)
{
  HtFloodAnalysis *self = owner;
  const HtSolveJob *job = data;

  get_entry (self, self->solving_position)->searched = TRUE;
  merge (self, self->solving_position, job->solution);
  spread_forward (self, self->solving_position);
  spread_backward (self, self->solving_position);
  g_signal_emit (self, progressed_signal, 0);
}

const HtSolution *
ht_flood_analysis_get_solution (HtFloodAnalysis *self, guint position)
{
  const Entry *entry;

  g_return_val_if_fail (HT_IS_FLOOD_ANALYSIS (self), NULL);
  g_return_val_if_fail (position < self->entries->len, NULL);

  entry = get_entry (self, position);
  return entry->searched || (entry->solution != NULL && ht_solution_is_proven (entry->solution))
             ? entry->solution
             : NULL;
}

gboolean
ht_flood_analysis_request_solution (HtFloodAnalysis *self, guint position)
{
  g_autoptr (HtBoard) board = NULL;

  g_return_val_if_fail (HT_IS_FLOOD_ANALYSIS (self), FALSE);
  g_return_val_if_fail (position < self->entries->len, FALSE);

  if (ht_flood_analysis_get_solution (self, position) != NULL)
    return TRUE;
  if (self->solving != NULL)
    return FALSE;

  board = ht_flood_game_dup_position (self->line, position);
  self->solving_position = position;
  ht_solve_async (&self->solving, board, HT_EFFORT_QUICK, on_solved, self);
  return FALSE;
}

gboolean
ht_flood_analysis_request_cost (HtFloodAnalysis *self, guint position)
{
  g_return_val_if_fail (HT_IS_FLOOD_ANALYSIS (self), FALSE);

  return ht_flood_analysis_request_solution (self, position)
         && ht_flood_analysis_request_solution (self, position + 1);
}

HtCost
ht_flood_analysis_get_cost (HtFloodAnalysis *self, guint position)
{
  const HtSolution *before = ht_flood_analysis_get_solution (self, position);
  const HtSolution *after = ht_flood_analysis_get_solution (self, position + 1);

  if (before == NULL || after == NULL)
    return HT_COST_PENDING;
  if (after->moves->len < before->moves->len
      || before->moves->data[0] == self->line->moves->data[position])
    return HT_COST_NONE;
  return after->lower_bound >= before->moves->len ? HT_COST_ONE_MOVE : HT_COST_POSSIBLE;
}

static void
on_choices_solved (gpointer owner, gpointer data)
{
  HtFloodAnalysis *self = owner;
  HtSolveJob *job = data;
  guint position = self->solving_position;
  const GByteArray *line =
      position < self->line->played ? job->choices->lines[self->line->moves->data[position]] : NULL;
  /* So that the cost of the move that was played agrees with the choices. */
  if (line != NULL)
    {
      g_autoptr (HtSolution) rest = ht_solution_new (line->data + 1, line->len - 1, 0);

      merge (self, position + 1, rest);
    }
  get_entry (self, position)->choices = g_steal_pointer (&job->choices);
  g_signal_emit (self, progressed_signal, 0);
}

const HtChoices *
ht_flood_analysis_get_choices (HtFloodAnalysis *self, guint position)
{
  g_return_val_if_fail (HT_IS_FLOOD_ANALYSIS (self) && position < self->entries->len, NULL);

  return get_entry (self, position)->choices;
}

gboolean
ht_flood_analysis_request_choices (HtFloodAnalysis *self, guint position)
{
  g_autoptr (HtBoard) board = NULL;
  Entry *entry;

  if (!ht_flood_analysis_request_solution (self, position))
    return FALSE;
  entry = get_entry (self, position);
  if (entry->choices != NULL)
    return TRUE;

  /* Without a proof there is nothing to solve. */
  if (!ht_solution_is_proven (entry->solution))
    {
      entry->choices = ht_choices_solve (NULL, entry->solution, NULL);
      return TRUE;
    }
  if (self->solving != NULL)
    return FALSE;

  board = ht_flood_game_dup_position (self->line, position);
  self->solving_position = position;
  ht_choices_solve_async (&self->solving, board, entry->solution, on_choices_solved, self);
  return FALSE;
}

static HtCost
get_cost_of_choice (const HtChoices *choices, guint color)
{
  if ((choices->best >> color & 1) != 0)
    return HT_COST_NONE;
  return (choices->worse >> color & 1) != 0 ? HT_COST_ONE_MOVE : HT_COST_POSSIBLE;
}

HtMoveInsight *
ht_flood_analysis_dup_insight (HtFloodAnalysis *self, guint position, guint color, guint colors)
{
  const HtChoices *choices = ht_flood_analysis_get_choices (self, position);
  g_autoptr (HtBoard) board = ht_flood_game_dup_position (self->line, position);
  g_autoptr (HtSolution) played = NULL;

  g_return_val_if_fail (choices != NULL && color < HT_PALETTE_SIZE, NULL);

  if (position == self->line->played || self->line->moves->data[position] != color
      || (choices->best >> color & 1) != 0)
    return ht_move_insight_new (board, choices->lines[color], get_cost_of_choice (choices, color),
                                choices, colors);

  played = ht_solution_copy (ht_flood_analysis_get_solution (self, position + 1));
  g_byte_array_prepend (played->moves, &self->line->moves->data[position], 1);
  return ht_move_insight_new (board, played->moves, ht_flood_analysis_get_cost (self, position),
                              choices, colors);
}

HtMoveInsight *
ht_flood_analysis_request_insight (HtFloodAnalysis *self, guint position)
{
  return ht_flood_analysis_request_cost (self, position)
                 && ht_flood_analysis_request_choices (self, position)
             ? ht_flood_analysis_dup_insight (self, position, self->line->moves->data[position],
                                              G_MAXUINT)
             : NULL;
}

gboolean
ht_flood_analysis_request_kind (HtFloodAnalysis *self, guint position, HtMistakeKind *kind)
{
  g_autoptr (HtMoveInsight) insight = NULL;
  Entry *entry;

  g_return_val_if_fail (HT_IS_FLOOD_ANALYSIS (self), FALSE);

  entry = get_entry (self, position);
  insight = entry->has_kind ? NULL : ht_flood_analysis_request_insight (self, position);
  if (insight != NULL)
    {
      entry->kind = insight->mistake.kind;
      entry->has_kind = TRUE;
    }
  *kind = entry->kind;
  return entry->has_kind;
}

gboolean
ht_flood_analysis_has_winnable (HtFloodAnalysis *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_ANALYSIS (self), FALSE);

  return self->line != NULL && get_entry (self, 0)->solution->moves->len <= self->line->limit;
}

gboolean
ht_flood_analysis_request_last_winnable (HtFloodAnalysis *self, guint *position)
{
  guint lost;

  g_return_val_if_fail (ht_flood_analysis_has_winnable (self), FALSE);

  lost = self->line->played + 1;
  /* Once the limit is out of reach it stays so, which allows halving. */
  for (*position = 0; *position + 1 < lost;)
    {
      guint middle = (*position + lost) / 2;

      if (!ht_flood_analysis_request_solution (self, middle))
        return FALSE;
      if (middle + get_entry (self, middle)->solution->moves->len <= self->line->limit)
        *position = middle;
      else
        lost = middle;
    }
  return TRUE;
}

void
ht_flood_analysis_set_attempt (HtFloodAnalysis *self, const HtFloodAttempt *attempt)
{
  guint n_kept = 0;

  g_return_if_fail (HT_IS_FLOOD_ANALYSIS (self));
  g_return_if_fail (attempt != NULL);

  if (self->line != NULL && ht_board_equal (self->line->board, attempt->game->board))
    for (n_kept = 1;
         n_kept <= MIN (self->line->played, attempt->game->played)
         && self->line->moves->data[n_kept - 1] == attempt->game->moves->data[n_kept - 1];)
      n_kept++;

  if (self->solving_position >= n_kept)
    ht_cancel (&self->solving);
  g_clear_pointer (&self->line, ht_flood_game_free);
  self->line = ht_flood_game_copy (attempt->game);
  g_array_set_size (self->entries, n_kept);
  g_array_set_size (self->entries, self->line->played + 1);
  get_entry (self, MAX (n_kept, 1) - 1)->has_kind = FALSE;

  get_entry (self, 0)->searched = TRUE;
  spread_forward (self, merge (self, 0, attempt->par) ? 0 : n_kept - 1);
}

static void
ht_flood_analysis_finalize (GObject *object)
{
  HtFloodAnalysis *self = HT_FLOOD_ANALYSIS (object);

  ht_cancel (&self->solving);
  g_clear_pointer (&self->line, ht_flood_game_free);
  g_array_unref (self->entries);
  G_OBJECT_CLASS (ht_flood_analysis_parent_class)->finalize (object);
}

static void
ht_flood_analysis_class_init (HtFloodAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_flood_analysis_finalize;

  progressed_signal = g_signal_new ("progressed", HT_TYPE_FLOOD_ANALYSIS, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_flood_analysis_init (HtFloodAnalysis *self)
{
  self->entries = g_array_new (FALSE, TRUE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
}

HtFloodAnalysis *
ht_flood_analysis_new (void)
{
  return g_object_new (HT_TYPE_FLOOD_ANALYSIS, NULL);
}
