#include "config.h"

#include "view/duel/ht-duel-text.h"

#include <glib/gi18n.h>

#include "model/duel/ht-duel-result.h"
#include "view/board/ht-color.h"
#include "view/colors/ht-words.h"
#include "view/duel/ht-duel-emblem.h"
#include "view/ht-sentence.h"

static const struct
{
  const char *name;
  const char *strength;
} opponents[HT_N_OPPONENTS] = {
  { NC_ ("opponent", "A friend"), N_ ("Two people take turns at this computer") },
  /* Translators: this and the next three are the names of computer players, weakest first. */
  { NC_ ("opponent", "Drowsy"), N_ ("Takes the most cells, and looks no further") },
  { NC_ ("opponent", "Steady"), N_ ("Goes for open ground, but does not expect your answer") },
  { NC_ ("opponent", "Sharp"), N_ ("Thinks two turns ahead") },
  { NC_ ("opponent", "Flawless"), N_ ("Makes no mistake on the classic board") },
  { NC_ ("opponent", "A friend, by link"), N_ ("Send each move in a chat. Your other games stay") },
};

const char *
ht_duel_text_opponent (HtOpponent opponent)
{
  return g_dpgettext2 (NULL, "opponent", opponents[opponent].name);
}

const char *
ht_duel_text_strength (HtOpponent opponent)
{
  return gettext (opponents[opponent].strength);
}

const char *
ht_duel_text_arena (HtArena arena)
{
  static const char *const names[HT_ARENA_HEX] = { NC_ ("preset", "Classic"),
                                                   NC_ ("preset", "Large"),
                                                   NC_ ("preset", "Huge") };

  return arena == HT_ARENA_HEX ? ht_words_topology (HT_TOPOLOGY_HEX)
                               : g_dpgettext2 (NULL, "preset", names[arena]);
}

char *
ht_duel_text_against (HtOpponent opponent)
{
  if (opponent == HT_OPPONENT_PERSON)
    return g_strdup (_ ("Two players"));
  if (opponent == HT_OPPONENT_LINK)
    return g_strdup (_ ("Duels by Link"));
  /* Translators: %s is the name of a computer player. */
  return g_strdup_printf (_ ("Against %s"), ht_duel_text_opponent (opponent));
}

const char *
ht_duel_text_player (HtMatch match, guint side)
{
  if (match.opponent == HT_OPPONENT_PERSON)
    return side == match.side ? _ ("Player 1") : _ ("Player 2");
  if (match.opponent == HT_OPPONENT_LINK && side != match.side)
    /* Translators: the name of an opponent, until the player gives another. */
    return match.name != NULL ? match.name : C_ ("opponent", "Friend");
  return side == match.side ? _ ("You") : ht_duel_text_opponent (match.opponent);
}

static gboolean
is_you (HtMatch match, guint side)
{
  return match.opponent != HT_OPPONENT_PERSON && side == match.side;
}

static char *
dup_ending (HtMatch match, int lead)
{
  guint winner = lead > 0 ? match.side : 1 - match.side;

  if (lead == 0)
    return g_strdup (_ ("A draw"));
  if (is_you (match, winner))
    return g_strdup (_ ("You win"));
  /* Translators: %s is "Player 1", or the name of a computer player. */
  return g_strdup_printf (_ ("%s wins"), ht_duel_text_player (match, winner));
}

char *
ht_duel_text_turn (HtDuelModel *model)
{
  const HtDuel *position = ht_duel_model_get_position (model);
  HtMatch match = ht_duel_model_get_attempt (model)->match;

  if (position->over)
    return dup_ending (match, ht_duel_get_lead (position, match.side));
  if (is_you (match, position->turn))
    return g_strdup (_ ("Your turn"));
  /* Translators: %s is "Player 1", or the name of a computer player. */
  return g_strdup_printf (!ht_opponent_is_computer (match.opponent) ? _ ("%s to move")
                                                                    : _ ("%s is thinking…"),
                          ht_duel_text_player (match, position->turn));
}

