% The town before its story starts: households, workplaces and a few old friendships.
%
% Each street fills one house at a time, and each trade one workplace, so nobody is ever compared
% with the whole town.

#include "people.plot".
#include "work.plot".

places : type [0 .. 12].
newcomer person : pred.
unplaced person : pred.
unnamed person : pred.
vacant street : pred.
wants_spouse street person : pred.
has_room street person person places : pred.    % a couple, and how many more grown children
opening trade : pred.
hiring trade person person places : pred.       % a master, the last to be taken on, and how many more
name_taken first_name family_name : pred.

context empty_town = {
  [each A] newcomer A, [each A] alive A, [each A] in_town A, [each S] vacant S, [each T] opening T, date 1 1
}.

#define moves_in A S = $lives A S * newcomer A * age A _.
#define settled A = unplaced A * unnamed A.

stage founding = {
  householder : vacant S * moves_in A S
    -o [Age = 24 .. 68] * age A Age * settled A * wants_spouse S A.

  spouse @weight 6 : wants_spouse S A * moves_in B S * appeals A B * appeals B A
                   * $age A Age * $surname A Family * surname B _
    -o [Gap = -3 .. 3] * age B [Age + Gap] * surname B Family * settled B * couple A B * has_room S A B [1 .. 4].
  nobody : wants_spouse S A -o single A * vacant S.

  child @weight 6 : has_room S A B N * [N > 0] * $age A Age * [Age > 42] * moves_in C S * $surname A Family * surname C _
    -o [Gap = 24 .. 33] * age C [max(18, Age - Gap)] * surname C Family * settled C * single C
       * parent A C * parent B C * has_room S A B [N - 1].
  full @weight 6 : has_room S A _ N * $age A Age * [min(N, Age - 42) <= 0] -o vacant S.
}

stage naming = {
  master : opening T * $trade A T * unplaced A * $age A Age * [Age > 30]
    -o master A * purse A [20 .. 60] * [1 .. 3] sociable A * hiring T A A [4 .. 11].
  hand @same M Last : hiring T M Last N * [N > 0] * $trade A T * unplaced A
    -o [0.6] works_for A M * purse A [0 .. 15] * [1 .. 3] sociable A * hiring T M A [N - 1]
     | [else] works_for A M * purse A [0 .. 15] * [1 .. 2] sociable A * hiring T M A [N - 1] * friends A Last.
  staffed : hiring T _ _ 0 -o opening T.
  left_over @priority -1 : unplaced A -o jobless A * purse A 5 * 2 sociable A.

  christen : unnamed A * $name A First * $surname A Family * ~name_taken First Family
    -o known_as A (called First Family) * name_taken First Family.
  namesake : unnamed A * $name A First * $surname A Family * $name_taken First Family
    -o known_as A (namesake First Family).

  first_out : $lives A S * ~abroad S _ -o abroad S A.
}

#setup founding.
#setup naming.
