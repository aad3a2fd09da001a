#include "host/worker/job.hpp"
#include "host/worker/wire.hpp"
#include "host/worker/worker.hpp"
#include "sim/step.hpp"
#include "support/games.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

#include <unistd.h>

#include <thread>

namespace ledgehop::test {
namespace {

int set_by_the_parent = 0;

/// Posts what it was given and what it finds, waits for a file, and then runs some ticks.
struct EchoJob {
    using Output = std::string;

    std::string greeting;
    std::string gate{};
    int ticks = 0;

    void operator()(const sim::Rules& rules, const host::Post<Output>& post) const {
        post(greeting + " " + std::to_string(rules.level->stage.columns()) + " " +
             std::to_string(set_by_the_parent));
        while (!gate.empty() && !fs::exists(gate))
            std::this_thread::yield();
        sim::World world = sim::empty_world(*rules.level);
        sim::populate(world, rules);
        for (sim::TickReport report; world.tick < ticks;)
            sim::step(world, {}, rules, report);
        post("done");
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(greeting, gate, ticks);
    }
};

class Jobs : public testing::Test {
protected:
    host::RunningJob start(const EchoJob& job, const std::string& enemy = "walker",
                           host::Isolation isolation = host::Isolation::guarded) {
        return {game_from("player,0," + enemy + "\n1,0,1\n",
                          registry_with({fixture("faulty")}, isolation).plugins()),
                job, [this](const std::string& post) { posts.push_back(post); }};
    }

    Scratch scratch;
    std::vector<std::string> posts;
};

TEST_F(Jobs, AWorkerHasItsLevelAndItsJobAndNothingElseOfItsParent) {
    set_by_the_parent = 7;
    start({"hello"}).finish();
    start({"hello"}, "walker", host::Isolation::in_process).finish();
    set_by_the_parent = 0;
    EXPECT_THAT(posts, testing::ElementsAre("hello 3 0", "done", "hello 3 7", "done"));
}

TEST_F(Jobs, TheCallerIsFreeWhileProgressComesIn) {
    host::RunningJob job = start({"hello", scratch / "gate"});
    ASSERT_TRUE(eventually([&] { return job.poll() || !posts.empty(); }));
    EXPECT_FALSE(job.poll());
    EXPECT_THAT(posts, testing::ElementsAre("hello 3 0"));

    scratch.write("gate", "");
    EXPECT_TRUE(eventually([&] { return job.poll(); }));
    EXPECT_EQ(posts.back(), "done");
}

TEST_F(Jobs, CancellingEndsTheWorkerAndNothingMoreArrives) {
    host::RunningJob job = start({"hello", scratch / "never"});
    EXPECT_EQ(children_of(getpid()).size(), 1U);
    job.cancel();
    EXPECT_THAT(children_of(getpid()), testing::IsEmpty());
    EXPECT_TRUE(job.poll());
    job.finish();
    EXPECT_THAT(posts, testing::IsEmpty());
}

TEST_F(Jobs, AJobTakesASpareProcessAndTheOthersEndWithThePool) {
    host::Game game = game_from("player,0,walker\n1,0,1\n", test_plugins());
    game.isolation = host::Isolation::guarded;
    {
        host::WorkerPool worker_pool;
        for (int frame = 0; frame < 5; ++frame)
            worker_pool.top_up_to(2);
        const std::vector<pid_t> waiting = children_of(getpid());
        ASSERT_EQ(waiting.size(), 2U);

        host::RunningJob job{game, EchoJob{"hello"},
                             [this](const std::string& post) { posts.push_back(post); }};
        EXPECT_EQ(children_of(getpid()), waiting);
        job.finish();
        EXPECT_EQ(posts.back(), "done");
    }
    EXPECT_THAT(children_of(getpid()), testing::IsEmpty());
}

TEST_F(Jobs, LONG_ACallerWhoOnlyPollsStillLearnsOfACrashOrAHang) {
    for (const auto& [kind, cause] :
         {std::pair{"segfault", "segmentation fault"}, {"spinner", "endless loop"}}) {
        host::RunningJob job = start({"hello", "", 30}, kind);
        EXPECT_THAT(error_of([&] { static_cast<void>(eventually([&] { return job.poll(); })); }),
                    testing::HasSubstr(cause));
        EXPECT_TRUE(job.poll());
        EXPECT_THAT(children_of(getpid()), testing::IsEmpty());
    }
}

TEST_F(Jobs, ALevelArrivesWhole) {
    host::Game game =
        game_from("player,coin,walker speed=9 facing=right,checkpoint\n1,2,spike,1\n",
                  test_plugins(), "[player]\nmax_speed = 42\n[enemy.walker]\ngravity = 5");
    const auto arrived = host::decode<host::Game>(host::encode(game));
    EXPECT_EQ(arrived.level->stage, game.level->stage);
    EXPECT_EQ(arrived.level->tuning, game.level->tuning);
    EXPECT_EQ(base::names_of(arrived.level->catalog.kinds),
              base::names_of(game.level->catalog.kinds));
    EXPECT_EQ(arrived.files.size(), game.files.size());
}

} // namespace
} // namespace ledgehop::test
