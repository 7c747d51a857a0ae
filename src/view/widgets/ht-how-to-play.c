#include "view/widgets/ht-how-to-play.h"

#include "view/board/ht-theme.h"
#include "view/ht-compat.h"
#include "view/widgets/ht-rows.h"

GtkWidget *
ht_rules_new (GtkDrawingAreaDrawFunc draw_picture,
              const char *description,
              const HtRule *rules,
              guint n_rules)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "margin-start", 8, "margin-end", 8, NULL);
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_IMG, "content-height", 120, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  description, -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_picture, NULL, NULL);
  ht_theme_watch (picture);
  gtk_box_append (GTK_BOX (box), picture);

  for (guint i = 0; i < n_rules; i++)
    {
      GtkWidget *heading = ht_paragraph_new (rules[i].heading, "heading");

      gtk_widget_set_margin_top (heading, 12);
      gtk_box_append (GTK_BOX (box), heading);
      gtk_box_append (GTK_BOX (box), ht_paragraph_new (rules[i].text, "body"));
    }
  return box;
}

HtGeometry
ht_rules_get_frame (GtkDrawingArea *picture, guint index, guint n, guint side)
{
  GtkWidget *widget = GTK_WIDGET (picture);
  double width = (double) gtk_widget_get_width (widget) / n;

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    index = n - 1 - index;
  return ht_geometry_fit (
      side, side,
      &GRAPHENE_RECT_INIT (index * width + 4, 0, width - 8, gtk_widget_get_height (widget)),
      ht_compat_get_scale (widget));
}
