#include "files/files.hpp"
#include "sim/step.hpp"
#include "support/games.hpp"
#include "support/places.hpp"
#include "support/speaking.hpp"

#include <gmock/gmock.h>

#include <cfenv>

namespace ledgehop::test {
namespace {

using host::Isolation;
using testing::ElementsAre;
using testing::HasSubstr;

std::string why_skipped(const std::string& file, Isolation isolation = Isolation::guarded) {
    const host::Registry registry = registry_with({file}, isolation);
    EXPECT_TRUE(registry.plugins().catalog.index_of("walker"))
        << "the other plugins must still load";
    return registry.skipped().size() == 1 ? registry.skipped().front() : "not skipped exactly once";
}

TEST(Loading, SaysWhyALibraryIsSkippedInBothWaysOfRunning) {
    for (const Isolation isolation : {Isolation::guarded, Isolation::in_process}) {
        const auto why = [&](const char* flaw) {
            return why_skipped(fixture(std::string{"unloadable_"} + flaw), isolation);
        };
        EXPECT_THAT(why("symbol"), HasSubstr("unloadable_symbol.so does not load: undefined "
                                             "symbol: function_that_nobody_defines"));
        EXPECT_THAT(why("version"), HasSubstr("needs a newer version of Ledgehop: it was built for "
                                              "interface version 7, but this game has version " +
                                              std::to_string(LH_ABI_VERSION)));
        EXPECT_THAT(why("entry"), HasSubstr("LEDGEHOP_EXPORT"));
        EXPECT_THAT(why("name"), HasSubstr("'ladder' wrongly: its name is a word that maps use"));
        EXPECT_THAT(why("default"), HasSubstr("the default 5, which is not a number from 0 to 4"));
    }
}

TEST(Loading, LONG_SurvivesACrashAnExitAndAHangInALibrarysInitialiser) {
    EXPECT_THAT(why_skipped(fixture("unloadable_crash")),
                HasSubstr("failed while loading: it crashed with a segmentation fault"));
    EXPECT_THAT(why_skipped(fixture("unloadable_exit")), HasSubstr("called exit(3)"));
    EXPECT_THAT(why_skipped(fixture("unloadable_hang")), HasSubstr("hung"));
}

TEST(Loading, SurvivesAFileThatIsCutOffAtAnyLengthOrIsNoLibrary) {
    const Scratch scratch;
    const std::string whole = files::read_file(fixture("glider_fast"));
    for (std::size_t length = 0; length < whole.size(); length += whole.size() / 16)
        EXPECT_THAT(why_skipped(scratch.write("half.so", whole.substr(0, length))),
                    HasSubstr("cut off"));
    EXPECT_THAT(why_skipped(scratch.write("text.so", std::string(200, 'x'))),
                HasSubstr("does not load: invalid ELF header"));
    // Full length, as a linker sets it first, with most of it not yet filled in.
    EXPECT_THAT(why_skipped(scratch.write("hollow.so",
                                          whole.substr(0, 1000) + std::string(whole.size(), '\0'))),
                HasSubstr("hollow.so"));
}

TEST(Loading, WhyALibraryNoLongerLoadsCanBeToldInEitherLanguage) {
    const Speaking system{"ja"};
    host::Game game = game_from("player,walker,goal\n1,1,1\n", test_plugins());
    for (std::shared_ptr<const host::LibraryFile>& file : game.files)
        file = std::make_shared<host::LibraryFile>(
            host::LibraryFile::CodeFormat{fixture("unloadable_version")});
    host::Activity activity;
    const sim::Rules rules = host::make_rules(game, activity);
    sim::World world = sim::empty_world(*game.level);
    try {
        sim::populate(world, rules);
        sim::TickReport report;
        sim::step(world, {}, rules, report);
        FAIL() << "no fault";
    } catch (const sim::FaultError& error) {
        EXPECT_THAT(error.fault.cause.english(), HasSubstr("was built for interface version 7"));
        EXPECT_THAT(error.fault.cause.text(), HasSubstr("インターフェイスのバージョン 7"));
    }
}

TEST(Loading, PutsBackAFloatingPointModeThatALibraryChanges) {
    const host::LibraryFile file{fixture("unloadable_float_mode"),
                                 host::LibraryFile::LoadFrom::copy};
    EXPECT_TRUE(host::Inspection{Isolation::in_process}.of(file).changes_float_mode);
    EXPECT_EQ(std::fegetround(), FE_TONEAREST);
}

TEST(Loading, TheFirstLibraryToOfferAKindWinsAndTheOtherIsReported) {
    const host::Registry registry =
        registry_with({fixture("glider_fast"), fixture("glider_still")}, Isolation::guarded);
    const level::KindInfo& glider = *base::find_named(registry.plugins().catalog.kinds, "glider");
    EXPECT_EQ(glider.params.at(0).read(glider.default_state), 120);
    EXPECT_THAT(
        registry.shadowed(),
        ElementsAre(testing::Field(
            &host::ShadowedKind::message,
            testing::ContainsRegex("glider_fast.so shadows the one in .*glider_still.so"))));
}

/// What a later SDK might make of a struct.
template <class Sized>
struct Longer {
    Sized known{};
    std::array<std::uint64_t, 3> added{~0ULL, ~0ULL, ~0ULL};
};

TEST(Loading, TakesStructsThatALaterSdkHasMadeLongerButNoneThatAreTooShort) {
    static std::array<Longer<LhParam>, 2> params;
    static Longer<LhKind> kind;
    params[0].known = {sizeof params[0], "first", LH_PARAM_NUMBER, 0, 0, 1, {}, {}, {}, {}};
    params[1].known = {sizeof params[1], "second", LH_PARAM_WHOLE, 4, 0, 9, {}, {}, {}, {}};
    kind.known.size = sizeof kind;
    kind.known.name = "later";
    kind.known.hitbox = {8, 8};
    kind.known.state_size = 8;
    kind.known.param_count = 2;
    kind.known.params = &params[0].known;
    kind.known.update = [](LhCall* /*call*/) {};
    const auto kind_at = [](std::uint32_t index) -> const LhKind* {
        return index == 0 ? &kind.known : nullptr;
    };
    const Longer<LhPlugin> plugin{{LH_ABI_VERSION, sizeof plugin, kind_at, nullptr, nullptr}};
    EXPECT_THAT(base::names_of(host::describe(plugin.known).kinds.at(0).params),
                ElementsAre("first", "second"));

    const auto refusal = [&] {
        return error_of([&] { static_cast<void>(host::describe(plugin.known)); });
    };
    params[1].known.choice = LH_CHOICE_KIND;
    EXPECT_THAT(refusal(), HasSubstr("'second' has a choice that does not suit its type"));
    params[1].known.size = 0;
    EXPECT_THAT(refusal(), HasSubstr("its parameters are missing or have the wrong size field"));
    kind.known.size = offsetof(LhKind, on_touch);
    EXPECT_THAT(refusal(), HasSubstr("size field is not sizeof(LhKind)"));
}

TEST(Loading, TakesEveryInterfaceVersionUpToItsOwnAndNoOther) {
    const auto refusal = [](std::uint32_t version) {
        return error_of([&] { host::require_interface(version); });
    };
    for (std::uint32_t version = 1; version <= LH_ABI_VERSION; ++version)
        EXPECT_EQ(refusal(version), "");
    EXPECT_THAT(refusal(LH_ABI_VERSION + 1), testing::StartsWith("needs a newer version"));
    EXPECT_THAT(refusal(0), testing::StartsWith("was built for interface version 0"));
}

TEST(Loading, BundledSheetsAndSoundsComeWithTheirLibrary) {
    const level::Catalog catalog = registry_with({}, Isolation::guarded).plugins().catalog;
    const level::LibraryInfo& library =
        catalog.libraries[base::find_named(catalog.kinds, "shot")->library];
    EXPECT_THAT(base::names_of(library.assets), ElementsAre("shoot.ogg", "shot.png", "turret.png"));
    EXPECT_EQ(library.assets[1].bytes, files::read_file(source_file("plugins/turret/shot.png")));
}

TEST(Loading, ACopyOfACatalogSharesItsAssets) {
    const level::Catalog catalog = registry_with({}, Isolation::in_process).plugins().catalog;
    const level::Level level{{}, {}, catalog};
    const std::size_t library = catalog.at("walker").library;
    ASSERT_FALSE(catalog.libraries[library].assets.empty());
    EXPECT_EQ(level.catalog.libraries[library].assets.data(),
              catalog.libraries[library].assets.data());
}

} // namespace
} // namespace ledgehop::test
