# An object library, so that the linker keeps the resource although nothing refers to it.
add_library(resources OBJECT)
target_link_libraries(resources PRIVATE Qt6::Core)
set_target_properties(resources PROPERTIES AUTOMOC OFF)

file(GLOB images CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg icons/*.svg)
qt_add_resources(resources images PREFIX / FILES ${images})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
