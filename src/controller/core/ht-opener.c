#include "config.h"

#include "controller/core/ht-opener.h"

#include <glib/gi18n.h>

#include "controller/core/ht-files.h"
#include "controller/core/ht-game-controller.h"
#include "controller/core/ht-puzzle-loader.h"
#include "formats/ids/ht-link.h"
#include "store/ht-opened-packs.h"
#include "view/colors/ht-readings-dialog.h"
#include "view/ht-compat.h"

#define MAX_FAULTS_SHOWN 4

struct _HtOpener
{
  GObject parent_instance;

  HtWindowController *controller;
  HtWindow *window; /* owned by the controller */
  GCancellable *loading;
  GApplicationCommandLine *command_line; /* the launch that waits for the outcome */
  HtOpening readings[2];                 /* that the player is being asked about */
};

G_DEFINE_FINAL_TYPE (HtOpener, ht_opener, G_TYPE_OBJECT)

static void on_loaded (gpointer owner, gpointer job);

/* The newest request wins. */
static void
load (HtOpener *self, gpointer source, GApplicationCommandLine *command_line)
{
  g_set_object (&self->command_line, command_line);
  ht_load_puzzle_async (&self->loading, source, on_loaded, self);
}

static void
load_text (HtOpener *self, const char *text, GApplicationCommandLine *command_line)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (g_strdup (text), -1, g_free);

  load (self, stream, command_line);
}

static void
refuse (HtOpener *self, const char *message)
{
  g_autofree char *cause = ht_make_plain (message);

  ht_window_alert (self->window, _ ("Cannot Open the Puzzle"), cause);
  if (self->command_line == NULL)
    return;
  g_application_command_line_printerr (self->command_line, "%s: %s\n", PACKAGE_NAME, cause);
  g_application_command_line_set_exit_status (self->command_line, EXIT_FAILURE);
}

static gboolean
can_import (const HtScreenKind *game, const HtPuzzle *puzzle, GError **error)
{
  const HtGameControllerClass *klass = game != NULL ? ht_game_kind_get_class (game) : NULL;

  if (klass == NULL || klass->import == NULL)
    {
      ht_puzzle_fail_link (error);
      return FALSE;
    }
  return klass->can_import == NULL || klass->can_import (puzzle, error);
}

static gboolean
open_puzzle (HtOpener *self, const HtPuzzle *puzzle)
{
  HtNavigator *navigator = ht_window_controller_get_navigator (self->controller);
  const HtScreenKind *game =
      ht_screen_kinds_find_game (ht_navigator_get_kinds (navigator), puzzle->game_name);
  g_autoptr (GError) error = NULL;
  HtGameController *controller;

  if (!can_import (game, puzzle, &error))
    {
      refuse (self, error->message);
      return FALSE;
    }
  if (ht_game_kind_get_class (game)->receive != NULL
      && ht_game_kind_get_class (game)->receive (navigator, puzzle))
    return TRUE;
  controller = HT_GAME_CONTROLLER (ht_navigator_go (navigator, game->name));
  HT_GAME_CONTROLLER_GET_CLASS (controller)->import (controller, puzzle);
  return TRUE;
}

static gboolean
open_pack (HtOpener *self, GVariant *content)
{
  HtNavigator *navigator = ht_window_controller_get_navigator (self->controller);
  const HtPack *pack = ht_opened_packs_add (ht_navigator_get_store (navigator), content);
  g_autofree char *place = pack != NULL ? ht_pack_dup_place (pack) : NULL;

  if (place == NULL)
    refuse (self, _ ("There is no puzzle in it."));
  return place != NULL && ht_navigator_go (navigator, place) != NULL;
}

/* The player sees the first few, and a command line gets all. */
static void
tell_faults (HtOpener *self, const GPtrArray *faults)
{
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%'u Board Was Left Out", "%'u Boards Were Left Out", faults->len), faults->len);
  g_autoptr (GString) body = g_string_new (NULL);

  for (guint i = 0; i < faults->len; i++)
    {
      g_autofree char *cause = ht_make_plain (((const GError *) faults->pdata[i])->message);

      if (i <= MAX_FAULTS_SHOWN)
        g_string_append_printf (body, "%s%s", i > 0 ? "\n" : "",
                                i < MAX_FAULTS_SHOWN ? cause : "…");
      if (self->command_line != NULL)
        g_application_command_line_printerr (self->command_line, "%s: %s\n", PACKAGE_NAME, cause);
    }
  ht_window_alert (self->window, heading, body->str);
}

static void
open_all (HtOpener *self, const HtOpening *opening)
{
  if ((opening->pack != NULL ? open_pack (self, opening->pack)
                             : open_puzzle (self, opening->puzzle))
      && opening->file->faults->len > 0)
    tell_faults (self, opening->file->faults);
}

static void
forget_readings (HtOpener *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->readings); i++)
    ht_opening_clear (&self->readings[i]);
}

static void
on_choose_reading (GSimpleAction *action, GVariant *index, gpointer data)
{
  HtOpener *self = data;
  const HtOpening *chosen = &self->readings[g_variant_get_uint32 (index) != 0];

  if (chosen->puzzle == NULL)
    return;
  ht_compat_close_all_dialogs (GTK_WINDOW (self->window));
  open_all (self, chosen);
  forget_readings (self);
}

