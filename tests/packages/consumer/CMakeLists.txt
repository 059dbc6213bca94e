# A host's project. With GIT_URL it fetches Spook, with SOURCE it adds that folder, and otherwise it finds an install.
cmake_minimum_required(VERSION 3.21)
project(Consumer LANGUAGES C CXX)

if(GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Spook GIT_REPOSITORY "${GIT_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(Spook)
elseif(SOURCE)
    add_subdirectory("${SOURCE}" spook)
else()
    find_package(Spook 1.0 REQUIRED)
endif()

add_executable(shared drive_loader.cpp)
target_compile_features(shared PRIVATE cxx_std_17)
target_link_libraries(shared PRIVATE Spook::spook)
add_executable(static drive_loader.c)
target_link_libraries(static PRIVATE Spook::spook_static)
