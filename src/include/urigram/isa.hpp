#pragma once

#include <urigram/portability.h>

#include <cstdint>
#include <string_view>

namespace urigram {

/// The instruction sets that the vector kernel is built for. `scalar` is the automaton alone.
enum class Isa : std::uint8_t { scalar, neon, avx2, avx512 };

/// The best that this processor has, capped by `URIGRAM_ISA` in the environment.
URIGRAM_API Isa active_isa() noexcept;

URIGRAM_API std::string_view name_of(Isa isa) noexcept;

}  // namespace urigram
