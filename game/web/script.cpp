#include "web/script.hpp"

#include <emscripten/bind.h>

namespace ledgehop::web {
namespace {

struct BoundListener {
    Listener listener;

    void run(const val& argument) const {
        try {
            if (!page()["hasFailed"].as<bool>())
                listener(argument);
        } catch (const std::exception& error) {
            page().call<void>("fail", std::string{error.what()});
        }
    }
};

} // namespace

val function_for(Listener listener) {
    [[maybe_unused]] static const auto binding =
        emscripten::class_<BoundListener>{"Listener"}.function("run", &BoundListener::run);
    const val bound{BoundListener{std::move(listener)}};
    return bound["run"].call<val>("bind", bound);
}

void listen(const val& target, const char* type, Listener listener) {
    val options = val::object();
    options.set("passive", false);
    target.call<void>("addEventListener", val{type}, function_for(std::move(listener)), options);
}

val window() {
    return val::global();
}

val document() {
    return val::global("document");
}

val element(const char* id) {
    return document().call<val>("getElementById", val{id});
}

void set_page_class(const char* name, bool is_on) {
    document()["body"]["classList"].call<void>("toggle", val{name}, is_on);
}

} // namespace ledgehop::web
