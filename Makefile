# Each target first installs what it needs. docs/building.md describes them.
.PHONY: all run play test test-all lint format fuzz coverage bench package clean
.NOTPARALLEL:
MAKEFLAGS += --no-print-directory
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(shell getconf _NPROCESSORS_ONLN)

all:
	@scripts/setup.sh cc cmake jsmn expat
	cmake --preset release --log-level=WARNING
	cmake --build build

run: all
	build/wishdir run --report build/report.html

play:
	scripts/build-playground.sh
	node_modules/.bin/vite web/playground --open --clearScreen false

test:
	@scripts/setup.sh cc cmake jsmn expat cmocka objdump
	scripts/test.sh test

test-all: test all
	scripts/test-all.sh

lint:
	@scripts/setup.sh cc cmake jsmn expat cmocka objdump sdl wasm clang-format clang-tidy shellcheck node-packages
	scripts/lint.sh
	scripts/test-checks.sh

format:
	@scripts/setup.sh clang-format node-packages
	scripts/format.sh

fuzz:
	@scripts/setup.sh clang sanitizers cmake jsmn expat
	scripts/fuzz.sh

coverage:
	@scripts/setup.sh gcc cmake jsmn expat cmocka objdump
	scripts/coverage.sh

bench:
	bench/run.sh

package: all
	scripts/build-package.sh --pack
	scripts/check-packaging.sh archives

clean:
	rm -rf build
