# Whether to ask someone out, or to a dance. Their ages and how well they know each other are not known.
doing: "asking for a date"
"yes": "The cards are in favour of asking {{ person.obj }} out."
almost: "Ask {{ person.obj }} out, once you have a simple plan to offer."
not-yet: "Wait a little before you ask {{ person.obj }} out."
"no": "As things stand, the cards advise against asking {{ person.obj }} out."
advice: "An invitation is easiest with a day, a place and room to say no."
details:
  carer:
    signs: ["my physio|doctor|therapist|nurse|dentist|counsellor|teacher|professor|lecturer|tutor|student|patient"]
    "yes": "Whatever the cards favour, a professional tie and its rules come first."
    almost: "Ask only once you know that the rules allow it."
    not-yet: "Wait until the professional tie is well behind you both."
    "no": "As things stand, the cards advise against asking {{ person.obj }} out."
    note: "Such a date is often forbidden even afterwards, and always where one of you is still in the other's care."
  boss:
    signs: ["my boss|manager|supervisor|employee|assistant|intern"]
    note: "Where one of you has a say over the other's job, check the rules first, because a no must cost nothing."
  dance:
    names:
      to the prom: "prom"
      to the formal: "formal"
      to homecoming: "homecoming, hoco"
      to the dance: "the dance"
      to be your valentine: "my valentine"
    "yes": "The cards are in favour of asking {{ person.obj }} {{ it }}."
    almost: "Ask {{ person.obj }} {{ it }}, once you know how you will put it."
    not-yet: "Wait a little before you ask {{ person.obj }} {{ it }}."
    "no": "As things stand, the cards advise against asking {{ person.obj }} {{ it }}."
    note: "An occasion like that is a ready-made excuse, and a quiet question is easier to answer than a spectacle."
  work:
    signs: ["coworker, colleague, at|from work, office"]
    note: "With a colleague, the thing is to ask only once and be just the same the next day, whatever the answer."
  widowed:
    signs: ["widow*"]
    note: "Someone who has been widowed may welcome company before romance, so leave room for it to be either."
  tangled:
    signs: ["friend is|s brother|sister|ex, friends brother|sister|ex, messy, ex is friend"]
    note: "When lives overlap that much, it goes best if nobody close has to hear of it second hand."
  neighbour:
    signs: ["neighbour, neighbor, next door, at number _"]
    note: "You will go on meeting a neighbour either way, so any invitation should be light enough to wave over afterwards."
  parent:
    signs: ["single mum|mom|dad|parent, the dad|mum|mom from|at"]
    note: "A parent's free hours are scarce, so “not that day” may mean exactly what it says."
  on-duty:
    signs: ["librarian, barista, bartender, barman, waiter, waitress, cashier, window cleaner, postman, receptionist, bookshop"]
    note: "Someone at work cannot easily walk away, so a number left behind is kinder than a question that needs answering there."
  ticket:
    signs: ["ticket~, gig, concert"]
    note: "A show makes an easy excuse, though it takes the word “date” to stop it being taken as a friendly outing."
  club:
    signs: ["club, climbing, church, choir, gym, class, bus stop, yoga"]
    note: "Seeing each other regularly gives you plenty of chances, and a good reason to keep it easy for you both."
  forward:
    signs: ["too forward|keen|much, desperate, as a woman|girl"]
    note: "Asking is not too forward, and most people are asked so seldom that they remember it for years."
  nerves:
    signs: ["go red, blush*, nervous, scared, shy, terrified"]
    note: "Visible nerves do an invitation no harm, since they show that it is meant."
  small:
    names:
      for a coffee: "coffee"
      for a drink: "drink~, pint, beer"
      to dinner: "dinner"
      to a film: "cinema, movie~, pictures, film"
      to the theatre: "theatre, theater"
    "yes": "The cards are in favour of asking {{ person.obj }} out {{ it }}."
    almost: "Ask {{ person.obj }} out {{ it }}, once you have a day in mind."
    not-yet: "Wait a little before you ask {{ person.obj }} out {{ it }}."
    "no": "As things stand, the cards advise against asking {{ person.obj }} out {{ it }}."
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
    why: "It is easy to build the date up until asking feels like proposing."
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
    why: "An invitation goes better with a practical plan behind it."
    for: "You think clearly about practical things, and you know what you can afford and what you would enjoy."
    against: "A date needs a day, a place and a way home for you both. Without them the invitation becomes “we should do something sometime”, which {{ they.nom }} can agree to without anything ever happening."
    close: "So use your practical sense to turn “sometime” into a real plan. Settle the place, the day and the cost on paper before you say anything."
  past:
    with: warmth
    why: "The fear of being turned down could get into the way that you ask."
    for: "You like {{ they.obj }} warmly and for good reasons, and being liked in that way is a compliment whatever the answer."
    against: "Any past embarrassment makes it easy to expect a refusal. Then you begin with an apology and end with “you are probably busy”, and the compliment gets lost."
    close: "Leave out the apology, and let your liking show. Write the invitation down, cross out anything that expects a no, and practise what is left."
