# Links thread_sanitizer.cpp into every program, in the way of our calls to these functions of Qt.
add_library(thread_sanitizer STATIC ${CMAKE_CURRENT_LIST_DIR}/thread_sanitizer.cpp)
target_compile_options(thread_sanitizer PRIVATE -fno-sanitize=thread)
target_link_libraries(thread_sanitizer PUBLIC Qt6::Core)
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/thread_sanitizer.cpp wrapped REGEX "^#define .* \"_Z")
list(TRANSFORM wrapped REPLACE ".*\"(.*)\"" "LINKER:--wrap=\\1")
target_link_options(thread_sanitizer INTERFACE ${wrapped} LINKER:--undefined=__tsan_default_suppressions)
link_libraries(thread_sanitizer)
