steadiness:
  why: "Customers come from doing good work consistently, until word gets round."
  do: "Choose one way of reaching people, and use it every week."
warmth:
  why: "Customers come back, and bring others, when they feel well looked after."
  do: "Send a personal thank you to someone who has bought or enquired."
clarity:
  why: "Customers come when they can see at once what you offer and who it is for."
  do: "Put your offer in one sentence wherever people first find you."
support:
  why: "Your next customers are likely to come through people who already know you."
  do: "Ask three of them for a recommendation or an introduction."
openness:
  why: "New customers may be waiting somewhere you have not yet tried."
  do: "Test one new outlet or offer on a small scale."
haste:
  why: "Pressing for quick sales can put off customers who were nearly ready."
  do: "Give one approach a full month before cutting prices or changing course."
delay:
  why: "Customers often take a long time between first hearing of you and buying."
  do: "Follow up old enquiries with a short, friendly note."
doubt:
  why: "Guessing at what customers want makes it hard to settle on an offer."
  do: "Ask five likely buyers what would make them choose you."
silence:
  why: "People cannot become customers if they have not heard what you do."
  do: "Tell ten people this week, and explain how to order."
others:
  why: "Customers have plenty of choice, and need a reason to pick you."
  do: "Look at three competitors, and name one thing you do better."
strain:
  why: "Doing the work and finding the customers is a lot for anyone at once."
  do: "Drop the promotion that brings least, and keep the one that works."
ideal:
  why: "Waiting until everything is perfect keeps your work from reaching customers."
  do: "Show one simple offer as it stands, and see who responds."
means:
  why: "Customers are easily lost over practical things, such as price or awkward ordering."
  do: "Watch a friend try to buy from you, and fix what slows them."
past:
  why: "What brought in customers before may not be what brings them now."
  do: "Check where your most recent enquiries really came from."
