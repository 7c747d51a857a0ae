#include "config.h"

#include "controller/make/ht-pack-export.h"

#include <glib/gi18n.h>

#include "controller/core/ht-files.h"
#include "controller/core/ht-navigator.h"
#include "formats/ht-pack-file.h"
#include "model/make/ht-design.h"
#include "rules/ht-title.h"
#include "view/make/ht-pack-dialog.h"

#define TEXT "pack-text"

static char *
print_pack (const char *title, const GPtrArray *designs)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_board_free);
  g_autofree const char **titles = g_new (const char *, designs->len);

  for (guint i = 0; i < designs->len; i++)
    {
      HtBoard *board = ht_design_dup_board (designs->pdata[i]);

      titles[boards->len] = ht_design_get_title (designs->pdata[i]);
      if (board != NULL)
        g_ptr_array_add (boards, board);
    }
  return ht_pack_file_print (title, (const HtBoard *const *) boards->pdata, titles, boards->len);
}

/* Without what any file system refuses, or takes for a folder or a hidden file. */
static char *
dup_file_name (const char *title)
{
  g_autofree char *name = g_strdelimit (g_strdup (title), "/\\:*?\"<>|", ' ');
  const char *start = g_strchomp (name) + strspn (name, ". ~");

  return g_strconcat (*start != '\0' ? start : _ ("Puzzles"), ".txt", NULL);
}

static void
on_chosen (gpointer controller, GFile *file)
{
  const char *text = g_object_get_data (controller, TEXT);

  ht_files_save (ht_screen_controller_get_window (controller), file,
                 g_bytes_new (text, strlen (text)),
                 _ ("Pack saved. A friend opens it with “Open Puzzle”."));
}

static void
on_confirmed (HtEntryDialog *dialog, HtScreenController *controller)
{
  g_autoptr (GPtrArray) designs = ht_pack_dialog_dup_designs (dialog);
  g_autofree char *title = ht_title_clean (ht_entry_dialog_get_text (dialog));
  g_autofree char *name = dup_file_name (title);

  if (designs->len == 0)
    {
      ht_navigator_tell (controller, _ ("No puzzle was chosen, so nothing was saved"));
      return;
    }
  g_object_set_data_full (G_OBJECT (controller), TEXT, print_pack (title, designs), g_free);
  ht_files_choose (ht_screen_controller_get_window (controller), _ ("Save as Pack"), name,
                   _ ("You can still copy the link of each puzzle."), on_chosen, controller);
}

void
ht_pack_export_ask (HtScreenController *controller, GListModel *designs)
{
  HtDialog *dialog = ht_pack_dialog_new (designs);

  g_signal_connect_object (dialog, "confirmed", G_CALLBACK (on_confirmed), controller,
                           G_CONNECT_DEFAULT);
  ht_window_present_dialog (ht_screen_controller_get_window (controller), dialog);
}
