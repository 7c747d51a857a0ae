/* Work in a thread, of which only the latest counts. */

#pragma once

#include <gio/gio.h>

/* Cancels *@cancellable, if there is one, and clears it. */
void ht_cancel (GCancellable **cancellable);

/* Cancels what is *@running, and returns a task that takes its place. */
GTask *ht_task_replace (GCancellable **running, GAsyncReadyCallback callback, gpointer data);

/* For HtSolverLimits, with the task's cancellable as their data. */
gboolean ht_task_is_cancelled (gpointer cancellable);
