#include "view/input/ht-device.h"

#include "model/core/ht-object.h"

struct _HtDevice
{
  GObject parent_instance;

  gboolean touch;
};

G_DEFINE_FINAL_TYPE (HtDevice, ht_device, G_TYPE_OBJECT)

enum
{
  PROP_TOUCH = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

HtDevice *
ht_device_get_default (void)
{
  static HtDevice *device;

  if (device == NULL)
    device = g_object_new (HT_TYPE_DEVICE, NULL);
  return device;
}

gboolean
ht_device_is_touch (void)
{
  return ht_device_get_default ()->touch;
}

static void
set_touch (HtDevice *self, gboolean touch)
{
  ht_update_boolean (self, props[PROP_TOUCH], &self->touch, touch);
}

static gboolean
on_event (HtDevice *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS)
    set_touch (self, type == GDK_TOUCH_BEGIN);
  return GDK_EVENT_PROPAGATE;
}

void
ht_device_watch (GtkWidget *window)
{
  GtkEventController *events;
  GdkSeat *seat;

  g_return_if_fail (GTK_IS_WINDOW (window));

  /* Until something is used, a touchscreen with no pointer beside it is taken for a phone's. */
  seat = gdk_display_get_default_seat (gtk_widget_get_display (window));
  set_touch (ht_device_get_default (),
             seat != NULL
                 && (gdk_seat_get_capabilities (seat)
                     & (GDK_SEAT_CAPABILITY_TOUCH | GDK_SEAT_CAPABILITY_POINTER))
                        == GDK_SEAT_CAPABILITY_TOUCH);

  events = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), ht_device_get_default ());
  gtk_widget_add_controller (window, events);
}

static void
ht_device_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, HT_DEVICE (object)->touch);
}

static void
ht_device_class_init (HtDeviceClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = ht_device_get_property;
  props[PROP_TOUCH] = g_param_spec_boolean ("touch", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);
}

static void
ht_device_init (HtDevice *self)
{
}
