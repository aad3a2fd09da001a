#include "files/files.hpp"
#include "support/games.hpp"
#include "support/process.hpp"
#include "wasm/module.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

std::string refusal_of(const std::string& bytes) {
    return error_of([&] { static_cast<void>(wasm::load_module(bytes)); });
}

std::string wat2wasm(const std::string& text, const std::string& option = "--debug-names") {
    const Scratch home;
    home.write("m.wat", text);
    EXPECT_EQ(run(home, {"wat2wasm", "--no-check", option, "m.wat", "-o", "m.wasm"}).err, "");
    return home.read("m.wasm");
}

/// `fields` come first in a module whose ledgehop_start runs `start`. Its LhModule is at 16.
std::string assembled(const std::string& fields, const std::string& start = "",
                      const std::string& memory = "(memory 1)",
                      const std::string& option = "--debug-names") {
    return wat2wasm("(module " + fields + memory + R"(
        (data (i32.const 16) "\01\00\00\00" "\00\00\00\00" "\00\10\00\00" "\00\10\00\00")
        (func (export "ledgehop_kind") (param i32) (result i32) i32.const 0)
        (func (export "ledgehop_run") (param i32 i32))
        (func (export "ledgehop_start") (result i32) )" +
                        start + " i32.const 16))",
                    option);
}

TEST(Admission, TheFrameOfTheseTestsGetsAsFarAsItsKinds) {
    EXPECT_EQ(refusal_of(assembled("")), "offers no kinds");
}

TEST(Admission, RefusesByNameAnyImportButTheSdks) {
    EXPECT_THAT(refusal_of(assembled(R"((import "wasi_snapshot_preview1" "path_open" (func)))")),
                HasSubstr("imports 'path_open' from 'wasi_snapshot_preview1'"));
    EXPECT_THAT(refusal_of(assembled(R"((import "env" "g" (global i32)))")),
                HasSubstr("imports 'g' from 'env'"));
    EXPECT_THAT(refusal_of(assembled(R"((import "ledgehop" "system" (func)))")),
                HasSubstr("imports 'system'"));
    EXPECT_THAT(refusal_of(assembled(R"((import "ledgehop" "note" (func (param i32))))")),
                HasSubstr("imports 'note'"));
    EXPECT_THAT(refusal_of(assembled(R"((import "ledgehop" "vanish" (func (param i32))))",
                                     "i32.const 0 call 0")),
                HasSubstr("called the game outside a hook"));
}

TEST(Admission, AModuleFromANewerSdkIsRefusedByItsVersionAndNotByItsImports) {
    const std::string set_version =
        "i32.const 16 i32.const " + std::to_string(LH_ABI_VERSION + 1) + " i32.store";
    EXPECT_THAT(
        refusal_of(assembled(R"((import "ledgehop" "teleport" (func (param i32))))", set_version)),
        testing::StartsWith("needs a newer version of Ledgehop"));
}

/// A module whose one LhKind states that size, and has an on_defeat in its bytes 100 to 103.
std::string module_with_kind_size(int size) {
    return wat2wasm(R"((module (memory 1)
        (data (i32.const 16) "\01\00\00\00" "\00\00\00\00" "\00\10\00\00" "\00\10\00\00")
        (data (i32.const 64) "imp")
        (func (export "ledgehop_run") (param i32 i32))
        (func (export "ledgehop_start") (result i32) i32.const 16)
        (func (export "ledgehop_kind") (param i32) (result i32)
            (i32.store offset=4 (i32.const 256) (i32.const 64))  ;; name
            (i32.store offset=12 (i32.const 256) (i32.const 8))  ;; hitbox
            (i32.store offset=16 (i32.const 256) (i32.const 8))
            (i32.store offset=80 (i32.const 256) (i32.const 1))  ;; update
            (i32.store offset=100 (i32.const 256) (i32.const 1)) ;; on_defeat
            (i32.store (i32.const 256) (i32.const )" +
                    std::to_string(size) + R"())
            (select (i32.const 0) (i32.const 256) (local.get 0)))))");
}

TEST(Admission, AStructThatHasGrownSinceTheModuleWasBuiltReadsAsZeroInItsNewFields) {
    const auto has_on_defeat = [](int size) {
        const auto library = wasm::load_module(module_with_kind_size(size));
        return library->description().kinds.at(0).has(level::Hook::on_defeat);
    };
    EXPECT_FALSE(has_on_defeat(100));
    EXPECT_TRUE(has_on_defeat(104));
    EXPECT_TRUE(has_on_defeat(200));
    EXPECT_THAT(refusal_of(module_with_kind_size(96)), HasSubstr("size field is not"));
}

