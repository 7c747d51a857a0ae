sources = files(
  'ht-batch.c',
  'ht-report.c',
  'ht-source.c',
  'main.c',
)
