#include "cli/recorder.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "io/text.hpp"

namespace number_guesser {
namespace {

/// False for a round that was quit, unless it is a memory run that had cleared a level.
bool has_score(const Result& result) {
  const bool cleared_levels = std::holds_alternative<MemoryRules>(result.rules) && result.score > 0;
  return result.outcome != Outcome::quit || cleared_levels;
}

/// The history tells the built-in games apart by their rules. Any other game goes by its name, even
/// one that borrows a built-in game's round.
Result as_saved(const Result& result, const std::string& game) {
  if (is_built_in_game(game) && !std::holds_alternative<AddedGame>(result.rules)) return result;
  return {AddedGame{game}, result.outcome, result.score, result.secrecy};
}

}  // namespace

Recorder::Recorder(Options launch, Scorebook& scorebook, Warn warn, std::function<Date()> today)
    : launch_(std::move(launch)),
      scorebook_(&scorebook),
      warn_(std::move(warn)),
      today_(std::move(today)) {}

void Recorder::record(const RoundEnd& end, const Options& playing, Turn turn) {
  if (!end.result) {
    if (end.outcome != Outcome::quit) ++unsaved_[playing.name + " keeps no scores"];
    return;
  }
  const Result result = as_saved(*end.result, playing.name);
  if (const auto reason = why_practice(playing, turn, result.secrecy)) {
    record_practice(result, *reason);
  } else if (has_score(result) && launch_.saving == Saving::on) {
    save(result, playing.name);
  } else if (has_score(result)) {
    scorebook_->remember(result);
    ++unsaved_["you gave --no-save"];
  }
}

UnsavedRounds Recorder::unsaved() const {
  UnsavedRounds all = unsaved_;
  if (scorebook_->rounds_in_memory() > 0)
    all["the history could not be written"] = scorebook_->rounds_in_memory();
  return all;
}

void Recorder::save(const Result& result, const std::string& game) {
  const Date day = result.puzzle ? *result.puzzle : today_();
  const std::optional<BadRow> fault = fault_in_saving(iso_date(day), result);
  if (!fault) {
    scorebook_->save(day, result);
    return;
  }
  const std::string reason(fault->cause);
  if (++unsaved_[reason] == 1)
    warn_("this round of " + printable(game) + " is not saved, because " + reason + '.');
}

void Recorder::record_practice(const Result& result, std::string_view reason) {
  if (has_score(result)) ++unsaved_[std::string(reason)];
  // A player who gave --history expects to find the round in that file. A warning is never wrapped,
  // so this one is short enough for 80 columns.
  if (launch_.history && launch_.saving == Saving::on && !has_explained_practice_)
    warn_("this practice round is not saved: " + std::string(reason) + '.');
  has_explained_practice_ = true;
}

}  // namespace number_guesser
