#include "config.h"

#include "view/flood/ht-flood-page-closures.h"

#include <glib/gi18n.h>

#include "view/core/ht-game-screen.h"
#include "view/flood/daily/ht-daily-text.h"
#include "view/flood/ht-flood-text.h"
#include "view/packs/ht-pack-text.h"
#include "view/widgets/ht-stars.h"

static guint
count_steps (HtGameScreen *screen, guint moves, guint par, guint limit)
{
  return limit != HT_NO_LIMIT ? limit : MAX (par, moves);
}

static char *
format_moves (HtGameScreen *screen, guint moves, guint limit)
{
  return ht_flood_text_moves (moves, limit);
}

/* There is none before the first board. */
static char *
format_par (HtGameScreen *screen, guint par, gboolean proven, const HtFloodSource *source)
{
  g_autofree char *text = source != NULL ? ht_flood_text_par (par, proven) : g_strdup ("");

  if (source == NULL || source->to_beat == 0)
    return g_steal_pointer (&text);
  /* Translators: the moves that a friend needed, and then a text such as "Par 20". */
  return g_strdup_printf (_ ("To beat: %u · %s"), source->to_beat, text);
}

/* For these three, the template names what the words depend on, and the model has the rest. */
static char *
format_result (HtGameScreen *screen, gboolean over, const HtBoard *position)
{
  return over ? ht_flood_text_result (HT_FLOOD_MODEL (ht_game_screen_get_model (screen)))
              : g_strdup ("");
}

static char *
format_verdict (HtGameScreen *screen,
                gboolean over,
                const HtBoard *position,
                HtResult *result,
                const HtFloodSource *source,
                HtDailyLog *log,
                guint streak)
{
  return over ? ht_flood_text_verdict (HT_FLOOD_MODEL (ht_game_screen_get_model (screen)), result,
                                       ht_game_screen_is_past (screen) ? NULL : log)
              : g_strdup ("");
}

static char *
format_next (HtGameScreen *screen,
             const HtFloodSource *source,
             HtDailyLog *log,
             guint minutes,
             gboolean waiting)
{
  return source != NULL && source->origin == HT_ORIGIN_DAILY && !ht_game_screen_is_past (screen)
             ? ht_daily_text_next (log)
             : NULL;
}

static char *
format_progress (HtGameScreen *screen, HtGameState state, HtPackLog *packs, guint solved)
{
  g_autofree char *key = ht_game_model_dup_board_key (ht_game_screen_get_model (screen));
  const HtPackPuzzle *puzzle = state == HT_GAME_STATE_WON && key != NULL
                                   ? ht_pack_puzzle_find (ht_pack_log_get_puzzles (packs), key)
                                   : NULL;

  if (puzzle == NULL)
    return NULL;
  return ht_pack_log_suggest (packs, puzzle->pack) == NULL
             ? g_strdup (_ ("Pack complete!"))
             : ht_pack_text_progress (packs, puzzle->pack);
}

static HtRating
rate (HtGameScreen *screen, HtGameState state, guint moves, guint par)
{
  return state == HT_GAME_STATE_WON && moves > 0 ? ht_rate_win (moves, par) : HT_RATING_NONE;
}

/* An attempt that was won, undone and then lost keeps its score, but has no place to show. A
 * puzzle of a pack is no rival of the others. */
static gboolean
is_ranked (HtGameScreen *screen, const HtFloodSource *source, HtGameState state)
{
  return state == HT_GAME_STATE_WON && source != NULL && source->origin != HT_ORIGIN_PACK;
}

void
ht_flood_screen_bind_closures (GtkWidgetClass *widget_class)
{
  g_return_if_fail (GTK_IS_WIDGET_CLASS (widget_class));

  gtk_widget_class_bind_template_callback (widget_class, count_steps);
  gtk_widget_class_bind_template_callback (widget_class, format_moves);
  gtk_widget_class_bind_template_callback (widget_class, format_par);
  gtk_widget_class_bind_template_callback (widget_class, format_result);
  gtk_widget_class_bind_template_callback (widget_class, format_verdict);
  gtk_widget_class_bind_template_callback (widget_class, rate);
  gtk_widget_class_bind_template_callback (widget_class, is_ranked);
  gtk_widget_class_bind_template_callback (widget_class, format_progress);
  gtk_widget_class_bind_template_callback (widget_class, format_next);
}
