#include "config.h"

#include "view/par/ht-par-text.h"

#include <glib/gi18n.h>

#include "model/par/ht-route.h"
#include "rules/colors/ht-regions.h"
#include "view/board/ht-color.h"
#include "view/board/ht-size-text.h"
#include "view/ht-sentence.h"
#include "view/records/ht-score-text.h"

const char *
ht_par_text_level (HtLevel level)
{
  static const char *const names[HT_N_LEVELS] = {
    NC_ ("difficulty", "Relaxed"), NC_ ("difficulty", "Easy"),   NC_ ("difficulty", "Normal"),
    NC_ ("difficulty", "Hard"),    NC_ ("difficulty", "Expert"), NC_ ("difficulty", "Perfect"),
  };

  g_return_val_if_fail (level < HT_N_LEVELS, "");

  return g_dpgettext2 (NULL, "difficulty", names[level]);
}

char *
ht_par_text_size (const HtBoard *board)
{
  return board->anywhere ? ht_words_regions (ht_regions_count (board))
                         : ht_size_text_with_colors (board->width, board->height, board->n_colors);
}

static char *
dup_win (const HtParGame *game)
{
  guint played = game->played;

  if (game->board->anywhere)
    /* Translators: %u is a number of moves. */
    return g_strdup_printf (ngettext ("Solved in %u", "Solved in %u", played), played);
  return ht_words_flooded (played);
}

char *
ht_par_text_route (const HtParGame *route)
{
  return ht_route_is_finished (route) ? dup_win (route) : g_strdup (_ ("Out of moves"));
}

char *
ht_par_text_result (HtParModel *model)
{
  guint played = ht_par_model_get_attempt (model)->game->played;

  if (!ht_board_is_uniform (ht_par_model_get_position (model)))
    return g_strdup (_ ("Out of moves"));
  if (played == 0)
    return g_strdup (_ ("Already flooded"));
  if (ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_LOST)
    return g_strdup (_ ("Finished over the limit"));
  return dup_win (ht_par_model_get_attempt (model)->game);
}

static char *
dup_margin (guint moves, guint par, gboolean proven, gboolean helped)
{
  guint margin = moves > par ? moves - par : par - moves;

  if (moves < par)
    return g_strdup_printf (ngettext ("You beat the best known by %u move!",
                                      "You beat the best known by %u moves!", margin),
                            margin);
  if (moves == par && proven && helped)
    /* Translators: the player needed no more moves than par, but had hints. */
    return g_strdup (_ ("Par reached"));
  if (moves == par)
    return g_strdup (proven ? _ ("Par: a perfect game") : _ ("As good as the best known"));
  if (proven)
    /* Translators: %u is a number of moves. */
    return g_strdup_printf (ngettext ("%u over par", "%u over par", margin), margin);
  /* Translators: %u is a number of moves. */
  return g_strdup_printf (ngettext ("%u over the best known", "%u over the best known", margin),
                          margin);
}

static char *
dup_outcome (HtParModel *model, gboolean helped)
{
  const HtParAttempt *attempt = ht_par_model_get_attempt (model);
  const HtBoard *position = ht_par_model_get_position (model);
  guint left = ht_flood_count_left (position);
  guint short_by = position->anywhere ? 0 : ht_flood_count_last_moves (position);
  guint regions = ht_regions_count (position);
  guint played = attempt->game->played;

  if (short_by > 0)
    /* Translators: so many more moves would have won. */
    return g_strdup_printf (ngettext ("%u move short", "%u moves short", short_by), short_by);
  if (left > 0 && position->anywhere)
    return g_strdup_printf (ngettext ("%u region was left", "%u regions were left", regions),
                            regions);
  if (left > 0)
    return g_strdup_printf (ngettext ("%'u cell was left", "%'u cells were left", left), left);
  if (played == 0)
    return g_strdup (_ ("This board has only one color, so it earns no score"));
  if (ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_LOST)
    return g_strdup_printf (ngettext ("It took %u move, and earns no score",
                                      "It took %u moves, and earns no score", played),
                            played);
  return dup_margin (played, attempt->par->moves->len, ht_solution_is_proven (attempt->par),
                     helped);
}

static char *
dup_challenge (guint moves, guint to_beat)
{
  if (moves < to_beat)
    /* Translators: %u is the number of moves that the friend needed. */
    return g_strdup_printf (_ ("You beat your friend’s %u"), to_beat);
  if (moves == to_beat)
    /* Translators: %u is the number of moves that the friend needed. */
    return g_strdup_printf (_ ("You matched your friend’s %u"), to_beat);
  /* Translators: %u is the number of moves that the friend needed, which was not beaten. */
  return g_strdup_printf (_ ("Your friend’s %u stands"), to_beat);
}

/* A line that is too long breaks before @remark, and not inside it. */
static void
append_whole (GString *line, const char *remark)
{
  g_autoptr (GString) whole = remark != NULL ? g_string_new (remark) : NULL;

  if (whole == NULL)
    return;
  g_string_replace (whole, " ", "\u00a0", 0);
  g_string_append_printf (line, "\u00a0· %s", whole->str);
}

char *
ht_par_text_verdict (HtParModel *model, HtResult *result)
{
  const HtParAttempt *attempt = ht_par_model_get_attempt (model);
  guint to_beat = attempt->source.to_beat;
  gboolean won = ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_WON;
  g_autofree char *outcome = dup_outcome (model, ht_result_is_hinted (result));
  g_autofree char *challenge =
      to_beat > 0 ? dup_challenge (won ? attempt->game->played : G_MAXUINT, to_beat) : NULL;

  /* Against a friend, that is the margin which matters, and a tile has par. */
  GString *line = g_string_new (won && challenge != NULL ? challenge : outcome);

  append_whole (line, won ? ht_remark_on_help (result) : challenge);

  return g_string_free (line, FALSE);
}

