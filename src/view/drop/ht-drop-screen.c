#include "config.h"

#include "view/drop/ht-drop-screen.h"

#include <glib/gi18n.h>

#include "model/drop/ht-drop-coach.h"
#include "view/a11y/ht-speech.h"
#include "view/core/ht-ending-view.h"
#include "view/drop/ht-drop-notice.h"
#include "view/drop/ht-drop-scoreboard.h"
#include "view/drop/ht-drop-text.h"
#include "view/drop/ht-drop-view.h"
#include "view/widgets/ht-confetti.h"

struct _HtDropScreen
{
  HtGameScreen parent_instance;

  HtDropView *board;
  HtDropNotice *notice;
  HtConfetti *confetti;
  HtEndingView *ending_view; /* for the parent class */
};

G_DEFINE_FINAL_TYPE (HtDropScreen, ht_drop_screen, HT_TYPE_GAME_SCREEN)

static char *
format_progress (HtDropScreen *self, const HtDrop *game)
{
  return ht_drop_text_progress (game);
}

static char *
format_plays (HtDropScreen *self, const HtDrop *game)
{
  return ht_drop_text_plays (game);
}

static guint
get_target (HtDropScreen *self, const HtDrop *game)
{
  return game->setup.mode == HT_DROP_CLEAR ? ht_drop_grid_get_size (&game->grid)
                                           : ht_drop_get_target (game);
}

static guint
get_reached (HtDropScreen *self, const HtDrop *game)
{
  return game->setup.mode == HT_DROP_CLEAR ? ht_drop_grid_count (&game->grid, HT_DROP_HOLE)
                                           : game->points;
}

static char *
dup_verdict (const HtDrop *game, HtResult *result)
{
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();
  g_autofree char *progress = ht_drop_text_progress (game);

  if (!game->won)
    g_strv_builder_add (parts, progress);

  if (ht_remark_on_help (result) != NULL)
    g_strv_builder_add (parts, ht_remark_on_help (result));
  return ht_remarks_join (parts);
}

static double
measure_nearness (const HtDrop *game)
{
  HtDrop start = ht_drop_start (&game->setup, game->seed);

  if (game->setup.mode == HT_DROP_CLEAR)
    return 1
           - (double) ht_drop_grid_count_blocks (&game->grid)
                 / ht_drop_grid_count_blocks (&start.grid);
  return (double) game->points / ht_drop_get_target (game);
}

static const HtDrop *
get_position (HtDropScreen *self)
{
  return ht_drop_model_get_position (
      HT_DROP_MODEL (ht_game_screen_get_model (HT_GAME_SCREEN (self))));
}

static void
on_cell_activated (HtDropScreen *self, guint cell)
{
  const HtDrop *game = get_position (self);

  if (ht_drop_can_play (game, cell))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "screen.drop", "u", cell);
    }
  else if (!ht_drop_is_over (game))
    {
      g_autofree char *reason = ht_drop_text_worth (game, cell);

      ht_speech_say (GTK_WIDGET (self), reason);
    }
}

static void
on_pointed (HtDropScreen *self)
{
  guint cell;

  ht_drop_notice_set_pointed (
      self->notice, ht_grid_view_get_pointed (HT_GRID_VIEW (self->board), &cell) ? &cell : NULL);
}

static void
on_position_shown (HtDropScreen *self)
{
  ht_drop_notice_set_position (self->notice, get_position (self));
  on_pointed (self);
}

static void
show_hint (HtDropScreen *self, guint cell)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  ht_drop_view_show_hint (self->board, cell);
  ht_drop_notice_show_hint (self->notice, cell);
}

static void
show_way_back (HtDropScreen *self, guint n_back)
{
  g_autofree char *news = NULL;
  g_autofree char *text = NULL;

  ht_drop_notice_show_way_back (self->notice, n_back);
  news = ht_drop_notice_dup_news (self->notice);
  text = ht_drop_text_hint (news);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  ht_speech_say (GTK_WIDGET (self), text);
}

static void
ht_drop_screen_show_advice (HtGameScreen *screen)
{
  HtDropAdvice advice =
      ht_drop_coach_get_advice (HT_DROP_COACH (ht_game_screen_get_coach (screen)));

  if (advice.n_back > 0)
    show_way_back (HT_DROP_SCREEN (screen), advice.n_back);
  else
    show_hint (HT_DROP_SCREEN (screen), advice.cell);
}

