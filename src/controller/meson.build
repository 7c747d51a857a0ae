sources = files(
  'ht-application.c',
  'ht-flood-controller.c',
  'ht-game-controller.c',
  'ht-games.c',
  'ht-opener.c',
  'ht-window-controller.c',
)
