#include "config.h"

#include "view/duel/ht-fork-dialog.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/board/ht-picture.h"
#include "view/duel/ht-duel-text.h"
#include "view/duel/ht-duel-view.h"
#include "view/ht-sentence.h"
#include "view/widgets/ht-picture-choice.h"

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

  ht_duel_view_show (HT_DUEL_VIEW (picture), position, game->match);
  return ht_picture_choice_new (picture, name, caption, "screen.keep-version", index);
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

  return ht_picture_choice_dialog_new (
      _ ("Which Game?"), cause,
      create_choice (own, MIN (move, own->log->played), 0, _ ("Keep Mine")),
      create_choice (other, MIN (move, other->log->played), 1,
                     imported ? _ ("Take the Other") : _ ("Take the Link’s")));
}
