# CPack runs this between installing and packing, once for each kind of package.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(finish finish-deb ${CPACK_TEMPORARY_DIRECTORY}/usr ${CPACK_PACKAGE_VERSION} ${CPACK_PACKAGE_CONTACT})
else()
    set(finish finish-archive ${CPACK_TEMPORARY_DIRECTORY})
endif()
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/${finish} COMMAND_ERROR_IS_FATAL ANY)
