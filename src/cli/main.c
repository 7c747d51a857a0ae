#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/ht-batch.h"
#include "ht-locale.h"

#define EXIT_USAGE 2
#define MIN_MIB 8
#define MAX_THREADS 1024
#define MAX_SECONDS 1e9

typedef struct
{
  HtReaderOptions reading;
  double seconds;
  int mebibytes;
  int n_threads;
  gboolean duel;
  gboolean json;
  gboolean version;
  char **paths;
} Options;

static gboolean
refuse (GError **error, const char *option, const char *allowed)
{
  /* Translators: an option such as --start, and the values that it can have. */
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("The value of %s must be: %s"),
               option, allowed);
  return FALSE;
}

static gboolean
parse_start (const char *option, const char *value, gpointer data, GError **error)
{
  HtReaderOptions *reading = &((Options *) data)->reading;

  reading->anywhere = g_str_equal (value, "any");
  if (reading->anywhere)
    return TRUE;
  for (reading->start = 0; reading->start < HT_N_STARTS; reading->start++)
    if (g_str_equal (value, ht_start_get_nick (reading->start)))
      return TRUE;
  return refuse (error, option, "top-left | top-right | bottom-left | bottom-right | center | any");
}

static gboolean
parse_input (const char *option, const char *value, gpointer data, GError **error)
{
  HtLayout layout = g_str_equal (value, "lines")     ? HT_LAYOUT_LINES
                    : g_str_equal (value, "grid")    ? HT_LAYOUT_GRID
                    : g_str_equal (value, "labeled") ? HT_LAYOUT_LABELED
                                                     : HT_LAYOUT_AUTO;

  ((Options *) data)->reading.layout = layout;
  return layout != HT_LAYOUT_AUTO || refuse (error, option, "lines | grid | labeled");
}

static gboolean
parse_options (Options *options, int *argc, char ***argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "start", 0, 0, G_OPTION_ARG_CALLBACK, parse_start,
      N_ ("Where the flood starts, for formats that do not say"),
      "top-left|top-right|bottom-left|bottom-right|center|any" },
    { "time-limit", 0, 0, G_OPTION_ARG_DOUBLE, &options->seconds,
      N_ ("Time for each board (default 60; 0 for no limit)"), N_ ("SECONDS") },
    { "memory", 0, 0, G_OPTION_ARG_INT, &options->mebibytes, N_ ("Memory in total (default 1024)"),
      "MIB" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options->n_threads,
      N_ ("Threads to use (default: all cores)"), "N" },
    { "input", 0, 0, G_OPTION_ARG_CALLBACK, parse_input,
      N_ ("How to read text that could mean two things"), "lines|grid|labeled" },
    { "duel", 0, 0, G_OPTION_ARG_NONE, &options->duel,
      N_ ("Solve each board as a duel: the first player’s margin, and a best first color"), NULL },
    { "json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_ ("Print one JSON object for each board"),
      NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_ ("Show the version and exit"),
      NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->paths, NULL,
      N_ ("[FILE…]") },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_set_main_group (context, g_option_group_new (NULL, NULL, NULL, options, NULL));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_set_summary (
      context,
      _ ("Finds the fewest moves for each Flood-It or Mosaic board in the files, or on standard input.\n"
         "Prints the moves, a proven lower bound and the solution, separated by tabs."));

  return g_option_context_parse (context, argc, argv, error)
         && (options->seconds >= 0 || refuse (error, "--time-limit", "≥ 0"))
         && (options->mebibytes >= MIN_MIB
             || refuse (error, "--memory", "≥ " G_STRINGIFY (MIN_MIB)))
         && ((options->n_threads >= 1 && options->n_threads <= MAX_THREADS)
             || refuse (error, "--threads", "1–" G_STRINGIFY (MAX_THREADS)));
}

static int
solve_all (const Options *options)
{
  static const char *const standard_input[] = { "-", NULL };
  const HtBatchLimits limits = {
    .n_threads = options->n_threads,
    .time = options->seconds > 0
                ? (GTimeSpan) (MIN (options->seconds, MAX_SECONDS) * G_USEC_PER_SEC) + 1
                : 0,
    .memory = (gsize) options->mebibytes << 20,
  };
  g_autoptr (HtSource) source =
      ht_source_new (options->paths != NULL ? (const char *const *) options->paths : standard_input,
                     &options->reading, options->duel);
  HtReport report = ht_report_start (options->json, options->duel);

  ht_batch_run (source, &report, &limits);
  ht_report_finish (&report);
  return report.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

int
main (int argc, char **argv)
{
  Options options = {
    .reading = { .max_colors = HT_BOARD_MAX_COLORS, .eager = TRUE },
    .seconds = 60,
    .mebibytes = 1024,
    .n_threads = (int) MIN (g_get_num_processors (), MAX_THREADS),
  };
  g_autoptr (GError) error = NULL;
  int status = EXIT_SUCCESS;

  ht_locale_init ();
  g_set_prgname ("huetide-solve");

  if (!parse_options (&options, &argc, &argv, &error))
    {
      ht_complain ("%s", error->message);
      status = EXIT_USAGE;
    }
  else if (options.version)
    {
      printf ("%s %s\n", g_get_prgname (), PACKAGE_VERSION);
    }
  else
    {
      status = solve_all (&options);
    }
  g_strfreev (options.paths);
  return status;
}
