% The stories to sift out of all those lives. `plotwright sift` and the studio's Sift view list them.
%
% An event's people come in the order in which its rule first names them.

#include "crime.plot".

% Love
#pattern star_crossed = court/enemy A B then elope A B or elope B A then peace A B or peace B A.
#pattern second_chance = part A B or wed[jilted] A B then court/again A B or court/again B A
                         then wed[married] A B or wed[married] B A.
#pattern left_for_another = stray A B C then discover C A B then divorce C A then wed[married] A B or wed[married] B A.
#pattern marriage_mended = stray A B C then discover C A B then end_affair A B then pardon C A.
#pattern crime_of_passion = stray A B C then discover C A B then murder C B.

% Money
#pattern never_lend_to_a_friend = borrow/friend[lent] A B then dun B A then sell_up B A.
#pattern debtors_revenge = borrow[lent] A B then sell_up B A then arson A B or murder A B.
#pattern kindness_repaid = write_off A B or catch_thief[spared] A B or rescue A B then return_kindness B A.
#pattern last_laugh = blunder[sacked] A B then go_rival A B.
#pattern road_to_gaol = gamble[lost] A then embezzle A B without scrape_by A or borrow[lent] A then catch_thief[charged] B A.
#pattern blackmailers_end = embezzle A then blackmail B _ A then murder A B or arson A B.

% Feuds
#pattern friends_to_foes = fall_out A B then brawl A B or brawl B A then declare_feud A B or declare_feud B A.
#pattern blood_for_blood = murder A B then suspect C B A then avenge C A B.
#pattern enemy_saved = brawl A B then rescue A B or rescue B A.
