#include "config.h"

#include "view/par/ht-move-strip.h"

#include <glib/gi18n.h>
#include <math.h>

#include "view/a11y/ht-speech.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/par/ht-race-text.h"

/* Each tile is a target for a finger, with its mark below it. */
#define MIN_PITCH 44
#define TILE 34
#define TILE_ROW 42
#define MARK_ROW 16

/* A sliver of the next tile shows that there are more. */
#define PEEK 12

struct _HtMoveStrip
{
  GtkDrawingArea parent_instance;

  HtParReview *review;
  int first; /* the first move that is wholly in sight */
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
  return self->review != NULL && ht_par_review_get_mode (self->review) != HT_REVIEW_CLOSED;
}

static HtRace *
get_race (HtMoveStrip *self)
{
  return self->review != NULL ? ht_par_review_get_race (self->review) : NULL;
}

static gboolean
is_mirrored (HtMoveStrip *self)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
}

/* The player's moves are shown before they are made, and the solution's after. Those of a race
 * are too, unless they must be marked on the board. */
static int
get_lag (HtMoveStrip *self)
{
  if (get_race (self) != NULL)
    return !ht_par_review_get_line (self->review)->board->anywhere;
  return ht_par_review_get_mode (self->review) == HT_REVIEW_SOLUTION;
}

int
ht_move_strip_get_selected (HtMoveStrip *self)
{
  return (int) ht_review_get_step (HT_REVIEW (self->review)) - get_lag (self);
}

static int
count_moves (HtMoveStrip *self)
{
  return is_open (self) ? (int) ht_par_review_get_line (self->review)->played : 0;
}

static int
count_columns (HtMoveStrip *self)
{
  return MAX ((gtk_widget_get_width (GTK_WIDGET (self)) - 2 * PEEK) / MIN_PITCH, 3);
}

static double
get_pitch (HtMoveStrip *self)
{
  return (double) (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * PEEK) / count_columns (self);
}

/* The tiles stay put until the selection comes to the last in sight, and then it is centered. */
static void
follow_selection (HtMoveStrip *self)
{
  int columns = count_columns (self);
  int selected = is_open (self) ? ht_move_strip_get_selected (self) : 0;

  if (selected <= self->first || selected >= self->first + columns - 1)
    self->first = selected - columns / 2;
  self->first = MAX (MIN (self->first, count_moves (self) - columns), 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static double
mirror (HtMoveStrip *self, double x)
{
  return is_mirrored (self) ? gtk_widget_get_width (GTK_WIDGET (self)) - x : x;
}

static void
select_move (HtMoveStrip *self, int move)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "screen.select-move", "u",
                              MAX (move + get_lag (self), 0));
}

static double
locate (HtMoveStrip *self, int move)
{
  return round (mirror (self, PEEK + (move - self->first + 0.5) * get_pitch (self)));
}

