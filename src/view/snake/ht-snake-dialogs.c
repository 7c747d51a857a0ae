#include "config.h"

#include "view/snake/ht-snake-dialogs.h"

#include <glib/gi18n.h>

#include "view/snake/ht-snake-painter.h"
#include "view/snake/ht-snake-text.h"
#include "view/widgets/ht-how-to-play.h"
#include "view/widgets/ht-rows.h"

HtSnakeField
ht_snake_options_read (GSettings *settings)
{
  return (HtSnakeField){
    .size = g_settings_get_enum (settings, "size"),
    .speed = g_settings_get_enum (settings, "speed"),
    .edges = g_settings_get_enum (settings, "edges"),
    .maze = g_settings_get_enum (settings, "maze"),
  };
}

static void
paint_still (GtkDrawingArea *area, cairo_t *cr, const HtSnake *game)
{
  HtGeometry geometry = ht_rules_get_frame (area, 0, 1, ht_snake_field_get_side (&game->field));
  HtLook look = ht_theme_get_look ();

  ht_snake_paint (cr, &geometry, &look, game, (HtSnakeGlide){ HT_SNAKE_NO_CELL, 1 }, 0);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer settings)
{
  HtSnakeField field = ht_snake_options_read (settings);
  HtSnake game = ht_snake_start (&field, 0);

  paint_still (area, cr, &game);
}

GtkWidget *
ht_snake_options_new (GSettings *settings)
{
  g_autoptr (GPtrArray) sizes = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  const char *const edges[] = { ht_snake_text_edges (HT_EDGES_SOLID),
                                ht_snake_text_edges (HT_EDGES_WRAPPING), NULL };
  const char *speeds[HT_SNAKE_N_SPEEDS + 1] = { NULL };
  const char *mazes[HT_N_MAZES + 1] = { NULL };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *preview = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, "content-height", 146, NULL);

  for (HtSnakeSize size = 0; size < HT_SNAKE_N_SIZES; size++)
    g_ptr_array_add (sizes, ht_snake_text_size (size));
  for (HtSnakeSpeed speed = 0; speed < HT_SNAKE_N_SPEEDS; speed++)
    speeds[speed] = ht_snake_text_speed (speed);
  for (HtMaze maze = 0; maze < HT_N_MAZES; maze++)
    mazes[maze] = ht_snake_text_maze (maze);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (preview), draw_preview, g_object_ref (settings),
                                  g_object_unref);
  g_signal_connect_object (settings, "changed", G_CALLBACK (gtk_widget_queue_draw), preview,
                           G_CONNECT_SWAPPED);
  ht_theme_watch (preview);

  gtk_box_append (GTK_BOX (box), preview);
  gtk_box_append (GTK_BOX (box),
                  ht_row_group_new (ht_choice_row_new (settings, "size", _ ("Size"),
                                                       (const char *const *) sizes->pdata),
                                    ht_choice_row_new (settings, "speed", _ ("Speed"), speeds),
                                    ht_choice_row_new (settings, "edges", _ ("Edges"), edges),
                                    ht_choice_row_new (settings, "maze", _ ("Maze"), mazes), NULL));
  return box;
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const HtSnake game = { .heading = HT_UP,
                                .food = 27,
                                .length = 12,
                                .body = { 47, 57, 67, 66, 65, 64, 54, 44, 43, 42, 52, 62 } };

  paint_still (area, cr, &game);
}

GtkWidget *
ht_snake_rules_new (void)
{
  const HtRule rules[] = {
    { _ ("Eat and grow"),
      _ ("Steer with the arrow keys, with W, A, S and D, or by swiping. Each food adds one cell. Fill the whole board to win.") },
    { _ ("Keep clear"),
      _ ("Hitting a wall, a solid edge or the snake itself ends the game. Following right behind the tail is safe.") },
    { _ ("Take a break"),
      _ ("P pauses and resumes, and R starts again. The game also pauses when you leave the window.") },
  };

  return ht_rules_new (draw_picture, _ ("A snake on its way to the food"), rules,
                       G_N_ELEMENTS (rules));
}
