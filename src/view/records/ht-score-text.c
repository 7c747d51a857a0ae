#include "config.h"

#include "view/records/ht-score-text.h"

#include <glib/gi18n.h>

void
ht_remarks_add (GStrvBuilder *remarks, const char *format, ...)
{
  g_autofree char *remark = NULL;
  va_list args;

  g_return_if_fail (remarks != NULL && format != NULL);

  va_start (args, format);
  remark = g_strdup_vprintf (format, args);
  va_end (args);
  g_strv_builder_add (remarks, remark);
}

const char *
ht_remark_on_help (HtResult *score)
{
  return score != NULL && ht_result_get_outcome (score)->hinted ? C_ ("score", "With hints") : NULL;
}

void
ht_remarks_add_aids (GStrvBuilder *remarks, HtResult *score)
{
  guint undos = ht_result_get_outcome (score)->undos;

  if (ht_remark_on_help (score) != NULL)
    g_strv_builder_add (remarks, ht_remark_on_help (score));
  if (ht_result_get_outcome (score)->retry)
    g_strv_builder_add (remarks, C_ ("score", "Not the first try"));
  if (undos > 0)
    ht_remarks_add (remarks, ngettext ("%u undo", "%u undos", undos), undos);
}

char *
ht_remarks_dup_line (HtResult *score, const HtScoreWording *wording)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GDateTime) time =
      g_date_time_new_from_unix_local (ht_result_get_outcome (score)->time / G_USEC_PER_SEC);
  g_autofree char *date = time != NULL ? g_date_time_format (time, "%x") : NULL;
  guint seconds = ht_result_get_outcome (score)->milliseconds / 1000;
  g_auto (GStrv) remarks = NULL;

  wording->remark (score, builder);
  /* Translators: minutes and seconds. */
  ht_remarks_add (builder, C_ ("duration", "%u:%02u"), seconds / 60, seconds % 60);
  if (date != NULL)
    g_strv_builder_add (builder, date);
  remarks = g_strv_builder_end (builder);
  return g_strjoinv (" · ", remarks);
}
