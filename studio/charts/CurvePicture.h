#pragma once

#include "studio/charts/Curves.h"
#include "studio/drawing/Pictures.h"

namespace plotwright::studio {

struct TitledCurves {
    QString title;
    Curves curves;
    std::vector<bool> shown;
};

/// A chart with its title and legend for each, one below the other. It uses widgets, so it needs the GUI thread.
QByteArray curvesAsPicture(const SharedPlottedStory& story, const std::vector<TitledCurves>& charts,
                           PictureFormat format);

} // namespace plotwright::studio
