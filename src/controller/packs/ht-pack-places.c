#include "config.h"

#include "controller/packs/ht-pack-places.h"

#include <glib/gi18n.h>

#include "controller/core/ht-game-controller.h"
#include "store/ht-opened-packs.h"
#include "view/packs/ht-opened-pack-screen.h"
#include "view/packs/ht-pack-screens.h"
#include "view/packs/ht-pack-text.h"

gboolean
ht_pack_places_locate (HtPlace *place, const char *title)
{
  const HtPack *pack = place->argument != NULL ? ht_pack_find (place->argument) : NULL;

  place->title = g_strdup (pack != NULL ? ht_pack_text_title (pack) : title);
  place->parent = pack != NULL ? g_strdup (pack->shelf) : NULL;
  return pack != NULL ? g_str_equal (pack->shelf, place->kind->name) : place->argument == NULL;
}

static gboolean
names_opened (const HtPlace *place)
{
  return place->argument != NULL && g_str_has_prefix (place->argument, HT_OPENED_PREFIX);
}

/* The way back may lead to a pack that has been removed since. */
static gboolean
move_to_shelf (HtPlace *place)
{
  g_free (place->name);
  g_clear_pointer (&place->argument, g_free);
  place->kind = &ht_packs_kind;
  place->name = g_strdup (HT_PACKS_PLACE);
  place->title = g_strdup (_ ("Puzzles"));
  return TRUE;
}

static gboolean
locate_packs (HtPlace *place, HtNavigator *navigator)
{
  const HtPack *pack;

  if (!names_opened (place))
    return ht_pack_places_locate (place, _ ("Puzzles"));
  pack = ht_opened_packs_find (ht_navigator_get_store (navigator), place->argument);
  if (pack == NULL)
    return move_to_shelf (place);
  place->title = g_strdup (ht_pack_text_title (pack));
  place->parent = g_strdup (pack->shelf);
  return TRUE;
}

/* Those of the game that plays the boards of @pack whose moves begin @anywhere, or the others. */
static HtRecords *
find_records (HtScreenController *controller, const HtPack *pack, gboolean anywhere)
{
  const HtPackPuzzle *puzzle = pack->puzzles->pdata[0];

  for (guint i = 1; i < pack->puzzles->len && puzzle->board->anywhere != anywhere; i++)
    puzzle = pack->puzzles->pdata[i];
  return ht_game_find_records (ht_screen_controller_get_navigator (controller), puzzle->game);
}

static HtPackProgress *
new_progress (HtScreenController *controller, const HtPack *pack)
{
  return ht_pack_progress_new (pack, find_records (controller, pack, FALSE),
                               find_records (controller, pack, TRUE));
}

GListModel *
ht_pack_places_list (HtScreenController *controller, const HtScreenKind *shelf)
{
  GListStore *packs =
      ht_screen_controller_keep (controller, g_list_store_new (HT_TYPE_PACK_PROGRESS));

  for (const HtPack *const *pack = ht_packs_get (); *pack != NULL; pack++)
    if (g_str_equal ((*pack)->shelf, shelf->name))
      {
        g_autoptr (HtPackProgress) progress = new_progress (controller, *pack);

        g_list_store_append (packs, progress);
      }
  return G_LIST_MODEL (packs);
}

HtScreen *
ht_pack_places_create_screen (HtScreenController *controller)
{
  const char *name = ht_screen_controller_get_place (controller)->argument;

  if (name == NULL)
    return ht_packs_screen_new (
        ht_pack_places_list (controller, ht_screen_controller_get_place (controller)->kind));
  return ht_pack_screen_new (
      ht_screen_controller_keep (controller, new_progress (controller, ht_pack_find (name))));
}

/* Those that have no card yet. The screen notes each under its name. */
static void
add_opened_cards (HtScreenController *controller, HtScreen *screen)
{
  g_autoptr (GPtrArray) packs = ht_opened_packs_list (ht_screen_controller_get_store (controller));

  for (guint i = 0; i < packs->len; i++)
    {
      const HtPack *pack = packs->pdata[i];

      if (g_object_get_data (G_OBJECT (screen), pack->name) == NULL)
        g_object_set_data (
            G_OBJECT (screen), pack->name,
            ht_packs_screen_add (
                screen, ht_screen_controller_keep (controller, new_progress (controller, pack))));
    }
}

static void
on_merged (HtScreenController *controller)
{
  add_opened_cards (controller, ht_screen_controller_get_screen (controller));
}

static void
on_restore_pack (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  const HtPack *pack = g_object_get_data (controller, "removed");
  g_autofree char *place = ht_pack_dup_place (pack);

  ht_opened_packs_set_kept (ht_screen_controller_get_store (controller), pack, TRUE);
  ht_navigator_go (ht_screen_controller_get_navigator (controller), place);
}

static void
on_remove_pack (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  static const GActionEntry entries[] = { { "restore-pack", on_restore_pack }, { NULL } };
  HtNavigator *navigator = ht_screen_controller_get_navigator (controller);
  const HtPack *pack = g_object_get_data (controller, "pack");
  HtScreenController *shelf;

  ht_opened_packs_set_kept (ht_screen_controller_get_store (controller), pack, FALSE);
  shelf = ht_navigator_go (navigator, pack->shelf);
  g_object_set_data (G_OBJECT (shelf), "removed", (gpointer) pack);
  ht_screen_controller_add_actions (shelf, entries, shelf);
  ht_navigator_offer (shelf, _ ("Pack removed"), _ ("_Undo"), "screen.restore-pack");
}

