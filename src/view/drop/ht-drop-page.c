#include "config.h"

#include "view/drop/ht-drop-page.h"

#include <glib/gi18n.h>

#include "view/drop/ht-drop-text.h"
#include "view/drop/ht-drop-view.h"
#include "view/widgets/ht-ending.h"
#include "view/widgets/ht-status.h"

struct _HtDropPage
{
  HtGamePage parent_instance;

  HtStatus *status;
  HtDropView *board;
  GtkLabel *footer;
  HtEnding *ending;

  const HtDrop *game;   /* owned by the model */
  gboolean fresh_level; /* the last play began it, and the player has not pointed elsewhere since */
};

G_DEFINE_FINAL_TYPE (HtDropPage, ht_drop_page, HT_TYPE_GAME_PAGE)

static void
on_cell_activated (HtDropPage *self, guint cell)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.drop", "u", cell);
}

static void
update_footer (HtDropPage *self)
{
  HtDropGroup group;
  g_autofree char *text = NULL;

  if (self->game->level > 1 && self->game->points == 0 && self->fresh_level)
    text = g_strdup (_ ("Level cleared! Ten more plays"));
  else if (ht_drop_view_get_group (self->board, &group))
    text = ht_drop_text_group (group.size);
  else
    text = self->game->total > 0 ? ht_drop_text_total (self->game)
                                 : g_strdup (_ ("Choose a large group of one color"));
  gtk_label_set_label (self->footer, text);
}

static void
on_pointed (HtDropPage *self)
{
  self->fresh_level = FALSE;
  update_footer (self);
}

void
ht_drop_page_show_hint (HtDropPage *self, guint cell)
{
  g_autofree char *text = NULL;

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  ht_grid_view_move_cursor (HT_GRID_VIEW (self->board), cell);
  on_pointed (self);
  /* Translators: %s is a group, such as "20 blocks · 60 points". */
  text = g_strdup_printf (_ ("Hint: %s"), gtk_label_get_label (self->footer));
  gtk_label_set_label (self->footer, text);
}

static void
update_ending (HtDropPage *self)
{
  HtGameModel *model = ht_game_page_get_model (HT_GAME_PAGE (self));
  const HtDrop *game = self->game;
  g_autoptr (HtRecord) result = ht_game_model_dup_result (model);
  g_autofree char *progress = ht_drop_text_progress (game);
  g_autofree char *total = ht_drop_text_total (game);
  /* A narrow window hides the status, so a loss repeats how near the target was. */
  g_autofree char *points = game->won
                                ? g_strdup (total)
                                : g_strjoin (" · ", progress, game->level > 1 ? total : NULL, NULL);
  g_autofree char *detail = g_strjoin ("\n", points, ht_remark_on_help (result), NULL);

  ht_ending_update (self->ending, game->won ? _ ("Journey complete") : _ ("Game over"), detail,
                    game->won ? HT_RATING_CROWN : HT_RATING_NONE, ht_game_model_get_place (model));
}

static void
ht_drop_page_update (HtGamePage *page)
{
  HtDropPage *self = HT_DROP_PAGE (page);
  const HtDrop *game = self->game;
  guint target = ht_drop_get_target (game);
  g_autofree char *level = ht_drop_text_level (game->mode, game->level);
  g_autofree char *subtitle = g_strjoin (" · ", ht_drop_text_mode (game->mode), level, NULL);
  g_autofree char *progress = ht_drop_text_progress (game);
  g_autofree char *plays = ht_drop_text_plays (game);

  ht_game_page_set_subtitle (page, subtitle, level);
  ht_status_update (self->status, progress, plays, (HtMeter){ game->points, 0, target });
  update_footer (self);
  if (ht_drop_is_over (game))
    update_ending (self);
  gtk_widget_set_visible (GTK_WIDGET (self->footer), !ht_drop_is_over (game));
  gtk_widget_set_visible (GTK_WIDGET (self->ending), ht_drop_is_over (game));
}

static void
on_dropped (HtDropPage *self, const HtDropPlay *play)
{
  const HtDrop *game = self->game;
  g_autofree char *gain = play->new_level ? ht_drop_text_level (game->mode, game->level)
                                          : ht_drop_text_group (play->group.size);
  g_autofree char *progress = ht_drop_text_progress (game);
  g_autofree char *plays = ht_drop_text_plays (game);
  g_autofree char *standing = g_strjoin ("\n", progress, plays, NULL);

  self->fresh_level = play->new_level;
  ht_game_page_announce_lines (HT_GAME_PAGE (self), gain, standing);
}

static void
ht_drop_page_connect_model (HtGamePage *page, HtGameModel *model)
{
  HtDropPage *self = HT_DROP_PAGE (page);

  self->game = ht_drop_model_get_game (HT_DROP_MODEL (model));
  ht_drop_view_set_model (self->board, HT_DROP_MODEL (model));
  g_signal_connect_object (model, "dropped", G_CALLBACK (on_dropped), self, G_CONNECT_SWAPPED);
}

static void
ht_drop_page_class_init (HtDropPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HT_GAME_PAGE_CLASS (klass)->connect_model = ht_drop_page_connect_model;
  HT_GAME_PAGE_CLASS (klass)->update = ht_drop_page_update;

  g_type_ensure (HT_TYPE_DROP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/drop/ht-drop-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HtDropPage, status);
  gtk_widget_class_bind_template_child (widget_class, HtDropPage, board);
  gtk_widget_class_bind_template_child (widget_class, HtDropPage, footer);
  gtk_widget_class_bind_template_child (widget_class, HtDropPage, ending);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
}

static void
ht_drop_page_init (HtDropPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  ht_ending_add_offer (self->ending, _ ("New Game"), "win.deal");
  ht_ending_add_offer (self->ending, _ ("Retry"), "win.restart");
  ht_ending_add_offer (self->ending, _ ("Undo"), "win.undo");
}
