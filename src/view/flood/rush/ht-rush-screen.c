#include "config.h"

#include "view/flood/rush/ht-rush-screen.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/colors/ht-flood-palette.h"
#include "view/colors/ht-flood-view.h"
#include "view/colors/ht-words.h"
#include "view/flood/rush/ht-rush-emblem.h"
#include "view/flood/rush/ht-rush-scoreboard.h"
#include "view/flood/rush/ht-rush-text.h"

/* A run ends in the midst of clicks and keys that were meant for its puzzle. */
#define DEAF_MS 900

struct _HtRushScreen
{
  HtGameScreen parent_instance;

  GtkWidget *status;
  GtkWidget *board;
  GtkWidget *aim;
  GtkWidget *go;
  GtkWidget *verdict;
  HtRushScoreboard *scoreboard;
  HtPalette *palette;
  HtEndingView *ending_view;
  GtkWidget *pause;

  /* Owned by the parent class. */
  HtRushModel *model;
  HtEnding *ending;

  guint deafness;
};

G_DEFINE_FINAL_TYPE (HtRushScreen, ht_rush_screen, HT_TYPE_GAME_SCREEN)

static const HtRushRun *
get_run (HtGameScreen *screen)
{
  return ht_rush_model_get_run (HT_RUSH_MODEL (ht_game_screen_get_model (screen)));
}

static guint
get_best (HtEnding *ending)
{
  return ht_ending_get_best (ending) != NULL ? ht_result_get_score (ht_ending_get_best (ending))
                                             : 0;
}

/* The stage that is on show. */
static HtRushStage
get_stage (HtRushScreen *self)
{
  return ht_rush_model_is_stopped (self->model)
                 || ht_game_model_is_over (HT_GAME_MODEL (self->model))
             ? HT_RUSH_WAITING
             : ht_rush_model_get_stage (self->model);
}

/* The last mistake of a run stays on show beside the ending. */
static guint
find_better (HtRushScreen *self)
{
  const HtMoveInsight *miss = ht_rush_model_get_miss (self->model);

  return miss != NULL && !ht_rush_model_is_stopped (self->model) ? miss->mistake.better[0]
                                                                 : HT_NO_COLOR;
}

static guint
choose_preview (HtRushScreen *self)
{
  const HtBoard *position = ht_rush_model_get_position (self->model);
  guint pointed;

  if (get_stage (self) != HT_RUSH_ASKING)
    return find_better (self);
  if (ht_palette_get_pointed (self->palette, &pointed))
    return pointed;
  return ht_grid_view_get_pointed (HT_GRID_VIEW (self->board), &pointed)
                 && ht_board_has_cell (position, pointed)
             ? position->cells[pointed]
             : HT_NO_COLOR;
}

static void
update_preview (HtRushScreen *self)
{
  /* The palette's buttons change their state as they are taken away. */
  if (self->model != NULL)
    g_object_set (self->board, "preview", choose_preview (self), NULL);
}

static void
on_cell_activated (HtRushScreen *self, guint cell)
{
  const HtBoard *position = ht_rush_model_get_position (self->model);

  if (position != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "screen.play", "u",
                                (guint) position->cells[cell]);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "screen.run", NULL);
}

static void
update_scoreboard (HtRushScreen *self)
{
  ht_rush_scoreboard_show (self->scoreboard, ht_rush_model_get_run (self->model),
                           get_best (self->ending));
}

static void
update_status (HtRushScreen *self)
{
  const HtRushRun *run = ht_rush_model_get_run (self->model);
  gboolean shown = get_stage (self) != HT_RUSH_WAITING;
  guint par = shown ? run->exercise->par : 0;
  g_autofree char *headline = ht_rush_text_headline (self->model);
  g_autofree char *aside = shown ? ht_words_moves (run->moves->played, par) : NULL;

  if (!shown && get_best (self->ending) > 0 && run->mode == HT_RUSH_TIMED)
    aside = ht_remark_dup_best (ht_ending_get_best (self->ending));
  g_object_set (self->status, "headline", headline, "aside", aside, "used",
                shown ? run->moves->played : 0, "goal", par, "total", par, NULL);
}

