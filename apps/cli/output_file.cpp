#include "output_file.hpp"

#include <algorithm>
#include <cerrno>
#include <random>

#include "desktop.hpp"

namespace townsfolk {

namespace fs = std::filesystem;

OutputFile::~OutputFile() {
    if (stream_ != nullptr) static_cast<void>(std::fclose(stream_));
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
}

Error OutputFile::failure(const std::error_code& code) const {
    return {.file = target_.string(), .cause = "cannot be written: " + code.message()};
}

Status OutputFile::open() {
    std::error_code code;
    const fs::file_status status = fs::status(target_, code);
    if (fs::is_directory(status)) return failure(std::make_error_code(std::errc::is_a_directory));
    if (!is_device(target_)) {
        // A link keeps pointing where it did.
        resolved_ = fs::exists(status) ? fs::canonical(target_, code) : target_;
        draft_ = resolved_.string() + "." + std::to_string(std::random_device()()) + ".part";
    }
    stream_ = std::fopen((draft_.empty() ? target_ : draft_).string().c_str(), "wb");
    if (stream_ == nullptr) return failure({errno, std::generic_category()});
    if (!draft_.empty() && fs::is_regular_file(status)) fs::permissions(draft_, status.permissions(), code);
    return {};
}

void OutputFile::write(std::string_view text) {
    if (error_number_ == 0 && std::fwrite(text.data(), 1, text.size(), stream_) != text.size())
        error_number_ = errno;
}

Status OutputFile::close() {
    if (std::fclose(std::exchange(stream_, nullptr)) != 0 && error_number_ == 0) error_number_ = errno;
    return error_number_ == 0 ? Status{} : failure({error_number_, std::generic_category()});
}

Status OutputFile::publish() {
    std::error_code code;
    if (!draft_.empty()) fs::rename(draft_, resolved_, code);
    return code ? failure(code) : Status{};
}

OutputFile* Outputs::open(const std::string& name) {
    if (name.empty() || !status_) return nullptr;
    std::error_code ignored;
    const auto resolved = [&](const fs::path& path) {
        return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    };
    const auto is_same = [&](const fs::path& other) {
        return !other.empty() && are_same_name(resolved(other), resolved(name));
    };
    if (!is_device(name) && std::ranges::any_of(taken_, is_same)) {
        status_ = Error{.file = name,
                        .cause = "is already an input or an output of this command; choose another name"};
        return nullptr;
    }
    taken_.emplace_back(name);
    status_ = files_.emplace_back(name).open();
    return status_ ? &files_.back() : nullptr;
}

bool Outputs::has_failed() const {
    return std::ranges::any_of(files_, &OutputFile::has_failed);
}

Status Outputs::commit() {
    for (const auto stage : {&OutputFile::close, &OutputFile::publish}) {
        for (OutputFile& file : files_) {
            if (Status done = (file.*stage)(); !done) return done;
        }
    }
    return {};
}

}  // namespace townsfolk
