#pragma once

#include "studio/balance/ResultsPage.h"

class QComboBox;

namespace plotwright::studio {

class BandChart;
class LengthChart;

/// What the stories of a batch are like: expectations, endings, lengths, rewards, plots, and how often rules fire.
class StoriesPage : public ResultsPage {
    Q_OBJECT

public:
    explicit StoriesPage(BatchSession& batches, QWidget* parent = nullptr);

private:
    void showResult(const BatchResult& result) override;
    void showExpectations(const BatchResult& result);
    void showEndings(const BatchResult& result);
    void showMotives(const BatchResult& result);
    void showLengths(const BatchResult& result);
    void showRewards(const BatchResult& result);
    void showPlots(const BatchResult& result);
    void showRules(const BatchResult& result);
    FigureRow ruleRow(const BatchResult& result, RuleId rule, const analysis::Figure& figure) const;

    Card* m_expectationCard;
    Card* m_endingCard;
    Card* m_motiveCard;
    Card* m_lengthCard;
    Card* m_rewardCard;
    Card* m_patternCard;
    Card* m_repetitionCard;
    Card* m_ruleCard;
    Card* m_setupCard;
    FigureList* m_expectations;
    FigureList* m_endings;
    FigureList* m_stopRules;
    FigureList* m_averageLengths;
    FigureList* m_motives = nullptr;
    FigureList* m_patterns;
    FigureList* m_repetition;
    FigureList* m_sequences;
    FigureList* m_rules;
    FigureList* m_setupRules;
    LengthChart* m_lengths;
    BandChart* m_rewards;
    QComboBox* m_need;
};

} // namespace plotwright::studio
