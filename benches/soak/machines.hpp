// The example machines, each in a fenced yard, with a driver who throws the levers about at random.
#pragma once

#include <fstream>
#include <functional>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "../../examples/forklift/truck.hpp"

constexpr double time_step = 1.0 / 60;
constexpr int steps_per_second = 60;
// From the middle to the fence, in m.
constexpr double yard = 18;

// All that the host itself has to rewind.
struct Driver {
    std::mt19937_64 random;
    // Each from -1 to 1.
    std::array<double, 4> levers{};
    Driveline driveline;
    std::vector<spook::Body> debris;
    spook::Vec3 last_seen{};

    double between(double low, double high) { return low + (high - low) * 0x1p-53 * static_cast<double>(random() >> 11); }
    bool once_in(double seconds) { return between(0, seconds) < time_step; }

    // A lever jumps: mostly to one of its ends, and otherwise to rest or anywhere.
    void jerk_levers() {
        for (double &lever : levers)
            if (once_in(2)) lever = between(0, 5) < 1 ? 0 : std::clamp(between(-3, 3), -1.0, 1.0);
    }
};

struct Machine {
    spook::Body chassis;
    // Hands the levers to the world, before each step.
    std::function<void(Driver &)> operate;
};

// The motors that one lever drives, and their top speed.
struct Lever {
    std::vector<const char *> joints;
    double speed;
};

inline Machine with_motors(spook::World &world, const char *chassis, const std::vector<Lever> &levers) {
    return {world.find_body(chassis), [&world, levers](Driver &driver) {
                for (size_t index = 0; index < levers.size(); index++)
                    for (const char *joint : levers[index].joints)
                        world.set_motor_speed(world.find_joint(joint), levers[index].speed * driver.levers.at(index));
            }};
}

inline Machine add_loader(Site &site) {
    std::stringstream text;
    text << std::ifstream("examples/scenes/wheel_loader.json").rdbuf();
    site.world.load_scene(text.str());
    site.world.clear_schedule();
    return with_motors(site.world, "rear_frame",
                       {{{"front_frame-wheel0", "front_frame-wheel1", "axle-wheel2", "axle-wheel3"}, 6},
                        {{"front_frame-rear_frame"}, 0.8},
                        {{"lift_left", "lift_right"}, 0.4},
                        {{"tilt"}, 0.4}});
}

inline Machine add_dumper(Site &site) {
    spook::UrdfDesc desc;
    desc.ground = true;
    site.world.load_scene(spook::Import::from_urdf("examples/urdf/dumper/dumper.urdf", {}, desc).get_scene());
    return with_motors(site.world, "rear_frame", {{{"front_left", "front_right"}, 12}, {{"steering"}, 0.5}, {{"tip"}, 0.4}});
}

inline Machine add_forklift(Site &site) {
    Truck truck(site);
    const spook::Body chassis = site.world.list_bodies().front();
    site.add_fixed_box({0, 0, -1}, {40, 40, 1});
    // The example's own driver never runs the mast to its ends, so it has none.
    spook::RangeDesc mast;
    mast.low = 0, mast.high = 3;
    site.world.set_range(site.world.list_joints().back(), mast);
    return {chassis, [truck](Driver &driver) mutable {
                const auto [pedal, steering, lift, brake] = driver.levers;
                truck.driveline = driver.driveline;
                truck.operate({std::abs(pedal), brake > 0.9 || pedal == 0 ? 1.0 : 0.0, (pedal > 0) - (pedal < 0), 1.2 * steering, 0.5 * lift}, time_step);
                driver.driveline = truck.driveline;
            }};
}

inline Machine add_machine(Site &site, const std::string &name) {
    if (name != "loader" && name != "dumper" && name != "forklift") throw std::runtime_error("there is no machine " + name);
    const Machine machine = name == "loader" ? add_loader(site) : name == "dumper" ? add_dumper(site) : add_forklift(site);
    for (double side : {-yard - 1, yard + 1}) {
        site.add_fixed_box({side, 0, 5}, {1, yard + 2, 5});
        site.add_fixed_box({0, side, 5}, {yard + 2, 1, 5});
    }
    return machine;
}
