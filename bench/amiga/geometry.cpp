// bench-geometry FILE MOTION
//
// Times the geometry stage of each frame of a Turntable, from the three angles to the call of the painter. It prints
// the cycles as FrameCosts does.
#include "turntable.hpp"

std::int32_t bench_main(char* arguments) {
    bench::Turntable turntable;
    if (!turntable.start(arguments))
        return bench::failure;

    WildPainter painter = bench::null_painter(bench::side, bench::side);
    bench::FrameCosts costs;
    for (long frame = 0; frame < bench::frames; ++frame) {
        turntable.prepare(frame);
        const std::uint32_t cycles = bench::cycles([&] { turntable.draw(painter); });
        costs.add(cycles);
    }
    costs.print();
    return bench::success;
}
