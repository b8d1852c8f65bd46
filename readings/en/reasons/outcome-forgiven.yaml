steadiness:
  why: "Forgiveness is earned mostly by behaving differently for long enough to be believed."
  do: "Choose one change that matters, and keep it up without pointing it out."
warmth:
  why: "Real care for the person who was hurt is what makes forgiveness possible."
  do: "Think what would comfort {{ person.obj }}, even if that is simply space."
clarity:
  why: "Owning your part plainly is the surest way towards being forgiven."
  do: "Put what you regret into one sentence, with no excuse attached."
support:
  why: "The good that there has been between you gives forgiveness something to build on."
  do: "Ask a fair-minded friend how the matter might look from the other side."
openness:
  why: "Being willing to hear the other side opens the way to forgiveness."
  do: "If a conversation is offered, listen to the end before explaining anything."
haste:
  why: "Asking to be forgiven too soon can feel like one more demand."
  do: "Leave some quiet after any apology, and resist repeating yourself."
delay:
  why: "Forgiveness comes at the pace of the person who was hurt."
  do: "Use the wait to work on the thing you would like to change."
doubt:
  why: "Not knowing whether you are forgiven makes every silence seem like a judgement."
  do: "Go by what you are actually told, and stop studying the tone."
silence:
  why: "Forgiveness is difficult while the hurt itself has not been properly understood."
  do: "Write down how you think things felt from the other side."
others:
  why: "Forgiveness is {{ person.its }} to give, and nobody else can arrange it."
  do: "Keep go-betweens out of the matter, and attend to your own part."
strain:
  why: "Guilt is exhausting, and it can crowd out the care that mends things."
  do: "Speak to yourself tonight as you would to a friend who was sorry."
ideal:
  why: "Being forgiven may not mean that everything goes back to how it was."
  do: "Think what a small first improvement would look like, and welcome that."
means:
  why: "Words alone seldom bring forgiveness while something practical is still to be put right."
  do: "Consider whether anything can be repaired, replaced or done differently."
past:
  why: "This hurt may have touched an older one, which makes forgiveness slower."
  do: "Look honestly for any pattern, and choose one way to break it."
