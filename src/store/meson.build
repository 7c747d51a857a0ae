sources = files(
  'ht-history.c',
  'ht-record.c',
  'ht-save-file.c',
  'ht-scores.c',
  'ht-store.c',
  'ht-writer.c',
)
