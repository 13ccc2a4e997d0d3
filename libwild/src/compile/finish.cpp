// Runs the link stages and then the budget check. The two meet here because link/ may not use analyse/.
#include "compile/finish.hpp"

#include "analyse/budgets.hpp"
#include "compile/fit.hpp"

namespace wild {

void finish_and_check(Compiled& scene, const LinkOptions& options, ObjectReport& report) {
    if (report.failed())
        return;
    report.attempt(Graph::root, [&] {
        const PreparedScene prepared = prepare_scene(scene, options, report);
        complete_and_fit(scene, prepared, options, report);
        check_budgets(scene.graph, report);
    });
}

} // namespace wild
