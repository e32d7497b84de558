# A C++ program that finds the installed static library, and the games.
cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES CXX)
find_package(raycastle 0.1 REQUIRED)

add_executable(user user.cpp)
target_compile_options(user PRIVATE -std=c++11 -Wall -Wextra -Wpedantic -Werror)
target_compile_definitions(user PRIVATE GAMES="${raycastle_GAMES_DIR}")
target_link_libraries(user PRIVATE raycastle::static)
