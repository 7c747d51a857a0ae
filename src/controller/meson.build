sources = files(
  'ht-application.c',
  'ht-drop-controller.c',
  'ht-flood-coach-actions.c',
  'ht-flood-controller.c',
  'ht-flood-daily-actions.c',
  'ht-flood-export-actions.c',
  'ht-game-controller.c',
  'ht-games.c',
  'ht-opener.c',
  'ht-snake-controller.c',
  'ht-window-controller.c',
)
