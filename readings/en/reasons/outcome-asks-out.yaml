steadiness:
  why: "Easy, regular contact is what gives someone the confidence to ask you out."
  do: "Keep saying hello, and stay for a few minutes when there is time."
warmth:
  why: "It is much easier to ask out someone who is plainly glad to see you."
  do: "Let your pleasure show the next time you two talk."
clarity:
  why: "An invitation comes more readily when your interest is not left in doubt."
  do: "Say that you enjoy {{ person.its }} company, in just those words."
support:
  why: "Friendly company gives an invitation a natural place to start."
  do: "Suggest something in a group, where the two of you can talk easily."
openness:
  why: "A shared interest could give {{ person.obj }} just the excuse to ask you out."
  do: "Mention a film or a place that you have been meaning to try."
haste:
  why: "Angling too hard for an invitation can make it more awkward to offer."
  do: "Let the next conversation end without steering it towards plans."
delay:
  why: "Working up to asking someone out can take far longer than seems reasonable."
  do: "Make your own weekend plans, and keep no evening empty on the off chance."
doubt:
  why: "Nobody likes to ask for a date while the signals could mean anything."
  do: "Give one clear sign of interest, and notice what comes back."
silence:
  why: "An invitation may never be made if neither of you shows it would be welcome."
  do: "Mention that you would be glad of a coffee some time."
others:
  why: "It is hard to ask anyone out with other people looking on."
  do: "Find a few minutes to chat away from the group."
strain:
  why: "Nerves on either side can stop an invitation from being made."
  do: "Keep the next chat short and easy, on a subject you both enjoy."
ideal:
  why: "If you are waiting for a grand invitation, a modest one is easy to miss."
  do: "Treat a casual suggestion of coffee or a walk as the real thing."
means:
  why: "Busy schedules leave few good openings for asking someone out."
  do: "Let slip which days you are usually free."
past:
  why: "Anyone who has ever been turned down is slower to ask the next time."
  do: "Be friendly whenever you two talk, so that asking you out feels less of a risk."
