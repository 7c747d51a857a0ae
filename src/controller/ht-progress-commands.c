#include "config.h"

#include "controller/ht-progress-commands.h"

#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "controller/core/ht-files.h"
#include "controller/ht-application.h"
#include "controller/ht-games.h"
#include "controller/records/ht-store-text.h"

static void
complain (const char *message)
{
  g_printerr ("%s: %s\n", PACKAGE_NAME, message);
}

static char *
refuse_in_sandbox (gboolean is_import)
{
  g_autofree char *way_out = ht_store_text_pipe (is_import);

  return g_strjoin (
      " ",
      is_import
          ? _ ("Huetide runs in a sandbox, and cannot see that file from there.")
          : _ ("Huetide runs in a sandbox, where that file would vanish when the command ends."),
      way_out, NULL);
}

static gboolean
is_inside (GFile *folder, const char *path)
{
  g_autoptr (GFile) top = g_file_new_for_path (path);

  return g_file_equal (folder, top) || g_file_has_prefix (folder, top);
}

/* What a sandbox is not given of the real files, it has in memory, in a /tmp of its own, or not at
 * all. */
static gboolean
would_vanish (GFile *folder)
{
  g_autoptr (GFileInfo) info =
      g_file_query_filesystem_info (folder, G_FILE_ATTRIBUTE_FILESYSTEM_TYPE, NULL, NULL);

  if (is_inside (folder, "/tmp") && !is_inside (folder, g_get_user_data_dir ())
      && !is_inside (folder, g_get_user_runtime_dir ()))
    return TRUE;
  if (info == NULL)
    return !g_file_query_exists (folder, NULL);
  return g_strcmp0 (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_FILESYSTEM_TYPE),
                    "tmpfs")
         == 0;
}

static char *
dup_identity (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

/* By identity, since a link or a portal gives it another name. */
static gboolean
is_in_data_folder (GFile *file)
{
  g_autofree char *path = ht_games_dup_folder ();
  g_autofree char *identity = dup_identity (file);
  g_autoptr (GDir) folder = identity != NULL ? g_dir_open (path, 0, NULL) : NULL;

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autoptr (GFile) own = g_file_new_build_filename (path, name, NULL);
      g_autofree char *other = dup_identity (own);

      if (g_strcmp0 (identity, other) == 0)
        return TRUE;
    }
  return FALSE;
}

char *
ht_progress_check_target (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  if (folder != NULL && ht_files_are_sandboxed () && would_vanish (folder))
    return refuse_in_sandbox (FALSE);
  return is_in_data_folder (file)
             ? g_strdup (_ ("That is one of Huetide’s own files. Choose another."))
             : NULL;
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
      *refusal = refuse_in_sandbox (TRUE);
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
  store = ht_games_create_store (settings);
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
