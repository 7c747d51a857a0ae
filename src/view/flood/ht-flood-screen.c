#include "config.h"

#include "view/flood/ht-flood-screen.h"

#include <glib/gi18n.h>

#include "model/flood/coach/ht-highlights.h"
#include "model/flood/coach/ht-topic.h"
#include "view/colors/ht-flood-palette.h"
#include "view/colors/ht-flood-reveal.h"
#include "view/flood/coach/ht-flood-advice-text.h"
#include "view/flood/coach/ht-flood-review-view.h"
#include "view/flood/coach/ht-practice-view.h"
#include "view/flood/daily/ht-daily-ending.h"
#include "view/flood/ht-flood-text.h"

struct _HtFloodScreen
{
  HtParScreen parent_instance;

  HtFloodPractice *practice;
  HtDailyLog *log;
  GtkWidget *practice_view; /* made when it is first needed */
};

G_DEFINE_FINAL_TYPE (HtFloodScreen, ht_flood_screen, HT_TYPE_PAR_SCREEN)

enum
{
  PROP_PRACTICE = 1,
  PROP_LOG,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static const HtMoveInsight *
get_insight (HtParScreen *screen)
{
  return ht_flood_coach_get_insight (
      HT_FLOOD_COACH (ht_game_screen_get_coach (HT_GAME_SCREEN (screen))));
}

static void
on_cell_activated (HtParScreen *screen, guint cell)
{
  gtk_widget_activate_action (
      GTK_WIDGET (screen), "screen.play", "u",
      (guint) ht_par_model_get_position (ht_par_screen_get_parts (screen).model)->cells[cell]);
}

static guint
get_hinted_color (HtParScreen *screen)
{
  const HtAdvice *advice = ht_par_screen_get_advice (screen);

  return advice->kind == HT_ADVICE_HINT ? advice->move.color : HT_NO_COLOR;
}

static guint
choose_preview (HtParScreen *screen)
{
  const HtParParts parts = ht_par_screen_get_parts (screen);
  const HtBoard *position = ht_par_model_get_position (parts.model);
  guint pointed;

  if (!ht_game_model_is_playable (HT_GAME_MODEL (parts.model)))
    return HT_NO_COLOR;
  if (ht_palette_get_pointed (parts.palette, &pointed) && ht_flood_is_move (position, pointed))
    return pointed;
  /* A hint outranks the cell that the pointer happens to rest on. */
  if (get_hinted_color (screen) == HT_NO_COLOR
      && ht_grid_view_get_pointed (HT_GRID_VIEW (parts.board), &pointed)
      && ht_board_has_cell (position, pointed))
    return position->cells[pointed];
  return get_hinted_color (screen);
}

static void
update_preview (HtParScreen *screen)
{
  /* The palette's buttons change their state as they are taken away. */
  if (ht_par_screen_get_parts (screen).model != NULL)
    g_object_set (ht_par_screen_get_parts (screen).board, "preview", choose_preview (screen), NULL);
}

static void
on_position_changed (HtParScreen *screen)
{
  const HtParParts parts = ht_par_screen_get_parts (screen);
  const HtParAttempt *attempt = ht_par_model_get_attempt (parts.model);

  if (ht_par_model_get_position (parts.model) != NULL)
    ht_flood_palette_show (
        parts.palette, ht_par_model_get_position (parts.model),
        ht_par_source_find_skipped_colors (&attempt->source, attempt->game->board));
  update_preview (screen);
}

static void
ht_flood_screen_update_marks (HtParScreen *screen)
{
  const HtParParts parts = ht_par_screen_get_parts (screen);
  HtAdviceKind kind = ht_par_screen_get_advice (screen)->kind;
  const HtMoveInsight *insight = get_insight (screen);
  gboolean hinted = insight != NULL && kind == HT_ADVICE_HINT;
  g_autoptr (GByteArray) spots = NULL;

  if (insight != NULL && kind != HT_ADVICE_NONE && kind != HT_ADVICE_ONLY_BEST)
    spots = ht_highlights_goals (insight, ht_par_model_get_position (parts.model), FALSE);
  g_object_set (parts.board, "spots", spots, NULL);
  ht_palette_suggest (parts.palette, get_hinted_color (screen), hinted ? insight->equals : 0);
  update_preview (screen);
  if (hinted)
    ht_flood_reveal_move (ht_game_screen_get_zoom_controller (HT_GAME_SCREEN (screen)),
                          insight->position, insight->color);
}

static void
ht_flood_screen_show_tip (HtParScreen *screen, HtNotice *notice)
{
  g_autofree char *lesson = ht_topic_dup_place (HT_TOPIC_FLOOD);

  /* Translators: the drop of water that marks the first cell. */
  ht_notice_show_tip (notice, _ ("Pick a color that touches the drop."), lesson);
}

static void
ht_flood_screen_describe_advice (HtParScreen *screen, char **title, char **detail)
{
  *title = ht_advice_text_title (ht_par_screen_get_advice (screen), get_insight (screen));
  *detail = ht_advice_text_detail (ht_par_screen_get_advice (screen), get_insight (screen));
}

static void
ht_flood_screen_follow_review (HtParScreen *screen, HtReviewView *view)
{
  ht_flood_review_view_follow (view, HT_FLOOD_SCREEN (screen)->practice);
}

static void
show_practice (HtFloodScreen *self)
{
  HtGameScreen *screen = HT_GAME_SCREEN (self);

  if (ht_flood_practice_get_round (self->practice) == NULL)
    {
      ht_par_screen_show_review (HT_PAR_SCREEN (self));
      return;
    }

  if (self->practice_view == NULL)
    {
      self->practice_view = ht_practice_view_new (
          HT_FLOOD_REVIEW (ht_par_screen_get_parts (HT_PAR_SCREEN (self)).review), self->practice,
          ht_game_screen_get_zoom_controller (screen));
      g_object_bind_property (self, "narrow", self->practice_view, "narrow", G_BINDING_SYNC_CREATE);
    }
  ht_game_screen_show_part (screen, self->practice_view, _ ("Find the Better Moves"));
}

/* NULL unless the game is that of a day, and is not only looked back at. */
static HtParModel *
find_daily (HtGameScreen *screen)
{
  HtParModel *model = HT_PAR_MODEL (ht_game_screen_get_model (screen));

  return ht_par_model_get_attempt (model)->source.origin == HT_ORIGIN_DAILY
                 && !ht_game_screen_is_past (screen)
             ? model
             : NULL;
}

static HtEndingWords
ht_flood_screen_describe_ending (HtGameScreen *screen, HtEnding *ending)
{
  HtEndingWords words =
      HT_GAME_SCREEN_CLASS (ht_flood_screen_parent_class)->describe_ending (screen, ending);

  if (find_daily (screen) != NULL)
    ht_daily_ending_amend (&words, find_daily (screen), HT_FLOOD_SCREEN (screen)->log);
  return words;
}

static void
ht_flood_screen_add_offers (HtGameScreen *screen, GMenu *offers)
{
  if (find_daily (screen) != NULL)
    ht_par_ending_add_offers (screen, ht_daily_ending_choose_offers (find_daily (screen)), offers);
  else
    HT_GAME_SCREEN_CLASS (ht_flood_screen_parent_class)->add_offers (screen, offers);
}

static char *
ht_flood_screen_dup_subtitle (HtGameScreen *screen, gboolean brief)
{
  const HtPracticeRound *round = ht_flood_practice_get_round (HT_FLOOD_SCREEN (screen)->practice);

  if (round != NULL)
    /* Translators: which of several questions this is. */
    return g_strdup_printf (_ ("%u of %u"), round->index + 1, round->count);
  return HT_GAME_SCREEN_CLASS (ht_flood_screen_parent_class)->dup_subtitle (screen, brief);
}

static void
ht_flood_screen_constructed (GObject *object)
{
  HtFloodScreen *self = HT_FLOOD_SCREEN (object);
  HtParParts parts;

  G_OBJECT_CLASS (ht_flood_screen_parent_class)->constructed (object);

  parts = ht_par_screen_get_parts (HT_PAR_SCREEN (self));
  g_signal_connect_object (parts.board, "cell-activated", G_CALLBACK (on_cell_activated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (parts.board, "pointed", G_CALLBACK (update_preview), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (parts.palette, "pointed", G_CALLBACK (update_preview), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (parts.model, "notify::position", G_CALLBACK (on_position_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->practice, "notify::open", G_CALLBACK (show_practice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->practice, "turned", G_CALLBACK (ht_game_screen_update_subtitles),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->log, "notify", G_CALLBACK (ht_game_screen_update_ending), self,
                           G_CONNECT_SWAPPED);
  on_position_changed (HT_PAR_SCREEN (self));
}

static void
ht_flood_screen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_PRACTICE:
      HT_FLOOD_SCREEN (object)->practice = g_value_dup_object (value);
      break;
    case PROP_LOG:
      HT_FLOOD_SCREEN (object)->log = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_flood_screen_finalize (GObject *object)
{
  g_object_unref (HT_FLOOD_SCREEN (object)->practice);
  g_object_unref (HT_FLOOD_SCREEN (object)->log);
  G_OBJECT_CLASS (ht_flood_screen_parent_class)->finalize (object);
}

static void
ht_flood_screen_class_init (HtFloodScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  HtParScreenClass *par_class = HT_PAR_SCREEN_CLASS (klass);

  object_class->constructed = ht_flood_screen_constructed;
  object_class->set_property = ht_flood_screen_set_property;
  object_class->finalize = ht_flood_screen_finalize;
  HT_SCREEN_CLASS (klass)->menu = "game files edit application";
  HT_GAME_SCREEN_CLASS (klass)->dup_subtitle = ht_flood_screen_dup_subtitle;
  HT_GAME_SCREEN_CLASS (klass)->describe_ending = ht_flood_screen_describe_ending;
  HT_GAME_SCREEN_CLASS (klass)->add_offers = ht_flood_screen_add_offers;
  par_class->name_puzzle = ht_flood_text_subtitle;
  par_class->show_tip = ht_flood_screen_show_tip;
  par_class->describe_advice = ht_flood_screen_describe_advice;
  par_class->update_marks = ht_flood_screen_update_marks;
  par_class->follow_review = ht_flood_screen_follow_review;

  props[PROP_PRACTICE] = g_param_spec_object ("practice", NULL, NULL, HT_TYPE_FLOOD_PRACTICE,
                                              HT_PARAM_CONSTRUCT & ~G_PARAM_READABLE);
  props[PROP_LOG] = g_param_spec_object ("log", NULL, NULL, HT_TYPE_DAILY_LOG,
                                         HT_PARAM_CONSTRUCT & ~G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_flood_screen_init (HtFloodScreen *self)
{
}
