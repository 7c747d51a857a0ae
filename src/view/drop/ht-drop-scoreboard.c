#include "config.h"

#include "view/drop/ht-drop-scoreboard.h"

#include <glib/gi18n.h>

#include "model/drop/ht-drop-model.h"
#include "view/drop/ht-drop-gauges.h"
#include "view/drop/ht-drop-text.h"
#include "view/ht-compat.h"

struct _HtDropScoreboard
{
  GtkBox parent_instance;

  GtkLabel *total;
  GtkLabel *best;
  GtkWidget *colors;
  GtkWidget *steps;
  HtDrop position;
};

G_DEFINE_FINAL_TYPE (HtDropScoreboard, ht_drop_scoreboard, GTK_TYPE_BOX)

enum
{
  PROP_POSITION = 1,
  PROP_BEST,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
draw_gauge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const HtDropScoreboard *self = data;
  GtkWidget *widget = GTK_WIDGET (area);
  const HtDropGauge gauge = {
    .cr = cr,
    .width = width,
    .height = height,
    .mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL,
    .look = ht_theme_get_look (),
    .accent = ht_compat_get_color (widget),
  };

  if (widget == self->steps)
    ht_drop_paint_steps (&gauge, &self->position);
  else
    ht_drop_paint_colors (&gauge, &self->position);
}

/* Takes @name. */
static void
update_gauge (GtkWidget *gauge, char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (gauge), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_queue_draw (gauge);
  g_free (name);
}

static void
set_position (HtDropScoreboard *self, const HtDrop *position)
{
  g_autofree char *total = NULL;

  if (position == NULL)
    return;

  self->position = *position;
  /* Translators: the points of the whole game so far. Keep it short. */
  total = g_strdup_printf (_ ("Total %'u"), position->total);
  gtk_label_set_label (self->total, total);
  update_gauge (self->colors, ht_drop_text_colors (position));
  update_gauge (self->steps, ht_drop_text_stage (position));
  gtk_widget_set_visible (self->steps, position->setup.mode == HT_DROP_JOURNEY);
}

static void
set_best (HtDropScoreboard *self, HtResult *best)
{
  g_autofree char *text = best != NULL ? ht_remark_dup_best (best) : NULL;

  /* Translators: in place of "Best 2,310" while there is no high score. Keep it short. */
  gtk_label_set_label (self->best, text != NULL ? text : _ ("No best yet"));
}

static void
ht_drop_scoreboard_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_POSITION:
      set_position (HT_DROP_SCOREBOARD (object), g_value_get_boxed (value));
      break;
    case PROP_BEST:
      set_best (HT_DROP_SCOREBOARD (object), g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_drop_scoreboard_class_init (HtDropScoreboardClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ht_drop_scoreboard_set_property;
  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_DROP, flags);
  props[PROP_BEST] = g_param_spec_object ("best", NULL, NULL, HT_TYPE_RESULT, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/drop/ht-drop-scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDropScoreboard, total);
  gtk_widget_class_bind_template_child (widget_class, HtDropScoreboard, best);
  gtk_widget_class_bind_template_child (widget_class, HtDropScoreboard, colors);
  gtk_widget_class_bind_template_child (widget_class, HtDropScoreboard, steps);
}

static void
ht_drop_scoreboard_init (HtDropScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->colors), draw_gauge, self, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->steps), draw_gauge, self, NULL);
  ht_theme_watch (self->colors);
  ht_theme_watch (self->steps);
  set_best (self, NULL);
}
