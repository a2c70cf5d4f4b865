#pragma once

#include <QCoreApplication>

#include "core/analysis/batch/Figures.h"

namespace plotwright::studio {

/// Figures in the user's language and number format.
class FigureWords {
    Q_DECLARE_TR_FUNCTIONS(FigureWords)

public:
    /// The rule, pattern or need that it is about, or else what it measures: "Met a limit".
    static QString name(const analysis::FigureKey& key);
    /// "34.2%" or "12.5"
    static QString value(analysis::Measure measure, double value);
    /// "31.3–37.2", or nothing for an exact figure.
    static QString interval(analysis::Measure measure, const analysis::Estimate& estimate);
    /// "▲5", or nothing if noise explains the difference. Shares change by percentage points.
    static QString change(analysis::Measure measure, const analysis::Difference* difference);
    /// The value, its interval and its change, in sentences.
    static QString explanation(const analysis::Figure& figure, const analysis::Difference* difference);
};

} // namespace plotwright::studio
