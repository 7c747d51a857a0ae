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
#include "view/flood/ht-flood-offers.h"
#include "view/flood/ht-flood-page-closures.h"
#include "view/flood/ht-flood-text.h"
#include "view/flood/ht-flood-tip.h"
#include "view/widgets/ht-confetti.h"

struct _HtFloodScreen
{
  HtGameScreen parent_instance;

  GtkStack *screens;
  GtkWidget *game;
  GtkWidget *stage;
  GtkSpinner *spinner;
  HtFloodView *board;
  HtFloodTip *tip;
  HtPalette *palette;
  HtFloodNotice *notice;
  HtEndingView *ending;
  HtConfetti *confetti;

  HtFloodModel *model; /* owned by the parent class */
  HtFloodCoach *coach;
  HtFloodReview *review;
  HtFloodPractice *practice;
  HtDailyLog *log;
  HtPackLog *packs; /* only for a puzzle of a pack */
  gboolean tip_wanted;
};

G_DEFINE_FINAL_TYPE (HtFloodScreen, ht_flood_screen, HT_TYPE_GAME_SCREEN)

enum
{
  PROP_COACH = 1,
  PROP_REVIEW,
  PROP_PRACTICE,
  PROP_LOG,
  PROP_PACKS,
  PROP_TIP_WANTED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
on_cell_activated (HtFloodScreen *self, guint cell)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "u",
                              (guint) ht_flood_model_get_position (self->model)->cells[cell]);
}

static void
on_cell_held (HtFloodScreen *self, guint cell)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.marker", "u", cell);
}

static gboolean
ht_flood_screen_handle_key (HtGameScreen *screen, guint keyval, guint keycode)
{
  HtFloodScreen *self = HT_FLOOD_SCREEN (screen);

  if (keyval == GDK_KEY_m)
    {
      on_cell_held (self, ht_grid_view_aim (HT_GRID_VIEW (self->board)));
      return TRUE;
    }
  if (keyval == GDK_KEY_d)
    return gtk_widget_activate_action (GTK_WIDGET (self), "win.delete-marker", NULL);
  if (keyval == GDK_KEY_Escape)
    g_object_set (self, "tip-wanted", FALSE, NULL);
  return ht_palette_handle_key (self->palette, keyval);
}

static const char *
ht_flood_screen_get_up_action (HtGameScreen *screen)
{
  return HT_FLOOD_SCREEN (screen)->packs != NULL ? "win.this-pack" : NULL;
}

