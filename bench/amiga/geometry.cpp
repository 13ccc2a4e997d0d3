// geometry FILE MOTION: turns the sector Bench.Model through 256 frames, and prints the cycles of each from
// the three angles to the painter's call: their sum, the first, and the largest of the rest.
#include "turntable.hpp"

std::int32_t bench_main(char* arguments) {
    bench::Turntable table;
    if (!table.start(arguments))
        return 10;
    WildPainter painter{};
    painter.draw = [](WildPainter*, const WildDrawing*) {};
    painter.bitmap = {nullptr, bench::side, bench::side, 4, 0};
    bench::Totals totals;
    for (long frame = 0; frame < bench::frames; ++frame) {
        table.prepare(frame);
        totals.add(bench::cycles([&] { table.draw(painter); }));
    }
    totals.print();
    return 0;
}
