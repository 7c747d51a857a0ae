/* What every game has: a state, and the attempt that is under way with the log of its moves. A
 * model needs nothing else to be played; whatever saves, times or scores it only watches.
 *
 * Properties: "state"; what follows from it, "dealt", "begun", "playable", "in-progress" and
 * "over"; "can-undo" and "can-redo"; and "asking", while the player is to move, which notifies at
 * every turn.
 *
 * Each change is complete before anyone hears of it. First comes "turn-over" if it began another
 * turn. Then its properties notify, in no set order, then one signal says what happened, and last
 * comes "finished" if that ended the attempt.
 *
 * Signals, besides each game's own:
 *   "turn-over" for dropping what held only in the last turn, before anyone shows the next
 *   "started"   another attempt is in place: a new one, or one that was restored
 *   "rewound"   moves were taken back
 *   "finished"  a move has ended the attempt. Restoring one that is over does not emit it
 *   "helped"    the player had help with this puzzle */

#pragma once

#include "model/core/ht-result.h"
#include "rules/ht-move-log.h"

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

  /* Asked at the end of each change, unless the model is dealing. */
  HtGameState (*compute_state) (HtGameModel *self);
  void (*restart) (HtGameModel *self);
  char *(*dup_table) (HtGameModel *self);
  char *(*dup_board_key) (HtGameModel *self);
  /* Adds the game's own figures to @outcome, which has what all games know. */
  HtResult *(*create_result) (HtGameModel *self, HtOutcome *outcome);

  /* For a game that is a puzzle plus its moves, which then has undo and redo. The first plays a
   * move from the log as the player would. The second brings the position in line with the log. */
  void (*play) (HtGameModel *self, HtMove move);
  void (*replay) (HtGameModel *self);

  /* Optional: whether the player makes the move that has @n_moves before it. Undo and redo stop
   * only where that holds. */
  gboolean (*is_players_move) (HtGameModel *self, guint n_moves);

  /* Optional: whether the moves so far cannot be taken back. */
  gboolean (*is_final) (HtGameModel *self);
};

HtGameState ht_game_model_get_state (HtGameModel *self);
gboolean ht_game_model_is_dealt (HtGameModel *self);
gboolean ht_game_model_is_playable (HtGameModel *self);
gboolean ht_game_model_is_over (HtGameModel *self);

gboolean ht_game_model_is_asking (HtGameModel *self);

/* Begun, and not over. */
gboolean ht_game_model_is_in_progress (HtGameModel *self);

/* Owned by the model, until another attempt starts. */
const HtMoveLog *ht_game_model_get_log (HtGameModel *self);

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

/* Takes back all moves after the first @n_moves. They can be redone. */
void ht_game_model_rewind (HtGameModel *self, guint n_moves);

/* Stops play until the next attempt starts. */
void ht_game_model_await_deal (HtGameModel *self);

/* Emits "helped". */
void ht_game_model_note_help (HtGameModel *self);

/* The rest is for subclasses, which put each change between a begin and an end. */

void ht_game_model_begin_change (HtGameModel *self);

/* The same, and adds @move to the log. */
void ht_game_model_begin_move (HtGameModel *self, HtMove move);

/* Ends either of those, and emits @signal with the arguments that follow; 0 emits none. */
void ht_game_model_end_change (HtGameModel *self, guint signal, ...);

/* Another attempt. One that is restored has a @log, which is copied, and an @id. Either may be
 * NULL. */
void ht_game_model_begin_start (HtGameModel *self, const HtMoveLog *log);
void ht_game_model_end_start (HtGameModel *self, const char *id);
