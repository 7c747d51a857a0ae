# The suites "installed" and "flatpak" build the project again, so a plain `meson test` leaves them out.
add_test_setup('default', exclude_suites: ['installed', 'flatpak', 'wayland'], is_default: true)
add_test_setup('everything')

gui_tests = {
  'accessibility': 'gui',
  'dialogs': 'gui',
  'flatpak': 'flatpak',
  'installed': 'installed',
  'launch': 'gui',
  'play': 'gui',
  'wayland': 'wayland',
}

foreach name, suite : gui_tests
  test(
    name,
    find_program('in-desktop'),
    args: [python.full_path(), files('test_' + name + '.py')],
    env: test_env,
    depends: [huetide, compiled_schemas],
    protocol: 'tap',
    suite: suite,
    timeout: 900,
  )
endforeach
