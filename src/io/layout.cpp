#include "io/layout.hpp"

namespace number_guesser {

std::string list_of(std::span<const std::string_view> words, std::string_view last_joint) {
  std::string list;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index > 0) list += index + 1 == words.size() ? last_joint : ", ";
    list += words[index];
  }
  return list;
}

}  // namespace number_guesser
