#include "vectors/suite/texts.hpp"

#include <utility>

#include "text/percent.hpp"

namespace urigram::vectors {

Texts words(std::string_view list) {
  constexpr std::string_view blanks = " \n";
  Texts texts;
  for (std::size_t begin = list.find_first_not_of(blanks); begin != std::string_view::npos;) {
    const std::size_t end = list.find_first_of(blanks, begin);
    const std::string_view word = list.substr(begin, end - begin);
    texts.emplace_back(word == "()" ? "" : word);
    begin = list.find_first_not_of(blanks, end);
  }
  return texts;
}

Texts product(std::initializer_list<Texts> lists) {
  Texts texts{""};
  for (const Texts& list : lists) {
    for (const std::string& head : std::exchange(texts, {})) {
      for (const std::string& tail : list) texts.push_back(head + tail);
    }
  }
  return texts;
}

Texts sequences(const Texts& pieces, std::size_t most) {
  if (most == 0) return {""};
  Texts texts = product({sequences(pieces, most - 1), pieces});
  texts.emplace(texts.begin());
  return texts;
}

Texts bytes(unsigned first, unsigned last) {
  Texts texts;
  for (unsigned byte = first; byte <= last; ++byte) texts.emplace_back(1, static_cast<char>(byte));
  return texts;
}

std::string escaped(std::string_view text) {
  std::string result(text.size() * percent::escape_size, '%');
  char* end = result.data();
  for (const char byte : text) end = percent::write_escape(end, byte);
  return result;
}

Texts escapes(unsigned first, unsigned last) {
  Texts texts = bytes(first, last);
  for (std::string& text : texts) text = escaped(text);
  return texts;
}

std::string filled(std::string_view piece, std::size_t size) {
  std::string text;
  while (text.size() < size) text += piece;
  text.resize(size);
  return text;
}

}  // namespace urigram::vectors
