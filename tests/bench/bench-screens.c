/* In the real application: the time from asking for a screen to its first frame, and the memory,
 * over a hundred daily puzzles with Home between them. Run it in a desktop of its own, with an
 * empty data folder. */

#include "controller/ht-application.h"
#include "rules/flood/ht-daily.h"

#define N_PUZZLES 100
#define GROUP 10
#define PAUSE_MILLISECONDS 250

static struct
{
  guint step; /* a puzzle and Home take turns */
  gint64 asked;
  double milliseconds[2];
} run;

static void take_step (gpointer application);

static double
read_memory (void)
{
  g_autofree char *memory = NULL;

  g_file_get_contents ("/proc/self/smaps_rollup", &memory, NULL, NULL);
  return g_ascii_strtod (strstr (memory, "Pss:") + 4, NULL) / 1024;
}

static void
on_painted (GdkFrameClock *frames, gpointer application)
{
  g_signal_handlers_disconnect_by_func (frames, on_painted, application);
  run.milliseconds[run.step++ % 2] += (double) (g_get_monotonic_time () - run.asked) / 1000;
  if (run.step % (2 * GROUP) == 0)
    {
      g_print ("up to %3u: puzzle %.0f ms, Home %.0f ms, %.1f MiB\n", run.step / 2,
               run.milliseconds[0] / GROUP, run.milliseconds[1] / GROUP, read_memory ());
      run.milliseconds[0] = run.milliseconds[1] = 0;
    }
  g_timeout_add_once (PAUSE_MILLISECONDS, take_step, application);
}

/* Mondays, whose boards are all alike. */
static void
take_step (gpointer application)
{
  GtkWidget *window = gtk_application_get_windows (application)->data;
  g_autofree char *day = ht_daily_slot_print (ht_day_parse ("2024-01-01") + run.step / 2 * 7);

  if (run.step == 2 * N_PUZZLES)
    {
      g_action_group_activate_action (application, "quit", NULL);
      return;
    }

  run.asked = g_get_monotonic_time ();
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "after-paint",
                          G_CALLBACK (on_painted), application);
  gtk_widget_activate_action (window, "win.go", "s", run.step % 2 == 0 ? day : "home");
}

int
main (int argc, char **argv)
{
  g_autoptr (HtApplication) application = ht_application_new ();

  g_timeout_add_once (2000, take_step, application);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
