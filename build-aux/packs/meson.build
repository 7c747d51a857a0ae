# The search for packs and lessons, and the measures that the tests hold them to. Not installed.
measures_dep = declare_dependency(
  link_with: static_library('measures', 'teaching.c', dependencies: layers['model']),
  include_directories: '.',
  dependencies: [layers['model'], layers['formats']],
)
make_pack = executable('make-pack', 'make-pack.c', dependencies: measures_dep)
