#include <map>
#include <utility>

#include "banded_sets.hpp"
#include "checks.hpp"
#include "snapshot.hpp"
#include "townsfolk/snapshots.hpp"

namespace townsfolk {

struct Client {
    std::uint32_t generation = 0;
    bool is_present = false;
    std::array<Snapshot, snapshots_kept> kept{};
    std::uint32_t written = 0;
    std::uint32_t acknowledged = 0;
    /// In the order in which it came to need them; and by the server's number for each, its own.
    std::vector<std::string> words{""};
    std::vector<std::uint16_t> own_words{};

    /// What it is known to have.
    [[nodiscard]] const Snapshot& base() const {
        static const Snapshot none;
        return acknowledged != 0 && written - acknowledged < snapshots_kept - 1
                   ? kept[acknowledged % snapshots_kept]
                   : none;
    }
};

namespace {

/// Those who have been sent stay until they are this much beyond the range, so that nobody flickers at its
/// edge.
constexpr float leeway = 1.1F;

struct Line {
    PersonId who;
    double from = 0;
    double until = 0;
    std::uint8_t number = 0;
    std::shared_ptr<const std::string> text;
};

std::int32_t steps_of(double value, double steps) {
    return static_cast<std::int32_t>(value * steps + (value < 0 ? -0.5 : 0.5));
}

/// From 0 to 1, to within a five-thousandth.
float turns_of(Vec2 direction) {
    const float east = std::abs(direction.x);
    const float north = std::abs(direction.y);
    const float slope = std::min(east, north) / (std::max(east, north) + 1e-20F);
    const float eighth = slope * (0.125F + (1 - slope) * (0.03895F + 0.01055F * slope));
    const float quarter = north > east ? 0.25F - eighth : eighth;
    const float half = direction.x < 0 ? 0.5F - quarter : quarter;
    return direction.y < 0 ? 1 - half : half;
}

Error stale_client() {
    return {.cause = "the handle names no client of this server; it may have been removed"};
}

}  // namespace

struct SnapshotServer::State {
    std::vector<Client> clients;
    /// By the speaker's index.
    std::vector<Line> lines;
    /// Of the last `watch`, by the bodies' order. Poses are made when a client first needs them.
    bool has_looked = false;
    std::vector<Vec2> places;
    BandedSets bands;
    std::vector<Pose> poses;
    std::vector<std::uint8_t> has_pose;
    /// Names mean other things after a load, so words are numbered by their text.
    std::vector<std::string> words{""};
    std::map<std::string, std::uint16_t, std::less<>> word_numbers;
    std::vector<std::uint16_t> word_of_name;
    std::vector<std::pair<float, Index>> by_distance;
    std::vector<Index> near;
    std::vector<std::uint8_t> bytes;

    Client* find(ClientId id) {
        return id.index < clients.size() && clients[id.index].is_present &&
                       clients[id.index].generation == id.generation
                   ? &clients[id.index]
                   : nullptr;
    }

    void look(std::span<const Body> bodies) {
        has_looked = true;
        places.resize(bodies.size());
        std::ranges::transform(bodies, places.begin(),
                               [](const Body& body) { return to_vec(body.position); });
        bands.fill(places);
        poses.resize(bodies.size());
        has_pose.assign(bodies.size(), 0);
        std::ranges::fill(word_of_name, 0);
    }

    std::uint16_t word_for(Name name, const World& world) {
        const auto index = static_cast<std::size_t>(name);
        if (index >= word_of_name.size()) word_of_name.resize(index + 1);
        if (index == 0 || word_of_name[index] != 0) return word_of_name[index];
        const std::string_view text = world.text_of(name).substr(0, 60);
        auto known = word_numbers.find(text);
        if (known == word_numbers.end()) {
            if (words.size() == most_words) return 0;
            known = word_numbers.emplace(text, static_cast<std::uint16_t>(words.size())).first;
            words.emplace_back(text);
        }
        return word_of_name[index] = known->second;
    }

