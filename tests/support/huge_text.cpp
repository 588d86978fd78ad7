#include "tests/support/huge_text.hpp"

#include <cstdio>
#include <new>
#include <string>

#include "tests/oracle/guarded_page.hpp"

namespace urigram::test {

constexpr std::size_t tile_size = std::size_t{4} << 20U;

#ifdef _WIN32
struct HugeText::Mapping {
  // Windows maps only at addresses that are free, so these are found and given back.
  Mapping(const std::string& tile, std::size_t size) : begin(oracle::Pages(size).data()) {
    HANDLE section =
        CreateFileMappingW(INVALID_HANDLE_VALUE, nullptr, PAGE_READWRITE, 0, tile_size, nullptr);
    for (; end != begin + size; end += tile_size) {
      if (!MapViewOfFileEx(section, FILE_MAP_WRITE, 0, 0, tile_size, end)) throw std::bad_alloc();
    }
    CloseHandle(section);
    tile.copy(begin, tile_size);
  }
  ~Mapping() {
    while (end != begin) UnmapViewOfFile(end -= tile_size);
  }

  char* begin;
  char* end = begin;
};
#else
struct HugeText::Mapping {
  Mapping(const std::string& tile, std::size_t size) : pages(size) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
    const int descriptor = fileno(file.get());
    BOOST_TEST_REQUIRE(write(descriptor, tile.data(), tile_size) == std::ssize(tile));
    for (char* at = begin; at != begin + size; at += tile_size) {
      if (mmap(at, tile_size, PROT_READ, MAP_SHARED | MAP_FIXED, descriptor, 0) == MAP_FAILED) {
        throw std::bad_alloc();
      }
    }
  }

  oracle::Pages pages;
  char* begin = pages.data();
};
#endif

HugeText::HugeText(std::string_view unit, std::size_t size) {
  std::string tile(unit);
  while (tile.size() < tile_size) tile += tile;
  mapping_ = std::make_unique<Mapping>(tile, size);
  text_ = {mapping_->begin, size};
}

HugeText::~HugeText() = default;

}  // namespace urigram::test
