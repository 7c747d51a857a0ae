#include "config.h"

#include "view/duel/ht-duel-screen.h"

#include <glib/gi18n.h>

#include "model/duel/ht-duel-result.h"
#include "view/a11y/ht-speech.h"
#include "view/board/ht-color.h"
#include "view/colors/ht-flood-palette.h"
#include "view/colors/ht-flood-reveal.h"
#include "view/core/ht-ending-view.h"
#include "view/duel/ht-duel-review-view.h"
#include "view/duel/ht-duel-score.h"
#include "view/duel/ht-duel-text.h"
#include "view/duel/ht-duel-view.h"
#include "view/flood/ht-flood-text.h"
#include "view/ht-sentence.h"

struct _HtDuelScreen
{
  HtGameScreen parent_instance;

  GtkStack *screens;
  GtkWidget *stage;
  HtDuelScore *score;
  HtDuelView *board;
  GtkLabel *turn;
  GtkLabel *reasons;
  HtPalette *palette;
  HtEndingView *ending; /* for the parent class */
  GtkWidget *review;

  HtDuelCoach *coach;
};

G_DEFINE_FINAL_TYPE (HtDuelScreen, ht_duel_screen, HT_TYPE_GAME_SCREEN)

enum
{
  PROP_COACH = 1
};

static HtDuelModel *
get_model (HtDuelScreen *self)
{
  return HT_DUEL_MODEL (ht_game_screen_get_model (HT_GAME_SCREEN (self)));
}

static const HtDuel *
get_position (HtDuelScreen *self)
{
  return ht_duel_model_get_position (get_model (self));
}

static char *
format_result (HtDuelScreen *self, const HtDuel *position)
{
  return position != NULL ? ht_duel_text_turn (get_model (self)) : g_strdup ("");
}

static char *
format_verdict (HtDuelScreen *self, const HtDuel *position, HtResult *result)
{
  g_autofree char *count = position != NULL ? ht_duel_text_count (get_model (self)) : g_strdup ("");

  return g_strjoin (" · ", count, ht_remark_on_help (result), NULL);
}

static char *
format_record (HtDuelScreen *self, HtResult *result, HtStanding *standing)
{
  return result != NULL ? ht_duel_text_record (ht_standing_get_records (standing),
                                               ht_duel_result_get_figures (result)->opponent)
                        : NULL;
}

static void
on_cell_activated (HtDuelScreen *self, guint cell)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "u",
                              (guint) get_position (self)->board->cells[cell]);
}

static guint
choose_preview (HtDuelScreen *self)
{
  const HtDuelAppraisal *hint = ht_duel_coach_get_hint (self->coach);
  guint pointed;

  if (!ht_duel_model_is_asking (get_model (self)))
    return HT_NO_COLOR;
  if (ht_palette_get_pointed (self->palette, &pointed)
      && ht_duel_find_ban (get_position (self), pointed) == HT_BAN_NONE)
    return pointed;
  if (hint != NULL)
    return hint->color;
  return ht_grid_view_get_pointed (HT_GRID_VIEW (self->board), &pointed)
                 && ht_board_has_cell (get_position (self)->board, pointed)
             ? get_position (self)->board->cells[pointed]
             : HT_NO_COLOR;
}

static void
update_preview (HtDuelScreen *self)
{
  /* The palette's buttons change their state while the screen is built, and while it goes. */
  if (self->review != NULL)
    g_object_set (self->board, "preview", choose_preview (self), NULL);
}

/* While the computer thinks, the buttons show no more than the two floods' colors. */
static void
show_palette (HtDuelScreen *self, const HtDuel *position, gboolean asking)
{
  g_autoptr (HtBoard) flood = ht_duel_dup_flood (position, position->turn);

  ht_flood_palette_show (self->palette, flood);
  for (guint color = 0; color < position->board->n_colors; color++)
    {
      HtBan ban = ht_duel_find_ban (position, color);

      if (ban != HT_BAN_NONE && (asking || ban != HT_BAN_NO_GAIN))
        ht_palette_mark (self->palette, color,
                         ban == HT_BAN_NO_GAIN ? HT_SWATCH_USELESS : HT_SWATCH_TAKEN,
                         asking ? ht_duel_text_ban (ban) : "");
    }
  gtk_widget_set_opacity (GTK_WIDGET (self->palette), asking ? 1 : 0.5);
}

