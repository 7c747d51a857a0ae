#include "config.h"

#include "view/flood/ht-flood-screen.h"

#include <glib/gi18n.h>

#include "model/flood/coach/ht-highlights.h"
#include "view/a11y/ht-speech.h"
#include "view/colors/ht-flood-palette.h"
#include "view/colors/ht-flood-reveal.h"
#include "view/colors/ht-flood-view.h"
#include "view/core/ht-ending-view.h"
#include "view/flood/coach/ht-flood-advice-text.h"
#include "view/flood/coach/ht-flood-notice.h"
#include "view/flood/coach/ht-practice-view.h"
#include "view/flood/coach/ht-review-view.h"
#include "view/flood/ht-flood-ending.h"
#include "view/flood/ht-flood-text.h"

struct _HtFloodScreen
{
  HtGameScreen parent_instance;

  GtkWidget *stage;
  GtkSpinner *spinner;
  HtFloodView *board;
  HtPalette *palette;
  HtFloodNotice *notice;
  HtEndingView *ending_view;

  HtFloodModel *model; /* owned by the parent class */
  HtFloodCompany company;
  GtkWidget *review_view; /* these two are made when they are first needed */
  GtkWidget *practice_view;
  gboolean tip_wanted;
};

G_DEFINE_FINAL_TYPE (HtFloodScreen, ht_flood_screen, HT_TYPE_GAME_SCREEN)

enum
{
  PROP_COMPANY = 1,
  PROP_TIP_WANTED
};

static HtZoomController *
get_zoom_controller (HtFloodScreen *self)
{
  return ht_game_screen_get_zoom_controller (HT_GAME_SCREEN (self));
}

static const HtAdvice *
get_advice (HtFloodScreen *self)
{
  return ht_flood_coach_get_advice (
      HT_FLOOD_COACH (ht_game_screen_get_coach (HT_GAME_SCREEN (self))));
}

static guint
count_steps (HtFloodScreen *self, guint moves, guint par, guint limit)
{
  return limit != HT_NO_LIMIT ? limit : MAX (par, moves);
}

static char *
format_moves (HtFloodScreen *self, guint moves, guint limit)
{
  return ht_words_moves (moves, limit);
}

/* There is none before the first board. */
static char *
format_par (HtFloodScreen *self, guint par, gboolean proven, const HtFloodSource *source)
{
  g_autofree char *text = source != NULL ? ht_words_par (par, proven) : g_strdup ("");

  if (source == NULL || source->to_beat == 0)
    return g_steal_pointer (&text);
  /* Translators: the moves that a friend needed, and then a text such as "Par 20". */
  return g_strdup_printf (_ ("To beat: %u · %s"), source->to_beat, text);
}

static void
on_cell_activated (HtFloodScreen *self, guint cell)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "screen.play", "u",
                              (guint) ht_flood_model_get_position (self->model)->cells[cell]);
}

static void
on_cell_held (HtFloodScreen *self, guint cell)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "screen.marker", "u", cell);
}

static gboolean
shows_tip (HtFloodScreen *self)
{
  return self->tip_wanted && get_advice (self)->kind == HT_ADVICE_NONE
         && ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_READY;
}

static gboolean
ht_flood_screen_handle_key (HtScreen *screen, guint keyval, guint keycode)
{
  HtFloodScreen *self = HT_FLOOD_SCREEN (screen);

  if (keyval == GDK_KEY_m)
    {
      on_cell_held (self, ht_grid_view_aim (HT_GRID_VIEW (self->board)));
      return TRUE;
    }
  if (keyval == GDK_KEY_d)
    return gtk_widget_activate_action (GTK_WIDGET (self), "screen.delete-marker", NULL);
  if (keyval == GDK_KEY_Escape && shows_tip (self))
    return gtk_widget_activate_action (GTK_WIDGET (self), "screen.dismiss-tip", NULL);
  return ht_palette_handle_key (self->palette, keyval);
}

static guint
get_hinted_color (HtFloodScreen *self)
{
  const HtAdvice *advice = get_advice (self);

  return advice->kind == HT_ADVICE_HINT ? advice->insight->color : HT_NO_COLOR;
}

