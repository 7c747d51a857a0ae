#include "config.h"

#include "view/flood/ht-flood-ending.h"

#include <glib/gi18n.h>

#include "model/flood/daily/ht-clock.h"
#include "rules/flood/ht-daily.h"
#include "view/flood/daily/ht-daily-text.h"
#include "view/flood/ht-flood-text.h"
#include "view/packs/ht-pack-text.h"

typedef enum
{
  END,
  NEW_GAME,
  NEXT_LEVEL,
  COPY_RESULT,
  REVIEW,
  RETRY,
  GO_BACK,
  UNDO,
  PLAY_ON,
  CALENDAR,
  NEXT_DAY,
  SCORES,
  NEXT_PUZZLE,
  THIS_PACK,
  MORE_PACKS,
  N_OFFERS
} Offer;

static const struct
{
  const char *action;
  const char *label;
} wording[N_OFFERS] = {
  [NEW_GAME] = { "screen.deal", N_ ("New Game") },
  [NEXT_LEVEL] = { "screen.next-level" },
  [COPY_RESULT] = { "screen.copy-result", N_ ("Copy Result") },
  /* Translators: a verb. Go over the moves of the game that has ended. */
  [REVIEW] = { "screen.review", N_ ("Review") },
  [RETRY] = { "screen.restart", N_ ("Retry") },
  /* Translators: take moves back, to the last position that could still win. */
  [GO_BACK] = { "screen.rewind", N_ ("Rewind to Win") },
  [UNDO] = { "screen.undo", N_ ("Undo") },
  /* Translators: go on after the moves have run out, without a score. */
  [PLAY_ON] = { "screen.play-on", N_ ("Play On") },
  [CALENDAR] = { "screen.calendar", N_ ("Calendar") },
  /* Translators: go on to a daily puzzle that has not been played. */
  [NEXT_DAY] = { "screen.next-day", N_ ("Next Unplayed Day") },
  [SCORES] = { "screen.scores", N_ ("High Scores") },
  [NEXT_PUZZLE] = { "screen.next-puzzle", N_ ("Next Puzzle") },
  [THIS_PACK] = { "win.back", N_ ("See Pack") },
  [MORE_PACKS] = { "screen.more-packs", N_ ("More Packs") },
};

static const Offer *
choose_in_pack (HtGameModel *model, HtPackProgress *pack)
{
  static const Offer won[] = { NEXT_PUZZLE, RETRY, REVIEW, THIS_PACK, COPY_RESULT, END };
  static const Offer won_last[] = { THIS_PACK, MORE_PACKS, RETRY, REVIEW, COPY_RESULT, END };
  static const Offer lost[] = { RETRY, GO_BACK, REVIEW, PLAY_ON, UNDO, END };
  g_autofree char *key = ht_game_model_dup_board_key (model);
  const HtPackPuzzle *puzzle = ht_pack_find_puzzle (key);

  if (ht_game_model_get_state (model) == HT_GAME_STATE_LOST)
    return lost;
  return ht_pack_progress_find_next (pack, puzzle) != NULL ? won : won_last;
}

static const Offer *
choose (HtGameScreen *screen, HtPackProgress *pack, const HtFloodSource *source)
{
  static const Offer past[] = { REVIEW, COPY_RESULT, SCORES, END };
  static const Offer won[] = { NEW_GAME, NEXT_LEVEL, REVIEW, COPY_RESULT, RETRY, SCORES, END };
  static const Offer won_challenge[] = { COPY_RESULT, REVIEW, RETRY, NEW_GAME, SCORES, END };
  static const Offer won_daily[] = { COPY_RESULT, REVIEW, CALENDAR, RETRY, SCORES, END };
  static const Offer caught_up[] = { NEXT_DAY, REVIEW, CALENDAR, COPY_RESULT, RETRY, SCORES, END };
  static const Offer lost[] = { RETRY, GO_BACK, REVIEW, NEW_GAME, PLAY_ON, UNDO, END };
  static const Offer lost_daily[] = { RETRY,   GO_BACK, REVIEW,   COPY_RESULT,
                                      PLAY_ON, UNDO,    CALENDAR, END };
  gboolean daily = source->origin == HT_ORIGIN_DAILY;

  if (ht_game_screen_is_past (screen))
    return past;
  if (pack != NULL)
    return choose_in_pack (ht_game_screen_get_model (screen), pack);
  if (ht_game_model_get_state (ht_game_screen_get_model (screen)) == HT_GAME_STATE_LOST)
    return daily ? lost_daily : lost;
  if (daily)
    return source->day < ht_day_today () && source->to_beat == 0 ? caught_up : won_daily;
  return source->to_beat > 0 ? won_challenge : won;
}

