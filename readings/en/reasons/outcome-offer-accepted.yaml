steadiness:
  why: "What secures the place is being reliable, since nobody wants a deal that might fall through."
  do: "Answer every request for documents on the day it arrives."
warmth:
  why: "Goodwill counts here, because people like handing their keys to someone pleasant to deal with."
  do: "Pass on a friendly word about what you like in the place."
clarity:
  why: "Knowing exactly what you can offer puts you in a strong position for this place."
  do: "Set out your figure and your dates in one short email."
support:
  why: "Good advice is what carries a deal like this through to the keys."
  do: "Have someone experienced read the terms before you sign anything."
openness:
  why: "Being flexible about dates could do as much to win the place as more money."
  do: "Ask which moving day would suit the other side best."
haste:
  why: "The danger with this place is being rushed into more than you meant to agree to."
  do: "Fix your limit today, and take a night over any request to raise it."
delay:
  why: "What stands between you and the keys is a process that moves at its slowest member's pace."
  do: "Ask the agent what is outstanding and who is dealing with it."
doubt:
  why: "The difficulty is having to guess where you stand until everything is signed."
  do: "Find out when the next decision is due, and leave the question until then."
silence:
  why: "A deal on a home stalls easily when each side is waiting to hear from the other."
  do: "Ring the agent and ask plainly whether anything more is needed from you."
others:
  why: "Getting the place rests on other people, who have their own plans and pressures."
  do: "Keep a second property in view until the contract is signed."
strain:
  why: "Waiting to hear about a home is hard on the nerves, and makes small snags look large."
  do: "Check for news once a day, and keep your evenings free of property talk."
ideal:
  why: "A lot is riding on this one address, which makes it hard to bargain calmly."
  do: "Name three things you love about the place that another could also offer."
means:
  why: "Getting the place is most likely to hinge on finances and paperwork being in order."
  do: "Put your proof of funds and identity in one folder, ready to send."
past:
  why: "Any earlier disappointment over a home can make an ordinary pause feel like bad news."
  do: "Write down what has actually been agreed so far, and go by that."