static guint
choose_preview (HtFloodScreen *self)
{
  const HtBoard *position = ht_flood_model_get_position (self->model);
  guint pointed;

  if (!ht_game_model_is_playable (HT_GAME_MODEL (self->model)))
    return HT_NO_COLOR;
  if (ht_palette_get_pointed (self->palette, &pointed) && ht_flood_is_move (position, pointed))
    return pointed;
  /* A hint outranks the cell that the pointer happens to rest on. */
  if (get_hinted_color (self) == HT_NO_COLOR
      && ht_grid_view_get_pointed (HT_GRID_VIEW (self->board), &pointed)
      && ht_board_has_cell (position, pointed))
    return position->cells[pointed];
  return get_hinted_color (self);
}

static void
update_preview (HtFloodScreen *self)
{
  /* The palette's buttons change their state while the screen is still being built. */
  if (self->model != NULL)
    g_object_set (self->board, "preview", choose_preview (self), NULL);
}

static void
update_notice (HtFloodScreen *self)
{
  const HtAdvice *advice = get_advice (self);

  if (shows_tip (self))
    {
      ht_flood_notice_show_tip (self->notice);
      return;
    }

  ht_flood_notice_show (self->notice, advice,
                        ht_coach_can_rewind (ht_game_screen_get_coach (HT_GAME_SCREEN (self))));
  if (advice->kind == HT_ADVICE_NONE
      && ht_game_model_get_state (HT_GAME_MODEL (self->model)) != HT_GAME_STATE_PLAYING)
    gtk_widget_set_visible (GTK_WIDGET (self->notice), FALSE);
}

static void
ht_flood_screen_show_advice (HtGameScreen *screen)
{
  HtFloodScreen *self = HT_FLOOD_SCREEN (screen);
  const HtAdvice *advice = get_advice (self);
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;
  g_autoptr (GByteArray) spots = NULL;

  if (advice->insight != NULL && advice->kind != HT_ADVICE_NONE
      && advice->kind != HT_ADVICE_ONLY_BEST)
    spots = ht_highlights_goals (advice->insight, ht_flood_model_get_position (self->model), FALSE);
  g_object_set (self->board, "spots", spots, NULL);
  update_notice (self);
  ht_palette_suggest (
      self->palette, get_hinted_color (self),
      advice->insight != NULL && advice->kind == HT_ADVICE_HINT ? advice->insight->equals : 0);
  update_preview (self);
  if (advice->kind == HT_ADVICE_NONE)
    return;

  if (advice->kind == HT_ADVICE_HINT && advice->insight != NULL)
    ht_flood_reveal_move (get_zoom_controller (self), advice->insight->position,
                          advice->insight->color);
  title = ht_advice_text_title (advice);
  detail = ht_advice_text_detail (advice);

  ht_speech_say (GTK_WIDGET (self), title);
  ht_speech_say (GTK_WIDGET (self), detail);
}

static GtkWidget *
find_part (HtFloodScreen *self,
           GtkWidget **part,
           GtkWidget *(*create) (HtFloodReview *, HtFloodPractice *, HtZoomController *) )
{
  if (*part == NULL)
    {
      *part = create (self->company.review, self->company.practice, get_zoom_controller (self));
      g_object_bind_property (self, "narrow", *part, "narrow", G_BINDING_SYNC_CREATE);
    }
  return *part;
}

static void
follow_review (HtFloodScreen *self)
{
  HtGameScreen *screen = HT_GAME_SCREEN (self);
  HtReviewMode mode = ht_flood_review_get_mode (self->company.review);

  if (mode == HT_REVIEW_CLOSED)
    ht_game_screen_show_part (screen, NULL, NULL);
  else if (ht_flood_practice_get_round (self->company.practice) != NULL)
    ht_game_screen_show_part (screen, find_part (self, &self->practice_view, ht_practice_view_new),
                              _ ("Find the Better Moves"));
  else
    ht_game_screen_show_part (screen, find_part (self, &self->review_view, ht_review_view_new),
                              mode == HT_REVIEW_SOLUTION ? _ ("Solution") : C_ ("title", "Review"));
}

