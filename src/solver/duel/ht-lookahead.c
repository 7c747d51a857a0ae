#include "solver/duel/ht-lookahead.h"

#include "rules/ht-random.h"

#define BEYOND (2 * HT_BOARD_MAX_SIDE * HT_BOARD_MAX_SIDE)

typedef struct
{
  HtSight sight;
  HtBudget *budget;
  gboolean guessed; /* some line ended before the game did */
} Search;

typedef struct
{
  HtDuel *position;
  guint color;
  int lead;
} Move;

static int
guess_lead (const Search *search, const HtDuel *position, guint side)
{
  g_autofree guint16 *mine = NULL;
  g_autofree guint16 *theirs = NULL;
  int lead = 0;

  if (search->sight == HT_SIGHT_CELLS || position->over)
    return ht_duel_get_lead (position, side);

  mine = ht_duel_measure_steps (position, side);
  theirs = ht_duel_measure_steps (position, 1 - side);
  for (guint cell = 0; cell < ht_board_get_size (position->board); cell++)
    lead += (mine[cell] < theirs[cell]) - (mine[cell] > theirs[cell]);
  return lead;
}

/* The most promising first. The counts decide between equals, so that no color is a favorite. */
static guint
list_moves (const Search *search, const HtDuel *position, Move *moves)
{
  guint64 colors = ht_duel_find_moves (position);
  HtRandom random = { (guint64) position->counts[0] << 16 | position->counts[1] };
  guint first = ht_random_below (&random, position->board->n_colors);
  guint n = 0;

  for (guint i = 0; i < position->board->n_colors; i++)
    {
      Move move = { .color = (first + i) % position->board->n_colors };
      guint place = n;

      if ((colors >> move.color & 1) == 0)
        continue;
      move.position = ht_duel_copy (position);
      ht_duel_play (move.position, move.color);
      move.lead = guess_lead (search, move.position, position->turn);
      for (; place > 0 && moves[place - 1].lead < move.lead; place--)
        moves[place] = moves[place - 1];
      moves[place] = move;
      n++;
    }
  ht_budget_spend (search->budget, (guint64) 16 * n * ht_board_get_size (position->board));
  return n;
}

/* Alpha-beta. @position is not over. */
static int
descend (Search *search, /* NOLINT(misc-no-recursion): @depth deep */
         const HtDuel *position,
         guint depth,
         int alpha,
         int beta,
         guint *color)
{
  Move moves[HT_BOARD_MAX_COLORS];
  guint n = list_moves (search, position, moves);
  guint reply = 0;

  for (guint i = 0; i < n; i++)
    {
      gboolean last = moves[i].position->over || depth == 1;

      if (alpha < beta && (last || !search->budget->spent))
        {
          int lead = last ? moves[i].lead
                          : -descend (search, moves[i].position, depth - 1, -beta, -alpha, &reply);

          search->guessed |= last && !moves[i].position->over;
          *color = lead > alpha ? moves[i].color : *color;
          alpha = MAX (alpha, lead);
        }
      ht_duel_free (moves[i].position);
    }
  return alpha;
}

HtDuelAppraisal
ht_look_ahead (const HtDuel *position, HtSight sight, guint depth, HtBudget *budget)
{
  HtDuelAppraisal appraisal = { ht_duel_get_lead (position, position->turn), position->over };

  for (guint level = 1; level <= depth && !appraisal.exact; level++)
    {
      Search search = { sight, budget };
      HtDuelAppraisal deeper = { 0 };

      deeper.lead = descend (&search, position, level, -BEYOND, BEYOND, &deeper.color);
      deeper.exact = !search.guessed;
      if (level > 1 && budget->spent)
        break;
      appraisal = deeper;
    }
  return appraisal;
}
