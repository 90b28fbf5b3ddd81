// For programs that use the library: `Totals` on a full page.
#include "number_guesser/stats.hpp"

#include "history/totals.hpp"
#include "io/terminal.hpp"

namespace number_guesser {

struct Stats::Contents {
  Totals totals;
};

Stats::Stats() : contents_(std::make_unique<Contents>()) {}

Stats::Stats(const Stats& other) : contents_(std::make_unique<Contents>(*other.contents_)) {}

Stats& Stats::operator=(const Stats& other) {
  if (this != &other) *contents_ = *other.contents_;
  return *this;
}

Stats::~Stats() = default;

void Stats::add(const Result& result) { contents_->totals.add(result); }

std::string Stats::describe(Colour colour) const {
  const std::string text = contents_->totals.describe(Page{}, colour, terminal::today());
  return text.empty() ? std::string(no_rounds_yet) + '\n' : text;
}

}  // namespace number_guesser
