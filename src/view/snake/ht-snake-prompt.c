#include "config.h"

#include "view/snake/ht-snake-prompt.h"

#include <glib/gi18n.h>

#include "view/snake/ht-snake-text.h"

static char *
name_leader (const HtSnakeGame *game)
{
  guint leader = ht_snake_game_find_leader (game);

  if (leader == HT_NO_SNAKE)
    return g_strdup (_ ("Nobody takes the round"));
  if (leader == 0 && game->lineup.people == 1)
    return g_strdup (_ ("You take the round"));
  /* Translators: %s is "Player 1", or the color of one of the computer's snakes. */
  return g_strdup_printf (_ ("%s takes the round"), ht_snake_text_name (game->lineup, leader));
}

static char *
explain_round (const HtSnakeGame *game)
{
  guint leader = ht_snake_game_find_leader (game);
  guint left = 0;

  for (guint i = 0; i < game->arena.n_snakes; i++)
    left += !game->arena.snakes[i].crashed;
  if (leader == HT_NO_SNAKE)
    return g_strdup (left == 0 ? _ ("No snake is left") : _ ("The longest snakes are level"));
  if (game->arena.snakes[leader].length >= HT_RIVALS_GOAL)
    /* Translators: why a snake has taken the round. */
    return g_strdup_printf (_ ("First to reach length %u"), HT_RIVALS_GOAL);
  /* Translators: why a snake has taken the round. "Left" means still in it. */
  return g_strdup (left == 1 ? _ ("The last snake left") : _ ("The longest snake left"));
}

char *
ht_snake_prompt_dup_title (const HtSnakeGame *game, HtGameState state, gboolean touch)
{
  if (state == HT_GAME_STATE_WON || state == HT_GAME_STATE_LOST)
    return g_strdup ("");
  if (ht_snake_game_is_round_over (game))
    return name_leader (game);
  if (state == HT_GAME_STATE_PLAYING)
    return g_strdup (game->arena.steps == 0 ? _ ("Get ready") : "");
  if (game->arena.steps > 0)
    return g_strdup (_ ("Paused"));
  return g_strdup (touch ? _ ("Tap to start") : _ ("Press any key to start"));
}

char *
ht_snake_prompt_dup_detail (const HtSnakeGame *game, HtGameState state, gboolean touch)
{
  if (state == HT_GAME_STATE_PAUSED && game->arena.steps > 0)
    return g_strdup (touch ? _ ("Tap or swipe to go on") : _ ("Press P or steer to go on"));
  if (ht_snake_game_is_round_over (game))
    return explain_round (game);
  if (game->arena.steps == 0 && game->lineup.people > 1)
    /* Translators: name the keys that your keyboards have in the places of W, A, S and D. */
    return g_strdup (_ ("Player 1: W, A, S, D · Player 2: arrows"));
  if (ht_snake_lineup_has_rivals (game->lineup))
    return g_strdup_printf (_ ("Reach length %u, or outlast the others"), HT_RIVALS_GOAL);
  if (game->arena.steps > 0)
    return g_strdup ("");
  return g_strdup (touch ? _ ("Swipe to steer") : _ ("Steer with the arrows"));
}
