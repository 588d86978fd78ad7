#pragma once

// What an adapter for a C or C++ library defines. Linked with serve.cpp it speaks the protocol;
// linked with fuzz.cpp it is a libFuzzer target.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

using Text = std::optional<std::string>;

struct Components {
  Text scheme, userinfo, host, port, path, query, fragment;
};

/// Each function gives `nullopt` if the library refuses its input.
struct Library {
  std::string name;
  std::string version;
  std::string rule = "uri-reference";
  std::vector<std::string> loses = {};
  /// If the library documents one.
  std::optional<std::size_t> largest_port = {};
  /// Such a library cannot be handed a NUL, which no valid input has, so it is not asked.
  bool takes_c_strings = false;
  std::optional<Components> (*parse)(const std::string& input) = nullptr;
  Text (*resolve)(const std::string& base, const std::string& input) = nullptr;
  Text (*normalize)(const std::string& input) = nullptr;

  bool can_take(const std::string& text) const {
    return !takes_c_strings || text.find('\0') == std::string::npos;
  }
};

Library library();

inline Text text_or_null(const char* text) { return text != nullptr ? Text(text) : std::nullopt; }
