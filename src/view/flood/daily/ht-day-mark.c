#include "view/flood/daily/ht-day-mark.h"

#include "view/flood/daily/ht-daily-text.h"
#include "view/widgets/ht-stars.h"

GtkWidget *
ht_day_mark_new (const HtDay *day, int width, int height)
{
  g_autofree char *words = ht_daily_text_state (day);
  HtResult *win = day->win;
  GtkWidget *mark;

  if (day->state == HT_DAY_UNPLAYED)
    return NULL;

  if (day->state == HT_DAY_IN_PROGRESS)
    {
      mark = g_object_new (GTK_TYPE_IMAGE, "icon-name", "media-playback-pause-symbolic",
                           "pixel-size", 14, NULL);
      gtk_widget_add_css_class (mark, "accent");
    }
  else
    {
      mark = g_object_new (HT_TYPE_STARS, "content-width", width, "content-height", height, NULL);
      ht_stars_set_rating (HT_STARS (mark), ht_result_get_rating (win), ht_result_is_hinted (win));
    }
  g_object_set (mark, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (mark), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  return mark;
}
