/* What every game has: a state, and the attempt that is under way. A model needs nothing else to
 * be played; whatever saves, times or scores it only watches.
 *
 * Properties: "state"; what follows from it, "dealt", "begun", "playable", "in-progress" and
 * "over"; and "can-undo" and "can-redo".
 *
 * Each change is complete before anyone hears of it. Then its properties notify, then one signal
 * says what happened, and last comes "finished" if that ended the attempt.
 *
 * Signals, besides each game's own:
 *   "started"   another attempt is in place: a new one, or one that was restored
 *   "rewound"   moves were taken back
 *   "finished"  a move has ended the attempt. Restoring one that is over does not emit it
 *   "helped"    the player had help with this puzzle */

#pragma once

#include "model/core/ht-result.h"

typedef enum
{
  HT_GAME_STATE_DEALING, /* there is nothing to play yet */
  HT_GAME_STATE_READY,   /* nothing has been played */
  HT_GAME_STATE_PLAYING,
  HT_GAME_STATE_PAUSED,
  HT_GAME_STATE_WON,
  HT_GAME_STATE_LOST,
} HtGameState;

#define HT_TYPE_GAME_STATE (ht_game_state_get_type ())
GType ht_game_state_get_type (void);

#define HT_TYPE_GAME_MODEL (ht_game_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtGameModel, ht_game_model, HT, GAME_MODEL, GObject)

struct _HtGameModelClass
{
  GObjectClass parent_class;

  HtGameState (*compute_state) (HtGameModel *self);
  void (*restart) (HtGameModel *self);
  char *(*dup_table) (HtGameModel *self);
  char *(*dup_board_key) (HtGameModel *self);
  /* Adds the game's own figures to @outcome, which has what all games know. */
  HtResult *(*create_result) (HtGameModel *self, HtOutcome *outcome);

  /* For a game whose moves can be taken back. */
  gboolean (*has_undo) (HtGameModel *self);
  gboolean (*has_redo) (HtGameModel *self);
  void (*undo) (HtGameModel *self);
  void (*redo) (HtGameModel *self);
};

HtGameState ht_game_model_get_state (HtGameModel *self);
gboolean ht_game_model_is_dealt (HtGameModel *self);
gboolean ht_game_model_is_playable (HtGameModel *self);
gboolean ht_game_model_is_over (HtGameModel *self);

/* Begun, and not over. */
gboolean ht_game_model_is_in_progress (HtGameModel *self);

/* Names the attempt. Owned by the model. */
const char *ht_game_model_get_id (HtGameModel *self);

/* These name the table of high scores that is played for, and the puzzle, which has at most one
 * high score. NULL while dealing. The caller owns them. */
char *ht_game_model_dup_table (HtGameModel *self);
char *ht_game_model_dup_board_key (HtGameModel *self);

/* The result of a game that is over, if it ended at @time after @milliseconds of play. It keeps
 * @save. The caller owns it. */
HtResult *
ht_game_model_create_result (HtGameModel *self, gint64 time, guint milliseconds, const char *save);

/* A new attempt at the same puzzle. */
void ht_game_model_restart (HtGameModel *self);

/* These do nothing when there is nothing to do. */
void ht_game_model_undo (HtGameModel *self);
void ht_game_model_redo (HtGameModel *self);

/* Emits "helped". */
void ht_game_model_note_help (HtGameModel *self);

/* For subclasses. Each change begins with the first of these, and ends with one of the others. */
void ht_game_model_begin_change (HtGameModel *self);

/* Emits @signal with the arguments that follow; 0 emits none. */
void ht_game_model_end_change (HtGameModel *self, guint signal, ...);
void ht_game_model_end_rewind (HtGameModel *self);

/* @id is that of a restored attempt, or NULL for a new one. */
void ht_game_model_end_start (HtGameModel *self, const char *id);
