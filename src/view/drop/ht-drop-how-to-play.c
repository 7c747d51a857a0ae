#include "view/drop/ht-drop-how-to-play.h"

#include "view/drop/ht-drop-painter.h"
#include "view/ht-compat.h"
#include "view/widgets/ht-rule-section.h"

struct _HtDropHowToPlay
{
  HtDialog parent_instance;

  GtkDrawingArea *picture;
};

G_DEFINE_FINAL_TYPE (HtDropHowToPlay, ht_drop_how_to_play, HT_TYPE_DIALOG)

#define PICTURE_SIDE 5

/* Where the first or the second board goes, in reading order. */
static HtGeometry
get_frame (GtkWidget *picture, gboolean second)
{
  double width = gtk_widget_get_width (picture) / 2.0;
  double left = second == (gtk_widget_get_direction (picture) == GTK_TEXT_DIR_RTL) ? 0 : width;

  return ht_geometry_fit (
      &(HtGrid){ PICTURE_SIDE, PICTURE_SIDE },
      &GRAPHENE_RECT_INIT (left + 4, 0, width - 8, gtk_widget_get_height (picture)),
      ht_compat_get_scale (picture));
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const char blocks[] = "2302003123211300321023023";
  HtGeometry before = get_frame (GTK_WIDGET (area), FALSE);
  HtGeometry after = get_frame (GTK_WIDGET (area), TRUE);
  HtLook look = ht_theme_get_look ();
  HtDropGroup group;
  HtDropGrid grid = ht_drop_grid_empty (PICTURE_SIDE, TRUE);

  for (guint cell = 0; blocks[cell] != '\0'; cell++)
    grid.cells[cell] = blocks[cell] - '0';
  ht_drop_grid_find_group (&grid, 2 * PICTURE_SIDE + 2, &group);

  ht_drop_paint (cr, &before, &look, &(HtDropScene){ .grid = &grid, .marked = &group });
  ht_drop_grid_remove (&grid, &group);
  ht_drop_paint (cr, &after, &look, &(HtDropScene){ .grid = &grid });
}

static void
ht_drop_how_to_play_class_init (HtDropHowToPlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HT_TYPE_RULE_SECTION);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/drop/ht-drop-how-to-play.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDropHowToPlay, picture);
}

static void
ht_drop_how_to_play_init (HtDropHowToPlay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw_picture, NULL, NULL);
  ht_theme_watch (GTK_WIDGET (self->picture));
}

HtDialog *
ht_drop_how_to_play_new (void)
{
  return g_object_new (HT_TYPE_DROP_HOW_TO_PLAY, NULL);
}
