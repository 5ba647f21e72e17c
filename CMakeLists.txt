cmake_minimum_required(VERSION 3.25)
project(Gresdeck VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(CTest)
find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Core DBus LinguistTools Network Sql Svg Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(tl-expected REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(libssh REQUIRED IMPORTED_TARGET libssh>=0.10)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

find_program(CCACHE ccache)
if(CCACHE)
    # Without the sloppiness, ccache skips every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# Designated initialisers leave members to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers)
# Programs would get -fPIE, with which they cannot use the libraries' precompiled headers.
add_compile_options(-fPIC)
add_link_options(LINKER:-z,relro,-z,now)
add_compile_definitions(QT_RESTRICTED_CAST_FROM_ASCII QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# One precompiled header a layer. Every target of that layer reuses it.
function(gresdeck_layer layer)
    file(CONFIGURE OUTPUT ${layer}_pch.cpp CONTENT "")
    add_library(${layer}_pch OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${layer}_pch.cpp)
    target_link_libraries(${layer}_pch PRIVATE ${ARGN})
    target_precompile_headers(${layer}_pch PRIVATE ${PROJECT_SOURCE_DIR}/${layer}/pch.h)
    set_target_properties(${layer}_pch PROPERTIES AUTOMOC OFF)
endfunction()

# Makes a static library of a folder of app/ or ui/. That of gpu/live is called gpu_live, and that of ui/jobs ui_jobs.
#   FOLDERS  more folders that belong to it.
#   DEPENDS  our other libraries. They must be declared already, which rules out cycles.
#   USES     other people's libraries.
function(gresdeck_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;DEPENDS;USES")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME layer)
    string(REGEX REPLACE "^app/" "" target ${layer}/${folder})
    string(REPLACE / _ target ${target})
    foreach(dependency IN LISTS arg_DEPENDS)
        if(NOT TARGET ${dependency})
            message(FATAL_ERROR "${folder} depends on ${dependency}, which must be declared before it")
        endif()
    endforeach()
    if(layer STREQUAL "app" AND arg_USES MATCHES "Widgets")
        message(FATAL_ERROR "app/${folder} may not use widgets")
    endif()

    set(folders ${folder} ${arg_FOLDERS})
    add_library(${target} STATIC)
    foreach(member IN LISTS folders)
        file(GLOB sources CONFIGURE_DEPENDS ${member}/*.cpp ${member}/*.h)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_DEPENDS} ${arg_USES})
    target_precompile_headers(${target} REUSE_FROM ${layer}_pch)

    # The lint step checks each folder's includes against this list.
    set(reachable ${folders})
    foreach(dependency IN LISTS arg_DEPENDS)
        get_target_property(inherited ${dependency} GRESDECK_REACHABLE)
        list(APPEND reachable ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES reachable)
    set_target_properties(${target} PROPERTIES GRESDECK_REACHABLE "${reachable}")
    list(JOIN reachable "|" pattern)
    foreach(member IN LISTS folders)
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/includes/${layer}/${member}.allowed CONTENT "${pattern}")
    endforeach()
endfunction()

include(tests/support/thread_sanitizer.cmake)
add_subdirectory(app)
add_subdirectory(ui)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(installer)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
