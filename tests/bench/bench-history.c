/* The longest that the main thread is kept from the player on each screen, in the real application.
 * tests/bench/history.py gives it its data folder. */

#include "config.h"

#include "controller/ht-application.h"

#define QUIET_MILLISECONDS 700

/* An action, with a string or a number for it. */
static const struct
{
  const char *name;
  const char *action;
  const char *target;
} steps[] = {
  { "move", "play", "uint32 1" }, { "win", "play", "uint32 2" },
  { "scores", "scores" },         { "statistics", "statistics" },
  { "calendar", "calendar" },     { "review", "review" },
  { "past-games", "past-games" }, { "home", "home" },
  { "new-game", "new-game" },     { "snake", "game", "'snake'" },
};

static struct
{
  gint64 woken;
  GTimeSpan longest;
  guint step;
} run;

/* Whatever happens between two polls holds the window back. */
static int
timed_poll (GPollFD *fds, guint n_fds, int timeout)
{
  int result;

  if (run.woken > 0)
    run.longest = MAX (run.longest, g_get_monotonic_time () - run.woken);
  result = g_poll (fds, n_fds, timeout);
  run.woken = g_get_monotonic_time ();
  return result;
}

static void
forget_start_up (gpointer data)
{
  run.longest = 0;
}

static void
take_step (gpointer application)
{
  GtkWindow *window = gtk_application_get_windows (application)->data;
  g_autoptr (GVariant) target = NULL;

  g_print ("%s %.1f\n", run.step > 0 ? steps[run.step - 1].name : "loading",
           (double) run.longest / 1000);
  run.longest = 0;
  if (run.step == G_N_ELEMENTS (steps))
    {
      g_action_group_activate_action (application, "quit", NULL);
      return;
    }

  if (steps[run.step].target != NULL)
    target = g_variant_parse (NULL, steps[run.step].target, NULL, NULL, NULL);
  g_action_group_activate_action (G_ACTION_GROUP (window), steps[run.step].action, target);
  run.step++;
  g_timeout_add_once (QUIET_MILLISECONDS, take_step, application);
}

/* The loading thread is the only one that works for long, so the CPU falls quiet when it is done.
 */
static gboolean
wait_for_loading (gpointer application)
{
  static clock_t before;
  clock_t now = clock ();
  gboolean busy = now - before > CLOCKS_PER_SEC / 50;

  before = now;
  if (!busy)
    take_step (application);
  return busy;
}

static void
on_painted (GdkFrameClock *clock, gpointer application)
{
  g_signal_handlers_disconnect_by_func (clock, on_painted, application);
  g_timeout_add_once (0, forget_start_up, NULL);
  g_timeout_add (QUIET_MILLISECONDS, wait_for_loading, application);
}

static void
on_mapped (GtkWidget *window, gpointer application)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "after-paint",
                          G_CALLBACK (on_painted), application);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "map", G_CALLBACK (on_mapped), application);
}

int
main (int argc, char **argv)
{
  g_autoptr (HtApplication) application = ht_application_new ();

  g_main_context_set_poll_func (NULL, timed_poll);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
