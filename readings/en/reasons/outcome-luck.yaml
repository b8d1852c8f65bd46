steadiness:
  why: "Your luck is the kind that comes from being ready when a chance appears."
  do: "Spend a little time each day on something you want to be good at."
warmth:
  why: "Luck is most likely to reach you through someone who wishes you well."
  do: "Do somebody a small favour this week, expecting nothing back."
clarity:
  why: "Good judgement is what lets you tell real luck from a mere temptation."
  do: "Decide what a lucky break would look like, so that you recognise one."
support:
  why: "Much of your luck lies in the people you can call on."
  do: "Catch up with a friend you have not seen for a while."
openness:
  why: "Luck finds you more easily when you vary your routine."
  do: "Go somewhere new this week, and chat to someone there."
haste:
  why: "Trying to force your luck is the surest way to strain it."
  do: "Risk nothing you would miss, and sleep on any tempting offer."
delay:
  why: "Luck keeps no timetable, and the quiet stretches can be long."
  do: "Arrange one small pleasure that needs no luck at all."
doubt:
  why: "Watching for signs makes luck seem more fickle than it is."
  do: "Each evening this week, note one thing that went right."
silence:
  why: "Lucky chances can pass by when nobody knows what you are looking for."
  do: "Mention one thing you are hoping for to two friends."
others:
  why: "Your luck looks thinner beside other people's, since they show only the best of theirs."
  do: "Take a few days off from reading everyone else's news."
strain:
  why: "When you are worn out, every small mishap feels like bad luck."
  do: "Have an early night before drawing any conclusions."
ideal:
  why: "Waiting for one great stroke of luck can hide the small ones."
  do: "Count three minor things that went your way this month."
means:
  why: "Some of what feels like bad luck comes from having no time or money to spare."
  do: "Mend one small thing that keeps tripping you up."
past:
  why: "A run of bad luck can feel like a rule, though it has no hold on tomorrow."
  do: "Take the next thing that happens on its own merits."
