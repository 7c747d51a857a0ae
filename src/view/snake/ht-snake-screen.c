#include "config.h"

#include "view/snake/ht-snake-screen.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/core/ht-ending-view.h"
#include "view/input/ht-device.h"
#include "view/snake/ht-snake-input.h"
#include "view/snake/ht-snake-prompt.h"
#include "view/snake/ht-snake-scoreboard.h"
#include "view/snake/ht-snake-text.h"
#include "view/snake/ht-snake-view.h"
#include "view/widgets/ht-confetti.h"

struct _HtSnakeScreen
{
  HtGameScreen parent_instance;

  HtSnakeView *board;
  HtConfetti *confetti;
  GtkLabel *prompt;
  GtkLabel *help;
  GtkWidget *pause;
  HtEndingView *ending_view; /* for the parent class */

  HtSnakeModel *model; /* owned by the parent class */
};

G_DEFINE_FINAL_TYPE (HtSnakeScreen, ht_snake_screen, HT_TYPE_GAME_SCREEN)

static char *
format_progress (HtSnakeScreen *self, const HtSnakeGame *game)
{
  return ht_snake_text_progress (game);
}

static char *
format_aside (HtSnakeScreen *self, const HtSnakeGame *game, HtResult *best)
{
  if (ht_snake_lineup_has_rivals (game->lineup))
    /* Translators: whoever first takes this many rounds wins the match. */
    return g_strdup_printf (ngettext ("First to %u round", "First to %u rounds", HT_RIVALS_WINS),
                            HT_RIVALS_WINS);
  return best != NULL ? ht_remark_dup_best (best) : g_strdup ("");
}

static void
begin_step (HtSnakeScreen *self)
{
  const HtSnakeGlide glide =
      ht_snake_model_get_glide (HT_SNAKE_MODEL (ht_game_screen_get_model (HT_GAME_SCREEN (self))));

  ht_snake_view_begin_step (self->board, &glide);
}

static void
on_glided (HtSnakeScreen *self)
{
  const HtSnakeGlide glide = ht_snake_model_get_glide (self->model);

  ht_snake_view_glide (self->board, &glide);
}

static void
update_prompt (HtSnakeScreen *self)
{
  const HtSnakeGame *game = ht_snake_model_get_position (self->model);
  HtGameState state = ht_game_model_get_state (HT_GAME_MODEL (self->model));
  g_autofree char *title = ht_snake_prompt_dup_title (game, state, ht_device_is_touch ());
  g_autofree char *detail = ht_snake_prompt_dup_detail (game, state, ht_device_is_touch ());

  gtk_label_set_label (self->prompt, title);
  gtk_label_set_label (self->help, detail);
  gtk_button_set_icon_name (GTK_BUTTON (self->pause), state == HT_GAME_STATE_PAUSED
                                                          ? "media-playback-start-symbolic"
                                                          : "media-playback-pause-symbolic");
}

static void
announce_length (HtSnakeScreen *self)
{
  const HtSnakeGame *game = ht_snake_model_get_position (self->model);
  g_autofree char *length = ht_snake_text_length (game->arena.snakes[0].length);

  /* With two people, it would not be clear whose. */
  if (game->lineup.people == 1)
    ht_speech_say (GTK_WIDGET (self), length);
}

static void
announce_state (HtSnakeScreen *self)
{
  const HtSnakeGame *game = ht_snake_model_get_position (self->model);
  HtGameState state = ht_game_model_get_state (HT_GAME_MODEL (self->model));
  g_autofree char *title = ht_snake_prompt_dup_title (game, state, ht_device_is_touch ());
  g_autofree char *wins = ht_snake_text_wins (game);

  ht_speech_say (GTK_WIDGET (self), title);
  if (*title != '\0' && ht_snake_game_is_round_over (game))
    ht_speech_say (GTK_WIDGET (self), wins);
  else if (*title == '\0' && state == HT_GAME_STATE_PLAYING)
    announce_length (self);
}

static void
on_finished (HtSnakeScreen *self)
{
  if (ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_WON)
    ht_confetti_throw (self->confetti);
}

static char *
ht_snake_screen_dup_status (HtGameScreen *screen)
{
  return ht_snake_text_progress (
      ht_snake_model_get_position (HT_SNAKE_MODEL (ht_game_screen_get_model (screen))));
}

static char *
ht_snake_screen_dup_subtitle (HtGameScreen *screen, gboolean brief)
{
  const HtSnakeGame *game =
      ht_snake_model_get_position (HT_SNAKE_MODEL (ht_game_screen_get_model (screen)));

  if (!brief)
    return ht_snake_text_table (&game->arena.field, game->lineup);
  return ht_snake_lineup_has_rivals (game->lineup) ? g_strdup (ht_snake_text_lineup (game->lineup))
                                                   : ht_snake_text_size (game->arena.field.size);
}

