// What a game prints in a test. A loop that prints for ever fails the test before it fills memory.
#pragma once

#include <algorithm>
#include <cstddef>
#include <ostream>
#include <streambuf>
#include <string>
#include <string_view>

#include "support/abort_test.hpp"

namespace number_guesser {

inline constexpr std::size_t most_output = 1'000'000;

inline std::string endless_output_message(std::string_view output) {
  const std::size_t shown = std::min<std::size_t>(output.size(), 300);
  return "The output did not end within a million bytes: look for a loop that prints. Its last "
         "lines were:\n" +
         std::string(output.substr(output.size() - shown)) + '\n';
}

/// Keeps what is written to it, and also passes it on if there is a `next` buffer.
class LimitedBuffer : public std::streambuf {
 public:
  explicit LimitedBuffer(std::streambuf* next = nullptr) : next_(next) {}

  const std::string& text() const { return text_; }

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    text_.append(bytes, static_cast<std::size_t>(count));
    if (text_.size() > most_output) abort_test(endless_output_message(text_));
    return next_ != nullptr ? next_->sputn(bytes, count) : count;
  }

  int_type overflow(int_type character) override {
    const char byte = traits_type::to_char_type(character);
    return xsputn(&byte, 1) == 1 ? character : traits_type::eof();
  }

  int sync() override { return next_ != nullptr ? next_->pubsync() : 0; }

  std::streambuf* next_;
  std::string text_;
};

/// Use it in place of a std::ostringstream.
class Printout : public std::ostream {
 public:
  Printout() : std::ostream(nullptr) { rdbuf(&buffer_); }

  std::string str() const { return buffer_.text(); }

 private:
  LimitedBuffer buffer_;
};

}  // namespace number_guesser
