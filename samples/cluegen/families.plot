% Families. Each household has a head, who may have a spouse and children. They all take the head's surname.

#include "regard.plot".

married person person : pred @icon "💍" @label "married" @say "{0} is married to {1}".
parent person person : pred @icon "👪" @label "parent" @say "{0} is {1}'s [0:father|mother|parent]".

sibling person person : bwd.
sibling A B <- $parent P A <- $parent P B <- A <> B.

kin person person : bwd.
kin A B <- $married A B.
kin A B <- $parent A B.
kin A B <- $parent B A.
kin A B <- sibling A B.

#role surname surname.
#role spouse married.
#role parent parent.
#role sibling sibling.

% These last only until the rule that deals with them has fired.
household : pred @label "household" @say "There is a family still to be founded".
unattached person : pred @label "unattached" @say "{0} belongs to no family".
spouse_wanted person : pred @label "spouse wanted" @say "{0} may have a spouse".
child_wanted person : pred @label "child wanted" @say "{0} may have another child".

stage households @label "Families" = {
  marry : spouse_wanted A * unattached B * $age A Mine * $age B Theirs * [Theirs >= 42] * [Theirs > Mine - 16]
          * $surname A Ours * surname B _
    -o married A B * married B A * surname B Ours.

  bear : child_wanted A * unattached Child * $age Child Years * $age A Mine * [Mine >= Years + 19]
         * ~(married A B * age B Theirs * [Theirs < Years + 19]) * $surname A Ours * surname Child _
    -o parent A Child * surname Child Ours.

  share_children : $married A B * $parent A Child * ~parent B Child -o parent B Child.

  no_spouse : spouse_wanted _ -o ().
  no_child : child_wanted _ -o ().

  found_family : household * unattached A * $age A Years * [Years >= 48]
    -o [0.75] spouse_wanted A * [0 .. 3] child_wanted A
     | [else] [1 .. 2] child_wanted A.
}
#setup households.
#turns households ordered.

#never "Nobody marries a blood relation" : married A B * parent A B.
