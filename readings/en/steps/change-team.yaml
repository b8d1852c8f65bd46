# Whether to move to another team or department. The reason, and whether a move has been offered, are not known.
doing: "moving to another team"
"yes": "The cards are in favour of a move to another team."
almost: "A change of team looks promising, once you have sounded it out."
not-yet: "Wait a little before you commit yourself to another team."
"no": "As things stand, the cards do not favour this change of team."
advice: "Have coffee with someone on the other team, and ask about its worst week."
out:
  openness:
    with: past
    why: "Another team would give you fresh work without the upheaval of a fresh employer."
    for: "You pick up new ways quickly, and you would arrive knowing how things are done elsewhere in the organisation, which makes a newcomer useful."
    against: "The habit of thinking that you belong where you started is wearing off. Familiar has stopped meaning the same thing as right."
    close: "So follow your interest a little way beyond the familiar. Ask someone in the other team what they are working on, and where they are short of hands."
  warmth:
    with: others
    why: "You can change teams and stay on good terms with both."
    for: "You are easy to get along with, and people who have enjoyed working beside you will still be glad to hear from you afterwards."
    against: "The fear that colleagues will take it personally is passing. They would grumble for a week, and most would do the same in your place."
    close: "A friendly departure gives them very little to grumble about. When you raise the idea, begin with what you have gained here, and offer to show your successor the ropes."
  steadiness:
    with: doubt
    why: "What makes you good in this team would make you good in the next."
    for: "Your dependable habits go wherever you do. Finishing things and keeping your word are valued in every department, and are noticed quite quickly."
    against: "The doubt about having to prove yourself all over again is easing, as you see how little of your ability depends on where you sit."
    close: "A few weeks of your usual work would be all the proof required. Ask whether the move could begin as a trial, with a date for reviewing it."
failed:
  ideal:
    with: openness
    why: "The other team looks so good partly because you have never had to work in it."
    for: "You are curious about how other people do things, and that gives you a natural excuse to go and look."
    against: "From outside you see their successes and hear their laughter. Their tedious meetings happen out of sight, so you would arrive expecting more than any team could give."
    close: "So take your curiosity to one of the tedious meetings. Ask to sit in or lend a hand for a day, and choose an ordinary one."
  others:
    with: support
    why: "A transfer needs the consent of people with interests of their own."
    for: "You have well-wishers at work, and some of them know how such moves really get agreed."
    against: "One manager has to want you and another has to spare you. If either decides against it, you are left where you were, with everybody knowing that you tried to leave."
    close: "A well-wisher can test both opinions without your name being mentioned. Ask one whom you trust how the last transfer came about, and who had to be won over."
  haste:
    with: steadiness
    why: "A move requested after a bad day would look like running away from something."
    for: "You are known for steady work, and that reputation is the chief thing that another team would be taking on."
    against: "In the heat of the moment, you would explain the move by what is wrong where you are. Within one organisation, such remarks reach both teams by lunchtime."
    close: "So let the steady work be what people have heard about you. On a calm day, write down what you would bring to the other team."
  doubt:
    with: clarity
    why: "You are not yet certain that the team is the trouble."
    for: "You think clearly about causes, and can tell a difficult person from a dull task, and both from a badly run organisation."
    against: "While the reason stays vague, you will waver with every good or bad day. You might also move, and find the same rules and the same pay waiting for you."
    close: "Find the cause, and you will know whether a transfer reaches it. List what you want altered, and cross out anything that applies to the whole organisation."
  silence:
    with: warmth
    why: "It would be a pity if your manager learnt of your wish to move from somebody else."
    for: "You are considerate about the people you work with, and would not want to leave anybody in the lurch."
    against: "That can keep you silent for too long. Enquiries made in secret tend to come out, and then a reasonable wish looks like a plot."
    close: "The considerate course is to speak, with something reassuring to say. Work out first how your duties could be handed over, and to whom."
  means:
    with: clarity
    why: "A move between teams can change more of your terms than anybody mentions."
    for: "You have a clear eye for detail, and know which of your present arrangements you would be sorry to lose."
    against: "Because the employer stays the same, the paperwork gets little attention. Yet your hours or your leave may rest on an understanding with one manager, and stay behind."
    close: "So go over the details as you would for a new employer. List what you rely on now, and ask which of it would be confirmed in writing."
