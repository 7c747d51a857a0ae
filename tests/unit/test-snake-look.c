#include "support.h"

#include "solver/snake/ht-snake-pilot.h"
#include "view/snake/ht-snake-painter.h"
#include "view/snake/ht-snake-prompt.h"

#define SIZE 250

static cairo_surface_t *
paint (HtSnakeModel *model, HtSnakeCanvas *canvas, double scale, const HtLook *look)
{
  const HtSnakeScene scene = { ht_snake_model_get_position (model),
                               ht_snake_model_get_glide (model), .canvas = canvas };
  guint side = ht_snake_field_get_side (&scene.game->arena.field);
  const HtGeometry geometry = ht_geometry_fit (
      &(HtGrid){ side, side }, &GRAPHENE_RECT_INIT (0, 0, SIZE / scale, SIZE / scale), scale);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  ht_snake_paint (cr, &geometry, look, &scene);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

/* Cairo smooths a clipped shape a little differently. */
static void
assert_same_picture (cairo_surface_t *a, cairo_surface_t *b)
{
  const guint8 *first = cairo_image_surface_get_data (a);
  const guint8 *second = cairo_image_surface_get_data (b);
  int worst = 0;

  for (int i = 0; i < SIZE * cairo_image_surface_get_stride (a); i++)
    worst = MAX (worst, ABS (first[i] - second[i]));
  g_assert_cmpint (worst, <=, 24);
  cairo_surface_destroy (a);
  cairo_surface_destroy (b);
}

/* One canvas goes through several games, styles and scales. */
static void
test_kept_image_is_as_a_new_one (void)
{
  g_autoptr (HtSnakeModel) model = ht_snake_model_new ();
  g_autoptr (HtSnakeCanvas) kept = ht_snake_canvas_new ();
  guint longest = 0;

  g_signal_connect_swapped (model, "notify::position", G_CALLBACK (ht_snake_canvas_outdate), kept);
  for (guint n = 0; n < 4; n++)
    {
      const HtSnakeGame *game;

      ht_snake_model_start (model, &(HtSnakeField){ .edges = n % 2, .maze = n },
                            (HtSnakeLineup){ 1, n }, n);
      game = ht_snake_model_get_position (model);
      for (guint frame = 0; frame < 200 && !ht_snake_game_is_round_over (game); frame++)
        {
          g_autoptr (HtSnakeCanvas) fresh = ht_snake_canvas_new ();
          const HtLook look = { .dark = frame > 150 };
          double scale = n == 3 ? 1.25 : 1;

          if (frame % 2 == 0)
            ht_snake_model_steer (model, 0, ht_snake_pilot (&game->arena, 0, HT_SNAKE_SHARP));
          ht_snake_model_advance (model, ht_snake_game_get_interval (game) / 2);
          if (frame % 3 == 0)
            assert_same_picture (paint (model, kept, scale, &look),
                                 paint (model, fresh, scale, &look));
          longest = MAX (longest, game->arena.snakes[0].length);
        }
    }
  g_assert_cmpuint (longest, >, 12);
}

static void
test_prompt_fits_the_device (void)
{
  const HtSnakeGame game = ht_snake_game_start (&(HtSnakeField){ 0 }, HT_SNAKE_SOLO, 1);
  g_autofree char *keys = ht_snake_prompt_dup_title (&game, HT_GAME_STATE_READY, FALSE);
  g_autofree char *touch = ht_snake_prompt_dup_title (&game, HT_GAME_STATE_READY, TRUE);
  g_autofree char *help = ht_snake_prompt_dup_detail (&game, HT_GAME_STATE_READY, TRUE);

  g_assert_cmpstr (keys, ==, "Press any key to start");
  g_assert_cmpstr (touch, ==, "Tap to start");
  g_assert_cmpstr (help, ==, "Swipe to steer");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/snake/kept-image-is-as-a-new-one", test_kept_image_is_as_a_new_one);
  g_test_add_func ("/snake/prompt-fits-the-device", test_prompt_fits_the_device);
  return g_test_run ();
}