static guint
get_hinted_color (HtFloodScreen *self)
{
  const HtAdvice *advice = ht_flood_coach_get_advice (self->coach);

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
update_tip (HtFloodScreen *self)
{
  gboolean shown = self->tip_wanted
                   && ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_READY;

  if (shown)
    ht_flood_tip_point_at (self->tip, HT_GRID_VIEW (self->board),
                           ht_flood_model_get_position (self->model)->start);
  gtk_widget_set_visible (GTK_WIDGET (self->tip), shown);
}

static void
set_tip_wanted (HtFloodScreen *self, gboolean wanted)
{
  self->tip_wanted = wanted;
  update_tip (self);
}

static void
update_notice (HtFloodScreen *self)
{
  const HtAdvice *advice = ht_flood_coach_get_advice (self->coach);

  ht_flood_notice_show (self->notice, advice, ht_flood_coach_can_go_back (self->coach));
  if (advice->kind == HT_ADVICE_NONE
      && ht_game_model_get_state (HT_GAME_MODEL (self->model)) != HT_GAME_STATE_PLAYING)
    gtk_widget_set_visible (GTK_WIDGET (self->notice), FALSE);
}

static void
on_advice_changed (HtFloodScreen *self)
{
  const HtAdvice *advice = ht_flood_coach_get_advice (self->coach);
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

  title = ht_advice_text_title (advice);
  detail = ht_advice_text_detail (advice);
  set_tip_wanted (self, FALSE);
  ht_speech_say (GTK_WIDGET (self), title);
  ht_speech_say (GTK_WIDGET (self), detail);
}

/* Each is made when it is first needed. */
static GtkWidget *
find_screen (HtFloodScreen *self,
             const char *name,
             GtkWidget *(*create) (HtFloodReview *, HtFloodPractice *, HtZoomController *) )
{
  GtkWidget *screen = gtk_stack_get_child_by_name (self->screens, name);
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  if (screen != NULL)
    return screen;
  screen = create (self->review, self->practice,
                   ht_game_screen_get_zoom_controller (HT_GAME_SCREEN (self)));
  gtk_stack_add_named (self->screens, screen, name);
  g_object_bind_property (window, "narrow", screen, "narrow", G_BINDING_SYNC_CREATE);
  return screen;
}

static void
update_heading (HtFloodScreen *self)
{
  HtReviewMode mode = ht_flood_review_get_mode (self->review);
  const char *heading = mode == HT_REVIEW_SOLUTION ? _ ("Solution") : C_ ("title", "Review");

  if (ht_flood_practice_get_round (self->practice) != NULL)
    heading = _ ("Find the Better Moves");
  ht_game_screen_set_heading (HT_GAME_SCREEN (self), mode != HT_REVIEW_CLOSED ? heading : NULL);
}

static void
choose_screen (HtFloodScreen *self)
{
  GtkWidget *screen = self->game;

  if (ht_flood_review_get_mode (self->review) != HT_REVIEW_CLOSED)
    screen = ht_flood_practice_get_round (self->practice) != NULL
                 ? find_screen (self, "practice", ht_practice_view_new)
                 : find_screen (self, "review", ht_review_view_new);
  gtk_stack_set_visible_child (self->screens, screen);
  update_heading (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
ht_flood_screen_grab_focus (GtkWidget *widget)
{
  HtFloodScreen *self = HT_FLOOD_SCREEN (widget);
  GtkWidget *screen = gtk_stack_get_visible_child (self->screens);

  return gtk_widget_grab_focus (screen == self->game ? GTK_WIDGET (self->board) : screen);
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
  update_tip (self);
  update_preview (self);
}

static void
on_position_changed (HtFloodScreen *self)
{
  const HtBoard *position = ht_flood_model_get_position (self->model);

  gtk_widget_set_opacity (self->stage, position != NULL);
  if (position != NULL)
    ht_flood_palette_show (self->palette, position);
  update_preview (self);
}

static void
on_filled (HtFloodScreen *self, const HtFill *fill)
{
  g_autofree char *text = ht_flood_text_fill (ht_flood_model_get_attempt (self->model), fill);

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

/* Every puzzle that has been opened hears of it. */
static void
on_pack_finished (HtFloodScreen *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  ht_confetti_throw (self->confetti);
  ht_speech_say (GTK_WIDGET (self), _ ("Pack complete!"));
}

static void
ht_flood_screen_add_offers (HtGameScreen *screen, GMenu *offers)
{
  ht_flood_offers_add (screen, HT_FLOOD_SCREEN (screen)->packs, offers);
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
  const HtPracticeRound *round = ht_flood_practice_get_round (self->practice);

  if (round != NULL)
    /* Translators: which of several questions this is. */
    return g_strdup_printf (_ ("%u of %u"), round->index + 1, round->count);
  if (ht_flood_review_get_mode (self->review) == HT_REVIEW_MOVES)
    return ht_review_text_count (self->review);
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
  ht_flood_reveal_follow (zoom_controller, self->model, self->coach);
  g_signal_connect_object (zoom_controller, "changed", G_CALLBACK (gtk_widget_queue_allocate),
                           self->tip, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::state", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::position", G_CALLBACK (on_position_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "started", G_CALLBACK (update_tip), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "filled", G_CALLBACK (on_filled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "marked", G_CALLBACK (on_marked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "advised", G_CALLBACK (on_advice_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->review, "notify::mode", G_CALLBACK (choose_screen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->review, "notify::complete", G_CALLBACK (update_heading), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->practice, "notify::open", G_CALLBACK (choose_screen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->practice, "turned", G_CALLBACK (update_heading), self,
                           G_CONNECT_SWAPPED);
  if (self->packs != NULL)
    {
      g_signal_connect_object (self->packs, "changed", G_CALLBACK (ht_game_screen_update_offers),
                               self, G_CONNECT_SWAPPED);
      g_signal_connect_object (self->packs, "pack-finished", G_CALLBACK (on_pack_finished), self,
                               G_CONNECT_SWAPPED);
    }

  on_state_changed (self);
  on_position_changed (self);
}

static void
ht_flood_screen_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtFloodScreen *self = HT_FLOOD_SCREEN (object);

  switch (id)
    {
    case PROP_COACH:
      g_value_set_object (value, self->coach);
      break;
    case PROP_REVIEW:
      g_value_set_object (value, self->review);
      break;
    case PROP_PRACTICE:
      g_value_set_object (value, self->practice);
      break;
    case PROP_LOG:
      g_value_set_object (value, self->log);
      break;
    case PROP_PACKS:
      g_value_set_object (value, self->packs);
      break;
    case PROP_TIP_WANTED:
      g_value_set_boolean (value, self->tip_wanted);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_flood_screen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtFloodScreen *self = HT_FLOOD_SCREEN (object);

  switch (id)
    {
    case PROP_COACH:
      self->coach = g_value_dup_object (value);
      break;
    case PROP_REVIEW:
      self->review = g_value_dup_object (value);
      break;
    case PROP_PRACTICE:
      self->practice = g_value_dup_object (value);
      break;
    case PROP_LOG:
      self->log = g_value_dup_object (value);
      break;
    case PROP_PACKS:
      self->packs = g_value_dup_object (value);
      break;
    case PROP_TIP_WANTED:
      set_tip_wanted (self, g_value_get_boolean (value));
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
  g_object_unref (HT_FLOOD_SCREEN (object)->coach);
  g_object_unref (HT_FLOOD_SCREEN (object)->review);
  g_object_unref (HT_FLOOD_SCREEN (object)->practice);
  g_object_unref (HT_FLOOD_SCREEN (object)->log);
  g_clear_object (&HT_FLOOD_SCREEN (object)->packs);
  G_OBJECT_CLASS (ht_flood_screen_parent_class)->finalize (object);
}

static void
ht_flood_screen_class_init (HtFloodScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = ht_flood_screen_constructed;
  HT_GAME_SCREEN_CLASS (klass)->has_files = TRUE;
  HT_GAME_SCREEN_CLASS (klass)->get_up_action = ht_flood_screen_get_up_action;
  HT_GAME_SCREEN_CLASS (klass)->dup_subtitle = ht_flood_screen_dup_subtitle;
  HT_GAME_SCREEN_CLASS (klass)->dup_status = ht_flood_screen_dup_status;
  HT_GAME_SCREEN_CLASS (klass)->add_offers = ht_flood_screen_add_offers;
  object_class->get_property = ht_flood_screen_get_property;
  object_class->set_property = ht_flood_screen_set_property;
  object_class->dispose = ht_flood_screen_dispose;
  object_class->finalize = ht_flood_screen_finalize;
  widget_class->grab_focus = ht_flood_screen_grab_focus;
  HT_GAME_SCREEN_CLASS (klass)->handle_key = ht_flood_screen_handle_key;

  props[PROP_COACH] =
      g_param_spec_object ("coach", NULL, NULL, HT_TYPE_FLOOD_COACH, HT_PARAM_CONSTRUCT);
  props[PROP_REVIEW] =
      g_param_spec_object ("review", NULL, NULL, HT_TYPE_FLOOD_REVIEW, HT_PARAM_CONSTRUCT);
  props[PROP_PRACTICE] =
      g_param_spec_object ("practice", NULL, NULL, HT_TYPE_FLOOD_PRACTICE, HT_PARAM_CONSTRUCT);
  props[PROP_LOG] = g_param_spec_object ("log", NULL, NULL, HT_TYPE_DAILY_LOG, HT_PARAM_CONSTRUCT);
  props[PROP_PACKS] =
      g_param_spec_object ("packs", NULL, NULL, HT_TYPE_PACK_LOG, HT_PARAM_CONSTRUCT);
  props[PROP_TIP_WANTED] = g_param_spec_boolean ("tip-wanted", NULL, NULL, FALSE, HT_PARAM_PLAIN);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (HT_TYPE_CONFETTI);
  g_type_ensure (HT_TYPE_FLOOD_TIP);
  g_type_ensure (HT_TYPE_FLOOD_VIEW);
  g_type_ensure (HT_TYPE_PALETTE);
  g_type_ensure (HT_TYPE_FLOOD_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/ht-flood-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, stage);
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, spinner);
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, board);
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, tip);
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, palette);
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, ending);
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, confetti);
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, notice);
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, screens);
  gtk_widget_class_bind_template_child (widget_class, HtFloodScreen, game);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_held);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);
  ht_flood_screen_bind_closures (widget_class);
}

static void
ht_flood_screen_init (HtFloodScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
