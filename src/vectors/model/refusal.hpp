#pragma once

#include <cstddef>
#include <string_view>
#include <urigram/error.hpp>

#include "vectors/model/model.hpp"

namespace urigram::vectors {

/// Says what was found at `offset`, where `text` stops being valid, and what could stand there.
Error refusal(const Model& model, std::string_view text, std::size_t offset);

}  // namespace urigram::vectors
