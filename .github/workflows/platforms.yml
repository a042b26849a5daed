name: Platforms

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The other compilers build the dependencies that the packages were built from.
  FROM_SOURCE: >-
    -G Ninja -DCMAKE_BUILD_TYPE=Release -DTOWNSFOLK_TESTS=OFF -DTOWNSFOLK_VIEWER=OFF
    -DTOWNSFOLK_HEADERS=${{ github.workspace }}/build/tools/include
    -DTOWNSFOLK_SOURCES=${{ github.workspace }}/build/tools/sources
  LIBRARY_ALONE: -DTOWNSFOLK_MAPS=OFF -DTOWNSFOLK_TOOLS=OFF

jobs:
  packages:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The clean root is a namespace.
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    outputs:
      scene: ${{ steps.scene.outputs.line }}
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: scripts/test-packages c godot csharp js native
      - id: scene
        run: echo "line=$(build/release/tests/bindings/townsfolk_scene_in_cpp)" >>"$GITHUB_OUTPUT"
      - run: scripts/archives
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: build/archives
      - run: tar -czhf dependencies.tgz build/tools/include build/tools/sources
      - uses: actions/upload-artifact@v4
        with:
          name: dependencies
          path: dependencies.tgz

  msvc:
    needs: packages
    runs-on: windows-2022
    env:
      SCENE: ${{ needs.packages.outputs.scene }}
      # With a runtime of its own, so that the allocator's test applies.
      RUNTIME: -DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreaded -DCMAKE_POLICY_DEFAULT_CMP0091=NEW
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: dependencies
      - run: tar -xf dependencies.tgz
      - uses: ilammy/msvc-dev-cmd@v1
      - name: Build and test the C library
        run: |
          read -ra options <<<"$FROM_SOURCE $RUNTIME -DCMAKE_C_COMPILER=cl -DCMAKE_CXX_COMPILER=cl"
          cmake -B build/msvc "${options[@]}" -DTOWNSFOLK_MAPS=OFF -DTOWNSFOLK_TOOLS=OFF
          cmake --build build/msvc
          cmake --install build/msvc --prefix installed
          cmake -S tests/packaged -B build/tests "${options[@]}" -DCMAKE_PREFIX_PATH="$PWD/installed"
          cmake --build build/tests
          cp installed/bin/townsfolk_c.dll build/tests
          build/tests/c_tests
          for program in scene static_scene; do test "$(build/tests/$program | tr -d '\r')" = "$SCENE"; done
      - name: Build and run the command line
        run: |
          cmake -B build/msvc -DTOWNSFOLK_MAPS=ON -DTOWNSFOLK_TOOLS=ON -DTOWNSFOLK_INSTALL=OFF
          cmake --build build/msvc --target townsfolk_cli
          build/msvc/townsfolk run examples/village/village.tmx --for 10s

  apple:
    needs: packages
    runs-on: macos-15
    env:
      SCENE: ${{ needs.packages.outputs.scene }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: tar -xf dependencies.tgz
      - name: Test the packaged library
        run: |
          unzip -q townsfolk-c-*.zip
          cmake -S tests/packaged -B build/packaged -G Ninja -Dtownsfolk_DIR="$PWD/townsfolk-c"
          cmake --build build/packaged
          build/packaged/c_tests
          test "$(build/packaged/scene)" = "$SCENE"
      - name: Build and test with Apple's clang
        run: |
          read -ra options <<<"$FROM_SOURCE $LIBRARY_ALONE"
          cmake -B build/apple "${options[@]}" -DCMAKE_OSX_DEPLOYMENT_TARGET=11.0
          cmake --build build/apple
          cmake --install build/apple --prefix installed
          cmake -S tests/packaged -B build/tests -G Ninja -DCMAKE_PREFIX_PATH="$PWD/installed"
          cmake --build build/tests
          # This build shares the system's C++ runtime, and so takes no allocator.
          build/tests/c_tests --gtest_filter=-CApi.AllMemoryComesFromTheHookAndGoesBack
          for program in scene static_scene; do test "$(build/tests/$program)" = "$SCENE"; done
      - name: Build for iOS
        run: |
          read -ra options <<<"$FROM_SOURCE $LIBRARY_ALONE"
          cmake -B build/ios "${options[@]}" -DCMAKE_SYSTEM_NAME=iOS -DCMAKE_OSX_DEPLOYMENT_TARGET=14.0 -DCMAKE_OSX_ARCHITECTURES=arm64
          cmake --build build/ios --target townsfolk_c_static
          zip -j townsfolk-ios.zip build/ios/bindings/libtownsfolk_c_static.a LICENSE third_party/NOTICES.md third_party/Apache-2.0.txt
      - uses: actions/upload-artifact@v4
        with:
          name: archives-ios
          path: townsfolk-ios.zip

  android:
    needs: packages
    runs-on: ubuntu-24.04
    env:
      SCENE: ${{ needs.packages.outputs.scene }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: dependencies
      - run: tar -xf dependencies.tgz && sudo apt-get update && sudo apt-get install -y ninja-build qemu-user
      - name: Build with the NDK, and run the scene under qemu
        run: |
          read -ra options <<<"$FROM_SOURCE $LIBRARY_ALONE -DANDROID_ABI=arm64-v8a -DANDROID_PLATFORM=24"
          options+=(--toolchain "$ANDROID_NDK_LATEST_HOME/build/cmake/android.toolchain.cmake")
          cmake -B build/android "${options[@]}" -DCMAKE_CXX_FLAGS=-march=armv8-a+aes
          cmake --build build/android
          cmake --install build/android --prefix installed --strip
          cmake -S tests/packaged -B build/tests "${options[@]}" -Dtownsfolk_DIR="$PWD/installed/lib/cmake/townsfolk" -DCMAKE_EXE_LINKER_FLAGS=-static
          cmake --build build/tests --target static_scene
          test "$(qemu-aarch64 build/tests/static_scene)" = "$SCENE"
          zip -j townsfolk-android-arm64.zip installed/lib/libtownsfolk_c.so LICENSE third_party/NOTICES.md third_party/Apache-2.0.txt
      - uses: actions/upload-artifact@v4
        with:
          name: archives-android
          path: townsfolk-android-arm64.zip

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [packages, msvc, apple, android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archives*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --draft --repo "$GITHUB_REPOSITORY" --title "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
