#pragma once

#include "studio/widgets/Theme.h"

#include <QIcon>

namespace plotwright::studio {

enum class Icon {
    Add,
    Back,
    Balance,
    Branch,
    Breakpoint,
    Chart,
    Check,
    Close,
    Dice,
    Down,
    Edit,
    Error,
    Export,
    File,
    Filter,
    First,
    Fit,
    Folder,
    Forward,
    Graph,
    Hint,
    Home,
    Last,
    Next,
    Options,
    Pause,
    People,
    Pin,
    Play,
    Previous,
    Question,
    Restart,
    Rule,
    Save,
    Search,
    Sidebar,
    Sound,
    Stage,
    Stop,
    Tag,
    Target,
    Up,
    Warning,
    ZoomIn,
    ZoomOut,
};

/// A line drawing that is sharp at any scale and follows the theme.
QIcon icon(Icon shape, Colour colour = Colour::Text);

} // namespace plotwright::studio
