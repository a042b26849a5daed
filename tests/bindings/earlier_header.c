// Built against a release's headers and against today's, and run with today's library. Both must print the
// same.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <townsfolk/townsfolk.h>

static void must(tf_status status) {
    if (status == TF_STATUS_OK) return;
    puts(tf_last_error());
    abort();
}

/// What lies after the caller's struct is no part of it: it must be neither written nor read.
static tf_world* make_world(void) {
    struct {
        tf_world_definition town;
        unsigned char after[64];
    } memory;
    memset(&memory, 0xff, sizeof memory);
    must(tf_world_definition_default(&memory.town, sizeof memory.town));
    for (size_t byte = 0; byte < sizeof memory.after; ++byte) {
        if (memory.after[byte] != 0xff) abort();
    }
    (void)fprintf(stderr, "a world's definition has %zu bytes\n", sizeof memory.town);
    memory.town.people = 50;
    tf_world* world = NULL;
    must(tf_world_create(&memory.town, &world));
    return world;
}

/// The last item of an array is found only at the right stride.
static void print_last_items(tf_world* world) {
    size_t count = 0;
    const tf_body* bodies = NULL;
    must(tf_world_bodies(world, &bodies, &count));
    printf("%zu bodies, the last at %.3f\n", count, bodies[count - 1].position.x);
    const tf_place_info* places = NULL;
    must(tf_world_places(world, &places, &count));
    printf("%zu places, the last %s\n", count, places[count - 1].id);
    const tf_crossing* crossings = NULL;
    must(tf_world_crossings(world, &crossings, &count));
    printf("%zu crossings, the last %.1f m wide\n", count, crossings[count - 1].width);
}

int main(void) {
    tf_world* const world = make_world();
    must(tf_world_advance(world, 0.2));
    print_last_items(world);
#define PRINT_SIZE(type) printf(#type " %zu\n", sizeof(type));
#include "fixed_structs.inc"
    return tf_world_destroy(world);
}
