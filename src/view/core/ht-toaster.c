#include "config.h"

#include "view/core/ht-toaster.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/ht-compat.h"

#define PLAIN_SECONDS 5
#define BUTTON_SECONDS 10

/* The longest that libadwaita takes to slide a toast in. */
#define SLIDE_MILLISECONDS 500

/* The width that text and button share, in a narrow window and beside a board; and a button's
 * padding. */
#define ROOM 260
#define BUTTON_ROOM 40

/* How much wider a toast's bold text is than the window's. */
#define BOLDNESS 1.1

#define MARGIN 12

struct _HtToaster
{
  AdwBin parent_instance;

  AdwToastOverlay *overlay;
  AdwToast *toast;

  guint timeout; /* kept here, as a toast that is up is given the next text */

  AdwAnimation *settling; /* runs beside the slide, on the same frames */
  AdwToast *leaving;      /* dismissed meanwhile, which the overlay is not told until then */
};

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HtToaster,
                               ht_toaster,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static void
forget_toast (HtToaster *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_object (&self->toast);
}

static void
on_timeout (gpointer data)
{
  HtToaster *self = data;

  self->timeout = 0;
  adw_toast_dismiss (self->toast);
}

/* libadwaita 1.2 leaves it without a name. */
static void
name_close_button (HtToaster *self)
{
  GtkWidget *button =
      gtk_widget_get_last_child (gtk_widget_get_last_child (GTK_WIDGET (self->overlay)));

  if (GTK_IS_BUTTON (button))
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ ("Dismiss"), -1);
}

void
ht_toaster_set_raised (HtToaster *self, gboolean raised)
{
  g_return_if_fail (HT_IS_TOASTER (self));

  g_object_set (self->overlay, "valign", raised ? GTK_ALIGN_START : GTK_ALIGN_END, "halign",
                raised ? GTK_ALIGN_CENTER : GTK_ALIGN_START, "margin-start", raised ? 0 : MARGIN,
                "margin-bottom", raised ? 0 : MARGIN, NULL);
}

static void
on_shown (HtToaster *self)
{

  name_close_button (self);
  if (ht_compat_toasts_must_settle ())
    adw_animation_play (self->settling);
}

/* Every dismissal comes by here before the overlay has it: a button, Escape or our own. */
static void
on_dismissed (HtToaster *self, AdwToast *toast)
{
  if (toast != self->toast)
    return;
  if (self->leaving == NULL && adw_animation_get_state (self->settling) == ADW_ANIMATION_PLAYING)
    {
      g_signal_stop_emission_by_name (toast, "dismissed");
      self->leaving = g_object_ref (toast);
    }
  forget_toast (self);
}

static void
on_settled (HtToaster *self)
{
  g_autoptr (AdwToast) leaving = g_steal_pointer (&self->leaving);

  if (leaving == NULL)
    return;
  g_signal_emit_by_name (leaving, "dismissed");
  /* A newer toast has waited in the overlay's queue. */
  if (self->toast != NULL)
    on_shown (self);
}

static double
measure_text (HtToaster *self, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width * BOLDNESS;
}

/* The characters that fit in a line beside @button, which may be NULL. */
static int
count_room (HtToaster *self, const char *button)
{
  double taken = button != NULL ? BUTTON_ROOM + measure_text (self, button) : 0;

  return (int) MAX ((ROOM - taken) / measure_text (self, "0"), 8);
}

void
ht_toaster_show (HtToaster *self, const char *text, const char *button, const char *action)
{
  gboolean is_up;

  g_return_if_fail (HT_IS_TOASTER (self));
  g_return_if_fail (text != NULL);

  is_up = self->toast != NULL;
  if (!is_up)
    {
      /* A title of our own wraps where the built-in one is cut short, and is not markup.
       * libadwaita 1.2 would sink it only if the toast came to be shown. */
      g_autoptr (GtkWidget) label = g_object_ref_sink (g_object_new (
          GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));

      gtk_widget_add_css_class (label, "heading");
      self->toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, "timeout", 0, NULL);
      g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_dismissed), self,
                               G_CONNECT_SWAPPED);
    }

  /* A toast is as high as its title at its natural width, so a wider one pushes the buttons out. */
  g_object_set (adw_toast_get_custom_title (self->toast), "label", text, "max-width-chars",
                count_room (self, button), NULL);
  g_object_set (self->toast, "button-label", button, "action-name", action, NULL);
  if (!is_up && ht_compat_add_toast (self->overlay, self->toast, text))
    ht_speech_echo (GTK_WIDGET (self), text);
  else
    ht_speech_say (GTK_WIDGET (self), text);
  if (!is_up && self->leaving == NULL)
    on_shown (self);

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once (1000 * (button != NULL ? BUTTON_SECONDS : PLAIN_SECONDS),
                                      on_timeout, self);
}

void
ht_toaster_withdraw (HtToaster *self)
{
  g_return_if_fail (HT_IS_TOASTER (self));

  if (self->toast != NULL && adw_toast_get_action_name (self->toast) != NULL)
    adw_toast_dismiss (self->toast);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *args, gpointer data)
{
  AdwToast *toast = HT_TOASTER (widget)->toast;

  if (toast != NULL)
    adw_toast_dismiss (toast);
  return toast != NULL;
}

static void
ignore_progress (double value, gpointer data)
{
}

static void
ht_toaster_add_child (GtkBuildable *buildable,
                      GtkBuilder *builder,
                      GObject *child,
                      const char *type)
{
  gtk_overlay_set_child (GTK_OVERLAY (adw_bin_get_child (ADW_BIN (buildable))), GTK_WIDGET (child));
}

static void
buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = ht_toaster_add_child;
}

static void
ht_toaster_dispose (GObject *object)
{
  HtToaster *self = HT_TOASTER (object);

  forget_toast (self);
  g_clear_object (&self->settling);
  g_clear_object (&self->leaving);
  G_OBJECT_CLASS (ht_toaster_parent_class)->dispose (object);
}

static void
ht_toaster_class_init (HtToasterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ht_toaster_dispose;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
ht_toaster_init (HtToaster *self)
{
  GtkOverlay *layers = g_object_new (GTK_TYPE_OVERLAY, NULL);

  /* It has no child, and so is as large as its toast and can be put anywhere. */
  self->overlay = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  gtk_widget_set_overflow (GTK_WIDGET (self->overlay), GTK_OVERFLOW_VISIBLE);
  ht_toaster_set_raised (self, FALSE);
  gtk_overlay_add_overlay (layers, GTK_WIDGET (self->overlay));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (layers));
  self->settling =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, SLIDE_MILLISECONDS,
                               adw_callback_animation_target_new (ignore_progress, NULL, NULL));
  g_signal_connect_object (self->settling, "done", G_CALLBACK (on_settled), self,
                           G_CONNECT_SWAPPED);
}
