/* One of the lessons under Learn: a few tiny boards, to be flooded in par. A wrong move is not
 * played, but explained. Nothing of it is scored.
 *
 * Signals:
 *   "turned"    the step is another
 *   "finished"  the last board has been flooded */

#pragma once

#include "model/flood/coach/ht-flood-review.h"
#include "model/flood/coach/ht-topic.h"

typedef enum
{
  HT_LESSON_READING, /* the review of a game is open, on a move that cost nothing */
  HT_LESSON_FOUND,   /* and now on the costly one */
  HT_LESSON_PLAYING,
  HT_LESSON_WRONG,
  HT_LESSON_SOLVED,
} HtLessonStage;

typedef struct
{
  HtTopic topic;
  guint index; /* of the board, from 0 */
  guint count;
  HtLessonStage stage;
  HtMoveInsight *insight; /* of the move that was just played, tried or selected; or NULL */
  GByteArray *spots; /* the cells that the topic is about; NULL if the player is on their own */
} HtLessonStep;

#define HT_TYPE_LESSON (ht_lesson_get_type ())
G_DECLARE_FINAL_TYPE (HtLesson, ht_lesson, HT, LESSON, GObject)

/* @boards are one or more HtBoard that were chosen for @topic. */
HtLesson *ht_lesson_new (HtTopic topic, GPtrArray *boards);

/* The lesson owns these. The step lasts until it turns. */
const HtLessonStep *ht_lesson_get_step (HtLesson *self);
HtParModel *ht_lesson_get_model (HtLesson *self);
HtFloodReview *ht_lesson_get_review (HtLesson *self);

/* The board to go on with if the lesson were left now. After the last, that is the first. */
guint ht_lesson_get_bookmark (HtLesson *self);

/* Begins that board, if there is one. */
void ht_lesson_resume (HtLesson *self, guint bookmark);

/* Each does nothing at a stage that has no use for it. */
void ht_lesson_play (HtLesson *self, guint color);
void ht_lesson_select (HtLesson *self, guint move);

/* Back to the board after a wrong move or the review, or on to the next board. */
void ht_lesson_go_on (HtLesson *self);
