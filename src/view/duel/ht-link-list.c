#include "config.h"

#include "view/duel/ht-link-list.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/board/ht-picture.h"
#include "view/duel/ht-duel-text.h"
#include "view/duel/ht-duel-view.h"
#include "view/duel/ht-link-text.h"
#include "view/widgets/ht-children.h"

#define ILLUSTRATION_SEED 3
#define ILLUSTRATION_MOVES 16

struct _HtLinkList
{
  HtScreen parent_instance;

  GtkWidget *new_game;
  GtkWidget *paste;
  GtkWidget *local;
  GtkWidget *intro;
  GtkWidget *to_do;
  GtkWidget *waiting;
  GtkWidget *finished;
};

G_DEFINE_FINAL_TYPE (HtLinkList, ht_link_list, HT_TYPE_SCREEN)

/* A group has a heading and its rows. */
static void
clear_group (GtkWidget *group)
{
  ht_remove_children (gtk_widget_get_last_child (group));
  gtk_widget_set_visible (group, FALSE);
}

void
ht_link_list_clear (HtLinkList *self)
{
  g_return_if_fail (HT_IS_LINK_LIST (self));

  clear_group (self->to_do);
  clear_group (self->waiting);
  clear_group (self->finished);
  gtk_widget_set_visible (self->intro, TRUE);
}

static char *
dup_status (const HtLinkGame *game, gboolean forked)
{
  g_autofree char *standing =
      ht_duel_text_progress (game->position, game->match, game->log->played);

  if (forked)
    return g_strdup (_ ("Two versions: choose one"));
  if (game->exchange.unsent)
    return g_strdup (_ ("Your move is not copied yet"));
  return g_steal_pointer (&standing);
}

static GtkWidget *
create_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "visible", text != NULL, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
create_card (const HtLinkGame *game, gboolean forked, const char *name)
{
  g_autofree char *status = dup_status (game, forked);
  g_autofree char *tally = ht_link_text_tally (game);
  g_autofree char *description = g_strjoin (" · ", status, tally, NULL);
  GtkWidget *tally_label = create_label (tally, "footnote");
  GtkWidget *picture = ht_picture_new (HT_TYPE_DUEL_VIEW);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, "spacing", 2, "margin-end", 40, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", box, "css-classes",
                                  (const char *[]){ "card", "link-game", NULL }, NULL);

  ht_duel_view_show (HT_DUEL_VIEW (picture), game->position, game->match);
  gtk_box_append (box, picture);
  gtk_box_append (box, GTK_WIDGET (words));
  gtk_box_append (words, create_label (name, "heading"));
  gtk_box_append (words, create_label (status, "footnote"));
  g_object_set (tally_label, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, NULL);
  gtk_box_append (words, tally_label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  ht_speech_describe (card, description);
  return card;
}

/* Each item of the menu has its key on @row too. */
static void
add_command (GtkWidget *row,
             GMenu *menu,
             const char *label,
             guint key,
             const char *action,
             const char *id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_menu_item_set_action_and_target (item, action, "s", id);
  g_menu_append_item (menu, item);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (key, 0),
                                       gtk_named_action_new (action), "s", id));
  gtk_widget_add_controller (row, keys);
}

static GtkWidget *
create_row (const HtLinkGame *game, gboolean forked)
{
  const char *name = ht_duel_text_player (game->match, 1 - game->match.side);
  g_autofree char *id = g_strdup_printf ("%" G_GINT64_MODIFIER "x", game->exchange.series.id);
  g_autofree char *label = g_strdup_printf (_ ("More for “%s”"), name);
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *card = create_card (game, forked, name);
  GtkWidget *row = g_object_new (GTK_TYPE_OVERLAY, "child", card, NULL);
  GtkWidget *more = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "halign",
                                  GTK_ALIGN_END, "valign", GTK_ALIGN_CENTER, "margin-end", 4,
                                  "has-frame", FALSE, "tooltip-text", _ ("More"), NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "screen.open-game");
  add_command (row, menu, _ ("_Rename…"), GDK_KEY_F2, "screen.rename", id);
  add_command (row, menu, _ ("Dele_te"), GDK_KEY_Delete, "screen.delete", id);
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (more), G_MENU_MODEL (menu));
  ht_speech_follow_menu (GTK_MENU_BUTTON (more));
  gtk_widget_add_css_class (more, "more");
  gtk_accessible_update_property (GTK_ACCESSIBLE (more), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_overlay_add_overlay (GTK_OVERLAY (row), more);
  return row;
}

