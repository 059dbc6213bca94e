// What a simulator has before it takes up Spook: a model of the driveline, and one of the tyres. Neither
// knows of Spook. The figures are made up, to suit a 2.5 t truck.
#pragma once

#include <algorithm>
#include <cmath>

// A governed diesel, a torque converter and a reversing gear.
class Driveline {
public:
    // `gear` is 1, 0 or -1, and `axle_speed` is in rad/s. Returns the torque on the axle, in N m.
    double advance(double throttle, int gear, double axle_speed, double time_step) {
        const double governed = idle_speed + throttle * (top_speed - idle_speed);
        const double fuel = std::clamp((governed - speed_) / droop, 0.0, 1.0);
        const double full_load = peak_torque * (1 - std::pow(speed_ / peak_speed - 1, 2));

        // The pump's torque goes as its speed squared, and ends where the turbine has caught up with it.
        const double ratio = std::clamp(gear * axle_speed * reduction / speed_, 0.0, 1.0);
        const double pump = gear == 0 ? 0 : capacity * speed_ * speed_ * (1 - ratio * ratio);
        const double turbine = pump * std::max(1.0, stall_ratio - (stall_ratio - 1) * ratio / coupling_point);
        speed_ += time_step * (fuel * full_load - pump - drag * speed_) / inertia;
        return gear * reduction * turbine;
    }

    double revolutions_per_minute() const { return speed_ * 9.549; }

private:
    // Speeds are in rad/s, and the rest in SI units too.
    static constexpr double idle_speed = 85, peak_speed = 170, top_speed = 260, droop = 12;
    static constexpr double peak_torque = 170, inertia = 0.6, drag = 0.08;
    static constexpr double capacity = 3e-3, stall_ratio = 2.6, coupling_point = 0.85, reduction = 15;

    double speed_ = idle_speed;
};

// What a tyre can do in this step.
struct Grip {
    double friction;
    // Slip speed per force, in m/(N s): the way that it rolls, and sideways.
    double rolling_slip, side_slip;
};

// `load` is in N, and `speed` in m/s. Friction falls with the load, and the stiffnesses level off.
inline Grip grip_of(double load, double speed) {
    constexpr double rated_load = 20e3;
    const double share = std::clamp(load / rated_load, 0.05, 3.0);
    const double cornering_stiffness = 1.2e5 * std::sin(2 * std::atan(share / 1.5)); // N/rad
    const double slip_stiffness = 2e5 * share;                                       // N
    return {0.9 - 0.15 * share, std::abs(speed) / slip_stiffness, std::abs(speed) / cornering_stiffness};
}
