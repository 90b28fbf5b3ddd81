#include "cli/saving.hpp"

namespace number_guesser {

std::optional<std::string_view> why_practice(const Result& result, const Options& options,
                                             Turn turn) {
  if (options.seed) return "--seed fixes the numbers";
  if (options.pace) return "--pace sets the speed";
  if (options.known.secret && turn == Turn::first) return "--secret fixes the number";
  if (result.secrecy == Secrecy::revealed) return "the number was revealed";
  return std::nullopt;
}

bool has_score(const Result& result) {
  const bool cleared_levels = std::holds_alternative<MemoryRules>(result.rules) && result.score > 0;
  return result.outcome != Outcome::quit || cleared_levels;
}

bool should_save(const Result& result, const Options& options) {
  return options.saving == Saving::on && !why_practice(result, options, Turn::first) &&
         has_score(result);
}

}  // namespace number_guesser
