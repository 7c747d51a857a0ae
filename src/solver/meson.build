sources = files(
  'colors/ht-climb.c',
  'colors/ht-solution.c',
  'colors/ht-ties.c',
  'drop/ht-clear-advisor.c',
  'drop/ht-clear-columns.c',
  'drop/ht-clear-search.c',
  'drop/ht-drop-planner.c',
  'duel/ht-duel-solver.c',
  'duel/ht-endgame.c',
  'duel/ht-lookahead.c',
  'flood/ht-choices.c',
  'flood/ht-graph.c',
  'flood/ht-greedy-play.c',
  'flood/ht-hardness.c',
  'flood/ht-layer.c',
  'flood/ht-mistake.c',
  'flood/ht-reason.c',
  'flood/ht-search.c',
  'flood/ht-solver.c',
  'flood/ht-walk.c',
  'flood/train/ht-costly-moves.c',
  'flood/train/ht-exercise-deal.c',
  'flood/train/ht-exercise.c',
  'ht-budget.c',
  'ht-worker-pool.c',
  'make/ht-appraisal.c',
  'make/ht-harden.c',
  'make/ht-likeness.c',
  'make/ht-retouch.c',
  'mosaic/ht-mosaic-deal.c',
  'mosaic/ht-mosaic-solver.c',
  'mosaic/ht-needs.c',
  'mosaic/ht-obvious-play.c',
  'mosaic/ht-plan.c',
  'mosaic/ht-region-graph.c',
  'par/ht-par-solver.c',
  'snake/ht-snake-pilot.c',
)

# The vector code is compiled once for each instruction set, and its caller picks a variant.
vector_sources = files(
  'flood/ht-bound.c',
  'flood/ht-columns.c',
  'flood/ht-dominance.c',
  'flood/ht-step.c',
  'mosaic/ht-blob-join.c',
  'mosaic/ht-blob-search.c',
  'mosaic/ht-blob-store.c',
)
sources += vector_sources

if have_avx2
  parts += static_library(
    'solver-avx2',
    vector_sources,
    c_args: ['-DHT_WITH_AVX2', '-mavx2', '-mbmi', '-mbmi2', '-mpopcnt'],
    dependencies: layers['rules'],
  )
endif
