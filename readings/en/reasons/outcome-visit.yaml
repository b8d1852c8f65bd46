steadiness:
  why: "What brings a visit about is keeping in touch, simply and regularly."
  do: "Keep the day free, and confirm it once nearer the time."
warmth:
  why: "A visit is likeliest where there is a warm welcome waiting."
  do: "Think of one small thing that would make your guest feel at home."
clarity:
  why: "A definite day and time do most to make the visit happen."
  do: "Make sure any invitation names a date and a place."
support:
  why: "A little practical help can make the visit much easier to manage."
  do: "Work out who could offer a lift or a spare bed."
openness:
  why: "The visit has its best chance if the arrangements can bend."
  do: "Have a second date in mind, or somewhere halfway."
haste:
  why: "Pressing for an answer can make a visit feel like a duty."
  do: "Leave a few days for a reply before raising it again."
delay:
  why: "What holds up the visit is finding a time that works at both ends."
  do: "Look a little further ahead in the calendar for a quiet weekend."
doubt:
  why: "The hard part is not knowing whether to expect a visit or not."
  do: "Make a plan for the day that you would enjoy either way."
silence:
  why: "Visits often fail to happen because each side is waiting for the other to say."
  do: "If you are in touch, ask simply whether a visit would suit."
others:
  why: "The visit is someone else's decision, and has other commitments to compete with."
  do: "Think which dates would be easiest from their side."
strain:
  why: "Even a welcome visit takes energy, and there may be little to spare."
  do: "Keep any plan short and simple, such as tea or a walk."
ideal:
  why: "When a lot is riding on one visit, it becomes harder to arrange lightly."
  do: "Think of a smaller meeting or a call that would also please you."
means:
  why: "What stands in the way of a visit may be only distance, cost and time."
  do: "Look up the easiest route and what it would cost."
past:
  why: "The memory of how other plans went may be hanging over this visit."
  do: "Treat this as a fresh occasion, perhaps in a different setting."
