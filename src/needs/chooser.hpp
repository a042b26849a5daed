#pragma once

#include "minds.hpp"
#include "place_offers.hpp"

namespace townsfolk {

struct Choice {
    Proposal proposal;
    /// The person has the offer, and the place the need.
    bool answers = false;
    /// The person who offers it is out of range.
    bool is_far_off = false;
};

/// Of the offers that someone has met, decides which if any is taken up, and when it is given up.
class Chooser {
public:
    /// All must outlive it.
    Chooser(const Rules& rules, const ActorEnvironment& environment, const NeedsClock& clock, Actors& actors,
            Minds& minds, PlaceOffers& places, std::uint64_t seed)
        : rules_(rules),
          environment_(environment),
          clock_(clock),
          actors_(actors),
          minds_(minds),
          places_(places),
          seed_(seed) {}

    [[nodiscard]] Proposal proposal_for(BodyIndex who, Index pairing, Target target, bool answers) const;
    /// Whether the pairing's chance comes up. The same `encounter` always falls the same way.
    [[nodiscard]] bool rolls(BodyIndex who, Index pairing, std::uint64_t encounter) const;
    /// Whether its haste speaks against a proposal of a need.
    [[nodiscard]] bool has_no_time_for(BodyIndex who, const Proposal& proposal) const;
    [[nodiscard]] Miss objection(BodyIndex who, const Proposal& proposal) const;
    /// Keeps the better of the two in `best`. It changes nothing but what the person has passed over.
    void weigh(BodyIndex who, const Choice& choice, Choice& best);
    /// Weighs it alone, and begins it unless something speaks against it, which is false.
    bool try_to_begin(BodyIndex who, const Choice& choice);
    /// For the sake of something that it wants, and giving way to that.
    void walk_to(BodyIndex who, Site goal, const Proposal& wanted);

    /// Weighs a need like any wish. False if it does not start.
    bool prompt(BodyIndex who, Index need, BodyIndex other, Site goal);
    /// Has a companion do as `leader` has just begun to, if there is room and it would not mind.
    void join_in(BodyIndex who, BodyIndex leader);
    /// Ends what a state, an item, closing time or fear has switched off.
    void end_what_is_off(BodyIndex who);

private:
    void begin(BodyIndex who, const Choice& choice);

    const Rules& rules_;
    const ActorEnvironment& environment_;
    const NeedsClock& clock_;
    Actors& actors_;
    Minds& minds_;
    PlaceOffers& places_;
    std::uint64_t seed_;
};

}  // namespace townsfolk
