// Runs the link stages and then the budget check. The two meet here because link/ may not use analyse/.
#include "compile/finish.hpp"

#include "analyse/budgets.hpp"
#include "link/link.hpp"

namespace wild {

void finish_and_check(Compiled& scene, std::optional<Target> target, ObjectReport& report) {
    if (report.failed())
        return;
    report.attempt(Graph::root, [&] {
        finish_scene(scene, target, report);
        check_budgets(scene.graph, report);
    });
}

} // namespace wild
