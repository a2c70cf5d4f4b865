<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>CausalityBuilder</name>
    <message>
        <source>Folded: the graph is large, so facts are shown on the arrows.</source>
        <translation>折りたたみ中: グラフが大きいため、事実は矢印の上に表示しています。</translation>
    </message>
    <message>
        <source>Uses up: %1</source>
        <translation>消費: %1</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>条件: %1</translation>
    </message>
    <message>
        <source>Makes: %1</source>
        <translation>生成: %1</translation>
    </message>
    <message>
        <source>There from the start</source>
        <translation>最初から存在</translation>
    </message>
    <message>
        <source>Steps %L1 to %L2</source>
        <translation>ステップ %L1〜%L2</translation>
    </message>
    <message>
        <source>Click to unfold this part of the story.</source>
        <translation>クリックすると物語のこの部分を展開します。</translation>
    </message>
    <message numerus="yes">
        <source>Folded: %L1 of %Ln events are shown one by one.</source>
        <translation>
            <numerusform>折りたたみ中: %Ln 件の出来事のうち %L1 件を個別に表示しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln events</source>
        <translation>
            <numerusform>出来事 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Folded: of %Ln events, only those that are most closely linked to the selected one are shown.</source>
        <translation>
            <numerusform>折りたたみ中: %Ln 件の出来事のうち、選択した出来事と最も関係の深いものだけを表示しています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChainGraphBuilder</name>
    <message>
        <source>directly</source>
        <translation>直接</translation>
    </message>
    <message>
        <source>by supposing</source>
        <translation>仮定による</translation>
    </message>
    <message>
        <source>by cases</source>
        <translation>場合分けによる</translation>
    </message>
    <message>
        <source>Law %1</source>
        <translation>法則 %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <extracomment>The numbers of the earlier steps that a step uses.</extracomment>
        <translation>%1 より</translation>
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
        <translation>特定の人物なし</translation>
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
        <translation>%1 の見込み</translation>
    </message>
    <message>
        <source>What the search expected</source>
        <translation>探索の見込み</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>訪問数</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>報酬</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>The tree below has %n more step(s).</source>
        <translation>
            <numerusform>この下の木にはさらに %n ステップあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rewards are the means of whole trials. Unfold a move to see what was tried after it.</source>
        <translation>報酬は試行全体の平均です。手を展開すると、その後に試した手が見られます。</translation>
    </message>
    <message>
        <source>Rewards are what each move pays at once, on average.</source>
        <translation>報酬は、それぞれの手ですぐに得られる量の平均です。</translation>
    </message>
    <message>
        <source>Here %1 counts ×%L2.</source>
        <translation>ここでは %1 を ×%L2 で数えます。</translation>
    </message>
</context>
<context>
    <name>EntryLayout</name>
    <message>
        <source>Event</source>
        <translation>出来事</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 図</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文書</translation>
    </message>
    <message>
        <source>Graphviz source</source>
        <translation>Graphviz ソース</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Export Failed</source>
        <translation>エクスポートに失敗しました</translation>
    </message>
    <message>
        <source>JSON data</source>
        <translation>JSON データ</translation>
    </message>
</context>
<context>
    <name>FactLister</name>
    <message>
        <source>Pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Changed in this step</source>
        <translation>このステップでの変化</translation>
    </message>
    <message>
        <source>There are no facts.</source>
        <translation>事実はありません。</translation>
    </message>
    <message>
        <source>No fact matches.</source>
        <translation>一致する事実はありません。</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>All facts</source>
        <translation>すべての事実</translation>
    </message>
    <message>
        <source>lasting</source>
        <translation>永続</translation>
    </message>
    <message>
        <source>×%L1</source>
        <translation>×%L1</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>read</source>
        <translation>参照</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>a number from 0 to 1</source>
        <translation>0 から 1 の数</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>0 から %1 の整数</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The file should hold %1.</source>
        <translation>ファイルの内容は%1である必要があります。</translation>
    </message>
    <message>
        <source>%1 should be %2.</source>
        <translation>%1 は%2である必要があります。</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>Reached an ending</source>
        <translation>結末に到達</translation>
    </message>
    <message>
        <source>Ran out of moves</source>
        <translation>手が尽きた</translation>
    </message>
    <message>
        <source>Ran out of steps</source>
        <translation>ステップ切れ</translation>
    </message>
    <message>
        <source>Met a limit</source>
        <translation>上限に到達</translation>
    </message>
    <message>
        <source>Mean length</source>
        <translation>長さの平均</translation>
    </message>
    <message>
        <source>Median length</source>
        <translation>長さの中央値</translation>
    </message>
    <message>
        <source>Rules that never fire</source>
        <translation>発火しないルール</translation>
    </message>
    <message>
        <source>A deed is repeated</source>
        <translation>同じ行動の繰り返し</translation>
    </message>
    <message>
        <source>Different plots</source>
        <translation>異なる筋の数</translation>
    </message>
    <message>
        <source>Fair cases</source>
        <translation>フェアな事件</translation>
    </message>
    <message>
        <source>The best short cut</source>
        <translation>最良の近道</translation>
    </message>
    <message>
        <source>A blind guess</source>
        <translation>当てずっぽう</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>易しい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>難しい</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>%1, measured on %Ln story(s).</source>
        <translation>
            <numerusform>%1（%Ln 話で測定）。</numerusform>
        </translation>
    </message>
    <message>
        <source>With 95% confidence, it is between %1 and %2.</source>
        <translation>95% の信頼度で %1 から %2 の間です。</translation>
    </message>
    <message>
        <source>It was %1, and noise does not explain the change.</source>
        <translation>以前は %1 でした。この変化は誤差では説明できません。</translation>
    </message>
    <message>
        <source>It was %1, but noise may explain the change.</source>
        <translation>以前は %1 でしたが、この変化は誤差かもしれません。</translation>
    </message>
    <message>
        <source>Repeated wordings</source>
        <translation>文言の繰り返し</translation>
    </message>
    <message>
        <source>An invariant or a law is broken</source>
        <translation>不変条件または法則への違反</translation>
    </message>
    <message>
        <source>A direct step</source>
        <translation>直接のステップ</translation>
    </message>
    <message>
        <source>A supposition</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>A step by cases</source>
        <translation>場合分け</translation>
    </message>
    <message>
        <source>Mean number of steps</source>
        <translation>平均ステップ数</translation>
    </message>
    <message>
        <source>The shortest chain</source>
        <translation>最短の推理</translation>
    </message>
    <message>
        <source>The longest chain</source>
        <translation>最長の推理</translation>
    </message>
    <message>
        <source>A blend of all short cuts</source>
        <translation>すべての近道の組み合わせ</translation>
    </message>
