steadiness:
  why: "Probation is mostly a test of being reliable, day in and day out."
  do: "Keep arriving on time, and finish whatever has been promised."
warmth:
  why: "Being easy to work with counts for a great deal during probation."
  do: "Thank whoever has been helpful, and offer a hand in return."
clarity:
  why: "Knowing what is expected is the surest way through a trial period."
  do: "Confirm the three things that matter most before the review."
support:
  why: "Colleagues generally want a newcomer to get through probation, and will help."
  do: "Ask one of them what they wish they had known at first."
openness:
  why: "Willingness to learn matters more in probation than knowing everything already."
  do: "Pick one piece of feedback, and act on it visibly."
haste:
  why: "Hurrying to impress during probation is how avoidable mistakes get made."
  do: "Check each piece of work once more before handing it over."
delay:
  why: "It takes time to learn a job, and confirmation often comes late."
  do: "Ask for the review date to be put in the diary."
doubt:
  why: "During probation, every passing remark can sound like a verdict."
  do: "Keep a note of the feedback really given, and go by that."
silence:
  why: "Probation is harder when nobody says how things are going."
  do: "Request ten minutes to ask what is good and what needs work."
others:
  why: "Being kept on depends on the employer's plans as well as on the work."
  do: "Find out who makes the decision, and what they look for."
strain:
  why: "Learning a job while being assessed on it is tiring for anyone."
  do: "Take proper lunch breaks, and keep the evenings quiet for now."
ideal:
  why: "Expecting to be perfect during probation makes normal beginner's mistakes feel serious."
  do: "Own any slip promptly, and note how to avoid a repeat."
means:
  why: "Probation is harder to pass without the right training, tools or time."
  do: "List whatever is missing, and ask for it this week."
past:
  why: "Habits or worries from an earlier job can follow a person into probation."
  do: "Ask how things are done here, even where the task looks familiar."
