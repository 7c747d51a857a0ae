#include "config.h"

#include "view/par/ht-par-screen.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/colors/ht-flood-reveal.h"
#include "view/par/ht-par-ending.h"
#include "view/par/ht-par-text.h"
#include "view/par/ht-race-view.h"

typedef struct
{
  GtkWidget *stage;
  GtkSpinner *spinner;
  HtFloodView *board;
  HtPalette *palette;
  HtNotice *notice;

  HtParModel *model; /* owned by the parent class */
  HtParReview *review;
  HtPackProgress *pack;
  HtReviewView *review_view; /* this and the next are made when they are first needed */
  GtkWidget *race_view;
  gboolean tip_wanted;
  gboolean from_editor;
} HtParScreenPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtParScreen, ht_par_screen, HT_TYPE_GAME_SCREEN)

enum
{
  PROP_REVIEW = 1,
  PROP_PACK,
  PROP_FROM_EDITOR,
  PROP_TIP_WANTED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static HtParScreenPrivate *
get_private (HtParScreen *self)
{
  return ht_par_screen_get_instance_private (self);
}

HtParParts
ht_par_screen_get_parts (HtParScreen *self)
{
  HtParScreenPrivate *priv = get_private (self);

  return (HtParParts){ priv->model, priv->review, priv->board, priv->palette };
}

static HtZoomController *
get_zoom_controller (HtParScreen *self)
{
  return ht_game_screen_get_zoom_controller (HT_GAME_SCREEN (self));
}

const HtAdvice *
ht_par_screen_get_advice (HtParScreen *self)
{
  return ht_par_coach_get_advice (HT_PAR_COACH (ht_game_screen_get_coach (HT_GAME_SCREEN (self))));
}

static guint
count_steps (HtParScreen *self, guint moves, guint par, guint limit)
{
  return limit != HT_NO_LIMIT ? limit : MAX (par, moves);
}

static char *
format_moves (HtParScreen *self, guint moves, guint limit)
{
  return ht_words_moves (moves, limit);
}

/* There is none before the first board. */
static char *
format_par (HtParScreen *self, guint par, gboolean proven, const HtParSource *source)
{
  g_autofree char *text = source != NULL ? ht_words_par (par, proven) : g_strdup ("");

  if (source == NULL || source->to_beat == 0)
    return g_steal_pointer (&text);
  if (source->friend_helped)
    /* Translators: the moves that a friend needed with hints, and then a text such as "Par 20". */
    return g_strdup_printf (_ ("To beat: %u (hints) · %s"), source->to_beat, text);
  /* Translators: the moves that a friend needed, and then a text such as "Par 20". */
  return g_strdup_printf (_ ("To beat: %u · %s"), source->to_beat, text);
}

static void
on_cell_held (HtParScreen *self, guint cell)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "screen.marker", "u", cell);
}

static gboolean
is_first_pattern (HtParScreen *self)
{
  const HtParAttempt *attempt = ht_par_model_get_attempt (get_private (self)->model);

  return attempt != NULL && attempt->source.origin == HT_ORIGIN_FIRST;
}

/* The pattern that teaches the move keeps its tip, also after a wrong one. */
gboolean
ht_par_screen_shows_tip (HtParScreen *self)
{
  HtGameModel *model = HT_GAME_MODEL (get_private (self)->model);

  if (ht_par_screen_get_advice (self)->kind != HT_ADVICE_NONE)
    return FALSE;
  return is_first_pattern (self) ? ht_game_model_is_playable (model)
                                 : get_private (self)->tip_wanted
                                       && ht_game_model_get_state (model) == HT_GAME_STATE_READY;
}

static gboolean
ht_par_screen_handle_key (HtScreen *screen, guint keyval, guint keycode)
{
  HtParScreen *self = HT_PAR_SCREEN (screen);

  if (keyval == GDK_KEY_m)
    {
      on_cell_held (self, ht_grid_view_aim (HT_GRID_VIEW (get_private (self)->board)));
      return TRUE;
    }
  if (keyval == GDK_KEY_d)
    return gtk_widget_activate_action (GTK_WIDGET (self), "screen.delete-marker", NULL);
  if (keyval == GDK_KEY_Escape && ht_par_screen_shows_tip (self) && !is_first_pattern (self))
    return gtk_widget_activate_action (GTK_WIDGET (self), "screen.dismiss-tip", NULL);
  return ht_palette_handle_key (get_private (self)->palette, keyval);
}

