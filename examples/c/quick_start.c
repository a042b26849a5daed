#include <stdio.h>
#include <townsfolk/townsfolk.h>

int main(void) {
    tf_world_definition town;
    tf_world_definition_default(&town, sizeof town);
    town.people = 500;
    tf_world* world = NULL;
    if (tf_world_create(&town, &world) != TF_STATUS_OK) {
        puts(tf_last_error());
        return 1;
    }

    size_t count = 0;
    for (int frame = 0; frame < 3600; ++frame) {
        const tf_event* events = NULL;
        tf_world_advance(world, 1.0 / 60);
        tf_world_events(world, &events, &count);
        for (size_t i = 0; i < count; ++i) {
            if (events[i].kind == TF_EVENT_KIND_SPEECH) puts(events[i].text);
        }
    }

    const tf_body* bodies = NULL;
    tf_world_bodies(world, &bodies, &count);
    printf("%zu people; one is at %.1f, %.1f\n", count, bodies[0].position.x, bodies[0].position.y);
    return tf_world_destroy(world);
}
