#pragma once

// Lists of texts, and ways to combine them.

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace urigram::vectors {

using Texts = std::vector<std::string>;

/// The words of `list`, which spaces and line feeds divide. The word `()` is the empty text.
Texts words(std::string_view list);

/// Each text of the first list, followed by each of the second, and so on.
Texts product(std::initializer_list<Texts> lists);

/// Every sequence of up to `most` of the `pieces`.
Texts sequences(const Texts& pieces, std::size_t most);

/// The one-byte texts from `first` to `last`.
Texts bytes(unsigned first, unsigned last);

/// Each byte of `text` as an escape.
std::string escaped(std::string_view text);

/// The escapes of the bytes from `first` to `last`.
Texts escapes(unsigned first, unsigned last);

/// `piece` over and over, cut to `size` bytes.
std::string filled(std::string_view piece, std::size_t size);

}  // namespace urigram::vectors
