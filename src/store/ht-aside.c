#include "store/ht-aside.h"

#include <errno.h>
#include <glib/gstdio.h>

static gboolean
rename_part (const char *path, const char *aside, const char *suffix)
{
  g_autofree char *from = g_strconcat (path, suffix, NULL);
  g_autofree char *to = g_strconcat (aside, suffix, NULL);

  return g_rename (from, to) == 0 || errno == ENOENT;
}

gboolean
ht_set_aside (const char *path, const char *label)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.%s-%u", path, label, n);

      /* The journals go first: SQLite deletes one that it finds beside a new database. */
      if (!g_file_test (aside, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        return rename_part (path, aside, "-wal") && rename_part (path, aside, "-shm")
               && rename_part (path, aside, "-journal") && rename_part (path, aside, "");
    }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
ht_list_folder (const char *folder, const char *pattern)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_regex_match_simple (pattern, name, G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

goffset
ht_get_file_size (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_size : 0;
}
