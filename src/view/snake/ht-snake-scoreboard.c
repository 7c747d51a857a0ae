#include "view/snake/ht-snake-scoreboard.h"

#include "model/snake/ht-snake-model.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/snake/ht-snake-skin.h"
#include "view/snake/ht-snake-text.h"

#define COLUMNS 2
#define TRACK_HEIGHT 18
#define PIP_SIZE 13

/* What is shown of one snake. */
typedef struct
{
  HtSnakeLineup lineup;
  guint index;
  guint length;
  guint wins;
  gboolean crashed;
} Figures;

typedef struct
{
  Figures figures;
  GtkWidget *box;
  GtkWidget *name;
  GtkWidget *pips;
  GtkWidget *track;
} Entry;

struct _HtSnakeScoreboard
{
  GtkGrid parent_instance;

  Entry entries[HT_MAX_SNAKES];
};

G_DEFINE_FINAL_TYPE (HtSnakeScoreboard, ht_snake_scoreboard, GTK_TYPE_GRID)

enum
{
  PROP_POSITION = 1
};

static void
mirror (GtkDrawingArea *area, cairo_t *cr, int width)
{
  if (gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL)
    cairo_transform (cr, &(cairo_matrix_t){ .xx = -1, .yy = 1, .x0 = width });
}

static void
draw_pips (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Figures *figures = data;
  const HtLook look = ht_theme_get_look ();

  mirror (area, cr, width);
  cairo_set_line_width (cr, 1.5);
  for (guint i = 0; i < HT_RIVALS_WINS; i++)
    {
      ht_shape_circle (cr, (i + 0.5) * PIP_SIZE, height / 2.0, PIP_SIZE * 0.33);
      ht_paint_set_ink (cr, &look, i < figures->wins || look.high_contrast ? 1 : 0.45);
      if (i < figures->wins)
        cairo_fill_preserve (cr);
      cairo_stroke (cr);
    }
}

static void
draw_track (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Figures *figures = data;
  const HtLook look = ht_theme_get_look ();
  const HtSnakeSkin skin =
      ht_snake_skin_choose (figures->lineup, figures->index, figures->crashed, &look);
  /* In cells from the tip of the tail to the middle of the head. */
  double reach = ((double) width / height - 0.8) * (figures->length + 2) / (HT_RIVALS_GOAL + 2);

  mirror (area, cr, width);
  ht_shape_rounded (cr, 0, height / 2.0 - 2, width, 4, 2);
  ht_paint_set_ink (cr, &look, look.high_contrast ? 0.4 : 0.12);
  cairo_fill (cr);

  cairo_scale (cr, height, height);
  cairo_translate (cr, 0.25 + reach, 0.5);
  for (guint pass = 0; pass < 2; pass++)
    for (guint n = 0; n < reach + 0.5; n++)
      {
        cairo_save (cr);
        cairo_translate (cr, -(double) n, 0);
        (pass == 0 ? ht_snake_skin_paint_edge : ht_snake_skin_paint_body) (
            cr, &skin, &(HtSnakePart){ HT_RIGHT, HT_LEFT, -(double) n, reach - n });
        cairo_restore (cr);
      }
  ht_snake_skin_paint_head (cr, &skin, &(HtSnakeFace){ .dazed = figures->crashed });
}

static void
show_snake (Entry *entry, const HtSnakeGame *game, guint index)
{
  const HtSnake *snake = &game->arena.snakes[index];
  const Figures figures = { game->lineup, index, snake->length, game->wins[index], snake->crashed };
  g_autofree char *description = NULL;

  if (memcmp (&figures, &entry->figures, sizeof figures) == 0)
    return;
  entry->figures = figures;
  description = ht_snake_text_entry (game, index);
  gtk_label_set_label (GTK_LABEL (entry->name), ht_snake_text_name (game->lineup, index));
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry->track), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  description, -1);
  gtk_widget_queue_draw (entry->pips);
  gtk_widget_queue_draw (entry->track);
}

static void
ht_snake_scoreboard_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtSnakeScoreboard *self = HT_SNAKE_SCOREBOARD (object);
  const HtSnakeGame *game = g_value_get_boxed (value);
  guint n = game != NULL && ht_snake_lineup_has_rivals (game->lineup) ? game->arena.n_snakes : 0;

  gtk_widget_set_visible (GTK_WIDGET (self), n > 0);
  for (guint i = 0; i < HT_MAX_SNAKES; i++)
    {
      gtk_widget_set_visible (self->entries[i].box, i < n);
      if (i < n)
        show_snake (&self->entries[i], game, i);
    }
}

static void
ht_snake_scoreboard_class_init (HtSnakeScoreboardClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = ht_snake_scoreboard_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_POSITION,
                                   g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_SNAKE_GAME,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
build_entry (Entry *entry)
{
  entry->box = gtk_grid_new ();
  entry->name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_END, NULL);
  entry->pips = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", HT_RIVALS_WINS * PIP_SIZE,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  entry->track = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", TRACK_HEIGHT,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (entry->pips), draw_pips, &entry->figures, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (entry->track), draw_track, &entry->figures,
                                  NULL);
  ht_theme_watch (entry->pips);
  ht_theme_watch (entry->track);
  gtk_grid_attach (GTK_GRID (entry->box), entry->name, 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (entry->box), entry->pips, 1, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (entry->box), entry->track, 0, 1, 2, 1);
}

static void
ht_snake_scoreboard_init (HtSnakeScoreboard *self)
{
  g_object_set (self, "column-homogeneous", TRUE, "column-spacing", 20, "row-spacing", 4, NULL);
  for (int i = 0; i < HT_MAX_SNAKES; i++)
    {
      build_entry (&self->entries[i]);
      gtk_grid_attach (GTK_GRID (self), self->entries[i].box, i % COLUMNS, i / COLUMNS, 1, 1);
    }
}
