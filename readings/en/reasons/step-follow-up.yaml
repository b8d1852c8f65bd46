steadiness:
  why: "One polite follow-up shows that you are organised and still interested."
  do: "Send a short note, and allow a week for the reply."
warmth:
  why: "A friendly follow-up is more likely to be welcomed than minded."
  do: "Open with thanks, and keep the tone light."
clarity:
  why: "It is reasonable to ask where things stand."
  do: "Put one clear question in your message."
support:
  why: "A follow-up works best through someone who already knows you."
  do: "Write to the person who has been most helpful so far."
openness:
  why: "A quick message could be all it takes to get things moving."
  do: "Add one new, useful piece of information when you write."
haste:
  why: "Following up too soon can read as pressure."
  do: "Let five working days pass from the last contact."
delay:
  why: "The answer may just be working its way through a slow process."
  do: "Check what date they gave, and wait until it has passed."
doubt:
  why: "A follow-up written for reassurance tends to ramble."
  do: "Work out exactly what you need to know first."
silence:
  why: "It may not be clear who was meant to get in touch next."
  do: "Reread the last message for any instruction you missed."
others:
  why: "The person you would chase may be waiting on somebody else."
  do: "Find out who is really deciding before you write."
strain:
  why: "Anxiety has a way of showing in a follow-up."
  do: "Save the draft, and read it again after a night's sleep."
ideal:
  why: "Too much may be hanging on this one reply."
  do: "Put an hour into another prospect first."
means:
  why: "A follow-up is wasted if it goes to the wrong place or lacks a reference."
  do: "Check the address, the details and your spam folder."
past:
  why: "Being left waiting before can make this pause seem more pointed than it is."
  do: "Count the actual days before deciding that they are late."
