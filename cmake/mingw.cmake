# 64-bit Windows, by Debian's gcc-mingw-w64-x86-64-win32. SDL's build also asks for its g++.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_C_USE_RESPONSE_FILE_FOR_INCLUDES OFF) # for clang-tidy
# Windows aligns a stack to 16 bytes, but GCC spills AVX registers to it as if it were 32.
set(CMAKE_C_FLAGS "-Wa,-muse-unaligned-vector-move" CACHE STRING "")
# With Linux's 8 MB of stack, the same bytes from each build, and no allowances for Windows XP.
set(CMAKE_EXE_LINKER_FLAGS "-static -Wl,--strip-all,--stack,8388608,--no-insert-timestamp \
-Wl,--major-subsystem-version,6,--minor-subsystem-version,0" CACHE STRING "")
