# Built only by tests/benchmark/run.
file(GLOB rows CONFIGURE_DEPENDS *_rows.cpp *.h)
add_executable(benchmark EXCLUDE_FROM_ALL measure.cpp ${rows})
target_link_libraries(benchmark PRIVATE resources translations window_driver)
target_precompile_headers(benchmark REUSE_FROM ui_pch)

add_executable(delay EXCLUDE_FROM_ALL delay.cpp)

# Plain "slurm" would be our own library.
add_executable(submitter EXCLUDE_FROM_ALL submitter.cpp)
target_link_libraries(submitter PRIVATE -lslurm)

add_dependencies(benchmark delay gresdeck submitter)
set_target_properties(benchmark delay submitter PROPERTIES AUTOMOC OFF)
