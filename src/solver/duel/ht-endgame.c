/* Every search asks yes or no: does the side to move get at least so many of the free cells?
 *
 * What is to come depends only on the free cells, on which of them touch each side, and on the
 * colors. So those are the state, and lines that split the taken cells differently share it. A side
 * never touches a free cell of its own color, so that color matters only when it has nothing to
 * gain. */

#include "solver/duel/ht-endgame.h"

#define MAX_TABLE_BITS 16
#define NO_COLOR 0xff
/* A node costs about as much as this many of the flood solver's steps. */
#define NODE_WORK 32

/* A bit for each cell. */
typedef guint64 Cells;

/* Index 0 is the side to move. */
typedef struct
{
  Cells free;
  Cells fronts[2];
  guint8 colors[2];
} State;

typedef struct
{
  Cells free;
  Cells fronts[2];
  guint8 colors[2];
  guint8 least, most; /* of the free cells that the side to move gets */
  guint8 best;
} Entry;

typedef struct
{
  State state;
  guint8 color;
  int promise;
} Move;

struct _HtEndgame
{
  HtBudget *budget;
  Entry *table;
  guint bits;

  guint n_colors;
  Cells colors[HT_BOARD_MAX_COLORS];

  /* The cells that have a neighbor at 1, and at width, width - 1 and width + 1, further on. */
  guint width;
  Cells right, down, down_left, down_right;
};