static void
paint_tile (HtMoveStrip *self,
            cairo_t *cr,
            const HtLook *look,
            const HtParGame *line,
            int move,
            int row)
{
  double x = locate (self, move);
  double y = row * (TILE_ROW + MARK_ROW) + TILE_ROW / 2.0;

  if (move >= (int) line->played)
    return;
  ht_shape_tile (cr, x, y,
                 ht_par_review_get_cost (self->review, move) == HT_COST_PENDING ? TILE / 2
                                                                                : TILE - 2);
  ht_paint_fill (cr, look, line->moves->data[move]);
  ht_paint_symbol (cr, look, line->moves->data[move], x, y, TILE);
  if (move != ht_move_strip_get_selected (self))
    return;
  ht_paint_set_ink (cr, look, 1);
  ht_shape_tile (cr, x, y, TILE_ROW - 2);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

/* NULL if the @move has none. */
static char *
dup_mark (HtMoveStrip *self, guint move)
{
  HtCost cost = ht_par_review_get_cost (self->review, move);

  if (get_race (self) != NULL && ht_race_get_verdict (get_race (self))->move == move + 1)
    return g_strdup (ht_race_text_mark (ht_race_get_verdict (get_race (self))));
  if (cost == HT_COST_PROVEN)
    return g_strdup_printf (
        "+%u", ht_analysis_count_loss (ht_par_review_get_analysis (self->review), move));
  return cost == HT_COST_POSSIBLE ? g_strdup ("?") : NULL;
}

static void
paint_move (HtMoveStrip *self, cairo_t *cr, const HtLook *look, int move)
{
  g_autofree char *mark = dup_mark (self, move);

  if (get_race (self) == NULL)
    paint_tile (self, cr, look, ht_par_review_get_line (self->review), move, 0);
  for (HtRacer racer = 0; get_race (self) != NULL && racer < HT_N_RACERS; racer++)
    paint_tile (self, cr, look, ht_race_get_route (get_race (self), racer), move, (int) racer);
  ht_paint_set_ink (cr, look, 1);
  if (mark != NULL)
    ht_paint_text (cr, mark, locate (self, move), TILE_ROW + MARK_ROW / 2.0, 13);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  HtMoveStrip *self = HT_MOVE_STRIP (area);
  HtLook look = ht_theme_get_look ();
  int end = MIN (self->first + count_columns (self) + 1, count_moves (self));

  for (int move = MAX (self->first - 1, 0); move < end; move++)
    paint_move (self, cr, &look, move);
}

static void
on_released (HtMoveStrip *self, int n_press, double x, double y)
{
  int move = self->first + (int) floor ((mirror (self, x) - PEEK) / get_pitch (self));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (move >= 0 && move < count_moves (self))
    select_move (self, move);
}

void
ht_move_strip_go (HtMoveStrip *self, int offset)
{
  g_return_if_fail (HT_IS_MOVE_STRIP (self));

  if (is_open (self))
    select_move (self, ht_move_strip_get_selected (self)
                           + (is_mirrored (self) && ABS (offset) == 1 ? -offset : offset));
}

void
ht_move_strip_skip (HtMoveStrip *self, int direction)
{
  guint move;

  g_return_if_fail (HT_IS_MOVE_STRIP (self));

  if (get_race (self) != NULL && ht_race_get_verdict (get_race (self))->kind >= HT_RACE_AHEAD_AT)
    select_move (self, (int) ht_race_get_verdict (get_race (self))->move - 1);
  else if (is_open (self) && ht_par_review_find_costly (self->review, direction, &move))
    select_move (self, (int) move);
}

/* Whichever of the buttons has the focus, and before the keys could scroll. */
static gboolean
on_key_pressed (HtMoveStrip *self, guint keyval, guint keycode, GdkModifierType state)
{
  if ((state & gtk_accelerator_get_default_mod_mask ()) != 0
      || gtk_widget_get_native (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))))
             != gtk_widget_get_native (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    ht_move_strip_go (self, keyval == GDK_KEY_Left ? -1 : 1);
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    ht_move_strip_go (self, keyval == GDK_KEY_Home ? -HT_MAX_MOVES : HT_MAX_MOVES);
  else if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    ht_move_strip_skip (self, keyval == GDK_KEY_Up ? -1 : 1);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
ht_move_strip_take_keys (HtMoveStrip *self, GtkWidget *ancestor)
{
  GtkEventController *keys;

  g_return_if_fail (HT_IS_MOVE_STRIP (self) && GTK_IS_WIDGET (ancestor));

  keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (ancestor, keys);
}

static void
on_graded (HtMoveStrip *self)
{
  guint n_moves = is_open (self) ? ht_par_review_get_line (self->review)->played : 0;
  g_autoptr (GString) marked = g_string_new (NULL);
  g_autofree char *description = NULL;

  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self),
                                       (get_race (self) != NULL ? 2 : 1) * TILE_ROW + MARK_ROW);
  follow_selection (self);
  for (guint move = 0; move < n_moves; move++)
    if (ht_par_review_get_cost (self->review, move) >= HT_COST_POSSIBLE)
      g_string_append_printf (marked, "%s%u", marked->len > 0 ? ", " : "", move + 1);
  description =
      /* Translators: for screen readers. %s is a list of numbers. */
      marked->len > 0 ? g_strdup_printf (_ ("Marked moves: %s"), marked->str) : g_strdup ("");
  ht_speech_describe (GTK_WIDGET (self), description);
}

static void
set_review (HtMoveStrip *self, HtParReview *review)
{
  if (self->review != NULL)
    g_signal_handlers_disconnect_by_data (self->review, self);
  g_set_object (&self->review, review);
  if (review == NULL)
    return;
  g_signal_connect_object (review, "notify::mode", G_CALLBACK (on_graded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::graded", G_CALLBACK (on_graded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::step", G_CALLBACK (follow_selection), self,
                           G_CONNECT_SWAPPED);
  on_graded (self);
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

  props[PROP_MODEL] = g_param_spec_object ("model", NULL, NULL, HT_TYPE_PAR_REVIEW, HT_PARAM_PLAIN);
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
  g_signal_connect (self, "resize", G_CALLBACK (follow_selection), NULL);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), TILE_ROW + MARK_ROW);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  ht_theme_watch (GTK_WIDGET (self));
}
