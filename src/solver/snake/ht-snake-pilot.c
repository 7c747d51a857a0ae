#include "solver/snake/ht-snake-pilot.h"

#define NEVER G_MAXUINT16

/* Drowsy forgets the food for this many steps at a time, in one of so many such spells. */
#define DOZE_STEPS 4
#define DOZE_ODDS 2

/* What a heading costs. Each outweighs all below it. */
#define COST_CRASH 10000000
#define COST_DEAD_END 1000000
#define COST_HEAD_ON 100000
#define COST_CRAMPED 10000

/* Below those, a step to the food weighs as much as this share of the field, in percent. */
#define COST_STEP 25

/* In steps: how far off food is if there is none, and what it adds that a rival is nearer to it. */
#define NO_FOOD 60
#define DETOUR 3

/* Of the search for a way out. */
#define MAX_TRIES 300

/* A number of steps from now for each cell. */
typedef struct
{
  guint16 at[HT_SNAKE_MAX_CELLS];
} Times;

/* One cell of a path that is being searched for. */
typedef struct
{
  guint cell;
  HtHeading untried;
} Stop;

typedef struct
{
  const HtSnakeArena *arena;
  const HtSnake *snake;
  Times free;   /* when a head can enter it, if no snake grows */
  Times rivals; /* when another head can be there */
} Outlook;

static void
find_free_times (const HtSnakeArena *arena, Times *times)
{
  *times = (Times){ 0 };
  for (guint i = 0; i < arena->n_snakes; i++)
    for (guint part = 0; part < arena->snakes[i].length; part++)
      times->at[arena->snakes[i].body[part]] =
          arena->snakes[i].crashed ? NEVER : arena->snakes[i].length - part;
}

/* Fills in when a head that is on one of the @n @cells at @time can be on each cell, and returns
 * how many it can reach. With @before, it keeps to cells that it reaches sooner than that says. */
static guint
spread (const Outlook *outlook,
        const guint *cells,
        guint n,
        guint time,
        const Times *before,
        Times *times)
{
  guint queue[HT_SNAKE_MAX_CELLS];

  memset (times, 0xff, sizeof *times);
  for (guint i = 0; i < n; i++)
    times->at[queue[i] = cells[i]] = time;

  for (guint head = 0; head < n; head++)
    for (HtHeading heading = 0; heading < HT_N_HEADINGS; heading++)
      {
        guint then = times->at[queue[head]] + 1;
        guint next;

        if (ht_snake_field_move (&outlook->arena->field, queue[head], heading, &next)
            && times->at[next] == NEVER && outlook->free.at[next] <= then
            && (before == NULL || then < before->at[next]))
          times->at[queue[n++] = next] = then;
      }
  return n;
}

static void
look (Outlook *outlook, const HtSnakeArena *arena, guint index)
{
  guint heads[HT_MAX_SNAKES];
  guint n = 0;

  outlook->arena = arena;
  outlook->snake = &arena->snakes[index];
  find_free_times (arena, &outlook->free);
  for (guint i = 0; i < arena->n_snakes; i++)
    if (i != index && !arena->snakes[i].crashed)
      heads[n++] = arena->snakes[i].body[0];
  spread (outlook, heads, n, 0, NULL, &outlook->rivals);
}

static guint
find_nearest_food (const Outlook *outlook, const Times *times)
{
  guint nearest = NO_FOOD;

  for (guint i = 0; i < outlook->arena->n_snakes; i++)
    if (outlook->arena->food[i] != HT_SNAKE_NO_CELL)
      nearest = MIN (nearest, times->at[outlook->arena->food[i]]);
  return nearest;
}

/* How many steps, up to @need, the snake can go on for from @cell. With @before, as for spread().
 * Much room does not prove that: it may be all in short branches. */
static guint
count_steps_out (const Outlook *outlook, guint cell, guint need, const Times *before)
{
  Stop path[HT_SNAKE_MAX_CELLS] = { { cell } };
  guint8 on_path[HT_SNAKE_MAX_CELLS] = { FALSE };
  guint length = 1, longest = 1;

  for (guint tries = 0; length > 0 && longest < need && tries < MAX_TRIES; tries++)
    {
      guint last = path[length - 1].cell;
      guint next;

      on_path[last] = path[length - 1].untried < HT_N_HEADINGS;
      if (!on_path[last])
        length--;
      /* Any snake may grow on the way, and hold its tail back. */
      else if (ht_snake_field_move (&outlook->arena->field, last, path[length - 1].untried++, &next)
               && !on_path[next] && outlook->free.at[next] <= length
               && (before == NULL || length + 1 < before->at[next]))
        path[length++] = (Stop){ next };
      longest = MAX (longest, length);
    }
  return longest;
}

static guint
rate_drowsily (const Outlook *outlook, guint cell)
{
  Times times;

  spread (outlook, &cell, 1, 1, NULL, &times);
  return find_nearest_food (outlook, &times);
}

/* It prefers food that it reaches first, and keeps to open ground where the next may be. */
static guint
rate_sharply (const Outlook *outlook, guint cell)
{
  const HtSnake *snake = outlook->snake;
  guint side = ht_snake_field_get_side (&outlook->arena->field);
  guint need = MIN (snake->length + 2, HT_RIVALS_GOAL);
  guint safe = count_steps_out (outlook, cell, need, &outlook->rivals);
  guint possible = safe == need ? need : count_steps_out (outlook, cell, need, NULL);
  gboolean contested = outlook->rivals.at[cell] == 1
                       || (outlook->free.at[cell] == 1 && cell != snake->body[snake->length - 1]);
  Times times;
  guint ground = spread (outlook, &cell, 1, 1, &outlook->rivals, &times);
  guint food = MIN (find_nearest_food (outlook, &times), rate_drowsily (outlook, cell) + DETOUR);

  if (possible < need)
    return COST_DEAD_END - possible;
  return (contested ? COST_HEAD_ON : 0) + (safe < need ? COST_CRAMPED + 1000 * (need - safe) : 0)
         + COST_STEP * food + 100 - 100 * ground / (side * side);
}

/* The food's generator stands still between meals, so this is no peek at the next one. */
static gboolean
is_dozing (const HtSnakeArena *arena, guint index)
{
  HtRandom random = { arena->random.state
                      ^ (arena->steps / DOZE_STEPS * HT_MAX_SNAKES + index + 1) };

  return ht_random_below (&random, DOZE_ODDS) == 0;
}

HtHeading
ht_snake_pilot (const HtSnakeArena *arena, guint index, HtSnakeSkill skill)
{
  /* Straight on wins a tie. */
  static const guint turns[] = { 0, 1, 3 };
  const HtSnake *snake = &arena->snakes[index];
  HtHeading best = snake->heading;
  guint lowest = COST_CRASH;
  Outlook outlook;

  look (&outlook, arena, index);
  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      HtHeading heading = (snake->heading + turns[i]) % HT_N_HEADINGS;
      guint cell, cost = 0;

      if (!ht_snake_field_move (&arena->field, snake->body[0], heading, &cell)
          || outlook.free.at[cell] > 1)
        continue;
      if (skill == HT_SNAKE_SHARP)
        cost = rate_sharply (&outlook, cell);
      else if (!is_dozing (arena, index))
        cost = rate_drowsily (&outlook, cell);
      if (cost < lowest)
        best = heading;
      lowest = MIN (lowest, cost);
    }
  return best;
}
