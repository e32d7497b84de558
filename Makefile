# Short names for the CMake build. BUILD picks the folder and OPTIONS goes to CMake.
BUILD ?= build
JOBS ?= $(shell nproc)
CONFIGURE = cmake -S . -B $(BUILD) --log-level=WARNING $(OPTIONS)
MAKEFLAGS += --no-print-directory

.PHONY: all play site package windows tests test test-web test-windows bench bench-web bench-windows fuzz soak sanitize races coverage lint format reference art clean

all:
	$(CONFIGURE)
	cmake --build $(BUILD) -j $(JOBS) --target product

play: all
	$(BUILD)/raycastle brimstone

site: all
	cmake --build $(BUILD) -j $(JOBS) --target web_editor
	bash web/site/build.sh $(BUILD)/raycastle $(BUILD)/site

package: all
	cd $(BUILD) && cpack

# It needs MinGW: see packages.sh.
windows: all
	cmake --build $(BUILD) -j $(JOBS) --target windows

tests:
	$(CONFIGURE) -DRAYCASTLE_TESTS=ON
	cmake --build $(BUILD) -j $(JOBS)

test: tests
	ctest --test-dir $(BUILD) -j $(JOBS) --output-on-failure

# Its last rows need Chromium and node_modules, and say so if they are left out.
bench: tests
	bash bench/run.sh $(BUILD) $(RUNS)
	@bash bench/web/release_1.sh $(BUILD)

# These two need npm, Chromium and Firefox, and the first an ARM compiler and qemu too: see .ci/run.
test-web: all node_modules
	cmake --build $(BUILD) -j $(JOBS) --target runner web_checks arm_checks
	RAYCASTLE_BUILD=$(BUILD) node --test --test-concurrency=1 --test-reporter=spec tests/web/*.test.js

bench-web: all node_modules
	cmake --build $(BUILD) -j $(JOBS) --target web_checks
	@printf '| What | Measured | Target |\n|---|--:|--:|\n'
	@bash bench/web/release_1.sh $(BUILD) && echo
	RAYCASTLE_BUILD=$(BUILD) node bench/web/frames.js $(GAMES)
	RAYCASTLE_BUILD=$(BUILD) node bench/web/editor.js

# These two need Wine.
test-windows: tests
	cmake --build $(BUILD) -j $(JOBS) --target windows_checks
	bash tests/windows/in_wine.sh $(BUILD) ctest --test-dir $(BUILD)/mingw -j $(JOBS) --output-on-failure

bench-windows: windows
	bash tests/windows/in_wine.sh $(BUILD) bash bench/windows.sh $(BUILD) $(GAMES)

node_modules: package-lock.json
	npm ci
	touch $@

sanitize:
	$(MAKE) test BUILD=build-sanitize OPTIONS="-DRAYCASTLE_SANITIZE=ON $(OPTIONS)"

races:
	cmake -S . -B build-races --log-level=WARNING -DRAYCASTLE_TESTS=ON -DRAYCASTLE_RACES=ON
	cmake --build build-races -j $(JOBS) --target library_threads
	build-races/tests/library_threads

# Fails if the tests run less than 90% of the lines in src. Two tests would trip over gcov's symbols.
coverage:
	$(MAKE) tests BUILD=build-coverage OPTIONS="-DCMAKE_C_FLAGS='--coverage -fprofile-update=atomic' -DCMAKE_C_FLAGS_DEBUG=-Og -DCMAKE_BUILD_TYPE=Debug"
	ctest --test-dir build-coverage -j $(JOBS) --output-on-failure -E 'library_symbols|packaging'
	gcovr --filter src/ --fail-under-line 90 -j $(JOBS) build-coverage

fuzz:
	cmake -S . -B build-fuzz --log-level=WARNING --toolchain fuzz/toolchain.cmake -DRAYCASTLE_TESTS=ON
	cmake --build build-fuzz -j $(JOBS) --target fuzzer
	bash fuzz/run.sh build-fuzz "$(SECONDS)" $(TARGETS)

STEPS ?= 10000000
soak: tests
	$(BUILD)/soak $(STEPS) $(GAMES)

lint: node_modules
	$(CONFIGURE) -DRAYCASTLE_TESTS=ON
	cmake --build $(BUILD) -j $(JOBS) --target web_editor windows_programs
	.ci/lint $(BUILD)

format: node_modules
	git ls-files -co --exclude-standard '*.c' '*.h' | xargs clang-format -i
	git ls-files -co --exclude-standard '*.js' '*.ts' '*.css' | xargs npx prettier --log-level warn --write

reference:
	$(CONFIGURE)
	cmake --build $(BUILD) -j $(JOBS) --target reference
	$(BUILD)/reference docs/reference.md
	$(BUILD)/reference docs/lua-reference.md

art:
	$(MAKE) -C art

clean:
	rm -rf build build-sanitize build-races build-coverage build-fuzz node_modules
