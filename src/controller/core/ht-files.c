#include "config.h"

#include "controller/core/ht-files.h"

#include <glib/gi18n.h>

#include "formats/text/ht-characters.h"

typedef struct
{
  HtWindow *window;
  char *title;
  char *save_name;
  char *way_out;
  HtFileFunc chosen;
  GWeakRef owner;
} Request;

char *
ht_files_dup_data_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), PACKAGE_NAME, NULL);
}

gboolean
ht_files_are_sandboxed (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

/* Takes both. */
static void
finish (gpointer data, GFile *file)
{
  Request *request = data;
  g_autoptr (GObject) owner = g_weak_ref_get (&request->owner);

  if (owner != NULL && file != NULL)
    request->chosen (owner, file);
  g_clear_object (&file);
  g_clear_weak_pointer (&request->window);
  g_weak_ref_clear (&request->owner);
  g_free (request->title);
  g_free (request->save_name);
  g_free (request->way_out);
  g_free (request);
}

static void
show_chooser (Request *request)
{
  ht_compat_choose_file (GTK_WINDOW (request->window), request->title, request->save_name, finish,
                         request);
}

static void
explain (const Request *request)
{
  g_autofree char *body = g_strjoin (
      "\n\n",
      _ ("Huetide runs in a sandbox, and needs the desktop’s file portal to reach your files. "
         "This desktop has none. Install xdg-desktop-portal and a backend, such as "
         "xdg-desktop-portal-gtk."),
      request->way_out, NULL);

  ht_window_alert (request->window, _ ("Cannot Choose a File"), body);
}

static void
on_portal_answered (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  Request *request = data;
  gboolean is_open =
      request->window != NULL && gtk_widget_get_visible (GTK_WIDGET (request->window));

  if (is_open && reply != NULL)
    {
      show_chooser (request);
      return;
    }
  if (is_open)
    explain (request);
  finish (request, NULL);
}

/* Without the portal, GTK shows nothing, or a chooser of the sandbox's own files, which vanish. */
static void
ask_portal (Request *request)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());

  if (bus == NULL)
    {
      explain (request);
      finish (request, NULL);
      return;
    }
  g_dbus_connection_call (bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                          "org.freedesktop.DBus.Properties", "Get",
                          g_variant_new ("(ss)", "org.freedesktop.portal.FileChooser", "version"),
                          NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, on_portal_answered, request);
}

void
ht_files_choose (HtWindow *window,
                 const char *title,
                 const char *save_name,
                 const char *way_out,
                 HtFileFunc chosen,
                 gpointer owner)
{
  Request *request;

  g_return_if_fail (HT_IS_WINDOW (window) && title != NULL && chosen != NULL);

  request = g_new0 (Request, 1);
  g_set_weak_pointer (&request->window, window);
  request->title = g_strdup (title);
  request->save_name = g_strdup (save_name);
  request->way_out = g_strdup (way_out);
  request->chosen = chosen;
  g_weak_ref_init (&request->owner, owner);
  if (ht_files_are_sandboxed ())
    ask_portal (request);
  else
    show_chooser (request);
}

typedef struct
{
  HtWindow *window;
  const char *confirmation;
} Saving;

static void
on_saved (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autofree Saving *saving = data;
  g_autoptr (HtWindow) window = saving->window;
  g_autoptr (GError) error = NULL;
  g_autofree char *cause = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error)
                               ? NULL
                               : ht_make_plain (error->message);

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (cause != NULL)
    ht_window_alert (window, _ ("Cannot Save the File"), cause);
  else
    ht_window_toast (window, saving->confirmation, NULL, NULL);
}

void
ht_files_save (HtWindow *window, GFile *file, GBytes *contents, const char *confirmation)
{
  const Saving saving = { g_object_ref (window), confirmation };

  g_application_hold (g_application_get_default ());
  g_file_replace_contents_bytes_async (file, contents, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                       on_saved, g_memdup2 (&saving, sizeof saving));
  g_bytes_unref (contents);
}
