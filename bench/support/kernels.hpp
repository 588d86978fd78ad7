#pragma once

#include <string>
#include <urigram/isa.hpp>

#include "bench/support/race.hpp"
#include "simd/dispatch.hpp"

namespace urigram::bench {

/// Enters `job` once for each instruction set that this processor has, the best first.
template <class Input, class Job>
void add_each_kernel(Race<Input>& race, Job job) {
  for (const Isa isa : {Isa::avx512, Isa::avx2, Isa::neon, Isa::scalar}) {
    if (!is_available(isa)) continue;
    race.add("urigram " + std::string(name_of(isa)), job, [isa] { activate(isa); });
  }
}

}  // namespace urigram::bench
