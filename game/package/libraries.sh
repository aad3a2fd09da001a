# shellcheck shell=bash
# What the scripts `libraries` share. Each builds the game's libraries for another system, from the
# source packages of this system's Debian. A library is built once; remove the folder of libraries
# to take newer versions. The caller sets `system` to its preset's name, and `flags` for the compiler.
: "${system:?}" "${flags:?}"
here=$(cd "$(dirname "${BASH_SOURCE[0]}")/$system" && pwd)
work=$(realpath -m "$here/../../../build/$system")
prefix=$work/libraries
licences=$prefix/licences
sources=$work/sources

# With lists of its own, so that it needs no root and leaves the system's apt as it is.
apt_options=(-o "Dir::Etc::SourceList=$sources/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$sources/lists" -o "Dir::Cache=$sources/cache")

list_sources() {
    [[ -z ${listed:-} ]] || return 0
    listed=yes
    mkdir -p "$sources/lists/partial" "$sources/cache"
    # shellcheck disable=SC2016 # The fields are apt's.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Origin: Debian' 'Created-By: Packages' | sort -u >"$sources/sources.list"
    if [[ ! -s $sources/sources.list ]]; then
        echo "apt knows no archive of Debian's. This needs Debian, after apt-get update."
        exit 1
    fi
    apt-get "${apt_options[@]}" update
}

# Unpacks the newest version that the archive really has into ./source.
fetch() {
    local version
    for version in $(apt-cache "${apt_options[@]}" showsrc --only-source "$1" |
        sed -n 's/^Version: //p' | sort -urV); do
        if apt-get "${apt_options[@]}" source --only-source --download-only "$1=$version"; then
            dpkg-source --no-check --extract ./*_"${version#*:}".dsc source
            return
        fi
        echo "The archive lists $1 $version, but lacks it." >&3
    done
    return 1
}

# Takes the folder within the source, and then options.
with_cmake() {
    cmake -S "source/$1" -B objects -G Ninja --toolchain "$here/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="$flags -DNDEBUG" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
    cmake --build objects --parallel "$(nproc)" --target install
}

# Takes the source package, and then the command that builds it. Its licence, copied last, marks it
# as done.
build() {
    [[ ! -f $licences/$1.txt ]] || return 0
    list_sources
    echo "Building $1 for $system; its log is $sources/$1.log"
    rm -rf "${sources:?}/$1" && mkdir -p "$sources/$1"
    (
        trap 'echo "Building failed; the end of the log says why." >&3' ERR
        cd "$sources/$1" || exit
        fetch "$1"
        "${@:2}"
        cp source/debian/copyright "$licences/$1.txt"
    ) 3>&1 >"$sources/$1.log" 2>&1
    rm -rf "${sources:?}/$1"
}

# A library that is all headers is the same on every system, and its CMake files can be moved.
copy_headers() {
    [[ ! -f $licences/$1.txt ]] || return 0
    dpkg-query -L "$1" | grep -E '^/usr/(include|share/cmake|lib/[^/]*/cmake)/' | cut -c6- |
        tar -C /usr --no-recursion -cT - | tar -C "$prefix" -x
    cp "/usr/share/doc/$1/copyright" "$licences/$1.txt"
}

copy_all_headers() {
    local package
    mkdir -p "$licences" "$prefix/lib"
    for package in "$(dpkg-query -S /usr/include/boost/version.hpp | cut -d: -f1)" libcereal-dev \
        libfast-float-dev nlohmann-json3-dev robin-map-dev libutfcpp-dev libtomlplusplus-dev; do
        copy_headers "$package"
    done
    # Debian's toml++ is a compiled library, but its headers hold all of it.
    rm -rf "$prefix"/lib/*/cmake/tomlplusplus && mkdir -p "$prefix/share/tomlplusplus"
    echo 'add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)' \
        >"$prefix/share/tomlplusplus/tomlplusplusConfig.cmake"
    # These would refuse a system with 32-bit pointers, though headers suit any.
    find "$prefix" \( -iname 'cereal*version.cmake' -o -iname 'tsl-robin*version.cmake' \) -delete
}

with_wabts_cmake() {
    # With Emscripten it would build a library for JavaScript too, and turn exceptions off for that.
    sed -i 's/^if (EMSCRIPTEN)$/if (FALSE)/' source/CMakeLists.txt
    flags=-O2 with_cmake . -DBUILD_{TESTS,TOOLS,LIBWASM}=OFF -DWITH_EXCEPTIONS=ON
}

build_text_libraries() {
    build fmtlib with_cmake . -DFMT_{DOC,TEST}=OFF
    build spdlog with_cmake . -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_{EXAMPLE,TESTS}=OFF
    # Debian's patches need both of these to be 1, and CMake's own option would leave XML_DTD empty.
    build expat with_cmake expat -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF -DEXPAT_DTD=OFF \
        -DCMAKE_C_FLAGS_RELEASE="$flags -DNDEBUG -DXML_DTD=1 -DXML_GE=1"
    build utf8proc with_cmake .
    build wabt with_wabts_cmake
}

build_binary_libraries() {
    build libzip with_cmake . -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{BZIP2,LZMA,ZSTD,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
    build libzstd with_cmake build/cmake -DZSTD_BUILD_{PROGRAMS,SHARED}=OFF \
        -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
    build libpng1.6 with_cmake . -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
    build libjpeg-turbo with_cmake . -DENABLE_SHARED=OFF -DWITH_{SIMD,TURBOJPEG}=OFF
    build freetype with_cmake . -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

# All that the game needs short of a window and sound. zlib must be there already. Configuring takes
# as long as compiling and uses one core, so two libraries are built at a time.
build_common_libraries() {
    [[ -f $licences/wabt.txt && -f $licences/freetype.txt ]] || list_sources
    build_text_libraries &
    local first=$! status=0
    build_binary_libraries &
    wait $! || status=1
    wait $first && return $status
}
