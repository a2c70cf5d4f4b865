#include "studio/debugger/SimulatePane.h"

namespace plotwright::studio {

SimulatePane::SimulatePane(Project&, StorySession&, QWidget* parent) : QWidget(parent) {}

void SimulatePane::addView(QWidget* view) {
    view->setParent(this);
}

} // namespace plotwright::studio
