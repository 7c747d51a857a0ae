/* What every game has: a state, and the attempt that is under way.
 *
 * Signals:
 *   "changed"   anything that a view shows may have changed
 *   "finished"  a move has ended the attempt, and the store has its result. Comes before "changed".
 *               Loading a game that was already over does not emit it. */

#pragma once

#include "model/ht-stopwatch.h"
#include "store/ht-store.h"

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

  /* Names the game in files, in the settings and on the command line. */
  const char *name;

  HtGameState (*compute_state) (HtGameModel *self);
  void (*restart) (HtGameModel *self);
  /* Optional: for a game that would run on while the player is away. */
  void (*pause) (HtGameModel *self);
  void (*save) (HtGameModel *self, GVariantDict *fields);
  /* Changes nothing if @fields is no valid game. */
  gboolean (*load) (HtGameModel *self, GVariant *fields);
  char *(*dup_table) (HtGameModel *self);
  /* Names the puzzle, which has at most one high score. */
  char *(*dup_board_key) (HtGameModel *self);
  /* Adds the game's own fields and, if the result earns a high score, "rank". See HtRecord. */
  void (*describe_result) (HtGameModel *self, GVariantDict *fields);
  /* The figure that the statistics follow; FALSE leaves @result out. @first: no earlier result is
   * of its board. */
  gboolean (*measure) (GVariant *result, gboolean first, guint *value);
};

/* A model of the subclass @type that keeps its games in @store. The caller owns it. */
gpointer ht_game_model_new (GType type, HtStore *store, HtClockFunc clock);

/* The model owns what these return. */
const char *ht_game_model_get_name (HtGameModel *self);
const char *ht_game_model_get_attempt_id (HtGameModel *self);
HtStore *ht_game_model_get_store (HtGameModel *self);

/* Names the table of high scores that this game is played for; NULL while dealing. The caller owns
 * it. */
char *ht_game_model_dup_table (HtGameModel *self);

HtGameState ht_game_model_get_state (HtGameModel *self);
gboolean ht_game_model_is_over (HtGameModel *self);
gboolean ht_game_model_is_playable (HtGameModel *self);

/* Begun, and not over. */
gboolean ht_game_model_is_in_progress (HtGameModel *self);

/* Playing time, in milliseconds. It passes only while the game is attended. */
guint ht_game_model_get_playing_time (HtGameModel *self);
void ht_game_model_set_attended (HtGameModel *self, gboolean attended);

/* This attempt's place among the high scores, from 1; or 0. */
guint ht_game_model_get_place (HtGameModel *self);

/* What the history says of this attempt, or NULL if it has not ended. The caller owns it. */
HtRecord *ht_game_model_dup_result (HtGameModel *self);

/* Help belongs to the puzzle: every attempt at it that ends after this counts as hinted. */
void ht_game_model_note_help (HtGameModel *self);
gboolean ht_game_model_had_help (HtGameModel *self);

/* A new attempt at the same puzzle. */
void ht_game_model_restart (HtGameModel *self);

/* The whole game as a dictionary, which the caller owns; and the way back. */
GVariant *ht_game_model_dup_snapshot (HtGameModel *self);
gboolean ht_game_model_load (HtGameModel *self, GVariant *snapshot);

/* Loads the game from the store, if there is one. */
gboolean ht_game_model_resume (HtGameModel *self);

/* For subclasses. Each change ends in one of these, which bring the state up to date and
 * emit the signals. All but the last also save the game. Amending is what the player did not do. */
void ht_game_model_begin_attempt (HtGameModel *self);
void ht_game_model_commit (HtGameModel *self);
void ht_game_model_amend (HtGameModel *self);
void ht_game_model_refresh (HtGameModel *self);

/* For describe_result(): adds a rank of @n numbers, of which lower ones are better. */
void ht_result_set_rank (GVariantDict *fields, const gint64 *rank, gsize n);
