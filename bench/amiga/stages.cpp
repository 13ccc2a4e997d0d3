// stages FILE MOTION: after a frame of the turntable, prints the points that it projected and the faces that it lit,
// each followed by the cycles to do so again; then all its faces, and the cycles to test which way each one faces.
#include "render/memo.hpp"
#include "turntable.hpp"

std::int32_t bench_main(char* arguments) {
    using namespace wild::engine;
    bench::Turntable table;
    if (!table.start(arguments))
        return 10;
    static const WildNode* node;
    WildPainter painter{};
    painter.draw = [](WildPainter*, const WildDrawing* drawing) { node = drawing->node; };
    painter.bitmap = {nullptr, bench::side, bench::side, 4, 0};
    table.prepare(40);
    table.draw(painter);
    if (node == nullptr)
        return 10;
    Memo& memo = *known_shape(*node)->memo;
    bench::print(memo.project.count);
    bench::print(bench::cycles([&] { memo.kernel(&memo.project, &memo.lens); }));
    bench::print(memo.drawing.count);
    bench::print(bench::cycles([&] { kernel_shade(&memo.shade, memo.shown, memo.drawing.count); }));
    bench::print(static_cast<std::uint32_t>(known_shape(*node)->faces.size()));
    std::fill_n(memo.facing.expiries, known_shape(*node)->faces.size(), 0);
    bench::print(bench::cycles([&] { kernel_face(&memo.facing, renderer_of(*node).listed); }));
    bench::print({"\n", 1});
    return 0;
}
