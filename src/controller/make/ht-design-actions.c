#include "config.h"

#include "controller/make/ht-design-actions.h"

#include <glib/gi18n.h>

#include "controller/core/ht-game-controller.h"
#include "formats/ids/ht-link.h"
#include "store/make/ht-stored-designs.h"

#define HASH_LENGTH 16

GListStore *
ht_designs_of (HtNavigator *navigator)
{
  return ht_store_get_designs (ht_navigator_get_store (navigator));
}

char *
ht_design_dup_place (HtDesign *design)
{
  return g_strconcat (HT_MAKE_PLACE "/", ht_design_get_name (design), NULL);
}

/* Not by the key of the board, which is the same in other colors and under another title. */
char *
ht_design_dup_slot (HtDesign *design)
{
  g_autoptr (HtBoard) board = ht_design_dup_board (design);
  g_autofree char *link = NULL;
  g_autofree char *hash = NULL;

  if (board == NULL)
    return NULL;
  link = ht_link_print_board (board, HT_NO_LIMIT, 0, ht_design_get_title (design));
  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, link, -1);
  return g_strdup_printf (HT_MADE_SLOTS "/%s/%.*s", ht_design_get_name (design), HASH_LENGTH, hash);
}

HtScreenController *
ht_design_begin (HtNavigator *navigator, HtDesign *design)
{
  g_autofree char *place = ht_design_dup_place (design);

  g_list_store_insert (ht_designs_of (navigator), 0, design);
  return ht_navigator_go (navigator, place);
}

static HtBoard *
dup_board (HtScreenController *controller, HtDesign *design)
{
  HtBoard *board = ht_design_dup_board (design);

  if (board == NULL)
    ht_navigator_tell (controller, _ ("This puzzle cannot be played yet"));
  return board;
}

void
ht_design_play (HtScreenController *controller, HtDesign *design)
{
  g_autoptr (HtBoard) board = dup_board (controller, design);
  g_autofree char *slot = ht_design_dup_slot (design);
  GListStore *designs = ht_designs_of (ht_screen_controller_get_navigator (controller));
  HtScreenController *game;

  if (board == NULL)
    return;
  /* A merge may have removed it while the editor was open. */
  if (!g_list_store_find (designs, design, NULL))
    g_list_store_insert (designs, 0, design);
  game = ht_navigator_go (ht_screen_controller_get_navigator (controller), slot);
  if (ht_game_model_is_over (ht_game_controller_get_model (HT_GAME_CONTROLLER (game))))
    g_action_group_activate_action (ht_screen_controller_get_actions (game), "restart", NULL);
}

void
ht_design_copy_link (HtScreenController *controller, HtDesign *design)
{
  g_autoptr (HtBoard) board = dup_board (controller, design);
  g_autofree char *link = NULL;

  if (board == NULL)
    return;
  link = ht_link_print_board (board, HT_NO_LIMIT, 0, ht_design_get_title (design));
  ht_navigator_copy (controller, link, _ ("Link copied. Paste it to a friend."));
}
