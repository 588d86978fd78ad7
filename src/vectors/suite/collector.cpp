#include "vectors/suite/collector.hpp"

#include <utility>

namespace urigram::vectors {

testing::Vector* Collector::add_if_new(testing::Request request, Topic topic,
                                       std::string_view why) {
  const std::uint64_t hash = hash_of(request);
  // Repeats count, since they take time too.
  bytes_ += request.input.size();
  if (bytes_ <= max_bytes && !hashes_.insert(hash).second) return nullptr;
  if (hashes_.size() > max_vectors || bytes_ > max_bytes) throw TooLarge{};
  testing::Vector& vector = vectors_.emplace_back();
  vector.request = std::move(request);
  write_id(hash, vector.id);
  vector.exercises = topic.rule;
  vector.section = topic.section;
  vector.why = why;
  return &vector;
}

void Collector::add(std::string input, RuleId exercised, std::string_view why) {
  testing::Vector* vector =
      add_if_new({.input = std::move(input), .rule = model_.protocol_name()},
                 {model_.name_of(exercised), model_.section_of(exercised)}, why);
  if (vector != nullptr && !model_.set_expectation(*vector)) vectors_.pop_back();
}

void Collector::add(testing::Request request, std::string_view why) {
  const Topic topic = topic_of(request);
  if (testing::Vector* vector = add_if_new(std::move(request), topic, why)) {
    vector->expect = testing::expectation(vector->request);
    vector->permitted = testing::permitted_answers(vector->request, vector->expect);
  }
}

}  // namespace urigram::vectors
