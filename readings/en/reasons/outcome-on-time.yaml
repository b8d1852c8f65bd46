steadiness:
  why: "What keeps a journey on time is ordinary preparation, done the night before."
  do: "Have the bag and tickets by the door before bed."
warmth:
  why: "A friendly word with staff does a lot to keep a journey moving."
  do: "Mention any tight timing to the crew early, and ask nicely."
clarity:
  why: "Knowing the route well is the best protection against running late."
  do: "Work backwards from the departure to find the time for leaving home."
support:
  why: "The journey is more likely to run to time with someone helping at either end."
  do: "Share the travel details with someone who could step in."
openness:
  why: "Having more than one way to get there keeps the timing safe."
  do: "Look up the next departure and one other route."
haste:
  why: "The risk to the timing is cutting things fine and having to rush."
  do: "Set off half an hour earlier than seems necessary."
delay:
  why: "One small hold-up early in a journey can be passed all the way down the line."
  do: "Leave the first hour after arrival free of plans."
doubt:
  why: "The difficulty is that nobody can be sure of a timetable until the day."
  do: "Check the live departures just before leaving the house."
silence:
  why: "Changes to a timetable are not always announced where travellers will hear them."
  do: "Turn on the operator's alerts, and keep an eye on the boards."
others:
  why: "The timing depends on crews, traffic and weather that no passenger controls."
  do: "Read what the ticket allows if the service is late."
strain:
  why: "Worrying about the time makes a journey harder, and signs easier to miss."
  do: "Set two alarms, and get an early night beforehand."
ideal:
  why: "A plan that needs everything to run perfectly is easily knocked off time."
  do: "Add some slack at the tightest point of the route."
means:
  why: "Time is most likely to be lost on small things like queues, parking and luggage."
  do: "Sort out tickets and any check-in before leaving home."
past:
  why: "An earlier journey is a poor guide to whether this one will run on time."
  do: "Look at today's timetable, even if the route is familiar."
