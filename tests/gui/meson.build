# A plain `meson test` leaves out the suites that take minutes or need more than a desktop.
add_test_setup(
  'default',
  exclude_suites: ['flatpak', 'installed', 'stress', 'wayland'],
  is_default: true,
)
add_test_setup('everything')

# The suite compat has what differs between the versions of GTK: dialogs, toasts, speech, launching,
# and whatever random keys find.
gui_tests = {
  'accessibility': ['gui', 'compat'],
  'coach': 'gui',
  'crashes': ['gui', 'compat'],
  'damage': ['gui', 'compat'],
  'dialogs': ['gui', 'compat'],
  'drop': 'gui',
  'duel': 'gui',
  'duel_links': 'gui',
  'fits': 'gui',
  'flatpak': 'flatpak',
  'games': 'gui',
  'home': 'gui',
  'input': 'gui',
  'installed': 'installed',
  'keeping': 'gui',
  'kills': 'gui',
  'launch': ['gui', 'compat'],
  'make': 'gui',
  'mosaic': 'gui',
  'orca': ['gui', 'compat'],
  'packs': 'gui',
  'play': 'gui',
  'progress': ['gui', 'compat'],
  'progress_page': 'gui',
  'rush': 'gui',
  'sharing': 'gui',
  'train': 'gui',
  'wayland': 'wayland',
  'zoom': 'gui',
}
if openal_dep.found()
  gui_tests += {'sound': 'gui'}
endif

foreach name, suite : gui_tests
  test(
    name,
    find_program('in-desktop'),
    args: [python.full_path(), files('test_' + name + '.py')],
    env: test_env,
    depends: [huetide, compiled_schemas],
    # The longest start first, so that no core is left idle at the end.
    priority: name in ['accessibility', 'crashes', 'fits', 'packs'] ? 1 : 0,
    protocol: 'tap',
    suite: suite,
    timeout: 900,
  )
endforeach

test(
  'stress',
  find_program('in-desktop'),
  args: executable('stress', 'stress.c', dependencies: app_dep),
  env: test_env + {
    'ADW_DISABLE_PORTAL': '1',
    'GDK_DEBUG': 'gl-disable',
    'GSETTINGS_BACKEND': 'memory',
    'GSK_RENDERER': 'cairo',
    'GTK_A11Y': 'none',
  },
  depends: compiled_schemas,
  protocol: 'tap',
  suite: 'stress',
  timeout: 900,
)
