/* What the scores of all games have in common, in words. */

#pragma once

#include "model/core/ht-game-model.h"
#include "view/records/ht-tiles.h"

/* How a game puts its scores into words. The caller owns each string. */
typedef struct
{
  char *(*name_table) (const char *table);
  char *(*headline) (HtResult *score);
  /* Adds short remarks, such as "2 undos". */
  void (*remark) (HtResult *score, GStrvBuilder *remarks);

  /* For the statistics, untranslated: what the model measures, and which games count. */
  const char *measure;
  const char *measure_note; /* or NULL */

  /* Add the figures of the statistics: on the chosen table, and on all games. Either may be NULL.
   */
  void (*add_table_tiles) (HtTiles *tiles, HtStatistics *statistics);
  void (*add_tiles) (HtTiles *tiles, HtStatistics *statistics);

  /* Optional: names the game of @result better than its table does. */
  char *(*name_game) (HtResult *result);

  /* Optional: a heading and lines of advice for the statistics, or NULL. */
  char *(*advise) (HtRecords *records);

  /* Optional, in place of "measure": that of one table, which may be NULL. It is static. */
  const char *(*name_measure) (const char *table);
} HtScoreWording;

/* All remarks on @score in one line, with its duration and date. The caller owns it. */
char *ht_remarks_dup_line (HtResult *score, const HtScoreWording *wording);

/* For remarks: adds what printf() would print. */
void ht_remarks_add (GStrvBuilder *remarks, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Ends @remarks, and makes one line of them. The caller owns it. */
char *ht_remarks_join (GStrvBuilder *remarks);

/* Says that @score was made with hints. NULL if it was not, or if it is NULL. */
const char *ht_remark_on_help (HtResult *score);

/* For remarks: adds the hints, retries and undos of @score. */
void ht_remarks_add_aids (GStrvBuilder *remarks, HtResult *score);

/* The playing time, and the words for a game's best. The caller owns them. */
char *ht_remark_dup_duration (HtResult *score);
char *ht_remark_dup_best (HtResult *best);
