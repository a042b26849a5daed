#include "argument_checks.hpp"

tf_status tf_set_allocator(tf_allocate allocate, tf_release release, void* /*user*/) {
    if (allocate == nullptr && release == nullptr) return TF_STATUS_OK;
    return townsfolk::c::fail(TF_STATUS_REFUSED,
                              "this build of the library shares your C++ runtime, and takes its memory from "
                              "your program's operator new; replace that");
}