char *
ht_duel_text_prompt (HtDuelModel *model)
{
  g_autofree char *turn = ht_duel_text_turn (model);
  guint played = ht_game_model_get_log (HT_GAME_MODEL (model))->played;
  const HtDuelAttempt *attempt = ht_duel_model_get_attempt (model);

  return g_strjoin (
      " · ", turn,
      played > 1 || !ht_game_model_is_asking (HT_GAME_MODEL (model)) ? NULL
      /* Translators: this and the next follow "Your turn", and say where the player starts. */
      : played == 0 || ht_duel_is_turned (attempt->board, attempt->match) ? _ ("From bottom left")
                                                                          : _ ("From top right"),
      NULL);
}

/* An ending names the winner, so that count comes first. */
static char *
dup_count (guint mine, guint theirs, gboolean over)
{
  gboolean swapped = over && theirs > mine;

  /* Translators: the score of a duel, in cells. */
  return g_strdup_printf (_ ("%u to %u"), swapped ? theirs : mine, swapped ? mine : theirs);
}

char *
ht_duel_text_count (HtDuelModel *model)
{
  const guint *counts = ht_duel_model_get_position (model)->counts;
  guint side = ht_duel_model_get_attempt (model)->match.side;

  return dup_count (counts[side], counts[1 - side], ht_duel_model_get_position (model)->over);
}

char *
ht_duel_text_progress (const HtDuel *position, HtMatch match, guint n_moves)
{
  g_autofree char *count =
      dup_count (position->counts[match.side], position->counts[1 - match.side], position->over);
  g_autofree char *state = position->over
                               ? dup_ending (match, ht_duel_get_lead (position, match.side))
                               : g_strdup_printf (_ ("Move %u"), n_moves + 1);

  return g_strjoin (" · ", state, count, NULL);
}

const char *
ht_duel_text_ban (HtBan ban)
{
  static const char *const words[] = {
    [HT_BAN_OWN] = N_ ("That is your color already"),
    [HT_BAN_THEIRS] = N_ ("That is your opponent’s color"),
    [HT_BAN_NO_GAIN] = N_ ("You must gain a cell if you can"),
  };

  return ban != HT_BAN_NONE ? gettext (words[ban]) : "";
}

const char *
ht_duel_text_ban_briefly (HtBan ban)
{
  static const char *const words[] = {
    /* Translators: on the small button of the color that your flood has. About six letters fit. */
    [HT_BAN_OWN] = NC_ ("color button", "Yours"),
    /* Translators: on the small button of your opponent's color. About six letters fit. */
    [HT_BAN_THEIRS] = NC_ ("color button", "Theirs"),
    /* Translators: on the small button of a color that would gain no cell. Keep it short. */
    [HT_BAN_NO_GAIN] = NC_ ("color button", "No gain"),
  };

  return ban != HT_BAN_NONE ? g_dpgettext2 (NULL, "color button", words[ban]) : "";
}

char *
ht_duel_text_bans (const HtDuel *position)
{
  g_autofree char *own = ht_color_dup_word (ht_duel_get_color (position, position->turn));
  g_autofree char *theirs = ht_color_dup_word (ht_duel_get_color (position, 1 - position->turn));
  g_autofree char *names = NULL;
  guint8 useless[HT_PALETTE_SIZE];
  guint n = 0;
  char *rest = NULL;

  for (guint color = 0; color < position->board->n_colors; color++)
    if (ht_duel_find_ban (position, color) == HT_BAN_NO_GAIN)
      useless[n++] = color;
  names = ht_color_dup_words (useless, n, FALSE);
  if (!ht_duel_can_gain (position))
    rest = g_strdup (_ ("No other gains a cell, so pick any."));
  else if (n > 0)
    /* Translators: %s is one color, or a list of them. */
    rest = ht_sentence_printf (_ ("No gain: %s."), names);
  /* Translators: each %s is the color of one player's flood. */
  return ht_sentences_join (ht_sentence_printf (_ ("%s and %s are in use."), own, theirs), rest);
}

