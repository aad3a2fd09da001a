// An Argument turns one word from a module into what a host function takes. A pointer always points
// to the Argument's own checked copy, never into the module.
#pragma once

#include "wasm/exchange.hpp"
#include "wasm/limits.hpp"

#include <bit>
#include <string>
#include <vector>

namespace ledgehop::wasm {

/// A number, or a struct that is passed by value.
template <class Value>
struct Argument {
    Exchange& exchange;
    Word word;

    [[nodiscard]] Value get() const {
        if constexpr (std::is_class_v<Value>)
            return exchange.memory().read<Value>(word);
        else if constexpr (std::is_same_v<Value, double>)
            return std::bit_cast<double>(word);
        else if constexpr (std::is_same_v<Value, float>)
            return std::bit_cast<float>(static_cast<std::uint32_t>(word));
        else
            return static_cast<Value>(word);
    }
};

/// Whatever the module says, the call is the one that is running.
template <>
struct Argument<LhCall*> {
    Exchange& exchange;
    Word unused;

    [[nodiscard]] LhCall* get() const { return &exchange.call(); }
};

/// Something that the host function may change.
template <class Value>
class Argument<Value*> {
public:
    Argument(Exchange& exchange, Word word)
        : memory_{exchange.memory()}, place_{static_cast<Address>(word)} {
        if (const bool may_be_null = std::is_same_v<Value, LhPoint>; place_ == 0 && may_be_null)
            return;
        copy_ = memory_.read<Value>(place_);
        value_ = &copy_;
        if constexpr (std::is_same_v<Value, LhBody>)
            if (LhBody* own = exchange.own_body_at(place_))
                value_ = own;
    }
    Argument(const Argument&) = delete;
    Argument& operator=(const Argument&) = delete;
    /// The constructor has read this address, so the write cannot throw.
    ~Argument() {
        if (value_ != nullptr)
            memory_.write(place_, *value_);
    }

    [[nodiscard]] Value* get() const { return value_; }

private:
    GuestMemory memory_;
    Address place_;
    Value copy_{};
    Value* value_ = nullptr;
};

/// A struct with a size and no pointers.
template <class Sized>
class Argument<const Sized*> {
public:
    Argument(Exchange& exchange, Word word) : copy_{exchange.memory().read_sized<Sized>(word)} {}

    [[nodiscard]] const Sized* get() const { return &copy_; }

private:
    Sized copy_;
};

template <>
class Argument<const char*> {
public:
    Argument(Exchange& exchange, Word word)
        : copy_{word != 0 ? exchange.memory().text(static_cast<Address>(word)) : ""} {
        exchange.call().context->meter.add(4 * copy_.size());
    }

    [[nodiscard]] const char* get() const { return copy_.c_str(); }

private:
    std::string copy_;
};

template <>
class Argument<const LhSpawn*> {
public:
    Argument(Exchange& exchange, Word word)
        : theirs_{exchange.memory().read_sized<GuestSpawn>(word)}, kind_{exchange, theirs_.kind} {
        constexpr std::uint32_t most_settings = 255;
        if (theirs_.setting_count > most_settings)
            throw GuestError{
                tr_later("spawned an enemy with more than {} settings", most_settings)};
        exchange.burn(static_cast<std::int32_t>(theirs_.setting_count) * fuel_for_a_host_call);
        names_.reserve(theirs_.setting_count);
        for (std::size_t index = 0; index < theirs_.setting_count; ++index) {
            const auto setting = exchange.memory().read<GuestSetting>(theirs_.settings +
                                                                      index * sizeof(GuestSetting));
            settings_.push_back({names_.emplace_back(exchange, setting.name).get(), setting.value});
        }
    }

    [[nodiscard]] const LhSpawn* get() {
        ours_ = {theirs_.size != 0 ? std::uint32_t{sizeof(LhSpawn)} : 0,
                 kind_.get(),
                 theirs_.center,
                 theirs_.velocity,
                 theirs_.facing,
                 theirs_.setting_count,
                 settings_.data()};
        return &ours_;
    }

private:
    GuestSpawn theirs_;
    Argument<const char*> kind_;
    std::vector<Argument<const char*>> names_;
    std::vector<LhSetting> settings_;
    LhSpawn ours_{};
};

} // namespace ledgehop::wasm
