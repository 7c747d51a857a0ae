have_avx2 = host_machine.cpu_family() == 'x86_64'

config = configuration_data()
config.set('HAVE_AVX2', have_avx2)
config.set('HAVE_SOUND', openal_dep.found())
# Only glibc has these.
foreach name, source : {
  'FIRST_WEEKDAY': ['langinfo.h', '_NL_TIME_FIRST_WEEKDAY'],
  'MALLINFO2': ['malloc.h', 'mallinfo2'],
  'MALLOC_TRIM': ['malloc.h', 'malloc_trim'],
  'MALLOPT': ['malloc.h', 'M_MMAP_THRESHOLD'],
  'WRITER_FIRST_LOCK': ['pthread.h', 'PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP'],
}
  config.set('HAVE_' + name, cc.has_header_symbol(source[0], source[1], args: '-D_GNU_SOURCE'))
endforeach
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('PACKAGE_NAME', meson.project_name())
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('SCHEMADIR', get_option('prefix') / schema_dir)
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# OpenAL is not linked, but loaded when it is first needed.
sound_deps = [
  openal_dep.partial_dependency(compile_args: true, includes: true),
  dependency('gmodule-no-export-2.0'),
]

# Each layer is a library that depends on the ones it may use. They are listed from the bottom up.
layers = {}
foreach layer : [
  ['rules', [], [glib_dep, math_dep], 'base.h'],
  ['solver', ['rules'], [dependency('threads')], 'base.h'],
  ['formats', ['rules'], [gio_dep], 'objects.h'],
  ['model', ['solver'], [gio_dep], 'objects.h'],
  ['store', ['model', 'formats'], [sqlite_dep], 'objects.h'],
  ['view', ['model'], [gtk_dep, adwaita_dep, sound_deps], 'toolkit.h'],
  ['controller', ['view', 'store'], [gio_unix_dep], 'toolkit.h'],
]
  parts = []
  subdir(layer[0])
  needs = layer[2]
  foreach lower : layer[1]
    needs += layers[lower]
  endforeach
  archive = static_library(
    layer[0],
    sources,
    dependencies: needs,
    # Tools that read compile_commands.json need to find the precompiled header's source.
    include_directories: [src_include, '../build-aux/pch'],
    # Reading the libraries' headers takes longer than compiling a file of ours.
    c_pch: '../build-aux/pch' / layer[3],
    link_whole: parts,
  )
  layers += {
    layer[0]: declare_dependency(link_with: archive, dependencies: needs, include_directories: src_include),
  }
endforeach

resources = gnome.compile_resources(
  'resources',
  'huetide.gresource.xml',
  source_dir: ['.', '../data'],
  c_name: 'ht',
)
app_dep = declare_dependency(sources: resources, dependencies: layers['controller'])

huetide = executable('huetide', 'ht-locale.c', 'main.c', dependencies: app_dep, install: true)

subdir('cli')
huetide_solve = executable(
  'huetide-solve',
  'ht-locale.c',
  sources,
  dependencies: [layers['solver'], layers['formats'], gio_unix_dep],
  install: true,
)

meson.add_devenv({'HUETIDE_LOCALEDIR': meson.project_build_root() / 'po'})
