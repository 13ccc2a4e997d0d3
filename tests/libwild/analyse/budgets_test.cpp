// Tests that a scene over one of its budgets fails to build, with a message that names the cause.
#include "engine.hpp"
#include "libwild/front/sources.hpp"

namespace wild::test {
namespace {

struct SizeBudgets {
    std::size_t bytes = 0;
    std::size_t chip_bytes = 0;
    std::size_t faces = 0;
};

/// Returns a scene that has two faces, the file `big` in any memory, and the file `small` in chip memory.
std::string scene_with_size_budgets(const SizeBudgets& budgets) {
    constexpr std::string_view source = R"(<scene budget-bytes='{}'>
        <arena name='A' budget-chip='{}' budget-faces='{}'>
            <data name='Small' file='small' chip='1'/>
            <data name='Big' file='big'/>
            <sector name='s'>{}</sector>
            <instance name='t' of='A.s'/>
        </arena>
    </scene>)";
    return fmt::format(source, budgets.bytes, budgets.chip_bytes, budgets.faces, triangle_xml);
}

/// Returns a scene with one box. `budgets` are the scene's fields.
std::string scene_with_time_budgets(std::string_view budgets) {
    return fmt::format("<scene {}><arena name='A'><sector name='Big'>{}</sector></arena></scene>", budgets,
                       box(90, 90, 90));
}

TEST_F(Sources, ABudgetNamesTheBiggestContributors) {
    scratch.write("big", Bytes(3000, 1));
    scratch.write("small", Bytes(500, 2));
    const std::string roomy = scene_with_size_budgets({.bytes = 99'999, .chip_bytes = 504, .faces = 2});
    const std::size_t size = image_of(roomy).size();

    const std::string just_enough = scene_with_size_budgets({.bytes = size, .chip_bytes = 504, .faces = 2});
    EXPECT_EQ(scratch.errors(just_enough), "");

    const std::string too_tight = scene_with_size_budgets({.bytes = size - 1, .chip_bytes = 499, .faces = 1});
    const std::string errors = scratch.errors(too_tight);
    EXPECT_THAT(errors, HasSubstr("bytes, which is 1 over its budget"));
    EXPECT_THAT(errors, HasSubstr("biggest: A.Big (3"));
    EXPECT_THAT(errors, HasSubstr("'A' has 504 bytes of chip memory"));
    EXPECT_THAT(errors, HasSubstr("'A' has 2 faces"));
    EXPECT_THAT(errors, HasSubstr("biggest: A.s (1), A.t (1)"));
}

TEST(Budgets, OfTimeFailTheBuildAndNameTheCause) {
    const Scratch scratch;

    const std::string within_both = scratch.errors(scene_with_time_budgets("budget-load='500' budget-frame='40'"));
    const std::string slow_to_load = scratch.errors(scene_with_time_budgets("budget-load='9'"));
    const std::string slow_to_draw = scratch.errors(scene_with_time_budgets("budget-frame='2'"));

    EXPECT_EQ(within_both, "");
    EXPECT_THAT(slow_to_load, AllOf(HasSubstr("ms of loading"), HasSubstr("A.Big")));
    EXPECT_THAT(slow_to_draw, AllOf(HasSubstr("ms in a frame"), HasSubstr("A.Big")));
}

} // namespace
} // namespace wild::test
