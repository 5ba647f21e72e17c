gresdeck_layer(app Qt6::Core tl::expected)

gresdeck_library(base USES Qt6::Core tl::expected)
gresdeck_library(transport DEPENDS base)
gresdeck_library(ssh DEPENDS transport USES Qt6::Network PkgConfig::libssh)


set_source_files_properties(base/application.cpp PROPERTIES
    COMPILE_DEFINITIONS GRESDECK_VERSION="${PROJECT_VERSION}")
