steadiness:
  why: "Thorough preparation is what lets an audition look effortless, and wins parts."
  do: "Run the piece daily, until an interruption would not matter."
warmth:
  why: "Directors cast people they would enjoy having in the rehearsal room."
  do: "Be gracious to everyone involved, and thank them afterwards."
clarity:
  why: "One clear, truthful choice is what makes an audition stand out."
  do: "Decide what the piece is really about, and play that."
support:
  why: "A good coach or a trusted listener improves the chances of this part."
  do: "Perform for someone honest, and ask for a single note."
openness:
  why: "Being able to take direction often decides who gets the part."
  do: "Try the piece three quite different ways, for fun."
haste:
  why: "Rushing is what most often keeps an audition from showing its best."
  do: "Practise taking a full breath before the first line or note."
delay:
  why: "Casting takes time, and one part often waits on decisions about others."
  do: "Ask when the choice will be made, and start on something new."
doubt:
  why: "Trying to guess what the director wants can blur a good audition."
  do: "Settle on one reading, and leave off reviewing it."
silence:
  why: "Casting decisions are rarely explained, so it is hard to know what is wanted."
  do: "Ask whether there are any notes on the role or the audition."
others:
  why: "The part depends on who else is seen, and how the cast fits together."
  do: "Put another audition in the diary, whatever happens with this one."
strain:
  why: "Nerves and tiredness can keep the best work out of an audition."
  do: "Rest the voice and body, and keep to a familiar warm-up."
ideal:
  why: "Wanting this one part so badly can make a performance tight."
  do: "Think of another role that would also be a pleasure."
means:
  why: "Parts are often settled by dates and availability as much as by talent."
  do: "Make sure they have the right schedule and contact details."
past:
  why: "Parts missed before can make this audition feel like a verdict."
  do: "Recall a performance that went well, and what made that one enjoyable."
