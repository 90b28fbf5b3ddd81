// For builds that cannot use a packaged main: Debian's does not link with libc++, or for 32 bits.
#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

int main(int argc, char** argv) { return Catch::Session().run(argc, argv); }
