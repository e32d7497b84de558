# Short names for the CMake build. BUILD picks the folder and OPTIONS goes to CMake.
BUILD ?= build
JOBS ?= $(shell nproc)
CONFIGURE = cmake -S . -B $(BUILD) --log-level=WARNING $(OPTIONS)
MAKEFLAGS += --no-print-directory

.PHONY: all play tests test bench sanitize lint format reference art clean

all:
	$(CONFIGURE)
	cmake --build $(BUILD) -j $(JOBS) --target raycastle

play: all
	$(BUILD)/raycastle starter

tests:
	$(CONFIGURE) -DRAYCASTLE_TESTS=ON
	cmake --build $(BUILD) -j $(JOBS)

test: tests
	ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure

bench: tests
	bash bench/run.sh $(BUILD) $(RUNS)

sanitize:
	$(MAKE) test BUILD=build-sanitize OPTIONS="-DRAYCASTLE_SANITIZE=ON $(OPTIONS)"

lint:
	$(CONFIGURE) -DRAYCASTLE_TESTS=ON
	.ci/lint $(BUILD)

format:
	git ls-files -co --exclude-standard '*.c' '*.h' | xargs clang-format -i

reference:
	$(CONFIGURE)
	cmake --build $(BUILD) -j $(JOBS) --target reference
	$(BUILD)/reference docs/reference.md

art:
	$(MAKE) -C art

clean:
	rm -rf build build-sanitize
