#include "model/duel/ht-duel-result.h"

struct _HtDuelResult
{
  HtResult parent_instance;

  HtDuelFigures figures;
};

G_DEFINE_FINAL_TYPE (HtDuelResult, ht_duel_result, HT_TYPE_RESULT)

const HtDuelFigures *
ht_duel_result_get_figures (HtResult *result)
{
  g_return_val_if_fail (HT_IS_DUEL_RESULT (result), NULL);

  return &HT_DUEL_RESULT (result)->figures;
}

HtBalance
ht_duel_get_balance (HtRecords *records, HtOpponent opponent)
{
  return ht_records_get_balance (records, ht_opponent_get_nick (opponent));
}

char *
ht_duel_table_print (HtOpponent opponent, const HtBoard *board)
{
  HtArena arena;

  return g_strjoin ("-", ht_opponent_get_nick (opponent),
                    ht_arena_find (board, &arena) ? ht_arena_get_nick (arena) : "other", NULL);
}

void
ht_duel_table_parse (const char *table, HtOpponent *opponent, HtArena *arena)
{
  *opponent = HT_OPPONENT_FLAWLESS;
  while (*opponent > HT_OPPONENT_PERSON
         && !g_str_has_prefix (table, ht_opponent_get_nick (*opponent)))
    (*opponent)--;
  *arena = 0;
  while (*arena < HT_N_ARENAS && !g_str_has_suffix (table, ht_arena_get_nick (*arena)))
    (*arena)++;
}

/* Between two people, either one's win counts. */
static void
ht_duel_result_judge (HtResult *result, HtOutcome *outcome, gboolean tried)
{
  const HtDuelFigures *figures = &HT_DUEL_RESULT (result)->figures;
  gint64 lead = (gint64) figures->mine - figures->theirs;

  outcome->retry = tried;
  if (lead > 0 || (lead < 0 && figures->opponent == HT_OPPONENT_PERSON))
    outcome->rank =
        (HtRank){ 3,
                  { outcome->hinted || outcome->undos > 0, -ABS (lead), outcome->milliseconds } };
}

static gboolean
ht_duel_result_measure (HtResult *result, guint *value)
{
  *value = HT_DUEL_RESULT (result)->figures.mine;
  return !ht_result_get_outcome (result)->retry && !ht_result_get_outcome (result)->hinted;
}

static guint
ht_duel_result_get_score (HtResult *result)
{
  return HT_DUEL_RESULT (result)->figures.mine;
}

/* The stronger the opponent, the more a win is worth. */
static HtRating
ht_duel_result_rate_win (HtResult *result)
{
  static const HtRating ratings[HT_N_OPPONENTS] = { HT_RATING_NONE, HT_RATING_ONE_STAR,
                                                    HT_RATING_TWO_STARS, HT_RATING_THREE_STARS,
                                                    HT_RATING_CROWN };

  return ratings[HT_DUEL_RESULT (result)->figures.opponent];
}

static gboolean
ht_duel_result_is_draw (HtResult *result)
{
  return HT_DUEL_RESULT (result)->figures.mine == HT_DUEL_RESULT (result)->figures.theirs;
}

static void
ht_duel_result_class_init (HtDuelResultClass *klass)
{
  HT_RESULT_CLASS (klass)->judge = ht_duel_result_judge;
  HT_RESULT_CLASS (klass)->measure = ht_duel_result_measure;
  HT_RESULT_CLASS (klass)->get_score = ht_duel_result_get_score;
  HT_RESULT_CLASS (klass)->rate_win = ht_duel_result_rate_win;
  HT_RESULT_CLASS (klass)->is_draw = ht_duel_result_is_draw;
  HT_RESULT_CLASS (klass)->is_final = TRUE;
}

static void
ht_duel_result_init (HtDuelResult *self)
{
}

HtResult *
ht_duel_result_new (const HtOutcome *outcome, const HtDuelFigures *figures)
{
  HtDuelResult *self;

  g_return_val_if_fail (outcome != NULL && figures->opponent < HT_N_OPPONENTS, NULL);

  self = ht_result_new (HT_TYPE_DUEL_RESULT, outcome);
  self->figures = *figures;
  return HT_RESULT (self);
}
