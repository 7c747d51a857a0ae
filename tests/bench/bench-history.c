/* In the real application: the processor time until the first frame, and then the longest that the
 * main thread is kept from the player on each screen. tests/bench/history.py gives it its data
 * folder. With "keys" it only lists the boards of the packs, with "progress" it only visits that
 * page, and with no argument it only starts. */

#include "config.h"

#include "controller/ht-application.h"
#include "store/ht-bundled-boards.h"

#define QUIET_MILLISECONDS 700

/* An action, with a string or a number for it. */
typedef struct
{
  const char *name;
  const char *action;
  const char *target;
} Step;

static const Step tour[] = {
  { "move", "screen.play", "uint32 1" },
  { "win", "screen.play", "uint32 2" },
  { "scores", "screen.scores" },
  { "statistics", "screen.statistics" },
  { "calendar", "screen.calendar" },
  { "review", "screen.review" },
  { "past-games", "screen.past-games" },
  { "home", "win.home" },
  { "pack", "win.go", "'home/puzzles/walls'" },
  { "new-game", "win.new-game" },
  { "duel", "win.go", "'duel'" },
  { "duel-statistics", "screen.statistics" },
  { NULL },
};

static const Step visit[] = {
  { "progress", "win.go", "'home/progress'" },
  { "scores", "screen.records", "'flood'" },
  { "home", "win.home" },
  { "progress-again", "win.go", "'home/progress'" },
  { NULL },
};

static struct
{
  gint64 woken;
  GTimeSpan longest;
  const Step *steps; /* or NULL */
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

static void take_step (gpointer application);

static gboolean
on_quiet (gpointer application)
{
  take_step (application);
  return G_SOURCE_REMOVE;
}

/* What is read between frames belongs to the step that asked for it. */
static void
await_reading (gpointer application)
{
  g_idle_add_full (G_PRIORITY_LOW, on_quiet, application, NULL);
}

static void
take_step (gpointer application)
{
  GtkWindow *window = gtk_application_get_windows (application)->data;
  const Step *steps = run.steps;
  g_autoptr (GVariant) target = NULL;

  g_print ("%s %.1f\n", run.step > 0 ? steps[run.step - 1].name : "idle",
           (double) run.longest / 1000);
  run.longest = 0;
  if (steps == NULL || steps[run.step].name == NULL)
    {
      g_action_group_activate_action (application, "quit", NULL);
      return;
    }

  if (steps[run.step].target != NULL)
    target = g_variant_parse (NULL, steps[run.step].target, NULL, NULL, NULL);
  gtk_widget_activate_action_variant (GTK_WIDGET (window), steps[run.step].action, target);
  run.step++;
  g_timeout_add_once (QUIET_MILLISECONDS, await_reading, application);
}

static void
begin (gpointer application)
{
  g_autofree char *memory = NULL;

  g_file_get_contents ("/proc/self/smaps_rollup", &memory, NULL, NULL);
  g_print ("memory %.1f\n", g_ascii_strtod (strstr (memory, "Pss:") + 4, NULL) / 1024);
  take_step (application);
}

static void
on_painted (GdkFrameClock *frames, gpointer application)
{
  g_signal_handlers_disconnect_by_func (frames, on_painted, application);
  g_print ("start %.1f\n", 1000.0 * (double) clock () / CLOCKS_PER_SEC);
  g_timeout_add_once (0, forget_start_up, NULL);
  g_timeout_add_once (QUIET_MILLISECONDS, begin, application);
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
  int status;

  if (g_strcmp0 (argv[1], "keys") == 0)
    {
      ht_bundled_load_packs ();
      for (const HtPack *const *pack = ht_packs_get (); *pack != NULL; pack++)
        for (guint i = 0; i < (*pack)->puzzles->len; i++)
          g_print ("%s\n", ((const HtPackPuzzle *) (*pack)->puzzles->pdata[i])->key);
      return 0;
    }
  run.steps = argc > 1 ? tour : NULL;
  if (g_strcmp0 (argv[1], "progress") == 0)
    {
      run.steps = visit;
      argv[--argc] = NULL;
    }
  g_main_context_set_poll_func (NULL, timed_poll);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  status = g_application_run (G_APPLICATION (application), argc, argv);
  g_object_run_dispose (G_OBJECT (application));
  return status;
}
