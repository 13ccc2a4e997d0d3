// Adds a handler to input.device, ahead of Intuition's. The handler runs in the device's own task, and passes its
// events to the program through a ring buffer.
#include "amiga/input_device.hpp"

#include "amiga/hardware.hpp"
#include "amiga/system.hpp"

#include <wild/format/fixed.hpp>

#include <array>

namespace wild::amiga {
namespace {

/// The first members of the system's InputEvent.
struct InputEvent {
    static constexpr std::uint8_t raw_key = 1;
    static constexpr std::uint8_t raw_mouse = 2;
    static constexpr std::uint16_t released = 0x80;    ///< In the code.
    static constexpr std::uint16_t left_button = 0x68; ///< A code, which the right button's follows.
    static constexpr std::uint16_t repeated = 0x200;   ///< In the qualifier.

    InputEvent* next;
    std::uint8_t kind;
    std::uint8_t subclass;
    std::uint16_t code;
    std::uint16_t qualifier;
    std::int16_t x, y;
};

/// The system's MsgPort.
struct MessagePort {
    static constexpr std::uint8_t node_type = 4;

    ListNode node;
    std::uint8_t flags;
    std::uint8_t signal;
    void* task;
    void *head, *tail, *tail_predecessor;
    std::uint16_t list_type;
};

/// The system's IOStdReq.
struct DeviceRequest {
    ListNode node;
    MessagePort* reply_port;
    std::uint16_t length;
    void *device, *unit;
    std::uint16_t command, flags;
    std::uint32_t actual, bytes;
    void* data;
    std::uint32_t offset;
};

/// The commands of input.device.
enum Command : std::uint16_t { AddHandler = 9, RemoveHandler = 10 };

/// Intuition's handler has priority 50.
constexpr std::int8_t handler_priority = 100;

/// Its bit 7 is clear while the joystick's button is down.
constexpr std::uint32_t cia_a_port_a = 0xbfe001;
/// The joystick's switches, in the order of their codes.
constexpr std::uint16_t joystick_switches = 5;

Interrupt handler;

/// The handler adds at `end`, and the program takes from `start`.
struct {
    std::array<WildInput, 64> entries;
    volatile std::uint16_t start, end;
} queue;

/// The mouse's motion would soon fill the queue, so the handler only sums it.
volatile std::int16_t mouse_x, mouse_y;
/// Those sums when the program last took them.
WildSpot mouse_taken;
/// The joystick's switches as the program last heard of them.
std::uint32_t joystick_taken;

std::uint16_t after(std::uint16_t index) {
    return static_cast<std::uint16_t>((index + 1U) % queue.entries.size());
}

/// The input is lost if the queue is full.
void enqueue(WildU16 kind, WildU16 code) {
    const std::uint16_t next = after(queue.end);
    if (next == queue.start)
        return;
    queue.entries[queue.end] = {.kind = kind, .code = code, .x = 0, .y = 0};
    asm volatile("" ::: "memory"); // The entry must be written before it is announced.
    queue.end = next;
}

void handle_event(InputEvent& event) {
    const auto code = static_cast<std::uint16_t>(event.code & (InputEvent::released - 1U));
    const WildU16 kind = (event.code & InputEvent::released) != 0 ? WILD_INPUT_RELEASE : WILD_INPUT_PRESS;
    if (event.kind == InputEvent::raw_key) {
        if ((event.qualifier & InputEvent::repeated) == 0)
            enqueue(kind, code);
    } else if (event.kind == InputEvent::raw_mouse) {
        mouse_x = word(mouse_x + event.x);
        mouse_y = word(mouse_y + event.y);
        if (code == InputEvent::left_button)
            enqueue(kind, WILD_CODE_MOUSE_LEFT);
        if (code == InputEvent::left_button + 1)
            enqueue(kind, WILD_CODE_MOUSE_RIGHT);
    } else {
        return;
    }
    // The later handlers ignore an event of no kind.
    event.kind = 0;
}

/// Opens input.device for one command. Kickstart 1.3 has no call that makes a port, so this makes one by hand.
/// The arguments of each call() are the function, its library, and the values for d0, d1, a0 and a1.
void send_command(Command command) {
    MessagePort port{};
    port.node.type = MessagePort::node_type;
    port.signal = static_cast<std::uint8_t>(call(os_AllocSignal, exec(), -1));
    if (port.signal == UINT8_MAX)
        return;
    port.task = call<void*>(os_FindTask, exec());
    port.head = static_cast<void*>(&port.tail);
    port.tail_predecessor = static_cast<void*>(&port.head);

    DeviceRequest request{};
    request.reply_port = &port;
    request.length = sizeof request;
    const auto error = static_cast<std::uint8_t>(call(os_OpenDevice, exec(), 0, 0, "input.device", &request));
    if (error == 0) {
        request.command = command;
        request.data = &handler;
        call(os_DoIO, exec(), 0, 0, nullptr, &request);
        call(os_CloseDevice, exec(), 0, 0, nullptr, &request);
    }
    call(os_FreeSignal, exec(), port.signal);
}

/// A bit for each of up, down, left, right and fire.
std::uint32_t read_joystick() {
    // Left and right are bits 9 and 1. Up and down are each of those, exclusive-or the bit below it.
    const std::uint32_t lines = Chips().read(Joy1dat);
    const std::uint32_t differences = lines ^ lines >> 1U;
    const std::uint32_t up = differences >> 8U & 1U;
    const std::uint32_t down = differences & 1U;
    const std::uint32_t left = lines >> 9U & 1U;
    const std::uint32_t right = lines >> 1U & 1U;
    const std::uint32_t fire = (member<std::uint8_t>(nullptr, cia_a_port_a) & 0x80U) == 0 ? 1 : 0;
    return up | down << 1U | left << 2U | right << 3U | fire << 4U;
}

bool take_joystick(WildInput& input) {
    const std::uint32_t now = read_joystick();
    for (std::uint16_t number = 0; number < joystick_switches; ++number) {
        const std::uint32_t bit = 1U << number;
        if (((now ^ joystick_taken) & bit) == 0)
            continue;
        joystick_taken ^= bit;
        const WildU16 kind = (now & bit) != 0 ? WILD_INPUT_PRESS : WILD_INPUT_RELEASE;
        input = {.kind = kind, .code = static_cast<WildU16>(WILD_CODE_JOYSTICK + number), .x = 0, .y = 0};
        return true;
    }
    return false;
}

bool take_motion(WildInput& input) {
    const WildSpot now{mouse_x, mouse_y};
    if (now.x == mouse_taken.x && now.y == mouse_taken.y)
        return false;
    input = {.kind = WILD_INPUT_MOVE, .code = 0, .x = word(now.x - mouse_taken.x), .y = word(now.y - mouse_taken.y)};
    mouse_taken = now;
    return true;
}

bool take_queued(WildInput& input) {
    if (queue.start == queue.end)
        return false;
    input = queue.entries[queue.start];
    queue.start = after(queue.start);
    return true;
}

} // namespace

void capture_input() {
    handler = make_interrupt(handler_priority, system_input_handler, nullptr);
    send_command(AddHandler);
}

void release_input() {
    send_command(RemoveHandler);
}

bool take_input(WildInput& input) {
    return take_joystick(input) || take_motion(input) || take_queued(input);
}

} // namespace wild::amiga

/// system_input_handler, in system.s, calls this in the task of input.device.
void system_on_input(void* events) {
    using wild::amiga::InputEvent;
    for (auto* event = static_cast<InputEvent*>(events); event != nullptr; event = event->next)
        wild::amiga::handle_event(*event);
}
