#include "model/flood/coach/ht-flood-analysis.h"

#include "model/par/ht-solve-task.h"

typedef struct
{

  HtChoices *choices;

  /* Of the move that was played here. */
  gboolean has_kind;
  HtMistakeKind kind;
} Entry;

struct _HtFloodAnalysis
{
  HtAnalysis parent_instance;

  GArray *entries; /* one for each position of the line */
};

G_DEFINE_FINAL_TYPE (HtFloodAnalysis, ht_flood_analysis, HT_TYPE_ANALYSIS)

typedef struct
{
  guint position;
  HtBoard *board;
  HtSolution *solution;
  HtChoices *choices;
} Job;

static const HtParGame *
get_line (HtFloodAnalysis *self)
{
  return ht_analysis_get_line (HT_ANALYSIS (self));
}

static Entry *
get_entry (HtFloodAnalysis *self, guint position)
{
  return &g_array_index (self->entries, Entry, position);
}

static void
clear_entry (gpointer entry)
{

  g_clear_pointer (&((Entry *) entry)->choices, ht_choices_free);
}

static void
ht_flood_analysis_turned (HtAnalysis *analysis, guint n_kept)
{
  HtFloodAnalysis *self = HT_FLOOD_ANALYSIS (analysis);

  g_array_set_size (self->entries, n_kept);
  g_array_set_size (self->entries, get_line (self)->played + 1);
  get_entry (self, MAX (n_kept, 1) - 1)->has_kind = FALSE;
}

static void
ht_flood_analysis_improved (HtAnalysis *analysis, guint position)
{
  Entry *entry = get_entry (HT_FLOOD_ANALYSIS (analysis), position);

  clear_entry (entry);
  entry->has_kind = FALSE;
}

static void
free_job (gpointer data)
{
  Job *job = data;

  ht_board_free (job->board);
  ht_solution_free (job->solution);
  g_clear_pointer (&job->choices, ht_choices_free);
  g_free (job);
}

static void
solve_choices (gpointer data, HtSolverLimits *limits)
{
  Job *job = data;

  ht_effort_limit (HT_EFFORT_GLANCE, limits);
  job->choices = ht_choices_solve (job->board, job->solution, limits);
}

static void
on_choices_solved (gpointer owner, gpointer data)
{
  HtFloodAnalysis *self = owner;
  Job *job = data;
  guint position = job->position;
  const GByteArray *line = position < get_line (self)->played
                               ? job->choices->lines[get_line (self)->moves->data[position]]
                               : NULL;
  /* So that the cost of the move that was played agrees with the choices. */
  if (line != NULL)
    {
      g_autoptr (HtSolution) rest = ht_solution_new (line->data + 1, line->len - 1, 0);

      ht_analysis_merge (HT_ANALYSIS (self), position + 1, rest);
    }
  get_entry (self, position)->choices = g_steal_pointer (&job->choices);
  g_signal_emit_by_name (self, "progressed");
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
  const HtSolution *solution;
  GCancellable **solving;
  Entry *entry;
  Job job;

  if (!ht_analysis_request_solution (HT_ANALYSIS (self), position))
    return FALSE;
  solution = ht_analysis_get_solution (HT_ANALYSIS (self), position);
  entry = get_entry (self, position);

  /* Without a proof there is nothing to solve. */
  if (entry->choices == NULL && !ht_solution_is_proven (solution))
    entry->choices = ht_choices_solve (NULL, solution, NULL);
  if (entry->choices != NULL)
    return TRUE;

  solving = ht_analysis_claim_solver (HT_ANALYSIS (self), position);
  if (solving == NULL)
    return FALSE;
  job = (Job){ position, ht_par_game_dup_position (get_line (self), position),
               ht_solution_copy (solution) };
  ht_task_run (solving, solve_choices, g_memdup2 (&job, sizeof job), free_job, on_choices_solved,
               self);
  return FALSE;
}

static HtCost
get_cost_of_choice (const HtChoices *choices, guint color)
{
  if ((choices->best >> color & 1) != 0)
    return HT_COST_NONE;
  return (choices->worse >> color & 1) != 0 ? HT_COST_PROVEN : HT_COST_POSSIBLE;
}

HtMoveInsight *
ht_flood_analysis_dup_insight (HtFloodAnalysis *self, guint position, guint color, guint colors)
{
  const HtChoices *choices = ht_flood_analysis_get_choices (self, position);
  g_autoptr (HtBoard) board = ht_par_game_dup_position (get_line (self), position);
  g_autoptr (HtSolution) played = NULL;

  g_return_val_if_fail (choices != NULL && color < HT_PALETTE_SIZE, NULL);

  if (position == get_line (self)->played || get_line (self)->moves->data[position] != color
      || (choices->best >> color & 1) != 0)
    return ht_move_insight_new (board, choices->lines[color], get_cost_of_choice (choices, color),
                                choices, colors);

  played = ht_solution_copy (ht_analysis_get_solution (HT_ANALYSIS (self), position + 1));
  g_byte_array_prepend (played->moves, &get_line (self)->moves->data[position], 1);
  return ht_move_insight_new (board, played->moves,
                              ht_analysis_get_cost (HT_ANALYSIS (self), position), choices, colors);
}

HtMoveInsight *
ht_flood_analysis_request_insight (HtFloodAnalysis *self, guint position)
{
  return ht_analysis_request_cost (HT_ANALYSIS (self), position)
                 && ht_flood_analysis_request_choices (self, position)
             ? ht_flood_analysis_dup_insight (self, position,
                                              get_line (self)->moves->data[position], G_MAXUINT)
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

static void
ht_flood_analysis_finalize (GObject *object)
{

  g_array_unref (HT_FLOOD_ANALYSIS (object)->entries);
  G_OBJECT_CLASS (ht_flood_analysis_parent_class)->finalize (object);
}

static void
ht_flood_analysis_class_init (HtFloodAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_flood_analysis_finalize;

  HT_ANALYSIS_CLASS (klass)->turned = ht_flood_analysis_turned;
  HT_ANALYSIS_CLASS (klass)->improved = ht_flood_analysis_improved;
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
