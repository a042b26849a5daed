#pragma once

#include <optional>
#include <string>
#include <utility>

namespace townsfolk {

/// What is wrong, and where. It serves for warnings too.
struct Error {
    /// The file at fault; empty for values that came through the API.
    std::string file{};
    /// Where the fault is, such as `paths[3].width` or `line 12`; may be empty.
    std::string place{};
    /// What is wrong, in English. The wording may change between releases.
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
    /// A success that holds `value`.
    Result(T value) : value_(std::move(value)) {}
    /// A failure, for the reason in `error`.
    Result(Error error) : error_(std::move(error)) {}

    /// Whether it holds a value.
    explicit operator bool() const { return value_.has_value(); }
    // NOLINTBEGIN(bugprone-unchecked-optional-access): the caller checks, as with std::optional
    /// The value, which it must hold.
    T& operator*() & { return *value_; }
    /// The value, which it must hold, to read.
    const T& operator*() const& { return *value_; }
    /// Moves out the value, which it must hold.
    T operator*() && { return std::move(*value_); }
    /// Reaches into the value, which it must hold.
    T* operator->() { return &*value_; }
    /// Reaches into the value, which it must hold, to read.
    const T* operator->() const { return &*value_; }
    // NOLINTEND(bugprone-unchecked-optional-access)

    /// A result with a handle in it can be passed as that handle. A failed one is a handle to nothing.
    operator T() const
        requires T::is_handle
    {
        return value_.value_or(T{});
    }

    /// Why it failed. All empty after a success.
    [[nodiscard]] const Error& error() const { return error_; }

private:
    std::optional<T> value_;
    Error error_;
};

/// The outcome of a call that returns nothing. A call that fails has changed nothing.
class Status {
public:
    Status() = default;
    /// A failure, for the reason in `error`. A `Status` that is made with nothing is a success.
    Status(Error error) : error_(std::move(error)), failed_(true) {}

    /// Whether the call succeeded.
    explicit operator bool() const { return !failed_; }
    /// Why the call failed. All empty after a success.
    [[nodiscard]] const Error& error() const { return error_; }

private:
    Error error_;
    bool failed_ = false;
};

}  // namespace townsfolk
