#include "config.h"

#include "view/drop/ht-drop-page.h"

#include <glib/gi18n.h>

#include "view/drop/ht-drop-text.h"
#include "view/drop/ht-drop-view.h"
#include "view/widgets/ht-ending.h"

struct _HtDropPage
{
  HtGamePage parent_instance;

  HtDropView *board;
  GtkLabel *footer;
  HtEnding *ending; /* for the parent class */
};

G_DEFINE_FINAL_TYPE (HtDropPage, ht_drop_page, HT_TYPE_GAME_PAGE)

static char *
format_progress (HtDropPage *self, const HtDrop *game)
{
  return ht_drop_text_progress (game);
}

static char *
format_plays (HtDropPage *self, const HtDrop *game)
{
  return ht_drop_text_plays (game);
}

static guint
get_points (HtDropPage *self, const HtDrop *game)
{
  return game->points;
}

static guint
get_target (HtDropPage *self, const HtDrop *game)
{
  return ht_drop_get_target (game);
}

static char *
format_result (HtDropPage *self, HtGameState state)
{
  return g_strdup (state == HT_GAME_STATE_WON ? _ ("Journey complete") : _ ("Game over"));
}

static char *
format_verdict (HtDropPage *self, const HtDrop *game, HtResult *result)
{
  g_autofree char *progress = ht_drop_text_progress (game);
  g_autofree char *total = ht_drop_text_total (game);
  /* A narrow window hides the status, so a loss repeats how near the target was. */
  g_autofree char *points = game->won
                                ? g_strdup (total)
                                : g_strjoin (" · ", progress, game->level > 1 ? total : NULL, NULL);

  return g_strjoin (" · ", points, ht_remark_on_help (result), NULL);
}

static HtRating
rate (HtDropPage *self, HtGameState state)
{
  return state == HT_GAME_STATE_WON ? HT_RATING_CROWN : HT_RATING_NONE;
}

static const HtDrop *
get_position (HtDropPage *self)
{
  return ht_drop_model_get_position (HT_DROP_MODEL (ht_game_page_get_model (HT_GAME_PAGE (self))));
}

static void
on_cell_activated (HtDropPage *self, guint cell)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.drop", "u", cell);
}

static void
update_footer (HtDropPage *self)
{
  const HtDrop *game = get_position (self);
  g_autofree char *text = NULL;
  HtDropGroup group;

  if (ht_drop_view_get_group (self->board, &group))
    text = ht_drop_text_group (group.size);
  else
    text = game->total > 0 ? ht_drop_text_total (game)
                           : g_strdup (_ ("Choose a large group of one color"));
  gtk_label_set_label (self->footer, text);
}

void
ht_drop_page_show_hint (HtDropPage *self, guint cell)
{
  g_autofree char *text = NULL;

  g_return_if_fail (HT_IS_DROP_PAGE (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  ht_grid_view_move_cursor (HT_GRID_VIEW (self->board), cell);
  update_footer (self);
  /* Translators: %s is a group, such as "20 blocks · 60 points". */
  text = g_strdup_printf (_ ("Hint: %s"), gtk_label_get_label (self->footer));
  gtk_label_set_label (self->footer, text);
}

static void
on_dropped (HtDropPage *self, const HtDropPlay *play)
{
  const HtDrop *game = get_position (self);
  g_autofree char *gain = play->new_level ? ht_drop_text_level (game->mode, game->level)
                                          : ht_drop_text_group (play->group.size);
  g_autofree char *progress = ht_drop_text_progress (game);
  g_autofree char *plays = ht_drop_text_plays (game);
  g_autofree char *standing = g_strjoin ("\n", progress, plays, NULL);

  ht_drop_view_fall (self->board, play);
  /* It stays until the player points elsewhere. */
  if (play->new_level)
    gtk_label_set_label (self->footer, _ ("Level cleared! Ten more plays"));
  ht_game_page_announce_lines (HT_GAME_PAGE (self), gain, standing);
}

static char *
ht_drop_page_dup_subtitle (HtGamePage *page, gboolean brief)
{
  const HtDrop *game = get_position (HT_DROP_PAGE (page));
  g_autofree char *level = ht_drop_text_level (game->mode, game->level);

  return brief ? g_steal_pointer (&level)
               : g_strjoin (" · ", ht_drop_text_mode (game->mode), level, NULL);
}

static void
ht_drop_page_add_offers (HtGamePage *page, GMenu *offers)
{
  if (!ht_game_page_is_past (page))
    {
      g_menu_append (offers, _ ("New Game"), "win.deal");
      g_menu_append (offers, _ ("Retry"), "win.restart");
    }
  g_menu_append (offers, _ ("High Scores"), "win.scores");
  g_menu_append (offers, _ ("Undo"), "win.undo");
  g_menu_append (offers, _ ("Copy Link"), "win.copy-link");
}

static void
ht_drop_page_constructed (GObject *object)
{
  HtDropPage *self = HT_DROP_PAGE (object);

  G_OBJECT_CLASS (ht_drop_page_parent_class)->constructed (object);

  g_signal_connect_object (ht_game_page_get_model (HT_GAME_PAGE (self)), "dropped",
                           G_CALLBACK (on_dropped), self, G_CONNECT_SWAPPED);
}

static void
ht_drop_page_class_init (HtDropPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = ht_drop_page_constructed;
  HT_GAME_PAGE_CLASS (klass)->dup_subtitle = ht_drop_page_dup_subtitle;
  HT_GAME_PAGE_CLASS (klass)->add_offers = ht_drop_page_add_offers;

  g_type_ensure (HT_TYPE_DROP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/drop/ht-drop-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDropPage, board);
  gtk_widget_class_bind_template_child (widget_class, HtDropPage, footer);
  gtk_widget_class_bind_template_child (widget_class, HtDropPage, ending);
  gtk_widget_class_bind_template_callback (widget_class, format_progress);
  gtk_widget_class_bind_template_callback (widget_class, format_plays);
  gtk_widget_class_bind_template_callback (widget_class, get_points);
  gtk_widget_class_bind_template_callback (widget_class, get_target);
  gtk_widget_class_bind_template_callback (widget_class, format_result);
  gtk_widget_class_bind_template_callback (widget_class, format_verdict);
  gtk_widget_class_bind_template_callback (widget_class, rate);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, update_footer);
}

static void
ht_drop_page_init (HtDropPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
