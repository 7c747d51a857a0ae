#include "solver/drop/ht-drop-planner.h"

/* The refills that it cannot see bring groups of their own, so a play that is put off is worth less
 * than it looks. Without this it plays worse at three colors than taking the largest group. */
#define DISCOUNT 0.8

/* One position of the look-ahead, and how far its groups have been tried. */
typedef struct
{
  HtDropGrid grid;
  HtDropGrid untried;
  guint cell;    /* of the group being tried */
  double points; /* of that group */
  double best;
  guint best_cell;
} Frame;

HtDropOutlook
ht_drop_get_outlook (const HtDrop *game)
{
  return (HtDropOutlook){ game->grid, game->plays_left, ht_drop_get_target (game) - game->points };
}

static gboolean
next_group (Frame *frame, HtDropGroup *group)
{
  while (frame->cell < HT_DROP_SIZE && frame->untried.cells[frame->cell] == HT_DROP_HOLE)
    frame->cell++;
  if (frame->cell == HT_DROP_SIZE)
    return FALSE;

  ht_drop_grid_find_group (&frame->grid, frame->cell, group);
  for (guint i = 0; i < group->size; i++)
    frame->untried.cells[group->cells[i]] = HT_DROP_HOLE;
  frame->points = ht_drop_score_group (HT_DROP_JOURNEY, group->size);
  return TRUE;
}

static void
rate_group (Frame *frame, double later)
{
  if (frame->points + DISCOUNT * later <= frame->best)
    return;
  frame->best = frame->points + DISCOUNT * later;
  frame->best_cell = frame->cell;
}

/* Depth first through every series of @depth plays. */
static Frame
search (const HtDropGrid *grid, guint depth)
{
  Frame frames[HT_DROP_HINT_DEPTH] = { { *grid, *grid } };
  HtDropGroup group;
  guint top = 0;

  for (;;)
    if (!next_group (&frames[top], &group))
      {
        if (top == 0)
          return frames[0];
        top--;
        rate_group (&frames[top], frames[top + 1].best);
      }
    else if (top + 1 >= MIN (depth, HT_DROP_HINT_DEPTH))
      {
        rate_group (&frames[top], 0);
      }
    else
      {
        HtDropGrid after = frames[top].grid;

        ht_drop_grid_remove (&after, &group);
        frames[++top] = (Frame){ after, after };
      }
}

guint
ht_drop_plan (const HtDropOutlook *outlook, guint depth)
{
  Frame largest = search (&outlook->grid, 1);

  /* The next level has a new board, so there is nothing to save a group for. */
  if (largest.best >= outlook->points_needed)
    return largest.best_cell;
  return search (&outlook->grid, MIN (depth, outlook->plays_left)).best_cell;
}
