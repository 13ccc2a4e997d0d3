// Turns the strengths of a model's lamps, whose units differ from one format to the next, into Wild's.
#pragma once

#include "front/model/rigid.hpp"

namespace wild {

struct LampFields {
    int intensity;
    std::optional<int> range; ///< A sun has none.
};

/// One factor for all of a model's lamps, as a camera's exposure is. It makes the well-lit faces bright, but not white.
class Exposure {
public:
    /// `scale` is Wild's units for each unit of the model.
    Exposure(const Model& model, const RigidModel& rigid, double scale);

    /// For a sun or a point light of that model.
    LampFields fields_of(const ModelLight& light) const;

private:
    double scale_;
    double factor_ = 1;
};

} // namespace wild
