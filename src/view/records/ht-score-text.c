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

char *
ht_remarks_join (GStrvBuilder *remarks)
{
  g_auto (GStrv) parts = g_strv_builder_end (remarks);

  return g_strjoinv (" · ", parts);
}

const char *
ht_remark_on_help (HtResult *score)
{
  return ht_result_is_hinted (score) ? C_ ("score", "With hints") : NULL;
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
ht_remark_dup_duration (HtResult *score)
{
  guint seconds = ht_result_get_outcome (score)->milliseconds / 1000;

  if (ht_result_is_untimed (score))
    return NULL;
  /* Translators: minutes and seconds. */
  return g_strdup_printf (C_ ("duration", "%u:%02u"), seconds / 60, seconds % 60);
}

char *
ht_remark_dup_best (HtResult *best)
{
  /* Translators: the best result so far, in points or in length. */
  return g_strdup_printf (_ ("Best %'u"), ht_result_get_score (best));
}

char *
ht_remarks_dup_line (HtResult *score, const HtScoreWording *wording)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GDateTime) time =
      g_date_time_new_from_unix_local (ht_result_get_outcome (score)->time / G_USEC_PER_SEC);
  g_autofree char *date = time != NULL ? g_date_time_format (time, "%x") : NULL;
  g_autofree char *duration = ht_remark_dup_duration (score);

  wording->remark (score, builder);
  if (duration != NULL)
    g_strv_builder_add (builder, duration);
  if (date != NULL)
    g_strv_builder_add (builder, date);
  return ht_remarks_join (builder);
}
