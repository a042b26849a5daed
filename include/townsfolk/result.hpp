#pragma once

#include <optional>
#include <string>
#include <utility>

namespace townsfolk {

/// What is wrong, and where. Warnings have the same shape.
struct Error {
    /// The file at fault; empty for values that came through the API.
    std::string file{};
    /// Where in it, such as `paths[3].width` or `line 12`; may be empty.
    std::string place{};
    std::string cause{};

    /// `file: place: cause`, without the parts that are empty.
    [[nodiscard]] std::string message() const {
        return (file.empty() ? "" : file + ": ") + (place.empty() ? "" : place + ": ") + cause;
    }
};

/// A value, or the error that prevented it. Test it before use.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }
    // NOLINTBEGIN(bugprone-unchecked-optional-access): the caller checks, as with std::optional
    T& operator*() & { return *value_; }
    const T& operator*() const& { return *value_; }
    T operator*() && { return std::move(*value_); }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }
    // NOLINTEND(bugprone-unchecked-optional-access)

    /// A result with a handle in it can be passed as that handle. A failed one is a handle to nothing.
    operator T() const
        requires T::is_handle
    {
        return value_.value_or(T{});
    }

    [[nodiscard]] const Error& error() const { return error_; }

private:
    std::optional<T> value_;
    Error error_;
};

/// The outcome of a call that returns nothing. A call that fails has changed nothing.
class Status {
public:
    Status() = default;
    Status(Error error) : error_(std::move(error)), failed_(true) {}

    explicit operator bool() const { return !failed_; }
    [[nodiscard]] const Error& error() const { return error_; }

private:
    Error error_;
    bool failed_ = false;
};

}  // namespace townsfolk