static void
update_board (HtRushScreen *self)
{
  const HtBoard *position = ht_rush_model_get_position (self->model);
  g_autoptr (HtBoard) emblem = position == NULL ? ht_rush_emblem_new () : NULL;

  g_object_set (self->board, "puzzle",
                position != NULL ? ht_rush_model_get_run (self->model)->exercise->position : NULL,
                "position", position != NULL ? position : emblem, "bare", position == NULL, NULL);
  if (position != NULL)
    ht_flood_palette_show (self->palette, position, 0);
  gtk_widget_set_visible (GTK_WIDGET (self->palette), position != NULL);
  ht_palette_suggest (self->palette, find_better (self), 0);
  update_preview (self);
}

static void
update_controls (HtRushScreen *self)
{
  const HtRushRun *run = ht_rush_model_get_run (self->model);
  gboolean stopped = ht_rush_model_is_stopped (self->model);
  gboolean solved = get_stage (self) == HT_RUSH_SOLVED;

  gtk_widget_set_visible (self->aim, stopped && !ht_rush_run_is_begun (run));
  /* Translators: a button that starts a clock. */
  g_object_set (self->go, "label", ht_rush_run_is_begun (run) ? _ ("Continue") : _ ("Start"),
                "visible", stopped, NULL);
  g_object_set (self->pause, "visible", run->mode == HT_RUSH_TIMED, "icon-name",
                stopped && ht_rush_run_is_begun (run) ? "media-playback-start-symbolic"
                                                      : "media-playback-pause-symbolic",
                NULL);
  g_object_set (self->verdict, "visible", solved || get_stage (self) == HT_RUSH_MISSED, "icon-name",
                solved ? "object-select-symbolic" : "window-close-symbolic", "css-classes",
                (const char *[]){ "verdict", solved ? "right" : "wrong", NULL }, NULL);
}

static void
update (HtRushScreen *self)
{
  update_status (self);
  update_board (self);
  update_controls (self);
  update_scoreboard (self);
}

static void
on_filled (HtRushScreen *self, const HtFill *fill)
{
  g_autofree char *gain = ht_words_gain (fill);

  ht_flood_view_spread (HT_FLOOD_VIEW (self->board), fill);
  if (get_stage (self) == HT_RUSH_ASKING)
    ht_speech_say (GTK_WIDGET (self), gain);
}

static void
on_ticked (HtRushScreen *self)
{
  const HtRushRun *run = ht_rush_model_get_run (self->model);
  guint seconds = ht_rush_run_get_seconds_left (run);
  g_autofree char *left = ht_rush_text_seconds_left (run);

  update_scoreboard (self);
  if (seconds == 120 || seconds == 60 || seconds == 30 || seconds == 10)
    ht_speech_say (GTK_WIDGET (self), left);
}

static void
listen_again (gpointer data)
{
  HtRushScreen *self = data;

  self->deafness = 0;
  gtk_widget_set_can_target (GTK_WIDGET (ht_ending_view_get_offers (self->ending_view)), TRUE);
}

static void
on_finished (HtRushScreen *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (ht_ending_view_get_offers (self->ending_view)), FALSE);
  g_clear_handle_id (&self->deafness, g_source_remove);
  self->deafness = g_timeout_add_once (DEAF_MS, listen_again, self);
  if (ht_ending_get_place (self->ending) == 1 && ht_ending_is_ahead (self->ending))
    ht_game_screen_celebrate (HT_GAME_SCREEN (self));
}

static gboolean
ht_rush_screen_handle_key (HtScreen *screen, guint keyval, guint keycode)
{
  HtRushScreen *self = HT_RUSH_SCREEN (screen);

  if (keyval == GDK_KEY_p)
    return gtk_widget_activate_action (GTK_WIDGET (self), "screen.pause", NULL);
  return ht_palette_handle_key (self->palette, keyval);
}

static char *
ht_rush_screen_dup_subtitle (HtGameScreen *screen, gboolean brief)
{
  return g_strdup (ht_rush_text_mode (get_run (screen)->mode));
}

static char *
ht_rush_screen_dup_status (HtGameScreen *screen)
{
  return ht_rush_text_status (HT_RUSH_MODEL (ht_game_screen_get_model (screen)));
}

