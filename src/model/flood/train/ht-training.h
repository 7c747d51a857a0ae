/* Where the player stands in Train: the rating, the themes, and the mistakes that return. All of it
 * follows from a log. A long one is read a part at a time, between frames.
 *
 * Signal "changed": any answer may differ. It waits until all is read. */

#pragma once

#include "model/flood/coach/ht-topic.h"
#include "model/flood/train/ht-mistake-pile.h"
#include "rules/flood/train/ht-skill.h"

#define HT_TRAIN_PLACE "home/train"
#define HT_RATED_PLACE "train"
#define HT_REVISIT_PLACE HT_RATED_PLACE "/revisit"
#define HT_RUSH_PLACE "rush"

/* The topics that puzzles are dealt for. */
#define HT_FIRST_THEME HT_TOPIC_REACH
#define HT_LAST_THEME HT_TOPIC_FAR

/* A theme is judged by so many of its latest puzzles. */
#define HT_THEME_MEMORY 30

/* The rating after one puzzle. */
typedef struct
{
  gint64 time;
  guint rating;
} HtRatingPoint;

typedef struct
{
  guint tried;
  guint found; /* the first move was right, which is the one that the theme is about */
} HtThemeScore;

/* Whether it is found less often than puzzles are solved, and that is not just bad luck. */
static inline gboolean
ht_theme_score_is_weak (HtThemeScore score)
{
  return score.tried - score.found >= 3 && 3 * score.found < 2 * score.tried;
}

#define HT_TYPE_TRAINING (ht_training_get_type ())
G_DECLARE_FINAL_TYPE (HtTraining, ht_training, HT, TRAINING, GObject)

/* @records are those of Flood-It. The store has one for all to share: ht_stored_training_dup(). */
HtTraining *ht_training_new (HtTrainingLog *log, HtRecords *records);

/* While it is, the answers are incomplete. */
gboolean ht_training_is_reading (HtTraining *self);

guint ht_training_get_rating (HtTraining *self);

/* Whether too few puzzles have been tried for the rating to mean much. */
gboolean ht_training_is_provisional (HtTraining *self);

/* An HtRatingPoint for each rated puzzle, in the order of play; a wrong clock may have upset their
 * times. Before the first the rating was HT_FIRST_RATING. Owned by @self, until it changes. */

const GArray *ht_training_get_history (HtTraining *self);

HtThemeScore ht_training_get_theme_score (HtTraining *self, HtTopic theme);

/* The one that is found least; or until a puzzle has been missed, the commonest among the mistakes
 * of games. Returns FALSE if nothing speaks for any. */
gboolean ht_training_find_weakest (HtTraining *self, HtTopic *weakest);

/* Where the puzzles of @theme are played. The caller owns it. */
char *ht_theme_dup_place (HtTopic theme);

/* The theme in which @trap is the mistake. Returns FALSE if there is none. */
gboolean ht_theme_find (HtMistakeKind trap, HtTopic *theme);

/* The mistakes that are due now, and all that have yet to be solved twice. */
guint ht_training_count_due (HtTraining *self);
guint ht_training_count_mistakes (HtTraining *self);

/* The position of the one that is to return next, or NULL. The caller owns it. */
HtBoard *ht_training_dup_due_position (HtTraining *self);

/* Has a puzzle return that was failed where nothing is rated. */
void ht_training_add_mistake (HtTraining *self, const HtExercise *exercise);

/* The rest is for the other models of Train. The training owns what these return. */

HtTrainingLog *ht_training_get_log (HtTraining *self);
HtRecords *ht_training_get_records (HtTraining *self);

/* The rating of the next puzzle, and a seed for it that stays until a puzzle is tried. So leaving
 * brings no other. */
guint ht_training_aim (HtTraining *self, HtStretch stretch);
guint64 ht_training_get_seed (HtTraining *self);

/* Whether the rated puzzle of that @key has had its first attempt. */
gboolean ht_training_has_tried (HtTraining *self, const char *key);

/* The mistake to return next, or NULL if none is due; and how long the soonest has yet to rest, or
 * 0 if none does. */
const HtOwnMistake *ht_training_find_due (HtTraining *self);
GTimeSpan ht_training_get_rest (HtTraining *self);

/* Drops a mistake whose position is of no use, until the log is read again. */
void ht_training_forget (HtTraining *self, const char *key);

/* The first gives @try its time. The second adds the HtExercise that were found in a game. */
void ht_training_add_try (HtTraining *self, HtTrainingEntry try);
void ht_training_add_analysis (HtTraining *self,
                               gint64 game,
                               const char *source,
                               const GPtrArray *mistakes);
