# WebAssembly with SIMD, by Debian's clang, lld, llvm, wasi-libc and libclang-rt-14-dev-wasm32.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
# GNU's archiver cannot index WebAssembly objects.
find_program(CMAKE_AR llvm-ar REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib REQUIRED)
# Set outright, so that CFLAGS and LDFLAGS that are meant for this machine stay out.
set(CMAKE_C_FLAGS "-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext" CACHE STRING "")
# With the stack first, an overflow traps instead of overwriting data.
set(CMAKE_EXE_LINKER_FLAGS "-Wl,--strip-all,--stack-first,-z,stack-size=2097152" CACHE STRING "")