</context>
<context>
    <name>GroupBuilder</name>
    <message numerus="yes">
        <source>%Ln smaller groups</source>
        <translation>
            <numerusform>小さなグループ %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s)</source>
        <translation>
            <numerusform>つながり %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln ties within groups show only in their rims.</source>
        <translation>
            <numerusform>グループ内のつながり %Ln 件は、縁の色にだけ表れます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tie(s) with %1</source>
        <translation>
            <numerusform>%1 とのつながり %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The thickest %L1 of %Ln bundles of ties between groups are shown.</source>
        <translation>
            <numerusform>グループ間のつながりの束 %Ln 本のうち、太い %L1 本を表示しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln person(s)</source>
        <translation>
            <numerusform>%1: %Ln 人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %Ln ties within groups, only the rarest kinds are drawn.</source>
        <translation>
            <numerusform>グループ内のつながり %Ln 件のうち、珍しい種類だけを描いています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Groups</name>
    <message>
        <source>Without “%1”</source>
        <translation>「%1」なし</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>二人組</translation>
    </message>
    <message>
        <source>%1&apos;s circle</source>
        <translation>%1 の仲間</translation>
    </message>
    <message>
        <source>No ties</source>
        <translation>つながりなし</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>No agent plugin named &quot;%1&quot; is loaded.</source>
        <translation>「%1」というエージェントプラグインは読み込まれていません。</translation>
    </message>
    <message>
        <source>The agent plugin &quot;%1&quot; chose a move that was not offered.</source>
        <translation>エージェントプラグイン「%1」が候補にない手を選びました。</translation>
    </message>
    <message>
        <source>%1 has format %2, and this version reads format %3.</source>
        <translation>%1 の形式は %2 ですが、このバージョンが読めるのは形式 %3 です。</translation>
    </message>
    <message>
        <source>%1 is not JSON, or is cut short: it breaks off at byte %2.</source>
        <translation>%1 は JSON でないか、途中で切れています（%2 バイト目）。</translation>
    </message>
    <message>
        <source>%1 is damaged: it has counts that no batch can have.</source>
        <translation>%1 は破損しています。バッチではありえない件数が含まれています。</translation>
    </message>
    <message>
        <source>%1 comes from other rules or settings than %2.</source>
        <translation>%1 は %2 とは別のルールまたは設定から作られています。</translation>
    </message>
    <message>
        <source>%1 is part of %2 stories from seed %3, but %4 is part of %5 from seed %6.</source>
        <translation>%1 はシード %3 からの %2 話の一部ですが、%4 はシード %6 からの %5 話の一部です。</translation>
    </message>
    <message>
        <source>%1 is one of %2 shards, but %3 is one of %4.</source>
        <translation>%1 は %2 分割の1つですが、%3 は %4 分割の1つです。</translation>
    </message>
    <message>
        <source>%1 is unfinished: it has %2 of its %3 stories.</source>
        <translation>%1 は未完了です（%3 話中 %2 話）。</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is repeated, in %3 and %4.</source>
        <translation>分割 %1/%2 が %3 と %4 で重複しています。</translation>
    </message>
    <message>
        <source>%1 of the %2 shards are missing, starting with shard %3.</source>
        <translation>%2 個の分割のうち %1 個がありません。最初は分割 %3 です。</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>分割 %1/%2 がありません。</translation>
    </message>
    <message>
        <source>A cast size must be a whole number above zero.</source>
        <translation>登場人物の数は 1 以上の整数にしてください。</translation>
    </message>
    <message>
        <source>A sweep can&apos;t use starting facts in place of the rules&apos; own.</source>
        <translation>スイープでは、ルールの初期事実を別のものに置き換えられません。</translation>
    </message>
    <message>
        <source>The story can never end: it has no @stop rule and no step bound, and it never runs out of moves.</source>
        <translation>この物語は終わりません。@stop のルールもステップの上限もなく、手が尽きることもありません。</translation>
    </message>
    <message>
        <source>“%1” can always fire.</source>
        <translation>「%1」は常に発火できます。</translation>
    </message>
    <message>
        <source>“%1” would end it.</source>
        <translation>「%1」が発火すれば終わります。</translation>
    </message>
    <message>
        <source>The story can&apos;t reach an ending, because none of its @stop rules can ever fire.</source>
        <translation>@stop のルールがどれも発火できないため、物語は結末に到達できません。</translation>
    </message>
    <message>
        <source>The stage “%1” is never reached, so none of its rules can fire.</source>
        <translation>ステージ「%1」には到達しないため、そのルールはどれも発火しません。</translation>
    </message>
    <message>
        <source>“%1” can never fire.</source>
        <translation>「%1」は決して発火しません。</translation>
    </message>
    <message>
        <source>This asks for a persistent “%1”, but there are plain ones too. To read a fact and keep it, write “$”.</source>
        <translation>永続的な「%1」を要求していますが、通常のものもあります。事実を消費せずに読むには「$」を書きます。</translation>
    </message>
    <message>
        <source>A plain one comes from here.</source>
        <translation>通常のものはここで作られます。</translation>
    </message>
    <message>
        <source>A move that relies on this clause uses up the “%1”. To read it and keep it, write “$”.</source>
        <translation>この節を使う手は「%1」を消費します。消費せずに読むには「$」を書きます。</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>「%1」を追加</translation>
    </message>
    <message>
        <source>“%1” is made, but nothing ever reads it.</source>
        <translation>「%1」は作られますが、どこからも読まれません。</translation>
    </message>
    <message>
        <source>It is made here.</source>
        <translation>ここで作られます。</translation>
    </message>
    <message>
        <source>“%1” is asked with too little known. Put the premises that give its arguments their values before it.</source>
        <translation>「%1」を問う時点で情報が足りません。引数に値を与える前提をその前に置いてください。</translation>
    </message>
    <message>
        <source>This clause then has no way to find “%1”.</source>
        <translation>その場合、この節は「%1」を求められません。</translation>
    </message>
    <message>
        <source>This then reads “%1” before it has a value.</source>
        <translation>その場合、値が決まる前に「%1」をここで読むことになります。</translation>
    </message>
    <message>
        <source>This needs %1 copies of “%2”, but the story starts with %3 and no rule makes more.</source>
        <translation>「%2」が %1 個必要ですが、物語の開始時には %3 個で、増やすルールもありません。</translation>
    </message>
    <message>
        <source>“%1” would have to be both there and absent.</source>
        <translation>「%1」が存在し、かつ存在しない必要があります。</translation>
    </message>
    <message>
        <source>“%1” belongs to the stage “%2”, which is never reached.</source>
        <translation>「%1」は、到達しないステージ「%2」に属しています。</translation>
    </message>
    <message>
        <source>“%1” is needed, but it has no clause that fits.</source>
        <translation>「%1」が必要ですが、当てはまる節がありません。</translation>
    </message>
    <message>
        <source>“%1” is needed, but no rule makes it and the story doesn&apos;t start with it.</source>
        <translation>「%1」が必要ですが、それを作るルールがなく、開始時にもありません。</translation>
    </message>
    <message>
        <source>“%1” is needed, but none of its clauses can ever hold.</source>
        <translation>「%1」が必要ですが、その節はどれも成立しません。</translation>
    </message>
    <message>
        <source>“%1” is needed, but only “%2” makes it, which can never fire.</source>
        <translation>「%1」が必要ですが、それを作る唯一のルール「%2」は決して発火しません。</translation>
    </message>
    <message>
        <source>“%1” is needed, but none of the %2 rules that make it can ever fire. One is “%3”.</source>
        <translation>「%1」が必要ですが、それを作る %2 個のルールはどれも発火しません。その1つは「%3」です。</translation>
    </message>
    <message>
        <source>That goes round in a circle, and nothing sets it off.</source>
        <translation>これは循環していて、きっかけになるものがありません。</translation>
    </message>
    <message>
        <source>The story starts elsewhere, and no transition leads to it.</source>
        <translation>物語は別のステージから始まり、ここへの遷移もありません。</translation>
    </message>
    <message>
        <source>This transition leads to it, but can never fire.</source>
        <translation>この遷移はそこへ通じていますが、決して発火しません。</translation>
    </message>
    <message>
        <source>This outcome of “%1” has no @say, so the story has no sentence for it.</source>
        <translation>「%1」のこの結果には @say がないため、物語で語る文がありません。</translation>
    </message>
    <message>
        <source>The type %1 has no value to draw.</source>
        <translation>型 %1 には抽選できる値がありません。</translation>
    </message>
    <message>
        <source>The copies of one fact passed the limit of %1.</source>
        <translation>1つの事実の個数が上限の %1 を超えました。</translation>
    </message>
    <message>
        <source>Set-up was still going at the limit of %1 steps.</source>
        <translation>準備が上限の %1 ステップに達しても終わりませんでした。</translation>
    </message>
    <message>
        <source>The story was still going at the limit of %1 steps. To go further, give #trace a bound, or use --steps.</source>
        <translation>物語が上限の %1 ステップに達しても終わりませんでした。先へ進めるには #trace に上限を書くか、--steps を使ってください。</translation>
    </message>
    <message>
        <source>The matches of some conditions passed the limit of %1.</source>
        <translation>条件の一致数が上限の %1 を超えました。</translation>
    </message>
    <message>
        <source>These rules have no #trace line, so there is nothing to run.</source>
        <translation>このルールには #trace の行がないため、実行するものがありません。</translation>
    </message>
    <message>
        <source>A term is nested past the limit of %1 levels.</source>
        <translation>項の入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>A term grew past the limit of %1 symbols.</source>
        <translation>項が上限の %1 記号を超えました。</translation>
    </message>
    <message>
        <source>The successor of something that is no numeral can&apos;t be formed.</source>
        <translation>数でないものの後者は作れません。</translation>
    </message>
    <message>
        <source>The number of different facts passed the limit of %1.</source>
        <translation>事実の種類が上限の %1 を超えました。</translation>
    </message>
    <message>
        <source>The matches of one rule passed the limit of %1.</source>
        <translation>1つのルールの一致数が上限の %1 を超えました。</translation>
    </message>
    <message>
        <source>A comparison was reached before both of its sides were known.</source>
        <translation>両辺が決まる前に比較に到達しました。</translation>
    </message>
    <message>
        <source>The proof of %1 went past the limit of %2 nested goals.</source>
        <translation>%1 の証明でゴールの入れ子が上限の %2 を超えました。</translation>
    </message>
    <message>
        <source>The answers of %1 passed the limit of %2.</source>
        <translation>%1 の答えの数が上限の %2 を超えました。</translation>
    </message>
    <message>
        <source>The search for matches passed the limit of %1 tries.</source>
        <translation>一致の探索が上限の %1 回を超えました。</translation>
    </message>
    <message>
        <source>it could have more than %1 moves</source>
        <translation>手の数が %1 を超える可能性があります</translation>
    </message>
    <message>
        <source>%1 can draw more than %2 different ways</source>
        <translation>%1 の抽選が %2 通りを超えます</translation>
    </message>
    <message>
        <source>a rule has more than %1 conditions</source>
        <translation>条件が %1 個を超えるルールがあります</translation>
    </message>
    <message>
        <source>its conditions have too many combinations</source>
        <translation>条件の組み合わせが多すぎます</translation>
    </message>
    <message>
        <source>a clause of %1 can use up facts</source>
        <translation>%1 の節が事実を消費することがあります</translation>
    </message>
    <message>
        <source>a rule needs more than %1 copies of a fact</source>
        <translation>同じ事実を %1 個より多く必要とするルールがあります</translation>
    </message>
    <message>
        <source>a comparison comes before its sides are known</source>
        <translation>両辺が決まる前に比較があります</translation>
    </message>
    <message>
        <source>a rule reads input</source>
        <translation>入力を読むルールがあります</translation>
    </message>
    <message>
        <source>the variable %1 has endlessly many values</source>
        <translation>変数 %1 の値が無限にあります</translation>
    </message>
    <message>
        <source>%1 reads facts and is recursive</source>
        <translation>%1 は事実を読み、かつ再帰的です</translation>
    </message>
    <message>
        <source>“%1” is not among the files that were kept with these rules.</source>
        <translation>「%1」は、このルールと一緒に保存されたファイルの中にありません。</translation>
    </message>
    <message>
        <source>There is no predicate called “%1”.</source>
        <translation>「%1」という述語はありません。</translation>
    </message>
    <message>
        <source>“%1” is worked out from its clauses, so it can&apos;t be made.</source>
        <translation>「%1」は節から導かれるものなので、作ることはできません。</translation>
    </message>
    <message>
        <source>“%1” is more than this fact takes. Write one fact on each line.</source>
        <translation>「%1」はこの事実には余分です。事実は1行に1つずつ書いてください。</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of %1 levels.</source>
        <translation>入れ子が上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>A “)” should come here.</source>
        <translation>ここには「)」が必要です。</translation>
    </message>
    <message>
        <source>An argument is missing after this.</source>
        <translation>この後ろに引数が足りません。</translation>
    </message>
    <message>
        <source>“%1” takes arguments, so it needs parentheses round it and them.</source>
        <translation>「%1」は引数を取るので、引数ごと丸かっこで囲んでください。</translation>
    </message>
    <message>
        <source>A whole number should come here.</source>
        <translation>ここには整数が必要です。</translation>
    </message>
    <message>
        <source>%1 is outside “%2”, which goes from %3 to %4.</source>
        <translation>%1 は「%2」の範囲（%3 から %4）の外です。</translation>
    </message>
    <message>
        <source>“%1” is not a value of the type “%2”.</source>
        <translation>「%1」は型「%2」の値ではありません。</translation>
    </message>
    <message>
        <source>%1 needs %2 arguments.</source>
        <translation>%1 には引数が %2 個必要です。</translation>
    </message>
    <message>
        <source>There are more errors than the limit of %1. The rest are not shown.</source>
        <translation>エラーが上限の %1 件を超えました。残りは表示されません。</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1「%2」の間違いではありませんか？</translation>
    </message>
    <message>
        <source>Change to “%1”</source>
        <translation>「%1」に変更</translation>
    </message>
    <message>
        <source>The actors are already those of the type “%1”.</source>
        <translation>行動する人物は、すでに型「%1」に決まっています。</translation>
    </message>
    <message>
        <source>The actors must be of a type whose values are plain names.</source>
        <translation>行動する人物の型は、値が単純な名前でなければなりません。</translation>
    </message>
    <message>
        <source>A cast of %1 is past the limit of %2 people.</source>
        <translation>登場人物 %1 人は上限の %2 人を超えています。</translation>
    </message>
    <message>
        <source>The cast can&apos;t be %1 people, because these rules have no #cast line.</source>
        <translation>このルールには #cast の行がないため、登場人物を %1 人にはできません。</translation>
    </message>
    <message>
        <source>The cast can&apos;t be %1 people, because the rules name %2.</source>
        <translation>ルールに %2 人の名前があるため、登場人物を %1 人にはできません。</translation>
    </message>
    <message>
        <source>There are more needs than the limit of %1.</source>
        <translation>欲求の数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>“%1” needs a line such as “#actors person.”, to say who can act.</source>
        <translation>「%1」には、誰が行動できるかを示す「#actors person.」のような行が必要です。</translation>
    </message>
    <message>
        <source>A stage holds only rules, and this has no “-o”.</source>
        <translation>ステージに書けるのはルールだけですが、これには「-o」がありません。</translation>
    </message>
    <message>
        <source>This looks like a rule, but it has no “-o”.</source>
        <translation>ルールのようですが、「-o」がありません。</translation>
    </message>
    <message>
        <source>Only a bwd predicate has clauses, and “%1” is a pred. A starting fact goes in a context.</source>
        <translation>節を持てるのは bwd 述語だけですが、「%1」は pred です。初期事実はコンテキストに書きます。</translation>
    </message>
    <message>
        <source>“%1” already has a value here.</source>
        <translation>「%1」にはここですでに値があります。</translation>
    </message>
    <message>
        <source>“$” and “~” belong on the left of a rule, where facts are tested.</source>
        <translation>「$」と「~」は、事実を調べるルールの左辺に書きます。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>This count is past the limit of %1.</source>
        <translation>この個数は上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>“%1” must stand in a fact, for a type whose values can be listed.</source>
        <translation>「%1」は事実の中で、値を列挙できる型の位置に書く必要があります。</translation>
    </message>
    <message>
        <source>This context ends up including itself.</source>
        <translation>このコンテキストは自分自身を含んでしまいます。</translation>
    </message>
    <message>
        <source>There are more starting facts than the limit of %1.</source>
        <translation>初期事実の数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>The name of a context should come here, or facts between “{” and “}”.</source>
        <translation>ここにはコンテキストの名前か、「{」と「}」で囲んだ事実が必要です。</translation>
    </message>
    <message>
        <source>A stage holds only rules. Move this out of the stage “%1”.</source>
        <translation>ステージに書けるのはルールだけです。これをステージ「%1」の外へ移してください。</translation>
    </message>
    <message>
        <source>The annotations of a declaration come last, before its period.</source>
        <translation>宣言の注釈は最後、ピリオドの前に書きます。</translation>
    </message>
    <message>
        <source>One name should come here, to be declared.</source>
        <translation>ここには宣言する名前が1つ必要です。</translation>
    </message>
    <message>
        <source>A type takes no arguments.</source>
        <translation>型は引数を取りません。</translation>
    </message>
    <message>
        <source>A type of numbers is written like this: level : type [-3 .. 3].</source>
        <translation>数の型は次のように書きます: level : type [-3 .. 3].</translation>
    </message>
    <message>
        <source>This range is empty. Write the lower number first.</source>
        <translation>この範囲は空です。小さい数を先に書いてください。</translation>
    </message>
    <message>
        <source>The name of a type should come here.</source>
        <translation>ここには型の名前が必要です。</translation>
    </message>
    <message>
        <source>The types of the arguments come before the colon.</source>
        <translation>引数の型はコロンの前に書きます。</translation>
    </message>
    <message>
        <source>“qui” is built in, and needs no declaration.</source>
        <translation>「qui」は組み込みなので、宣言は不要です。</translation>
    </message>
    <message>
        <source>“%1” starts with a capital, so rules would read it as a variable.</source>
        <translation>「%1」は大文字で始まるため、ルールでは変数として読まれてしまいます。</translation>
    </message>
    <message>
        <source>The values of “%1” are numbers, so it can have no others.</source>
        <translation>「%1」の値は数なので、それ以外の値は持てません。</translation>
    </message>
    <message>
        <source>Only one type can be NAT, and it can&apos;t have a range.</source>
        <translation>NAT にできる型は1つだけで、範囲は付けられません。</translation>
    </message>
    <message>
        <source>This must follow “#builtin NAT nat.”, with zero declared as “z : nat.” and the successor as “s nat : nat.”.</source>
        <translation>これは「#builtin NAT nat.」の後に書き、ゼロは「z : nat.」、後者は「s nat : nat.」と宣言してください。</translation>
    </message>
    <message>
        <source>The rules are larger than the limit of %1 MiB.</source>
        <translation>ルールの大きさが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Files include each other deeper than the limit of %1.</source>
        <translation>ファイルの取り込みの深さが上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>There are more files than the limit of %1.</source>
        <translation>ファイルの数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>No other files can be read here.</source>
        <translation>ここでは他のファイルを読めません。</translation>
    </message>
    <message>
        <source>%1 can&apos;t be included. %2</source>
        <translation>%1 を取り込めません。%2</translation>
    </message>
    <message>
        <source>%1 ends up including itself.</source>
        <translation>%1 は自分自身を取り込んでしまいます。</translation>
    </message>
    <message>
        <source>The circle goes through this include.</source>
        <translation>循環はこの #include を通っています。</translation>
    </message>
    <message>
        <source>This macro already has a parameter called “%1”.</source>
        <translation>このマクロにはすでに「%1」というパラメーターがあります。</translation>
    </message>
    <message>
        <source>Macros use each other deeper than the limit of %1.</source>
        <translation>マクロの入れ子が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>The macro “%1” ends up using itself. A bwd predicate can do that, but a macro can&apos;t.</source>
        <translation>マクロ「%1」は自分自身を使ってしまいます。bwd 述語なら可能ですが、マクロではできません。</translation>
    </message>
    <message>
        <source>It is used here too.</source>
        <translation>ここでも使われています。</translation>
    </message>
    <message>
        <source>There is already a %1 called “%2”.</source>
        <translation>「%2」という%1はすでにあります。</translation>
    </message>
    <message>
        <source>It is declared here.</source>
        <translation>ここで宣言されています。</translation>
    </message>
    <message>
        <source>“%1” is declared further down. In a .cep file it must come first.</source>
        <translation>「%1」はこれより後で宣言されています。.cep ファイルでは先に宣言する必要があります。</translation>
    </message>
    <message>
        <source>“%1” is a %2, but a %3 should come here.</source>
        <translation>「%1」は%2ですが、ここには%3が必要です。</translation>
    </message>
    <message>
        <source>There is no %1 called “%2”.</source>
        <translation>「%2」という%1はありません。</translation>
    </message>
    <message>
        <source>The option “%1” is a number, so it can&apos;t be “%2”.</source>
        <translation>オプション「%1」は数なので、「%2」にはできません。</translation>
    </message>
    <message>
        <source>The option “%1” goes from %2 to %3, so it can&apos;t be %4.</source>
        <translation>オプション「%1」は %2 から %3 までなので、%4 にはできません。</translation>
    </message>
    <message>
        <source>The option “%1” can&apos;t be “%2”. It is one of: %3.</source>
        <translation>オプション「%1」は「%2」にはできません。次から選んでください: %3</translation>
    </message>
    <message>
        <source>The option “%1” is not a number.</source>
        <translation>オプション「%1」は数ではありません。</translation>
    </message>
    <message>
        <source>There is no option called “%1” to set.</source>
        <translation>設定できる「%1」というオプションはありません。</translation>
    </message>
    <message>
        <source>“%1” goes after an outcome, on the right of the rule.</source>
        <translation>「%1」はルールの右辺、結果の後ろに書きます。</translation>
    </message>
    <message>
        <source>This rule already has an outcome called “%1”.</source>
        <translation>このルールにはすでに「%1」という結果があります。</translation>
    </message>
    <message>
        <source>“%1” goes after the rule&apos;s name, before the colon.</source>
        <translation>「%1」はルール名の後ろ、コロンの前に書きます。</translation>
    </message>
    <message>
        <source>Nobody acts in this rule, so say who gets the reward, as in “@reward A social 10”.</source>
        <translation>このルールには行動する人物がいません。「@reward A social 10」のように報酬の受け手を書いてください。</translation>
    </message>
    <message>
        <source>The value must lie within its range, whose lower end comes first.</source>
        <translation>値は範囲内にし、範囲は下限を先に書いてください。</translation>
    </message>
    <message>
        <source>A chance is a number from 0 to 1.</source>
        <translation>確率は 0 から 1 の数です。</translation>
    </message>
    <message>
        <source>Each of several outcomes starts with its chance, such as [0.3], [1/3] or [else].</source>
        <translation>結果が複数あるときは、それぞれ [0.3]、[1/3]、[else] のような確率で始めます。</translation>
    </message>
    <message>
        <source>Only one outcome can be [else].</source>
        <translation>[else] にできる結果は1つだけです。</translation>
    </message>
    <message>
        <source>The chances of this rule add up to %1, and not to 1.</source>
        <translation>このルールの確率の合計が 1 ではなく %1 です。</translation>
    </message>
    <message>
        <source>Let nothing happen otherwise</source>
        <translation>それ以外では何も起こさない</translation>
    </message>
    <message>
        <source>There are more conditions here than the limit of %1.</source>
        <translation>ここの条件の数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>Annotations go after a rule&apos;s name, or after one of its outcomes.</source>
        <translation>注釈はルール名の後ろか、結果の後ろに書きます。</translation>
    </message>
    <message>
        <source>“|” separates outcomes, on the right of a rule. For “or” in a condition, write a bwd predicate with several clauses.</source>
        <translation>「|」はルールの右辺で結果を区切ります。条件で「または」を表すには、複数の節を持つ bwd 述語を書きます。</translation>
    </message>
    <message>
        <source>A “$”, a “!” or a count goes before one fact, and only one of “$” and “!”.</source>
        <translation>「$」「!」や個数は1つの事実の前に書きます。「$」と「!」は併用できません。</translation>
    </message>
    <message>
        <source>“%1” is worked out from its clauses, so it takes no “$” and no count.</source>
        <translation>「%1」は節から導かれるものなので、「$」や個数は付けられません。</translation>
    </message>
    <message>
        <source>A count on the left must be known before the story starts.</source>
        <translation>左辺の個数は、物語が始まる前に決まっている必要があります。</translation>
    </message>
    <message>
        <source>A count on the left must be from 1 up to the limit of %1.</source>
        <translation>左辺の個数は 1 から上限の %1 までにしてください。</translation>
    </message>
    <message>
        <source>The values of “%1” can&apos;t be listed. That takes plain names, or a range of numbers.</source>
        <translation>「%1」の値は列挙できません。単純な名前か数の範囲が必要です。</translation>
    </message>
    <message>
        <source>“%1” is no attribute of “%2”. An attribute has two arguments: its owner and its value.</source>
        <translation>「%1」は「%2」の属性ではありません。属性の引数は、持ち主と値の2つです。</translation>
    </message>
    <message>
        <source>This names nobody. Positions count from 0, and there are %1 of them here.</source>
        <translation>これは誰も指していません。位置は 0 から数え、ここには %1 個あります。</translation>
    </message>
    <message>
        <source>“%1” names nobody. In a declaration, {0} is the first argument and {1} the second.</source>
        <translation>「%1」は誰も指していません。宣言では {0} が1番目、{1} が2番目の引数です。</translation>
    </message>
    <message>
        <source>“%1” names nobody: no premise of this rule gives it a value.</source>
        <translation>「%1」は誰も指していません。このルールのどの前提も値を与えていません。</translation>
    </message>
    <message>
        <source>A rule can be only one of a reaction, a rule of each round and a transition.</source>
        <translation>ルールは、反応、毎ラウンドのルール、遷移のどれか1つにしかできません。</translation>
    </message>
    <message>
        <source>A weight can&apos;t be negative.</source>
        <translation>重みは負にできません。</translation>
    </message>
    <message>
        <source>This rule has several people. Say who acts after its name, as in “@by %1”.</source>
        <translation>このルールには複数の人物がいます。「@by %1」のように、誰が行動するかをルール名の後ろに書いてください。</translation>
    </message>
    <message>
        <source>One name should come before the colon of a rule.</source>
        <translation>ルールのコロンの前には名前を1つ書きます。</translation>
    </message>
    <message>
        <source>There is already a clause or a transition called “%1”.</source>
        <translation>「%1」という節または遷移はすでにあります。</translation>
    </message>
    <message>
        <source>Spelt out, the rules grow past the limit of %1 terms.</source>
        <translation>展開するとルールが上限の %1 項を超えます。</translation>
    </message>
    <message>
        <source>There are more variables here than the limit of %1.</source>
        <translation>ここの変数の数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>“_” stands for anything, so it can&apos;t be used where a value is needed.</source>
        <translation>「_」は何でもよいという意味なので、値が必要な場所には使えません。</translation>
    </message>
    <message>
        <source>“%1” is named only inside “~”, so it has no value here.</source>
        <translation>「%1」は「~」の中にしか現れないため、ここでは値がありません。</translation>
    </message>
    <message>
        <source>“%1” has no value here, because no premise before this gives it one.</source>
        <translation>これより前のどの前提も値を与えていないため、「%1」にはここで値がありません。</translation>
    </message>
    <message>
        <source>“%1” is of the type “%2”, but the type “%3” should come here.</source>
        <translation>「%1」の型は「%2」ですが、ここには型「%3」が必要です。</translation>
    </message>
    <message>
        <source>This macro grows past the limit of %1 terms.</source>
        <translation>このマクロは上限の %1 項を超えます。</translation>
    </message>
    <message>
        <source>The variable “%1” is used only once. Is it misspelt?</source>
        <translation>変数「%1」は1回しか使われていません。つづりは合っていますか？</translation>
    </message>
    <message>
        <source>A time of day goes from &quot;00:00&quot; to &quot;23:59&quot;.</source>
        <translation>時刻は &quot;00:00&quot; から &quot;23:59&quot; までです。</translation>
    </message>
    <message>
        <source>This has no effect, because in a .cep file it must come before the #trace.</source>
        <translation>.cep ファイルでは #trace より前に書く必要があるため、これは効果がありません。</translation>
    </message>
    <message>
        <source>There is no stage called “%1”, so this #trace has no effect.</source>
        <translation>「%1」というステージがないため、この #trace は効果がありません。</translation>
    </message>
    <message>
        <source>This #trace has no effect, because in a .cep file it must come after its stage.</source>
        <translation>.cep ファイルではステージより後に書く必要があるため、この #trace は効果がありません。</translation>
    </message>
    <message>
        <source>This has no effect, because only the first #trace runs.</source>
        <translation>実行されるのは最初の #trace だけなので、これは効果がありません。</translation>
    </message>
    <message>
        <source>The first is here.</source>
        <translation>最初のものはここです。</translation>
    </message>
    <message>
        <source>“%1” is not a rule that can fire.</source>
        <translation>「%1」は発火できるルールではありません。</translation>
    </message>
    <message>
        <source>This is one person more than “%1” has.</source>
        <translation>「%1」に登場する人数より1人多くなっています。</translation>
    </message>
    <message>
        <source>“%1” has no outcome called “%2”.</source>
        <translation>「%1」に「%2」という結果はありません。</translation>
    </message>
    <message>
        <source>“%1” takes no arguments, but has %2 here.</source>
        <translation>「%1」は引数を取りませんが、ここでは %2 個あります。</translation>
    </message>
    <message>
        <source>“%1” takes one argument, but has %2 here.</source>
        <translation>「%1」の引数は1個ですが、ここでは %2 個あります。</translation>
    </message>
    <message>
        <source>“%1” takes %2 arguments, but has %3 here.</source>
        <translation>「%1」の引数は %2 個ですが、ここでは %3 個あります。</translation>
    </message>
    <message>
        <source>A value or a variable should come here.</source>
        <translation>ここには値か変数が必要です。</translation>
    </message>
    <message>
        <source>“%1” gets its value in this same fact. Arithmetic can read it only in a later premise.</source>
        <translation>「%1」の値はこの事実で決まります。計算に使えるのは後の前提からです。</translation>
    </message>
    <message>
        <source>“%1” is drawn too, and one draw can&apos;t depend on another.</source>
        <translation>「%1」も抽選されます。抽選を別の抽選に依存させることはできません。</translation>
    </message>
    <message>
        <source>“%1” gets its value only here, after a “~” that names it. Move the “~” after this premise.</source>
        <translation>「%1」の値は、それを使う「~」より後のここで決まります。「~」をこの前提の後ろへ移してください。</translation>
    </message>
    <message>
        <source>This number is past the limit of %1.</source>
        <translation>この数は上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>Quoted words are values only of a type that is declared with @text.</source>
        <translation>引用符で囲んだ語を値にできるのは、@text を付けて宣言した型だけです。</translation>
    </message>
    <message>
        <source>This takes no arguments.</source>
        <translation>これは引数を取りません。</translation>
    </message>
    <message>
        <source>A number can be drawn only on the right of a rule.</source>
        <translation>数を抽選できるのはルールの右辺だけです。</translation>
    </message>
    <message>
        <source>A comparison is a premise of its own. Put a “*” before it.</source>
        <translation>比較は独立した前提です。前に「*」を書いてください。</translation>
    </message>
    <message>
        <source>“qui” and “stage” belong only in a transition, which stands outside the stages and uses up its “qui”.</source>
        <translation>「qui」と「stage」は遷移にだけ書けます。遷移はステージの外に置き、「qui」を消費します。</translation>
    </message>
    <message>
        <source>A fact should come here.</source>
        <translation>ここには事実が必要です。</translation>
    </message>
    <message>
        <source>There is no stage called “%1”, so this transition has no effect.</source>
        <translation>「%1」というステージがないため、この遷移は効果がありません。</translation>
    </message>
    <message>
        <source>A transition leads to just one stage.</source>
        <translation>遷移先のステージは1つだけです。</translation>
    </message>
    <message>
        <source>All outcomes of a transition lead to the same stage.</source>
        <translation>遷移の結果はすべて同じステージへ進む必要があります。</translation>
    </message>
    <message>
        <source>This rule has no effect. A rule outside the stages needs one “stage” on each side.</source>
        <translation>このルールは効果がありません。ステージの外のルールには、両辺に「stage」が1つずつ必要です。</translation>
    </message>
    <message>
        <source>This transition still waits until its stage is quiet, and with no “qui” it leaves one behind.</source>
        <translation>この遷移もステージが静止するまで待ちます。「qui」を書かないと、それが1つ残ります。</translation>
    </message>
    <message>
        <source>One number should come here.</source>
        <translation>ここには数が1つ必要です。</translation>
    </message>
    <message>
        <source>Only rewards and chances can have a range to tune.</source>
        <translation>調整範囲を付けられるのは報酬と確率だけです。</translation>
    </message>
    <message>
        <source>This number must be known before the story starts, so it can&apos;t be the variable “%1”.</source>
        <translation>この数は物語が始まる前に決まっている必要があるため、変数「%1」は使えません。</translation>
    </message>
    <message>
        <source>%1 is outside the limits here, which are %2 and %3.</source>
        <translation>%1 はここでの範囲（%2 から %3）の外です。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>「%1」は次のどれでもありません: %2</translation>
    </message>
    <message>
        <source>This %1 is not complete. An example: %2</source>
        <translation>この %1 は不完全です。例: %2</translation>
    </message>
    <message>
        <source>This doesn&apos;t fit into %1. An example: %2</source>
        <translation>これは %1 には書けません。例: %2</translation>
    </message>
    <message>
        <source>The language has no “%1”.</source>
        <translation>この言語に「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” can&apos;t stand here.</source>
        <translation>「%1」はここには書けません。</translation>
    </message>
    <message>
        <source>A range goes from a lower number to a higher one.</source>
        <translation>範囲は小さい数から大きい数へ書きます。</translation>
    </message>
    <message>
        <source>“%1” can&apos;t be drawn. That takes a pred with two arguments: a person and a value.</source>
        <translation>「%1」は抽選できません。人物と値の2つの引数を持つ pred が必要です。</translation>
    </message>
    <message>
        <source>A file can&apos;t be renamed from here.</source>
        <translation>ここからファイル名は変更できません。</translation>
    </message>
    <message>
        <source>“%1” comes from the #cast line, so it can&apos;t be renamed.</source>
        <translation>「%1」は #cast の行から作られるため、名前を変更できません。</translation>
    </message>
    <message>
        <source>A variable is one word that starts with a capital from A to Z.</source>
        <translation>変数は、A から Z の大文字で始まる1語です。</translation>
    </message>
    <message>
        <source>A name is one word that starts with a small letter, and is not a keyword.</source>
        <translation>名前は、小文字で始まる、キーワード以外の1語です。</translation>
    </message>
    <message>
        <source>“%1” reads what the player types, because of its name.</source>
        <translation>「%1」は、その名前によってプレイヤーの入力を読みます。</translation>
    </message>
    <message>
        <source>The name “%1” is already taken.</source>
        <translation>「%1」という名前はすでに使われています。</translation>
    </message>
    <message>
        <source>That would change which rules “%1” stands for in a pattern, a role or an expectation.</source>
        <translation>パターン、役割、期待値の中で「%1」が指すルールが変わってしまいます。</translation>
    </message>
    <message>
        <source>That name would break the rules. %1</source>
        <translation>その名前ではルールが壊れます。%1</translation>
    </message>
    <message>
        <source>That is its name already.</source>
        <translation>すでにその名前です。</translation>
    </message>
    <message>
        <source>Several things are called “%1”, and an #if that is switched off mentions one of them. Switch it on first.</source>
        <translation>「%1」という名前のものが複数あり、無効な #if がその1つを使っています。先にそれを有効にしてください。</translation>
    </message>
    <message>
        <source>A number, a variable or an option should come here.</source>
        <translation>ここには数、変数、またはオプションが必要です。</translation>
    </message>
    <message>
        <source>“%1” takes two numbers, as in %1(N, 3).</source>
        <translation>「%1」は %1(N, 3) のように2つの数を取ります。</translation>
    </message>
    <message>
        <source>Variables should follow “each”, as in [each A B].</source>
        <translation>「each」の後ろには [each A B] のように変数を書きます。</translation>
    </message>
    <message>
        <source>A type should follow the colon, as in [A : person].</source>
        <translation>コロンの後ろには [A : person] のように型を書きます。</translation>
    </message>
    <message>
        <source>A value to tune has its range after it, as in 80 (40 .. 120).</source>
        <translation>調整する値の後ろには、80 (40 .. 120) のように範囲を書きます。</translation>
    </message>
    <message>
        <source>The name of a stage should follow “stage”.</source>
        <translation>「stage」の後ろにはステージの名前が必要です。</translation>
    </message>
    <message>
        <source>The text ends in the middle of a sentence.</source>
        <translation>文の途中でテキストが終わっています。</translation>
    </message>
    <message>
        <source>A fact or a name should come here, not “%1”.</source>
        <translation>ここには「%1」ではなく、事実か名前が必要です。</translation>
    </message>
    <message>
        <source>The facts of a context should come here, between “{” and “}”.</source>
        <translation>ここにはコンテキストの事実を「{」と「}」で囲んで書きます。</translation>
    </message>
    <message>
        <source>This “}” has no “{” before it.</source>
        <translation>この「}」に対応する「{」がありません。</translation>
    </message>
    <message>
        <source>A rule has only one “-o”.</source>
        <translation>ルールの「-o」は1つだけです。</translation>
    </message>
    <message>
        <source>Facts are joined by “*” here. Commas are for contexts.</source>
        <translation>ここでは事実を「*」でつなぎます。コンマはコンテキスト用です。</translation>
    </message>
    <message>
        <source>“%1” belongs between square brackets, as in [N %1 2].</source>
        <translation>「%1」は [N %1 2] のように角かっこの中に書きます。</translation>
    </message>
    <message>
        <source>“%1” makes no sense here. Is a “*” or a period missing before it?</source>
        <translation>「%1」はここでは意味をなしません。前に「*」かピリオドが抜けていませんか？</translation>
    </message>
    <message>
        <source>A name should follow “%1”.</source>
        <translation>「%1」の後ろには名前が必要です。</translation>
    </message>
    <message>
        <source>A “{” should come here.</source>
        <translation>ここには「{」が必要です。</translation>
    </message>
    <message>
        <source>This “{” is never closed.</source>
        <translation>この「{」は閉じられていません。</translation>
    </message>
    <message>
        <source>A period is missing after this.</source>
        <translation>この後ろにピリオドがありません。</translation>
    </message>
    <message>
        <source>Add a period</source>
        <translation>ピリオドを追加</translation>
    </message>
    <message>
        <source>These are a word processor&apos;s curly quotes. Text needs straight ones: &quot;like this&quot;.</source>
        <translation>これはワープロの曲がった引用符です。テキストには &quot;このような&quot; まっすぐな引用符を使います。</translation>
    </message>
    <message>
        <source>“%1” has a word processor&apos;s punctuation in it. It should be “%2”.</source>
        <translation>「%1」にワープロの記号が含まれています。正しくは「%2」です。</translation>
    </message>
    <message>
        <source>Use plain punctuation</source>
        <translation>通常の記号に直す</translation>
    </message>
    <message>
        <source>This “%1” has no “%2” where one should be, after “%3”.</source>
        <translation>この「%1」に対応する「%2」が「%3」の後ろにありません。</translation>
    </message>
    <message>
        <source>This text has no closing quote. A text must end on the line where it starts.</source>
        <translation>このテキストには閉じる引用符がありません。テキストは始めた行の中で閉じてください。</translation>
    </message>
    <message>
        <source>“%1” has no meaning outside quotes and comments.</source>
        <translation>「%1」は引用符とコメントの外では意味を持ちません。</translation>
    </message>
    <message>
        <source>This is a control character, or the file is not UTF-8 text.</source>
        <translation>これは制御文字か、ファイルが UTF-8 のテキストではありません。</translation>
    </message>
    <message>
        <source>Nothing reads the role %1.</source>
        <translation>役割 %1 はどこからも読まれません。</translation>
    </message>
    <message>
        <source>The role %1 has no effect without the role %2.</source>
        <translation>役割 %1 は、役割 %2 がないと効果がありません。</translation>
    </message>
    <message>
        <source>The detective can&apos;t walk between places without the role door.</source>
        <translation>役割 door がないと、探偵は場所を移動できません。</translation>
    </message>
    <message>
        <source>The role entrance needs one room.</source>
        <translation>役割 entrance には部屋が1つ必要です。</translation>
    </message>
    <message>
        <source>Nothing reads the phrase %1.</source>
        <translation>定型句 %1 はどこからも読まれません。</translation>
    </message>
    <message>
        <source>The phrase %1 has no blank called %2. Its stock wording is: %3</source>
        <translation>定型句 %1 に %2 という空欄はありません。標準の文言: %3</translation>
    </message>
    <message>
        <source>People are asked about %1, so it needs a @label.</source>
        <translation>%1 について人に尋ねるため、@label が必要です。</translation>
    </message>
    <message>
        <source>The tag %1 needs a predicate whose first argument is a person.</source>
        <translation>タグ %1 には、最初の引数が人物の述語が必要です。</translation>
    </message>
    <message>
        <source>The tag %1 needs a predicate whose first two arguments are people.</source>
        <translation>タグ %1 には、最初の2つの引数が人物の述語が必要です。</translation>
    </message>
    <message>
        <source>The role %1 needs one predicate whose arguments are %2.</source>
        <translation>役割 %1 には、引数が %2 の述語が1つ必要です。</translation>
    </message>
    <message>
        <source>The role %1 needs one chance, from 0 to 1.</source>
        <translation>役割 %1 には、0 から 1 の確率が1つ必要です。</translation>
    </message>
    <message>
        <source>The role %1 needs a whole number of rounds, from 1 to %2.</source>
        <translation>役割 %1 には、1 から %2 の整数のラウンド数が必要です。</translation>
    </message>
    <message>
        <source>The role stress needs four numbers from 0 to 1: for the murder, a lie, an omission and being caught.</source>
        <translation>役割 stress には 0 から 1 の数が4つ必要です（殺人、嘘、隠しごと、見破られたとき）。</translation>
    </message>
    <message>
        <source>The code of lies must be honest, culprit, loyalty or secrets.</source>
        <translation>嘘の規則は honest、culprit、loyalty、secrets のどれかです。</translation>
    </message>
    <message>
        <source>The role alarm needs the rule, or the family of rules, in which the body is found.</source>
        <translation>役割 alarm には、遺体が発見されるルールまたはルール群が必要です。</translation>
    </message>
    <message>
        <source>No rule is marked with @crime, so there is nothing to investigate.</source>
        <translation>@crime の付いたルールがないため、捜査するものがありません。</translation>
    </message>
    <message>
        <source>A case has a limit of %1 places.</source>
        <translation>事件の場所の上限は %1 か所です。</translation>
    </message>
    <message>
        <source>A case has a limit of %1 rounds.</source>
        <translation>事件のラウンドの上限は %1 です。</translation>
    </message>
    <message>
        <source>Nobody found the body.</source>
        <translation>誰も遺体を発見しませんでした。</translation>
    </message>
    <message>
        <source>Somebody was in no place at the end of a round.</source>
        <translation>ラウンドの終わりに、どこにもいない人物がいました。</translation>
    </message>
    <message>
        <source>No door leads the detective to %1.</source>
        <translation>探偵が %1 へ行ける扉がありません。</translation>
    </message>
    <message>
        <source>Nobody was murdered.</source>
        <translation>誰も殺されませんでした。</translation>
    </message>
    <message>
        <source>The crime needs two people: one who acts, and a victim.</source>
        <translation>犯罪には、実行者と被害者の2人が必要です。</translation>
    </message>
    <message>
        <source>A case has a limit of %1 people.</source>
        <translation>事件の人数の上限は %1 人です。</translation>
    </message>
    <message>
        <source>The murderer did not live to be questioned.</source>
        <translation>犯人は尋問の前に亡くなりました。</translation>
    </message>
    <message>
        <source>%1 is there already. Choose an empty folder.</source>
        <translation>%1 はすでにあります。空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text (line %2, column %3). Save it as UTF-8 and try again.</source>
        <translation>%1 は UTF-8 のテキストではありません（%2 行 %3 列）。UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 はファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>Can&apos;t open %1: %2.</source>
        <translation>%1 を開けません: %2</translation>
    </message>
    <message>
        <source>Can&apos;t read %1: %2.</source>
        <translation>%1 を読めません: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 は上限の %2 MiB を超えています。</translation>
    </message>
    <message>
        <source>Can&apos;t save %1: %2.</source>
        <translation>%1 を保存できません: %2</translation>
    </message>
    <message>
        <source>%1 is not a batch. Make one with “plotwright batch --json”.</source>
        <translation>%1 はバッチではありません。「plotwright batch --json」で作成してください。</translation>
    </message>
    <message>
        <source>There is no rule called “%1”.</source>
        <translation>「%1」というルールはありません。</translation>
    </message>
    <message>
        <source>“%1” has no @stop, so it has no share of the endings. To test how often it happens, write “fires %1”.</source>
        <translation>「%1」には @stop がないため、結末に占める割合はありません。頻度を調べるには「fires %1」と書きます。</translation>
    </message>
    <message>
        <source>“%1” takes no name after it.</source>
        <translation>「%1」の後ろに名前は書けません。</translation>
    </message>
    <message>
        <source>“%1” needs one name after it, to say what to measure.</source>
        <translation>「%1」の後ろには、測定する対象の名前が1つ必要です。</translation>
    </message>
    <message>
        <source>“unfair” needs some words of the reason, in quotes.</source>
        <translation>「unfair」には、理由の一部を引用符で囲んで書きます。</translation>
    </message>
    <message>
        <source>There is no %1 called “%2”. Use one of: %3.</source>
        <translation>「%2」という %1 はありません。次から選んでください: %3</translation>
    </message>
    <message>
        <source>“%1” is not something that can be measured. Use one of: %2.</source>
        <translation>「%1」は測定できません。次から選んでください: %2</translation>
    </message>
    <message>
        <source>“%1” is a share, from 0 to 1. For 25 per cent, write 0.25.</source>
        <translation>「%1」は 0 から 1 の割合です。25パーセントなら 0.25 と書きます。</translation>
    </message>
    <message>
        <source>“%1” is about mysteries, and no rule has @crime.</source>
        <translation>「%1」はミステリー用ですが、@crime の付いたルールがありません。</translation>
    </message>
    <message>
        <source>“%1” is not a pattern of these rules: %2</source>
        <translation>「%1」はこのルールのパターンではありません: %2</translation>
    </message>
    <message>
        <source>With the value “%1”: %2</source>
        <translation>値が「%1」のとき: %2</translation>
    </message>
    <message>
        <source>Every expectation holds as it is, on fresh seeds too.</source>
        <translation>現状ですべての期待値を満たしています。新しいシードでも同じです。</translation>
    </message>
    <message>
        <source>These values meet every expectation, on fresh seeds too (from %1).</source>
        <translation>この値はすべての期待値を満たします。新しいシード（%1 から）でも同じです。</translation>
    </message>
    <message>
        <source>None of the %1 sets of values tried meets every expectation. These come closest.</source>
        <translation>試した %1 通りの値に、すべての期待値を満たすものはありませんでした。最も近いのはこの値です。</translation>
    </message>
    <message>
        <source>None of the %1 sets of values tried does better. Widen the ranges, or mark other values as adjustable.</source>
        <translation>試した %1 通りの値に、より良いものはありませんでした。範囲を広げるか、他の値を調整対象にしてください。</translation>
    </message>
    <message>
        <source>The search was stopped, so nothing has been confirmed on fresh seeds.</source>
        <translation>探索を停止したため、新しいシードでの確認はしていません。</translation>
    </message>
    <message>
        <source>There is nothing to aim for. Add a line such as “#expect stopped &gt;= 0.95.”</source>
        <translation>目標がありません。「#expect stopped &gt;= 0.95.」のような行を追加してください。</translation>
    </message>
    <message>
        <source>Nothing is marked as adjustable. Put a range after a reward or a chance, as in “@reward fulfilment 80 (40 .. 120)” or “[0.7 (0.5 .. 0.9)]”.</source>
        <translation>調整できる値がありません。「@reward fulfilment 80 (40 .. 120)」や「[0.7 (0.5 .. 0.9)]」のように、報酬や確率の後ろに範囲を書いてください。</translation>
    </message>
    <message>
        <source>You changed the facts by hand.</source>
        <translation>事実を手動で変更しました。</translation>
    </message>
    <message>
        <source>You chose this move by hand.</source>
        <translation>この手は手動で選びました。</translation>
    </message>
    <message>
        <source>Nobody chose this: a reaction fires as soon as it can.</source>
        <translation>誰も選んでいません。反応は可能になるとすぐ発火します。</translation>
    </message>
    <message>
        <source>Nobody chose this: the rule fires at the end of each round.</source>
        <translation>誰も選んでいません。このルールは各ラウンドの終わりに発火します。</translation>
    </message>
    <message>
        <source>Nobody chose this: the stage was over.</source>
        <translation>誰も選んでいません。ステージが終わったためです。</translation>
    </message>
    <message>
        <source>It was the only move on offer.</source>
        <translation>選べる手はこれだけでした。</translation>
    </message>
    <message>
        <source>%1 had %2 moves, looked ahead in %3 trials, and took the move that was tried most.</source>
        <translation>%1 には %2 通りの手があり、%3 回の試行で先を読んで、最も多く試した手を選びました。</translation>
    </message>
    <message>
        <source>Of %1 moves, this one was tried most in a search of %2 trials.</source>
        <translation>%1 通りの手のうち、%2 回の試行で最も多く試されたのがこの手です。</translation>
    </message>
    <message>
        <source>Of %1 moves, none promised more at once than this one.</source>
        <translation>%1 通りの手のうち、これより目先の報酬が多いものはありませんでした。</translation>
    </message>
    <message>
        <source>The agent plugin &quot;%1&quot; chose among %2 moves.</source>
        <translation>エージェントプラグイン「%1」が %2 通りの手から選びました。</translation>
    </message>
    <message>
        <source>It was drawn at random from %1 moves.</source>
        <translation>%1 通りの手から無作為に選ばれました。</translation>
    </message>
    <message>
        <source>Left alone, the story would go on with %1.</source>
        <translation>手を加えなければ、物語は %1 へ進みます。</translation>
    </message>
    <message>
        <source>This move was recorded under earlier rules.</source>
        <translation>この手は以前のルールのもとで記録されました。</translation>
    </message>
    <message>
        <source>%1 fired in %2 of %3 stories, and was valid in %4.</source>
        <translation>%1 は %3 話中 %2 話で発火し、%4 話で有効でした。</translation>
    </message>
    <message>
        <source>%1 is valid but never chosen: it was on offer in %2 of %3 stories.</source>
        <translation>%1 は有効ですが選ばれません。%3 話中 %2 話で候補になりました。</translation>
    </message>
    <message>
        <source>%1 is reachable but never valid: none of %2 stories offered it.</source>
        <translation>%1 は到達可能ですが有効になりません。%2 話のどれでも候補になりませんでした。</translation>
    </message>
    <message>
        <source>%1 is unreachable: no story can fire it.</source>
        <translation>%1 は到達不能です。どの物語でも発火できません。</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>needs %1, has %2</source>
        <translation>%1 が必要ですが、あるのは %2</translation>
    </message>
    <message>
        <source>needs %1, has none</source>
        <translation>%1 が必要ですが、ありません</translation>
    </message>
    <message>
        <source>needs %1, which does not hold</source>
        <translation>%1 が必要ですが、成り立ちません</translation>
    </message>
    <message>
        <source>needs %1, but there is %2</source>
        <translation>%1 が必要ですが、%2 があります</translation>
    </message>
    <message>
        <source>These could change that:</source>
        <translation>これを変えられるルール:</translation>
    </message>
    <message>
        <source>No other rule takes it away.</source>
        <translation>これを取り除くルールは他にありません。</translation>
    </message>
    <message>
        <source>No other rule makes it.</source>
        <translation>これを作るルールは他にありません。</translation>
    </message>
    <message>
        <source>These could take it away:</source>
        <translation>これを取り除けるルール:</translation>
    </message>
    <message>
        <source>These could make it:</source>
        <translation>これを作れるルール:</translation>
    </message>
    <message>
        <source>It came in the set-up: %1</source>
        <translation>準備中に生じました: %1</translation>
    </message>
    <message>
        <source>It was used up in the set-up: %1</source>
        <translation>準備中に消費されました: %1</translation>
    </message>
    <message>
        <source>It came in step %1: %2</source>
        <translation>ステップ %1 で生じました: %2</translation>
    </message>
    <message>
        <source>It was used up in step %1: %2</source>
        <translation>ステップ %1 で消費されました: %2</translation>
    </message>
    <message>
        <source>%1 must wait for the reaction %2.</source>
        <translation>%1 は反応 %2 を待つ必要があります。</translation>
    </message>
    <message>
        <source>%1 needs a line of input.</source>
        <translation>%1 には1行の入力が必要です。</translation>
    </message>
    <message>
        <source>%1 must wait for its place at the end of the round.</source>
        <translation>%1 はラウンドの終わりの順番を待つ必要があります。</translation>
    </message>
    <message>
        <source>%1 needs more qui than there is, or another transition comes first.</source>
        <translation>%1 には qui が足りないか、別の遷移が先になります。</translation>
    </message>
    <message>
        <source>%1 must wait until the stage has no move left.</source>
        <translation>%1 はステージの手が尽きるまで待つ必要があります。</translation>
    </message>
    <message>
        <source>%1 must wait for the next round.</source>
        <translation>%1 は次のラウンドを待つ必要があります。</translation>
    </message>
    <message>
        <source>%1 comes too late: the stage is over.</source>
        <translation>%1 は間に合いません。ステージは終わっています。</translation>
    </message>
    <message>
        <source>%1 must wait, as it is the turn of %2.</source>
        <translation>%2 の手番なので、%1 は待つ必要があります。</translation>
    </message>
    <message>
        <source>%1 must wait for another turn.</source>
        <translation>%1 は別の手番を待つ必要があります。</translation>
    </message>
    <message>
        <source>%1 gives way to %2, which comes first.</source>
        <translation>%1 より %2 が優先されます。</translation>
    </message>
    <message>
        <source>%1 can&apos;t fire: its conditions are not met.</source>
        <translation>%1 は条件を満たしていないため発火できません。</translation>
    </message>
    <message>
        <source>%1 can fire, in one way.</source>
        <translation>%1 は1通りの方法で発火できます。</translation>
    </message>
    <message>
        <source>%1 can fire, in %2 ways.</source>
        <translation>%1 は %2 通りの方法で発火できます。</translation>
    </message>
    <message>
        <source>%1 belongs to the stage %2, and the story is in %3.</source>
        <translation>%1 はステージ %2 のルールですが、物語は %3 にあります。</translation>
    </message>
    <message>
        <source>%1 has its conditions met, but the story has ended.</source>
        <translation>%1 は条件を満たしていますが、物語は終わっています。</translation>
    </message>
    <message>
        <source>type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>predicate</source>
        <translation>述語</translation>
    </message>
    <message>
        <source>context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>macro</source>
        <translation>マクロ</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>need</source>
        <translation>欲求</translation>
    </message>
    <message>
        <source>option</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>%1 Is a “%2” missing before “%3”?</source>
        <translation>%1「%3」の前に「%2」が抜けていませんか？</translation>
    </message>
    <message>
        <source>The last fact of a context has no comma after it.</source>
        <translation>コンテキストの最後の事実の後ろにコンマは付けません。</translation>
    </message>
    <message>
        <source>The witnesses no longer say what they did when this game was saved. It has been edited, or needs the version of Plotwright that saved it.</source>
        <translation>証言が保存時と一致しません。セーブデータが編集されたか、保存したときのバージョンの Plotwright が必要です。</translation>
    </message>
    <message>
        <source>The saved game is not JSON, or is cut short: it breaks off at byte %1.</source>
        <translation>セーブデータは JSON でないか、途中で切れています（%1 バイト目）。</translation>
    </message>
    <message>
        <source>This is not a saved game.</source>
        <translation>これはセーブデータではありません。</translation>
    </message>
    <message>
        <source>The body was moved. The proof takes it to lie where the killing happened.</source>
        <translation>遺体が動かされています。証明は、遺体が殺害現場にあることを前提とします。</translation>
    </message>
    <message>
        <source>Somebody got from %1 to %2 in one round, and no door joins them. The proof takes people to pass one door a round.</source>
        <translation>扉でつながっていない %1 から %2 へ、1ラウンドで移動した人物がいます。証明は、1ラウンドに通れる扉は1つであることを前提とします。</translation>
    </message>
    <message>
        <source>The weapon was not in the room of the killing at the end of that round.</source>
        <translation>そのラウンドの終わりに、凶器が殺害現場にありませんでした。</translation>
    </message>
    <message>
        <source>The weapon changed rooms with nobody to carry it.</source>
        <translation>運ぶ人がいないのに、凶器が部屋を移動しました。</translation>
    </message>
    <message>
        <source>The murderer was not with the victim at the end of the round of the killing.</source>
        <translation>殺害のラウンドの終わりに、犯人が被害者と一緒にいませんでした。</translation>
    </message>
    <message>
        <source>Holds the weapon</source>
        <translation>凶器を持っている</translation>
    </message>
    <message>
        <source>Angriest with the victim</source>
        <translation>被害者に最も怒っている</translation>
    </message>
    <message>
        <source>Most often suspected</source>
        <translation>最も疑われている</translation>
    </message>
    <message>
        <source>Most stressed</source>
        <translation>最も動揺している</translation>
    </message>
    <message>
        <source>Last seen with the victim</source>
        <translation>被害者と最後に目撃された</translation>
    </message>
    <message>
        <source>Found the body</source>
        <translation>遺体の発見者</translation>
    </message>
    <message>
        <source>Says least</source>
        <translation>最も口数が少ない</translation>
    </message>
    <message>
        <source>Most contradicted</source>
        <translation>証言の食い違いが最も多い</translation>
    </message>
    <message>
        <source>Caught lying about the time of death</source>
        <translation>死亡時刻について嘘がばれた</translation>
    </message>
    <message>
        <source>Nearest the body</source>
        <translation>遺体に最も近い</translation>
    </message>
    <message>
        <source>Least corroborated</source>
        <translation>裏付けが最も少ない</translation>
    </message>
    <message>
        <source>A motive and no alibi</source>
        <translation>動機がありアリバイがない</translation>
    </message>
    <message>
        <source>The role thin needs a bot and a chance from 0 to 1. The bots are %1.</source>
        <translation>役割 thin には、ボットと 0 から 1 の確率が必要です。ボットは %1 です。</translation>
    </message>
    <message>
        <source>Nobody but the murderer is left alive.</source>
        <translation>犯人以外に生存者がいません。</translation>
    </message>
    <message>
        <source>Nothing that the crime rules read can be learnt by asking, so no case can be fair. Tag those predicates as a feeling, mood, possession, trait or relationship.</source>
        <translation>犯罪のルールが読む事実を聞き込みで知ることができないため、フェアな事件は作れません。それらの述語に feeling、mood、possession、trait、relationship のどれかのタグを付けてください。</translation>
    </message>
    <message>
        <source>An innocent person can&apos;t be ruled out.</source>
        <translation>容疑を晴らせない無実の人物がいます。</translation>
    </message>
    <message>
        <source>Only the murderer had a motive and the means, so there is nothing to deduce.</source>
        <translation>動機と手段があるのが犯人だけなので、推理の余地がありません。</translation>
    </message>
    <message>
        <source>It is fair, but a short cut solves it, and #role thin dropped it.</source>
        <translation>フェアですが近道で解けるため、#role thin が除外しました。</translation>
    </message>
    <message>
        <source>The evidence rules out the true murderer: the story breaks a law that the proof relies on.</source>
        <translation>証拠が真犯人を除外してしまいます。証明が前提とする法則を物語が破っています。</translation>
    </message>
    <message>
        <source>No fair case came of %1 stories, which is the limit. The commonest reason: %2</source>
        <translation>上限の %1 話を試しましたが、フェアな事件はできませんでした。最も多い理由: %2</translation>
    </message>
    <message>
        <source>Ceptre&apos;s logs name each copy of a fact, and this run is past the limit of %1.</source>
        <translation>Ceptre のログは事実を1個ずつ記録しますが、この実行は上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>Write one fact, with _ for anything. To watch more than that, break on a condition.</source>
        <translation>事実を1つ書いてください（_ は任意の値）。それ以上を監視するには条件で停止します。</translation>
    </message>
    <message>
        <source>There is no rule named %1.</source>
        <translation>%1 というルールはありません。</translation>
    </message>
    <message>
        <source>%1 fired.</source>
        <translation>%1 が発火しました。</translation>
    </message>
    <message>
        <source>%1 appeared.</source>
        <translation>%1 が現れました。</translation>
    </message>
    <message>
        <source>%1 went.</source>
        <translation>%1 が消えました。</translation>
    </message>
    <message>
        <source>%1 now holds.</source>
        <translation>%1 が成立しました。</translation>
    </message>
    <message>
        <source>An invariant broke: %1</source>
        <translation>不変条件が破られました: %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>ステップ %1</translation>
    </message>
    <message>
        <source>set-up step %1</source>
        <translation>準備ステップ %1</translation>
    </message>
    <message>
        <source>outcome %1</source>
        <translation>結果 %1</translation>
    </message>
    <message>
        <source>The rules no longer have the fact %1.</source>
        <translation>事実 %1 はもうルールにありません。</translation>
    </message>
    <message>
        <source>The rule %1 is gone.</source>
        <translation>ルール %1 はなくなりました。</translation>
    </message>
    <message>
        <source>The move %1 names something that is gone.</source>
        <translation>手 %1 は、なくなったものを指しています。</translation>
    </message>
    <message>
        <source>That outcome of %1 can no longer happen.</source>
        <translation>%1 のその結果はもう起こりません。</translation>
    </message>
    <message>
        <source>%1 can no longer draw %2.</source>
        <translation>%1 はもう %2 を引けません。</translation>
    </message>
    <message>
        <source>This saved run is damaged: it has a wrong value for &quot;%1&quot;.</source>
        <translation>実行記録が破損しています。「%1」の値が不正です。</translation>
    </message>
    <message>
        <source>The rules in this saved run have an error: %1</source>
        <translation>実行記録のルールにエラーがあります: %1</translation>
    </message>
    <message>
        <source>This is not a saved run. It is JSON of another kind.</source>
        <translation>これは実行記録ではなく、別の種類の JSON です。</translation>
    </message>
    <message>
        <source>This saved run has format %1, and this version of Plotwright reads format %2.</source>
        <translation>実行記録の形式は %1 ですが、このバージョンの Plotwright が読めるのは形式 %2 です。</translation>
    </message>
    <message>
        <source>This is not a saved run. It is empty.</source>
        <translation>これは実行記録ではありません。中身が空です。</translation>
    </message>
    <message>
        <source>This saved run is cut short: it ends after %1 bytes.</source>
        <translation>実行記録が途中で切れています（%1 バイト）。</translation>
    </message>
    <message>
        <source>This saved run is damaged: %1.</source>
        <translation>実行記録が破損しています: %1</translation>
    </message>
    <message>
        <source>The import failed: %1</source>
        <translation>インポートに失敗しました: %1</translation>
    </message>
    <message>
        <source>The export failed: %1</source>
        <translation>エクスポートに失敗しました: %1</translation>
    </message>
    <message>
        <source>That move is not on offer here.</source>
        <translation>その手はここでは選べません。</translation>
    </message>
    <message>
        <source>The rules have no use for &quot;%1&quot; here.</source>
        <translation>ここでは「%1」を使うルールがありません。</translation>
    </message>
    <message>
        <source>The agent plugin &quot;%1&quot; failed: %2</source>
        <translation>エージェントプラグイン「%1」が失敗しました: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1:%2:%3: error: %4</source>
        <translation>%1:%2:%3: エラー: %4</translation>
    </message>
    <message>
        <source>No importer plugin is installed.</source>
        <translation>インポート用のプラグインがインストールされていません。</translation>
    </message>
    <message>
        <source>No plugin imports %1. The known endings are: %2.</source>
        <translation>%1 をインポートできるプラグインがありません。対応する拡張子: %2</translation>
    </message>
    <message>
        <source>%1 was not written: the run is past the limit of %2 MB.</source>
        <translation>実行記録が上限の %2 MB を超えるため、%1 は書き込みませんでした。</translation>
    </message>
    <message>
        <source>%1 must end in .svg, .png, .pdf or .dot.</source>
        <translation>%1 の拡張子は .svg、.png、.pdf、.dot のどれかにしてください。</translation>
    </message>
    <message>
        <source>The layout program %1 could not be started: %2</source>
        <translation>レイアウト用プログラム %1 を起動できませんでした: %2</translation>
    </message>
    <message>
        <source>The layout was stopped.</source>
        <translation>レイアウトを停止しました。</translation>
    </message>
    <message>
        <source>The layout passed its limit of %1 seconds. Show less of the graph.</source>
        <translation>レイアウトが上限の %1 秒を超えました。表示する範囲を狭めてください。</translation>
    </message>
    <message>
        <source>Graphviz could not lay this graph out. %1</source>
        <translation>Graphviz はこのグラフを配置できませんでした。%1</translation>
    </message>
    <message>
        <source>The layout program %1 gave an answer that does not fit the graph.</source>
        <translation>レイアウト用プログラム %1 の応答がグラフと一致しません。</translation>
    </message>
    <message>
        <source>The exporter for %1 failed: %2</source>
        <translation>%1 のエクスポートに失敗しました: %2</translation>
    </message>
    <message>
        <source>The exporter for %1 wrote nothing.</source>
        <translation>%1 のエクスポーターは何も出力しませんでした。</translation>
    </message>
    <message>
        <source>The format %1 is for cases, not stories.</source>
        <translation>形式 %1 は物語用ではなく事件用です。</translation>
    </message>
    <message>
        <source>Only the set-up could have changed that:</source>
        <translation>これを変えられたのは準備だけです:</translation>
    </message>
    <message>
        <source>The stories could not be run: %1</source>
        <translation>物語を実行できませんでした: %1</translation>
    </message>
    <message>
        <source>Give some values to try, with commas between them.</source>
        <translation>試す値をコンマで区切って入力してください。</translation>
    </message>
    <message>
        <source>The rules have errors. Mend them first.</source>
        <translation>ルールにエラーがあります。先に直してください。</translation>
    </message>
    <message>
        <source>There is no action %1: the game offers %2.</source>
        <translation>行動 %1 はありません。選べるのは %2 通りです。</translation>
    </message>
    <message>
        <source>Can&apos;t read %1.</source>
        <translation>%1 を読めません。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8 and try again.</source>
        <translation>%1 は UTF-8 のテキストではありません。UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>In the rule %1: %2</source>
        <translation>ルール %1: %2</translation>
    </message>
    <message>
        <source>There is no event %1: the story has %2.</source>
        <translation>出来事 %1 はありません。物語にあるのは %2 件です。</translation>
    </message>
    <message>
        <source>There is no move %1: the story offers %2.</source>
        <translation>手 %1 はありません。選べるのは %2 通りです。</translation>
    </message>
    <message>
        <source>The rules have no use for “%1” here.</source>
        <translation>ここでは「%1」を使うルールがありません。</translation>
    </message>
    <message>
        <source>Nobody in the cast is called “%1”.</source>
        <translation>「%1」という登場人物はいません。</translation>
    </message>
    <message>
        <source>A colon is missing after this.</source>
        <translation>この後ろにコロンがありません。</translation>
    </message>
    <message>
        <source>It is fair, but easier than was asked for. More suspects make a case harder.</source>
        <translation>フェアですが、指定より易しい事件です。容疑者を増やすと難しくなります。</translation>
    </message>
    <message>
        <source>It is fair, but harder than was asked for. Fewer suspects make a case easier.</source>
        <translation>フェアですが、指定より難しい事件です。容疑者を減らすと易しくなります。</translation>
    </message>
    <message>
        <source>This code is for a cast of %1, which these rules can&apos;t have.</source>
        <translation>このコードは登場人物 %1 人用ですが、このルールではその人数にできません。</translation>
    </message>
    <message>
        <source>This is not a saved run. It stops being JSON at line %1, column %2.</source>
        <translation>これは実行記録ではありません。%1 行 %2 列から JSON でなくなっています。</translation>
    </message>
    <message>
        <source>This saved run is damaged: it stops being JSON at line %1, column %2.</source>
        <translation>実行記録が破損しています。%1 行 %2 列から JSON でなくなっています。</translation>
    </message>
    <message>
        <source>These rules have no “#role motive”. To test how often a rule is the crime, use “share”.</source>
        <translation>このルールには「#role motive」がありません。あるルールが犯行になる割合を調べるには「share」を使ってください。</translation>
    </message>
    <message>
        <source>Another file has a rule called “%1”, so patterns, expectations and breakpoints take in both. Give this one a name of its own.</source>
        <translation>別のファイルにも「%1」というルールがあるため、パターン、期待値、ブレークポイントは両方を対象にします。こちらには別の名前を付けてください。</translation>
    </message>
    <message>
        <source>The other is here.</source>
        <translation>もう一方はここにあります。</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>停止されました</translation>
    </message>
    <message>
        <source>The saved game is damaged: %1.</source>
        <translation>保存されたゲームが壊れています: %1。</translation>
    </message>
    <message>
        <source>These rules name no motives. Add “#role motive”, or a @label to each crime.</source>
        <translation>このルールには動機がありません。「#role motive」を加えるか、各犯行に @label を付けてください。</translation>
    </message>
    <message>
        <source>No case with the motive “%1” came of %2 stories, which is the limit. Fair cases with other motives: %3.</source>
        <translation>上限の %2 話から、動機が「%1」の事件は得られませんでした。ほかの動機のフェアな事件: %3。</translation>
    </message>
    <message>
        <source>A draft of unsaved work could not be read: %1.</source>
        <translation>未保存の作業の下書きを読めませんでした: %1。</translation>
    </message>
    <message>
        <source>%1 It is set aside as %2.</source>
        <translation>%1 %2 として退避しました。</translation>
    </message>
    <message>
        <source>This text needs the “%1” of “%2”, but no starting fact, #draw or rule gives one.</source>
        <translation>この文には「%2」の「%1」が必要ですが、初期の事実にも #draw にもルールにも、それを与えるものがありません。</translation>
    </message>
    <message>
        <source>The plurals of the language “%1” are not known, so those of English are used.</source>
        <translation>言語「%1」の複数形は不明なため、英語のものを使います。</translation>
    </message>
    <message>
        <source>These choices don&apos;t match the plural forms of the language “%1”, which are: %2.</source>
        <translation>この選択肢は言語「%1」の複数形と合いません。複数形は次のとおりです: %2。</translation>
    </message>
    <message>
        <source>This chooses by gender, but “%1” has none. Give it a @gender, or give people one with #role gender.</source>
        <translation>ここは性で選びますが、「%1」には性がありません。@gender を付けるか、人物には #role gender で与えてください。</translation>
    </message>
    <message>
        <source>There is no choice here for “%1”, so all the choices would be shown.</source>
        <translation>ここには「%1」に当たる選択肢がないため、すべての選択肢が表示されます。</translation>
    </message>
    <message>
        <source>Nothing has a form called “%1”. Give one with @form or #form.</source>
        <translation>「%1」という形を持つものがありません。@form か #form で与えてください。</translation>
    </message>
    <message>
        <source>“%1” has no form “%2”, so its plain name would be shown.</source>
        <translation>「%1」には形「%2」がないため、名前がそのまま表示されます。</translation>
    </message>
    <message>
        <source>“%1” has arguments but no @say or @label, so it would be shown as code.</source>
        <translation>「%1」には引数がありますが @say も @label もないため、コードのまま表示されます。</translation>
    </message>
    <message>
        <source>This could read “%1 %2”. The form “a” chooses the article.</source>
        <translation>「%1 %2」となるおそれがあります。形「a」を使うと冠詞が選ばれます。</translation>
    </message>
    <message>
        <source>Use the form “a”</source>
        <translation>形「a」を使う</translation>
    </message>
    <message>
        <source>There is no phrase called “%1”, so nothing is said here.</source>
        <translation>「%1」という定型句はないため、ここには何も入りません。</translation>
    </message>
    <message>
        <source>The phrase “%1” has the blank {%2}, which gets no value from here. The values after its name fill {0}, {1} and so on.</source>
        <translation>定型句「%1」には空欄 {%2} がありますが、ここからは値が渡されません。名前の後の値が {0}、{1} の順に入ります。</translation>
    </message>
    <message>
        <source>This goes on past the limits of %1 levels and %2 pieces, and is cut short. Does it use itself?</source>
        <translation>%1 段、%2 個の上限を超えるため、途中で打ち切られます。自分自身を使っていませんか？</translation>
    </message>
    <message>
        <source>This list is too short for a cast of %1, so two people get the same “%2”, such as %3.</source>
        <translation>このリストは登場人物 %1 人には短すぎるため、二人が同じ「%2」（%3 など）になります。</translation>
    </message>
    <message>
        <source>%1 and %2 must be different people.</source>
        <translation>%1 と %2 は別の人物でなければなりません。</translation>
    </message>
    <message>
        <source>The game answers this. To try it here, change the fact by hand.</source>
        <translation>これはゲーム側が答えます。ここで試すには、事実を手で変更してください。</translation>
    </message>
    <message>
        <source>%1 has no #trace line that can be used, so there is nothing to run.</source>
        <translation>%1 には使える #trace 行がないため、実行するものがありません。</translation>
    </message>
    <message>
        <source>The story does not offer the move “%1” now.</source>
        <translation>この物語では今、手「%1」を選べません。</translation>
    </message>
    <message>
        <source>The rules have no predicate “%1” that is marked @host.</source>
        <translation>ルールには @host の付いた述語「%1」がありません。</translation>
    </message>
    <message>
        <source>The pattern has no variable “%1” outside a “~”.</source>
        <translation>パターンの「~」の外に変数「%1」がありません。</translation>
    </message>
    <message>
        <source>“%1” is not a value that %2 can have.</source>
        <translation>「%1」は %2 が取れる値ではありません。</translation>
    </message>
    <message>
        <source>The game has no ending yet: nobody has been accused.</source>
        <translation>ゲームはまだ終わっていません。誰も告発されていません。</translation>
    </message>
    <message>
        <source>The rules are NULL. If loading them failed, that call gave the cause.</source>
        <translation>ルールが NULL です。読み込みに失敗したのであれば、その呼び出しが原因を返しています。</translation>
    </message>
    <message>
        <source>The story is NULL. If starting or resuming it failed, that call gave the cause.</source>
        <translation>物語が NULL です。開始や再開に失敗したのであれば、その呼び出しが原因を返しています。</translation>
    </message>
    <message>
        <source>The game is NULL. If starting or resuming it failed, that call gave the cause.</source>
        <translation>ゲームが NULL です。開始や再開に失敗したのであれば、その呼び出しが原因を返しています。</translation>
    </message>
    <message>
        <source>The argument “%1” is NULL.</source>
        <translation>引数「%1」が NULL です。</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>「%1」に値がありません。</translation>
    </message>
    <message>
        <source>There is no statement %1: this case has %2.</source>
        <translation>証言 %1 はありません。この事件の証言は %2 件です。</translation>
    </message>
    <message>
        <source>This case has no room called “%1”.</source>
        <translation>この事件に「%1」という部屋はありません。</translation>
    </message>
    <message>
        <source>This case has no action called “%1”.</source>
        <translation>この事件に「%1」という行動はありません。</translation>
    </message>
    <message>
        <source>This case has no menu called “%1”.</source>
        <translation>この事件に「%1」というメニューはありません。</translation>
    </message>
    <message>
        <source>Only a challenge or a press can cite a statement, and “%1” is neither.</source>
        <translation>証言を引用できるのは嘘の指摘か追及だけで、「%1」はどちらでもありません。</translation>
    </message>
    <message>
        <source>There is no order %1: it goes from 0 (by speaker) to 2 (newest first).</source>
        <translation>並び順 %1 はありません。0（話者順）から 2（新しい順）までです。</translation>
    </message>
    <message>
        <source>There is no round %1: the evening has %2.</source>
        <translation>ラウンド %1 はありません。その晩は %2 ラウンドです。</translation>
    </message>
    <message>
        <source>There is no difficulty %1: it goes from 0 (any) to 3 (hard).</source>
        <translation>難易度 %1 はありません。0（指定なし）から 3（難しい）までです。</translation>
    </message>
    <message>
        <source>A case that is not proved can&apos;t be chosen by its difficulty or its motive.</source>
        <translation>証明しない事件は、難易度や動機で選べません。</translation>
    </message>
    <message>
        <source>The patience and the number of threads can&apos;t be negative.</source>
        <translation>試行回数とスレッド数は負にできません。</translation>
    </message>
    <message>
        <source>There is no phrase called “%1”.</source>
        <translation>「%1」という定型句はありません。</translation>
    </message>
    <message>
        <source>In the pattern “%1”: %2</source>
        <translation>パターン「%1」: %2</translation>
    </message>
    <message>
        <source>%1 Its facts are left out.</source>
        <translation>%1 その事実は除かれます。</translation>
    </message>
    <message>
        <source>There is no matcher “%1”. Use general or grounded.</source>
        <translation>マッチャー「%1」はありません。general か grounded を使ってください。</translation>
    </message>
    <message>
        <source>A story can&apos;t be bound to %1 steps.</source>
        <translation>物語の上限を %1 ステップにはできません。</translation>
    </message>
    <message>
        <source>There is no agent “%1”. Use random, greedy, mcts or the name of a chooser.</source>
        <translation>エージェント「%1」はありません。random、greedy、mcts か、選択関数の名前を使ってください。</translation>
    </message>
    <message>
        <source>The stage %1 uses the general matcher, because %2.</source>
        <translation>ステージ %1 は汎用マッチャーを使います。理由: %2。</translation>
    </message>
    <message>
        <source>A condition that the game answers can&apos;t change the story.</source>
        <translation>ゲーム側が答える条件の中で、物語を変更することはできません。</translation>
    </message>
    <message>
        <source>The story starts with more copies of “%1” than the limit of %2.</source>
        <translation>物語の開始時の「%1」の個数が、上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>its conditions are nested too deeply</source>
        <translation>条件の入れ子が深すぎます</translation>
    </message>
    <message>
        <source>This case has no motive called “%1”.</source>
        <translation>この事件に「%1」という動機はありません。</translation>
    </message>
    <message>
        <source>This case has no item called “%1”.</source>
        <translation>この事件に「%1」という品物はありません。</translation>
    </message>
    <message>
        <source>The search for a case was stopped.</source>
        <translation>事件の検索は中止されました。</translation>
    </message>
    <message>
        <source>The code %1 was made with other rules or options, and these give another case. Use the same ones, or take the case that these give with the code %2.</source>
        <translation>コード %1 は別のルールかオプションで作られたもので、今の設定では別の事件になります。同じ設定を使うか、コード %2 で今の設定による事件を開いてください。</translation>
    </message>
    <message>
        <source>This code is for the rules&apos; own cast, with which they have an error.</source>
        <translation>このコードはルール本来の人数用ですが、その人数ではルールにエラーがあります。</translation>
    </message>
    <message>
        <source>The starting facts name somebody who is not in the cast of this code.</source>
        <translation>初期の事実に、このコードの登場人物にいない人が含まれています。</translation>
    </message>
    <message>
        <source>Easy, proved fair</source>
        <translation>やさしい・フェアと証明済み</translation>
    </message>
    <message>
        <source>Medium, proved fair</source>
        <translation>ふつう・フェアと証明済み</translation>
    </message>
    <message>
        <source>Hard, proved fair</source>
        <translation>難しい・フェアと証明済み</translation>
    </message>
    <message>
        <source>Unfair case. %1</source>
        <translation>フェアでない事件です。%1</translation>
    </message>
    <message>
        <source>%1 · case %2</source>
        <translation>%1 · 事件 %2</translation>
    </message>
    <message>
        <source>The evidence leaves %1 suspects.</source>
        <translation>証拠からは容疑者が %1 人残ります。</translation>
    </message>
    <message>
        <source>A count is a whole number from 0 up, written with digits alone.</source>
        <translation>個数は 0 以上の整数で、数字だけで書きます。</translation>
    </message>
    <message>
        <source>A fact should follow this.</source>
        <translation>この後には事実が必要です。</translation>
    </message>
    <message>
        <source>A count is digits alone, with a space after it, as in “1000 coin”. Here it runs on into “%1”.</source>
        <translation>個数は「1000 coin」のように数字だけで書き、後に空白を置きます。ここでは「%1」とつながっています。</translation>
    </message>
    <message>
        <source>A line starts with a count, a “!” or the name of a predicate, and not with “%1”.</source>
        <translation>行は個数、「!」、述語の名前のいずれかで始めます。「%1」では始められません。</translation>
    </message>
    <message>
        <source>A number has no commas in it.</source>
        <translation>数にコンマは入れません。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It looks like “%1”, but has an invisible character in it (%2).</source>
        <translation>「%1」に見えますが、見えない文字（%2）が入っています。</translation>
    </message>
    <message>
        <source>The “%1” that it looks like has an invisible character in it (%2).</source>
        <translation>同じに見える「%1」のほうに、見えない文字（%2）が入っています。</translation>
    </message>
    <message>
        <source>It looks like “%1”, but has the character “%2” (%3) in place of “%4” (%5).</source>
        <translation>「%1」に見えますが、「%4」（%5）の代わりに文字「%2」（%3）が使われています。</translation>
    </message>
    <message>
        <source>This is read as two counts, which are multiplied. Write a count with no spaces and no zero in front.</source>
        <translation>これは二つの個数として読まれ、掛け合わされます。個数は空白や先頭の 0 なしで書いてください。</translation>
    </message>
    <message>
        <source>With no other outcome, this is a count and not a chance, and it rounds down to 0. For a chance, add “| [else] ()”.</source>
        <translation>ほかの結果がないため、これは確率ではなく個数となり、0 に切り捨てられます。確率にするには「| [else] ()」を加えてください。</translation>
    </message>
    <message>
        <source>The game says whether “%1” holds, so a rule can&apos;t make it.</source>
        <translation>「%1」が成り立つかはゲーム側が決めるため、ルールでは作れません。</translation>
    </message>
    <message>
        <source>The game would be asked about more facts of “%1” at each step than the limit of %2. Give it fewer or smaller arguments.</source>
        <translation>ステップごとにゲームへ尋ねる「%1」の事実の数が、上限の %2 を超えます。引数を減らすか、小さい型にしてください。</translation>
    </message>
    <message>
        <source>The other chances add up to 1, so this outcome never happens.</source>
        <translation>ほかの確率の合計が 1 なので、この結果は起こりません。</translation>
    </message>
    <message>
        <source>The game says whether “%1” holds, so it takes no count.</source>
        <translation>「%1」が成り立つかはゲーム側が決めるため、個数は付けられません。</translation>
    </message>
    <message>
        <source>Weights are rounded to thousandths, so this one counts as 0.</source>
        <translation>重みは千分の一単位に丸められるため、これは 0 になります。</translation>
    </message>
    <message>
        <source>Another file describes “%1” in other words, and the two files share it. If they mean different things, give this one a name of its own.</source>
        <translation>別のファイルが「%1」を違う言葉で説明しており、両方のファイルで共有されます。意味が違うなら、こちらに別の名前を付けてください。</translation>
    </message>
    <message>
        <source>This divides by zero, so it always comes to 0.</source>
        <translation>ゼロで割っているため、常に 0 になります。</translation>
    </message>
    <message>
        <source>“%” starts a comment, so it can&apos;t mean percent. For a chance, write [%1].</source>
        <translation>「%」はコメントの始まりなので、パーセントの意味にはなりません。確率は [%1] と書いてください。</translation>
    </message>
    <message>
        <source>A number has a decimal point, not a comma. Write %1.</source>
        <translation>小数点はコンマではなくピリオドです。%1 と書いてください。</translation>
    </message>
    <message>
        <source>A number has no commas in it. Write %1.</source>
        <translation>数にコンマは入れません。%1 と書いてください。</translation>
    </message>
    <message>
        <source>“%1” is full-width. Outside quotes, the rules need the plain “%2”.</source>
        <translation>「%1」は全角です。引用符の外では半角の「%2」を使ってください。</translation>
    </message>
    <message>
        <source>Use plain punctuation everywhere</source>
        <translation>すべて半角の記号にする</translation>
    </message>
    <message>
        <source>“%1” stands for two things, told apart only by how the accents are stored. Rename one.</source>
        <translation>「%1」は、アクセント記号の保存形式だけが違う二つのものを指しています。一方の名前を変えてください。</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1).</source>
        <translation>ここに見えない文字（%1）があります。</translation>
    </message>
    <message>
        <source>“%1” has no meaning, so its backslash is dropped. Write \\ for a backslash, and \n for a line break.</source>
        <translation>「%1」には意味がないため、バックスラッシュは捨てられます。バックスラッシュは \\、改行は \n と書きます。</translation>
    </message>
    <message>
        <source>Keep the backslash</source>
        <translation>バックスラッシュを残す</translation>
    </message>
    <message>
        <source>Quoted words can&apos;t stand in a wording&apos;s conditions. Test them in a bwd predicate, and name that here.</source>
        <translation>文言の条件には引用符付きの語を書けません。bwd 述語の中で調べ、その名前をここに書いてください。</translation>
    </message>
    <message>
        <source>Conditions are joined by “*”.</source>
        <translation>条件は「*」でつなぎます。</translation>
    </message>
    <message>
        <source>In conditions, a variable is written with no curly brackets.</source>
        <translation>条件の中では、変数を波かっこなしで書きます。</translation>
    </message>
    <message>
        <source>A placeholder is written {A}, {A.surname}, [A:his|her|their] or [said|muttered]. For a plain bracket, write \{ or \[.</source>
        <translation>プレースホルダーは {A}、{A.surname}、[A:his|her|their]、[said|muttered] のように書きます。かっこそのものは \{ や \[ と書きます。</translation>
    </message>
    <message>
        <source>Placeholders nest deeper here than the limit of %1.</source>
        <translation>ここではプレースホルダーの入れ子が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>No rule uses up %1, so the victim of this crime stays alive and no case can be made.</source>
        <translation>%1 を消費するルールがないため、この犯罪の被害者は生きたままで、事件を作れません。</translation>
    </message>
    <message>
        <source>Some stock phrases have no wording in this language, so players will read them in English. The first is %1. Missing in all: %2.</source>
        <translation>この言語の文言がない定型句があり、プレイヤーには英語で表示されます。最初のものは %1 です。不足の合計: %2。</translation>
    </message>
    <message>
        <source>The saved game has format %1, and this version reads formats 1 to %2.</source>
        <translation>このセーブデータは形式 %1 ですが、このバージョンが読めるのは形式 1 から %2 までです。</translation>
    </message>
    <message>
        <source>The saved game is damaged: %1</source>
        <translation>セーブデータが壊れています: %1</translation>
    </message>
    <message>
        <source>“%1” is not the code of a case, such as M8-4TQ7ZK-U3F9V.</source>
        <translation>「%1」は事件のコード（例: M8-4TQ7ZK-U3F9V）ではありません。</translation>
    </message>
    <message>
        <source>The code “%1” has a wrong or missing letter.</source>
        <translation>コード「%1」の文字が間違っているか、抜けています。</translation>
    </message>
    <message>
        <source>The victim is still alive after the crime, and a case needs a murder. Have the crime use up the fact that #role alive names.</source>
        <translation>犯罪の後も被害者が生きていますが、事件には殺人が必要です。#role alive が指す事実を、犯罪のルールで消費してください。</translation>
    </message>
    <message>
        <source>Write conditions as in a rule, with * between them and no period.</source>
        <translation>条件はルールと同じように * でつなぎ、ピリオドなしで書いてください。</translation>
    </message>
    <message>
        <source>Only the names and words that the rules have can be used here.</source>
        <translation>ここで使えるのは、ルールにある名前と語だけです。</translation>
    </message>
    <message>
        <source>An edit by hand changed nothing.</source>
        <translation>手動の編集では何も変わりませんでした。</translation>
    </message>
    <message>
        <source>Answered for the game: %1</source>
        <translation>ゲーム側の回答: %1</translation>
    </message>
    <message>
        <source>Changed by hand: %1</source>
        <translation>手動で変更: %1</translation>
    </message>
    <message>
        <source>This saved run is damaged: it lacks &quot;%1&quot;.</source>
        <translation>この実行記録は壊れています。&quot;%1&quot; がありません。</translation>
    </message>
    <message>
        <source>It is not one fact.</source>
        <translation>一つの事実になっていません。</translation>
    </message>
    <message>
        <source>“%1” is no longer in the cast.</source>
        <translation>「%1」は登場人物からいなくなりました。</translation>
    </message>
    <message>
        <source>“%1” is new in the cast, and gets no starting facts.</source>
        <translation>「%1」は新しい登場人物で、初期の事実は与えられません。</translation>
    </message>
    <message>
        <source>The rule “%1” is gone, or no longer fits what it did. Such events keep their text and their changes to the facts.</source>
        <translation>ルール「%1」がなくなったか、以前の動きと合わなくなりました。その出来事の文と事実への変更は残ります。</translation>
    </message>
    <message>
        <source>The need “%1” is gone.</source>
        <translation>欲求「%1」はなくなりました。</translation>
    </message>
    <message>
        <source>The fact “%1” is left out. %2</source>
        <translation>事実「%1」は除かれます。%2</translation>
    </message>
    <message>
        <source>The option “%1” was %2, and is now %3.</source>
        <translation>オプション「%1」は %2 でしたが、今は %3 です。</translation>
    </message>
    <message>
        <source>The stage “%1” is gone. The story goes on in “%2”.</source>
        <translation>ステージ「%1」はなくなりました。物語は「%2」で続きます。</translation>
    </message>
    <message>
        <source>This is not a saved story. It is JSON of another kind.</source>
        <translation>これは保存された物語ではなく、別の種類の JSON です。</translation>
    </message>
    <message>
        <source>This saved story has format %1, and this version of Plotwright reads format %2.</source>
        <translation>この保存された物語は形式 %1 ですが、このバージョンの Plotwright が読めるのは形式 %2 です。</translation>
    </message>
    <message>
        <source>This saved story is larger than the limit of %1 MiB.</source>
        <translation>この保存された物語は上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>This saved story is cut short: it ends after %1 bytes.</source>
        <translation>この保存された物語は途中で切れています。%1 バイトで終わっています。</translation>
    </message>
    <message>
        <source>This is no saved story, or a damaged one: it stops being JSON at line %1, column %2.</source>
        <translation>保存された物語ではないか、壊れています。%1 行 %2 列から JSON ではありません。</translation>
    </message>
    <message>
        <source>This saved story is damaged: it has a number that is too large.</source>
        <translation>この保存された物語は壊れています。大きすぎる数があります。</translation>
    </message>
    <message>
        <source>This saved story is damaged: it lacks &quot;%1&quot;.</source>
        <translation>この保存された物語は壊れています。&quot;%1&quot; がありません。</translation>
    </message>
    <message>
        <source>This saved story is damaged: it has a wrong value for &quot;%1&quot;.</source>
        <translation>この保存された物語は壊れています。&quot;%1&quot; の値が正しくありません。</translation>
    </message>
    <message>
        <source>Can&apos;t save %1: it is a pipe or a device.</source>
        <translation>%1 は保存できません。パイプかデバイスです。</translation>
    </message>
    <message>
        <source>%1 is one of the input files. Give the output another name.</source>
        <translation>%1 は入力ファイルの一つです。出力には別の名前を付けてください。</translation>
    </message>
    <message>
        <source>Can&apos;t write to %1: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>There is no choice %1: the player is offered %2.</source>
        <translation>選択肢 %1 はありません。プレイヤーの選択肢は %2 個です。</translation>
    </message>
    <message>
        <source>The player can pass only when they have no move.</source>
        <translation>パスできるのは、プレイヤーに手がないときだけです。</translation>
    </message>
    <message>
        <source>The player has made no choice to undo.</source>
        <translation>取り消せる選択はまだありません。</translation>
    </message>
    <message>
        <source>The playthrough is NULL. If starting or resuming it failed, that call gave the cause.</source>
        <translation>プレイが NULL です。開始や再開に失敗したのであれば、その呼び出しが原因を返しています。</translation>
    </message>
    <message>
        <source>The story has not ended.</source>
        <translation>物語はまだ終わっていません。</translation>
    </message>
    <message>
        <source>These rules have no player. Name one with #role player.</source>
        <translation>このルールにはプレイヤーがいません。#role player で指定してください。</translation>
    </message>
    <message>
        <source>The role player needs one member of the cast, or a predicate whose one argument is a person.</source>
        <translation>役割 player には、登場人物の一人か、人物一人を引数とする述語が必要です。</translation>
    </message>
    <message>
        <source>The player never gets a choice. They need a rule to act in, in a stage whose #turns are actors or rounds.</source>
        <translation>プレイヤーに選択の機会がありません。#turns が actors か rounds のステージに、プレイヤーが行動するルールが必要です。</translation>
    </message>
    <message>
        <source>The player may be offered “%1”, which has no @label, so they would read its name and all of its values.</source>
        <translation>プレイヤーに「%1」が示されることがありますが、@label がないため、名前とすべての値がそのまま見えます。</translation>
    </message>
    <message>
        <source>“%1” is on the player&apos;s sheet and has no @say, so they would read it as it is spelt.</source>
        <translation>「%1」はプレイヤーのシートに載りますが、@say がないため、コードのまま見えます。</translation>
    </message>
    <message>
        <source>There is no kind of clue called “%1”. Use one of: %2.</source>
        <translation>「%1」という種類の手がかりはありません。次のいずれかを使ってください: %2。</translation>
    </message>
    <message>
        <source>“%1” is about chains of steps, and only rules with a #question have those.</source>
        <translation>「%1」は推理の連鎖についての指標です。連鎖があるのは #question を持つルールだけです。</translation>
    </message>
    <message>
        <source>It is possible. %1</source>
        <translation>起こりえます。%1</translation>
    </message>
    <message>
        <source>It is impossible. %1</source>
        <translation>起こりえません。%1</translation>
    </message>
    <message>
        <source>The answer is unknown. %1</source>
        <translation>答えは不明です。%1</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>for no %1</source>
        <translation>どの %1 についても次は成り立たない</translation>
    </message>
    <message>
        <source>for some %1</source>
        <translation>ある %1 について</translation>
    </message>
    <message>
        <source>for at least %1 choices of %2</source>
        <translation>少なくとも %1 通りの %2 について</translation>
    </message>
    <message>
        <source>for exactly one %1</source>
        <translation>ちょうど一つの %1 について</translation>
    </message>
    <message>
        <source>for exactly %1 choices of %2</source>
        <translation>ちょうど %1 通りの %2 について</translation>
    </message>
    <message>
        <source>for at most one %1</source>
        <translation>多くとも一つの %1 について</translation>
    </message>
    <message>
        <source>for at most %1 choices of %2</source>
        <translation>多くとも %1 通りの %2 について</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 と %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>this always holds</source>
        <translation>常に成り立つ</translation>
    </message>
    <message>
        <source>and</source>
        <translation>かつ</translation>
    </message>
    <message>
        <source>this holds</source>
        <translation>次が成り立つ</translation>
    </message>
    <message>
        <source>if and only if</source>
        <translation>それと同値なのは</translation>
    </message>
    <message>
        <source>if</source>
        <translation>もし</translation>
    </message>
    <message>
        <source>then</source>
        <translation>ならば</translation>
    </message>
    <message>
        <source>either</source>
        <translation>次のいずれか</translation>
    </message>
    <message>
        <source>or</source>
        <translation>または</translation>
    </message>
    <message>
        <source>it is not so that</source>
        <translation>次は成り立たない</translation>
    </message>
    <message>
        <source>for every %1</source>
        <translation>すべての %1 について</translation>
    </message>
    <message>
        <source>%1 (where %2)</source>
        <translation>%1（ただし %2）</translation>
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
        <translation>%1 は %2 より後</translation>
    </message>
    <message>
        <source>%1 is not after %2</source>
        <translation>%1 は %2 以前</translation>
    </message>
    <message>
        <source>%1 is before %2</source>
        <translation>%1 は %2 より前</translation>
    </message>
    <message>
        <source>%1 is not before %2</source>
        <translation>%1 は %2 以降</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 は %2 より大きい</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 は %2 以下</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 は %2 より小さい</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 は %2 以上</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>ラウンド %1</translation>
    </message>
    <message>
        <source>the round of %1</source>
        <translation>%1 のラウンド</translation>
    </message>
    <message>
        <source>the round before</source>
        <translation>直前のラウンド</translation>
    </message>
    <message>
        <source>this round</source>
        <translation>このラウンド</translation>
    </message>
    <message>
        <source>the last round</source>
        <translation>最後のラウンド</translation>
    </message>
    <message>
        <source>the round %1 before %2</source>
        <translation>%2 の %1 ラウンド前</translation>
    </message>
    <message>
        <source>the round %1 after %2</source>
        <translation>%2 の %1 ラウンド後</translation>
    </message>
    <message>
        <source>this never holds</source>
        <translation>決して成り立たない</translation>
    </message>
    <message>
        <source>there is a %1</source>
        <translation>%1 が存在する</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 は %2 である</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 は %2 ではない</translation>
    </message>
    <message>
        <source>in every round</source>
        <translation>すべてのラウンドで</translation>
    </message>
    <message>
        <source>in some round</source>
        <translation>あるラウンドで</translation>
    </message>
    <message>
        <source>in that round and all earlier ones</source>
        <translation>そのラウンドまでずっと</translation>
    </message>
    <message>
        <source>in that round or an earlier one</source>
        <translation>そのラウンドかそれ以前に</translation>
    </message>
    <message>
        <source>in %1, if there is one</source>
        <translation>%1 があれば、そこで</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1 で</translation>
    </message>
    <message>
        <source>at some time %1 to %2 rounds earlier</source>
        <translation>%1〜%2 ラウンド前のどこかで</translation>
    </message>
    <message>
        <source>all the time from %1 to %2</source>
        <translation>%1 から %2 までずっと</translation>
    </message>
    <message>
        <source>at some time from %1 to %2</source>
        <translation>%1 から %2 までのどこかで</translation>
    </message>
    <message>
        <source>known from the start</source>
        <translation>最初から既知</translation>
    </message>
    <message>
        <source>told by %1</source>
        <translation>%1 が語る</translation>
    </message>
    <message>
        <source>found by examining %1</source>
        <translation>%1 を調べると見つかる</translation>
    </message>
    <message>
        <source>Where it names no round, it speaks of the last.</source>
        <translation>ラウンドの指定がない部分は、最後のラウンドについて述べています。</translation>
    </message>
    <message>
        <source>In every round</source>
        <translation>すべてのラウンドで</translation>
    </message>
    <message>
        <source>In every round, for every %1</source>
        <translation>すべてのラウンドで、すべての %1 について</translation>
    </message>
    <message>
        <source>A law, %1</source>
        <translation>法則（%1）</translation>
    </message>
    <message>
        <source>Drawn out by presenting a clue “%1”.</source>
        <translation>手がかり「%1」を突きつけると引き出せます。</translation>
    </message>
    <message>
        <source>Drawn out by presenting a clue “%1” with the same %2.</source>
        <translation>%2 が同じ手がかり「%1」を突きつけると引き出せます。</translation>
    </message>
    <message>
        <source>A clue of the kind “%1”, %2</source>
        <translation>種類「%1」の手がかり（%2）</translation>
    </message>
    <message>
        <source>Claims, falsely</source>
        <translation>偽りの主張</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>主張</translation>
    </message>
    <message>
        <source>Given if that is true, and</source>
        <translation>主張が真で、かつ次のときに現れる</translation>
    </message>
    <message>
        <source>Given whenever</source>
        <translation>次のときに必ず現れる</translation>
    </message>
    <message>
        <source>Given whenever that is true.</source>
        <translation>主張が真なら必ず現れます。</translation>
    </message>
    <message>
        <source>There may be one for each %1.</source>
        <translation>%1 ごとに一つずつ現れることがあります。</translation>
    </message>
    <message>
        <source>A question, whose answer is the culprit</source>
        <translation>犯人を答えとする問い</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>問い</translation>
    </message>
    <message>
        <source>The answer is the one %1 for which</source>
        <translation>答えは、次を満たす唯一の %1</translation>
    </message>
    <message>
        <source>Who did it?</source>
        <translation>犯人は誰か？</translation>
    </message>
    <message>
        <source>Unfair without the clues that are switched off.</source>
        <translation>オフにした手がかりがないと、フェアではありません。</translation>
    </message>
    <message>
        <source>Still fair. The chain needs no clue that is switched off.</source>
        <translation>フェアなままです。推理はオフにした手がかりを使いません。</translation>
    </message>
    <message>
        <source>Each question still has one answer, but no chain of steps was found that leads there.</source>
        <translation>どの問いも答えは一つのままですが、そこへ至る推理の連鎖は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Still fair, by another chain.</source>
        <translation>別の推理により、フェアなままです。</translation>
    </message>
    <message>
        <source>This case has no clue with the number %1.</source>
        <translation>この事件に %1 番の手がかりはありません。</translation>
    </message>
    <message>
        <source>the briefing</source>
        <translation>事件の説明</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>a lie</source>
        <translation>嘘</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>drawn out by %1</source>
        <translation>%1 で引き出す</translation>
    </message>
    <message>
        <source>The prover met its limit on this case. Use fewer people, places or rounds.</source>
        <translation>この事件で証明器が上限に達しました。人物、場所、ラウンドを減らしてください。</translation>
    </message>
    <message>
        <source>Another evening can be shown only for rules that have their own #law and #question lines.</source>
        <translation>別の一夜を表示できるのは、独自の #law と #question を持つルールだけです。</translation>
    </message>
    <message>
        <source>The clues rule that answer out.</source>
        <translation>その答えは手がかりによって否定されます。</translation>
    </message>
    <message>
        <source>Clue %1 would rule this out: “%2”</source>
        <translation>手がかり %1 があればこれは否定されます:「%2」</translation>
    </message>
    <message>
        <source>It breaks the law “%1”, which the player has no way to learn in this story.</source>
        <translation>法則「%1」に反しますが、この物語ではプレイヤーがその法則を知る方法がありません。</translation>
    </message>
    <message>
        <source>%2 would be lying in clue %1: “%3”</source>
        <translation>手がかり %1 で %2 が嘘をついていることになります:「%3」</translation>
    </message>
    <message>
        <source>No law and no claim of a clue speaks of “%1”, so this can never be proved.</source>
        <translation>「%1」に触れる法則も手がかりの主張もないため、これは決して証明できません。</translation>
    </message>
    <message>
        <source>This asks whether “%1” happens in the very last round. For any round, put “sometime” before it. If you do mean the last, put “in last”.</source>
        <translation>これは「%1」が最後のラウンドに起きるかを問うています。どのラウンドでもよければ前に「sometime」を、本当に最後なら「in last」を付けてください。</translation>
    </message>
    <message>
        <source>A proof may speak of “%1”, but it has no @say, so the player would read its bare name.</source>
        <translation>証明に「%1」が出てくることがありますが、@say がないため、プレイヤーには名前がそのまま表示されます。</translation>
    </message>
    <message>
        <source>A law, clue or question speaks of “%1”, but no rule makes it and the story doesn&apos;t start with it.</source>
        <translation>法則、手がかり、問いのどれかが「%1」に触れていますが、それを作るルールがなく、開始時にもありません。</translation>
    </message>
    <message>
        <source>The detective can examine people, rooms, containers and items, but no #role says that “%1” is one of those.</source>
        <translation>探偵が調べられるのは人物、部屋、入れ物、品物ですが、「%1」がそのどれかだと述べる #role がありません。</translation>
    </message>
    <message>
        <source>Under the code “honest”, nobody may lie. Say who may, as in “#role code culprit.”.</source>
        <translation>掟「honest」では誰も嘘をつけません。「#role code culprit.」のように、嘘をつける人を指定してください。</translation>
    </message>
    <message>
        <source>There is no kind of destination %1.</source>
        <translation>目標の種類 %1 はありません。</translation>
    </message>
    <message>
        <source>A number of steps can&apos;t be below zero.</source>
        <translation>ステップ数を負にはできません。</translation>
    </message>
    <message>
        <source>A budget can&apos;t be below zero.</source>
        <translation>予算を負にはできません。</translation>
    </message>
    <message>
        <source>This case has no question called “%1”.</source>
        <translation>この事件に「%1」という問いはありません。</translation>
    </message>
    <message>
        <source>This case has no questions of its own. Accuse a person.</source>
        <translation>この事件には独自の問いがありません。人物を告発してください。</translation>
    </message>
    <message>
        <source>There are more answers than questions: this case asks %1.</source>
        <translation>答えが問いより多くなっています。この事件の問いは %1 個です。</translation>
    </message>
    <message>
        <source>The question %1 has no answer called “%2”.</source>
        <translation>問い %1 に「%2」という答えはありません。</translation>
    </message>
    <message>
        <source>The evidence leaves %1 answers to “%2”</source>
        <translation>証拠からは「%2」の答えが %1 通り残ります</translation>
    </message>
    <message>
        <source>The macro “%1” holds a formula, so only laws, clues, questions and other such macros can use it.</source>
        <translation>マクロ「%1」の中身は論理式なので、法則、手がかり、問い、同種のマクロでしか使えません。</translation>
    </message>
    <message>
        <source>law</source>
        <translation>法則</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>手がかり</translation>
    </message>
    <message>
        <source>question</source>
        <translation>問い</translation>
    </message>
    <message>
        <source>A crime is against a thing, or against a person whom a variable stands for.</source>
        <translation>犯罪の対象は、物か、変数が表す人物です。</translation>
    </message>
    <message>
        <source>Say what you mean, as in “#expect possible rule murder.” or “#expect impossible : married A B * dead B.”</source>
        <translation>「#expect possible rule murder.」や「#expect impossible : married A B * dead B.」のように、対象を書いてください。</translation>
    </message>
    <message>
        <source>A law or a clue can only add a fixed number to a variable, or take one from it, as in [T + 2].</source>
        <translation>法則や手がかりでは、[T + 2] のように、変数に決まった数を足すか引くことしかできません。</translation>
    </message>
    <message>
        <source>The words of a law or a question are plain text, with no placeholders. For a plain bracket, write \{ or \[.</source>
        <translation>法則や問いの文はただのテキストで、プレースホルダーは使えません。括弧そのものは \{ や \[ と書きます。</translation>
    </message>
    <message>
        <source>The player is told these words, so they can&apos;t be empty.</source>
        <translation>プレイヤーが読む文なので、空にはできません。</translation>
    </message>
    <message>
        <source>A question needs one free variable, whose value is the answer, as A is in “sometime takes A ring”.</source>
        <translation>問いには、「sometime takes A ring」の A のように、値が答えになる自由変数が一つ必要です。</translation>
    </message>
    <message>
        <source>A question asks for one thing, but this asks for both “%1” and “%2”. Bind one of them with “some”, or write “_” for it.</source>
        <translation>問いが尋ねるのは一つだけですが、これは「%1」と「%2」の両方を尋ねています。片方を「some」で束縛するか、「_」にしてください。</translation>
    </message>
    <message>
        <source>A crime with no victim needs a #question, to say what the detective must find out. For a murder, name the victim, as in “@crime B”.</source>
        <translation>被害者のいない犯罪には、探偵が突き止めることを示す #question が必要です。殺人なら「@crime B」のように被害者を指定してください。</translation>
    </message>
    <message>
        <source>Laws and clues have no effect until there is a #question.</source>
        <translation>#question がないと、法則と手がかりは効果がありません。</translation>
    </message>
    <message>
        <source>“%1” has no value here. In a clue with “for”, each variable of the claim gets its value there.</source>
        <translation>「%1」はここでは値を持ちません。「for」のある手がかりでは、主張の変数はすべてそこで値を得ます。</translation>
    </message>
    <message>
        <source>Only a person can be drawn out. Say who tells this clue, as in “@by A”.</source>
        <translation>話を引き出せるのは人物からだけです。「@by A」のように、この手がかりを語る人を指定してください。</translation>
    </message>
    <message>
        <source>Only a person can lie. Say who tells this clue, as in “@by A”.</source>
        <translation>嘘をつけるのは人物だけです。「@by A」のように、この手がかりを語る人を指定してください。</translation>
    </message>
    <message>
        <source>A lie needs “for”, to say when it is told: @lie for in T takes A ring</source>
        <translation>嘘には、いつつくかを示す「for」が必要です: @lie for in T takes A ring</translation>
    </message>
    <message>
        <source>The proof may use which “%1” this clue is about, but these words never say. Add {%1} to them, or claim only “some %1”.</source>
        <translation>証明はこの手がかりがどの「%1」についてかを使うことがありますが、文はそれを述べていません。{%1} を加えるか、主張を「some %1」だけにしてください。</translation>
    </message>
    <message>
        <source>There can be only one “@by” or “@examine” here.</source>
        <translation>ここに書ける「@by」または「@examine」は一つだけです。</translation>
    </message>
    <message>
        <source>A law is learnt from one person or thing, so a name should come here.</source>
        <translation>法則は一人の人物か一つの物から知るものなので、ここには名前が必要です。</translation>
    </message>
    <message>
        <source>“%1” has no value here. Use it in the claim, or after “if” or “for”.</source>
        <translation>「%1」はここでは値を持ちません。主張の中か、「if」や「for」の後で使ってください。</translation>
    </message>
    <message>
        <source>Only a place, a thing or a person can be examined.</source>
        <translation>調べられるのは場所、物、人物だけです。</translation>
    </message>
    <message>
        <source>The variables of “%1” can take more values together than the limit of %2. Use fewer of them at once, or smaller types.</source>
        <translation>「%1」の変数の値の組み合わせが上限の %2 を超えます。同時に使う変数を減らすか、型を小さくしてください。</translation>
    </message>
    <message>
        <source>“%1” has more variables for rounds at once than the limit of %2.</source>
        <translation>「%1」が同時に使うラウンドの変数が、上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>“%1” has no value here. Make it a parameter of the macro, or bind it with a word such as “some”.</source>
        <translation>「%1」はここでは値を持ちません。マクロの引数にするか、「some」などで束縛してください。</translation>
    </message>
    <message>
        <source>Written out, this has more parts than the limit of %1. Each “&lt;-&gt;” counts its sides twice.</source>
        <translation>展開すると、要素の数が上限の %1 を超えます。「&lt;-&gt;」は両辺を二回ずつ数えます。</translation>
    </message>
    <message>
        <source>This macro counts the copies of a fact, which a law or a clue can&apos;t do. Count them in a bwd predicate, and use that.</source>
        <translation>このマクロは事実の個数を数えますが、法則や手がかりではできません。bwd 述語で数えて、それを使ってください。</translation>
    </message>
    <message>
        <source>A law or a clue uses nothing up, so it takes no “%1”.</source>
        <translation>法則や手がかりは何も消費しないので、「%1」は付けられません。</translation>
    </message>
    <message>
        <source>A law or a clue can&apos;t count the copies of a fact. To count people or things, write: at_least 2 A (at A hall)</source>
        <translation>法則や手がかりは事実の個数を数えられません。人物や物を数えるには次のように書きます: at_least 2 A (at A hall)</translation>
    </message>
    <message>
        <source>Is a “*” missing before this?</source>
        <translation>この前に「*」が抜けていませんか？</translation>
    </message>
    <message>
        <source>“%1” makes no sense here. Is a “*” or a fact missing?</source>
        <translation>「%1」はここでは意味をなしません。「*」か事実が抜けていませんか？</translation>
    </message>
    <message>
        <source>What follows “%1” doesn&apos;t fit it. An example: %2</source>
        <translation>「%1」の後に続くものが合いません。例: %2</translation>
    </message>
    <message>
        <source>It doesn&apos;t fit this “%1” either.</source>
        <translation>この「%1」にも合いません。</translation>
    </message>
    <message>
        <source>“%1” must have the same value here and in “%2”, but it has another type there.</source>
        <translation>「%1」はここと「%2」で同じ値になる必要がありますが、型が異なります。</translation>
    </message>
    <message>
        <source>The other one is here.</source>
        <translation>もう一方はここにあります。</translation>
    </message>
    <message>
        <source>“%1” can never be drawn out, because it ends up being @after itself.</source>
        <translation>「%1」は @after をたどると自分自身に戻るため、決して引き出せません。</translation>
    </message>
    <message>
        <source>The numbers of “%1” go past the limit for laws and clues, which is %2.</source>
        <translation>「%1」の数の範囲が、法則と手がかりの上限 %2 を超えています。</translation>
    </message>
    <message>
        <source>“%1” could have more facts than the limit for laws and clues, which is %2. Give it fewer or smaller arguments.</source>
        <translation>「%1」の事実の数が、法則と手がかりの上限 %2 を超える可能性があります。引数を減らすか小さくしてください。</translation>
    </message>
    <message>
        <source>“%1” changes during the story, but the laws take what is #known to be the same in every round.</source>
        <translation>「%1」は物語の途中で変わりますが、法則は #known のものをどのラウンドでも同じと見なします。</translation>
    </message>
    <message>
        <source>This changes it.</source>
        <translation>これが変更しています。</translation>
    </message>
    <message>
        <source>A time of day needs a #clock for the stage of the crime. Without one, write the number of a round.</source>
        <translation>時刻を使うには、犯罪のステージに #clock が必要です。ない場合はラウンドの番号を書いてください。</translation>
    </message>
    <message>
        <source>This is before the clock starts, at %1.</source>
        <translation>時計が動き出す %1 より前の時刻です。</translation>
    </message>
    <message>
        <source>No round starts at this time. The nearest start at %1 and at %2.</source>
        <translation>この時刻に始まるラウンドはありません。近いのは %1 と %2 です。</translation>
    </message>
    <message>
        <source>“%1” stands for two things here. A word such as “some” needs a variable of its own, and reaches over only one fact or parenthesis.</source>
        <translation>「%1」がここで二つのものを表しています。「some」などには専用の変数が必要で、その範囲は一つの事実か括弧だけです。</translation>
    </message>
    <message>
        <source>No formula here has a variable “%1”.</source>
        <translation>ここの論理式に変数「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” and “%2” are of different types, so they can&apos;t be compared.</source>
        <translation>「%1」と「%2」は型が異なるため比較できません。</translation>
    </message>
    <message>
        <source>Nothing says what “%1” can be. Use it in a fact or as a round, or give it a type, as in [%1 : person].</source>
        <translation>「%1」が何になりうるか分かりません。事実の中かラウンドとして使うか、[%1 : person] のように型を付けてください。</translation>
    </message>
    <message>
        <source>That would change which clues draw out “%1”.</source>
        <translation>「%1」を引き出す手がかりが変わってしまいます。</translation>
    </message>
    <message>
        <source>That would change the kind of this clue, which a role or an expectation names. Give it “@kind %1” first.</source>
        <translation>ロールや期待値が参照している、この手がかりの種類が変わってしまいます。先に「@kind %1」を付けてください。</translation>
    </message>
    <message>
        <source>Two “&lt;-&gt;” in a row need parentheses.</source>
        <translation>「&lt;-&gt;」を二つ続けるには括弧が必要です。</translation>
    </message>
    <message>
        <source>“%1” is for rules and clauses. Here, “if this, then that” is written “this -&gt; that”.</source>
        <translation>「%1」はルールと節で使うものです。ここでは「A ならば B」を「A -&gt; B」と書きます。</translation>
    </message>
    <message>
        <source>After “=”, a macro holds the premises of a rule. For a formula of laws and clues, write a colon in its place.</source>
        <translation>「=」の後に来るのはルールの前提です。法則や手がかりの論理式には、代わりにコロンを書いてください。</translation>
    </message>
    <message>
        <source>A colon and a formula should follow this. An example: %1</source>
        <translation>この後にはコロンと論理式が必要です。例: %1</translation>
    </message>
    <message>
        <source>The annotations of %1 go before its colon.</source>
        <translation>%1 の注釈はコロンの前に書きます。</translation>
    </message>
    <message>
        <source>“%1” names nobody. The words of a clue can show only its free variables, and not those of a word such as “some”.</source>
        <translation>「%1」は誰も指していません。手がかりの文に出せるのは自由変数だけで、「some」などの変数は出せません。</translation>
    </message>
    <message>
        <source>With no story, nothing gives values to the variables of the clue %1. Bind them with “some” or “every”, or give it a “for” that reads only what is #known.</source>
        <translation>物語がないため、手がかり %1 の変数に値を与えるものがありません。「some」や「every」で束縛するか、#known のものだけを読む「for」を付けてください。</translation>
    </message>
    <message>
        <source>With those of %1, the puzzle is past the limit of %2 clues.</source>
        <translation>%1 の分を加えると、パズルの手がかりが上限の %2 件を超えます。</translation>
    </message>
    <message>
        <source>round %1 (%2)</source>
        <translation>ラウンド %1（%2）</translation>
    </message>
    <message>
        <source>%1 Here %2.</source>
        <translation>%1 ここで %2。</translation>
    </message>
    <message>
        <source>The story breaks the law %1.</source>
        <translation>物語が法則 %1 に違反しています。</translation>
    </message>
    <message>
        <source>The story breaks the law %1 in %2: “%3”</source>
        <translation>物語が %2 で法則 %1 に違反しています:「%3」</translation>
    </message>
    <message>
        <source>The question %1 has no answer when the story ends.</source>
        <translation>物語の終わりに、問い %1 の答えがありません。</translation>
    </message>
    <message>
        <source>The question %1 has more than one answer.</source>
        <translation>問い %1 の答えが複数あります。</translation>
    </message>
    <message>
        <source>The answer to the question %1 is not the one who commits the crime. The first question about a person must ask who did it.</source>
        <translation>問い %1 の答えが犯人ではありません。人物についての最初の問いは、犯人を尋ねる必要があります。</translation>
    </message>
    <message>
        <source>The code of lies does not allow the lie %1.</source>
        <translation>嘘の掟は、嘘 %1 を認めていません。</translation>
    </message>
    <message>
        <source>The code of lies does not allow the lie %1 about %2.</source>
        <translation>嘘の掟は、%2 についての嘘 %1 を認めていません。</translation>
    </message>
    <message>
        <source>The lie %1 is true.</source>
        <translation>嘘 %1 が真になっています。</translation>
    </message>
    <message>
        <source>The lie %1 is true of %2.</source>
        <translation>嘘 %1 が %2 について真になっています。</translation>
    </message>
    <message>
        <source>The clue %1 is not true.</source>
        <translation>手がかり %1 が真ではありません。</translation>
    </message>
    <message>
        <source>The clue %1 is not true of %2.</source>
        <translation>手がかり %1 が %2 について真ではありません。</translation>
    </message>
    <message>
        <source>All the story&apos;s clues together leave the question “%1” open. Add a clue or a law that bears on it.</source>
        <translation>物語の手がかりをすべて合わせても、問い「%1」が決まりません。関係する手がかりか法則を加えてください。</translation>
    </message>
    <message>
        <source>It is fair, but only if the culprit&apos;s own words give them away. Add clues that others tell, or that are found.</source>
        <translation>フェアですが、犯人自身の言葉で正体が分かる場合に限られます。他人が語る手がかりや、見つかる手がかりを加えてください。</translation>
    </message>
    <message>
        <source>It is fair, but the clues of the kind %1 leave fewer than %2 suspects. Add clues of other kinds that clear people.</source>
        <translation>フェアですが、種類 %1 の手がかりだけで容疑者が %2 人未満になります。容疑を晴らす別の種類の手がかりを加えてください。</translation>
    </message>
    <message>
        <source>It is fair, but what is found leaves fewer than %1 suspects. Add clues that people tell.</source>
        <translation>フェアですが、発見物だけで容疑者が %1 人未満になります。人が語る手がかりを加えてください。</translation>
    </message>
    <message>
        <source>It is fair, but no clue has to be drawn out to find the culprit. Add clues with @after that clear people.</source>
        <translation>フェアですが、何も引き出さなくても犯人が分かります。容疑を晴らす @after 付きの手がかりを加えてください。</translation>
    </message>
    <message>
        <source>It is fair, but no chain of small steps leads to the answers. Add clues that say more directly who was where, or split a law that says several things.</source>
        <translation>フェアですが、小さなステップの連鎖では答えに届きません。誰がどこにいたかをもっと直接に述べる手がかりを加えるか、複数のことを述べる法則を分けてください。</translation>
    </message>
    <message>
        <source>The laws alone answer every question, so there is nothing to deduce.</source>
        <translation>法則だけですべての問いに答えられるため、推理することがありません。</translation>
    </message>
    <message>
        <source>It is fair, but easier than was asked for. Clues that each say less make a case harder.</source>
        <translation>フェアですが、指定より簡単です。一つひとつの手がかりの情報を減らすと難しくなります。</translation>
    </message>
    <message>
        <source>It is fair, but harder than was asked for. Clues that each say more make a case easier.</source>
        <translation>フェアですが、指定より難しくなっています。一つひとつの手がかりの情報を増やすと簡単になります。</translation>
    </message>
    <message>
        <source>It is fair, but its chain needs no clue of the kind %1.</source>
        <translation>フェアですが、推理に種類 %1 の手がかりが要りません。</translation>
    </message>
    <message>
        <source>It is fair, but its chain needs fewer than %1 kinds of clue.</source>
        <translation>フェアですが、推理に要る手がかりが %1 種類未満です。</translation>
    </message>
    <message>
        <source>With those of %1, a story is past the limit of %2 clues. Narrow its “if”.</source>
        <translation>%1 の分を加えると、物語の手がかりが上限の %2 件を超えます。「if」を絞ってください。</translation>
    </message>
    <message>
        <source>The shape %1 needs a whole number from %2 to %3.</source>
        <translation>形 %1 には %2 から %3 の整数が必要です。</translation>
    </message>
    <message>
        <source>No clue is of the kind %1. The kinds are: %2.</source>
        <translation>種類 %1 の手がかりはありません。種類は次のとおりです: %2。</translation>
    </message>
    <message>
        <source>The shape drawn_out needs a clue with @after.</source>
        <translation>形 drawn_out には @after 付きの手がかりが必要です。</translation>
    </message>
    <message>
        <source>Checking %1 against a story is past the limit of %2 tests. Give it fewer variables, or split it.</source>
        <translation>%1 を物語と照合する回数が上限の %2 を超えます。変数を減らすか、分割してください。</translation>
    </message>
    <message>
        <source>A law or a clue reads %1, which is past the limit of %2 possible facts.</source>
        <translation>法則か手がかりが %1 を読みますが、ありうる事実の数が上限の %2 を超えます。</translation>
    </message>
    <message>
        <source>a predicate that they read</source>
        <translation>それらが読む述語</translation>
    </message>
    <message>
        <source>the law %1</source>
        <translation>法則 %1</translation>
    </message>
    <message>
        <source>the question %1</source>
        <translation>問い %1</translation>
    </message>
    <message>
        <source>a clue of the kind %1</source>
        <translation>種類 %1 の手がかり</translation>
    </message>
    <message>
        <source>Spelt out for every person, thing and round, the laws and clues are past the limit of %1 terms. The largest is %2.</source>
        <translation>すべての人物、物、ラウンドについて展開すると、法則と手がかりが上限の %1 項を超えます。最大なのは %2 です。</translation>
    </message>
    <message>
        <source>The prover met its limit of work before it could tell what follows from the clues.</source>
        <translation>手がかりから何が導けるか分かる前に、証明器が作業量の上限に達しました。</translation>
    </message>
    <message>
        <source>A case with questions of its own can&apos;t be chosen by its motive.</source>
        <translation>独自の問いを持つ事件は、動機では選べません。</translation>
    </message>
    <message>
        <source>No crime was committed.</source>
        <translation>犯罪は起きませんでした。</translation>
    </message>
    <message>
        <source>The crime needs somebody who commits it. Name them with @by.</source>
        <translation>犯罪には実行する人が必要です。@by で指定してください。</translation>
    </message>
    <message>
        <source>The culprit did not live to be questioned.</source>
        <translation>犯人は取り調べの前に亡くなりました。</translation>
    </message>
    <message>
        <source>A case needs a #question whose answer is the person who did it.</source>
        <translation>事件には、犯人を答えとする #question が必要です。</translation>
    </message>
    <message>
        <source>There is no rule named “%1”.</source>
        <translation>「%1」というルールはありません。</translation>
    </message>
    <message>
        <source>“%1” has no outcome named “%2”.</source>
        <translation>「%1」に「%2」という結果はありません。</translation>
    </message>
    <message>
        <source>These rules have no ending. Mark one with @stop.</source>
        <translation>このルールには結末がありません。@stop で指定してください。</translation>
    </message>
    <message>
        <source>“%1” is no ending, as it has no @stop.</source>
        <translation>「%1」には @stop がないため、結末ではありません。</translation>
    </message>
    <message>
        <source>There is no pattern named “%1”.</source>
        <translation>「%1」というパターンはありません。</translation>
    </message>
    <message>
        <source>These rules have no invariant. State one with #never or #always.</source>
        <translation>このルールには不変条件がありません。#never か #always で書いてください。</translation>
    </message>
    <message>
        <source>A story was found that the engine does not tell to its end.</source>
        <translation>見つかった物語を、エンジンが最後まで再生できません。</translation>
    </message>
    <message>
        <source>The machine ran out of memory.</source>
        <translation>メモリが足りなくなりました。</translation>
    </message>
    <message>
        <source>A story met a limit of the engine: %1</source>
        <translation>物語がエンジンの上限に達しました: %1</translation>
    </message>
    <message>
        <source>There is never any “%1”.</source>
        <translation>「%1」が存在することはありません。</translation>
    </message>
    <message>
        <source>There is always exactly one “%1”.</source>
        <translation>「%1」は常にちょうど一つあります。</translation>
    </message>
    <message>
        <source>There are always exactly %1 of “%2”.</source>
        <translation>「%2」は常にちょうど %1 個あります。</translation>
    </message>
    <message>
        <source>There is always at least one “%1”.</source>
        <translation>「%1」は常に一つ以上あります。</translation>
    </message>
    <message>
        <source>There is never more than one “%1”.</source>
        <translation>「%1」が一つより多くなることはありません。</translation>
    </message>
    <message>
        <source>There are never more than %1 of “%2”.</source>
        <translation>「%2」が %1 個より多くなることはありません。</translation>
    </message>
    <message>
        <source>The count “%1” always comes to exactly %2.</source>
        <translation>合計「%1」は常にちょうど %2 です。</translation>
    </message>
    <message>
        <source>The count “%1” never comes to more than %2.</source>
        <translation>合計「%1」が %2 を超えることはありません。</translation>
    </message>
    <message>
        <source>The count “%1” never comes to less than %2.</source>
        <translation>合計「%1」が %2 を下回ることはありません。</translation>
    </message>
    <message>
        <source>%1 That is so for each %2.</source>
        <translation>%1 これは各 %2 について成り立ちます。</translation>
    </message>
    <message>
        <source>%1 Other such counts rule out the rest.</source>
        <translation>%1 残りも同様の合計で否定されます。</translation>
    </message>
    <message>
        <source>The rule %1 can never fire. %2</source>
        <translation>ルール %1 は決して発火しません。%2</translation>
    </message>
    <message>
        <source>“%1” can only come from what needs it first.</source>
        <translation>「%1」を作れるのは、先にそれを必要とするものだけです。</translation>
    </message>
    <message>
        <source>No transition that can fire leads to the stage %1.</source>
        <translation>ステージ %1 へ進む遷移で、発火できるものがありません。</translation>
    </message>
    <message>
        <source>“%1” is there, and no rule that can fire uses it up.</source>
        <translation>「%1」があり、それを消費するルールで発火できるものがありません。</translation>
    </message>
    <message>
        <source>No clause can prove “%1”.</source>
        <translation>「%1」を証明できる節がありません。</translation>
    </message>
    <message>
        <source>There are fewer than %1 of “%2”, and no rule that can fire makes more.</source>
        <translation>「%2」は %1 個未満で、それを増やすルールで発火できるものがありません。</translation>
    </message>
    <message>
        <source>“%1” is not there, and no rule that can fire makes it.</source>
        <translation>「%1」がなく、それを作るルールで発火できるものがありません。</translation>
    </message>
    <message>
        <source>No rule that can still fire leads to it, whatever the facts are.</source>
        <translation>事実がどうであれ、まだ発火できるルールでそこへ至るものはありません。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>“%1”, and for that “%2”</source>
        <translation>「%1」と、そのための「%2」</translation>
    </message>
    <message>
        <source>Every way there needs something that the rules can never supply. One needs %1. %2</source>
        <translation>どの道筋にも、ルールが決して用意できないものが必要です。たとえば %1 です。%2</translation>
    </message>
    <message>
        <source>It needs %1. %2</source>
        <translation>%1 が必要です。%2</translation>
    </message>
    <message>
        <source>The ways to cast the pattern passed the limit of %1.</source>
        <translation>パターンへの配役の数が上限の %1 を超えました。</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>探索を停止しました。</translation>
    </message>
    <message>
        <source>The search reached its limit on states.</source>
        <translation>探索が状態数の上限に達しました。</translation>
    </message>
    <message>
        <source>The search reached its limit of %1 MiB of memory.</source>
        <translation>探索がメモリの上限 %1 MiB に達しました。</translation>
    </message>
    <message>
        <source>The search reached its limit on effort.</source>
        <translation>探索が作業量の上限に達しました。</translation>
    </message>
    <message>
        <source>A story was still going at the limit of %1 steps.</source>
        <translation>上限の %1 ステップでも続いている物語がありました。</translation>
    </message>
    <message>
        <source>It is so already.</source>
        <translation>すでにそうなっています。</translation>
    </message>
    <message>
        <source>It takes one move.</source>
        <translation>一手で起こります。</translation>
    </message>
    <message>
        <source>The shortest story takes %1 moves.</source>
        <translation>最短の物語は %1 手です。</translation>
    </message>
    <message>
        <source>This story takes %1 moves. There may be a shorter one.</source>
        <translation>この物語は %1 手です。もっと短いものがあるかもしれません。</translation>
    </message>
    <message>
        <source>This story takes %1 moves. There may be a shorter one, but none with fewer than %2.</source>
        <translation>この物語は %1 手です。もっと短いものがあるかもしれませんが、%2 手未満のものはありません。</translation>
    </message>
    <message>
        <source>The story has ended.</source>
        <translation>物語は終わっています。</translation>
    </message>
    <message>
        <source>The story has no steps left.</source>
        <translation>物語に残りのステップがありません。</translation>
    </message>
    <message>
        <source>Every state up to step %1 from here was visited, %2 in all.</source>
        <translation>ここから %1 ステップまでの状態をすべて調べました（計 %2）。</translation>
    </message>
    <message>
        <source>Every state that the story can reach was visited, %1 in all.</source>
        <translation>物語が到達できる状態をすべて調べました（計 %1）。</translation>
    </message>
    <message>
        <source>%1 It happens in none of them, though a longer story was not ruled out.</source>
        <translation>%1 そのどれでも起きませんが、もっと長い物語は否定されていません。</translation>
    </message>
    <message>
        <source>%1 It happens in none of them.</source>
        <translation>%1 そのどれでも起きません。</translation>
    </message>
    <message>
        <source>%1 States that differ only in what can&apos;t matter count as one.</source>
        <translation>%1 関係のない点だけが違う状態は、一つと数えています。</translation>
    </message>
    <message>
        <source>%1 That holds while nobody types a line.</source>
        <translation>%1 これは誰も入力しない限り成り立ちます。</translation>
    </message>
    <message>
        <source>%1 That holds while the game&apos;s answers, such as “%2”, stay as they are.</source>
        <translation>%1 これは「%2」などのゲームの答えが変わらない限り成り立ちます。</translation>
    </message>
    <message>
        <source>%1 States visited: %2.</source>
        <translation>%1 調べた状態: %2。</translation>
    </message>
    <message>
        <source>%1 States visited: %2. If it can happen, it takes at least %3 moves.</source>
        <translation>%1 調べた状態: %2。起こるとしても %3 手以上かかります。</translation>
    </message>
    <message>
        <source>%1 can draw more than %2 different ways.</source>
        <translation>%1 の抽選は %2 通りを超えます。</translation>
    </message>
    <message>
        <source>The ways to go on from one state passed the limit of %1.</source>
        <translation>一つの状態からの進み方が上限の %1 を超えました。</translation>
    </message>
    <message>
        <source>%1 reads a typed line, which may be anything.</source>
        <translation>%1 は入力された行を読みますが、その内容は何でもありえます。</translation>
    </message>
    <message>
        <source>The case could not be proved: %1</source>
        <translation>事件を証明できませんでした: %1</translation>
    </message>
    <message>
        <source>a clause of %1 needs a persistent fact</source>
        <translation>%1 の節が永続的な事実を必要とします</translation>
    </message>
    <message>
        <source>The role %1 has no effect without a #question.</source>
        <translation>役割 %1 は #question がなければ効果がありません。</translation>
    </message>
    <message>
        <source>The role interview must be questions or account.</source>
        <translation>役割 interview は questions か account でなければなりません。</translation>
    </message>
    <message>
        <source>The role accusation must be questions or reconstruction.</source>
        <translation>役割 accusation は questions か reconstruction でなければなりません。</translation>
    </message>
    <message>
        <source>It is fair and hard, but needs no clue that takes %1 presentations to draw out.</source>
        <translation>公正で難しい事件ですが、引き出すのに %1 回の提示が要る手がかりを必要としません。</translation>
    </message>
    <message>
        <source>A shape is one of: kinds N, needs KIND, leaves KIND N, findings_leave N, drawn_out, hard_draws N, idle N.</source>
        <translation>形は次のいずれかです: kinds N, needs KIND, leaves KIND N, findings_leave N, drawn_out, hard_draws N, idle N。</translation>
    </message>
    <message>
        <source>Saw nobody</source>
        <translation>誰も見ていない</translation>
    </message>
    <message>
        <source>Least vouched for, of those with a motive</source>
        <translation>動機がある人のうち、最も裏付けが少ない</translation>
    </message>
    <message>
        <source>Claims the room where the weapon was left</source>
        <translation>凶器が残された部屋にいたと言う</translation>
    </message>
    <message>
        <source>A motive, and not seen far from the body</source>
        <translation>動機があり、遺体から離れた場所で目撃されていない</translation>
    </message>
    <message>
        <source>Most spoken of</source>
        <translation>最もよく話題にされる</translation>
    </message>
    <message>
        <source>Holds most back</source>
        <translation>最も多くを隠している</translation>
    </message>
    <message>
        <source>%1 starts like a packed rule set, but is not whole JSON. Pack the rules again.</source>
        <translation>%1 はパックされたルールのように始まっていますが、完全な JSON ではありません。ルールをもう一度パックしてください。</translation>
    </message>
    <message>
        <source>%1 is JSON, but not a packed rule set.</source>
        <translation>%1 は JSON ですが、パックされたルールではありません。</translation>
    </message>
    <message>
        <source>%1 was packed by a newer Plotwright, in format %2.</source>
        <translation>%1 は新しい Plotwright によって形式 %2 でパックされています。</translation>
    </message>
    <message>
        <source>The packed rule set %1 is damaged at “%2”. Pack the rules again.</source>
        <translation>パックされたルール %1 は「%2」の箇所が壊れています。ルールをもう一度パックしてください。</translation>
    </message>
    <message>
        <source>A story&apos;s web page needs the web runtime, which this copy of Plotwright was built without. In the source folder, run ./dev web. Then export again, or make the package again with ./dev package.</source>
        <translation>物語のウェブページにはウェブ用ランタイムが必要ですが、この Plotwright はそれなしでビルドされています。ソースフォルダーで ./dev web を実行してから、もう一度エクスポートするか、./dev package でパッケージを作り直してください。</translation>
    </message>
    <message>
        <source>The stage “%1” leaves choices to a plugin, which a web page can&apos;t run.</source>
        <translation>ステージ「%1」は選択をプラグインに任せていますが、ウェブページではプラグインを実行できません。</translation>
    </message>
    <message>
        <source>This needs the whole story, and it has forgotten its first %1 events.</source>
        <translation>これには物語全体が必要ですが、最初の %1 件の出来事は忘れられています。</translation>
    </message>
    <message>
        <source>The rules have no #pattern “%1”.</source>
        <translation>ルールに #pattern「%1」はありません。</translation>
    </message>
    <message>
        <source>The story has forgotten event %1.</source>
        <translation>物語は出来事 %1 を忘れています。</translation>
    </message>
    <message>
        <source>Neither “since” nor “limit” can be below 0.</source>
        <translation>「since」も「limit」も 0 未満にはできません。</translation>
    </message>
    <message>
        <source>The story was still going at the limit of %1 events.</source>
        <translation>出来事が上限の %1 件に達しても、物語は終わりませんでした。</translation>
    </message>
    <message>
        <source>A module can&apos;t start the story. Its user does.</source>
        <translation>モジュールは物語を開始できません。開始するのは使う側です。</translation>
    </message>
    <message>
        <source>%1 is a module, so it takes “#use”.</source>
        <translation>%1 はモジュールなので、「#use」で使います。</translation>
    </message>
    <message>
        <source>Modules are used more often than the limit of %1.</source>
        <translation>モジュールの使用回数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>%1 does not start with a #module line. Give it one, or read it with “#include”.</source>
        <translation>%1 は #module の行で始まっていません。その行を加えるか、「#include」で読み込んでください。</translation>
    </message>
    <message>
        <source>A module is already in use as “%1”. Give this use a name of its own with “as”.</source>
        <translation>「%1」という名前でモジュールがすでに使われています。「as」で別の名前を付けてください。</translation>
    </message>
    <message>
        <source>“#module” comes first in its file.</source>
        <translation>「#module」はファイルの先頭に書きます。</translation>
    </message>
    <message>
        <source>“%1” belongs in a file that starts with “#module”, outside any “#if”.</source>
        <translation>「%1」は「#module」で始まるファイルの、「#if」の外に書きます。</translation>
    </message>
    <message>
        <source>%1 To keep a module&apos;s names apart from others, use it with “as”.</source>
        <translation>%1 モジュールの名前をほかと分けるには、「as」を付けて使ってください。</translation>
    </message>
    <message>
        <source>The module “%1” has a %2 called “%3”, but does not offer it.</source>
        <translation>モジュール「%1」には「%3」(%2) がありますが、公開されていません。</translation>
    </message>
    <message>
        <source>The option “%1” is fixed here, so it can&apos;t be set. Give it an option of your own to follow.</source>
        <translation>オプション「%1」はここでは固定されていて、設定できません。連動させる自分のオプションを渡してください。</translation>
    </message>
    <message>
        <source>“%1” is not one of the standard modules: %2. For one of your own, write its path in quotes.</source>
        <translation>「%1」は標準モジュール (%2) にありません。自作のモジュールは、パスを引用符で囲んで書いてください。</translation>
    </message>
    <message>
        <source>It shows here, in the module.</source>
        <translation>モジュール内のここで現れます。</translation>
    </message>
    <message>
        <source>In this use of “%1”: %2</source>
        <translation>「%1」のこの使用で: %2</translation>
    </message>
    <message>
        <source>The module takes it here.</source>
        <translation>モジュールはここで受け取ります。</translation>
    </message>
    <message>
        <source>The name of a %1 should come here.</source>
        <translation>ここには名前 (%1) が必要です。</translation>
    </message>
    <message>
        <source>The module “%1” takes a %2 called “%3”. Declare one, or give it one of yours, as in “with %3 = NAME”.</source>
        <translation>モジュール「%1」には「%3」(%2) が必要です。宣言するか、「with %3 = NAME」のように自分のものを渡してください。</translation>
    </message>
    <message>
        <source>The module “%1” takes “%2”, but this is “%3”.</source>
        <translation>モジュール「%1」が受け取るのは「%2」ですが、これは「%3」です。</translation>
    </message>
    <message>
        <source>The module “%1” takes a pred for “%2”, but “%3” is a bwd.</source>
        <translation>モジュール「%1」の「%2」には pred が必要ですが、「%3」は bwd です。</translation>
    </message>
    <message>
        <source>The module “%1” takes an event for “%2”, so “%3” needs “@event”.</source>
        <translation>モジュール「%1」の「%2」には出来事が必要なので、「%3」に「@event」を付けてください。</translation>
    </message>
    <message>
        <source>This module offers “%1”, but declares no such thing.</source>
        <translation>このモジュールは「%1」を公開していますが、その宣言がありません。</translation>
    </message>
    <message>
        <source>Only a law, a clue or a question has bare words. Put “@say” before these.</source>
        <translation>文をそのまま書けるのは法則、手がかり、問いだけです。前に「@say」を付けてください。</translation>
    </message>
    <message>
        <source>“%1” is both a %2 and a %3. Say which, as in “#override rule %1”. The other words are pred, value, law, clue and question.</source>
        <translation>「%1」は %2 でも %3 でもあります。「#override rule %1」のようにどちらかを示してください。ほかに pred、value、law、clue、question が使えます。</translation>
    </message>
    <message>
        <source>There is nothing called “%1” to override.</source>
        <translation>上書きできる「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” is given twice here.</source>
        <translation>「%1」がここで 2 回指定されています。</translation>
    </message>
    <message>
        <source>The module “%1” has no parameter, option or need called “%2”.</source>
        <translation>モジュール「%1」に「%2」というパラメーター、オプション、欲求はありません。</translation>
    </message>
    <message>
        <source>The module “%1” has no rule, law or clue called “%2”.</source>
        <translation>モジュール「%1」に「%2」というルール、法則、手がかりはありません。</translation>
    </message>
    <message>
        <source>“%1” is a name in the standard library, which can&apos;t be changed.</source>
        <translation>「%1」は標準ライブラリの名前なので、変更できません。</translation>
    </message>
    <message>
        <source>Unpacked, its events pass the limit of %1 MiB.</source>
        <translation>展開すると、出来事が上限の %1 MiB を超えます。</translation>
    </message>
</context>
<context>
    <name>OrbitBuilder</name>
    <message numerus="yes">
        <source>Folded: %L1 of the %Ln people tied to them are shown, the rarest ties first.</source>
        <translation>
            <numerusform>折りたたみ中: つながりのある %Ln 人のうち %L1 人を、珍しいつながりから順に表示しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Folded: %L1 of the %Ln people two ties away are shown.</source>
        <translation>
            <numerusform>折りたたみ中: 2 つ先の %Ln 人のうち %L1 人を表示しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln ties among them are left out.</source>
        <translation>
            <numerusform>この人たちの間のつながり %Ln 件は省いています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PageWriter</name>
    <message>
        <source>No fact is about them alone.</source>
        <translation>この人物だけについての事実はありません。</translation>
    </message>
    <message>
        <source>They have no ties.</source>
        <translation>この人物につながりはありません。</translation>
    </message>
    <message>
        <source>Their life is all routine.</source>
        <translation>この人物の生活は日常ばかりです。</translation>
    </message>
    <message>
        <source>Nothing has happened to them yet.</source>
        <translation>この人物にはまだ何も起きていません。</translation>
    </message>
    <message>
        <source>A cast of %L1</source>
        <translation>登場人物 %L1 人</translation>
    </message>
    <message>
        <source>Click a name or a portrait to read that person&apos;s facts, ties and life.</source>
        <translation>名前か肖像をクリックすると、その人物の事実、つながり、これまでの人生を読めます。</translation>
    </message>
    <message>
        <source>Nobody has ties.</source>
        <translation>誰にもつながりはありません。</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>まだ何も起きていません。</translation>
    </message>
    <message>
        <source>%1 in the rules</source>
        <translation>ルールでは %1</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死亡</translation>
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
        <translation>インターフェース %1 向けに作られています。このバージョンが対応するのは %2 です。</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 には次のどれかを指定します: %2</translation>
    </message>
    <message>
        <source>A studio for people who design story rules.</source>
        <translation>物語のルールを設計する人のためのスタジオ。</translation>
    </message>
    <message>
        <source>A rule file or a saved run.</source>
        <translation>ルールファイル、または保存した実行記録。</translation>
    </message>
    <message>
        <source>The colours.</source>
        <translation>配色。</translation>
    </message>
    <message>
        <source>What to show first.</source>
        <translation>最初に表示する画面。</translation>
    </message>
</context>
<context>
    <name>ReachEnquiry</name>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>In the story that was shown, of seed %1.</source>
        <translation>表示していた物語（シード %1）について。</translation>
    </message>
    <message>
        <source>From the start of seed %1.</source>
        <translation>シード %1 の最初から。</translation>
    </message>
    <message>
        <source>From where the set-up of seed %1 ends. Another set-up may differ.</source>
        <translation>シード %1 の準備が終わった所から。別の準備では結果が違うことがあります。</translation>
    </message>
    <message>
        <source>From before the set-up, with the cast of seed %1.</source>
        <translation>準備の前から（シード %1 の登場人物）。</translation>
    </message>
    <message>
        <source>From just after %1 of seed %2.</source>
        <translation>シード %2 の %1 の直後から。</translation>
    </message>
    <message>
        <source>States visited: %L1</source>
        <translation>調べた状態: %L1</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>起こりえない</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>起こりうる</translation>
    </message>
    <message>
        <source>The shortest story</source>
        <translation>最短の物語</translation>
    </message>
    <message>
        <source>A story that gets there</source>
        <translation>そこへ至る物語</translation>
    </message>
    <message>
        <source>Agents got there in %L1 of %L2 so far</source>
        <translation>これまで %L2 件中 %L1 件でエージェントが到達</translation>
    </message>
    <message>
        <source>%L1 of %L2 stories</source>
        <translation>%L2 件中 %L1 件の物語</translation>
    </message>
    <message>
        <source>The search gave up, but agents got there by themselves. There may be a shorter story.</source>
        <translation>探索は打ち切られましたが、エージェントは自力で到達しました。もっと短い物語があるかもしれません。</translation>
    </message>
    <message>
        <source>Never possible</source>
        <translation>最初から起こりえない</translation>
    </message>
    <message>
        <source>Not lost</source>
        <translation>まだ失われていない</translation>
    </message>
    <message>
        <source>It can still happen after the story&apos;s last step.</source>
        <translation>物語の最後のステップの後でも、まだ起こりえます。</translation>
    </message>
    <message>
        <source>It happens in this story.</source>
        <translation>この物語で起きています。</translation>
    </message>
    <message>
        <source>It can go on like this</source>
        <translation>このように続けられます</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
    <message>
        <source>That was the player&apos;s own choice.</source>
        <translation>これはプレイヤー自身の選択でした。</translation>
    </message>
    <message>
        <source>The player&apos;s last choice was %1: %2</source>
        <translation>プレイヤーの最後の選択は %1 でした: %2</translation>
    </message>
    <message>
        <source>Go to the choice</source>
        <translation>その選択へ移動</translation>
    </message>
    <message>
        <source>From then on: %1</source>
        <translation>それ以降: %1</translation>
    </message>
    <message>
        <source>Lost at %1</source>
        <translation>%1 で失われた</translation>
    </message>
    <message>
        <source>Lost at %1, or earlier</source>
        <translation>%1 かそれ以前に失われた</translation>
    </message>
    <message>
        <source>It could have gone on like this</source>
        <translation>このように続けられたはずです</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>探索を停止しました。</translation>
    </message>
    <message>
        <source>Try a smaller cast, or a cursor nearer the end. “Find a story” can still look for a dead end.</source>
        <translation>登場人物を減らすか、カーソルを終わりに近づけてください。行き止まりは「物語を探す」でも探せます。</translation>
    </message>
    <message>
        <source>Too large to draw</source>
        <translation>大きすぎて描けません</translation>
    </message>
    <message>
        <source>This world has more than %L1 states. %2</source>
        <translation>この世界の状態は %L1 個を超えます。%2</translation>
    </message>
    <message>
        <source>Not all of its moves can be listed. %1</source>
        <translation>すべての手を列挙することができません。%1</translation>
    </message>
    <message>
        <source>Its states have more than %L1 moves between them. %2</source>
        <translation>状態の間の手が %L1 個を超えます。%2</translation>
    </message>
    <message>
        <source>States: %L1</source>
        <translation>状態: %L1</translation>
    </message>
    <message>
        <source>That is how often agents get there by themselves. The true share is likely from %1% to %2%.</source>
        <translation>エージェントが自力で到達する頻度です。真の割合はおそらく %1%〜%2% です。</translation>
    </message>
</context>
<context>
    <name>RuleGraphBuilder</name>
    <message>
        <source>Click to show some of them.</source>
        <translation>クリックするとその一部を表示します。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more rules</source>
        <translation>
            <numerusform>ほか %Ln 個のルール</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Folded: %L1 of %Ln rules are shown.</source>
        <translation>
            <numerusform>折りたたみ中: %Ln 個のルールのうち %L1 個を表示しています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleReader</name>
    <message>
        <source>outcomes whose probabilities add up to 1</source>
        <translation>確率の合計が 1 になる結果</translation>
    </message>
    <message>
        <source>false, since scores can&apos;t be reset</source>
        <translation>false（得点はリセットできないため）</translation>
    </message>
    <message>
        <source>a list of %1, as where %2 first appears</source>
        <translation>%2 の初出と同じ長さ %1 のリスト</translation>
    </message>
</context>
<context>
    <name>RunCaptions</name>
    <message>
        <source>Set-up</source>
        <translation>準備</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>ステップ %L1</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>上位四分位</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>下位四分位</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
</context>
<context>
    <name>StateDiagram</name>
    <message>
        <source>Ending</source>
        <translation>結末</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>No steps left</source>
        <translation>残りステップなし</translation>
    </message>
    <message>
        <source>Meets a limit</source>
        <translation>上限に到達</translation>
    </message>
    <message>
        <source>No ending from here</source>
        <translation>ここから結末へは行けない</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 の番</translation>
    </message>
    <message>
        <source>Moves to get here: %L1</source>
        <translation>ここまでの手数: %L1</translation>
    </message>
    <message>
        <source>Changes nothing: %1</source>
        <translation>何も変えない: %1</translation>
    </message>
    <message>
        <source>Endings (green): %L1.</source>
        <translation>結末（緑）: %L1。</translation>
    </message>
    <message>
        <source>Dead ends (red): %L1.</source>
        <translation>行き止まり（赤）: %L1。</translation>
    </message>
    <message>
        <source>Others that lead to no ending (ringed): %L1.</source>
        <translation>ほかに結末へ至らない状態（枠付き）: %L1。</translation>
    </message>
    <message>
        <source>Click a state to open a story that leads to it.</source>
        <translation>状態をクリックすると、そこへ至る物語が開きます。</translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>ステップ %L1</translation>
    </message>
    <message>
        <source>Set-up step %L1</source>
        <translation>準備ステップ %L1</translation>
    </message>
    <message>
        <source>The story ends here, at a stop rule.</source>
        <translation>物語は終了ルールによりここで終わります。</translation>
    </message>
    <message>
        <source>The story ends here: no move is left.</source>
        <translation>手が尽きたため、物語はここで終わります。</translation>
    </message>
    <message>
        <source>The story ends here, at its bound on steps.</source>
        <translation>ステップの上限に達したため、物語はここで終わります。</translation>
    </message>
    <message>
        <source>In the rule %1: %2</source>
        <translation>ルール %1: %2</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
    <message>
        <source>Set-up: %1</source>
        <translation>準備: %1</translation>
    </message>
</context>
<context>
    <name>Summariser</name>
    <message>
        <source>Unnamed rule</source>
        <translation>名前のないルール</translation>
    </message>
    <message>
        <source>(the remainder of %1)</source>
        <translation>（%1 の余り）</translation>
    </message>
    <message>
        <source>(the lesser of %1 and %2)</source>
        <translation>（%1 と %2 の小さいほう）</translation>
    </message>
    <message>
        <source>(the greater of %1 and %2)</source>
        <translation>（%1 と %2 の大きいほう）</translation>
    </message>
    <message>
        <source>someone</source>
        <translation>誰か</translation>
    </message>
    <message>
        <source>something</source>
        <translation>何か</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>%1 (×%2)</source>
        <translation>%1（×%2）</translation>
    </message>
    <message>
        <source>Typed in: %1</source>
        <translation>入力: %1</translation>
    </message>
    <message>
        <source>%1 may be any %2</source>
        <translation>%1 は任意の %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 は %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 は %2 ではない</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 は %2 未満</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 は %2 以下</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 は %2 より大きい</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 は %2 以上</translation>
    </message>
    <message>
        <source>Not so: %1</source>
        <translation>成り立たないこと: %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>、かつ </translation>
    </message>
    <message>
        <source>A reaction in %1</source>
        <translation>%1 での反応</translation>
    </message>
    <message>
        <source>After each round of %1</source>
        <translation>%1 の各ラウンドの後</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1 から %2 へ</translation>
    </message>
    <message>
        <source>A rule of %1</source>
        <translation>%1 のルール</translation>
    </message>
    <message>
        <source>An urgent move by %1, in %2</source>
        <translation>%2 での %1 の緊急の手</translation>
    </message>
    <message>
        <source>A move by %1, in %2</source>
        <translation>%2 での %1 の手</translation>
    </message>
    <message>
        <source>Say that %1.</source>
        <translation>例: %1。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 に %1</translation>
    </message>
    <message>
        <source>A crime against %1.</source>
        <translation>%1 に対する犯罪です。</translation>
    </message>
    <message>
        <source>Ends the story.</source>
        <translation>物語を終えます。</translation>
    </message>
    <message>
        <source>Ends the stage.</source>
        <translation>ステージを終えます。</translation>
    </message>
    <message>
        <source>%1, for good</source>
        <translation>%1（永続）</translation>
    </message>
    <message>
        <source>A crime that concerns %1.</source>
        <translation>%1 に関わる犯罪です。</translation>
    </message>
    <message>
        <source>A crime.</source>
        <translation>犯罪です。</translation>
    </message>
</context>
<context>
    <name>TieDrawing</name>
    <message>
        <source>%1 (dead)</source>
        <translation>%1 (死亡)</translation>
    </message>
    <message>
        <source>Click to see all relations again.</source>
        <translation>クリックすると、すべての関係を再び表示します。</translation>
    </message>
    <message>
        <source>Click to see only this relation.</source>
        <translation>クリックすると、この関係だけを表示します。</translation>
    </message>
</context>
<context>
    <name>plotwright::paperjson::PaperJsonImporter</name>
    <message>
        <source>Murder mystery rules as JSON</source>
        <translation>JSON 形式のミステリーのルール</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>正しい JSON ではありません: %1</translation>
    </message>
</context>
<context>
    <name>plotwright::plugins::HtmlExporter</name>
    <message>
        <source>Case as a web page to play</source>
        <translation>事件を遊べるウェブページに</translation>
    </message>
</context>
<context>
    <name>plotwright::plugins::JsonExporter</name>
    <message>
        <source>Story as JSON</source>
        <translation>物語を JSON に</translation>
    </message>
    <message>
        <source>Case as JSON</source>
        <translation>事件を JSON に</translation>
    </message>
</context>
<context>
    <name>plotwright::plugins::MarkdownExporter</name>
    <message>
        <source>Story as Markdown</source>
        <translation>物語を Markdown に</translation>
    </message>
</context>
<context>
    <name>plotwright::plugins::PdfExporter</name>
    <message>
        <source>Case file to print (PDF)</source>
        <translation>印刷用の事件ファイル (PDF)</translation>
    </message>
    <message>
        <source>This program has no fonts to print with.</source>
        <translation>印刷に使えるフォントがありません。</translation>
    </message>
</context>
<context>
    <name>plotwright::plugins::TweeExporter</name>
    <message>
        <source>Case for Twine (Twee 3)</source>
        <translation>事件を Twine 用に (Twee 3)</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::BalancePane</name>
    <message>
        <source>&amp;Run Stories</source>
        <translation>物語を実行(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Live</source>
        <translation>ライブ(&amp;L)</translation>
    </message>
    <message>
        <source>Run the stories again after each edit, and show firing rates beside the rules</source>
        <translation>編集のたびに物語を実行し直し、ルールの横に発火率を表示します</translation>
    </message>
    <message>
        <source>&amp;Pin as Baseline</source>
        <translation>基準として固定(&amp;P)</translation>
    </message>
    <message>
        <source>Compare later batches with this one</source>
        <translation>以後のバッチをこれと比較します</translation>
    </message>
    <message>
        <source>&amp;Open a Baseline…</source>
        <translation>基準を開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Baseline</source>
        <translation>基準を開く</translation>
    </message>
    <message>
        <source>Balance pages</source>
        <translation>バランスのページ</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>物語</translation>
    </message>
    <message>
        <source>Mysteries</source>
        <translation>ミステリー</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>Number of stories</source>
        <translation>物語の数</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>最初のシード</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>These rules can&apos;t be run</source>
        <translation>このルールは実行できません</translation>
    </message>
    <message>
        <source>No rules to run yet</source>
        <translation>実行できるルールがまだありません</translation>
    </message>
    <message>
        <source>Nothing runs until you ask for it.</source>
        <translation>指示があるまで何も実行しません。</translation>
    </message>
    <message>
        <source>Once the rules have no errors, their figures appear here.</source>
        <translation>ルールのエラーがなくなると、ここに数値が表示されます。</translation>
    </message>
    <message>
        <source>What are these stories like?</source>
        <translation>どんな物語になる？</translation>
    </message>
    <message>
        <source>Running the first stories…</source>
        <translation>最初の物語を実行しています…</translation>
    </message>
    <message>
        <source>Run many stories to see how they end, how long they take and which rules fire.</source>
        <translation>多くの物語を実行すると、結末、長さ、発火するルールがわかります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln story(s)</source>
        <translation>
            <numerusform>%Ln 話</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln story(s)</source>
        <translation>
            <numerusform>%Ln 話中 %L1 話</numerusform>
        </translation>
    </message>
    <message>
        <source>proving cases</source>
        <translation>事件を証明中</translation>
    </message>
    <message>
        <source>the rules have changed since</source>
        <translation>その後ルールが変更されました</translation>
    </message>
    <message>
        <source>compared with the baseline</source>
        <translation>基準と比較</translation>
    </message>
    <message>
        <source>The figures are in %1.</source>
        <translation>数値を %1 に書き出しました。</translation>
    </message>
    <message>
        <source>&amp;Export the Figures…</source>
        <translation>数値をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Batches (*.json)</source>
        <translation>バッチ (*.json)</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>figures</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::BranchesView</name>
    <message>
        <source>Branch %1</source>
        <translation>分岐 %1</translation>
    </message>
    <message>
        <source>%1 · %2: %3</source>
        <translation>%1 · %2: %3</translation>
    </message>
    <message>
        <source>%1 · as first told</source>
        <translation>%1 · 最初の筋</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) so far</source>
        <translation>
            <numerusform>現在 %n ステップ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n ステップ</numerusform>
        </translation>
    </message>
    <message>
        <source>Reward of %1</source>
        <translation>%1 の報酬</translation>
    </message>
    <message>
        <source>They end with the same facts and rewards.</source>
        <translation>最後の事実と報酬は同じです。</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分岐</translation>
    </message>
    <message>
        <source>Remove this branch</source>
        <translation>この分岐を削除</translation>
    </message>
    <message>
        <source>To start a branch, go to any step and make a move by hand, force an outcome, or add or remove a fact.</source>
        <translation>分岐を作るには、任意のステップで手を選ぶか、結果を強制するか、事実を追加または削除します。</translation>
    </message>
    <message>
        <source>This branch, from where they part</source>
        <translation>この分岐（分かれた所から）</translation>
    </message>
    <message>
        <source>The other branch, from where they part</source>
        <translation>もう一方の分岐（分かれた所から）</translation>
    </message>
    <message>
        <source>How they differ at the end</source>
        <translation>最後の違い</translation>
    </message>
    <message>
        <source>The branch to compare with</source>
        <translation>比較する分岐</translation>
    </message>
    <message>
        <source>Compared with branch %1</source>
        <translation>分岐 %1 との比較</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>終了時</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::BreakpointsView</name>
    <message>
        <source>When %1 fires</source>
        <translation>%1 が発火したとき</translation>
    </message>
    <message>
        <source>When %1 appears</source>
        <translation>%1 が現れたとき</translation>
    </message>
    <message>
        <source>When %1 goes</source>
        <translation>%1 が消えたとき</translation>
    </message>
    <message>
        <source>When %1 comes to hold</source>
        <translation>%1 が成立したとき</translation>
    </message>
    <message>
        <source>When an invariant breaks</source>
        <translation>不変条件が破られたとき</translation>
    </message>
    <message>
        <source>does not fit these rules</source>
        <translation>このルールには合いません</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>ブレークポイント</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>When to break</source>
        <translation>停止するタイミング</translation>
    </message>
    <message>
        <source>A rule fires</source>
        <translation>ルールが発火</translation>
    </message>
    <message>
        <source>A fact appears</source>
        <translation>事実が現れる</translation>
    </message>
    <message>
        <source>A fact goes</source>
        <translation>事実が消える</translation>
    </message>
    <message>
        <source>A condition holds</source>
        <translation>条件が成立</translation>
    </message>
    <message>
        <source>What to break on</source>
        <translation>停止の対象</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>A click in the editor&apos;s margin also sets a breakpoint on a rule.</source>
        <translation>エディターの余白をクリックしても、ルールにブレークポイントを置けます。</translation>
    </message>
    <message>
        <source>The name of a rule, or of a family of rules</source>
        <translation>ルールまたはルール群の名前</translation>
    </message>
    <message>
        <source>Conditions as in a rule, joined by *</source>
        <translation>ルールと同じ書き方の条件（* でつなぐ）</translation>
    </message>
    <message>
        <source>A fact, with _ for anything</source>
        <translation>事実（_ は任意の値）</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::BusyBar</name>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CaseChoice</name>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Any fair case</source>
        <translation>フェアな事件ならどれでも</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>易しい</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>難しい</translation>
    </message>
    <message>
        <source>Any case, fair or not</source>
        <translation>フェアでなくても可</translation>
    </message>
    <message>
        <source>Any motive</source>
        <translation>どの動機でも</translation>
    </message>
    <message>
        <source>The culprit&apos;s motive</source>
        <translation>犯人の動機</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CasePanel</name>
    <message>
        <source>Switch all clues on</source>
        <translation>すべての手がかりをオン</translation>
    </message>
    <message>
        <source>Whose case to show</source>
        <translation>表示する事件</translation>
    </message>
    <message>
        <source>Playtest&apos;s case</source>
        <translation>テストプレイの事件</translation>
    </message>
    <message>
        <source>This story&apos;s case</source>
        <translation>この物語の事件</translation>
    </message>
    <message>
        <source>Look for a fair case, and open its story</source>
        <translation>フェアな事件を探して、その物語を開く</translation>
    </message>
    <message>
        <source>Possible answers</source>
        <translation>ありうる答え</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>事件を作る</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>or %1</source>
        <translation>または %1</translation>
    </message>
    <message>
        <source>Click to see an evening that fits the clues and has this answer.</source>
        <translation>クリックすると、手がかりに合い、この答えになる一夜を表示します。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CastModel</name>
    <message>
        <source>%1 is %2 in the rules. Click to see only what concerns them, or double-click for their page.</source>
        <translation>%1 はルールでは %2 です。クリックでこの人物に関することだけを表示し、ダブルクリックで人物のページを開きます。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CastStrip</name>
    <message>
        <source>The cast</source>
        <translation>登場人物</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CastView</name>
    <message>
        <source>Search the cast</source>
        <translation>登場人物を検索</translation>
    </message>
    <message>
        <source>Find people by name or by their facts</source>
        <translation>名前や事実で人物を探す</translation>
    </message>
    <message numerus="yes">
        <source>%Ln people</source>
        <translation>
            <numerusform>%Ln 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>該当者なし</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L2 人中 %L1 人</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ChainMode</name>
    <message>
        <source>Run the Story</source>
        <translation>物語を実行</translation>
    </message>
    <message>
        <source>Deal a Fair Case</source>
        <translation>フェアな事件を作る</translation>
    </message>
    <message>
        <source>Open That Story</source>
        <translation>その物語を開く</translation>
    </message>
    <message>
        <source>Dealing a case…</source>
        <translation>事件を作成中…</translation>
    </message>
    <message>
        <source>Stories tried so far: %L1</source>
        <translation>これまでに試した物語: %L1</translation>
    </message>
    <message>
        <source>No chain was found</source>
        <translation>推理の連鎖が見つかりません</translation>
    </message>
    <message>
        <source>Each question has one answer, but no short steps lead there.</source>
        <translation>どの問いも答えは一つですが、短いステップではそこへ届きません。</translation>
    </message>
    <message>
        <source>An unfair case has no chain</source>
        <translation>フェアでない事件に推理の連鎖はありません</translation>
    </message>
    <message>
        <source>Click another answer to see an evening that has it.</source>
        <translation>別の答えをクリックすると、そうなる一夜を表示します。</translation>
    </message>
    <message>
        <source>Proving the case…</source>
        <translation>事件を証明中…</translation>
    </message>
    <message>
        <source>The stories break their own laws</source>
        <translation>物語が自身の法則に違反しています</translation>
    </message>
    <message>
        <source>There is no case to show</source>
        <translation>表示する事件がありません</translation>
    </message>
    <message>
        <source>No case is open in Playtest</source>
        <translation>テストプレイで開いている事件がありません</translation>
    </message>
    <message>
        <source>Open one there, or deal one here.</source>
        <translation>そちらで開くか、ここで作ってください。</translation>
    </message>
    <message>
        <source>The story is not over</source>
        <translation>物語はまだ終わっていません</translation>
    </message>
    <message>
        <source>Its case and its chain appear when it has ended.</source>
        <translation>終わると、事件と推理の連鎖が表示されます。</translation>
    </message>
    <message>
        <source>No case yet</source>
        <translation>事件はまだありません</translation>
    </message>
    <message>
        <source>A case&apos;s chain leads from its clues and laws to the answers.</source>
        <translation>推理の連鎖は、手がかりと法則から答えへと至ります。</translation>
    </message>
    <message>
        <source>There is no crime to solve</source>
        <translation>解くべき犯罪がありません</translation>
    </message>
    <message>
        <source>Mark a rule with @crime, and the chain of its case appears here.</source>
        <translation>ルールに @crime を付けると、その事件の推理の連鎖がここに表示されます。</translation>
    </message>
    <message>
        <source>Switch This Clue &amp;On</source>
        <translation>この手がかりをオン(&amp;O)</translation>
    </message>
    <message>
        <source>Switch This Clue &amp;Off</source>
        <translation>この手がかりをオフ(&amp;O)</translation>
    </message>
    <message>
        <source>Show Its &amp;Event</source>
        <translation>その出来事を表示(&amp;E)</translation>
    </message>
    <message>
        <source>Go to &amp;Source</source>
        <translation>ソースへ移動(&amp;S)</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ClueList</name>
    <message>
        <source>Clues</source>
        <translation>手がかり</translation>
    </message>
    <message>
        <source>Clues of the chain (%1)</source>
        <translation>推理に使う手がかり（%1）</translation>
    </message>
    <message>
        <source>Clues (%1)</source>
        <translation>手がかり（%1）</translation>
    </message>
    <message>
        <source>Other clues (%1)</source>
        <translation>その他の手がかり（%1）</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CodeView</name>
    <message>
        <source>Rules in %1</source>
        <translation>%1 のルール</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>入力</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CurveChart</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>The crime</source>
        <translation>犯行</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CurvePanel</name>
    <message>
        <source>&amp;Stop Plotting</source>
        <translation>表示をやめる(&amp;S)</translation>
    </message>
    <message>
        <source>%1: curves to show</source>
        <translation>%1: 表示する曲線</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::CurvesPane</name>
    <message>
        <source>Rewards</source>
        <translation>報酬</translation>
    </message>
    <message>
        <source>Counts of facts</source>
        <translation>事実の個数</translation>
    </message>
    <message>
        <source>E&amp;xport Curves…</source>
        <translation>曲線をエクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>curves</source>
        <translation>curves</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>まだ何も起きていません</translation>
    </message>
    <message>
        <source>Step or run the story to see rewards and facts rise and fall.</source>
        <translation>物語を進めると、報酬と事実の増減が表示されます。</translation>
    </message>
    <message>
        <source>Rewards to show</source>
        <translation>表示する報酬</translation>
    </message>
    <message>
        <source>Reward in total</source>
        <translation>報酬の合計</translation>
    </message>
    <message>
        <source>Reward for %1</source>
        <translation>%1 の報酬</translation>
    </message>
    <message>
        <source>%1, need by need</source>
        <translation>%1（欲求別）</translation>
    </message>
    <message>
        <source>Facts of each kind</source>
        <translation>種類ごとの事実の数</translation>
    </message>
    <message>
        <source>Copies of each fact</source>
        <translation>事実ごとの個数</translation>
    </message>
    <message>
        <source>%1 must end in .png, .svg, .pdf or .csv.</source>
        <translation>%1 の拡張子は .png、.svg、.pdf、.csv のどれかにしてください。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>%1 にエクスポートしました。</translation>
    </message>
    <message>
        <source>Each person: %1</source>
        <translation>各人物: %1</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::DecisionView</name>
    <message>
        <source>Why this move?</source>
        <translation>なぜこの手？</translation>
    </message>
    <message>
        <source>The moves that were weighed</source>
        <translation>検討された手</translation>
    </message>
    <message>
        <source>Make this move instead</source>
        <translation>代わりにこの手を選ぶ</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>まだ何も起きていません</translation>
    </message>
    <message>
        <source>Take a step, or select one in the story, to see why its move was chosen.</source>
        <translation>1ステップ進めるか物語から選ぶと、その手が選ばれた理由が表示されます。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Decorations</name>
    <message>
        <source>A breakpoint goes on a rule, and there is none on this line.</source>
        <translation>ブレークポイントはルールに置きますが、この行にはルールがありません。</translation>
    </message>
    <message>
        <source>Quick fix (Ctrl+.): %1</source>
        <translation>クイック修正 (Ctrl+.): %1</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::DiskWatcher</name>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed.</source>
        <translation>他のプログラムが変更した %1 を読み込み直しました。</translation>
    </message>
    <message>
        <source>The other version is kept as %1.</source>
        <translation>もう一方の版は %1 として残しました。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::DocumentTabs</name>
    <message>
        <source>Open files</source>
        <translation>開いているファイル</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>%1 has unsaved changes. Discard them? Undo can still bring them back.</source>
        <translation>%1 には未保存の変更があります。破棄しますか？「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>変更を破棄</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Drafts</name>
    <message>
        <source>Restore Draft</source>
        <translation>下書きを復元</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::EditorCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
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
        <translation>元に戻しました: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>やり直しました: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+X</source>
        <translation>Ctrl+X</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+C</source>
        <translation>Ctrl+C</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+V</source>
        <translation>Ctrl+V</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>コメントの切り替え(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;Duplicate Line</source>
        <translation>行を複製(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>De&amp;lete Line</source>
        <translation>行を削除(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>F&amp;ormat File</source>
        <translation>ファイルを整形(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Complete &amp;Name</source>
        <translation>名前を補完(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <translation>Ctrl+Space</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>置換(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Find Ne&amp;xt</source>
        <translation>次を検索(&amp;X)</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>前を検索(&amp;V)</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>Find &amp;in All Files</source>
        <translation>すべてのファイルから検索(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Rename Every&amp;where…</source>
        <translation>名前を一括変更(&amp;W)…</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>&amp;Quick Fix…</source>
        <translation>クイック修正(&amp;Q)…</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>ブレークポイントの切り替え(&amp;B)</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>To &amp;Anything…</source>
        <translation>どこへでも(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>To &amp;Line…</source>
        <translation>指定行へ(&amp;L)…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>To &amp;Definition</source>
        <translation>定義へ(&amp;D)</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>Find &amp;Uses</source>
        <translation>使用箇所を検索(&amp;U)</translation>
    </message>
    <message>
        <source>Shift+F12</source>
        <translation>Shift+F12</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+Left</source>
        <translation>Ctrl+Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>次の問題(&amp;N)</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Pre&amp;vious Problem</source>
        <translation>前の問題(&amp;V)</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Next &amp;File</source>
        <translation>次のファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Previous F&amp;ile</source>
        <translation>前のファイル(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>&amp;Close File</source>
        <translation>ファイルを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>To the &amp;Text</source>
        <translation>テキストへ(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>To the &amp;Outline</source>
        <translation>アウトラインへ(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>To the &amp;Problems</source>
        <translation>問題の一覧へ(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>文字を大きく(&amp;L)</translation>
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
        <translation>文字を小さく(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>&amp;Normal Text</source>
        <translation>標準の文字サイズ(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Fold or Unfold</source>
        <translation>折りたたみ／展開(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>Fold or Unfold &amp;All</source>
        <translation>すべて折りたたみ／展開(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>コメントの切り替え</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>整形</translation>
    </message>
    <message>
        <source>Replace in the Whole Pro&amp;ject…</source>
        <translation>プロジェクト全体で置換(&amp;J)…</translation>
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
        <translation>%1: %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n witness(es)</source>
        <translation>
            <numerusform>目撃者 %n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Seen by %1.</source>
        <translation>目撃者: %1。</translation>
    </message>
    <message>
        <source>A number was held within its range.</source>
        <translation>数が範囲内に収められました。</translation>
    </message>
    <message>
        <source>It breaks: %1</source>
        <translation>違反: %1</translation>
    </message>
    <message>
        <source>Show the rule</source>
        <translation>ルールを表示</translation>
    </message>
    <message>
        <source>Why this move?</source>
        <translation>なぜこの手？</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>What if: %1 (%2)</source>
        <translation>もしも: %1（%2）</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>もしも…</translation>
    </message>
    <message>
        <source>Force another outcome, in a new branch</source>
        <translation>新しい分岐で別の結果を強制します</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FactPicker</name>
    <message>
        <source>Fact to plot</source>
        <translation>曲線にする事実</translation>
    </message>
    <message>
        <source>Plot a fact…</source>
        <translation>事実を曲線に…</translation>
    </message>
    <message>
        <source>“%1” is not a fact. Pick one from the list.</source>
        <translation>「%1」は事実ではありません。一覧から選んでください。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FactsView</name>
    <message>
        <source>Facts</source>
        <translation>事実</translation>
    </message>
    <message>
        <source>Group by person</source>
        <translation>人物ごとにまとめる</translation>
    </message>
    <message>
        <source>History of the selected fact</source>
        <translation>選択した事実の履歴</translation>
    </message>
    <message>
        <source>Filter the facts</source>
        <translation>事実を絞り込む</translation>
    </message>
    <message>
        <source>A fact to add</source>
        <translation>追加する事実</translation>
    </message>
    <message>
        <source>What if… type a fact to add</source>
        <translation>もしも… 追加する事実を入力</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Plot in the curves</source>
        <translation>曲線に表示</translation>
    </message>
    <message>
        <source>Add a copy</source>
        <translation>1個増やす</translation>
    </message>
    <message>
        <source>Remove a copy</source>
        <translation>1個減らす</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Break on this fact</source>
        <translation>この事実で停止</translation>
    </message>
    <message>
        <source>Break when it appears</source>
        <translation>現れたら停止</translation>
    </message>
    <message>
        <source>Break when it goes</source>
        <translation>消えたら停止</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FigureList</name>
    <message>
        <source>Not decided yet.</source>
        <translation>まだ判定できません。</translation>
    </message>
    <message>
        <source>It holds.</source>
        <translation>満たしています。</translation>
    </message>
    <message>
        <source>It fails.</source>
        <translation>満たしていません。</translation>
    </message>
    <message>
        <source>No story gave anything to measure.</source>
        <translation>測定できる物語がありませんでした。</translation>
    </message>
    <message>
        <source>It is within noise of the bound, so other seeds may decide otherwise.</source>
        <translation>境界との差が誤差の範囲内なので、他のシードでは判定が変わるかもしれません。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>棒グラフ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区間</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Open Such a &amp;Story</source>
        <translation>該当する物語を開く(&amp;S)</translation>
    </message>
    <message>
        <source>Show in the &amp;Rules</source>
        <translation>ルールで表示(&amp;R)</translation>
    </message>
    <message>
        <source>Ask &amp;Why It Does Not Fire</source>
        <translation>発火しない理由を調べる(&amp;W)</translation>
    </message>
    <message>
        <source>Ask Whether It Can &amp;Ever Fire</source>
        <translation>発火しうるか調べる(&amp;E)</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>単語単位</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace all in this file</source>
        <translation>このファイル内をすべて置換</translation>
    </message>
    <message>
        <source>Bad pattern</source>
        <translation>パターンが不正です</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>すべて置換</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>%n 件を置換しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>In the whole project…</source>
        <translation>プロジェクト全体で…</translation>
    </message>
    <message>
        <source>The pattern makes no sense: %1</source>
        <translation>パターンを解釈できません: %1</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FindingView</name>
    <message>
        <source>The story that was found</source>
        <translation>見つかった物語</translation>
    </message>
    <message>
        <source>The graph of states</source>
        <translation>状態のグラフ</translation>
    </message>
    <message>
        <source>Open as a branch</source>
        <translation>分岐として開く</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::FiringNotes</name>
    <message>
        <source>The share of stories in which it fires: %1</source>
        <translation>発火する物語の割合: %1</translation>
    </message>
    <message>
        <source>Firings in an average story: %1</source>
        <translation>1話あたりの平均発火回数: %1</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::GraphBar</name>
    <message>
        <source>Kind of graph</source>
        <translation>グラフの種類</translation>
    </message>
    <message>
        <source>Causality</source>
        <translation>因果関係</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>人間関係</translation>
    </message>
    <message>
        <source>Part of the graph</source>
        <translation>グラフの範囲</translation>
    </message>
    <message>
        <source>Filter by person</source>
        <translation>人物で絞り込む</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Show &amp;Facts as Nodes</source>
        <translation>事実をノードで表示(&amp;F)</translation>
    </message>
    <message>
        <source>Show Set-up and &amp;Bookkeeping</source>
        <translation>準備と裏方の処理を表示(&amp;B)</translation>
    </message>
    <message>
        <source>Search the graph</source>
        <translation>グラフ内を検索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Graph options</source>
        <translation>グラフのオプション</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>すべてのルール</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>すべての出来事</translation>
    </message>
    <message>
        <source>What feeds the selection</source>
        <translation>選択項目への供給元</translation>
    </message>
    <message>
        <source>Causes of the selection</source>
        <translation>選択項目の原因</translation>
    </message>
    <message>
        <source>What the selection feeds</source>
        <translation>選択項目の供給先</translation>
    </message>
    <message>
        <source>Effects of the selection</source>
        <translation>選択項目の影響</translation>
    </message>
    <message>
        <source>Swap Across and &amp;Down</source>
        <translation>縦と横を入れ替える(&amp;D)</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>推理</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::GraphPane</name>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>&amp;All Events</source>
        <translation>すべての出来事(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Causes of the Selection</source>
        <translation>選択項目の原因(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Effects of the Selection</source>
        <translation>選択項目の影響(&amp;E)</translation>
    </message>
    <message>
        <source>Which &amp;Rules Feed Which</source>
        <translation>ルールのつながり(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;lationships</source>
        <translation>人間関係(&amp;L)</translation>
    </message>
    <message>
        <source>Show What &amp;Leads to This</source>
        <translation>ここに至る原因を表示(&amp;L)</translation>
    </message>
    <message>
        <source>Show What &amp;Comes of This</source>
        <translation>ここからの影響を表示(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Plot This Fact</source>
        <translation>この事実を曲線に表示(&amp;P)</translation>
    </message>
    <message>
        <source>Go to &amp;Source</source>
        <translation>ソースへ移動(&amp;S)</translation>
    </message>
    <message>
        <source>The Case&apos;s C&amp;hain</source>
        <translation>事件の推理の連鎖(&amp;H)</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::GraphPanel</name>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Graph</source>
        <translation>グラフ全体を表示(&amp;W)</translation>
    </message>
    <message>
        <source>E&amp;xport Graph…</source>
        <translation>グラフをエクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>graph</translation>
    </message>
    <message>
        <source>Drawing the graph…</source>
        <translation>グラフを描いています…</translation>
    </message>
    <message>
        <source>The graph could not be drawn</source>
        <translation>グラフを描けませんでした</translation>
    </message>
    <message>
        <source>No story yet</source>
        <translation>まだ物語がありません</translation>
    </message>
    <message>
        <source>Run a story to see what led to what.</source>
        <translation>物語を実行すると、何が何につながったかが表示されます。</translation>
    </message>
    <message>
        <source>No rules yet</source>
        <translation>まだルールがありません</translation>
    </message>
    <message>
        <source>Write a rule to see what it needs and makes.</source>
        <translation>ルールを書くと、必要なものと作るものが表示されます。</translation>
    </message>
    <message>
        <source>No relationships</source>
        <translation>人間関係はありません</translation>
    </message>
    <message>
        <source>A fact that names two people shows here as an arrow.</source>
        <translation>2人の人物を含む事実が、ここに矢印で表示されます。</translation>
    </message>
    <message>
        <source>This person takes no part</source>
        <translation>この人物は関わっていません</translation>
    </message>
    <message>
        <source>Choose Everyone, or run the story further.</source>
        <translation>「全員」を選ぶか、物語を先へ進めてください。</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>まだ何も起きていません</translation>
    </message>
    <message>
        <source>Step or run the story to see what leads to what.</source>
        <translation>物語を進めると、何が何につながるかが表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es).</source>
        <translation>
            <numerusform>%n 件が一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>As things stand at the cursor. Click a person to see only theirs.</source>
        <translation>現在のステップでの状態です。人物をクリックすると、その人の関係だけを表示します。</translation>
    </message>
    <message>
        <source>A dashed arrow needs a fact but does not use it up. Double-click for the source.</source>
        <translation>破線の矢印は、事実を必要としますが消費しません。ダブルクリックでソースへ移動します。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>%1 にエクスポートしました。</translation>
    </message>
    <message>
        <source>Click a clue for its event, a law for its line, or a step for its reasons.</source>
        <translation>手がかりをクリックすると出来事へ、法則ならその行へ、ステップなら根拠へ移ります。</translation>
    </message>
    <message>
        <source>Nobody has this relation</source>
        <translation>この関係を持つ人はいません</translation>
    </message>
    <message>
        <source>Choose another, or run the story further.</source>
        <translation>別の関係を選ぶか、物語を先へ進めてください。</translation>
    </message>
    <message>
        <source>Click a group to open it, or a person to look around them.</source>
        <translation>グループをクリックすると開き、人物をクリックするとその周囲を表示します。</translation>
    </message>
    <message>
        <source>Click a person to go to them, or the middle to see everyone.</source>
        <translation>人物をクリックするとその人へ移り、中央をクリックすると全員を表示します。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::GraphView</name>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::InstanceModel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::JobBar</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop, and keep what has been found so far</source>
        <translation>停止して、ここまでの結果を残します</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::LengthChart</name>
    <message>
        <source>Story lengths</source>
        <translation>物語の長さ</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Stories of length %1</source>
        <translation>長さ %1 の物語</translation>
    </message>
    <message>
        <source>Stories of length %1 to %2</source>
        <translation>長さ %1〜%2 の物語</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::MainWindow</name>
    <message>
        <source>The language changes when you next start Plotwright.</source>
        <translation>言語は Plotwright の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>The studio&apos;s settings could not be read, so it starts afresh. The old file is set aside as %1.</source>
        <translation>スタジオの設定を読めなかったため、初期状態で起動しました。元のファイルは %1 として退避しました。</translation>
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
            <numerusform>エラー %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · stories use the last good rules</source>
        <translation>%1 · 物語には直前の正しいルールを使います</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Manual</name>
    <message>
        <source>Plotwright Manual</source>
        <translation>Plotwright マニュアル</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>このページ内を検索</translation>
    </message>
    <message>
        <source>The manual is not installed. It belongs at %1.</source>
        <translation>マニュアルがインストールされていません。本来の場所は %1 です。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新規プロジェクト(&amp;N)…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Save a Cop&amp;y…</source>
        <translation>コピーを保存(&amp;Y)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>プロジェクトを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>一覧を消去</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>シミュレート(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation>バランス(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>テストプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Keep the &amp;Rules in View</source>
        <translation>ルールを横に表示(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+\</source>
        <translation>Ctrl+\</translation>
    </message>
    <message>
        <source>Cast and &amp;Options…</source>
        <translation>登場人物とオプション(&amp;O)…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>長い行を折り返す(&amp;W)</translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation>Alt+Z</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語(&amp;G)</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（モデルによる翻訳）</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Explain This</source>
        <translation>この箇所の説明(&amp;E)</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The &amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>The &amp;Tutorial</source>
        <translation>チュートリアル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Plotwright</source>
        <translation>Plotwright について(&amp;A)</translation>
    </message>
    <message>
        <source>About Plotwright</source>
        <translation>Plotwright について</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Plotwright&lt;/h3&gt;&lt;p&gt;A studio for people who design story rules.&lt;/p&gt;&lt;p&gt;It reads Ceptre, and is built with Qt, QScintilla, Graphviz and CaDiCaL.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Plotwright&lt;/h3&gt;&lt;p&gt;物語のルールを設計する人のためのスタジオ。&lt;/p&gt;&lt;p&gt;Ceptre を読み込めます。Qt、QScintilla、Graphviz、CaDiCaL を使用しています。&lt;/p&gt;&lt;p&gt;日本語版は言語モデルによる翻訳です。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::MovesView</name>
    <message>
        <source>next</source>
        <translation>次</translation>
    </message>
    <message>
        <source>Make the move, and force this outcome</source>
        <translation>この手を選び、この結果を強制する</translation>
    </message>
    <message numerus="yes">
        <source>Choose one of %n move(s)</source>
        <translation>
            <numerusform>%n 通りの手から選んでください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n valid move(s) · %1 is next</source>
        <translation>
            <numerusform>有効な手 %n 通り · 次は %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n valid move(s) in %1</source>
        <translation>
            <numerusform>%1 での有効な手 %n 通り</numerusform>
        </translation>
    </message>
    <message>
        <source>No valid moves</source>
        <translation>有効な手はありません</translation>
    </message>
    <message>
        <source>The story is over.</source>
        <translation>物語は終わりました。</translation>
    </message>
    <message>
        <source>%1 has no move here.</source>
        <translation>%1 にはここで選べる手がありません。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手</translation>
    </message>
    <message>
        <source>Valid moves</source>
        <translation>有効な手</translation>
    </message>
    <message>
        <source>Make this move</source>
        <translation>この手を選ぶ</translation>
    </message>
    <message>
        <source>No more input</source>
        <translation>入力を終える</translation>
    </message>
    <message>
        <source>The line that this move reads</source>
        <translation>この手が読む入力行</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>次は %1 の番です</translation>
    </message>
    <message>
        <source>Select somebody else to see their moves.</source>
        <translation>ほかの人物を選ぶと、その人の手を表示します。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::MysteriesPage</name>
    <message>
        <source>Fairness</source>
        <translation>フェアさ</translation>
    </message>
    <message>
        <source>Why stories were passed over</source>
        <translation>物語を見送った理由</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Short cuts</source>
        <translation>近道</translation>
    </message>
    <message>
        <source>shares of the cases that a player would get</source>
        <translation>プレイヤーに出題される事件の割合</translation>
    </message>
    <message>
        <source>how often each finds the culprit</source>
        <translation>それぞれが犯人を当てる割合</translation>
    </message>
    <message>
        <source>Each bot names a suspect without reasoning. The dashed line is chance. A rate far above it, or far below, is a tell that players will learn.</source>
        <translation>各ボットは推理せずに容疑者を指名します。破線は偶然の的中率です。これを大きく上回るか下回るものは、プレイヤーに覚えられてしまう癖です。</translation>
    </message>
    <message>
        <source>These rules make no mystery. Mark a rule with @crime, and its cases are proved here.</source>
        <translation>このルールからミステリーは生まれません。ルールに @crime を付けると、その事件をここで証明します。</translation>
    </message>
    <message>
        <source>A case is fair if its evidence rules out everyone but the culprit.</source>
        <translation>証拠によって犯人以外の全員を除外できる事件がフェアです。</translation>
    </message>
    <message>
        <source>Proving the stories as mysteries…</source>
        <translation>物語をミステリーとして証明しています…</translation>
    </message>
    <message>
        <source>Run a whole batch, and its stories are proved as mysteries.</source>
        <translation>バッチを最後まで実行すると、物語をミステリーとして証明します。</translation>
    </message>
    <message>
        <source>Laws</source>
        <translation>法則</translation>
    </message>
    <message>
        <source>Kinds of clue</source>
        <translation>手がかりの種類</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>推理の連鎖</translation>
    </message>
    <message>
        <source>the share of cases whose chain needs each</source>
        <translation>それぞれを推理に必要とする事件の割合</translation>
    </message>
    <message>
        <source>their steps, and how many need each technique</source>
        <translation>ステップ数と、各技法を必要とする割合</translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>シード %1: %2</translation>
    </message>
    <message>
        <source>A case is fair if its laws and clues leave one answer to each question. Click a row to see such a case.</source>
        <translation>法則と手がかりでどの問いの答えも一つに決まれば、その事件はフェアです。行をクリックすると、その例を表示します。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::NewFolderDialog</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>The project needs a name.</source>
        <translation>プロジェクトの名前を入力してください。</translation>
    </message>
    <message>
        <source>That name is taken in this folder.</source>
        <translation>その名前はこのフォルダーですでに使われています。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Notebook</name>
    <message>
        <source>X-ray</source>
        <translation>透視</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::NoticeBoard</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::NoticeStrip</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::OptionsButton</name>
    <message>
        <source>Change the size of the cast and the story&apos;s options</source>
        <translation>登場人物の数と物語のオプションを変更します</translation>
    </message>
    <message>
        <source>Cast of %1</source>
        <translation>登場人物 %1 人</translation>
    </message>
    <message>
        <source>Options (%1 set)</source>
        <translation>オプション（%1 件設定）</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Cast and options</source>
        <translation>登場人物とオプション</translation>
    </message>
    <message>
        <source>People in the cast</source>
        <translation>登場人物の数</translation>
    </message>
    <message>
        <source>Write a #cast or an #option line, and its control appears here.</source>
        <translation>#cast や #option の行を書くと、ここで設定できるようになります。</translation>
    </message>
    <message>
        <source>Use the values in the rules</source>
        <translation>ルールに書かれた値を使う</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::OtherSolutionView</name>
    <message>
        <source>Back to the chain</source>
        <translation>推理に戻る</translation>
    </message>
    <message>
        <source>Only the differences</source>
        <translation>違いだけ表示</translation>
    </message>
    <message>
        <source>Another solution beside the true one</source>
        <translation>真相と別解の比較</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>実際に起きたこと</translation>
    </message>
    <message>
        <source>What also fits the clues</source>
        <translation>手がかりに合う別の筋</translation>
    </message>
    <message>
        <source>The missing clue would be true on the left, and false on the right. Click a line to see that moment of the story.</source>
        <translation>足りない手がかりは、左で真、右で偽になるものです。行をクリックすると、物語のその時点を表示します。</translation>
    </message>
    <message>
        <source>Looking for such an evening…</source>
        <translation>そのような一夜を探しています…</translation>
    </message>
    <message>
        <source>All along</source>
        <translation>最初から最後まで</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::PeopleView</name>
    <message>
        <source>People</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>The whole cast</source>
        <translation>登場人物全員</translation>
    </message>
    <message>
        <source>Their facts</source>
        <translation>この人物の事実</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>つながり</translation>
    </message>
    <message>
        <source>Life so far</source>
        <translation>これまでの人生</translation>
    </message>
    <message>
        <source>Show the routine</source>
        <translation>日常も表示</translation>
    </message>
    <message>
        <source>These rules have no people</source>
        <translation>このルールには人物がいません</translation>
    </message>
    <message>
        <source>A line such as “#actors person.” says who they are.</source>
        <translation>「#actors person.」のような行で人物を示します。</translation>
    </message>
    <message numerus="yes">
        <source>Also the %Ln routine events</source>
        <translation>
            <numerusform>日常の出来事 %Ln 件も表示</numerusform>
        </translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>事実</translation>
    </message>
    <message>
        <source>Who has the most ties</source>
        <translation>つながりの最も多い人</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>The most varied lives</source>
        <translation>最も波乱の多い人生</translation>
    </message>
    <message>
        <source>Kinds of event</source>
        <translation>出来事の種類</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::PlaytestPane</name>
    <message>
        <source>Stories tried so far: %L1</source>
        <translation>これまでに試した物語: %L1</translation>
    </message>
    <message>
        <source>Saved games (*.plotgame)</source>
        <translation>セーブデータ (*.plotgame)</translation>
    </message>
    <message>
        <source>&amp;New Case</source>
        <translation>新しい事件(&amp;N)</translation>
    </message>
    <message>
        <source>S&amp;top Looking</source>
        <translation>探すのをやめる(&amp;T)</translation>
    </message>
    <message>
        <source>Case from a &amp;Code…</source>
        <translation>コードから事件を開く(&amp;C)…</translation>
    </message>
    <message>
        <source>Case from a Code</source>
        <translation>コードから事件を開く</translation>
    </message>
    <message>
        <source>Code:</source>
        <translation>コード:</translation>
    </message>
    <message>
        <source>C&amp;opy This Case&apos;s Code</source>
        <translation>この事件のコードをコピー(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Play the Simulated Story</source>
        <translation>シミュレートした物語で遊ぶ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save Game…</source>
        <translation>ゲームを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>ゲームを保存</translation>
    </message>
    <message>
        <source>case.plotgame</source>
        <translation>case.plotgame</translation>
    </message>
    <message>
        <source>&amp;Resume Game…</source>
        <translation>ゲームを再開(&amp;R)…</translation>
    </message>
    <message>
        <source>Resume Game</source>
        <translation>ゲームを再開</translation>
    </message>
    <message>
        <source>Resume &amp;Last Unfinished Game</source>
        <translation>中断した前回のゲームを再開(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Accuse…</source>
        <translation>告発(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;X-ray</source>
        <translation>透視(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>消音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Instant Text</source>
        <translation>台詞を一度に表示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Filler Words</source>
        <translation>言いよどみ(&amp;F)</translation>
    </message>
    <message>
        <source>Voices</source>
        <translation>声</translation>
    </message>
    <message>
        <source>Looking for a case</source>
        <translation>事件を探しています</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Saved the game as %1</source>
        <translation>ゲームを %1 として保存しました</translation>
    </message>
    <message>
        <source>Telling stories until one makes a good case</source>
        <translation>良い事件になるまで物語を語っています</translation>
    </message>
    <message>
        <source>Stories passed over to find it: %L1</source>
        <translation>見つかるまでに見送った物語: %L1</translation>
    </message>
    <message>
        <source>The rules have changed. This case keeps the old ones, and New Case uses the new.</source>
        <translation>ルールが変更されました。この事件は以前のルールのままで、「新しい事件」から新しいルールになります。</translation>
    </message>
    <message>
        <source>No case is open</source>
        <translation>事件が開かれていません</translation>
    </message>
    <message>
        <source>Choose a difficulty, and find out who did it.</source>
        <translation>難易度を選んで、犯人を突き止めてください。</translation>
    </message>
    <message>
        <source>There is no crime to solve</source>
        <translation>解くべき犯罪がありません</translation>
    </message>
    <message>
        <source>There are no rules to play</source>
        <translation>遊べるルールがありません</translation>
    </message>
    <message>
        <source>Open a rule file, and mend any errors in it.</source>
        <translation>ルールファイルを開き、エラーがあれば直してください。</translation>
    </message>
    <message>
        <source>Opening the saved game</source>
        <translation>セーブデータを開いています</translation>
    </message>
    <message>
        <source>Show th&amp;e Case&apos;s Chain</source>
        <translation>事件の推理の連鎖を表示(&amp;E)</translation>
    </message>
    <message>
        <source>A crime is about to be committed…</source>
        <translation>まもなく犯罪が起こります…</translation>
    </message>
    <message>
        <source>Show in the Debugger</source>
        <translation>デバッガーで表示</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>理由を表示</translation>
    </message>
    <message>
        <source>Mark a rule with @crime, and its stories can be played as mysteries.</source>
        <translation>ルールに @crime を付けると、その物語をミステリーとして遊べます。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::PlaytestSwitch</name>
    <message>
        <source>Play as a Stor&amp;y</source>
        <translation>物語として遊ぶ(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::PluginCommands</name>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Plugins…</source>
        <translation>プラグイン(&amp;P)…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import Rules</source>
        <translation>ルールをインポート</translation>
    </message>
    <message>
        <source>First tell a story, in Simulate</source>
        <translation>先に「シミュレート」で物語を動かしてください</translation>
    </message>
    <message>
        <source>First open a case, in Playtest</source>
        <translation>先に「テストプレイ」で事件を開いてください</translation>
    </message>
    <message>
        <source>story</source>
        <translation>story</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 をエクスポートしました。</translation>
    </message>
    <message>
        <source>Story as a web page to play</source>
        <translation>物語を遊べるウェブページに</translation>
    </message>
    <message>
        <source>Rules packed in one file, for a game</source>
        <translation>ルールをゲーム用の 1 ファイルにパック</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::PluginsDialog</name>
    <message>
        <source>Plugins</source>
        <translation>プラグイン</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>機能</translation>
    </message>
    <message>
        <source>Not loaded. %1</source>
        <translation>読み込まれていません。%1</translation>
    </message>
    <message>
        <source>Plugins load from these folders only, and never from a project&apos;s:</source>
        <translation>プラグインは次のフォルダーからのみ読み込まれ、プロジェクトのフォルダーからは読み込まれません:</translation>
    </message>
    <message>
        <source>Imports: %1</source>
        <translation>インポート: %1</translation>
    </message>
    <message>
        <source>Exports: %1</source>
        <translation>エクスポート: %1</translation>
    </message>
    <message>
        <source>Chooses moves, as the agent “%1”</source>
        <translation>エージェント「%1」として手を選びます</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Project</name>
    <message>
        <source>The rules could not be checked: %1</source>
        <translation>ルールを検査できませんでした: %1</translation>
    </message>
    <message>
        <source>That place is in a file that is no longer there.</source>
        <translation>その場所のファイルはもうありません。</translation>
    </message>
    <message>
        <source>%1 is a standard module, which can&apos;t be changed. Use #override, or copy it.</source>
        <translation>%1 は標準モジュールなので変更できません。#override を使うか、コピーしてください。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ProjectFiles</name>
    <message>
        <source>No draft of your unsaved work is being kept. %1</source>
        <translation>未保存の作業の下書きを保存できていません。%1</translation>
    </message>
    <message>
        <source>%1 is not saved: first choose which version to keep.</source>
        <translation>%1 は保存されていません。先にどちらの版を使うか選んでください。</translation>
    </message>
    <message>
        <source>Your edits are still here.</source>
        <translation>編集内容は失われていません。</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>You are now working on the copy in %1.</source>
        <translation>これからは %1 のコピーを編集します。</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Another program has changed %1, and it now differs from your text. Whichever version you go on with, the other is kept in a file beside it.</source>
        <translation>他のプログラムが %1 を変更し、編集中のテキストと食い違っています。どちらの版を選んでも、もう一方は隣のファイルに残ります。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>自分の版を使う</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>相手の版を読み込む</translation>
    </message>
    <message>
        <source>Restore the Draft</source>
        <translation>下書きを復元</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>破棄する</translation>
    </message>
    <message>
        <source>This sample is installed with Plotwright. To keep your changes, work on a copy.</source>
        <translation>このサンプルは Plotwright に付属のものです。変更を残すにはコピーを編集してください。</translation>
    </message>
    <message>
        <source>These rules are read-only. To keep your changes, work on a copy.</source>
        <translation>このルールは読み取り専用です。変更を残すにはコピーを編集してください。</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Stories are on hold, in case these rules are what stopped the studio.</source>
        <translation>このルールが終了の原因かもしれないため、物語の実行を保留しています。</translation>
    </message>
    <message>
        <source>Let Them Run</source>
        <translation>実行を許可</translation>
    </message>
    <message>
        <source>Open Rules</source>
        <translation>ルールを開く</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>my-story</source>
        <translation>my-story</translation>
    </message>
    <message>
        <source>Save a Copy of the Project</source>
        <translation>プロジェクトのコピーを保存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Rule files (*.plot *.cep);;Saved runs and games (*.run *.plotgame);;All files (*)</source>
        <translation>ルールファイル (*.plot *.cep);;実行記録とセーブデータ (*.run *.plotgame);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Plotwright closed unexpectedly with unsaved work on %1 (%2). It is kept as a draft, apart from your files.</source>
        <translation>%1 の作業が未保存のまま Plotwright が予期せず終了しました（%2）。内容は元のファイルとは別に、下書きとして残っています。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::QuestionForm</name>
    <message>
        <source>Find a story</source>
        <translation>物語を探す</translation>
    </message>
    <message>
        <source>Point of no return</source>
        <translation>戻れない地点</translation>
    </message>
    <message>
        <source>All states</source>
        <translation>すべての状態</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>From the cursor</source>
        <translation>カーソルから</translation>
    </message>
    <message>
        <source>Before the set-up</source>
        <translation>準備の前から</translation>
    </message>
    <message>
        <source>A goal holds</source>
        <translation>目標が成り立つ</translation>
    </message>
    <message>
        <source>A rule fires</source>
        <translation>ルールが発火する</translation>
    </message>
    <message>
        <source>A pattern matches</source>
        <translation>パターンに一致する</translation>
    </message>
    <message>
        <source>The story ends</source>
        <translation>物語が終わる</translation>
    </message>
    <message>
        <source>The story gets stuck</source>
        <translation>物語が行き詰まる</translation>
    </message>
    <message>
        <source>An invariant breaks</source>
        <translation>不変条件に違反する</translation>
    </message>
    <message>
        <source>Where to search from</source>
        <translation>探索の開始点</translation>
    </message>
    <message>
        <source>What to search for</source>
        <translation>探索の対象</translation>
    </message>
    <message>
        <source>The goal, or the name</source>
        <translation>目標または名前</translation>
    </message>
    <message>
        <source>Conditions as in a rule, joined by *</source>
        <translation>ルールと同じ形の条件を * でつなぐ</translation>
    </message>
    <message>
        <source>A rule, a family of rules, or rule[outcome]</source>
        <translation>ルール、ルールのファミリー、または ルール[結果]</translation>
    </message>
    <message>
        <source>The name of a #pattern</source>
        <translation>#pattern の名前</translation>
    </message>
    <message>
        <source>The name of a stop rule, or nothing for any ending</source>
        <translation>停止ルールの名前（空ならどの結末でも）</translation>
    </message>
    <message>
        <source>No move is left, or the player has none</source>
        <translation>手が残っていない、またはプレイヤーに手がない</translation>
    </message>
    <message>
        <source>Any #never or #always</source>
        <translation>いずれかの #never または #always</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Draw the states</source>
        <translation>状態を描く</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::QuickOpen</name>
    <message>
        <source>A rule, fact or file, or :12 for a line</source>
        <translation>ルール、事実、ファイル、または行番号（:12）</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>どこへでも移動</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Type a line number, then press Enter.</source>
        <translation>行番号を入力して Enter を押してください。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ReachView</name>
    <message>
        <source>Can it happen?</source>
        <translation>起こりうる？</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>The search was stopped. %1</source>
        <translation>探索を停止しました。%1</translation>
    </message>
    <message>
        <source>Can this ever happen?</source>
        <translation>これは起こりうるか？</translation>
    </message>
    <message>
        <source>The search tries every move and every outcome, whatever the agents prefer. It finds a story that gets there, or the reason why there is none.</source>
        <translation>探索は、エージェントの好みに関係なく、すべての手と結果を試します。そこへ至る物語か、それがない理由を見つけます。</translation>
    </message>
    <message>
        <source>Where was this story lost?</source>
        <translation>この物語はどこで失われたか？</translation>
    </message>
    <message>
        <source>The search finds the step after which it could no longer happen, and the player&apos;s choice that led there.</source>
        <translation>それが起こりえなくなったステップと、そこへ導いたプレイヤーの選択を見つけます。</translation>
    </message>
    <message>
        <source>A small world, seen whole</source>
        <translation>小さな世界の全体像</translation>
    </message>
    <message>
        <source>Every state that the story can reach, with its endings and dead ends.</source>
        <translation>物語が到達できるすべての状態を、結末と行き止まりとともに示します。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::RelationControls</name>
    <message>
        <source>Filter by relation</source>
        <translation>関係で絞り込む</translation>
    </message>
    <message>
        <source>All relations</source>
        <translation>すべての関係</translation>
    </message>
    <message>
        <source>How to group people</source>
        <translation>人物のまとめ方</translation>
    </message>
    <message>
        <source>Group by ties</source>
        <translation>つながりでまとめる</translation>
    </message>
    <message>
        <source>How far to look</source>
        <translation>表示する範囲</translation>
    </message>
    <message>
        <source>One tie away</source>
        <translation>1 つ先まで</translation>
    </message>
    <message>
        <source>Two ties away</source>
        <translation>2 つ先まで</translation>
    </message>
    <message>
        <source>Leave this group</source>
        <translation>このグループから出る</translation>
    </message>
    <message>
        <source>Group by %1</source>
        <translation>%1 でまとめる</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ReplacePreview</name>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>再検索</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n match(es)</source>
        <translation>
            <numerusform>%n 件を置換</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>The text has changed since this list was made.</source>
        <translation>この一覧を作った後でテキストが変更されました。</translation>
    </message>
    <message>
        <source>There is nothing to replace.</source>
        <translation>置換するものはありません。</translation>
    </message>
    <message>
        <source>Untick what should stay. One Undo takes back all the rest.</source>
        <translation>残すもののチェックを外してください。置換はすべて、1 回の「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>Replace in the Whole Project</source>
        <translation>プロジェクト全体で置換</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>%n 件を置換しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ReplacementModel</name>
    <message numerus="yes">
        <source>%1: %n match(es), outside the project&apos;s folder</source>
        <translation>
            <numerusform>%1: %n 件 (プロジェクトのフォルダーの外)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n match(es)</source>
        <translation>
            <numerusform>%1: %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: “%2” becomes “%3”</source>
        <translation>%1 行目: 「%2」を「%3」に</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::ResultsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Lists of places</source>
        <translation>場所の一覧</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Click to fix</source>
        <translation>クリックで修正</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>最初の %1 件だけを表示しています。</translation>
    </message>
    <message>
        <source>No problems. Press Ctrl+2 to tell a story.</source>
        <translation>問題はありません。Ctrl+2 で物語を動かせます。</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>見つかりませんでした。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::RowTree</name>
    <message numerus="yes">
        <source>%n more not shown</source>
        <translation>
            <numerusform>ほか %n 件は非表示</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plotwright::studio::RuleCard</name>
    <message>
        <source>Rule card</source>
        <translation>ルールカード</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Keeps</source>
        <translation>保持するもの</translation>
    </message>
    <message>
        <source>Uses up</source>
        <translation>消費するもの</translation>
    </message>
    <message>
        <source>As it was before the errors.</source>
        <translation>エラーが出る前の内容です。</translation>
    </message>
    <message>
        <source>And %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>%1% of the time</source>
        <translation>確率 %1%</translation>
    </message>
    <message>
        <source>Makes</source>
        <translation>作るもの</translation>
    </message>
    <message>
        <source>Why doesn&apos;t it fire?</source>
        <translation>なぜ発火しない？</translation>
    </message>
    <message>
        <source>Put the cursor in a rule to see what it needs, and how it may turn out. In a law, a clue or a question, see what it means.</source>
        <translation>ルールにカーソルを置くと、その条件と起こりうる結果が表示されます。法則、手がかり、問いでは、その意味が表示されます。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SettingsBar</name>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>A seed can be at most %1.</source>
        <translation>シードは最大で %1 です。</translation>
    </message>
    <message>
        <source>Saved the run as %1.</source>
        <translation>実行記録を %1 として保存しました。</translation>
    </message>
    <message>
        <source>New S&amp;eed</source>
        <translation>新しいシード(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Tell A&amp;fresh, Without Branches</source>
        <translation>分岐を消して語り直す(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>O&amp;pen Run…</source>
        <translation>実行記録を開く(&amp;P)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Run…</source>
        <translation>実行記録を保存(&amp;V)…</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>ルールのとおり</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>貪欲</translation>
    </message>
    <message>
        <source>Planning (MCTS)</source>
        <translation>先読み (MCTS)</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>seed-%1.run</source>
        <translation>seed-%1.run</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>実行記録を保存</translation>
    </message>
    <message>
        <source>Saved runs (*.run)</source>
        <translation>実行記録 (*.run)</translation>
    </message>
    <message>
        <source>Open Run</source>
        <translation>実行記録を開く</translation>
    </message>
    <message>
        <source>Saved runs (*.run);;All files (*)</source>
        <translation>実行記録 (*.run);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Plugin: %1</source>
        <translation>プラグイン: %1</translation>
    </message>
    <message>
        <source>Br&amp;ing Back the Last Branched Story</source>
        <translation>分岐のあった前の物語に戻す(&amp;I)</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SiftView</name>
    <message>
        <source>All, the rarest first</source>
        <translation>すべて (珍しい順)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <translation>
            <numerusform>%Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %L2 older ones are past the limit</source>
        <translation>%1。古い %L2 件は上限を超えています</translation>
    </message>
    <message>
        <source>This is not a step of the pattern, but it led to one.</source>
        <translation>これはパターンの一段階ではありませんが、そのきっかけになりました。</translation>
    </message>
    <message>
        <source>Waits for: %1</source>
        <translation>待っている出来事: %1</translation>
    </message>
    <message>
        <source>Sift</source>
        <translation>抽出</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>The short story</source>
        <translation>短い物語</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Which instances to list</source>
        <translation>一覧に出す事例</translation>
    </message>
    <message>
        <source>Instances of patterns</source>
        <translation>パターンの事例</translation>
    </message>
    <message>
        <source>These rules have no patterns</source>
        <translation>このルールにはパターンがありません</translation>
    </message>
    <message>
        <source>A pattern is a story to look out for. Write one in the rules, such as:
#pattern revenge = steal A B then murder B A.</source>
        <translation>パターンとは、探したい物語のことです。ルールに次のように書いてください:
#pattern revenge = steal A B then murder B A.</translation>
    </message>
    <message>
        <source>Only with %1</source>
        <translation>%1 が出るものだけ</translation>
    </message>
    <message>
        <source>Sifting…</source>
        <translation>抽出中…</translation>
    </message>
    <message>
        <source>Nothing of this kind is under way.</source>
        <translation>この種類で進行中のものはありません。</translation>
    </message>
    <message>
        <source>Nothing of this kind has happened yet. Let the story run on, or see what is under way.</source>
        <translation>この種類のことはまだ起きていません。物語を先へ進めるか、進行中のものを見てください。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SimulatePane</name>
    <message>
        <source>Show the Set-&amp;up</source>
        <translation>準備を表示(&amp;U)</translation>
    </message>
    <message>
        <source>Views of the story</source>
        <translation>物語の表示</translation>
    </message>
    <message>
        <source>Facts and moves</source>
        <translation>事実と手</translation>
    </message>
    <message>
        <source>Fa&amp;cts and Moves</source>
        <translation>事実と手(&amp;C)</translation>
    </message>
    <message>
        <source>Why This &amp;Move?</source>
        <translation>なぜこの手？(&amp;M)</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Why Not?</source>
        <translation>なぜ起きない？(&amp;W)</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>Branc&amp;hes</source>
        <translation>分岐(&amp;H)</translation>
    </message>
    <message>
        <source>Brea&amp;kpoints</source>
        <translation>ブレークポイント(&amp;K)</translation>
    </message>
    <message>
        <source>Branch %1 of %2</source>
        <translation>分岐 %1 / %2</translation>
    </message>
    <message>
        <source>Setting the scene…</source>
        <translation>舞台を準備しています…</translation>
    </message>
    <message>
        <source>These rules can&apos;t start a story</source>
        <translation>このルールでは物語を始められません</translation>
    </message>
    <message>
        <source>The rules are on hold</source>
        <translation>ルールは保留中です</translation>
    </message>
    <message>
        <source>Recovered text does not run until you say so.</source>
        <translation>復元したテキストは、許可するまで実行されません。</translation>
    </message>
    <message>
        <source>No story yet</source>
        <translation>まだ物語がありません</translation>
    </message>
    <message>
        <source>Mend the errors in the rules, and the story starts here.</source>
        <translation>ルールのエラーを直すと、ここで物語が始まります。</translation>
    </message>
    <message>
        <source>Pick a new seed to start one.</source>
        <translation>新しいシードを選ぶと始まります。</translation>
    </message>
    <message>
        <source>Only what led to the ending</source>
        <translation>結末につながった出来事のみ</translation>
    </message>
    <message>
        <source>Can It Happen?</source>
        <translation>起こりうる？</translation>
    </message>
    <message>
        <source>Ctrl+F6</source>
        <translation>Ctrl+F6</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Sift the Story</source>
        <translation>物語から抽出</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SpeechBox</name>
    <message>
        <source>What is said</source>
        <translation>会話</translation>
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
        <translation>ルールを書き、物語を眺め、謎を解く。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったもの</translation>
    </message>
    <message>
        <source>Your stories</source>
        <translation>あなたの物語</translation>
    </message>
    <message>
        <source>Begin with a sample</source>
        <translation>サンプルから始める</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>スタートページ</translation>
    </message>
    <message>
        <source>The samples are not installed.</source>
        <translation>サンプルがインストールされていません。</translation>
    </message>
    <message>
        <source>What you open will be here.</source>
        <translation>開いたものがここに並びます。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoriesPage</name>
    <message>
        <source>Expectations</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>結末</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>報酬</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Repetition</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Set-up and changes of stage</source>
        <translation>準備とステージの遷移</translation>
    </message>
    <message>
        <source>Reward curves</source>
        <translation>報酬の曲線</translation>
    </message>
    <message>
        <source>Rules that end a story</source>
        <translation>物語を終えるルール</translation>
    </message>
    <message>
        <source>Why stories end</source>
        <translation>物語が終わる理由</translation>
    </message>
    <message>
        <source>in deeds</source>
        <translation>行動の数</translation>
    </message>
    <message>
        <source>Average lengths</source>
        <translation>平均的な長さ</translation>
    </message>
    <message>
        <source>deed by deed</source>
        <translation>行動ごと</translation>
    </message>
    <message>
        <source>A line is the mean score, and its band one standard deviation either side.</source>
        <translation>線は得点の平均、帯は上下に標準偏差1つ分です。</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>欲求</translation>
    </message>
    <message>
        <source>What one person does next, most often</source>
        <translation>同じ人物が続けてよく取る行動</translation>
    </message>
    <message>
        <source>Commonest sequences</source>
        <translation>よくある並び</translation>
    </message>
    <message>
        <source>Set-up rules</source>
        <translation>準備のルール</translation>
    </message>
    <message>
        <source>%1 of %2 hold</source>
        <translation>%2 件中 %1 件を達成</translation>
    </message>
    <message>
        <source>Say what the stories should be like, with a line such as “%1”</source>
        <translation>「%1」のような行で、物語のあるべき姿を書きます</translation>
    </message>
    <message>
        <source>shares of the stories that reach one</source>
        <translation>結末に達した物語に占める割合</translation>
    </message>
    <message>
        <source>“%1” is broken in the story of seed %2.</source>
        <translation>シード %2 の物語で「%1」が破られます。</translation>
    </message>
    <message>
        <source>All needs</source>
        <translation>すべての欲求</translation>
    </message>
    <message>
        <source>Who ends it</source>
        <translation>終わらせる人物</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Name a plot to count, with a line such as “%1”</source>
        <translation>「%1」のような行で、数えたい筋に名前を付けます</translation>
    </message>
    <message>
        <source>the share of stories in which each fires</source>
        <translation>それぞれが発火する物語の割合</translation>
    </message>
    <message>
        <source>Rules that never fire: %1. Click one to ask why not.</source>
        <translation>発火しないルール: %1 個。クリックすると理由を調べられます。</translation>
    </message>
    <message>
        <source>Motives</source>
        <translation>動機</translation>
    </message>
    <message>
        <source>shares of the crimes</source>
        <translation>犯行に占める割合</translation>
    </message>
    <message>
        <source>What can happen: not searched yet</source>
        <translation>起こりうること: 未探索</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>違反: %1</translation>
    </message>
    <message>
        <source>Seed %1: %2</source>
        <translation>シード %1: %2</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryBreakpoints</name>
    <message>
        <source>Running now stops at %1.</source>
        <translation>実行は %1 で停止するようになりました。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryList</name>
    <message>
        <source>The story</source>
        <translation>物語</translation>
    </message>
    <message>
        <source>Run to hear the whole story, step through it, or make the first move yourself.</source>
        <translation>実行して物語を最後まで見るか、1ステップずつ進めるか、最初の手を自分で選んでください。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryModel</name>
    <message>
        <source>The set-up begins.</source>
        <translation>準備が始まります。</translation>
    </message>
    <message>
        <source>The scene is set.</source>
        <translation>舞台が整いました。</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>強制</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>breaks an invariant</source>
        <translation>不変条件に違反</translation>
    </message>
    <message>
        <source>breaks %1</source>
        <translation>%1 に違反</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryNotice</name>
    <message>
        <source>Breakpoint: %1</source>
        <translation>ブレークポイント: %1</translation>
    </message>
    <message>
        <source>Stopped. Run goes on from here.</source>
        <translation>停止しました。実行するとここから続きます。</translation>
    </message>
    <message>
        <source>It is your move. Pick one from the list of moves.</source>
        <translation>あなたの手番です。一覧から手を選んでください。</translation>
    </message>
    <message>
        <source>A rule waits for a line of input. Select it in the list of moves, and type the line.</source>
        <translation>入力を待っているルールがあります。手の一覧で選び、1行入力してください。</translation>
    </message>
    <message numerus="yes">
        <source>Under the edited rules, the story no longer holds at %1: “%2”
%3
%n step(s) dropped. Undo the edit to have the story back, or run on.</source>
        <translation>
            <numerusform>編集後のルールでは、%1 で物語が成り立たなくなります:「%2」
%3
%n ステップを取り除きました。編集を元に戻せば物語も戻ります。このまま先へ進めることもできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask why not</source>
        <translation>理由を調べる</translation>
    </message>
    <message>
        <source>Show the rule</source>
        <translation>ルールを表示</translation>
    </message>
    <message>
        <source>This story has rules of its own, which are not the open ones.</source>
        <translation>この物語は、開いているものとは別のルールを持っています。</translation>
    </message>
    <message>
        <source>Replay it on the open rules</source>
        <translation>開いているルールで再生</translation>
    </message>
    <message>
        <source>The rules have an error, so this story uses the last ones that had none.</source>
        <translation>ルールにエラーがあるため、この物語は直前の正しいルールを使っています。</translation>
    </message>
    <message>
        <source>This is breach %1 of %2.</source>
        <translation>違反 %2 件中の %1 件目です。</translation>
    </message>
    <message>
        <source>Show its line</source>
        <translation>その行を表示</translation>
    </message>
    <message>
        <source>Go to that moment</source>
        <translation>その時点へ移動</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryPlayPane</name>
    <message>
        <source>Saved stories (*.run)</source>
        <translation>保存された物語 (*.run)</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>Game from a S&amp;eed…</source>
        <translation>シードからゲームを開始(&amp;E)…</translation>
    </message>
    <message>
        <source>Game from a Seed</source>
        <translation>シードからゲームを開始</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>シード:</translation>
    </message>
    <message>
        <source>&amp;Play On from the Simulated Story</source>
        <translation>シミュレーション中の物語の続きを遊ぶ(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;top Waiting</source>
        <translation>待つのをやめる(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Choice</source>
        <translation>直前の選択を取り消す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Save Game…</source>
        <translation>ゲームを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Game</source>
        <translation>ゲームを保存</translation>
    </message>
    <message>
        <source>story.run</source>
        <translation>story.run</translation>
    </message>
    <message>
        <source>&amp;Resume Game…</source>
        <translation>ゲームを再開(&amp;R)…</translation>
    </message>
    <message>
        <source>Resume Game</source>
        <translation>ゲームを再開</translation>
    </message>
    <message>
        <source>Resume &amp;Last Unfinished Game</source>
        <translation>中断した前回のゲームを再開(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;X-ray</source>
        <translation>透視(&amp;X)</translation>
    </message>
    <message>
        <source>Show the Line in the &amp;Debugger</source>
        <translation>この行をデバッガーで表示(&amp;D)</translation>
    </message>
    <message>
        <source>Saved the game as %1</source>
        <translation>ゲームを %1 として保存しました</translation>
    </message>
    <message>
        <source>The rules have changed. This game keeps the old ones, and New Game uses the new.</source>
        <translation>ルールが変更されました。このゲームは以前のルールのままで、「新しいゲーム」は新しいルールを使います。</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>Setting the scene…</source>
        <translation>場面を準備しています…</translation>
    </message>
    <message>
        <source>No game is open</source>
        <translation>ゲームは開かれていません</translation>
    </message>
    <message>
        <source>Start one, or resume one that you saved.</source>
        <translation>新しく始めるか、保存したゲームを再開してください。</translation>
    </message>
    <message>
        <source>There is no story to play</source>
        <translation>遊べる物語がありません</translation>
    </message>
    <message>
        <source>The rules need a #trace line, to say where it starts.</source>
        <translation>物語の始まりを示す #trace 行がルールに必要です。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryScreen</name>
    <message>
        <source>Choices</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>What the player knows</source>
        <translation>プレイヤーが知っていること</translation>
    </message>
    <message>
        <source>The line that this move reads</source>
        <translation>この手が読み取る行</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StorySession</name>
    <message>
        <source>No rule file is open.</source>
        <translation>ルールファイルが開かれていません。</translation>
    </message>
    <message>
        <source>The last story had branches. The Story menu can bring it back.</source>
        <translation>前の物語には分岐がありました。「物語」メニューから戻せます。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::StoryTranscript</name>
    <message>
        <source>The story</source>
        <translation>物語</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Suggestions</name>
    <message>
        <source>Completions</source>
        <translation>補完候補</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SurveyPanel</name>
    <message>
        <source>Told %1 of %2 stories…</source>
        <translation>%2 話中 %1 話を実行…</translation>
    </message>
    <message>
        <source>Does it ever fire? Other seeds can tell.</source>
        <translation>そもそも発火するのか、他のシードで調べられます。</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>調査を停止</translation>
    </message>
    <message numerus="yes">
        <source>Look through %n story(s)</source>
        <translation>
            <numerusform>%n 話を調べる</numerusform>
        </translation>
    </message>
    <message>
        <source>Open seed %1 there</source>
        <translation>シード %1 のその場面を開く</translation>
    </message>
    <message numerus="yes">
        <source>Its nearest miss lacked %1 in %n story(s).</source>
        <translation>
            <numerusform>%n 話で、最も近い候補に %1 が足りませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 That stopped its nearest miss in %n story(s).</source>
        <translation>
            <numerusform>%1 %n 話で、最も近い候補がこれに阻まれました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Can it ever fire?</source>
        <translation>発火しうる？</translation>
    </message>
    <message>
        <source>Search all that could happen, to tell rare from impossible</source>
        <translation>起こりうることをすべて探索して、まれなのか不可能なのかを見分ける</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SweepPage</name>
    <message>
        <source>Endings</source>
        <translation>結末</translation>
    </message>
    <message>
        <source>Why stories end</source>
        <translation>物語が終わる理由</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Rules that change most</source>
        <translation>変化の大きいルール</translation>
    </message>
    <message>
        <source>Patterns and repetition</source>
        <translation>パターンと繰り返し</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>報酬</translation>
    </message>
    <message>
        <source>Mysteries</source>
        <translation>ミステリー</translation>
    </message>
    <message>
        <source>S&amp;weep</source>
        <translation>スイープ(&amp;W)</translation>
    </message>
    <message>
        <source>Sweep chart</source>
        <translation>スイープのグラフ</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>変化させる項目</translation>
    </message>
    <message>
        <source>Values to try</source>
        <translation>試す値</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>each band is a 95% confidence interval</source>
        <translation>帯は 95% 信頼区間です</translation>
    </message>
    <message>
        <source>Figures to chart</source>
        <translation>グラフにする数値</translation>
    </message>
    <message>
        <source>Sweep figures</source>
        <translation>スイープの数値</translation>
    </message>
    <message>
        <source>Cast size</source>
        <translation>登場人物の数</translation>
    </message>
    <message>
        <source>The sweep could not be run</source>
        <translation>スイープを実行できませんでした</translation>
    </message>
    <message>
        <source>Nothing to vary</source>
        <translation>変化させる項目がありません</translation>
    </message>
    <message>
        <source>Write a #cast or an #option line, and try its values here.</source>
        <translation>#cast や #option の行を書くと、ここでその値を試せます。</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>スイープ中…</translation>
    </message>
    <message>
        <source>The chart appears once the first value is done.</source>
        <translation>最初の値が終わるとグラフが表示されます。</translation>
    </message>
    <message>
        <source>See what one setting changes</source>
        <translation>1つの設定の影響を見る</translation>
    </message>
    <message>
        <source>A sweep tells the same seeds again for each value, and charts the figures.</source>
        <translation>スイープは値ごとに同じシードで物語を語り直し、数値をグラフにします。</translation>
    </message>
    <message>
        <source>The rules have changed since.</source>
        <translation>その後ルールが変更されました。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::SymbolCommands</name>
    <message>
        <source>The project does not include %1.</source>
        <translation>プロジェクトは %1 を取り込んでいません。</translation>
    </message>
    <message>
        <source>Put the cursor on a declared name first.</source>
        <translation>先に、宣言済みの名前にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>No line declares %1.</source>
        <translation>%1 を宣言している行はありません。</translation>
    </message>
    <message>
        <source>Uses of %1</source>
        <translation>%1 の使用箇所</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>Enter renames it in every file.</source>
        <translation>Enter ですべてのファイルの名前を変更します。</translation>
    </message>
    <message numerus="yes">
        <source>Renamed in %n place(s).</source>
        <translation>
            <numerusform>%n か所の名前を変更しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前を変更</translation>
    </message>
    <message>
        <source>There is no quick fix on this line.</source>
        <translation>この行に使えるクイック修正はありません。</translation>
    </message>
    <message>
        <source>Nothing was done, because the text changed in the meantime.</source>
        <translation>その間にテキストが変わったため、何もしませんでした。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::TemplateChoice</name>
    <message>
        <source>Begin with</source>
        <translation>ひな形</translation>
    </message>
    <message>
        <source>A &amp;small story</source>
        <translation>小さな物語(&amp;S)</translation>
    </message>
    <message>
        <source>Three neighbours and one cake, in three rules that run as they are.</source>
        <translation>3人の隣人と1つのケーキ。そのまま動く3つのルールです。</translation>
    </message>
    <message>
        <source>The &amp;tutorial</source>
        <translation>チュートリアル(&amp;T)</translation>
    </message>
    <message>
        <source>A mystery for three people, with a guide that builds it step by step.</source>
        <translation>登場人物3人のミステリーを、手引きに沿って一歩ずつ作ります。</translation>
    </message>
    <message>
        <source>A b&amp;lank page</source>
        <translation>白紙(&amp;L)</translation>
    </message>
    <message>
        <source>Only the few lines that every story needs.</source>
        <translation>どの物語にも必要な数行だけです。</translation>
    </message>
    <message>
        <source>A &amp;mystery</source>
        <translation>ミステリー(&amp;M)</translation>
    </message>
    <message>
        <source>A theft in a house of five rooms, made of standard modules and one clue of its own.</source>
        <translation>5 部屋の屋敷で起きる盗難。標準モジュールと、独自の手がかり 1 つでできています。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::TransportBar</name>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>ステップ %L1 / %L2</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>停止(&amp;O)</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>ステップ(&amp;S)</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Step a Rou&amp;nd</source>
        <translation>1ラウンド進める(&amp;N)</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Step a St&amp;age</source>
        <translation>1ステージ進める(&amp;A)</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>Go to the S&amp;tart</source>
        <translation>最初へ(&amp;T)</translation>
    </message>
    <message>
        <source>Alt+Home</source>
        <translation>Alt+Home</translation>
    </message>
    <message>
        <source>Go to the &amp;Last Step</source>
        <translation>最後のステップへ(&amp;L)</translation>
    </message>
    <message>
        <source>Alt+End</source>
        <translation>Alt+End</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Set-up %L1 of %L2</source>
        <translation>準備 %L1 / %L2</translation>
    </message>
    <message>
        <source>Set-up %L1</source>
        <translation>準備 %L1</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::TunePage</name>
    <message>
        <source>%1 of %2 hold</source>
        <translation>%2 件中 %1 件を達成</translation>
    </message>
    <message>
        <source>&amp;Tune</source>
        <translation>調整(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Apply the Tuned Values</source>
        <translation>調整した値を適用(&amp;A)</translation>
    </message>
    <message>
        <source>Adjustable values</source>
        <translation>調整できる値</translation>
    </message>
    <message>
        <source>As the rules are</source>
        <translation>現在のルール</translation>
    </message>
    <message>
        <source>With the proposed values</source>
        <translation>提案された値</translation>
    </message>
    <message>
        <source>Expectations as the rules are</source>
        <translation>現在のルールでの期待値</translation>
    </message>
    <message>
        <source>Expectations with the proposed values</source>
        <translation>提案された値での期待値</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Put the proposed values into the rules, as one edit that can be undone</source>
        <translation>提案された値を、元に戻せる1回の編集としてルールに書き込みます</translation>
    </message>
    <message>
        <source>The search could not go on: %1</source>
        <translation>探索を続けられませんでした: %1</translation>
    </message>
    <message>
        <source>Reward or chance</source>
        <translation>報酬または確率</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>調整</translation>
    </message>
    <message>
        <source>The values are in the rules. Undo takes them all back.</source>
        <translation>値をルールに書き込みました。「元に戻す」ですべて取り消せます。</translation>
    </message>
    <message>
        <source>The text has changed since the search, so nothing was applied.</source>
        <translation>探索の後にテキストが変わったため、何も適用しませんでした。</translation>
    </message>
    <message>
        <source>Nothing to tune yet</source>
        <translation>調整するものがまだありません</translation>
    </message>
    <message>
        <source>Sets of values tried: %1</source>
        <translation>試した値の組: %1</translation>
    </message>
    <message>
        <source>Tune searches these ranges for values that meet every expectation, and confirms them on fresh seeds.</source>
        <translation>調整は、すべての期待値を満たす値をこの範囲から探し、新しいシードで確認します。</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::WhyNotView</name>
    <message numerus="yes">
        <source>%1 has %n valid move(s) here.</source>
        <translation>
            <numerusform>%1 にはここで有効な手が %n 通りあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>This can&apos;t be tested yet.</source>
        <translation>これはまだ調べられません。</translation>
    </message>
    <message>
        <source>Select a rule to see what it lacks at this step.</source>
        <translation>ルールを選ぶと、このステップで足りないものが表示されます。</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <translation>%1 の場合: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unmet</source>
        <translation>
            <numerusform>未達 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>なぜ起きない？</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>The bindings that come nearest</source>
        <translation>最も惜しい割り当て</translation>
    </message>
    <message>
        <source>Filter the rules</source>
        <translation>ルールを絞り込む</translation>
    </message>
</context>
<context>
    <name>plotwright::studio::Workspace</name>
    <message>
        <source>&amp;Story</source>
        <translation>物語(&amp;S)</translation>
    </message>
    <message>
        <source>G&amp;raph</source>
        <translation>グラフ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Curves</source>
        <translation>曲線(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation>バランス(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>テストプレイ(&amp;P)</translation>
    </message>
</context>
</TS>
