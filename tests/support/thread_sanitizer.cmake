# Every build knows this library, so that the lint does. Only ThreadSanitizer's builds it.
add_library(thread_sanitizer STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/thread_sanitizer.cpp)
# These functions stand in for members, and a pointer to a member must be even.
target_compile_options(thread_sanitizer PRIVATE -fno-sanitize=thread -falign-functions=16)
target_link_libraries(thread_sanitizer PUBLIC Qt6::Core)

# It goes into every program, in the way of our calls to these functions of Qt.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/thread_sanitizer.cpp wrapped REGEX "^#define .* \"_Z")
list(TRANSFORM wrapped REPLACE ".*\"(.*)\"" "LINKER:--wrap=\\1")
target_link_options(thread_sanitizer INTERFACE ${wrapped} LINKER:--undefined=__tsan_default_suppressions)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    link_libraries(thread_sanitizer)
endif()
