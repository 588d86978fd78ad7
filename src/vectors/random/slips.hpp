#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "vectors/random/dice.hpp"

namespace urigram::vectors {

/// Makes one small change to `text` near `position`, with no regard for the grammar.
void slip(std::string& text, std::size_t position, std::span<const std::string> dictionary,
          Dice& dice);

/// Shortens `text` to at most `max_size` bytes, between two characters.
void cut_to(std::string& text, std::size_t max_size);

}  // namespace urigram::vectors
