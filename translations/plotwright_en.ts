<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CausalityBuilder</name>
    <message numerus="yes">
        <source>Folded: %L1 of %Ln events are shown one by one.</source>
        <translation>
            <numerusform>Folded: %L1 of %Ln event is shown.</numerusform>
            <numerusform>Folded: %L1 of %Ln events are shown one by one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln events</source>
        <translation>
            <numerusform>%Ln event</numerusform>
            <numerusform>%Ln events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Folded: of %Ln events, only those that are most closely linked to the selected one are shown.</source>
        <translation>
            <numerusform>Folded: of %Ln event, only what is most closely linked to the selected one is shown.</numerusform>
            <numerusform>Folded: of %Ln events, only those that are most closely linked to the selected one are shown.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DecisionWriter</name>
    <message numerus="yes">
        <source>The tree below has %n more step(s).</source>
        <translation>
            <numerusform>The tree below has %n more step.</numerusform>
            <numerusform>The tree below has %n more steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message numerus="yes">
        <source>%1, measured on %Ln story(s).</source>
        <translation>
            <numerusform>%1, measured on %Ln story.</numerusform>
            <numerusform>%1, measured on %Ln stories.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GroupBuilder</name>
    <message numerus="yes">
        <source>%Ln smaller groups</source>
        <translation>
            <numerusform>%Ln smaller group</numerusform>
            <numerusform>%Ln smaller groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln tie</numerusform>
            <numerusform>%Ln ties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln ties within groups show only in their rims.</source>
        <translation>
            <numerusform>The one tie within a group shows only in its rim.</numerusform>
            <numerusform>The %Ln ties within groups show only in their rims.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s) with %1</source>
        <translation>
            <numerusform>%Ln tie with %1</numerusform>
            <numerusform>%Ln ties with %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The thickest %L1 of %Ln bundles of ties between groups are shown.</source>
        <translation>
            <numerusform>%L1 of %Ln bundle of ties between groups is shown.</numerusform>
            <numerusform>The thickest %L1 of %Ln bundles of ties between groups are shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln person(s)</source>
        <translation>
            <numerusform>%1: %Ln person</numerusform>
            <numerusform>%1: %Ln people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %Ln ties within groups, only the rarest kinds are drawn.</source>
        <translation>
            <numerusform>There is one tie within a group, and only the rarest kinds are drawn.</numerusform>
            <numerusform>Of the %Ln ties within groups, only the rarest kinds are drawn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OrbitBuilder</name>
    <message numerus="yes">
        <source>Folded: %L1 of the %Ln people tied to them are shown, the rarest ties first.</source>
        <translation>
            <numerusform>Folded: %L1 of the %Ln person tied to them is shown.</numerusform>
            <numerusform>Folded: %L1 of the %Ln people tied to them are shown, the rarest ties first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Folded: %L1 of the %Ln people two ties away are shown.</source>
        <translation>
            <numerusform>Folded: %L1 of the %Ln person two ties away is shown.</numerusform>
            <numerusform>Folded: %L1 of the %Ln people two ties away are shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln ties among them are left out.</source>
        <translation>
            <numerusform>The one tie among them is left out.</numerusform>
            <numerusform>The %Ln ties among them are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleGraphBuilder</name>
    <message numerus="yes">
        <source>%Ln more rules</source>
        <translation>
            <numerusform>%Ln more rule</numerusform>
            <numerusform>%Ln more rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Folded: %L1 of %Ln rules are shown.</source>
        <translation>
            <numerusform>Folded: %L1 of %Ln rule is shown.</numerusform>
            <numerusform>Folded: %L1 of %Ln rules are shown.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::BalancePane</name>
    <message numerus="yes">
        <source>%Ln story(s)</source>
        <translation>
            <numerusform>%Ln story</numerusform>
            <numerusform>%Ln stories</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln story(s)</source>
        <translation>
            <numerusform>%L1 of %Ln story</numerusform>
            <numerusform>%L1 of %Ln stories</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::BranchesView</name>
    <message numerus="yes">
        <source>%n step(s) so far</source>
        <translation>
            <numerusform>%n step so far</numerusform>
            <numerusform>%n steps so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CastView</name>
    <message numerus="yes">
        <source>%Ln people</source>
        <translation>
            <numerusform>%Ln person</numerusform>
            <numerusform>%Ln people</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::EventCard</name>
    <message numerus="yes">
        <source>%n witness(es)</source>
        <translation>
            <numerusform>%n witness</numerusform>
            <numerusform>%n witnesses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FindBar</name>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>Replaced %n match.</numerusform>
            <numerusform>Replaced %n matches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::GraphPanel</name>
    <message numerus="yes">
        <source>%n match(es).</source>
        <translation>
            <numerusform>%n match.</numerusform>
            <numerusform>%n matches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::MainWindow</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::MovesView</name>
    <message numerus="yes">
        <source>Choose one of %n move(s)</source>
        <translation>
            <numerusform>Choose the only move</numerusform>
            <numerusform>Choose one of %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n valid move(s) · %1 is next</source>
        <translation>
            <numerusform>%n valid move · %1 is next</numerusform>
            <numerusform>%n valid moves · %1 is next</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n valid move(s) in %1</source>
        <translation>
            <numerusform>%n valid move in %1</numerusform>
            <numerusform>%n valid moves in %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::PeopleView</name>
    <message numerus="yes">
        <source>Also the %Ln routine events</source>
        <translation>
            <numerusform>Also the one routine event</numerusform>
            <numerusform>Also the %Ln routine events</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ReplacePreview</name>
    <message numerus="yes">
        <source>Replace %n match(es)</source>
        <translation>
            <numerusform>Replace %n match</numerusform>
            <numerusform>Replace %n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>Replaced %n match.</numerusform>
            <numerusform>Replaced %n matches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ReplacementModel</name>
    <message numerus="yes">
        <source>%1: %n match(es), outside the project&apos;s folder</source>
        <translation>
            <numerusform>%1: %n match, outside the project&apos;s folder</numerusform>
            <numerusform>%1: %n matches, outside the project&apos;s folder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n match(es)</source>
        <translation>
            <numerusform>%1: %n match</numerusform>
            <numerusform>%1: %n matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::RowTree</name>
    <message numerus="yes">
        <source>%n more not shown</source>
        <translation>
            <numerusform>%n more not shown</numerusform>
            <numerusform>%n more not shown</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SiftView</name>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln found</numerusform>
            <numerusform>%Ln found</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryNotice</name>
    <message numerus="yes">
        <source>Under the edited rules, the story no longer holds at %1: “%2”
