#pragma once

#include <filesystem>
#include <string>

// What differs from one operating system to another.

namespace townsfolk {

/// Has the terminal take what is printed for UTF-8.
void use_utf8_in_terminal();
bool errors_go_to_terminal();
/// Such as `/dev/null` or `NUL`.
bool is_device(const std::filesystem::path& file);
/// For resolved paths, of files that need not be there. Windows takes no notice of case.
bool are_same_name(const std::filesystem::path& one, const std::filesystem::path& other);
/// If there is no browser, nothing happens.
void open_in_browser(std::string address);

}  // namespace townsfolk
