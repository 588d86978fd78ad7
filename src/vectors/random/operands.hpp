#pragma once

#include <cstddef>
#include <string_view>
#include <urigram/testing/language.hpp>
#include <urigram/testing/protocol.hpp>

#include "vectors/random/dice.hpp"

namespace urigram::vectors {

/// Random requests for the operations other than `parse`.
class RandomOperands {
 public:
  RandomOperands(testing::Op op, Rule rule, std::size_t max_size);

  /// With `slips`, the input is nearly valid.
  testing::Request request(bool slips, Dice& dice) const;

 private:
  std::string reference(Rule rule, Dice& dice) const;
  std::string respelled(std::string text, Dice& dice) const;
  void choose_conversion(testing::Request& request, Dice& dice) const;

  testing::Op op_;
  Rule rule_;
  Rule with_scheme_;
  std::size_t max_size_;
  testing::Language everyday_;
};

}  // namespace urigram::vectors
