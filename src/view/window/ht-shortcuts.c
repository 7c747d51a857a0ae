#include "config.h"

#include "view/window/ht-shortcuts.h"

#include <glib/gi18n.h>

#include "view/ht-compat.h"

static const struct
{
  const char *title;
  const char *keys;   /* NULL makes the row a heading */
  const char *action; /* NULL for keys that are handled elsewhere */
} shortcuts[] = {
  { NC_ ("shortcut", "Game") },
  { NC_ ("shortcut", "New game"), "<Control>n", "win.new-game" },
  { NC_ ("shortcut", "Restart"), "<Control>r", "win.restart" },
  { NC_ ("shortcut", "Undo"), "<Control>z", "win.undo" },
  { NC_ ("shortcut", "Redo"), "<Control><Shift>z", "win.redo" },
  { NC_ ("shortcut", "Hint"), "<Control>h", "win.hint" },
  { NC_ ("shortcut", "Sharing") },
  { NC_ ("shortcut", "Open a puzzle"), "<Control>o", "win.open" },
  { NC_ ("shortcut", "Paste a puzzle"), "<Control>v", "win.paste" },
  { NC_ ("shortcut", "Copy a link"), "<Control>c", "win.copy-link" },
  { NC_ ("shortcut", "Share the puzzle"), "<Control>s", "win.export" },
  { NC_ ("shortcut", "Board") },
  { NC_ ("shortcut", "Play a color"), "1...9 0" },
  { NC_ ("shortcut", "Move the cursor"), "Left&Up&Down&Right" },
  { NC_ ("shortcut", "Play the cell under the cursor"), "Return" },
  { NC_ ("shortcut", "Add or remove a marker"), "m" },
  { NC_ ("shortcut", "Delete the oldest marker"), "d" },
  { NC_ ("shortcut", "Snake") },
  { NC_ ("shortcut", "Steer"), "Left&Up&Down&Right" },
  { NC_ ("shortcut", "Steer with the left hand"), "w&a&s&d" },
  { NC_ ("shortcut", "Pause or resume"), "p Escape" },
  { NC_ ("shortcut", "Restart"), "r" },
  { NC_ ("shortcut", "General") },
  { NC_ ("shortcut", "How to play"), "F1", "win.rules" },
  { NC_ ("shortcut", "Main menu"), "F10" },
  { NC_ ("shortcut", "Full screen"), "F11", "win.fullscreen" },
  { NC_ ("shortcut", "Preferences"), "<Control>comma", "win.preferences" },
  { NC_ ("shortcut", "Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { NC_ ("shortcut", "Close"), "<Control>w", "window.close" },
  { NC_ ("shortcut", "Quit"), "<Control>q" },
};

GtkEventController *
ht_shortcuts_create_controller (void)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                            gtk_named_action_new (shortcuts[i].action)));
  return controller;
}

GtkWidget *
ht_shortcuts_create_list (void)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);
  GtkWidget *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      const char *title = g_dpgettext2 (NULL, "shortcut", shortcuts[i].title);

      if (shortcuts[i].keys == NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
          gtk_box_append (GTK_BOX (list), group);
        }
      else
        {
          GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
          GtkWidget *label = ht_compat_shortcut_label_new (shortcuts[i].keys);

          gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
          adw_action_row_add_suffix (ADW_ACTION_ROW (row), label);
          adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
        }
    }
  return list;
}
