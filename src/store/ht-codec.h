/* How one game is stored. Each game's folder has one; docs/formats.md lists the fields. */

#pragma once

#include "model/ht-game-model.h"
#include "store/ht-dictionary.h"
#include "store/ht-store.h"

struct _HtCodec
{
  /* Names the game in the history, in the settings and on the command line. */
  const char *game;

  /* The model's own signals after which the game is saved: what the player did, and what happened
   * by itself. Each list ends in NULL. */
  const char *moves[4];
  const char *amendments[3];

  void (*save) (HtGameModel *model, GVariantDict *fields);
  /* Changes nothing if @fields is no valid game. */
  gboolean (*load) (HtGameModel *model, GVariant *fields, const char *id);

  /* Optional: the slot of a game whose puzzle has one of its own, or else NULL. */
  char *(*find_slot) (GVariant *fields);

  /* The game's own figures. Reading runs in a thread. */
  void (*write_result) (HtResult *result, GVariantDict *fields);
  HtResult *(*read_result) (const HtOutcome *outcome, GVariant *fields);
};

/* The position of @game among @codecs, which end in NULL. Returns FALSE if it is not there. */
gboolean ht_codec_find (const HtCodec *const *codecs, const char *game, guint *index);