/* Alone, to the best length; and against rivals, a person's win is all the way. */
static double
measure_nearness (const HtSnakeGame *game, HtResult *best)
{
  guint length = game->arena.snakes[0].length;

  if (ht_snake_lineup_has_rivals (game->lineup))
    return ht_snake_game_find_winner (game) < game->lineup.people ? 1 : 0;
  return best != NULL && length < ht_result_get_score (best)
             ? (double) length / ht_result_get_score (best)
             : 0;
}

static HtEndingWords
ht_snake_screen_describe_ending (HtGameScreen *screen, HtEnding *ending)
{
  const HtSnakeGame *game =
      ht_snake_model_get_position (HT_SNAKE_MODEL (ht_game_screen_get_model (screen)));
  guint length = game->arena.snakes[0].length;
  gboolean alone = !ht_snake_lineup_has_rivals (game->lineup);

  return (HtEndingWords){
    .title = ht_snake_text_result (game),
    .detail = alone ? ht_snake_text_progress (game) : ht_snake_text_wins (game),
    .figures = { alone ? ht_ending_figure_best (ending) : (HtEndingFigure){ 0 } },
    .ranked = length > 1,
    .nearness = measure_nearness (game, ht_ending_get_best (ending)),
  };
}

static void
ht_snake_screen_add_offers (HtGameScreen *screen, GMenu *offers)
{
  HtGameModel *model = ht_game_screen_get_model (screen);

  if (!ht_game_screen_is_past (screen))
    {
      g_menu_append (offers, _ ("Play Again"), "screen.restart");
      g_menu_append (offers, _ ("Change Game…"), "win.new-game");
    }
  /* A lost match is in no table. */
  if (ht_game_model_get_state (model) == HT_GAME_STATE_LOST
      && ht_snake_lineup_has_rivals (ht_snake_model_get_position (HT_SNAKE_MODEL (model))->lineup))
    g_menu_append (offers, _ ("Statistics"), "screen.statistics");
  else
    g_menu_append (offers, _ ("High Scores"), "screen.scores");
}

static void
ht_snake_screen_constructed (GObject *object)
{
  HtSnakeScreen *self = HT_SNAKE_SCREEN (object);

  G_OBJECT_CLASS (ht_snake_screen_parent_class)->constructed (object);

  self->model = HT_SNAKE_MODEL (ht_game_screen_get_model (HT_GAME_SCREEN (self)));
  g_signal_connect_object (self->model, "notify::position", G_CALLBACK (update_prompt), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::state", G_CALLBACK (update_prompt), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ht_device_get_default (), "notify::touch", G_CALLBACK (update_prompt),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::state", G_CALLBACK (announce_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "round-ended", G_CALLBACK (announce_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "glided", G_CALLBACK (on_glided), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "ate", G_CALLBACK (announce_length), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED);
  update_prompt (self);
  g_signal_connect_after (self, "map", G_CALLBACK (announce_state), NULL);
}

static void
ht_snake_screen_class_init (HtSnakeScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = ht_snake_screen_constructed;
  HT_GAME_SCREEN_CLASS (klass)->dup_subtitle = ht_snake_screen_dup_subtitle;
  HT_GAME_SCREEN_CLASS (klass)->dup_status = ht_snake_screen_dup_status;
  HT_GAME_SCREEN_CLASS (klass)->describe_ending = ht_snake_screen_describe_ending;
  HT_GAME_SCREEN_CLASS (klass)->add_offers = ht_snake_screen_add_offers;
  HT_SCREEN_CLASS (klass)->handle_key = ht_snake_input_handle_key;

  g_type_ensure (HT_TYPE_CONFETTI);
  g_type_ensure (HT_TYPE_SNAKE_SCOREBOARD);
  g_type_ensure (HT_TYPE_SNAKE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/snake/ht-snake-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtSnakeScreen, board);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeScreen, confetti);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeScreen, prompt);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeScreen, help);
  gtk_widget_class_bind_template_child (widget_class, HtSnakeScreen, ending_view);
  gtk_widget_class_bind_template_callback (widget_class, format_progress);
  gtk_widget_class_bind_template_callback (widget_class, format_aside);
  gtk_widget_class_bind_template_callback (widget_class, begin_step);
}

static void
ht_snake_screen_init (HtSnakeScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pause =
      ht_screen_add_tool (HT_SCREEN (self), GTK_PACK_START, "media-playback-pause-symbolic",
                          C_ ("shortcut", "Pause or resume"), "screen.pause");
  ht_snake_input_add_swipes (HT_GAME_SCREEN (self));
}
