#include <algorithm>
#include <urigram/testing/mutator.hpp>
#include <urigram/testing/random.hpp>

#include "vectors/model/identity.hpp"
#include "vectors/model/model.hpp"
#include "vectors/random/generators.hpp"

namespace urigram::testing {

using vectors::Prng;

class RandomVectors::Stream {
 public:
  Stream(Op op, const Language& language, const RandomOptions& options)
      : language_(language),
        model_(vectors::Model::of(language)),
        dictionary_(model_.dictionary()),
        max_size_(
            std::max(options.max_length, model_.graph()[model_.graph().root()].shortest_size)),
        valid_(options.valid),
        examples_(options.examples) {
    if (op != Op::parse) operands_.emplace(op, model_.parsed_as().value(), max_size_);
    vector_.request = {.op = op, .rule = model_.protocol_name()};
    key_ = vectors::hash_of(vector_.request);
    for (const std::uint64_t part :
         {options.seed, std::uint64_t{max_size_}, std::uint64_t{valid_ ? 1U + *valid_ : 0U}}) {
      key_ = Prng::mixed(key_ + part);
    }
    for (const std::string& text : examples_)
      key_ = Prng::mixed(key_ + vectors::hash_of({.input = text}));
  }

  const Vector& at(std::uint64_t index) {
    const std::uint64_t id = Prng::mixed(key_ + index);
    vectors::write_id(id, vector_.id);
    Prng prng(id);
    for (int tries = 1;; ++tries) {
      const bool is_mutated = valid_ ? !*valid_ : prng.one_in(2);
      operands_           ? make_operation(is_mutated, prng)
      : examples_.empty() ? make_parse(is_mutated, prng)
                          : vary_an_example(prng);
      // Some languages have few invalid texts, or none.
      if (!valid_ || vector_.expect.ok == *valid_ || tries == 100) return vector_;
    }
  }

 private:
  void make_operation(bool is_mutated, Prng& prng) {
    vector_.request = operands_->request(is_mutated, prng);
    vector_.expect = expectation(vector_.request);
    vector_.permitted = permitted_answers(vector_.request, vector_.expect);
    const vectors::Topic topic = vectors::topic_of(vector_.request);
    vector_.exercises = topic.rule;
    vector_.section = topic.section;
  }

  void make_parse(bool is_mutated, Prng& prng) {
    std::string& input = vector_.request.input;
    const vectors::Focus focus = write_sentence(model_.graph(), max_size_, prng, input);
    vector_.exercises = model_.name_of(focus.rule);
    vector_.section = model_.section_of(focus.rule);
    if (is_mutated) {
      const std::size_t position = focus.begin + prng.up_to(focus.end - focus.begin);
      do {
        vectors::mutate_at(input, position, dictionary_, prng);
      } while (prng.one_in(4));
      vectors::cut_to(input, max_size_);
    } else if (!model_.parsed_as() && !model_.goes_beyond_grammar()) {
      // It is valid by construction, which spares the plain matcher.
      vector_.expect = {.ok = true};
      return;
    }
    if (!model_.set_expectation(vector_)) make_parse(false, prng);
  }

  void vary_an_example(Prng& prng) {
    std::string& input = vector_.request.input = prng.pick(examples_);
    const std::size_t most = input.size() + max_size_;
    do {
      Mutator(language_).mutate(input, prng.draw(), most);
    } while (prng.one_in(4));
    vector_.exercises = model_.name_of(model_.start());
    vector_.section = model_.section_of(model_.start());
    if (!model_.set_expectation(vector_)) make_parse(false, prng);
  }

  Language language_;
  const vectors::Model& model_;
  std::span<const std::string> dictionary_;
  std::size_t max_size_;
  std::optional<bool> valid_;
  std::vector<std::string> examples_;
  std::optional<vectors::RandomOperands> operands_;
  std::uint64_t key_;
  Vector vector_;
};

RandomVectors::RandomVectors(Op op, Rule rule, const RandomOptions& options)
    : stream_(std::make_unique<Stream>(op, rule, options)) {}

RandomVectors::RandomVectors(const Language& language, const RandomOptions& options)
    : stream_(std::make_unique<Stream>(Op::parse, language, options)) {}

RandomVectors::RandomVectors(RandomVectors&&) noexcept = default;
RandomVectors& RandomVectors::operator=(RandomVectors&&) noexcept = default;
RandomVectors::~RandomVectors() = default;

const Vector& RandomVectors::at(std::uint64_t index) { return stream_->at(index); }

}  // namespace urigram::testing