static void
show_notice (HtParScreen *self, gboolean spoken)
{
  HtParScreenPrivate *priv = get_private (self);
  const HtParScreenClass *klass = HT_PAR_SCREEN_GET_CLASS (self);
  const HtAdvice *advice = ht_par_screen_get_advice (self);
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;

  if (ht_par_screen_shows_tip (self))
    {
      klass->show_tip (self, priv->notice);
      return;
    }

  if (advice->kind != HT_ADVICE_NONE)
    klass->describe_advice (self, &title, &detail);
  ht_notice_show (priv->notice, advice, title, detail,
                  ht_coach_can_rewind (ht_game_screen_get_coach (HT_GAME_SCREEN (self))));
  if (advice->kind == HT_ADVICE_NONE
      && ht_game_model_get_state (HT_GAME_MODEL (priv->model)) != HT_GAME_STATE_PLAYING)
    gtk_widget_set_visible (GTK_WIDGET (priv->notice), FALSE);
  if (advice->kind == HT_ADVICE_NONE || !spoken)
    return;
  ht_speech_say (GTK_WIDGET (self), title);
  ht_speech_say (GTK_WIDGET (self), detail);
}

static void
update_notice (HtParScreen *self)
{
  show_notice (self, FALSE);
  HT_PAR_SCREEN_GET_CLASS (self)->update_marks (self);
}

static void
ht_par_screen_show_advice (HtGameScreen *screen)
{
  show_notice (HT_PAR_SCREEN (screen), TRUE);
  HT_PAR_SCREEN_GET_CLASS (screen)->update_marks (HT_PAR_SCREEN (screen));
}

void
ht_par_screen_show_review (HtParScreen *self)
{
  HtParScreenPrivate *priv = get_private (self);
  HtReviewMode mode = ht_par_review_get_mode (priv->review);

  if (mode == HT_REVIEW_RACE)
    {
      if (priv->race_view == NULL)
        priv->race_view = ht_race_view_new (priv->review, get_zoom_controller (self));
      /* Translators: a title. The moves of the player and of a friend, side by side. */
      ht_game_screen_show_part (HT_GAME_SCREEN (self), priv->race_view, _ ("Both Routes"));
      return;
    }
  if (mode != HT_REVIEW_CLOSED && priv->review_view == NULL)
    {
      priv->review_view = ht_review_view_new (priv->review, get_zoom_controller (self));
      HT_PAR_SCREEN_GET_CLASS (self)->follow_review (self, priv->review_view);
      g_object_bind_property (self, "narrow", priv->review_view, "narrow", G_BINDING_SYNC_CREATE);
    }
  ht_game_screen_show_part (HT_GAME_SCREEN (self),
                            mode != HT_REVIEW_CLOSED ? GTK_WIDGET (priv->review_view) : NULL,
                            mode == HT_REVIEW_SOLUTION ? _ ("Solution") : C_ ("title", "Review"));
}

static gboolean
is_drawing (const HtParAttempt *attempt)
{
  return attempt->source.origin == HT_ORIGIN_MADE || *attempt->source.title != '\0';
}

/* A Mosaic or a drawing that is won gets its colors back, once the player has seen what the goal
 * is. */
static const HtBoard *
find_picture (HtParModel *model)
{
  const HtPackPuzzle *puzzle = ht_par_ending_find_puzzle (model);

  if (ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_WON
      && ht_par_model_get_position (model)->anywhere)
    return ht_par_model_get_attempt (model)->source.origin != HT_ORIGIN_FIRST
               ? ht_par_model_get_attempt (model)->game->board
               : NULL;
  if (ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_WON
      && is_drawing (ht_par_model_get_attempt (model)))
    return ht_par_model_get_attempt (model)->game->board;
  return puzzle != NULL ? puzzle->picture : NULL;
}

static void
on_position_changed (HtParScreen *self)
{
  HtParScreenPrivate *priv = get_private (self);

  g_object_set (priv->board, "picture", find_picture (priv->model), NULL);
  gtk_widget_set_opacity (priv->stage, ht_par_model_get_position (priv->model) != NULL);
  if (is_first_pattern (self))
    update_notice (self);
}