static void
on_state_changed (HtFloodScreen *self)
{
  gboolean dealing = !ht_game_model_is_dealt (HT_GAME_MODEL (self->model));

  /* The style sheet delays both of these, so that a quick deal shows neither. */
  g_object_set (self->spinner, "spinning", dealing, "visible", dealing, NULL);
  if (dealing)
    gtk_widget_add_css_class (self->stage, "dealing");
  else
    gtk_widget_remove_css_class (self->stage, "dealing");
  update_notice (self);

  update_preview (self);
}

static void
on_position_changed (HtFloodScreen *self)
{
  const HtBoard *position = ht_flood_model_get_position (self->model);
  const HtPackPuzzle *puzzle = ht_flood_ending_find_puzzle (self->model);

  g_object_set (self->board, "picture", puzzle != NULL ? puzzle->picture : NULL, NULL);
  gtk_widget_set_opacity (self->stage, position != NULL);
  if (position != NULL)
    ht_flood_palette_show (self->palette, position);
  update_preview (self);
}

static void
on_filled (HtFloodScreen *self, const HtFill *fill)
{
  g_autofree char *text = ht_flood_text_fill (ht_flood_model_get_attempt (self->model), fill);

  /* A move pans nothing, but it is where zooming in should lead. */
  if (!ht_zoom_controller_is_zoomed (get_zoom_controller (self)))
    ht_flood_reveal_gains (get_zoom_controller (self), fill);
  ht_flood_view_spread (self->board, fill);
  ht_speech_say (GTK_WIDGET (self), text);
}

static void
on_marked (HtFloodScreen *self, guint number)
{
  g_autofree char *placed = g_strdup_printf (_ ("Marker %u placed"), number);

  ht_speech_say (GTK_WIDGET (self), number > 0 ? placed : _ ("Marker removed"));
}

static void
on_finished (HtFloodScreen *self)
{
  if (ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_WON)
    ht_flood_view_celebrate (self->board);
}

static void
on_pack_finished (HtFloodScreen *self)
{
  ht_game_screen_celebrate (HT_GAME_SCREEN (self));
  ht_speech_say (GTK_WIDGET (self), _ ("Pack complete!"));
}

static HtEndingWords
ht_flood_screen_describe_ending (HtGameScreen *screen, HtEnding *ending)
{
  const HtFloodCompany *company = &HT_FLOOD_SCREEN (screen)->company;

  return ht_flood_ending_describe (screen, ending, company->log, company->pack);
}

static void
ht_flood_screen_add_offers (HtGameScreen *screen, GMenu *offers)
{
  ht_flood_ending_add_offers (screen, HT_FLOOD_SCREEN (screen)->company.pack, offers);
}

static char *
ht_flood_screen_dup_status (HtGameScreen *screen)
{
  return ht_flood_text_status (HT_FLOOD_MODEL (ht_game_screen_get_model (screen)));
}

static char *
ht_flood_screen_dup_subtitle (HtGameScreen *screen, gboolean brief)
{
  HtFloodScreen *self = HT_FLOOD_SCREEN (screen);
  const HtFloodAttempt *attempt =
      ht_flood_model_get_attempt (HT_FLOOD_MODEL (ht_game_screen_get_model (screen)));
  const HtPracticeRound *round = ht_flood_practice_get_round (self->company.practice);

  if (round != NULL)
    /* Translators: which of several questions this is. */
    return g_strdup_printf (_ ("%u of %u"), round->index + 1, round->count);
  if (ht_flood_review_get_mode (self->company.review) == HT_REVIEW_MOVES)
    return ht_review_text_count (self->company.review);
  return ht_flood_text_subtitle (attempt->game->board, &attempt->source, brief);
}

