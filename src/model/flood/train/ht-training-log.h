/* What happened in Train. Whoever keeps it implements this interface. What is added counts at once,
 * and the signal "revised" of Flood-It's records says that there may be more before it. */

#pragma once

#include "model/records/ht-records.h"
#include "rules/par/ht-par-game.h"
#include "solver/flood/train/ht-exercise.h"

/* How the first attempt at a puzzle ended. The values are stored in the history. */
typedef enum
{
  HT_TRY_MISSED, /* with its first move */
  HT_TRY_FAILED, /* with a later one */
  HT_TRY_SOLVED,
  HT_TRY_HELPED,
} HtTryOutcome;

/* A try, or a mistake. Its strings last for one call. */
typedef struct
{
  gint64 id; /* that the log gave it */
  gint64 time;
  const char *key; /* of the position, as it was first met */
  HtMistakeKind trap;

  /* Of a try. */
  HtTryOutcome outcome;
  guint rating; /* 0 for a mistake that had returned */

  /* Of a mistake: the key of the board in whose game it was made, or "". */
  const char *source;
} HtTrainingEntry;

typedef enum
{
  HT_ENTRY_TRY,
  HT_ENTRY_MISTAKE,
} HtEntryKind;

/* A game of Flood-It that has ended. */
typedef struct
{
  gint64 id;
  gint64 time;
  gboolean is_analyzed;
} HtEndedGame;

typedef void (*HtEntryFunc) (const HtTrainingEntry *entry, gpointer data);

#define HT_TYPE_TRAINING_LOG (ht_training_log_get_type ())
G_DECLARE_INTERFACE (HtTrainingLog, ht_training_log, HT, TRAINING_LOG, GObject)

/* Only the models of Train call these. The caller owns what they return. */
struct _HtTrainingLogInterface
{
  GTypeInterface parent_iface;

  void (*add_try) (HtTrainingLog *self, const HtTrainingEntry *entry);
  void (*add_mistake) (HtTrainingLog *self, const HtExercise *exercise, const char *source);

  /* Hands @func the next @n after @mark, oldest first. Returns how many there were. */
  guint (*read) (HtTrainingLog *self,
                 HtEntryKind kind,
                 HtBookmark *mark,
                 guint n,
                 HtEntryFunc func,
                 gpointer data);

  /* NULL if the mistake of that @id has no position that can be played. */
  HtBoard *(*dup_position) (HtTrainingLog *self, gint64 id);

  /* Goes back from @mark, which starts as all zeros, to the game before. Returns FALSE if there is
   * none. One that kept no moves gives NULL. */
  gboolean (*find_game) (HtTrainingLog *self, HtBookmark *mark, HtEndedGame *game);
  HtParGame *(*dup_game) (HtTrainingLog *self, gint64 id);
  void (*add_analysis) (HtTrainingLog *self, gint64 id);

  /* The keys of the boards that have a game under way, as a set. */
  GHashTable *(*list_running) (HtTrainingLog *self);

  /* The puzzle that was last begun at a @place, with its right moves so far; or NULL. Its par is
   * not kept. */
  void (*save_puzzle) (HtTrainingLog *self,
                       const char *place,
                       const HtExercise *exercise,
                       const HtMoveLog *moves);
  HtExercise *(*load_puzzle) (HtTrainingLog *self, const char *place, HtMoveLog **moves);
};
