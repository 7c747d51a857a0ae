/* One line of the history, or one high score in the settings, as a dictionary. */

#pragma once

#include "store/ht-codec.h"

#define HT_RECORD_VERSION 1

typedef enum
{
  HT_RECORD_RESULT,       /* an attempt ended */
  HT_RECORD_ATTEMPT,      /* the first move of an attempt was made */
  HT_RECORD_REVIEW,       /* an attempt was reviewed */
  HT_RECORD_HELP,         /* the player had help on a board */
  HT_RECORD_CLEAR_SCORES, /* the player cleared one game's high scores */
  HT_RECORD_SCORE,        /* a high score that only the settings had */
  HT_RECORD_UNKNOWN,      /* no record, or one of a newer version */
} HtRecordKind;

HtRecordKind ht_record_get_kind (GVariant *record);
gint64 ht_record_get_time (GVariant *record);

/* The caller owns all that the rest return. */

/* Adds the version, the kind, the game and the time to @fields, and ends it. */
GVariant *
ht_record_new (HtRecordKind kind, const HtCodec *codec, gint64 time, GVariantDict *fields);

/* Returns NULL if @record is no valid result. */
HtResult *ht_record_to_result (GVariant *record, const HtCodec *codec);
GVariant *ht_record_from_result (HtResult *result, const HtCodec *codec);

/* The same without the game itself, which is too large for the settings. */
GVariant *ht_record_from_score (HtResult *score, const HtCodec *codec);

/* Has @result, as a high score, give back the @record that it was read from, so that it keeps the
 * fields that this version does not know. */
void ht_record_attach (GVariant *record, HtResult *result);
