# Built only by tests/benchmark/run.
file(GLOB rows CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER rows EXCLUDE REGEX "/submitter\\.cpp$")
add_executable(benchmark EXCLUDE_FROM_ALL ${rows})
target_link_libraries(benchmark PRIVATE resources translations window_driver)
target_precompile_headers(benchmark REUSE_FROM ui_pch)

# Plain "slurm" would be our own library.
add_executable(submitter EXCLUDE_FROM_ALL submitter.cpp)
target_link_libraries(submitter PRIVATE -lslurm)

add_dependencies(benchmark gresdeck submitter)
set_target_properties(benchmark submitter PROPERTIES AUTOMOC OFF)
