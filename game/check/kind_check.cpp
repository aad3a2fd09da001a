#include "check/kind_check.hpp"

#include "base/messages.hpp"
#include "check/kind_trial.hpp"
#include "sim/fault.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <thread>

namespace ledgehop::check {
namespace {

struct Advice {
    std::string_view cause_has; ///< In English, like the causes that the SDK reports.
    base::Phrase fix;
};

constexpr std::array<Advice, 17> advice{{
    {"fuel", tr_phrase("If every loop ends, spread the work over several ticks: keep the result "
                       "in a field, and work it out again only now and then.")},
    {"to its kind", tr_phrase("Declare the power in the struct's `kind`.")},
    {"reads the clock", tr_phrase("Use tick.number instead.")},
    {"rewind cannot repeat", tr_phrase("Use tick.random() instead.")},
    {"libm", tr_phrase("Use tick.sine(), which gives the same bits everywhere. To aim, divide a "
                       "vector by its length: std::sqrt is exact.")},
    {"started a thread", tr_phrase("Start no thread: do all the work in the hook.")},
    {"memory", tr_phrase("Do not allocate in a hook: keep all state in the struct's fields.")},
    {"endless loop", tr_phrase("Give each loop a bound. A hook must return on every tick, so keep "
                               "a timer in a field instead of waiting.")},
    {"blocked",
     tr_phrase("Do not sleep, lock or read input in a hook. Count ticks in a field instead.")},
    {"overflowed its stack",
     tr_phrase("Bound the recursion, and keep large arrays off the stack.")},
    {"floating-point", tr_phrase("Do not call fesetround() or set the processor's flags, or put "
                                 "them back before the hook returns.")},
    {"set its", tr_phrase("Look for a division by zero or a value that grows without end, and "
                          "narrow the parameter's range if an extreme causes it.")},
    {"arithmetic",
     tr_phrase("Guard the division, or narrow the parameter's range so that it cannot be 0.")},
    {"spawned",
     tr_phrase(
         "Spawn a few at a time, of a kind that is loaded, with parameters in their ranges.")},
    {"threw", tr_phrase("Catch it inside the hook, or avoid the call that throws.")},
    {"exit(", tr_phrase("Never end the process. To remove the enemy, call tick.vanish().")},
    {"animation", tr_phrase("Declare it in the struct's `animations`, or correct the name.")},
}};

Finding finding_for(const sim::Fault& fault) {
    for (const Advice& each : advice)
        if (fault.cause.english().find(each.cause_has) != std::string::npos)
            return {fault.message(), each.fix.text()};
    return {fault.message(), tr("To find the line, run this command under gdb with --in-process: "
                                "gdb -ex run --args ledgehop plugin check LIBRARY --in-process")};
}

bool is_in_a_module(const level::KindInfo& kind, const host::Plugins& plugins) {
    return plugins.files.at(kind.library)->code().is_module;
}

std::vector<KindTrial> plan_trials(const level::KindInfo& kind, const host::Plugins& plugins) {
    constexpr int minute = 60 * sim::ticks_per_second;
    std::vector<KindTrial> trials;
    const auto add = [&](const std::vector<level::ParamValue>& settings, int stages, int ticks,
                         std::size_t bodies = 4) {
        for (int stage = 0; stage < stages; ++stage)
            trials.emplace_back(KindTrial::Setup{{{}, kind.name, {}, settings},
                                                 static_cast<std::uint32_t>(trials.size() + 1),
                                                 ticks,
                                                 bodies},
                                plugins);
    };
    // A crowd, over which the cost is measured. A module's bodies share their fuel, and a kind that
    // is meant to be alone may need it all.
    add({}, 1, 300, is_in_a_module(kind, plugins) ? 4 : 200);
    add({}, 6, minute);
    std::vector<level::ParamValue> all_least;
    std::vector<level::ParamValue> all_most;
    for (const level::ParamInfo& param : kind.params) {
        if (param.type == level::ParamType::path)
            add({{.name = param.name, .path = {{96, 0}, {96, -64}, {96, -64}, {0, 0}}}}, 2,
                minute / 4);
        if (!param.is_numeric())
            continue;
        add({all_least.emplace_back(level::ParamValue{param.name, param.min})}, 2, minute / 4);
        add({all_most.emplace_back(level::ParamValue{param.name, param.max})}, 2, minute / 4);
        if (param.min < 0 && param.max > 0)
            add({{param.name, 0}}, 1, minute / 4);
    }
    if (kind.params.size() > 1) {
        add(all_least, 2, minute / 4);
        add(all_most, 2, minute / 4);
    }
    return trials;
}

/// The first tick at which two runs differ. The second run began after `first_tick`.
std::optional<std::size_t> first_difference(const Observations& first, const Observations& second,
                                            std::size_t first_tick) {
    const auto rest = std::span{first.hashes}.subspan(first_tick);
    const auto [ours, theirs] = std::ranges::mismatch(rest, second.hashes);
    if (ours == rest.end() && theirs == second.hashes.end())
        return std::nullopt;
    return first_tick + static_cast<std::size_t>(ours - rest.begin()) + 1;
}

class KindCheck {
public:
    KindCheck(const level::KindInfo& kind, const host::Plugins& plugins)
        : is_module{is_in_a_module(kind, plugins)}, trials_{plan_trials(kind, plugins)} {
        report.kind = kind.name;
    }

