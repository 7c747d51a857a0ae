sources = files(
  'drop/ht-drop.c',
  'flood/ht-daily.c',
  'flood/ht-flood-game.c',
  'flood/ht-flood.c',
  'flood/ht-level.c',
  'ht-board.c',
  'ht-outline.c',
  'ht-random.c',
  'ht-topology.c',
  'snake/ht-snake-field.c',
  'snake/ht-snake.c',
)
