#pragma once

#include "studio/balance/BatchSession.h"

namespace plotwright::studio {

/// Keeps each rule's firing rate, and its change, in the editor's margin.
class FiringNotes : public QObject {
    Q_OBJECT

public:
    FiringNotes(Project& project, const BatchSession& batches, QObject* parent = nullptr);

    /// How often a rule of the session's result fires, in sentences.
    static QString explanation(const BatchSession& batches, RuleId rule);

private:
    void publish();

    Project& m_project;
    const BatchSession& m_batches;
};

} // namespace plotwright::studio
