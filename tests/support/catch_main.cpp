// Our own main, because Debian's prebuilt one for Catch2 2.x does not link under libc++.
#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

int main(int argc, char** argv) { return Catch::Session().run(argc, argv); }
