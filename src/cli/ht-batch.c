/* The locks are POSIX ones, which ThreadSanitizer understands; GMutex is not. */

#include "config.h"

#include "cli/ht-batch.h"

#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/resource.h>

#include "solver/duel/ht-duel-solver.h"
#include "solver/par/ht-par-solver.h"

/* How far the threads may run ahead of a slow board: in bytes, of which each result counts at least
 * RESULT_BYTES. So the ring of results never fills. */
#define WINDOW_BYTES (2 << 20)
#define RESULT_BYTES 1024
#define WINDOW (WINDOW_BYTES / RESULT_BYTES)

/* What the process needs besides the searches, and the least that a search can do with. */
#define BASE_MEMORY ((gsize) 7 << 20)
#define THREAD_MEMORY ((gsize) 4 << 20)

/* The scratch and the stack of a thread that helps with the largest board. */
#define HELPER_MEMORY ((gsize) 2 << 20)

#define PROGRESS_NANOSECONDS 200000000

typedef struct
{
  HtEntry *entry;
  HtAnswer answer;
} Result;

typedef struct
{
  HtSource *source;
  HtReport *report;
  HtBatchLimits limits;

  pthread_mutex_t source_lock;  /* held while waiting for input */
  pthread_rwlock_t memory_lock; /* shared by threads that keep to their share */

  atomic_uint n_solving;

  pthread_mutex_t lock; /* for the rest */
  pthread_cond_t reported;
  guint64 n_read;
  guint64 n_reported;
  gsize bytes_held;
  Result results[WINDOW];
} Batch;

static gsize
count_bytes (const HtEntry *entry)
{
  return RESULT_BYTES + (entry->fault == NULL ? ht_board_get_size (entry->puzzle->game->board) : 0);
}

/* glibc holds on to freed memory. Other allocators give it back by themselves. */
static void
trim_heap (void)
{
#ifdef HAVE_MALLOC_TRIM
  malloc_trim (0);
#endif
}

/* The threads that have no board help those that have one. */
static guint
count_threads (gpointer data)
{
  const Batch *self = data;

  return self->limits.n_threads / self->n_solving;
}

static HtSolution *
run_solver (Batch *self, const HtBoard *board, const HtSolverLimits *limits, GTimeSpan *time)
{
  HtSolution *solution;

  self->n_solving++;
  *time -= g_get_monotonic_time ();
  solution = ht_par_solve (board, limits);
  *time += g_get_monotonic_time ();
  self->n_solving--;
  return solution;
}

static HtSolution *
solve (Batch *self, const HtBoard *board, GTimeSpan *time)
{
  gsize memory = self->limits.memory - BASE_MEMORY;
  HtSolverLimits limits = { .time = self->limits.time,
                            .memory = memory / self->limits.n_threads,
                            .count_threads = count_threads,
                            .data = self };
  g_autoptr (HtSolution) second = NULL;
  HtSolution *solution;

  pthread_rwlock_rdlock (&self->memory_lock);
  solution = run_solver (self, board, &limits, time);
  pthread_rwlock_unlock (&self->memory_lock);

  /* A second try starts from nothing, so it gets no further unless it has more time than the first.
   */
  if (ht_solution_is_proven (solution) || self->limits.n_threads == 1
      || (limits.time > 0 && *time >= limits.time / 2))
    return solution;

  /* Its share of the memory was too small, so it gets all of it while the other threads help. */
  limits.memory = memory - (self->limits.n_threads - 1) * HELPER_MEMORY;
  limits.time -= limits.time > 0 ? *time : 0;
  pthread_rwlock_wrlock (&self->memory_lock);
  trim_heap ();
  second = run_solver (self, board, &limits, time);
  trim_heap ();
  pthread_rwlock_unlock (&self->memory_lock);
  ht_solution_merge (solution, second);
  return solution;
}

static HtAnswer
solve_duel (const Batch *self, const HtPuzzle *puzzle)
{
  const HtSolverLimits limits = { .time = self->limits.time,
                                  .memory = (self->limits.memory - BASE_MEMORY)
                                            / self->limits.n_threads };
  g_autoptr (GByteArray) moves = puzzle->line != NULL && !ht_puzzle_is_for_par (puzzle)
                                     ? ht_move_log_dup_colors (puzzle->line)
                                     : g_byte_array_new ();
  g_autoptr (HtDuel) position = ht_duel_replay (puzzle->game->board, moves->data, moves->len);
  HtAnswer answer = { .has_move = !position->over, .time = -g_get_monotonic_time () };

  answer.appraisal = ht_duel_solve (position, &limits);
  answer.appraisal.lead *= position->turn == 0 ? 1 : -1;
  answer.time += g_get_monotonic_time ();
  return answer;
}

