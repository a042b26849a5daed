#include "argument_checks.hpp"

#include <array>

namespace townsfolk::c {
namespace {

thread_local std::array<char, 1024> last_error;

}  // namespace

tf_status fail(tf_status status, std::string_view message) {
    last_error[message.copy(last_error.data(), last_error.size() - 1)] = 0;
    return status;
}

tf_status check(OneOf choice) {
    if (choice.value >= 0 && choice.value <= choice.last) return TF_STATUS_OK;
    return fail(TF_STATUS_REFUSED, std::to_string(choice.value) + " is not a value of its enumeration");
}

}  // namespace townsfolk::c

const char* tf_last_error() {
    return townsfolk::c::last_error.data();
}

const char* tf_version() {
    return TOWNSFOLK_VERSION;
}
