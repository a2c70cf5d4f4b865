#include "studio/debugger/WhyNotView.h"

#include "core/analysis/why/WhyNot.h"
#include "studio/debugger/StoryWords.h"
#include "studio/debugger/SurveyPanel.h"
#include "studio/diagrams/people/Crowd.h"
#include "studio/translation/Translation.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSplitter>

namespace plotwright::studio {
namespace {

struct WhyNotText {
    Rows rules;
    QString verdict;
    Rows misses;
};

Rows listRules(const Position& position, const StoryWords& words, PersonId actor, const QString& filter) {
    const RuleSet& rules = position.rules();
    Table<RuleId, int> moves(rules.rules.size());
    for (const Match& offer : position.offers(isCrowd(rules) ? actor : PersonId()))
        if (const PersonId mover = actorOf(rules, *offer.move); !actor || !mover || mover == actor)
            ++moves[offer.move->rule];
    Rows stages;
    for (const StageId stage : rules.stages.ids()) {
        const bool isCurrent = stage == position.progress().stage;
        Row group{.cells = {QString::fromStdString(rules.stages[stage].name)}, .icon = Icon::Stage, .bold = true};
        for (const RuleId rule : rules.stages[stage].rules) {
            if (!words.rule(rule).contains(filter, Qt::CaseInsensitive))
                continue;
            const bool valid = moves[rule] > 0;
            group.children.push_back(
                {.cells = {words.rule(rule), valid ? QLocale().toString(moves[rule]) : QString()},
                 .subject = rule,
                 .icon = valid ? Icon::Check : Icon::Close,
                 .colour = valid ? Colour::Positive : Colour::MutedText,
                 .toolTip =
                     WhyNotView::tr("%1 has %n valid move(s) here.", nullptr, moves[rule]).arg(words.rule(rule))});
        }
        if (!group.children.empty())
            stages.insert(isCurrent ? stages.begin() : stages.end(), std::move(group));
    }
    return stages;
}

Row premiseRow(const analysis::PremiseReport& premise, const StoryWords& words) {
    constexpr std::array icons{Icon::Check, Icon::Close, Icon::Question};
    constexpr std::array colours{Colour::Positive, Colour::Negative, Colour::MutedText};
    const auto standing = static_cast<std::size_t>(premise.standing);
    Row row{.cells = {translated(premise.text)},
            .subject = premise.range,
            .icon = icons[standing],
            .colour = colours[standing]};
    if (premise.standing == analysis::Standing::Open)
        row.toolTip = WhyNotView::tr("This can't be tested yet.");
    if (premise.blamed)
        row.children.push_back(
            {.cells = {translated(premise.blame)}, .subject = premise.blamed, .colour = Colour::Accent});
    if (!premise.remedy.empty()) {
        Row& remedy =
            row.children.emplace_back(Row{.cells = {translated(premise.remedy)}, .colour = Colour::MutedText});
        for (const RuleId rule : premise.remedies)
            remedy.children.push_back({.cells = {words.rule(rule)}, .subject = rule, .colour = Colour::Accent});
    }
    return row;
}

WhyNotText explainRule(const Timeline& timeline, std::size_t cursor, RuleId rule, PersonId actor, const QString& filter,
                       const std::stop_token& stop) {
    const Position position = timeline.positionAt(cursor);
    const StoryWords words(timeline, position.facts());
    WhyNotText text{listRules(position, words, actor, filter),
                    WhyNotView::tr("Select a rule to see what it lacks at this step.")};
    if (!rule)
        return text;
    const Rule& asked = timeline.rules().rules[rule];
    Bindings known;
    if (actor && asked.actor) {
        known.resize(asked.variables.size());
        known[asked.actor.index()] = timeline.rules().valueOf(actor);
    }
    const analysis::WhyNot answer = analysis::whyNot(timeline, cursor, rule, known, stop);
    text.verdict = known.empty() ? translated(answer.summary)
                                 : WhyNotView::tr("For %1: %2").arg(words.name(actor), translated(answer.summary));
    for (const analysis::NearMiss& miss : answer.nearest) {
        Row row{
            .cells = {StoryWords::clipped(miss.move),
                      miss.unmet == 0 ? QString() : WhyNotView::tr("%n unmet", nullptr, static_cast<int>(miss.unmet))},
            .bold = true,
            .open = text.misses.empty()};
        for (const analysis::PremiseReport& premise : miss.premises)
            row.children.push_back(premiseRow(premise, words));
        text.misses.push_back(std::move(row));
    }
    return text;
}

} // namespace

WhyNotView::WhyNotView(StorySession& session)
    : StoryView(session, tr("Why not?")),
      m_filter(new QLineEdit),
      m_rules(new RowTree("whyNotRules", tr("Rules"), 2)),
      m_verdict(plainLabel({}, Look::Heading)),
      m_misses(new RowTree("nearMisses", tr("The bindings that come nearest"), 2)),
      m_survey(new SurveyPanel(session)) {
    m_filter->setObjectName("ruleFilter");
    m_filter->setAccessibleName(tr("Filter the rules"));
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->setClearButtonEnabled(true);
    m_filter->ensurePolished();
    m_verdict->setObjectName("whyNotVerdict");
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumSize(1, m_filter->sizeHint().height());
    m_rules->setIndentation(8);
    m_rules->setRootIsDecorated(false);
    m_misses->wrapText();

    auto* halves = new QSplitter;
    halves->setObjectName("whyNotHalves");
    halves->setChildrenCollapsible(false);
    for (const auto& widgets : {QList<QWidget*>{m_filter, m_rules}, QList<QWidget*>{m_verdict, m_misses, m_survey}}) {
        auto* half = new QVBoxLayout(new QWidget(halves));
        half->setContentsMargins(0, 0, 0, 0);
        for (QWidget* widget : widgets)
            half->addWidget(widget, widget == widgets[1] ? 1 : 0);
    }
    halves->setSizes({300, 700});
    column().addWidget(halves);

    connect(m_filter, &QLineEdit::textChanged, this, &WhyNotView::invalidate);
    connect(m_rules, &RowTree::itemSelectionChanged, this, [this] {
        if (const RuleId* rule = m_rules->current<RuleId>())
            selectRule(*rule);
    });
    connect(m_rules, &RowTree::itemActivated, this, [this, &session] { session.showSource(selectedRule()); });
    connect(m_misses, &RowTree::chosen, this, &WhyNotView::follow);
    connect(m_misses, &RowTree::itemActivated, this, [this, &session] {
        if (const SourceRange* range = m_misses->current<SourceRange>())
            session.showSource(*range);
    });
}

void WhyNotView::selectRule(RuleId rule) {
    select(ruleNameOf(session().timeline()->rules(), rule));
}

void WhyNotView::investigate(const RuleName& rule) {
    m_investigated = rule;
    m_survey->setRule({});
    select(rule);
}

void WhyNotView::select(const RuleName& rule) {
    m_selected = rule;
    if (!QString::fromStdString(rule.name).contains(m_filter->text(), Qt::CaseInsensitive))
        m_filter->clear();
    invalidate();
}

void WhyNotView::selectFirstRule() {
    const RuleSet& rules = session().timeline()->rules();
    const auto first =
        std::ranges::find_if(rules.rules, [&](const Rule& rule) { return !rules.stages[rule.stage].setup; });
    if (first != rules.rules.end())
        m_selected = {first->name};
}

RuleId WhyNotView::selectedRule() const {
    return findRule(session().timeline()->rules(), m_selected);
}

void WhyNotView::refresh() {
    if (m_selected.name.empty())
        selectFirstRule();
    const RuleId rule = selectedRule();
    if (m_survey->setRule(rule) && rule && m_selected == m_investigated)
        m_survey->start();
    compute([rule, actor = session().selectedPerson(), filter = m_filter->text().trimmed()](
                const Timeline& timeline, std::size_t cursor,
                const std::stop_token& stop) { return explainRule(timeline, cursor, rule, actor, filter, stop); },
            [this, rule](WhyNotText text) {
                m_rules->setRows(std::move(text.rules));
                m_rules->select(rule);
                m_verdict->setText(text.verdict);
                m_misses->setRows(std::move(text.misses));
            });
}

void WhyNotView::follow(const Row::Subject& subject) {
    if (const auto* event = std::get_if<EventId>(&subject))
        session().selectEvent(*event);
    else if (const auto* rule = std::get_if<RuleId>(&subject))
        selectRule(*rule);
}

} // namespace plotwright::studio