char *
ht_duel_text_outlook (HtMatch match, int lead)
{
  guint winner = lead > 0 ? match.side : 1 - match.side;

  if (lead == 0)
    return g_strdup (_ ("With best play it is a draw."));
  if (is_you (match, winner))
    return g_strdup_printf (ngettext ("With best play you win by %d cell.",
                                      "With best play you win by %d cells.", lead),
                            lead);
  return g_strdup_printf (
      /* Translators: %s is "Player 1" or the name of a computer player. */
      ngettext ("With best play %s wins by %d cell.", "With best play %s wins by %d cells.",
                abs (lead)),
      ht_duel_text_player (match, winner), abs (lead));
}

static char *
dup_record (HtBalance record)
{
  /* Translators: games won, drawn and lost. */
  return g_strdup_printf (C_ ("record", "%u–%u–%u"), record.won, record.drawn, record.lost);
}

char *
ht_duel_text_record (HtRecords *records, HtOpponent opponent)
{
  HtBalance record = ht_duel_get_balance (records, opponent);

  if (opponent == HT_OPPONENT_PERSON)
    /* Translators: how many games each has won so far. */
    return g_strdup_printf (_ ("Player 1: %u · Player 2: %u · Drawn: %u"), record.won, record.lost,
                            record.drawn);
  /* Translators: numbers of games. */
  return g_strdup_printf (_ ("Won: %u · Drawn: %u · Lost: %u"), record.won, record.drawn,
                          record.lost);
}

char *
ht_duel_text_card (HtGameModel *model, HtResult *best)
{
  g_autofree char *turn = ht_duel_text_turn (HT_DUEL_MODEL (model));
  g_autofree char *count = ht_duel_text_count (HT_DUEL_MODEL (model));

  if (ht_game_model_get_state (model) == HT_GAME_STATE_READY)
    /* Translators: introduces Duel on its card. */
    return g_strdup (_ ("Flood-It for two"));
  return g_strjoin (" · ", turn, count, NULL);
}

static char *
name_table (const char *table)
{
  g_autofree char *against = NULL;
  HtOpponent opponent;
  HtArena arena;

  ht_duel_table_parse (table, &opponent, &arena);
  against = ht_duel_text_against (opponent);
  return g_strjoin (" · ", against,
                    arena < HT_N_ARENAS ? ht_duel_text_arena (arena) : _ ("Imported boards"), NULL);
}

static char *
score_headline (HtResult *score)
{
  const HtDuelFigures *figures = ht_duel_result_get_figures (score);
  g_autofree char *ending =
      dup_ending ((HtMatch){ figures->opponent },
                  (figures->mine > figures->theirs) - (figures->mine < figures->theirs));
  g_autofree char *count = dup_count (figures->mine, figures->theirs, TRUE);

  return g_strjoin (" · ", ending, count, NULL);
}

char *
ht_duel_text_standing (HtEnding *ending)
{
  g_autoptr (HtResult) standing = ht_ending_dup_standing (ending);
  g_autofree char *headline = standing != NULL ? score_headline (standing) : NULL;

  if (headline == NULL)
    return NULL;
  /* Translators: a duel has ended again after an undo. %s is a result: "Sharp wins · 30 to 26". */
  return g_strdup_printf (_ ("Not scored. The first ending stands: %s"), headline);
}

static void
score_remark (HtResult *score, GStrvBuilder *remarks)
{
  ht_remarks_add_aids (remarks, score);
}

static void
add_tiles (HtTiles *tiles, HtStatistics *statistics)
{
  HtRecords *records = ht_statistics_get_records (statistics);

  for (HtOpponent opponent = 0; opponent < HT_N_OPPONENTS; opponent++)
    {
      g_autofree char *record = dup_record (ht_duel_get_balance (records, opponent));
      g_autofree char *against = ht_duel_text_against (opponent);

      ht_tiles_add_text (tiles, against, record);
    }
}

const HtScoreWording ht_duel_score_wording = {
  name_table,
  score_headline,
  score_remark,
  N_ ("Cells taken"),
  N_ ("Records are wins, draws and losses. The chart counts first attempts without hints."),
  .add_tiles = add_tiles,
};
