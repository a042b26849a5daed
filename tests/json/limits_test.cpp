#include "limits.hpp"

#include "needs_support.hpp"
#include "townsfolk/level_file.hpp"

namespace townsfolk::test {
namespace {

/// `count` copies of `item` with commas between, and its `#` replaced by a number.
std::string listed(std::size_t count, const std::string& item) {
    const std::size_t mark = item.find('#');
    std::string text;
    for (std::size_t number = 0; number < count; ++number) {
        if (number > 0) text += ',';
        text += mark == std::string::npos ? item : std::string(item).replace(mark, 1, std::to_string(number));
    }
    return text;
}

std::string first_fault_in(const std::string& text) {
    Content content;
    if (const Status added = content.add(text, "big"); !added) return added.error().message();
    const std::vector<Error> faults = find_faults(content);
    return faults.empty() ? "" : faults.front().message();
}

TEST(Limits, AFileThatIsTooLargeIsRefusedUnread) {
    const Scratch scratch;
    const std::filesystem::path file = scratch.write("level.json", "{}");
    std::filesystem::resize_file(file, largest_text + 1);
    EXPECT_THAT(read_level(file).error().message(),
                HasSubstr("level.json: is larger than the limit of 256 MiB"));
    EXPECT_THAT(first_fault_in("category,text\na," + std::string(16 * mebibyte, 'a')), HasSubstr("16 MiB"));
}

TEST(Limits, ContentMayReachEachButNotPassIt) {
    const auto nested = [](std::size_t depth) {
        return R"([{"id": "a", "zoneTypes": [], "custom": )" + std::string(depth - 2, '[') +
               std::string(depth - 2, ']') + "}]";
    };
    const auto roles = [](std::size_t count) {
        return "{\"roles\": {" + listed(count, R"("r#": {})") + "}}";
    };
    const auto needs = [](std::size_t count) {
        return "{\"needs\": {" + listed(count, R"("n#": {"alone": true, "steps": ["wait"]})") + "}}";
    };
    EXPECT_EQ(first_fault_in(nested(deepest_nesting)), "");
    EXPECT_THAT(first_fault_in(nested(deepest_nesting + 1)), HasSubstr("big: line 1"));
    EXPECT_EQ(first_fault_in(roles(950)), "");
    EXPECT_THAT(first_fault_in(roles(most_roles)), HasSubstr("is one too many; there can be 1000"));
    // The first release had room for 101.
    EXPECT_EQ(first_fault_in(needs(128)), "");
    EXPECT_THAT(first_fault_in(needs(192)), HasSubstr("192"));
}

TEST(Limits, FaultsAreListedOnlyUpToAPoint) {
    const Content content = content_of("{\"lines\": [" + listed(2 * most_messages, "7") + "]}");
    EXPECT_EQ(find_faults(content).size(), most_messages);
}

TEST(Limits, AFewBytesCannotAskForAVastLevel) {
    const auto level_with = [](const std::string& list, std::size_t count, const std::string& item) {
        const Result<Level> level = parse_level("{\"" + list + "\": [" + listed(count, item) + "]}");
        return level ? "" : level.error().message();
    };
    const std::string lane = R"({"points": [[-90000, #], [90000, 0]], "width": 1})";
    EXPECT_EQ(level_with("paths", 270, lane), "");
    EXPECT_THAT(level_with("paths", 280, lane), HasSubstr("paths: the kilometres"));
    EXPECT_THAT(level_with("paths", 100, R"({"points": [[-90000, #], [90000, 0]], "width": 20})"),
                HasSubstr("the square kilometres"));
    EXPECT_THAT(level_with("places", 20'000, R"({"kind": "bench", "at": [#, 0], "slots": 60})"),
                HasSubstr("places: the slots"));
}

}  // namespace
}  // namespace townsfolk::test
