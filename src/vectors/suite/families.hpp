#pragma once

// The families of vectors that make up the suites, each in the file of its name.

#include <urigram/rule.hpp>
#include <urigram/testing/protocol.hpp>
#include <vector>

#include "vectors/model/model.hpp"
#include "vectors/suite/collector.hpp"

namespace urigram::vectors {

// For any grammar.

/// Every transition of the automaton, and the Wp method. Returns false if it is too large.
bool add_transitions(Collector& suite);
/// Only the transitions, and only if there are at most `limit`. Returns whether it added them.
bool add_transitions_alone(Collector& suite, std::size_t limit);
/// The ends of each range and each count, and each sequence with a part left out or doubled.
/// Each is tried in up to `max_contexts` of the places where it is used.
void add_boundaries(Collector& suite, std::size_t max_contexts = SIZE_MAX);

// For URIs and IRIs: what trips a parser that was written by hand.

void add_characters(Collector& suite);
void add_delimiters(Collector& suite);
void add_hosts(Collector& suite);
void add_lengths(Collector& suite);
void add_pairs(Collector& suite);
void add_special_cases(Collector& suite);

/// For `hostname` and `idn-hostname`: the rules that their grammar does not have.
void add_host_names(Collector& suite);

// For the operations.

void add_resolution(Collector& suite, testing::Op op);
void add_normalization(Collector& suite, testing::Op op);
void add_editing(Collector& suite, testing::Op op);
void add_expansions(Collector& suite);
void add_conversions(Collector& suite);
void add_documents(Collector& suite);

inline constexpr std::size_t max_compact_vectors = 500;

/// At most `most` short vectors of `suite`, as unlike each other as can be found, in their order.
std::vector<testing::Vector> compacted(std::vector<testing::Vector> suite, const Model& model,
                                       std::size_t most = max_compact_vectors);

}  // namespace urigram::vectors
