/* The cost of one frame of the wave at 1440 pixels with symbols on: recorded, then rasterized, as
 * GTK does it. The frames are those of every fifth move of a whole game. */

#include "solver/flood/ht-solver.h"
#include "view/flood/ht-flood-painter.h"

#define SIZE 1440
#define FRAMES_PER_MOVE 5

static void
paint_frame (cairo_surface_t *window, const HtFloodScene *scene)
{
  const HtBoard *board = scene->position;
  HtGeometry geometry = ht_geometry_fit (&(HtGrid){ board->width, board->height, board->topology },
                                         &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE), 1);
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, SIZE, SIZE });
  cairo_t *cr = cairo_create (recording);

  ht_flood_paint (cr, &geometry, &(HtLook){ .symbols = HT_SYMBOLS_SHAPES }, scene);
  cairo_destroy (cr);

  cr = cairo_create (window);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (recording);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static double
get_percentile (const GArray *sorted, guint percent)
{
  guint index = sorted->len * percent / 100;

  return (double) g_array_index (sorted, gint64, index) / G_TIME_SPAN_MILLISECOND;
}

static void
measure (cairo_surface_t *window, guint side, HtTopology topology)
{
  g_autoptr (HtBoard) board =
      ht_board_new_random (&(HtBoardShape){ side, side, 6, .topology = topology }, 1);
  g_autoptr (HtSolution) solution = ht_solve (board, &(HtSolverLimits){ .work = 1000000 });
  g_autoptr (HtFloodLayers) layers = ht_flood_layers_new ();
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint move = 0; move < solution->moves->len; move += 5)
    {
      g_autoptr (HtBoard) before = ht_flood_replay (board, solution->moves->data, move);
      g_autoptr (HtBoard) after = ht_flood_replay (board, solution->moves->data, move + 1);
      g_autoptr (HtFill) fill = ht_fill_new (before, solution->moves->data[move]);

      for (guint frame = 0; frame < FRAMES_PER_MOVE; frame++)
        {
          gint64 time = -g_get_monotonic_time ();

          paint_frame (window, &(HtFloodScene){ .position = after,
                                                .puzzle = board,
                                                .layers = layers,
                                                .wave = fill,
                                                .wave_progress = (frame + 0.5) / FRAMES_PER_MOVE });
          time += g_get_monotonic_time ();
          g_array_append_val (times, time);
        }
    }

  g_array_sort (times, compare_times);
  g_print ("%u x %u, %s: median %.1f ms, 95th percentile %.1f ms\n", side, side,
           ht_topology_get_nick (topology), get_percentile (times, 50), get_percentile (times, 95));
}

int
main (void)
{
  cairo_surface_t *window = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);

  for (HtTopology topology = 0; topology < HT_N_TOPOLOGIES; topology++)
    {
      measure (window, 15, topology);
      measure (window, 50, topology);
      measure (window, 100, topology);
    }
  cairo_surface_destroy (window);
  return 0;
}
