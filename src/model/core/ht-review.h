/* Looking back at a finished game, move by move. It counts as help, and closes when the game goes
 * on or another starts.
 *
 * A game's subclass finds what each move cost while it is open, and has getters for that.
 *
 * Properties: "can-open", "open" and "step", which notifies at every choice. */

#pragma once

#include "model/core/ht-game-model.h"

#define HT_TYPE_REVIEW (ht_review_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtReview, ht_review, HT, REVIEW, GObject)

struct _HtReviewClass
{
  GObjectClass parent_class;

  /* Optional: whether the game that has ended can be analyzed. */
  gboolean (*is_possible) (HtReview *self);

  /* Begins the analysis, or drops it. */
  void (*set_open) (HtReview *self, gboolean open);

  /* Calls ht_review_set_step(), if there is such a step. */
  void (*select) (HtReview *self, guint step);
};

/* Opening does nothing unless it can open. */
void ht_review_set_open (HtReview *self, gboolean open);
gboolean ht_review_is_open (HtReview *self);

/* How many moves lead to the position on show. The selected move is the next. */
guint ht_review_get_step (HtReview *self);
void ht_review_select (HtReview *self, guint step);

/* The review owns it. */
HtGameModel *ht_review_get_model (HtReview *self);

/* For subclasses. */
gpointer ht_review_new (GType type, HtGameModel *model);
void ht_review_set_step (HtReview *self, guint step);
