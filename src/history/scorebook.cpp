#include "history/scorebook.hpp"

#include <utility>

namespace number_guesser {

Scorebook::Scorebook(std::filesystem::path file, Warn warn)
    : file_(std::move(file)), warn_(std::move(warn)) {}

void Scorebook::save(Date day, const Result& result) {
  const auto error = append_to_history(file_, iso_date(day), result);
  if (!error || has_warned_) return;
  warn_(error->message);
  has_warned_ = true;
}

Number Scorebook::best_level(MemoryRules rules) const {
  return number_guesser::best_level(file_, rules, warn_);
}

}  // namespace number_guesser
