# An object library, so that the linker keeps the resource although nothing refers to it.
add_library(translations OBJECT)
target_link_libraries(translations PRIVATE Qt6::Core)
set_target_properties(translations PROPERTIES AUTOMOC OFF)

file(GLOB sources CONFIGURE_DEPENDS *.ts)
qt_add_lrelease(translations TS_FILES ${sources} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations compiled_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled})