static void
on_dropped (HtDropScreen *self, const HtDropPlay *play)
{
  const HtDrop *game = get_position (self);
  g_autofree char *gain =
      play->new_level ? ht_drop_notice_dup_news (self->notice) : ht_drop_text_play (play);

  ht_drop_view_fall (self->board, play);
  if (game->won)
    ht_confetti_throw (self->confetti);
  ht_speech_say (GTK_WIDGET (self), gain);
  ht_game_screen_say_status (HT_GAME_SCREEN (self));
}

static char *
ht_drop_screen_dup_status (HtGameScreen *screen)
{
  g_autofree char *progress = ht_drop_text_progress (get_position (HT_DROP_SCREEN (screen)));
  g_autofree char *plays = ht_drop_text_plays (get_position (HT_DROP_SCREEN (screen)));

  return g_strjoin ("\n", progress, plays, NULL);
}

static char *
ht_drop_screen_dup_subtitle (HtGameScreen *screen, gboolean brief)
{
  const HtDrop *game = get_position (HT_DROP_SCREEN (screen));
  gboolean clear = game->setup.mode == HT_DROP_CLEAR;
  g_autofree char *stage =
      brief && clear ? ht_drop_text_size (game->setup.size) : ht_drop_text_stage (game);

  return brief && !clear ? g_steal_pointer (&stage)
                         : g_strjoin (" · ", ht_drop_text_mode (game->setup.mode), stage, NULL);
}

static HtEndingWords
ht_drop_screen_describe_ending (HtGameScreen *screen, HtEnding *ending)
{
  const HtDrop *game = get_position (HT_DROP_SCREEN (screen));

  return (HtEndingWords){
    .title = g_strdup (ht_drop_text_ending (game->setup.mode, game->won)),
    .detail = dup_verdict (game, ht_ending_get_result (ending)),
    .figures = { { C_ ("ending", "Total"), g_strdup_printf ("%'u", game->total) },
                 ht_ending_figure_best (ending) },
    .ranked = TRUE,
    .nearness = measure_nearness (game),
  };
}

static void
ht_drop_screen_add_offers (HtGameScreen *screen, GMenu *offers)
{
  if (!ht_game_screen_is_past (screen))
    {
      g_menu_append (offers, _ ("New Game"), "screen.deal");
      g_menu_append (offers, _ ("Rewind to Win"), "screen.rewind");
      g_menu_append (offers, _ ("Retry"), "screen.restart");
    }
  g_menu_append (offers, _ ("High Scores"), "screen.scores");
  g_menu_append (offers, _ ("Undo"), "screen.undo");
  g_menu_append (offers, _ ("Copy Link"), "screen.copy-link");
}

static void
ht_drop_screen_constructed (GObject *object)
{
  HtDropScreen *self = HT_DROP_SCREEN (object);

  G_OBJECT_CLASS (ht_drop_screen_parent_class)->constructed (object);

  g_signal_connect_object (ht_game_screen_get_model (HT_GAME_SCREEN (self)), "dropped",
                           G_CALLBACK (on_dropped), self, G_CONNECT_SWAPPED);
}

static void
ht_drop_screen_class_init (HtDropScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = ht_drop_screen_constructed;
  HT_GAME_SCREEN_CLASS (klass)->dup_subtitle = ht_drop_screen_dup_subtitle;
  HT_GAME_SCREEN_CLASS (klass)->dup_status = ht_drop_screen_dup_status;
  HT_GAME_SCREEN_CLASS (klass)->describe_ending = ht_drop_screen_describe_ending;
  HT_GAME_SCREEN_CLASS (klass)->show_advice = ht_drop_screen_show_advice;
  HT_GAME_SCREEN_CLASS (klass)->add_offers = ht_drop_screen_add_offers;

  g_type_ensure (HT_TYPE_CONFETTI);
  g_type_ensure (HT_TYPE_DROP_NOTICE);
  g_type_ensure (HT_TYPE_DROP_SCOREBOARD);
  g_type_ensure (HT_TYPE_DROP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/drop/ht-drop-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDropScreen, board);
  gtk_widget_class_bind_template_child (widget_class, HtDropScreen, notice);
  gtk_widget_class_bind_template_child (widget_class, HtDropScreen, confetti);
  gtk_widget_class_bind_template_child (widget_class, HtDropScreen, ending_view);
  gtk_widget_class_bind_template_callback (widget_class, format_progress);
  gtk_widget_class_bind_template_callback (widget_class, format_plays);
  gtk_widget_class_bind_template_callback (widget_class, get_reached);
  gtk_widget_class_bind_template_callback (widget_class, get_target);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_position_shown);
}

static void
ht_drop_screen_init (HtDropScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
