steadiness:
  why: "A steady daily pace is what will meet this deadline."
  do: "Divide what is left by the days available, and do today's share."
warmth:
  why: "Goodwill makes people quick to help when a deadline is near."
  do: "Ask nicely for what is needed, and thank people as it arrives."
clarity:
  why: "Knowing what really has to be done is what makes the deadline manageable."
  do: "Mark the essential parts, and finish those before any others."
support:
  why: "The deadline is within reach if the work is shared."
  do: "Hand one self-contained piece to somebody else today."
openness:
  why: "There may be a simpler way to finish on time than the one first planned."
  do: "Spend ten minutes looking for something to reuse or leave out."
haste:
  why: "Rushing for the deadline makes mistakes that take longer to fix than to avoid."
  do: "Do one thing at a time, with a quick check after each."
delay:
  why: "The deadline is most at risk wherever the work waits on someone else."
  do: "Chase anything outstanding today, giving a definite time for each."
doubt:
  why: "Going back and forth over decisions eats the time that the deadline allows."
  do: "Give each open question ten minutes, then pick an answer."
silence:
  why: "A deadline is harder to meet when nobody has said exactly what counts as finished."
  do: "Confirm what is expected, and give early warning of any slippage."
others:
  why: "Other people's requests keep cutting into the time before the deadline."
  do: "Tell them what is due, and agree what can wait."
strain:
  why: "Tiredness slows the work just when the deadline needs it to speed up."
  do: "Stop at a sensible hour, and tackle the hardest part after sleep."
ideal:
  why: "Polishing every part is what puts the deadline in doubt."
  do: "Get a rough version of the whole done before improving anything."
means:
  why: "There may simply be more work than hours before the deadline."
  do: "Add up the tasks honestly, and ask to trim or move something."
past:
  why: "The habits that made earlier deadlines tight could do the same to this one."
  do: "Recall what took longest last time, and start with that."
