#include "config.h"

#include "view/duel/ht-duel-screen.h"

#include <glib/gi18n.h>

#include "model/duel/ht-duel-coach.h"
#include "model/duel/ht-duel-result.h"
#include "view/a11y/ht-speech.h"
#include "view/board/ht-color.h"
#include "view/colors/ht-flood-palette.h"
#include "view/colors/ht-flood-reveal.h"
#include "view/colors/ht-words.h"
#include "view/core/ht-ending-view.h"
#include "view/duel/ht-duel-emblem.h"
#include "view/duel/ht-duel-review-view.h"
#include "view/duel/ht-duel-score.h"
#include "view/duel/ht-duel-text.h"
#include "view/duel/ht-duel-view.h"
#include "view/duel/ht-link-buttons.h"
#include "view/duel/ht-link-text.h"
#include "view/ht-sentence.h"

struct _HtDuelScreen
{
  HtGameScreen parent_instance;

  GtkWidget *stage;
  HtDuelScore *score;
  HtDuelView *board;
  GtkLabel *turn;
  GtkLabel *reasons;
  HtLinkButtons *link_buttons;
  HtPalette *palette;
  HtEndingView *ending_view; /* for the parent class */
  GtkWidget *review_view;

  HtDuelReview *review;
};

G_DEFINE_FINAL_TYPE (HtDuelScreen, ht_duel_screen, HT_TYPE_GAME_SCREEN)

enum
{
  PROP_REVIEW = 1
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

/* Its cells are numbered as the board shows them. */
static const HtDuel *
get_shown (HtDuelScreen *self)
{
  return ht_duel_view_get_position (self->board);
}

static const HtDuelAppraisal *
get_hint (HtDuelScreen *self)
{
  return ht_duel_coach_get_hint (HT_DUEL_COACH (ht_game_screen_get_coach (HT_GAME_SCREEN (self))));
}

static void
on_cell_activated (HtDuelScreen *self, guint cell)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "screen.play", "u",
                              (guint) get_shown (self)->board->cells[cell]);
}

static guint
choose_preview (HtDuelScreen *self)
{
  const HtDuelAppraisal *hint = get_hint (self);
  guint pointed;

  if (!ht_game_model_is_asking (HT_GAME_MODEL (get_model (self))))
    return HT_NO_COLOR;
  if (ht_palette_get_pointed (self->palette, &pointed)
      && ht_duel_find_ban (get_position (self), pointed) == HT_BAN_NONE)
    return pointed;
  if (hint != NULL)
    return hint->color;
  return ht_grid_view_get_pointed (HT_GRID_VIEW (self->board), &pointed)
                 && ht_board_has_cell (get_shown (self)->board, pointed)
             ? get_shown (self)->board->cells[pointed]
             : HT_NO_COLOR;
}

static void
update_preview (HtDuelScreen *self)
{
  /* The palette's buttons change their state while the screen is built, and while it goes. */
  if (self->review_view != NULL)
    g_object_set (self->board, "preview", choose_preview (self), NULL);
}

static void
ban_color (HtDuelScreen *self, guint color, HtSwatchMark mark, HtBan ban)
{
  ht_palette_ban (self->palette, color, mark, ht_duel_text_ban_briefly (ban),
                  ht_duel_text_ban (ban));
}

/* While the computer thinks, the buttons show no more than the two floods' colors. */
static void
show_palette (HtDuelScreen *self, const HtDuel *position, gboolean asking)
{
  HtMatch match = ht_duel_model_get_attempt (get_model (self))->match;
  guint yours = match.opponent == HT_OPPONENT_PERSON ? position->turn : match.side;
  g_autoptr (HtBoard) flood = ht_duel_dup_flood (position, position->turn);

  ht_flood_palette_show (self->palette, flood, 0);
  for (guint side = 0; side < 2; side++)
    ban_color (self, ht_duel_get_color (position, side),
               ht_duel_get_emblem (side) == HT_EMBLEM_DROP ? HT_SWATCH_DROP : HT_SWATCH_STAR,
               side == yours ? HT_BAN_OWN : HT_BAN_THEIRS);
  for (guint color = 0; asking && color < position->board->n_colors; color++)
    if (ht_duel_find_ban (position, color) == HT_BAN_NO_GAIN)
      ban_color (self, color, HT_SWATCH_USELESS, HT_BAN_NO_GAIN);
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
  g_autoptr (HtBoard) flood = ht_duel_dup_flood (get_shown (self), get_shown (self)->turn);

  ht_flood_reveal_move (ht_game_screen_get_zoom_controller (HT_GAME_SCREEN (self)), flood,
                        hint->color);
}

