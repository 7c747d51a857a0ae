sources = files(
  'ht-board.c',
  'ht-color.c',
  'ht-daily.c',
  'ht-drop.c',
  'ht-flood-game.c',
  'ht-flood.c',
  'ht-level.c',
  'ht-locale.c',
  'ht-random.c',
  'ht-snake-field.c',
  'ht-snake.c',
)
