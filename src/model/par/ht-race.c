#include "model/par/ht-race.h"

#include "model/par/ht-route.h"

/* What is proven of a total. */
typedef struct
{
  guint least;
  guint most;
} Total;

struct _HtRace
{
  GObject parent_instance;

  HtAnalysis *analyses[HT_N_RACERS];
  HtRaceVerdict verdict;

  /* The search goes back from the end, where positions are the quickest to solve. */
  guint shared;
  guint step;    /* the next to be looked at; the winner is ahead after all later ones */
  guint ceiling; /* a total never falls, so the winner's is at most that of any later step */
};

G_DEFINE_FINAL_TYPE (HtRace, ht_race, G_TYPE_OBJECT)

static guint decided_signal;

const HtParGame *
ht_race_get_route (HtRace *self, HtRacer racer)
{
  g_return_val_if_fail (HT_IS_RACE (self) && racer < HT_N_RACERS, NULL);

  return ht_analysis_get_line (self->analyses[racer]);
}

const HtParGame *
ht_race_get_longer (HtRace *self)
{
  const HtParGame *own = ht_race_get_route (self, HT_RACER_PLAYER);
  const HtParGame *other = ht_race_get_route (self, HT_RACER_FRIEND);

  return other->played > own->played ? other : own;
}

const HtRaceVerdict *
ht_race_get_verdict (HtRace *self)
{
  g_return_val_if_fail (HT_IS_RACE (self), NULL);

  return &self->verdict;
}

static gboolean
request_total (HtRace *self, HtRacer racer, Total *total)
{
  guint position = MIN (self->step, ht_race_get_route (self, racer)->played);
  const HtSolution *rest;

  if (!ht_analysis_request_solution (self->analyses[racer], position))
    return FALSE;
  rest = ht_analysis_get_solution (self->analyses[racer], position);
  *total = (Total){ position + rest->lower_bound, position + rest->moves->len };
  return TRUE;
}

static void
note_lead (HtRace *self, const Total totals[HT_N_RACERS])
{
  self->verdict.move = self->step;
  for (HtRacer racer = 0; racer < HT_N_RACERS; racer++)
    self->verdict.totals[racer] =
        totals[racer].least == totals[racer].most ? totals[racer].most : 0;
}

static HtRaceKind
seek_lead (HtRace *self)
{
  const HtRacer winner = self->verdict.winner;
  const HtRacer loser = winner == HT_RACER_PLAYER ? HT_RACER_FRIEND : HT_RACER_PLAYER;
  gboolean certain = TRUE;

  for (; self->step > self->shared; self->step--)
    {
      Total totals[HT_N_RACERS];

      if (!request_total (self, winner, &totals[winner])
          || !request_total (self, loser, &totals[loser]))
        return HT_RACE_PENDING;
      totals[winner].most = self->ceiling = MIN (self->ceiling, totals[winner].most);
      if (totals[winner].most >= totals[loser].least)
        {
          certain = totals[winner].least >= totals[loser].most;
          break;
        }
      note_lead (self, totals);
    }
  if (self->verdict.move == 0)
    return HT_RACE_OUTLASTED;
  return certain ? HT_RACE_AHEAD_AT : HT_RACE_AHEAD_BY;
}

static void
on_progressed (HtRace *self)
{
  if (self->verdict.kind != HT_RACE_PENDING)
    return;
  self->verdict.kind = seek_lead (self);
  if (self->verdict.kind != HT_RACE_PENDING)
    g_signal_emit (self, decided_signal, 0);
}

static HtRaceKind
begin (HtRace *self)
{
  const HtParGame *own = ht_race_get_route (self, HT_RACER_PLAYER);
  const HtParGame *other = ht_race_get_route (self, HT_RACER_FRIEND);
  guint own_moves = ht_route_is_finished (own) ? own->played : G_MAXUINT;

  if (ht_route_equal (own, other))
    return HT_RACE_SAME;
  if (own_moves == other->played)
    return HT_RACE_TIE;

  self->verdict.winner = own_moves < other->played ? HT_RACER_PLAYER : HT_RACER_FRIEND;
  self->shared = ht_route_count_shared (own, other);
  self->step = ht_race_get_longer (self)->played;
  self->ceiling = MIN (own_moves, other->played);
  return seek_lead (self);
}

static void
ht_race_finalize (GObject *object)
{
  for (HtRacer racer = 0; racer < HT_N_RACERS; racer++)
    g_object_unref (HT_RACE (object)->analyses[racer]);
  G_OBJECT_CLASS (ht_race_parent_class)->finalize (object);
}

static void
ht_race_class_init (HtRaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_race_finalize;

  decided_signal = g_signal_new ("decided", HT_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ht_race_init (HtRace *self)
{
}

HtRace *
ht_race_new (const HtParAttempt *attempt)
{
  HtRace *self;

  g_return_val_if_fail (attempt != NULL && attempt->route != NULL, NULL);

  self = g_object_new (HT_TYPE_RACE, NULL);
  for (HtRacer racer = 0; racer < HT_N_RACERS; racer++)
    {
      g_autoptr (HtParGame) route =
          ht_route_new (racer == HT_RACER_PLAYER ? attempt->game : attempt->route);

      self->analyses[racer] = ht_analysis_new ();
      ht_analysis_set_attempt (self->analyses[racer],
                               &(HtParAttempt){ .game = route, .par = attempt->par });
      g_signal_connect_object (self->analyses[racer], "progressed", G_CALLBACK (on_progressed),
                               self, G_CONNECT_SWAPPED);
    }
  self->verdict.kind = begin (self);
  return self;
}
