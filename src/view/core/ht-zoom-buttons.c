#include "config.h"

#include "view/core/ht-zoom-buttons.h"

#include <glib/gi18n.h>

/* As between the other buttons of a header bar. */
#define SPACING 6

struct _HtZoomButtons
{
  GtkWidget parent_instance;

  GtkWidget *out;
  GtkWidget *in;
  GtkWidget *toggle; /* in place of both */
  HtZoomController *zoom_controller;
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE (HtZoomButtons, ht_zoom_buttons, GTK_TYPE_WIDGET)

enum
{
  PROP_NARROW = 1
};

static void
dress (GtkWidget *button, gboolean inward)
{
  const char *name = inward ? _ ("Zoom In") : _ ("Zoom Out");

  g_object_set (button, "icon-name",
                inward ? "huetide-zoom-in-symbolic" : "huetide-zoom-out-symbolic", "tooltip-text",
                name, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
update (HtZoomButtons *self)
{
  gboolean wanted = ht_zoom_controller_is_wanted (self->zoom_controller);

  gtk_widget_set_visible (GTK_WIDGET (self), wanted);
  if (wanted)
    dress (self->toggle, !ht_zoom_controller_is_zoomed (self->zoom_controller));
}

static int
measure_button (GtkWidget *button, GtkOrientation orientation)
{
  int size;

  gtk_widget_measure (button, orientation, -1, &size, NULL, NULL, NULL);
  return size;
}

static void
ht_zoom_buttons_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  HtZoomButtons *self = HT_ZOOM_BUTTONS (widget);

  /* Asking for two at least could keep a window from ever getting narrow. */
  *minimum = *natural = measure_button (self->toggle, orientation);
  if (orientation == GTK_ORIENTATION_HORIZONTAL && !self->narrow)
    *natural += SPACING + *minimum;
}

/* @slot counts from the end. */
static void
place (GtkWidget *button, gboolean shown, int slot, int width, int height)
{
  int size = measure_button (button, GTK_ORIENTATION_HORIZONTAL);
  int from_end = slot * (size + SPACING);
  int x =
      gtk_widget_get_direction (button) == GTK_TEXT_DIR_RTL ? from_end : width - from_end - size;

  gtk_widget_set_child_visible (button, shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
  if (shown)
    gtk_widget_size_allocate (button, &(GtkAllocation){ x, 0, size, height }, -1);
}

static void
ht_zoom_buttons_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HtZoomButtons *self = HT_ZOOM_BUTTONS (widget);
  gboolean roomy = width >= 2 * measure_button (self->toggle, GTK_ORIENTATION_HORIZONTAL) + SPACING;

  place (self->out, roomy, 1, width, height);
  place (self->in, roomy, 0, width, height);
  place (self->toggle, !roomy, 0, width, height);
}

static void
ht_zoom_buttons_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_NARROW:
      HT_ZOOM_BUTTONS (object)->narrow = g_value_get_boolean (value);
      gtk_widget_queue_resize (GTK_WIDGET (object));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_zoom_buttons_dispose (GObject *object)
{
  HtZoomButtons *self = HT_ZOOM_BUTTONS (object);

  g_clear_object (&self->zoom_controller);
  g_clear_pointer (&self->out, gtk_widget_unparent);
  g_clear_pointer (&self->in, gtk_widget_unparent);
  g_clear_pointer (&self->toggle, gtk_widget_unparent);
  G_OBJECT_CLASS (ht_zoom_buttons_parent_class)->dispose (object);
}

static void
ht_zoom_buttons_class_init (HtZoomButtonsClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = ht_zoom_buttons_set_property;
  G_OBJECT_CLASS (klass)->dispose = ht_zoom_buttons_dispose;
  GTK_WIDGET_CLASS (klass)->measure = ht_zoom_buttons_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = ht_zoom_buttons_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static GtkWidget *
add_button (HtZoomButtons *self, const char *action, gboolean inward)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "action-name", action, "focus-on-click", FALSE, NULL);

  dress (button, inward);
  gtk_widget_set_parent (button, GTK_WIDGET (self));
  return button;
}

static void
ht_zoom_buttons_init (HtZoomButtons *self)
{
  self->out = add_button (self, "zoom.zoom-out", FALSE);
  self->in = add_button (self, "zoom.zoom-in", TRUE);
  self->toggle = add_button (self, "zoom.zoom-toggle", TRUE);
}

GtkWidget *
ht_zoom_buttons_new (HtZoomController *zoom_controller)
{
  HtZoomButtons *self;

  g_return_val_if_fail (HT_IS_ZOOM_CONTROLLER (zoom_controller), NULL);

  self = g_object_new (HT_TYPE_ZOOM_BUTTONS, NULL);
  self->zoom_controller = g_object_ref (zoom_controller);
  gtk_widget_add_css_class (GTK_WIDGET (self), "tools");
  gtk_widget_insert_action_group (
      GTK_WIDGET (self), "zoom", G_ACTION_GROUP (ht_zoom_controller_get_actions (zoom_controller)));
  g_signal_connect_object (zoom_controller, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
