// Compiles a module, and runs it.
#include "analyse/preview/host.hpp"
#include "fuzz.hpp"

void wild::test::fuzz(ByteSpan input) {
    static const auto source =
        scratch_file("scene.xml", as_bytes(R"(<scene><world piece-size="1024" hex-cells="8"><script file="code.script"/>
        <arena name="Room"><terrain/><alien name="A" script="Thing"/><alien name="B" script="Thing" position="300 0 400"/>
        <alien name="Seed" script="Thing" prototype="true"/><trigger name="Mat" script="Thing"/></arena></world></scene>)"));
    scratch_file("code.script", input);
    if (const auto scene = compile(source)) {
        HostEngine engine(scene->graph, HostEngine::Layers{});
        wild_frame_move(engine.get(), 8);
    }
}
