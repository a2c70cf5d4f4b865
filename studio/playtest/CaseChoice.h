#pragma once

#include <QWidget>

#include "core/mystery/fair/CaseCode.h"

class QComboBox;

namespace plotwright {
struct RuleSet;
}

namespace plotwright::studio {

/// What sort of case New Case deals: how hard, and with which motive.
class CaseChoice : public QWidget {
    Q_OBJECT

public:
    explicit CaseChoice(QWidget* parent = nullptr);

    /// Lists the motives of these rules, which may be null, and keeps the chosen one if they have it.
    void offerMotives(const RuleSet* rules);

    bool wantsProof() const;
    std::optional<mystery::Difficulty> difficulty() const;
    /// Empty for any.
    std::string motive() const;

private:
    QComboBox* m_difficulty;
    QComboBox* m_motive;
};

} // namespace plotwright::studio