static void
on_state_changed (HtParScreen *self)
{
  HtParScreenPrivate *priv = get_private (self);
  gboolean dealing = !ht_game_model_is_dealt (HT_GAME_MODEL (priv->model));

  /* The style sheet delays both of these, so that a quick deal shows neither. */
  g_object_set (priv->spinner, "spinning", dealing, "visible", dealing, NULL);
  if (dealing)
    gtk_widget_add_css_class (priv->stage, "dealing");
  else
    gtk_widget_remove_css_class (priv->stage, "dealing");
  update_notice (self);
}

static void
on_filled (HtParScreen *self, const HtFill *fill)
{
  g_autofree char *text = ht_par_text_fill (get_private (self)->model, fill);

  /* A move pans nothing, but it is where zooming in should lead. */
  if (!ht_zoom_controller_is_zoomed (get_zoom_controller (self)))
    ht_flood_reveal_gains (get_zoom_controller (self), fill);
  ht_flood_view_spread (get_private (self)->board, fill);
  ht_speech_say (GTK_WIDGET (self), text);
}

static void
on_marked (HtParScreen *self, guint number)
{
  g_autofree char *placed = g_strdup_printf (_ ("Marker %u placed"), number);

  ht_speech_say (GTK_WIDGET (self), number > 0 ? placed : _ ("Marker removed"));
}

static void
on_finished (HtParScreen *self)
{
  if (ht_game_model_get_state (HT_GAME_MODEL (get_private (self)->model)) == HT_GAME_STATE_WON)
    ht_flood_view_celebrate (get_private (self)->board);
}

static void
on_pack_finished (HtParScreen *self)
{
  ht_game_screen_celebrate (HT_GAME_SCREEN (self));
  ht_speech_say (GTK_WIDGET (self), _ ("Pack complete!"));
}

static HtEndingWords
ht_par_screen_describe_ending (HtGameScreen *screen, HtEnding *ending)
{
  return ht_par_ending_describe (screen, ending, get_private (HT_PAR_SCREEN (screen))->pack);
}

static void
ht_par_screen_add_offers (HtGameScreen *screen, GMenu *offers)
{
  const HtParScreenPrivate *priv = get_private (HT_PAR_SCREEN (screen));

  ht_par_ending_add_offers (
      screen, ht_par_ending_choose_offers (screen, priv->pack, priv->from_editor), offers);
}

static char *
ht_par_screen_dup_status (HtGameScreen *screen)
{
  return ht_par_text_status (HT_PAR_MODEL (ht_game_screen_get_model (screen)));
}

static char *
ht_par_screen_dup_subtitle (HtGameScreen *screen, gboolean brief)
{
  HtParScreen *self = HT_PAR_SCREEN (screen);
  const HtParAttempt *attempt =
      ht_par_model_get_attempt (HT_PAR_MODEL (ht_game_screen_get_model (screen)));

  if (ht_par_review_get_mode (get_private (self)->review) == HT_REVIEW_MOVES)
    return ht_par_text_count (get_private (self)->review);
  return HT_PAR_SCREEN_GET_CLASS (self)->name_puzzle (attempt->game->board, &attempt->source,
                                                      brief);
}

