% The stories to sift out of all those lives. `plotwright sift` and the studio's Sift tab list them.
%
% An event's people come in the order in which its rule first names them.

#include "talk.plot".

% Love
#pattern star-crossed = court/enemy A B then elope A B or elope B A then peace A B or peace B A.
#pattern second_chance = part A B or wed[jilted] A B then court/again A B or court/again B A
                         then wed[married] A B or wed[married] B A.
#pattern left_for_another = stray A B C then discover C A B then divorce C A then wed[married] A B or wed[married] B A.
#pattern marriage_mended = stray A B C then discover C A B then end_affair A B then pardon C A.
#pattern crime_of_passion = stray A B C then discover C A B then murder C B or arson C B.

% Money
#pattern never_lend_to_a_friend = borrow/friend[lent] A B then dun B A without repay A B or write_off B A
                                  then sell_up B A without repay A B.
#pattern debtor's_revenge = borrow[lent] A B then sell_up B A without repay A B or write_off B A
                            then arson A B or murder A B.
#pattern kindness_repaid = write_off A B or catch_thief[spared] A B or rescue A B then return_kindness B A.
#pattern last_laugh = blunder[sacked] A B then go_rival A B without hired A or set_up A.
#pattern road_to_gaol = gamble[lost] A then embezzle A B without scrape_by A or borrow[lent] A
                        then catch_thief[charged] B A.
#pattern blackmailer's_end = embezzle A then blackmail B _ A then murder A B or arson A B.

% Feuds
#pattern friends_to_foes = fall_out A B then brawl A B or brawl B A then declare_feud A B or declare_feud B A.
#pattern blood_for_blood = murder A B then suspect C B A then avenge C A B.
#pattern enemy_saved = brawl A B then rescue A B or rescue B A.

% Talk
#pattern what_friends_are_for = stray A B C then glimpse/affair Friend C A B then discover/told C A B
                                then divorce C A or pardon C A.
#pattern two-faced = whisper A B then warn A C B.

% What ten years of a thousand people should look like. A story takes seconds, so try
% `plotwright test --stories 5`, and not the usual thousand.
#expect stopped >= 1.
#expect count wed in 100 .. 300.
#expect count divorce in 10 .. 80.
#expect count murder in 10 .. 60.
#expect count declare_feud in 20 .. 100.
#expect count sell_up in 30 .. 150.
#expect pattern star-crossed >= 0.8.
#expect pattern blood_for_blood >= 0.6.
#expect pattern debtor's_revenge >= 0.6.
#expect pattern what_friends_are_for >= 0.8.
