#include "config.h"

#include "controller/records/ht-store-text.h"

#include <glib/gi18n.h>

#include "formats/text/ht-characters.h"

const char *
ht_store_text_heading (HtStoreError problem)
{
  if (problem == HT_STORE_ERROR_NEWER)
    return _ ("Progress From a Newer Version");
  return problem == HT_STORE_ERROR_DAMAGED || problem == HT_STORE_ERROR_MISSING
             ? _ ("Progress Was Recovered")
             : NULL;
}

const char *
ht_store_text_problem (HtStoreError problem)
{
  static const char *const messages[] = {
    [HT_STORE_ERROR_DISK_FULL] = N_ ("Games cannot be saved: the disk is full"),
    [HT_STORE_ERROR_NOT_WRITABLE] =
        N_ ("Games cannot be saved: the data folder cannot be written to"),
    [HT_STORE_ERROR_BUSY] = N_ ("Games cannot be saved: another program has locked them"),
    [HT_STORE_ERROR_DAMAGED] = N_ (
        "The file with your games was damaged, and has been set aside. All that could be read from it, from the last backup and from the high scores is back. Some games may be missing."),
    [HT_STORE_ERROR_NEWER] = N_ (
        "A newer version of Huetide wrote the file with your games, so it has been set aside. That version will merge it with what you play now."),
    [HT_STORE_ERROR_MISSING] = N_ (
        "The file with your games was missing. They are back from the last backup, which may lack the latest."),
    [HT_STORE_ERROR_HISTORY_UNREADABLE] = N_ ("The history of past games could not be read"),
    [HT_STORE_ERROR_SAVE_UNREADABLE] = N_ ("The saved game could not be read, and was set aside"),
    [HT_STORE_ERROR_SAVE_NEWER] = N_ ("The saved game is from a newer version, and was set aside"),
    [HT_STORE_ERROR_SAVE_DISPLACED] =
        N_ ("Another saved game was found. The main menu can bring it back."),
  };

  g_return_val_if_fail (messages[problem] != NULL, "");

  return gettext (messages[problem]);
}

char *
ht_store_text_refusal (const GError *error)
{
  if (error->domain != HT_STORE_ERROR)
    return ht_make_plain (error->message);
  switch (error->code)
    {
    case HT_STORE_ERROR_DAMAGED:
      return g_strdup (_ ("The file is damaged. Export it again."));
    case HT_STORE_ERROR_RECOVERING:
      return g_strdup (_ (
          "The file with your games was damaged. Huetide is recovering what it can. Try again."));
    case HT_STORE_ERROR_NEWER:
      return g_strdup (
          _ ("The file is from a newer version of Huetide. Update Huetide to import it."));
    case HT_STORE_ERROR_FOREIGN:
      return g_strdup (_ ("This is no file of progress from Huetide."));
    case HT_STORE_ERROR_CUT_OFF:
      return g_strdup (_ ("The file is cut off. Copy or export it again."));
    case HT_STORE_ERROR_TOO_LARGE:
      return g_strdup_printf (_ ("The file is larger than %u MiB, which is the limit."),
                              HT_MAX_IMPORT_MIB);
    default:
      return g_strdup (ht_store_text_problem (error->code));
    }
}

static void
add_line (GString *text, const char *name, guint count)
{
  if (count == 0)
    return;
  g_string_append (text, text->len > 0 ? "\n" : "");
  /* Translators: a kind of thing that was imported, and how many of them. */
  g_string_append_printf (text, C_ ("import", "%s: %'u"), name, count);
}

char *
ht_store_text_added (const HtAdded *added)
{
  GString *text = g_string_new (NULL);

  add_line (text, _ ("Results added"), added->results);
  add_line (text, _ ("Saved games added"), added->games);
  add_line (text, _ ("Lessons added"), added->lessons);
  /* Translators: such as hints that were taken, and reviews. */
  add_line (text, _ ("Other records added"),
            added->events - added->results - added->games - added->lessons);
  if (text->len == 0)
    g_string_append (text, _ ("Nothing was added: all of it was here already."));
  return g_string_free (text, FALSE);
}

char *
ht_store_text_pipe (gboolean is_import)
{
  /* Translators: %s is a command. */
  return g_strdup_printf (_ ("In a terminal, use: %s"),
                          is_import
                              ? "flatpak run " APP_ID " --import-progress - < huetide.progress"
                              : "flatpak run " APP_ID " --export-progress - > huetide.progress");
}
