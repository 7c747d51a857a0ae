#include "model/flood/rush/ht-rush-run.h"

#include "rules/colors/ht-flood.h"
#include "solver/flood/ht-solver.h"

#define DURATION (HT_RUSH_SECONDS * G_TIME_SPAN_SECOND)
#define FIRST_STEP 15
#define STEEPENING 3

/* So many puzzles are of the one theme that allows the shortest. */
#define WARM_UP 3

/* A single deal may be off by more than several steps. */
#define CANDIDATES 3

/* Moves are judged on the spot, which a board of any size would not allow. */
#define MAX_CELLS 256
#define MAX_WORK 10000000

gboolean
ht_rush_run_is_begun (const HtRushRun *self)
{
  return self->clock > 0 || self->solved > 0 || self->mistakes > 0 || self->moves->played > 0;
}

gboolean
ht_rush_run_is_over (const HtRushRun *self)
{
  return self->mistakes >= HT_RUSH_MISTAKES || self->clock >= DURATION;
}

static gboolean
has_par (const HtBoard *position, guint par)
{
  g_autoptr (HtSolution) solution = ht_solve (position, &(HtSolverLimits){ .work = MAX_WORK });

  return ht_solution_is_proven (solution) && solution->moves->len == par;
}

static gboolean
is_on_course (const HtRushRun *self)
{
  const HtExercise *exercise = self->exercise;
  g_autoptr (GByteArray) colors = ht_move_log_dup_colors (self->moves);
  g_autoptr (HtBoard) position = NULL;

  if (exercise->position->anywhere || ht_board_get_size (exercise->position) > MAX_CELLS
      || exercise->par > HT_MAX_EXERCISE_MOVES || exercise->trap >= HT_N_MISTAKE_KINDS
      || colors->len >= exercise->par || colors->len != self->moves->played
      || ht_flood_count_legal (exercise->position, colors->data, colors->len) < colors->len)
    return FALSE;

  position = ht_rush_run_dup_position (self);
  return has_par (exercise->position, exercise->par)
         && has_par (position, exercise->par - colors->len);
}

gboolean
ht_rush_run_is_valid (const HtRushRun *self)
{
  if (self->mode > HT_RUSH_UNTIMED || self->mistakes > HT_RUSH_MISTAKES
      || self->solved > G_MAXUINT16 || self->clock > (self->mode == HT_RUSH_TIMED ? DURATION : 0))
    return FALSE;
  return self->exercise != NULL ? is_on_course (self) : self->moves->moves->len == 0;
}

guint
ht_rush_run_get_seconds_left (const HtRushRun *self)
{
  return HT_RUSH_SECONDS - self->clock / G_TIME_SPAN_SECOND;
}

HtBoard *
ht_rush_run_dup_position (const HtRushRun *self)
{
  g_autoptr (GByteArray) colors = ht_move_log_dup_colors (self->moves);

  return ht_flood_replay (self->exercise->position, colors->data, colors->len);
}

/* Slowly at first, so that a beginner has a run too. */
static guint
choose_rating (guint number)
{
  guint64 rise = (guint64) number * (FIRST_STEP + number * STEEPENING);

  return MIN (HT_EASIEST_EXERCISE + rise, HT_HARDEST_EXERCISE);
}

static guint
measure_error (const HtExercise *exercise, guint rating)
{
  return MAX (exercise->rating, rating) - MIN (exercise->rating, rating);
}

HtExercise *
ht_rush_deal (guint64 seed, guint number, const HtSolverLimits *limits)
{
  HtMistakeKind trap = number < WARM_UP ? HT_MISTAKE_UNFINISHED : HT_MISTAKE_UNEXPLAINED;
  guint rating = choose_rating (number);
  HtRandom random = { seed + number };
  g_autoptr (HtExercise) nearest = NULL;

  for (guint i = 0; i < CANDIDATES; i++)
    {
      g_autoptr (HtExercise) other =
          ht_exercise_deal (rating, trap, ht_random_next (&random), limits);

      if (other == NULL)
        return NULL;
      if (nearest != NULL && measure_error (nearest, rating) <= measure_error (other, rating))
        continue;
      g_clear_pointer (&nearest, ht_exercise_free);
      nearest = g_steal_pointer (&other);
    }
  return g_steal_pointer (&nearest);
}

const char *
ht_rush_mode_get_table (HtRushMode mode)
{
  return mode == HT_RUSH_TIMED ? "timed" : "untimed";
}
