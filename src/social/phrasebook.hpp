#pragma once

#include <set>

#include <map>
#include <string>

#include "json_value.hpp"

namespace townsfolk {

/// The translations of texts, by their ids, and the few words that join them.
class Phrasebook {
public:
    template <class Value>
    using ByText = std::map<std::string, Value, std::less<>>;
    /// The plain text is the empty form.
    using Forms = ByText<std::string>;

    struct Language {
        ByText<Forms> texts;
        /// The last of the host's files to add to it.
        std::optional<Error> source;
        /// The ids that those have, and not only a pack.
        std::set<std::string> hosts_ids;
    };

    /// The sections `translations` and `words`.
    void read(const JsonValue& file, bool is_built_in);
    /// `forms` is a text, or `{form: text}`.
    void add(std::string_view language, std::string_view id, const JsonValue& forms, bool is_built_in);

    /// The form in the language; or else the plain text in it; or else the form, or `written`, in the
    /// content's own.
    [[nodiscard]] std::string_view text(std::string_view language, std::string_view id, std::string_view form,
                                        std::string_view written) const;
    /// Empty if the content lacks it.
    [[nodiscard]] std::string_view word(std::string_view name) const;

    /// The empty one holds forms in the language that the content is written in.
    [[nodiscard]] const ByText<Language>& languages() const { return languages_; }
    [[nodiscard]] const ByText<std::string>& words() const { return words_; }

private:
    ByText<Language> languages_;
    ByText<std::string> words_;
};

inline constexpr std::array<std::string_view, 9> word_keys{
    "story", "me", "somebody", "with", "thanksTo", "managed", "failed", "visited", "place"};

}  // namespace townsfolk
