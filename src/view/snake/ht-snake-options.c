#include "view/snake/ht-snake-options.h"

#include "view/snake/ht-snake-text.h"
#include "view/snake/ht-snake-view.h"
#include "view/widgets/ht-setting-rows.h"

struct _HtSnakeOptions
{
  HtDialog parent_instance;

  HtChoiceList *modes;
  GtkSpinButton *computers;
  AdwComboRow *skill_row;
  AdwComboRow *size_row;
  AdwComboRow *speed_row;
  AdwComboRow *edges_row;
  AdwComboRow *maze_row;
};

G_DEFINE_FINAL_TYPE (HtSnakeOptions, ht_snake_options, HT_TYPE_DIALOG)

static HtSnakeGame *
create_preview (HtSnakeOptions *self,
                guint mode,
                double computers,
                guint size,
                guint edges,
                guint maze)
{
  const HtSnakeField field = { .size = size, .edges = edges, .maze = maze };
  HtSnakeGame game;

  /* Nothing is selected until the rows are bound. */
  if (!ht_snake_field_is_valid (&field))
    return NULL;
  game = ht_snake_game_start (&field,
                              ht_snake_lineup_choose (mode, (guint) computers, HT_SNAKE_DROWSY), 0);
  return g_boxed_copy (HT_TYPE_SNAKE_GAME, &game);
}

static gboolean
has_rivals (HtSnakeOptions *self, guint mode)
{
  return mode != HT_SNAKE_MODE_SOLO;
}

static gboolean
has_computers (HtSnakeOptions *self, double computers)
{
  return computers > 0;
}

static void
limit_computers (HtSnakeOptions *self)
{
  guint mode;

  g_object_get (self->modes, "selected", &mode, NULL);
  gtk_spin_button_set_range (self->computers,
                             ht_snake_lineup_choose (mode, 0, HT_SNAKE_DROWSY).computers,
                             HT_SNAKE_MAX_COMPUTERS);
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

  g_type_ensure (HT_TYPE_SNAKE_GAME);
  g_type_ensure (HT_TYPE_SNAKE_VIEW);
  g_type_ensure (HT_TYPE_CHOICE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/snake/ht-snake-options.ui");
  gtk_widget_class_bind_template_child (widget_class, HtSnakeOptions, modes);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeOptions, computers);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeOptions, skill_row);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeOptions, size_row);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeOptions, speed_row);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeOptions, edges_row);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeOptions, maze_row);
  gtk_widget_class_bind_template_callback (widget_class, create_preview);
  gtk_widget_class_bind_template_callback (widget_class, has_rivals);
  gtk_widget_class_bind_template_callback (widget_class, has_computers);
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
  ht_bind_choice_list (settings, "mode", self->modes, ht_snake_text_mode,
                       ht_snake_text_explain_mode);
  ht_bind_number (settings, "computers", self->computers);
  ht_bind_choice (settings, "skill", self->skill_row, ht_snake_text_skill);
  g_signal_connect_swapped (self->modes, "notify::selected", G_CALLBACK (limit_computers), self);
  limit_computers (self);
  ht_bind_choice (settings, "size", self->size_row, name_size);
  ht_bind_choice (settings, "speed", self->speed_row, ht_snake_text_speed);
  ht_bind_choice (settings, "edges", self->edges_row, ht_snake_text_edges);
  ht_bind_choice (settings, "maze", self->maze_row, ht_snake_text_maze);
  return HT_DIALOG (self);
}
