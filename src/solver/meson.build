sources = files(
  'ht-graph.c',
  'ht-search.c',
  'ht-solution.c',
)
