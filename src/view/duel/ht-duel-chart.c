#include "config.h"

#include "view/duel/ht-duel-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/duel/ht-duel-emblem.h"
#include "view/ht-compat.h"

#define TEXT_SIZE 12
#define TEXT_GAP 6
/* For the marks over the bars. */
#define MARK_HEIGHT 16
#define EMBLEM_WIDTH 20
#define MIN_RANGE 4
#define BEHIND 0xe66100

struct _HtDuelChart
{
  GtkDrawingArea parent_instance;

  HtDuelReview *review;
  guint side; /* that leads above the line */
};

G_DEFINE_FINAL_TYPE (HtDuelChart, ht_duel_chart, GTK_TYPE_DRAWING_AREA)

typedef struct
{
  int top, bottom;   /* the leads at the ends of the axis */
  double zero, unit; /* where a lead of 0 is, and the height of one cell */
  double axis;       /* the width of its words */
  double step;       /* from bar to bar; the last is for the final position */
} Scale;

static char *
dup_cells (int lead)
{
  return g_strdup_printf (ngettext ("%u cell", "%u cells", abs (lead)), (guint) abs (lead));
}

static double
measure_cells (int lead)
{
  g_autofree char *text = dup_cells (lead);

  return ht_paint_measure_text (text, TEXT_SIZE) + 2 * TEXT_GAP;
}

static gboolean
is_mirrored (HtDuelChart *self)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
}

static Scale
find_scale (HtDuelChart *self)
{
  guint n = ht_duel_review_count_moves (self->review);
  Scale scale = { MIN_RANGE, -MIN_RANGE };

  for (guint i = 1; i <= n; i++)
    {
      scale.top = MAX (scale.top, ht_duel_review_get_lead (self->review, i));
      scale.bottom = MIN (scale.bottom, ht_duel_review_get_lead (self->review, i));
    }
  scale.unit =
      (gtk_widget_get_height (GTK_WIDGET (self)) - 2.0 * MARK_HEIGHT) / (scale.top - scale.bottom);
  scale.zero = round (MARK_HEIGHT + scale.top * scale.unit);
  scale.axis = ceil (MAX (measure_cells (scale.top), measure_cells (scale.bottom)));
  scale.step = (gtk_widget_get_width (GTK_WIDGET (self)) - scale.axis - EMBLEM_WIDTH) / (n + 1);
  return scale;
}

static void
draw_axis (cairo_t *cr, const HtLook *look, const Scale *scale, int width)
{
  g_autofree char *top = dup_cells (scale->top);
  g_autofree char *bottom = dup_cells (scale->bottom);
  double x = scale->axis / 2;

  ht_paint_set_ink (cr, look, 0.85);
  ht_paint_text (cr, top, x, scale->zero - scale->top * scale->unit, TEXT_SIZE);
  if (MIN (scale->top, -scale->bottom) * scale->unit >= TEXT_SIZE)
    ht_paint_text (cr, "0", x, scale->zero, TEXT_SIZE);
  ht_paint_text (cr, bottom, x, scale->zero - scale->bottom * scale->unit, TEXT_SIZE);
  cairo_rectangle (cr, scale->axis, scale->zero, width - scale->axis, 1);
  cairo_fill (cr);

  /* It sets the final position apart. */
  ht_paint_set_ink (cr, look, 0.35);
  cairo_rectangle (cr, round (width - EMBLEM_WIDTH - scale->step), MARK_HEIGHT, 1,
                   (scale->top - scale->bottom) * scale->unit);
  cairo_fill (cr);
}

/* Whose lead each half shows. */
static void
draw_emblems (HtDuelChart *self, cairo_t *cr, const HtLook *look, const Scale *scale, int width)
{
  ht_paint_set_ink (cr, look, 0.85);
  ht_emblem_paint (cr, look, ht_duel_get_emblem (self->side), width - EMBLEM_WIDTH / 2.0,
                   scale->zero - 10, 7);
  ht_emblem_paint (cr, look, ht_duel_get_emblem (1 - self->side), width - EMBLEM_WIDTH / 2.0,
                   scale->zero + 10, 7);
}

