#include "config.h"

#include "view/duel/ht-fork-dialog.h"

#include <glib/gi18n.h>

#include "view/a11y/ht-speech.h"
#include "view/board/ht-color.h"
#include "view/board/ht-picture.h"
#include "view/duel/ht-duel-text.h"
#include "view/duel/ht-duel-view.h"
#include "view/ht-sentence.h"
#include "view/widgets/ht-pair.h"

static GtkWidget *
create_label (const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 12, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static char *
dup_caption (const HtLinkGame *game, guint n_moves)
{
  guint n = game->log->played;
  g_autofree char *length = g_strdup_printf (ngettext ("%u move in all", "%u moves in all", n), n);
  g_autofree char *color = NULL;
  g_autofree char *move = NULL;

  if (n_moves == 0)
    return g_steal_pointer (&length);
  color = ht_color_dup_word (ht_move_log_get (game->log, n_moves - 1).color);
  move = ht_sentence_printf (_ ("Move %u · %s: %s"), n_moves,
                             ht_duel_text_player (game->match, (n_moves - 1) % 2), color);
  return g_strjoin ("\n", move, length, NULL);
}

/* It shows the position after @n_moves. */
static GtkWidget *
create_choice (const HtLinkGame *game, guint n_moves, guint index, const char *name)
{
  g_autoptr (GByteArray) colors = ht_move_log_dup_colors (game->log);
  g_autoptr (HtDuel) position = ht_duel_replay (game->board, colors->data, n_moves);
  g_autofree char *caption = dup_caption (game, n_moves);
  GtkWidget *picture = ht_picture_new (HT_TYPE_DUEL_VIEW);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "css-classes",
                                    (const char *[]){ "card", "reading", NULL }, NULL);

  ht_duel_view_show (HT_DUEL_VIEW (picture), position, game->match);
  gtk_box_append (box, picture);
  gtk_box_append (box, create_label (name, "heading"));
  gtk_box_append (box, create_label (caption, "footnote"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "screen.keep-version");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  ht_speech_describe (button, caption);
  return button;
}

static char *
dup_cause (HtNews news, guint move)
{
  if (news == HT_NEWS_FORK)
    return g_strdup_printf (_ ("There are two versions of this game, which part at move %u."),
                            move);
  if (news == HT_NEWS_OTHER_BOARD)
    return g_strdup (_ ("There are two versions of this game, on different boards."));
  return g_strdup (_ ("The link is of a rematch, but your game has not ended. Ask for its last "
                      "move, or go on without it."));
}

HtDialog *
ht_fork_dialog_new (const HtLinkGame *own, const HtLinkGame *other, gboolean imported)
{
  HtNews news = ht_link_game_compare (own, other);
  guint move = news == HT_NEWS_FORK ? ht_link_game_count_shared (own, other) + 1 : G_MAXUINT;
  g_autofree char *cause = dup_cause (news, move);
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));

  gtk_box_append (content, create_label (cause, "body"));
  gtk_box_append (
      content, ht_pair_new (create_choice (own, MIN (move, own->log->played), 0, _ ("Keep Mine")),
                            create_choice (other, MIN (move, other->log->played), 1,
                                           imported ? _ ("Take the Other") : _ ("Take the Link’s")),
                            TRUE));
  return g_object_new (HT_TYPE_DIALOG, "title", _ ("Which Game?"), "content", content, NULL);
}
