# An object library, so that the linker keeps the resource although nothing refers to it.
add_library(resources OBJECT)
target_link_libraries(resources PRIVATE Qt6::Core)
set_target_properties(resources PROPERTIES AUTOMOC OFF)

file(GLOB images CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg icons/*.svg)
qt_add_resources(resources images PREFIX / FILES ${images})