static const char *
get_link_advice (const HtLinkGame *game)
{
  if (game->position->over)
    return _ ("That is the last move. Copy it to end the game.");
  if (game->exchange.unsent && (game->exchange.helped >> game->match.side & 1) != 0)
    return _ ("Send the link. It says that you had hints.");
  return _ ("Send the link, and paste the answer here.");
}

/* While the friend is to move, the palette makes way for the buttons. */
static void
show_link_turn (HtDuelScreen *self, const HtLinkGame *game)
{
  gboolean waits = game != NULL && ht_link_game_get_phase (game) != HT_LINK_TO_MOVE;
  g_autofree char *words = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->link_buttons), waits);
  gtk_widget_set_visible (GTK_WIDGET (self->palette), !waits);
  if (waits)
    {
      words = ht_link_text_last_move (game);
      gtk_label_set_label (self->turn, words);
      gtk_label_set_label (self->reasons, get_link_advice (game));
      ht_link_buttons_show (self->link_buttons, game);
    }
  else if (game != NULL && get_hint (self) == NULL && game->log->played > 0)
    {
      /* A friend who was invited may never have seen the game. */
      const char *goal = game->log->played == 1 ? _ ("Flood more cells than your opponent.") : NULL;
      g_autofree char *answer = ht_link_text_answer (game);

      words = g_strjoin ("\n", answer, goal, NULL);
      gtk_label_set_label (self->reasons, words);
    }
}

static void
show_position (HtDuelScreen *self)
{
  if (get_position (self) != NULL)
    ht_duel_view_show (self->board, get_position (self),
                       ht_duel_model_get_attempt (get_model (self))->match);
}

static char *
dup_prompt (HtDuelScreen *self)
{
  g_autofree char *prompt = ht_duel_text_prompt (get_model (self));
  g_autoptr (HtResult) standing =
      ht_ending_dup_standing (ht_game_screen_get_ending (HT_GAME_SCREEN (self)));

  /* Translators: follows "Your turn" in a duel that goes on after its end was undone. */
  return g_strjoin (" · ", prompt, standing != NULL ? _ ("Not scored") : NULL, NULL);
}

static void
show_turn (HtDuelScreen *self)
{
  const HtDuel *position = get_position (self);
  const HtDuelAppraisal *hint = get_hint (self);
  gboolean asking = ht_game_model_is_asking (HT_GAME_MODEL (get_model (self)));
  g_autoptr (HtLinkGame) game = ht_duel_model_dup_link_game (get_model (self));
  g_autofree char *turn = NULL;
  g_autofree char *reasons = NULL;

  gtk_widget_set_opacity (self->stage, position != NULL);
  gtk_widget_set_css_classes (
      self->stage,
      (const char *[]){
          ht_game_model_is_dealt (HT_GAME_MODEL (get_model (self))) ? NULL : "dealing", NULL });
  if (position == NULL)
    return;

  turn = dup_prompt (self);
  if (hint != NULL)
    reasons = dup_hint (self, hint);
  else if (!asking)
    reasons = g_strdup ("");
  else if (ht_game_model_get_log (HT_GAME_MODEL (get_model (self)))->played <= 1
           && ht_duel_can_gain (position))
    reasons = g_strdup (_ ("Flood more cells than your opponent."));
  else
    reasons = ht_duel_text_bans (position);
  gtk_label_set_label (self->turn, turn);
  gtk_label_set_label (self->reasons, reasons);
  show_link_turn (self, game);
  ht_duel_score_show (self->score, position, ht_duel_model_get_attempt (get_model (self))->match);
  show_palette (self, position, asking);
  ht_palette_suggest (self->palette, hint != NULL ? hint->color : HT_NO_COLOR, 0);
  update_preview (self);
}