    void run_first_pass() {
        for_each_trial([&](const KindTrial& trial, std::size_t /*index*/) {
            ++report.trials;
            const Observations& seen = seen_.emplace_back(trial.run_and_draw());
            report.highest_frame = std::max(report.highest_frame, seen.highest_frame);
            report.overdrawn = report.overdrawn || (seen.overdrawn && trial.setup().bodies < 10);
            report.sounds.insert(seen.sounds.begin(), seen.sounds.end());
            report.hooks_run.insert(seen.hooks_run.begin(), seen.hooks_run.end());
            report.nanoseconds = seen_.front().nanoseconds;
            report.fuel = {seen_.front().fuel.usual, std::max(report.fuel.most, seen.fuel.most)};
            report.hashes.push_back(seen.hashes);
            return judge(seen, trial);
        });
    }

    void run_second_pass() {
        for_each_trial(
            [&](const KindTrial& trial, std::size_t index) { return repeat(trial, seen_[index]); });
    }

    /// The first trial is left out, since only the native build had a crowd in it.
    void compare_with(const KindReport& native) {
        for_each_trial([&](const KindTrial& /*trial*/,
                           std::size_t index) -> std::optional<Finding> {
            if (index == 0 || index >= native.hashes.size())
                return std::nullopt;
            const std::vector<std::uint64_t>& own = report.hashes[index];
            const auto differs = std::ranges::mismatch(own, native.hashes[index]).in1;
            if (differs == own.end())
                return std::nullopt;
            return Finding{tr("{} moves otherwise than in the native build, from tick {}", name(),
                              differs - own.begin() + 1),
                           tr("In a module, long and size_t have 32 bits. Also, compilers differ "
                              "in which of a call's arguments they work out first, so call "
                              "tick.random() in a statement of its own.")};
        });
    }

    KindReport report;
    bool is_module;

private:
    template <class Examine>
    void for_each_trial(Examine examine) {
        for (std::size_t index = 0; index < trials_.size() && !report.finding; ++index) {
            try {
                report.finding = examine(trials_[index], index);
            } catch (const sim::FaultError& error) {
                report.finding = finding_for(error.fault);
            }
            if (report.finding)
                report.finding->enemy = trials_[index].setup().enemy;
        }
    }

    [[nodiscard]] std::optional<Finding> judge(const Observations& seen,
                                               const KindTrial& trial) const {
        if (seen.pointer_offset)
            return Finding{tr("{} keeps a pointer at byte {} of its state, which means nothing "
                              "once a snapshot is restored in another process",
                              name(), *seen.pointer_offset),
                           tr("Keep a value, an index or another enemy's id instead.")};
        if (seen.too_slow)
            return Finding{
                tr("{} takes {:.1f} ms a tick for each body, and a whole tick lasts only 16.7 ms",
                   name(), seen.nanoseconds / 1e6),
                tr("Do not sleep or wait in a hook, and spread long work over many ticks.")};
        if (seen.overcrowded && trial.setup().bodies < 10)
            return Finding{tr("{} spawned over {} enemies by tick {}", name(),
                              KindTrial::most_bodies, seen.hashes.size()),
                           tr("Make what it spawns vanish in time, or count them and stop.")};
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Finding> repeat(const KindTrial& trial,
                                                const Observations& first) const {
        if (const std::optional<std::size_t> tick = first_difference(first, trial.run(), 0))
            return Finding{
                tr("{} is not deterministic: the same run, made again, differs at tick {}", name(),
                   *tick),
                tr("Use tick.number instead of the clock and tick.random() instead of a random "
                   "device, keep no static, and initialise every variable.")};
        for (const sim::World& snapshot : first.snapshots)
            if (const std::optional<std::size_t> tick = first_difference(
                    first, trial.run(snapshot), static_cast<std::size_t>(snapshot.tick)))
                return Finding{
                    tr("{} keeps state outside its struct: a snapshot of tick {}, restored "
                       "in a fresh process, differs at tick {}",
                       name(), snapshot.tick, *tick),
                    tr("Move each static or global variable into a field, and use "
                       "tick.random() instead of rand().")};
        return std::nullopt;
    }

    [[nodiscard]] std::string name() const { return tr("enemy '{}'", report.kind); }

    std::vector<KindTrial> trials_;
    std::vector<Observations> seen_;
};

/// Makes even the coarsest clock, time(), give an enemy another answer in the second pass.
void wait_for_the_next_second() {
    using namespace std::chrono;
    std::this_thread::sleep_until(ceil<seconds>(system_clock::now()) + milliseconds{20});
}

} // namespace

std::vector<KindReport> check_kinds(const std::vector<std::string>& kinds,
                                    const host::Plugins& plugins,
                                    std::span<const KindReport> native) {
    std::vector<KindCheck> checks;
    for (const std::string& kind : kinds)
        checks.emplace_back(plugins.catalog.at(kind), plugins).run_first_pass();
    if (std::ranges::any_of(checks, [](const KindCheck& check) {
            return !check.is_module && !check.report.finding;
        }))
        wait_for_the_next_second();

    std::vector<KindReport> reports;
    for (KindCheck& check : checks) {
        const auto twin = std::ranges::find(native, check.report.kind, &KindReport::kind);
        if (!check.is_module)
            check.run_second_pass();
        else if (twin != native.end())
            check.compare_with(*twin);
        reports.push_back(check.report);
    }
    return reports;
}

} // namespace ledgehop::check