/* Without the instruction, which not every x86-64 has, the built-in one is a slow call. */
static inline int
count (Cells cells)
{
  cells -= cells >> 1 & 0x5555555555555555;
  cells = (cells & 0x3333333333333333) + (cells >> 2 & 0x3333333333333333);
  return (int) (((cells + (cells >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/* May have bits that are no cell. */
static inline Cells
find_neighbors (const HtEndgame *self, Cells cells)
{
  guint width = self->width;
  Cells next = (cells & self->right) << 1 | (cells >> 1 & self->right)
               | (cells & self->down) << width | (cells >> width & self->down);

  if (self->down_left != 0 || self->down_right != 0)
    next |= (cells & self->down_left) << (width - 1) | (cells >> (width - 1) & self->down_left)
            | (cells & self->down_right) << (width + 1) | (cells >> (width + 1) & self->down_right);
  return next;
}

/* All of @within that hangs together with @cells. */
static inline Cells
spread (const HtEndgame *self, Cells cells, Cells within)
{
  for (Cells more = cells; more != 0; cells |= more)
    more = find_neighbors (self, more) & within & ~cells;
  return cells;
}

/* For each side, the free cells that it reaches no later than the other. */
static inline void
divide (const HtEndgame *self, const State *state, Cells shares[2])
{
  Cells mine = state->fronts[0], theirs = state->fronts[1];
  Cells rest = state->free & ~(mine | theirs);

  shares[0] = mine;
  shares[1] = theirs;
  while (rest != 0)
    {
      mine = find_neighbors (self, mine) & rest;
      theirs = find_neighbors (self, theirs) & rest;
      rest &= ~(mine | theirs);
      shares[0] |= mine;
      shares[1] |= theirs;
    }
}

/* Whether a side can reach @n free cells. Mostly its @share says so already. */
static inline gboolean
reaches (const HtEndgame *self, const State *state, Cells share, int n)
{
  return count (share) >= n || count (spread (self, share, state->free)) >= n;
}

static inline Entry *
find_entry (const HtEndgame *self, const State *state)
{
  guint64 hash = (state->free * 0x9e3779b97f4a7c15 ^ state->fronts[0] * 0xbf58476d1ce4e5b9
                  ^ state->fronts[1] * 0xd6e8feb86659fd93)
                 + state->colors[1];

  return &self->table[(hash ^ hash >> 32) * 0x94d049bb133111eb >> (64 - self->bits)];
}

static inline gboolean
is_entry_of (const Entry *entry, const State *state)
{
  return entry->free == state->free && entry->fronts[0] == state->fronts[0]
         && entry->fronts[1] == state->fronts[1] && entry->colors[0] == state->colors[0]
         && entry->colors[1] == state->colors[1];
}

/* Forgets the own color of the side to move, where that changes nothing. */
static inline void
simplify (const HtEndgame *self, State *state)
{
  if ((state->fronts[0] & ~self->colors[state->colors[1]]) != 0)
    state->colors[0] = NO_COLOR;
}

static inline guint
list_moves (const HtEndgame *self, const State *state, Move *moves)
{
  gboolean must_gain = state->colors[0] == NO_COLOR;
  guint n = 0;

  for (guint color = 0; color < self->n_colors; color++)
    {
      Cells gain = state->fronts[0] & self->colors[color];
      Cells free;

      if (color == state->colors[0] || color == state->colors[1] || (must_gain && gain == 0))
        continue;
      gain = spread (self, gain, state->free & self->colors[color]);
      free = state->free & ~gain;
      moves[n].color = color;
      moves[n].state = (State){ free,
                                { state->fronts[1] & free,
                                  (state->fronts[0] | find_neighbors (self, gain)) & free },
                                { state->colors[1], color } };
      simplify (self, &moves[n].state);
      __builtin_prefetch (find_entry (self, &moves[n++].state));
    }
  return n;
}

static gboolean can_get (HtEndgame *self, const State *state, int need);

/* Returns a color that leaves the other side fewer than @spare cells, or NO_COLOR. @hint is tried
 * first, and then those that take the most cells and leave the most nearer to this side. */
static inline guint
find_move (HtEndgame *self, /* NOLINT(misc-no-recursion) */
           const State *state,
           int spare,
           guint hint)
{
  Move moves[HT_BOARD_MAX_COLORS];
  guint n = list_moves (self, state, moves);

  /* A side gets no more than it can reach, and all that the other cannot. The two are the same once
   * the game is over. */
  for (guint i = n; i-- > 0;)
    {
      const State *next = &moves[i].state;
      int n_free = count (next->free);
      Cells shares[2];

      divide (self, next, shares);
      if (!reaches (self, next, shares[0], spare))
        return moves[i].color;
      moves[i].promise = 2 * (count (shares[1]) - count (shares[0])) - 3 * n_free
                         + count (next->fronts[1]) - count (next->fronts[0]);
      if (!reaches (self, next, shares[1], n_free - spare + 1))
        moves[i] = moves[--n];
    }
  for (guint i = 0; i < n; i++)
    {
      const Entry *entry = find_entry (self, &moves[i].state);

      if (is_entry_of (entry, &moves[i].state) && entry->most < spare)
        return moves[i].color;
      moves[i].promise += moves[i].color == hint ? G_MAXINT16 : 0;
    }

  while (n > 0)
    {
      guint best = 0;

      for (guint i = 1; i < n; i++)
        best = moves[i].promise > moves[best].promise ? i : best;
      if (!can_get (self, &moves[best].state, spare))
        return moves[best].color;
      moves[best] = moves[--n];
    }
  return NO_COLOR;
}

/* It goes as deep as the game is long. */
static gboolean
can_get (HtEndgame *self, const State *state, int need) /* NOLINT(misc-no-recursion) */
{
  Entry *slot = find_entry (self, state);
  Entry entry = *slot;
  guint color;

  if (need <= 0 || need > count (state->free))
    return need <= 0;

  if (!is_entry_of (&entry, state))
    entry = (Entry){ state->free,
                     { state->fronts[0], state->fronts[1] },
                     { state->colors[0], state->colors[1] },
                     0,
                     count (state->free),
                     NO_COLOR };
  if (entry.least >= need || entry.most < need || !ht_budget_spend (self->budget, NODE_WORK))
    return entry.least >= need;

  color = find_move (self, state, count (state->free) - need + 1, entry.best);
  if (color != NO_COLOR)
    {
      entry.least = need;
      entry.best = color;
    }
  else
    {
      entry.most = need - 1;
    }
  *slot = entry;
  return color != NO_COLOR;
}

static State
get_state (const HtEndgame *self, const HtDuel *position)
{
  Cells owned[HT_NOBODY + 1] = { 0 };
  State state;

  for (guint cell = 0; cell < ht_board_get_size (position->board); cell++)
    owned[position->owners[cell]] |= (Cells) ht_board_has_cell (position->board, cell) << cell;
  state.free = owned[HT_NOBODY];
  for (guint i = 0; i < 2; i++)
    {
      state.fronts[i] = find_neighbors (self, owned[position->turn ^ i]) & state.free;
      state.colors[i] = ht_duel_get_color (position, position->turn ^ i);
    }
  simplify (self, &state);
  return state;
}

gboolean
ht_endgame_can_lead (HtEndgame *self, const HtDuel *position, int lead)
{
  const State state = get_state (self, position);

  return can_get (self, &state,
                  (lead - ht_duel_get_lead (position, position->turn) + count (state.free) + 1)
                      / 2);
}

int
ht_endgame_solve (HtEndgame *self, const HtDuel *position, guint *color)
{
  const State state = get_state (self, position);
  int n_free = count (state.free);
  Cells shares[2];
  int gets;

  /* The nearer the first guess, the fewer questions. */
  divide (self, &state, shares);
  gets = (n_free + (count (shares[0]) - count (shares[1])) / 2 + 2) / 2;

  while (can_get (self, &state, gets + 1))
    gets++;
  while (!can_get (self, &state, gets))
    gets--;
  if (!position->over)
    *color = find_move (self, &state, n_free - gets + 1, NO_COLOR);
  return ht_duel_get_lead (position, position->turn) + 2 * gets - n_free;
}

HtEndgame *
ht_endgame_new (const HtDuel *position, HtBudget *budget)
{
  const HtBoard *board = position->board;
  const HtGrid whole = { board->width, board->height, board->topology };
  gsize memory = budget->limits->memory;
  HtEndgame *self;

  g_return_val_if_fail (ht_board_get_size (board) <= HT_ENDGAME_MAX_CELLS, NULL);

  self = g_new0 (HtEndgame, 1);
  self->budget = budget;
  self->bits = memory > 0 ? CLAMP (g_bit_storage (memory / sizeof (Entry)) - 1, 8, MAX_TABLE_BITS)
                          : MAX_TABLE_BITS;
  self->table = g_new0 (Entry, (gsize) 1 << self->bits);
  self->n_colors = board->n_colors;
  /* In one row, nothing lies below. */
  self->width = board->height > 1 ? board->width : 0;

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    {
      const Cells bit = (Cells) 1 << cell;
      HtCellPlace place = ht_grid_get_place (&whole, cell);

      if (ht_board_has_cell (board, cell))
        self->colors[board->cells[cell]] |= bit;
      for (guint side = 0; side < ht_topology_count_sides (board->topology); side++)
        {
          HtCellPlace next = ht_topology_step (board->topology, place, side);

          if (!ht_grid_has (&whole, next) || next.row < place.row)
            continue;
          if (next.column > place.column)
            *(next.row == place.row ? &self->right : &self->down_right) |= bit;
          else if (next.row > place.row)
            *(next.column == place.column ? &self->down : &self->down_left) |= bit;
        }
    }
  return self;
}

void
ht_endgame_free (HtEndgame *self)
{
  g_free (self->table);
  g_free (self);
}
