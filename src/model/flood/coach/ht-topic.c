#include "model/flood/coach/ht-topic.h"

#include "rules/colors/ht-flood.h"

static const struct
{
  const char *nick;
  HtMistakeKind mistake;
} topics[HT_N_TOPICS] = {
  [HT_TOPIC_FLOOD] = { "flood", HT_MISTAKE_NO_GAIN },
  [HT_TOPIC_REACH] = { "reach", HT_MISTAKE_SMALL_REACH },
  [HT_TOPIC_WAIT] = { "wait", HT_MISTAKE_TOO_EARLY },
  [HT_TOPIC_FINISH] = { "finish", HT_MISTAKE_UNFINISHED },
  [HT_TOPIC_FAR] = { "far", HT_MISTAKE_FARTHEST },
  [HT_TOPIC_REVIEW] = { "review", HT_MISTAKE_UNEXPLAINED },
};

const char *
ht_topic_get_nick (HtTopic topic)
{
  return topics[topic].nick;
}

char *
ht_topic_dup_place (HtTopic topic)
{
  return g_strconcat (HT_LEARN_PLACE "/", topics[topic].nick, NULL);
}

gboolean
ht_topic_parse (const char *nick, HtTopic *topic)
{
  for (*topic = 0; *topic < HT_N_TOPICS; (*topic)++)
    if (g_str_equal (nick, topics[*topic].nick))
      return TRUE;
  return FALSE;
}

HtMistakeKind
ht_topic_get_mistake (HtTopic topic)
{
  return topics[topic].mistake;
}

gboolean
ht_topic_find_fitting (const HtTally *tally, HtTopic *topic)
{
  HtMistakeKind commonest = ht_habit_get_commonest (tally);

  /* Two kinds are milder forms of others. A move that gained little goes back to the beginning. */
  if (commonest == HT_MISTAKE_FEW_NEARER)
    commonest = HT_MISTAKE_SMALL_REACH;
  else if (commonest == HT_MISTAKE_FAR_COLORS)
    commonest = HT_MISTAKE_FARTHEST;
  *topic = HT_TOPIC_FLOOD;
  for (HtTopic other = 0; other < HT_N_TOPICS; other++)
    if (topics[other].mistake == commonest)
      *topic = other;
  return ht_habit_get_n_mistakes (tally) > 0;
}

HtParGame *
ht_topic_play_greedily (const HtBoard *puzzle)
{
  HtParGame *game = ht_par_game_new (ht_board_copy (puzzle));

  for (;;)
    {
      g_autoptr (HtBoard) position = ht_par_game_dup_position (game, game->played);

      if (ht_board_is_uniform (position))
        return game;
      ht_par_game_push (game, g_bit_nth_lsf (ht_flood_find_greediest (position), -1));
    }
}
