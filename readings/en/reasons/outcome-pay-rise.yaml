steadiness:
  why: "A record of dependable work is the strongest case for a pay rise."
  do: "List what has been delivered since pay was last set."
warmth:
  why: "Goodwill at work makes people readier to argue for a rise."
  do: "Open any talk about pay with what is enjoyable in the job."
clarity:
  why: "Knowing what the work is worth is what gets a rise taken seriously."
  do: "Look up the going rate, and settle on a definite figure."
support:
  why: "A rise comes more easily with someone senior speaking up for it."
  do: "Ask a trusted colleague how increases really get agreed."
openness:
  why: "Being flexible about the form of a rise gives it more ways to happen."
  do: "Think which extras, such as leave or training, would also be welcome."
haste:
  why: "A rise pressed for at the wrong moment is easy to refuse."
  do: "Ask for a proper meeting, and leave ultimatums out."
delay:
  why: "Pay rises tend to wait for reviews and budget rounds."
  do: "Find out when salaries are next decided, and prepare a month ahead."
doubt:
  why: "Uncertainty about what is fair makes the case for a rise harder to put."
  do: "Find three advertised salaries for the same kind of work."
silence:
  why: "Employers often assume that pay is fine until somebody says otherwise."
  do: "Ask directly what it would take to earn more."
others:
  why: "A rise usually needs agreement from people who never see the work."
  do: "Write a short summary that a manager could pass upwards."
strain:
  why: "A heavy workload leaves little energy for making the case for a rise."
  do: "Set aside one rested hour to note down the extra duties."
ideal:
  why: "Fixing on one figure can make a reasonable rise feel like an insult."
  do: "Decide on a range, with a lower end that is still acceptable."
means:
  why: "The rise depends on what is in the budget, however well it is deserved."
  do: "Put a figure on what the work saves or brings in."
past:
  why: "Pay tends to stay tied to what it was, even after the job has grown."
  do: "Compare the original job description with what the role involves today."
