#pragma once

#include <QObject>

#include "core/mystery/FloorPlan.h"
#include "core/mystery/Investigation.h"
#include "studio/playtest/scene/Staging.h"

namespace plotwright::studio {

/// The investigation being played, how its people and rooms look, and a signal for each change.
/// The views of one game are made for it and go with it.
class Game : public QObject {
    Q_OBJECT

public:
    explicit Game(mystery::Investigation investigation, QObject* parent = nullptr);

    const mystery::Investigation& investigation() const { return m_investigation; }
    const mystery::Scene& scene() const { return m_investigation.scene(); }
    const mystery::Setting& setting() const { return m_investigation.setting(); }
    mystery::Notes& notes() { return m_investigation.notes(); }
    mystery::Reply perform(const mystery::Action& action);

    bool hasXray() const { return m_xray; }
    void setXray(bool xray);
    /// With the X-ray, or once the game is over.
    bool showsTruth() const { return m_xray || m_investigation.verdict(); }

    const mystery::FloorPlan& plan() const { return m_plan; }
    Decor decorOf(mystery::RoomId room) const;
    Likeness likenessOf(PersonId person) const;
    /// Whether the player can tell who this is, or has at least seen them.
    bool hasMet(PersonId person) const;
    /// Whether the player has a name for them.
    bool recognises(PersonId person) const { return showsTruth() || m_investigation.knows(person); }
    /// A silhouette until they have been met.
    Likeness rememberedLikenessOf(PersonId person) const;
    /// The first name, as far as the player knows it.
    QString shortNameOf(PersonId person) const;
    QString nameOf(PersonId person) const;
    /// One line: who they are, how much patience they have left and, with the X-ray, their stress.
    QString describe(PersonId person) const;
    /// The detective's room. Where there is no map, everybody is gathered in one.
    Staging staging() const;

signals:
    void performed(const plotwright::mystery::Action& action);
    void xrayChanged();

private:
    void stageRoom(Staging& staging) const;
    Prop propOf(PersonId person) const;

    mystery::Investigation m_investigation;
    mystery::FloorPlan m_plan;
    bool m_xray = false;
};

} // namespace plotwright::studio
