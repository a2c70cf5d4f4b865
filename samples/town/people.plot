% Who lives in Marlbeck, and where.

% {A} is a whole name, and {A.given_name} the first alone. Those who share a surname are one family.
#use cast with names = full.
#form plural "Hardy" = "Hardys", "Levy" = "Levys", "Wolfe" = "Wolfes".

picture : type @text.
years : type [0 .. 120].
age person years : pred @label "age" @say "{0} is {1} years old".
portrait person picture : pred @label "portrait" @say "{0} looks like this: {1}".
alive person : pred @icon "💓" @label "alive" @say "{0} is alive".
dead person : pred @icon "💀" @label "dead" @say "{0} is dead".
#role portrait portrait.
#role alive alive.

#draw portrait if gender A male from "👨🏻", "👨🏼", "👨🏽", "👨🏿", "🧔🏻", "🧔🏼", "🧔🏾", "👨🏻‍🦰", "👨🏼‍🦱", "👨🏾‍🦱", "👱🏻‍♂️", "👨🏼‍🦲".
#draw portrait if gender A female from "👩🏻", "👩🏼", "👩🏽", "👩🏿", "🧕🏽", "👩🏻‍🦰", "👩🏼‍🦰", "👩🏻‍🦱", "👩🏾‍🦱", "👱🏻‍♀️", "👱🏼‍♀️".
#draw portrait from "🧑🏻", "🧑🏽", "🧑🏿", "🧑🏼‍🦰", "🧑🏾‍🦱".

% Each street has its public house, and somewhere to walk.
street : type.
mill_lane : street @label "Mill Lane" @form inn "the Fleece" @form walk "the mill pond".
quayside : street @label "Quayside" @form inn "the Anchor" @form walk "the harbour wall".
church_row : street @label "Church Row" @form inn "the Six Bells" @form walk "the churchyard".
the_shambles : street @label "the Shambles" @form inn "the Black Bull" @form walk "the market cross".
gas_street : street @label "Gas Street" @form inn "the Lamplighter" @form walk "the canal".
high_street : street @label "High Street" @form inn "the Crown" @form walk "the bandstand".
tenter_hill : street @label "Tenter Hill" @form inn "the Shears" @form walk "the old windmill".
bridge_end : street @label "Bridge End" @form inn "the Packhorse" @form walk "the weir".
rope_walk : street @label "Rope Walk" @form inn "the Jolly Sailor" @form walk "the sands".
station_road : street @label "Station Road" @form inn "the Railway Arms" @form walk "the viaduct".
orchard_place : street @label "Orchard Place" @form inn "the Pear Tree" @form walk "the water meadows".
kiln_yard : street @label "Kiln Yard" @form inn "the Three Jugs" @form walk "the quarry".

lives person street : pred @icon "🏠" @label "street" @say "{0} lives in {1}".
#draw lives from street.

% Whoever last went out in a street is the one whom the next person meets there. So a meeting
% takes one look, however many live in the street.
abroad street person : pred @icon "🚶" @label "out and about" @say "{1} is often seen in {0}".
in_town person : pred @icon "🏘️" @label "in town" @say "{0} is in town".

% What each has, and what binds them.
pounds : type [0 .. 200].
purse person pounds : pred @icon "💷" @label "savings" @say "{0} has [1:0=nothing|one pound|{1} pounds] put by".
hard_up person : pred @icon "🕳️" @label "hard up" @say "{0} is hard up".
single person : pred @icon "🕊️" @label "unattached" @say "{0} is unattached".
sociable person : pred @icon "👋" @label "room for a friend" @say "{0} has room for another friend".

married person person : pred @icon "💍" @label "marriage" @say "{0} is married to {1}" @tag family.
parent person person : pred @icon "👪" @label "parent" @say "{0} is the [0:father|mother|parent] of {1}" @tag family.
friend person person : pred @icon "🤝" @label "friendship" @say "{0} is a friend of {1}".
works_for person person : pred @icon "🔨" @label "work" @say "{0} works for {1}".

#needs fortune love standing.

% Gossip brings `grudge` too. talk.plot says what there is to talk about.
#use gossip with talk = town, attention = standing, spite = standing, safety = love
            without ask deny embroider whisper/rebuffed.
#override grudge @label "grudge" @say "{0} bears {1} a grudge" @tag feeling.

#define both A B = $in_town A * $in_town B.
#define couple A B = married A B * married B A.
#define friends A B = friend A B * friend B A.
#define runs_into A B S = $lives A S * $abroad S B * both A B.

% A weakness opens some rules to a person, and spares everybody else from being tried for them.
tattler person : pred @icon "🗣️" @label "tattler" @say "{0} can't keep a secret".
romantic person : pred @icon "😍" @label "romantic" @say "{0} has a roving eye".
gambler person : pred @icon "🎲" @label "gambler" @say "{0} likes a bet".
touchy person : pred @icon "🌵" @label "touchy" @say "{0} is quick to take offence".
dreamer person : pred @icon "💭" @label "dreamer" @say "{0}'s mind is seldom on the job".

% Whom each might fall for.
fancies person gender : pred @label "fancies" @say "{0} has an eye for [if fancies {0} male:men|women]".
#draw fancies if gender A male from female 14, male 1.
#draw fancies if gender A female from male 14, female 1.
#draw fancies from male, female.

appeals person person : bwd.
appeals A B <- $fancies B Gender <- $gender A Gender.
appeals A _ <- $gender A other.

suited person person : bwd.
suited A B <- $age A X <- $age B Y <- [max(X - Y, Y - X) < 12] <- appeals A B <- appeals B A
           <- $surname A Family <- ~surname B Family.
