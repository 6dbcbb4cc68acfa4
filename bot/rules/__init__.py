"""The rules of the games. Pure: no Discord, SQL, clock, randomness or wording."""
