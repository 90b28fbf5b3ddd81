// For programs that use the library: `Totals` on a full page.
#include "number_guesser/stats.hpp"

#include "history/totals.hpp"
#include "io/terminal.hpp"

namespace number_guesser {

Stats::Stats() : totals_(std::make_unique<Totals>()) {}

Stats::Stats(const Stats& other) : totals_(std::make_unique<Totals>(*other.totals_)) {}

Stats& Stats::operator=(const Stats& other) {
  if (this != &other) *totals_ = *other.totals_;
  return *this;
}

Stats::~Stats() = default;

void Stats::add(const Result& result) { totals_->add(result); }

std::string Stats::describe(Colour colour) const {
  const std::string text = totals_->describe(Page{}, colour, terminal::today());
  return text.empty() ? std::string(no_rounds_yet) + '\n' : text;
}

}  // namespace number_guesser