char *
ht_par_text_card (HtGameModel *model, HtResult *best)
{
  const HtParAttempt *attempt = ht_par_model_get_attempt (HT_PAR_MODEL (model));

  if (ht_game_model_get_state (model) == HT_GAME_STATE_READY && best == NULL)
    /* Translators: introduces Flood-It on its card. */
    return g_strdup (_ ("Make the board one color"));
  return ht_game_model_is_over (model)
             ? ht_par_text_result (HT_PAR_MODEL (model))
             : ht_words_moves (attempt->game->played, attempt->game->limit);
}

static char *
dup_flood (const HtBoard *position)
{
  guint n_cells = ht_board_count_cells (position);

  return g_strdup_printf (
      /* Translators: for screen readers. %s is the color of the flood. */
      ngettext ("%s has %'u of %'u cell", "%s has %'u of %'u cells", n_cells),
      ht_color_get_name (ht_board_get_color (position)), n_cells - ht_flood_count_left (position),
      n_cells);
}

char *
ht_par_text_status (HtParModel *model)
{
  const HtParAttempt *attempt = ht_par_model_get_attempt (model);
  const HtBoard *position = ht_par_model_get_position (model);
  g_autofree char *moves = ht_words_moves (attempt->game->played, attempt->game->limit);
  g_autofree char *par =
      ht_words_par (attempt->par->moves->len, ht_solution_is_proven (attempt->par));
  g_autofree char *board = position->anywhere ? ht_par_text_size (position) : dup_flood (position);

  return g_strjoin ("\n", moves, par, board, NULL);
}

char *
ht_par_text_fill (HtParModel *model, const HtFill *fill)
{
  const HtParAttempt *attempt = ht_par_model_get_attempt (model);
  const HtBoard *position = ht_par_model_get_position (model);
  g_autofree char *regions = position->anywhere ? ht_par_text_size (position) : NULL;
  g_autofree char *moves = ht_words_moves (attempt->game->played, attempt->game->limit);
  g_autofree char *gain = ht_words_gain (fill);

  return g_strjoin ("\n", gain, moves, regions, NULL);
}

char *
ht_par_text_played (guint color)
{
  g_autofree char *name = ht_color_dup_word (color);

  /* Translators: the caption of a picture. %s is a color. */
  return ht_sentence_printf (_ ("You played %s"), name);
}

char *
ht_par_text_finish (guint moves, gboolean certain)
{
  /* Translators: %u is a number of moves. */
  return g_strdup_printf (certain ? _ ("Finish in %u") : _ ("Finish in at most %u"), moves);
}

char *
ht_par_text_better (const guint8 *colors, guint n_colors, gboolean certain)
{
  g_autofree char *line = ht_color_dup_words (colors, n_colors, TRUE);

  /* Translators: the caption of a picture. %s is one color, or several to be played in turn. */
  return ht_sentence_printf (certain ? _ ("Better: %s") : _ ("Looks better: %s"), line);
}

char *
ht_par_text_advice (const HtAdvice *advice)
{
  g_autofree char *name = ht_color_dup_word (advice->move.color);
  guint n = advice->moves_to_go;

  if (advice->kind == HT_ADVICE_OUT_OF_REACH)
    return g_strdup (_ ("The limit is out of reach"));
  if (advice->certain)
    /* Translators: %s is a color. */
    return ht_sentence_printf (ngettext ("Try %s: %u move to go", "Try %s: %u moves to go", n),
                               name, n);
  return ht_sentence_printf (
      /* Translators: %s is a color. */
      ngettext ("Try %s: at most %u move to go", "Try %s: at most %u moves to go", n), name, n);
}

char *
ht_par_text_shortfall (const HtAdvice *advice)
{
  guint n = advice->moves_to_go;

  if (advice->certain)
    return g_strdup_printf (
        ngettext ("Best play needs %u more move.", "Best play needs %u more moves.", n), n);
  return g_strdup (_ ("No way to finish within the limit was found."));
}

char *
ht_par_text_grade (guint step, HtCost cost, gboolean certain)
{
  if (cost == HT_COST_PENDING)
    return g_strdup_printf (_ ("Move %u"), step + 1);
  if (cost == HT_COST_NONE)
    return g_strdup_printf (certain ? _ ("Move %u was a best move") : _ ("Move %u looks good"),
                            step + 1);
  return g_strdup_printf (certain ? _ ("Move %u cost a move") : _ ("Move %u may have cost a move"),
                          step + 1);
}

char *
ht_par_text_step (guint step, guint n_steps)
{
  return g_strdup_printf (_ ("Step %u of %u"), step, n_steps);
}

char *
ht_par_text_consequence (HtParReview *review)
{
  return ht_par_review_is_decisive (review) ? g_strdup (_ ("This move put the limit out of reach."))
                                            : NULL;
}

char *
ht_par_text_count (HtParReview *review)
{
  guint n = 0;

  if (!ht_par_review_is_complete (review))
    return g_strdup (_ ("Analyzing…"));
  for (guint step = 0; step < ht_par_review_get_line (review)->played; step++)
    n += ht_par_review_get_cost (review, step) != HT_COST_NONE;
  if (n == 0)
    return g_strdup (_ ("No costly move found"));
  return g_strdup_printf (ht_par_review_is_certain (review)
                              ? ngettext ("%u costly move", "%u costly moves", n)
                              : ngettext ("%u doubtful move", "%u doubtful moves", n),
                          n);
}

char *
ht_par_text_doubt (HtParReview *review)
{
  return g_strdup (ht_par_review_is_complete (review) && !ht_par_review_is_certain (review)
                       ? _ ("This board is too large to be sure of every move.")
                       : "");
}
