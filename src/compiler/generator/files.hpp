#pragma once

// Files for the generators. Any failure throws.

#include <fstream>
#include <sstream>
#include <string>

namespace urigram::compiler {

inline std::string read_file(const std::string& path) {
  std::ifstream file;
  file.exceptions(std::ios::failbit);
  file.open(path, std::ios::binary);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

/// Opens a file of generated/, and writes its first line.
inline std::ofstream create(const std::string& path) {
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(path, std::ios::binary);
  file << "// Generated from grammar/*.abnf by the `regenerate` target. Do not edit.\n\n";
  return file;
}

}  // namespace urigram::compiler
