// What the program says on standard error.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace number_guesser {

/// Never wrapped, so that a path in it can be copied.
void report_warning(std::string_view message);

/// For the error that ends the program. On a terminal it is wrapped as a reply is, but never inside
/// one of `paths`.
void report_error(std::string_view message, const std::vector<std::string>& paths = {});

}  // namespace number_guesser
