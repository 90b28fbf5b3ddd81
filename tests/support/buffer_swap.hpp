// Lets a test feed a standard stream, or see what is written to one.
#pragma once

#include <ios>
#include <streambuf>

namespace number_guesser {

/// While this lives, the stream uses another buffer.
class BufferSwap {
 public:
  BufferSwap(std::ios& stream, std::streambuf& buffer)
      : stream_(stream), real_(stream.rdbuf(&buffer)) {}
  BufferSwap(const BufferSwap&) = delete;
  BufferSwap& operator=(const BufferSwap&) = delete;
  ~BufferSwap() { stream_.rdbuf(real_); }

 private:
  std::ios& stream_;
  std::streambuf* real_;
};

}  // namespace number_guesser
