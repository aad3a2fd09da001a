#include "editor/model/bodies.hpp"
#include "editor/model/map_store.hpp"
#include "editor/sketches.hpp"
#include "links/linked_stage.hpp"
#include "links/stage_link.hpp"
#include "saves/recording.hpp"
#include "support/places.hpp"

#include <rapidcheck/gtest.h>

#include <random>

namespace ledgehop::test {
namespace {

const char* const first_map = "..........o...\n.P..w..~~~..G.\n####/#########\n##############\n";

/// Does what a user might, with every tool and every tile and kind.
class RandomHand {
public:
    RandomHand(Bench& bench, std::uint32_t seed, bool shares_cells)
        : bench_{bench}, random_{seed}, shares_cells_{shares_cells} {}

    void edit() {
        editor::Workbench& tools = bench_.tools;
        switch (below(12)) {
        case 0:
            bench_.document.resize({below(3) - 1, below(2), below(3), below(3) - 1});
            break;
        case 1:
            tools.mirror();
            break;
        case 2:
            tools.clipboard = tools.selection.copy();
            tools.paste();
            bench_.click(any_cell());
            break;
        case 3:
            change_a_parameter();
            break;
        case 4:
            tools.tool = editor::Tool::select;
            bench_.drag(any_cell(), any_cell());
            break;
        case 5:
            tools.choose(static_cast<maps::DecorLayer>(below(3)),
                         {below(2) == 0 ? "tree" : "石 \"wall\""});
            tools.tool = static_cast<editor::Tool>(below(5));
            bench_.drag(any_cell(), any_cell(), below(4) == 0);
            break;
        case 6:
            bench_.document.set_settings(
                {.mood = {static_cast<maps::Light>(below(4))}, .player = {.hearts = 1 + below(3)}});
            break;
        default:
            tools.choose(any_meaning());
            tools.tool = static_cast<editor::Tool>(below(4));
            bench_.drag(any_cell(), any_cell(), below(4) == 0, shares_cells_ && below(3) == 0);
        }
        bench_.document.commit();
    }

    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

private:
    const auto& any_of(const auto& all) {
        return all.at(static_cast<std::size_t>(below(static_cast<int>(all.size()))));
    }

    /// Some are just outside the map.
    level::Cell any_cell() {
        return {below(bench_.stage().columns() + 2) - 1, below(bench_.stage().rows() + 2) - 1};
    }

    maps::Meaning any_meaning() {
        if (below(3) == 0)
            return meaning(any_of(kinds().kinds).name);
        return {level::Tiles{any_of(level::tile_table)}, std::nullopt};
    }

    void change_a_parameter() {
        if (bench_.stage().enemies().empty())
            return;
        const level::Cell cell = any_of(bench_.stage().enemies()).cell;
        bench_.tools.selection.select({cell, cell});
        level::Placement body = bench_.tools.selection.body().value();
        const level::KindInfo& kind = kinds().at(body.kind);
        if (kind.params.empty())
            return;
        const level::ParamInfo& param = any_of(kind.params);
        if (param.type == level::ParamType::path)
            editor::set_path(body, kind, {{below(40) * 8, -below(9) * 32}, {-32, 8}});
        else if (param.is_numeric())
            maps::set_parameter(
                body, kind, param.name,
                maps::spell(param, editor::stepped(param, param.read(kind.default_state), 1)));
        else
            maps::set_parameter(body, kind, param.name, "say \"é\", twice; #1");
        bench_.tools.selection.set_body(body);
    }

