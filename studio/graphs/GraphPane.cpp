#include "studio/graphs/GraphPane.h"

namespace plotwright::studio {

GraphPane::GraphPane(Project&, StorySession&, QWidget* parent) : QWidget(parent) {}

void GraphPane::showCauses(const Run&, EventId) {}

} // namespace plotwright::studio
