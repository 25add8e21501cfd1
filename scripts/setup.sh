#!/usr/bin/env bash
# usage: setup.sh NEED...
# Installs those of the named tools and libraries that are missing, and says so first.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

has_program() {
    command -v "$1" >/dev/null
}

has_header() {
    printf '#include <%s>\n' "$1" | "${CC:-cc}" -E - >/dev/null 2>&1
}

has_sanitizers() {
    echo 'int main(void) { return 0; }' |
        clang -fsanitize=address,undefined -x c - -o /dev/null 2>/dev/null
}

has_wasi() {
    printf '#include <stdio.h>\nint main(void) { return 0; }\n' |
        clang --target=wasm32-wasi -x c - -o /dev/null 2>/dev/null
}

# Prints the Debian packages that a need still lacks.
packages_for() {
    case $1 in
    cc) has_header stdio.h || echo gcc libc6-dev ;;
    jsmn) has_header jsmn.h || echo libjsmn-dev ;;
    expat) has_header expat.h || echo libexpat1-dev ;;
    assimp) has_program assimp || echo assimp-utils ;;
    cmocka) has_header cmocka.h || echo libcmocka-dev ;;
    objdump) has_program objdump || echo binutils ;;
    locales) [[ -f /usr/share/i18n/locales/de_DE ]] || echo locales ;;
    ninja) has_program ninja || echo ninja-build ;;
    sanitizers)
        has_sanitizers || echo libclang-rt-dev
        has_program ld.lld || echo lld
        ;;
    wasm)
        has_program clang || echo clang
        has_program wasm-ld || echo lld
        has_program wasm-opt || echo binaryen
        has_program llvm-ar || echo llvm
        has_wasi || echo wasi-libc libclang-rt-dev-wasm32
        ;;
    node-packages) has_program npm || echo nodejs npm ;;
    aarch64)
        has_program aarch64-linux-gnu-gcc || echo gcc-aarch64-linux-gnu
        [[ -f /usr/aarch64-linux-gnu/include/stdio.h ]] || echo libc6-dev-arm64-cross
        has_program qemu-aarch64 || echo qemu-user
        ;;
    sdl) has_header SDL2/SDL.h || echo libsdl2-dev ;;
    xvfb) has_program Xvfb || echo xvfb libgl1-mesa-dri ;;
    man) has_program man || echo man-db ;;
    mingw) has_program x86_64-w64-mingw32-gcc || echo gcc-mingw-w64-x86-64-win32 ;;
    wine) has_program wine || echo wine wine64 ;;
    chromium) has_program "${CHROMIUM:-chromium}" || echo chromium ;;
    *) has_program "$1" || echo "$1" ;;
    esac
}

install_with_apt() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if ((EUID != 0)); then
        has_program sudo || fail "As root, run: apt-get install $*"
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing with apt: $*" >&2
    # On a new machine the package lists are missing or out of date.
    "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null 2>&1 && return
    "${apt[@]}" update || echo "Some package lists could not be updated; trying the rest." >&2
    quietly "${apt[@]}" install -y --no-install-recommends "$@"
}

install_node_packages() {
    local installed=node_modules/.installed-lock.json
    cmp -s package-lock.json "$installed" && return
    echo "Installing with npm, into node_modules: the tools of package.json" >&2
    quietly npm ci --no-audit --no-fund
    cp package-lock.json "$installed"
}

packages=()
for need in "$@"; do
    read -ra lacking <<<"$(packages_for "$need" | xargs)"
    ((${#lacking[@]} > 0)) || continue
    if has_program apt-get; then
        packages+=("${lacking[@]}")
    elif [[ $need == jsmn || $need == cmocka ]]; then
        echo "Unless it finds $need, CMake will download a pinned release of it." >&2
    elif [[ $need == expat ]]; then
        echo "Unless CMake finds Expat, this build will not read SVG or .path.gmx files." >&2
    else
        fail "Please install $need (on Debian: ${lacking[*]}) and run this again."
    fi
done
if ((${#packages[@]} > 0)); then
    install_with_apt "${packages[@]}"
fi
if [[ " $* " == *" node-packages "* ]]; then
    install_node_packages
fi