static void
ht_flood_screen_constructed (GObject *object)
{
  HtFloodScreen *self = HT_FLOOD_SCREEN (object);
  HtZoomController *zoom_controller = ht_game_screen_get_zoom_controller (HT_GAME_SCREEN (self));

  G_OBJECT_CLASS (ht_flood_screen_parent_class)->constructed (object);

  self->model = HT_FLOOD_MODEL (ht_game_screen_get_model (HT_GAME_SCREEN (self)));
  ht_grid_view_set_zoom_controller (HT_GRID_VIEW (self->board), zoom_controller);

  g_signal_connect_object (self->model, "notify::state", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::position", G_CALLBACK (on_position_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "started", G_CALLBACK (update_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "filled", G_CALLBACK (on_filled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "marked", G_CALLBACK (on_marked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->company.review, "notify::mode", G_CALLBACK (follow_review), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->company.review, "notify::complete",
                           G_CALLBACK (ht_game_screen_update_subtitles), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->company.practice, "notify::open", G_CALLBACK (follow_review), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->company.practice, "turned",
                           G_CALLBACK (ht_game_screen_update_subtitles), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "challenged", G_CALLBACK (ht_game_screen_update_ending),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->company.log, "notify", G_CALLBACK (ht_game_screen_update_ending),
                           self, G_CONNECT_SWAPPED);
  if (self->company.pack != NULL)
    {
      g_signal_connect_object (self->company.pack, "notify",
                               G_CALLBACK (ht_game_screen_update_ending), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (self->company.pack, "notify::solved",
                               G_CALLBACK (ht_game_screen_update_offers), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (self->company.pack, "finished", G_CALLBACK (on_pack_finished), self,
                               G_CONNECT_SWAPPED);
    }

  on_state_changed (self);
  on_position_changed (self);
}

static void
set_company (HtFloodScreen *self, const HtFloodCompany *company)
{
  g_set_object (&self->company.review, company->review);
  g_set_object (&self->company.practice, company->practice);
  g_set_object (&self->company.log, company->log);
  g_set_object (&self->company.pack, company->pack);
}

static void
ht_flood_screen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtFloodScreen *self = HT_FLOOD_SCREEN (object);

  switch (id)
    {
    case PROP_COMPANY:
      set_company (self, g_value_get_pointer (value));
      break;
    case PROP_TIP_WANTED:
      self->tip_wanted = g_value_get_boolean (value);
      update_notice (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_flood_screen_dispose (GObject *object)
{
  HT_FLOOD_SCREEN (object)->model = NULL;
  G_OBJECT_CLASS (ht_flood_screen_parent_class)->dispose (object);
}

static void
ht_flood_screen_finalize (GObject *object)
{
  set_company (HT_FLOOD_SCREEN (object), &(HtFloodCompany){ 0 });
  G_OBJECT_CLASS (ht_flood_screen_parent_class)->finalize (object);
}

static void
ht_flood_screen_class_init (HtFloodScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = ht_flood_screen_constructed;
  HT_SCREEN_CLASS (klass)->menu = "game files application";
  HT_GAME_SCREEN_CLASS (klass)->dup_subtitle = ht_flood_screen_dup_subtitle;
  HT_GAME_SCREEN_CLASS (klass)->dup_status = ht_flood_screen_dup_status;
  HT_GAME_SCREEN_CLASS (klass)->describe_ending = ht_flood_screen_describe_ending;
  HT_GAME_SCREEN_CLASS (klass)->show_advice = ht_flood_screen_show_advice;
  HT_GAME_SCREEN_CLASS (klass)->add_offers = ht_flood_screen_add_offers;
  object_class->set_property = ht_flood_screen_set_property;
  object_class->dispose = ht_flood_screen_dispose;
  object_class->finalize = ht_flood_screen_finalize;
  HT_SCREEN_CLASS (klass)->handle_key = ht_flood_screen_handle_key;

  g_object_class_install_property (
      object_class, PROP_COMPANY,
      g_param_spec_pointer ("company", NULL, NULL, HT_PARAM_CONSTRUCT & ~G_PARAM_READABLE));
  g_object_class_install_property (
      object_class, PROP_TIP_WANTED,
      g_param_spec_boolean ("tip-wanted", NULL, NULL, FALSE, HT_PARAM_PLAIN & ~G_PARAM_READABLE));

  g_type_ensure (HT_TYPE_FLOOD_VIEW);
  g_type_ensure (HT_TYPE_PALETTE);
  g_type_ensure (HT_TYPE_FLOOD_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/ht-flood-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, stage);
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, spinner);
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, board);

  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, palette);
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, ending_view);

  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, notice);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_held);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);
  gtk_widget_class_bind_template_callback (widget_class, count_steps);
  gtk_widget_class_bind_template_callback (widget_class, format_moves);
  gtk_widget_class_bind_template_callback (widget_class, format_par);
}

static void
ht_flood_screen_init (HtFloodScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