static char *
dup_hint (HtDuelScreen *self, const HtDuelAppraisal *hint)
{
  HtMatch match = ht_duel_model_get_attempt (get_model (self))->match;
  g_autofree char *color = ht_color_dup_word (hint->color);
  int lead = get_position (self)->turn == match.side ? hint->lead : -hint->lead;

  /* Translators: %s is a color. */
  return ht_sentences_join (ht_sentence_printf (_ ("Try %s."), color),
                            hint->exact ? ht_duel_text_outlook (match, lead) : NULL);
}

static void
reveal_hint (HtDuelScreen *self, const HtDuelAppraisal *hint)
{
  g_autoptr (HtBoard) flood = ht_duel_dup_flood (get_position (self), get_position (self)->turn);

  ht_flood_reveal_move (ht_game_screen_get_zoom_controller (HT_GAME_SCREEN (self)), flood,
                        hint->color);
}

static void
show_turn (HtDuelScreen *self)
{
  const HtDuel *position = get_position (self);
  const HtDuelAppraisal *hint = ht_duel_coach_get_hint (self->coach);
  gboolean asking = ht_duel_model_is_asking (get_model (self));
  g_autofree char *turn = NULL;
  g_autofree char *reasons = NULL;

  gtk_widget_set_opacity (self->stage, position != NULL);
  gtk_widget_set_css_classes (
      self->stage,
      (const char *[]){
          ht_game_model_is_dealt (HT_GAME_MODEL (get_model (self))) ? NULL : "dealing", NULL });
  if (position == NULL)
    return;

  turn = ht_duel_text_prompt (get_model (self));
  if (hint != NULL)
    reasons = dup_hint (self, hint);
  else if (!asking)
    reasons = g_strdup ("");
  else if (ht_duel_model_get_attempt (get_model (self))->played <= 1 && ht_duel_can_gain (position))
    reasons = g_strdup (_ ("Flood more cells than your opponent."));
  else
    reasons = ht_duel_text_bans (position);
  gtk_label_set_label (self->turn, turn);
  gtk_label_set_label (self->reasons, reasons);
  ht_duel_score_show (self->score, position, ht_duel_model_get_attempt (get_model (self))->match);
  show_palette (self, position, asking);
  ht_palette_suggest (self->palette, hint != NULL ? hint->color : HT_NO_COLOR, 0);
  update_preview (self);
}

static void
on_hinted (HtDuelScreen *self)
{
  const HtDuelAppraisal *hint = ht_duel_coach_get_hint (self->coach);

  show_turn (self);
  if (hint == NULL)
    return;
  reveal_hint (self, hint);
  ht_speech_say (GTK_WIDGET (self), gtk_label_get_label (self->reasons));
}

void
ht_duel_screen_refuse (HtDuelScreen *self, guint color)
{
  const char *reason;

  g_return_if_fail (HT_IS_DUEL_SCREEN (self) && get_position (self) != NULL);

  reason = ht_duel_text_ban (ht_duel_find_ban (get_position (self), color));
  gtk_label_set_label (self->reasons, reason);
  ht_speech_say (GTK_WIDGET (self), reason);
}

static void
on_played (HtDuelScreen *self, guint side, const HtFill *fill)
{
  g_autofree char *gain = ht_flood_text_gain (fill);
  g_autofree char *move = g_strjoin (
      " · ", ht_duel_text_player (ht_duel_model_get_attempt (get_model (self))->match, side), gain,
      NULL);

  ht_duel_view_spread (self->board, side, fill);
  ht_speech_say (GTK_WIDGET (self), move);
  if (ht_game_model_is_playable (HT_GAME_MODEL (get_model (self))))
    ht_game_screen_say_status (HT_GAME_SCREEN (self));
}

