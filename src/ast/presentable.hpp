#pragma once

// An SRI shows as text only the characters that a reader can see. Other bytes are octets.

#include <cstddef>
#include <string_view>

namespace urigram::ast {

/// The length of the longest prefix of `bytes` that has no control, no unseen character, nothing
/// outside `ucschar` and no ill-formed UTF-8.
std::size_t presentable_size(std::string_view bytes) noexcept;

/// The length of the longest prefix that has only those.
std::size_t unpresentable_size(std::string_view bytes) noexcept;

inline bool is_presentable(std::string_view bytes) noexcept {
  return presentable_size(bytes) == bytes.size();
}

/// Cuts `bytes` into the longest runs that are presentable and that are not.
template <class OnText, class OnOctets>
void split_presentable(std::string_view bytes, OnText on_text, OnOctets on_octets) {
  while (!bytes.empty()) {
    const std::size_t text_size = presentable_size(bytes);
    if (text_size != 0) on_text(bytes.substr(0, text_size));
    bytes.remove_prefix(text_size);
    if (bytes.empty()) return;
    const std::size_t octets_size = unpresentable_size(bytes);
    on_octets(bytes.substr(0, octets_size));
    bytes.remove_prefix(octets_size);
  }
}

}  // namespace urigram::ast
