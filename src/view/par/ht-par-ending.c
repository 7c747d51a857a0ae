#include "config.h"

#include "view/par/ht-par-ending.h"

#include <glib/gi18n.h>

#include "rules/colors/ht-regions.h"
#include "view/packs/ht-pack-text.h"
#include "view/par/ht-par-text.h"

static const struct
{
  const char *action;
  const char *label;
} wording[HT_N_OFFERS] = {
  [HT_OFFER_NEW_GAME] = { "screen.deal", N_ ("New Game") },
  [HT_OFFER_NEXT_LEVEL] = { "screen.next-level" },
  [HT_OFFER_COPY_RESULT] = { "screen.copy-result", N_ ("Copy Result") },
  /* Translators: copy the result, for the friend who sent the challenge. */
  [HT_OFFER_COPY_ANSWER] = { "screen.copy-result", N_ ("Copy Answer") },
  /* Translators: show the player's moves beside a friend's. */
  [HT_OFFER_COMPARE] = { "screen.compare", N_ ("Compare Routes") },
  /* Translators: a verb. Go over the moves of the game that has ended. */
  [HT_OFFER_REVIEW] = { "screen.review", N_ ("Review") },
  [HT_OFFER_RETRY] = { "screen.restart", N_ ("Retry") },
  /* Translators: take moves back, to the last position that could still win. */
  [HT_OFFER_GO_BACK] = { "screen.rewind", N_ ("Rewind to Win") },
  [HT_OFFER_UNDO] = { "screen.undo", N_ ("Undo") },
  /* Translators: go on after the moves have run out, without a score. */
  [HT_OFFER_PLAY_ON] = { "screen.play-on", N_ ("Play On") },
  [HT_OFFER_CALENDAR] = { "screen.calendar", N_ ("Calendar") },
  /* Translators: go on to a daily puzzle that has not been played. */
  [HT_OFFER_NEXT_DAY] = { "screen.next-day", N_ ("Next Unplayed Day") },
  [HT_OFFER_SCORES] = { "screen.scores", N_ ("High Scores") },
  [HT_OFFER_NEXT_PUZZLE] = { "screen.next-puzzle", N_ ("Next Puzzle") },
  [HT_OFFER_THIS_PACK] = { "win.back", N_ ("See Pack") },
  [HT_OFFER_MORE_PACKS] = { "screen.more-packs", N_ ("More Packs") },
  [HT_OFFER_PACKS] = { "win.back", N_ ("See the Puzzles") },
  [HT_OFFER_EDITOR] = { "win.back", N_ ("Back to Editor") },
};

static const HtOffer *
choose_in_pack (HtGameModel *model, HtPackProgress *pack)
{
  static const HtOffer won[] = { HT_OFFER_NEXT_PUZZLE, HT_OFFER_RETRY,       HT_OFFER_REVIEW,
                                 HT_OFFER_THIS_PACK,   HT_OFFER_COPY_RESULT, HT_OFFER_END };
  static const HtOffer won_last[] = { HT_OFFER_THIS_PACK, HT_OFFER_MORE_PACKS,  HT_OFFER_RETRY,
                                      HT_OFFER_REVIEW,    HT_OFFER_COPY_RESULT, HT_OFFER_END };
  static const HtOffer lost[] = { HT_OFFER_RETRY,   HT_OFFER_GO_BACK, HT_OFFER_REVIEW,
                                  HT_OFFER_PLAY_ON, HT_OFFER_UNDO,    HT_OFFER_END };
  g_autofree char *key = ht_game_model_dup_board_key (model);
  const HtPackPuzzle *puzzle = ht_pack_find_own (ht_pack_progress_get_pack (pack), key);

  if (ht_game_model_get_state (model) == HT_GAME_STATE_LOST)
    return lost;
  return puzzle != NULL && ht_pack_progress_find_next (pack, puzzle) != NULL ? won : won_last;
}

static const HtParSource *
get_source (HtGameScreen *screen)
{
  return &ht_par_model_get_attempt (HT_PAR_MODEL (ht_game_screen_get_model (screen)))->source;
}

const HtOffer *
ht_par_ending_choose_offers (HtGameScreen *screen, HtPackProgress *pack, gboolean from_editor)
{
  const HtParSource *source = get_source (screen);
  static const HtOffer past[] = { HT_OFFER_REVIEW, HT_OFFER_COPY_RESULT, HT_OFFER_SCORES,
                                  HT_OFFER_END };
  static const HtOffer won[] = { HT_OFFER_NEW_GAME,    HT_OFFER_NEXT_LEVEL, HT_OFFER_REVIEW,
                                 HT_OFFER_COPY_RESULT, HT_OFFER_RETRY,      HT_OFFER_SCORES,
                                 HT_OFFER_END };
  static const HtOffer won_challenge[] = { HT_OFFER_COPY_RESULT, HT_OFFER_REVIEW, HT_OFFER_RETRY,
                                           HT_OFFER_NEW_GAME,    HT_OFFER_SCORES, HT_OFFER_END };
  static const HtOffer first[] = { HT_OFFER_PACKS, HT_OFFER_NEW_GAME, HT_OFFER_END };
  static const HtOffer made[] = { HT_OFFER_EDITOR, HT_OFFER_COPY_RESULT, HT_OFFER_REVIEW,
                                  HT_OFFER_RETRY, HT_OFFER_END };
  static const HtOffer lost[] = { HT_OFFER_RETRY,    HT_OFFER_GO_BACK, HT_OFFER_REVIEW,
                                  HT_OFFER_NEW_GAME, HT_OFFER_PLAY_ON, HT_OFFER_UNDO,
                                  HT_OFFER_END };

  if (ht_game_screen_is_past (screen))
    return past;
  if (pack != NULL)
    return choose_in_pack (ht_game_screen_get_model (screen), pack);
  if (ht_game_model_get_state (ht_game_screen_get_model (screen)) == HT_GAME_STATE_LOST)
    return lost;
  if (from_editor)
    return made;
  if (source->origin == HT_ORIGIN_FIRST)
    return first;
  return source->to_beat > 0 ? won_challenge : won;
}

