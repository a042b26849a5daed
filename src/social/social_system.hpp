#pragma once

#include "gatherings.hpp"
#include "small_talk.hpp"

namespace townsfolk {

/// Who says what, and when. It holds the parts and runs them in order. `World` and the public `Social` are
/// both built on it. Times are in milliseconds.
class SocialSystem {
public:
    SocialSystem(std::uint64_t seed, double units_per_metre, SocialCallbacks callbacks);
    SocialSystem(const SocialSystem&) = delete;
    SocialSystem& operator=(const SocialSystem&) = delete;

    /// Puts content in force, with what the host has added on top, or else changes nothing.
    Status set_content(const Content& content) { return content_.set(content); }
    /// An empty system with the same settings, to load into.
    [[nodiscard]] std::unique_ptr<SocialSystem> blank() const {
        return std::make_unique<SocialSystem>(dice_.seed, content_.units_per_metre(), hooks_.callbacks);
    }
    [[nodiscard]] const SocialCallbacks& callbacks() const { return hooks_.callbacks; }
    /// They must outlive it.
    void set_relationships(Relationships& relationships) { hooks_.relationships = &relationships; }

    /// `pass_time` and then `listen` make an update. Between updates, others can speak through `barks`.
    void pass_time(double elapsed_ms) { clock_.now += elapsed_ms; }
    void listen(std::span<const SocialPerson> people);
    [[nodiscard]] bool is_remark_due() const { return clock_.has_come(next_remarks_); }

    Label label(std::string_view name) { return content_.label(name); }
    SocialContent& content() { return content_; }
    [[nodiscard]] const SocialContent& content() const { return content_; }
    [[nodiscard]] const SpeechLimits& limits() const { return limits_; }
    LinePicker& lines() { return lines_; }
    Barks& barks() { return barks_; }
    Gatherings& gatherings() { return gatherings_; }

    // saving.cpp
    Status import_save(std::string_view json, double saved_at_ms,
                       const std::function<EntityId(std::string_view)>& id_of);
    void save(SavedSocial& saved) const;
    /// Into a new system. False if it cannot be true; otherwise `set_content` must follow.
    bool load(const SavedSocial& saved);
    template <class A>
    void archive_resume(A& a) {
        lines_.archive_resume(a);
        limits_.archive_resume(a);
        a(small_talk_, gatherings_, next_gatherings_, next_greetings_, next_remarks_);
    }

    template <class A>
    void archive(A& a) {
        a(dice_.seed, clock_.now, content_, limits_, lines_, small_talk_, gatherings_, next_gatherings_,
          next_greetings_, next_remarks_);
    }

private:
    bool is_due(double& next, double period) const;

    SocialHooks hooks_;
    SocialClock clock_;
    SocialDice dice_;
    SocialContent content_;
    Roster people_;
    SpeechLimits limits_;
    LinePicker lines_;
    Barks barks_;
    SmallTalk small_talk_;
    Gatherings gatherings_;
    /// When each is next checked for.
    double next_gatherings_ = 0, next_greetings_ = 0, next_remarks_ = 0;
};

}  // namespace townsfolk
