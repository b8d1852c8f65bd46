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
    against: "Your doubts are troubling you less. You are coming to see that one question would tell you more than any amount of guessing."
    close: "So ask in your own friendly way, without waiting to be sure. Name a day and a place, and make it easy to decline."
  openness:
    with: ideal
    why: "A date is only a way of getting to know {{ person.obj }} better, and you would enjoy that."
    for: "You are curious about {{ they.obj }}, and real interest in a person is a good cure for nerves."
    against: "The idea that you need a perfect speech is fading, and an ordinary question is starting to seem enough."
    close: "Forget the speech, and simply show that you are interested. Mention something that you would like to go to, and ask whether {{ they.nom }} would care to come with you."
  support:
    with: others
    why: "Whatever the answer, you will still have good people around you."
    for: "You have friends who enjoy your company, and knowing that makes you more confident when you ask."
    against: "What other people might say is mattering less. You are starting to see that this concerns only the two of you."
    close: "Ask without an audience, and lean on your friends afterwards. Look for a private moment, and arrange to talk to one of them later that day."
failed:
  haste:
    with: steadiness
    why: "Impatience could make you pick the wrong moment for the invitation."
    for: "You have the patience to get to know someone, and each ordinary conversation makes an invitation less of a surprise."
    against: "It is tempting to rush the question just to get it over with, when {{ they.its }} mind is elsewhere. A startled person often says no simply to gain time."
    close: "So be patient, and do not spring it on {{ they.obj }}. Have one unhurried chat with no invitation in it, and notice whether {{ they.nom }} would like to keep talking."
  doubt:
    with: clarity
    why: "You cannot yet tell whether {{ person.nom }} is interested or simply friendly."
    for: "You are a fair judge of people, and honest enough to count the discouraging signs along with the good ones."
    against: "Mixed signals can have you hopeful one day and discouraged the next. If you ask while you feel like that, you may put it so vaguely that {{ they.nom }} will miss the question."
    close: "So give your good judgement something firmer to go on. Over your next few conversations, notice whether {{ they.nom }} will ask you about yourself without being prompted."
  ideal:
    with: openness
    why: "The date has grown so grand in your mind that asking feels like proposing."
    for: "You are open-minded, and can enjoy almost anything in good company. That makes you fun to go out with."
    against: "You picture the right words, the right setting and the look on {{ they.its }} face. An invitation with so much riding on it is hard to accept lightly."
    close: "So think of something small, the kind of outing that you enjoy anyway. Look for one that takes an hour, and that you would happily go to alone."
  others:
    with: support
    why: "It is hard enough to invite someone without wondering who else will hear of it."
    for: "You have someone in your corner who would think just as well of you after a no as after a yes."
    against: "Other people make it awkward. If they are watching, or likely to talk, you will both be thinking more about them than about each other."
    close: "Tell one loyal friend, and keep everyone else out of it. Try your words on that friend, and work out together where you could ask in private."
  means:
    with: clarity
    why: "An invitation needs a practical plan behind it, and yours is still vague."
    for: "You think clearly about practical things, and you know what you can afford and what you would enjoy."
    against: "A date needs a day, a place and a way home for you both. Without them the invitation becomes “we should do something sometime”, which {{ they.nom }} can agree to without anything ever happening."
    close: "So use your practical sense to turn “sometime” into a real plan. Settle the place, the day and the cost on paper before you say anything."
  past:
    with: warmth
    why: "An old fear of being turned down is shaping how you would ask."
    for: "You like {{ they.obj }} warmly and for good reasons, and being liked in that way is a compliment whatever the answer."
    against: "Any past embarrassment makes it easy to expect a refusal. Then you begin with an apology and end with “you are probably busy”, and the compliment gets lost."
    close: "Leave out the apology, and let your liking show. Write the invitation down, cross out anything that expects a no, and practise what is left."
