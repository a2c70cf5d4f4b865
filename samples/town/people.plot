% Who lives in Marlbeck, and where.

person : type.
#actors person.

first_name : type @text.
family_name : type @text.
picture : type @text.
years : type [0 .. 120].
sex : type.  male : sex.  female : sex.  other : sex.

name person first_name : pred @label "name" @say "{0} goes by the name of {1}".
surname person family_name : pred @label "family" @say "{0} is one of the {1}s".
gender person sex : pred @label "gender" @say "{0} is [0:a man|a woman|non-binary]".
age person years : pred @label "age" @say "{0} is {1} years old".
portrait person picture : pred @label "portrait" @say "{0} looks like this: {1}".
alive person : pred @icon "💓" @label "alive" @say "{0} is alive".
dead person : pred @icon "💀" @label "dead" @say "{0} is dead".

#role portrait portrait.
#role gender gender male female other.
#role alive alive.

#draw gender from male 24, female 24, other 1.
#draw age from 21 .. 70.
#draw distinct name if gender A male from
    "Albert", "Ambrose", "Anil", "Barnaby", "Basil", "Cecil", "Clement", "Conrad", "Desmond",
    "Dmitri", "Edmund", "Emeka", "Felix", "Fergus", "Gideon", "Godfrey", "Hector", "Horace",
    "Hugo", "Idris", "Ivor", "Jasper", "Kenji", "Lionel", "Lucian", "Magnus", "Milo", "Nestor",
    "Oswald", "Percy", "Quentin", "Rafael", "Rupert", "Silas", "Tariq", "Tobias", "Ulric",
    "Victor", "Walter", "Xavier".

#draw distinct name if gender A female from
    "Adela", "Agnes", "Amara", "Beatrice", "Blanche", "Celia", "Constance", "Daphne", "Dora",
    "Edith", "Esme", "Farida", "Flora", "Greta", "Harriet", "Hester", "Imogen", "Ingrid",
    "Josephine", "Kitty", "Lavinia", "Leonora", "Mabel", "Maud", "Mei", "Nadia", "Nora", "Odette",
    "Olive", "Phoebe", "Priya", "Rosalind", "Ruth", "Sybil", "Tabitha", "Thea", "Ursula", "Violet",
    "Winifred", "Zelda".

#draw distinct name from
    "Ainsley", "Blair", "Carey", "Darcy", "Ellis", "Francis", "Hilary", "Jules", "Kit", "Lindsay",
    "Merle", "Noor", "Quinn", "Robin", "Sasha", "Wren".

% A draw passes over whoever has a portrait already, so the grey heads come first.
#draw distinct portrait if gender A male * age A Years * [Years >= 56] from
    "👴🏻", "👴🏼", "👴🏽", "👴🏾", "👴🏿",
    "👨🏻‍🦳", "👨🏼‍🦳", "👨🏽‍🦳", "👨🏾‍🦳", "👨🏿‍🦳",
    "👨🏻‍🦲", "👨🏼‍🦲", "👨🏽‍🦲", "👨🏾‍🦲", "👨🏿‍🦲".

#draw distinct portrait if gender A female * age A Years * [Years >= 56] from
    "👵🏻", "👵🏼", "👵🏽", "👵🏾", "👵🏿",
    "👩🏻‍🦳", "👩🏼‍🦳", "👩🏽‍🦳", "👩🏾‍🦳", "👩🏿‍🦳".

#draw distinct portrait if gender A other * age A Years * [Years >= 56] from
    "🧓🏻", "🧓🏼", "🧓🏽", "🧓🏾", "🧓🏿".

#draw distinct portrait if gender A male from
    "👨🏻", "👨🏼", "👨🏽", "👨🏾", "👨🏿",
    "🧔🏻", "🧔🏼", "🧔🏽", "🧔🏾", "🧔🏿",
    "👨🏻‍🦰", "👨🏼‍🦰", "👨🏽‍🦰", "👨🏾‍🦰", "👨🏿‍🦰",
    "👨🏻‍🦱", "👨🏼‍🦱", "👨🏽‍🦱", "👨🏾‍🦱", "👨🏿‍🦱",
    "👱🏻‍♂️", "👱🏼‍♂️", "👱🏽‍♂️", "👱🏾‍♂️", "👱🏿‍♂️".

#draw distinct portrait if gender A female from
    "👩🏻", "👩🏼", "👩🏽", "👩🏾", "👩🏿",
    "🧕🏻", "🧕🏼", "🧕🏽", "🧕🏾", "🧕🏿",
    "👩🏻‍🦰", "👩🏼‍🦰", "👩🏽‍🦰", "👩🏾‍🦰", "👩🏿‍🦰",
    "👩🏻‍🦱", "👩🏼‍🦱", "👩🏽‍🦱", "👩🏾‍🦱", "👩🏿‍🦱",
    "👱🏻‍♀️", "👱🏼‍♀️", "👱🏽‍♀️", "👱🏾‍♀️", "👱🏿‍♀️".

