#include "config.h"

#include "controller/duel/ht-link-actions.h"

#include <glib/gi18n.h>

#include "controller/duel/ht-link-start.h"
#include "model/duel/ht-duel-model.h"
#include "store/duel/ht-kept-duels.h"
#include "view/duel/ht-fork-dialog.h"
#include "view/duel/ht-link-list.h"
#include "view/duel/ht-link-text.h"
#include "view/ht-compat.h"

#define DESK "link-desk"

typedef struct
{
  HtScreenController *controller; /* owns it */
  HtNavigator *navigator;
  HtDuelModel *model;
  guint64 id;
  HtKeptDuel *kept;

  HtLinkGame *other; /* the version that is being asked about, or that was given up */
  gboolean other_is_rival;
  gboolean must_ask;
} Desk;

static Desk *
get_desk (gpointer controller)
{
  return g_object_get_data (controller, DESK);
}

static void
save (HtScreenController *controller)
{
  Desk *self = get_desk (controller);
  g_autoptr (HtLinkGame) game = ht_duel_model_dup_link_game (self->model);

  ht_kept_duel_save (self->kept, game);
  /* A player who has moved has settled for this side, and this version. */
  if (game->exchange.unsent)
    ht_navigator_withdraw (controller);
}

static void
take (Desk *self, const HtLinkGame *game)
{
  ht_duel_model_receive (self->model, game);
  save (self->controller);
}

static HtWindow *
get_window (const Desk *self)
{
  return ht_screen_controller_get_window (self->controller);
}

static void
ask (Desk *self, const HtLinkGame *other, gboolean is_rival)
{
  g_autoptr (HtLinkGame) own = ht_duel_model_dup_link_game (self->model);

  g_clear_pointer (&self->other, ht_link_game_free);
  self->other = ht_link_game_copy (other);
  self->other_is_rival = is_rival;
  self->must_ask = FALSE;
  ht_link_game_inherit (self->other, own);
  ht_navigator_withdraw (self->controller);
  ht_window_present_dialog (get_window (self), ht_fork_dialog_new (own, self->other, is_rival));
}

/* The player may have come to the rival's moves by a link meanwhile. */
void
ht_link_actions_attend (HtGameController *controller)
{
  Desk *self = get_desk (controller);
  const HtLinkGame *rival = ht_kept_duel_get_rival (self->kept);

  if (self->must_ask && rival != NULL
      && ht_news_is_conflict (ht_link_game_compare (ht_kept_duel_get_game (self->kept), rival)))
    ask (self, rival, TRUE);
}

static void
swap_version (Desk *self)
{
  g_autoptr (HtLinkGame) chosen = self->other;

  self->other = ht_duel_model_dup_link_game (self->model);
  take (self, chosen);
}

static void
on_swap_version (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (((Desk *) self)->other != NULL)
    swap_version (self);
}

static void
on_keep_version (GSimpleAction *action, GVariant *index, gpointer data)
{
  Desk *self = data;
  gboolean is_other = g_variant_get_uint32 (index) != 0;

  if (self->other == NULL)
    return;
  if (self->other_is_rival)
    ht_kept_duel_drop_rival (self->kept);
  self->must_ask = self->other_is_rival;
  self->other_is_rival = FALSE;
  if (is_other)
    swap_version (self);
  ht_compat_close_all_dialogs (GTK_WINDOW (get_window (self)));
  ht_navigator_offer (self->controller,
                      is_other ? _ ("The game goes on in the other version")
                               : _ ("Your version stays. Send its link to your friend."),
                      _ ("_Undo"), "screen.swap-version");
}

static void
on_copy_link (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Desk *self = data;
  HtGameController *controller = HT_GAME_CONTROLLER (self->controller);
  g_autofree char *link = HT_GAME_CONTROLLER_GET_CLASS (controller)->dup_link (controller);

  ht_duel_model_send (self->model);
  ht_navigator_copy (HT_SCREEN_CONTROLLER (controller), link,
                     _ ("Link copied. Paste it to a friend."));
}

static void
on_rematch_dealt (HtScreenController *controller, const HtLinkGame *rematch)
{
  Desk *self = get_desk (controller);
  g_autoptr (HtLinkGame) game = ht_duel_model_dup_link_game (self->model);

  /* The friend's link of it may have come first. */
  if (ht_link_game_compare (game, rematch) == HT_NEWS_REMATCH)
    take (self, rematch);
}

static void
on_rematch (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Desk *self = data;
  g_autoptr (HtLinkGame) game = ht_duel_model_dup_link_game (self->model);

  ht_link_deal_rematch (self->controller, game, on_rematch_dealt);
}

static void
on_change_sides (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Desk *self = data;
  g_autoptr (HtLinkGame) game = ht_duel_model_dup_link_game (self->model);

  game->match.side = 1 - game->match.side;
  ht_navigator_withdraw (self->controller);
  take (self, game);
}