%3
%n step(s) dropped. Undo the edit to have the story back, or run on.</source>
        <translation>
            <numerusform>Under the edited rules, the story no longer holds at %1: “%2”
%3
%n step dropped. Undo the edit to have the story back, or run on.</numerusform>
            <numerusform>Under the edited rules, the story no longer holds at %1: “%2”
%3
%n steps dropped. Undo the edit to have the story back, or run on.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SurveyPanel</name>
    <message numerus="yes">
        <source>Look through %n story(s)</source>
        <translation>
            <numerusform>Look through %n story</numerusform>
            <numerusform>Look through %n stories</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its nearest miss lacked %1 in %n story(s).</source>
        <translation>
            <numerusform>Its nearest miss lacked %1 in %n story.</numerusform>
            <numerusform>Its nearest miss lacked %1 in %n stories.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 That stopped its nearest miss in %n story(s).</source>
        <translation>
            <numerusform>%1 That stopped its nearest miss in %n story.</numerusform>
            <numerusform>%1 That stopped its nearest miss in %n stories.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SymbolCommands</name>
    <message numerus="yes">
        <source>Renamed in %n place(s).</source>
        <translation>
            <numerusform>Renamed in %n place.</numerusform>
            <numerusform>Renamed in %n places.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::WhyNotView</name>
    <message numerus="yes">
        <source>%1 has %n valid move(s) here.</source>
        <translation>
            <numerusform>%1 has %n valid move here.</numerusform>
            <numerusform>%1 has %n valid moves here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unmet</source>
        <translation>
            <numerusform>%n unmet</numerusform>
            <numerusform>%n unmet</numerusform>
        </translation>
    </message>
</context>
</TS>