static HtEndingWords
ht_rush_screen_describe_ending (HtGameScreen *screen, HtEnding *ending)
{
  guint solved = get_run (screen)->solved;

  return (HtEndingWords){
    .title = ht_rush_text_solved (solved),
    .detail = ht_rush_text_end (HT_RUSH_MODEL (ht_game_screen_get_model (screen))),
    .figures = { ht_ending_figure_best (ending) },
    .ranked = solved > 0,
    .nearness = solved < get_best (ending) ? (double) solved / get_best (ending) : 0,
  };
}

static void
ht_rush_screen_add_offers (HtGameScreen *screen, GMenu *offers)
{
  gboolean past = ht_game_screen_is_past (screen);

  if (!past)
    g_menu_append (offers, _ ("Play Again"), "screen.restart");
  if (!past && get_run (screen)->mistakes > 0)
    g_menu_append (offers, _ ("Your Mistakes"), "screen.revisit");
  g_menu_append (offers, _ ("High Scores"), "screen.scores");
  if (!past)
    g_menu_append (offers, _ ("Change Game…"), "win.new-game");
}

static void
ht_rush_screen_constructed (GObject *object)
{
  HtRushScreen *self = HT_RUSH_SCREEN (object);
  g_autoptr (HtEnding) ending = NULL;

  g_object_get (self, "ending", &ending, NULL);
  self->ending = ending;
  self->model = HT_RUSH_MODEL (ht_game_screen_get_model (HT_GAME_SCREEN (self)));

  G_OBJECT_CLASS (ht_rush_screen_parent_class)->constructed (object);

  g_signal_connect_object (self->model, "notify::position", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ending, "notify::best", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "filled", G_CALLBACK (on_filled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "ticked", G_CALLBACK (on_ticked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "finished", G_CALLBACK (on_finished), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->model, "missed", G_CALLBACK (ht_game_screen_say_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "turned", G_CALLBACK (ht_game_screen_say_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "switched", G_CALLBACK (ht_game_screen_say_status), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static void
ht_rush_screen_dispose (GObject *object)
{
  HT_RUSH_SCREEN (object)->model = NULL;
  g_clear_handle_id (&HT_RUSH_SCREEN (object)->deafness, g_source_remove);
  G_OBJECT_CLASS (ht_rush_screen_parent_class)->dispose (object);
}

static void
ht_rush_screen_class_init (HtRushScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HtGameScreenClass *game_class = HT_GAME_SCREEN_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = ht_rush_screen_constructed;
  G_OBJECT_CLASS (klass)->dispose = ht_rush_screen_dispose;
  HT_SCREEN_CLASS (klass)->handle_key = ht_rush_screen_handle_key;
  game_class->dup_subtitle = ht_rush_screen_dup_subtitle;
  game_class->dup_status = ht_rush_screen_dup_status;
  game_class->describe_ending = ht_rush_screen_describe_ending;
  game_class->add_offers = ht_rush_screen_add_offers;

  g_type_ensure (HT_TYPE_FLOOD_VIEW);
  g_type_ensure (HT_TYPE_PALETTE);
  g_type_ensure (HT_TYPE_RUSH_SCOREBOARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/flood/rush/ht-rush-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtRushScreen, status);
  gtk_widget_class_bind_template_child (widget_class, HtRushScreen, board);
  gtk_widget_class_bind_template_child (widget_class, HtRushScreen, aim);
  gtk_widget_class_bind_template_child (widget_class, HtRushScreen, go);
  gtk_widget_class_bind_template_child (widget_class, HtRushScreen, verdict);
  gtk_widget_class_bind_template_child (widget_class, HtRushScreen, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, HtRushScreen, palette);
  gtk_widget_class_bind_template_child (widget_class, HtRushScreen, ending_view);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, update_preview);
}

static void
ht_rush_screen_init (HtRushScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pause =
      ht_screen_add_tool (HT_SCREEN (self), GTK_PACK_START, "media-playback-pause-symbolic",
                          C_ ("shortcut", "Pause or resume"), "screen.pause");
}
