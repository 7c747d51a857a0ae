#include "model/flood/coach/ht-flood-practice.h"

#include "model/core/ht-object.h"

/* In place of a color among the guesses. */
#define REVEAL HT_PALETTE_SIZE

struct _HtFloodPractice
{
  GObject parent_instance;

  HtFloodReview *review;
  HtFloodAnalysis *analysis;
  GArray *steps; /* of guint: the moves to practice */
  gboolean can_open;
  gboolean open;
  gboolean asking;
  gboolean can_play_on;

  HtPracticeRound round;
  guint n_found;

  HtFloodAnalysis *onward; /* of the position alone, once the player has left the game's line */
  GByteArray *guesses;     /* that wait for it */
};

G_DEFINE_FINAL_TYPE (HtFloodPractice, ht_flood_practice, G_TYPE_OBJECT)

enum
{
  PROP_CAN_OPEN = 1,
  PROP_OPEN,
  PROP_ASKING,
  PROP_CAN_PLAY_ON,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_TURNED,
  SIGNAL_FINISHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

const HtPracticeRound *
ht_flood_practice_get_round (HtFloodPractice *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_PRACTICE (self), NULL);

  return self->open ? &self->round : NULL;
}

gboolean
ht_flood_practice_can_open (HtFloodPractice *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_PRACTICE (self), FALSE);

  return self->can_open;
}

gboolean
ht_flood_practice_is_asking (HtFloodPractice *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_PRACTICE (self), FALSE);

  return self->asking;
}

gboolean
ht_flood_practice_can_play_on (HtFloodPractice *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_PRACTICE (self), FALSE);

  return self->can_play_on;
}

static void
set_open (HtFloodPractice *self, gboolean open)
{
  const HtPracticeRound *round = &self->round;
  gboolean answered = round->n_made == 0 && round->stage > HT_PRACTICE_WRONG;

  g_object_freeze_notify (G_OBJECT (self));
  ht_update_boolean (self, props[PROP_OPEN], &self->open, open);
  ht_update_boolean (self, props[PROP_ASKING], &self->asking,
                     open && !answered && round->to_go > 0);
  ht_update_boolean (self, props[PROP_CAN_PLAY_ON], &self->can_play_on,
                     open && answered && round->to_go > 1);
  g_object_thaw_notify (G_OBJECT (self));
}

/* Takes @insight and @fill. */
static void
turn (HtFloodPractice *self, HtPracticeStage stage, HtMoveInsight *insight, HtFill *fill)
{
  g_clear_pointer (&self->round.insight, ht_move_insight_free);
  g_clear_pointer (&self->round.fill, ht_fill_free);
  self->round.stage = stage;
  self->round.insight = insight;
  self->round.fill = fill;
  if (stage > HT_PRACTICE_WRONG && self->round.n_made == 0)
    ht_flood_review_disclose (self->review, self->round.step + 1);
  set_open (self, TRUE);
  g_signal_emit (self, signals[SIGNAL_TURNED], 0);
}

/* Makes the first move of @line, which is proven to be a shortest one. So is its rest, which leaves
 * the solver only the other colors to try. */
static void
advance (HtFloodPractice *self, const GByteArray *line)
{
  HtPracticeRound *round = &self->round;
  g_autoptr (HtParGame) game = ht_par_game_new (ht_flood_replay (round->position, line->data, 1));
  g_autoptr (HtSolution) rest = ht_solution_new (line->data + 1, line->len - 1, line->len - 1);

  ht_board_free (round->position);
  round->position = ht_board_copy (game->board);
  round->n_made++;
  round->to_go = rest->moves->len;
  ht_analysis_set_attempt (HT_ANALYSIS (self->onward),
                           &(HtParAttempt){ .game = game, .par = rest });
}

