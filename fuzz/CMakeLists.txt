# The fuzzer and the soak.
