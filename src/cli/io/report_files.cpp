#include "cli/io/report_files.hpp"

#include <filesystem>

#include "cli/io/exit.hpp"
#include "cli/io/file.hpp"

namespace urigram::cli {
namespace {

/// A report can be made again, but a list of known failures holds what earlier runs found. So the
/// old one stays until there has proved to be room for the new one after it.
void replace_file(const std::string& path, std::string_view content) {
  std::error_code not_a_regular_file;
  const std::uintmax_t old_size = std::filesystem::file_size(path, not_a_regular_file);
  if (!not_a_regular_file) {
    File file = File::append_to(path);
    try {
      file.write(content);
    } catch (const CommandError&) {
      std::filesystem::resize_file(path, old_size);
      throw;
    }
  }
  write_file(path, content);
}

}  // namespace

void ReportFiles::prepare(OverwriteGuard guard) const {
  guard.add_standard_streams();
  if (json) guard.add_output("--report-json", *json);
  if (junit) guard.add_output("--report-junit", *junit);
  if (html) guard.add_output("--report-html", *html);
  if (markdown) guard.add_output("--report-markdown", *markdown);
  if (known) guard.add_output("--write-known", *known, "--known");
  for (const auto* path : {&json, &junit, &html, &markdown}) {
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
    } catch (const CommandError& error) {
      console.complain(error.what());
      are_written = false;
    }
  };
  if (json) save(*json, json_report(report), write_file);
  if (junit) save(*junit, junit_report(report), write_file);
  if (html) save(*html, html_report(report), write_file);
  if (markdown) save(*markdown, markdown_report(report), write_file);
  if (known) save(*known, write_known_failures(report, earlier), replace_file);
  return are_written;
}

}  // namespace urigram::cli
