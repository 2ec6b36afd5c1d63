# The front door. Each target installs the Debian packages that it lacks, and then calls CMake or a script.
GAME ?= platformer
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
FLAGS ?=

BUILD_PACKAGES = gcc libc6-dev cmake ninja-build libsdl2-dev libgl1-mesa-dri libstb-dev libzstd-dev libenet-dev libwebsockets-dev
TEST_PACKAGES = g++ libcmocka-dev xvfb xauth xdotool fonts-dotgothic16 fonts-dejavu-core locales tiled ffmpeg curl openssl \
	gettext unicode-data patch
BENCH_PACKAGES = g++ libbox2d-dev libchipmunk-dev libpixman-1-dev
CLANG_PACKAGES = clang libclang-rt-dev mold

configure = cmake --preset release --log-level=WARNING $(CMAKE_FLAGS) $(1) >/dev/null

.PHONY: help play build test test-sanitize test-threads test-web test-platforms test-mingw test-package test-ship \
	fuzz lint format bench install package web serve windows art clean

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' Makefile | awk -F'|' '{printf "make %-16s%s\n", $$1, $$2}'

play: ## Build and start a game: GAME=platformer, prism-raid, sprite-garden, mossy-hollow or crate-brawl; FLAGS go to it
	@test -d "games/$(GAME)" || { echo "There is no game \"$(GAME)\". Choose from:" $$(ls games) >&2; exit 2; }
	@scripts/need $(BUILD_PACKAGES)
	@$(call configure)
	@cmake --build build --target $(GAME)
	@scripts/play $(GAME) $(FLAGS)

build: ## An optimised build, in build/bin and build/lib
	@scripts/need $(BUILD_PACKAGES)
	@$(call configure)
	@cmake --build build

test: ## Build and run the native tests
	@scripts/need $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@scripts/unpack-nginx
	@$(call configure,-DCOYOTE_TESTS=ON)
	@cmake --build build
	@ctest --preset release -j $(JOBS)

test-sanitize: ## The same under ASan and UBSan, without the slowest
	@scripts/need $(BUILD_PACKAGES) $(TEST_PACKAGES) $(CLANG_PACKAGES)
	@cmake --preset sanitize --log-level=WARNING >/dev/null
	@cmake --build --preset sanitize
	@ctest --preset sanitize -j $(JOBS)

test-threads: ## The tests labelled `threads`, under ThreadSanitizer
	@scripts/need $(BUILD_PACKAGES) $(TEST_PACKAGES) $(CLANG_PACKAGES)
	@scripts/test-threads

test-web: build ## Play the games in Chromium and Firefox
	@scripts/test-web

test-platforms: build ## Check that replays give the same hashes on every compiler and processor
	@scripts/test-compilers
	@scripts/test-platforms

test-mingw: ## Compile and link for Windows, without SDL
	@scripts/test-mingw

test-package: build ## Build a game outside the checkout in each of the four ways
	@scripts/test-package

test-ship: build ## Ship each template, unpack it elsewhere and play its replay
	@scripts/test-ship

fuzz: ## Fuzz each reader for SECONDS
	@scripts/need $(BUILD_PACKAGES) $(CLANG_PACKAGES)
	@scripts/fuzz $(or $(SECONDS),60)

lint: ## Check format, clang-tidy, ShellCheck, ESLint and types
	@scripts/need $(BUILD_PACKAGES) libcmocka-dev $(BENCH_PACKAGES) clang clang-format clang-tidy shellcheck \
		mingw-w64-common
	@scripts/lint

format: ## Format the C source
	@scripts/need clang-format
	@git ls-files '*.c' '*.h' '*.cpp' | xargs clang-format -i

bench: ## Run the benchmarks; FLAGS can name suites
	@scripts/need $(BUILD_PACKAGES) $(BENCH_PACKAGES)
	@$(call configure,-DCOYOTE_BENCH=ON)
	@cmake --build build --target bench
	@build/bin/bench $(FLAGS)

install: build ## Install into PREFIX
	@cmake --install build --prefix "$(PREFIX)"

package: build ## A .deb and a tarball, in build/
	@scripts/need dpkg-dev file
	@cd build && cpack

web: ## The games, the examples and the manual as a static site, in build/site
	@scripts/build-web

serve: web ## Serve the site on localhost
	@scripts/serve

windows: build ## Cross-build each game into a zip, in build/dist
	@scripts/need g++-mingw-w64-x86-64-win32
	@scripts/ship-games --target windows

art: build ## Render and pack the games' art from its sources
	@scripts/need librsvg2-bin pngquant zopfli
	@scripts/art build/bin/coyote
	@scripts/art-garden build/bin/coyote

clean: ## Remove everything that was built
	rm -rf build
