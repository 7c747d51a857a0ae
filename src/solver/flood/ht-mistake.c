#include "solver/flood/ht-mistake.h"

#include "rules/colors/ht-flood.h"

/* Below this, a difference in cells is too slight to be the reason. */
#define MIN_MARGIN 3

/* What one move does. */
typedef struct
{
  guint gain;
  gboolean finishes;
  guint farthest;
  guint reach;
  guint nearer;
  guint nearer_colors;
} Facts;

void
ht_measure_colors (const HtBoard *position, const guint *distances, guint farthest[HT_PALETTE_SIZE])
{
  memset (farthest, 0, HT_PALETTE_SIZE * sizeof *farthest);
  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    if (distances[cell] > 0)
      farthest[position->cells[cell]] = MAX (farthest[position->cells[cell]], distances[cell]);
}

static Facts
find_facts (const HtBoard *position, const guint *distances, guint8 color)
{
  g_autoptr (HtBoard) after = ht_flood_replay (position, &color, 1);
  g_autofree guint *later = ht_flood_measure_distances (after);
  Facts facts = { .finishes = TRUE };
  guint was[HT_PALETTE_SIZE], now[HT_PALETTE_SIZE];

  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    {
      facts.gain += distances[cell] > 0 && later[cell] == 0;
      facts.finishes &= later[cell] == 0 || position->cells[cell] != color;
      facts.farthest = MAX (facts.farthest, later[cell]);
      facts.reach += distances[cell] > 1 && later[cell] == 1;
      facts.nearer += later[cell] > 0 && later[cell] < distances[cell];
    }

  ht_measure_colors (position, distances, was);
  ht_measure_colors (position, later, now);
  for (guint other = 0; other < position->n_colors; other++)
    facts.nearer_colors += now[other] < was[other];
  return facts;
}

/* How many moves into @line the @color comes and gains more than @gain; or 0. */
static guint
find_wait (const HtBoard *position,
           const GByteArray *line,
           guint color,
           guint gain,
           guint *later_gain)
{
  for (guint wait = 1; wait <= HT_MAX_WAIT && wait < line->len; wait++)
    if (line->data[wait] == color)
      {
        g_autoptr (HtBoard) later = ht_flood_replay (position, line->data, wait);

        *later_gain = ht_flood_count_gain (later, color);
        return *later_gain > gain ? wait : 0;
      }
  return 0;
}

/* Whether @other is more by at least one in @parts. */
static gboolean
is_plainly_less (guint figure, guint other, guint parts)
{
  return other >= figure + MIN_MARGIN && parts * other >= (parts + 1) * figure;
}

/* What may be said of a move, plainest first. */
typedef enum
{
  CASE_NO_GAIN,
  CASE_UNFINISHED,
  CASE_TOO_EARLY,
  CASE_FARTHEST,
  CASE_SMALL_REACH,
  CASE_SMALL_GAIN,
  CASE_FEW_NEARER,
  CASE_FAR_COLORS,
  CASE_NONE,
} Case;

static Case
compare (const HtBoard *position,
         const GByteArray *played,
         const Facts *p,
         const GByteArray *better,
         const Facts *b,
         HtMistake *mistake)
{
  guint later_gain = 0, unused;
  guint wait = find_wait (position, better, played->data[0], p->gain, &later_gain);
  /* If each color gains by waiting for the other, that does not tell them apart. */
  gboolean mutual = wait > 0 && find_wait (position, played, better->data[0], b->gain, &unused) > 0;
  const struct
  {
    gboolean holds;
    HtMistakeKind kind;
    guint n_better, played_figure, better_figure;
  } cases[] = {
    [CASE_NO_GAIN] = { p->gain == 0 && b->gain > 0, HT_MISTAKE_NO_GAIN, 1, 0, b->gain },
    [CASE_UNFINISHED] = { b->finishes && !p->finishes, HT_MISTAKE_UNFINISHED, 1, p->gain, b->gain },
    [CASE_TOO_EARLY] = { wait > 0 && !mutual, HT_MISTAKE_TOO_EARLY, wait + 1, p->gain, later_gain },
    [CASE_FARTHEST] = { b->farthest < p->farthest, HT_MISTAKE_FARTHEST, 1, p->farthest,
                        b->farthest },
    [CASE_SMALL_REACH] = { is_plainly_less (p->reach, b->reach, 2), HT_MISTAKE_SMALL_REACH, 1,
                           p->reach, b->reach },
    [CASE_SMALL_GAIN] = { is_plainly_less (p->gain, b->gain, 2), HT_MISTAKE_SMALL_GAIN, 1, p->gain,
                          b->gain },
    [CASE_FEW_NEARER] = { is_plainly_less (p->nearer, b->nearer, 4), HT_MISTAKE_FEW_NEARER, 1,
                          p->nearer, b->nearer },
    [CASE_FAR_COLORS] = { p->nearer_colors < b->nearer_colors, HT_MISTAKE_FAR_COLORS, 1,
                          p->nearer_colors, b->nearer_colors },
    [CASE_NONE] = { TRUE, HT_MISTAKE_UNEXPLAINED, MIN (better->len, HT_MAX_WAIT), p->gain,
                    b->gain },
  };
  Case found = 0;

  while (!cases[found].holds)
    found++;
  *mistake = (HtMistake){ .kind = cases[found].kind,
                          .played = played->data[0],
                          .n_better = cases[found].n_better,
                          .played_figure = cases[found].played_figure,
                          .better_figure = cases[found].better_figure };
  memcpy (mistake->better, better->data, mistake->n_better);
  return found;
}

HtMistake
ht_find_mistake (const HtBoard *position,
                 const GByteArray *played,
                 const HtChoices *choices,
                 guint colors)
{
  g_autofree guint *distances = ht_flood_measure_distances (position);
  const Facts played_facts = find_facts (position, distances, played->data[0]);
  HtMistake plainest = { 0 };
  guint lowest = G_MAXUINT;

  for (int color = -1; (color = g_bit_nth_lsf (colors, color)) >= 0;)
    {
      const Facts facts = find_facts (position, distances, color);
      HtMistake mistake;
      Case found =
          compare (position, played, &played_facts, choices->lines[color], &facts, &mistake);
      guint rank = found * (HT_MAX_WAIT + 2) + mistake.n_better;

      if (rank < lowest || (rank == lowest && mistake.better_figure > plainest.better_figure))
        {
          plainest = mistake;
          lowest = rank;
        }
    }
  return plainest;
}
