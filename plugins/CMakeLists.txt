plotwright_library(interfaces Qt6::Core)
