project(
  'huetide',
  'c',
  version: '0.3.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.huetide.Huetide'
app_path = '/' + app_id.replace('.', '/')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
gio_unix_dep = dependency('gio-unix-2.0')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
math_dep = cc.find_library('m', required: false)
sqlite_dep = dependency('sqlite3', version: '>= 3.40')
openal_dep = dependency('openal', version: '>= 1.19', required: get_option('sound'))

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have their parameters dictated to them.
    '-Wno-unused-parameter',
    # GLib's tables, such as GActionEntry, end in padding.
    '-Wno-missing-field-initializers',
    # The solver's vectors are only ever passed between files that are compiled alike.
    '-Wno-psabi',
  ),
  '-D_GNU_SOURCE',
  language: 'c',
)

subdir('data')
subdir('po')
subdir('src')

# All that the game needs to run from the build folder.
alias_target('game', huetide, compiled_schemas, catalogs)

if get_option('tests')
  subdir('build-aux/packs')
  subdir('tests')
  # All but the tests and the benchmarks that are in C.
  alias_target(
    'programs',
    huetide,
    huetide_solve,
    make_pack,
    compiled_schemas,
    catalogs,
    desktop_file,
    metainfo,
  )
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
)