    Bench& bench_;
    std::mt19937 random_;
    bool shares_cells_;
};

using Snapshot = std::tuple<level::StageMap, maps::Decoration, maps::StageSettings>;

Snapshot snapshot_of(const Bench& bench) {
    return {bench.stage(), bench.document.decoration(), bench.document.settings()};
}

RC_GTEST_PROP(RandomEdits, UndoGoesBackThroughEveryStepAndRedoComesForward, (std::uint32_t seed)) {
    Bench bench{first_map};
    RandomHand hand{bench, seed, true};
    std::vector<Snapshot> steps{snapshot_of(bench)};
    for (int count = 0; count < 25; ++count) {
        const int revision = bench.document.revision();
        if (error_of([&] { hand.edit(); }).empty() && bench.document.revision() != revision)
            steps.push_back(snapshot_of(bench));
    }
    std::vector<Snapshot> seen{snapshot_of(bench)};
    while (bench.document.can_undo()) {
        bench.document.undo();
        seen.insert(seen.begin(), snapshot_of(bench));
    }
    for (std::size_t index = 1; bench.document.can_redo(); ++index) {
        bench.document.redo();
        RC_ASSERT(snapshot_of(bench) == seen.at(index));
    }
    for (std::vector<Snapshot>* each : {&steps, &seen})
        each->erase(std::unique(each->begin(), each->end()), each->end());
    RC_ASSERT(seen == steps);
}

class SavedEdits : public testing::TestWithParam<const char*> {};

/// A text or a CSV map may refuse a stage, but must then leave its file as it was.
TEST_P(SavedEdits, OpenAsTheSameStage) {
    const bool keeps_everything = std::string_view{GetParam()} == "map.tmj";
    paint::Art art{source_file("assets")};
    int saves = 0;
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        const Scratch home;
        const maps::LevelFiles files{home / GetParam(), {}, {}};
        editor::MapStore store{files, kinds()};
        Bench bench{first_map};
        store.save(bench.document.contents(), art);
        RandomHand hand{bench, seed, keeps_everything};
        for (int round = 0; round < 4; ++round) {
            for (int count = 0; count < 5; ++count)
                static_cast<void>(error_of([&] { hand.edit(); }));
            const std::string before = home.read(GetParam());
            const auto save = [&] { store.save(bench.document.contents(), art); };
            if (const std::string refusal = error_of(save); !refusal.empty()) {
                ASSERT_EQ(home.read(GetParam()), before) << seed;
                ASSERT_TRUE(!keeps_everything || bench.stage().count(level::tiles::terrain) == 0)
                    << refusal;
                bench.document.set({}, level::tile::solid); // As the refusal advises.
                if (!keeps_everything)
                    continue;
                save();
            }
            ++saves;
            ASSERT_TRUE(editor::MapStore(files, kinds()).holds(bench.document.contents())) << seed;
        }
    }
    EXPECT_GE(saves, 40);
}

INSTANTIATE_TEST_SUITE_P(Formats, SavedEdits, testing::Values("map.txt", "map.csv", "map.tmj"));

TEST(SharedEdits, OpenAsTheSameStage) {
    level::Catalog catalog = kinds();
    for (level::LibraryInfo& library : catalog.libraries)
        library.is_bundled = true; // The hand paints the probes too.
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        Bench bench{first_map};
        RandomHand hand{bench, seed, true};
        for (int count = 0; count < 12; ++count)
            static_cast<void>(error_of([&] { hand.edit(); }));
        if (!bench.stage().start())
            bench.document.set({}, level::tile::player);
        const links::LinkedStage opened{
            links::link_to({bench.stage(), {}, catalog, {}}, {}, "", {}).link, catalog};
        ASSERT_EQ(saves::fingerprint_of(opened.level().stage), saves::fingerprint_of(bench.stage()))
            << seed;
    }
}

TEST(History, CostsMemoryInProportionToTheChangeAndNotToTheMap) {
    const auto cost_of = [](int side, int length) {
        Bench bench{
            level::StageMap{side, std::vector<level::Tiles>(level::index_in(side, {0, side})), {}}};
        bench.drag({0, 5}, {length - 1, 5});
        bench.document.resize({1, 1, 1, 1});
        bench.document.commit();
        return bench.document.history_bytes();
    };
    EXPECT_EQ(cost_of(1000, 16), cost_of(20, 16));
    EXPECT_GT(cost_of(1000, 1000), cost_of(1000, 16));
    EXPECT_LT(cost_of(1000, 1000), 1000U * 16);
}

} // namespace
} // namespace ledgehop::test
