#include "host/worker/worker.hpp"

#include <gmock/gmock.h>

int main(int argc, char** argv) {
    ledgehop::host::serve_if_worker({argv + 1, argv + argc});
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
