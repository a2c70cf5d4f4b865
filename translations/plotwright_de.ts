<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>CausalityBuilder</name>
    <message>
        <source>Folded: the graph is large, so facts are shown on the arrows.</source>
        <translation>Zusammengefasst: Der Graph ist groß, daher stehen die Fakten an den Pfeilen.</translation>
    </message>
    <message>
        <source>Uses up: %1</source>
        <translation>Verbraucht: %1</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>Braucht: %1</translation>
    </message>
    <message>
        <source>Makes: %1</source>
        <translation>Erzeugt: %1</translation>
    </message>
    <message>
        <source>There from the start</source>
        <translation>Von Anfang an da</translation>
    </message>
    <message>
        <source>Steps %L1 to %L2</source>
        <translation>Schritte %L1 bis %L2</translation>
    </message>
    <message>
        <source>Click to unfold this part of the story.</source>
        <translation>Klicken Sie, um diesen Teil der Geschichte aufzuklappen.</translation>
    </message>
    <message numerus="yes">
        <source>Folded: %L1 of %Ln events are shown one by one.</source>
        <translation>
            <numerusform>Zusammengefasst: %L1 von %Ln Ereignis einzeln gezeigt.</numerusform>
            <numerusform>Zusammengefasst: %L1 von %Ln Ereignissen einzeln gezeigt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln events</source>
        <translation>
            <numerusform>%Ln Ereignis</numerusform>
            <numerusform>%Ln Ereignisse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Folded: of %Ln events, only those that are most closely linked to the selected one are shown.</source>
        <translation>
            <numerusform>Gefaltet: Von %Ln Ereignis wird nur gezeigt, was am engsten mit dem gewählten verbunden ist.</numerusform>
            <numerusform>Gefaltet: Von %Ln Ereignissen werden nur die gezeigt, die am engsten mit dem gewählten verbunden sind.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChainGraphBuilder</name>
    <message>
        <source>directly</source>
        <translation>direkt</translation>
    </message>
    <message>
        <source>by supposing</source>
        <translation>durch Annahme</translation>
    </message>
    <message>
        <source>by cases</source>
        <translation>durch Fallunterscheidung</translation>
    </message>
    <message>
        <source>Law %1</source>
        <translation>Gesetz %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <extracomment>The numbers of the earlier steps that a step uses.</extracomment>
        <translation>aus %1</translation>
    </message>
</context>
<context>
    <name>Crowd</name>
    <message>
        <source>%1 %2</source>
        <extracomment>A first name and a surname.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>Curves</name>
    <message>
        <source>Nobody in particular</source>
        <translation>Niemand Bestimmtes</translation>
    </message>
</context>
<context>
    <name>DecisionWriter</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>What %1 expected</source>
        <translation>Was %1 erwartete</translation>
    </message>
    <message>
        <source>What the search expected</source>
        <translation>Was die Suche erwartete</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Besuche</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>The tree below has %n more step(s).</source>
        <translation>
            <numerusform>Der Baum darunter hat %n weiteren Schritt.</numerusform>
            <numerusform>Der Baum darunter hat %n weitere Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rewards are the means of whole trials. Unfold a move to see what was tried after it.</source>
        <translation>Belohnungen sind Mittelwerte ganzer Versuche. Klappen Sie einen Zug auf, um zu sehen, was danach versucht wurde.</translation>
    </message>
    <message>
        <source>Rewards are what each move pays at once, on average.</source>
        <translation>Belohnungen sind das, was jeder Zug im Mittel sofort einbringt.</translation>
    </message>
    <message>
        <source>Here %1 counts ×%L2.</source>
        <translation>Hier zählt %1 ×%L2.</translation>
    </message>
</context>
<context>
    <name>EntryLayout</name>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Graphviz source</source>
        <translation>Graphviz-Quelltext</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export Failed</source>
        <translation>Export fehlgeschlagen</translation>
    </message>
    <message>
        <source>JSON data</source>
        <translation>JSON-Daten</translation>
    </message>
</context>
<context>
    <name>FactLister</name>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Changed in this step</source>
        <translation>In diesem Schritt geändert</translation>
    </message>
    <message>
        <source>There are no facts.</source>
        <translation>Es gibt keine Fakten.</translation>
    </message>
    <message>
        <source>No fact matches.</source>
        <translation>Kein Fakt passt.</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>Die Welt</translation>
    </message>
    <message>
        <source>All facts</source>
        <translation>Alle Fakten</translation>
    </message>
    <message>
        <source>lasting</source>
        <translation>dauerhaft</translation>
    </message>
    <message>
        <source>×%L1</source>
        <translation>×%L1</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>read</source>
        <translation>gelesen</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number from 0 to 1</source>
        <translation>eine Zahl von 0 bis 1</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>eine ganze Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>The file should hold %1.</source>
        <translation>In der Datei wird erwartet: %1.</translation>
    </message>
    <message>
        <source>%1 should be %2.</source>
        <translation>Für %1 wird erwartet: %2.</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>Reached an ending</source>
        <translation>Ein Ende erreicht</translation>
    </message>
    <message>
        <source>Ran out of moves</source>
        <translation>Keine Züge mehr</translation>
    </message>
    <message>
        <source>Ran out of steps</source>
        <translation>Keine Schritte mehr</translation>
    </message>
    <message>
        <source>Met a limit</source>
        <translation>An eine Grenze gestoßen</translation>
    </message>
    <message>
        <source>Mean length</source>
        <translation>Mittlere Länge</translation>
    </message>
    <message>
        <source>Median length</source>
        <translation>Median der Länge</translation>
    </message>
    <message>
        <source>Rules that never fire</source>
        <translation>Regeln, die nie greifen</translation>
    </message>
    <message>
        <source>A deed is repeated</source>
        <translation>Eine Tat wiederholt sich</translation>
    </message>
    <message>
        <source>Different plots</source>
        <translation>Verschiedene Handlungen</translation>
    </message>
    <message>
        <source>Fair cases</source>
        <translation>Faire Fälle</translation>
    </message>
    <message>
        <source>The best short cut</source>
        <translation>Die beste Abkürzung</translation>
    </message>
    <message>
        <source>A blind guess</source>
        <translation>Blindes Raten</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>%1, measured on %Ln story(s).</source>
        <translation>
            <numerusform>%1, gemessen an %Ln Geschichte.</numerusform>
            <numerusform>%1, gemessen an %Ln Geschichten.</numerusform>
        </translation>
    </message>
    <message>
        <source>With 95% confidence, it is between %1 and %2.</source>
        <translation>Mit 95 % Sicherheit liegt der Wert zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>It was %1, and noise does not explain the change.</source>
        <translation>Vorher war es %1, und Zufall erklärt die Änderung nicht.</translation>
    </message>
    <message>
        <source>It was %1, but noise may explain the change.</source>
        <translation>Vorher war es %1, aber die Änderung kann Zufall sein.</translation>
    </message>
    <message>
        <source>Repeated wordings</source>
        <translation>Wiederholte Wortlaute</translation>
    </message>
    <message>
        <source>An invariant or a law is broken</source>
        <translation>Eine Invariante oder ein Gesetz wird verletzt</translation>
    </message>
    <message>
        <source>A direct step</source>
        <translation>Ein direkter Schritt</translation>
    </message>
    <message>
        <source>A supposition</source>
        <translation>Eine Annahme</translation>
    </message>
    <message>
        <source>A step by cases</source>
        <translation>Eine Fallunterscheidung</translation>
    </message>
    <message>
        <source>Mean number of steps</source>
        <translation>Mittlere Zahl der Schritte</translation>
    </message>
    <message>
        <source>The shortest chain</source>
        <translation>Die kürzeste Kette</translation>
    </message>
    <message>
        <source>The longest chain</source>
        <translation>Die längste Kette</translation>
    </message>
    <message>
        <source>A blend of all short cuts</source>
        <translation>Eine Mischung aller Abkürzungen</translation>
    </message>
