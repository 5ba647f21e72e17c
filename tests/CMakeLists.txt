find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(support STATIC
    support/lab.cpp support/lab.h support/link.cpp support/link.h support/testing.cpp support/testing.h)
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(support PUBLIC profiles Qt6::Test)
target_precompile_headers(support REUSE_FROM app_pch)
set_source_files_properties(support/testing.cpp PROPERTIES
    COMPILE_DEFINITIONS GRESDECK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(window_driver STATIC support/window_driver.cpp support/window_driver.h)
target_link_libraries(window_driver PUBLIC shell support)
target_precompile_headers(window_driver REUSE_FROM ui_pch)

# Makes a test of NAME_test.cpp.
#   WINDOW   it opens windows.
#   CLUSTER  it uses the test cluster. Such tests take turns, since they stop daemons and drain nodes.
function(gresdeck_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOW;CLUSTER" "" "USES;WRAPPER")
    set(target ${name}_test)
    add_executable(${target} ${target}.cpp)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE support translations ${arg_USES})
    if(arg_WINDOW)
        target_link_libraries(${target} PRIVATE window_driver resources)
        target_precompile_headers(${target} REUSE_FROM ui_pch)
        list(APPEND locks display)
    else()
        target_precompile_headers(${target} REUSE_FROM app_pch)
    endif()
    if(arg_CLUSTER)
        list(APPEND locks cluster)
    endif()
    add_test(NAME ${name} COMMAND ${arg_WRAPPER} $<TARGET_FILE:${target}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 RESOURCE_LOCK "${locks}"
        ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp)
endfunction()

gresdeck_test(slurm)
gresdeck_test(telemetry)
gresdeck_test(models USES models)
gresdeck_test(terminal USES terminal)
gresdeck_test(ssh_config)
gresdeck_test(profiles WRAPPER ${CMAKE_CURRENT_SOURCE_DIR}/support/with-keychain)
gresdeck_test(feed)
gresdeck_test(transport CLUSTER)
gresdeck_test(login CLUSTER WRAPPER ${CMAKE_CURRENT_SOURCE_DIR}/support/with-keychain)
gresdeck_test(route CLUSTER)
gresdeck_test(login_node CLUSTER)
gresdeck_test(tooling CLUSTER)
gresdeck_test(cli CLUSTER)
gresdeck_test(window WINDOW CLUSTER)
gresdeck_test(demo WINDOW)
add_dependencies(cli_test gresdeck-cli)
