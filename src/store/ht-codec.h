/* How one game is stored. Each game's folder has one; docs/formats.md lists the fields. */

#pragma once

#include "model/core/ht-game-model.h"
#include "store/ht-dictionary.h"

typedef struct _HtCodec
{
  /* Names the game in the history, in the settings and on the command line. */
  const char *game;

  /* The model's own signals after which the game is saved: what the player did, and what happened
   * by itself. Each list ends in NULL. */
  const char *moves[4];
  const char *amendments[3];

  void (*save) (HtGameModel *model, GVariantDict *fields);
  /* Changes nothing if @fields is no valid game. */
  gboolean (*load) (HtGameModel *model, GVariantDict *fields, const char *id);

  /* Optional: the slot of a game whose puzzle or mode has one of its own, or else NULL. */
  char *(*find_slot) (GVariantDict *fields);

  /* The game's own figures. Any thread may read. */
  void (*write_result) (HtResult *result, GVariantDict *fields);
  HtResult *(*read_result) (const HtOutcome *outcome, GVariantDict *fields);

  /* Optional: a key of flags in the game's settings, which has the lessons that were taken. */
  const char *lessons_key;

  /* Optional: a key there with what the high scores lack of the puzzles that were won. It has an
   * entry for each whose name begins with "wins_prefix". Reading one gives NULL if it is bad. */
  const char *wins_key;
  const char *wins_prefix;
  GVariant *(*write_win) (HtResult *win);
  HtResult *(*read_win) (GVariant *entry);
} HtCodec;

/* The one for @game among @codecs, which end in NULL; or NULL. */
const HtCodec *ht_codec_find (const HtCodec *const *codecs, const char *game);

/* The slot in which the game @save is played. The caller owns it. */
char *ht_codec_find_slot (const HtCodec *codec, const char *save);
