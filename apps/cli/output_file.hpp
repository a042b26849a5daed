#pragma once

#include <cstdio>
#include <filesystem>
#include <list>
#include <string>
#include <string_view>
#include <vector>

#include "townsfolk/result.hpp"

namespace townsfolk {

/// Written under another name and renamed at the end, so a run that fails leaves an existing file as it was.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path target) : target_(std::move(target)) {}
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    /// A failure is kept for `close` to report.
    void write(std::string_view text);
    [[nodiscard]] bool has_failed() const { return error_number_ != 0; }

private:
    friend class Outputs;
    Status open();
    Status close();
    Status publish();
    [[nodiscard]] Error failure(const std::error_code& code) const;

    std::filesystem::path target_;
    /// Empty for a device or a pipe, which is written directly.
    std::filesystem::path draft_;
    std::filesystem::path resolved_;
    std::FILE* stream_ = nullptr;
    int error_number_ = 0;
};

/// A command's output files. None replaces an old one until all are written.
class Outputs {
public:
    /// An output may not be one of `inputs`.
    explicit Outputs(std::vector<std::filesystem::path> inputs) : taken_(std::move(inputs)) {}

    /// Null for an empty name. If the file cannot be written, `status` says so.
    OutputFile* open(const std::string& name);
    [[nodiscard]] const Status& status() const { return status_; }
    [[nodiscard]] bool has_failed() const;
    Status commit();

private:
    std::vector<std::filesystem::path> taken_;
    std::list<OutputFile> files_;
    Status status_;
};

}  // namespace townsfolk
