// The driver of the script compiler. The compiler is syntax-directed, in the manner of Wirth's "Compiler
// Construction": a recursive-descent parser checks types and generates code as it goes, and builds no syntax tree.
//
//   Lexer            lexer, token_cursor
//   Parser           parse_modules, parse_members and parse_constants for declarations;
//                    parse_statements, parse_expressions and parse_names for the bodies of methods
//   Symbol table     symbols, local_scope, natives, scene_objects
//   Type check       type_check
//   Code generation  code_generator, bind_objects
//
// A name may be used before its declaration, so the parser visits the tokens in the passes that `parse_scripts` lists.
#include "script/compile_scripts.hpp"

#include "graph/source_names.hpp"
#include "script/bind_objects.hpp"
#include "script/parse_body.hpp"
#include "script/parse_declarations.hpp"

#include <bit>
#include <deque>

namespace wild {
namespace script {
namespace {

/// One script file. Tokens and symbols point into its text, so it must not move while they are in use.
struct Module {
    Source source;
    std::vector<Token> tokens;
};

/// Unpacks a MODULE attribute, which holds the file's path, a NUL and the file's text.
Source source_of_module(ByteSpan attribute) {
    const std::string_view contents = as_text(attribute);
    const std::size_t path_length = std::min(contents.find('\0'), contents.size() - 1);
    return {.path = contents.substr(0, path_length), .text = std::string(contents.substr(path_length + 1))};
}

/// Reads the graph's script files into `modules`, and compiles them into `program`. An error ends only the declaration
/// or the method that holds it, but then the later passes are skipped, since their errors would only be consequences.
void parse_scripts(const Graph& graph, std::deque<Module>& modules, Program& program, Report& report) {
    Declarations declarations;
    for (const ObjectIndex object : graph.walk()) {
        const std::optional<ByteSpan> attribute = graph.attribute(object, tag::Module);
        if (!attribute)
            continue;
        report.attempt({}, [&] {
            Module& module = modules.emplace_back();
            module.source = source_of_module(*attribute);
            module.tokens = read_tokens(module.source);
            scan_module(program.symbols, TokenCursor(module.tokens), declarations);
        });
    }
    for (const GlobalDeclaration& global : declarations.globals)
        report.attempt({}, [&] { parse_global(program, global); });
    if (report.failed())
        return;

    parse_definitions(program, declarations.definitions, report);
    if (report.failed())
        return;

    for (Method& method : program.symbols.methods)
        report.attempt({}, [&] { compile_body(program, method); });
}

void remove_sources(Graph& graph) {
    for (const ObjectIndex object : graph.walk()) {
        graph.remove(object, tag::Script);
        graph.remove(object, tag::With);
        graph.remove(object, tag::Module);
    }
}

void compile_sources(Graph& graph, ObjectReport& report) {
    std::deque<Module> modules;
    Program program(graph);

    // The modules do not outlive this function, so errors in them go into a separate report. Merging that report
    // turns its locations into lines and columns while the text is still there.
    Report module_report;
    module_report.run([&] { parse_scripts(graph, modules, program, module_report); });
    report.run_report().merge(module_report);
    if (module_report.failed())
        return;

    const std::size_t scripted_objects = bind_objects(graph, program, report);
    const Bytes code = program.code.finish(program.symbols.message_names());
    remove_sources(graph);
    if (scripted_objects != 0)
        graph.set(program.scene.world(), tag::Code, code);
}

bool has_script_sources(const Graph& graph) {
    return std::ranges::any_of(graph.walk(), [&](ObjectIndex object) {
        return graph.attribute(object, tag::Script) || graph.attribute(object, tag::With) ||
               graph.attribute(object, tag::Module);
    });
}

/// Hashes all that bytecode assumes about the scene: the paths of its nodes, their order, and which are prototypes.
std::uint32_t checksum_of_objects(const Graph& graph) {
    constexpr int rotation = 5;
    std::uint32_t checksum = 0;
    for (const ObjectIndex object : graph.walk()) {
        const TypeId object_type = graph[object].type;
        if (!becomes_node(object_type) || is_scene_or_world(object_type))
            continue;
        checksum = std::rotl(checksum, rotation) + raw(hash_path(source_path(graph, object)));
        if (graph.attribute(object, tag::Prototype))
            ++checksum;
    }
    return checksum;
}

/// Checks the code file that the world names, and leaves only its bytecode in the world's CODE attribute.
void use_code_file(Graph& graph, ObjectIndex world, ByteSpan file, ObjectReport& report) {
    const ByteSpan code = file.subspan(std::min(file.size(), sizeof(format::U32)));
    if (has_script_sources(graph) || !std::ranges::equal(seal_code(graph, code), file))
        report.error(world, "code: it was compiled for other objects than these, or there are script sources too",
                     "name the scripts' sources instead, and remove 'code', 'definition' and 'prompt'");
    graph.set(world, tag::Code, Bytes(code.begin(), code.end()));
}

} // namespace
} // namespace script

Bytes seal_code(const Graph& graph, ByteSpan code) {
    Bytes file;
    put(file, format::U32{script::checksum_of_objects(graph)});
    append(file, code);
    return file;
}

void compile_scripts(Graph& graph, ObjectReport& report) {
    const ObjectIndex world = script::find_world(graph);
    const std::optional<ByteSpan> code_file = graph.attribute(world, tag::Code);
    if (code_file)
        script::use_code_file(graph, world, *code_file, report);
    else if (script::has_script_sources(graph))
        script::compile_sources(graph, report);
}

} // namespace wild
