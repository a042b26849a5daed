#include "saving.hpp"
#include "social_system.hpp"

namespace townsfolk {
namespace {

constexpr std::string_view save_kind = "SOCL";

}  // namespace

Social::Social(std::unique_ptr<SocialSystem> system) : system_(std::move(system)) {}
Social::Social(Social&&) noexcept = default;
Social& Social::operator=(Social&&) noexcept = default;
Social::~Social() = default;

Result<Social> Social::create(const SocialDefinition& definition) {
    if (const Status valid = check_range("units_per_metre", definition.units_per_metre, 1e-6, 1e6); !valid)
        return valid.error();
    auto system =
        std::make_unique<SocialSystem>(definition.seed, definition.units_per_metre, definition.callbacks);
    if (const Status set = system->set_content(definition.content); !set) return set.error();
    return Social(std::move(system));
}

Label Social::label(std::string_view name) {
    return system_->label(name);
}

void Social::set_relation(std::string_view faction, std::string_view other, Relation relation) {
    const Label first = label(faction);
    system_->set_relation(first, label(other), relation);
}

void Social::set_state(std::string_view state, bool is_on) {
    system_->set_state(label(state), is_on);
}

void Social::set_time_of_day(double seconds) {
    if (std::isfinite(seconds)) system_->set_time_of_day(time_of_day(seconds));
}

void Social::add_lines(std::string_view category, std::span<const std::string_view> lines) {
    for (const std::string_view text : lines) system_->add_line(category, text);
}

Status Social::update(double elapsed_ms, std::span<const SocialPerson> people) {
    if (Status valid = check_range("elapsed_ms", elapsed_ms, 0, 1e12); !valid) return valid;
    if (!people.empty()) system_->pass_time(elapsed_ms);
    system_->listen(people);
    return {};
}

std::span<const Speech> Social::speech() const {
    return system_->speech();
}

std::span<const EntityId> Social::silenced() const {
    return system_->silenced();
}

std::vector<std::uint8_t> Social::save() const {
    SaveWriter writer(save_kind);
    writer(*system_);
    return std::move(writer).finish();
}

Status Social::load(std::span<const std::uint8_t> bytes) {
    Result<SaveReader> reader = SaveReader::open(bytes, save_kind);
    if (!reader) return reader.error();
    std::unique_ptr<SocialSystem> system = system_->blank();
    (*reader)(*system);
    Status whole = reader->finish();
    if (whole) whole = system->set_content(system_->content());
    if (whole) system_ = std::move(system);
    return whole;
}

Status Social::import_save(std::string_view json, double saved_at_ms,
                           const std::function<EntityId(std::string_view)>& id_of) {
    if (Status valid = check_range("saved_at_ms", saved_at_ms, 0, 1e15); !valid) return valid;
    return system_->import_save(json, saved_at_ms, id_of);
}

}  // namespace townsfolk
