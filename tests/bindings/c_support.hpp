#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <townsfolk/townsfolk.h>

using testing::HasSubstr;

inline tf_world_definition small_town() {
    tf_world_definition town;
    EXPECT_EQ(tf_world_definition_default(&town, sizeof town), TF_STATUS_OK);
    town.people = 1500;
    town.start_time = 17.5 * 3600;
    return town;
}

inline tf_world* world_from(const tf_world_definition& town) {
    tf_world* world = nullptr;
    EXPECT_EQ(tf_world_create(&town, &world), TF_STATUS_OK) << tf_last_error();
    return world;
}

inline tf_hash hash_of(tf_world* world) {
    tf_hash hash = 0;
    EXPECT_EQ(tf_world_hash(world, &hash), TF_STATUS_OK);
    return hash;
}
