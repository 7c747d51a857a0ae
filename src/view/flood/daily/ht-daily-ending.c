#include "config.h"

#include "view/flood/daily/ht-daily-ending.h"

#include <glib/gi18n.h>

#include "model/flood/daily/ht-clock.h"
#include "view/flood/daily/ht-daily-text.h"

void
ht_daily_ending_amend (HtEndingWords *words, HtParModel *model, HtDailyLog *log)
{
  guint streak = ht_daily_log_get_streak (log, ht_daily_log_get_today (log));
  guint day = ht_par_model_get_attempt (model)->source.day;

  if (day >= ht_day_today ())
    words->note = ht_daily_text_next (log);
  /* An earlier day may be no part of the streak. */
  if (ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_WON && streak > 0
      && day + streak >= ht_daily_log_get_today (log))
    words->figures[1] = (HtEndingFigure){ ngettext ("Day in a row", "Days in a row", streak),
                                          g_strdup_printf ("%'u", streak) };
}

const HtOffer *
ht_daily_ending_choose_offers (HtParModel *model)
{
  static const HtOffer won[] = { HT_OFFER_COPY_RESULT, HT_OFFER_REVIEW, HT_OFFER_CALENDAR,
                                 HT_OFFER_RETRY,       HT_OFFER_SCORES, HT_OFFER_END };
  static const HtOffer caught_up[] = { HT_OFFER_NEXT_DAY,    HT_OFFER_REVIEW, HT_OFFER_CALENDAR,
                                       HT_OFFER_COPY_RESULT, HT_OFFER_RETRY,  HT_OFFER_SCORES,
                                       HT_OFFER_END };
  static const HtOffer lost[] = { HT_OFFER_RETRY,       HT_OFFER_GO_BACK, HT_OFFER_REVIEW,
                                  HT_OFFER_COPY_RESULT, HT_OFFER_PLAY_ON, HT_OFFER_UNDO,
                                  HT_OFFER_CALENDAR,    HT_OFFER_END };
  const HtParSource *source = &ht_par_model_get_attempt (model)->source;

  if (ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_LOST)
    return lost;
  return source->day < ht_day_today () && source->to_beat == 0 ? caught_up : won;
}
