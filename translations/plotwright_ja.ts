<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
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
        <source>%1 is not a batch. Make one with &apos;plotwright batch --json&apos;.</source>
        <translation>%1 はバッチではありません。「plotwright batch --json」で作成してください。</translation>
    </message>
    <message>
        <source>%1 is damaged: it has counts that no batch can have.</source>
        <translation>%1 は破損しています。バッチではありえない件数が含まれています。</translation>
    </message>
    <message>
        <source>There is no rule called &apos;%1&apos;.</source>
        <translation>「%1」というルールはありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no @stop, so it has no share of the endings. To test how often it happens, write &apos;fires %1&apos;.</source>
        <translation>「%1」には @stop がないため、結末に占める割合はありません。頻度を調べるには「fires %1」と書きます。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes no name after it.</source>
        <translation>「%1」の後ろに名前は書けません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs one name after it, to say what to measure.</source>
        <translation>「%1」の後ろには、測定する対象の名前が1つ必要です。</translation>
    </message>
    <message>
        <source>There is no %1 called &apos;%2&apos;.</source>
        <translation>「%2」という %1 はありません。</translation>
    </message>
    <message>
        <source>There is no %1 called &apos;%2&apos;. Use one of: %3.</source>
        <translation>「%2」という %1 はありません。次から選んでください: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not something that can be measured. Use one of: %2.</source>
        <translation>「%1」は測定できません。次から選んでください: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a share, from 0 to 1. For 25 per cent, write 0.25.</source>
        <translation>「%1」は 0 から 1 の割合です。25パーセントなら 0.25 と書きます。</translation>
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
        <source>With the value &apos;%1&apos;: %2</source>
        <translation>値が「%1」のとき: %2</translation>
    </message>
    <message>
        <source>There is nothing to aim for. Add a line such as &apos;#expect stopped &gt;= 0.95.&apos;</source>
        <translation>目標がありません。「#expect stopped &gt;= 0.95.」のような行を追加してください。</translation>
    </message>
    <message>
        <source>Nothing is marked as adjustable. Put a range after a reward or a chance, as in &apos;@reward fulfilment 80 (40 .. 120)&apos; or &apos;[0.7 (0.5 .. 0.9)]&apos;.</source>
        <translation>調整できる値がありません。「@reward fulfilment 80 (40 .. 120)」や「[0.7 (0.5 .. 0.9)]」のように、報酬や確率の後ろに範囲を書いてください。</translation>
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
        <source>A clause of %1 finished with a part of its answer unknown. Put the goal after the conditions that tell it more.</source>
        <translation>%1 の節が、答えの一部が不明なまま終わりました。情報を与える条件の後ろにゴールを置いてください。</translation>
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
        <source>%1 is asked with too little known</source>
        <translation>%1 を問う時点で情報が足りません</translation>
    </message>
    <message>
        <source>“%1” is not among the files that were kept with these rules.</source>
        <translation>「%1」は、このルールと一緒に保存されたファイルの中にありません。</translation>
    </message>
    <message>
        <source>A count must be a whole number within the limit of %1.</source>
        <translation>個数は上限 %1 以内の整数にしてください。</translation>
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
        <source>A placeholder is written {A}, {A.surname} or [A:his|her|their]. For a plain bracket, write \{ or \[.</source>
        <translation>プレースホルダーは {A}、{A.surname}、[A:his|her|their] のように書きます。かっこそのものは \{ や \[ と書きます。</translation>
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
        <source>%1 Is a “*” missing before “%2”?</source>
        <translation>%1「%2」の前に「*」が抜けていませんか？</translation>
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
        <source>This number is past the limit of 15 digits.</source>
        <translation>この数は上限の15桁を超えています。</translation>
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
        <source>A draft of unsaved work could not be read. It is set aside as %1.</source>
        <translation>未保存の作業の下書きを読めませんでした。%1 として退避しました。</translation>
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
    <name>RuleSummary</name>
    <message>
        <source>%1 (×%2)</source>
        <translation>%1（×%2）</translation>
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
    <name>plotwright::studio::NoticeBoard</name>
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
    <name>plotwright::studio::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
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
        <source>Plotwright closed unexpectedly with unsaved work on %1 (%2). Your files are as you last saved them.</source>
        <translation>%1 に未保存の作業を残したまま Plotwright が予期せず終了しました（%2）。ファイルは最後に保存したときのままです。</translation>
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
        <source>Rule files (*.plot *.cep);;Saved runs (*.run);;All files (*)</source>
        <translation>ルールファイル (*.plot *.cep);;保存した実行記録 (*.run);;すべてのファイル (*)</translation>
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
</context>
<context>
    <name>plotwright::studio::RuleCard</name>
    <message>
        <source>Rule card</source>
        <translation>ルールカード</translation>
    </message>
    <message>
        <source>Put the cursor in a rule to see what it needs, and how it may turn out.</source>
        <translation>ルールにカーソルを置くと、必要なものと起こりうる結果が表示されます。</translation>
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
    <name>plotwright::studio::Suggestions</name>
    <message>
        <source>Completions</source>
        <translation>補完候補</translation>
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
