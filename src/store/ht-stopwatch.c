#include "store/ht-stopwatch.h"

void
ht_stopwatch_reset (HtStopwatch *self, GTimeSpan elapsed)
{
  g_return_if_fail (self != NULL);

  self->banked = elapsed;
  self->running = FALSE;
}

void
ht_stopwatch_set_running (HtStopwatch *self, gboolean running)
{
  g_return_if_fail (self != NULL);

  self->banked = ht_stopwatch_read (self);
  self->since = self->clock ();
  self->running = running;
}

GTimeSpan
ht_stopwatch_read (const HtStopwatch *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->banked + (self->running ? self->clock () - self->since : 0);
}
