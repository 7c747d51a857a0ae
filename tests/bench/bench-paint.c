/* The cost of one frame at 1440 pixels with symbols on: recorded, then rasterized, as
 * GTK does it. The frames are those of every fifth move of a whole game, on the whole board, one
 * step zoomed in, and zoomed in all the way. */

#include <math.h>

#include "frames.h"
#include "rules/mosaic/ht-mosaic.h"
#include "solver/mosaic/ht-mosaic-deal.h"
#include "solver/par/ht-par-solver.h"
#include "view/board/ht-zoom.h"
#include "view/colors/ht-pattern-painter.h"
#include "view/make/ht-canvas-painter.h"

#define SIZE 1440
#define FRAMES_PER_MOVE 5
#define FRAMES_PER_PAN 12
#define FRAMES_PER_FINALE 80
#define FRAMES_PER_STROKE 30
#define PAN_STEP 20

typedef enum
{
  KIND_WAVE,
  KIND_PAN,   /* of a drag. The whole board stays where it is, and is only painted again */
  KIND_FIRST, /* with no images yet: of a new board, or at each new size of the cells */
  KIND_FINALE,
  N_KINDS
} Kind;

typedef struct
{
  HtZoom zoom;
  HtTones tones;
  HtFloodLayers *layers;
  GArray *times[N_KINDS];
} View;

