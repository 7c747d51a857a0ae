#include "solver/drop/ht-clear-columns.h"

#include "rules/drop/ht-drop-setup.h"

/* A set of blocks in a column has the lowest of their four bits. This is all of them. */
#define ONES G_GUINT64_CONSTANT (0x1111111111111111)

HtClearColumns
ht_clear_columns_pack (const HtDropGrid *grid)
{
  HtClearColumns self = { 0 };

  for (guint cell = 0; cell < ht_drop_grid_get_size (grid); cell++)
    if (grid->cells[cell] != HT_DROP_HOLE)
      self.words[cell % grid->side] = self.words[cell % grid->side] << 4 | (grid->cells[cell] + 1);
  return self;
}

static guint64
find_filled (guint64 word)
{
  return (word | word >> 1 | word >> 2) & ONES;
}

static guint64
find_equal (guint64 word, guint64 other)
{
  return find_filled (word) & ~find_filled (word ^ other);
}

static guint
count (guint64 set)
{
  return set * ONES >> 60;
}

/* Spreads @group, which has blocks in column @x, through those that equal @colors. */
static void
spread (const HtClearColumns *self, guint64 colors, guint x, guint64 *group)
{
  for (guint pending = 1U << x; pending != 0;)
    {
      guint64 same;

      x = __builtin_ctz (pending);
      pending &= pending - 1;
      same = find_equal (self->words[x], colors);
      for (guint64 before = 0; before != group[x];)
        {
          before = group[x];
          group[x] |= (before << 4 | before >> 4) & same;
        }
      for (guint next = x > 0 ? x - 1 : 1; next <= x + 1; next += 2)
        {
          guint64 gained = group[x] & find_equal (self->words[next], colors) & ~group[next];

          group[next] |= gained;
          pending |= gained != 0 ? 1U << next : 0;
        }
    }
}

static HtClearColumns
remove_group (const HtClearColumns *self, const guint64 *group)
{
  HtClearColumns after = { 0 };

  for (guint from = 0, to = 0; self->words[from] != 0; from++)
    {
      guint64 word = self->words[from];

      for (guint64 rest = group[from]; rest != 0; rest = (rest & (rest - 1)) >> 4)
        {
          guint64 below = (rest & -rest) - 1;

          word = (word & below) | (word >> 4 & ~below);
        }
      after.words[to] = word;
      to += word != 0;
    }
  return after;
}

void
ht_clear_columns_foreach_play (const HtClearColumns *self,
                               guint side,
                               HtClearPlayFunc func,
                               gpointer data)
{
  guint64 tried[HT_DROP_MAX_SIDE + 1] = { 0 };
  guint n_blocks[HT_CLEAR_MAX_COLORS + 1] = { 0 };

  for (guint x = 0; self->words[x] != 0; x++)
    for (guint block = 1; block <= HT_CLEAR_MAX_COLORS; block++)
      n_blocks[block] += count (find_equal (self->words[x], block * ONES));

  for (guint x = 0; self->words[x] != 0; x++)
    {
      guint64 word = self->words[x];
      guint64 joined = find_equal (word, word >> 4) | find_equal (word, self->words[x + 1]);

      while ((joined &= ~tried[x]) != 0)
        {
          guint64 group[HT_DROP_MAX_SIDE + 1] = { 0 };
          guint shift = __builtin_ctzll (joined);
          guint block = word >> shift & 0xf;
          guint size = 0;
          HtClearColumns after;

          group[x] = joined & -joined;
          spread (self, block * ONES, x, group);
          /* A group is first met in its leftmost column. */
          for (guint i = x; group[i] != 0; i++)
            {
              tried[i] |= group[i];
              size += count (group[i]);
            }
          if (n_blocks[block] == size + 1)
            continue;
          after = remove_group (self, group);
          func (&after, (side - 1 - shift / 4) * side + x, data);
        }
    }
}

guint
ht_clear_columns_rate (const HtClearColumns *self)
{
  guint64 left = 0;
  guint n_lone = 0;
  guint n_pieces = 0;

  for (guint x = 0; self->words[x] != 0; x++)
    {
      guint64 word = self->words[x];
      guint64 up = find_equal (word, word >> 4);
      guint64 right = find_equal (word, self->words[x + 1]);

      n_lone += count (find_filled (word) & ~(up | up << 4 | left | right));
      /* The runs of one color in the column, less their joins with the next column. */
      n_pieces += count (find_filled (word) & ~up) - count (right & ~(up & right >> 4));
      left = right;
    }
  return (self->words[0] != 0) + n_pieces + 2 * n_lone;
}

guint64
ht_clear_columns_hash (const HtClearColumns *self)
{
  guint64 hash = 0;

  for (guint x = 0; self->words[x] != 0; x++)
    {
      hash = (hash ^ self->words[x]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
      hash ^= hash >> 32;
    }
  return hash;
}
