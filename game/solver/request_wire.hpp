#pragma once

#include "host/worker/wire.hpp"
#include "solver/solver.hpp"

namespace ledgehop::solver {

template <class Archive>
void serialize(Archive& archive, Request& request) {
    auto& [deadline, is_thorough, exit, known_route] = request;
    archive(is_thorough, exit, known_route);
    host::flat(archive, deadline);
}

} // namespace ledgehop::solver
