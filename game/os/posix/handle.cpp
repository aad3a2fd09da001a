#include "os/posix/posix.hpp"

#include <unistd.h>

namespace ledgehop::os {

Handle::~Handle() {
    if (native_ != none)
        close(descriptor_of(*this));
}

} // namespace ledgehop::os
