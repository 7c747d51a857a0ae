support_dep = declare_dependency(
  link_with: static_library(
    'support',
    'flood-fixture.c',
    'store-fixture.c',
    'support.c',
    dependencies: layers['store'],
    build_by_default: false,
  ),
  dependencies: layers['store'],
)

controller_fixture_dep = declare_dependency(
  link_with: static_library(
    'controller-fixture',
    'controller-fixture.c',
    dependencies: layers['controller'],
    build_by_default: false,
  ),
  dependencies: layers['controller'],
)

unit_tests = {
  'appraisal': [],
  'challenges': controller_fixture_dep,
  'clear': [],
  'clear-play': controller_fixture_dep,
  'coach': [],
  'controllers': controller_fixture_dep,
  'damage': controller_fixture_dep,
  'drop': [],
  'duel': controller_fixture_dep,
  'duel-links': controller_fixture_dep,
  'duel-solver': [],
  'flood-model': [],
  'flood-rules': [],
  'formats': layers['formats'],
  'help': controller_fixture_dep,
  'keeping': controller_fixture_dep,
  'links': [],
  'mailed-links': [],
  'make': controller_fixture_dep,
  'migration': [],
  'mistakes': [],
  'mosaic': controller_fixture_dep,
  'mosaic-solver': [],
  'navigator': controller_fixture_dep,
  'old-links': [],
  'opened-packs': controller_fixture_dep,
  'pack-files': [],
  'packs': controller_fixture_dep,
  'painting': layers['view'],
  'patterns': [],
  'recovery': [],
  'rush': controller_fixture_dep,
  'samples': controller_fixture_dep,
  'shapes': layers['view'],
  'snake': [],
  'snake-look': layers['view'],
  'snake-rules': [],
  'solver': [],
  'sounds': controller_fixture_dep,
  'standing': controller_fixture_dep,
  'store': [],
  'teaching': controller_fixture_dep,
  'tracing': layers['controller'],
  'train': [],
  'training': [],
  'transfer': [],
  'tune': layers['view'],
  'lessons': measures_dep,
  'loader': layers['controller'],
  'zoom': layers['view'],
}

# They are compiled as one target, so that they share a precompiled header.
sources = []
foreach name : unit_tests.keys()
  sources += 'test-' + name + '.c'
endforeach
cases = static_library(
  'cases',
  sources,
  dependencies: [layers['controller'], measures_dep],
  include_directories: '../../build-aux/pch',
  c_pch: '../../build-aux/pch/toolkit.h',
  build_by_default: false,
)

foreach name, needs : unit_tests
  test(
    name,
    executable(
      'test-' + name,
      objects: cases.extract_objects('test-' + name + '.c'),
      dependencies: [needs, support_dep],
    ),
    env: test_env,
    depends: compiled_schemas,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

foreach name : ['project', 'scripts', 'translations']
  test(
    name,
    python,
    args: files('test_' + name + '.py'),
    env: test_env,
    depends: huetide_solve,
    protocol: 'tap',
    suite: 'project',
    timeout: 120,
  )
endforeach

test(
  'progress',
  python,
  args: files('test_progress.py'),
  env: test_env,
  depends: [huetide, compiled_schemas],
  protocol: 'tap',
  suite: 'cli',
  timeout: 600,
)

foreach name : ['layouts', 'misreading', 'solve']
  test(
    name,
    python,
    args: files('test_' + name + '.py'),
    env: test_env,
    depends: huetide_solve,
    protocol: 'tap',
    suite: 'cli',
    timeout: 600,
  )
endforeach

test(
  'make-pack',
  python,
  args: [files('test_make_pack.py')],
  env: test_env + {'HUETIDE_MAKE_PACK': make_pack.full_path()},
  depends: make_pack,
  protocol: 'tap',
  suite: 'cli',
  timeout: 600,
)
