#include "csv.hpp"

// Not <tao/pegtl.hpp>, which brings in <windows.h> for the sake of files.
#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>

namespace townsfolk {
namespace {
namespace csv {

namespace peg = tao::pegtl;

struct Input : peg::memory_input<peg::tracking_mode::lazy> {
    Input(std::string_view text, char chosen) : memory_input(text, ""), separator(chosen) {}

    char separator;
};

/// PEGTL's own rules take their letters at compile time.
struct Separator {
    static bool match(Input& input) {
        if (input.empty() || input.peek_char() != input.separator) return false;
        input.bump();
        return true;
    }
};

struct Crlf : peg::string<'\r', '\n'> {};
struct LineEnd : peg::sor<Crlf, peg::one<'\r', '\n'>> {};
struct Quote : peg::one<'"'> {};

struct Padding : peg::star<peg::not_at<Separator>, peg::blank> {};
struct Plain : peg::star<peg::not_at<Separator>, peg::not_one<'\r', '\n'>> {};
struct Letter : peg::any {};
struct Unclosed : peg::success {};
/// Of `""` and of CRLF, only the second letter is kept.
struct Escaped : peg::seq<peg::at<peg::sor<peg::two<'"'>, Crlf>>, peg::any, Letter> {};
struct Quoted : peg::seq<Quote, peg::star<peg::sor<Escaped, peg::seq<peg::not_at<Quote>, Letter>>>,
                         peg::sor<Quote, Unclosed>> {};

struct Field : peg::seq<Padding, peg::opt<Quoted>, Plain> {};
struct NextField : peg::seq<Separator> {};
struct Table : peg::list<peg::list<Field, NextField>, LineEnd> {};

struct Append {
    static void apply(const auto& matched, CsvTable& table) {
        table.rows.back().back() += matched.string_view();
    }
};

template <class Rule>
struct Fill : peg::nothing<Rule> {};
template <>
struct Fill<Plain> : Append {};
template <>
struct Fill<Letter> : Append {};
template <>
struct Fill<Padding> : Append {};
template <>
struct Fill<NextField> {
    static void apply0(CsvTable& table) { table.rows.back().emplace_back(); }
};
template <>
struct Fill<LineEnd> {
    static void apply0(CsvTable& table) { table.rows.emplace_back(1); }
};
template <>
struct Fill<Unclosed> {
    static void apply0(CsvTable& table) { table.ends_in_quotes = true; }
};

}  // namespace csv
}  // namespace

CsvTable parse_csv(std::string_view text, char separator) {
    CsvTable table{.rows = {CsvRow(1)}};
    csv::Input input(text, separator);
    tao::pegtl::parse<csv::Table, csv::Fill>(input, table);
    return table;
}

}  // namespace townsfolk
