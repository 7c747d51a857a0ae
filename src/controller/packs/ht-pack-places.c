#include "config.h"

#include "controller/packs/ht-pack-places.h"

#include <glib/gi18n.h>

#include "controller/core/ht-game-controller.h"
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
locate_packs (HtPlace *place, HtNavigator *navigator)
{
  return ht_pack_places_locate (place, _ ("Puzzles"));
}

static HtPackProgress *
new_progress (HtScreenController *controller, const HtPack *pack)
{
  return ht_pack_progress_new (
      pack, ht_game_find_records (ht_screen_controller_get_navigator (controller), pack->game));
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

static void
furnish_home (const HtScreenKind *kind, HtScreenController *home, HtCardScreen *screen)
{
  ht_card_screen_add_card (
      screen, ht_packs_card_new (ht_pack_places_list (home, kind), _ ("Puzzles"), kind->name));
}

const HtScreenKind ht_packs_kind = { HT_PACKS_PLACE, locate_packs, ht_pack_places_create_screen,
                                     .furnish_home = furnish_home };

static gboolean
locate_puzzle (HtPlace *place, HtNavigator *navigator)
{
  const HtPackPuzzle *puzzle;

  if (place->argument == NULL
      || !g_regex_match_simple ("^[0-9a-f]+$", place->argument, G_REGEX_DOLLAR_ENDONLY, 0))
    return FALSE;

  puzzle = ht_pack_find_puzzle (place->argument);
  if (puzzle != NULL)
    {
      place->game = puzzle->pack->game;
      place->title = ht_pack_text_puzzle (puzzle);
      place->parent = g_strconcat (puzzle->pack->shelf, "/", puzzle->pack->name, NULL);
      return TRUE;
    }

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

  return place->kind == &ht_puzzle_kind ? ht_pack_find_puzzle (place->argument) : NULL;
}

static void
on_next_puzzle (GSimpleAction *action, GVariant *parameter, gpointer controller)
{
  const HtPackPuzzle *last = ht_pack_places_find_puzzle (controller);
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
                   ht_pack_places_find_puzzle (controller)->pack->shelf);
}

HtPackProgress *
ht_pack_places_add_actions (HtScreenController *controller)
{
  static const GActionEntry entries[] = { { "next-puzzle", on_next_puzzle },
                                          { "more-packs", on_more_packs },
                                          { NULL } };

  ht_screen_controller_add_actions (controller, entries, controller);
  return ht_screen_controller_keep (
      controller, new_progress (controller, ht_pack_places_find_puzzle (controller)->pack));
}
