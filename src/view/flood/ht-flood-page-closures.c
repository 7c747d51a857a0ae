#include "view/flood/ht-flood-page-closures.h"

#include "view/flood/ht-flood-text.h"
#include "view/widgets/ht-stars.h"
#include "view/window/ht-game-page.h"

static guint
count_shown (HtGamePage *page, guint moves, gboolean reviewing, guint step)
{
  return reviewing ? step : moves;
}

static guint
count_steps (HtGamePage *page, guint shown, guint par, guint limit)
{
  return limit != HT_NO_LIMIT ? limit : MAX (par, shown);
}

static char *
format_moves (HtGamePage *page, guint shown, guint limit)
{
  return ht_flood_text_moves (shown, limit);
}

/* There is none before the first board. */
static char *
format_par (HtGamePage *page, guint par, gboolean proven)
{
  return par > 0 || proven ? ht_flood_text_par (par, proven) : g_strdup ("");
}

static HtBoard *
choose_position (HtGamePage *page, const HtBoard *live, const HtBoard *reviewed)
{
  return live != NULL ? ht_board_copy (reviewed != NULL ? reviewed : live) : NULL;
}

static GArray *
choose_markers (HtGamePage *page, GArray *markers, gboolean reviewing)
{
  return markers != NULL && !reviewing ? g_array_ref (markers) : NULL;
}

/* For these two, the template names what the words depend on, and the model has the rest. */
static char *
format_result (HtGamePage *page, gboolean over, const HtBoard *position)
{
  return over ? ht_flood_text_result (HT_FLOOD_MODEL (ht_game_page_get_model (page)))
              : g_strdup ("");
}

static char *
format_verdict (HtGamePage *page, gboolean over, const HtBoard *position, HtResult *result)
{
  return over ? ht_flood_text_verdict (HT_FLOOD_MODEL (ht_game_page_get_model (page)), result)
              : g_strdup ("");
}

static HtRating
rate (HtGamePage *page, HtGameState state, guint moves, guint par)
{
  return state == HT_GAME_STATE_WON && moves > 0 ? ht_rate_win (moves, par) : HT_RATING_NONE;
}

/* An attempt that was won, undone and then lost keeps its score, but has no place to show. */
static guint
choose_place (HtGamePage *page, HtGameState state, guint place)
{
  return state == HT_GAME_STATE_WON ? place : 0;
}

void
ht_flood_page_bind_closures (GtkWidgetClass *widget_class)
{
  g_return_if_fail (GTK_IS_WIDGET_CLASS (widget_class));

  gtk_widget_class_bind_template_callback (widget_class, count_shown);
  gtk_widget_class_bind_template_callback (widget_class, count_steps);
  gtk_widget_class_bind_template_callback (widget_class, format_moves);
  gtk_widget_class_bind_template_callback (widget_class, format_par);
  gtk_widget_class_bind_template_callback (widget_class, choose_position);
  gtk_widget_class_bind_template_callback (widget_class, choose_markers);
  gtk_widget_class_bind_template_callback (widget_class, format_result);
  gtk_widget_class_bind_template_callback (widget_class, format_verdict);
  gtk_widget_class_bind_template_callback (widget_class, rate);
  gtk_widget_class_bind_template_callback (widget_class, choose_place);
}
