#include "engine.hpp"

namespace wild::test {

Running::Running(const Graph& graph, long spare) : HostEngine(graph, spare) {
    window.rect = {0, 0, 320, 256};
    window.near = WILD_USUAL_NEAR;
    window.flags = WILD_WINDOW_GRAPHICS;
    window.camera = wild_camera(get());
    view = wild_window_add(get(), &window, "View");
}

WildNode* Running::node(const std::string& path) {
    WildNode* const found = wild_node_find(wild_world(get()), path.c_str());
    return found != nullptr ? found : throw std::runtime_error("there is no node " + path);
}

WildObject Running::object(const std::string& path) const {
    WildObject found;
    return wild_path(file(), path.c_str(), &found) != 0 ? found
                                                        : throw std::runtime_error("there is no object " + path);
}

std::array<WildS32, 3> Running::place(const std::string& path) {
    WildRef ref;
    wild_node_ref(node(path), &ref);
    return {ref.o.x, ref.o.y, ref.o.z};
}

std::string box(int x, int y, int z, std::string_view color, bool inward) {
    std::string text = "<nebula>";
    for (int corner = 0; corner < 8; ++corner)
        text += fmt::format("<point position='{} {} {}'/>", (corner & 1) != 0 ? x : -x, (corner & 2) != 0 ? y : -y,
                            (corner & 4) != 0 ? z : -z);
    text += fmt::format("</nebula><shell color='{}'>", color);
    for (std::string face : {"0 2 3 1", "4 5 7 6", "0 1 5 4", "2 6 7 3", "0 4 6 2", "1 3 7 5"}) {
        if (inward)
            std::ranges::reverse(face);
        text += fmt::format("<face points='{}'/>", face);
    }
    return text + "</shell>";
}

std::string hall() {
    return fmt::format(
        R"(<scene><arena name="Room"><light name="Lamp" position="100 -300 -200" intensity="180"/><light intensity="-90"/>
        <sector name="Ground" position="0 900 0">{}</sector><sector name="Walls">{}</sector>
        <sector name="Step" position="-200 100 100" rotation="0 30 0">{}</sector><sector name="Post" position="300 0 0">{}</sector>
        <sector name="Flag" position="0 -200 300" two-sided="true"><nebula><point position="0 0 0"/><point position="150 0 0"/>
          <point position="0 90 0"/></nebula><shell color="#ffff00"><face points="0 1 2"/></shell></sector></arena></scene>)",
        box(20000, 100, 20000, "#208020"), box(1000, 400, 1000, "#8080ff", true), box(100, 50, 150, "#ff4020"),
        box(30, 300, 30, "#ffffff"));
}

Frame awkward_camera(Random& random) {
    const auto any = [&] { return glm::dvec3{random.real(), random.real(), random.real()}; };
    glm::dvec3 place = any() * glm::dvec3(1100, 500, 1100);
    switch (random.below(6)) {
    case 0:
        place = glm::dvec3(300, 0, 0) + any() * 40.0;
        break;
    case 1:
        place.y = std::array{400, -400, 50, 150, 300, 800}.at(random.below(6));
        break;
    case 2:
        place *= std::pow(10, 3 + 3 * random.real());
        return {place, looking_along(any() * 300.0 - place)};
    case 3:
        return {place, rotation_from_degrees({0, 90.0 * random.below(4), 0})};
    default:
        break;
    }
    return {place, rotation_from_degrees(any() * 180.0)};
}

Graph compile_sample(const Sample& sample) {
    CompileOptions options;
    options.placeholders = true;
    const fs::path file = shared_data() / sample.file;
    if (sample.camera == nullptr)
        return must(compile(file, options)).graph;
    return Scratch().graph(fmt::format("<scene><camera {}/><arena name='Box' mesh='{}' scale='2'><light position='556 "
                                       "-1000 -500' intensity='200'/><light intensity='-70'/></arena></scene>",
                                       sample.camera, fs::absolute(file).string()));
}

} // namespace wild::test
