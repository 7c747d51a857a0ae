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
  HtEndingView *ending; /* for the parent class */
};

G_DEFINE_FINAL_TYPE (HtDropScreen, ht_drop_screen, HT_TYPE_GAME_SCREEN)

enum
{
  PROP_COACH = 1
};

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
format_result (HtDropScreen *self, const HtDrop *game)
{
  return g_strdup (ht_drop_text_ending (game->setup.mode, game->won));
}

static char *
format_verdict (HtDropScreen *self, const HtDrop *game, HtResult *result)
{
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();
  g_autofree char *progress = ht_drop_text_progress (game);
  g_autofree char *total = game->setup.mode == HT_DROP_CLEAR ? ht_drop_text_points (game->total)
                                                             : ht_drop_text_total (game);

  /* A narrow window hides the status, so a loss repeats how near the target was. */
  if (!game->won)
    g_strv_builder_add (parts, progress);
  if (game->level > 1 || game->setup.mode == HT_DROP_CLEAR)
    g_strv_builder_add (parts, total);
  if (ht_remark_on_help (result) != NULL)
    g_strv_builder_add (parts, ht_remark_on_help (result));
  return ht_remarks_join (parts);
}

static char *
format_best (HtDropScreen *self, HtResult *best)
{
  return best != NULL ? ht_remark_dup_best (best) : NULL;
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
      gtk_widget_activate_action (GTK_WIDGET (self), "win.drop", "u", cell);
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
on_hinted (HtDropScreen *self, guint cell)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  ht_drop_view_show_hint (self->board, cell);
  ht_drop_notice_show_hint (self->notice, cell);
}

static void
on_stuck (HtDropScreen *self, guint n_back)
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

static void
ht_drop_screen_add_offers (HtGameScreen *screen, GMenu *offers)
{
  if (!ht_game_screen_is_past (screen))
    {
      g_menu_append (offers, _ ("New Game"), "win.deal");
      g_menu_append (offers, _ ("Rewind to Win"), "win.go-back");
      g_menu_append (offers, _ ("Retry"), "win.restart");
    }
  g_menu_append (offers, _ ("High Scores"), "win.scores");
  g_menu_append (offers, _ ("Undo"), "win.undo");
  g_menu_append (offers, _ ("Copy Link"), "win.copy-link");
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
ht_drop_screen_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_COACH:
      g_signal_connect_object (g_value_get_object (value), "hinted", G_CALLBACK (on_hinted), object,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (g_value_get_object (value), "stuck", G_CALLBACK (on_stuck), object,
                               G_CONNECT_SWAPPED);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_drop_screen_class_init (HtDropScreenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = ht_drop_screen_constructed;
  object_class->set_property = ht_drop_screen_set_property;
  HT_GAME_SCREEN_CLASS (klass)->dup_subtitle = ht_drop_screen_dup_subtitle;
  HT_GAME_SCREEN_CLASS (klass)->dup_status = ht_drop_screen_dup_status;
  HT_GAME_SCREEN_CLASS (klass)->add_offers = ht_drop_screen_add_offers;

  g_object_class_install_property (
      object_class, PROP_COACH,
      g_param_spec_object ("coach", NULL, NULL, HT_TYPE_DROP_COACH,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  g_type_ensure (HT_TYPE_CONFETTI);
  g_type_ensure (HT_TYPE_DROP_NOTICE);
  g_type_ensure (HT_TYPE_DROP_SCOREBOARD);
  g_type_ensure (HT_TYPE_DROP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/huetide/view/drop/ht-drop-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDropScreen, board);
  gtk_widget_class_bind_template_child (widget_class, HtDropScreen, notice);
  gtk_widget_class_bind_template_child (widget_class, HtDropScreen, confetti);
  gtk_widget_class_bind_template_child (widget_class, HtDropScreen, ending);
  gtk_widget_class_bind_template_callback (widget_class, format_progress);
  gtk_widget_class_bind_template_callback (widget_class, format_plays);
  gtk_widget_class_bind_template_callback (widget_class, get_reached);
  gtk_widget_class_bind_template_callback (widget_class, get_target);
  gtk_widget_class_bind_template_callback (widget_class, format_result);
  gtk_widget_class_bind_template_callback (widget_class, format_verdict);
  gtk_widget_class_bind_template_callback (widget_class, format_best);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_position_shown);
}

static void
ht_drop_screen_init (HtDropScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
