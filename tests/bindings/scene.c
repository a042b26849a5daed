// The scene of scene.cpp.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <townsfolk/townsfolk.h>

static void must(tf_status status) {
    if (status == TF_STATUS_OK) return;
    puts(tf_last_error());
    abort();
}

static tf_world* make_world(void) {
    tf_world_definition town;
    must(tf_world_definition_default(&town, sizeof town));
    must(tf_level_generate(4, 3, 1, &town.level));
    must(tf_content_create(&town.content));
    must(tf_content_add(town.content, "{\"roles\": {\"mime\": {\"routine\": [\"wander\"]}}}", "mime.json"));
    town.people = 400;
    town.seed = 7;
    tf_world* world = NULL;
    must(tf_world_create(&town, &world));
    must(tf_level_destroy(town.level));
    must(tf_content_destroy(town.content));
    return world;
}

int main(void) {
    tf_world* const world = make_world();
    tf_player_definition hero;
    must(tf_player_definition_default(&hero, sizeof hero));
    hero.location.at = (tf_point){10, 5};
    tf_person player = 0;
    must(tf_world_add_player(world, &hero, &player));

    tf_person_definition mime;
    must(tf_person_definition_default(&mime, sizeof mime));
    mime.name = "Åda";
    mime.role = "mime";
    mime.location.at = (tf_point){12, 5};
    tf_person ada = 0;
    must(tf_world_add_person(world, &mime, &ada));
    must(tf_world_set_moved_by(world, ada, TF_MOVED_BY_HOST_CONTROLLER));

    tf_zone_definition pit;
    must(tf_zone_definition_default(&pit, sizeof pit));
    pit.id = "pit";
    pit.type = "fire";
    pit.at = (tf_point){20, 5};
    pit.radius = 3;
    pit.damage_per_second = 2;
    must(tf_world_add_zone(world, &pit));

    size_t event_count = 0;
    size_t count = 0;
    for (int tick = 0; tick < 300; ++tick) {
        must(
            tf_world_move_player(world, player, (tf_location){.at = {10 + tick / 16.0, 5}}, (tf_vec2){1, 0}));
        must(tf_world_report_bodies(world, &(tf_body_report){.who = ada, .position = {12 + tick / 32.0, 5}},
                                    1));
        if (tick == 20) must(tf_world_report_deed(world, "gift", ada, player));
        if (tick == 150) {
            const uint8_t* save = NULL;
            must(tf_world_save(world, &save, &count));
            must(tf_world_load(world, save, count));
        }
        must(tf_world_step(world));
        const tf_event* events = NULL;
        must(tf_world_events(world, &events, &count));
        event_count += count;
    }
    tf_hash hash = 0;
    const tf_body* bodies = NULL;
    must(tf_world_hash(world, &hash));
    must(tf_world_bodies(world, &bodies, &count));
    printf("%016" PRIx64 " %zu %zu\n", hash, event_count, count);
    return tf_world_destroy(world);
}
