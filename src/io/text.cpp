#include "io/text.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

#include "number_guesser/rules.hpp"

namespace number_guesser {
namespace {

struct Character {
  Number code;
  std::size_t bytes;
};

constexpr Character not_utf8{-1, 1};

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1};
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes < 2 || bytes > 4 || bytes > text.size()) return not_utf8;
  Number code = lead & (0x7F >> bytes);
  for (const char byte : text.substr(1, bytes - 1)) {
    if ((byte & 0xC0) != 0x80) return not_utf8;
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<Range, 3> codes{{{0x80, 0x7FF}, {0x800, 0xFFFF}, {0x10000, 0x10FFFF}}};
  constexpr Range surrogates{0xD800, 0xDFFF};
  if (!codes[bytes - 2].contains(code) || surrogates.contains(code)) return not_utf8;
  return {code, bytes};
}

/// The byte-order mark, zero-width characters and writing-direction marks.
bool is_invisible(Number code) {
  return code == 0xFEFF || code == 0x061C || Range{0x200B, 0x200F}.contains(code) ||
         Range{0x202A, 0x202E}.contains(code) || Range{0x2060, 0x2069}.contains(code);
}

/// Each script has its ten digits in a row, so its zero is enough to know them all.
constexpr auto digit_zeros = std::to_array<Number>({
    0x0660,  // Arabic-Indic
    0x06F0,  // Persian
    0x0966,  // Devanagari
    0x09E6,  // Bengali
    0x0E50,  // Thai
});

char ascii_look_alike(Number code) {
  constexpr Range full_width{0xFF01, 0xFF5E};
  if (Range{0, 0x7F}.contains(code)) return static_cast<char>(code);
  if (full_width.contains(code)) return static_cast<char>(code - full_width.low + '!');
  for (const Number zero : digit_zeros)
    if (Range{zero, zero + 9}.contains(code)) return static_cast<char>(code - zero + '0');
  if (code == 0x2212) return '-';  // minus sign
  if (code == 0x3001) return ',';  // ideographic comma
  const bool is_space = code == 0xA0 || code == 0x1680 || Range{0x2000, 0x200A}.contains(code) ||
                        code == 0x202F || code == 0x205F || code == 0x3000;
  return is_space ? ' ' : '*';
}

char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

}  // namespace

std::string to_ascii(std::string_view text) {
  std::string ascii(text);
  int all_bits = 0;
  for (char& character : ascii) {
    all_bits |= character;
    character = lower_case(character);
  }
  if ((all_bits & 0x80) == 0) return ascii;  // Most text is ASCII already.

  ascii.clear();
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (!is_invisible(code)) ascii += lower_case(ascii_look_alike(code));
    text.remove_prefix(bytes);
  }
  return ascii;
}

std::string tidy(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  return std::string(trim(to_ascii(text), is_space));
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (code < ' ' || Range{0x7F, 0x9F}.contains(code))
      safe += code == '\t' ? ' ' : '?';
    else if (!is_invisible(code))
      safe += text.substr(0, bytes);
    text.remove_prefix(bytes);
  }
  return safe;
}

}  // namespace number_guesser
