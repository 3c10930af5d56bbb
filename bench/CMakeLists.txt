# The peers are C++, which only this folder needs. Imported targets' headers count as system ones.
enable_language(CXX)
pkg_check_modules(bench_libraries REQUIRED IMPORTED_TARGET jansson OGRE bullet ode)

pkg_get_variable(ogre_plugins OGRE plugindir)

# The peers' inline code gets the compiler's best. They see none of the presentation's headers,
# whose folders have the names of some in the C++ library.
file(GLOB peer_sources CONFIGURE_DEPENDS peers/*.cpp)
add_library(bench_peers OBJECT ${peer_sources})
set_target_properties(bench_peers PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
target_compile_definitions(bench_peers PRIVATE OGRE_PLUGINS="${ogre_plugins}")
target_compile_options(bench_peers PRIVATE -O3 -Wall -Wextra)
target_link_libraries(bench_peers PUBLIC riposte_content PkgConfig::bench_libraries)

# Our side gets the flags that games get.
file(GLOB sources CONFIGURE_DEPENDS *.c waits/*.c)
add_executable(riposte-bench ${sources})
target_include_directories(riposte-bench PRIVATE .)
target_compile_definitions(riposte-bench PRIVATE _XOPEN_SOURCE=700
    RP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(riposte-bench PRIVATE riposte_flags riposte_app bench_peers)
