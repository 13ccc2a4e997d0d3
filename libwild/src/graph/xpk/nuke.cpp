// NUKE: four interleaved bit streams read forwards, and literals read backwards from the end.
#include "graph/xpk/matches.hpp"
#include "graph/xpk/packers.hpp"

#include <algorithm>
#include <limits>

namespace wild {
namespace {

struct DistanceClass {
    std::uint32_t bits;
    std::uint32_t base;
};

constexpr std::array<DistanceClass, 16> classes{{
    {4, 0},
    {6, 16},
    {8, 80},
    {9, 336}, // length 2
    {4, 0},
    {7, 16},
    {9, 144},
    {11, 656},
    {13, 2704},
    {14, 10896}, // length 3
    {5, 0},
    {7, 32},
    {9, 160},
    {11, 672},
    {13, 2720},
    {14, 10912}, // longer
}};
constexpr std::uint32_t no_class = classes.size();
constexpr std::uint32_t window = classes.back().base + (1U << classes.back().bits) - 1;

/// The parse weighs every length up to this. A longer match is taken as it comes, but for its last bytes.
constexpr std::uint32_t longest_weighed = 128;

constexpr std::uint32_t class_of(Match match) {
    const std::uint32_t end = match.length == 2 ? 4 : match.length == 3 ? 10 : 16;
    for (std::uint32_t index = match.length == 2 ? 0 : end - 6; index < end; ++index)
        if (match.distance < classes[index].base + (1U << classes[index].bits))
            return index;
    return no_class;
}

constexpr std::uint32_t cost(std::uint32_t bits, std::uint32_t cycles) {
    return bits * cycles_per_bit + cycles;
}

// Bits, and the cycles that loader/nuke.s spends besides copying.
constexpr std::uint32_t class_cost(std::uint32_t index) {
    return cost(4 + classes[index].bits, 112 + classes[index].bits);
}

constexpr std::uint32_t length_cost(std::uint32_t length) {
    if (length < 4)
        return 0;
    const std::uint32_t nibbles = length < 7 ? 0 : 1 + (length - 7) / 15;
    return cost(2 + 4 * nibbles, 32 + 56 * nibbles);
}

/// What came last. A run's length modulo 3 decides whether its next literal needs another pair.
enum State : std::uint8_t { AfterMatch, OneLiteral, RunOf2, RunOf0, RunOf1, States };

struct LiteralStep {
    State to;
    std::uint32_t cost;
};

constexpr std::array<LiteralStep, States> literal_steps{{
    {OneLiteral, cost(10, 46)},
    {RunOf2, cost(10, 52)},
    {RunOf0, cost(8, 4)},
    {RunOf1, cost(8, 16)},
    {RunOf2, cost(10, 24)},
}};
constexpr std::uint32_t flag_cost = cost(1, 14);

/// A shortest path through the chunk, with five states at each position.
class Parse {
public:
    Parse(ByteSpan chunk, std::uint32_t depth)
        : size_(static_cast<std::uint32_t>(chunk.size())), nodes_(size_ + 1),
          finder_(chunk.first(size_ - 1), window, longest_weighed, depth) { // the last byte must be a literal
        nodes_[0].cost[AfterMatch] = 0;
        for (std::uint32_t position = 0; position < size_;)
            position = leave(position);
    }

    /// Literals have length 1.
    std::vector<Match> items() const {
        std::vector<Match> items;
        const auto& last = nodes_[size_].cost;
        auto state = static_cast<State>(std::ranges::min_element(last) - last.begin());
        for (std::uint32_t position = size_; position != 0; position -= items.back().length) {
            const Node& node = nodes_[position];
            items.push_back(state == AfterMatch ? Match{node.length, node.distance} : Match{1, 0});
            state = node.from[state];
        }
        std::ranges::reverse(items);
        return items;
    }

private:
    static constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max() / 2;

    struct Node {
        std::array<std::uint32_t, States> cost{unreached, unreached, unreached, unreached, unreached};
        std::array<State, States> from{};
        std::uint16_t length = 0;
        std::uint16_t distance = 0;
    };

