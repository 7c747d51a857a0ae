#include "model/packs/ht-puzzle-progress.h"

G_DEFINE_FINAL_TYPE (HtPuzzleProgress, ht_puzzle_progress, G_TYPE_OBJECT)

static void
ht_puzzle_progress_finalize (GObject *object)
{
  g_clear_object (&HT_PUZZLE_PROGRESS (object)->win);

  G_OBJECT_CLASS (ht_puzzle_progress_parent_class)->finalize (object);
}

static void
ht_puzzle_progress_class_init (HtPuzzleProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_puzzle_progress_finalize;
}

static void
ht_puzzle_progress_init (HtPuzzleProgress *self)
{
}
