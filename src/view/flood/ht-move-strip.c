#include "config.h"

#include "view/flood/ht-move-strip.h"

#include <glib/gi18n.h>

#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

#define COLUMNS 13
#define MAX_ROWS 3
#define ROW_HEIGHT 27
#define TOP 5

struct _HtMoveStrip
{
  GtkDrawingArea parent_instance;

  HtFloodReview *review;
};

G_DEFINE_FINAL_TYPE (HtMoveStrip, ht_move_strip, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_MODEL = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static gboolean
is_open (HtMoveStrip *self)
{
  return self->review != NULL && ht_flood_review_get_mode (self->review) != HT_REVIEW_CLOSED;
}

static gboolean
is_mirrored (HtMoveStrip *self)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
}

/* The player's moves are shown before they are made, and the solution's after. */
static int
get_lag (HtMoveStrip *self)
{
  return ht_flood_review_get_mode (self->review) == HT_REVIEW_SOLUTION;
}

static int
get_selected (HtMoveStrip *self)
{
  return (int) ht_flood_review_get_step (self->review) - get_lag (self);
}

/* Moves that do not fit are shown a page at a time. */
static guint
get_page_size (HtMoveStrip *self)
{
  return COLUMNS
         * CLAMP ((gtk_widget_get_height (GTK_WIDGET (self)) - TOP) / ROW_HEIGHT, 1, MAX_ROWS);
}

static guint
get_first_shown (HtMoveStrip *self)
{
  return MAX (get_selected (self), 0) / get_page_size (self) * get_page_size (self);
}

static void
select_move (HtMoveStrip *self, int move)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.review-step", "u",
                              MAX (move + get_lag (self), 0));
}

static void
paint_tile (HtMoveStrip *self,
            cairo_t *cr,
            const HtLook *look,
            guint move,
            double x,
            double y,
            double size)
{
  guint color = ht_flood_review_get_line (self->review)->moves->data[move];

  ht_shape_tile (
      cr, x, y,
      size * (ht_flood_review_get_cost (self->review, move) == HT_COST_PENDING ? 0.5 : 0.78));
  ht_paint_fill (cr, look, color);
  ht_paint_symbol (cr, look, color, x, y, size * 0.9);
  if ((int) move != get_selected (self))
    return;

  ht_shape_tile (cr, x, y, size);
  ht_paint_set_ink (cr, look, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HtMoveStrip *self = HT_MOVE_STRIP (area);
  HtLook look = ht_theme_get_look ();
  double pitch = (width - 2.0 * TOP) / COLUMNS;
  double size = MIN (pitch, ROW_HEIGHT - 2);

  /* Marks go on top of all tiles, as they overlap the next. */
  for (guint pass = 0; pass < 2 && is_open (self); pass++)
    for (guint i = 0;
         i < get_page_size (self)
         && get_first_shown (self) + i < ht_flood_review_get_line (self->review)->played;
         i++)
      {
        guint move = get_first_shown (self) + i;
        guint row = i / COLUMNS;
        HtCost cost = ht_flood_review_get_cost (self->review, move);
        double x =
            TOP + ((is_mirrored (self) ? COLUMNS - 1 - i % COLUMNS : i % COLUMNS) + 0.5) * pitch;
        double y = TOP + (row + 0.5) * ROW_HEIGHT;

        if (pass == 0)
          paint_tile (self, cr, &look, move, x, y, size);
        else if (cost >= HT_COST_POSSIBLE)
          ht_paint_badge (cr, cost == HT_COST_ONE_MOVE ? "+1" : "?", x + size * 0.26,
                          y - size * 0.36, 8);
      }
}

static void
on_released (HtMoveStrip *self, int n_press, double x, double y)
{
  int column =
      CLAMP ((int) ((x - TOP) * COLUMNS / (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * TOP)), 0,
             COLUMNS - 1);
  int row = CLAMP ((int) (y - TOP) / ROW_HEIGHT, 0, (int) get_page_size (self) / COLUMNS - 1);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (is_open (self))
    select_move (self, (int) get_first_shown (self) + row * COLUMNS
                           + (is_mirrored (self) ? COLUMNS - 1 - column : column));
}

void
ht_move_strip_go (HtMoveStrip *self, int offset)
{
  g_return_if_fail (HT_IS_MOVE_STRIP (self));

  if (is_open (self))
    select_move (self, get_selected (self)
                           + (is_mirrored (self) && ABS (offset) == 1 ? -offset : offset));
}

static void
on_graded (HtMoveStrip *self)
{
  guint n_moves = is_open (self) ? ht_flood_review_get_line (self->review)->played : 0;
  g_autoptr (GString) marked = g_string_new (NULL);
  g_autofree char *description = NULL;

  gtk_widget_queue_resize (GTK_WIDGET (self));
  for (guint move = 0; move < n_moves; move++)
    if (ht_flood_review_get_cost (self->review, move) >= HT_COST_POSSIBLE)
      g_string_append_printf (marked, "%s%u", marked->len > 0 ? ", " : "", move + 1);
  description =
      /* Translators: for screen readers. %s is a list of numbers. */
      marked->len > 0 ? g_strdup_printf (_ ("Marked moves: %s"), marked->str) : g_strdup ("");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
ht_move_strip_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  HtMoveStrip *self = HT_MOVE_STRIP (widget);
  guint n_moves = is_open (self) ? ht_flood_review_get_line (self->review)->played : 0;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  *minimum = TOP + 1 + ROW_HEIGHT;
  *natural = TOP + 1 + ROW_HEIGHT * (int) CLAMP ((n_moves + COLUMNS - 1) / COLUMNS, 1, MAX_ROWS);
}

static void
set_review (HtMoveStrip *self, HtFloodReview *review)
{
  if (self->review != NULL)
    g_signal_handlers_disconnect_by_data (self->review, self);
  g_set_object (&self->review, review);
  if (review == NULL)
    return;
  g_signal_connect_object (review, "notify::mode", G_CALLBACK (on_graded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::graded", G_CALLBACK (on_graded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::step", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

static void
ht_move_strip_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtMoveStrip *self = HT_MOVE_STRIP (object);

  switch (id)
    {
    case PROP_MODEL:
      g_value_set_object (value, self->review);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_move_strip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtMoveStrip *self = HT_MOVE_STRIP (object);

  switch (id)
    {
    case PROP_MODEL:
      set_review (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_move_strip_dispose (GObject *object)
{
  set_review (HT_MOVE_STRIP (object), NULL);
  G_OBJECT_CLASS (ht_move_strip_parent_class)->dispose (object);
}

static void
ht_move_strip_class_init (HtMoveStripClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_move_strip_get_property;
  object_class->set_property = ht_move_strip_set_property;
  object_class->dispose = ht_move_strip_dispose;
  GTK_WIDGET_CLASS (klass)->measure = ht_move_strip_measure;

  props[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, HT_TYPE_FLOOD_REVIEW, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "strip");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ht_move_strip_init (HtMoveStrip *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  ht_theme_watch (GTK_WIDGET (self));
}
