cmake_minimum_required(VERSION 3.25)
project(Gresdeck VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(CTest)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus LinguistTools Network Sql Svg Widgets)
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

# Makes a static library of a folder of app/ or ui/.
#   DEPENDS  our other folders. They must be declared already, which rules out cycles.
#   USES     other people's libraries.
function(gresdeck_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DEPENDS;USES")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME layer)
    foreach(dependency IN LISTS arg_DEPENDS)
        if(NOT TARGET ${dependency})
            message(FATAL_ERROR "${folder} depends on ${dependency}, which must be declared before it")
        endif()
    endforeach()
    if(layer STREQUAL "app" AND arg_USES MATCHES "Widgets")
        message(FATAL_ERROR "app/${folder} may not use widgets")
    endif()

    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${folder} STATIC ${sources})
    target_include_directories(${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${folder} PUBLIC ${arg_DEPENDS} ${arg_USES})
    target_precompile_headers(${folder} REUSE_FROM ${layer}_pch)

    # The lint step checks each folder's includes against this list.
    set(reachable ${folder})
    foreach(dependency IN LISTS arg_DEPENDS)
        get_target_property(inherited ${dependency} GRESDECK_REACHABLE)
        list(APPEND reachable ${inherited})
    endforeach()
    set_target_properties(${folder} PROPERTIES GRESDECK_REACHABLE "${reachable}")
    list(JOIN reachable "|" pattern)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/reachable/${layer}/${folder} CONTENT "${pattern}")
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
