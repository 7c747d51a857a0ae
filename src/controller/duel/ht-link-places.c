#include "config.h"

#include "controller/duel/ht-link-places.h"

#include <glib/gi18n.h>

#include "controller/core/ht-game-controller.h"
#include "controller/duel/ht-link-start.h"
#include "store/duel/ht-kept-duels.h"
#include "view/duel/ht-duel-text.h"
#include "view/duel/ht-link-list.h"

#define GAME "duel"
#define DELETED "deleted"

/* NULL if there is no such game, as when a merge has removed it. */
static HtKeptDuel *
open_game (HtStore *store, const char *id)
{
  g_autoptr (HtKeptDuel) kept = ht_kept_duel_open (store, ht_link_parse_id (id));

  return ht_kept_duel_get_game (kept) != NULL ? g_steal_pointer (&kept) : NULL;
}

static gboolean
locate (HtPlace *place, HtNavigator *navigator)
{
  g_autoptr (HtKeptDuel) kept = NULL;

  if (place->argument == NULL)
    {
      /* Translators: the list of the duels whose moves are sent as links. */
      place->title = g_strdup (_ ("Duels by Link"));
      return TRUE;
    }
  place->title = g_strdup (C_ ("game", "Duel"));
  place->parent = g_strdup (HT_LINK_PLACE);
  place->game = GAME;
  place->is_kept = TRUE;
  kept = open_game (ht_navigator_get_store (navigator), place->argument);
  return kept != NULL;
}

static void
fill (HtLinkList *list, HtStore *store)
{
  g_autoptr (GPtrArray) duels = ht_kept_duels_list (store, HT_LINK_FINISHED_SHOWN);

  ht_link_list_clear (list);
  for (guint i = 0; i < duels->len; i++)
    ht_link_list_add (list, ht_kept_duel_get_game (duels->pdata[i]),
                      ht_kept_duel_get_rival (duels->pdata[i]) != NULL);
}

static void
refill (HtScreenController *controller)
{
  fill (HT_LINK_LIST (ht_screen_controller_get_screen (controller)),
        ht_screen_controller_get_store (controller));
}

static void
on_open (GSimpleAction *action, GVariant *id, gpointer controller)
{
  ht_link_go (ht_screen_controller_get_navigator (controller),
              ht_link_parse_id (g_variant_get_string (id, NULL)));
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  g_autoptr (GSettings) settings = g_settings_get_child (
      ht_navigator_get_settings (ht_screen_controller_get_navigator (controller)), GAME);

  g_settings_set_enum (settings, "opponent", HT_OPPONENT_LINK);
  g_action_group_activate_action (G_ACTION_GROUP (ht_screen_controller_get_window (controller)),
                                  "new-game", NULL);
}

static void
on_named (HtScreenController *controller, HtEntryDialog *dialog)
{
  g_autoptr (HtKeptDuel) kept = open_game (ht_screen_controller_get_store (controller),
                                           g_object_get_data (G_OBJECT (dialog), "id"));
  const char *name = ht_friend_name_intern (ht_entry_dialog_get_text (dialog));
  HtLinkGame game;

  if (kept == NULL || name == NULL)
    return;
  game = *ht_kept_duel_get_game (kept);
  game.match.name = name;
  ht_kept_duel_save (kept, &game);
  refill (controller);
}

static void
on_rename (GSimpleAction *action, GVariant *id, gpointer controller)
{
  g_autoptr (HtKeptDuel) kept =
      open_game (ht_screen_controller_get_store (controller), g_variant_get_string (id, NULL));
  HtDialog *dialog;

  if (kept == NULL)
    return;
  dialog = ht_link_rename_dialog_new (ht_kept_duel_get_game (kept));
  g_object_set_data_full (G_OBJECT (dialog), "id", g_variant_dup_string (id, NULL), g_free);
  g_signal_connect_object (dialog, "confirmed", G_CALLBACK (on_named), controller,
                           G_CONNECT_SWAPPED);
  ht_window_present_dialog (ht_screen_controller_get_window (controller), dialog);
}

static void
on_delete (GSimpleAction *action, GVariant *id, gpointer controller)
{
  HtKeptDuel *kept =
      open_game (ht_screen_controller_get_store (controller), g_variant_get_string (id, NULL));
  g_autofree char *text = NULL;
  HtMatch match;

  if (kept == NULL)
    return;
  match = ht_kept_duel_get_game (kept)->match;
  ht_kept_duel_remove (kept);
  g_ptr_array_add (g_object_get_data (controller, DELETED), kept);
  refill (controller);
  text = g_strdup_printf (_ ("Deleted “%s”"), ht_duel_text_player (match, 1 - match.side));
  ht_navigator_offer (controller, text, _ ("_Undo"), "screen.undo");
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  GPtrArray *deleted = g_object_get_data (controller, DELETED);

  if (deleted->len == 0)
    return;
  ht_kept_duel_put_back (deleted->pdata[deleted->len - 1]);
  g_ptr_array_remove_index (deleted, deleted->len - 1);
  refill (controller);
  ht_navigator_withdraw (controller);
}

static HtScreen *
create_screen (HtScreenController *controller)
{
  static const GActionEntry entries[] = {
    { "open-game", on_open, "s" }, { "new-link-game", on_new }, { "rename", on_rename, "s" },
    { "delete", on_delete, "s" },  { "undo", on_undo },         { NULL },
  };
  HtLinkList *list = g_object_new (HT_TYPE_LINK_LIST, NULL);

  g_object_set_data_full (G_OBJECT (controller), DELETED,
                          g_ptr_array_new_with_free_func ((GDestroyNotify) ht_kept_duel_free),
                          (GDestroyNotify) g_ptr_array_unref);
  ht_screen_controller_add_actions (controller, entries, controller);
  g_signal_connect_object (ht_screen_controller_get_store (controller), "merged",
                           G_CALLBACK (refill), controller, G_CONNECT_SWAPPED);
  fill (list, ht_screen_controller_get_store (controller));
  return HT_SCREEN (list);
}

const HtScreenKind ht_link_kind = { HT_LINK_PLACE, locate, create_screen, .game = GAME };
