find_package(PkgConfig REQUIRED)
pkg_check_modules(GRAPHVIZ REQUIRED IMPORTED_TARGET libgvc libcgraph)
find_path(QSCINTILLA_INCLUDE Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
add_library(QScintilla INTERFACE IMPORTED GLOBAL)
target_include_directories(QScintilla INTERFACE ${QSCINTILLA_INCLUDE})
target_link_libraries(QScintilla INTERFACE ${QSCINTILLA_LIBRARY})

plotwright_library(translation plotwright::language Qt6::Core)
plotwright_library(files plotwright::story plotwright::translation)
plotwright_library(plugins plotwright::api plotwright::files plotwright::interfaces)
add_dependencies(plotwright_plugins bundled_plugins)
plotwright_library(drawing Qt6::Gui Qt6::Svg)
plotwright_library(speech plotwright::engine Qt6::Core)
plotwright_library(diagrams plotwright::analysis plotwright::files plotwright::drawing)
plotwright_library(exports plotwright::analysis plotwright::plugins plotwright::drawing)
plotwright_library(project plotwright::exports plotwright::diagrams plotwright::speech
                   Qt6::Widgets Qt6::Concurrent)
plotwright_library(widgets plotwright::project)
plotwright_library(editor plotwright::widgets plotwright::editing QScintilla)
plotwright_library(debugger plotwright::widgets)
plotwright_library(graphs plotwright::widgets)
plotwright_library(charts plotwright::widgets Qt6::Charts)
plotwright_library(balance plotwright::widgets Qt6::Charts)
plotwright_library(playtest plotwright::widgets Qt6::Multimedia)
plotwright_library(app plotwright::editor plotwright::debugger plotwright::graphs plotwright::charts
                   plotwright::balance plotwright::playtest Qt6::DBus)

add_executable(plotwright-studio main.cpp)
target_link_libraries(plotwright-studio PRIVATE plotwright::app)

# Graphviz can abort and can't be cancelled, so it runs in a process of its own.
plotwright_sources(layout_sources layout)
add_executable(plotwright-layout ${layout_sources})
target_include_directories(plotwright-layout PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(plotwright-layout PRIVATE PkgConfig::GRAPHVIZ nlohmann_json::nlohmann_json)
add_dependencies(plotwright_diagrams plotwright-layout)

add_subdirectory(cli)
