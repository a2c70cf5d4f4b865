% People, with genders and names.

#module cast.
#offers person gender male female other given_name surname.

% How a story calls people: "Ada", "Ada Finch", "Ada M. Finch", or by their own @label, with nothing drawn.
#option names = given in given full initialled labels @label "What people are called".

person : type.
#actors person.

gender : type.  male : gender.  female : gender.  other : gender.
gender person gender : pred @label "gender" @say "{0} is [0:a man|a woman|non-binary]".
#role gender gender male female other.

#if names <> labels {
  given_name : type @text.
  surname : type @text.
  given_name person given_name : pred @label "name" @say "{0} was named {1}".
  surname person surname : pred @label "surname" @say "{0}'s surname is {1}".

  #draw gender from male 12, female 12, other 1.

  #allow too-few-values.
  #draw distinct given_name if gender A male from
    "Abel", "Adam", "Albert", "Amos", "Anil", "Arthur", "Basil", "Ben", "Boris", "Bruno", "Caleb", "Carl", "Cecil",
    "Colin", "Conrad", "Cyril", "Dan", "David", "Denis", "Diego", "Edgar", "Eli", "Emeka", "Eric", "Evan", "Felix",
    "Frank", "Fred", "George", "Giles", "Hal", "Harold", "Henry", "Hugo", "Ian", "Idris", "Isaac", "Ivor", "Jack",
    "Jacob", "Jonas", "Karl", "Kenji", "Kofi", "Leo", "Lewis", "Luke", "Mark", "Martin", "Milo", "Ned", "Neil", "Omar",
    "Oscar", "Otto", "Owen", "Paul", "Percy", "Peter", "Ralph", "Ravi", "Rex", "Roy", "Rufus", "Saul", "Silas",
    "Simon", "Tariq", "Theo", "Tom", "Victor", "Walter", "Wei", "Will", "Yusuf".
  #allow too-few-values.
  #draw distinct given_name if gender A female from
    "Ada", "Agnes", "Aisha", "Alice", "Alma", "Amara", "Anna", "Bella", "Beth", "Carmen", "Celia", "Clara", "Cora",
    "Daisy", "Delia", "Dora", "Edith", "Elsa", "Emma", "Esme", "Eva", "Farida", "Fay", "Flora", "Freya", "Grace",
    "Greta", "Hana", "Hazel", "Helen", "Hilda", "Ida", "Ines", "Iris", "Ivy", "Jane", "Joan", "Julia", "June", "Kate",
    "Laura", "Leah", "Lena", "Lily", "Lucy", "Mabel", "Maria", "Maud", "Mei", "Mina", "Molly", "Nadia", "Nell", "Nina",
    "Nora", "Olga", "Olive", "Pearl", "Polly", "Priya", "Rita", "Rosa", "Ruby", "Ruth", "Sara", "Sofia", "Stella",
    "Sybil", "Tess", "Una", "Vera", "Viola", "Wanda", "Yuki", "Zoe".
  #allow too-few-values.
  #draw distinct given_name from
    "Alex", "Blair", "Carey", "Darcy", "Ellis", "Jules", "Kim", "Kit", "Lee", "Merle", "Noor", "Quinn", "Robin", "Sam",
    "Sasha", "Wren".
  #allow too-few-values.
  #draw distinct surname from
    "Abbott", "Acton", "Adler", "Ames", "Archer", "Ash", "Baker", "Banks", "Barlow", "Bell", "Birch", "Bishop",
    "Blake", "Bloom", "Booth", "Brook", "Burke", "Carter", "Chen", "Clay", "Cole", "Cooper", "Costa", "Crane", "Croft",
    "Cross", "Dale", "Das", "Dean", "Diaz", "Dove", "Doyle", "Drake", "Dunn", "Dyer", "Eaton", "Evans", "Farr",
    "Field", "Finch", "Fisher", "Flint", "Ford", "Fox", "Frost", "Gale", "Glass", "Gold", "Grant", "Gray", "Green",
    "Gupta", "Haddad", "Hale", "Hardy", "Hart", "Hayes", "Heath", "Hill", "Holt", "Hood", "Hope", "Horn", "Hunt",
    "Ito", "Ives", "Joyce", "Kane", "Keane", "Kemp", "Khan", "King", "Kovacs", "Lacey", "Lamb", "Lane", "Lark", "Levy",
    "Lind", "Lock", "Lopez", "Lowe", "Lund", "Lyle", "Mann", "Marsh", "Mason", "Mead", "Mensah", "Mills", "Moon",
    "Moss", "Nash", "Noble", "North", "Novak", "Nye", "Oakes", "Okafor", "Orr", "Page", "Park", "Patel", "Peck",
    "Penn", "Pike", "Pond", "Pope", "Potter", "Price", "Quill", "Rao", "Reed", "Reyes", "Rhodes", "Rice", "Rook",
    "Ross", "Rossi", "Rudd", "Rush", "Sato", "Scott", "Sharp", "Shaw", "Silva", "Singh", "Slade", "Snow", "Stark",
    "Steel", "Stone", "Swan", "Swift", "Tate", "Thorn", "Todd", "Tran", "Turner", "Vale", "Vance", "Vega", "Voss",
    "Wade", "Ward", "Webb", "Weiss", "Wells", "West", "Wolfe", "Wong", "Wood", "Wyatt", "Yates", "York", "Young",
    "Zhao".

  #if names = given {
    #role name given_name.
    #role surname surname.
  } #else {
    full_name : type.
    called person full_name : bwd.
    #role name called.
  }

  #if names = full {
    named given_name surname : full_name @say "{0} {1}".
    called A (named G S) <- $given_name A G <- $surname A S.
  }

  #if names = initialled {
    letter : type @text.
    initial person letter : pred @label "initial" @say "{0}'s middle initial is {1}".
    #draw initial from "A", "B", "C", "D", "E", "F", "G", "H", "J", "K", "L", "M", "N", "O", "P", "R", "S", "T", "V", "W".
    named given_name letter surname : full_name @say "{0} {1}. {2}".
    called A (named G I S) <- $given_name A G <- $initial A I <- $surname A S.
  }
}
