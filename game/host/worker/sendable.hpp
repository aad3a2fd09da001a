#pragma once

#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <typeinfo>

namespace ledgehop::host {

// Defined in wire.hpp, which is slow to compile. Include wire.hpp where a Sendable is made.
template <class Value>
[[nodiscard]] std::string encode(const Value& value);
template <class Value>
[[nodiscard]] Value decode(std::string_view bytes);

/// A function that can be sent to a worker. It is made from a struct that has a call operator and
/// lists its fields in `serialize`. Only the fields and the struct's name travel: the worker is the
/// same program, and has the code.
template <class Signature>
class Sendable {
public:
    using Function = std::function<Signature>;

    Sendable() = default;

    template <class Work>
        requires std::is_constructible_v<Function, Work>
    Sendable(const Work& work) : name_{registered_name<Work>}, fields_{encode(work)} {}

    [[nodiscard]] Function unpack() const { return readers().at(name_)(fields_); }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(name_, fields_);
    }

private:
    using Reader = Function (*)(std::string_view);

    static std::map<std::string, Reader>& readers() {
        static std::map<std::string, Reader> all;
        return all;
    }

    template <class Work>
    static const char* add_reader() {
        const Reader read = [](std::string_view fields) -> Function {
            return decode<Work>(fields);
        };
        if (!readers().emplace(typeid(Work).name(), read).second)
            throw std::logic_error{std::string{"two jobs are named "} + typeid(Work).name()};
        return typeid(Work).name();
    }

    /// Initialized before `main` for each struct that the program sends, so no list is needed.
    template <class Work>
    static inline const char* const registered_name = add_reader<Work>();

    std::string name_;
    std::string fields_;
};

} // namespace ledgehop::host
