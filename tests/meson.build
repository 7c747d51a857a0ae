test_env = {
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  # GTK's file dialog needs the schemas of the GTK that was built against.
  'GSETTINGS_SCHEMA_DIR': '@0@:@1@'.format(
    meson.project_build_root() / 'data',
    gtk_dep.get_variable('prefix') / 'share' / 'glib-2.0' / 'schemas',
  ),
  'HUETIDE': huetide.full_path(),
  'HUETIDE_LOCALEDIR': meson.project_build_root() / 'po',
  'HUETIDE_SOLVE': huetide_solve.full_path(),
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'MALLOC_PERTURB_': '0',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# The distribution's Python is the one that has the AT-SPI bindings.
python = find_program('/usr/bin/python3', 'python3')

subdir('unit')
subdir('gui')
subdir('fuzz')
subdir('bench')
