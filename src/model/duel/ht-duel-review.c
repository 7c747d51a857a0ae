#include "model/duel/ht-duel-review.h"

#include "model/duel/ht-duel-task.h"

struct _HtDuelReview
{
  HtReview parent_instance;

  GCancellable *analyzing;
  GArray *appraisals; /* of HtDuelAppraisal, for the side to move; NULL until they are known */
};

G_DEFINE_FINAL_TYPE (HtDuelReview, ht_duel_review, HT_TYPE_REVIEW)

static const HtDuelAttempt *
get_attempt (HtDuelReview *self)
{
  return ht_duel_model_get_attempt (HT_DUEL_MODEL (ht_review_get_model (HT_REVIEW (self))));
}

guint
ht_duel_review_count_moves (HtDuelReview *self)
{
  g_return_val_if_fail (HT_IS_DUEL_REVIEW (self), 0);

  return self->appraisals != NULL ? self->appraisals->len - 1 : 0;
}

int
ht_duel_review_get_lead (HtDuelReview *self, guint n_moves)
{
  g_return_val_if_fail (n_moves <= ht_duel_review_count_moves (self) && self->appraisals != NULL,
                        0);

  return g_array_index (self->appraisals, HtDuelAppraisal, n_moves).lead
         * (n_moves % 2 == get_attempt (self)->match.side ? 1 : -1);
}

guint
ht_duel_review_get_cost (HtDuelReview *self, guint move)
{
  return abs (ht_duel_review_get_lead (self, move) - ht_duel_review_get_lead (self, move + 1));
}

guint
ht_duel_review_get_best (HtDuelReview *self, guint move)
{
  g_return_val_if_fail (move < ht_duel_review_count_moves (self), 0);

  return g_array_index (self->appraisals, HtDuelAppraisal, move).color;
}

gboolean
ht_duel_review_is_turn (HtDuelReview *self, guint move)
{
  return CLAMP (ht_duel_review_get_lead (self, move), -1, 1)
         != CLAMP (ht_duel_review_get_lead (self, move + 1), -1, 1);
}

GByteArray *
ht_duel_review_dup_awards (HtDuelReview *self)
{
  HtGameModel *model = ht_review_get_model (HT_REVIEW (self));
  g_autoptr (GByteArray) colors = ht_move_log_dup_colors (ht_game_model_get_log (model));
  g_autoptr (HtDuel) before =
      ht_duel_replay (get_attempt (self)->board, colors->data, colors->len - 1);
  g_autoptr (HtBoard) flood = ht_duel_dup_flood (before, before->turn);
  g_autoptr (HtFill) fill = ht_fill_new (flood, colors->data[colors->len - 1]);
  GByteArray *awards = g_byte_array_append (
      g_byte_array_new (), ht_duel_model_get_position (HT_DUEL_MODEL (model))->owners,
      ht_board_get_size (flood));

  for (guint cell = 0; cell < awards->len; cell++)
    if (before->owners[cell] != HT_NOBODY)
      awards->data[cell] = HT_NOBODY;
  for (guint i = 0; i < fill->n_cells; i++)
    awards->data[fill->cells[i].cell] = HT_NOBODY;
  return awards;
}

/* Among every @stride-th move from @first on. */
static gboolean
find_worst (HtDuelReview *self, guint first, guint stride, guint *move)
{
  guint most = 0;

  *move = 0;
  for (guint i = first; i < ht_duel_review_count_moves (self); i += stride)
    {
      gboolean turns = ht_duel_review_is_turn (self, i);

      if (turns || ht_duel_review_get_cost (self, i) > most)
        {
          most = turns ? G_MAXUINT : ht_duel_review_get_cost (self, i);
          *move = i;
        }
    }
  return most > 0;
}

gboolean
ht_duel_review_find_turning_point (HtDuelReview *self, guint *move)
{
  HtMatch match;

  g_return_val_if_fail (HT_IS_DUEL_REVIEW (self), FALSE);

  match = get_attempt (self)->match;
  return (match.opponent != HT_OPPONENT_PERSON && find_worst (self, match.side, 2, move))
         || find_worst (self, 0, 1, move);
}

static void
ht_duel_review_select (HtReview *review, guint step)
{
  if (HT_DUEL_REVIEW (review)->appraisals != NULL
      && step <= ht_duel_review_count_moves (HT_DUEL_REVIEW (review)))
    ht_review_set_step (review, step);
}

static void
on_analyzed (gpointer self, gpointer data)
{
  HtDuelJob *job = data;
  guint move;

  HT_DUEL_REVIEW (self)->appraisals = g_steal_pointer (&job->appraisals);
  ht_duel_review_find_turning_point (self, &move);
  ht_review_select (self, move);
}

static void
drop_figures (HtDuelReview *self)
{
  ht_cancel (&self->analyzing);
  g_clear_pointer (&self->appraisals, g_array_unref);
}

static void
ht_duel_review_set_open (HtReview *review, gboolean open)
{
  HtDuelReview *self = HT_DUEL_REVIEW (review);

  drop_figures (self);
  if (open)
    ht_duel_analyze_async (
        &self->analyzing, get_attempt (self)->board,
        ht_move_log_dup_colors (ht_game_model_get_log (ht_review_get_model (review))), on_analyzed,
        self);
}

static gboolean
ht_duel_review_is_possible (HtReview *review)
{
  return ht_duel_is_small (get_attempt (HT_DUEL_REVIEW (review))->board);
}

static void
ht_duel_review_finalize (GObject *object)
{
  drop_figures (HT_DUEL_REVIEW (object));

  G_OBJECT_CLASS (ht_duel_review_parent_class)->finalize (object);
}

static void
ht_duel_review_class_init (HtDuelReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_duel_review_finalize;
  HT_REVIEW_CLASS (klass)->is_possible = ht_duel_review_is_possible;
  HT_REVIEW_CLASS (klass)->set_open = ht_duel_review_set_open;
  HT_REVIEW_CLASS (klass)->select = ht_duel_review_select;
}

static void
ht_duel_review_init (HtDuelReview *self)
{
}

HtDuelReview *
ht_duel_review_new (HtDuelModel *model)
{
  return ht_review_new (HT_TYPE_DUEL_REVIEW, HT_GAME_MODEL (model));
}
