/* The locks are POSIX ones, which ThreadSanitizer understands; GMutex is not. */

#include "solver/ht-worker-pool.h"

#include <pthread.h>
#include <stdatomic.h>

/* More would mostly wait for the steps that one thread does alone. */
#define MAX_HANDS 8

/* Waking a thread takes about as long as a few jobs. */
#define JOBS_PER_HAND 4

struct _HtHand
{
  HtWorkerPool *pool;
  pthread_t thread;
  gpointer scratch;
  gsize scratch_size;
};

struct _HtWorkerPool
{
  HtBudget *budget;
  HtHand hands[MAX_HANDS]; /* the first is the calling thread */
  guint n_hands;

  /* The round. It is set while no helper is busy. */
  HtJobFunc func;
  gpointer data;
  guint n_jobs;
  atomic_uint next_job;
  _Atomic guint64 helpers_work; /* not yet in the budget */

  pthread_mutex_t lock; /* for the rest */
  pthread_cond_t called;
  pthread_cond_t rested;
  guint n_wanted;
  guint n_busy;
  gboolean dismissed;
};

static void *
help (void *data)
{
  HtHand *hand = data;
  HtWorkerPool *self = hand->pool;

  pthread_mutex_lock (&self->lock);
  while (!self->dismissed)
    {
      if (self->n_wanted == 0)
        {
          pthread_cond_wait (&self->called, &self->lock);
          continue;
        }
      self->n_wanted--;
      self->n_busy++;
      pthread_mutex_unlock (&self->lock);

      for (guint job; (job = self->next_job++) < self->n_jobs;)
        self->helpers_work += self->func (self->data, job, hand);

      pthread_mutex_lock (&self->lock);
      self->n_busy--;
      pthread_cond_signal (&self->rested);
    }
  pthread_mutex_unlock (&self->lock);
  return NULL;
}

/* Returns whether any was called. */
static gboolean
call_helpers (HtWorkerPool *self)
{
  const HtSolverLimits *limits = self->budget->limits;
  guint n_hands = MIN (self->n_jobs / JOBS_PER_HAND, MAX_HANDS);

  if (n_hands < 2 || limits->count_threads == NULL)
    return FALSE;
  n_hands = MIN (n_hands, limits->count_threads (limits->data));
  for (HtHand *hand = self->hands + self->n_hands;
       self->n_hands < n_hands && pthread_create (&hand->thread, NULL, help, hand) == 0; hand++)
    self->n_hands++;
  if (n_hands < 2)
    return FALSE;

  pthread_mutex_lock (&self->lock);
  self->n_wanted = n_hands - 1;
  pthread_mutex_unlock (&self->lock);
  pthread_cond_broadcast (&self->called);
  return TRUE;
}

static void
await_helpers (HtWorkerPool *self)
{
  self->next_job = self->n_jobs;
  pthread_mutex_lock (&self->lock);
  self->n_wanted = 0;
  while (self->n_busy > 0)
    pthread_cond_wait (&self->rested, &self->lock);
  pthread_mutex_unlock (&self->lock);
}

static gboolean
spend (HtWorkerPool *self, guint64 own_work)
{
  return ht_budget_spend (self->budget, own_work + atomic_exchange (&self->helpers_work, 0));
}

gboolean
ht_worker_pool_run (HtWorkerPool *self, guint n_jobs, HtJobFunc func, gpointer data)
{
  gboolean helped;

  if (self->budget->spent)
    return FALSE;

  self->func = func;
  self->data = data;
  self->n_jobs = n_jobs;
  self->next_job = 0;
  helped = call_helpers (self);

  for (guint job; !self->budget->spent && (job = self->next_job++) < n_jobs;)
    spend (self, func (data, job, self->hands));

  if (helped)
    await_helpers (self);
  return spend (self, 0);
}

HtWorkerPool *
ht_worker_pool_new (HtBudget *budget)
{
  HtWorkerPool *self = g_new0 (HtWorkerPool, 1);

  self->budget = budget;
  self->n_hands = 1;
  for (guint i = 0; i < MAX_HANDS; i++)
    self->hands[i].pool = self;
  self->lock = (pthread_mutex_t) PTHREAD_MUTEX_INITIALIZER;
  self->called = self->rested = (pthread_cond_t) PTHREAD_COND_INITIALIZER;
  return self;
}

void
ht_worker_pool_free (HtWorkerPool *self)
{
  pthread_mutex_lock (&self->lock);
  self->dismissed = TRUE;
  pthread_cond_broadcast (&self->called);
  pthread_mutex_unlock (&self->lock);

  for (guint i = 1; i < self->n_hands; i++)
    pthread_join (self->hands[i].thread, NULL);
  for (guint i = 0; i < self->n_hands; i++)
    g_aligned_free (self->hands[i].scratch);
  g_free (self);
}

HtBudget *
ht_worker_pool_get_budget (HtWorkerPool *self)
{
  return self->budget;
}

gpointer
ht_hand_get_scratch (HtHand *self, gsize size)
{
  if (size > self->scratch_size)
    {
      g_aligned_free (self->scratch);
      self->scratch = g_aligned_alloc (size, 1, 64);
      self->scratch_size = size;
    }
  return self->scratch;
}
