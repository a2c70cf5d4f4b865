% A new story. F1 explains whatever the cursor is on.

% Who is in it, and the facts that can be true.
person : type.
ada : person @label "Ada".
#actors person.
asleep person : pred.

% What is true at the start.
context start = { asleep ada }.

% The rules.
stage day = {
  wake @stop : asleep A -o () @say "{A} woke up.".
}

#trace 100 day start.