    const Pose& pose_of(Index index, const World& world) {
        Pose& pose = poses[index];
        if (std::exchange(has_pose[index], 1) != 0) return pose;
        const Body& body = world.bodies()[index];
        const Vec2 velocity = at_most(body.velocity, 1000.0F);
        pose = {body.id,
                steps_of(body.position.x, position_steps),
                steps_of(body.position.y, position_steps),
                steps_of(body.height, position_steps),
                static_cast<std::int16_t>(steps_of(velocity.x, velocity_steps)),
                static_cast<std::int16_t>(steps_of(velocity.y, velocity_steps)),
                static_cast<std::uint8_t>(steps_of(turns_of(body.facing), facing_steps) % facing_steps),
                body.layer,
                static_cast<std::uint8_t>(steps_of(world.fear_of(body.id), fear_steps)),
                {word_for(body.role, world), word_for(body.activity, world), word_for(body.animation, world),
                 word_for(body.gesture, world), word_for(body.carried, world)}};
        if (body.id.index >= lines.size()) return pose;
        if (const Line& line = lines[body.id.index];
            line.who == body.id && line.from <= world.time() && world.time() < line.until) {
            pose.line = line.number;
            pose.text = line.text;
        }
        return pose;
    }

    /// Those in range, with the client's own words.
    void gather(Client& client, const World& world, const Interest& interest, Snapshot& snapshot) {
        const Vec2 centre = to_vec(interest.centre);
        bands.find(places, centre, interest.range * leeway, near);
        const std::vector<Pose>& last = client.kept[client.written % snapshots_kept].poses;
        auto sent = last.begin();
        snapshot.poses.clear();
        by_distance.clear();
        const std::span<const Body> bodies = world.bodies();
        for (const Index index : near) {
            prefetch(&poses[index]);
            prefetch(&bodies[index]);
        }
        for (const Index index : near) {
            const PersonId id = bodies[index].id;
            while (sent != last.end() && sent->id.index < id.index) ++sent;
            const float away = dot(places[index] - centre, places[index] - centre);
            if (away > square(interest.range) && (sent == last.end() || sent->id != id)) continue;
            by_distance.emplace_back(away, count_of(snapshot.poses));
            Pose& pose = snapshot.poses.emplace_back(pose_of(index, world));
            if (client.own_words.size() < words.size()) client.own_words.resize(words.size());
            for (std::uint16_t& word : pose.words) {
                if (word != 0 && client.own_words[word] == 0) {
                    client.own_words[word] = static_cast<std::uint16_t>(client.words.size());
                    client.words.push_back(words[word]);
                }
                word = client.own_words[word];
            }
        }
        snapshot.word_count = client.words.size();
    }

