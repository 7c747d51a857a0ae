sources = files(
  'ht-budget.c',
  'ht-drop-planner.c',
  'ht-graph.c',
  'ht-layer.c',
  'ht-reason.c',
  'ht-solution.c',
  'ht-solver.c',
  'ht-walk.c',
)

# The vector code is compiled once for each instruction set, and ht-solver.c picks a variant.
vector_sources = files('ht-bound.c', 'ht-dominance.c', 'ht-search.c')
sources += vector_sources

if have_avx2
  parts += static_library(
    'solver-avx2',
    vector_sources,
    c_args: ['-DHT_WITH_AVX2', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt'],
    dependencies: layers['rules'],
  )
endif
