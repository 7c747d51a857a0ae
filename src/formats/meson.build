sources = files(
  'ht-fields.c',
  'ht-format-error.c',
  'ht-lines.c',
  'ht-reader.c',
  'ht-tatham-id.c',
)
