include(GNUInstallDirs)
set(id org.gresdeck.Gresdeck)

install(TARGETS gresdeck gresdeck-cli)
install(TARGETS gresdeck-askpass DESTINATION libexec/gresdeck) # app/ssh/client/askpass.cpp looks there.
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../resources/gresdeck.svg RENAME ${id}.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES man/gresdeck.1 man/gresdeck-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gresdeck)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gresdeck)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gresdeck)
foreach(program gresdeck gresdeck-cli)
    install(FILES completions/gresdeck.bash RENAME ${program}
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    install(FILES completions/gresdeck.fish RENAME ${program}.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endforeach()
install(FILES completions/gresdeck.zsh RENAME _gresdeck DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME gresdeck)
set(CPACK_PACKAGE_CONTACT "Gresdeck <maintainers@gresdeck.invalid>" CACHE STRING "Who answers for the packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop console for Slurm GPU clusters")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME gresdeck-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/finish.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Gresdeck shows a Slurm cluster's jobs, nodes, GPUs and logs, opens shells in
running jobs, and says why a job waits or has failed. It connects over SSH or
through kubectl, and installs nothing on the cluster.")
# dpkg-shlibdeps finds what is linked. The rest is loaded at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, libqt6sql6-sqlite, qt6-translations-l10n, libsecret-1-0, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "ca-certificates, openssh-client, xdg-utils, fonts-noto-cjk | fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnome-keyring | kwalletmanager, kubernetes-client")
include(CPack)
