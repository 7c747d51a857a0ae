# Other builds only compile the fuzzers. build-aux/check makes one with Clang and this flag.
fuzzing = '-fsanitize=fuzzer-no-link' in get_option('c_args')

foreach name, samples : {'puzzles': 'puzzles', 'stored': '../samples', 'kept': 'kept'}
  code = static_library('fuzz-' + name, 'fuzz-' + name + '.c', dependencies: layers['store'])
  if fuzzing
    test(
      'fuzz-' + name,
      find_program('run'),
      args: [
        executable(
          'fuzz-' + name,
          link_whole: code,
          link_args: '-fsanitize=fuzzer',
          dependencies: layers['store'],
        ),
        meson.current_source_dir() / samples,
      ],
      env: test_env,
      depends: compiled_schemas,
      suite: 'fuzz',
      timeout: 900,
    )
  endif
endforeach
