steadiness:
  why: "Extra work can add up to something worthwhile if you keep it modest and regular."
  do: "Fix the hours you will give it each week, and review them in a month."
warmth:
  why: "Extra work often comes through goodwill, and being pleasant to deal with keeps it coming."
  do: "Start with people you like working for, and agree a fair rate anyway."
clarity:
  why: "Extra work is worth taking on when you know exactly what it is for."
  do: "Set a sum to earn, and a date to decide whether to carry on."
support:
  why: "A little help from those around you would make the extra work manageable."
  do: "Agree with someone close which chores can be shared on your longer days."
openness:
  why: "Extra work is a chance to try something different while keeping what you have."
  do: "Take one shift or one small job as a trial."
haste:
  why: "It is easy to say yes to extra work before counting the hours it will take."
  do: "Ask for two days to think, and map out a typical week first."
delay:
  why: "Extra work can take longer to start paying than it takes to fill your evenings."
  do: "Find out when the first payment would actually reach you."
doubt:
  why: "It is still uncertain whether the extra work would be worth what it takes from you."
  do: "Put the likely monthly earnings beside a list of what you would miss."
silence:
  why: "The risk with extra work lies in loose terms that nobody has spelled out."
  do: "Get the rate, the hours and the payday in writing before agreeing."
others:
  why: "Extra work has to fit around everyone who already has a claim on your time."
  do: "Check any contract you have, and talk to whoever would see less of you."
strain:
  why: "The hours for extra work would most likely come out of your rest."
  do: "Mark one whole free day in each week, and see whether the job still fits."
ideal:
  why: "Extra work tends to look more profitable in the imagination than at the end of the month."
  do: "Redo the sums with a third less income, and see if you still like them."
means:
  why: "Travel, tax and small expenses can eat much of what extra work brings in."
  do: "Calculate what you would really keep from each hour."
past:
  why: "Taking on more can become a habit, whether or not this particular work is worth it."
  do: "Think back to your busiest stretch, and note what you would not want to repeat."
