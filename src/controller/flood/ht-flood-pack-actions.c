#include "controller/flood/ht-flood-controller-private.h"

#include "store/flood/ht-bundled-boards.h"
#include "store/flood/ht-flood-codec.h"
#include "view/packs/ht-pack-screens.h"

#define PACKS_ROOM "puzzles"
#define PACK_ROOM PACKS_ROOM "/"

static gpointer
derive_log (HtRecords *records)
{
  return ht_pack_log_new (records, ht_bundled_get_puzzles ());
}

HtPackLog *
ht_flood_controller_get_packs (HtFloodController *self)
{
  if (self->packs == NULL)
    self->packs =
        ht_records_share (ht_standing_get_records (self->standing), HT_TYPE_PACK_LOG, derive_log);
  return self->packs;
}

const HtPackPuzzle *
ht_flood_controller_find_puzzle (const char *slot)
{
  const char *key = ht_puzzle_slot_parse (slot);

  return key != NULL ? ht_pack_puzzle_find (ht_bundled_get_puzzles (), key) : NULL;
}

HtFloodController *
ht_flood_controller_open_puzzle (HtFloodController *self, const HtPackPuzzle *puzzle)
{
  g_autofree char *slot = ht_puzzle_slot_print (puzzle->key);

  return HT_FLOOD_CONTROLLER (ht_game_controller_go (HT_GAME_CONTROLLER (self), slot));
}

HtScreen *
ht_flood_controller_create_pack_room (HtFloodController *self, const char *name)
{
  const HtPack *pack =
      g_str_has_prefix (name, PACK_ROOM) ? ht_pack_find (name + strlen (PACK_ROOM)) : NULL;

  if (pack != NULL)
    return ht_pack_hall_new (ht_flood_controller_get_packs (self), pack);
  return g_str_equal (name, PACKS_ROOM) ? ht_packs_hall_new (ht_flood_controller_get_packs (self))
                                        : NULL;
}

static void
visit_pack (HtFloodController *self, const HtPack *pack)
{
  g_autofree char *room = pack != NULL ? g_strconcat (PACK_ROOM, pack->name, NULL) : NULL;

  ht_game_controller_visit (HT_GAME_CONTROLLER (self), room != NULL ? room : PACKS_ROOM);
}

static void
on_puzzles (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  visit_pack (self, NULL);
}

static void
on_pack (GSimpleAction *action, GVariant *name, gpointer self)
{
  visit_pack (self, ht_pack_find (g_variant_get_string (name, NULL)));
}

static void
on_puzzle (GSimpleAction *action, GVariant *key, gpointer self)
{
  const HtPackPuzzle *puzzle =
      ht_pack_puzzle_find (ht_bundled_get_puzzles (), g_variant_get_string (key, NULL));

  if (puzzle != NULL && ht_pack_log_is_open (ht_flood_controller_get_packs (self), puzzle))
    ht_flood_controller_open_puzzle (self, puzzle);
}

static void
on_this_pack (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  visit_pack (self, HT_FLOOD_CONTROLLER (self)->puzzle->pack);
}

static void
on_next_puzzle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HtFloodController *self = data;
  const HtPackPuzzle *next =
      ht_pack_log_find_next (ht_flood_controller_get_packs (self), self->puzzle);

  if (next != NULL)
    ht_flood_controller_open_puzzle (self, next);
  else
    visit_pack (self, self->puzzle->pack);
}

void
ht_flood_pack_actions_add (HtFloodController *self, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "puzzles", on_puzzles },
    { "pack", on_pack, "s" },
    { "puzzle", on_puzzle, "s" },
  };
  static const GActionEntry puzzle_entries[] = {
    { "this-pack", on_this_pack },
    { "next-puzzle", on_next_puzzle },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  if (self->puzzle != NULL)
    g_action_map_add_action_entries (actions, puzzle_entries, G_N_ELEMENTS (puzzle_entries), self);
}