static void
choose_screen (HtDuelScreen *self)
{
  gboolean reviewing = ht_duel_coach_is_reviewing (self->coach);

  gtk_stack_set_visible_child (self->screens, reviewing ? self->review : self->stage);
  ht_game_screen_set_heading (HT_GAME_SCREEN (self), reviewing ? C_ ("title", "Review") : NULL);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
ht_duel_screen_grab_focus (GtkWidget *widget)
{
  HtDuelScreen *self = HT_DUEL_SCREEN (widget);

  return gtk_widget_grab_focus (
      ht_duel_coach_is_reviewing (self->coach) ? self->review : GTK_WIDGET (self->board));
}

static gboolean
ht_duel_screen_handle_key (HtGameScreen *screen, guint keyval, guint keycode)
{
  return ht_palette_handle_key (HT_DUEL_SCREEN (screen)->palette, keyval);
}

static char *
ht_duel_screen_dup_status (HtGameScreen *screen)
{
  g_autofree char *turn = ht_duel_text_prompt (get_model (HT_DUEL_SCREEN (screen)));
  g_autofree char *count = ht_duel_text_count (get_model (HT_DUEL_SCREEN (screen)));

  return g_strjoin (" · ", turn, count, NULL);
}

static char *
ht_duel_screen_dup_subtitle (HtGameScreen *screen, gboolean brief)
{
  return ht_duel_text_against (
      ht_duel_model_get_attempt (get_model (HT_DUEL_SCREEN (screen)))->match.opponent);
}

static void
ht_duel_screen_add_offers (HtGameScreen *screen, GMenu *offers)
{
  if (!ht_game_screen_is_past (screen))
    g_menu_append (offers, _ ("Rematch"), "win.rematch");
  g_menu_append (offers, _ ("Review"), "win.review");
  if (!ht_game_screen_is_past (screen))
    {
      g_menu_append (offers, _ ("New Game"), "win.new-game");
      g_menu_append (offers, _ ("Retry"), "win.restart");
    }
  g_menu_append (offers, _ ("High Scores"), "win.scores");
  g_menu_append (offers, _ ("Copy Link"), "win.copy-link");
}

static void
ht_duel_screen_constructed (GObject *object)
{
  HtDuelScreen *self = HT_DUEL_SCREEN (object);
  HtZoomController *zoom_controller = ht_game_screen_get_zoom_controller (HT_GAME_SCREEN (self));

  G_OBJECT_CLASS (ht_duel_screen_parent_class)->constructed (object);

  ht_grid_view_set_zoom_controller (HT_GRID_VIEW (self->board), zoom_controller);
  self->review = ht_duel_review_view_new (get_model (self), self->coach, zoom_controller);
  gtk_stack_add_child (self->screens, self->review);
  g_signal_connect_object (get_model (self), "played", G_CALLBACK (on_played), self,
                           G_CONNECT_SWAPPED);
  /* Afterwards, when the coach has dropped its hint for the turn before. */
  g_signal_connect_object (get_model (self), "notify::asking", G_CALLBACK (show_turn), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->coach, "hinted", G_CALLBACK (on_hinted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "notify::reviewing", G_CALLBACK (choose_screen), self,
                           G_CONNECT_SWAPPED);
  show_turn (self);
}

static void
ht_duel_screen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HT_DUEL_SCREEN (object)->coach = g_value_dup_object (value);
}

static void
ht_duel_screen_dispose (GObject *object)
{
  HT_DUEL_SCREEN (object)->review = NULL;
  G_OBJECT_CLASS (ht_duel_screen_parent_class)->dispose (object);
}

static void
ht_duel_screen_finalize (GObject *object)
{
  g_object_unref (HT_DUEL_SCREEN (object)->coach);
  G_OBJECT_CLASS (ht_duel_screen_parent_class)->finalize (object);
}

static void
ht_duel_screen_class_init (HtDuelScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = ht_duel_screen_constructed;
  object_class->set_property = ht_duel_screen_set_property;
  object_class->dispose = ht_duel_screen_dispose;
  object_class->finalize = ht_duel_screen_finalize;
  widget_class->grab_focus = ht_duel_screen_grab_focus;
  HT_GAME_SCREEN_CLASS (klass)->dup_subtitle = ht_duel_screen_dup_subtitle;
  HT_GAME_SCREEN_CLASS (klass)->dup_status = ht_duel_screen_dup_status;
  HT_GAME_SCREEN_CLASS (klass)->add_offers = ht_duel_screen_add_offers;
  HT_GAME_SCREEN_CLASS (klass)->handle_key = ht_duel_screen_handle_key;
  g_object_class_install_property (object_class, PROP_COACH,
                                   g_param_spec_object ("coach", NULL, NULL, HT_TYPE_DUEL_COACH,
                                                        HT_PARAM_CONSTRUCT & ~G_PARAM_READABLE));

  g_type_ensure (HT_TYPE_DUEL_SCORE);
  g_type_ensure (HT_TYPE_DUEL_VIEW);
  g_type_ensure (HT_TYPE_PALETTE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/duel/ht-duel-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, screens);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, stage);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, score);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, board);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, turn);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, reasons);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, palette);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, ending);
  gtk_widget_class_bind_template_callback (widget_class, format_result);
  gtk_widget_class_bind_template_callback (widget_class, format_verdict);
  gtk_widget_class_bind_template_callback (widget_class, format_record);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);
}

static void
ht_duel_screen_init (HtDuelScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