    /// Keeps the nearest that fit. Words take at most half, and whoever needs others waits for them.
    void cut_down(const Client& client, const Snapshot& base, std::size_t budget, Snapshot& snapshot) {
        std::size_t used = bits_around(base);
        const std::size_t for_words = used + std::max<std::size_t>((8 * budget - used) / 2, 500);
        for (snapshot.word_count = base.word_count; snapshot.word_count < client.words.size();
             ++snapshot.word_count) {
            const std::size_t with_it = used + bits_for(client.words[snapshot.word_count]);
            if (with_it > std::min(for_words, 8 * budget)) break;
            used = with_it;
        }
        std::ranges::sort(by_distance);
        bool is_full = false;
        for (const auto& entry : by_distance) {
            Pose& pose = snapshot.poses[entry.second];
            const bool has_words = std::ranges::max(pose.words) < snapshot.word_count;
            std::size_t bits = has_words && !is_full ? bits_for(pose, snapshot, base) : 0;
            if (used + bits > 8 * budget && pose.line != 0) {
                pose.line = 0;
                bits = bits_for(pose, snapshot, base);
            }
            is_full = is_full || used + bits > 8 * budget;
            used += is_full ? 0 : bits;
            if (is_full || !has_words) pose.id = {};
        }
        std::erase_if(snapshot.poses, [](const Pose& pose) { return pose.id == PersonId{}; });
    }
};

SnapshotServer::SnapshotServer() : state_(std::make_unique<State>()) {}
SnapshotServer::SnapshotServer(SnapshotServer&&) noexcept = default;
SnapshotServer& SnapshotServer::operator=(SnapshotServer&&) noexcept = default;
SnapshotServer::~SnapshotServer() = default;

ClientId SnapshotServer::add_client() {
    std::vector<Client>& clients = state_->clients;
    const auto index =
        static_cast<Index>(std::ranges::find(clients, false, &Client::is_present) - clients.begin());
    if (index == clients.size()) clients.emplace_back();
    clients[index] = {clients[index].generation + 1, true};
    return {index, clients[index].generation};
}

Status SnapshotServer::remove_client(ClientId client) {
    Client* const found = state_->find(client);
    if (found == nullptr) return stale_client();
    *found = {found->generation};
    return {};
}

void SnapshotServer::watch(const World& world) {
    State& state = *state_;
    state.has_looked = false;
    for (const SpeechEvent& speech : world.events().speech) {
        if (speech.who.index >= state.lines.size()) state.lines.resize(speech.who.index + 1);
        Line& line = state.lines[speech.who.index];
        std::size_t size = std::min(speech.text.size(), longest_text);
        // Not in the middle of a letter.
        while (size < speech.text.size() && size > 0 &&
               (static_cast<std::uint8_t>(speech.text[size]) & 0xc0U) == 0x80)
            --size;
        line = {speech.who, speech.time, speech.time + speech.duration,
                static_cast<std::uint8_t>(line.number % 127 + 1),
                std::make_shared<const std::string>(speech.text.substr(0, size))};
    }
    for (const WalkEvent& event : world.events().walks) {
        if (event.kind == WalkEvent::Kind::silenced && event.who.index < state.lines.size())
            state.lines[event.who.index].until = 0;
    }
}

Result<std::span<const std::uint8_t>> SnapshotServer::write(ClientId client, const World& world,
                                                            const Interest& interest) {
    State& state = *state_;
    Client* const to = state.find(client);
    if (to == nullptr) return stale_client();
    const Status valid = all_of({check_location("centre", {interest.centre}),
                                 check_range("range", interest.range, 0, max_coordinate),
                                 check_range("budget", static_cast<double>(interest.budget), 128, 65'535)});
    if (!valid) return valid.error();
    if (!state.has_looked || state.places.size() != world.bodies().size()) state.look(world.bodies());

    // A budget that has shrunk may not even hold the news of who is left out.
    if (bits_around(to->base()) > 8 * interest.budget) to->acknowledged = 0;
    const Snapshot& base = to->base();
    Snapshot& snapshot = to->kept[(to->written + 1) % snapshots_kept];
    snapshot.number = to->written + 1;
    snapshot.millis = std::llround(world.time() * 1000);
    snapshot.x = steps_of(interest.centre.x, position_steps);
    snapshot.y = steps_of(interest.centre.y, position_steps);
    state.gather(*to, world, interest, snapshot);
    write_snapshot(snapshot, base, to->words, state.bytes);
    if (state.bytes.size() > interest.budget) {
        state.cut_down(*to, base, interest.budget, snapshot);
        write_snapshot(snapshot, base, to->words, state.bytes);
    }
    ++to->written;
    return std::span<const std::uint8_t>(state.bytes);
}

Status SnapshotServer::acknowledge(ClientId client, std::span<const std::uint8_t> acknowledgement) {
    Client* const from = state_->find(client);
    if (from == nullptr) return stale_client();
    const Result<std::uint32_t> number = read_acknowledgement(acknowledgement);
    if (!number) return number.error();
    if (*number > from->written) return Error{.cause = "acknowledges a snapshot that was never written"};
    from->acknowledged = std::max(from->acknowledged, *number);
    return {};
}

}  // namespace townsfolk
