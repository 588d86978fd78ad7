#pragma once

#include <urigram/testing/protocol.hpp>
#include <vector>

#include "vectors/model/model.hpp"

namespace urigram::vectors {

/// At most 500 short vectors of `suite`, as unlike each other as can be found, in their order.
std::vector<testing::Vector> compacted(std::vector<testing::Vector> suite, const Model& model);

}  // namespace urigram::vectors
