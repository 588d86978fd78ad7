#pragma once

#include <string>
#include <vector>

#include "vectors/model/graph.hpp"

namespace urigram::vectors {

/// The short fixed strings of a grammar, in order, and for that of a reference some that it lacks.
std::vector<std::string> dictionary_of(const Graph& graph, bool is_reference);

}  // namespace urigram::vectors
