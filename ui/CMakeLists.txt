gresdeck_layer(ui Qt6::Widgets tl::expected)

gresdeck_library(theme DEPENDS slurm USES Qt6::Svg Qt6::Widgets)
gresdeck_library(widgets DEPENDS models ui_theme)
gresdeck_library(window FOLDERS common diagnosis jobs kubernetes logs monitoring nodes overview submit terminal
    DEPENDS access_terminal diagnosis_bundle kubernetes_helm kubernetes_models settings ui_widgets USES Qt6::Charts)

add_executable(gresdeck window/main.cpp)
target_link_libraries(gresdeck PRIVATE ui_window resources translations)
target_precompile_headers(gresdeck REUSE_FROM ui_pch)
