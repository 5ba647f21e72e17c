# An object library, so that the linker keeps the resource although nothing refers to it.
add_library(translations OBJECT)
target_link_libraries(translations PRIVATE Qt6::Core)
set_target_properties(translations PROPERTIES AUTOMOC OFF)

qt_add_lrelease(translations TS_FILES gresdeck_en.ts QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations compiled_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled})
