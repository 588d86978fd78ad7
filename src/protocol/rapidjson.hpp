#pragma once

// RapidJSON, for the .cpp files that need it; it is too heavy for any other header.

// What it includes comes first, out of the pragma's reach.
#include <cassert>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <iterator>
#include <limits>
#include <new>
#include <string>
#include <type_traits>
#include <utility>

// Its stack adds an offset to a null pointer before it first allocates.
#if defined(__clang__)
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif

#include <rapidjson/document.h>
#include <rapidjson/error/en.h>

#if defined(__clang__)
#pragma clang attribute pop
#endif
