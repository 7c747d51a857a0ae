#include "config.h"

#include "controller/ht-opener.h"

#include <glib/gi18n.h>

#include "controller/ht-flood-controller.h"
#include "formats/ht-format-error.h"
#include "model/ht-puzzle-loader.h"
#include "model/ht-solve-task.h"

struct _HtOpener
{
  GObject parent_instance;

  HtWindowController *controller;
  GCancellable *loading;
  GApplicationCommandLine *command_line; /* the launch that waits for the outcome */
};

G_DEFINE_FINAL_TYPE (HtOpener, ht_opener, G_TYPE_OBJECT)

static void
refuse (HtOpener *self, const GError *error)
{
  g_autofree char *cause = ht_make_plain (error->message);

  ht_window_alert (ht_window_controller_get_window (self->controller), _ ("Cannot Open the Puzzle"),
                   cause);
  if (self->command_line == NULL)
    return;
  g_application_command_line_printerr (self->command_line, "%s: %s\n", PACKAGE_NAME, cause);
  g_application_command_line_set_exit_status (self->command_line, EXIT_FAILURE);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  HtFloodGame *game = ht_load_puzzle_finish (result, &error);
  HtOpener *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (game != NULL)
    ht_flood_controller_import (
        HT_FLOOD_CONTROLLER (ht_window_controller_switch_to (self->controller, ht_games)), game);
  else
    refuse (self, error);
  g_clear_object (&self->command_line);
}

static void
load (HtOpener *self, gpointer source, GApplicationCommandLine *command_line)
{
  ht_cancel (&self->loading);
  self->loading = g_cancellable_new ();
  g_set_object (&self->command_line, command_line);
  ht_load_puzzle_async (source, self->loading, on_loaded, self);
}

void
ht_opener_open_file (HtOpener *self, GFile *file)
{
  load (self, file, NULL);
}

/* No puzzle has a slash or ends in an extension, so these are files, and missing ones are reported
 * as such. */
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
  g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, argument);
  g_autoptr (GInputStream) text =
      g_memory_input_stream_new_from_data (g_strdup (argument), (gssize) strlen (argument), g_free);

  if (looks_like_path (argument)
      || (*argument != '\0' && g_file_is_native (file) && g_file_query_exists (file, NULL)))
    load (self, file, command_line);
  else
    load (self, text, command_line);
}

static void
ht_opener_finalize (GObject *object)
{
  HtOpener *self = HT_OPENER (object);

  ht_cancel (&self->loading);
  g_clear_object (&self->command_line);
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
  HtOpener *self = g_object_new (HT_TYPE_OPENER, NULL);

  self->controller = g_object_ref (controller);
  return self;
}
