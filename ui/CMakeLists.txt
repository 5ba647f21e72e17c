gresdeck_layer(ui Qt6::Widgets tl::expected)

gresdeck_library(theme DEPENDS slurm USES Qt6::Svg Qt6::Widgets)
gresdeck_library(widgets DEPENDS batch models terminal theme)
gresdeck_library(actions DEPENDS bundle widgets)
gresdeck_library(pages DEPENDS actions profiles values)
gresdeck_library(shell DEPENDS pages)

add_executable(gresdeck shell/main.cpp)
target_link_libraries(gresdeck PRIVATE shell resources translations)
target_precompile_headers(gresdeck REUSE_FROM ui_pch)