#draw distinct portrait from
    "🧑🏻", "🧑🏼", "🧑🏽", "🧑🏾", "🧑🏿",
    "🧑🏻‍🦰", "🧑🏼‍🦰", "🧑🏽‍🦰", "🧑🏾‍🦰", "🧑🏿‍🦰",
    "🧑🏻‍🦱", "🧑🏼‍🦱", "🧑🏽‍🦱", "🧑🏾‍🦱", "🧑🏿‍🦱".

% Among a thousand people a first name is not enough, so {A} is the whole name, and {A.name} the first.
whole_name : type.
called first_name family_name : whole_name @say "{0} {1}".
namesake first_name family_name : whole_name @say "the other {0} {1}".
known_as person whole_name : pred @label "full name" @say "The town knows {0.name} as {1}".
#role name known_as.

% Those who share a surname are one family. Each name makes its plural with a plain "s".
#draw distinct surname from
    "Abbott", "Ackroyd", "Alder", "Allsop", "Appleby", "Archer", "Armitage", "Ashdown", "Aspinall",
    "Atherton", "Bagshaw", "Bainbridge", "Bamford", "Barlow", "Beckett", "Bellamy", "Bickerton",
    "Blackwood", "Blythe", "Booth", "Bramall", "Brandt", "Brennan", "Broadbent", "Buckle",
    "Bunting", "Butterworth", "Calvert", "Carmody", "Cartwright", "Catchpole", "Chadwick",
    "Chaudhry", "Clegg", "Cobb", "Colley", "Copeland", "Costa", "Cotterill", "Crabtree", "Crane",
    "Crowther", "Cundall", "Dacre", "Dalby", "Darnell", "Dewhurst", "Dimmock", "Doyle", "Drummond",
    "Duckett", "Dunphy", "Dyson", "Earnshaw", "Eastlake", "Eckford", "Elwood", "Emmett",
    "Entwistle", "Fairweather", "Farrow", "Fenwick", "Firth", "Flint", "Fogarty", "Fothergill",
    "Frost", "Gadd", "Galloway", "Garland", "Gaskell", "Gedge", "Gilchrist", "Goodall", "Gorse",
    "Greenhalgh", "Grimshaw", "Hackett", "Haddad", "Haigh", "Hallam", "Hardcastle", "Hartigan",
    "Hawthorne", "Heaton", "Hepworth", "Hirst", "Holroyd", "Hornby", "Huxtable", "Ibarra",
    "Illingworth", "Ingram", "Inskip", "Ivory", "Jagger", "Jardine", "Jessop", "Jowett", "Judd",
    "Kaplan", "Kearney", "Kemp", "Kershaw", "Kettle", "Kilner", "Kirkbride", "Lacey", "Lambert",
    "Larkin", "Leadbetter", "Lindqvist", "Lister", "Lockhart", "Lovell", "Lumb", "Mallory",
    "Marchant", "Marsden", "Medlock", "Mellor", "Midgley", "Moreau", "Mossop", "Murgatroyd",
    "Nakamura", "Naylor", "Nettleton", "Newbold", "Noble", "Novak", "Nuttall", "Oakley", "Ogden",
    "Okafor", "Oldroyd", "Ormerod", "Osei", "Padgett", "Pargeter", "Peabody", "Pemberton", "Petrov",
    "Pickard", "Platt", "Pollard", "Prowse", "Quayle", "Quill", "Radcliffe", "Ramsden",
    "Ravenscroft", "Redfern", "Rigby", "Rosen", "Rossi", "Rudd", "Sallow", "Scargill", "Sedgwick",
    "Shackleton", "Sharma", "Silva", "Slater", "Snell", "Sowerby", "Spurling", "Stobart", "Sugden",
    "Sutcliffe", "Tapley", "Tattersall", "Thackeray", "Thwaite", "Tolley", "Tranter", "Trimble",
    "Tuckett", "Turnbull", "Umpleby", "Underhill", "Unsworth", "Upjohn", "Vance", "Varley",
    "Verity", "Vine", "Waddell", "Wainwright", "Walmsley", "Warburton", "Webb", "Whitlock",
    "Wigmore", "Winterburn", "Wolfe", "Womersley", "Wray", "Yardley", "Yeadon", "Yelland", "Zhao".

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
grudge person person : pred @icon "😠" @label "grudge" @say "{0} bears {1} a grudge" @tag feeling.

#needs fortune love standing.

#define both A B = $in_town A * $in_town B.
#define couple A B = married A B * married B A.
#define friends A B = friend A B * friend B A.
#define runs_into A B S = $lives A S * $abroad S B * both A B.

% Whom each might fall for.
fancies person sex : pred @label "fancies" @say "{0} has an eye for [if fancies {0} male:men|women]".
#draw fancies if gender A male from female 14, male 1.
#draw fancies if gender A female from male 14, female 1.
#draw fancies from male, female.

appeals person person : bwd.
appeals A B <- $fancies B Sex <- $gender A Sex.
appeals A _ <- $gender A other.

suited person person : bwd.
suited A B <- appeals A B <- appeals B A <- $age A X <- $age B Y <- [X - Y < 12] <- [Y - X < 12]
           <- $surname A Family <- ~surname B Family.
