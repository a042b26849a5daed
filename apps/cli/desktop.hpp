#pragma once

#include <string>

// What differs from one operating system to another.

namespace townsfolk {

/// Has the terminal take what is printed for UTF-8.
void use_utf8_in_terminal();
/// If there is no browser, nothing happens.
void open_in_browser(std::string address);

}  // namespace townsfolk
