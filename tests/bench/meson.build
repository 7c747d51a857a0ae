# Benchmarks print figures and judge nothing. docs/performance.md says how to run them.
executable('bench-drop', 'bench-drop.c', dependencies: layers['solver'])
executable('bench-duel', 'bench-duel.c', dependencies: layers['solver'])
executable('bench-effort', 'bench-effort.c', dependencies: layers['model'])
executable('bench-history', 'bench-history.c', dependencies: app_dep)
executable('bench-paint', 'bench-paint.c', dependencies: layers['view'])
executable('bench-snake', 'bench-snake.c', dependencies: layers['solver'])
executable('bench-snake-paint', 'bench-snake-paint.c', dependencies: layers['view'])
executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)
