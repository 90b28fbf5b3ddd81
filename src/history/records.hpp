// Joins lines into CSV records, in constant memory and linear time.
#pragma once

#include <functional>
#include <vector>

#include "number_guesser/line_reader.hpp"
#include "number_guesser/rules.hpp"

namespace number_guesser {

/// One line, or several if a quoted cell holds line breaks.
struct Record {
  Line::Kind kind = Line::Kind::end;
  std::string text;
  Number line_number = 0;  ///< Of its first line.
};

class RecordReader {
 public:
  /// Whether some text makes sense as a record. That tells a stray quote from a real one.
  using MakesSense = std::function<bool(std::string_view)>;

  RecordReader(std::istream& in, MakesSense makes_sense);

  /// Valid until the next call.
  [[nodiscard]] const Record& next();

 private:
  void read_line_into(Record& record);
  void continue_quoted_cell();
  bool quotes_are_stray(const std::string& joined) const;

  LineReader lines_;
  MakesSense makes_sense_;
  Number lines_read_ = 0;
  Record record_;
  std::vector<Record> ahead_;  ///< Lines read in search of a closing quote.
  std::size_t ahead_used_ = 0;
};

}  // namespace number_guesser
