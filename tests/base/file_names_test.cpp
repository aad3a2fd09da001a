#include "base/file_names.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {
namespace {

using base::portable_file_name;

TEST(PortableFileName, IsNeverADeviceOfWindows) {
    for (const std::string name : {"Aux", "CON", "nul", "prn", "com1", "LPT9", "com²", "conin$"})
        EXPECT_EQ(portable_file_name(name), name + "_");
    EXPECT_EQ(portable_file_name("aux.old"), "aux_.old");
}

TEST(PortableFileName, KeepsANameThatIsValidAlready) {
    for (const std::string name : {"Auxiliary", "com", "com10", "my con", "洞窟", ""})
        EXPECT_EQ(portable_file_name(name), name);
}

TEST(PortableFileName, HasNoForbiddenCharacterAndEndsInNoDotOrSpace) {
    EXPECT_EQ(portable_file_name("a/b\\c:d*e?f\"g<h>i|j\tk"), "a-b-c-d-e-f-g-h-i-j-k");
    EXPECT_EQ(portable_file_name(".."), ".-");
    EXPECT_EQ(portable_file_name("end "), "end-");
}

TEST(PortableFileName, CutsALongNameBetweenCharacters) {
    std::string title;
    for (int count = 0; count < 100; ++count)
        title += "洞";
    EXPECT_EQ(portable_file_name(title), title.substr(0, 78));
}

} // namespace
} // namespace ledgehop::test
