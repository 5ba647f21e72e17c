find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(support STATIC
    support/cli.cpp support/cli.h
    support/lab.cpp support/lab.h support/link.cpp support/link.h support/testing.cpp support/testing.h)
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(support PUBLIC profiles Qt6::Test)
target_precompile_headers(support REUSE_FROM app_pch)
set_source_files_properties(support/testing.cpp PROPERTIES
    COMPILE_DEFINITIONS GRESDECK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(window_driver STATIC support/window_driver.cpp support/window_driver.h)
target_link_libraries(window_driver PUBLIC shell support)
target_precompile_headers(window_driver REUSE_FROM ui_pch)

file(GLOB present CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)

# The tests' own code need not be fast. Unlike -O0, this can still use the precompiled headers.
string(REPLACE -O2 -Og CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Makes a test of NAME_test.cpp.
#   WINDOW   it opens windows, and gets a display of its own.
#   CLUSTER  it gets a test cluster of its own, since tests stop daemons and drain nodes.
function(gresdeck_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOW;CLUSTER" "" "USES;WRAPPER")
    set(target ${name}_test)
    if(NOT ${target}.cpp IN_LIST present)
        return()
    endif()
    add_executable(${target} ${target}.cpp)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE support translations ${arg_USES})
    if(arg_WINDOW)
        target_link_libraries(${target} PRIVATE window_driver resources)
        target_precompile_headers(${target} REUSE_FROM ui_pch)
        # xvfb-run looks for a free number without locking it, so each test starts from another.
        get_directory_property(earlier TESTS)
        list(LENGTH earlier count)
        list(PREPEND arg_WRAPPER xvfb-run --server-num=1${count}0 --auto-servernum "--server-args=-screen 0 1900x1000x24")
    else()
        target_precompile_headers(${target} REUSE_FROM app_pch)
    endif()
    if(arg_CLUSTER)
        add_dependencies(${target} gresdeck-cli)
        list(PREPEND arg_WRAPPER ${CMAKE_CURRENT_SOURCE_DIR}/support/with-cluster)
    endif()
    add_test(NAME ${name} COMMAND ${arg_WRAPPER} $<TARGET_FILE:${target}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
        ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp)
endfunction()

# The longest start first.
gresdeck_test(recovery WINDOW CLUSTER)
gresdeck_test(polling WINDOW CLUSTER)
gresdeck_test(tooling CLUSTER)
gresdeck_test(slurm USES models)
gresdeck_test(batch)
gresdeck_test(log_text)
gresdeck_test(store)
gresdeck_test(telemetry)
gresdeck_test(models USES models)
gresdeck_test(terminal USES terminal)
gresdeck_test(terminal_view WINDOW)
gresdeck_test(pyxis)
gresdeck_test(ssh_config)
gresdeck_test(profiles WRAPPER ${CMAKE_CURRENT_SOURCE_DIR}/support/with-keychain)
gresdeck_test(feed)
gresdeck_test(transport CLUSTER)
gresdeck_test(login CLUSTER WRAPPER ${CMAKE_CURRENT_SOURCE_DIR}/support/with-keychain)
gresdeck_test(route CLUSTER)
gresdeck_test(login_node CLUSTER)
gresdeck_test(cli CLUSTER)
gresdeck_test(window WINDOW CLUSTER)
gresdeck_test(shell WINDOW CLUSTER)
gresdeck_test(container WINDOW CLUSTER)
gresdeck_test(connect WINDOW CLUSTER)
gresdeck_test(field CLUSTER USES models)
gresdeck_test(history CLUSTER)
gresdeck_test(jobs WINDOW CLUSTER)
gresdeck_test(logs WINDOW CLUSTER)
gresdeck_test(submit WINDOW CLUSTER)
gresdeck_test(life WINDOW CLUSTER)
gresdeck_test(overview WINDOW CLUSTER WRAPPER ${CMAKE_CURRENT_SOURCE_DIR}/support/with-keychain)
gresdeck_test(demo WINDOW)
