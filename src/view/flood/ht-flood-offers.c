#include "config.h"

#include "view/flood/ht-flood-offers.h"

#include <glib/gi18n.h>

#include "rules/flood/ht-daily.h"
#include "view/flood/ht-flood-text.h"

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
  [NEW_GAME] = { "win.deal", N_ ("New Game") },
  [NEXT_LEVEL] = { "win.next-level" },
  [COPY_RESULT] = { "win.copy-result", N_ ("Copy Result") },
  /* Translators: a verb. Go over the moves of the game that has ended. */
  [REVIEW] = { "win.review", N_ ("Review") },
  [RETRY] = { "win.restart", N_ ("Retry") },
  /* Translators: take moves back, to the last position that could still win. */
  [GO_BACK] = { "win.go-back", N_ ("Rewind to Win") },
  [UNDO] = { "win.undo", N_ ("Undo") },
  /* Translators: go on after the moves have run out, without a score. */
  [PLAY_ON] = { "win.play-on", N_ ("Play On") },
  [CALENDAR] = { "win.calendar", N_ ("Calendar") },
  [SCORES] = { "win.scores", N_ ("High Scores") },
  [NEXT_PUZZLE] = { "win.next-puzzle", N_ ("Next Puzzle") },
  [THIS_PACK] = { "win.this-pack", N_ ("See Pack") },
  [MORE_PACKS] = { "win.puzzles", N_ ("More Packs") },
};

static const Offer *
choose_in_pack (HtGameModel *model, HtPackLog *packs)
{
  static const Offer won[] = { NEXT_PUZZLE, RETRY, REVIEW, THIS_PACK, COPY_RESULT, END };
  static const Offer won_last[] = { THIS_PACK, MORE_PACKS, RETRY, REVIEW, COPY_RESULT, END };
  static const Offer lost[] = { RETRY, REVIEW, GO_BACK, PLAY_ON, UNDO, END };
  g_autofree char *key = ht_game_model_dup_board_key (model);
  const HtPackPuzzle *puzzle = ht_pack_puzzle_find (ht_pack_log_get_puzzles (packs), key);

  if (ht_game_model_get_state (model) == HT_GAME_STATE_LOST)
    return lost;
  return puzzle != NULL && ht_pack_log_find_next (packs, puzzle) != NULL ? won : won_last;
}

static const Offer *
choose (HtGameScreen *screen, HtPackLog *packs, const HtFloodSource *source)
{
  static const Offer past[] = { REVIEW, COPY_RESULT, SCORES, END };
  static const Offer won[] = { NEW_GAME, NEXT_LEVEL, REVIEW, COPY_RESULT, RETRY, SCORES, END };
  static const Offer won_challenge[] = { COPY_RESULT, REVIEW, RETRY, NEW_GAME, SCORES, END };
  static const Offer won_daily[] = { COPY_RESULT, REVIEW, CALENDAR, RETRY, SCORES, END };
  static const Offer caught_up[] = { CALENDAR, REVIEW, COPY_RESULT, RETRY, SCORES, END };
  static const Offer lost[] = { RETRY, REVIEW, NEW_GAME, GO_BACK, PLAY_ON, UNDO, END };
  static const Offer lost_daily[] = { RETRY,   REVIEW, COPY_RESULT, GO_BACK,
                                      PLAY_ON, UNDO,   CALENDAR,    END };
  gboolean daily = source->origin == HT_ORIGIN_DAILY;

  if (ht_game_screen_is_past (screen))
    return past;
  if (packs != NULL)
    return choose_in_pack (ht_game_screen_get_model (screen), packs);
  if (ht_game_model_get_state (ht_game_screen_get_model (screen)) == HT_GAME_STATE_LOST)
    return daily ? lost_daily : lost;
  if (daily)
    return source->day < ht_day_today () && source->to_beat == 0 ? caught_up : won_daily;
  return source->to_beat > 0 ? won_challenge : won;
}

void
ht_flood_offers_add (HtGameScreen *screen, HtPackLog *packs, GMenu *offers)
{
  const HtFloodSource *source =
      &ht_flood_model_get_attempt (HT_FLOOD_MODEL (ht_game_screen_get_model (screen)))->source;
  const char *level = ht_flood_text_level (MIN (source->level + 1, HT_LEVEL_PERFECT));
  /* Translators: %s is the next difficulty, such as "Hard". */
  g_autofree char *next_level = g_strdup_printf (C_ ("difficulty", "Try %s"), level);

  for (const Offer *offer = choose (screen, packs, source); *offer != END; offer++)
    g_menu_append (offers, *offer == NEXT_LEVEL ? next_level : gettext (wording[*offer].label),
                   wording[*offer].action);
}
