#pragma once

#include "core/analysis/batch/Batch.h"
#include "core/analysis/batch/Estimate.h"
#include "core/analysis/batch/Measure.h"

namespace plotwright::analysis {

/// Names one figure across batches and edits: `share murder/anger`.
struct FigureKey {
    Measure measure = Measure::Stopped;
    std::string subject;

    std::string spelling() const;
    auto operator<=>(const FigureKey&) const = default;
};

struct Figure {
    FigureKey key;
    Estimate estimate;
    std::optional<Seed> example; ///< A story that shows it.

    bool operator==(const Figure&) const = default;
};

using Figures = std::vector<Figure>;

Figure shareFigure(FigureKey key, const Tally& tally, std::int64_t samples);

/// Everything that can be expected of a batch, compared or swept. A name that is both a rule's and a family's stands
/// for the family.
Figures figuresOf(const Batch& batch);
/// The subject of a rule's own figures: its name, or "name (1)" if that name stands for a family.
std::string subjectOf(const Batch& batch, RuleId rule);
const Figure* findFigure(const Figures& figures, const FigureKey& key);

/// "34.2%" or "12.5", by the measure.
std::string spellValue(Measure measure, double value);
/// "34.2% (31.3% to 37.2%)"
std::string spellEstimate(Measure measure, const Estimate& estimate);

/// The fewest deeds that at least this share of the stories do not exceed.
std::int64_t lengthAtQuantile(const Batch& batch, double share);

struct BandPoint {
    double mean = 0;
    double deviation = 0;
};

/// The scores after 0, 1, 2 ... deeds, up to the last deed that changed any.
std::vector<BandPoint> bandOf(const RewardCurve& curve);

/// The sequences of two deeds that occur in most stories, the commonest first, as "quarrel → fight".
std::vector<NamedTally> commonestSequences(const Batch& batch, std::size_t most);

struct Difference {
    Estimate before;
    Estimate after;
    bool beyondNoise = false;

    double change() const { return after.value - before.value; }
};

using Differences = std::map<FigureKey, Difference>;

/// For each figure that both have. Holm's method keeps the chance that noise marks any of them at all below 5%.
Differences compare(const Figures& before, const Figures& after);

} // namespace plotwright::analysis