static void
ht_duel_screen_show_advice (HtGameScreen *screen)
{
  HtDuelScreen *self = HT_DUEL_SCREEN (screen);

  show_turn (self);
  reveal_hint (self, get_hint (self));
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
  HtMatch match = ht_duel_model_get_attempt (get_model (self))->match;
  g_autofree char *gain = ht_words_gain (fill);
  g_autofree char *move = g_strjoin (" · ", ht_duel_text_player (match, side), gain, NULL);

  ht_duel_view_spread (self->board, match.opponent == HT_OPPONENT_LINK && side != match.side);
  ht_speech_say (GTK_WIDGET (self), move);
  if (ht_duel_model_get_attempt (get_model (self))->exchange.unsent)
    ht_speech_say (GTK_WIDGET (self), gtk_label_get_label (self->reasons));
  else if (ht_game_model_is_playable (HT_GAME_MODEL (get_model (self))))
    ht_game_screen_say_status (HT_GAME_SCREEN (self));
}

static void
on_amended (HtDuelScreen *self)
{
  show_turn (self);
  ht_game_screen_update_ending (HT_GAME_SCREEN (self));
}

static void
follow_review (HtDuelScreen *self)
{
  ht_game_screen_show_part (HT_GAME_SCREEN (self),
                            ht_review_is_open (HT_REVIEW (self->review)) ? self->review_view : NULL,
                            C_ ("title", "Review"));
}

static gboolean
ht_duel_screen_handle_key (HtScreen *screen, guint keyval, guint keycode)
{
  return ht_palette_handle_key (HT_DUEL_SCREEN (screen)->palette, keyval);
}

static char *
ht_duel_screen_dup_status (HtGameScreen *screen)
{
  g_autofree char *turn = dup_prompt (HT_DUEL_SCREEN (screen));
  g_autofree char *count = ht_duel_text_count (get_model (HT_DUEL_SCREEN (screen)));

  return g_strjoin (" · ", turn, count, NULL);
}

static char *
ht_duel_screen_dup_subtitle (HtGameScreen *screen, gboolean brief)
{
  g_autoptr (HtLinkGame) game = ht_duel_model_dup_link_game (get_model (HT_DUEL_SCREEN (screen)));

  if (game != NULL)
    return ht_link_text_subtitle (game, brief);
  return ht_duel_text_against (
      ht_duel_model_get_attempt (get_model (HT_DUEL_SCREEN (screen)))->match.opponent);
}

static HtEndingWords
ht_duel_screen_describe_ending (HtGameScreen *screen, HtEnding *ending)
{
  HtDuelModel *model = get_model (HT_DUEL_SCREEN (screen));
  HtResult *result = ht_ending_get_result (ending);
  g_autofree char *count = ht_duel_text_count (model);
  HtMatch match = ht_duel_model_get_attempt (model)->match;
  const guint *counts = ht_duel_model_get_position (model)->counts;
  char *standing = ht_duel_text_standing (ending);
  guint first = counts[1 - match.side] > counts[match.side] ? 1 - match.side : match.side;
  g_autoptr (HtLinkGame) game = ht_duel_model_dup_link_game (model);
  g_autofree char *help = game != NULL ? ht_link_text_friends_help (game) : NULL;
  const char *own_help = ht_remark_on_help (result);
  gboolean is_won = match.opponent == HT_OPPONENT_PERSON
                        ? counts[0] != counts[1]
                        : game != NULL && counts[match.side] > counts[1 - match.side];

  return (HtEndingWords){
    .figures = { { ht_duel_text_player (match, first), g_strdup_printf ("%u", counts[first]) },
                 { ht_duel_text_player (match, 1 - first),
                   g_strdup_printf ("%u", counts[1 - first]) } },
    .nearness = is_won && standing == NULL ? 1 : 0,
    .title = ht_duel_text_turn (model),
    .detail = g_strjoin (" · ", count, own_help != NULL ? own_help : help,
                         own_help != NULL ? help : NULL, NULL),
    .note = game != NULL     ? ht_link_text_tally (game)
            : result != NULL ? ht_duel_text_record (ht_ending_get_records (ending),
                                                    ht_duel_result_get_figures (result)->opponent)
                             : standing,
  };
}

