#include "config.h"

#include "view/mosaic/ht-mosaic-screen.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/colors/ht-region-map.h"
#include "view/ht-sentence.h"
#include "view/mosaic/ht-mosaic-review-view.h"
#include "view/mosaic/ht-mosaic-text.h"
#include "view/par/ht-par-text.h"

struct _HtMosaicScreen
{
  HtParScreen parent_instance;

  guint brush; /* the color of the next move */
};

G_DEFINE_FINAL_TYPE (HtMosaicScreen, ht_mosaic_screen, HT_TYPE_PAR_SCREEN)

static HtParParts
get_parts (HtMosaicScreen *self)
{
  return ht_par_screen_get_parts (HT_PAR_SCREEN (self));
}

/* Those of the puzzle. One that has left the board may come back. */
static guint
get_colors (HtMosaicScreen *self)
{
  const HtParAttempt *attempt = ht_par_model_get_attempt (get_parts (self).model);

  return attempt != NULL ? ht_board_find_colors (attempt->game->board) : 1;
}

/* The move that is hinted at, or that the first pattern teaches. */
static gboolean
find_marked_move (HtParScreen *screen, HtMove *move)
{
  const HtParAttempt *attempt = ht_par_model_get_attempt (ht_par_screen_get_parts (screen).model);
  gboolean teaches = ht_par_screen_shows_tip (screen) && attempt->source.origin == HT_ORIGIN_FIRST
                     && attempt->game->played == 0;

  *move =
      teaches ? ht_solution_get_move (attempt->par, 0) : ht_par_screen_get_advice (screen)->move;
  return teaches || ht_par_screen_get_advice (screen)->kind == HT_ADVICE_HINT;
}

static void
ht_mosaic_screen_update_marks (HtParScreen *screen)
{
  const HtParParts parts = ht_par_screen_get_parts (screen);
  HtMosaicScreen *self = HT_MOSAIC_SCREEN (screen);
  guint colors = get_colors (self);
  HtMove move;
  guint color = find_marked_move (screen, &move) ? move.color : HT_NO_COLOR;

  g_object_set (parts.board, "aim", (guint) move.cell, "preview", color, NULL);
  if ((colors >> self->brush & 1) == 0)
    self->brush = g_bit_nth_lsf (colors, -1);
  ht_palette_set_colors (parts.palette, colors, 0);
  ht_palette_suggest (parts.palette, self->brush, color != HT_NO_COLOR ? 1U << color : 0);
  for (guint i = 0; i < HT_PALETTE_SIZE; i++)
    ht_palette_mark (parts.palette, i, i == self->brush ? HT_SWATCH_CURRENT : HT_SWATCH_KEY,
                     i == self->brush ? _ ("The current color") : "");
}

/* A hint chooses its color and takes the cursor to its region, so that Enter follows it. */
static void
ht_mosaic_screen_show_advice (HtGameScreen *screen)
{
  const HtParParts parts = ht_par_screen_get_parts (HT_PAR_SCREEN (screen));
  const HtAdvice *advice = ht_par_screen_get_advice (HT_PAR_SCREEN (screen));
  g_autoptr (HtRegionMap) map = NULL;

  if (advice->kind == HT_ADVICE_HINT)
    HT_MOSAIC_SCREEN (screen)->brush = advice->move.color;
  HT_GAME_SCREEN_CLASS (ht_mosaic_screen_parent_class)->show_advice (screen);
  if (advice->kind != HT_ADVICE_HINT)
    return;
  map = ht_region_map_new (ht_par_model_get_position (parts.model));
  ht_grid_view_move_cursor (HT_GRID_VIEW (parts.board),
                            map->anchors[map->regions[advice->move.cell]]);
  ht_grid_view_hide_cursor (HT_GRID_VIEW (parts.board));
}

static void
ht_mosaic_screen_show_tip (HtParScreen *screen, HtNotice *notice)
{
  HtMove move;
  g_autofree char *color = find_marked_move (screen, &move) ? ht_color_dup_word (move.color) : NULL;
  g_autofree char *step = NULL;

  if (color != NULL)
    /* Translators: %s is a color. */
    step = ht_sentence_printf (_ ("Pick %s, and then the striped region."), color);

  ht_notice_show_tip (notice, step != NULL ? step : _ ("Pick a color, and then any region."), NULL);
}

static void
ht_mosaic_screen_describe_advice (HtParScreen *screen, char **title, char **detail)
{
  const HtAdvice *advice = ht_par_screen_get_advice (screen);

  *title = ht_par_text_advice (advice);
  *detail =
      advice->over_limit
          ? ht_par_text_shortfall (advice)
          : ht_mosaic_text_marks (
              ht_par_model_get_position (ht_par_screen_get_parts (screen).model), advice->move);
}

static void
ht_mosaic_screen_follow_review (HtParScreen *screen, HtReviewView *view)
{
  ht_mosaic_review_view_follow (view);
}

static void
on_choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HtMosaicScreen *self = HT_MOSAIC_SCREEN (widget);
  guint color = g_variant_get_uint32 (parameter);

  if (color >= HT_PALETTE_SIZE || (get_colors (self) >> color & 1) == 0)
    return;
  self->brush = color;

  ht_mosaic_screen_update_marks (HT_PAR_SCREEN (self));
  ht_speech_say (widget, ht_color_get_name (color));
  /* The next key is for the board. */
  gtk_widget_grab_focus (widget);
}

static void
on_cell_activated (HtMosaicScreen *self, guint cell)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "screen.paint", "(uu)", cell, self->brush);
}

static void
ht_mosaic_screen_constructed (GObject *object)
{
  HtMosaicScreen *self = HT_MOSAIC_SCREEN (object);

  G_OBJECT_CLASS (ht_mosaic_screen_parent_class)->constructed (object);

  ht_palette_set_action (get_parts (self).palette, "brush.choose");
  g_signal_connect_object (get_parts (self).board, "cell-activated", G_CALLBACK (on_cell_activated),
                           self, G_CONNECT_SWAPPED);
}

static void
ht_mosaic_screen_class_init (HtMosaicScreenClass *klass)
{
  HtParScreenClass *par_class = HT_PAR_SCREEN_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = ht_mosaic_screen_constructed;
  HT_SCREEN_CLASS (klass)->menu = "game files link edit application";
  HT_GAME_SCREEN_CLASS (klass)->show_advice = ht_mosaic_screen_show_advice;
  par_class->name_puzzle = ht_mosaic_text_subtitle;
  par_class->show_tip = ht_mosaic_screen_show_tip;
  par_class->describe_advice = ht_mosaic_screen_describe_advice;
  par_class->update_marks = ht_mosaic_screen_update_marks;
  par_class->follow_review = ht_mosaic_screen_follow_review;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "brush.choose", "u", on_choose);
}

static void
ht_mosaic_screen_init (HtMosaicScreen *self)
{
}
