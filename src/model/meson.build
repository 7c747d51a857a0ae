sources = files(
  'ht-flood-attempt.c',
  'ht-flood-dealer.c',
  'ht-flood-model.c',
  'ht-game-model.c',
  'ht-puzzle-loader.c',
  'ht-solve-task.c',
  'ht-stopwatch.c',
  'ht-undoable.c',
)
