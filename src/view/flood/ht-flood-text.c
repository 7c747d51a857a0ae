#include "config.h"

#include "view/flood/ht-flood-text.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/board/ht-size-text.h"
#include "view/flood/daily/ht-daily-text.h"
#include "view/records/ht-score-text.h"

const char *
ht_flood_text_level (HtLevel level)
{
  static const char *const names[HT_N_LEVELS] = {
    NC_ ("difficulty", "Relaxed"), NC_ ("difficulty", "Easy"),   NC_ ("difficulty", "Normal"),
    NC_ ("difficulty", "Hard"),    NC_ ("difficulty", "Expert"), NC_ ("difficulty", "Perfect"),
  };

  g_return_val_if_fail (level < HT_N_LEVELS, "");

  return g_dpgettext2 (NULL, "difficulty", names[level]);
}

const char *
ht_flood_text_start (HtStart start)
{
  static const char *const names[HT_N_STARTS] = {
    NC_ ("start", "Top left"),     NC_ ("start", "Top right"), NC_ ("start", "Bottom left"),
    NC_ ("start", "Bottom right"), NC_ ("start", "Center"),
  };

  return g_dpgettext2 (NULL, "start", names[start]);
}

const char *
ht_flood_text_outline (HtOutline outline)
{
  static const char *const names[HT_N_OUTLINES] = {
    NC_ ("outline", "Rectangle"), NC_ ("outline", "Circle"), NC_ ("outline", "Ring"),
    NC_ ("outline", "Diamond"),   NC_ ("outline", "Cross"),
  };

  return g_dpgettext2 (NULL, "outline", names[outline]);
}

char *
ht_flood_text_board (guint width, guint height, guint n_colors, const char *last)
{
  return g_strdup_printf (
      /* Translators: width, height, colors, and a word such as "Easy" or "Center". */
      ngettext ("%u × %u · %u color · %s", "%u × %u · %u colors · %s", n_colors), width, height,
      n_colors, last);
}

char *
ht_flood_text_size (const HtBoard *board)
{
  return ht_size_text_with_colors (board->width, board->height, board->n_colors);
}

char *
ht_flood_text_subtitle (const HtBoard *puzzle, const HtFloodSource *source, gboolean brief)
{
  g_return_val_if_fail (puzzle != NULL && source != NULL, NULL);

  if (source->origin == HT_ORIGIN_DAILY)
    {
      g_autofree char *date = ht_daily_text_date (source->day, brief ? "%x" : "%A · %x");

      return g_strjoin (" · ", date, brief ? NULL : ht_flood_text_level (source->level), NULL);
    }

  if (brief)
    return ht_size_text (puzzle->width, puzzle->height);
  if (source->origin == HT_ORIGIN_PACK)
    return ht_flood_text_size (puzzle);
  return ht_flood_text_board (puzzle->width, puzzle->height, puzzle->n_colors,
                              source->origin == HT_ORIGIN_IMPORTED
                                  ? C_ ("board", "Imported")
                                  : ht_flood_text_level (source->level));
}

char *
ht_flood_text_result (HtFloodModel *model)
{
  guint played = ht_flood_model_get_attempt (model)->game->played;

  if (!ht_board_is_uniform (ht_flood_model_get_position (model)))
    return g_strdup (_ ("Out of moves"));
  if (played == 0)
    return g_strdup (_ ("Already flooded"));
  if (ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_LOST)
    return g_strdup (_ ("Finished over the limit"));
  return ht_words_flooded (played);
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
dup_outcome (HtFloodModel *model, gboolean helped)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (model);
  const HtBoard *position = ht_flood_model_get_position (model);
  guint left = ht_flood_count_left (position);
  guint short_by = ht_flood_count_last_moves (position);
  guint played = attempt->game->played;

  if (short_by > 0)
    /* Translators: so many more moves would have won. */
    return g_strdup_printf (ngettext ("%u move short", "%u moves short", short_by), short_by);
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
  g_string_append_printf (line, " ·\u00a0%s", whole->str);
}

char *
ht_flood_text_verdict (HtFloodModel *model, HtResult *result)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (model);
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
ht_flood_text_card (HtGameModel *model, HtResult *best)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (HT_FLOOD_MODEL (model));

  return ht_game_model_is_over (model)
             ? ht_flood_text_result (HT_FLOOD_MODEL (model))
             : ht_words_moves (attempt->game->played, attempt->game->limit);
}

char *
ht_flood_text_status (HtFloodModel *model)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (model);
  const HtBoard *position = ht_flood_model_get_position (model);
  guint n_cells = ht_board_count_cells (position);
  g_autoptr (HtFill) fill = ht_fill_new (position, ht_board_get_color (position));
  g_autofree char *moves = ht_words_moves (attempt->game->played, attempt->game->limit);
  g_autofree char *par =
      ht_words_par (attempt->par->moves->len, ht_solution_is_proven (attempt->par));
  g_autofree char *flood = g_strdup_printf (
      /* Translators: for screen readers. %s is the color of the flood. */
      ngettext ("%s has %'u of %'u cell", "%s has %'u of %'u cells", n_cells),
      ht_color_get_name (fill->color), fill->n_cells, n_cells);

  return g_strjoin ("\n", moves, par, flood, NULL);
}

char *
ht_flood_text_fill (const HtFloodAttempt *attempt, const HtFill *fill)
{
  g_autofree char *moves = ht_words_moves (attempt->game->played, attempt->game->limit);
  g_autofree char *gain = ht_words_gain (fill);

  return g_strjoin ("\n", gain, moves, NULL);
}
