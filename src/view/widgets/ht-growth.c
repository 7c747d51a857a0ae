#include "view/widgets/ht-growth.h"

const HtGrowth *
ht_growth_get (GtkWidget *widget)
{
  static const HtGrowth none = { 1, NULL }, large = { 1.25, "grown" }, huge = { 1.5, "full-grown" };
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  int width = window != NULL ? gtk_widget_get_width (window) : 0;
  int height = window != NULL ? gtk_widget_get_height (window) : 0;

  if (width >= 1550 && height >= 1000)
    return &huge;
  return width >= 1200 && height >= 820 ? &large : &none;
}

int
ht_grow (GtkWidget *widget, int pixels)
{
  return (int) (pixels * ht_growth_get (widget)->factor);
}
