#include "view/sound/ht-speaker.h"

#include "view/sound/ht-output.h"

/* From the last tune until the device is released. It outlasts the longest tune, and the usual time
 * between two moves. */
#define QUIET_TIME (5 * G_TIME_SPAN_SECOND)

/* A sound server that hangs must not keep the program from ending. */
#define SHUT_DOWN_TIME (2 * G_TIME_SPAN_SECOND)

static gboolean is_enabled;

/* From the first tune on. */
static GThread *thread;
static GAsyncQueue *tunes;
static GAsyncQueue *replies;

/* Its address asks the thread to end, and is its reply. */
static HtTune stop;

static gpointer
run (gpointer data)
{
  HtOutput *output = NULL;
  gboolean quiet = TRUE;
  HtTune *tune;

  while ((tune = quiet ? g_async_queue_pop (tunes) : g_async_queue_timeout_pop (tunes, QUIET_TIME))
         != &stop)
    {
      gboolean unplugged = output != NULL && !ht_output_is_connected (output);

      if (tune == NULL || unplugged)
        g_clear_pointer (&output, ht_output_close);
      /* A device that is missing is not sought at every move, but after the next pause. */
      if (tune != NULL && (quiet || unplugged))
        output = ht_output_open ();
      if (output != NULL)
        ht_output_play (output, tune);
      quiet = tune == NULL;
      g_free (tune);
    }

  g_clear_pointer (&output, ht_output_close);
  g_async_queue_push (replies, &stop);
  return NULL;
}

gboolean
ht_speaker_set_enabled (gboolean enabled)
{
  gboolean changed = is_enabled != enabled;

  is_enabled = enabled;
  return changed;
}

void
ht_speaker_play (const HtTune *tune)
{
  g_return_if_fail (tune != NULL);

  if (!is_enabled)
    return;
  if (thread == NULL)
    {
      tunes = g_async_queue_new_full (g_free);
      replies = g_async_queue_new ();
      thread = g_thread_new ("sound", run, NULL);
    }
  g_async_queue_push (tunes, g_memdup2 (tune, sizeof *tune));
}

void
ht_speaker_shut_down (void)
{
  is_enabled = FALSE;
  if (thread == NULL)
    return;

  g_async_queue_push_front (tunes, &stop);
  if (g_async_queue_timeout_pop (replies, SHUT_DOWN_TIME) == NULL)
    return;
  g_clear_pointer (&thread, g_thread_join);
  g_clear_pointer (&tunes, g_async_queue_unref);
  g_clear_pointer (&replies, g_async_queue_unref);
}