void
ht_link_list_add (HtLinkList *self, const HtLinkGame *game, gboolean forked)
{
  HtLinkPhase phase;
  GtkWidget *group;

  g_return_if_fail (HT_IS_LINK_LIST (self) && game != NULL);

  phase = forked ? HT_LINK_TO_MOVE : ht_link_game_get_phase (game);
  group = phase == HT_LINK_OVER      ? self->finished
          : phase == HT_LINK_WAITING ? self->waiting
                                     : self->to_do;
  gtk_box_append (GTK_BOX (gtk_widget_get_last_child (group)), create_row (game, forked));
  gtk_widget_set_visible (group, TRUE);
  gtk_widget_set_visible (self->intro, FALSE);
}

/* On the first game that waits for the player. */
static gboolean
ht_link_list_grab_focus (GtkWidget *widget)
{
  HtLinkList *self = HT_LINK_LIST (widget);
  GtkWidget *row = gtk_widget_get_first_child (gtk_widget_get_last_child (self->to_do));

  return gtk_widget_grab_focus (row != NULL ? gtk_widget_get_first_child (row) : self->new_game);
}

/* A game halfway through, for a list that has none. */
static GtkWidget *
create_illustration (void)
{
  HtRandom random = { ILLUSTRATION_SEED };
  g_autoptr (HtBoard) board = ht_arena_new_board (HT_ARENA_CLASSIC, &random);
  g_autoptr (HtDuel) position = ht_duel_new (board);
  GtkWidget *picture = ht_picture_new (HT_TYPE_DUEL_VIEW);

  for (guint move = 0; move < ILLUSTRATION_MOVES; move++)
    ht_duel_play (position, g_bit_nth_lsf (ht_duel_find_moves (position), -1));
  ht_duel_view_show (HT_DUEL_VIEW (picture), position, (HtMatch){ .opponent = HT_OPPONENT_LINK });
  return picture;
}

static void
ht_link_list_class_init (HtLinkListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ht_link_list_grab_focus;
  HT_SCREEN_CLASS (klass)->menu = "application";
  gtk_widget_class_set_template_from_resource (widget_class, "/huetide/view/duel/ht-link-list.ui");
  gtk_widget_class_bind_template_child (widget_class, HtLinkList, new_game);
  gtk_widget_class_bind_template_child (widget_class, HtLinkList, paste);
  gtk_widget_class_bind_template_child (widget_class, HtLinkList, local);
  gtk_widget_class_bind_template_child (widget_class, HtLinkList, intro);
  gtk_widget_class_bind_template_child (widget_class, HtLinkList, to_do);
  gtk_widget_class_bind_template_child (widget_class, HtLinkList, waiting);
  gtk_widget_class_bind_template_child (widget_class, HtLinkList, finished);
}

static void
ht_link_list_init (HtLinkList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ht_wrap_label (self->new_game);
  ht_wrap_label (self->paste);
  ht_wrap_label (self->local);
  gtk_box_prepend (GTK_BOX (self->intro), create_illustration ());
  ht_screen_add_shortcut (HT_SCREEN (self), "<Control>z", "screen.undo");
}

HtDialog *
ht_link_rename_dialog_new (const HtLinkGame *game)
{
  return ht_entry_dialog_new (_ ("Rename"), _ ("Your friend’s name"),
                              ht_duel_text_player (game->match, 1 - game->match.side),
                              HT_FRIEND_NAME_MAX);
}
