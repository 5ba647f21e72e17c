gresdeck_layer(app Qt6::Core tl::expected)

gresdeck_library(base USES Qt6::Core tl::expected)
gresdeck_library(transport DEPENDS base)
gresdeck_library(ssh DEPENDS transport USES Qt6::Network PkgConfig::libssh)
gresdeck_library(slurm DEPENDS base)
gresdeck_library(telemetry DEPENDS base)
gresdeck_library(terminal DEPENDS transport USES PkgConfig::vterm)
gresdeck_library(batch DEPENDS slurm)
gresdeck_library(store DEPENDS slurm telemetry USES Qt6::Sql)
gresdeck_library(rules DEPENDS batch telemetry)
gresdeck_library(cluster DEPENDS batch store telemetry transport USES Qt6::Network)
gresdeck_library(diagnosis DEPENDS cluster rules)
gresdeck_library(bundle DEPENDS diagnosis USES PkgConfig::archive)
gresdeck_library(models DEPENDS rules store)
gresdeck_library(demo DEPENDS batch transport)
gresdeck_library(profiles DEPENDS cluster demo ssh USES Qt6Keychain::Qt6Keychain)
gresdeck_library(cli DEPENDS bundle models profiles)

add_executable(gresdeck-askpass ssh/main.cpp)
target_link_libraries(gresdeck-askpass PRIVATE Qt6::Network)
add_dependencies(ssh gresdeck-askpass)

add_executable(gresdeck-cli cli/main.cpp)
target_link_libraries(gresdeck-cli PRIVATE cli translations)
target_precompile_headers(gresdeck-cli REUSE_FROM app_pch)

set_source_files_properties(base/application.cpp PROPERTIES
    COMPILE_DEFINITIONS GRESDECK_VERSION="${PROJECT_VERSION}")
