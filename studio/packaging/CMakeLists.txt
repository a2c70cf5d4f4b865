# What `cmake --install` and the Debian package hold, besides the library and the translations.
# The programs find their files from bin/, so the folders are the same under every prefix.
install(TARGETS plotwright plotwright-studio plotwright-layout DESTINATION bin)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/plotwright/plugins DESTINATION lib/plotwright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/samples ${PROJECT_SOURCE_DIR}/docs DESTINATION share/plotwright)

install(FILES plotwright-studio.desktop DESTINATION share/applications)
install(FILES plotwright.xml DESTINATION share/mime/packages)
install(FILES ../app/logo.svg DESTINATION share/icons/hicolor/scalable/apps RENAME plotwright.svg)

configure_file(plotwright.1 plotwright.1 @ONLY)
file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/plotwright.1.gz PATHS ${CMAKE_CURRENT_BINARY_DIR}/plotwright.1
     FORMAT raw COMPRESSION GZip)
foreach(program plotwright plotwright-studio)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/plotwright.1.gz DESTINATION share/man/man1 RENAME ${program}.1.gz)
endforeach()

add_library(plotwright_plugin_headers INTERFACE)
set_target_properties(plotwright_plugin_headers PROPERTIES EXPORT_NAME Plugins)
target_link_libraries(plotwright_plugin_headers INTERFACE Qt6::Core)
target_compile_features(plotwright_plugin_headers INTERFACE cxx_std_20)
install(TARGETS plotwright_plugin_headers EXPORT PlotwrightPlugins INCLUDES DESTINATION include)
install(EXPORT PlotwrightPlugins NAMESPACE Plotwright:: DESTINATION lib/cmake/Plotwright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/plugins/interfaces/ DESTINATION include/plotwright/plugins
        FILES_MATCHING PATTERN *.h)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME plotwright)
set(CPACK_PACKAGE_CONTACT "The Plotwright project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Write rules in linear logic, see mistakes while typing, step through a story,
read its causes, and play the murder mystery that came out. It also has the
command line, the samples, and a C and C++ library for games.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
# What the linker can't tell: faces and icons are emoji, and exports are laid out for this text font.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-noto-color-emoji")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
