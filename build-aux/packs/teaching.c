#include "teaching.h"

#include "model/flood/coach/ht-move-insight.h"
#include "rules/colors/ht-flood.h"

static guint
count_unexplained (const HtBoard *position, HtTopic topic) /* NOLINT(misc-no-recursion): par deep */
{
  guint n = 0;

  for (guint color = 0; color < position->n_colors; color++)
    if (ht_flood_is_move (position, color))
      {
        g_autoptr (HtMoveInsight) insight = ht_move_insight_solve (position, color);
        g_autoptr (HtBoard) after = ht_flood_replay (position, &(guint8){ color }, 1);

        if (insight->cost == HT_COST_NONE)
          n += count_unexplained (after, topic);
        else if (topic == HT_TOPIC_FLOOD)
          n += insight->mistake.kind != HT_MISTAKE_NO_GAIN;
        else
          n += insight->mistake.kind == HT_MISTAKE_UNEXPLAINED;
      }
  return n;
}

static guint
count_faults_of_start (const HtBoard *puzzle, HtTopic topic)
{
  guint greediest = ht_flood_find_greediest (puzzle);
  g_autoptr (HtMoveInsight) trap = ht_move_insight_solve (puzzle, g_bit_nth_lsf (greediest, -1));
  g_autoptr (HtMoveInsight) best = NULL;

  if (topic == HT_TOPIC_FLOOD)
    return trap->equals != 0;
  if (trap->cost == HT_COST_NONE)
    return 4;
  best = ht_move_insight_solve (puzzle, trap->mistake.better[0]);
  return (trap->mistake.kind != ht_topic_get_mistake (topic)) + (best->equals != 0)
         + ((greediest & (greediest - 1)) != 0) + (trap->mistake.n_better > 2)
         + (trap->mistake.better_figure < 2);
}

static guint
count_faults_of_review (const HtBoard *puzzle)
{
  g_autoptr (HtParGame) game = ht_topic_play_greedily (puzzle);
  guint n_costly = 0, n_faults = 0;

  for (guint step = 0; step < game->played; step++)
    {
      g_autoptr (HtBoard) position = ht_par_game_dup_position (game, step);
      g_autoptr (HtMoveInsight) insight = ht_move_insight_solve (position, game->moves->data[step]);

      n_costly += insight->cost != HT_COST_NONE;
      n_faults += insight->cost != HT_COST_NONE && step == 0;
    }
  return n_faults + (n_costly == 1 ? 0 : 4);
}

guint
count_teaching_faults (const HtBoard *puzzle, HtTopic topic)
{
  guint n = topic == HT_TOPIC_REVIEW ? count_faults_of_review (puzzle)
                                     : count_faults_of_start (puzzle, topic);

  return n + (count_unexplained (puzzle, topic) > 0);
}
