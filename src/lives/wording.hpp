#pragma once

#include "agenda.hpp"
#include "town.hpp"

namespace townsfolk {

/// `09:05`
std::string clock_text(Seconds time);
std::string_view weekday_name(Seconds day);

/// Puts one person and its day into a designer's words.
class LifeWording {
public:
    LifeWording(const Town& town, PersonIndex who) : town_(town), who_(who) {}

    /// Its name, or else its id.
    [[nodiscard]] std::string called(PersonIndex who) const;
    /// Its name, its id if that is made of words, or else its kind and what it is near.
    [[nodiscard]] std::string called(PlaceIndex place) const;
    /// For a warning, whose reader must find it in a file: its name, or else its id.
    [[nodiscard]] std::string identified(PlaceIndex place) const;
    /// ` near Stone Bowl`, or nothing if no place there has a name.
    [[nodiscard]] std::string vicinity(Point at) const;

    /// The lines that say who it is, where it lives and works, and whom it is tied to.
    [[nodiscard]] std::string introduction() const;
    /// `at Stone Bowl for lunch, with Ada Finch`
    [[nodiscard]] std::string describe(const Stay& stay) const;
    /// A sentence on the walk there, with its reason.
    [[nodiscard]] std::string walking_to(const Stay& stay) const;
    /// The same on being there, and what comes next.
    [[nodiscard]] std::string staying(const Agenda& agenda, Index stay, Seconds now) const;
    /// A line for each stay of the day, with a mark at the one that it is in or on its way to.
    [[nodiscard]] std::string day(const Agenda& agenda, Seconds day, Index current) const;

private:
    [[nodiscard]] std::string_view her() const {
        return town_.census[who_].sex == Sex::female ? "her" : "his";
    }
    [[nodiscard]] std::string company(const Stay& stay) const;
    [[nodiscard]] std::string purpose(const Stay& stay) const;

    const Town& town_;
    PersonIndex who_;
};

/// One line of an explanation, under its heading or under none.
std::string headed_line(std::string_view heading, const std::string& text);

}  // namespace townsfolk
