steadiness:
  why: "Something good to eat has its place in any sensible week."
  do: "Sit down at a table, and take your time over it."
warmth:
  why: "Food that you really fancy is a simple way of being kind to yourself."
  do: "Get enough to share, if anyone is about."
clarity:
  why: "You seem to know what you want to eat, which settles most of it."
  do: "Have the version you really like, and enjoy it."
support:
  why: "Food like this is even better in company."
  do: "See who else is hungry before you start."
openness:
  why: "A little treat would make a pleasant change today."
  do: "Try a flavour that you would not usually pick."
haste:
  why: "The first food that comes to mind is not always the one you want."
  do: "Think of two other dishes, and see which still appeals."
delay:
  why: "It may take longer to reach your plate than your hunger would like."
  do: "Check the timing, and have a snack meanwhile."
doubt:
  why: "If you have to ask, you may be hungry for something else."
  do: "Work out whether you want sweet, savoury, hot or cold."
silence:
  why: "There may be a meal planned that nobody has mentioned."
  do: "Ask around before you order or start cooking."
others:
  why: "Anyone eating with you may have other ideas about the menu."
  do: "Offer two choices, and take a vote."
strain:
  why: "When you are tired, even choosing food is an effort."
  do: "Have whatever is easiest and filling, then rest."
ideal:
  why: "It may not taste quite as good as you are imagining."
  do: "Save it for a day when you can get a really good one."
means:
  why: "It may be more cost or bother than this meal deserves."
  do: "Look at what is already in the kitchen first."
past:
  why: "This may be habit choosing the food, more than appetite."
  do: "Think of something you have not eaten for a while."