void
ht_flood_ending_add_offers (HtGameScreen *screen, HtPackProgress *pack, GMenu *offers)
{
  const HtFloodSource *source =
      &ht_flood_model_get_attempt (HT_FLOOD_MODEL (ht_game_screen_get_model (screen)))->source;
  const char *level = ht_flood_text_level (MIN (source->level + 1, HT_LEVEL_PERFECT));
  /* Translators: %s is the next difficulty, such as "Hard". */
  g_autofree char *next_level = g_strdup_printf (C_ ("difficulty", "Try %s"), level);

  for (const Offer *offer = choose (screen, pack, source); *offer != END; offer++)
    g_menu_append (offers, *offer == NEXT_LEVEL ? next_level : gettext (wording[*offer].label),
                   wording[*offer].action);
}

const HtPackPuzzle *
ht_flood_ending_find_puzzle (HtFloodModel *model)
{
  g_autofree char *key = NULL;

  if (ht_game_model_get_state (HT_GAME_MODEL (model)) != HT_GAME_STATE_WON
      || ht_flood_model_get_attempt (model)->source.origin != HT_ORIGIN_PACK)
    return NULL;
  key = ht_game_model_dup_board_key (HT_GAME_MODEL (model));
  return ht_pack_find_puzzle (key);
}

static HtEndingFigure
describe_par (const HtSolution *par)
{
  return (HtEndingFigure){ ht_solution_is_proven (par) ? C_ ("ending", "Par")
                                                       : C_ ("ending", "Best known"),
                           g_strdup_printf ("%u", par->moves->len) };
}

/* What a win has added to. */
static HtEndingFigure
describe_progress (HtDailyLog *log, HtPackProgress *pack)
{
  HtPuzzleCount count = pack != NULL ? ht_pack_progress_count (pack) : (HtPuzzleCount){ 0 };
  guint streak = log != NULL ? ht_daily_log_get_streak (log, ht_daily_log_get_today (log)) : 0;

  if (pack != NULL)
    return (HtEndingFigure){ C_ ("ending", "Solved"),
                             g_strdup_printf (_ ("%u of %u"), count.solved, count.puzzles) };
  return (HtEndingFigure){ ngettext ("Day in a row", "Days in a row", streak),
                           streak > 0 ? g_strdup_printf ("%'u", streak) : NULL };
}

static char *
dup_note (HtDailyLog *log, HtPackProgress *pack)
{
  if (pack != NULL && ht_pack_progress_suggest (pack) == NULL)
    return g_strdup (_ ("Pack complete!"));
  return log != NULL ? ht_daily_text_next (log) : NULL;
}

/* An attempt that was won, undone and then lost keeps its score, but has no place to show. A puzzle
 * of a pack is no rival of the others. */
HtEndingWords
ht_flood_ending_describe (HtGameScreen *screen,
                          HtEnding *ending,
                          HtDailyLog *log,
                          HtPackProgress *pack)
{
  HtFloodModel *model = HT_FLOOD_MODEL (ht_game_screen_get_model (screen));
  HtOrigin origin = ht_flood_model_get_attempt (model)->source.origin;
  gboolean won = ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_WON;
  const HtBoard *position = ht_flood_model_get_position (model);
  guint cells = ht_board_count_cells (position);
  guint left = ht_flood_count_left (position);
  HtDailyLog *days = origin == HT_ORIGIN_DAILY && !ht_game_screen_is_past (screen) ? log : NULL;

  return (HtEndingWords){
    .name = ht_pack_text_name (ht_flood_ending_find_puzzle (model)),
    .title = ht_flood_text_result (model),
    .detail = ht_flood_text_verdict (model, ht_ending_get_result (ending)),
    .note =
        dup_note (ht_flood_model_get_attempt (model)->source.day >= ht_day_today () ? days : NULL,
                  won ? pack : NULL),
    .figures = { describe_par (ht_flood_model_get_attempt (model)->par),
                 won ? describe_progress (days, pack)
                     : (HtEndingFigure){ ngettext ("Cell left", "Cells left", left),
                                         left > 0 ? g_strdup_printf ("%'u", left) : NULL } },
    .ranked = won && origin != HT_ORIGIN_PACK,
    .nearness = left > 0 ? (double) (cells - left) / cells : 0,
  };
}
