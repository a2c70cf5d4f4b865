find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
set_source_files_properties(${catalogues} PROPERTIES
                            OUTPUT_LOCATION ${PROJECT_BINARY_DIR}/share/plotwright/translations)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_custom_target(plotwright_translations ALL DEPENDS ${compiled})
add_dependencies(plotwright_app plotwright_translations)
install(FILES ${compiled} DESTINATION share/plotwright/translations)
