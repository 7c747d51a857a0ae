#include "model/core/ht-task.h"

typedef struct
{
  GCancellable **running;
  HtWorkFunc work;
  gpointer job;
  GDestroyNotify free_job;
  HtDoneFunc done;
  gpointer owner;
} Order;

void
ht_cancel (GCancellable **running)
{
  g_cancellable_cancel (*running);
  g_clear_object (running);
}

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;

  order->work (order->job, &(HtSolverLimits){ .is_cancelled = is_cancelled, .data = cancellable });
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Order *order = data;

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      g_clear_object (order->running);
      order->done (order->owner, order->job);
    }
  order->free_job (order->job);
}

void
ht_task_run (GCancellable **running,
             HtWorkFunc work,
             gpointer job,
             GDestroyNotify free_job,
             HtDoneFunc done,
             gpointer owner)
{
  Order *order = g_new (Order, 1);
  g_autoptr (GTask) task = NULL;

  *order = (Order){ running, work, job, free_job, done, owner };
  ht_cancel (running);
  *running = g_cancellable_new ();
  task = g_task_new (NULL, *running, on_done, order);
  g_task_set_task_data (task, order, NULL);
  g_task_run_in_thread (task, work_in_thread);
}
