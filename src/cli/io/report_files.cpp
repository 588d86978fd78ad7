#include "cli/io/report_files.hpp"

#include <unistd.h>

#include <filesystem>

#include "cli/io/exit.hpp"
#include "cli/io/file.hpp"
#include "tester/reports/known_failures.hpp"

namespace urigram::cli {
namespace {

/// A report can be made again, but a list of known failures holds what earlier runs found. So the
/// old one stays until the new one is whole.
void replace_file(const std::string& path, std::string_view content) {
  namespace fs = std::filesystem;
  if (!fs::is_regular_file(path)) return write_file(path, content);
  const fs::path target = fs::canonical(path);
  const std::string draft = target.string() + ".new" + std::to_string(::getpid());
  try {
    write_file(draft, content);
    fs::permissions(draft, fs::status(target).permissions());
    fs::rename(draft, target);
  } catch (const std::exception&) {
    fs::remove(draft);
    throw;
  }
}

}  // namespace

void ReportFiles::prepare() const {
  for (const auto* path : {&json, &junit, &html}) {
    if (*path) File::create(**path);
  }
}

bool ReportFiles::write(const testing::Report& report,
                        std::span<const testing::KnownFailure> earlier, Console& console) const {
  bool are_written = true;
  const auto save = [&](const std::string& path, const std::string& content, auto write_to) {
    // Not flushed yet, so that a closed pipe costs none of the files.
    if (path == "-") return void(console.out().buffer() += content);
    try {
      write_to(path, content);
    } catch (const Trouble& trouble) {
      console.complain(trouble.what());
      are_written = false;
    }
  };
  if (json) save(*json, json_report(report), write_file);
  if (junit) save(*junit, junit_report(report), write_file);
  if (html) save(*html, html_report(report), write_file);
  if (known) save(*known, write_known_failures(report, earlier), replace_file);
  return are_written;
}

}  // namespace urigram::cli
