#include "view/snake/ht-snake-options.h"

#include "view/snake/ht-snake-text.h"
#include "view/snake/ht-snake-view.h"
#include "view/widgets/ht-setting-rows.h"

struct _HtSnakeOptions
{
  HtDialog parent_instance;

  AdwComboRow *size_row;
  AdwComboRow *speed_row;
  AdwComboRow *edges_row;
  AdwComboRow *maze_row;
};

G_DEFINE_FINAL_TYPE (HtSnakeOptions, ht_snake_options, HT_TYPE_DIALOG)

static HtSnake *
create_preview (HtSnakeOptions *self, guint size, guint edges, guint maze)
{
  const HtSnakeField field = { .size = size, .edges = edges, .maze = maze };
  HtSnake game;

  /* Nothing is selected until the rows are bound. */
  if (!ht_snake_field_is_valid (&field))
    return NULL;
  game = ht_snake_start (&field, 0);
  return g_boxed_copy (HT_TYPE_SNAKE, &game);
}

static const char *
name_size (guint size)
{
  g_autofree char *name = ht_snake_text_size (size);

  return g_intern_string (name);
}

static void
ht_snake_options_class_init (HtSnakeOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_SNAKE);
  g_type_ensure (HT_TYPE_SNAKE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/snake/ht-snake-options.ui");
  gtk_widget_class_bind_template_child (widget_class, HtSnakeOptions, size_row);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeOptions, speed_row);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeOptions, edges_row);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeOptions, maze_row);
  gtk_widget_class_bind_template_callback (widget_class, create_preview);
}

static void
ht_snake_options_init (HtSnakeOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

HtDialog *
ht_snake_options_new (GSettings *settings)
{
  HtSnakeOptions *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (HT_TYPE_SNAKE_OPTIONS, NULL);
  ht_bind_choice (settings, "size", self->size_row, name_size);
  ht_bind_choice (settings, "speed", self->speed_row, ht_snake_text_speed);
  ht_bind_choice (settings, "edges", self->edges_row, ht_snake_text_edges);
  ht_bind_choice (settings, "maze", self->maze_row, ht_snake_text_maze);
  return HT_DIALOG (self);
}
