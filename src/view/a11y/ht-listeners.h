/* Whether an announcement would be heard: GTK can make one, and a screen reader listens for it. The
 * answer is not kept, since a reader can be started at any time. */

#pragma once

#include <gio/gio.h>

/* Keeps @source alive until @callback has been called. */
void ht_listeners_ask (GObject *source, GAsyncReadyCallback callback, gpointer data);

/* The same for events of any kind, and with any GTK. */
void ht_listeners_ask_for_any (GObject *source, GAsyncReadyCallback callback, gpointer data);

gboolean ht_listeners_finish (GAsyncResult *result);
