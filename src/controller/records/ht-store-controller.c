#include "config.h"

#include "controller/records/ht-store-controller.h"

#include <glib/gi18n.h>

#include "controller/core/ht-files.h"
#include "controller/records/ht-progress-files.h"
#include "controller/records/ht-store-text.h"

/* A job that is done before the first tick is never shown. */
#define TICK_MILLISECONDS 250

struct _HtStoreController
{
  GObject parent_instance;

  HtStore *store;
  HtWindow *window;
  gboolean is_import; /* of the last transfer */

  guint telling;
  guint ticking;
  gboolean has_shown_job;
  GtkProgressBar *bar; /* weak */
};

G_DEFINE_FINAL_TYPE (HtStoreController, ht_store_controller, G_TYPE_OBJECT)

/* A transfer keeps the controller until it has been stopped. */
static gboolean
is_open (HtStoreController *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->window));
}

/* A long job tells of itself first. */
static void
tell_problems (gpointer data)
{
  HtStoreController *self = data;
  HtStoreError problem;

  self->telling = 0;
  while (is_open (self) && !ht_store_is_busy (self->store)
         && ht_store_take_problem (self->store, &problem))
    if (ht_store_text_heading (problem) != NULL)
      ht_window_alert (self->window, ht_store_text_heading (problem),
                       ht_store_text_problem (problem));
    else
      ht_window_toast (self->window, ht_store_text_problem (problem), NULL, NULL);
}

/* Not at once, since a launch that goes to another screen closes all dialogs. */
static void
tell_soon (HtStoreController *self)
{
  if (self->telling == 0)
    self->telling = g_idle_add_once (tell_problems, self);
}

static void
show_job (HtStoreController *self)
{
  const HtResponse hide = { "hide", _ ("_Hide"), ADW_RESPONSE_DEFAULT };
  const char *heading = _ ("Moving Your Progress");

  self->has_shown_job = TRUE;
  g_set_weak_pointer (&self->bar, GTK_PROGRESS_BAR (gtk_progress_bar_new ()));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  heading, -1);
  ht_compat_close_all_dialogs (GTK_WINDOW (self->window));
  g_object_set (
      ht_compat_alert (GTK_WIDGET (self->window), heading,
                       _ ("This takes a moment with so many games. If you quit, nothing is lost."),
                       &hide, 1),
      "extra-child", self->bar, NULL);
}

static gboolean
on_tick (gpointer data)
{
  HtStoreController *self = data;

  if (!self->has_shown_job && is_open (self))
    show_job (self);
  if (self->bar != NULL)
    gtk_progress_bar_set_fraction (self->bar, ht_store_get_progress (self->store));
  return G_SOURCE_CONTINUE;
}

static void
follow_job (HtStoreController *self)
{
  g_clear_handle_id (&self->ticking, g_source_remove);
  if (self->bar != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->bar)))
    ht_compat_close_all_dialogs (GTK_WINDOW (self->window));
  g_clear_weak_pointer (&self->bar);
  self->has_shown_job = FALSE;
  if (ht_store_is_busy (self->store))
    self->ticking = g_timeout_add (TICK_MILLISECONDS, on_tick, self);
  tell_soon (self);
}

static void
refuse (HtStoreController *self, const char *cause)
{
  ht_window_alert (
      self->window,
      self->is_import ? _ ("Cannot Import the Progress") : _ ("Cannot Export the Progress"), cause);
}

static void
on_transferred (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (HtStoreController) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  HtAdded added;

  if (!is_open (self))
    return;
  if (!ht_store_finish (self->store, result, &added, &error))
    {
      text = ht_store_text_refusal (error);
      refuse (self, text);
    }
  else if (self->is_import)
    {
      text = ht_store_text_added (&added);
      ht_window_alert (self->window, _ ("Progress Imported"), text);
    }
  else
    {
      ht_window_toast (self->window, _ ("Progress exported"), NULL, NULL);
    }
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  HtStoreController *self = data;
  g_autofree char *refusal = self->is_import ? NULL : ht_progress_check_target (file);

  if (refusal != NULL)
    refuse (self, refusal);
  else
    (self->is_import ? ht_store_import : ht_store_export) (self->store, G_OBJECT (file),
                                                           on_transferred, g_object_ref (self));
}

static void
on_transfer (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtStoreController *self = data;
  g_autofree char *way_out = NULL;

  self->is_import = g_str_equal (g_action_get_name (G_ACTION (action)), "import-progress");
  way_out = ht_store_text_pipe (self->is_import);
  ht_compat_close_all_dialogs (GTK_WINDOW (self->window));
  ht_files_choose (self->window, self->is_import ? _ ("Import Progress") : _ ("Export Progress"),
                   self->is_import ? NULL : "huetide.progress", way_out, on_file_chosen, self);
}

static const GActionEntry entries[] = { { "export-progress", on_transfer },
                                        { "import-progress", on_transfer } };

static void
ht_store_controller_finalize (GObject *object)
{
  HtStoreController *self = HT_STORE_CONTROLLER (object);

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_remove_action (G_ACTION_MAP (self->window), entries[i].name);
  g_clear_handle_id (&self->telling, g_source_remove);
  g_clear_handle_id (&self->ticking, g_source_remove);
  g_clear_weak_pointer (&self->bar);
  g_object_unref (self->window);
  g_object_unref (self->store);
  G_OBJECT_CLASS (ht_store_controller_parent_class)->finalize (object);
}

static void
ht_store_controller_class_init (HtStoreControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_store_controller_finalize;
}

static void
ht_store_controller_init (HtStoreController *self)
{
}

HtStoreController *
ht_store_controller_new (HtStore *store, HtWindow *window)
{
  HtStoreController *self;

  g_return_val_if_fail (HT_IS_STORE (store) && HT_IS_WINDOW (window), NULL);

  self = g_object_new (HT_TYPE_STORE_CONTROLLER, NULL);
  self->store = g_object_ref (store);
  self->window = g_object_ref (window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_object_bind_property (store, "busy",
                            g_action_map_lookup_action (G_ACTION_MAP (window), entries[i].name),
                            "enabled", G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  g_signal_connect_object (store, "troubled", G_CALLBACK (tell_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "notify::busy", G_CALLBACK (follow_job), self, G_CONNECT_SWAPPED);
  follow_job (self);
  return self;
}