static void
follow (HtParScreen *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

static void
ht_par_screen_constructed (GObject *object)
{
  HtParScreen *self = HT_PAR_SCREEN (object);
  HtParScreenPrivate *priv = get_private (self);

  priv->model = HT_PAR_MODEL (ht_game_screen_get_model (HT_GAME_SCREEN (self)));
  G_OBJECT_CLASS (ht_par_screen_parent_class)->constructed (object);

  ht_grid_view_set_zoom_controller (HT_GRID_VIEW (priv->board), get_zoom_controller (self));
  follow (self, priv->model, "notify::state", G_CALLBACK (on_state_changed));
  follow (self, priv->model, "notify::position", G_CALLBACK (on_position_changed));
  follow (self, priv->model, "started", G_CALLBACK (update_notice));
  follow (self, priv->model, "filled", G_CALLBACK (on_filled));
  follow (self, priv->model, "marked", G_CALLBACK (on_marked));
  follow (self, priv->model, "finished", G_CALLBACK (on_finished));
  follow (self, priv->model, "challenged", G_CALLBACK (ht_game_screen_update_ending));
  follow (self, priv->model, "challenged", G_CALLBACK (ht_game_screen_update_offers));
  follow (self, priv->model, "race-proposed", G_CALLBACK (ht_race_view_warn));
  follow (self, priv->review, "notify::mode", G_CALLBACK (ht_par_screen_show_review));
  follow (self, priv->review, "notify::complete", G_CALLBACK (ht_game_screen_update_subtitles));
  if (priv->pack != NULL)
    {
      follow (self, priv->pack, "notify", G_CALLBACK (ht_game_screen_update_ending));
      follow (self, priv->pack, "notify::solved", G_CALLBACK (ht_game_screen_update_offers));
      follow (self, priv->pack, "finished", G_CALLBACK (on_pack_finished));
    }

  on_state_changed (self);
  on_position_changed (self);
}

static void
ht_par_screen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtParScreen *self = HT_PAR_SCREEN (object);
  HtParScreenPrivate *priv = get_private (self);

  switch (id)
    {
    case PROP_REVIEW:
      priv->review = g_value_dup_object (value);
      break;
    case PROP_PACK:
      priv->pack = g_value_dup_object (value);
      break;
    case PROP_FROM_EDITOR:
      priv->from_editor = g_value_get_boolean (value);
      ht_game_screen_update_offers (HT_GAME_SCREEN (self));
      break;
    case PROP_TIP_WANTED:
      priv->tip_wanted = g_value_get_boolean (value);
      update_notice (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_par_screen_dispose (GObject *object)
{
  get_private (HT_PAR_SCREEN (object))->model = NULL;
  G_OBJECT_CLASS (ht_par_screen_parent_class)->dispose (object);
}

static void
ht_par_screen_finalize (GObject *object)
{
  g_object_unref (get_private (HT_PAR_SCREEN (object))->review);
  g_clear_object (&get_private (HT_PAR_SCREEN (object))->pack);
  G_OBJECT_CLASS (ht_par_screen_parent_class)->finalize (object);
}

static void
ht_par_screen_class_init (HtParScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HtGameScreenClass *game_class = HT_GAME_SCREEN_CLASS (klass);

  object_class->constructed = ht_par_screen_constructed;
  object_class->set_property = ht_par_screen_set_property;
  object_class->dispose = ht_par_screen_dispose;
  object_class->finalize = ht_par_screen_finalize;
  HT_SCREEN_CLASS (klass)->handle_key = ht_par_screen_handle_key;
  game_class->dup_subtitle = ht_par_screen_dup_subtitle;
  game_class->dup_status = ht_par_screen_dup_status;
  game_class->describe_ending = ht_par_screen_describe_ending;
  game_class->show_advice = ht_par_screen_show_advice;
  game_class->add_offers = ht_par_screen_add_offers;

  props[PROP_REVIEW] = g_param_spec_object ("review", NULL, NULL, HT_TYPE_PAR_REVIEW,
                                            HT_PARAM_CONSTRUCT & ~G_PARAM_READABLE);
  props[PROP_PACK] = g_param_spec_object ("pack", NULL, NULL, HT_TYPE_PACK_PROGRESS,
                                          HT_PARAM_CONSTRUCT & ~G_PARAM_READABLE);
  props[PROP_FROM_EDITOR] =
      g_param_spec_boolean ("from-editor", NULL, NULL, FALSE, HT_PARAM_PLAIN & ~G_PARAM_READABLE);
  props[PROP_TIP_WANTED] =
      g_param_spec_boolean ("tip-wanted", NULL, NULL, FALSE, HT_PARAM_PLAIN & ~G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (HT_TYPE_FLOOD_VIEW);
  g_type_ensure (HT_TYPE_PALETTE);
  g_type_ensure (HT_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/par/ht-par-screen.ui");
  gtk_widget_class_bind_template_child_private (widget_class, HtParScreen, stage);
  gtk_widget_class_bind_template_child_private (widget_class, HtParScreen, spinner);
  gtk_widget_class_bind_template_child_private (widget_class, HtParScreen, board);
  gtk_widget_class_bind_template_child_private (widget_class, HtParScreen, palette);
  gtk_widget_class_bind_template_child_private (widget_class, HtParScreen, notice);
  gtk_widget_class_bind_template_child_full (widget_class, "ending_view", FALSE, 0);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_held);
  gtk_widget_class_bind_template_callback (widget_class, count_steps);
  gtk_widget_class_bind_template_callback (widget_class, format_moves);
  gtk_widget_class_bind_template_callback (widget_class, format_par);
}

static void
ht_par_screen_init (HtParScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
