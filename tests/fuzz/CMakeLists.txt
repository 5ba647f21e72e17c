add_library(fuzz_targets STATIC targets.h targets.cpp slurm_target.cpp)
target_include_directories(fuzz_targets PUBLIC ..)
target_link_libraries(fuzz_targets PUBLIC batch ssh telemetry terminal values)
target_precompile_headers(fuzz_targets REUSE_FROM app_pch)

# Built only by tests/fuzz/run.
add_executable(fuzzer EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
target_precompile_headers(fuzzer REUSE_FROM app_pch)
