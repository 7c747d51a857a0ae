#include "store/ht-save-file.h"

#include <errno.h>
#include <glib/gstdio.h>

#define MAX_LINKS 40

gboolean
ht_fail_from_errno (const char *path, GError **error)
{
  int code = errno;

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", path,
               g_strerror (code));
  return FALSE;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *file = g_strdup (path);

  for (guint n = 0; n < MAX_LINKS; n++)
    {
      g_autofree char *target = g_file_read_link (file, NULL);
      g_autofree char *folder = g_path_get_dirname (file);

      if (target == NULL)
        break;
      g_free (file);
      file = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                         : g_build_filename (folder, target, NULL);
    }
  return file;
}

gboolean
ht_save_file_set_aside (const char *path, const char *label, GError **error)
{
  g_autofree char *file = follow_links (path);

  for (guint n = 1;; n++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.%s-%u", file, label, n);

      if (!g_file_test (aside, G_FILE_TEST_EXISTS))
        return g_rename (file, aside) == 0 || ht_fail_from_errno (file, error);
    }
}

/* If this fails, so does what follows. */
static void
make_folder_for (const char *file)
{
  g_autofree char *folder = g_path_get_dirname (file);

  g_mkdir (folder, 0700);
}

gboolean
ht_save_file_move (const char *path, const char *target)
{
  g_autofree char *file = follow_links (path);

  if (g_file_test (target, G_FILE_TEST_EXISTS))
    return FALSE;
  make_folder_for (target);
  return g_rename (file, target) == 0;
}

HtSaveOutcome
ht_save_file_replace (const char *path,
                      const char *text,
                      const char *known,
                      HtClaim claim,
                      GError **error)
{
  g_autofree char *file = follow_links (path);
  g_autofree char *found = NULL;
  gboolean foreign =
      g_file_test (file, G_FILE_TEST_EXISTS)
      && (!g_file_get_contents (file, &found, NULL, NULL) || g_strcmp0 (found, known) != 0);

  if (foreign && claim == HT_CLAIM_YIELD)
    return HT_SAVE_YIELDED;
  make_folder_for (path);
  if ((foreign && !ht_save_file_set_aside (file, "other", error))
      || !g_file_set_contents (file, text, -1, error))
    return HT_SAVE_FAILED;
  return foreign ? HT_SAVE_DISPLACED : HT_SAVE_WRITTEN;
}
