# Makes NameFuzzer.cpp the program fuzz-name. The other arguments are further sources.
function(plotwright_fuzzer name)
    string(TOLOWER fuzz-${name} program)
    add_executable(${program} ${name}Fuzzer.cpp Entry.cpp ${ARGN})
    target_link_libraries(${program} PRIVATE plotwright::analysis Qt6::Core)
    target_link_options(${program} PRIVATE -fsanitize=fuzzer)
endfunction()

plotwright_fuzzer(Rules)
plotwright_fuzzer(Run JsonMutator.cpp)
plotwright_fuzzer(Story JsonMutator.cpp)
plotwright_fuzzer(Game JsonMutator.cpp)
plotwright_fuzzer(Evidence JsonMutator.cpp)
plotwright_fuzzer(Lsp JsonMutator.cpp)
target_link_libraries(fuzz-lsp PRIVATE plotwright::lsp)

# The plugin is linked in, so that the fuzzer sees its branches.
plotwright_sources(importer ${PROJECT_SOURCE_DIR}/plugins/paperjson)
plotwright_fuzzer(Import JsonMutator.cpp ${importer})
target_compile_definitions(fuzz-import PRIVATE QT_STATICPLUGIN)
