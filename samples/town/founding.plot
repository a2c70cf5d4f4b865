% The town before its story starts: households, workplaces and a few old friendships.
%
% People arrive one at a time, and @priority settles each before the next comes. Each street fills
% one house at a time, and each trade one workplace, so nobody is compared with the whole town.

#include "work.plot".

places : type [0 .. 12].
newcomer person : pred.
arriving street person : pred.
vacant street : pred.
wants_spouse street person : pred.
has_room street person person places : pred @icon "🛏️" @label "a spare room".    % a couple, and how many more grown children
unplaced person : pred.
applying trade person : pred.
opening trade : pred.
hiring trade person person places : pred @icon "🪧" @label "a vacancy".          % a master, the last to be taken on, and how many more

context empty_town = {
  [each A] newcomer A, [each A] alive A, [each A] in_town A, [each S] vacant S, [each T] opening T, date 1 1
}.

% No two of a family have the same given name.
#define joins A Family = $given_name A Given * ~($surname Other Family * $given_name Other Given) * surname A _.

stage founding = {
  arrive : newcomer A * $lives A S -o arriving S A.

  householder @priority 1 : arriving S A * vacant S -o age A [24 .. 68] * unplaced A * wants_spouse S A.

  spouse @priority 2
  : arriving S B * wants_spouse S A * appeals A B * appeals B A * $age A Age * $surname A Family * joins B Family
    -o [Gap = -3 .. 3] * age B [Age + Gap] * surname B Family * unplaced B * couple A B * has_room S A B [1 .. 4].
  no_match @priority 1 : arriving S B * wants_spouse S A
    -o [0.75] wants_spouse S A * newcomer B | [else] single A * vacant S * arriving S B.
  nobody_left @priority -1 : wants_spouse _ A -o single A.

  child @priority 2
  : arriving S C * has_room S A B N * [N > 0] * $age A Age * [Age > 42] * $surname A Family * joins C Family
    -o [Gap = 24 .. 33] * age C [max(18, Age - Gap)] * surname C Family * unplaced C * single C
       * parent A C * parent B C * has_room S A B [N - 1].
  full @priority 1 : $arriving S _ * has_room S _ _ _ -o vacant S.
}

stage hiring = {
  apply : unplaced A * $trade A T
    -o [0.25] applying T A * tattler A
     | [0.15] applying T A * romantic A
     | [0.15] applying T A * gambler A
     | [0.2] applying T A * dreamer A
     | [0.15] applying T A * touchy A
     | [else] applying T A.

  master @priority 2 : applying T A * opening T * $age A Age * [Age > 30]
    -o master A * purse A [20 .. 60] * [1 .. 3] sociable A * hiring T A A [4 .. 11].
  hand @priority 2 @same M Last : applying T A * hiring T M Last N * [N > 0]
    -o [0.6] works_for A M * purse A [0 .. 15] * [1 .. 3] sociable A * hiring T M A [N - 1]
     | [else] works_for A M * purse A [0 .. 15] * [1 .. 2] sociable A * hiring T M A [N - 1] * friends A Last.
  staffed @priority 2 : hiring T _ _ 0 -o opening T.
  shut @priority -1 : hiring _ _ _ _ -o ().
  move_in @priority -1 : has_room _ _ _ _ -o ().
  turned_away @priority 1 : applying _ A -o jobless A * purse A 5 * 2 sociable A.

  first_out @priority -1 : $lives A S * ~abroad S _ -o abroad S A.
}

#setup founding.
#setup hiring.
