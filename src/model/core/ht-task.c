#include "model/core/ht-task.h"

void
ht_cancel (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

GTask *
ht_task_replace (GCancellable **running, GAsyncReadyCallback callback, gpointer data)
{
  ht_cancel (running);
  *running = g_cancellable_new ();
  return g_task_new (NULL, *running, callback, data);
}

gboolean
ht_task_is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}
