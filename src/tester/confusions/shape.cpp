#include "tester/confusions/shape.hpp"

#include <algorithm>

#include "generated/characters.hpp"
#include "tester/judging/components.hpp"

namespace urigram::testing {
namespace {

constexpr std::string_view http = "http:";

char symbol_for(std::string_view token) {
  const char c = token[0];
  if (is_escape(token)) return 'e';
  if (static_cast<unsigned char>(c) >= 0x80) return 'u';
  if (chars::alpha.contains(c)) return 'a';
  if (chars::digit.contains(c)) return '1';
  if (c <= ' ' || c == '\x7F') return ' ';
  const bool delimits = chars::gen_delims.contains(c);
  return delimits || c == '\\' || c == '.' || c == '%' || c == ';' ? c : '!';
}

bool is_word(char symbol) { return symbol == 'a' || symbol == '1'; }

/// How much of the input is left alone.
std::size_t kept_size(std::string_view input) {
  if (!input.starts_with(http)) return 0;
  return http.size() + (input.substr(http.size()).starts_with("//") ? 2 : 0);
}

std::string with_http(const std::string& input) {
  const std::size_t end = input.find_first_of(":/");
  const bool has_scheme = end != std::string::npos && input[end] == ':';
  return std::string(http) + input.substr(has_scheme ? end + 1 : 0);
}

/// Names the letters a, b, c and so on, in their order.
std::string relettered(const std::string& input) {
  std::string text = input.substr(0, kept_size(input));
  int letters = 0;
  for (const std::string_view token : tokens_of(std::string_view(input).substr(text.size()))) {
    symbol_for(token) == 'a' ? text += static_cast<char>('a' + letters++ % 26) : text += token;
  }
  return text;
}

/// The input without a run of characters, or with one letter in its place, the longest runs first.
/// A short input has every run tried, and a longer one its halves, quarters and so on.
std::vector<std::string> simpler_inputs(const std::string& input) {
  constexpr std::size_t short_input = 10;
  // Each cut is a copy of the input. Eight are enough to try its halves and quarters.
  const std::size_t most_cuts = std::clamp<std::size_t>((1U << 20U) / (input.size() + 1), 8, 256);
  std::vector<std::string> inputs;
  if (!input.starts_with(http)) inputs.push_back(with_http(input));
  const auto tokens = tokens_of(std::string_view(input).substr(kept_size(input)));
  const auto replace = [&](std::size_t first, std::size_t count, std::string_view text) {
    const std::string_view last = tokens[first + count - 1];
    inputs.push_back(std::string(input.data(), tokens[first].data())
                         .append(text)
                         .append(last.data() + last.size(), input.data() + input.size()));
  };
  const bool is_short = tokens.size() <= short_input;
  for (std::size_t run = tokens.size(); run > 0 && (is_short || inputs.size() < most_cuts);
       run = is_short ? run - 1 : run / 2) {
    for (std::size_t first = 0; first + run <= tokens.size(); first += is_short ? 1 : run) {
      replace(first, run, "");
      if (run > 1 || symbol_for(tokens[first]) != 'a') replace(first, run, "z");
    }
  }
  return inputs;
}

}  // namespace

Shape::Shape(std::string_view input) {
  if (input.starts_with(http)) {
    head = "h:";
    input.remove_prefix(http.size());
  }
  char last = 0;
  bool is_in_literal = false;
  for (const std::string_view token : tokens_of(input)) {
    const char symbol = symbol_for(token);
    if (is_in_literal && (is_word(symbol) || symbol == ':' || symbol == '.')) continue;
    is_in_literal = symbol == '[' || (is_in_literal && symbol != ']');
    const bool head_is_done = head.size() > 1 && (is_word(head.back()) || head.back() == '[');
    if (symbol != last || !is_word(symbol)) (head_is_done ? tail : head) += symbol;
    last = symbol;
  }
}

bool Shape::is_within(const Shape& other) const {
  auto next = tail.begin();
  for (const char symbol : other.tail) {
    if (next != tail.end() && *next == symbol) ++next;
  }
  return next == tail.end() && head == other.head;
}

std::string Shape::outline() const {
  std::string text = head + tail;
  const auto is_odd = [](char c) { return !is_word(c) && c != 'h' && c != ':' && c != '/'; };
  std::replace_if(text.begin(), text.end(), is_odd, '!');
  return text;
}

std::string shrunk(std::string input, const StillShows& still_shows) {
  const auto take_first_of = [&](const std::vector<std::string>& inputs) {
    const std::vector<bool> shows = still_shows(inputs);
    const auto first = std::find(shows.begin(), shows.end(), true);
    if (first != shows.end()) input = inputs[static_cast<std::size_t>(first - shows.begin())];
    return first != shows.end();
  };
  constexpr int most_steps = 200;
  for (int step = 0; step < most_steps; ++step) {
    if (take_first_of(simpler_inputs(input))) continue;
    // With other letters, two hosts may stay unlike when they are shorter.
    if (relettered(input) == input || !take_first_of({relettered(input)})) break;
  }
  return input;
}

}  // namespace urigram::testing
