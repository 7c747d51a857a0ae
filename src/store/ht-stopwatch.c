#include "store/ht-stopwatch.h"

void
ht_stopwatch_reset (HtStopwatch *self, GTimeSpan elapsed)
{
  self->banked = elapsed;
  self->running = FALSE;
}

void
ht_stopwatch_set_running (HtStopwatch *self, gboolean running)
{
  self->banked = ht_stopwatch_read (self);
  self->since = self->clock ();
  self->running = running;
}

GTimeSpan
ht_stopwatch_read (const HtStopwatch *self)
{
  return self->banked + (self->running ? self->clock () - self->since : 0);
}
