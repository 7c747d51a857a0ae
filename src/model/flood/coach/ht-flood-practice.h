/* "Find the Better Moves": the player is put before each move of a review that is proven to have
 * cost one, and may then play the better line to its end. It changes nothing in the game, has the
 * review disclose each answer that it has given, and closes when the review changes its mode.
 *
 * Properties: "can-open", "open", "asking", while a guess is wanted, and "can-play-on".
 *
 * Signals:
 *   "turned"                                    the position, the stage or the insight is another
 *   "finished" (guint n_found, guint n_rounds)  the first counts right first guesses */

#pragma once

#include "model/flood/coach/ht-flood-review.h"

typedef enum
{
  HT_PRACTICE_ASKED,
  HT_PRACTICE_WRONG, /* the insight is that of the guess */
  HT_PRACTICE_RIGHT, /* this and the next: it compares the game's move with the answer; further on
                        it is that of the move just made */
  HT_PRACTICE_SHOWN,
} HtPracticeStage;

typedef struct
{
  guint index; /* from 0 */
  guint count;
  guint step; /* the moves of the game that lead to the question */
  guint played;
  HtBoard *position;
  guint n_made; /* the moves of the better line that lead on from there to the position */
  guint to_go;
  HtPracticeStage stage;
  HtMoveInsight *insight; /* this and the next are NULL while the stage is the first */
  HtFill *fill;           /* of the guess or the answer */
} HtPracticeRound;

#define HT_TYPE_FLOOD_PRACTICE (ht_flood_practice_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodPractice, ht_flood_practice, HT, FLOOD_PRACTICE, GObject)

HtFloodPractice *ht_flood_practice_new (HtFloodReview *review, HtFloodAnalysis *analysis);

/* NULL unless it is open. Owned by the practice, until it turns. */
const HtPracticeRound *ht_flood_practice_get_round (HtFloodPractice *self);

gboolean ht_flood_practice_can_open (HtFloodPractice *self);
void ht_flood_practice_open (HtFloodPractice *self);
void ht_flood_practice_close (HtFloodPractice *self);

gboolean ht_flood_practice_is_asking (HtFloodPractice *self);

/* These do nothing unless it is asking. Any best color is right. If the solver is still at work,
 * they take effect when it is done. */
void ht_flood_practice_guess (HtFloodPractice *self, guint color);
void ht_flood_practice_reveal (HtFloodPractice *self);

/* Makes the move that was the answer to the question, and asks for each of the rest. */
gboolean ht_flood_practice_can_play_on (HtFloodPractice *self);
void ht_flood_practice_play_on (HtFloodPractice *self);

/* Goes on to the next question at any time, or finishes and closes. */
void ht_flood_practice_next (HtFloodPractice *self);
