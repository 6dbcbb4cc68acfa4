## The d20 roll

d20-total = Total { $total }
d20-success = Success
d20-failure = Failure
d20-advantage = with advantage
d20-disadvantage = with disadvantage
d20-cancelled = (advantage and disadvantage cancel)
d20-help = help { $bonus }
d20-bonus-of = { $name }'s { $bonus }
cap-dc = DC
cap-typed-d20 = Result of a d20
cap-bonuses = Bonuses on a roll
