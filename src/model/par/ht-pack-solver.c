#include "model/par/ht-pack-solver.h"

#include "model/par/ht-solve-task.h"

struct _HtPackSolver
{
  GObject parent_instance;

  GPtrArray *wanted; /* of HtPackPuzzle */
  HtPackPuzzle *current;
  GCancellable *solving;
  guint choosing;
};

G_DEFINE_FINAL_TYPE (HtPackSolver, ht_pack_solver, G_TYPE_OBJECT)

static guint solved_signal;

static void choose (gpointer data);

static void
on_solved (gpointer owner, gpointer data)
{
  HtPackSolver *self = owner;
  const HtSolveJob *job = data;

  self->current->par = job->solution->moves->len;
  self->current->certainty =
      ht_solution_is_proven (job->solution) ? HT_PAR_PROVEN : HT_PAR_BEST_KNOWN;
  g_signal_emit (self, solved_signal, 0);
  g_clear_handle_id (&self->choosing, g_source_remove);
  choose (self);
}

/* The effort is that of a deal, so the game begins with the figure that the tile had. */
static void
choose (gpointer data)
{
  HtPackSolver *self = data;

  self->choosing = 0;
  if (self->solving != NULL && g_ptr_array_find (self->wanted, self->current, NULL))
    return;

  ht_cancel (&self->solving);
  self->current = NULL;
  for (guint i = 0; i < self->wanted->len; i++)
    {
      HtPackPuzzle *puzzle = self->wanted->pdata[i];

      if (puzzle->certainty == HT_PAR_UNKNOWN
          && (self->current == NULL || puzzle->number < self->current->number))
        self->current = puzzle;
    }
  if (self->current != NULL)
    ht_solve_async (&self->solving, self->current->board, HT_EFFORT_QUICK, on_solved, self);
}

void
ht_pack_solver_want (HtPackSolver *self, const HtPackPuzzle *puzzle, gboolean wanted)
{
  g_return_if_fail (HT_IS_PACK_SOLVER (self) && puzzle != NULL);

  if (wanted)
    g_ptr_array_add (self->wanted, (gpointer) puzzle);
  else
    g_ptr_array_remove_fast (self->wanted, (gpointer) puzzle);
  /* A list settles which of its tiles show only as it is laid out. */
  if (self->choosing == 0)
    self->choosing = g_idle_add_once (choose, self);
}

static void
ht_pack_solver_finalize (GObject *object)
{
  HtPackSolver *self = HT_PACK_SOLVER (object);

  g_clear_handle_id (&self->choosing, g_source_remove);
  ht_cancel (&self->solving);
  g_ptr_array_unref (self->wanted);
  G_OBJECT_CLASS (ht_pack_solver_parent_class)->finalize (object);
}

static void
ht_pack_solver_class_init (HtPackSolverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_pack_solver_finalize;

  solved_signal = g_signal_new ("solved", HT_TYPE_PACK_SOLVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
ht_pack_solver_init (HtPackSolver *self)
{
  self->wanted = g_ptr_array_new ();
}

HtPackSolver *
ht_pack_solver_new (void)
{
  return g_object_new (HT_TYPE_PACK_SOLVER, NULL);
}
