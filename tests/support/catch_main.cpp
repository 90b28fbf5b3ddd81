// The tests' main for Catch2 3, and for 2.x where the packaged one does not link: Debian's does not
// with libc++, or for 32 bits.
#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

int main(int argc, char** argv) { return Catch::Session().run(argc, argv); }
