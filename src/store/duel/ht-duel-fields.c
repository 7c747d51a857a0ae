#include "store/duel/ht-duel-fields.h"

#include "store/ht-board-fields.h"
#include "store/ht-dictionary.h"
#include "store/ht-move-fields.h"

void
ht_fields_save_link_game (GVariantDict *fields, const HtLinkGame *game)
{
  const HtSeries *series = &game->exchange.series;

  ht_fields_save_board (fields, game->board);
  ht_fields_save_moves (fields, game->log, HT_MOVE_COLORS);
  g_variant_dict_insert (fields, "opponent", "u", HT_OPPONENT_LINK);
  g_variant_dict_insert (fields, "side", "u", game->match.side);
  g_variant_dict_insert (fields, "friend", "s", game->match.name != NULL ? game->match.name : "");
  g_variant_dict_insert (fields, "series", "t", series->id);
  g_variant_dict_insert (fields, "round", "u", series->round);
  g_variant_dict_insert (fields, "first-wins", "u", series->wins[0]);
  g_variant_dict_insert (fields, "second-wins", "u", series->wins[1]);
  g_variant_dict_insert (fields, "helped", "u", game->exchange.helped);
  g_variant_dict_insert (fields, "unsent", "b", game->exchange.unsent);
}

HtLinkGame *
ht_fields_load_link_game (GVariantDict *fields)
{
  g_autoptr (HtBoard) board = ht_fields_load_board (fields);
  g_autoptr (HtMoveLog) log = ht_fields_load_moves (fields, HT_MOVE_COLORS);
  const HtMatch match = { HT_OPPONENT_LINK, ht_dictionary_get_uint (fields, "side"),
                          ht_friend_name_intern (ht_dictionary_get_string (fields, "friend")) };
  HtExchange exchange = {
    .series = { .round = ht_dictionary_get_uint (fields, "round"),
                .wins = { ht_dictionary_get_uint (fields, "first-wins"),
                          ht_dictionary_get_uint (fields, "second-wins") } },
    .helped = ht_dictionary_get_uint (fields, "helped"),
    .unsent = ht_dictionary_get_boolean (fields, "unsent"),
  };

  g_variant_dict_lookup (fields, "series", "t", &exchange.series.id);
  return board != NULL && log != NULL ? ht_link_game_new (board, match, exchange, log) : NULL;
}

guint64
ht_fields_peek_link_game (GVariant *fields)
{
  guint64 id = 0;

  g_variant_lookup (fields, "series", "t", &id);
  return id;
}
