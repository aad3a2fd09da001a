// A plugin that declares, returns and asks for whatever the input says. Its pointers are sound,
// since only a worker process can survive bad ones.
#include "fuzz/targets.hpp"
#include "host/loading/description.hpp"
#include "sim/api/validation.hpp"
#include "sim/fault.hpp"
#include "sim/picture.hpp"
#include "sim/step.hpp"

#include <fuzzer/FuzzedDataProvider.h>

#include <array>
#include <bit>
#include <cstring>

namespace ledgehop::fuzz {
namespace {

FuzzedDataProvider* source = nullptr; // A C hook has no other way to reach it.

/// Usually an ordinary value, so that runs get past the first check.
template <class Value>
Value any(Value ordinary) {
    if (source->ConsumeIntegral<std::uint8_t>() >= 224)
        source->ConsumeData(&ordinary, sizeof ordinary);
    return ordinary;
}

/// Random bytes would seldom hit the very ends of the range, where sums overflow.
std::int32_t any_whole(std::int32_t ordinary) {
    if (source->ConsumeIntegral<std::uint8_t>() >= 248)
        return source->ConsumeBool() ? INT32_MIN : INT32_MAX;
    return any(ordinary);
}

std::int32_t any_place() {
    return any_whole(source->ConsumeIntegralInRange(-100, 300));
}

LhRect any_rect() {
    const std::int32_t side = source->ConsumeBool() ? 1 : 20;
    return {any_place(), any_place(), any_whole(side), any_whole(side)};
}

/// No larger than the truth, which would be a bad pointer.
std::uint32_t any_size(std::uint32_t truth) {
    return std::min(any(truth), truth);
}

const char* any_name() {
    return source->PickValueInArray<const char*>(
        {"fuzzy", "speed", "", "Bad Name", "\xFF", nullptr});
}

void ask_something(LhCall* call) {
    const LhHost& host = *call->host;
    LhRect box = any_rect();
    LhPoint hit{};
    std::uint32_t count = 0;
    const LhSetting setting{any_name(), any(1.0)};
    const LhSpawn spawn{
        any_size(sizeof(LhSpawn)),       any_name(), {box.x, box.y}, {any(0.0F), any(0.0F)}, any(1),
        source->ConsumeBool() ? 1U : 0U, &setting};
    const std::array<std::function<void()>, 16> actions{
        [&] { host.is_solid(call, box); },
        [&] { host.is_ground(call, box); },
        [&] { host.move_x(call, &box, any_place()); },
        [&] { host.move_y(call, &box, any_place()); },
        [&] {
            host.tile_at(call, {box.x, box.y});
        },
        [&] {
            host.raycast(call, {box.x, box.y}, {any_place(), any_place()}, &hit);
        },
        [&] { host.enemies_in(call, box, &count); },
        [&] { host.enemy(call, any(host.id(call))); },
        [&] { host.sine(any(static_cast<float>(host.random(call)))); },
        [&] { host.spawn(call, &spawn); },
        [&] { host.hit(call, any(2U)); },
        [&] { source->ConsumeBool() ? host.vanish(call) : host.hurt_player(call); },
        [&] { host.animate(call, any_name()); },
        [&] {
            source->ConsumeBool() ? host.note(call, any_name()) : host.play_sound(call, any_name());
        },
        [&] { host.debug_box(call, box); },
        [&] {
            host.debug_line(call, {box.x, box.y}, {any_place(), any_place()});
        }};
    source->PickValueInArray(actions)();
}

/// The functions that came after version 1.
void ask_something_later(LhCall* call) {
    const LhHost& host = *call->host;
    const LhRect box = any_rect();
    const LhPoint point{box.x, box.y};
    const LhVec2 velocity{any(100.0F), any(-300.0F)};
    const LhOptions options{any_size(sizeof options), any(1), any(2), 1};
    const LhDrawing drawing{any_size(sizeof drawing), any(0), point, 0, any<std::uint8_t>(1)};
    const bool flag = source->ConsumeBool();
    const std::vector<std::function<void()>> actions{
        [&] { host.set_tile(call, point, any_whole(source->ConsumeIntegralInRange(0, 9))); },
        [&] { host.break_bricks(call, box); },
        [&] { host.set_solid(call, flag || host.ridden(call)); },
        [&] { host.carry_riders(call, velocity.x); },
        [&] { (flag ? host.launch_player : host.push_player)(call, velocity); },
        [&] { host.place_player(call, point); },
        [&] { host.hold_player(call, point); },
        [&] { (flag ? host.give_coins : host.offer_coins)(call, any_whole(1)); },
        [&] { (flag ? host.give_life : host.take_for_good)(call); },
        [&] { host.grant(call, &options); },
        [&] { host.fetch(call, box); },
        [&] { host.set_signal(call, any_whole(3), flag); },
        [&] { host.path_point(call, any(256U), any_whole(0)); },
        [&] { host.lock_view(call, flag ? box : host.view(call)); },
        [&] { host.show_health(call, any_whole(1), any_whole(2)); },
        [&] { host.draw(call, &drawing); },
        [&] { host.watch(call, any_name(), any(1.0)); }};
    actions[source->ConsumeIntegralInRange<std::size_t>(0, actions.size() - 1)]();
}

/// The functions of version 3.
void ask_about_others_or_draw(LhCall* call) {
    const LhHost& host = *call->host;
    const LhRect box = any_rect();
    const LhPoint point{box.x, box.y};
    const auto id = source->ConsumeIntegralInRange<std::uint32_t>(0, 4);
    const bool flag = source->ConsumeBool();
    const LhHold hold{any_size(sizeof hold), any(LH_WHITE), flag, 1};
    const LhFactors factors{any_size(sizeof factors), any(2.0F), any(1.0F), any(0.0F), any(1.0F)};
    const LhFrame frame{
        any_size(sizeof frame), any(0), point, any(0.1F), any(1.0F), LH_WHITE, 0, 1};
    std::uint32_t count = 0;
    const std::vector<std::function<void()>> actions{
        [&] { host.place(call, id, point); },
        [&] {
            host.launch(call, id, {any(200.0F), any(-400.0F)});
        },
        [&] { flag ? host.hold(call, id, point, &hold) : host.hold_still(call, id, &hold); },
        [&] { host.enemies_of(call, any_name(), &count); },
        [&] { host.return_coins(call, any_whole(1)); },
        [&] { flag ? host.limit_view(call, box) : host.play_sound_at(call, any_name(), point); },
        [&] { host.publish(call, any_name(), host.number_of(call, id, any_name()) + any(1.0)); },
        [&] { host.helpers(call, &count); },
        [&] { host.save_checkpoint(call); },
        [&] { flag ? host.kill_player(call) : static_cast<void>(host.is_preview(call)); },
        [&] { host.act_for(call, any_whole(flag ? 1 : 2)); },
        [&] { host.belong_to(call, any_whole(host.owner(call) == 1 ? 2 : 1)); },
        [&] { (flag ? host.copy_for_each_player : host.is_copy)(call); },
        [&] { host.tune_player(call, &factors); },
        [&] { host.dress_player(call, flag ? "hang" : any_name(), host.tuning(call)->size, flag); },
        [&] { host.take_coins(call, any_whole(1)); },
        [&] { (flag ? host.offer_action : host.take_exit)(call, any_name()); },
        [&] { flag ? host.burst(call, point, "dust") : host.shake(call, any_whole(5)); },
        [&] { host.draw_frame(call, &frame, flag); },
        [&] { host.draw_tiled(call, any_whole(0), box, flag); },
        [&] {
            host.draw_line(call, point, {any_place(), any_place()}, any_whole(2), 255, flag);
        },
        [&] { host.draw_fill(call, box, 255, flag); },
        [&] { host.draw_circle(call, point, any_whole(9), 255, flag); },
        [&] { host.draw_text(call, point, any_name(), any_name(), any_whole(2), 255, flag); },
        [&] { host.draw_bubble(call, point, any_name(), any_name(), flag); },
        [&] {
            flag ? host.darken(call, any(0.5F)) : host.light(call, point, any_whole(50), false);
        }};
    actions[source->ConsumeIntegralInRange<std::size_t>(0, actions.size() - 1)]();
}

void wild_drawing(LhCall* call) {
    while (lh_next(call))
        while (source->ConsumeBool())
            ask_about_others_or_draw(call);
}

void wild_hook(LhCall* call) {
    while (lh_next(call)) {
        LhBody& body = *lh_body(call);
        body.velocity = {any(300.0F), any(source->ConsumeBool() ? 300.0F : 30.0F)};
        body.box = {any_whole(body.box.x), any_whole(body.box.y), any_whole(body.box.w),
                    any_whole(body.box.h)};
        body = any(body);
        source->ConsumeBool() ? static_cast<void>(call->host->move_body(call, &body))
                              : call->host->drift_body(call, &body);
        while (source->ConsumeBool())
            source->PickValueInArray(
                {ask_something, ask_something_later, ask_about_others_or_draw})(call);
    }
    if (source->ConsumeIntegral<std::uint8_t>() == 255)
        ask_something(call); // Outside the loop.
}

const LhKind* wild_kind(std::uint32_t index) {
    static const std::array<std::byte, LH_MAX_STATE_SIZE> state{};
    static LhParam param;
    static LhAnimation animation;
    static LhKind kind;
    param = {any_size(sizeof param),
             "speed",
             any(0U),
             any(0U),
             any(0.0),
             any(10.0),
             "Speed",
             "px/s",
             any(0U),
             nullptr};
    animation = {any_size(sizeof animation), "fuzzy", any(0), any(1), any(8), 0};
    kind = {any_size(sizeof kind),
            source->ConsumeIntegral<std::uint8_t>() < 240 ? "fuzzy" : any_name(),
            any_name(),
            {any(28), any(28)},
            any(2),
            source->ConsumeIntegral<std::uint32_t>() % (2 * LH_MOVES_BODIES),
            any(8U),
            any(4U),
            state.data(),
            1,
            &param,
            any_name(),
            {any(16), any(16)},
            any(2),
            {any(0), any(0)},
            1,
            &animation,
            wild_hook,
            wild_hook,
            wild_hook,
            wild_hook,
            wild_hook,
            wild_hook,
            any(0),
            any_name(),
            wild_hook,
            wild_drawing,
            any_name(),
            any_name()};
    return index == 0 ? &kind : nullptr;
}

void run_wild_kind(const level::KindInfo& kind) {
    using namespace level::tile;
    using namespace level::tiles;
    const level::StageMap stage{4,
                                {player,
                                 {},
                                 {},
                                 solid,
                                 {},
                                 level::slope_facing(Facing::right),
                                 hazards,
                                 water,
                                 brick,
                                 platforms,
                                 solid,
                                 ladder},
                                {{{0, 1}, kind.name, {}, {}}, {{2, 0}, kind.name, {}, {}}}};
    const sim::Rules rules{
        std::make_shared<const level::Level>(level::Level{stage, level::Tuning(), {{kind}, {}}}),
        {[](level::Hook hook, LhCall& call) {
            (hook == level::Hook::draw ? wild_drawing : wild_hook)(&call);
        }}};
    sim::World world = sim::empty_world(*rules.level);
    sim::TickReport report;
    report.wants_queries = source->ConsumeBool();
    sim::populate(world, rules);
    for (int tick = 0; tick < 60 && source->remaining_bytes() > 0; ++tick) {
        const Input keys{.action = tick % 4 == 3};
        const bool has_two = tick > 20 && tick % 16 < 12;
        sim::step(world, {keys, has_two ? std::optional{Input{.right = true}} : std::nullopt},
                  rules, report);
        if (tick % 8 == 0)
            static_cast<void>(sim::draw_picture(world, rules, {{0, 0, 960, 540}, 0.5F}));
        for (const Body& body : world.pools[0].bodies)
            require(!sim::find_flaw(std::bit_cast<LhBody>(body)), "no bad body outlives its tick");
    }
}

} // namespace

void plugin(std::string_view bytes) {
    FuzzedDataProvider provider{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    source = &provider;
    try {
        run_wild_kind(host::describe(
                          {LH_ABI_VERSION, any_size(sizeof(LhPlugin)), wild_kind, nullptr, nullptr})
                          .kinds.front());
    } catch (const host::LoadError& error) {
        require(*error.what() != '\0', "a refusal says why");
    } catch (const sim::FaultError& error) {
        require(!error.fault.cause.empty(), "a fault has a cause");
    }
}

} // namespace ledgehop::fuzz
