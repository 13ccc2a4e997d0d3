// Fuzzes the script compiler and the bytecode interpreter. The input is a module. If it compiles, it runs in a small
// scene whose objects use its definition `Thing`.
#include "analyse/preview/host.hpp"
#include "fuzz.hpp"

namespace wild::test {
namespace {

constexpr std::string_view scripted_scene = R"(<scene>
    <world piece-size="1024" hex-cells="8">
        <script file="code.script"/>
        <arena name="Room">
            <terrain/>
            <alien name="A" script="Thing"/>
            <alien name="B" script="Thing" position="300 0 400"/>
            <alien name="Seed" script="Thing" prototype="true"/>
            <trigger name="Mat" script="Thing"/>
        </arena>
    </world>
</scene>)";

constexpr long ticks_to_run = 8;

} // namespace

void fuzz(ByteSpan input) {
    static const std::filesystem::path source = scratch_file("scene.xml", as_bytes(scripted_scene));
    scratch_file("code.script", input);
    const Result<Compiled> scene = compile(source);
    if (!scene)
        return;
    HostEngine engine(scene->graph, HostEngine::Layers{});
    wild_frame_move(engine.get(), ticks_to_run);
}

} // namespace wild::test