static void
add_offer (HtGameScreen *screen, HtOffer offer, GMenu *offers)
{
  const char *level = ht_par_text_level (MIN (get_source (screen)->level + 1, HT_LEVEL_PERFECT));
  /* Translators: %s is the next difficulty, such as "Hard". */
  g_autofree char *next_level = g_strdup_printf (C_ ("difficulty", "Try %s"), level);

  g_menu_append (offers, offer == HT_OFFER_NEXT_LEVEL ? next_level : gettext (wording[offer].label),
                 wording[offer].action);
}

/* A friend's route comes before all else, but for another try at a game that was lost. */
void
ht_par_ending_add_offers (HtGameScreen *screen, const HtOffer *chosen, GMenu *offers)
{
  HtGameModel *model = ht_game_screen_get_model (screen);
  gboolean has_route = ht_par_model_get_attempt (HT_PAR_MODEL (model))->route != NULL;
  gboolean answers = has_route && ht_game_model_get_state (model) == HT_GAME_STATE_WON;

  if (*chosen == HT_OFFER_RETRY)
    add_offer (screen, *chosen++, offers);
  if (has_route)
    add_offer (screen, HT_OFFER_COMPARE, offers);
  if (answers)
    add_offer (screen, HT_OFFER_COPY_ANSWER, offers);
  for (; *chosen != HT_OFFER_END; chosen++)
    if (!answers || *chosen != HT_OFFER_COPY_RESULT)
      add_offer (screen, *chosen, offers);
}

const HtPackPuzzle *
ht_par_ending_find_puzzle (HtParModel *model)
{
  g_autofree char *key = NULL;

  if (ht_game_model_get_state (HT_GAME_MODEL (model)) != HT_GAME_STATE_WON
      || ht_par_model_get_attempt (model)->source.origin != HT_ORIGIN_PACK)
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
describe_progress (HtPackProgress *pack)
{
  HtPuzzleCount count = pack != NULL ? ht_pack_progress_count (pack) : (HtPuzzleCount){ 0 };

  return (HtEndingFigure){ C_ ("ending", "Solved"), pack != NULL ? g_strdup_printf (
                                                        _ ("%u of %u"), count.solved, count.puzzles)
                                                                 : NULL };
}

/* The cells outside the flood, or the regions of a Mosaic that is not one. */
static guint
count_left (const HtBoard *position)
{
  if (!position->anywhere)
    return ht_flood_count_left (position);
  return ht_board_is_uniform (position) ? 0 : ht_regions_count (position);
}

static HtEndingFigure
describe_left (const HtBoard *position, guint left)
{
  return (HtEndingFigure){ position->anywhere ? ngettext ("Region left", "Regions left", left)
                                              : ngettext ("Cell left", "Cells left", left),
                           left > 0 ? g_strdup_printf ("%'u", left) : NULL };
}

/* An attempt that was won, undone and then lost keeps its score, but has no place to show. A puzzle
 * of a pack is no rival of the others. */
HtEndingWords
ht_par_ending_describe (HtGameScreen *screen, HtEnding *ending, HtPackProgress *pack)
{
  HtParModel *model = HT_PAR_MODEL (ht_game_screen_get_model (screen));
  const HtParAttempt *attempt = ht_par_model_get_attempt (model);
  const HtBoard *puzzle = attempt->game->board;
  gboolean won = ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_WON;
  guint all = puzzle->anywhere ? ht_regions_count (puzzle) : ht_board_count_cells (puzzle);
  guint left = count_left (ht_par_model_get_position (model));

  return (HtEndingWords){
    .name = ht_pack_text_name (ht_par_ending_find_puzzle (model)),
    .title = ht_par_text_result (model),
    .detail = ht_par_text_verdict (model, ht_ending_get_result (ending)),
    .note = won && pack != NULL && ht_pack_progress_suggest (pack) == NULL
                ? g_strdup (_ ("Pack complete!"))
                : NULL,
    .figures = { describe_par (attempt->par),
                 won ? describe_progress (pack) : describe_left (puzzle, left) },
    .ranked = won && attempt->source.origin != HT_ORIGIN_PACK
              && ht_par_source_is_scored (&attempt->source)
              && !ht_par_source_is_in_opened_pack (&attempt->source),
    .nearness = left > 0 ? (double) (all - left) / all : 0,
  };
}
