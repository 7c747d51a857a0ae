#include "view/widgets/ht-status.h"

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
  HtMeter meter;
};

G_DEFINE_FINAL_TYPE (HtStatus, ht_status, GTK_TYPE_BOX)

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
  const HtMeter *meter = &HT_STATUS (data)->meter;
  GdkRGBA accent = ht_compat_get_color (GTK_WIDGET (area));
  HtLook look = ht_theme_get_look ();
  double strength = look.high_contrast ? 2 : 1;
  double step = (double) width / MAX (meter->total, 1);
  guint used = MIN (meter->used, meter->total);

  if (gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL)
    {
      cairo_translate (cr, width, 0);
      cairo_scale (cr, -1, 1);
    }
  ht_paint_set_ink (cr, &look, 0.1 * strength);
  fill_steps (cr, used, meter->total, step, height);
  ht_paint_set_ink (cr, &look, 0.17 * strength);
  fill_steps (cr, used, MIN (meter->goal, meter->total), step, height);
  gdk_cairo_set_source_rgba (cr, &accent);
  fill_steps (cr, 0, used, step, height);
}

void
ht_status_update (HtStatus *self, const char *headline, const char *aside, HtMeter meter)
{
  gtk_label_set_label (self->headline, headline);
  gtk_label_set_label (self->aside, aside);
  self->meter = meter;
  gtk_widget_set_visible (self->meter_area, meter.total > 0);
  gtk_widget_queue_draw (self->meter_area);
}

static void
ht_status_class_init (HtStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/widgets/ht-status.ui");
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
