#include "site_town.hpp"

/// Takes a request and gives the answer or `{"error": ...}`, all as JSON. The text lasts until the next call.
extern "C" const char* town_call(const char* request) {
    using namespace townsfolk;
    static SiteTown town;
    static std::string text;
    const Result<Json> parsed = parse_json(request);
    const Result<Json> answer = parsed ? town.call(*parsed) : parsed;
    text = (answer ? *answer : Json{{"error", answer.error().message()}})
               .dump(-1, ' ', false, Json::error_handler_t::replace);
    return text.c_str();
}