static HtEntry *
take_entry (Batch *self, guint64 *number)
{
  HtEntry *entry;

  pthread_mutex_lock (&self->source_lock);
  entry = ht_source_next (self->source);
  if (entry != NULL)
    {
      pthread_mutex_lock (&self->lock);
      while (self->bytes_held >= WINDOW_BYTES)
        pthread_cond_wait (&self->reported, &self->lock);
      *number = self->n_read++;
      self->bytes_held += count_bytes (entry);
      pthread_mutex_unlock (&self->lock);
    }
  pthread_mutex_unlock (&self->source_lock);
  return entry;
}

static void
hand_in (Batch *self, guint64 number, Result result)
{
  Result *next;

  pthread_mutex_lock (&self->lock);
  self->results[number % WINDOW] = result;
  for (; (next = &self->results[self->n_reported % WINDOW])->entry != NULL; self->n_reported++)
    {
      ht_report_entry (self->report, next->entry, &next->answer);
      self->bytes_held -= count_bytes (next->entry);
      g_clear_pointer (&next->entry, ht_entry_free);
      g_clear_pointer (&next->answer.solution, ht_solution_free);
    }
  pthread_cond_broadcast (&self->reported);
  pthread_mutex_unlock (&self->lock);
}

static void *
work (void *data)
{
  Batch *self = data;
  guint64 number;

  for (HtEntry *entry; (entry = take_entry (self, &number)) != NULL;)
    {
      Result result = { entry };

      if (entry->fault == NULL && self->report->duels)
        result.answer = solve_duel (self, entry->puzzle);
      else if (entry->fault == NULL)
        result.answer.solution = solve (self, entry->puzzle->game->board, &result.answer.time);
      hand_in (self, number, result);
    }
  return NULL;
}

static void
wait_for (Batch *self, pthread_t thread)
{
  for (;;)
    {
      gint64 nanoseconds = g_get_real_time () * 1000 + PROGRESS_NANOSECONDS;
      const struct timespec deadline = { nanoseconds / 1000000000, nanoseconds % 1000000000 };

      if (pthread_timedjoin_np (thread, NULL, &deadline) == 0)
        return;

      /* With nothing being solved, someone may be typing on that line. */
      pthread_mutex_lock (&self->lock);
      if (self->n_read > self->n_reported)
        ht_report_progress (self->report);
      pthread_mutex_unlock (&self->lock);
    }
}

static void
tune_allocator (const HtBatchLimits *limits)
{
#ifdef HAVE_MALLOPT
  struct rlimit addresses;

  /* Large arrays go back to the system when they are freed, and small ones are used again. */
  mallopt (M_MMAP_THRESHOLD, (int) MIN (limits->memory / limits->n_threads / 64, 4 << 20));
  mallopt (M_TRIM_THRESHOLD, (int) MIN (limits->memory / limits->n_threads / 32, 16 << 20));

  /* A thread that cannot reserve 64 MiB for a heap of its own spends a page on each string. */
  if (getrlimit (RLIMIT_AS, &addresses) == 0 && addresses.rlim_cur != RLIM_INFINITY)
    mallopt (M_ARENA_MAX, 1);
#endif
}

void
ht_batch_run (HtSource *source, HtReport *report, const HtBatchLimits *limits)
{
  g_autofree Batch *self = g_new0 (Batch, 1);
  g_autofree pthread_t *threads = g_new (pthread_t, limits->n_threads);
  guint n_started = 0;

  self->source = source;
  self->report = report;
  self->limits = *limits;
  self->limits.n_threads =
      CLAMP ((limits->memory - BASE_MEMORY) / THREAD_MEMORY, 1, limits->n_threads);
  self->source_lock = self->lock = (pthread_mutex_t) PTHREAD_MUTEX_INITIALIZER;
#ifdef HAVE_WRITER_FIRST_LOCK
  self->memory_lock = (pthread_rwlock_t) PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
#else
  /* A board that needs all the memory then waits until the others have filled the window. */
  self->memory_lock = (pthread_rwlock_t) PTHREAD_RWLOCK_INITIALIZER;
#endif
  self->reported = (pthread_cond_t) PTHREAD_COND_INITIALIZER;

  tune_allocator (&self->limits);

  while (n_started < self->limits.n_threads
         && pthread_create (&threads[n_started], NULL, work, self) == 0)
    n_started++;
  if (n_started == 0)
    work (self);
  for (guint i = 0; i < n_started; i++)
    wait_for (self, threads[i]);
}