static void
ht_duel_screen_add_offers (HtGameScreen *screen, GMenu *offers)
{
  gboolean by_link = ht_duel_model_get_attempt (get_model (HT_DUEL_SCREEN (screen)))->match.opponent
                     == HT_OPPONENT_LINK;

  if (!ht_game_screen_is_past (screen))
    g_menu_append (offers, _ ("Rematch"), "screen.rematch");
  g_menu_append (offers, _ ("Review"), "screen.review");
  if (!ht_game_screen_is_past (screen) && !by_link)
    {
      g_menu_append (offers, _ ("New Game"), "win.new-game");
      g_menu_append (offers, _ ("Retry"), "screen.restart");
    }
  if (!by_link)
    g_menu_append (offers, _ ("High Scores"), "screen.scores");
  g_menu_append (offers, _ ("Copy Link"), "screen.copy-link");
}

static gboolean
ht_duel_screen_press_main (HtGameScreen *screen)
{
  return ht_link_buttons_press_main (HT_DUEL_SCREEN (screen)->link_buttons);
}

static void
ht_duel_screen_constructed (GObject *object)
{
  HtDuelScreen *self = HT_DUEL_SCREEN (object);
  HtZoomController *zoom_controller = ht_game_screen_get_zoom_controller (HT_GAME_SCREEN (self));

  g_signal_connect_object (get_model (self), "notify::position", G_CALLBACK (show_position), self,
                           G_CONNECT_SWAPPED);
  show_position (self);
  G_OBJECT_CLASS (ht_duel_screen_parent_class)->constructed (object);

  ht_grid_view_set_zoom_controller (HT_GRID_VIEW (self->board), zoom_controller);
  self->review_view =
      g_object_ref_sink (ht_duel_review_view_new (get_model (self), self->review, zoom_controller));
  g_signal_connect_object (get_model (self), "played", G_CALLBACK (on_played), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_model (self), "amended", G_CALLBACK (on_amended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_model (self), "notify::asking", G_CALLBACK (show_turn), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->review, "notify::open", G_CALLBACK (follow_review), self,
                           G_CONNECT_SWAPPED);
  if (ht_duel_model_get_attempt (get_model (self)) != NULL
      && !ht_game_screen_is_past (HT_GAME_SCREEN (self))
      && ht_duel_model_get_attempt (get_model (self))->match.opponent == HT_OPPONENT_LINK)
    ht_duel_score_offer_rename (self->score);
  show_turn (self);
}

static void
ht_duel_screen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HT_DUEL_SCREEN (object)->review = g_value_dup_object (value);
}

static void
ht_duel_screen_dispose (GObject *object)
{
  g_clear_object (&HT_DUEL_SCREEN (object)->review_view);
  G_OBJECT_CLASS (ht_duel_screen_parent_class)->dispose (object);
}

static void
ht_duel_screen_finalize (GObject *object)
{
  g_object_unref (HT_DUEL_SCREEN (object)->review);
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
  HT_GAME_SCREEN_CLASS (klass)->dup_subtitle = ht_duel_screen_dup_subtitle;
  HT_GAME_SCREEN_CLASS (klass)->dup_status = ht_duel_screen_dup_status;
  HT_GAME_SCREEN_CLASS (klass)->describe_ending = ht_duel_screen_describe_ending;
  HT_GAME_SCREEN_CLASS (klass)->show_advice = ht_duel_screen_show_advice;
  HT_GAME_SCREEN_CLASS (klass)->add_offers = ht_duel_screen_add_offers;
  HT_GAME_SCREEN_CLASS (klass)->press_main = ht_duel_screen_press_main;
  HT_SCREEN_CLASS (klass)->menu = "game /huetide/view/duel/ht-duel-menu.ui link edit application";
  HT_SCREEN_CLASS (klass)->handle_key = ht_duel_screen_handle_key;
  g_object_class_install_property (object_class, PROP_REVIEW,
                                   g_param_spec_object ("review", NULL, NULL, HT_TYPE_DUEL_REVIEW,
                                                        HT_PARAM_CONSTRUCT & ~G_PARAM_READABLE));

  g_type_ensure (HT_TYPE_DUEL_SCORE);
  g_type_ensure (HT_TYPE_DUEL_VIEW);
  g_type_ensure (HT_TYPE_LINK_BUTTONS);
  g_type_ensure (HT_TYPE_PALETTE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/duel/ht-duel-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, stage);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, score);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, board);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, turn);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, reasons);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, link_buttons);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, palette);
  gtk_widget_class_bind_template_child (widget_class, HtDuelScreen, ending_view);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);
}

static void
ht_duel_screen_init (HtDuelScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
