# Whether to ask someone out, or to a dance. Their ages and how well they know each other are not known.
doing: "asking for a date"
"yes": "The cards are in favour of asking {{ person.obj }} out."
almost: "Ask {{ person.obj }} out, once you have a simple plan to offer."
not-yet: "Wait a little before you ask {{ person.obj }} out."
"no": "As things stand, the cards advise against asking {{ person.obj }} out."
advice: "An invitation is easiest with a day, a place and room to say no."
out:
  warmth:
    with: doubt
    why: "An invitation from you would tell {{ person.obj }} that you enjoy {{ they.its }} company, which is good to hear."
    for: "Your liking is warm and undemanding, and you would be gracious about either answer. That makes you a comfortable person to be asked by."
    against: "The need to be certain beforehand is fading. You are coming to see that one question would tell you more than all the signs."
    close: "So let the liking do the asking, and leave the certainty to {{ they.obj }}. Name a day and a place, and make it easy to decline."
  openness:
    with: ideal
    why: "Asking {{ person.obj }} out comes easier now that you see it as a way of getting acquainted."
    for: "You are curious about what {{ they.nom }} would be like over a whole conversation, and curiosity is far better company than nerves."
    against: "The perfect speech that you thought you needed is slipping from memory, and you will not miss it."
    close: "Curiosity can manage in ten words what the speech needed a hundred for. Mention something that you would like to go to, and ask whether {{ they.nom }} would care to come with you."
  support:
    with: others
    why: "You can ask {{ person.obj }} out knowing that you have good company whatever the answer."
    for: "There are people on your side who already think that you are worth an evening, and you carry yourself better for it."
    against: "What anyone else might say about it is mattering less. The question is shrinking to its proper size, which is two people."
    close: "So keep your friends for afterwards, and the question for {{ they.obj }} alone. Look for a private moment, and arrange to talk to one of them later that day."
failed:
  haste:
    with: steadiness
    why: "Impatience could make you ask {{ person.obj }} out at the wrong moment."
    for: "You have the patience to get to know someone, and each ordinary conversation makes an invitation less of a surprise."
    against: "Nerves want it done now, in a doorway, with {{ they.its }} mind on something else. A startled person tends to say no, or a vague maybe, just to gain time."
    close: "So spend your patience on making sure that nobody is startled. Have one unhurried chat with no invitation in it, and notice whether {{ they.nom }} would like it to go on."
  doubt:
    with: clarity
    why: "You cannot yet tell whether {{ person.nom }} is interested or simply friendly."
    for: "You are a fair judge of people, and honest enough to count the signs that go against you along with the ones that you like."
    against: "A smile persuades you on Monday, and a short answer undoes it on Tuesday. Asked in that state, the question comes out so hedged that {{ they.nom }} could miss it altogether."
    close: "Your judgement needs better evidence than smiles. Over your next few conversations, notice whether {{ they.nom }} will ask you anything about yourself without being prompted."
  ideal:
    with: openness
    why: "The date has grown so grand in your mind that asking feels like proposing."
    for: "You can enjoy almost anything in good company, and that easy spirit is the best thing you can offer."
    against: "You picture the right words, the right setting and the look on {{ they.its }} face. An invitation with so much riding on it is hard to accept lightly."
    close: "So shrink the plan until it is as easy as you are. Think of something that takes an hour, and that you would enjoy even if you went alone."
  others:
    with: support
    why: "Asking {{ person.obj }} out is hard enough without wondering who else will hear of it."
    for: "You have someone in your corner who would think just as well of you after a no as after a yes."
    against: "Onlookers change the question. With other people watching, or likely to talk, you would be performing, and {{ they.nom }} would have to think of them before thinking of you."
    close: "One loyal friend is all the audience that this needs. Try your sentence on that friend, and work out together where it could be said in private."
  means:
    with: clarity
    why: "So far you have a wish to go out with {{ person.obj }}, and no plan to offer."
    for: "You think clearly about practical things, and you know what you can afford and what you would enjoy."
    against: "A date needs a day, a place and a way home for you both. Without them the invitation becomes “we should do something sometime”, which {{ they.nom }} can agree to without anything ever happening."
    close: "So let your practical mind replace that “sometime”. Settle the place, the day and the cost on paper before you say anything."
  past:
    with: warmth
    why: "An old fear of being turned down is shaping how you would ask."
    for: "You like {{ they.obj }} warmly and for good reasons, and being liked in that way is a compliment whatever the answer."
    against: "Remembered embarrassment makes you refuse yourself in advance. The invitation starts with an apology and ends with “you are probably busy”, and the compliment never gets heard."
    close: "The warmth will only show once the apology is out of its way. Write the invitation down, strike out every word that expects a refusal, and practise what is left."