/* @guess is a move or REVEAL, and the choices at the position are known. */
static void
judge (HtFloodPractice *self, guint guess)
{
  const HtPracticeRound *round = &self->round;
  gboolean first = round->n_made == 0;
  HtFloodAnalysis *analysis = first ? self->analysis : self->onward;
  guint at = first ? round->step : 0;
  const HtChoices *choices = ht_flood_analysis_get_choices (analysis, at);
  guint right = choices->best & (guess == REVEAL ? G_MAXUINT : 1U << guess);
  HtPracticeStage stage = guess == REVEAL ? HT_PRACTICE_SHOWN : HT_PRACTICE_RIGHT;
  HtMoveInsight *insight;

  if (right == 0)
    {
      /* What was typed ahead was meant for another position. */
      g_byte_array_set_size (self->guesses, 0);
      turn (self, HT_PRACTICE_WRONG, ht_flood_analysis_dup_insight (analysis, at, guess, G_MAXUINT),
            ht_fill_new (round->position, guess));
    }
  else if (first)
    {
      self->n_found += stage == HT_PRACTICE_RIGHT && round->stage == HT_PRACTICE_ASKED;
      insight = ht_flood_analysis_dup_insight (analysis, at, round->played, right);
      turn (self, stage, insight, ht_fill_new (round->position, insight->mistake.better[0]));
    }
  else
    {
      insight = ht_flood_analysis_dup_insight (analysis, at, g_bit_nth_lsf (right, -1), G_MAXUINT);
      advance (self, choices->lines[insight->color]);
      turn (self, stage, insight, ht_fill_new (insight->position, insight->color));
    }
}

/* It also has the solver work ahead, while the player thinks. */
static void
judge_guesses (HtFloodPractice *self)
{
  while (self->asking
         && (self->round.n_made == 0 || ht_flood_analysis_request_choices (self->onward, 0))
         && self->guesses->len > 0)
    {
      guint guess = self->guesses->data[0];

      g_byte_array_remove_index (self->guesses, 0);
      if (guess == REVEAL || ht_flood_is_move (self->round.position, guess))
        judge (self, guess);
    }
}

/* That stops the solver too. */
static void
leave_line (HtFloodPractice *self)
{
  g_clear_object (&self->onward);
  g_byte_array_set_size (self->guesses, 0);
}

static void
ask (HtFloodPractice *self, guint index)
{
  const HtParGame *line = ht_par_review_get_line (HT_PAR_REVIEW (self->review));
  HtPracticeRound *round = &self->round;

  leave_line (self);
  round->index = index;
  round->count = self->steps->len;
  round->step = g_array_index (self->steps, guint, index);
  round->played = line->moves->data[round->step];
  g_clear_pointer (&round->position, ht_board_free);
  round->position = ht_par_game_dup_position (line, round->step);
  round->n_made = 0;
  round->to_go = ht_analysis_get_solution (HT_ANALYSIS (self->analysis), round->step)->moves->len;
  turn (self, HT_PRACTICE_ASKED, NULL, NULL);
}

void
ht_flood_practice_open (HtFloodPractice *self)
{
  g_return_if_fail (HT_IS_FLOOD_PRACTICE (self));

  if (!self->can_open)
    return;
  self->n_found = 0;
  ask (self, 0);
}

void
ht_flood_practice_close (HtFloodPractice *self)
{
  g_return_if_fail (HT_IS_FLOOD_PRACTICE (self));

  leave_line (self);
  set_open (self, FALSE);
}

static void
add_guess (HtFloodPractice *self, guint8 guess)
{
  if (!self->asking)
    return;
  g_byte_array_append (self->guesses, &guess, 1);
  judge_guesses (self);
}

void
ht_flood_practice_guess (HtFloodPractice *self, guint color)
{
  g_return_if_fail (HT_IS_FLOOD_PRACTICE (self));

  if (color < HT_PALETTE_SIZE)
    add_guess (self, color);
}

void
ht_flood_practice_reveal (HtFloodPractice *self)
{
  g_return_if_fail (HT_IS_FLOOD_PRACTICE (self));

  add_guess (self, REVEAL);
}

