// Pure: arranges words on a page.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace number_guesser {

/// "a, b and c", where `last_joint` is " and ".
[[nodiscard]] std::string list_of(std::span<const std::string_view> words,
                                  std::string_view last_joint);

}  // namespace number_guesser
