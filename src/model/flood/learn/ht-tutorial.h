/* One of the lessons under Learn: a few tiny boards, to be flooded in par. A wrong move is not
 * played, but explained. Nothing of it is saved or scored.
 *
 * Signals:
 *   "turned"    the step is another
 *   "finished"  the last board has been flooded */

#pragma once

#include "model/flood/coach/ht-flood-review.h"
#include "model/flood/coach/ht-topic.h"

typedef enum
{
  HT_TUTORIAL_READING, /* the review of a game is open, on a move that cost nothing */
  HT_TUTORIAL_FOUND,   /* and now on the costly one */
  HT_TUTORIAL_PLAYING,
  HT_TUTORIAL_WRONG,
  HT_TUTORIAL_SOLVED,
} HtTutorialStage;

typedef struct
{
  HtTopic topic;
  guint index; /* of the board, from 0 */
  guint count;
  HtTutorialStage stage;
  HtLesson *lesson;  /* of the move that was just played, tried or selected; or NULL */
  GByteArray *spots; /* the cells that the topic is about; NULL if the player is on their own */
} HtTutorialStep;

#define HT_TYPE_TUTORIAL (ht_tutorial_get_type ())
G_DECLARE_FINAL_TYPE (HtTutorial, ht_tutorial, HT, TUTORIAL, GObject)

/* @boards are one or more HtBoard that were chosen for @topic. */
HtTutorial *ht_tutorial_new (HtTopic topic, GPtrArray *boards);

/* The tutorial owns these. The step lasts until it turns. */
const HtTutorialStep *ht_tutorial_get_step (HtTutorial *self);
HtFloodModel *ht_tutorial_get_model (HtTutorial *self);
HtFloodReview *ht_tutorial_get_review (HtTutorial *self);

/* Each does nothing at a stage that has no use for it. */
void ht_tutorial_play (HtTutorial *self, guint color);
void ht_tutorial_select (HtTutorial *self, guint move);

/* Back to the board after a wrong move or the review, or on to the next board. */
void ht_tutorial_go_on (HtTutorial *self);
