#include "place_words.hpp"

#include "text.hpp"

namespace townsfolk {

std::string plain_name(std::string_view name) {
    const auto is_small = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) > 127;
    };
    std::string plain;
    char last = ' ';
    for (const char letter : name) {
        const bool is_capital = letter >= 'A' && letter <= 'Z';
        const bool is_letter = is_capital || is_small(letter);
        const bool starts_word = is_letter && (is_small(last) ? is_capital : last < 'A' || last > 'Z');
        if (starts_word && !plain.empty()) plain += '_';
        if (is_letter) plain += letter;
        last = letter;
    }
    return lower_case(plain);
}

std::map<std::string, std::string> place_kinds_by_word(const ContentLayers& content) {
    std::map<std::string, std::string> kinds{
        {"house", "home"}, {"store", "shop"}, {"seat", "bench"}, {"signpost", "sign"}};
    for (const auto& kind : content.entries("objects")) kinds[plain_name(kind.name)] = kind.name;
    return kinds;
}

}  // namespace townsfolk
