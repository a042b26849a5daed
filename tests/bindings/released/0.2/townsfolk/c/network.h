#ifndef TOWNSFOLK_C_NETWORK_H
#define TOWNSFOLK_C_NETWORK_H

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C

#include "townsfolk/c/world.h"

/// Names one client of a snapshot server. 0 is none.
typedef uint64_t tf_client;

/// What one client is to be told of.
typedef struct tf_interest_definition {
    /// Its size in bytes, which `tf_interest_definition_default` sets.
    uint32_t size;
    /// The middle of what it sees, in metres.
    tf_point centre;
    /// How far it sees, from 0 to 100,000 m, on every layer. Default: 70.
    float range;
    /// The most bytes of a snapshot, from 128 to 65,535. Those who do not fit are left out, the farthest
    /// first. Default: 1,200.
    uint32_t budget;
} tf_interest_definition;
/// Gives each field its default: zero or empty, unless its comment names one. `size` is the `sizeof`.
TF_API tf_status tf_interest_definition_default(tf_interest_definition* definition, size_t size);

/// Writes snapshots of a world for clients' twins. It deals only in bytes, and needs no reliable channel.
typedef struct tf_snapshot_server tf_snapshot_server;

/// Makes a server, with no clients.
TF_API tf_status tf_snapshot_server_create(tf_snapshot_server** out);
/// Frees the server, and all that it has handed out.
TF_API tf_status tf_snapshot_server_destroy(tf_snapshot_server* snapshot_server);
/// Adds a client, and gives its handle.
TF_API tf_status tf_snapshot_server_add_client(tf_snapshot_server* snapshot_server, tf_client* out);
/// Forgets a client. Its handle is then stale.
TF_API tf_status tf_snapshot_server_remove_client(tf_snapshot_server* snapshot_server, tf_client client);
/// Notes what is said in a world. Call it after every `advance` or `step`, or lines are missed.
TF_API tf_status tf_snapshot_server_watch(tf_snapshot_server* snapshot_server, tf_world* world);
/// Gives a snapshot to send to a client. Call it about ten times a second for each.
TF_API tf_status tf_snapshot_server_write(tf_snapshot_server* snapshot_server, tf_client client,
                                          tf_world* world, const tf_interest_definition* interest,
                                          const uint8_t** out, size_t* out_count);
/// Takes what a client has sent back, so that later snapshots can be smaller.
TF_API tf_status tf_snapshot_server_acknowledge(tf_snapshot_server* snapshot_server, tf_client client,
                                                const uint8_t* acknowledgement, size_t acknowledgement_count);

/// What a client draws for one of the server's people.
typedef struct tf_twin {
    /// Its handle in the server's world.
    tf_person id;
    /// Where it is, in metres.
    tf_point position;
    /// Its height, in metres up.
    float height;
    /// The storey or bridge deck that it is on, from -8 to 15. The street is 0.
    int32_t layer;
    /// Its velocity, in metres a second.
    tf_vec2 velocity;
    /// The way that it faces, as a unit vector.
    tf_vec2 facing;
    /// Its role.
    const char* role;
    /// What it is doing.
    const char* activity;
    /// What the whole body plays: `idle`, `walk`, `run` or an activity's animation.
    const char* animation;
    /// An animation of the hands to play on top; or empty.
    const char* gesture;
    /// The item in its hands; or empty.
    const char* carried;
    /// How frightened it is, from 0 to 1, in sevenths.
    float fear;
    /// The line that it has up, cut to 1,000 bytes; or empty.
    const char* speech;
    /// Whether `speech` has begun since the last `advance`.
    bool starts_speaking;
} tf_twin;

/// The client's side of a snapshot server. It decides nothing. Make a new one for each connection.
typedef struct tf_twins tf_twins;

/// Makes a client that knows of nobody.
TF_API tf_status tf_twins_create(tf_twins** out);
/// Frees the client, and all that it has handed out.
TF_API tf_status tf_twins_destroy(tf_twins* twins);
/// Takes a snapshot. One that is late or repeated is passed over, and one that is faulty is refused.
TF_API tf_status tf_twins_receive(tf_twins* twins, const uint8_t* snapshot, size_t snapshot_count);
/// Gives the bytes to send back after each `receive`, as unreliably as the snapshots come.
TF_API tf_status tf_twins_acknowledgement(tf_twins* twins, const uint8_t** out, size_t* out_count);
/// Lets `seconds` pass, and gives everybody to draw. Call it every frame, after the frame's snapshots.
TF_API tf_status tf_twins_advance(tf_twins* twins, double seconds, const tf_twin** out, size_t* out_count);
/// Gives the time of the server's world that they show, in seconds.
TF_API tf_status tf_twins_time(tf_twins* twins, double* out);

// NOLINTEND(modernize-*, performance-enum-size)

#endif