static void
time_frame (cairo_surface_t *window,
            View *view,
            const HtGeometry *whole,
            const HtFloodScene *scene,
            Kind kind)
{
  gint64 time = -get_thread_time ();
  const HtGeometry geometry = ht_zoom_apply (view->zoom, whole);
  cairo_t *cr = begin_frame (whole->area.size.width, whole->area.size.height);

  (scene->position->anywhere ? ht_pattern_paint : ht_flood_paint) (
      cr, &geometry, &(HtLook){ .symbols = HT_SYMBOLS_SHAPES, .tones = view->tones }, scene);
  end_frame (cr, window);
  time += get_thread_time ();
  g_array_append_val (view->times[kind], time);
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

/* In milliseconds. */
static double
get_median (GArray *times)
{
  g_array_sort (times, compare_times);
  return get_percentile (times, 50);
}

static void
report (const View *view, const View *whole, Kind kind)
{
  static const char *const names[N_KINDS] = { "wave", "pan", "first" };
  double median = get_median (view->times[kind]), whole_median = get_median (whole->times[kind]);
  double slow = get_percentile (view->times[kind], 95);

  g_print ("    %-5s median %5.1f ms (%.2f of whole), 95th percentile %5.1f ms (%.2f)\n",
           names[kind], median, median / whole_median, slow,
           slow / get_percentile (whole->times[kind], 95));
}

/* Follows the move, as a player would. */
static void
look_at (View *view, const HtGeometry *whole, const HtFill *fill)
{
  g_autofree guint *cells = g_new (guint, fill->n_cells);
  guint n_cells = 0;

  for (guint i = 0; i < fill->n_cells; i++)
    if (fill->cells[i].gained)
      cells[n_cells++] = fill->cells[i].cell;
  view->zoom = ht_zoom_reveal (view->zoom, whole, cells, n_cells);
}

static void
time_move (cairo_surface_t *window, View *view, const HtGeometry *whole, HtFloodScene scene)
{
  const HtFill *fill = scene.wave;
  double step;

  look_at (view, whole, fill);
  scene.layers = view->layers;
  scene.wave = NULL;
  ht_flood_layers_clear (view->layers);
  time_frame (window, view, whole, &scene, KIND_FIRST);

  scene.wave = fill;
  for (guint frame = 0; frame < FRAMES_PER_MOVE; frame++)
    {
      scene.wave_progress = (frame + 0.5) / FRAMES_PER_MOVE;
      time_frame (window, view, whole, &scene, KIND_WAVE);
    }

  /* Toward the far corner, so that no edge stops it. */
  scene.wave = NULL;
  step = view->zoom.x < whole->columns / 2.0 ? PAN_STEP : -PAN_STEP;
  for (guint frame = 0; frame < FRAMES_PER_PAN; frame++)
    {
      view->zoom = ht_zoom_pan (view->zoom, whole, step, step / 2);
      time_frame (window, view, whole, &scene, KIND_PAN);
    }
}

/* A view is as large as its whole board, and stays so when that is zoomed. */
static HtGeometry
fit (const HtGrid *grid)
{
  const HtGeometry loose = ht_geometry_fit (grid, &GRAPHENE_RECT_INIT (0, 0, SIZE, SIZE), 1);

  return ht_geometry_fit (grid,
                          &GRAPHENE_RECT_INIT (0, 0, ceil (loose.width) + 2 * HT_BOARD_MARGIN,
                                               ceil (loose.height) + 2 * HT_BOARD_MARGIN),
                          1);
}

static void
measure (cairo_surface_t *window, guint side, HtTopology topology)
{
  g_autoptr (HtBoard) board =
      ht_board_new_random (&(HtBoardShape){ side, side, 6, .topology = topology }, 1);
  g_autoptr (HtSolution) solution = ht_solve (board, &(HtSolverLimits){ .work = 1000000 });
  const HtGrid grid = ht_board_get_grid (board);
  const HtGeometry whole = fit (&grid);
  View views[] = { { { 0 } }, { { whole.room * 1.5 } }, { { HT_ZOOM_MAX_CELL } } };
  guint n_views = ht_zoom_is_possible (&whole) ? G_N_ELEMENTS (views) : 1;

  for (guint i = 0; i < n_views; i++)
    {
      views[i].layers = ht_flood_layers_new ();
      for (Kind kind = 0; kind < N_KINDS; kind++)
        views[i].times[kind] = g_array_new (FALSE, FALSE, sizeof (gint64));
    }

  /* The views take turns, so that whatever else the computer does slows them alike. */
  for (guint move = 0; move < solution->moves->len; move += 5)
    {
      g_autoptr (HtBoard) before = ht_flood_replay (board, solution->moves->data, move);
      g_autoptr (HtBoard) after = ht_flood_replay (board, solution->moves->data, move + 1);
      g_autoptr (HtFill) fill = ht_fill_new (before, solution->moves->data[move]);

      for (guint i = 0; i < n_views; i++)
        time_move (window, &views[i], &whole,
                   (HtFloodScene){ .position = after, .puzzle = board, .wave = fill });
    }

  g_print ("%u x %u, %s\n", side, side, ht_topology_get_nick (topology));
  for (guint i = 0; i < n_views; i++)
    {
      g_print ("  %s, cells of %.0f px\n", i == 0 ? "whole" : "zoomed",
               ht_zoom_apply (views[i].zoom, &whole).room);
      for (Kind kind = 0; kind < KIND_FINALE; kind++)
        report (&views[i], &views[0], kind);
    }
  for (guint i = 0; i < n_views; i++)
    {
      ht_flood_layers_free (views[i].layers);
      for (Kind kind = 0; kind < N_KINDS; kind++)
        g_array_unref (views[i].times[kind]);
    }
}

/* The frames of 15 x 15 in each palette: of a game's moves, and of its won board as that
 * gives way to the tide. */
static void
measure_palettes (cairo_surface_t *window)
{
  g_autoptr (HtBoard) board = ht_board_new_random (&(HtBoardShape){ 15, 15, 6 }, 1);
  g_autoptr (HtSolution) solution = ht_solve (board, &(HtSolverLimits){ .work = 1000000 });
  const GByteArray *moves = solution->moves;
  g_autoptr (GArray) tide = ht_flood_trace_tide (board, moves->data, moves->len);
  const HtGrid grid = ht_board_get_grid (board);
  const HtGeometry whole = fit (&grid);

  for (HtTones tones = 0; tones < HT_N_TONES; tones++)
    {
      g_autoptr (HtFloodLayers) layers = ht_flood_layers_new ();
      g_autoptr (GArray) wave = g_array_new (FALSE, FALSE, sizeof (gint64));
      g_autoptr (GArray) finale = g_array_new (FALSE, FALSE, sizeof (gint64));
      View view = { .tones = tones, .times = { [KIND_WAVE] = wave, [KIND_FINALE] = finale } };
      HtFloodScene scene = { .puzzle = board, .layers = layers, .tide = tide };

      for (guint move = 0; move < moves->len; move++)
        {
          g_autoptr (HtBoard) before = ht_flood_replay (board, moves->data, move);
          g_autoptr (HtBoard) after = ht_flood_replay (board, moves->data, move + 1);
          g_autoptr (HtFill) fill = ht_fill_new (before, moves->data[move]);

          scene.position = after;
          scene.wave = fill;
          for (guint frame = 0; frame < FRAMES_PER_MOVE; frame++)
            {
              scene.wave_progress = (frame + 0.5) / FRAMES_PER_MOVE;
              time_frame (window, &view, &whole, &scene, KIND_WAVE);
            }
          scene.wave = NULL;
          for (guint frame = 1; frame < FRAMES_PER_FINALE && move + 1 == moves->len; frame++)
            {
              scene.flourish_progress = (double) frame / FRAMES_PER_FINALE;
              time_frame (window, &view, &whole, &scene, KIND_FINALE);
            }
        }
      g_print ("palette %u: wave %.1f ms", tones, get_median (wave));
      g_print (" (%.1f), finale %.1f ms", get_percentile (wave, 95), get_median (finale));
      g_print (" (%.1f)\n", get_percentile (finale, 95));
    }
}

/* The frames of each move of a fiendish Mosaic. */
static void
measure_mosaic (cairo_surface_t *window, HtTopology topology)
{
  g_autoptr (HtBoard) position = ht_mosaic_deal (topology, HT_MOSAIC_FIENDISH, 1);
  g_autoptr (HtSolution) solution = ht_par_solve (position, &(HtSolverLimits){ 0 });
  g_autoptr (GArray) wave = g_array_new (FALSE, FALSE, sizeof (gint64));
  const HtGrid grid = ht_board_get_grid (position);
  const HtGeometry whole = fit (&grid);
  View view = { .times = { [KIND_WAVE] = wave } };

  for (guint move = 0; move < solution->moves->len; move++)
    {
      g_autoptr (HtBoard) before = position;
      g_autoptr (HtFill) fill = ht_mosaic_describe (before, ht_solution_get_move (solution, move));

      position = ht_mosaic_play (before, ht_solution_get_move (solution, move));
      for (guint frame = 0; frame < FRAMES_PER_MOVE; frame++)
        time_frame (window, &view, &whole,
                    &(HtFloodScene){ position, .wave = fill,
                                     .wave_progress = (frame + 0.5) / FRAMES_PER_MOVE },
                    KIND_WAVE);
    }
  g_print ("Mosaic, %s: wave %.1f ms", ht_topology_get_nick (topology), get_median (wave));
  g_print (" (%.1f)\n", get_percentile (wave, 95));
}

/* Each frame of a stroke has another canvas, so no image is kept. Takes @board. */
static void
measure_canvas (cairo_surface_t *window, HtBoard *board)
{
  g_autoptr (HtBoard) canvas = board;
  const HtGrid places = ht_canvas_get_places (canvas);

  g_print ("Editor, %s, %s %u x %u:", canvas->anywhere ? "Mosaic" : "Flood-It",
           ht_topology_get_nick (canvas->topology), canvas->width, canvas->height);
  for (guint size = SIZE / 2; size <= SIZE; size *= 2)
    {
      g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
      const HtGeometry geometry =
          ht_geometry_fit (&places, &GRAPHENE_RECT_INIT (0, 0, size, size), 1);

      for (guint cell = 0; cell < FRAMES_PER_STROKE; cell++)
        {
          gint64 time = -get_thread_time ();
          cairo_t *cr = begin_frame (size, size);

          ht_canvas_paint (canvas, HT_NO_SYMMETRY, cell, 0);
          ht_canvas_scene_paint (cr, &geometry, &(HtLook){ 0 },
                                 &(HtCanvasScene){ canvas, HT_NO_SYMMETRY, .pointed = &cell });
          end_frame (cr, window);
          time += get_thread_time ();
          g_array_append_val (times, time);
        }
      g_print (" %.1f ms at %u px", get_median (times), size);
    }
  g_print ("\n");
}

int
main (void)
{
  cairo_surface_t *window = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);

  for (HtTopology topology = 0; topology < HT_N_TOPOLOGIES; topology++)
    {
      measure_canvas (window, ht_mosaic_deal (topology, HT_MOSAIC_FIENDISH, 1));
      measure_canvas (window,
                      ht_board_new_random (&(HtBoardShape){ 15, 15, 6, .topology = topology }, 1));
    }
  measure_canvas (window, ht_board_new_random (&(HtBoardShape){ 40, 40, 6 }, 1));
  measure_canvas (window, ht_board_new_random (&(HtBoardShape){ 100, 100, 6 }, 1));
  measure_palettes (window);
  for (HtTopology topology = 0; topology < HT_N_TOPOLOGIES; topology++)
    {
      measure_mosaic (window, topology);
      measure (window, 15, topology);
      measure (window, 50, topology);
      measure (window, 100, topology);
    }
  cairo_surface_destroy (window);
  return 0;
}
