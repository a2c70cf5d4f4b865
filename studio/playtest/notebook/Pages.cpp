#include "studio/playtest/notebook/Pages.h"

#include "core/mystery/Keys.h"
#include "core/mystery/Reveal.h"
#include "studio/playtest/Game.h"
#include "studio/playtest/lines/StatementEntry.h"

#include <QCoreApplication>
#include <QLocale>

namespace plotwright::studio {
namespace {

struct NotebookPages {
    Q_DECLARE_TR_FUNCTIONS(NotebookPages)
};

void addFinds(Entries& page, const Game& game) {
    const auto finds = findsByPlace(game.investigation());
    if (!finds.empty())
        page.push_back(headingEntry(NotebookPages::tr("Things found")));
    for (const auto& [where, tokens] : finds)
        page.push_back({.caption = where, .tokens = tokens});
}

} // namespace

Entries casePage(const Game& game, const Entries& advice) {
    Entries page;
    if (const std::vector<mystery::Line>& findings = game.investigation().findings(); !findings.empty()) {
        page.push_back(headingEntry(NotebookPages::tr("The body")));
        for (const mystery::Line& line : findings)
            page.push_back({.text = line.text.c_str(), .tokens = line.tokens});
    }
    page.push_back(headingEntry(NotebookPages::tr("What you were told")));
    for (const std::string& paragraph : game.investigation().briefing())
        page.push_back(narrationEntry(paragraph.c_str()));
    if (!advice.empty())
        page.push_back(headingEntry(NotebookPages::tr("Hints")));
    page.insert(page.end(), advice.begin(), advice.end());
    addFinds(page, game);
    return page;
}

Entries statementsPage(const Game& game, const StatementFilter& filter) {
    const mystery::Investigation& investigation = game.investigation();
    Entries page;
    for (const mystery::StatementId statement : findStatements(investigation, filter))
        page.push_back(quotedEntry(game, statement));
    if (page.empty())
        page.push_back(adviceEntry(investigation.heard().empty()
                                       ? NotebookPages::tr("Question somebody, and what they say is kept here.")
                                       : NotebookPages::tr("Nothing that you have heard fits.")));
    return page;
}

Entries xrayPage(const Game& game, PersonId only) {
    const mystery::Scene& scene = game.scene();
    Entries page{headingEntry(NotebookPages::tr("The truth"))};
    for (const std::string& sentence : mystery::reveal(game.investigation().mystery()).summary)
        page.push_back(narrationEntry(sentence.c_str()));
    page.front().event = scene.crime.event;
    page.front().verbs = {Entry::Verb::ShowEvent};

    page.push_back(headingEntry(NotebookPages::tr("Stress")));
    page.emplace_back();
    for (const PersonId person : scene.suspects()) {
        const QString stress = QLocale().toString(game.investigation().stress(person), 'f', 2);
        page.back().tokens.push_back(
            {scene.people[person].portrait, scene.people[person].name + ' ' + stress.toStdString()});
    }
    page.push_back(headingEntry(NotebookPages::tr("Lies and omissions")));
    std::ranges::move(deceitsPage(game, only), std::back_inserter(page));
    return page;
}

Entries deceitsPage(const Game& game, PersonId only) {
    Entries page;
    for (const mystery::Reveal::Deceit& deceit : mystery::reveal(game.investigation().mystery()).deceits)
        if (!only || game.investigation().account(deceit.statement).speaker == only)
            page.push_back(quotedEntry(game, deceit.statement));
    if (page.empty())
        page.push_back(adviceEntry(NotebookPages::tr("No lie was told, and nothing was held back.")));
    return page;
}

Entries deductionPage(const Game& game, const deduction::Proof& proof) {
    Entries page;
    for (const deduction::Clearance& clearance : proof.clearances) {
        const PersonId person = mystery::idOf(clearance.person);
        page.push_back(headingEntry(NotebookPages::tr("Not %1").arg(game.shortNameOf(person))));
        page.push_back(narrationEntry(clearance.text.c_str()));
        for (const evidence::StatementKey key : clearance.statements) {
            Entry entry = quotedEntry(game, mystery::idOf(key));
            if (!game.investigation().findHeard(entry.statement))
                entry.note = NotebookPages::tr("%1 · you never heard this").arg(entry.note);
            page.push_back(entry);
        }
    }
    page.push_back(headingEntry(conclusionText(game.scene(), proof)));
    return page;
}

} // namespace plotwright::studio
