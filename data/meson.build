datadir = get_option('datadir')
schema_dir = datadir / 'glib-2.0' / 'schemas'

ids = {
  'APP_ID': app_id,
  'APP_PATH': app_path,
  'BINDIR': get_option('prefix') / get_option('bindir'),
  'VERSION': meson.project_version(),
}

schema = configure_file(
  input: 'huetide.gschema.xml',
  output: app_id + '.gschema.xml',
  configuration: ids,
  install_dir: schema_dir,
)
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': meson.current_build_dir()})

desktop_file = i18n.merge_file(
  input: configure_file(input: 'huetide.desktop.in', output: '@PLAINNAME@', configuration: ids),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(input: 'huetide.metainfo.xml.in', output: '@PLAINNAME@', configuration: ids),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(
  input: 'huetide.service.in',
  output: app_id + '.service',
  configuration: ids,
  install_dir: datadir / 'dbus-1' / 'services',
)

foreach page : ['huetide.6', 'huetide-solve.1']
  install_man(configure_file(input: 'man' / page + '.in', output: page, configuration: ids))
endforeach

install_data(
  'icons/app.svg',
  rename: app_id + '.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps',
)
install_data(
  'icons/app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps',
)
