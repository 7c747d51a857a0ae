/* What each of the six lessons is about. */

#pragma once

#include "model/flood/coach/ht-habit.h"
#include "rules/par/ht-par-game.h"

typedef enum
{
  HT_TOPIC_FLOOD,
  HT_TOPIC_REACH,
  HT_TOPIC_WAIT,
  HT_TOPIC_FINISH,
  HT_TOPIC_FAR,
  HT_TOPIC_REVIEW,
} HtTopic;

#define HT_N_TOPICS (HT_TOPIC_REVIEW + 1)

/* Names its file in data/lessons, and is stored in the settings. The string is static. */
const char *ht_topic_get_nick (HtTopic topic);
gboolean ht_topic_parse (const char *nick, HtTopic *topic);

/* The mistake that it cures. That of the review has no one kind. */
HtMistakeKind ht_topic_get_mistake (HtTopic topic);

/* The one that fits the commonest mistake in @tally. Returns FALSE if that has none. */
gboolean ht_topic_find_fitting (const HtTally *tally, HtTopic *topic);

/* The game that HT_TOPIC_REVIEW looks back at: each move takes the most cells of @puzzle. The
 * caller owns it. */
HtParGame *ht_topic_play_greedily (const HtBoard *puzzle);

/* The place of the list of lessons, and that of one, which the caller owns. */
#define HT_LEARN_PLACE "home/learn"
char *ht_topic_dup_place (HtTopic topic);
