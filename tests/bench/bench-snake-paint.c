/* The mean cost of a frame of Snake on the large field, for snakes of several lengths. Each runs
 * along a path through all cells at the fast speed, with 60 frames a second. */

#include "frames.h"
#include "view/snake/ht-snake-painter.h"

#define SIZE 720
#define SIDE 20
#define N_STEPS 30
#define N_RUNS 10
#define FRAME (G_TIME_SPAN_SECOND / 60)

/* To and fro along the rows. */
static guint
get_cell (guint place)
{
  return place / SIDE * SIDE + (place / SIDE % 2 == 0 ? place % SIDE : SIDE - 1 - place % SIDE);
}

static HtHeading
get_heading (guint place)
{
  return place % SIDE == SIDE - 1 ? HT_DOWN : place / SIDE % 2 == 0 ? HT_RIGHT : HT_LEFT;
}

/* In milliseconds. */
static double
measure (cairo_surface_t *window, guint length)
{
  g_autoptr (HtSnakeModel) model = ht_snake_model_new ();
  g_autoptr (HtSnakeCanvas) canvas = ht_snake_canvas_new ();
  const HtGeometry geometry =
      ht_geometry_fit (&(HtGrid){ SIDE, SIDE }, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE), 1);
  HtSnakeGame start = {
    HT_SNAKE_SOLO,
    { { HT_SNAKE_LARGE, HT_SNAKE_FAST }, .n_snakes = 1, .food = { get_cell (SIDE * SIDE - 1) } }
  };
  const HtSnakeGame *game;
  gint64 time = 0;
  guint n_frames = 0;

  start.arena.snakes[0] = (HtSnake){ .heading = get_heading (length - 2), .length = length };
  for (guint i = 0; i < length; i++)
    start.arena.snakes[0].body[i] = get_cell (length - 1 - i);
  ht_snake_model_restore (model, &start, NULL);
  game = ht_snake_model_get_position (model);
  g_signal_connect_swapped (model, "notify::position", G_CALLBACK (ht_snake_canvas_outdate),
                            canvas);

  for (; game->arena.steps < N_STEPS; n_frames++)
    {
      gint64 before = get_thread_time ();
      cairo_t *cr = begin_frame (SIZE, SIZE);

      ht_snake_paint (cr, &geometry, &(HtLook){ 0 },
                      &(HtSnakeScene){ game, ht_snake_model_get_glide (model), .canvas = canvas });
      end_frame (cr, window);
      /* The first frame makes the kept image. */
      time += n_frames > 0 ? get_thread_time () - before : 0;
      ht_snake_model_steer (model, 0, get_heading (length - 1 + game->arena.steps));
      ht_snake_model_advance (model, FRAME);
      g_assert_false (game->arena.snakes[0].crashed);
    }
  return (double) time / (n_frames - 1) / G_TIME_SPAN_MILLISECOND;
}

int
main (void)
{
  static const guint lengths[] = { 3, 10, 100, 361 };
  cairo_surface_t *window = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  double times[G_N_ELEMENTS (lengths)] = { 0 };

  /* The lengths take turns, so that whatever else the computer does slows them alike. */
  for (guint run = 0; run < N_RUNS; run++)
    for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
      times[i] += measure (window, lengths[i]) / N_RUNS;
  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    g_print ("length %3u: %.2f ms (%.2f of the shortest)\n", lengths[i], times[i],
             times[i] / times[0]);
  cairo_surface_destroy (window);
  return 0;
}