static void
draw_pointer (cairo_t *cr, double x)
{
  cairo_move_to (cr, x - 6, 3);
  cairo_line_to (cr, x + 6, 3);
  cairo_line_to (cr, x, MARK_HEIGHT - 3);
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HtDuelChart *self = HT_DUEL_CHART (area);
  const GdkRGBA accent = ht_compat_get_color (GTK_WIDGET (area));
  const HtLook look = ht_theme_get_look ();
  const Scale scale = find_scale (self);
  guint n = ht_duel_review_count_moves (self->review), turning;

  if (n == 0)
    return;

  if (is_mirrored (self))
    {
      cairo_translate (cr, width, 0);
      cairo_scale (cr, -1, 1);
    }
  ht_shape_rounded (cr, scale.axis + ht_review_get_step (HT_REVIEW (self->review)) * scale.step, 0,
                    scale.step, height, 4);
  ht_paint_set_ink (cr, &look, 0.16);
  cairo_fill (cr);
  for (guint move = 0; move <= n; move++)
    {
      int lead = ht_duel_review_get_lead (self->review, MIN (move + 1, n));

      ht_shape_rounded (cr, scale.axis + (move + 0.15) * scale.step,
                        scale.zero - MAX (lead, 0) * scale.unit, scale.step * 0.7,
                        abs (lead) * scale.unit, 2);
      if (lead > 0)
        gdk_cairo_set_source_rgba (cr, &accent);
      else
        ht_paint_set_rgb (cr, BEHIND, 1);
      cairo_fill (cr);
    }

  draw_axis (cr, &look, &scale, width);
  draw_emblems (self, cr, &look, &scale, width);
  if (ht_duel_review_find_turning_point (self->review, &turning))
    draw_pointer (cr, scale.axis + (turning + 0.5) * scale.step);
}

static void
select_move (HtDuelChart *self, int move)
{
  int last = (int) ht_duel_review_count_moves (self->review);

  gtk_widget_activate_action (GTK_WIDGET (self), "screen.select-move", "u",
                              MAX (MIN (move, last), 0));
}

static void
on_pressed (HtDuelChart *self, int n_press, double x, double y)
{
  const Scale scale = find_scale (self);
  double along = is_mirrored (self) ? gtk_widget_get_width (GTK_WIDGET (self)) - x : x;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  select_move (self, (int) floor ((along - scale.axis) / scale.step));
}

static gboolean
on_key (GtkWidget *widget, GVariant *offset, gpointer data)
{
  HtDuelChart *self = HT_DUEL_CHART (widget);
  int steps = g_variant_get_int32 (offset);

  select_move (self, (int) ht_review_get_step (HT_REVIEW (self->review))
                         + (is_mirrored (self) && abs (steps) == 1 ? -steps : steps));
  return GDK_EVENT_STOP;
}

void
ht_duel_chart_follow (HtDuelChart *self, HtDuelReview *review)
{
  g_return_if_fail (HT_IS_DUEL_CHART (self) && HT_IS_DUEL_REVIEW (review) && self->review == NULL);

  self->review = g_object_ref (review);
  g_signal_connect_object (review, "notify::step", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

void
ht_duel_chart_set_side (HtDuelChart *self, guint side)
{
  g_return_if_fail (HT_IS_DUEL_CHART (self) && side < 2);

  self->side = side;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ht_duel_chart_finalize (GObject *object)
{
  g_clear_object (&HT_DUEL_CHART (object)->review);
  G_OBJECT_CLASS (ht_duel_chart_parent_class)->finalize (object);
}

static void
ht_duel_chart_class_init (HtDuelChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ht_duel_chart_finalize;
  gtk_widget_class_set_css_name (widget_class, "strip");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_key, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_key, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, on_key, "i", -G_MAXINT16);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, on_key, "i", G_MAXINT16);
}

static void
ht_duel_chart_init (HtDuelChart *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_css_class (GTK_WIDGET (self), "meter");
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  ht_theme_watch (GTK_WIDGET (self));
}