TEST(Admission, RefusesWhatIsPastALimit) {
    EXPECT_THAT(refusal_of(assembled("", "", "(memory 17)")), HasSubstr("limit of 1 MiB"));
    EXPECT_THAT(refusal_of(assembled("(table 100000000 funcref)")),
                HasSubstr("up to 4096 functions"));
    EXPECT_THAT(refusal_of(assembled(repeated("(global i32 (i32.const 0))", 65))),
                HasSubstr("64 globals"));
    EXPECT_THAT(refusal_of(assembled("(func (param" + repeated(" i32", 33) + "))")),
                HasSubstr("32 parameters"));
    EXPECT_THAT(refusal_of(assembled("(func (local" + repeated(" i32", 1025) + "))")),
                HasSubstr("1024 locals"));
    EXPECT_THAT(refusal_of(assembled("", repeated("block ", 513) + repeated("end ", 513))),
                HasSubstr("512 nested blocks"));
    EXPECT_THAT(refusal_of(assembled(repeated("(func)", 4096))), HasSubstr("4096 functions"));
    EXPECT_THAT(refusal_of(std::string{"\0asm\1\0\0\0\x0C\5\xFF\xFF\xFF\xFF\x0F", 15}),
                HasSubstr("entries of a section"));
    EXPECT_THAT(refusal_of(assembled("", repeated("loop end ", 20'000))),
                HasSubstr("250000 instructions"));
    EXPECT_THAT(refusal_of(assembled("(data \"" + std::string(1 << 20, 'x') + "\")")),
                HasSubstr("1 MiB of code and data"));
    EXPECT_THAT(refusal_of(assembled("") + repeated(std::string{"\0\1\0", 3}, 2000)),
                HasSubstr("1024 sections"));
}

TEST(Admission, RefusesWhatCouldOutlastAHook) {
    EXPECT_THAT(refusal_of(assembled(R"((data "x"))", "data.drop 0")), HasSubstr("data.drop"));
    EXPECT_THAT(refusal_of(assembled("(func $f) (start $f)")), HasSubstr("has a start function"));
}

TEST(Admission, RefusesInstructionsThatTheMeterDoesNotKnow) {
    for (const char* start : {"try loop br 0 end catch_all end", "return_call 1",
                              "v128.const i64x2 0 0 drop", "atomic.fence"})
        EXPECT_THAT(refusal_of(assembled("", start, "(memory 1)", "--enable-all")),
                    HasSubstr("unexpected opcode"))
            << start;
}

TEST(Admission, AModuleCannotReachItsOwnMeter) {
    EXPECT_THAT(refusal_of(assembled("", "loop i32.const 999 global.set 1 br 0 end")),
                HasSubstr("is damaged"));
}

TEST(Admission, FuelEndsEveryWayOfGoingOnForEver) {
    const std::string twice = "(func $f (param i32) local.get 0 if" +
                              repeated(" local.get 0 i32.const 1 i32.sub call $f", 2) + " end)";
    for (const std::string& module :
         {assembled("", "loop br 0 end"), assembled(twice, "i32.const 60 call $f"),
          assembled("", repeated("i32.const 9000 i32.const 0 i32.const 50000 memory.fill ", 4000))})
        EXPECT_THAT(refusal_of(module), HasSubstr("ran out of fuel"));
    EXPECT_THAT(refusal_of(assembled("(func $f call $f)", "call $f")),
                HasSubstr("overflowed its stack"));
}

TEST(Admission, AModuleThatIsCutOffOrChangedAnywhereLoadsOrIsRefused) {
    const std::string whole = files::read_file(module_fixture("bundled/spiny"));
    ASSERT_EQ(refusal_of(whole), "");
    EXPECT_EQ(refusal_of(files::read_file(fixture("probes"))), "is not a WebAssembly module");
    EXPECT_THAT(refusal_of(whole.substr(0, whole.size() - 1)), HasSubstr("cut off"));
    int refused = 0;
    for (std::size_t place = 0; place < whole.size(); place += 7) {
        std::string changed = whole;
        changed[place] = static_cast<char>(~changed[place]);
        try {
            static_cast<void>(wasm::load_module(changed));
        } catch (const host::LoadError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 100);
}

} // namespace
} // namespace ledgehop::test
