#include "model/flood/daily/ht-day.h"

G_DEFINE_FINAL_TYPE (HtDay, ht_day, G_TYPE_OBJECT)

static void
ht_day_finalize (GObject *object)
{
  g_clear_object (&HT_DAY (object)->win);

  G_OBJECT_CLASS (ht_day_parent_class)->finalize (object);
}

static void
ht_day_class_init (HtDayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_day_finalize;
}

static void
ht_day_init (HtDay *self)
{
}
