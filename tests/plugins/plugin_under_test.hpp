// The bundled plugins' tests are built as one program, so the library under test cannot be a
// constant, as it is for ledgehop_add_plugin_test().
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

namespace ledgehop::test {

/// The library of the plugin in whose folder the running test is written.
inline std::string plugin_under_test() {
    const std::filesystem::path source =
        testing::UnitTest::GetInstance()->current_test_info()->file();
    return PLUGIN_FOLDER / source.parent_path().filename().concat(".so");
}

} // namespace ledgehop::test

#define LEDGEHOP_PLUGIN_UNDER_TEST ::ledgehop::test::plugin_under_test()
