#include "view/a11y/ht-listeners.h"

#include "view/ht-compat.h"

static GVariant *
call (GDBusConnection *bus,
      const char *name,
      const char *path,
      const char *method,
      const char *type)
{
  return bus != NULL ? g_dbus_connection_call_sync (bus, name, path, name, method, NULL,
                                                    G_VARIANT_TYPE (type),
                                                    G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL)
                     : NULL;
}

/* The accessibility bus, or NULL. A sandbox names it in the environment. */
static gpointer
connect_to_bus (gpointer data)
{
  g_autofree char *address = g_strdup (g_getenv ("AT_SPI_BUS_ADDRESS"));

  if (address == NULL)
    {
      g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
      g_autoptr (GVariant) reply =
          call (session, "org.a11y.Bus", "/org/a11y/bus", "GetAddress", "(s)");

      if (reply == NULL)
        return NULL;
      g_variant_get (reply, "(s)", &address);
    }
  return g_dbus_connection_new_for_address_sync (
      address,
      G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
          | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
      NULL, NULL, NULL);
}

static void
ask_in_thread (GTask *task, gpointer source, gpointer prefix, GCancellable *cancellable)
{
  static GOnce bus = G_ONCE_INIT;
  g_autoptr (GVariant) reply = call (g_once (&bus, connect_to_bus, NULL), "org.a11y.atspi.Registry",
                                     "/org/a11y/atspi/registry", "GetRegisteredEvents", "(a(ss))");
  g_autoptr (GVariantIter) events = NULL;
  gboolean heard = FALSE;
  const char *event;

  if (reply != NULL)
    g_variant_get (reply, "(a(ss))", &events);
  while (events != NULL && g_variant_iter_next (events, "(&s&s)", NULL, &event))
    heard |= g_str_has_prefix (event, prefix);
  g_task_return_boolean (task, heard);
}

void
ht_listeners_ask (GObject *source, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, callback, data);

  g_task_set_task_data (task, g_strdup ("Object:Announcement"), g_free);
  if (ht_compat_can_announce (GTK_WIDGET (source)))
    g_task_run_in_thread (task, ask_in_thread);
  else
    g_task_return_boolean (task, FALSE);
}

void
ht_listeners_ask_for_any (GObject *source, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, callback, data);

  g_task_set_task_data (task, g_strdup (""), g_free);
  g_task_run_in_thread (task, ask_in_thread);
}

gboolean
ht_listeners_finish (GAsyncResult *result)
{
  g_return_val_if_fail (G_IS_TASK (result), FALSE);

  return g_task_propagate_boolean (G_TASK (result), NULL);
}
