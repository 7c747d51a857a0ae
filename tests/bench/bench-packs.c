/* In the real application: the time from opening the file that it is given to the first frame of
 * its pack, and then to the first frames of other screens. Run it in a desktop of its own, with an
 * empty data folder. */

#include "controller/ht-application.h"
#include "view/packs/ht-opened-pack-screen.h"
#include "view/packs/ht-puzzle-tile.h"

#define PAUSE_MILLISECONDS 1500

/* NULL opens the file. */
static const char *const steps[] = { NULL, "home/puzzles", "home", NULL };

static struct
{
  GFile *file;
  guint step;
  gint64 asked;
} run;

static void take_step (gpointer application);

static GtkWidget *
get_window (gpointer application)
{
  return gtk_application_get_windows (application)->data;
}

static guint
count_widgets (GtkWidget *window, GType type)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  guint n = 0;

  g_ptr_array_add (widgets, window);
  for (guint i = 0; i < widgets->len; i++)
    for (GtkWidget *child = gtk_widget_get_first_child (widgets->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      {
        n += G_TYPE_CHECK_INSTANCE_TYPE (child, type);
        g_ptr_array_add (widgets, child);
      }
  return n;
}

static void
on_painted (GdkFrameClock *frames, gpointer application)
{
  const char *place = steps[run.step];

  if (place == NULL && count_widgets (get_window (application), HT_TYPE_OPENED_PACK_SCREEN) == 0)
    return;
  g_signal_handlers_disconnect_by_func (frames, on_painted, application);
  g_print ("%s: %.0f ms, %u tiles\n", place != NULL ? place : "the file",
           (double) (g_get_monotonic_time () - run.asked) / 1000,
           count_widgets (get_window (application), HT_TYPE_PUZZLE_TILE));
  run.step++;
  g_timeout_add_once (PAUSE_MILLISECONDS, take_step, application);
}

static void
take_step (gpointer application)
{
  if (run.step == G_N_ELEMENTS (steps))
    {
      g_action_group_activate_action (application, "quit", NULL);
      return;
    }

  run.asked = g_get_monotonic_time ();
  g_signal_connect_after (gtk_widget_get_frame_clock (get_window (application)), "after-paint",
                          G_CALLBACK (on_painted), application);
  if (steps[run.step] != NULL)
    gtk_widget_activate_action (get_window (application), "win.go", "s", steps[run.step]);
  else
    g_application_open (application, &run.file, 1, "");
}

int
main (int argc, char **argv)
{
  g_autoptr (HtApplication) application = ht_application_new ();

  g_return_val_if_fail (argc == 2, EXIT_FAILURE);

  run.file = g_file_new_for_commandline_arg (argv[1]);
  g_timeout_add_once (PAUSE_MILLISECONDS, take_step, application);
  return g_application_run (G_APPLICATION (application), 1, argv);
}
