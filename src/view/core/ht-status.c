#include "view/core/ht-status.h"

#include "model/core/ht-object.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/ht-compat.h"

/* With less than this for each step, the meter is one bar. */
#define MIN_STEP 7

struct _HtStatus
{
  GtkBox parent_instance;

  GtkLabel *headline;
  GtkLabel *aside;
  GtkWidget *meter_area;
  guint used;
  guint goal;
  guint total;
};

G_DEFINE_FINAL_TYPE (HtStatus, ht_status, GTK_TYPE_BOX)

enum
{
  PROP_HEADLINE = 1,
  PROP_ASIDE,
  PROP_USED,
  PROP_GOAL,
  PROP_TOTAL,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
fill_steps (cairo_t *cr, guint from, guint to, double step, int height)
{
  if (step >= MIN_STEP)
    for (guint i = from; i < to; i++)
      ht_shape_rounded (cr, i * step, 0, step - MIN (step / 4, 4), height, height);
  else if (to > from)
    ht_shape_rounded (cr, 0, 0, to * step, height, height);
  cairo_fill (cr);
}

static void
draw_meter (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const HtStatus *self = data;
  GdkRGBA accent = ht_compat_get_color (GTK_WIDGET (area));
  HtLook look = ht_theme_get_look ();
  double strength = look.high_contrast ? 2 : 1;
  double step = (double) width / MAX (self->total, 1);
  guint used = MIN (self->used, self->total);

  if (gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL)
    {
      cairo_translate (cr, width, 0);
      cairo_scale (cr, -1, 1);
    }
  ht_paint_set_ink (cr, &look, 0.1 * strength);
  fill_steps (cr, used, self->total, step, height);
  ht_paint_set_ink (cr, &look, 0.17 * strength);
  fill_steps (cr, used, MIN (self->goal, self->total), step, height);
  gdk_cairo_set_source_rgba (cr, &accent);
  fill_steps (cr, 0, used, step, height);
}

static void
set_steps (HtStatus *self, guint *steps, const GValue *value)
{
  *steps = g_value_get_uint (value);
  gtk_widget_set_visible (self->meter_area, self->total > 0);
  gtk_widget_queue_draw (self->meter_area);
}

static void
ht_status_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtStatus *self = HT_STATUS (object);

  switch (id)
    {
    case PROP_HEADLINE:
      g_value_set_string (value, gtk_label_get_label (self->headline));
      break;
    case PROP_ASIDE:
      g_value_set_string (value, gtk_label_get_label (self->aside));
      break;
    case PROP_USED:
      g_value_set_uint (value, self->used);
      break;
    case PROP_GOAL:
      g_value_set_uint (value, self->goal);
      break;
    case PROP_TOTAL:
      g_value_set_uint (value, self->total);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_status_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtStatus *self = HT_STATUS (object);

  switch (id)
    {
    case PROP_HEADLINE:
      gtk_label_set_label (self->headline, g_value_get_string (value));
      break;
    case PROP_ASIDE:
      gtk_label_set_label (self->aside, g_value_get_string (value));
      break;
    case PROP_USED:
      set_steps (self, &self->used, value);
      break;
    case PROP_GOAL:
      set_steps (self, &self->goal, value);
      break;
    case PROP_TOTAL:
      set_steps (self, &self->total, value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_status_class_init (HtStatusClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ht_status_get_property;
  object_class->set_property = ht_status_set_property;

  props[PROP_HEADLINE] = g_param_spec_string ("headline", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_ASIDE] = g_param_spec_string ("aside", NULL, NULL, NULL, HT_PARAM_PLAIN);
  props[PROP_USED] = g_param_spec_uint ("used", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_PLAIN);
  props[PROP_GOAL] = g_param_spec_uint ("goal", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_PLAIN);
  props[PROP_TOTAL] = g_param_spec_uint ("total", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/core/ht-status.ui");
  gtk_widget_class_bind_template_child (widget_class, HtStatus, headline);
  gtk_widget_class_bind_template_child (widget_class, HtStatus, aside);
  gtk_widget_class_bind_template_child (widget_class, HtStatus, meter_area);
}

static void
ht_status_init (HtStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->meter_area), draw_meter, self, NULL);
  ht_theme_watch (self->meter_area);
}
