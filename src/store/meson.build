sources = files(
  'drop/ht-drop-codec.c',
  'duel/ht-duel-codec.c',
  'flood/ht-bundled-boards.c',
  'flood/ht-flood-codec.c',
  'ht-board-fields.c',
  'ht-codec.c',
  'ht-dictionary.c',
  'ht-history.c',
  'ht-record.c',
  'ht-recorder.c',
  'ht-save-file.c',
  'ht-score-copy.c',
  'ht-stopwatch.c',
  'ht-store.c',
  'ht-writer.c',
  'snake/ht-snake-codec.c',
)

sources += gnome.compile_resources(
  'boards-resource',
  '../../data/boards.gresource.xml',
  source_dir: '../../data',
  c_name: 'ht_boards',
)
