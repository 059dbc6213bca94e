// Drives a machine roughly for hours, while bodies come and go and the world is rewound. docs/robustness.md has the method.
//
// Usage: soak loader|forklift|dumper MINUTES [SEED], from the repository's root.

#include <malloc.h>

#include <chrono>
#include <cstdio>
#include <utility>

#include "machines.hpp"

namespace {

constexpr int periods = 8;
constexpr size_t most_debris = 10;
constexpr double gravity = 9.81, joint_compliance = 1e-10;
// In m and s.
constexpr double widest_gap = 1e-3, longest_gap_time = 0.5;
// In m, as a lift of all bodies. A tumbling box can end up so far inside a wheel, which is then pushed off it.
constexpr double largest_gain = 0.05;

double seconds_of(const std::function<void()> &work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

struct Tally {
    double step_time = 0, worst_gap = 0, gap_time = 0, gain = 0, memory = 0;
    long steps = 0, unconverged = 0, made = 0, rewinds = 0, rescues = 0;
};

struct Drive {
    spook::Joint joint;
    SpookAxis axis;
    double coordinate;
};

class Soak {
public:
    Soak(const std::string &name, uint64_t seed) : machine_(add_machine(site_, name)), start_(world_.get_pose(machine_.chassis)) {
        driver_.random.seed(seed);
        joints_ = world_.list_joints();
        for (spook::Joint joint : joints_)
            for (SpookAxis axis : world_.list_free_axes(joint)) drives_.push_back({joint, axis, 0});
    }

    Tally run_until(double time) {
        tally_ = {};
        while (world_.get_time() < time) {
            advance(55);
            repeat(5);
            const struct mallinfo2 heap = mallinfo2();
            tally_.memory = std::max(tally_.memory, static_cast<double>(heap.uordblks + heap.hblkhd));
        }
        return tally_;
    }

    // The time of this world's steps over that of a new world's in the same state, which does the same work.
    double ageing() {
        spook::World fresh = spook::World::from_snapshot(world_.save_snapshot());
        // Nobody drives meanwhile, so those steps are taken back.
        const spook::RewindPoint point = world_.create_rewind_point();
        std::vector<double> ratios;
        while (ratios.size() < 61) ratios.push_back(seconds_of([&] { world_.step(); }) / seconds_of([&] { fresh.step(); }));
        require(fresh.get_state_hash() == world_.get_state_hash(), "a snapshot went on otherwise");
        world_.rewind(point);
        std::sort(ratios.begin(), ratios.end());
        return ratios[ratios.size() / 2];
    }

private:
    void require(bool holds, const std::string &problem) const {
        if (!holds) throw std::runtime_error(problem + " at " + std::to_string(world_.get_time()) + " s");
    }

    void repeat(int seconds) {
        const spook::RewindPoint point = world_.create_rewind_point();
        const Driver driver = driver_;
        advance(seconds);
        const uint64_t hash = world_.get_state_hash();
        world_.rewind(point), driver_ = driver, gain_ = 0, gap_time_ = 0;
        advance(seconds);
        require(world_.get_state_hash() == hash, "a rewind went on otherwise");
        tally_.rewinds++;
    }

    void advance(int seconds) {
        for (int step = 0; step < seconds * steps_per_second; step++) {
            const bool drops = driver_.once_in(10), rescues = step == 30 * steps_per_second, is_edited = drops || rescues || step == 0;
            if (drops) drop_debris();
            if (rescues) rescue();
            driver_.jerk_levers();
            machine_.operate(driver_);
            if (is_edited) energy_ = energy(world_.get_measures()), work_of_drives();
            tally_.step_time += seconds_of([&] { world_.step(); });
            judge(energy_);
        }
    }

    // It falls from 7 m, on the machine or beside it.
    void drop_debris() {
        std::vector<spook::Body> &debris = driver_.debris;
        if (debris.size() == most_debris) {
            std::swap(debris[driver_.random() % most_debris], debris.back());
            world_.destroy_body(debris.back()), debris.pop_back();
        }
        const spook::Vec3 near = world_.get_pose(machine_.chassis).position;
        const auto around = [&](double middle) { return std::clamp(middle + driver_.between(-3, 3), 1 - yard, yard - 1); };
        spook::BodyDesc desc;
        desc.pose = along({around(near.x), around(near.y), near.z + 7}, {driver_.between(-1, 1), driver_.between(-1, 1), 1});
        const double size = driver_.between(0.08, 0.35);
        const std::array shapes{box({size, 0.7 * size, 0.4 * size}), round_shape(SPOOK_SHAPE_KIND_SPHERE, size),
                                round_shape(SPOOK_SHAPE_KIND_CYLINDER, size / 2, size), round_shape(SPOOK_SHAPE_KIND_CAPSULE, size / 2, size)};
        const spook::ShapeDesc &shape = shapes[driver_.random() % shapes.size()];
        // Two that were made in one place would be pushed apart, which is work.
        for (spook::Body other : debris)
            if (length(world_.get_pose(other).position - desc.pose.position) < 1.2) return;
        site_.add_collider(debris.emplace_back(world_.create_body(desc)), shape);
        tally_.made++;
    }

    // A machine that is on its side, or has been stuck for a minute, is dropped at its starting place from 3 m.
    void rescue() {
        const auto [place, turn] = world_.get_pose(machine_.chassis);
        const bool has_moved = length(place - std::exchange(driver_.last_seen, place)) > 0.5;
        if (has_moved && turn.x * turn.x + turn.y * turn.y < 0.25) return;
        world_.destroy_bodies(driver_.debris), driver_.debris.clear();
        world_.move_machine(machine_.chassis, {start_.position + 3 * up, start_.orientation});
        tally_.rescues++;
    }

    // A wedged machine stores much in the compliance of its joints and contacts, which the measures count as rigid.
    double energy(const spook::Measures &now) {
        double sum = now.kinetic_energy + now.gravitational_energy + now.elastic_energy;
        for (spook::Joint joint : joints_) sum += joint_compliance * std::pow(length(world_.get_joint_state(joint).force), 2) / 2;
        world_.get_contacts_into(contacts_);
        for (const spook::ContactState &contact : contacts_) sum += contact.gap < 0 ? -contact.gap * length(contact.force) / 2 : 0;
        return sum;
    }

    // It goes by the travel since the last call. On a machine that turns, a speed is not quite that over the time.
    double work_of_drives() {
        double work = 0;
        for (Drive &drive : drives_) {
            const spook::AxisState state = world_.get_axis_state(drive.joint, drive.axis);
            const double travel = state.coordinate - std::exchange(drive.coordinate, state.coordinate);
            work += (state.motor_effort + state.servo_effort + state.host_effort) * travel;
        }
        return work;
    }

    void judge(double energy_before) {
        const spook::Measures now = world_.get_measures();
        energy_ = energy(now);
        require(std::isfinite(energy_ + now.worst_joint_gap), "a number is not finite");
        for (const spook::Warning &warning : world_.get_warnings())
            require(warning.kind == SPOOK_WARNING_KIND_NOT_CONVERGED || warning.kind == SPOOK_WARNING_KIND_CONFLICT,
                    "there is a warning of kind " + std::to_string(warning.kind));

        // The most that any run of steps has gained beyond the drives' work.
        gain_ = std::max(0.0, gain_ + energy_ - energy_before - work_of_drives());
        gap_time_ = now.worst_joint_gap > widest_gap ? gap_time_ + time_step : 0;
        tally_.gain = std::max(tally_.gain, gain_ / (now.mass * gravity));
        tally_.gap_time = std::max(tally_.gap_time, gap_time_);
        tally_.worst_gap = std::max(tally_.worst_gap, now.worst_joint_gap);
        tally_.steps++, tally_.unconverged += !world_.get_stats().converged;
    }

    Site site_{time_step, /* friction */ 0.7, /* density */ 2000};
    spook::World &world_ = site_.world;
    Machine machine_;
    spook::Pose start_;
    std::vector<spook::Joint> joints_;
    std::vector<Drive> drives_;
    Driver driver_;
    Tally tally_;
    std::vector<spook::ContactState> contacts_;
    double energy_ = 0, gain_ = 0, gap_time_ = 0;
};

bool run(const std::string &name, double minutes, uint64_t seed) {
    Soak soak(name, seed);
    bool holds = true;
    std::printf("%s\nminute  made  rewinds  rescues  unconverged  gap/mm  over 1 mm/s  gain/mm  heap/kB  step/us  ageing\n", name.c_str());
    for (int period = 1; period <= periods; period++) {
        const double end = minutes * period / periods;
        const Tally own = soak.run_until(60 * end);
        const double steps = static_cast<double>(std::max(own.steps, 1L));
        std::printf("%6.0f %5ld %8ld %8ld %11.3f%% %7.3f %12.2f %8.2f %8.0f %8.1f %7.2f\n", end, own.made, own.rewinds, own.rescues,
                    100 * static_cast<double>(own.unconverged) / steps, 1e3 * own.worst_gap, own.gap_time, 1e3 * own.gain,
                    own.memory / 1e3, 1e6 * own.step_time / steps, soak.ageing());
        std::fflush(stdout);
        holds = holds && own.gap_time <= longest_gap_time && own.gain <= largest_gain;
    }
    return holds;
}

} // namespace

int main(int argc, char **argv) {
    try {
        if (argc != 3 && argc != 4) throw std::runtime_error("usage: soak loader|forklift|dumper MINUTES [SEED]");
        if (!run(argv[1], std::stod(argv[2]), argc == 4 ? std::stoull(argv[3]) : 1)) throw std::runtime_error("a gap lasted, or energy was gained");
    } catch (const std::exception &error) {
        std::fprintf(stderr, "soak: %s\n", error.what());
        return 1;
    }
}