void
ht_flood_practice_play_on (HtFloodPractice *self)
{
  g_return_if_fail (HT_IS_FLOOD_PRACTICE (self));

  if (!self->can_play_on)
    return;
  self->onward = ht_flood_analysis_new ();
  g_signal_connect_object (self->onward, "progressed", G_CALLBACK (judge_guesses), self,
                           G_CONNECT_SWAPPED);
  advance (self, ht_flood_analysis_get_choices (self->analysis, self->round.step)
                     ->lines[self->round.fill->color]);
  turn (self, HT_PRACTICE_ASKED, NULL, NULL);
  judge_guesses (self);
}

void
ht_flood_practice_next (HtFloodPractice *self)
{
  g_return_if_fail (HT_IS_FLOOD_PRACTICE (self));

  if (!self->open)
    return;
  if (self->round.index + 1 < self->round.count)
    {
      ask (self, self->round.index + 1);
      return;
    }
  ht_flood_practice_close (self);
  g_signal_emit (self, signals[SIGNAL_FINISHED], 0, self->n_found, self->round.count);
}

/* A complete review has found the insight of every costly move. */
static void
follow_review (HtFloodPractice *self)
{
  guint n_moves = ht_flood_review_get_tally (self->review) != NULL
                      ? ht_par_review_get_line (HT_PAR_REVIEW (self->review))->played
                      : 0;

  ht_flood_practice_close (self);
  g_array_set_size (self->steps, 0);
  for (guint step = 0; step < n_moves; step++)
    if (ht_flood_review_is_question (self->review, step))
      g_array_append_val (self->steps, step);
  ht_update_boolean (self, props[PROP_CAN_OPEN], &self->can_open, self->steps->len > 0);
}

static void
ht_flood_practice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtFloodPractice *self = HT_FLOOD_PRACTICE (object);

  switch (id)
    {
    case PROP_CAN_OPEN:
      g_value_set_boolean (value, self->can_open);
      break;
    case PROP_OPEN:
      g_value_set_boolean (value, self->open);
      break;
    case PROP_ASKING:
      g_value_set_boolean (value, self->asking);
      break;
    case PROP_CAN_PLAY_ON:
      g_value_set_boolean (value, self->can_play_on);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_flood_practice_finalize (GObject *object)
{
  HtFloodPractice *self = HT_FLOOD_PRACTICE (object);

  g_clear_pointer (&self->round.position, ht_board_free);
  g_clear_pointer (&self->round.insight, ht_move_insight_free);
  g_clear_pointer (&self->round.fill, ht_fill_free);
  g_clear_object (&self->onward);
  g_byte_array_unref (self->guesses);
  g_array_unref (self->steps);
  g_object_unref (self->analysis);
  g_object_unref (self->review);
  G_OBJECT_CLASS (ht_flood_practice_parent_class)->finalize (object);
}

static void
ht_flood_practice_class_init (HtFloodPracticeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_flood_practice_get_property;
  object_class->finalize = ht_flood_practice_finalize;
  props[PROP_CAN_OPEN] = g_param_spec_boolean ("can-open", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_OPEN] = g_param_spec_boolean ("open", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_ASKING] = g_param_spec_boolean ("asking", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_CAN_PLAY_ON] = g_param_spec_boolean ("can-play-on", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);
  signals[SIGNAL_TURNED] = g_signal_new ("turned", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FINISHED] =
      g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void
ht_flood_practice_init (HtFloodPractice *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (guint));
  self->guesses = g_byte_array_new ();
}

HtFloodPractice *
ht_flood_practice_new (HtFloodReview *review, HtFloodAnalysis *analysis)
{
  HtFloodPractice *self;

  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (review) && HT_IS_FLOOD_ANALYSIS (analysis), NULL);

  self = g_object_new (HT_TYPE_FLOOD_PRACTICE, NULL);
  self->review = g_object_ref (review);
  self->analysis = g_object_ref (analysis);
  g_signal_connect_object (review, "notify::complete", G_CALLBACK (follow_review), self,
                           G_CONNECT_SWAPPED);
  follow_review (self);
  return self;
}