/* Returns FALSE if neither reading gives a board. */
static gboolean
ask_reading (HtOpener *self, HtLoaded *loaded)
{
  const HtBoard *boards[G_N_ELEMENTS (self->readings)] = { NULL };

  forget_readings (self);
  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    if (loaded->readings[i].puzzle != NULL && loaded->readings[i].puzzle->game != NULL)
      {
        self->readings[i] = loaded->readings[i];
        boards[i] = self->readings[i].puzzle->game->board;
        loaded->readings[i] = (HtOpening){ NULL };
      }
  if (boards[0] == NULL && boards[1] == NULL)
    return FALSE;
  ht_window_present_dialog (self->window,
                            ht_readings_dialog_new (loaded->error->message, boards,
                                                    loaded->error->code == HT_FORMAT_ERROR_LABEL));
  return TRUE;
}

static void
on_loaded (gpointer owner, gpointer job)
{
  HtOpener *self = owner;
  HtLoaded *loaded = job;

  if (loaded->opening.puzzle != NULL)
    open_all (self, &loaded->opening);
  else if (loaded->picture != NULL)
    ht_navigator_edit (ht_window_controller_get_navigator (self->controller), NULL, loaded->picture,
                       loaded->name);
  else if (!ask_reading (self, loaded))
    refuse (self, loaded->error->message);
  g_clear_object (&self->command_line);
}

void
ht_opener_open_file (HtOpener *self, GFile *file)
{
  g_autofree char *uri = NULL;

  g_return_if_fail (HT_IS_OPENER (self) && G_IS_FILE (file));

  uri = g_file_get_uri (file);
  if (ht_link_sniff (uri))
    load_text (self, uri, NULL);
  else
    load (self, file, NULL);
}

/* No puzzle has a slash or ends in an extension, so a missing file can be reported as such. */
static gboolean
looks_like_path (const char *argument)
{
  return g_regex_match_simple ("^(file:|[^:;\\n]*(/|\\.[[:alpha:]]+$))", argument, G_REGEX_RAW, 0);
}

void
ht_opener_open_argument (HtOpener *self,
                         const char *argument,
                         GApplicationCommandLine *command_line)
{
  g_autoptr (GFile) file = NULL;

  g_return_if_fail (HT_IS_OPENER (self) && argument != NULL);

  file = g_application_command_line_create_file_for_arg (command_line, argument);
  if (looks_like_path (argument)
      || (*argument != '\0' && g_file_is_native (file) && g_file_query_exists (file, NULL)))
    load (self, file, command_line);
  else
    load_text (self, argument, command_line);
}

static void
on_file_chosen (gpointer self, GFile *file)
{
  ht_opener_open_file (self, file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ht_files_choose (HT_OPENER (data)->window, _ ("Open Puzzle"), NULL,
                   _ ("You can still copy a puzzle’s text and paste it here."), on_file_chosen,
                   data);
}

static gboolean
on_dropped (HtOpener *self, const GValue *value)
{
  g_autoptr (GSList) files =
      G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) && g_value_get_boxed (value) != NULL
          ? gdk_file_list_get_files (g_value_get_boxed (value))
          : NULL;

  if (files != NULL)
    ht_opener_open_file (self, files->data);
  else
    load_text (self,
               G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL
                   ? g_value_get_string (value)
                   : "",
               NULL);
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL)
    on_dropped (data, value);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    refuse (data, _ ("The clipboard holds no text and no picture."));
}

static void
on_picture_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);

  if (stream != NULL)
    load (data, stream, NULL);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    refuse (data, _ ("The clipboard holds no text and no picture."));
}

/* Text comes before a picture, since a spreadsheet offers its cells as both. A picture is read as
 * bytes, as GTK would decode one of any size. */
static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtOpener *self = data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->window));
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  gboolean has_files = gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST);
  gboolean has_text = gdk_content_formats_contain_gtype (formats, G_TYPE_STRING);

  ht_cancel (&self->loading);
  g_clear_object (&self->command_line);
  self->loading = g_cancellable_new ();
  if (!has_files && !has_text && gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE))
    gdk_clipboard_read_async (clipboard, (const char *[]){ "image/png", "image/jpeg", NULL },
                              G_PRIORITY_DEFAULT, self->loading, on_picture_pasted, self);
  else
    gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                    G_PRIORITY_DEFAULT, self->loading, on_pasted, self);
}

static const GActionEntry entries[] = { { "open", on_open },
                                        { "paste", on_paste },
                                        { "choose-reading", on_choose_reading, "u" } };

static void
ht_opener_finalize (GObject *object)
{
  HtOpener *self = HT_OPENER (object);

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_remove_action (G_ACTION_MAP (self->window), entries[i].name);
  ht_cancel (&self->loading);
  g_clear_object (&self->command_line);
  forget_readings (self);
  g_object_unref (self->controller);
  G_OBJECT_CLASS (ht_opener_parent_class)->finalize (object);
}

static void
ht_opener_class_init (HtOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_opener_finalize;
}

static void
ht_opener_init (HtOpener *self)
{
}

HtOpener *
ht_opener_new (HtWindowController *controller)
{
  HtOpener *self;
  GtkDropTarget *target;

  g_return_val_if_fail (HT_IS_WINDOW_CONTROLLER (controller), NULL);

  self = g_object_new (HT_TYPE_OPENER, NULL);
  self->controller = g_object_ref (controller);
  self->window = ht_window_controller_get_window (controller);
  g_action_map_add_action_entries (G_ACTION_MAP (self->window), entries, G_N_ELEMENTS (entries),
                                   self);

  target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_dropped), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->window), GTK_EVENT_CONTROLLER (target));
  return self;
}