    /// Tries every way on from a position. Returns the next position that is worth trying.
    std::uint32_t leave(std::uint32_t position) {
        const Node& node = nodes_[position];
        Node& next = nodes_[position + 1];
        start_cost_ = node.cost[AfterMatch] + flag_cost;
        start_state_ = AfterMatch;
        for (std::uint8_t state = 0; state < States; ++state) {
            const LiteralStep step = literal_steps[state];
            if (node.cost[state] + step.cost < next.cost[step.to]) {
                next.cost[step.to] = node.cost[state] + step.cost;
                next.from[step.to] = State{state};
            }
            if (state != AfterMatch && node.cost[state] < start_cost_) {
                start_cost_ = node.cost[state];
                start_state_ = State{state};
            }
        }
        std::uint32_t length = 2;
        for (Match match : finder_.at(position)) {
            if (match.length == longest_weighed) {
                match.length = finder_.extend(position, match.distance, match.length, size_ - 1 - position);
                length = match.length - longest_weighed / 4;
                try_lengths(position, length, match);
                return position + length;
            }
            try_lengths(position, length, match);
            length = match.length + 1;
        }
        return position + 1;
    }

    void try_lengths(std::uint32_t position, std::uint32_t shortest, Match match) {
        std::uint32_t index = no_class;
        for (std::uint32_t length = shortest; length <= match.length; ++length) {
            if (length <= 4 || length == shortest)
                index = class_of({length, match.distance});
            if (index == no_class)
                continue;
            Node& target = nodes_[position + length];
            const std::uint32_t total = start_cost_ + class_cost(index) + length_cost(length);
            if (total < target.cost[AfterMatch]) {
                target.cost[AfterMatch] = total;
                target.from[AfterMatch] = start_state_;
                target.length = static_cast<std::uint16_t>(length);
                target.distance = static_cast<std::uint16_t>(match.distance);
            }
        }
    }

    std::uint32_t size_;
    std::vector<Node> nodes_;
    MatchFinder finder_;
    std::uint32_t start_cost_ = 0;
    State start_state_ = AfterMatch;
};

/// The four streams. Each adds a unit to the output when it writes that unit's first bit, as the reader fetches it.
class Control {
public:
    void flag(bool set) { top_first(flags_, set ? 1 : 0, 1); }
    void pair(std::uint32_t value) { top_first(pairs_, value, 2); }
    void distance(std::uint32_t value, std::uint32_t bits) { top_first(distances_, value, bits); }

    void nibble(std::uint32_t value) {
        open(nibbles_, sizeof(format::U32));
        auto& unit = format::at<format::U32>(&out_[nibbles_.offset]);
        unit = unit | value << (32 - nibbles_.bits_left);
        nibbles_.bits_left -= 4;
    }

    Bytes take() { return std::move(out_); }

private:
    struct Unit {
        std::size_t offset = 0;
        std::uint32_t bits_left = 0;
    };

    void open(Unit& unit, std::uint32_t bytes) {
        if (unit.bits_left == 0) {
            unit = {out_.size(), 8 * bytes};
            out_.resize(out_.size() + bytes);
        }
    }

    void top_first(Unit& unit, std::uint32_t value, std::uint32_t bits) {
        while (bits != 0) {
            open(unit, sizeof(format::U16));
            const std::uint32_t now = std::min(bits, unit.bits_left);
            bits -= now;
            unit.bits_left -= now;
            auto& word = format::at<format::U16>(&out_[unit.offset]);
            word = static_cast<std::uint16_t>(word | (value >> bits & ((1U << now) - 1)) << unit.bits_left);
        }
    }

    Bytes out_;
    Unit flags_, pairs_, nibbles_, distances_;
};

void write_run(Control& control, std::uint32_t count) {
    control.flag(false);
    control.flag(count == 1);
    if (count == 1)
        return;
    for (; count > 4; count -= 3)
        control.pair(0);
    control.pair(5 - count);
}

void write_match(Control& control, Match match) {
    const std::uint32_t index = class_of(match);
    control.nibble(index);
    control.distance(match.distance - classes[index].base, classes[index].bits);
    if (match.length < 4)
        return;
    control.pair(match.length < 7 ? 7 - match.length : 0);
    if (match.length < 7)
        return;
    std::uint32_t more = match.length - 6;
    for (; more > 15; more -= 15)
        control.nibble(0);
    control.nibble(16 - more);
}

} // namespace

Bytes pack_nuke(ByteSpan chunk, std::uint32_t depth) {
    Control control;
    Bytes literals;
    std::uint32_t run = 0;
    std::size_t position = 0;
    for (const Match item : Parse(chunk, depth).items()) {
        if (item.length == 1) {
            literals.push_back(chunk[position]);
            ++run;
        } else {
            if (run != 0)
                write_run(control, std::exchange(run, 0));
            else
                control.flag(true);
            write_match(control, item);
        }
        position += item.length;
    }
    write_run(control, run);

    Bytes payload = control.take();
    payload.resize(round_up(payload.size() + literals.size(), 4));
    std::ranges::copy(literals, payload.rbegin());
    return payload;
}

} // namespace wild
