#include "csv.hpp"
#include "json_text.hpp"
#include "line_sheet.hpp"
#include "support.hpp"

namespace townsfolk::test {
namespace {

TEST(JsonText, ACommaMayTrailOnlyAValue) {
    EXPECT_EQ(parse_json(R"({"a": [1, ",]", /* , */ ], })")->dump(), R"({"a":[1,",]"]})");
    for (const char* text : {"[,]", "{,}", "[1,,]", R"({"a":,})", "[1],"})
        EXPECT_FALSE(parse_json(text)) << text;
}

TEST(JsonText, ARepeatedKeyAndADeepListAreNamedWhereTheyStand) {
    EXPECT_TRUE(parse_json(R"({"a": {"a": "a"}, /* "a": 1, */ "b": {"a": 2}})"));
    EXPECT_EQ(parse_json("{\"a\": {\"b\": 1},\r\n \"a\" : 2}").error().message(),
              R"(line 2, column 6: the key "a" is given twice)");
    EXPECT_EQ(parse_json("// [\n" + std::string(70, '[')).error().place, "line 2, column 65");
}

TEST(Csv, QuotesHoldSeparatorsLineEndsAndQuotes) {
    const CsvTable table = parse_csv("a;\"b;\r\n\"\"c\"\"\"\r\n\n \"d\"e;5\" nail,f;\rg", ';');
    EXPECT_EQ(table.rows, (std::vector<CsvRow>{{"a", "b;\n\"c\""}, {""}, {" de", "5\" nail,f", ""}, {"g"}}));
    EXPECT_FALSE(table.ends_in_quotes);
    EXPECT_EQ(parse_csv("\t\"a\"", '\t').rows, (std::vector<CsvRow>{{"", "a"}}));
}

TEST(Csv, AQuoteThatIsNeverClosedIsNamedByItsRow) {
    std::vector<Error> doubts;
    EXPECT_EQ(parse_line_sheet("category,text\na,\"b\nc\"\n\nd,\"e\nf,g\n", doubts).error().message(),
              "row 4: a quotation mark is never closed");
}

}  // namespace
}  // namespace townsfolk::test
