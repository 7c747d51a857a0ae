#include "config.h"

#include "controller/ht-progress-commands.h"

#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "controller/core/ht-files.h"
#include "controller/ht-screens.h"
#include "controller/records/ht-progress-files.h"
#include "controller/records/ht-store-text.h"

static void
complain (const char *message)
{
  g_printerr ("%s: %s\n", PACKAGE_NAME, message);
}

/* A file or a stream; or NULL, with a @refusal. */
static GObject *
open_argument (const char *argument, gboolean is_import, char **refusal)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argument);

  if (g_str_equal (argument, "-"))
    {
      if (!isatty (is_import ? STDIN_FILENO : STDOUT_FILENO))
        return is_import ? G_OBJECT (g_unix_input_stream_new (STDIN_FILENO, FALSE))
                         : G_OBJECT (g_unix_output_stream_new (STDOUT_FILENO, FALSE));
      *refusal = g_strdup (_ ("Progress is no text for a terminal. Give a file, or a pipe."));
    }
  else if (!is_import)
    {
      *refusal = ht_progress_check_target (file);
    }
  else if (ht_files_are_sandboxed () && !g_file_query_exists (file, NULL))
    {
      *refusal = ht_progress_refuse_in_sandbox (TRUE);
    }
  return *refusal == NULL ? G_OBJECT (g_steal_pointer (&file)) : NULL;
}

static void
keep_result (GObject *store, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* A write may find damage, and begin a recovery. */
static void
wait_for_store (HtStore *store)
{
  ht_store_write (store);
  while (ht_store_is_busy (store))
    g_main_context_iteration (NULL, TRUE);
}

static int
transfer (HtStore *store, const char *argument, gboolean is_import)
{
  g_autofree char *text = NULL;
  g_autoptr (GObject) file = open_argument (argument, is_import, &text);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  HtAdded added;

  if (file != NULL)
    (is_import ? ht_store_import : ht_store_export) (store, file, keep_result, &result);
  while (file != NULL && result == NULL)
    g_main_context_iteration (NULL, TRUE);
  if (file != NULL && !ht_store_finish (store, result, &added, &error))
    text = ht_store_text_refusal (error);
  if (text != NULL)
    {
      complain (text);
      return EXIT_FAILURE;
    }
  if (is_import)
    {
      text = ht_store_text_added (&added);
      g_print ("%s\n", text);
    }
  return EXIT_SUCCESS;
}

int
ht_progress_commands_run (GVariantDict *options)
{
  const char *argument;
  gboolean is_import = g_variant_dict_lookup (options, "import-progress", "^&ay", &argument);
  gboolean is_export = g_variant_dict_lookup (options, "export-progress", "^&ay", &argument);
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (HtStore) store = NULL;
  HtStoreError problem;
  int status;

  if (!is_import && !is_export)
    return -1;
  if (is_import && is_export)
    {
      complain (_ ("Export or import, but not both at once."));
      return HT_EXIT_USAGE;
    }

  /* A pipe that closes early is an error like any other. */
  (void) signal (SIGPIPE, SIG_IGN);
  settings = g_settings_new (APP_ID);
  store = ht_screens_create_store (settings);
  wait_for_store (store);
  status = transfer (store, argument, is_import);
  wait_for_store (store);
  ht_store_flush (store);

  /* That nothing can be saved is either the cause above, or of no concern to an export. */
  while (ht_store_take_problem (store, &problem))
    if (problem > HT_STORE_ERROR_BUSY)
      complain (ht_store_text_problem (problem));
  return status;
}
