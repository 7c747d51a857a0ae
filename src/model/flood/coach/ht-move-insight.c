#include "model/flood/coach/ht-move-insight.h"

#include "rules/colors/ht-flood.h"

G_DEFINE_BOXED_TYPE (HtMoveInsight, ht_move_insight, ht_move_insight_copy, ht_move_insight_free)

static gboolean
is_only_one (const HtBoard *position, guint color, const HtChoices *choices)
{
  gboolean had_rival = FALSE;

  for (guint other = 0; other < position->n_colors; other++)
    if (other != color && ht_flood_count_gain (position, other) > 0)
      {
        if ((choices->worse >> other & 1) == 0)
          return FALSE;
        had_rival = TRUE;
      }
  return had_rival;
}

HtMoveInsight *
ht_move_insight_new (const HtBoard *position,
                     const GByteArray *line,
                     HtCost cost,
                     const HtChoices *choices,
                     guint colors)
{
  HtMoveInsight *self = g_new0 (HtMoveInsight, 1);

  self->position = ht_board_copy (position);
  self->color = line->data[0];
  self->cost = cost;
  self->certain = choices->proven && cost != HT_COST_POSSIBLE;
  self->best_to_go = MIN (line->len, choices->lines[g_bit_nth_lsf (choices->best, -1)]->len);
  self->to_go = cost == HT_COST_PROVEN ? self->best_to_go + 1 : line->len;

  if (cost == HT_COST_NONE)
    {
      self->reason = ht_find_reason (position, line);
      self->next_color = line->data[MIN (1, line->len - 1)];
      self->equals = choices->proven ? choices->best & ~(1U << self->color) : 0;
      self->only_one = is_only_one (position, self->color, choices);
    }
  else
    {
      self->mistake = ht_find_mistake (position, line, choices, choices->best & colors);
    }
  return self;
}

HtMoveInsight *
ht_move_insight_solve (const HtBoard *position, guint color)
{
  const HtSolverLimits none = { 0 };
  g_autoptr (HtSolution) solution = ht_solve (position, &none);
  g_autoptr (HtChoices) choices = ht_choices_solve (position, solution, &none);

  return ht_move_insight_new (position, choices->lines[color],
                              (choices->best >> color & 1) != 0 ? HT_COST_NONE : HT_COST_PROVEN,
                              choices, G_MAXUINT);
}

HtMoveInsight *
ht_move_insight_copy (const HtMoveInsight *self)
{
  HtMoveInsight *copy = g_memdup2 (self, sizeof *self);

  copy->position = ht_board_copy (self->position);
  return copy;
}

void
ht_move_insight_free (HtMoveInsight *self)
{
  ht_board_free (self->position);
  g_free (self);
}
