# The build that `make fuzz` uses: clang, with coverage for libFuzzer, under ASan and UBSan.
set(CMAKE_C_COMPILER clang)
# Tracing comparisons makes drawing and mixing several times slower, and the mutators already know
# the values that it would find.
set(CMAKE_C_FLAGS_INIT "-fsanitize=fuzzer-no-link,address,undefined,float-cast-overflow \
-fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls")
set(RAYCASTLE_FUZZ ON)
