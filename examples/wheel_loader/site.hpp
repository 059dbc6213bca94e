// A thin C++ layer over the C API: ownership, exceptions, and short ways to make bodies and joints.
#pragma once

#include <spook/spook.h>

#include <cmath>
#include <memory>
#include <stdexcept>

inline SpookVec3 operator+(SpookVec3 a, SpookVec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline SpookVec3 operator-(SpookVec3 a, SpookVec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline SpookVec3 operator*(double k, SpookVec3 a) { return {k * a.x, k * a.y, k * a.z}; }
inline double length(SpookVec3 a) { return std::sqrt(a.x * a.x + a.y * a.y + a.z * a.z); }

// x is forward, y is left and z is up.
constexpr SpookVec3 forward{1, 0, 0}, left{0, 1, 0}, up{0, 0, 1};

inline SpookPose at(SpookVec3 position) { return {position, {0, 0, 0, 1}}; }

// A frame whose z lies along `direction`, which must not be straight down. Spook normalises the quaternion.
inline SpookPose along(SpookVec3 position, SpookVec3 direction) {
    return {position, {-direction.y, direction.x, 0, length(direction) + direction.z}};
}

inline void check(SpookStatus status) {
    if (status != SPOOK_OK) throw std::runtime_error(spook_last_error());
}

template <class Desc> Desc defaults(SpookStatus (*init)(Desc *, size_t)) {
    Desc desc;
    check(init(&desc, sizeof desc));
    return desc;
}

inline SpookShapeDesc box(SpookVec3 half_extents) {
    auto desc = defaults(spook_shape_desc_init);
    desc.half_extents = half_extents;
    return desc;
}

inline SpookShapeDesc round_shape(SpookShapeKind kind, double radius, double half_length = 0) {
    auto desc = defaults(spook_shape_desc_init);
    desc.kind = kind;
    desc.radius = radius;
    desc.half_length = half_length;
    return desc;
}

// A world in which everything is of one material.
class Site {
public:
    Site(double time_step, double friction, double density) {
        auto world_desc = defaults(spook_world_desc_init);
        world_desc.time_step = time_step;
        SpookWorld *made = nullptr;
        check(spook_world_create(&world_desc, &made));
        world_.reset(made);

        auto material_desc = defaults(spook_material_desc_init);
        material_desc.friction = friction;
        material_desc.density = density;
        check(spook_material_create(world(), &material_desc, &material_));
    }

    SpookWorld *world() const { return world_.get(); }

    SpookBody add_body(const SpookBodyDesc &desc) {
        SpookBody body;
        check(spook_body_create(world(), &desc, &body));
        return body;
    }

    void add_collider(SpookBody body, const SpookShapeDesc &shape_desc, SpookVec3 position = {}) {
        auto desc = defaults(spook_collider_desc_init);
        desc.body = body;
        desc.material = material_;
        desc.pose = at(position);
        SpookShape *shape = nullptr;
        check(spook_shape_create(&shape_desc, nullptr, 0, &shape));
        SpookCollider collider;
        const SpookStatus status = spook_collider_create(world(), &desc, shape, &collider);
        spook_shape_destroy(shape); // the collider has a reference of its own
        check(status);
    }

    // `anchor` and `axis` are in the world, with the bodies where they are now.
    SpookJoint add_joint(SpookJointKind kind, SpookBody first, SpookBody second, SpookVec3 anchor,
                         SpookVec3 axis) {
        auto desc = defaults(spook_joint_desc_init);
        desc.kind = kind;
        desc.first_body = first;
        desc.second_body = second;
        check(spook_joint_desc_place(world(), &desc, &anchor, nullptr, &axis, nullptr));
        SpookJoint joint;
        check(spook_joint_create(world(), &desc, &joint));
        return joint;
    }

    void add_motor(SpookJoint joint, double effort) {
        auto desc = defaults(spook_motor_desc_init);
        desc.min_effort = -effort;
        desc.max_effort = effort;
        check(spook_joint_set_motor(world(), joint, SPOOK_AXIS_MAIN, &desc));
    }

    void add_stops(SpookJoint joint, double reach) {
        auto desc = defaults(spook_range_desc_init);
        desc.low = -reach;
        desc.high = reach;
        check(spook_joint_set_range(world(), joint, SPOOK_AXIS_MAIN, &desc));
    }

    double coordinate(SpookJoint joint) const {
        SpookAxisState state;
        check(spook_joint_get_axis_state(world(), joint, SPOOK_AXIS_MAIN, &state, sizeof state));
        return state.coordinate;
    }

private:
    std::unique_ptr<SpookWorld, decltype(&spook_world_destroy)> world_{nullptr, spook_world_destroy};
    SpookMaterial material_{};
};
