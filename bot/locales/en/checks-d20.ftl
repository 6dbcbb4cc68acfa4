## The d20 roll

d20-total = Total { $total }
d20-success = Success
d20-failure = Failure
d20-advantage = with advantage
d20-disadvantage = with disadvantage
d20-cancelled = (advantage and disadvantage cancel)
d20-help = help { $bonus }
d20-lucky = a 1 rerolled by Halfling Lucky
d20-reliable = counts as { $counted } by Reliable Talent
d20-no-saves = (the bare ability: the sheet has no saves)
d20-no-ability = (the sheet has no { $ability })
roll-bonus = bonus { $bonus }
unknown-check = I don't know the check “{ $typed }”. Which is it? If it is a skill of your own, I will ask for the modifier.
which-check = “{ $typed }” names more than one check. Which is it?
which-ability = With which ability is “{ $typed }” rolled?
not-rolled-for-a-task = “{ $typed }”: a task's check is never passive, and in an extended task each worker adds their own advantage or bonus.
button-own-skill = “{ $name }”, as typed
button-with-dc = { $name }, DC { $number }
d20-bonus-of = { $name }'s { $bonus }
cap-dc = DC
cap-checks = Open checks
cap-typed-d20 = Result of a d20
cap-bonuses = Bonuses on a roll
