sources = files(
  'drop/ht-drop-controller.c',
  'flood/ht-flood-coach-actions.c',
  'flood/ht-flood-controller.c',
  'flood/ht-flood-daily-actions.c',
  'flood/ht-flood-export-actions.c',
  'ht-application.c',
  'ht-game-controller.c',
  'ht-games.c',
  'ht-opener.c',
  'ht-puzzle-loader.c',
  'ht-window-controller.c',
  'snake/ht-snake-controller.c',
)
