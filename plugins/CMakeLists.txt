plotwright_library(interfaces Qt6::Core)

# Makes the folder `name` a plugin, in the place where the programs look for them.
add_custom_target(plotwright_plugins)
function(plotwright_plugin name)
    plotwright_sources(sources ${name})
    add_library(${name} MODULE ${sources})
    set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/plotwright/plugins)
    target_link_libraries(${name} PRIVATE plotwright::interfaces ${ARGN})
    add_dependencies(plotwright_plugins ${name})
endfunction()

plotwright_plugin(paperjson)
plotwright_plugin(personality)
plotwright_plugin(markdown_exporter)
plotwright_plugin(json_exporter)
plotwright_plugin(twee_exporter)
plotwright_plugin(html_exporter)
plotwright_plugin(pdf_exporter Qt6::Gui)