</context>
<context>
    <name>GroupBuilder</name>
    <message numerus="yes">
        <source>%Ln smaller groups</source>
        <translation>
            <numerusform>%Ln kleinere Gruppe</numerusform>
            <numerusform>%Ln kleinere Gruppen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>%Ln Verbindung</numerusform>
            <numerusform>%Ln Verbindungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln ties within groups show only in their rims.</source>
        <translation>
            <numerusform>Die eine Verbindung innerhalb einer Gruppe zeigt sich nur an deren Rand.</numerusform>
            <numerusform>Die %Ln Verbindungen innerhalb der Gruppen zeigen sich nur an deren Rändern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s) with %1</source>
        <translation>
            <numerusform>%Ln Verbindung mit %1</numerusform>
            <numerusform>%Ln Verbindungen mit %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The thickest %L1 of %Ln bundles of ties between groups are shown.</source>
        <translation>
            <numerusform>Gezeigt: %L1 von %Ln Bündel von Verbindungen zwischen Gruppen.</numerusform>
            <numerusform>Gezeigt werden die dicksten %L1 von %Ln Bündeln von Verbindungen zwischen Gruppen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln person(s)</source>
        <translation>
            <numerusform>%1: %Ln Person</numerusform>
            <numerusform>%1: %Ln Personen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %Ln ties within groups, only the rarest kinds are drawn.</source>
        <translation>
            <numerusform>Innerhalb der Gruppen gibt es eine Verbindung; nur die seltensten Arten sind gezeichnet.</numerusform>
            <numerusform>Von den %Ln Verbindungen innerhalb der Gruppen sind nur die seltensten Arten gezeichnet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Groups</name>
    <message>
        <source>Without “%1”</source>
        <translation>Ohne „%1“</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>%1&apos;s circle</source>
        <translation>Kreis um %1</translation>
    </message>
    <message>
        <source>No ties</source>
        <translation>Ohne Verbindungen</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>No agent plugin named &quot;%1&quot; is loaded.</source>
        <translation>Es ist kein Agenten-Plugin namens „%1“ geladen.</translation>
    </message>
    <message>
        <source>The agent plugin &quot;%1&quot; chose a move that was not offered.</source>
        <translation>Das Agenten-Plugin „%1“ hat einen Zug gewählt, der nicht zur Wahl stand.</translation>
    </message>
    <message>
        <source>%1 has format %2, and this version reads format %3.</source>
        <translation>%1 hat das Format %2, diese Version liest aber Format %3.</translation>
    </message>
    <message>
        <source>%1 is not JSON, or is cut short: it breaks off at byte %2.</source>
        <translation>%1 ist kein JSON oder unvollständig: Die Datei bricht bei Byte %2 ab.</translation>
    </message>
    <message>
        <source>%1 is damaged: it has counts that no batch can have.</source>
        <translation>%1 ist beschädigt: Die Zahlen darin kann keine Serie haben.</translation>
    </message>
    <message>
        <source>%1 comes from other rules or settings than %2.</source>
        <translation>%1 stammt von anderen Regeln oder Einstellungen als %2.</translation>
    </message>
    <message>
        <source>%1 is part of %2 stories from seed %3, but %4 is part of %5 from seed %6.</source>
        <translation>%1 gehört zu %2 Geschichten ab Startwert %3, aber %4 gehört zu %5 ab Startwert %6.</translation>
    </message>
    <message>
        <source>%1 is one of %2 shards, but %3 is one of %4.</source>
        <translation>%1 ist einer von %2 Teilen, aber %3 ist einer von %4.</translation>
    </message>
    <message>
        <source>%1 is unfinished: it has %2 of its %3 stories.</source>
        <translation>%1 ist unfertig und enthält nur %2 von %3 Geschichten.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is repeated, in %3 and %4.</source>
        <translation>Teil %1 von %2 kommt doppelt vor, in %3 und %4.</translation>
    </message>
    <message>
        <source>%1 of the %2 shards are missing, starting with shard %3.</source>
        <translation>%1 der %2 Teile fehlen, als erster Teil %3.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>Teil %1 von %2 fehlt.</translation>
    </message>
    <message>
        <source>A cast size must be a whole number above zero.</source>
        <translation>Die Größe der Besetzung muss eine ganze Zahl über null sein.</translation>
    </message>
    <message>
        <source>A sweep can&apos;t use starting facts in place of the rules&apos; own.</source>
        <translation>Eine Wertereihe kann die Anfangsfakten der Regeln nicht durch andere ersetzen.</translation>
    </message>
    <message>
        <source>The story can never end: it has no @stop rule and no step bound, and it never runs out of moves.</source>
        <translation>Die Geschichte kann nie enden: Sie hat keine @stop-Regel und keine Schrittgrenze, und die Züge gehen nie aus.</translation>
    </message>
    <message>
        <source>“%1” can always fire.</source>
        <translation>„%1“ kann immer greifen.</translation>
    </message>
    <message>
        <source>“%1” would end it.</source>
        <translation>„%1“ würde sie beenden.</translation>
    </message>
    <message>
        <source>The story can&apos;t reach an ending, because none of its @stop rules can ever fire.</source>
        <translation>Die Geschichte erreicht kein Ende, weil keine ihrer @stop-Regeln je greifen kann.</translation>
    </message>
    <message>
        <source>The stage “%1” is never reached, so none of its rules can fire.</source>
        <translation>Die Phase „%1“ wird nie erreicht, daher kann keine ihrer Regeln greifen.</translation>
    </message>
    <message>
        <source>“%1” can never fire.</source>
        <translation>„%1“ kann nie greifen.</translation>
    </message>
    <message>
        <source>This asks for a persistent “%1”, but there are plain ones too. To read a fact and keep it, write “$”.</source>
        <translation>Hier wird ein dauerhaftes „%1“ verlangt, es gibt aber auch gewöhnliche. Um einen Fakt zu lesen und zu behalten, schreiben Sie „$“.</translation>
    </message>
    <message>
        <source>A plain one comes from here.</source>
        <translation>Ein gewöhnliches entsteht hier.</translation>
    </message>
    <message>
        <source>A move that relies on this clause uses up the “%1”. To read it and keep it, write “$”.</source>
        <translation>Ein Zug, der sich auf diese Klausel stützt, verbraucht das „%1“. Um es zu lesen und zu behalten, schreiben Sie „$“.</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>„%1“ einfügen</translation>
    </message>
    <message>
        <source>“%1” is made, but nothing ever reads it.</source>
        <translation>„%1“ wird erzeugt, aber nirgends gelesen.</translation>
    </message>
    <message>
        <source>It is made here.</source>
        <translation>Es wird hier erzeugt.</translation>
    </message>
    <message>
        <source>“%1” is asked with too little known. Put the premises that give its arguments their values before it.</source>
        <translation>„%1“ wird gefragt, bevor genug bekannt ist. Stellen Sie die Prämissen davor, die den Argumenten ihre Werte geben.</translation>
    </message>
    <message>
        <source>This clause then has no way to find “%1”.</source>
        <translation>Diese Klausel kann „%1“ dann nicht bestimmen.</translation>
    </message>
    <message>
        <source>This then reads “%1” before it has a value.</source>
        <translation>Hier wird „%1“ dann gelesen, bevor es einen Wert hat.</translation>
    </message>
    <message>
        <source>This needs %1 copies of “%2”, but the story starts with %3 and no rule makes more.</source>
        <translation>Hier werden %1 Exemplare von „%2“ gebraucht, aber die Geschichte beginnt mit %3, und keine Regel erzeugt weitere.</translation>
    </message>
    <message>
        <source>“%1” would have to be both there and absent.</source>
        <translation>„%1“ müsste zugleich vorhanden sein und fehlen.</translation>
    </message>
    <message>
        <source>“%1” belongs to the stage “%2”, which is never reached.</source>
        <translation>„%1“ gehört zur Phase „%2“, die nie erreicht wird.</translation>
    </message>
    <message>
        <source>“%1” is needed, but it has no clause that fits.</source>
        <translation>„%1“ wird gebraucht, hat aber keine passende Klausel.</translation>
    </message>
    <message>
        <source>“%1” is needed, but no rule makes it and the story doesn&apos;t start with it.</source>
        <translation>„%1“ wird gebraucht, aber keine Regel erzeugt es, und die Geschichte beginnt ohne es.</translation>
    </message>
    <message>
        <source>“%1” is needed, but none of its clauses can ever hold.</source>
        <translation>„%1“ wird gebraucht, aber keine seiner Klauseln kann je gelten.</translation>
    </message>
    <message>
        <source>“%1” is needed, but only “%2” makes it, which can never fire.</source>
        <translation>„%1“ wird gebraucht, aber nur „%2“ erzeugt es, und diese Regel kann nie greifen.</translation>
    </message>
    <message>
        <source>“%1” is needed, but none of the %2 rules that make it can ever fire. One is “%3”.</source>
        <translation>„%1“ wird gebraucht, aber keine der %2 Regeln, die es erzeugen, kann je greifen. Eine davon ist „%3“.</translation>
    </message>
    <message>
        <source>That goes round in a circle, and nothing sets it off.</source>
        <translation>Das dreht sich im Kreis, und nichts setzt es in Gang.</translation>
    </message>
    <message>
        <source>The story starts elsewhere, and no transition leads to it.</source>
        <translation>Die Geschichte beginnt woanders, und kein Übergang führt hierher.</translation>
    </message>
    <message>
        <source>This transition leads to it, but can never fire.</source>
        <translation>Dieser Übergang führt dorthin, kann aber nie greifen.</translation>
    </message>
    <message>
        <source>This outcome of “%1” has no @say, so the story has no sentence for it.</source>
        <translation>Dieser Ausgang von „%1“ hat kein @say, daher fehlt der Geschichte ein Satz dafür.</translation>
    </message>
    <message>
        <source>The type %1 has no value to draw.</source>
        <translation>Der Typ %1 hat keinen Wert, der sich ziehen ließe.</translation>
    </message>
    <message>
        <source>The copies of one fact passed the limit of %1.</source>
        <translation>Die Exemplare eines Fakts haben die Grenze von %1 überschritten.</translation>
    </message>
    <message>
        <source>Set-up was still going at the limit of %1 steps.</source>
        <translation>Die Vorbereitung lief an der Grenze von %1 Schritten noch immer.</translation>
    </message>
    <message>
        <source>The story was still going at the limit of %1 steps. To go further, give #trace a bound, or use --steps.</source>
        <translation>Die Geschichte lief an der Grenze von %1 Schritten noch immer. Um weiter zu kommen, geben Sie #trace eine Schrittgrenze oder verwenden Sie --steps.</translation>
    </message>
    <message>
        <source>The matches of some conditions passed the limit of %1.</source>
        <translation>Die Treffer einiger Bedingungen haben die Grenze von %1 überschritten.</translation>
    </message>
    <message>
        <source>These rules have no #trace line, so there is nothing to run.</source>
        <translation>Diese Regeln haben keine #trace-Zeile, daher gibt es nichts auszuführen.</translation>
    </message>
    <message>
        <source>A term is nested past the limit of %1 levels.</source>
        <translation>Ein Term ist tiefer verschachtelt als die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>A term grew past the limit of %1 symbols.</source>
        <translation>Ein Term ist über die Grenze von %1 Symbolen hinausgewachsen.</translation>
    </message>
    <message>
        <source>The successor of something that is no numeral can&apos;t be formed.</source>
        <translation>Von etwas, das keine Zahl ist, lässt sich kein Nachfolger bilden.</translation>
    </message>
    <message>
        <source>The number of different facts passed the limit of %1.</source>
        <translation>Die Zahl verschiedener Fakten hat die Grenze von %1 überschritten.</translation>
    </message>
    <message>
        <source>The matches of one rule passed the limit of %1.</source>
        <translation>Die Treffer einer Regel haben die Grenze von %1 überschritten.</translation>
    </message>
    <message>
        <source>A comparison was reached before both of its sides were known.</source>
        <translation>Ein Vergleich wurde erreicht, bevor beide Seiten bekannt waren.</translation>
    </message>
    <message>
        <source>The proof of %1 went past the limit of %2 nested goals.</source>
        <translation>Der Beweis von %1 hat die Grenze von %2 verschachtelten Zielen überschritten.</translation>
    </message>
    <message>
        <source>The answers of %1 passed the limit of %2.</source>
        <translation>Die Antworten von %1 haben die Grenze von %2 überschritten.</translation>
    </message>
    <message>
        <source>The search for matches passed the limit of %1 tries.</source>
        <translation>Die Suche nach Treffern hat die Grenze von %1 Versuchen überschritten.</translation>
    </message>
    <message>
        <source>it could have more than %1 moves</source>
        <translation>es könnte mehr als %1 Züge geben</translation>
    </message>
    <message>
        <source>%1 can draw more than %2 different ways</source>
        <translation>%1 kann auf mehr als %2 Arten ziehen</translation>
    </message>
    <message>
        <source>a rule has more than %1 conditions</source>
        <translation>eine Regel hat mehr als %1 Bedingungen</translation>
    </message>
    <message>
        <source>its conditions have too many combinations</source>
        <translation>die Bedingungen haben zu viele Kombinationen</translation>
    </message>
    <message>
        <source>a clause of %1 can use up facts</source>
        <translation>eine Klausel von %1 kann Fakten verbrauchen</translation>
    </message>
    <message>
        <source>a rule needs more than %1 copies of a fact</source>
        <translation>eine Regel braucht mehr als %1 Exemplare eines Fakts</translation>
    </message>
    <message>
        <source>a comparison comes before its sides are known</source>
        <translation>ein Vergleich steht, bevor seine Seiten bekannt sind</translation>
    </message>
    <message>
        <source>a rule reads input</source>
        <translation>eine Regel liest Eingaben</translation>
    </message>
    <message>
        <source>the variable %1 has endlessly many values</source>
        <translation>die Variable %1 hat unendlich viele Werte</translation>
    </message>
    <message>
        <source>%1 reads facts and is recursive</source>
        <translation>%1 liest Fakten und ist rekursiv</translation>
    </message>
    <message>
        <source>“%1” is not among the files that were kept with these rules.</source>
        <translation>„%1“ ist nicht unter den Dateien, die mit diesen Regeln gespeichert wurden.</translation>
    </message>
    <message>
        <source>There is no predicate called “%1”.</source>
        <translation>Es gibt kein Prädikat namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” is worked out from its clauses, so it can&apos;t be made.</source>
        <translation>„%1“ wird aus seinen Klauseln abgeleitet und lässt sich daher nicht erzeugen.</translation>
    </message>
    <message>
        <source>“%1” is more than this fact takes. Write one fact on each line.</source>
        <translation>„%1“ ist für diesen Fakt zu viel. Schreiben Sie einen Fakt pro Zeile.</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of %1 levels.</source>
        <translation>Das ist tiefer verschachtelt als die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>A “)” should come here.</source>
        <translation>Hier sollte eine „)“ stehen.</translation>
    </message>
    <message>
        <source>An argument is missing after this.</source>
        <translation>Danach fehlt ein Argument.</translation>
    </message>
    <message>
        <source>“%1” takes arguments, so it needs parentheses round it and them.</source>
        <translation>„%1“ hat Argumente und muss daher mit ihnen in Klammern stehen.</translation>
    </message>
    <message>
        <source>A whole number should come here.</source>
        <translation>Hier sollte eine ganze Zahl stehen.</translation>
    </message>
    <message>
        <source>%1 is outside “%2”, which goes from %3 to %4.</source>
        <translation>%1 liegt außerhalb von „%2“, das von %3 bis %4 reicht.</translation>
    </message>
    <message>
        <source>“%1” is not a value of the type “%2”.</source>
        <translation>„%1“ ist kein Wert des Typs „%2“.</translation>
    </message>
    <message>
        <source>%1 needs %2 arguments.</source>
        <translation>%1 braucht %2 Argumente.</translation>
    </message>
    <message>
        <source>There are more errors than the limit of %1. The rest are not shown.</source>
        <translation>Es gibt mehr Fehler als die Grenze von %1. Die übrigen werden nicht angezeigt.</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1 Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Change to “%1”</source>
        <translation>In „%1“ ändern</translation>
    </message>
    <message>
        <source>The actors are already those of the type “%1”.</source>
        <translation>Die Handelnden sind bereits die des Typs „%1“.</translation>
    </message>
    <message>
        <source>The actors must be of a type whose values are plain names.</source>
        <translation>Die Handelnden müssen einen Typ haben, dessen Werte einfache Namen sind.</translation>
    </message>
    <message>
        <source>A cast of %1 is past the limit of %2 people.</source>
        <translation>Eine Besetzung von %1 überschreitet die Grenze von %2 Personen.</translation>
    </message>
    <message>
        <source>The cast can&apos;t be %1 people, because these rules have no #cast line.</source>
        <translation>Die Besetzung kann nicht %1 Personen umfassen, weil diese Regeln keine #cast-Zeile haben.</translation>
    </message>
    <message>
        <source>The cast can&apos;t be %1 people, because the rules name %2.</source>
        <translation>Die Besetzung kann nicht %1 Personen umfassen, weil die Regeln %2 beim Namen nennen.</translation>
    </message>
    <message>
        <source>There are more needs than the limit of %1.</source>
        <translation>Es gibt mehr Bedürfnisse als die Grenze von %1.</translation>
    </message>
    <message>
        <source>“%1” needs a line such as “#actors person.”, to say who can act.</source>
        <translation>„%1“ braucht eine Zeile wie „#actors person.“, die sagt, wer handeln kann.</translation>
    </message>
    <message>
        <source>A stage holds only rules, and this has no “-o”.</source>
        <translation>Eine Phase enthält nur Regeln, und hier fehlt das „-o“.</translation>
    </message>
    <message>
        <source>This looks like a rule, but it has no “-o”.</source>
        <translation>Das sieht wie eine Regel aus, hat aber kein „-o“.</translation>
    </message>
    <message>
        <source>Only a bwd predicate has clauses, and “%1” is a pred. A starting fact goes in a context.</source>
        <translation>Nur ein bwd-Prädikat hat Klauseln, und „%1“ ist ein pred. Ein Anfangsfakt gehört in einen Kontext.</translation>
    </message>
    <message>
        <source>“%1” already has a value here.</source>
        <translation>„%1“ hat hier schon einen Wert.</translation>
    </message>
    <message>
        <source>“$” and “~” belong on the left of a rule, where facts are tested.</source>
        <translation>„$“ und „~“ gehören auf die linke Seite einer Regel, wo Fakten geprüft werden.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>This count is past the limit of %1.</source>
        <translation>Diese Anzahl überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>“%1” must stand in a fact, for a type whose values can be listed.</source>
        <translation>„%1“ muss in einem Fakt stehen, für einen Typ, dessen Werte sich aufzählen lassen.</translation>
    </message>
    <message>
        <source>This context ends up including itself.</source>
        <translation>Dieser Kontext schließt am Ende sich selbst ein.</translation>
    </message>
    <message>
        <source>There are more starting facts than the limit of %1.</source>
        <translation>Es gibt mehr Anfangsfakten als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The name of a context should come here, or facts between “{” and “}”.</source>
        <translation>Hier sollte der Name eines Kontexts stehen, oder Fakten zwischen „{“ und „}“.</translation>
    </message>
    <message>
        <source>A stage holds only rules. Move this out of the stage “%1”.</source>
        <translation>Eine Phase enthält nur Regeln. Verschieben Sie dies aus der Phase „%1“ heraus.</translation>
    </message>
    <message>
        <source>The annotations of a declaration come last, before its period.</source>
        <translation>Die Annotationen einer Deklaration stehen am Ende, vor dem Punkt.</translation>
    </message>
    <message>
        <source>One name should come here, to be declared.</source>
        <translation>Hier sollte ein Name stehen, der deklariert wird.</translation>
    </message>
    <message>
        <source>A type takes no arguments.</source>
        <translation>Ein Typ hat keine Argumente.</translation>
    </message>
    <message>
        <source>A type of numbers is written like this: level : type [-3 .. 3].</source>
        <translation>Ein Zahlentyp wird so geschrieben: level : type [-3 .. 3].</translation>
    </message>
    <message>
        <source>This range is empty. Write the lower number first.</source>
        <translation>Dieser Bereich ist leer. Schreiben Sie die kleinere Zahl zuerst.</translation>
    </message>
    <message>
        <source>The name of a type should come here.</source>
        <translation>Hier sollte der Name eines Typs stehen.</translation>
    </message>
    <message>
        <source>The types of the arguments come before the colon.</source>
        <translation>Die Typen der Argumente stehen vor dem Doppelpunkt.</translation>
    </message>
    <message>
        <source>“qui” is built in, and needs no declaration.</source>
        <translation>„qui“ ist eingebaut und braucht keine Deklaration.</translation>
    </message>
    <message>
        <source>“%1” starts with a capital, so rules would read it as a variable.</source>
        <translation>„%1“ beginnt mit einem Großbuchstaben, daher würden Regeln es als Variable lesen.</translation>
    </message>
    <message>
        <source>The values of “%1” are numbers, so it can have no others.</source>
        <translation>Die Werte von „%1“ sind Zahlen, daher kann es keine anderen haben.</translation>
    </message>
    <message>
        <source>Only one type can be NAT, and it can&apos;t have a range.</source>
        <translation>Nur ein Typ kann NAT sein, und er darf keinen Bereich haben.</translation>
    </message>
    <message>
        <source>This must follow “#builtin NAT nat.”, with zero declared as “z : nat.” and the successor as “s nat : nat.”.</source>
        <translation>Dies muss auf „#builtin NAT nat.“ folgen, mit der Null als „z : nat.“ und dem Nachfolger als „s nat : nat.“.</translation>
    </message>
    <message>
        <source>The rules are larger than the limit of %1 MiB.</source>
        <translation>Die Regeln sind größer als die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>Files include each other deeper than the limit of %1.</source>
        <translation>Dateien binden einander tiefer ein als die Grenze von %1.</translation>
    </message>
    <message>
        <source>There are more files than the limit of %1.</source>
        <translation>Es gibt mehr Dateien als die Grenze von %1.</translation>
    </message>
    <message>
        <source>No other files can be read here.</source>
        <translation>Hier können keine anderen Dateien gelesen werden.</translation>
    </message>
    <message>
        <source>%1 can&apos;t be included. %2</source>
        <translation>%1 lässt sich nicht einbinden. %2</translation>
    </message>
    <message>
        <source>%1 ends up including itself.</source>
        <translation>%1 bindet am Ende sich selbst ein.</translation>
    </message>
    <message>
        <source>The circle goes through this include.</source>
        <translation>Der Kreis führt über dieses #include.</translation>
    </message>
    <message>
        <source>This macro already has a parameter called “%1”.</source>
        <translation>Dieses Makro hat schon einen Parameter namens „%1“.</translation>
    </message>
    <message>
        <source>Macros use each other deeper than the limit of %1.</source>
        <translation>Makros verwenden einander tiefer als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The macro “%1” ends up using itself. A bwd predicate can do that, but a macro can&apos;t.</source>
        <translation>Das Makro „%1“ verwendet am Ende sich selbst. Ein bwd-Prädikat darf das, ein Makro nicht.</translation>
    </message>
    <message>
        <source>It is used here too.</source>
        <translation>Es wird auch hier verwendet.</translation>
    </message>
    <message>
        <source>There is already a %1 called “%2”.</source>
        <translation>Der Name „%2“ ist schon vergeben (%1).</translation>
    </message>
    <message>
        <source>It is declared here.</source>
        <translation>Es wird hier deklariert.</translation>
    </message>
    <message>
        <source>“%1” is declared further down. In a .cep file it must come first.</source>
        <translation>„%1“ wird erst weiter unten deklariert. In einer .cep-Datei muss die Deklaration zuerst kommen.</translation>
    </message>
    <message>
        <source>“%1” is a %2, but a %3 should come here.</source>
        <translation>„%1“ ist von der Art „%2“, hier wird aber die Art „%3“ erwartet.</translation>
    </message>
    <message>
        <source>There is no %1 called “%2”.</source>
        <translation>%1 „%2“ ist nicht deklariert.</translation>
    </message>
    <message>
        <source>The option “%1” is a number, so it can&apos;t be “%2”.</source>
        <translation>Die Option „%1“ ist eine Zahl und kann daher nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>The option “%1” goes from %2 to %3, so it can&apos;t be %4.</source>
        <translation>Die Option „%1“ reicht von %2 bis %3 und kann daher nicht %4 sein.</translation>
    </message>
    <message>
        <source>The option “%1” can&apos;t be “%2”. It is one of: %3.</source>
        <translation>Die Option „%1“ kann nicht „%2“ sein. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>The option “%1” is not a number.</source>
        <translation>Die Option „%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>There is no option called “%1” to set.</source>
        <translation>Es gibt keine Option namens „%1“, die sich setzen ließe.</translation>
    </message>
    <message>
        <source>“%1” goes after an outcome, on the right of the rule.</source>
        <translation>„%1“ steht hinter einem Ausgang, auf der rechten Seite der Regel.</translation>
    </message>
    <message>
        <source>This rule already has an outcome called “%1”.</source>
        <translation>Diese Regel hat schon einen Ausgang namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” goes after the rule&apos;s name, before the colon.</source>
        <translation>„%1“ steht hinter dem Namen der Regel, vor dem Doppelpunkt.</translation>
    </message>
    <message>
        <source>Nobody acts in this rule, so say who gets the reward, as in “@reward A social 10”.</source>
        <translation>In dieser Regel handelt niemand. Geben Sie an, wer die Belohnung bekommt, etwa „@reward A social 10“.</translation>
    </message>
    <message>
        <source>The value must lie within its range, whose lower end comes first.</source>
        <translation>Der Wert muss in seinem Bereich liegen, dessen unteres Ende zuerst steht.</translation>
    </message>
    <message>
        <source>A chance is a number from 0 to 1.</source>
        <translation>Eine Wahrscheinlichkeit ist eine Zahl von 0 bis 1.</translation>
    </message>
    <message>
        <source>Each of several outcomes starts with its chance, such as [0.3], [1/3] or [else].</source>
        <translation>Bei mehreren Ausgängen beginnt jeder mit seiner Wahrscheinlichkeit, etwa [0.3], [1/3] oder [else].</translation>
    </message>
    <message>
        <source>Only one outcome can be [else].</source>
        <translation>Nur ein Ausgang kann [else] sein.</translation>
    </message>
    <message>
        <source>The chances of this rule add up to %1, and not to 1.</source>
        <translation>Die Wahrscheinlichkeiten dieser Regel ergeben zusammen %1 statt 1.</translation>
    </message>
    <message>
        <source>Let nothing happen otherwise</source>
        <translation>Sonst nichts geschehen lassen</translation>
    </message>
    <message>
        <source>There are more conditions here than the limit of %1.</source>
        <translation>Hier stehen mehr Bedingungen als die Grenze von %1.</translation>
    </message>
    <message>
        <source>Annotations go after a rule&apos;s name, or after one of its outcomes.</source>
        <translation>Annotationen stehen hinter dem Namen einer Regel oder hinter einem ihrer Ausgänge.</translation>
    </message>
    <message>
        <source>“|” separates outcomes, on the right of a rule. For “or” in a condition, write a bwd predicate with several clauses.</source>
        <translation>„|“ trennt Ausgänge auf der rechten Seite einer Regel. Für ein „oder“ in einer Bedingung schreiben Sie ein bwd-Prädikat mit mehreren Klauseln.</translation>
    </message>
    <message>
        <source>A “$”, a “!” or a count goes before one fact, and only one of “$” and “!”.</source>
        <translation>Ein „$“, ein „!“ oder eine Anzahl steht vor einem einzelnen Fakt, und nur eines von „$“ und „!“.</translation>
    </message>
    <message>
        <source>“%1” is worked out from its clauses, so it takes no “$” and no count.</source>
        <translation>„%1“ wird aus seinen Klauseln abgeleitet und verträgt daher kein „$“ und keine Anzahl.</translation>
    </message>
    <message>
        <source>A count on the left must be known before the story starts.</source>
        <translation>Eine Anzahl auf der linken Seite muss feststehen, bevor die Geschichte beginnt.</translation>
    </message>
    <message>
        <source>A count on the left must be from 1 up to the limit of %1.</source>
        <translation>Eine Anzahl auf der linken Seite muss zwischen 1 und der Grenze von %1 liegen.</translation>
    </message>
    <message>
        <source>The values of “%1” can&apos;t be listed. That takes plain names, or a range of numbers.</source>
        <translation>Die Werte von „%1“ lassen sich nicht aufzählen. Dazu braucht es einfache Namen oder einen Zahlenbereich.</translation>
    </message>
    <message>
        <source>“%1” is no attribute of “%2”. An attribute has two arguments: its owner and its value.</source>
        <translation>„%1“ ist kein Attribut von „%2“. Ein Attribut hat zwei Argumente: seinen Träger und seinen Wert.</translation>
    </message>
    <message>
        <source>This names nobody. Positions count from 0, and there are %1 of them here.</source>
        <translation>Das bezeichnet niemanden. Positionen zählen ab 0, und hier gibt es %1.</translation>
    </message>
    <message>
        <source>“%1” names nobody. In a declaration, {0} is the first argument and {1} the second.</source>
        <translation>„%1“ bezeichnet niemanden. In einer Deklaration ist {0} das erste Argument und {1} das zweite.</translation>
    </message>
    <message>
        <source>“%1” names nobody: no premise of this rule gives it a value.</source>
        <translation>„%1“ bezeichnet niemanden: Keine Prämisse dieser Regel gibt ihm einen Wert.</translation>
    </message>
    <message>
        <source>A rule can be only one of a reaction, a rule of each round and a transition.</source>
        <translation>Eine Regel kann nur eines sein: Reaktion, Regel jeder Runde oder Übergang.</translation>
    </message>
    <message>
        <source>A weight can&apos;t be negative.</source>
        <translation>Ein Gewicht kann nicht negativ sein.</translation>
    </message>
    <message>
        <source>This rule has several people. Say who acts after its name, as in “@by %1”.</source>
        <translation>Diese Regel hat mehrere Personen. Geben Sie hinter ihrem Namen an, wer handelt, etwa „@by %1“.</translation>
    </message>
    <message>
        <source>One name should come before the colon of a rule.</source>
        <translation>Vor dem Doppelpunkt einer Regel sollte genau ein Name stehen.</translation>
    </message>
    <message>
        <source>There is already a clause or a transition called “%1”.</source>
        <translation>Es gibt schon eine Klausel oder einen Übergang namens „%1“.</translation>
    </message>
    <message>
        <source>Spelt out, the rules grow past the limit of %1 terms.</source>
        <translation>Ausgeschrieben wachsen die Regeln über die Grenze von %1 Termen hinaus.</translation>
    </message>
    <message>
        <source>There are more variables here than the limit of %1.</source>
        <translation>Hier stehen mehr Variablen als die Grenze von %1.</translation>
    </message>
    <message>
        <source>“_” stands for anything, so it can&apos;t be used where a value is needed.</source>
        <translation>„_“ steht für Beliebiges und passt daher nicht, wo ein Wert gebraucht wird.</translation>
    </message>
    <message>
        <source>“%1” is named only inside “~”, so it has no value here.</source>
        <translation>„%1“ kommt nur innerhalb von „~“ vor und hat hier daher keinen Wert.</translation>
    </message>
    <message>
        <source>“%1” has no value here, because no premise before this gives it one.</source>
        <translation>„%1“ hat hier keinen Wert, weil keine frühere Prämisse ihm einen gibt.</translation>
    </message>
    <message>
        <source>“%1” is of the type “%2”, but the type “%3” should come here.</source>
        <translation>„%1“ hat den Typ „%2“, hier sollte aber der Typ „%3“ stehen.</translation>
    </message>
    <message>
        <source>This macro grows past the limit of %1 terms.</source>
        <translation>Dieses Makro wächst über die Grenze von %1 Termen hinaus.</translation>
    </message>
    <message>
        <source>The variable “%1” is used only once. Is it misspelt?</source>
        <translation>Die Variable „%1“ wird nur einmal verwendet. Ist sie falsch geschrieben?</translation>
    </message>
    <message>
        <source>A time of day goes from &quot;00:00&quot; to &quot;23:59&quot;.</source>
        <translation>Eine Uhrzeit reicht von &quot;00:00&quot; bis &quot;23:59&quot;.</translation>
    </message>
    <message>
        <source>This has no effect, because in a .cep file it must come before the #trace.</source>
        <translation>Das ist wirkungslos, weil es in einer .cep-Datei vor dem #trace stehen muss.</translation>
    </message>
    <message>
        <source>There is no stage called “%1”, so this #trace has no effect.</source>
        <translation>Es gibt keine Phase namens „%1“, daher ist dieses #trace wirkungslos.</translation>
    </message>
    <message>
        <source>This #trace has no effect, because in a .cep file it must come after its stage.</source>
        <translation>Dieses #trace ist wirkungslos, weil es in einer .cep-Datei hinter seiner Phase stehen muss.</translation>
    </message>
    <message>
        <source>This has no effect, because only the first #trace runs.</source>
        <translation>Das ist wirkungslos, weil nur das erste #trace ausgeführt wird.</translation>
    </message>
    <message>
        <source>The first is here.</source>
        <translation>Das erste steht hier.</translation>
    </message>
    <message>
        <source>“%1” is not a rule that can fire.</source>
        <translation>„%1“ ist keine Regel, die greifen kann.</translation>
    </message>
    <message>
        <source>This is one person more than “%1” has.</source>
        <translation>Das ist eine Person mehr, als „%1“ hat.</translation>
    </message>
    <message>
        <source>“%1” has no outcome called “%2”.</source>
        <translation>„%1“ hat keinen Ausgang namens „%2“.</translation>
    </message>
    <message>
        <source>“%1” takes no arguments, but has %2 here.</source>
        <translation>„%1“ erwartet keine Argumente, hat hier aber %2.</translation>
    </message>
    <message>
        <source>“%1” takes one argument, but has %2 here.</source>
        <translation>„%1“ erwartet ein Argument, hat hier aber %2.</translation>
    </message>
    <message>
        <source>“%1” takes %2 arguments, but has %3 here.</source>
        <translation>„%1“ erwartet %2 Argumente, hat hier aber %3.</translation>
    </message>
    <message>
        <source>A value or a variable should come here.</source>
        <translation>Hier sollte ein Wert oder eine Variable stehen.</translation>
    </message>
    <message>
        <source>“%1” gets its value in this same fact. Arithmetic can read it only in a later premise.</source>
        <translation>„%1“ bekommt seinen Wert erst in diesem Fakt. Rechnen lässt sich damit erst in einer späteren Prämisse.</translation>
    </message>
    <message>
        <source>“%1” is drawn too, and one draw can&apos;t depend on another.</source>
        <translation>„%1“ wird ebenfalls gezogen, und eine Ziehung kann nicht von einer anderen abhängen.</translation>
    </message>
    <message>
        <source>“%1” gets its value only here, after a “~” that names it. Move the “~” after this premise.</source>
        <translation>„%1“ bekommt seinen Wert erst hier, nach einem „~“, das es nennt. Verschieben Sie das „~“ hinter diese Prämisse.</translation>
    </message>
    <message>
        <source>This number is past the limit of %1.</source>
        <translation>Diese Zahl überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>Quoted words are values only of a type that is declared with @text.</source>
        <translation>Wörter in Anführungszeichen sind nur Werte eines Typs, der mit @text deklariert ist.</translation>
    </message>
    <message>
        <source>This takes no arguments.</source>
        <translation>Dies erwartet keine Argumente.</translation>
    </message>
    <message>
        <source>A number can be drawn only on the right of a rule.</source>
        <translation>Eine Zahl lässt sich nur auf der rechten Seite einer Regel ziehen.</translation>
    </message>
    <message>
        <source>A comparison is a premise of its own. Put a “*” before it.</source>
        <translation>Ein Vergleich ist eine eigene Prämisse. Setzen Sie ein „*“ davor.</translation>
    </message>
    <message>
        <source>“qui” and “stage” belong only in a transition, which stands outside the stages and uses up its “qui”.</source>
        <translation>„qui“ und „stage“ gehören nur in einen Übergang, der außerhalb der Phasen steht und sein „qui“ verbraucht.</translation>
    </message>
    <message>
        <source>A fact should come here.</source>
        <translation>Hier sollte ein Fakt stehen.</translation>
    </message>
    <message>
        <source>There is no stage called “%1”, so this transition has no effect.</source>
        <translation>Es gibt keine Phase namens „%1“, daher ist dieser Übergang wirkungslos.</translation>
    </message>
    <message>
        <source>A transition leads to just one stage.</source>
        <translation>Ein Übergang führt zu genau einer Phase.</translation>
    </message>
    <message>
        <source>All outcomes of a transition lead to the same stage.</source>
        <translation>Alle Ausgänge eines Übergangs führen zur selben Phase.</translation>
    </message>
    <message>
        <source>This rule has no effect. A rule outside the stages needs one “stage” on each side.</source>
        <translation>Diese Regel ist wirkungslos. Eine Regel außerhalb der Phasen braucht auf jeder Seite ein „stage“.</translation>
    </message>
    <message>
        <source>This transition still waits until its stage is quiet, and with no “qui” it leaves one behind.</source>
        <translation>Dieser Übergang wartet trotzdem, bis seine Phase ruht, und lässt ohne „qui“ eines zurück.</translation>
    </message>
    <message>
        <source>One number should come here.</source>
        <translation>Hier sollte eine Zahl stehen.</translation>
    </message>
    <message>
        <source>Only rewards and chances can have a range to tune.</source>
        <translation>Nur Belohnungen und Wahrscheinlichkeiten können einen Bereich zum Abstimmen haben.</translation>
    </message>
    <message>
        <source>This number must be known before the story starts, so it can&apos;t be the variable “%1”.</source>
        <translation>Diese Zahl muss feststehen, bevor die Geschichte beginnt, und kann daher nicht die Variable „%1“ sein.</translation>
    </message>
    <message>
        <source>%1 is outside the limits here, which are %2 and %3.</source>
        <translation>%1 liegt außerhalb der hier geltenden Grenzen %2 und %3.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ gehört nicht zu: %2.</translation>
    </message>
    <message>
        <source>This %1 is not complete. An example: %2</source>
        <translation>Dieses %1 ist unvollständig. Ein Beispiel: %2</translation>
    </message>
    <message>
        <source>This doesn&apos;t fit into %1. An example: %2</source>
        <translation>Das passt nicht in %1. Ein Beispiel: %2</translation>
    </message>
    <message>
        <source>The language has no “%1”.</source>
        <translation>Die Sprache kennt kein „%1“.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t stand here.</source>
        <translation>„%1“ kann hier nicht stehen.</translation>
    </message>
    <message>
        <source>A range goes from a lower number to a higher one.</source>
        <translation>Ein Bereich geht von einer kleineren Zahl zu einer größeren.</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be drawn. That takes a pred with two arguments: a person and a value.</source>
        <translation>„%1“ lässt sich nicht ziehen. Dazu braucht es ein pred mit zwei Argumenten: einer Person und einem Wert.</translation>
    </message>
    <message>
        <source>A file can&apos;t be renamed from here.</source>
        <translation>Eine Datei lässt sich von hier aus nicht umbenennen.</translation>
    </message>
    <message>
        <source>“%1” comes from the #cast line, so it can&apos;t be renamed.</source>
        <translation>„%1“ stammt aus der #cast-Zeile und lässt sich daher nicht umbenennen.</translation>
    </message>
    <message>
        <source>A variable is one word that starts with a capital from A to Z.</source>
        <translation>Eine Variable ist ein Wort, das mit einem Großbuchstaben von A bis Z beginnt.</translation>
    </message>
    <message>
        <source>A name is one word that starts with a small letter, and is not a keyword.</source>
        <translation>Ein Name ist ein Wort, das mit einem Kleinbuchstaben beginnt und kein Schlüsselwort ist.</translation>
    </message>
    <message>
        <source>“%1” reads what the player types, because of its name.</source>
        <translation>„%1“ liest wegen seines Namens, was der Spieler eintippt.</translation>
    </message>
    <message>
        <source>The name “%1” is already taken.</source>
        <translation>Der Name „%1“ ist schon vergeben.</translation>
    </message>
    <message>
        <source>That would change which rules “%1” stands for in a pattern, a role or an expectation.</source>
        <translation>Das würde ändern, für welche Regeln „%1“ in einem Muster, einer Rolle oder einer Erwartung steht.</translation>
    </message>
    <message>
        <source>That name would break the rules. %1</source>
        <translation>Mit diesem Namen wären die Regeln fehlerhaft. %1</translation>
    </message>
    <message>
        <source>That is its name already.</source>
        <translation>So heißt es bereits.</translation>
    </message>
    <message>
        <source>Several things are called “%1”, and an #if that is switched off mentions one of them. Switch it on first.</source>
        <translation>Mehreres heißt „%1“, und ein ausgeschaltetes #if erwähnt eines davon. Schalten Sie es zuerst ein.</translation>
    </message>
    <message>
        <source>A number, a variable or an option should come here.</source>
        <translation>Hier sollte eine Zahl, eine Variable oder eine Option stehen.</translation>
    </message>
    <message>
        <source>“%1” takes two numbers, as in %1(N, 3).</source>
        <translation>„%1“ erwartet zwei Zahlen, etwa %1(N, 3).</translation>
    </message>
    <message>
        <source>Variables should follow “each”, as in [each A B].</source>
        <translation>Auf „each“ sollten Variablen folgen, etwa [each A B].</translation>
    </message>
    <message>
        <source>A type should follow the colon, as in [A : person].</source>
        <translation>Auf den Doppelpunkt sollte ein Typ folgen, etwa [A : person].</translation>
    </message>
    <message>
        <source>A value to tune has its range after it, as in 80 (40 .. 120).</source>
        <translation>Hinter einem abzustimmenden Wert steht sein Bereich, etwa 80 (40 .. 120).</translation>
    </message>
    <message>
        <source>The name of a stage should follow “stage”.</source>
        <translation>Auf „stage“ sollte der Name einer Phase folgen.</translation>
    </message>
    <message>
        <source>The text ends in the middle of a sentence.</source>
        <translation>Der Text endet mitten im Satz.</translation>
    </message>
    <message>
        <source>A fact or a name should come here, not “%1”.</source>
        <translation>Hier sollte ein Fakt oder ein Name stehen, nicht „%1“.</translation>
    </message>
    <message>
        <source>The facts of a context should come here, between “{” and “}”.</source>
        <translation>Hier sollten die Fakten eines Kontexts stehen, zwischen „{“ und „}“.</translation>
    </message>
    <message>
        <source>This “}” has no “{” before it.</source>
        <translation>Vor dieser „}“ steht keine „{“.</translation>
    </message>
    <message>
        <source>A rule has only one “-o”.</source>
        <translation>Eine Regel hat nur ein „-o“.</translation>
    </message>
    <message>
        <source>Facts are joined by “*” here. Commas are for contexts.</source>
        <translation>Fakten werden hier mit „*“ verbunden. Kommas sind für Kontexte.</translation>
    </message>
    <message>
        <source>“%1” belongs between square brackets, as in [N %1 2].</source>
        <translation>„%1“ gehört in eckige Klammern, etwa [N %1 2].</translation>
    </message>
    <message>
        <source>“%1” makes no sense here. Is a “*” or a period missing before it?</source>
        <translation>„%1“ ergibt hier keinen Sinn. Fehlt davor ein „*“ oder ein Punkt?</translation>
    </message>
    <message>
        <source>A name should follow “%1”.</source>
        <translation>Auf „%1“ sollte ein Name folgen.</translation>
    </message>
    <message>
        <source>A “{” should come here.</source>
        <translation>Hier sollte eine „{“ stehen.</translation>
    </message>
    <message>
        <source>This “{” is never closed.</source>
        <translation>Diese „{“ wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A period is missing after this.</source>
        <translation>Danach fehlt ein Punkt.</translation>
    </message>
    <message>
        <source>Add a period</source>
        <translation>Punkt einfügen</translation>
    </message>
    <message>
        <source>These are a word processor&apos;s curly quotes. Text needs straight ones: &quot;like this&quot;.</source>
        <translation>Das sind typografische Anführungszeichen aus einer Textverarbeitung. Text braucht gerade: &quot;etwa so&quot;.</translation>
    </message>
    <message>
        <source>“%1” has a word processor&apos;s punctuation in it. It should be “%2”.</source>
        <translation>„%1“ enthält Satzzeichen aus einer Textverarbeitung. Richtig wäre „%2“.</translation>
    </message>
    <message>
        <source>Use plain punctuation</source>
        <translation>Einfache Satzzeichen verwenden</translation>
    </message>
    <message>
        <source>This “%1” has no “%2” where one should be, after “%3”.</source>
        <translation>Zu dieser „%1“ fehlt die „%2“ hinter „%3“.</translation>
    </message>
    <message>
        <source>This text has no closing quote. A text must end on the line where it starts.</source>
        <translation>Diesem Text fehlt das schließende Anführungszeichen. Ein Text muss in der Zeile enden, in der er beginnt.</translation>
    </message>
    <message>
        <source>“%1” has no meaning outside quotes and comments.</source>
        <translation>„%1“ hat außerhalb von Anführungszeichen und Kommentaren keine Bedeutung.</translation>
    </message>
    <message>
        <source>This is a control character, or the file is not UTF-8 text.</source>
        <translation>Das ist ein Steuerzeichen, oder die Datei ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>Nothing reads the role %1.</source>
        <translation>Nichts liest die Rolle %1.</translation>
    </message>
    <message>
        <source>The role %1 has no effect without the role %2.</source>
        <translation>Die Rolle %1 ist ohne die Rolle %2 wirkungslos.</translation>
    </message>
    <message>
        <source>The detective can&apos;t walk between places without the role door.</source>
        <translation>Ohne die Rolle door kann der Detektiv nicht von Ort zu Ort gehen.</translation>
    </message>
    <message>
        <source>The role entrance needs one room.</source>
        <translation>Die Rolle entrance braucht genau einen Raum.</translation>
    </message>
    <message>
        <source>Nothing reads the phrase %1.</source>
        <translation>Nichts liest die Wendung %1.</translation>
    </message>
    <message>
        <source>The phrase %1 has no blank called %2. Its stock wording is: %3</source>
        <translation>Die Wendung %1 hat keine Lücke namens %2. Ihr Standardwortlaut ist: %3</translation>
    </message>
    <message>
        <source>People are asked about %1, so it needs a @label.</source>
        <translation>Personen werden nach %1 gefragt, daher braucht es ein @label.</translation>
    </message>
    <message>
        <source>The tag %1 needs a predicate whose first argument is a person.</source>
        <translation>Das Etikett %1 braucht ein Prädikat, dessen erstes Argument eine Person ist.</translation>
    </message>
    <message>
        <source>The tag %1 needs a predicate whose first two arguments are people.</source>
        <translation>Das Etikett %1 braucht ein Prädikat, dessen erste zwei Argumente Personen sind.</translation>
    </message>
    <message>
        <source>The role %1 needs one predicate whose arguments are %2.</source>
        <translation>Die Rolle %1 braucht ein Prädikat mit den Argumenten %2.</translation>
    </message>
    <message>
        <source>The role %1 needs one chance, from 0 to 1.</source>
        <translation>Die Rolle %1 braucht eine Wahrscheinlichkeit von 0 bis 1.</translation>
    </message>
    <message>
        <source>The role %1 needs a whole number of rounds, from 1 to %2.</source>
        <translation>Die Rolle %1 braucht eine ganze Zahl von Runden, von 1 bis %2.</translation>
    </message>
    <message>
        <source>The role stress needs four numbers from 0 to 1: for the murder, a lie, an omission and being caught.</source>
        <translation>Die Rolle stress braucht vier Zahlen von 0 bis 1: für den Mord, eine Lüge, ein Verschweigen und das Ertapptwerden.</translation>
    </message>
    <message>
        <source>The code of lies must be honest, culprit, loyalty or secrets.</source>
        <translation>Der Lügenkodex muss honest, culprit, loyalty oder secrets sein.</translation>
    </message>
    <message>
        <source>The role alarm needs the rule, or the family of rules, in which the body is found.</source>
        <translation>Die Rolle alarm braucht die Regel oder Regelfamilie, in der die Leiche gefunden wird.</translation>
    </message>
    <message>
        <source>No rule is marked with @crime, so there is nothing to investigate.</source>
        <translation>Keine Regel ist mit @crime markiert, daher gibt es nichts zu ermitteln.</translation>
    </message>
    <message>
        <source>A case has a limit of %1 places.</source>
        <translation>Ein Fall hat eine Grenze von %1 Orten.</translation>
    </message>
    <message>
        <source>A case has a limit of %1 rounds.</source>
        <translation>Ein Fall hat eine Grenze von %1 Runden.</translation>
    </message>
    <message>
        <source>Nobody found the body.</source>
        <translation>Niemand hat die Leiche gefunden.</translation>
    </message>
    <message>
        <source>Somebody was in no place at the end of a round.</source>
        <translation>Jemand war am Ende einer Runde an keinem Ort.</translation>
    </message>
    <message>
        <source>No door leads the detective to %1.</source>
        <translation>Keine Tür führt den Detektiv zu %1.</translation>
    </message>
    <message>
        <source>Nobody was murdered.</source>
        <translation>Niemand wurde ermordet.</translation>
    </message>
    <message>
        <source>The crime needs two people: one who acts, and a victim.</source>
        <translation>Das Verbrechen braucht zwei Personen: eine, die handelt, und ein Opfer.</translation>
    </message>
    <message>
        <source>A case has a limit of %1 people.</source>
        <translation>Ein Fall hat eine Grenze von %1 Personen.</translation>
    </message>
    <message>
        <source>The murderer did not live to be questioned.</source>
        <translation>Der Mörder hat die Befragung nicht mehr erlebt.</translation>
    </message>
    <message>
        <source>%1 is there already. Choose an empty folder.</source>
        <translation>%1 gibt es schon. Wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text (line %2, column %3). Save it as UTF-8 and try again.</source>
        <translation>%1 ist kein UTF-8-Text (Zeile %2, Spalte %3). Speichern Sie die Datei als UTF-8 und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Can&apos;t open %1: %2.</source>
        <translation>%1 lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>Can&apos;t read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 ist größer als die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>Can&apos;t save %1: %2.</source>
        <translation>%1 lässt sich nicht speichern: %2.</translation>
    </message>
    <message>
        <source>%1 is not a batch. Make one with “plotwright batch --json”.</source>
        <translation>%1 ist keine Serie. Erstellen Sie eine mit „plotwright batch --json“.</translation>
    </message>
    <message>
        <source>There is no rule called “%1”.</source>
        <translation>Es gibt keine Regel namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” has no @stop, so it has no share of the endings. To test how often it happens, write “fires %1”.</source>
        <translation>„%1“ hat kein @stop und daher keinen Anteil an den Enden. Um die Häufigkeit zu prüfen, schreiben Sie „fires %1“.</translation>
    </message>
    <message>
        <source>“%1” takes no name after it.</source>
        <translation>Auf „%1“ folgt kein Name.</translation>
    </message>
    <message>
        <source>“%1” needs one name after it, to say what to measure.</source>
        <translation>Auf „%1“ muss ein Name folgen, der sagt, was gemessen wird.</translation>
    </message>
    <message>
        <source>“unfair” needs some words of the reason, in quotes.</source>
        <translation>„unfair“ braucht einige Wörter des Grundes, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>There is no %1 called “%2”. Use one of: %3.</source>
        <translation>%1 „%2“ gibt es nicht. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>“%1” is not something that can be measured. Use one of: %2.</source>
        <translation>„%1“ lässt sich nicht messen. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>“%1” is a share, from 0 to 1. For 25 per cent, write 0.25.</source>
        <translation>„%1“ ist ein Anteil von 0 bis 1. Für 25 Prozent schreiben Sie 0.25.</translation>
    </message>
    <message>
        <source>“%1” is about mysteries, and no rule has @crime.</source>
        <translation>„%1“ betrifft Kriminalfälle, aber keine Regel hat @crime.</translation>
    </message>
    <message>
        <source>“%1” is not a pattern of these rules: %2</source>
        <translation>„%1“ ist kein Muster dieser Regeln: %2</translation>
    </message>
    <message>
        <source>With the value “%1”: %2</source>
        <translation>Mit dem Wert „%1“: %2</translation>
    </message>
    <message>
        <source>Every expectation holds as it is, on fresh seeds too.</source>
        <translation>Alle Erwartungen sind schon erfüllt, auch mit frischen Startwerten.</translation>
    </message>
    <message>
        <source>These values meet every expectation, on fresh seeds too (from %1).</source>
        <translation>Diese Werte erfüllen alle Erwartungen, auch mit frischen Startwerten (ab %1).</translation>
    </message>
    <message>
        <source>None of the %1 sets of values tried meets every expectation. These come closest.</source>
        <translation>Keiner der %1 erprobten Wertesätze erfüllt alle Erwartungen. Dieser kommt am nächsten.</translation>
    </message>
    <message>
        <source>None of the %1 sets of values tried does better. Widen the ranges, or mark other values as adjustable.</source>
        <translation>Keiner der %1 erprobten Wertesätze ist besser. Erweitern Sie die Bereiche, oder markieren Sie andere Werte als verstellbar.</translation>
    </message>
    <message>
        <source>The search was stopped, so nothing has been confirmed on fresh seeds.</source>
        <translation>Die Suche wurde angehalten, daher ist nichts mit frischen Startwerten bestätigt.</translation>
    </message>
    <message>
        <source>There is nothing to aim for. Add a line such as “#expect stopped &gt;= 0.95.”</source>
        <translation>Es gibt kein Ziel. Fügen Sie eine Zeile wie „#expect stopped &gt;= 0.95.“ hinzu.</translation>
    </message>
    <message>
        <source>Nothing is marked as adjustable. Put a range after a reward or a chance, as in “@reward fulfilment 80 (40 .. 120)” or “[0.7 (0.5 .. 0.9)]”.</source>
        <translation>Nichts ist als verstellbar markiert. Setzen Sie einen Bereich hinter eine Belohnung oder Wahrscheinlichkeit, etwa „@reward fulfilment 80 (40 .. 120)“ oder „[0.7 (0.5 .. 0.9)]“.</translation>
    </message>
    <message>
        <source>You changed the facts by hand.</source>
        <translation>Sie haben die Fakten von Hand geändert.</translation>
    </message>
    <message>
        <source>You chose this move by hand.</source>
        <translation>Sie haben diesen Zug von Hand gewählt.</translation>
    </message>
    <message>
        <source>Nobody chose this: a reaction fires as soon as it can.</source>
        <translation>Das hat niemand gewählt: Eine Reaktion greift, sobald sie kann.</translation>
    </message>
    <message>
        <source>Nobody chose this: the rule fires at the end of each round.</source>
        <translation>Das hat niemand gewählt: Die Regel greift am Ende jeder Runde.</translation>
    </message>
    <message>
        <source>Nobody chose this: the stage was over.</source>
        <translation>Das hat niemand gewählt: Die Phase war vorbei.</translation>
    </message>
    <message>
        <source>It was the only move on offer.</source>
        <translation>Es war der einzige mögliche Zug.</translation>
    </message>
    <message>
        <source>%1 had %2 moves, looked ahead in %3 trials, and took the move that was tried most.</source>
        <translation>%1 hatte %2 Züge, schaute in %3 Versuchen voraus und nahm den am häufigsten versuchten Zug.</translation>
    </message>
    <message>
        <source>Of %1 moves, this one was tried most in a search of %2 trials.</source>
        <translation>Von %1 Zügen wurde dieser in einer Suche mit %2 Versuchen am häufigsten versucht.</translation>
    </message>
    <message>
        <source>Of %1 moves, none promised more at once than this one.</source>
        <translation>Von %1 Zügen versprach keiner sofort mehr als dieser.</translation>
    </message>
    <message>
        <source>The agent plugin &quot;%1&quot; chose among %2 moves.</source>
        <translation>Das Agenten-Plugin „%1“ wählte unter %2 Zügen.</translation>
    </message>
    <message>
        <source>It was drawn at random from %1 moves.</source>
        <translation>Er wurde zufällig aus %1 Zügen gezogen.</translation>
    </message>
    <message>
        <source>Left alone, the story would go on with %1.</source>
        <translation>Ohne Eingriff ginge die Geschichte mit %1 weiter.</translation>
    </message>
    <message>
        <source>This move was recorded under earlier rules.</source>
        <translation>Dieser Zug wurde unter früheren Regeln aufgezeichnet.</translation>
    </message>
    <message>
        <source>%1 fired in %2 of %3 stories, and was valid in %4.</source>
        <translation>%1 griff in %2 von %3 Geschichten und war in %4 möglich.</translation>
    </message>
    <message>
        <source>%1 is valid but never chosen: it was on offer in %2 of %3 stories.</source>
        <translation>%1 ist möglich, wird aber nie gewählt: Die Regel stand in %2 von %3 Geschichten zur Wahl.</translation>
    </message>
    <message>
        <source>%1 is reachable but never valid: none of %2 stories offered it.</source>
        <translation>%1 ist erreichbar, aber nie möglich: Keine von %2 Geschichten bot die Regel an.</translation>
    </message>
    <message>
        <source>%1 is unreachable: no story can fire it.</source>
        <translation>%1 ist unerreichbar: In keiner Geschichte kann die Regel greifen.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>needs %1, has %2</source>
        <translation>braucht %1, hat %2</translation>
    </message>
    <message>
        <source>needs %1, has none</source>
        <translation>braucht %1, hat keines</translation>
    </message>
    <message>
        <source>needs %1, which does not hold</source>
        <translation>braucht %1, was nicht gilt</translation>
    </message>
    <message>
        <source>needs %1, but there is %2</source>
        <translation>braucht %1, aber es gibt %2</translation>
    </message>
    <message>
        <source>These could change that:</source>
        <translation>Diese könnten das ändern:</translation>
    </message>
    <message>
        <source>No other rule takes it away.</source>
        <translation>Keine andere Regel nimmt es weg.</translation>
    </message>
    <message>
        <source>No other rule makes it.</source>
        <translation>Keine andere Regel erzeugt es.</translation>
    </message>
    <message>
        <source>These could take it away:</source>
        <translation>Diese könnten es wegnehmen:</translation>
    </message>
    <message>
        <source>These could make it:</source>
        <translation>Diese könnten es erzeugen:</translation>
    </message>
    <message>
        <source>It came in the set-up: %1</source>
        <translation>Es entstand in der Vorbereitung: %1</translation>
    </message>
    <message>
        <source>It was used up in the set-up: %1</source>
        <translation>Es wurde in der Vorbereitung verbraucht: %1</translation>
    </message>
    <message>
        <source>It came in step %1: %2</source>
        <translation>Es entstand in Schritt %1: %2</translation>
    </message>
    <message>
        <source>It was used up in step %1: %2</source>
        <translation>Es wurde in Schritt %1 verbraucht: %2</translation>
    </message>
    <message>
        <source>%1 must wait for the reaction %2.</source>
        <translation>%1 muss auf die Reaktion %2 warten.</translation>
    </message>
    <message>
        <source>%1 needs a line of input.</source>
        <translation>%1 braucht eine Eingabezeile.</translation>
    </message>
    <message>
        <source>%1 must wait for its place at the end of the round.</source>
        <translation>%1 muss warten, bis es am Ende der Runde an der Reihe ist.</translation>
    </message>
    <message>
        <source>%1 needs more qui than there is, or another transition comes first.</source>
        <translation>%1 braucht mehr qui, als es gibt, oder ein anderer Übergang kommt zuerst.</translation>
    </message>
    <message>
        <source>%1 must wait until the stage has no move left.</source>
        <translation>%1 muss warten, bis die Phase keinen Zug mehr hat.</translation>
    </message>
    <message>
        <source>%1 must wait for the next round.</source>
        <translation>%1 muss auf die nächste Runde warten.</translation>
    </message>
    <message>
        <source>%1 comes too late: the stage is over.</source>
        <translation>%1 kommt zu spät: Die Phase ist vorbei.</translation>
    </message>
    <message>
        <source>%1 must wait, as it is the turn of %2.</source>
        <translation>%1 muss warten, weil %2 am Zug ist.</translation>
    </message>
    <message>
        <source>%1 must wait for another turn.</source>
        <translation>%1 muss auf einen späteren Zug warten.</translation>
    </message>
    <message>
        <source>%1 gives way to %2, which comes first.</source>
        <translation>%1 steht hinter %2 zurück, das Vorrang hat.</translation>
    </message>
    <message>
        <source>%1 can&apos;t fire: its conditions are not met.</source>
        <translation>%1 kann nicht greifen: Die Bedingungen sind nicht erfüllt.</translation>
    </message>
    <message>
        <source>%1 can fire, in one way.</source>
        <translation>%1 kann auf eine Art greifen.</translation>
    </message>
    <message>
        <source>%1 can fire, in %2 ways.</source>
        <translation>%1 kann auf %2 Arten greifen.</translation>
    </message>
    <message>
        <source>%1 belongs to the stage %2, and the story is in %3.</source>
        <translation>%1 gehört zur Phase %2, und die Geschichte ist in %3.</translation>
    </message>
    <message>
        <source>%1 has its conditions met, but the story has ended.</source>
        <translation>Die Bedingungen von %1 sind erfüllt, aber die Geschichte ist zu Ende.</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>predicate</source>
        <translation>Prädikat</translation>
    </message>
    <message>
        <source>context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>macro</source>
        <translation>Makro</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>need</source>
        <translation>Bedürfnis</translation>
    </message>
    <message>
        <source>option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>%1 Is a “%2” missing before “%3”?</source>
        <translation>%1 Fehlt ein „%2“ vor „%3“?</translation>
    </message>
    <message>
        <source>The last fact of a context has no comma after it.</source>
        <translation>Hinter dem letzten Fakt eines Kontexts steht kein Komma.</translation>
    </message>
    <message>
        <source>The witnesses no longer say what they did when this game was saved. It has been edited, or needs the version of Plotwright that saved it.</source>
        <translation>Die Zeugen sagen nicht mehr dasselbe wie beim Speichern. Der Spielstand wurde bearbeitet oder braucht die Version von Plotwright, die ihn gespeichert hat.</translation>
    </message>
    <message>
        <source>The saved game is not JSON, or is cut short: it breaks off at byte %1.</source>
        <translation>Der Spielstand ist kein JSON oder unvollständig: Er bricht bei Byte %1 ab.</translation>
    </message>
    <message>
        <source>This is not a saved game.</source>
        <translation>Das ist kein Spielstand.</translation>
    </message>
    <message>
        <source>The body was moved. The proof takes it to lie where the killing happened.</source>
        <translation>Die Leiche wurde bewegt. Der Beweis nimmt an, dass sie am Tatort liegt.</translation>
    </message>
    <message>
        <source>Somebody got from %1 to %2 in one round, and no door joins them. The proof takes people to pass one door a round.</source>
        <translation>Jemand kam in einer Runde von %1 nach %2, obwohl keine Tür sie verbindet. Der Beweis nimmt an, dass man pro Runde eine Tür passiert.</translation>
    </message>
    <message>
        <source>The weapon was not in the room of the killing at the end of that round.</source>
        <translation>Die Waffe war am Ende jener Runde nicht im Raum der Tat.</translation>
    </message>
    <message>
        <source>The weapon changed rooms with nobody to carry it.</source>
        <translation>Die Waffe wechselte den Raum, ohne dass jemand sie trug.</translation>
    </message>
    <message>
        <source>The murderer was not with the victim at the end of the round of the killing.</source>
        <translation>Der Mörder war am Ende der Tatrunde nicht beim Opfer.</translation>
    </message>
    <message>
        <source>Holds the weapon</source>
        <translation>Hat die Waffe</translation>
    </message>
    <message>
        <source>Angriest with the victim</source>
        <translation>Am wütendsten auf das Opfer</translation>
    </message>
    <message>
        <source>Most often suspected</source>
        <translation>Am häufigsten verdächtigt</translation>
    </message>
    <message>
        <source>Most stressed</source>
        <translation>Am nervösesten</translation>
    </message>
    <message>
        <source>Last seen with the victim</source>
        <translation>Zuletzt beim Opfer gesehen</translation>
    </message>
    <message>
        <source>Found the body</source>
        <translation>Fand die Leiche</translation>
    </message>
    <message>
        <source>Says least</source>
        <translation>Sagt am wenigsten</translation>
    </message>
    <message>
        <source>Most contradicted</source>
        <translation>Am häufigsten widerlegt</translation>
    </message>
    <message>
        <source>Caught lying about the time of death</source>
        <translation>Beim Lügen über die Tatzeit ertappt</translation>
    </message>
    <message>
        <source>Nearest the body</source>
        <translation>Der Leiche am nächsten</translation>
    </message>
    <message>
        <source>Least corroborated</source>
        <translation>Am wenigsten bestätigt</translation>
    </message>
    <message>
        <source>A motive and no alibi</source>
        <translation>Ein Motiv und kein Alibi</translation>
    </message>
    <message>
        <source>The role thin needs a bot and a chance from 0 to 1. The bots are %1.</source>
        <translation>Die Rolle thin braucht einen Bot und eine Wahrscheinlichkeit von 0 bis 1. Die Bots sind %1.</translation>
    </message>
    <message>
        <source>Nobody but the murderer is left alive.</source>
        <translation>Außer dem Mörder lebt niemand mehr.</translation>
    </message>
    <message>
        <source>Nothing that the crime rules read can be learnt by asking, so no case can be fair. Tag those predicates as a feeling, mood, possession, trait or relationship.</source>
        <translation>Nichts, was die Verbrechensregeln lesen, lässt sich erfragen, daher kann kein Fall fair sein. Geben Sie diesen Prädikaten das Etikett feeling, mood, possession, trait oder relationship.</translation>
    </message>
    <message>
        <source>An innocent person can&apos;t be ruled out.</source>
        <translation>Eine unschuldige Person lässt sich nicht ausschließen.</translation>
    </message>
    <message>
        <source>Only the murderer had a motive and the means, so there is nothing to deduce.</source>
        <translation>Nur der Mörder hatte Motiv und Mittel, daher gibt es nichts zu folgern.</translation>
    </message>
    <message>
        <source>It is fair, but a short cut solves it, and #role thin dropped it.</source>
        <translation>Der Fall ist fair, aber eine Abkürzung löst ihn, und #role thin hat ihn verworfen.</translation>
    </message>
    <message>
        <source>The evidence rules out the true murderer: the story breaks a law that the proof relies on.</source>
        <translation>Die Beweise schließen den wahren Mörder aus: Die Geschichte bricht ein Gesetz, auf das sich der Beweis stützt.</translation>
    </message>
    <message>
        <source>No fair case came of %1 stories, which is the limit. The commonest reason: %2</source>
        <translation>Aus %1 Geschichten, der Obergrenze, entstand kein fairer Fall. Der häufigste Grund: %2</translation>
    </message>
    <message>
        <source>Ceptre&apos;s logs name each copy of a fact, and this run is past the limit of %1.</source>
        <translation>Ceptres Protokolle nennen jedes Exemplar eines Fakts, und dieser Durchlauf überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>Write one fact, with _ for anything. To watch more than that, break on a condition.</source>
        <translation>Schreiben Sie einen Fakt, mit _ für Beliebiges. Um mehr zu beobachten, halten Sie bei einer Bedingung an.</translation>
    </message>
    <message>
        <source>There is no rule named %1.</source>
        <translation>Es gibt keine Regel namens %1.</translation>
    </message>
    <message>
        <source>%1 fired.</source>
        <translation>%1 hat gegriffen.</translation>
    </message>
    <message>
        <source>%1 appeared.</source>
        <translation>%1 ist erschienen.</translation>
    </message>
    <message>
        <source>%1 went.</source>
        <translation>%1 ist verschwunden.</translation>
    </message>
    <message>
        <source>%1 now holds.</source>
        <translation>%1 gilt jetzt.</translation>
    </message>
    <message>
        <source>An invariant broke: %1</source>
        <translation>Eine Invariante wurde verletzt: %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>set-up step %1</source>
        <translation>Vorbereitungsschritt %1</translation>
    </message>
    <message>
        <source>outcome %1</source>
        <translation>Ausgang %1</translation>
    </message>
    <message>
        <source>The rules no longer have the fact %1.</source>
        <translation>Die Regeln kennen den Fakt %1 nicht mehr.</translation>
    </message>
    <message>
        <source>The rule %1 is gone.</source>
        <translation>Die Regel %1 gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>The move %1 names something that is gone.</source>
        <translation>Der Zug %1 nennt etwas, das es nicht mehr gibt.</translation>
    </message>
    <message>
        <source>That outcome of %1 can no longer happen.</source>
        <translation>Dieser Ausgang von %1 kann nicht mehr eintreten.</translation>
    </message>
    <message>
        <source>%1 can no longer draw %2.</source>
        <translation>%1 kann %2 nicht mehr ziehen.</translation>
    </message>
    <message>
        <source>This saved run is damaged: it has a wrong value for &quot;%1&quot;.</source>
        <translation>Dieser gespeicherte Durchlauf ist beschädigt: Der Wert für „%1“ ist falsch.</translation>
    </message>
    <message>
        <source>The rules in this saved run have an error: %1</source>
        <translation>Die Regeln in diesem gespeicherten Durchlauf haben einen Fehler: %1</translation>
    </message>
    <message>
        <source>This is not a saved run. It is JSON of another kind.</source>
        <translation>Das ist kein gespeicherter Durchlauf, sondern JSON anderer Art.</translation>
    </message>
    <message>
        <source>This saved run has format %1, and this version of Plotwright reads format %2.</source>
        <translation>Dieser gespeicherte Durchlauf hat das Format %1, diese Version von Plotwright liest aber Format %2.</translation>
    </message>
    <message>
        <source>This is not a saved run. It is empty.</source>
        <translation>Das ist kein gespeicherter Durchlauf. Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This saved run is cut short: it ends after %1 bytes.</source>
        <translation>Dieser gespeicherte Durchlauf ist unvollständig: Er endet nach %1 Bytes.</translation>
    </message>
    <message>
        <source>This saved run is damaged: %1.</source>
        <translation>Dieser gespeicherte Durchlauf ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>The import failed: %1</source>
        <translation>Der Import ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The export failed: %1</source>
        <translation>Der Export ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>That move is not on offer here.</source>
        <translation>Dieser Zug steht hier nicht zur Wahl.</translation>
    </message>
    <message>
        <source>The rules have no use for &quot;%1&quot; here.</source>
        <translation>Die Regeln können hier mit „%1“ nichts anfangen.</translation>
    </message>
    <message>
        <source>The agent plugin &quot;%1&quot; failed: %2</source>
        <translation>Das Agenten-Plugin „%1“ ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1:%2:%3: error: %4</source>
        <translation>%1:%2:%3: Fehler: %4</translation>
    </message>
    <message>
        <source>No importer plugin is installed.</source>
        <translation>Es ist kein Import-Plugin installiert.</translation>
    </message>
    <message>
        <source>No plugin imports %1. The known endings are: %2.</source>
        <translation>Kein Plugin importiert %1. Bekannte Endungen: %2.</translation>
    </message>
    <message>
        <source>%1 was not written: the run is past the limit of %2 MB.</source>
        <translation>%1 wurde nicht geschrieben: Der Durchlauf überschreitet die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>%1 must end in .svg, .png, .pdf or .dot.</source>
        <translation>%1 muss auf .svg, .png, .pdf oder .dot enden.</translation>
    </message>
    <message>
        <source>The layout program %1 could not be started: %2</source>
        <translation>Das Layoutprogramm %1 ließ sich nicht starten: %2</translation>
    </message>
    <message>
        <source>The layout was stopped.</source>
        <translation>Das Layout wurde angehalten.</translation>
    </message>
    <message>
        <source>The layout passed its limit of %1 seconds. Show less of the graph.</source>
        <translation>Das Layout hat seine Grenze von %1 Sekunden überschritten. Zeigen Sie weniger vom Graphen.</translation>
    </message>
    <message>
        <source>Graphviz could not lay this graph out. %1</source>
        <translation>Graphviz konnte diesen Graphen nicht anordnen. %1</translation>
    </message>
    <message>
        <source>The layout program %1 gave an answer that does not fit the graph.</source>
        <translation>Das Layoutprogramm %1 gab eine Antwort, die nicht zum Graphen passt.</translation>
    </message>
    <message>
        <source>The exporter for %1 failed: %2</source>
        <translation>Der Export als %1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>The exporter for %1 wrote nothing.</source>
        <translation>Der Export als %1 hat nichts geschrieben.</translation>
    </message>
    <message>
        <source>The format %1 is for cases, not stories.</source>
        <translation>Das Format %1 ist für Fälle, nicht für Geschichten.</translation>
    </message>
    <message>
        <source>Only the set-up could have changed that:</source>
        <translation>Nur die Vorbereitung hätte das ändern können:</translation>
    </message>
    <message>
        <source>The stories could not be run: %1</source>
        <translation>Die Geschichten ließen sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>Give some values to try, with commas between them.</source>
        <translation>Geben Sie einige Werte zum Ausprobieren an, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The rules have errors. Mend them first.</source>
        <translation>Die Regeln haben Fehler. Beheben Sie diese zuerst.</translation>
    </message>
    <message>
        <source>There is no action %1: the game offers %2.</source>
        <translation>Es gibt keine Handlung %1: Das Spiel bietet %2 an.</translation>
    </message>
    <message>
        <source>Can&apos;t read %1.</source>
        <translation>%1 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8 and try again.</source>
        <translation>%1 ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8 und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>In the rule %1: %2</source>
        <translation>In der Regel %1: %2</translation>
    </message>
    <message>
        <source>There is no event %1: the story has %2.</source>
        <translation>Es gibt kein Ereignis %1: Die Geschichte hat %2.</translation>
    </message>
    <message>
        <source>There is no move %1: the story offers %2.</source>
        <translation>Es gibt keinen Zug %1: Die Geschichte bietet %2 an.</translation>
    </message>
    <message>
        <source>The rules have no use for “%1” here.</source>
        <translation>Die Regeln können hier mit „%1“ nichts anfangen.</translation>
    </message>
    <message>
        <source>Nobody in the cast is called “%1”.</source>
        <translation>Niemand in der Besetzung heißt „%1“.</translation>
    </message>
    <message>
        <source>A colon is missing after this.</source>
        <translation>Danach fehlt ein Doppelpunkt.</translation>
    </message>
    <message>
        <source>It is fair, but easier than was asked for. More suspects make a case harder.</source>
        <translation>Der Fall ist fair, aber leichter als gewünscht. Mehr Verdächtige machen einen Fall schwerer.</translation>
    </message>
    <message>
        <source>It is fair, but harder than was asked for. Fewer suspects make a case easier.</source>
        <translation>Der Fall ist fair, aber schwerer als gewünscht. Weniger Verdächtige machen einen Fall leichter.</translation>
    </message>
    <message>
        <source>This code is for a cast of %1, which these rules can&apos;t have.</source>
        <translation>Dieser Code gilt für eine Besetzung von %1, die diese Regeln nicht haben können.</translation>
    </message>
    <message>
        <source>This is not a saved run. It stops being JSON at line %1, column %2.</source>
        <translation>Das ist kein gespeicherter Durchlauf. Ab Zeile %1, Spalte %2 ist es kein JSON mehr.</translation>
    </message>
    <message>
        <source>This saved run is damaged: it stops being JSON at line %1, column %2.</source>
        <translation>Dieser gespeicherte Durchlauf ist beschädigt: Ab Zeile %1, Spalte %2 ist er kein JSON mehr.</translation>
    </message>
    <message>
        <source>These rules have no “#role motive”. To test how often a rule is the crime, use “share”.</source>
        <translation>Diese Regeln haben kein „#role motive“. Wie oft eine Regel das Verbrechen ist, prüft „share“.</translation>
    </message>
    <message>
        <source>Another file has a rule called “%1”, so patterns, expectations and breakpoints take in both. Give this one a name of its own.</source>
        <translation>Eine andere Datei hat eine Regel namens „%1“, daher erfassen Muster, Erwartungen und Haltepunkte beide. Geben Sie dieser einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The other is here.</source>
        <translation>Die andere steht hier.</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>es wurde angehalten</translation>
    </message>
    <message>
        <source>The saved game is damaged: %1.</source>
        <translation>Der Spielstand ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>These rules name no motives. Add “#role motive”, or a @label to each crime.</source>
        <translation>Diese Regeln nennen keine Motive. Ergänzen Sie „#role motive“ oder ein @label an jedem Verbrechen.</translation>
    </message>
    <message>
        <source>No case with the motive “%1” came of %2 stories, which is the limit. Fair cases with other motives: %3.</source>
        <translation>Aus %2 Geschichten entstand kein Fall mit dem Motiv „%1“, und das ist die Grenze. Faire Fälle mit anderen Motiven: %3.</translation>
    </message>
    <message>
        <source>A draft of unsaved work could not be read: %1.</source>
        <translation>Ein Entwurf ungespeicherter Arbeit ließ sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>%1 It is set aside as %2.</source>
        <translation>%1 Die Datei wurde als %2 beiseitegelegt.</translation>
    </message>
    <message>
        <source>This text needs the “%1” of “%2”, but no starting fact, #draw or rule gives one.</source>
        <translation>Dieser Text braucht „%1“ von „%2“, aber kein Anfangsfakt, kein #draw und keine Regel liefert das.</translation>
    </message>
    <message>
        <source>The plurals of the language “%1” are not known, so those of English are used.</source>
        <translation>Die Pluralformen der Sprache „%1“ sind nicht bekannt, daher gelten die englischen.</translation>
    </message>
    <message>
        <source>These choices don&apos;t match the plural forms of the language “%1”, which are: %2.</source>
        <translation>Diese Varianten passen nicht zu den Pluralformen der Sprache „%1“. Diese sind: %2.</translation>
    </message>
    <message>
        <source>This chooses by gender, but “%1” has none. Give it a @gender, or give people one with #role gender.</source>
        <translation>Hier wird nach dem Geschlecht gewählt, aber „%1“ hat keines. Geben Sie ihm ein @gender, oder Personen eines mit #role gender.</translation>
    </message>
    <message>
        <source>There is no choice here for “%1”, so all the choices would be shown.</source>
        <translation>Für „%1“ gibt es hier keine Variante, daher würden alle gezeigt.</translation>
    </message>
    <message>
        <source>Nothing has a form called “%1”. Give one with @form or #form.</source>
        <translation>Nichts hat eine Form namens „%1“. Geben Sie eine mit @form oder #form an.</translation>
    </message>
    <message>
        <source>“%1” has no form “%2”, so its plain name would be shown.</source>
        <translation>„%1“ hat keine Form „%2“, daher würde der einfache Name gezeigt.</translation>
    </message>
    <message>
        <source>“%1” has arguments but no @say or @label, so it would be shown as code.</source>
        <translation>„%1“ hat Argumente, aber weder @say noch @label, und würde daher als Code gezeigt.</translation>
    </message>
    <message>
        <source>This could read “%1 %2”. The form “a” chooses the article.</source>
        <translation>Hier könnte „%1 %2“ stehen. Die Form „a“ wählt den Artikel.</translation>
    </message>
    <message>
        <source>Use the form “a”</source>
        <translation>Die Form „a“ verwenden</translation>
    </message>
    <message>
        <source>There is no phrase called “%1”, so nothing is said here.</source>
        <translation>Es gibt keine Wendung namens „%1“, daher wird hier nichts gesagt.</translation>
    </message>
    <message>
        <source>The phrase “%1” has the blank {%2}, which gets no value from here. The values after its name fill {0}, {1} and so on.</source>
        <translation>Die Wendung „%1“ hat die Lücke {%2}, die von hier keinen Wert bekommt. Die Werte nach ihrem Namen füllen {0}, {1} und so weiter.</translation>
    </message>
    <message>
        <source>This goes on past the limits of %1 levels and %2 pieces, and is cut short. Does it use itself?</source>
        <translation>Das überschreitet die Grenzen von %1 Ebenen und %2 Teilen und wird abgeschnitten. Verwendet es sich selbst?</translation>
    </message>
    <message>
        <source>This list is too short for a cast of %1, so two people get the same “%2”, such as %3.</source>
        <translation>Diese Liste ist für eine Besetzung von %1 zu kurz, daher bekommen zwei Personen dasselbe „%2“, etwa %3.</translation>
    </message>
    <message>
        <source>%1 and %2 must be different people.</source>
        <translation>%1 und %2 müssen verschiedene Personen sein.</translation>
    </message>
    <message>
        <source>The game answers this. To try it here, change the fact by hand.</source>
        <translation>Das beantwortet das Spiel. Um es hier auszuprobieren, ändern Sie den Fakt von Hand.</translation>
    </message>
    <message>
        <source>%1 has no #trace line that can be used, so there is nothing to run.</source>
        <translation>%1 hat keine verwendbare #trace-Zeile, daher gibt es nichts auszuführen.</translation>
    </message>
    <message>
        <source>The story does not offer the move “%1” now.</source>
        <translation>Die Geschichte bietet den Zug „%1“ jetzt nicht an.</translation>
    </message>
    <message>
        <source>The rules have no predicate “%1” that is marked @host.</source>
        <translation>Die Regeln haben kein Prädikat „%1“, das mit @host markiert ist.</translation>
    </message>
    <message>
        <source>The pattern has no variable “%1” outside a “~”.</source>
        <translation>Das Muster hat keine Variable „%1“ außerhalb eines „~“.</translation>
    </message>
    <message>
        <source>“%1” is not a value that %2 can have.</source>
        <translation>„%1“ ist kein Wert, den %2 haben kann.</translation>
    </message>
    <message>
        <source>The game has no ending yet: nobody has been accused.</source>
        <translation>Das Spiel hat noch kein Ende: Niemand wurde angeklagt.</translation>
    </message>
    <message>
        <source>The rules are NULL. If loading them failed, that call gave the cause.</source>
        <translation>Die Regeln sind NULL. Falls das Laden scheiterte, nannte jener Aufruf die Ursache.</translation>
    </message>
    <message>
        <source>The story is NULL. If starting or resuming it failed, that call gave the cause.</source>
        <translation>Die Geschichte ist NULL. Falls das Starten oder Fortsetzen scheiterte, nannte jener Aufruf die Ursache.</translation>
    </message>
    <message>
        <source>The game is NULL. If starting or resuming it failed, that call gave the cause.</source>
        <translation>Das Spiel ist NULL. Falls das Starten oder Fortsetzen scheiterte, nannte jener Aufruf die Ursache.</translation>
    </message>
    <message>
        <source>The argument “%1” is NULL.</source>
        <translation>Das Argument „%1“ ist NULL.</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>„%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>There is no statement %1: this case has %2.</source>
        <translation>Es gibt keine Aussage %1: Dieser Fall hat %2.</translation>
    </message>
    <message>
        <source>This case has no room called “%1”.</source>
        <translation>Dieser Fall hat keinen Raum namens „%1“.</translation>
    </message>
    <message>
        <source>This case has no action called “%1”.</source>
        <translation>Dieser Fall hat keine Aktion namens „%1“.</translation>
    </message>
    <message>
        <source>This case has no menu called “%1”.</source>
        <translation>Dieser Fall hat kein Menü namens „%1“.</translation>
    </message>
    <message>
        <source>Only a challenge or a press can cite a statement, and “%1” is neither.</source>
        <translation>Nur wer eine Lüge vorwirft oder nachbohrt, kann eine Aussage anführen, und „%1“ ist keines von beidem.</translation>
    </message>
    <message>
        <source>There is no order %1: it goes from 0 (by speaker) to 2 (newest first).</source>
        <translation>Es gibt keine Reihenfolge %1: Sie geht von 0 (nach Sprecher) bis 2 (Neuestes zuerst).</translation>
    </message>
    <message>
        <source>There is no round %1: the evening has %2.</source>
        <translation>Es gibt keine Runde %1: Der Abend hat %2.</translation>
    </message>
    <message>
        <source>There is no difficulty %1: it goes from 0 (any) to 3 (hard).</source>
        <translation>Es gibt keine Schwierigkeit %1: Sie geht von 0 (beliebig) bis 3 (schwer).</translation>
    </message>
    <message>
        <source>A case that is not proved can&apos;t be chosen by its difficulty or its motive.</source>
        <translation>Ein unbewiesener Fall lässt sich nicht nach Schwierigkeit oder Motiv wählen.</translation>
    </message>
    <message>
        <source>The patience and the number of threads can&apos;t be negative.</source>
        <translation>Die Geduld und die Zahl der Threads dürfen nicht negativ sein.</translation>
    </message>
    <message>
        <source>There is no phrase called “%1”.</source>
        <translation>Es gibt keine Wendung namens „%1“.</translation>
    </message>
    <message>
        <source>In the pattern “%1”: %2</source>
        <translation>Im Muster „%1“: %2</translation>
    </message>
    <message>
        <source>%1 Its facts are left out.</source>
        <translation>%1 Seine Fakten werden weggelassen.</translation>
    </message>
    <message>
        <source>There is no matcher “%1”. Use general or grounded.</source>
        <translation>Es gibt keinen Matcher „%1“. Verwenden Sie general oder grounded.</translation>
    </message>
    <message>
        <source>A story can&apos;t be bound to %1 steps.</source>
        <translation>Eine Geschichte lässt sich nicht auf %1 Schritte begrenzen.</translation>
    </message>
    <message>
        <source>There is no agent “%1”. Use random, greedy, mcts or the name of a chooser.</source>
        <translation>Es gibt keinen Agenten „%1“. Verwenden Sie random, greedy, mcts oder den Namen einer eigenen Auswahlfunktion.</translation>
    </message>
    <message>
        <source>The stage %1 uses the general matcher, because %2.</source>
        <translation>Die Phase %1 verwendet den allgemeinen Matcher. Der Grund: %2.</translation>
    </message>
    <message>
        <source>A condition that the game answers can&apos;t change the story.</source>
        <translation>Eine Bedingung, die das Spiel beantwortet, darf die Geschichte nicht ändern.</translation>
    </message>
    <message>
        <source>The story starts with more copies of “%1” than the limit of %2.</source>
        <translation>Die Geschichte beginnt mit mehr Exemplaren von „%1“, als die Grenze von %2 erlaubt.</translation>
    </message>
    <message>
        <source>its conditions are nested too deeply</source>
        <translation>ihre Bedingungen sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>This case has no motive called “%1”.</source>
        <translation>Dieser Fall hat kein Motiv namens „%1“.</translation>
    </message>
    <message>
        <source>This case has no item called “%1”.</source>
        <translation>Dieser Fall hat keinen Gegenstand namens „%1“.</translation>
    </message>
    <message>
        <source>The search for a case was stopped.</source>
        <translation>Die Suche nach einem Fall wurde angehalten.</translation>
    </message>
    <message>
        <source>The code %1 was made with other rules or options, and these give another case. Use the same ones, or take the case that these give with the code %2.</source>
        <translation>Der Code %1 entstand mit anderen Regeln oder Optionen, und diese hier ergeben einen anderen Fall. Verwenden Sie dieselben, oder nehmen Sie mit dem Code %2 den Fall, den diese ergeben.</translation>
    </message>
    <message>
        <source>This code is for the rules&apos; own cast, with which they have an error.</source>
        <translation>Dieser Code gilt für die eigene Besetzung der Regeln, und mit ihr haben sie einen Fehler.</translation>
    </message>
    <message>
        <source>The starting facts name somebody who is not in the cast of this code.</source>
        <translation>Die Anfangsfakten nennen jemanden, der nicht zur Besetzung dieses Codes gehört.</translation>
    </message>
    <message>
        <source>Easy, proved fair</source>
        <translation>Leicht, als fair bewiesen</translation>
    </message>
    <message>
        <source>Medium, proved fair</source>
        <translation>Mittel, als fair bewiesen</translation>
    </message>
    <message>
        <source>Hard, proved fair</source>
        <translation>Schwer, als fair bewiesen</translation>
    </message>
    <message>
        <source>Unfair case. %1</source>
        <translation>Unfairer Fall. %1</translation>
    </message>
    <message>
        <source>%1 · case %2</source>
        <translation>%1 · Fall %2</translation>
    </message>
    <message>
        <source>The evidence leaves %1 suspects.</source>
        <translation>Nach den Beweisen bleiben %1 Verdächtige.</translation>
    </message>
    <message>
        <source>A count is a whole number from 0 up, written with digits alone.</source>
        <translation>Eine Anzahl ist eine ganze Zahl ab 0, nur aus Ziffern geschrieben.</translation>
    </message>
    <message>
        <source>A fact should follow this.</source>
        <translation>Hierauf sollte ein Fakt folgen.</translation>
    </message>
    <message>
        <source>A count is digits alone, with a space after it, as in “1000 coin”. Here it runs on into “%1”.</source>
        <translation>Eine Anzahl besteht nur aus Ziffern, gefolgt von einem Leerzeichen, wie in „1000 coin“. Hier geht sie in „%1“ über.</translation>
    </message>
    <message>
        <source>A line starts with a count, a “!” or the name of a predicate, and not with “%1”.</source>
        <translation>Eine Zeile beginnt mit einer Anzahl, einem „!“ oder dem Namen eines Prädikats, nicht mit „%1“.</translation>
    </message>
    <message>
        <source>A number has no commas in it.</source>
        <translation>In einer Zahl stehen keine Kommas.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It looks like “%1”, but has an invisible character in it (%2).</source>
        <translation>Es sieht aus wie „%1“, enthält aber ein unsichtbares Zeichen (%2).</translation>
    </message>
    <message>
        <source>The “%1” that it looks like has an invisible character in it (%2).</source>
        <translation>Das „%1“, dem es gleicht, enthält ein unsichtbares Zeichen (%2).</translation>
    </message>
    <message>
        <source>It looks like “%1”, but has the character “%2” (%3) in place of “%4” (%5).</source>
        <translation>Es sieht aus wie „%1“, hat aber das Zeichen „%2“ (%3) anstelle von „%4“ (%5).</translation>
    </message>
    <message>
        <source>This is read as two counts, which are multiplied. Write a count with no spaces and no zero in front.</source>
        <translation>Das wird als zwei Anzahlen gelesen, die multipliziert werden. Schreiben Sie eine Anzahl ohne Leerzeichen und ohne führende Null.</translation>
    </message>
    <message>
        <source>With no other outcome, this is a count and not a chance, and it rounds down to 0. For a chance, add “| [else] ()”.</source>
        <translation>Ohne weiteren Ausgang ist das eine Anzahl und keine Wahrscheinlichkeit, und sie wird auf 0 abgerundet. Für eine Wahrscheinlichkeit ergänzen Sie „| [else] ()“.</translation>
    </message>
    <message>
        <source>The game says whether “%1” holds, so a rule can&apos;t make it.</source>
        <translation>Ob „%1“ gilt, sagt das Spiel; eine Regel kann es daher nicht erzeugen.</translation>
    </message>
    <message>
        <source>The game would be asked about more facts of “%1” at each step than the limit of %2. Give it fewer or smaller arguments.</source>
        <translation>Das Spiel würde bei jedem Schritt nach mehr Fakten von „%1“ gefragt, als die Grenze von %2 erlaubt. Geben Sie ihm weniger oder kleinere Argumente.</translation>
    </message>
    <message>
        <source>The other chances add up to 1, so this outcome never happens.</source>
        <translation>Die anderen Wahrscheinlichkeiten ergeben zusammen 1, daher tritt dieser Ausgang nie ein.</translation>
    </message>
    <message>
        <source>The game says whether “%1” holds, so it takes no count.</source>
        <translation>Ob „%1“ gilt, sagt das Spiel; es nimmt daher keine Anzahl.</translation>
    </message>
    <message>
        <source>Weights are rounded to thousandths, so this one counts as 0.</source>
        <translation>Gewichte werden auf Tausendstel gerundet, daher zählt dieses als 0.</translation>
    </message>
    <message>
        <source>Another file describes “%1” in other words, and the two files share it. If they mean different things, give this one a name of its own.</source>
        <translation>Eine andere Datei beschreibt „%1“ mit anderen Worten, und beide Dateien teilen es sich. Falls sie Verschiedenes meinen, geben Sie diesem einen eigenen Namen.</translation>
    </message>
    <message>
        <source>This divides by zero, so it always comes to 0.</source>
        <translation>Hier wird durch null geteilt, daher ergibt das immer 0.</translation>
    </message>
    <message>
        <source>“%” starts a comment, so it can&apos;t mean percent. For a chance, write [%1].</source>
        <translation>„%“ beginnt einen Kommentar und kann daher nicht Prozent bedeuten. Schreiben Sie [%1] für eine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>A number has a decimal point, not a comma. Write %1.</source>
        <translation>Eine Zahl hat einen Dezimalpunkt, kein Komma. Schreiben Sie %1.</translation>
    </message>
    <message>
        <source>A number has no commas in it. Write %1.</source>
        <translation>In einer Zahl stehen keine Kommas. Schreiben Sie %1.</translation>
    </message>
    <message>
        <source>“%1” is full-width. Outside quotes, the rules need the plain “%2”.</source>
        <translation>„%1“ ist ein Zeichen in voller Breite. Außerhalb von Anführungszeichen brauchen die Regeln das einfache „%2“.</translation>
    </message>
    <message>
        <source>Use plain punctuation everywhere</source>
        <translation>Überall einfache Satzzeichen verwenden</translation>
    </message>
    <message>
        <source>“%1” stands for two things, told apart only by how the accents are stored. Rename one.</source>
        <translation>„%1“ steht für zwei Dinge, die sich nur darin unterscheiden, wie die Akzente gespeichert sind. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1).</source>
        <translation>Hier steht ein unsichtbares Zeichen (%1).</translation>
    </message>
    <message>
        <source>“%1” has no meaning, so its backslash is dropped. Write \\ for a backslash, and \n for a line break.</source>
        <translation>„%1“ hat keine Bedeutung, daher entfällt der Backslash. Schreiben Sie \\ für einen Backslash und \n für einen Zeilenumbruch.</translation>
    </message>
    <message>
        <source>Keep the backslash</source>
        <translation>Den Backslash behalten</translation>
    </message>
    <message>
        <source>Quoted words can&apos;t stand in a wording&apos;s conditions. Test them in a bwd predicate, and name that here.</source>
        <translation>Wörter in Anführungszeichen können nicht in den Bedingungen eines Wortlauts stehen. Prüfen Sie sie in einem bwd-Prädikat, und nennen Sie dieses hier.</translation>
    </message>
    <message>
        <source>Conditions are joined by “*”.</source>
        <translation>Bedingungen werden mit „*“ verbunden.</translation>
    </message>
    <message>
        <source>In conditions, a variable is written with no curly brackets.</source>
        <translation>In Bedingungen wird eine Variable ohne geschweifte Klammern geschrieben.</translation>
    </message>
    <message>
        <source>A placeholder is written {A}, {A.surname}, [A:his|her|their] or [said|muttered]. For a plain bracket, write \{ or \[.</source>
        <translation>Ein Platzhalter wird {A}, {A.surname}, [A:his|her|their] oder [said|muttered] geschrieben. Für eine einfache Klammer schreiben Sie \{ oder \[.</translation>
    </message>
    <message>
        <source>Placeholders nest deeper here than the limit of %1.</source>
        <translation>Platzhalter sind hier tiefer verschachtelt, als die Grenze von %1 erlaubt.</translation>
    </message>
    <message>
        <source>No rule uses up %1, so the victim of this crime stays alive and no case can be made.</source>
        <translation>Keine Regel verbraucht %1, daher bleibt das Opfer dieses Verbrechens am Leben, und es kann kein Fall entstehen.</translation>
    </message>
    <message>
        <source>Some stock phrases have no wording in this language, so players will read them in English. The first is %1. Missing in all: %2.</source>
        <translation>Einige Standardwendungen haben in dieser Sprache keinen Wortlaut, daher lesen Spieler sie auf Englisch. Die erste ist %1. Insgesamt fehlen: %2.</translation>
    </message>
    <message>
        <source>The saved game has format %1, and this version reads formats 1 to %2.</source>
        <translation>Der Spielstand hat das Format %1, und diese Version liest die Formate 1 bis %2.</translation>
    </message>
    <message>
        <source>The saved game is damaged: %1</source>
        <translation>Der Spielstand ist beschädigt: %1</translation>
    </message>
    <message>
        <source>“%1” is not the code of a case, such as M8-4TQ7ZK-U3F9V.</source>
        <translation>„%1“ ist kein Code eines Falls, wie etwa M8-4TQ7ZK-U3F9V.</translation>
    </message>
    <message>
        <source>The code “%1” has a wrong or missing letter.</source>
        <translation>Im Code „%1“ ist ein Zeichen falsch oder fehlt.</translation>
    </message>
    <message>
        <source>The victim is still alive after the crime, and a case needs a murder. Have the crime use up the fact that #role alive names.</source>
        <translation>Das Opfer lebt nach dem Verbrechen noch, und ein Fall braucht einen Mord. Lassen Sie das Verbrechen den Fakt verbrauchen, den #role alive nennt.</translation>
    </message>
    <message>
        <source>Write conditions as in a rule, with * between them and no period.</source>
        <translation>Schreiben Sie Bedingungen wie in einer Regel, mit * dazwischen und ohne Punkt.</translation>
    </message>
    <message>
        <source>Only the names and words that the rules have can be used here.</source>
        <translation>Hier lassen sich nur die Namen und Wörter verwenden, die die Regeln haben.</translation>
    </message>
    <message>
        <source>An edit by hand changed nothing.</source>
        <translation>Eine Änderung von Hand hat nichts bewirkt.</translation>
    </message>
    <message>
        <source>Answered for the game: %1</source>
        <translation>Für das Spiel beantwortet: %1</translation>
    </message>
    <message>
        <source>Changed by hand: %1</source>
        <translation>Von Hand geändert: %1</translation>
    </message>
    <message>
        <source>This saved run is damaged: it lacks &quot;%1&quot;.</source>
        <translation>Dieser gespeicherte Durchlauf ist beschädigt: Es fehlt &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It is not one fact.</source>
        <translation>Das ist nicht genau ein Fakt.</translation>
    </message>
    <message>
        <source>“%1” is no longer in the cast.</source>
        <translation>„%1“ gehört nicht mehr zur Besetzung.</translation>
    </message>
    <message>
        <source>“%1” is new in the cast, and gets no starting facts.</source>
        <translation>„%1“ ist neu in der Besetzung und bekommt keine Anfangsfakten.</translation>
    </message>
    <message>
        <source>The rule “%1” is gone, or no longer fits what it did. Such events keep their text and their changes to the facts.</source>
        <translation>Die Regel „%1“ fehlt oder passt nicht mehr zu dem, was sie tat. Solche Ereignisse behalten ihren Text und ihre Änderungen an den Fakten.</translation>
    </message>
    <message>
        <source>The need “%1” is gone.</source>
        <translation>Das Bedürfnis „%1“ gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>The fact “%1” is left out. %2</source>
        <translation>Der Fakt „%1“ wird weggelassen. %2</translation>
    </message>
    <message>
        <source>The option “%1” was %2, and is now %3.</source>
        <translation>Die Option „%1“ war %2 und ist jetzt %3.</translation>
    </message>
    <message>
        <source>The stage “%1” is gone. The story goes on in “%2”.</source>
        <translation>Die Phase „%1“ gibt es nicht mehr. Die Geschichte geht in „%2“ weiter.</translation>
    </message>
    <message>
        <source>This is not a saved story. It is JSON of another kind.</source>
        <translation>Das ist keine gespeicherte Geschichte, sondern JSON anderer Art.</translation>
    </message>
    <message>
        <source>This saved story has format %1, and this version of Plotwright reads format %2.</source>
        <translation>Diese gespeicherte Geschichte hat das Format %1, und diese Version von Plotwright liest das Format %2.</translation>
    </message>
    <message>
        <source>This saved story is larger than the limit of %1 MiB.</source>
        <translation>Diese gespeicherte Geschichte überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>This saved story is cut short: it ends after %1 bytes.</source>
        <translation>Diese gespeicherte Geschichte ist abgeschnitten: Sie endet nach %1 Bytes.</translation>
    </message>
    <message>
        <source>This is no saved story, or a damaged one: it stops being JSON at line %1, column %2.</source>
        <translation>Das ist keine gespeicherte Geschichte oder eine beschädigte: Ab Zeile %1, Spalte %2 ist es kein JSON mehr.</translation>
    </message>
    <message>
        <source>This saved story is damaged: it has a number that is too large.</source>
        <translation>Diese gespeicherte Geschichte ist beschädigt: Sie enthält eine zu große Zahl.</translation>
    </message>
    <message>
        <source>This saved story is damaged: it lacks &quot;%1&quot;.</source>
        <translation>Diese gespeicherte Geschichte ist beschädigt: Es fehlt &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This saved story is damaged: it has a wrong value for &quot;%1&quot;.</source>
        <translation>Diese gespeicherte Geschichte ist beschädigt: Sie hat einen falschen Wert für &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Can&apos;t save %1: it is a pipe or a device.</source>
        <translation>%1 lässt sich nicht speichern: Es ist eine Pipe oder ein Gerät.</translation>
    </message>
    <message>
        <source>%1 is one of the input files. Give the output another name.</source>
        <translation>%1 ist eine der Eingabedateien. Geben Sie der Ausgabe einen anderen Namen.</translation>
    </message>
    <message>
        <source>Can&apos;t write to %1: %2.</source>
        <translation>Nach %1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>There is no choice %1: the player is offered %2.</source>
        <translation>Es gibt keine Wahl %1: Dem Spieler werden %2 angeboten.</translation>
    </message>
    <message>
        <source>The player can pass only when they have no move.</source>
        <translation>Der Spieler kann nur passen, wenn er keinen Zug hat.</translation>
    </message>
    <message>
        <source>The player has made no choice to undo.</source>
        <translation>Der Spieler hat noch keine Wahl getroffen, die sich zurücknehmen ließe.</translation>
    </message>
    <message>
        <source>The playthrough is NULL. If starting or resuming it failed, that call gave the cause.</source>
        <translation>Die Partie ist NULL. Falls das Starten oder Fortsetzen scheiterte, nannte jener Aufruf die Ursache.</translation>
    </message>
    <message>
        <source>The story has not ended.</source>
        <translation>Die Geschichte ist noch nicht zu Ende.</translation>
    </message>
    <message>
        <source>These rules have no player. Name one with #role player.</source>
        <translation>Diese Regeln haben keinen Spieler. Benennen Sie einen mit #role player.</translation>
    </message>
    <message>
        <source>The role player needs one member of the cast, or a predicate whose one argument is a person.</source>
        <translation>Die Rolle player braucht ein Mitglied der Besetzung oder ein Prädikat, dessen einziges Argument eine Person ist.</translation>
    </message>
    <message>
        <source>The player never gets a choice. They need a rule to act in, in a stage whose #turns are actors or rounds.</source>
        <translation>Der Spieler bekommt nie eine Wahl. Er braucht eine Regel, in der er handelt, in einer Phase, deren #turns actors oder rounds ist.</translation>
    </message>
    <message>
        <source>The player may be offered “%1”, which has no @label, so they would read its name and all of its values.</source>
        <translation>Dem Spieler kann „%1“ angeboten werden, das kein @label hat; er würde daher den Namen und alle Werte lesen.</translation>
    </message>
    <message>
        <source>“%1” is on the player&apos;s sheet and has no @say, so they would read it as it is spelt.</source>
        <translation>„%1“ steht auf dem Bogen des Spielers und hat kein @say; er würde es daher so lesen, wie es geschrieben ist.</translation>
    </message>
    <message>
        <source>There is no kind of clue called “%1”. Use one of: %2.</source>
        <translation>Es gibt keine Indizienart namens „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>“%1” is about chains of steps, and only rules with a #question have those.</source>
        <translation>„%1“ betrifft Schlussketten, und die gibt es nur in Regeln mit einer #question.</translation>
    </message>
    <message>
        <source>It is possible. %1</source>
        <translation>Es ist möglich. %1</translation>
    </message>
    <message>
        <source>It is impossible. %1</source>
        <translation>Es ist unmöglich. %1</translation>
    </message>
    <message>
        <source>The answer is unknown. %1</source>
        <translation>Die Antwort ist unbekannt. %1</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>for no %1</source>
        <translation>für kein %1</translation>
    </message>
    <message>
        <source>for some %1</source>
        <translation>für irgendein %1</translation>
    </message>
    <message>
        <source>for at least %1 choices of %2</source>
        <translation>für mindestens %1 Werte von %2</translation>
    </message>
    <message>
        <source>for exactly one %1</source>
        <translation>für genau ein %1</translation>
    </message>
    <message>
        <source>for exactly %1 choices of %2</source>
        <translation>für genau %1 Werte von %2</translation>
    </message>
    <message>
        <source>for at most one %1</source>
        <translation>für höchstens ein %1</translation>
    </message>
    <message>
        <source>for at most %1 choices of %2</source>
        <translation>für höchstens %1 Werte von %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>this always holds</source>
        <translation>das gilt immer</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>this holds</source>
        <translation>dies gilt</translation>
    </message>
    <message>
        <source>if and only if</source>
        <translation>genau dann, wenn</translation>
    </message>
    <message>
        <source>if</source>
        <translation>wenn</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>either</source>
        <translation>entweder</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>it is not so that</source>
        <translation>es gilt nicht</translation>
    </message>
    <message>
        <source>for every %1</source>
        <translation>für jedes %1</translation>
    </message>
    <message>
        <source>%1 (where %2)</source>
        <translation>%1 (wobei %2)</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>%1 is after %2</source>
        <translation>%1 liegt nach %2</translation>
    </message>
    <message>
        <source>%1 is not after %2</source>
        <translation>%1 liegt nicht nach %2</translation>
    </message>
    <message>
        <source>%1 is before %2</source>
        <translation>%1 liegt vor %2</translation>
    </message>
    <message>
        <source>%1 is not before %2</source>
        <translation>%1 liegt nicht vor %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 ist größer als %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 ist höchstens %2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 ist kleiner als %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 ist mindestens %2</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>the round of %1</source>
        <translation>der Runde um %1</translation>
    </message>
    <message>
        <source>the round before</source>
        <translation>der Runde davor</translation>
    </message>
    <message>
        <source>this round</source>
        <translation>dieser Runde</translation>
    </message>
    <message>
        <source>the last round</source>
        <translation>der letzten Runde</translation>
    </message>
    <message>
        <source>the round %1 before %2</source>
        <translation>der Runde %1 vor %2</translation>
    </message>
    <message>
        <source>the round %1 after %2</source>
        <translation>der Runde %1 nach %2</translation>
    </message>
    <message>
        <source>this never holds</source>
        <translation>das gilt nie</translation>
    </message>
    <message>
        <source>there is a %1</source>
        <translation>es gibt %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>in every round</source>
        <translation>in jeder Runde</translation>
    </message>
    <message>
        <source>in some round</source>
        <translation>in irgendeiner Runde</translation>
    </message>
    <message>
        <source>in that round and all earlier ones</source>
        <translation>in jener Runde und allen früheren</translation>
    </message>
    <message>
        <source>in that round or an earlier one</source>
        <translation>in jener Runde oder einer früheren</translation>
    </message>
    <message>
        <source>in %1, if there is one</source>
        <translation>in %1, falls es sie gibt</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>at some time %1 to %2 rounds earlier</source>
        <translation>irgendwann %1 bis %2 Runden früher</translation>
    </message>
    <message>
        <source>all the time from %1 to %2</source>
        <translation>die ganze Zeit von %1 bis %2</translation>
    </message>
    <message>
        <source>at some time from %1 to %2</source>
        <translation>irgendwann von %1 bis %2</translation>
    </message>
    <message>
        <source>known from the start</source>
        <translation>von Anfang an bekannt</translation>
    </message>
    <message>
        <source>told by %1</source>
        <translation>erzählt von %1</translation>
    </message>
    <message>
        <source>found by examining %1</source>
        <translation>gefunden beim Untersuchen von %1</translation>
    </message>
    <message>
        <source>Where it names no round, it speaks of the last.</source>
        <translation>Wo es keine Runde nennt, spricht es von der letzten.</translation>
    </message>
    <message>
        <source>In every round</source>
        <translation>In jeder Runde</translation>
    </message>
    <message>
        <source>In every round, for every %1</source>
        <translation>In jeder Runde, für jedes %1</translation>
    </message>
    <message>
        <source>A law, %1</source>
        <translation>Ein Gesetz, %1</translation>
    </message>
    <message>
        <source>Drawn out by presenting a clue “%1”.</source>
        <translation>Wird entlockt, wenn man ein Indiz „%1“ vorlegt.</translation>
    </message>
    <message>
        <source>Drawn out by presenting a clue “%1” with the same %2.</source>
        <translation>Wird entlockt, wenn man ein Indiz „%1“ mit demselben %2 vorlegt.</translation>
    </message>
    <message>
        <source>A clue of the kind “%1”, %2</source>
        <translation>Ein Indiz der Art „%1“, %2</translation>
    </message>
    <message>
        <source>Claims, falsely</source>
        <translation>Behauptet fälschlich</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Behauptet</translation>
    </message>
    <message>
        <source>Given if that is true, and</source>
        <translation>Erscheint, wenn das wahr ist und</translation>
    </message>
    <message>
        <source>Given whenever</source>
        <translation>Erscheint immer, wenn</translation>
    </message>
    <message>
        <source>Given whenever that is true.</source>
        <translation>Erscheint immer, wenn das wahr ist.</translation>
    </message>
    <message>
        <source>There may be one for each %1.</source>
        <translation>Es kann für jedes %1 eines geben.</translation>
    </message>
    <message>
        <source>A question, whose answer is the culprit</source>
        <translation>Eine Frage, deren Antwort der Täter ist</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>Eine Frage</translation>
    </message>
    <message>
        <source>The answer is the one %1 for which</source>
        <translation>Die Antwort ist das eine %1, für das gilt</translation>
    </message>
    <message>
        <source>Who did it?</source>
        <translation>Wer war es?</translation>
    </message>
    <message>
        <source>Unfair without the clues that are switched off.</source>
        <translation>Ohne die ausgeschalteten Indizien unfair.</translation>
    </message>
    <message>
        <source>Still fair. The chain needs no clue that is switched off.</source>
        <translation>Weiterhin fair. Die Kette braucht kein ausgeschaltetes Indiz.</translation>
    </message>
    <message>
        <source>Each question still has one answer, but no chain of steps was found that leads there.</source>
        <translation>Jede Frage hat weiterhin eine Antwort, aber es wurde keine Schlusskette dorthin gefunden.</translation>
    </message>
    <message>
        <source>Still fair, by another chain.</source>
        <translation>Weiterhin fair, mit einer anderen Kette.</translation>
    </message>
    <message>
        <source>This case has no clue with the number %1.</source>
        <translation>Dieser Fall hat kein Indiz mit der Nummer %1.</translation>
    </message>
    <message>
        <source>the briefing</source>
        <translation>die Einführung</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>a lie</source>
        <translation>eine Lüge</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>drawn out by %1</source>
        <translation>entlockt durch %1</translation>
    </message>
    <message>
        <source>The prover met its limit on this case. Use fewer people, places or rounds.</source>
        <translation>Der Beweiser hat bei diesem Fall seine Grenze erreicht. Verwenden Sie weniger Personen, Orte oder Runden.</translation>
    </message>
    <message>
        <source>Another evening can be shown only for rules that have their own #law and #question lines.</source>
        <translation>Ein anderer Abend lässt sich nur für Regeln mit eigenen #law- und #question-Zeilen zeigen.</translation>
    </message>
    <message>
        <source>The clues rule that answer out.</source>
        <translation>Die Indizien schließen diese Antwort aus.</translation>
    </message>
    <message>
        <source>Clue %1 would rule this out: “%2”</source>
        <translation>Indiz %1 würde das ausschließen: „%2“</translation>
    </message>
    <message>
        <source>It breaks the law “%1”, which the player has no way to learn in this story.</source>
        <translation>Das verletzt das Gesetz „%1“, das der Spieler in dieser Geschichte nicht erfahren kann.</translation>
    </message>
    <message>
        <source>%2 would be lying in clue %1: “%3”</source>
        <translation>%2 würde in Indiz %1 lügen: „%3“</translation>
    </message>
    <message>
        <source>No law and no claim of a clue speaks of “%1”, so this can never be proved.</source>
        <translation>Kein Gesetz und keine Behauptung eines Indizes spricht von „%1“, also lässt sich das nie beweisen.</translation>
    </message>
    <message>
        <source>This asks whether “%1” happens in the very last round. For any round, put “sometime” before it. If you do mean the last, put “in last”.</source>
        <translation>Das fragt, ob „%1“ in der allerletzten Runde geschieht. Für eine beliebige Runde setzen Sie „sometime“ davor. Meinen Sie die letzte, schreiben Sie „in last“.</translation>
    </message>
    <message>
        <source>A proof may speak of “%1”, but it has no @say, so the player would read its bare name.</source>
        <translation>Ein Beweis kann von „%1“ sprechen, aber es hat kein @say. Der Spieler läse also den bloßen Namen.</translation>
    </message>
    <message>
        <source>A law, clue or question speaks of “%1”, but no rule makes it and the story doesn&apos;t start with it.</source>
        <translation>Ein Gesetz, ein Indiz oder eine Frage spricht von „%1“, aber keine Regel erzeugt es, und die Geschichte beginnt nicht damit.</translation>
    </message>
    <message>
        <source>The detective can examine people, rooms, containers and items, but no #role says that “%1” is one of those.</source>
        <translation>Der Detektiv kann Personen, Räume, Behälter und Gegenstände untersuchen, aber keine #role sagt, dass „%1“ dazugehört.</translation>
    </message>
    <message>
        <source>Under the code “honest”, nobody may lie. Say who may, as in “#role code culprit.”.</source>
        <translation>Unter dem Kodex „honest“ darf niemand lügen. Geben Sie an, wer es darf, etwa mit „#role code culprit.“.</translation>
    </message>
    <message>
        <source>There is no kind of destination %1.</source>
        <translation>Es gibt keine Zielart %1.</translation>
    </message>
    <message>
        <source>A number of steps can&apos;t be below zero.</source>
        <translation>Eine Zahl von Schritten kann nicht unter null liegen.</translation>
    </message>
    <message>
        <source>A budget can&apos;t be below zero.</source>
        <translation>Ein Budget kann nicht unter null liegen.</translation>
    </message>
    <message>
        <source>This case has no question called “%1”.</source>
        <translation>Dieser Fall hat keine Frage namens „%1“.</translation>
    </message>
    <message>
        <source>This case has no questions of its own. Accuse a person.</source>
        <translation>Dieser Fall hat keine eigenen Fragen. Beschuldigen Sie eine Person.</translation>
    </message>
    <message>
        <source>There are more answers than questions: this case asks %1.</source>
        <translation>Es gibt mehr Antworten als Fragen: Dieser Fall stellt %1.</translation>
    </message>
    <message>
        <source>The question %1 has no answer called “%2”.</source>
        <translation>Die Frage %1 hat keine Antwort namens „%2“.</translation>
    </message>
    <message>
        <source>The evidence leaves %1 answers to “%2”</source>
        <translation>Nach den Beweisen bleiben %1 Antworten auf „%2“</translation>
    </message>
    <message>
        <source>The macro “%1” holds a formula, so only laws, clues, questions and other such macros can use it.</source>
        <translation>Das Makro „%1“ enthält eine Formel. Nur Gesetze, Indizien, Fragen und andere solche Makros können es verwenden.</translation>
    </message>
    <message>
        <source>law</source>
        <translation>Gesetz</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>Indiz</translation>
    </message>
    <message>
        <source>question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>A crime is against a thing, or against a person whom a variable stands for.</source>
        <translation>Ein Verbrechen richtet sich gegen eine Sache oder gegen eine Person, für die eine Variable steht.</translation>
    </message>
    <message>
        <source>Say what you mean, as in “#expect possible rule murder.” or “#expect impossible : married A B * dead B.”</source>
        <translation>Geben Sie an, was Sie meinen, etwa „#expect possible rule murder.“ oder „#expect impossible : married A B * dead B.“</translation>
    </message>
    <message>
        <source>A law or a clue can only add a fixed number to a variable, or take one from it, as in [T + 2].</source>
        <translation>Ein Gesetz oder Indiz kann zu einer Variablen nur eine feste Zahl addieren oder von ihr abziehen, wie in [T + 2].</translation>
    </message>
    <message>
        <source>The words of a law or a question are plain text, with no placeholders. For a plain bracket, write \{ or \[.</source>
        <translation>Die Worte eines Gesetzes oder einer Frage sind reiner Text ohne Platzhalter. Für eine bloße Klammer schreiben Sie \{ oder \[.</translation>
    </message>
    <message>
        <source>The player is told these words, so they can&apos;t be empty.</source>
        <translation>Der Spieler liest diese Worte, also dürfen sie nicht leer sein.</translation>
    </message>
    <message>
        <source>A question needs one free variable, whose value is the answer, as A is in “sometime takes A ring”.</source>
        <translation>Eine Frage braucht eine freie Variable, deren Wert die Antwort ist, wie A in „sometime takes A ring“.</translation>
    </message>
    <message>
        <source>A question asks for one thing, but this asks for both “%1” and “%2”. Bind one of them with “some”, or write “_” for it.</source>
        <translation>Eine Frage fragt nach einer Sache, diese aber nach „%1“ und „%2“. Binden Sie eine davon mit „some“, oder schreiben Sie „_“ dafür.</translation>
    </message>
    <message>
        <source>A crime with no victim needs a #question, to say what the detective must find out. For a murder, name the victim, as in “@crime B”.</source>
        <translation>Ein Verbrechen ohne Opfer braucht eine #question, die sagt, was der Detektiv herausfinden muss. Bei einem Mord nennen Sie das Opfer, wie in „@crime B“.</translation>
    </message>
    <message>
        <source>Laws and clues have no effect until there is a #question.</source>
        <translation>Gesetze und Indizien wirken erst, wenn es eine #question gibt.</translation>
    </message>
    <message>
        <source>“%1” has no value here. In a clue with “for”, each variable of the claim gets its value there.</source>
        <translation>„%1“ hat hier keinen Wert. In einem Indiz mit „for“ erhält jede Variable der Behauptung dort ihren Wert.</translation>
    </message>
    <message>
        <source>Only a person can be drawn out. Say who tells this clue, as in “@by A”.</source>
        <translation>Nur einer Person lässt sich etwas entlocken. Geben Sie an, wer dieses Indiz erzählt, wie in „@by A“.</translation>
    </message>
    <message>
        <source>Only a person can lie. Say who tells this clue, as in “@by A”.</source>
        <translation>Nur eine Person kann lügen. Geben Sie an, wer dieses Indiz erzählt, wie in „@by A“.</translation>
    </message>
    <message>
        <source>A lie needs “for”, to say when it is told: @lie for in T takes A ring</source>
        <translation>Eine Lüge braucht „for“, das sagt, wann sie erzählt wird: @lie for in T takes A ring</translation>
    </message>
    <message>
        <source>The proof may use which “%1” this clue is about, but these words never say. Add {%1} to them, or claim only “some %1”.</source>
        <translation>Der Beweis kann nutzen, um welches „%1“ es in diesem Indiz geht, aber die Worte sagen es nie. Fügen Sie {%1} ein, oder behaupten Sie nur „some %1“.</translation>
    </message>
    <message>
        <source>There can be only one “@by” or “@examine” here.</source>
        <translation>Hier kann nur ein „@by“ oder „@examine“ stehen.</translation>
    </message>
    <message>
        <source>A law is learnt from one person or thing, so a name should come here.</source>
        <translation>Ein Gesetz erfährt man von einer Person oder Sache, also gehört hier ein Name hin.</translation>
    </message>
    <message>
        <source>“%1” has no value here. Use it in the claim, or after “if” or “for”.</source>
        <translation>„%1“ hat hier keinen Wert. Verwenden Sie es in der Behauptung oder nach „if“ oder „for“.</translation>
    </message>
    <message>
        <source>Only a place, a thing or a person can be examined.</source>
        <translation>Nur ein Ort, eine Sache oder eine Person lässt sich untersuchen.</translation>
    </message>
    <message>
        <source>The variables of “%1” can take more values together than the limit of %2. Use fewer of them at once, or smaller types.</source>
        <translation>Die Variablen von „%1“ können zusammen mehr Werte annehmen als die Grenze von %2. Verwenden Sie weniger zugleich oder kleinere Typen.</translation>
    </message>
    <message>
        <source>“%1” has more variables for rounds at once than the limit of %2.</source>
        <translation>„%1“ hat mehr Rundenvariablen zugleich als die Grenze von %2.</translation>
    </message>
    <message>
        <source>“%1” has no value here. Make it a parameter of the macro, or bind it with a word such as “some”.</source>
        <translation>„%1“ hat hier keinen Wert. Machen Sie es zum Parameter des Makros, oder binden Sie es mit einem Wort wie „some“.</translation>
    </message>
    <message>
        <source>Written out, this has more parts than the limit of %1. Each “&lt;-&gt;” counts its sides twice.</source>
        <translation>Ausgeschrieben hat dies mehr Teile als die Grenze von %1. Jedes „&lt;-&gt;“ zählt seine Seiten doppelt.</translation>
    </message>
    <message>
        <source>This macro counts the copies of a fact, which a law or a clue can&apos;t do. Count them in a bwd predicate, and use that.</source>
        <translation>Dieses Makro zählt die Exemplare eines Fakts, was ein Gesetz oder Indiz nicht kann. Zählen Sie sie in einem bwd-Prädikat, und verwenden Sie dieses.</translation>
    </message>
    <message>
        <source>A law or a clue uses nothing up, so it takes no “%1”.</source>
        <translation>Ein Gesetz oder Indiz verbraucht nichts, also nimmt es kein „%1“.</translation>
    </message>
    <message>
        <source>A law or a clue can&apos;t count the copies of a fact. To count people or things, write: at_least 2 A (at A hall)</source>
        <translation>Ein Gesetz oder Indiz kann die Exemplare eines Fakts nicht zählen. Personen oder Sachen zählen Sie so: at_least 2 A (at A hall)</translation>
    </message>
    <message>
        <source>Is a “*” missing before this?</source>
        <translation>Fehlt davor ein „*“?</translation>
    </message>
    <message>
        <source>“%1” makes no sense here. Is a “*” or a fact missing?</source>
        <translation>„%1“ ergibt hier keinen Sinn. Fehlt ein „*“ oder ein Fakt?</translation>
    </message>
    <message>
        <source>What follows “%1” doesn&apos;t fit it. An example: %2</source>
        <translation>Was auf „%1“ folgt, passt nicht dazu. Ein Beispiel: %2</translation>
    </message>
    <message>
        <source>It doesn&apos;t fit this “%1” either.</source>
        <translation>Es passt auch nicht zu diesem „%1“.</translation>
    </message>
    <message>
        <source>“%1” must have the same value here and in “%2”, but it has another type there.</source>
        <translation>„%1“ muss hier und in „%2“ denselben Wert haben, hat dort aber einen anderen Typ.</translation>
    </message>
    <message>
        <source>The other one is here.</source>
        <translation>Das andere steht hier.</translation>
    </message>
    <message>
        <source>“%1” can never be drawn out, because it ends up being @after itself.</source>
        <translation>„%1“ lässt sich nie entlocken, weil es am Ende @after sich selbst steht.</translation>
    </message>
    <message>
        <source>The numbers of “%1” go past the limit for laws and clues, which is %2.</source>
        <translation>Die Zahlen von „%1“ überschreiten die Grenze für Gesetze und Indizien, die bei %2 liegt.</translation>
    </message>
    <message>
        <source>“%1” could have more facts than the limit for laws and clues, which is %2. Give it fewer or smaller arguments.</source>
        <translation>„%1“ könnte mehr Fakten haben als die Grenze für Gesetze und Indizien, die bei %2 liegt. Geben Sie ihm weniger oder kleinere Argumente.</translation>
    </message>
    <message>
        <source>“%1” changes during the story, but the laws take what is #known to be the same in every round.</source>
        <translation>„%1“ ändert sich während der Geschichte, aber für die Gesetze ist alles, was #known ist, in jeder Runde gleich.</translation>
    </message>
    <message>
        <source>This changes it.</source>
        <translation>Dies ändert es.</translation>
    </message>
    <message>
        <source>A time of day needs a #clock for the stage of the crime. Without one, write the number of a round.</source>
        <translation>Eine Uhrzeit braucht eine #clock für die Phase des Verbrechens. Ohne sie schreiben Sie die Nummer einer Runde.</translation>
    </message>
    <message>
        <source>This is before the clock starts, at %1.</source>
        <translation>Das liegt vor dem Start der Uhr um %1.</translation>
    </message>
    <message>
        <source>No round starts at this time. The nearest start at %1 and at %2.</source>
        <translation>Zu dieser Zeit beginnt keine Runde. Die nächsten beginnen um %1 und um %2.</translation>
    </message>
    <message>
        <source>“%1” stands for two things here. A word such as “some” needs a variable of its own, and reaches over only one fact or parenthesis.</source>
        <translation>„%1“ steht hier für zweierlei. Ein Wort wie „some“ braucht eine eigene Variable und reicht nur über einen Fakt oder eine Klammer.</translation>
    </message>
    <message>
        <source>No formula here has a variable “%1”.</source>
        <translation>Keine Formel hier hat eine Variable „%1“.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are of different types, so they can&apos;t be compared.</source>
        <translation>„%1“ und „%2“ haben verschiedene Typen und lassen sich nicht vergleichen.</translation>
    </message>
    <message>
        <source>Nothing says what “%1” can be. Use it in a fact or as a round, or give it a type, as in [%1 : person].</source>
        <translation>Nichts sagt, was „%1“ sein kann. Verwenden Sie es in einem Fakt oder als Runde, oder geben Sie ihm einen Typ, wie in [%1 : person].</translation>
    </message>
    <message>
        <source>That would change which clues draw out “%1”.</source>
        <translation>Das würde ändern, welche Indizien „%1“ entlocken.</translation>
    </message>
    <message>
        <source>That would change the kind of this clue, which a role or an expectation names. Give it “@kind %1” first.</source>
        <translation>Das würde die Art dieses Indizes ändern, die eine Rolle oder Erwartung nennt. Geben Sie ihm zuerst „@kind %1“.</translation>
    </message>
    <message>
        <source>Two “&lt;-&gt;” in a row need parentheses.</source>
        <translation>Zwei „&lt;-&gt;“ hintereinander brauchen Klammern.</translation>
    </message>
    <message>
        <source>“%1” is for rules and clauses. Here, “if this, then that” is written “this -&gt; that”.</source>
        <translation>„%1“ ist für Regeln und Klauseln. Hier schreibt man „wenn dies, dann das“ als „dies -&gt; das“.</translation>
    </message>
    <message>
        <source>After “=”, a macro holds the premises of a rule. For a formula of laws and clues, write a colon in its place.</source>
        <translation>Nach „=“ enthält ein Makro die Prämissen einer Regel. Für eine Formel von Gesetzen und Indizien schreiben Sie stattdessen einen Doppelpunkt.</translation>
    </message>
    <message>
        <source>A colon and a formula should follow this. An example: %1</source>
        <translation>Darauf sollten ein Doppelpunkt und eine Formel folgen. Ein Beispiel: %1</translation>
    </message>
    <message>
        <source>The annotations of %1 go before its colon.</source>
        <translation>Die Annotationen von %1 stehen vor dem Doppelpunkt.</translation>
    </message>
    <message>
        <source>“%1” names nobody. The words of a clue can show only its free variables, and not those of a word such as “some”.</source>
        <translation>„%1“ bezeichnet niemanden. Die Worte eines Indizes können nur seine freien Variablen zeigen, nicht die eines Wortes wie „some“.</translation>
    </message>
    <message>
        <source>With no story, nothing gives values to the variables of the clue %1. Bind them with “some” or “every”, or give it a “for” that reads only what is #known.</source>
        <translation>Ohne Geschichte gibt nichts den Variablen des Indizes %1 Werte. Binden Sie sie mit „some“ oder „every“, oder geben Sie ihm ein „for“, das nur liest, was #known ist.</translation>
    </message>
    <message>
        <source>With those of %1, the puzzle is past the limit of %2 clues.</source>
        <translation>Mit denen von %1 überschreitet das Rätsel die Grenze von %2 Indizien.</translation>
    </message>
    <message>
        <source>round %1 (%2)</source>
        <translation>Runde %1 (%2)</translation>
    </message>
    <message>
        <source>%1 Here %2.</source>
        <translation>%1 Dabei gilt: %2.</translation>
    </message>
    <message>
        <source>The story breaks the law %1.</source>
        <translation>Die Geschichte verletzt das Gesetz %1.</translation>
    </message>
    <message>
        <source>The story breaks the law %1 in %2: “%3”</source>
        <translation>Die Geschichte verletzt das Gesetz %1 in %2: „%3“</translation>
    </message>
    <message>
        <source>The question %1 has no answer when the story ends.</source>
        <translation>Die Frage %1 hat am Ende der Geschichte keine Antwort.</translation>
    </message>
    <message>
        <source>The question %1 has more than one answer.</source>
        <translation>Die Frage %1 hat mehr als eine Antwort.</translation>
    </message>
    <message>
        <source>The answer to the question %1 is not the one who commits the crime. The first question about a person must ask who did it.</source>
        <translation>Die Antwort auf die Frage %1 ist nicht, wer das Verbrechen begeht. Die erste Frage nach einer Person muss nach dem Täter fragen.</translation>
    </message>
    <message>
        <source>The code of lies does not allow the lie %1.</source>
        <translation>Der Lügenkodex erlaubt die Lüge %1 nicht.</translation>
    </message>
    <message>
        <source>The code of lies does not allow the lie %1 about %2.</source>
        <translation>Der Lügenkodex erlaubt die Lüge %1 über %2 nicht.</translation>
    </message>
    <message>
        <source>The lie %1 is true.</source>
        <translation>Die Lüge %1 ist wahr.</translation>
    </message>
    <message>
        <source>The lie %1 is true of %2.</source>
        <translation>Die Lüge %1 ist für %2 wahr.</translation>
    </message>
    <message>
        <source>The clue %1 is not true.</source>
        <translation>Das Indiz %1 ist nicht wahr.</translation>
    </message>
    <message>
        <source>The clue %1 is not true of %2.</source>
        <translation>Das Indiz %1 ist für %2 nicht wahr.</translation>
    </message>
    <message>
        <source>All the story&apos;s clues together leave the question “%1” open. Add a clue or a law that bears on it.</source>
        <translation>Alle Indizien der Geschichte zusammen lassen die Frage „%1“ offen. Fügen Sie ein Indiz oder ein Gesetz dazu hinzu.</translation>
    </message>
    <message>
        <source>It is fair, but only if the culprit&apos;s own words give them away. Add clues that others tell, or that are found.</source>
        <translation>Der Fall ist fair, aber nur, wenn der Täter sich mit eigenen Worten verrät. Fügen Sie Indizien hinzu, die andere erzählen oder die man findet.</translation>
    </message>
    <message>
        <source>It is fair, but the clues of the kind %1 leave fewer than %2 suspects. Add clues of other kinds that clear people.</source>
        <translation>Der Fall ist fair, aber die Indizien der Art %1 lassen weniger als %2 Verdächtige übrig. Fügen Sie entlastende Indizien anderer Arten hinzu.</translation>
    </message>
    <message>
        <source>It is fair, but what is found leaves fewer than %1 suspects. Add clues that people tell.</source>
        <translation>Der Fall ist fair, aber die Funde lassen weniger als %1 Verdächtige übrig. Fügen Sie Indizien hinzu, die Personen erzählen.</translation>
    </message>
    <message>
        <source>It is fair, but no clue has to be drawn out to find the culprit. Add clues with @after that clear people.</source>
        <translation>Der Fall ist fair, aber kein Indiz muss entlockt werden, um den Täter zu finden. Fügen Sie entlastende Indizien mit @after hinzu.</translation>
    </message>
    <message>
        <source>It is fair, but no chain of small steps leads to the answers. Add clues that say more directly who was where, or split a law that says several things.</source>
        <translation>Der Fall ist fair, aber keine Kette kleiner Schritte führt zu den Antworten. Fügen Sie Indizien hinzu, die direkter sagen, wer wo war, oder teilen Sie ein Gesetz, das mehreres sagt.</translation>
    </message>
    <message>
        <source>The laws alone answer every question, so there is nothing to deduce.</source>
        <translation>Die Gesetze allein beantworten jede Frage, also gibt es nichts zu folgern.</translation>
    </message>
    <message>
        <source>It is fair, but easier than was asked for. Clues that each say less make a case harder.</source>
        <translation>Der Fall ist fair, aber leichter als verlangt. Indizien, die jeweils weniger sagen, machen ihn schwerer.</translation>
    </message>
    <message>
        <source>It is fair, but harder than was asked for. Clues that each say more make a case easier.</source>
        <translation>Der Fall ist fair, aber schwerer als verlangt. Indizien, die jeweils mehr sagen, machen ihn leichter.</translation>
    </message>
    <message>
        <source>It is fair, but its chain needs no clue of the kind %1.</source>
        <translation>Der Fall ist fair, aber seine Kette braucht kein Indiz der Art %1.</translation>
    </message>
    <message>
        <source>It is fair, but its chain needs fewer than %1 kinds of clue.</source>
        <translation>Der Fall ist fair, aber seine Kette braucht weniger als %1 Arten von Indizien.</translation>
    </message>
    <message>
        <source>With those of %1, a story is past the limit of %2 clues. Narrow its “if”.</source>
        <translation>Mit denen von %1 überschreitet eine Geschichte die Grenze von %2 Indizien. Fassen Sie sein „if“ enger.</translation>
    </message>
    <message>
        <source>The shape %1 needs a whole number from %2 to %3.</source>
        <translation>Die Form %1 braucht eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>No clue is of the kind %1. The kinds are: %2.</source>
        <translation>Kein Indiz ist von der Art %1. Die Arten sind: %2.</translation>
    </message>
    <message>
        <source>The shape drawn_out needs a clue with @after.</source>
        <translation>Die Form drawn_out braucht ein Indiz mit @after.</translation>
    </message>
    <message>
        <source>Checking %1 against a story is past the limit of %2 tests. Give it fewer variables, or split it.</source>
        <translation>%1 an einer Geschichte zu prüfen überschreitet die Grenze von %2 Tests. Geben Sie ihm weniger Variablen, oder teilen Sie es.</translation>
    </message>
    <message>
        <source>A law or a clue reads %1, which is past the limit of %2 possible facts.</source>
        <translation>Ein Gesetz oder Indiz liest %1, das die Grenze von %2 möglichen Fakten überschreitet.</translation>
    </message>
    <message>
        <source>a predicate that they read</source>
        <translation>ein Prädikat, das sie lesen</translation>
    </message>
    <message>
        <source>the law %1</source>
        <translation>das Gesetz %1</translation>
    </message>
    <message>
        <source>the question %1</source>
        <translation>die Frage %1</translation>
    </message>
    <message>
        <source>a clue of the kind %1</source>
        <translation>ein Indiz der Art %1</translation>
    </message>
    <message>
        <source>Spelt out for every person, thing and round, the laws and clues are past the limit of %1 terms. The largest is %2.</source>
        <translation>Für jede Person, Sache und Runde ausgeschrieben, überschreiten die Gesetze und Indizien die Grenze von %1 Termen. Am größten ist %2.</translation>
    </message>
    <message>
        <source>The prover met its limit of work before it could tell what follows from the clues.</source>
        <translation>Der Beweiser hat seine Arbeitsgrenze erreicht, bevor er sagen konnte, was aus den Indizien folgt.</translation>
    </message>
    <message>
        <source>A case with questions of its own can&apos;t be chosen by its motive.</source>
        <translation>Ein Fall mit eigenen Fragen lässt sich nicht nach dem Motiv wählen.</translation>
    </message>
    <message>
        <source>No crime was committed.</source>
        <translation>Es wurde kein Verbrechen begangen.</translation>
    </message>
    <message>
        <source>The crime needs somebody who commits it. Name them with @by.</source>
        <translation>Das Verbrechen braucht jemanden, der es begeht. Nennen Sie ihn mit @by.</translation>
    </message>
    <message>
        <source>The culprit did not live to be questioned.</source>
        <translation>Der Täter hat die Befragung nicht mehr erlebt.</translation>
    </message>
    <message>
        <source>A case needs a #question whose answer is the person who did it.</source>
        <translation>Ein Fall braucht eine #question, deren Antwort der Täter ist.</translation>
    </message>
    <message>
        <source>There is no rule named “%1”.</source>
        <translation>Es gibt keine Regel namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” has no outcome named “%2”.</source>
        <translation>„%1“ hat keinen Ausgang namens „%2“.</translation>
    </message>
    <message>
        <source>These rules have no ending. Mark one with @stop.</source>
        <translation>Diese Regeln haben kein Ende. Markieren Sie eines mit @stop.</translation>
    </message>
    <message>
        <source>“%1” is no ending, as it has no @stop.</source>
        <translation>„%1“ ist kein Ende, denn es hat kein @stop.</translation>
    </message>
    <message>
        <source>There is no pattern named “%1”.</source>
        <translation>Es gibt kein Muster namens „%1“.</translation>
    </message>
    <message>
        <source>These rules have no invariant. State one with #never or #always.</source>
        <translation>Diese Regeln haben keine Invariante. Geben Sie eine mit #never oder #always an.</translation>
    </message>
    <message>
        <source>A story was found that the engine does not tell to its end.</source>
        <translation>Es wurde eine Geschichte gefunden, die die Engine nicht zu Ende erzählt.</translation>
    </message>
    <message>
        <source>The machine ran out of memory.</source>
        <translation>Dem Rechner ist der Speicher ausgegangen.</translation>
    </message>
    <message>
        <source>A story met a limit of the engine: %1</source>
        <translation>Eine Geschichte stieß an eine Grenze der Engine: %1</translation>
    </message>
    <message>
        <source>There is never any “%1”.</source>
        <translation>Es gibt nie ein „%1“.</translation>
    </message>
    <message>
        <source>There is always exactly one “%1”.</source>
        <translation>Es gibt immer genau ein „%1“.</translation>
    </message>
    <message>
        <source>There are always exactly %1 of “%2”.</source>
        <translation>Es gibt immer genau %1 von „%2“.</translation>
    </message>
    <message>
        <source>There is always at least one “%1”.</source>
        <translation>Es gibt immer mindestens ein „%1“.</translation>
    </message>
    <message>
        <source>There is never more than one “%1”.</source>
        <translation>Es gibt nie mehr als ein „%1“.</translation>
    </message>
    <message>
        <source>There are never more than %1 of “%2”.</source>
        <translation>Es gibt nie mehr als %1 von „%2“.</translation>
    </message>
    <message>
        <source>The count “%1” always comes to exactly %2.</source>
        <translation>Die Summe „%1“ ergibt immer genau %2.</translation>
    </message>
    <message>
        <source>The count “%1” never comes to more than %2.</source>
        <translation>Die Summe „%1“ ergibt nie mehr als %2.</translation>
    </message>
    <message>
        <source>The count “%1” never comes to less than %2.</source>
        <translation>Die Summe „%1“ ergibt nie weniger als %2.</translation>
    </message>
    <message>
        <source>%1 That is so for each %2.</source>
        <translation>%1 Das gilt für jedes %2.</translation>
    </message>
    <message>
        <source>%1 Other such counts rule out the rest.</source>
        <translation>%1 Andere solche Summen schließen den Rest aus.</translation>
    </message>
    <message>
        <source>The rule %1 can never fire. %2</source>
        <translation>Die Regel %1 kann nie greifen. %2</translation>
    </message>
    <message>
        <source>“%1” can only come from what needs it first.</source>
        <translation>„%1“ kann nur aus etwas entstehen, das es vorher braucht.</translation>
    </message>
    <message>
        <source>No transition that can fire leads to the stage %1.</source>
        <translation>Kein Übergang, der greifen kann, führt in die Phase %1.</translation>
    </message>
    <message>
        <source>“%1” is there, and no rule that can fire uses it up.</source>
        <translation>„%1“ ist vorhanden, und keine Regel, die greifen kann, verbraucht es.</translation>
    </message>
    <message>
        <source>No clause can prove “%1”.</source>
        <translation>Keine Klausel kann „%1“ beweisen.</translation>
    </message>
    <message>
        <source>There are fewer than %1 of “%2”, and no rule that can fire makes more.</source>
        <translation>Es gibt weniger als %1 von „%2“, und keine Regel, die greifen kann, erzeugt mehr.</translation>
    </message>
    <message>
        <source>“%1” is not there, and no rule that can fire makes it.</source>
        <translation>„%1“ fehlt, und keine Regel, die greifen kann, erzeugt es.</translation>
    </message>
    <message>
        <source>No rule that can still fire leads to it, whatever the facts are.</source>
        <translation>Keine Regel, die noch greifen kann, führt dorthin, bei welchen Fakten auch immer.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>“%1”, and for that “%2”</source>
        <translation>„%1“ und dafür „%2“</translation>
    </message>
    <message>
        <source>Every way there needs something that the rules can never supply. One needs %1. %2</source>
        <translation>Jeder Weg dorthin braucht etwas, das die Regeln nie liefern können. Einer braucht %1. %2</translation>
    </message>
    <message>
        <source>It needs %1. %2</source>
        <translation>Es braucht %1. %2</translation>
    </message>
    <message>
        <source>The ways to cast the pattern passed the limit of %1.</source>
        <translation>Die Möglichkeiten, das Muster zu besetzen, überschritten die Grenze von %1.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde angehalten.</translation>
    </message>
    <message>
        <source>The search reached its limit on states.</source>
        <translation>Die Suche hat ihre Grenze an Zuständen erreicht.</translation>
    </message>
    <message>
        <source>The search reached its limit of %1 MiB of memory.</source>
        <translation>Die Suche hat ihre Grenze von %1 MiB Speicher erreicht.</translation>
    </message>
    <message>
        <source>The search reached its limit on effort.</source>
        <translation>Die Suche hat ihre Aufwandsgrenze erreicht.</translation>
    </message>
    <message>
        <source>A story was still going at the limit of %1 steps.</source>
        <translation>Eine Geschichte lief an der Grenze von %1 Schritten noch.</translation>
    </message>
    <message>
        <source>It is so already.</source>
        <translation>Es ist schon so.</translation>
    </message>
    <message>
        <source>It takes one move.</source>
        <translation>Es braucht einen Zug.</translation>
    </message>
    <message>
        <source>The shortest story takes %1 moves.</source>
        <translation>Die kürzeste Geschichte braucht %1 Züge.</translation>
    </message>
    <message>
        <source>This story takes %1 moves. There may be a shorter one.</source>
        <translation>Diese Geschichte braucht %1 Züge. Es kann eine kürzere geben.</translation>
    </message>
    <message>
        <source>This story takes %1 moves. There may be a shorter one, but none with fewer than %2.</source>
        <translation>Diese Geschichte braucht %1 Züge. Es kann eine kürzere geben, aber keine mit weniger als %2.</translation>
    </message>
    <message>
        <source>The story has ended.</source>
        <translation>Die Geschichte ist zu Ende.</translation>
    </message>
    <message>
        <source>The story has no steps left.</source>
        <translation>Die Geschichte hat keine Schritte mehr.</translation>
    </message>
    <message>
        <source>Every state up to step %1 from here was visited, %2 in all.</source>
        <translation>Jeder Zustand bis Schritt %1 von hier wurde besucht, insgesamt %2.</translation>
    </message>
    <message>
        <source>Every state that the story can reach was visited, %1 in all.</source>
        <translation>Jeder Zustand, den die Geschichte erreichen kann, wurde besucht, insgesamt %1.</translation>
    </message>
    <message>
        <source>%1 It happens in none of them, though a longer story was not ruled out.</source>
        <translation>%1 Es geschieht in keinem davon, doch eine längere Geschichte wurde nicht ausgeschlossen.</translation>
    </message>
    <message>
        <source>%1 It happens in none of them.</source>
        <translation>%1 Es geschieht in keinem davon.</translation>
    </message>
    <message>
        <source>%1 States that differ only in what can&apos;t matter count as one.</source>
        <translation>%1 Zustände, die sich nur in Belanglosem unterscheiden, zählen als einer.</translation>
    </message>
    <message>
        <source>%1 That holds while nobody types a line.</source>
        <translation>%1 Das gilt, solange niemand eine Zeile eingibt.</translation>
    </message>
    <message>
        <source>%1 That holds while the game&apos;s answers, such as “%2”, stay as they are.</source>
        <translation>%1 Das gilt, solange die Antworten des Spiels, etwa „%2“, so bleiben.</translation>
    </message>
    <message>
        <source>%1 States visited: %2.</source>
        <translation>%1 Besuchte Zustände: %2.</translation>
    </message>
    <message>
        <source>%1 States visited: %2. If it can happen, it takes at least %3 moves.</source>
        <translation>%1 Besuchte Zustände: %2. Wenn es geschehen kann, braucht es mindestens %3 Züge.</translation>
    </message>
    <message>
        <source>%1 can draw more than %2 different ways.</source>
        <translation>%1 kann auf mehr als %2 verschiedene Arten losen.</translation>
    </message>
    <message>
        <source>The ways to go on from one state passed the limit of %1.</source>
        <translation>Die Wege, von einem Zustand weiterzugehen, überschritten die Grenze von %1.</translation>
    </message>
    <message>
        <source>%1 reads a typed line, which may be anything.</source>
        <translation>%1 liest eine eingegebene Zeile, die alles Mögliche sein kann.</translation>
    </message>
    <message>
        <source>The case could not be proved: %1</source>
        <translation>Der Fall ließ sich nicht beweisen: %1</translation>
    </message>
    <message>
        <source>a clause of %1 needs a persistent fact</source>
        <translation>eine Klausel von %1 braucht einen dauerhaften Fakt</translation>
    </message>
    <message>
        <source>The role %1 has no effect without a #question.</source>
        <translation>Die Rolle %1 hat ohne eine #question keine Wirkung.</translation>
    </message>
    <message>
        <source>The role interview must be questions or account.</source>
        <translation>Die Rolle interview muss questions oder account sein.</translation>
    </message>
    <message>
        <source>The role accusation must be questions or reconstruction.</source>
        <translation>Die Rolle accusation muss questions oder reconstruction sein.</translation>
    </message>
    <message>
        <source>It is fair and hard, but needs no clue that takes %1 presentations to draw out.</source>
        <translation>Der Fall ist fair und schwer, braucht aber kein Indiz, das sich erst durch %1-maliges Vorhalten entlocken lässt.</translation>
    </message>
    <message>
        <source>A shape is one of: kinds N, needs KIND, leaves KIND N, findings_leave N, drawn_out, hard_draws N, idle N.</source>
        <translation>Eine Form ist eine von: kinds N, needs KIND, leaves KIND N, findings_leave N, drawn_out, hard_draws N, idle N.</translation>
    </message>
    <message>
        <source>Saw nobody</source>
        <translation>Hat niemanden gesehen</translation>
    </message>
    <message>
        <source>Least vouched for, of those with a motive</source>
        <translation>Am wenigsten bezeugt, unter denen mit Motiv</translation>
    </message>
    <message>
        <source>Claims the room where the weapon was left</source>
        <translation>Nennt den Raum, in dem die Waffe zurückblieb</translation>
    </message>
    <message>
        <source>A motive, and not seen far from the body</source>
        <translation>Hat ein Motiv und wurde nicht fern der Leiche gesehen</translation>
    </message>
    <message>
        <source>Most spoken of</source>
        <translation>Am häufigsten erwähnt</translation>
    </message>
    <message>
        <source>Holds most back</source>
        <translation>Hält am meisten zurück</translation>
    </message>
    <message>
        <source>%1 starts like a packed rule set, but is not whole JSON. Pack the rules again.</source>
        <translation>%1 beginnt wie ein gepacktes Regelwerk, ist aber kein vollständiges JSON. Packen Sie die Regeln erneut.</translation>
    </message>
    <message>
        <source>%1 is JSON, but not a packed rule set.</source>
        <translation>%1 ist JSON, aber kein gepacktes Regelwerk.</translation>
    </message>
    <message>
        <source>%1 was packed by a newer Plotwright, in format %2.</source>
        <translation>%1 wurde von einem neueren Plotwright im Format %2 gepackt.</translation>
    </message>
    <message>
        <source>The packed rule set %1 is damaged at “%2”. Pack the rules again.</source>
        <translation>Das gepackte Regelwerk %1 ist bei „%2“ beschädigt. Packen Sie die Regeln erneut.</translation>
    </message>
    <message>
        <source>A story&apos;s web page needs the web runtime, which this copy of Plotwright was built without. In the source folder, run ./dev web. Then export again, or make the package again with ./dev package.</source>
        <translation>Die Webseite einer Geschichte braucht die Web-Laufzeit, ohne die dieses Plotwright gebaut wurde. Führen Sie im Quellordner ./dev web aus. Exportieren Sie dann erneut, oder erstellen Sie das Paket mit ./dev package neu.</translation>
    </message>
    <message>
        <source>The stage “%1” leaves choices to a plugin, which a web page can&apos;t run.</source>
        <translation>Die Phase „%1“ überlässt Entscheidungen einem Plugin, das eine Webseite nicht ausführen kann.</translation>
    </message>
    <message>
        <source>This needs the whole story, and it has forgotten its first %1 events.</source>
        <translation>Dafür wird die ganze Geschichte gebraucht, aber sie hat ihre ersten %1 Ereignisse vergessen.</translation>
    </message>
    <message>
        <source>The rules have no #pattern “%1”.</source>
        <translation>Die Regeln haben kein #pattern „%1“.</translation>
    </message>
    <message>
        <source>The story has forgotten event %1.</source>
        <translation>Die Geschichte hat das Ereignis %1 vergessen.</translation>
    </message>
    <message>
        <source>Neither “since” nor “limit” can be below 0.</source>
        <translation>Weder „since“ noch „limit“ darf unter 0 liegen.</translation>
    </message>
    <message>
        <source>The story was still going at the limit of %1 events.</source>
        <translation>Die Geschichte lief an der Grenze von %1 Ereignissen noch immer.</translation>
    </message>
    <message>
        <source>A module can&apos;t start the story. Its user does.</source>
        <translation>Ein Modul kann die Geschichte nicht starten. Das tut, wer es verwendet.</translation>
    </message>
    <message>
        <source>%1 is a module, so it takes “#use”.</source>
        <translation>%1 ist ein Modul und braucht daher „#use“.</translation>
    </message>
    <message>
        <source>Modules are used more often than the limit of %1.</source>
        <translation>Module werden öfter verwendet, als die Grenze von %1 erlaubt.</translation>
    </message>
    <message>
        <source>%1 does not start with a #module line. Give it one, or read it with “#include”.</source>
        <translation>%1 beginnt nicht mit einer #module-Zeile. Fügen Sie eine hinzu, oder lesen Sie die Datei mit „#include“.</translation>
    </message>
    <message>
        <source>A module is already in use as “%1”. Give this use a name of its own with “as”.</source>
        <translation>Als „%1“ wird schon ein Modul verwendet. Geben Sie dieser Verwendung mit „as“ einen eigenen Namen.</translation>
    </message>
    <message>
        <source>“#module” comes first in its file.</source>
        <translation>„#module“ steht in seiner Datei an erster Stelle.</translation>
    </message>
    <message>
        <source>“%1” belongs in a file that starts with “#module”, outside any “#if”.</source>
        <translation>„%1“ gehört in eine Datei, die mit „#module“ beginnt, und dort in kein „#if“.</translation>
    </message>
    <message>
        <source>%1 To keep a module&apos;s names apart from others, use it with “as”.</source>
        <translation>%1 Um die Namen eines Moduls von anderen zu trennen, verwenden Sie es mit „as“.</translation>
    </message>
    <message>
        <source>The module “%1” has a %2 called “%3”, but does not offer it.</source>
        <translation>Das Modul „%1“ hat „%3“ (%2), bietet es aber nicht an.</translation>
    </message>
    <message>
        <source>The option “%1” is fixed here, so it can&apos;t be set. Give it an option of your own to follow.</source>
        <translation>Die Option „%1“ ist hier festgelegt und lässt sich nicht setzen. Geben Sie ihr eine eigene Option, der sie folgt.</translation>
    </message>
    <message>
        <source>“%1” is not one of the standard modules: %2. For one of your own, write its path in quotes.</source>
        <translation>„%1“ ist keines der Standardmodule: %2. Für ein eigenes schreiben Sie seinen Pfad in Anführungszeichen.</translation>
    </message>
    <message>
        <source>It shows here, in the module.</source>
        <translation>Es zeigt sich hier, im Modul.</translation>
    </message>
    <message>
        <source>In this use of “%1”: %2</source>
        <translation>Bei dieser Verwendung von „%1“: %2</translation>
    </message>
    <message>
        <source>The module takes it here.</source>
        <translation>Das Modul nimmt es hier entgegen.</translation>
    </message>
    <message>
        <source>The name of a %1 should come here.</source>
        <translation>Hier sollte ein Name stehen (%1).</translation>
    </message>
    <message>
        <source>The module “%1” takes a %2 called “%3”. Declare one, or give it one of yours, as in “with %3 = NAME”.</source>
        <translation>Das Modul „%1“ braucht „%3“ (%2). Deklarieren Sie es, oder übergeben Sie etwas Eigenes, etwa mit „with %3 = NAME“.</translation>
    </message>
    <message>
        <source>The module “%1” takes “%2”, but this is “%3”.</source>
        <translation>Das Modul „%1“ braucht „%2“, aber dies ist „%3“.</translation>
    </message>
    <message>
        <source>The module “%1” takes a pred for “%2”, but “%3” is a bwd.</source>
        <translation>Das Modul „%1“ braucht für „%2“ ein pred, aber „%3“ ist ein bwd.</translation>
    </message>
    <message>
        <source>The module “%1” takes an event for “%2”, so “%3” needs “@event”.</source>
        <translation>Das Modul „%1“ braucht für „%2“ ein Ereignis, also braucht „%3“ ein „@event“.</translation>
    </message>
    <message>
        <source>This module offers “%1”, but declares no such thing.</source>
        <translation>Dieses Modul bietet „%1“ an, deklariert aber nichts dieses Namens.</translation>
    </message>
    <message>
        <source>Only a law, a clue or a question has bare words. Put “@say” before these.</source>
        <translation>Nur ein Gesetz, ein Indiz oder eine Frage hat bloßen Text. Schreiben Sie „@say“ davor.</translation>
    </message>
    <message>
        <source>“%1” is both a %2 and a %3. Say which, as in “#override rule %1”. The other words are pred, value, law, clue and question.</source>
        <translation>„%1“ ist zweierlei: %2 und %3. Sagen Sie, was gemeint ist, etwa mit „#override rule %1“. Die anderen Wörter sind pred, value, law, clue und question.</translation>
    </message>
    <message>
        <source>There is nothing called “%1” to override.</source>
        <translation>Es gibt nichts namens „%1“, das sich überschreiben ließe.</translation>
    </message>
    <message>
        <source>“%1” is given twice here.</source>
        <translation>„%1“ ist hier zweimal angegeben.</translation>
    </message>
    <message>
        <source>The module “%1” has no parameter, option or need called “%2”.</source>
        <translation>Das Modul „%1“ hat keinen Parameter, keine Option und kein Bedürfnis namens „%2“.</translation>
    </message>
    <message>
        <source>The module “%1” has no rule, law or clue called “%2”.</source>
        <translation>Das Modul „%1“ hat keine Regel, kein Gesetz und kein Indiz namens „%2“.</translation>
    </message>
    <message>
        <source>“%1” is a name in the standard library, which can&apos;t be changed.</source>
        <translation>„%1“ ist ein Name der Standardbibliothek, die sich nicht ändern lässt.</translation>
    </message>
    <message>
        <source>Unpacked, its events pass the limit of %1 MiB.</source>
        <translation>Entpackt überschreiten die Ereignisse die Grenze von %1 MiB.</translation>
    </message>
</context>
<context>
    <name>OrbitBuilder</name>
    <message numerus="yes">
        <source>Folded: %L1 of the %Ln people tied to them are shown, the rarest ties first.</source>
        <translation>
            <numerusform>Gefaltet: Gezeigt wird %L1 von %Ln verbundenen Person.</numerusform>
            <numerusform>Gefaltet: Gezeigt werden %L1 der %Ln verbundenen Personen, die seltensten Verbindungen zuerst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Folded: %L1 of the %Ln people two ties away are shown.</source>
        <translation>
            <numerusform>Gefaltet: Gezeigt wird %L1 von %Ln Person, die zwei Verbindungen entfernt ist.</numerusform>
            <numerusform>Gefaltet: Gezeigt werden %L1 der %Ln Personen, die zwei Verbindungen entfernt sind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln ties among them are left out.</source>
        <translation>
            <numerusform>Die eine Verbindung unter ihnen ist weggelassen.</numerusform>
            <numerusform>Die %Ln Verbindungen unter ihnen sind weggelassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PageWriter</name>
    <message>
        <source>No fact is about them alone.</source>
        <translation>Kein Fakt betrifft nur diese Person.</translation>
    </message>
    <message>
        <source>They have no ties.</source>
        <translation>Diese Person hat keine Verbindungen.</translation>
    </message>
    <message>
        <source>Their life is all routine.</source>
        <translation>Ihr Leben ist reine Routine.</translation>
    </message>
    <message>
        <source>Nothing has happened to them yet.</source>
        <translation>Dieser Person ist noch nichts geschehen.</translation>
    </message>
    <message>
        <source>A cast of %L1</source>
        <translation>Eine Besetzung von %L1</translation>
    </message>
    <message>
        <source>Click a name or a portrait to read that person&apos;s facts, ties and life.</source>
        <translation>Klicken Sie auf einen Namen oder ein Porträt, um Fakten, Verbindungen und Leben dieser Person zu lesen.</translation>
    </message>
    <message>
        <source>Nobody has ties.</source>
        <translation>Niemand hat Verbindungen.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Es ist noch nichts geschehen.</translation>
    </message>
    <message>
        <source>%1 in the rules</source>
        <translation>%1 in den Regeln</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>×%L1</source>
        <translation>×%L1</translation>
    </message>
</context>
<context>
    <name>Plugins</name>
    <message>
        <source>It was made for the interface %1. This version knows: %2.</source>
        <translation>Es wurde für die Schnittstelle %1 gebaut. Diese Version kennt: %2.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>Für --%1 ist möglich: %2.</translation>
    </message>
    <message>
        <source>A studio for people who design story rules.</source>
        <translation>Ein Studio für alle, die Regeln für Geschichten entwerfen.</translation>
    </message>
    <message>
        <source>A rule file or a saved run.</source>
        <translation>Eine Regeldatei oder ein gespeicherter Durchlauf.</translation>
    </message>
    <message>
        <source>The colours.</source>
        <translation>Die Farben.</translation>
    </message>
    <message>
        <source>What to show first.</source>
        <translation>Was zuerst angezeigt wird.</translation>
    </message>
</context>
<context>
    <name>ReachEnquiry</name>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>In the story that was shown, of seed %1.</source>
        <translation>In der gezeigten Geschichte, mit Startwert %1.</translation>
    </message>
    <message>
        <source>From the start of seed %1.</source>
        <translation>Vom Anfang, mit Startwert %1.</translation>
    </message>
    <message>
        <source>From where the set-up of seed %1 ends. Another set-up may differ.</source>
        <translation>Vom Ende der Vorbereitung mit Startwert %1. Eine andere Vorbereitung kann abweichen.</translation>
    </message>
    <message>
        <source>From before the set-up, with the cast of seed %1.</source>
        <translation>Von vor der Vorbereitung, mit der Besetzung von Startwert %1.</translation>
    </message>
    <message>
        <source>From just after %1 of seed %2.</source>
        <translation>Direkt nach %1, mit Startwert %2.</translation>
    </message>
    <message>
        <source>States visited: %L1</source>
        <translation>Besuchte Zustände: %L1</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Unmöglich</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>The shortest story</source>
        <translation>Die kürzeste Geschichte</translation>
    </message>
    <message>
        <source>A story that gets there</source>
        <translation>Eine Geschichte, die dorthin führt</translation>
    </message>
    <message>
        <source>Agents got there in %L1 of %L2 so far</source>
        <translation>Agenten kamen bisher in %L1 von %L2 dorthin</translation>
    </message>
    <message>
        <source>%L1 of %L2 stories</source>
        <translation>%L1 von %L2 Geschichten</translation>
    </message>
    <message>
        <source>The search gave up, but agents got there by themselves. There may be a shorter story.</source>
        <translation>Die Suche gab auf, aber Agenten kamen von selbst dorthin. Es kann eine kürzere Geschichte geben.</translation>
    </message>
    <message>
        <source>Never possible</source>
        <translation>Nie möglich</translation>
    </message>
    <message>
        <source>Not lost</source>
        <translation>Nicht verloren</translation>
    </message>
    <message>
        <source>It can still happen after the story&apos;s last step.</source>
        <translation>Es kann nach dem letzten Schritt der Geschichte noch geschehen.</translation>
    </message>
    <message>
        <source>It happens in this story.</source>
        <translation>Es geschieht in dieser Geschichte.</translation>
    </message>
    <message>
        <source>It can go on like this</source>
        <translation>So kann es weitergehen</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu %1</translation>
    </message>
    <message>
        <source>That was the player&apos;s own choice.</source>
        <translation>Das war die eigene Wahl des Spielers.</translation>
    </message>
    <message>
        <source>The player&apos;s last choice was %1: %2</source>
        <translation>Die letzte Wahl des Spielers war %1: %2</translation>
    </message>
    <message>
        <source>Go to the choice</source>
        <translation>Zur Wahl</translation>
    </message>
    <message>
        <source>From then on: %1</source>
        <translation>Von da an: %1</translation>
    </message>
    <message>
        <source>Lost at %1</source>
        <translation>Verloren bei %1</translation>
    </message>
    <message>
        <source>Lost at %1, or earlier</source>
        <translation>Verloren bei %1 oder früher</translation>
    </message>
    <message>
        <source>It could have gone on like this</source>
        <translation>So hätte es weitergehen können</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde angehalten.</translation>
    </message>
    <message>
        <source>Try a smaller cast, or a cursor nearer the end. “Find a story” can still look for a dead end.</source>
        <translation>Versuchen Sie eine kleinere Besetzung oder einen Cursor näher am Ende. „Geschichte finden“ kann trotzdem nach einer Sackgasse suchen.</translation>
    </message>
    <message>
        <source>Too large to draw</source>
        <translation>Zu groß zum Zeichnen</translation>
    </message>
    <message>
        <source>This world has more than %L1 states. %2</source>
        <translation>Diese Welt hat mehr als %L1 Zustände. %2</translation>
    </message>
    <message>
        <source>Not all of its moves can be listed. %1</source>
        <translation>Nicht alle ihre Züge lassen sich aufzählen. %1</translation>
    </message>
    <message>
        <source>Its states have more than %L1 moves between them. %2</source>
        <translation>Zwischen ihren Zuständen gibt es mehr als %L1 Züge. %2</translation>
    </message>
    <message>
        <source>States: %L1</source>
        <translation>Zustände: %L1</translation>
    </message>
    <message>
        <source>That is how often agents get there by themselves. The true share is likely from %1% to %2%.</source>
        <translation>So oft kommen Agenten von selbst dorthin. Der wahre Anteil liegt wohl zwischen %1 % und %2 %.</translation>
    </message>
</context>
<context>
    <name>RuleGraphBuilder</name>
    <message>
        <source>Click to show some of them.</source>
        <translation>Klicken Sie, um einige davon zu zeigen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more rules</source>
        <translation>
            <numerusform>%Ln weitere Regel</numerusform>
            <numerusform>%Ln weitere Regeln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Folded: %L1 of %Ln rules are shown.</source>
        <translation>
            <numerusform>Zusammengefasst: %L1 von %Ln Regel gezeigt.</numerusform>
            <numerusform>Zusammengefasst: %L1 von %Ln Regeln gezeigt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleReader</name>
    <message>
        <source>outcomes whose probabilities add up to 1</source>
        <translation>Ausgänge, deren Wahrscheinlichkeiten zusammen 1 ergeben</translation>
    </message>
    <message>
        <source>false, since scores can&apos;t be reset</source>
        <translation>false, da sich Punktestände nicht zurücksetzen lassen</translation>
    </message>
    <message>
        <source>a list of %1, as where %2 first appears</source>
        <translation>eine Liste der Länge %1, wie beim ersten Vorkommen von %2</translation>
    </message>
</context>
<context>
    <name>RunCaptions</name>
    <message>
        <source>Set-up</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>Schritt %L1</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Highest</source>
        <translation>Höchstwert</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Oberes Quartil</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>Unteres Quartil</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Tiefstwert</translation>
    </message>
</context>
<context>
    <name>StateDiagram</name>
    <message>
        <source>Ending</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>No steps left</source>
        <translation>Keine Schritte mehr</translation>
    </message>
    <message>
        <source>Meets a limit</source>
        <translation>Stößt an eine Grenze</translation>
    </message>
    <message>
        <source>No ending from here</source>
        <translation>Von hier kein Ende</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>Moves to get here: %L1</source>
        <translation>Züge bis hierher: %L1</translation>
    </message>
    <message>
        <source>Changes nothing: %1</source>
        <translation>Ändert nichts: %1</translation>
    </message>
    <message>
        <source>Endings (green): %L1.</source>
        <translation>Enden (grün): %L1.</translation>
    </message>
    <message>
        <source>Dead ends (red): %L1.</source>
        <translation>Sackgassen (rot): %L1.</translation>
    </message>
    <message>
        <source>Others that lead to no ending (ringed): %L1.</source>
        <translation>Weitere, die zu keinem Ende führen (umrandet): %L1.</translation>
    </message>
    <message>
        <source>Click a state to open a story that leads to it.</source>
        <translation>Klicken Sie auf einen Zustand, um eine Geschichte dorthin zu öffnen.</translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>Schritt %L1</translation>
    </message>
    <message>
        <source>Set-up step %L1</source>
        <translation>Vorbereitungsschritt %L1</translation>
    </message>
    <message>
        <source>The story ends here, at a stop rule.</source>
        <translation>Die Geschichte endet hier, an einer Stoppregel.</translation>
    </message>
    <message>
        <source>The story ends here: no move is left.</source>
        <translation>Die Geschichte endet hier: Es gibt keinen Zug mehr.</translation>
    </message>
    <message>
        <source>The story ends here, at its bound on steps.</source>
        <translation>Die Geschichte endet hier, an ihrer Schrittgrenze.</translation>
    </message>
    <message>
        <source>In the rule %1: %2</source>
        <translation>In der Regel %1: %2</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
    <message>
        <source>Set-up: %1</source>
        <translation>Vorbereitung: %1</translation>
    </message>
</context>
<context>
    <name>Summariser</name>
    <message>
        <source>Unnamed rule</source>
        <translation>Regel ohne Namen</translation>
    </message>
    <message>
        <source>(the remainder of %1)</source>
        <translation>(der Rest von %1)</translation>
    </message>
    <message>
        <source>(the lesser of %1 and %2)</source>
        <translation>(das Kleinere von %1 und %2)</translation>
    </message>
    <message>
        <source>(the greater of %1 and %2)</source>
        <translation>(das Größere von %1 und %2)</translation>
    </message>
    <message>
        <source>someone</source>
        <translation>jemand</translation>
    </message>
    <message>
        <source>something</source>
        <translation>etwas</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 (×%2)</source>
        <translation>%1 (×%2)</translation>
    </message>
    <message>
        <source>Typed in: %1</source>
        <translation>Eingetippt: %1</translation>
    </message>
    <message>
        <source>%1 may be any %2</source>
        <translation>%1 ist ein beliebiger Wert von %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 ist kleiner als %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 ist höchstens %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 ist größer als %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 ist mindestens %2</translation>
    </message>
    <message>
        <source>Not so: %1</source>
        <translation>Gilt nicht: %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>A reaction in %1</source>
        <translation>Eine Reaktion in %1</translation>
    </message>
    <message>
        <source>After each round of %1</source>
        <translation>Nach jeder Runde von %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message>
        <source>A rule of %1</source>
        <translation>Eine Regel von %1</translation>
    </message>
    <message>
        <source>An urgent move by %1, in %2</source>
        <translation>Ein dringender Zug von %1, in %2</translation>
    </message>
    <message>
        <source>A move by %1, in %2</source>
        <translation>Ein Zug von %1, in %2</translation>
    </message>
    <message>
        <source>Say that %1.</source>
        <translation>Angenommen: %1.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>A crime against %1.</source>
        <translation>Ein Verbrechen an %1.</translation>
    </message>
    <message>
        <source>Ends the story.</source>
        <translation>Beendet die Geschichte.</translation>
    </message>
    <message>
        <source>Ends the stage.</source>
        <translation>Beendet die Phase.</translation>
    </message>
    <message>
        <source>%1, for good</source>
        <translation>%1, für immer</translation>
    </message>
    <message>
        <source>A crime that concerns %1.</source>
        <translation>Ein Verbrechen, das %1 betrifft.</translation>
    </message>
    <message>
        <source>A crime.</source>
        <translation>Ein Verbrechen.</translation>
    </message>
</context>
<context>
    <name>TieDrawing</name>
    <message>
        <source>%1 (dead)</source>
        <translation>%1 (tot)</translation>
    </message>
    <message>
        <source>Click to see all relations again.</source>
        <translation>Klicken Sie, um wieder alle Beziehungen zu sehen.</translation>
    </message>
    <message>
        <source>Click to see only this relation.</source>
        <translation>Klicken Sie, um nur diese Beziehung zu sehen.</translation>
    </message>
</context>
<context>
    <name>plotwright::paperjson::PaperJsonImporter</name>
    <message>
        <source>Murder mystery rules as JSON</source>
        <translation>Krimi-Regeln als JSON</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
</context>
<context>
    <name>plotwright::plugins::HtmlExporter</name>
    <message>
        <source>Case as a web page to play</source>
        <translation>Fall als spielbare Webseite</translation>
    </message>
</context>
<context>
    <name>plotwright::plugins::JsonExporter</name>
    <message>
        <source>Story as JSON</source>
        <translation>Geschichte als JSON</translation>
    </message>
    <message>
        <source>Case as JSON</source>
        <translation>Fall als JSON</translation>
    </message>
</context>
<context>
    <name>plotwright::plugins::MarkdownExporter</name>
    <message>
        <source>Story as Markdown</source>
        <translation>Geschichte als Markdown</translation>
    </message>
</context>
<context>
    <name>plotwright::plugins::PdfExporter</name>
    <message>
        <source>Case file to print (PDF)</source>
        <translation>Fallakte zum Drucken (PDF)</translation>
    </message>
    <message>
        <source>This program has no fonts to print with.</source>
        <translation>Dieses Programm hat keine Schriften zum Drucken.</translation>
    </message>
</context>
<context>
    <name>plotwright::plugins::TweeExporter</name>
    <message>
        <source>Case for Twine (Twee 3)</source>
        <translation>Fall für Twine (Twee 3)</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::BalancePane</name>
    <message>
        <source>&amp;Run Stories</source>
        <translation>Geschichten &amp;ausführen</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Live</source>
        <translation>&amp;Live</translation>
    </message>
    <message>
        <source>Run the stories again after each edit, and show firing rates beside the rules</source>
        <translation>Die Geschichten nach jeder Änderung neu ausführen und neben den Regeln zeigen, wie oft sie greifen</translation>
    </message>
    <message>
        <source>&amp;Pin as Baseline</source>
        <translation>Als &amp;Vergleich merken</translation>
    </message>
    <message>
        <source>Compare later batches with this one</source>
        <translation>Spätere Serien mit dieser vergleichen</translation>
    </message>
    <message>
        <source>&amp;Open a Baseline…</source>
        <translation>Vergleichsserie ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a Baseline</source>
        <translation>Vergleichsserie öffnen</translation>
    </message>
    <message>
        <source>Balance pages</source>
        <translation>Seiten der Balance</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Geschichten</translation>
    </message>
    <message>
        <source>Mysteries</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Wertereihe</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Abstimmen</translation>
    </message>
    <message>
        <source>Number of stories</source>
        <translation>Zahl der Geschichten</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>Erster Startwert</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>These rules can&apos;t be run</source>
        <translation>Diese Regeln lassen sich nicht ausführen</translation>
    </message>
    <message>
        <source>No rules to run yet</source>
        <translation>Noch keine Regeln zum Ausführen</translation>
    </message>
    <message>
        <source>Nothing runs until you ask for it.</source>
        <translation>Nichts läuft, bevor Sie es verlangen.</translation>
    </message>
    <message>
        <source>Once the rules have no errors, their figures appear here.</source>
        <translation>Sobald die Regeln fehlerfrei sind, erscheinen hier ihre Zahlen.</translation>
    </message>
    <message>
        <source>What are these stories like?</source>
        <translation>Wie sind diese Geschichten?</translation>
    </message>
    <message>
        <source>Running the first stories…</source>
        <translation>Die ersten Geschichten laufen…</translation>
    </message>
    <message>
        <source>Run many stories to see how they end, how long they take and which rules fire.</source>
        <translation>Führen Sie viele Geschichten aus, um zu sehen, wie sie enden, wie lang sie sind und welche Regeln greifen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln story(s)</source>
        <translation>
            <numerusform>%Ln Geschichte</numerusform>
            <numerusform>%Ln Geschichten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln story(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Geschichte</numerusform>
            <numerusform>%L1 von %Ln Geschichten</numerusform>
        </translation>
    </message>
    <message>
        <source>proving cases</source>
        <translation>Fälle werden bewiesen</translation>
    </message>
    <message>
        <source>the rules have changed since</source>
        <translation>die Regeln wurden seither geändert</translation>
    </message>
    <message>
        <source>compared with the baseline</source>
        <translation>verglichen mit der Vergleichsserie</translation>
    </message>
    <message>
        <source>The figures are in %1.</source>
        <translation>Die Zahlen stehen in %1.</translation>
    </message>
    <message>
        <source>&amp;Export the Figures…</source>
        <translation>Die Zahlen &amp;exportieren…</translation>
    </message>
    <message>
        <source>Batches (*.json)</source>
        <translation>Serien (*.json)</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>zahlen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::BranchesView</name>
    <message>
        <source>Branch %1</source>
        <translation>Zweig %1</translation>
    </message>
    <message>
        <source>%1 · %2: %3</source>
        <translation>%1 · %2: %3</translation>
    </message>
    <message>
        <source>%1 · as first told</source>
        <translation>%1 · wie zuerst erzählt</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) so far</source>
        <translation>
            <numerusform>bisher %n Schritt</numerusform>
            <numerusform>bisher %n Schritte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Reward of %1</source>
        <translation>Belohnung von %1</translation>
    </message>
    <message>
        <source>They end with the same facts and rewards.</source>
        <translation>Sie enden mit denselben Fakten und Belohnungen.</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>Remove this branch</source>
        <translation>Diesen Zweig entfernen</translation>
    </message>
    <message>
        <source>To start a branch, go to any step and make a move by hand, force an outcome, or add or remove a fact.</source>
        <translation>Um einen Zweig zu beginnen, gehen Sie zu einem Schritt und ziehen Sie von Hand, erzwingen Sie einen Ausgang oder ändern Sie einen Fakt.</translation>
    </message>
    <message>
        <source>This branch, from where they part</source>
        <translation>Dieser Zweig, ab der Gabelung</translation>
    </message>
    <message>
        <source>The other branch, from where they part</source>
        <translation>Der andere Zweig, ab der Gabelung</translation>
    </message>
    <message>
        <source>How they differ at the end</source>
        <translation>Worin sie sich am Ende unterscheiden</translation>
    </message>
    <message>
        <source>The branch to compare with</source>
        <translation>Der Zweig zum Vergleich</translation>
    </message>
    <message>
        <source>Compared with branch %1</source>
        <translation>Verglichen mit Zweig %1</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::BreakpointsView</name>
    <message>
        <source>When %1 fires</source>
        <translation>Wenn %1 greift</translation>
    </message>
    <message>
        <source>When %1 appears</source>
        <translation>Wenn %1 erscheint</translation>
    </message>
    <message>
        <source>When %1 goes</source>
        <translation>Wenn %1 verschwindet</translation>
    </message>
    <message>
        <source>When %1 comes to hold</source>
        <translation>Wenn %1 zu gelten beginnt</translation>
    </message>
    <message>
        <source>When an invariant breaks</source>
        <translation>Wenn eine Invariante verletzt wird</translation>
    </message>
    <message>
        <source>does not fit these rules</source>
        <translation>passt nicht zu diesen Regeln</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>When to break</source>
        <translation>Wann angehalten wird</translation>
    </message>
    <message>
        <source>A rule fires</source>
        <translation>Eine Regel greift</translation>
    </message>
    <message>
        <source>A fact appears</source>
        <translation>Ein Fakt erscheint</translation>
    </message>
    <message>
        <source>A fact goes</source>
        <translation>Ein Fakt verschwindet</translation>
    </message>
    <message>
        <source>A condition holds</source>
        <translation>Eine Bedingung gilt</translation>
    </message>
    <message>
        <source>What to break on</source>
        <translation>Wobei angehalten wird</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A click in the editor&apos;s margin also sets a breakpoint on a rule.</source>
        <translation>Auch ein Klick in den Rand des Editors setzt einen Haltepunkt auf eine Regel.</translation>
    </message>
    <message>
        <source>The name of a rule, or of a family of rules</source>
        <translation>Der Name einer Regel oder Regelfamilie</translation>
    </message>
    <message>
        <source>Conditions as in a rule, joined by *</source>
        <translation>Bedingungen wie in einer Regel, mit * verbunden</translation>
    </message>
    <message>
        <source>A fact, with _ for anything</source>
        <translation>Ein Fakt, mit _ für Beliebiges</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::BusyBar</name>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CaseChoice</name>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Any fair case</source>
        <translation>Beliebiger fairer Fall</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Any case, fair or not</source>
        <translation>Beliebiger Fall, fair oder nicht</translation>
    </message>
    <message>
        <source>Any motive</source>
        <translation>Jedes Motiv</translation>
    </message>
    <message>
        <source>The culprit&apos;s motive</source>
        <translation>Das Motiv des Täters</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CasePanel</name>
    <message>
        <source>Switch all clues on</source>
        <translation>Alle Indizien einschalten</translation>
    </message>
    <message>
        <source>Whose case to show</source>
        <translation>Welcher Fall gezeigt wird</translation>
    </message>
    <message>
        <source>Playtest&apos;s case</source>
        <translation>Fall des Testspiels</translation>
    </message>
    <message>
        <source>This story&apos;s case</source>
        <translation>Fall dieser Geschichte</translation>
    </message>
    <message>
        <source>Look for a fair case, and open its story</source>
        <translation>Einen fairen Fall suchen und seine Geschichte öffnen</translation>
    </message>
    <message>
        <source>Possible answers</source>
        <translation>Mögliche Antworten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Austeilen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>or %1</source>
        <translation>oder %1</translation>
    </message>
    <message>
        <source>Click to see an evening that fits the clues and has this answer.</source>
        <translation>Klicken Sie, um einen Abend zu sehen, der zu den Indizien passt und diese Antwort hat.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CastModel</name>
    <message>
        <source>%1 is %2 in the rules. Click to see only what concerns them, or double-click for their page.</source>
        <translation>%1 heißt in den Regeln %2. Ein Klick zeigt nur, was diese Person betrifft, ein Doppelklick ihre Seite.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CastStrip</name>
    <message>
        <source>The cast</source>
        <translation>Die Besetzung</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CastView</name>
    <message>
        <source>Search the cast</source>
        <translation>Besetzung durchsuchen</translation>
    </message>
    <message>
        <source>Find people by name or by their facts</source>
        <translation>Personen nach Namen oder Fakten finden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln people</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ChainMode</name>
    <message>
        <source>Run the Story</source>
        <translation>Geschichte ablaufen lassen</translation>
    </message>
    <message>
        <source>Deal a Fair Case</source>
        <translation>Fairen Fall austeilen</translation>
    </message>
    <message>
        <source>Open That Story</source>
        <translation>Diese Geschichte öffnen</translation>
    </message>
    <message>
        <source>Dealing a case…</source>
        <translation>Fall wird ausgeteilt…</translation>
    </message>
    <message>
        <source>Stories tried so far: %L1</source>
        <translation>Bisher versuchte Geschichten: %L1</translation>
    </message>
    <message>
        <source>No chain was found</source>
        <translation>Keine Kette gefunden</translation>
    </message>
    <message>
        <source>Each question has one answer, but no short steps lead there.</source>
        <translation>Jede Frage hat eine Antwort, aber keine kurzen Schritte führen dorthin.</translation>
    </message>
    <message>
        <source>An unfair case has no chain</source>
        <translation>Ein unfairer Fall hat keine Kette</translation>
    </message>
    <message>
        <source>Click another answer to see an evening that has it.</source>
        <translation>Klicken Sie auf eine andere Antwort, um einen Abend dazu zu sehen.</translation>
    </message>
    <message>
        <source>Proving the case…</source>
        <translation>Fall wird bewiesen…</translation>
    </message>
    <message>
        <source>The stories break their own laws</source>
        <translation>Die Geschichten verletzen ihre eigenen Gesetze</translation>
    </message>
    <message>
        <source>There is no case to show</source>
        <translation>Es gibt keinen Fall zu zeigen</translation>
    </message>
    <message>
        <source>No case is open in Playtest</source>
        <translation>Im Testspiel ist kein Fall offen</translation>
    </message>
    <message>
        <source>Open one there, or deal one here.</source>
        <translation>Öffnen Sie dort einen, oder teilen Sie hier einen aus.</translation>
    </message>
    <message>
        <source>The story is not over</source>
        <translation>Die Geschichte ist nicht zu Ende</translation>
    </message>
    <message>
        <source>Its case and its chain appear when it has ended.</source>
        <translation>Ihr Fall und seine Kette erscheinen, wenn sie zu Ende ist.</translation>
    </message>
    <message>
        <source>No case yet</source>
        <translation>Noch kein Fall</translation>
    </message>
    <message>
        <source>A case&apos;s chain leads from its clues and laws to the answers.</source>
        <translation>Die Kette eines Falls führt von seinen Indizien und Gesetzen zu den Antworten.</translation>
    </message>
    <message>
        <source>There is no crime to solve</source>
        <translation>Es gibt kein Verbrechen aufzuklären</translation>
    </message>
    <message>
        <source>Mark a rule with @crime, and the chain of its case appears here.</source>
        <translation>Markieren Sie eine Regel mit @crime, dann erscheint hier die Kette ihres Falls.</translation>
    </message>
    <message>
        <source>Switch This Clue &amp;On</source>
        <translation>Dieses Indiz &amp;einschalten</translation>
    </message>
    <message>
        <source>Switch This Clue &amp;Off</source>
        <translation>Dieses Indiz &amp;ausschalten</translation>
    </message>
    <message>
        <source>Show Its &amp;Event</source>
        <translation>Sein E&amp;reignis zeigen</translation>
    </message>
    <message>
        <source>Go to &amp;Source</source>
        <translation>Zum &amp;Quelltext</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ClueList</name>
    <message>
        <source>Clues</source>
        <translation>Indizien</translation>
    </message>
    <message>
        <source>Clues of the chain (%1)</source>
        <translation>Indizien der Kette (%1)</translation>
    </message>
    <message>
        <source>Clues (%1)</source>
        <translation>Indizien (%1)</translation>
    </message>
    <message>
        <source>Other clues (%1)</source>
        <translation>Weitere Indizien (%1)</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CodeView</name>
    <message>
        <source>Rules in %1</source>
        <translation>Regeln in %1</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CurveChart</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The crime</source>
        <translation>Das Verbrechen</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CurvePanel</name>
    <message>
        <source>&amp;Stop Plotting</source>
        <translation>&amp;Nicht mehr zeigen</translation>
    </message>
    <message>
        <source>%1: curves to show</source>
        <translation>%1: gezeigte Kurven</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CurvesPane</name>
    <message>
        <source>Rewards</source>
        <translation>Belohnungen</translation>
    </message>
    <message>
        <source>Counts of facts</source>
        <translation>Anzahl der Fakten</translation>
    </message>
    <message>
        <source>E&amp;xport Curves…</source>
        <translation>Kurven e&amp;xportieren…</translation>
    </message>
    <message>
        <source>curves</source>
        <translation>kurven</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>Noch ist nichts geschehen</translation>
    </message>
    <message>
        <source>Step or run the story to see rewards and facts rise and fall.</source>
        <translation>Lassen Sie die Geschichte laufen, um Belohnungen und Fakten steigen und fallen zu sehen.</translation>
    </message>
    <message>
        <source>Rewards to show</source>
        <translation>Gezeigte Belohnungen</translation>
    </message>
    <message>
        <source>Reward in total</source>
        <translation>Belohnung insgesamt</translation>
    </message>
    <message>
        <source>Reward for %1</source>
        <translation>Belohnung für %1</translation>
    </message>
    <message>
        <source>%1, need by need</source>
        <translation>%1, nach Bedürfnissen</translation>
    </message>
    <message>
        <source>Facts of each kind</source>
        <translation>Fakten jeder Art</translation>
    </message>
    <message>
        <source>Copies of each fact</source>
        <translation>Exemplare jedes Fakts</translation>
    </message>
    <message>
        <source>%1 must end in .png, .svg, .pdf or .csv.</source>
        <translation>%1 muss auf .png, .svg, .pdf oder .csv enden.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Each person: %1</source>
        <translation>Jede Person: %1</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::DecisionView</name>
    <message>
        <source>Why this move?</source>
        <translation>Warum dieser Zug?</translation>
    </message>
    <message>
        <source>The moves that were weighed</source>
        <translation>Die abgewogenen Züge</translation>
    </message>
    <message>
        <source>Make this move instead</source>
        <translation>Stattdessen diesen Zug machen</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>Noch ist nichts geschehen</translation>
    </message>
    <message>
        <source>Take a step, or select one in the story, to see why its move was chosen.</source>
        <translation>Machen Sie einen Schritt oder wählen Sie einen in der Geschichte, um zu sehen, warum sein Zug gewählt wurde.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Decorations</name>
    <message>
        <source>A breakpoint goes on a rule, and there is none on this line.</source>
        <translation>Ein Haltepunkt gehört an eine Regel, und in dieser Zeile steht keine.</translation>
    </message>
    <message>
        <source>Quick fix (Ctrl+.): %1</source>
        <translation>Schnellkorrektur (Strg+.): %1</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::DiskWatcher</name>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed.</source>
        <translation>%1 wurde von einem anderen Programm geändert und neu geladen.</translation>
    </message>
    <message>
        <source>The other version is kept as %1.</source>
        <translation>Die andere Fassung liegt unter %1.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::DocumentTabs</name>
    <message>
        <source>Open files</source>
        <translation>Offene Dateien</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>%1 has unsaved changes. Discard them? Undo can still bring them back.</source>
        <translation>%1 hat ungespeicherte Änderungen. Verwerfen? „Rückgängig“ kann sie noch zurückholen.</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Drafts</name>
    <message>
        <source>Restore Draft</source>
        <translation>Entwurf wiederherstellen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::EditorCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Ctrl+X</source>
        <translation>Ctrl+X</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Ctrl+C</source>
        <translation>Ctrl+C</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles auswä&amp;hlen</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>Ko&amp;mmentar umschalten</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;Duplicate Line</source>
        <translation>Zeile &amp;duplizieren</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>De&amp;lete Line</source>
        <translation>Zeile &amp;löschen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>F&amp;ormat File</source>
        <translation>Datei &amp;formatieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Complete &amp;Name</source>
        <translation>&amp;Namen vervollständigen</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <translation>Ctrl+Space</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Find Ne&amp;xt</source>
        <translation>Wei&amp;tersuchen</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rü&amp;ckwärts suchen</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>Find &amp;in All Files</source>
        <translation>In allen Dateien suchen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Rename Every&amp;where…</source>
        <translation>Überall &amp;umbenennen…</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>&amp;Quick Fix…</source>
        <translation>Schnellk&amp;orrektur…</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>Halte&amp;punkt umschalten</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>To &amp;Anything…</source>
        <translation>Zu &amp;Beliebigem…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>To &amp;Line…</source>
        <translation>Zu &amp;Zeile…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>To &amp;Definition</source>
        <translation>Zur &amp;Definition</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>Find &amp;Uses</source>
        <translation>&amp;Verwendungen suchen</translation>
    </message>
    <message>
        <source>Shift+F12</source>
        <translation>Shift+F12</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Z&amp;urück</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Left</source>
        <translation>Ctrl+Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Pre&amp;vious Problem</source>
        <translation>V&amp;origes Problem</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Next &amp;File</source>
        <translation>Nä&amp;chste Datei</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Previous F&amp;ile</source>
        <translation>Vor&amp;ige Datei</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>&amp;Close File</source>
        <translation>Datei &amp;schließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>To the &amp;Text</source>
        <translation>Zum &amp;Text</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>To the &amp;Outline</source>
        <translation>Zur &amp;Gliederung</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>To the &amp;Problems</source>
        <translation>Zu den &amp;Problemen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Normal Text</source>
        <translation>&amp;Normale Schrift</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Fold or Unfold</source>
        <translation>&amp;Ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>Fold or Unfold &amp;All</source>
        <translation>&amp;Alles ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>Kommentar umschalten</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formatieren</translation>
    </message>
    <message>
        <source>Replace in the Whole Pro&amp;ject…</source>
        <translation>Im ganzen Pro&amp;jekt ersetzen…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+H</source>
        <translation>Ctrl+Alt+H</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::EventCard</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n witness(es)</source>
        <translation>
            <numerusform>%n Zeuge</numerusform>
            <numerusform>%n Zeugen</numerusform>
        </translation>
    </message>
    <message>
        <source>Seen by %1.</source>
        <translation>Gesehen von %1.</translation>
    </message>
    <message>
        <source>A number was held within its range.</source>
        <translation>Eine Zahl wurde in ihrem Bereich gehalten.</translation>
    </message>
    <message>
        <source>It breaks: %1</source>
        <translation>Verletzt: %1</translation>
    </message>
    <message>
        <source>Show the rule</source>
        <translation>Regel zeigen</translation>
    </message>
    <message>
        <source>Why this move?</source>
        <translation>Warum dieser Zug?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>What if: %1 (%2)</source>
        <translation>Was wäre, wenn: %1 (%2)</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Was wäre, wenn…</translation>
    </message>
    <message>
        <source>Force another outcome, in a new branch</source>
        <translation>Einen anderen Ausgang erzwingen, in einem neuen Zweig</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FactPicker</name>
    <message>
        <source>Fact to plot</source>
        <translation>Fakt für die Kurve</translation>
    </message>
    <message>
        <source>Plot a fact…</source>
        <translation>Fakt als Kurve…</translation>
    </message>
    <message>
        <source>“%1” is not a fact. Pick one from the list.</source>
        <translation>„%1“ ist kein Fakt. Wählen Sie einen aus der Liste.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FactsView</name>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Group by person</source>
        <translation>Nach Person gruppieren</translation>
    </message>
    <message>
        <source>History of the selected fact</source>
        <translation>Verlauf des gewählten Fakts</translation>
    </message>
    <message>
        <source>Filter the facts</source>
        <translation>Fakten filtern</translation>
    </message>
    <message>
        <source>A fact to add</source>
        <translation>Ein Fakt zum Hinzufügen</translation>
    </message>
    <message>
        <source>What if… type a fact to add</source>
        <translation>Was wäre, wenn… Fakt eintippen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Plot in the curves</source>
        <translation>In den Kurven zeigen</translation>
    </message>
    <message>
        <source>Add a copy</source>
        <translation>Ein Exemplar hinzufügen</translation>
    </message>
    <message>
        <source>Remove a copy</source>
        <translation>Ein Exemplar entfernen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Break on this fact</source>
        <translation>Bei diesem Fakt anhalten</translation>
    </message>
    <message>
        <source>Break when it appears</source>
        <translation>Anhalten, wenn er erscheint</translation>
    </message>
    <message>
        <source>Break when it goes</source>
        <translation>Anhalten, wenn er verschwindet</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FigureList</name>
    <message>
        <source>Not decided yet.</source>
        <translation>Noch nicht entschieden.</translation>
    </message>
    <message>
        <source>It holds.</source>
        <translation>Erfüllt.</translation>
    </message>
    <message>
        <source>It fails.</source>
        <translation>Nicht erfüllt.</translation>
    </message>
    <message>
        <source>No story gave anything to measure.</source>
        <translation>Keine Geschichte gab etwas zu messen.</translation>
    </message>
    <message>
        <source>It is within noise of the bound, so other seeds may decide otherwise.</source>
        <translation>Der Wert liegt im Zufallsbereich der Schranke, andere Startwerte können also anders entscheiden.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Open Such a &amp;Story</source>
        <translation>Eine &amp;solche Geschichte öffnen</translation>
    </message>
    <message>
        <source>Show in the &amp;Rules</source>
        <translation>In den &amp;Regeln zeigen</translation>
    </message>
    <message>
        <source>Ask &amp;Why It Does Not Fire</source>
        <translation>Fragen, &amp;warum sie nicht greift</translation>
    </message>
    <message>
        <source>Ask Whether It Can &amp;Ever Fire</source>
        <translation>Fragen, ob sie &amp;je greifen kann</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>Groß- und Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all in this file</source>
        <translation>Alle in dieser Datei ersetzen</translation>
    </message>
    <message>
        <source>Bad pattern</source>
        <translation>Ungültiges Muster</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>%n Treffer ersetzt.</numerusform>
            <numerusform>%n Treffer ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the whole project…</source>
        <translation>Im ganzen Projekt…</translation>
    </message>
    <message>
        <source>The pattern makes no sense: %1</source>
        <translation>Das Muster ergibt keinen Sinn: %1</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FindingView</name>
    <message>
        <source>The story that was found</source>
        <translation>Die gefundene Geschichte</translation>
    </message>
    <message>
        <source>The graph of states</source>
        <translation>Der Graph der Zustände</translation>
    </message>
    <message>
        <source>Open as a branch</source>
        <translation>Als Zweig öffnen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FiringNotes</name>
    <message>
        <source>The share of stories in which it fires: %1</source>
        <translation>Anteil der Geschichten, in denen sie greift: %1</translation>
    </message>
    <message>
        <source>Firings in an average story: %1</source>
        <translation>So oft greift sie in einer Geschichte im Mittel: %1</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::GraphBar</name>
    <message>
        <source>Kind of graph</source>
        <translation>Art des Graphen</translation>
    </message>
    <message>
        <source>Causality</source>
        <translation>Kausalität</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Part of the graph</source>
        <translation>Ausschnitt des Graphen</translation>
    </message>
    <message>
        <source>Filter by person</source>
        <translation>Nach Person filtern</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Show &amp;Facts as Nodes</source>
        <translation>&amp;Fakten als Knoten zeigen</translation>
    </message>
    <message>
        <source>Show Set-up and &amp;Bookkeeping</source>
        <translation>&amp;Vorbereitung und Buchführung zeigen</translation>
    </message>
    <message>
        <source>Search the graph</source>
        <translation>Im Graphen suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Graph options</source>
        <translation>Optionen des Graphen</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Alle Ereignisse</translation>
    </message>
    <message>
        <source>What feeds the selection</source>
        <translation>Was die Auswahl speist</translation>
    </message>
    <message>
        <source>Causes of the selection</source>
        <translation>Ursachen der Auswahl</translation>
    </message>
    <message>
        <source>What the selection feeds</source>
        <translation>Was von der Auswahl lebt</translation>
    </message>
    <message>
        <source>Effects of the selection</source>
        <translation>Folgen der Auswahl</translation>
    </message>
    <message>
        <source>Swap Across and &amp;Down</source>
        <translation>&amp;Waagerecht und senkrecht tauschen</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::GraphPane</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>&amp;All Events</source>
        <translation>&amp;Alle Ereignisse</translation>
    </message>
    <message>
        <source>&amp;Causes of the Selection</source>
        <translation>&amp;Ursachen der Auswahl</translation>
    </message>
    <message>
        <source>&amp;Effects of the Selection</source>
        <translation>Fol&amp;gen der Auswahl</translation>
    </message>
    <message>
        <source>Which &amp;Rules Feed Which</source>
        <translation>Welche &amp;Regel welche speist</translation>
    </message>
    <message>
        <source>Re&amp;lationships</source>
        <translation>&amp;Beziehungen</translation>
    </message>
    <message>
        <source>Show What &amp;Leads to This</source>
        <translation>Zeigen, was &amp;hierher führt</translation>
    </message>
    <message>
        <source>Show What &amp;Comes of This</source>
        <translation>Zeigen, was &amp;daraus folgt</translation>
    </message>
    <message>
        <source>&amp;Plot This Fact</source>
        <translation>Diesen Fakt als &amp;Kurve zeigen</translation>
    </message>
    <message>
        <source>Go to &amp;Source</source>
        <translation>Zum &amp;Quelltext</translation>
    </message>
    <message>
        <source>The Case&apos;s C&amp;hain</source>
        <translation>&amp;Kette des Falls</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::GraphPanel</name>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>V&amp;ergrößern</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Graph</source>
        <translation>Gan&amp;zen Graphen zeigen</translation>
    </message>
    <message>
        <source>E&amp;xport Graph…</source>
        <translation>Graphen e&amp;xportieren…</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>graph</translation>
    </message>
    <message>
        <source>Drawing the graph…</source>
        <translation>Der Graph wird gezeichnet…</translation>
    </message>
    <message>
        <source>The graph could not be drawn</source>
        <translation>Der Graph ließ sich nicht zeichnen</translation>
    </message>
    <message>
        <source>No story yet</source>
        <translation>Noch keine Geschichte</translation>
    </message>
    <message>
        <source>Run a story to see what led to what.</source>
        <translation>Lassen Sie eine Geschichte laufen, um zu sehen, was wozu führte.</translation>
    </message>
    <message>
        <source>No rules yet</source>
        <translation>Noch keine Regeln</translation>
    </message>
    <message>
        <source>Write a rule to see what it needs and makes.</source>
        <translation>Schreiben Sie eine Regel, um zu sehen, was sie braucht und erzeugt.</translation>
    </message>
    <message>
        <source>No relationships</source>
        <translation>Keine Beziehungen</translation>
    </message>
    <message>
        <source>A fact that names two people shows here as an arrow.</source>
        <translation>Ein Fakt, der zwei Personen nennt, erscheint hier als Pfeil.</translation>
    </message>
    <message>
        <source>This person takes no part</source>
        <translation>Diese Person ist nicht beteiligt</translation>
    </message>
    <message>
        <source>Choose Everyone, or run the story further.</source>
        <translation>Wählen Sie „Alle“, oder lassen Sie die Geschichte weiterlaufen.</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>Noch ist nichts geschehen</translation>
    </message>
    <message>
        <source>Step or run the story to see what leads to what.</source>
        <translation>Lassen Sie die Geschichte laufen, um zu sehen, was wozu führt.</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es).</source>
        <translation>
            <numerusform>%n Treffer.</numerusform>
            <numerusform>%n Treffer.</numerusform>
        </translation>
    </message>
    <message>
        <source>As things stand at the cursor. Click a person to see only theirs.</source>
        <translation>Stand beim gewählten Schritt. Klicken Sie auf eine Person, um nur ihre Beziehungen zu sehen.</translation>
    </message>
    <message>
        <source>A dashed arrow needs a fact but does not use it up. Double-click for the source.</source>
        <translation>Ein gestrichelter Pfeil braucht einen Fakt, verbraucht ihn aber nicht. Doppelklick führt zum Quelltext.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Click a clue for its event, a law for its line, or a step for its reasons.</source>
        <translation>Klicken Sie auf ein Indiz für sein Ereignis, auf ein Gesetz für seine Zeile oder auf einen Schritt für seine Gründe.</translation>
    </message>
    <message>
        <source>Nobody has this relation</source>
        <translation>Niemand hat diese Beziehung</translation>
    </message>
    <message>
        <source>Choose another, or run the story further.</source>
        <translation>Wählen Sie eine andere, oder lassen Sie die Geschichte weiterlaufen.</translation>
    </message>
    <message>
        <source>Click a group to open it, or a person to look around them.</source>
        <translation>Klicken Sie auf eine Gruppe, um sie zu öffnen, oder auf eine Person, um ihr Umfeld zu sehen.</translation>
    </message>
    <message>
        <source>Click a person to go to them, or the middle to see everyone.</source>
        <translation>Klicken Sie auf eine Person, um zu ihr zu gehen, oder auf die Mitte, um alle zu sehen.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::InstanceModel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::JobBar</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop, and keep what has been found so far</source>
        <translation>Anhalten und das bisher Gefundene behalten</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::LengthChart</name>
    <message>
        <source>Story lengths</source>
        <translation>Längen der Geschichten</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Vergleichsserie</translation>
    </message>
    <message>
        <source>Stories of length %1</source>
        <translation>Geschichten der Länge %1</translation>
    </message>
    <message>
        <source>Stories of length %1 to %2</source>
        <translation>Geschichten der Länge %1 bis %2</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::MainWindow</name>
    <message>
        <source>The language changes when you next start Plotwright.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Plotwright.</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>The studio&apos;s settings could not be read, so it starts afresh. The old file is set aside as %1.</source>
        <translation>Die Einstellungen des Studios ließen sich nicht lesen, daher beginnt es von vorn. Die alte Datei wurde als %1 beiseitegelegt.</translation>
    </message>
    <message>
        <source>%1[*] – Plotwright</source>
        <translation>%1[*] – Plotwright</translation>
    </message>
    <message>
        <source>Plotwright[*]</source>
        <translation>Plotwright[*]</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · stories use the last good rules</source>
        <translation>%1 · Geschichten nutzen die letzten fehlerfreien Regeln</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Manual</name>
    <message>
        <source>Plotwright Manual</source>
        <translation>Plotwright-Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>The manual is not installed. It belongs at %1.</source>
        <translation>Das Handbuch ist nicht installiert. Es gehört nach %1.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Save a Cop&amp;y…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>&amp;Simulieren</translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation>Ba&amp;lance</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>&amp;Testspiel</translation>
    </message>
    <message>
        <source>Keep the &amp;Rules in View</source>
        <translation>&amp;Regeln im Blick behalten</translation>
    </message>
    <message>
        <source>Ctrl+\</source>
        <translation>Ctrl+\</translation>
    </message>
    <message>
        <source>Cast and &amp;Options…</source>
        <translation>Besetzung und &amp;Optionen…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>Lange Zeilen &amp;umbrechen</translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation>Alt+Z</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Explain This</source>
        <translation>Dies &amp;erklären</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The &amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>The &amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;About Plotwright</source>
        <translation>Über &amp;Plotwright</translation>
    </message>
    <message>
        <source>About Plotwright</source>
        <translation>Über Plotwright</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Plotwright&lt;/h3&gt;&lt;p&gt;A studio for people who design story rules.&lt;/p&gt;&lt;p&gt;It reads Ceptre, and is built with Qt, QScintilla, Graphviz and CaDiCaL.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Plotwright&lt;/h3&gt;&lt;p&gt;Ein Studio für alle, die Regeln für Geschichten entwerfen.&lt;/p&gt;&lt;p&gt;Es liest Ceptre und ist mit Qt, QScintilla, Graphviz und CaDiCaL gebaut.&lt;/p&gt;&lt;p&gt;Die deutsche Fassung wurde von einem Sprachmodell übersetzt.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::MovesView</name>
    <message>
        <source>next</source>
        <translation>als Nächstes</translation>
    </message>
    <message>
        <source>Make the move, and force this outcome</source>
        <translation>Den Zug machen und diesen Ausgang erzwingen</translation>
    </message>
    <message numerus="yes">
        <source>Choose one of %n move(s)</source>
        <translation>
            <numerusform>Wählen Sie den %n Zug</numerusform>
            <numerusform>Wählen Sie einen von %n Zügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n valid move(s) · %1 is next</source>
        <translation>
            <numerusform>%n möglicher Zug · %1 ist dran</numerusform>
            <numerusform>%n mögliche Züge · %1 ist dran</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n valid move(s) in %1</source>
        <translation>
            <numerusform>%n möglicher Zug in %1</numerusform>
            <numerusform>%n mögliche Züge in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No valid moves</source>
        <translation>Keine möglichen Züge</translation>
    </message>
    <message>
        <source>The story is over.</source>
        <translation>Die Geschichte ist zu Ende.</translation>
    </message>
    <message>
        <source>%1 has no move here.</source>
        <translation>%1 hat hier keinen Zug.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Valid moves</source>
        <translation>Mögliche Züge</translation>
    </message>
    <message>
        <source>Make this move</source>
        <translation>Diesen Zug machen</translation>
    </message>
    <message>
        <source>No more input</source>
        <translation>Keine weitere Eingabe</translation>
    </message>
    <message>
        <source>The line that this move reads</source>
        <translation>Die Zeile, die dieser Zug liest</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>%1 ist an der Reihe</translation>
    </message>
    <message>
        <source>Select somebody else to see their moves.</source>
        <translation>Wählen Sie jemand anderen, um dessen Züge zu sehen.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::MysteriesPage</name>
    <message>
        <source>Fairness</source>
        <translation>Fairness</translation>
    </message>
    <message>
        <source>Why stories were passed over</source>
        <translation>Warum Geschichten übergangen wurden</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Short cuts</source>
        <translation>Abkürzungen</translation>
    </message>
    <message>
        <source>shares of the cases that a player would get</source>
        <translation>Anteile der Fälle, die ein Spieler bekäme</translation>
    </message>
    <message>
        <source>how often each finds the culprit</source>
        <translation>wie oft jede den Täter findet</translation>
    </message>
    <message>
        <source>Each bot names a suspect without reasoning. The dashed line is chance. A rate far above it, or far below, is a tell that players will learn.</source>
        <translation>Jeder Bot nennt einen Verdächtigen, ohne zu folgern. Die gestrichelte Linie ist der Zufall. Eine Quote weit darüber oder darunter ist ein verräterisches Zeichen, das Spieler lernen werden.</translation>
    </message>
    <message>
        <source>These rules make no mystery. Mark a rule with @crime, and its cases are proved here.</source>
        <translation>Diese Regeln ergeben keinen Kriminalfall. Markieren Sie eine Regel mit @crime, dann werden ihre Fälle hier bewiesen.</translation>
    </message>
    <message>
        <source>A case is fair if its evidence rules out everyone but the culprit.</source>
        <translation>Ein Fall ist fair, wenn seine Beweise alle außer dem Täter ausschließen.</translation>
    </message>
    <message>
        <source>Proving the stories as mysteries…</source>
        <translation>Die Geschichten werden als Fälle bewiesen…</translation>
    </message>
    <message>
        <source>Run a whole batch, and its stories are proved as mysteries.</source>
        <translation>Führen Sie eine ganze Serie aus, dann werden ihre Geschichten als Fälle bewiesen.</translation>
    </message>
    <message>
        <source>Laws</source>
        <translation>Gesetze</translation>
    </message>
    <message>
        <source>Kinds of clue</source>
        <translation>Arten von Indizien</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>the share of cases whose chain needs each</source>
        <translation>der Anteil der Fälle, deren Kette es jeweils braucht</translation>
    </message>
    <message>
        <source>their steps, and how many need each technique</source>
        <translation>ihre Schritte, und wie viele jede Technik brauchen</translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>Startwert %1: %2</translation>
    </message>
    <message>
        <source>A case is fair if its laws and clues leave one answer to each question. Click a row to see such a case.</source>
        <translation>Ein Fall ist fair, wenn seine Gesetze und Indizien auf jede Frage eine Antwort lassen. Klicken Sie auf eine Zeile, um einen solchen Fall zu sehen.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::NewFolderDialog</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>Im Ordner</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>The project needs a name.</source>
        <translation>Das Projekt braucht einen Namen.</translation>
    </message>
    <message>
        <source>That name is taken in this folder.</source>
        <translation>Dieser Name ist in dem Ordner schon vergeben.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Notebook</name>
    <message>
        <source>X-ray</source>
        <translation>Röntgen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::NoticeBoard</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::NoticeStrip</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::OptionsButton</name>
    <message>
        <source>Change the size of the cast and the story&apos;s options</source>
        <translation>Die Größe der Besetzung und die Optionen der Geschichte ändern</translation>
    </message>
    <message>
        <source>Cast of %1</source>
        <translation>Besetzung: %1</translation>
    </message>
    <message>
        <source>Options (%1 set)</source>
        <translation>Optionen (%1 gesetzt)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Cast and options</source>
        <translation>Besetzung und Optionen</translation>
    </message>
    <message>
        <source>People in the cast</source>
        <translation>Personen in der Besetzung</translation>
    </message>
    <message>
        <source>Write a #cast or an #option line, and its control appears here.</source>
        <translation>Schreiben Sie eine #cast- oder #option-Zeile, dann erscheint hier ihr Regler.</translation>
    </message>
    <message>
        <source>Use the values in the rules</source>
        <translation>Die Werte aus den Regeln verwenden</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::OtherSolutionView</name>
    <message>
        <source>Back to the chain</source>
        <translation>Zurück zur Kette</translation>
    </message>
    <message>
        <source>Only the differences</source>
        <translation>Nur die Unterschiede</translation>
    </message>
    <message>
        <source>Another solution beside the true one</source>
        <translation>Eine andere Lösung neben der wahren</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>What also fits the clues</source>
        <translation>Was auch zu den Indizien passt</translation>
    </message>
    <message>
        <source>The missing clue would be true on the left, and false on the right. Click a line to see that moment of the story.</source>
        <translation>Das fehlende Indiz wäre links wahr und rechts falsch. Klicken Sie auf eine Zeile, um diesen Moment der Geschichte zu sehen.</translation>
    </message>
    <message>
        <source>Looking for such an evening…</source>
        <translation>Ein solcher Abend wird gesucht…</translation>
    </message>
    <message>
        <source>All along</source>
        <translation>Die ganze Zeit</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::PeopleView</name>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>The whole cast</source>
        <translation>Die ganze Besetzung</translation>
    </message>
    <message>
        <source>Their facts</source>
        <translation>Fakten zur Person</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Life so far</source>
        <translation>Das Leben bisher</translation>
    </message>
    <message>
        <source>Show the routine</source>
        <translation>Routine zeigen</translation>
    </message>
    <message>
        <source>These rules have no people</source>
        <translation>Diese Regeln haben keine Personen</translation>
    </message>
    <message>
        <source>A line such as “#actors person.” says who they are.</source>
        <translation>Eine Zeile wie „#actors person.“ sagt, wer sie sind.</translation>
    </message>
    <message numerus="yes">
        <source>Also the %Ln routine events</source>
        <translation>
            <numerusform>Auch das eine Routineereignis</numerusform>
            <numerusform>Auch die %Ln Routineereignisse</numerusform>
        </translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Who has the most ties</source>
        <translation>Wer die meisten Verbindungen hat</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The most varied lives</source>
        <translation>Die buntesten Leben</translation>
    </message>
    <message>
        <source>Kinds of event</source>
        <translation>Arten von Ereignissen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::PlaytestPane</name>
    <message>
        <source>Stories tried so far: %L1</source>
        <translation>Bisher erprobte Geschichten: %L1</translation>
    </message>
    <message>
        <source>Saved games (*.plotgame)</source>
        <translation>Spielstände (*.plotgame)</translation>
    </message>
    <message>
        <source>&amp;New Case</source>
        <translation>&amp;Neuer Fall</translation>
    </message>
    <message>
        <source>S&amp;top Looking</source>
        <translation>Suche an&amp;halten</translation>
    </message>
    <message>
        <source>Case from a &amp;Code…</source>
        <translation>Fall aus einem &amp;Code…</translation>
    </message>
    <message>
        <source>Case from a Code</source>
        <translation>Fall aus einem Code</translation>
    </message>
    <message>
        <source>Code:</source>
        <translation>Code:</translation>
    </message>
    <message>
        <source>C&amp;opy This Case&apos;s Code</source>
        <translation>Code dieses Falls k&amp;opieren</translation>
    </message>
    <message>
        <source>&amp;Play the Simulated Story</source>
        <translation>Die simulierte &amp;Geschichte spielen</translation>
    </message>
    <message>
        <source>&amp;Save Game…</source>
        <translation>Spiel &amp;speichern…</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>case.plotgame</source>
        <translation>fall.plotgame</translation>
    </message>
    <message>
        <source>&amp;Resume Game…</source>
        <translation>Spiel fo&amp;rtsetzen…</translation>
    </message>
    <message>
        <source>Resume Game</source>
        <translation>Spiel fortsetzen</translation>
    </message>
    <message>
        <source>Resume &amp;Last Unfinished Game</source>
        <translation>&amp;Letztes offenes Spiel fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Hin&amp;weis</translation>
    </message>
    <message>
        <source>&amp;Accuse…</source>
        <translation>&amp;Anklagen…</translation>
    </message>
    <message>
        <source>&amp;X-ray</source>
        <translation>Rön&amp;tgen</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Stu&amp;mm</translation>
    </message>
    <message>
        <source>&amp;Instant Text</source>
        <translation>Te&amp;xt sofort zeigen</translation>
    </message>
    <message>
        <source>&amp;Filler Words</source>
        <translation>&amp;Füllwörter</translation>
    </message>
    <message>
        <source>Voices</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Looking for a case</source>
        <translation>Ein Fall wird gesucht</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Saved the game as %1</source>
        <translation>Spiel als %1 gespeichert</translation>
    </message>
    <message>
        <source>Telling stories until one makes a good case</source>
        <translation>Es werden Geschichten erzählt, bis eine einen guten Fall ergibt</translation>
    </message>
    <message>
        <source>Stories passed over to find it: %L1</source>
        <translation>Dafür übergangene Geschichten: %L1</translation>
    </message>
    <message>
        <source>The rules have changed. This case keeps the old ones, and New Case uses the new.</source>
        <translation>Die Regeln wurden geändert. Dieser Fall behält die alten, „Neuer Fall“ verwendet die neuen.</translation>
    </message>
    <message>
        <source>No case is open</source>
        <translation>Kein Fall ist geöffnet</translation>
    </message>
    <message>
        <source>Choose a difficulty, and find out who did it.</source>
        <translation>Wählen Sie eine Schwierigkeit und finden Sie heraus, wer es war.</translation>
    </message>
    <message>
        <source>There is no crime to solve</source>
        <translation>Es gibt kein Verbrechen aufzuklären</translation>
    </message>
    <message>
        <source>There are no rules to play</source>
        <translation>Es gibt keine Regeln zum Spielen</translation>
    </message>
    <message>
        <source>Open a rule file, and mend any errors in it.</source>
        <translation>Öffnen Sie eine Regeldatei und beheben Sie etwaige Fehler.</translation>
    </message>
    <message>
        <source>Opening the saved game</source>
        <translation>Der Spielstand wird geöffnet</translation>
    </message>
    <message>
        <source>Show th&amp;e Case&apos;s Chain</source>
        <translation>K&amp;ette des Falls zeigen</translation>
    </message>
    <message>
        <source>A crime is about to be committed…</source>
        <translation>Gleich geschieht ein Verbrechen…</translation>
    </message>
    <message>
        <source>Show in the Debugger</source>
        <translation>Im Debugger zeigen</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Grund zeigen</translation>
    </message>
    <message>
        <source>Mark a rule with @crime, and its stories can be played as mysteries.</source>
        <translation>Markieren Sie eine Regel mit @crime, dann lassen sich ihre Geschichten als Krimis spielen.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::PlaytestSwitch</name>
    <message>
        <source>Play as a Stor&amp;y</source>
        <translation>Als Gesc&amp;hichte spielen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::PluginCommands</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Plugins…</source>
        <translation>&amp;Plugins…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import Rules</source>
        <translation>Regeln importieren</translation>
    </message>
    <message>
        <source>First tell a story, in Simulate</source>
        <translation>Erzählen Sie zuerst unter „Simulieren“ eine Geschichte</translation>
    </message>
    <message>
        <source>First open a case, in Playtest</source>
        <translation>Öffnen Sie zuerst unter „Testspiel“ einen Fall</translation>
    </message>
    <message>
        <source>story</source>
        <translation>geschichte</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>Story as a web page to play</source>
        <translation>Geschichte als spielbare Webseite</translation>
    </message>
    <message>
        <source>Rules packed in one file, for a game</source>
        <translation>Regeln als eine gepackte Datei für ein Spiel</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::PluginsDialog</name>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Was es tut</translation>
    </message>
    <message>
        <source>Not loaded. %1</source>
        <translation>Nicht geladen. %1</translation>
    </message>
    <message>
        <source>Plugins load from these folders only, and never from a project&apos;s:</source>
        <translation>Plugins werden nur aus diesen Ordnern geladen, nie aus dem eines Projekts:</translation>
    </message>
    <message>
        <source>Imports: %1</source>
        <translation>Importiert: %1</translation>
    </message>
    <message>
        <source>Exports: %1</source>
        <translation>Exportiert: %1</translation>
    </message>
    <message>
        <source>Chooses moves, as the agent “%1”</source>
        <translation>Wählt Züge, als Agent „%1“</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Project</name>
    <message>
        <source>The rules could not be checked: %1</source>
        <translation>Die Regeln ließen sich nicht prüfen: %1</translation>
    </message>
    <message>
        <source>That place is in a file that is no longer there.</source>
        <translation>Diese Stelle liegt in einer Datei, die es nicht mehr gibt.</translation>
    </message>
    <message>
        <source>%1 is a standard module, which can&apos;t be changed. Use #override, or copy it.</source>
        <translation>%1 ist ein Standardmodul und lässt sich nicht ändern. Verwenden Sie #override, oder kopieren Sie es.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ProjectFiles</name>
    <message>
        <source>No draft of your unsaved work is being kept. %1</source>
        <translation>Von Ihrer ungespeicherten Arbeit wird kein Entwurf aufbewahrt. %1</translation>
    </message>
    <message>
        <source>%1 is not saved: first choose which version to keep.</source>
        <translation>%1 ist nicht gespeichert: Wählen Sie zuerst, welche Fassung gelten soll.</translation>
    </message>
    <message>
        <source>Your edits are still here.</source>
        <translation>Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>You are now working on the copy in %1.</source>
        <translation>Sie arbeiten jetzt an der Kopie in %1.</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Ihre Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Another program has changed %1, and it now differs from your text. Whichever version you go on with, the other is kept in a file beside it.</source>
        <translation>Ein anderes Programm hat %1 geändert, und die Datei weicht nun von Ihrem Text ab. Mit welcher Fassung Sie auch weitermachen: Die andere bleibt in einer Datei daneben erhalten.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>Die andere laden</translation>
    </message>
    <message>
        <source>Restore the Draft</source>
        <translation>Entwurf wiederherstellen</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>This sample is installed with Plotwright. To keep your changes, work on a copy.</source>
        <translation>Dieses Beispiel ist mit Plotwright installiert. Arbeiten Sie an einer Kopie, um Ihre Änderungen zu behalten.</translation>
    </message>
    <message>
        <source>These rules are read-only. To keep your changes, work on a copy.</source>
        <translation>Diese Regeln sind schreibgeschützt. Arbeiten Sie an einer Kopie, um Ihre Änderungen zu behalten.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Stories are on hold, in case these rules are what stopped the studio.</source>
        <translation>Geschichten sind angehalten, falls diese Regeln das Studio zum Stillstand gebracht haben.</translation>
    </message>
    <message>
        <source>Let Them Run</source>
        <translation>Laufen lassen</translation>
    </message>
    <message>
        <source>Open Rules</source>
        <translation>Regeln öffnen</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>my-story</source>
        <translation>meine-geschichte</translation>
    </message>
    <message>
        <source>Save a Copy of the Project</source>
        <translation>Eine Kopie des Projekts speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Rule files (*.plot *.cep);;Saved runs and games (*.run *.plotgame);;All files (*)</source>
        <translation>Regeldateien (*.plot *.cep);;Durchläufe und Spielstände (*.run *.plotgame);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Plotwright closed unexpectedly with unsaved work on %1 (%2). It is kept as a draft, apart from your files.</source>
        <translation>Plotwright wurde unerwartet beendet, mit ungespeicherter Arbeit an %1 (%2). Sie ist als Entwurf erhalten, getrennt von Ihren Dateien.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::QuestionForm</name>
    <message>
        <source>Find a story</source>
        <translation>Geschichte finden</translation>
    </message>
    <message>
        <source>Point of no return</source>
        <translation>Kein Zurück</translation>
    </message>
    <message>
        <source>All states</source>
        <translation>Alle Zustände</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Vom Anfang</translation>
    </message>
    <message>
        <source>From the cursor</source>
        <translation>Vom Cursor</translation>
    </message>
    <message>
        <source>Before the set-up</source>
        <translation>Vor der Vorbereitung</translation>
    </message>
    <message>
        <source>A goal holds</source>
        <translation>Ein Ziel gilt</translation>
    </message>
    <message>
        <source>A rule fires</source>
        <translation>Eine Regel greift</translation>
    </message>
    <message>
        <source>A pattern matches</source>
        <translation>Ein Muster passt</translation>
    </message>
    <message>
        <source>The story ends</source>
        <translation>Die Geschichte endet</translation>
    </message>
    <message>
        <source>The story gets stuck</source>
        <translation>Die Geschichte steckt fest</translation>
    </message>
    <message>
        <source>An invariant breaks</source>
        <translation>Eine Invariante wird verletzt</translation>
    </message>
    <message>
        <source>Where to search from</source>
        <translation>Von wo gesucht wird</translation>
    </message>
    <message>
        <source>What to search for</source>
        <translation>Wonach gesucht wird</translation>
    </message>
    <message>
        <source>The goal, or the name</source>
        <translation>Das Ziel oder der Name</translation>
    </message>
    <message>
        <source>Conditions as in a rule, joined by *</source>
        <translation>Bedingungen wie in einer Regel, verbunden mit *</translation>
    </message>
    <message>
        <source>A rule, a family of rules, or rule[outcome]</source>
        <translation>Eine Regel, eine Regelfamilie oder Regel[Ausgang]</translation>
    </message>
    <message>
        <source>The name of a #pattern</source>
        <translation>Der Name eines #pattern</translation>
    </message>
    <message>
        <source>The name of a stop rule, or nothing for any ending</source>
        <translation>Der Name einer Stoppregel, oder nichts für jedes Ende</translation>
    </message>
    <message>
        <source>No move is left, or the player has none</source>
        <translation>Kein Zug bleibt übrig, oder der Spieler hat keinen</translation>
    </message>
    <message>
        <source>Any #never or #always</source>
        <translation>Jedes #never oder #always</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Draw the states</source>
        <translation>Zustände zeichnen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::QuickOpen</name>
    <message>
        <source>A rule, fact or file, or :12 for a line</source>
        <translation>Regel, Fakt oder Datei, oder :12 für eine Zeile</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Zu Beliebigem gehen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Type a line number, then press Enter.</source>
        <translation>Tippen Sie eine Zeilennummer und drücken Sie die Eingabetaste.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ReachView</name>
    <message>
        <source>Can it happen?</source>
        <translation>Geht das?</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>The search was stopped. %1</source>
        <translation>Die Suche wurde angehalten. %1</translation>
    </message>
    <message>
        <source>Can this ever happen?</source>
        <translation>Kann das je geschehen?</translation>
    </message>
    <message>
        <source>The search tries every move and every outcome, whatever the agents prefer. It finds a story that gets there, or the reason why there is none.</source>
        <translation>Die Suche probiert jeden Zug und jeden Ausgang, gleich was die Agenten vorziehen. Sie findet eine Geschichte, die dorthin führt, oder den Grund, warum es keine gibt.</translation>
    </message>
    <message>
        <source>Where was this story lost?</source>
        <translation>Wo ging diese Geschichte verloren?</translation>
    </message>
    <message>
        <source>The search finds the step after which it could no longer happen, and the player&apos;s choice that led there.</source>
        <translation>Die Suche findet den Schritt, nach dem es nicht mehr geschehen konnte, und die Wahl des Spielers, die dorthin führte.</translation>
    </message>
    <message>
        <source>A small world, seen whole</source>
        <translation>Eine kleine Welt im Ganzen</translation>
    </message>
    <message>
        <source>Every state that the story can reach, with its endings and dead ends.</source>
        <translation>Jeder Zustand, den die Geschichte erreichen kann, mit ihren Enden und Sackgassen.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::RelationControls</name>
    <message>
        <source>Filter by relation</source>
        <translation>Nach Beziehung filtern</translation>
    </message>
    <message>
        <source>All relations</source>
        <translation>Alle Beziehungen</translation>
    </message>
    <message>
        <source>How to group people</source>
        <translation>Wie Personen gruppiert werden</translation>
    </message>
    <message>
        <source>Group by ties</source>
        <translation>Nach Verbindungen</translation>
    </message>
    <message>
        <source>How far to look</source>
        <translation>Wie weit der Blick reicht</translation>
    </message>
    <message>
        <source>One tie away</source>
        <translation>Eine Verbindung weit</translation>
    </message>
    <message>
        <source>Two ties away</source>
        <translation>Zwei Verbindungen weit</translation>
    </message>
    <message>
        <source>Leave this group</source>
        <translation>Diese Gruppe verlassen</translation>
    </message>
    <message>
        <source>Group by %1</source>
        <translation>Nach %1</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ReplacePreview</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n match(es)</source>
        <translation>
            <numerusform>%n Treffer ersetzen</numerusform>
            <numerusform>%n Treffer ersetzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>The text has changed since this list was made.</source>
        <translation>Der Text hat sich geändert, seit diese Liste erstellt wurde.</translation>
    </message>
    <message>
        <source>There is nothing to replace.</source>
        <translation>Es gibt nichts zu ersetzen.</translation>
    </message>
    <message>
        <source>Untick what should stay. One Undo takes back all the rest.</source>
        <translation>Entfernen Sie den Haken bei allem, was bleiben soll. Ein Rückgängig nimmt alles Übrige zurück.</translation>
    </message>
    <message>
        <source>Replace in the Whole Project</source>
        <translation>Im ganzen Projekt ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>%n Treffer ersetzt.</numerusform>
            <numerusform>%n Treffer ersetzt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ReplacementModel</name>
    <message numerus="yes">
        <source>%1: %n match(es), outside the project&apos;s folder</source>
        <translation>
            <numerusform>%1: %n Treffer, außerhalb des Projektordners</numerusform>
            <numerusform>%1: %n Treffer, außerhalb des Projektordners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n match(es)</source>
        <translation>
            <numerusform>%1: %n Treffer</numerusform>
            <numerusform>%1: %n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: “%2” becomes “%3”</source>
        <translation>Zeile %1: „%2“ wird zu „%3“</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ResultsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Lists of places</source>
        <translation>Listen von Fundstellen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Click to fix</source>
        <translation>Zum Beheben klicken</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>Nur die ersten %1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>No problems. Press Ctrl+2 to tell a story.</source>
        <translation>Keine Probleme. Mit Strg+2 wird eine Geschichte erzählt.</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::RowTree</name>
    <message numerus="yes">
        <source>%n more not shown</source>
        <translation>
            <numerusform>%n weiterer nicht gezeigt</numerusform>
            <numerusform>%n weitere nicht gezeigt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::RuleCard</name>
    <message>
        <source>Rule card</source>
        <translation>Regelkarte</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Keeps</source>
        <translation>Behält</translation>
    </message>
    <message>
        <source>Uses up</source>
        <translation>Verbraucht</translation>
    </message>
    <message>
        <source>As it was before the errors.</source>
        <translation>Stand vor den Fehlern.</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>Und %1 weitere</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>%1% of the time</source>
        <translation>In %1 % der Fälle</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>Erzeugt</translation>
    </message>
    <message>
        <source>Why doesn&apos;t it fire?</source>
        <translation>Warum greift sie nicht?</translation>
    </message>
    <message>
        <source>Put the cursor in a rule to see what it needs, and how it may turn out. In a law, a clue or a question, see what it means.</source>
        <translation>Setzen Sie den Cursor in eine Regel, um zu sehen, was sie braucht und wie sie ausgehen kann. In einem Gesetz, einem Indiz oder einer Frage sehen Sie, was gemeint ist.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SettingsBar</name>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Besetzung</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>A seed can be at most %1.</source>
        <translation>Ein Startwert kann höchstens %1 sein.</translation>
    </message>
    <message>
        <source>Saved the run as %1.</source>
        <translation>Durchlauf als %1 gespeichert.</translation>
    </message>
    <message>
        <source>New S&amp;eed</source>
        <translation>N&amp;euer Startwert</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Tell A&amp;fresh, Without Branches</source>
        <translation>&amp;Frisch erzählen, ohne Zweige</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>O&amp;pen Run…</source>
        <translation>Durchlauf öffnen…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Run…</source>
        <translation>Durchlauf s&amp;peichern…</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>Laut Regeln</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Gierig</translation>
    </message>
    <message>
        <source>Planning (MCTS)</source>
        <translation>Planend (MCTS)</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>seed-%1.run</source>
        <translation>startwert-%1.run</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>Durchlauf speichern</translation>
    </message>
    <message>
        <source>Saved runs (*.run)</source>
        <translation>Gespeicherte Durchläufe (*.run)</translation>
    </message>
    <message>
        <source>Open Run</source>
        <translation>Durchlauf öffnen</translation>
    </message>
    <message>
        <source>Saved runs (*.run);;All files (*)</source>
        <translation>Gespeicherte Durchläufe (*.run);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Plugin: %1</source>
        <translation>Plugin: %1</translation>
    </message>
    <message>
        <source>Br&amp;ing Back the Last Branched Story</source>
        <translation>Letzte verzweigte Geschichte zur&amp;ückholen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SiftView</name>
    <message>
        <source>All, the rarest first</source>
        <translation>Alle, die seltensten zuerst</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln gefunden</numerusform>
            <numerusform>%Ln gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %L2 older ones are past the limit</source>
        <translation>%1; %L2 ältere liegen jenseits der Grenze</translation>
    </message>
    <message>
        <source>This is not a step of the pattern, but it led to one.</source>
        <translation>Dies ist kein Schritt des Musters, hat aber zu einem geführt.</translation>
    </message>
    <message>
        <source>Waits for: %1</source>
        <translation>Wartet auf: %1</translation>
    </message>
    <message>
        <source>Sift</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>The short story</source>
        <translation>Die Kurzgeschichte</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vollendet</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Im Gang</translation>
    </message>
    <message>
        <source>Which instances to list</source>
        <translation>Welche Vorkommen aufgelistet werden</translation>
    </message>
    <message>
        <source>Instances of patterns</source>
        <translation>Vorkommen von Mustern</translation>
    </message>
    <message>
        <source>These rules have no patterns</source>
        <translation>Diese Regeln haben keine Muster</translation>
    </message>
    <message>
        <source>A pattern is a story to look out for. Write one in the rules, such as:
#pattern revenge = steal A B then murder B A.</source>
        <translation>Ein Muster ist eine Geschichte, nach der Ausschau gehalten wird. Schreiben Sie eines in die Regeln, etwa:
#pattern revenge = steal A B then murder B A.</translation>
    </message>
    <message>
        <source>Only with %1</source>
        <translation>Nur mit %1</translation>
    </message>
    <message>
        <source>Sifting…</source>
        <translation>Muster werden gesucht…</translation>
    </message>
    <message>
        <source>Nothing of this kind is under way.</source>
        <translation>Nichts dieser Art ist im Gang.</translation>
    </message>
    <message>
        <source>Nothing of this kind has happened yet. Let the story run on, or see what is under way.</source>
        <translation>Nichts dieser Art ist bisher geschehen. Lassen Sie die Geschichte weiterlaufen, oder sehen Sie nach, was im Gang ist.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SimulatePane</name>
    <message>
        <source>Show the Set-&amp;up</source>
        <translation>&amp;Vorbereitung zeigen</translation>
    </message>
    <message>
        <source>Views of the story</source>
        <translation>Ansichten der Geschichte</translation>
    </message>
    <message>
        <source>Facts and moves</source>
        <translation>Fakten und Züge</translation>
    </message>
    <message>
        <source>Fa&amp;cts and Moves</source>
        <translation>Fa&amp;kten und Züge</translation>
    </message>
    <message>
        <source>Why This &amp;Move?</source>
        <translation>Waru&amp;m dieser Zug?</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Why Not?</source>
        <translation>&amp;Warum nicht?</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>Branc&amp;hes</source>
        <translation>Zwei&amp;ge</translation>
    </message>
    <message>
        <source>Brea&amp;kpoints</source>
        <translation>&amp;Haltepunkte</translation>
    </message>
    <message>
        <source>Branch %1 of %2</source>
        <translation>Zweig %1 von %2</translation>
    </message>
    <message>
        <source>Setting the scene…</source>
        <translation>Die Bühne wird bereitet…</translation>
    </message>
    <message>
        <source>These rules can&apos;t start a story</source>
        <translation>Diese Regeln können keine Geschichte beginnen</translation>
    </message>
    <message>
        <source>The rules are on hold</source>
        <translation>Die Regeln sind angehalten</translation>
    </message>
    <message>
        <source>Recovered text does not run until you say so.</source>
        <translation>Wiederhergestellter Text läuft erst, wenn Sie es sagen.</translation>
    </message>
    <message>
        <source>No story yet</source>
        <translation>Noch keine Geschichte</translation>
    </message>
    <message>
        <source>Mend the errors in the rules, and the story starts here.</source>
        <translation>Beheben Sie die Fehler in den Regeln, dann beginnt hier die Geschichte.</translation>
    </message>
    <message>
        <source>Pick a new seed to start one.</source>
        <translation>Wählen Sie einen neuen Startwert, um eine zu beginnen.</translation>
    </message>
    <message>
        <source>Only what led to the ending</source>
        <translation>Nur was zum Ende führte</translation>
    </message>
    <message>
        <source>Can It Happen?</source>
        <translation>Geht das?</translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation>Ctrl+F6</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Sift the Story</source>
        <translation>Muster in der Geschichte suchen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SpeechBox</name>
    <message>
        <source>What is said</source>
        <translation>Was gesagt wird</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StartPage</name>
    <message>
        <source>Plotwright</source>
        <translation>Plotwright</translation>
    </message>
    <message>
        <source>Write the rules. Watch the stories. Play the mystery.</source>
        <translation>Regeln schreiben. Geschichten verfolgen. Den Fall lösen.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Your stories</source>
        <translation>Ihre Geschichten</translation>
    </message>
    <message>
        <source>Begin with a sample</source>
        <translation>Mit einem Beispiel beginnen</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>The samples are not installed.</source>
        <translation>Die Beispiele sind nicht installiert.</translation>
    </message>
    <message>
        <source>What you open will be here.</source>
        <translation>Hier erscheint, was Sie öffnen.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoriesPage</name>
    <message>
        <source>Expectations</source>
        <translation>Erwartungen</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Belohnungen</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Repetition</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Set-up and changes of stage</source>
        <translation>Vorbereitung und Phasenwechsel</translation>
    </message>
    <message>
        <source>Reward curves</source>
        <translation>Belohnungskurven</translation>
    </message>
    <message>
        <source>Rules that end a story</source>
        <translation>Regeln, die eine Geschichte beenden</translation>
    </message>
    <message>
        <source>Why stories end</source>
        <translation>Warum Geschichten enden</translation>
    </message>
    <message>
        <source>in deeds</source>
        <translation>in Taten</translation>
    </message>
    <message>
        <source>Average lengths</source>
        <translation>Durchschnittliche Längen</translation>
    </message>
    <message>
        <source>deed by deed</source>
        <translation>Tat für Tat</translation>
    </message>
    <message>
        <source>A line is the mean score, and its band one standard deviation either side.</source>
        <translation>Eine Linie ist der mittlere Punktestand, ihr Band eine Standardabweichung nach beiden Seiten.</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>Bedürfnis</translation>
    </message>
    <message>
        <source>What one person does next, most often</source>
        <translation>Was eine Person am häufigsten als Nächstes tut</translation>
    </message>
    <message>
        <source>Commonest sequences</source>
        <translation>Häufigste Abfolgen</translation>
    </message>
    <message>
        <source>Set-up rules</source>
        <translation>Regeln der Vorbereitung</translation>
    </message>
    <message>
        <source>%1 of %2 hold</source>
        <translation>%1 von %2 erfüllt</translation>
    </message>
    <message>
        <source>Say what the stories should be like, with a line such as “%1”</source>
        <translation>Sagen Sie, wie die Geschichten sein sollen, mit einer Zeile wie „%1“</translation>
    </message>
    <message>
        <source>shares of the stories that reach one</source>
        <translation>Anteile der Geschichten, die eines erreichen</translation>
    </message>
    <message>
        <source>“%1” is broken in the story of seed %2.</source>
        <translation>„%1“ wird in der Geschichte mit Startwert %2 verletzt.</translation>
    </message>
    <message>
        <source>All needs</source>
        <translation>Alle Bedürfnisse</translation>
    </message>
    <message>
        <source>Who ends it</source>
        <translation>Wer sie beendet</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Vergleichsserie</translation>
    </message>
    <message>
        <source>Name a plot to count, with a line such as “%1”</source>
        <translation>Benennen Sie eine Handlung, die gezählt werden soll, mit einer Zeile wie „%1“</translation>
    </message>
    <message>
        <source>the share of stories in which each fires</source>
        <translation>Anteil der Geschichten, in denen jede greift</translation>
    </message>
    <message>
        <source>Rules that never fire: %1. Click one to ask why not.</source>
        <translation>Regeln, die nie greifen: %1. Klicken Sie auf eine, um den Grund zu erfahren.</translation>
    </message>
    <message>
        <source>Motives</source>
        <translation>Motive</translation>
    </message>
    <message>
        <source>shares of the crimes</source>
        <translation>Anteile an den Verbrechen</translation>
    </message>
    <message>
        <source>What can happen: not searched yet</source>
        <translation>Was geschehen kann: noch nicht gesucht</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>Verletzt: %1</translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>Startwert %1: %2</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryBreakpoints</name>
    <message>
        <source>Running now stops at %1.</source>
        <translation>Der Lauf hält jetzt bei %1 an.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryList</name>
    <message>
        <source>The story</source>
        <translation>Die Geschichte</translation>
    </message>
    <message>
        <source>Run to hear the whole story, step through it, or make the first move yourself.</source>
        <translation>Starten Sie, um die ganze Geschichte zu hören, gehen Sie Schritt für Schritt vor, oder machen Sie den ersten Zug selbst.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryModel</name>
    <message>
        <source>The set-up begins.</source>
        <translation>Die Vorbereitung beginnt.</translation>
    </message>
    <message>
        <source>The scene is set.</source>
        <translation>Die Bühne ist bereit.</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>erzwungen</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>von Hand</translation>
    </message>
    <message>
        <source>breaks an invariant</source>
        <translation>verletzt eine Invariante</translation>
    </message>
    <message>
        <source>breaks %1</source>
        <translation>verletzt %1</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryNotice</name>
    <message>
        <source>Breakpoint: %1</source>
        <translation>Haltepunkt: %1</translation>
    </message>
    <message>
        <source>Stopped. Run goes on from here.</source>
        <translation>Angehalten. „Start“ macht hier weiter.</translation>
    </message>
    <message>
        <source>It is your move. Pick one from the list of moves.</source>
        <translation>Sie sind am Zug. Wählen Sie einen aus der Liste der Züge.</translation>
    </message>
    <message>
        <source>A rule waits for a line of input. Select it in the list of moves, and type the line.</source>
        <translation>Eine Regel wartet auf eine Eingabezeile. Wählen Sie sie in der Liste der Züge und tippen Sie die Zeile.</translation>
    </message>
    <message numerus="yes">
        <source>Under the edited rules, the story no longer holds at %1: “%2”
%3
%n step(s) dropped. Undo the edit to have the story back, or run on.</source>
        <translation>
            <numerusform>Unter den geänderten Regeln stimmt die Geschichte bei %1 nicht mehr: „%2“
%3
%n Schritt entfällt. Machen Sie die Änderung rückgängig, um die Geschichte zurückzubekommen, oder lassen Sie sie weiterlaufen.</numerusform>
            <numerusform>Unter den geänderten Regeln stimmt die Geschichte bei %1 nicht mehr: „%2“
%3
%n Schritte entfallen. Machen Sie die Änderung rückgängig, um die Geschichte zurückzubekommen, oder lassen Sie sie weiterlaufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask why not</source>
        <translation>Warum nicht?</translation>
    </message>
    <message>
        <source>Show the rule</source>
        <translation>Regel zeigen</translation>
    </message>
    <message>
        <source>This story has rules of its own, which are not the open ones.</source>
        <translation>Diese Geschichte hat eigene Regeln, die nicht die geöffneten sind.</translation>
    </message>
    <message>
        <source>Replay it on the open rules</source>
        <translation>Mit den geöffneten Regeln nachspielen</translation>
    </message>
    <message>
        <source>The rules have an error, so this story uses the last ones that had none.</source>
        <translation>Die Regeln haben einen Fehler, daher nutzt diese Geschichte die letzten fehlerfreien.</translation>
    </message>
    <message>
        <source>This is breach %1 of %2.</source>
        <translation>Dies ist Verstoß %1 von %2.</translation>
    </message>
    <message>
        <source>Show its line</source>
        <translation>Seine Zeile zeigen</translation>
    </message>
    <message>
        <source>Go to that moment</source>
        <translation>Zu diesem Moment</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryPlayPane</name>
    <message>
        <source>Saved stories (*.run)</source>
        <translation>Gespeicherte Geschichten (*.run)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>Game from a S&amp;eed…</source>
        <translation>Spiel aus einem Start&amp;wert…</translation>
    </message>
    <message>
        <source>Game from a Seed</source>
        <translation>Spiel aus einem Startwert</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Startwert:</translation>
    </message>
    <message>
        <source>&amp;Play On from the Simulated Story</source>
        <translation>Die simulierte &amp;Geschichte weiterspielen</translation>
    </message>
    <message>
        <source>S&amp;top Waiting</source>
        <translation>Nicht &amp;mehr warten</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Choice</source>
        <translation>Letzte Wahl &amp;zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Save Game…</source>
        <translation>Spiel &amp;speichern…</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>story.run</source>
        <translation>geschichte.run</translation>
    </message>
    <message>
        <source>&amp;Resume Game…</source>
        <translation>Spiel fo&amp;rtsetzen…</translation>
    </message>
    <message>
        <source>Resume Game</source>
        <translation>Spiel fortsetzen</translation>
    </message>
    <message>
        <source>Resume &amp;Last Unfinished Game</source>
        <translation>&amp;Letztes offenes Spiel fortsetzen</translation>
    </message>
    <message>
        <source>&amp;X-ray</source>
        <translation>Rön&amp;tgen</translation>
    </message>
    <message>
        <source>Show the Line in the &amp;Debugger</source>
        <translation>Die Zeile im &amp;Debugger zeigen</translation>
    </message>
    <message>
        <source>Saved the game as %1</source>
        <translation>Das Spiel wurde als %1 gespeichert</translation>
    </message>
    <message>
        <source>The rules have changed. This game keeps the old ones, and New Game uses the new.</source>
        <translation>Die Regeln haben sich geändert. Dieses Spiel behält die alten, „Neues Spiel“ verwendet die neuen.</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>Setting the scene…</source>
        <translation>Die Szene wird vorbereitet…</translation>
    </message>
    <message>
        <source>No game is open</source>
        <translation>Kein Spiel ist geöffnet</translation>
    </message>
    <message>
        <source>Start one, or resume one that you saved.</source>
        <translation>Beginnen Sie eines, oder setzen Sie ein gespeichertes fort.</translation>
    </message>
    <message>
        <source>There is no story to play</source>
        <translation>Es gibt keine Geschichte zu spielen</translation>
    </message>
    <message>
        <source>The rules need a #trace line, to say where it starts.</source>
        <translation>Die Regeln brauchen eine #trace-Zeile, die sagt, wo sie beginnt.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryScreen</name>
    <message>
        <source>Choices</source>
        <translation>Wahlmöglichkeiten</translation>
    </message>
    <message>
        <source>What the player knows</source>
        <translation>Was der Spieler weiß</translation>
    </message>
    <message>
        <source>The line that this move reads</source>
        <translation>Die Zeile, die dieser Zug liest</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StorySession</name>
    <message>
        <source>No rule file is open.</source>
        <translation>Es ist keine Regeldatei geöffnet.</translation>
    </message>
    <message>
        <source>The last story had branches. The Story menu can bring it back.</source>
        <translation>Die letzte Geschichte hatte Zweige. Das Menü „Geschichte“ holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryTranscript</name>
    <message>
        <source>The story</source>
        <translation>Die Geschichte</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Suggestions</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SurveyPanel</name>
    <message>
        <source>Told %1 of %2 stories…</source>
        <translation>%1 von %2 Geschichten erzählt…</translation>
    </message>
    <message>
        <source>Does it ever fire? Other seeds can tell.</source>
        <translation>Greift sie überhaupt je? Andere Startwerte zeigen es.</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>Suche anhalten</translation>
    </message>
    <message numerus="yes">
        <source>Look through %n story(s)</source>
        <translation>
            <numerusform>%n Geschichte durchsehen</numerusform>
            <numerusform>%n Geschichten durchsehen</numerusform>
        </translation>
    </message>
    <message>
        <source>Open seed %1 there</source>
        <translation>Startwert %1 dort öffnen</translation>
    </message>
    <message numerus="yes">
        <source>Its nearest miss lacked %1 in %n story(s).</source>
        <translation>
            <numerusform>In %n Geschichte fehlte dem nächsten Versuch %1.</numerusform>
            <numerusform>In %n Geschichten fehlte dem nächsten Versuch %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 That stopped its nearest miss in %n story(s).</source>
        <translation>
            <numerusform>%1 Daran scheiterte der nächste Versuch in %n Geschichte.</numerusform>
            <numerusform>%1 Daran scheiterte der nächste Versuch in %n Geschichten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Can it ever fire?</source>
        <translation>Kann sie je greifen?</translation>
    </message>
    <message>
        <source>Search all that could happen, to tell rare from impossible</source>
        <translation>Alles durchsuchen, was geschehen könnte, um Seltenes von Unmöglichem zu unterscheiden</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SweepPage</name>
    <message>
        <source>Endings</source>
        <translation>Enden</translation>
    </message>
    <message>
        <source>Why stories end</source>
        <translation>Warum Geschichten enden</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Rules that change most</source>
        <translation>Regeln, die sich am meisten ändern</translation>
    </message>
    <message>
        <source>Patterns and repetition</source>
        <translation>Muster und Wiederholung</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Belohnungen</translation>
    </message>
    <message>
        <source>Mysteries</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>S&amp;weep</source>
        <translation>&amp;Werte durchlaufen</translation>
    </message>
    <message>
        <source>Sweep chart</source>
        <translation>Diagramm der Wertereihe</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>Was variiert wird</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>Werte zum Ausprobieren</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>each band is a 95% confidence interval</source>
        <translation>jedes Band ist ein 95-%-Konfidenzintervall</translation>
    </message>
    <message>
        <source>Figures to chart</source>
        <translation>Zahlen für das Diagramm</translation>
    </message>
    <message>
        <source>Sweep figures</source>
        <translation>Zahlen der Wertereihe</translation>
    </message>
    <message>
        <source>Cast size</source>
        <translation>Größe der Besetzung</translation>
    </message>
    <message>
        <source>The sweep could not be run</source>
        <translation>Die Wertereihe ließ sich nicht ausführen</translation>
    </message>
    <message>
        <source>Nothing to vary</source>
        <translation>Nichts zu variieren</translation>
    </message>
    <message>
        <source>Write a #cast or an #option line, and try its values here.</source>
        <translation>Schreiben Sie eine #cast- oder #option-Zeile und probieren Sie hier ihre Werte aus.</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>Die Werte werden durchlaufen…</translation>
    </message>
    <message>
        <source>The chart appears once the first value is done.</source>
        <translation>Das Diagramm erscheint, sobald der erste Wert fertig ist.</translation>
    </message>
    <message>
        <source>See what one setting changes</source>
        <translation>Sehen, was eine Einstellung ändert</translation>
    </message>
    <message>
        <source>A sweep tells the same seeds again for each value, and charts the figures.</source>
        <translation>Eine Wertereihe erzählt für jeden Wert dieselben Startwerte neu und zeichnet die Zahlen auf.</translation>
    </message>
    <message>
        <source>The rules have changed since.</source>
        <translation>Die Regeln wurden seither geändert.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SymbolCommands</name>
    <message>
        <source>The project does not include %1.</source>
        <translation>Das Projekt bindet %1 nicht ein.</translation>
    </message>
    <message>
        <source>Put the cursor on a declared name first.</source>
        <translation>Setzen Sie den Cursor zuerst auf einen deklarierten Namen.</translation>
    </message>
    <message>
        <source>No line declares %1.</source>
        <translation>Keine Zeile deklariert %1.</translation>
    </message>
    <message>
        <source>Uses of %1</source>
        <translation>Verwendungen von %1</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Enter renames it in every file.</source>
        <translation>Die Eingabetaste benennt es in allen Dateien um.</translation>
    </message>
    <message numerus="yes">
        <source>Renamed in %n place(s).</source>
        <translation>
            <numerusform>An %n Stelle umbenannt.</numerusform>
            <numerusform>An %n Stellen umbenannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>There is no quick fix on this line.</source>
        <translation>Für diese Zeile gibt es keine Schnellkorrektur.</translation>
    </message>
    <message>
        <source>Nothing was done, because the text changed in the meantime.</source>
        <translation>Nichts wurde geändert, weil sich der Text inzwischen geändert hat.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::TemplateChoice</name>
    <message>
        <source>Begin with</source>
        <translation>Beginnen mit</translation>
    </message>
    <message>
        <source>A &amp;small story</source>
        <translation>Einer &amp;kleinen Geschichte</translation>
    </message>
    <message>
        <source>Three neighbours and one cake, in three rules that run as they are.</source>
        <translation>Drei Nachbarn und ein Kuchen, in drei Regeln, die sofort laufen.</translation>
    </message>
    <message>
        <source>The &amp;tutorial</source>
        <translation>Dem &amp;Tutorial</translation>
    </message>
    <message>
        <source>A mystery for three people, with a guide that builds it step by step.</source>
        <translation>Ein Kriminalfall für drei Personen, mit einer Anleitung, die ihn Schritt für Schritt aufbaut.</translation>
    </message>
    <message>
        <source>A b&amp;lank page</source>
        <translation>Einem &amp;leeren Blatt</translation>
    </message>
    <message>
        <source>Only the few lines that every story needs.</source>
        <translation>Nur die wenigen Zeilen, die jede Geschichte braucht.</translation>
    </message>
    <message>
        <source>A &amp;mystery</source>
        <translation>Ein &amp;Krimi</translation>
    </message>
    <message>
        <source>A theft in a house of five rooms, made of standard modules and one clue of its own.</source>
        <translation>Ein Diebstahl in einem Haus mit fünf Räumen, aus Standardmodulen und einem eigenen Indiz.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::TransportBar</name>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Schritt %L1 von %L2</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Sta&amp;rt</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>Z&amp;urück</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Step a Rou&amp;nd</source>
        <translation>Eine Ru&amp;nde weiter</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Step a St&amp;age</source>
        <translation>Eine Ph&amp;ase weiter</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>Go to the S&amp;tart</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Alt+Home</source>
        <translation>Alt+Home</translation>
    </message>
    <message>
        <source>Go to the &amp;Last Step</source>
        <translation>Zum &amp;letzten Schritt</translation>
    </message>
    <message>
        <source>Alt+End</source>
        <translation>Alt+End</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Set-up %L1 of %L2</source>
        <translation>Vorbereitung %L1 von %L2</translation>
    </message>
    <message>
        <source>Set-up %L1</source>
        <translation>Vorbereitung %L1</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::TunePage</name>
    <message>
        <source>%1 of %2 hold</source>
        <translation>%1 von %2 erfüllt</translation>
    </message>
    <message>
        <source>&amp;Tune</source>
        <translation>Abs&amp;timmen</translation>
    </message>
    <message>
        <source>&amp;Apply the Tuned Values</source>
        <translation>Abgestimmte Werte ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Adjustable values</source>
        <translation>Verstellbare Werte</translation>
    </message>
    <message>
        <source>As the rules are</source>
        <translation>Mit den jetzigen Regeln</translation>
    </message>
    <message>
        <source>With the proposed values</source>
        <translation>Mit den vorgeschlagenen Werten</translation>
    </message>
    <message>
        <source>Expectations as the rules are</source>
        <translation>Erwartungen mit den jetzigen Regeln</translation>
    </message>
    <message>
        <source>Expectations with the proposed values</source>
        <translation>Erwartungen mit den vorgeschlagenen Werten</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Put the proposed values into the rules, as one edit that can be undone</source>
        <translation>Die vorgeschlagenen Werte in die Regeln schreiben, als eine Änderung, die sich rückgängig machen lässt</translation>
    </message>
    <message>
        <source>The search could not go on: %1</source>
        <translation>Die Suche konnte nicht weitergehen: %1</translation>
    </message>
    <message>
        <source>Reward or chance</source>
        <translation>Belohnung oder Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Abstimmen</translation>
    </message>
    <message>
        <source>The values are in the rules. Undo takes them all back.</source>
        <translation>Die Werte stehen in den Regeln. „Rückgängig“ nimmt sie alle zurück.</translation>
    </message>
    <message>
        <source>The text has changed since the search, so nothing was applied.</source>
        <translation>Der Text wurde seit der Suche geändert, daher wurde nichts übernommen.</translation>
    </message>
    <message>
        <source>Nothing to tune yet</source>
        <translation>Noch nichts abzustimmen</translation>
    </message>
    <message>
        <source>Sets of values tried: %1</source>
        <translation>Erprobte Wertesätze: %1</translation>
    </message>
    <message>
        <source>Tune searches these ranges for values that meet every expectation, and confirms them on fresh seeds.</source>
        <translation>Das Abstimmen sucht in diesen Bereichen nach Werten, die alle Erwartungen erfüllen, und bestätigt sie mit frischen Startwerten.</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::WhyNotView</name>
    <message numerus="yes">
        <source>%1 has %n valid move(s) here.</source>
        <translation>
            <numerusform>%1 hat hier %n möglichen Zug.</numerusform>
            <numerusform>%1 hat hier %n mögliche Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>This can&apos;t be tested yet.</source>
        <translation>Das lässt sich noch nicht prüfen.</translation>
    </message>
    <message>
        <source>Select a rule to see what it lacks at this step.</source>
        <translation>Wählen Sie eine Regel, um zu sehen, was ihr in diesem Schritt fehlt.</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <translation>Für %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unmet</source>
        <translation>
            <numerusform>%n unerfüllt</numerusform>
            <numerusform>%n unerfüllt</numerusform>
        </translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>Warum nicht?</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>The bindings that come nearest</source>
        <translation>Die Belegungen, die am nächsten kommen</translation>
    </message>
    <message>
        <source>Filter the rules</source>
        <translation>Regeln filtern</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Workspace</name>
    <message>
        <source>&amp;Story</source>
        <translation>Ges&amp;chichte</translation>
    </message>
    <message>
        <source>G&amp;raph</source>
        <translation>G&amp;raph</translation>
    </message>
    <message>
        <source>&amp;Curves</source>
        <translation>&amp;Kurven</translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation>Ba&amp;lance</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>&amp;Testspiel</translation>
    </message>
</context>
</TS>
