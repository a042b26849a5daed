#include "checks.hpp"
#include "durable.hpp"
#include "hazard_json.hpp"
#include "hazard_system.hpp"

namespace townsfolk {

Hazards::Hazards(std::unique_ptr<HazardSystem> system) : system_(std::move(system)) {}
Hazards::Hazards(Hazards&&) noexcept = default;
Hazards& Hazards::operator=(Hazards&&) noexcept = default;
Hazards::~Hazards() = default;

Result<Hazards> Hazards::create(const HazardsDefinition& definition) {
    auto system = std::make_unique<HazardSystem>(definition.seed, definition.callbacks);
    if (const Status set = system->set_content(definition.content); !set) return set.error();
    return Hazards(std::move(system));
}

Status Hazards::register_artefact(const ArtefactDefinition& definition) {
    return system_->register_artefact(definition);
}

Status Hazards::add_zone(const Zone& zone) {
    return system_->add_zone(zone);
}

Status Hazards::remove_zone(std::string_view id) {
    return system_->remove_zone(id);
}

Status Hazards::update(double elapsed_ms, std::span<const HazardEntity> entities) {
    Status valid = check_elapsed(elapsed_ms);
    if (valid) system_->update(elapsed_ms, entities);
    return valid;
}

const HazardEvents& Hazards::events() const {
    return system_->events();
}

Status Hazards::collect_artefact(std::uint64_t instance) {
    return system_->collect(instance);
}

Status Hazards::reload(const Content& content) {
    return system_->set_content(content);
}

std::span<const Zone> Hazards::zones() const {
    return system_->zones();
}

std::span<const Artefact> Hazards::artefacts() const {
    return system_->artefacts();
}

const ArtefactDefinition* Hazards::definition_of(std::string_view id) const {
    const auto found = std::ranges::find(system_->definitions(), id, &ArtefactDefinition::id);
    return found == system_->definitions().end() ? nullptr : &*found;
}

const Zone* Hazards::zone_at(Point point, int layer) const {
    return system_->zone_at(point, layer);
}

std::vector<const Zone*> Hazards::zones_near(Point centre, double radius, int layer) const {
    return system_->zones_near(centre, radius, layer);
}

std::vector<std::uint8_t> Hazards::save() const {
    SavedHazards saved;
    system_->save(saved);
    SectionWriter writer(SavedHazards::kind);
    saved.sections(writer);
    return std::move(writer).finish();
}

Status Hazards::load(std::span<const std::uint8_t> bytes) {
    const Result<SaveFile> file = SaveFile::open(bytes, SavedHazards::kind);
    const Result<SavedHazards> saved = file ? read_hazards(*file) : file.error();
    if (!saved) return saved.error();
    auto system = std::make_unique<HazardSystem>(0, system_->callbacks());
    system->take_definitions_of(*system_);
    if (!system->load(*saved) || !RangeCheck::passes(*system)) return SaveReader::malformed();
    system_ = std::move(system);
    return {};
}

Status Hazards::import_save(std::string_view json) {
    return system_->import_save(json);
}

}  // namespace townsfolk
