#include "studio/charts/CurvesPane.h"

namespace plotwright::studio {

CurvesPane::CurvesPane(Project&, StorySession&, QWidget* parent) : QWidget(parent) {}

} // namespace plotwright::studio
