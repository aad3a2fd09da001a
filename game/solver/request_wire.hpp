#pragma once

#include "host/worker/wire.hpp"
#include "solver/solver.hpp"

namespace ledgehop::solver {

template <class Archive>
void serialize(Archive& archive, Request& request) {
    auto& [deadline, is_thorough, exit, known_routes, searches_first] = request;
    archive(is_thorough, exit, known_routes, searches_first);
    host::flat(archive, deadline);
}

} // namespace ledgehop::solver