static gboolean
has_sent (HtScreenController *controller)
{
  const HtDuelAttempt *attempt = ht_duel_model_get_attempt (get_desk (controller)->model);

  return attempt != NULL && !attempt->exchange.unsent;
}

static void
on_named (HtDuelModel *model, HtEntryDialog *dialog)
{
  ht_duel_model_rename (model, ht_entry_dialog_get_text (dialog));
}

static void
on_rename (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Desk *self = data;
  g_autoptr (HtLinkGame) game = ht_duel_model_dup_link_game (self->model);
  HtDialog *dialog = ht_link_rename_dialog_new (game);

  g_signal_connect_object (dialog, "confirmed", G_CALLBACK (on_named), self->model,
                           G_CONNECT_SWAPPED);
  ht_window_present_dialog (get_window (self), dialog);
}

/* A game that a merge has removed stays on the screen, and comes back with the next change. */
void
ht_link_actions_load (HtGameController *controller)
{
  Desk *self = get_desk (controller);

  g_clear_pointer (&self->kept, ht_kept_duel_free);
  g_clear_pointer (&self->other, ht_link_game_free);
  self->kept = ht_kept_duel_open (ht_navigator_get_store (self->navigator), self->id);
  self->must_ask = TRUE;
  if (ht_kept_duel_get_game (self->kept) != NULL)
    ht_duel_model_resume (self->model, ht_kept_duel_get_game (self->kept));
}

static void
desk_free (gpointer data)
{
  Desk *self = data;

  g_clear_pointer (&self->kept, ht_kept_duel_free);
  g_clear_pointer (&self->other, ht_link_game_free);
  g_free (self);
}

void
ht_link_actions_add (HtGameController *game)
{
  static const GActionEntry entries[] = {
    { "copy-link", on_copy_link },
    { "rematch", on_rematch },
    { "rename-game", on_rename },
    { "change-sides", on_change_sides },
    { "keep-version", on_keep_version, "u" },
    { "swap-version", on_swap_version },
    { NULL },
  };
  static const char *const changes[] = { "played", "rewound", "amended" };
  HtScreenController *controller = HT_SCREEN_CONTROLLER (game);
  Desk *self = g_new (Desk, 1);

  *self = (Desk){ controller, ht_screen_controller_get_navigator (controller),
                  HT_DUEL_MODEL (ht_game_controller_get_model (game)),
                  ht_link_parse_id (ht_screen_controller_get_place (controller)->argument) };
  g_object_set_data_full (G_OBJECT (controller), DESK, self, desk_free);
  g_action_map_remove_action (G_ACTION_MAP (ht_screen_controller_get_actions (controller)),
                              "restart");
  ht_screen_controller_add_actions (controller, entries, self);
  ht_screen_controller_bind (controller, "rematch", self->model, "over");
  ht_screen_controller_bind_condition (controller, "change-sides", self->model, "position",
                                       has_sent);
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (self->model, changes[i], G_CALLBACK (save), controller,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (ht_navigator_get_store (self->navigator), "merged",
                           G_CALLBACK (ht_link_actions_load), controller, G_CONNECT_SWAPPED);
}

/* With the side that is to move. */
static HtLinkGame *
read_link (const HtPuzzle *puzzle)
{
  return ht_link_game_new (puzzle->game->board,
                           (HtMatch){ .side = puzzle->line != NULL ? puzzle->line->played % 2 : 0 },
                           (HtExchange){ puzzle->series, puzzle->helped }, puzzle->line);
}

gboolean
ht_link_actions_receive (HtNavigator *navigator, const HtPuzzle *puzzle)
{
  g_autoptr (HtLinkGame) link = read_link (puzzle);
  g_autoptr (HtLinkGame) known = NULL;
  g_autofree char *text = NULL;
  HtScreenController *controller;
  HtNews news;

  if (link == NULL)
    return FALSE;
  controller = ht_link_go (navigator, link->exchange.series.id);
  if (controller != NULL)
    known = ht_duel_model_dup_link_game (get_desk (controller)->model);
  else
    controller = ht_link_start (navigator, link);

  news = ht_link_game_compare (known, link);
  if (known != NULL)
    ht_link_game_inherit (link, known);
  ht_navigator_withdraw (controller);
  if (ht_news_is_conflict (news))
    ask (get_desk (controller), link, FALSE);
  else if (ht_news_is_taken (news))
    take (get_desk (controller), link);

  text = ht_link_text_news (news, known, link);
  if (known == NULL)
    ht_navigator_offer (controller, text, _ ("_Change Sides"), "screen.change-sides");
  else if (text != NULL)
    ht_navigator_tell (controller, text);
  return TRUE;
}
