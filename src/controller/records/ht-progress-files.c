#include "config.h"

#include "controller/records/ht-progress-files.h"

#include <glib/gi18n.h>

#include "controller/core/ht-files.h"
#include "controller/records/ht-store-text.h"

char *
ht_progress_refuse_in_sandbox (gboolean is_import)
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
  g_autofree char *path = ht_files_dup_data_folder ();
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
    return ht_progress_refuse_in_sandbox (FALSE);
  return is_in_data_folder (file)
             ? g_strdup (_ ("That is one of Huetide’s own files. Choose another."))
             : NULL;
}