static HtScreen *
create_opened_screen (HtScreenController *controller)
{
  static const GActionEntry entries[] = { { "remove-pack", on_remove_pack }, { NULL } };
  const HtPack *pack = ht_opened_packs_find (ht_screen_controller_get_store (controller),
                                             ht_screen_controller_get_place (controller)->argument);
  g_autoptr (HtPackProgress) progress = new_progress (controller, pack);

  g_object_set_data (G_OBJECT (controller), "pack", (gpointer) pack);
  ht_screen_controller_add_actions (controller, entries, controller);
  return ht_opened_pack_screen_new (progress);
}

static HtScreen *
create_screen (HtScreenController *controller)
{
  const HtPlace *place = ht_screen_controller_get_place (controller);
  HtScreen *screen = names_opened (place) ? create_opened_screen (controller)
                                          : ht_pack_places_create_screen (controller);

  if (place->argument != NULL)
    return screen;
  add_opened_cards (controller, screen);
  g_signal_connect_object (ht_screen_controller_get_store (controller), "merged",
                           G_CALLBACK (on_merged), controller, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return screen;
}

static void
furnish_home (const HtScreenKind *kind, HtScreenController *home, HtCardScreen *screen)
{
  ht_card_screen_add_card (
      screen, ht_packs_card_new (ht_pack_places_list (home, kind), _ ("Puzzles"),
                                 /* Translators: introduces the packs of Flood-It on their card. */
                                 _ ("Flood shapes and mazes"), kind->name));
}

const HtScreenKind ht_packs_kind = { HT_PACKS_PLACE, locate_packs, create_screen,
                                     .furnish_home = furnish_home };

/* Or NULL. */
static const HtPackPuzzle *
find_puzzle (const HtPlace *place, HtNavigator *navigator)
{
  g_auto (GStrv) parts = g_strsplit (place->argument, "/", 2);
  const HtPack *pack;
  guint64 number;

  if (!names_opened (place))
    return ht_pack_find_puzzle (place->argument);
  pack = ht_opened_packs_find (ht_navigator_get_store (navigator), parts[0]);
  return pack != NULL && parts[1] != NULL
                 && g_ascii_string_to_unsigned (parts[1], 10, 1, pack->puzzles->len, &number, NULL)
             ? pack->puzzles->pdata[number - 1]
             : NULL;
}

static gboolean
locate_puzzle (HtPlace *place, HtNavigator *navigator)
{
  const HtPackPuzzle *puzzle = place->argument != NULL ? find_puzzle (place, navigator) : NULL;

  if (puzzle != NULL)
    {
      place->game = puzzle->game;
      place->title = ht_pack_text_puzzle (puzzle);
      place->parent = ht_pack_dup_place (puzzle->pack);
      return TRUE;
    }
  if (names_opened (place))
    return move_to_shelf (place);
  if (place->argument == NULL
      || !g_regex_match_simple ("^[0-9a-f]+$", place->argument, G_REGEX_DOLLAR_ENDONLY, 0))
    return FALSE;

  /* A past game of the main game may be of a board that has left its pack. */
  place->game = ht_screen_kinds_find_game (ht_navigator_get_kinds (navigator), NULL)->name;
  place->title = g_strdup (_ ("Puzzles"));
  return TRUE;
}

const HtScreenKind ht_puzzle_kind = { HT_PUZZLE_SLOTS, locate_puzzle };

const HtPackPuzzle *
ht_pack_places_find_puzzle (HtScreenController *controller)
{
  const HtPlace *place = ht_screen_controller_get_place (controller);

  return place->kind == &ht_puzzle_kind
             ? find_puzzle (place, ht_screen_controller_get_navigator (controller))
             : NULL;
}

/* An import may remove its pack while it is played. */
static const HtPackPuzzle *
get_puzzle (gpointer controller)
{
  return g_object_get_data (controller, "puzzle");
}

static void
on_next_puzzle (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  const HtPackPuzzle *last = get_puzzle (controller);
  g_autoptr (HtPackProgress) progress = new_progress (controller, last->pack);
  const HtPackPuzzle *next = ht_pack_progress_find_next (progress, last);
  g_autofree char *place = next != NULL
                               ? ht_pack_puzzle_dup_slot (next)
                               : g_strdup (ht_screen_controller_get_place (controller)->parent);

  ht_navigator_go (ht_screen_controller_get_navigator (controller), place);
}

static void
on_more_packs (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  ht_navigator_go (ht_screen_controller_get_navigator (controller),
                   get_puzzle (controller)->pack->shelf);
}

HtPackProgress *
ht_pack_places_add_actions (HtScreenController *controller)
{
  static const GActionEntry entries[] = { { "next-puzzle", on_next_puzzle },
                                          { "more-packs", on_more_packs },
                                          { NULL } };

  g_object_set_data (G_OBJECT (controller), "puzzle",
                     (gpointer) ht_pack_places_find_puzzle (controller));
  ht_screen_controller_add_actions (controller, entries, controller);
  return ht_screen_controller_keep (controller,
                                    new_progress (controller, get_puzzle (controller)->pack));
}
