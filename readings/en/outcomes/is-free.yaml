# Whether the person the asker likes is single. Yes means that there is room for the asker. The cards cannot know the fact, and accuse nobody.
"yes": "The cards lean towards {{ person.obj }} being single."
almost: "{{ person.nom | capitalize }} seems to be free, though perhaps not actively looking."
not-yet: "Single or not, {{ person.nom }} does not seem ready for someone new."
"no": "The cards would not assume that {{ person.nom }} is free, though only asking can settle it."
dated: "There may be room for you in {{ person.its }} life {{ time }}."
early: "You may learn more about {{ person.its }} situation {{ time }}."
undated: "The cards cannot say when {{ person.nom }} might have room for someone."
open:
  any:
    out: "The signs point to {{ person.obj }} being unattached."
    failed: "{{ person.its | capitalize }} situation is not clear from the outside."
details:
  already-seeing:
    signs: ["i am seeing|dating & married|wife|husband, my boyfriend|girlfriend ... married, secretly married"]
    warning: "The cards cannot tell you whether {{ person.nom }} is married."
    note: "If you are seeing each other, you are entitled to ask outright and get a plain answer. Notice what made you wonder."
  photo:
    signs: ["photo~, pic~, picture~, caption, instagram, insta, tagged"]
    unless: ["in the picture"]
    note: "A photograph shows who stood next to whom for a second, and almost nothing else."
  companion:
    signs: ["cousin, his sister, her brother, always with, just friends"]
    note: "From a distance, relatives, old friends and couples look remarkably alike."
  said-we:
    signs: ["mentioned|said|says a? we"]
    note: "A “we” can mean a partner, a flatmate or a dog, and a friendly follow-up will tell you which."
  ring:
    signs: ["ring"]
    note: "A ring finger is poor evidence either way, since plenty of attached people wear nothing on it."
  time-away:
    signs: ["still single, i am back, year away, wait for me"]
    note: "Life will have moved for you both in the meantime, so catching up is the natural way to find out."
  newly:
    signs: ["single again, broke|split up, divorced, separated, widow*, break up"]
    note: "Being out of a relationship and being ready for another can be many months apart."
  funeral:
    signs: ["the wake, funeral"]
    note: "People have met in far stranger places, and there is nothing terrible in having noticed someone."
  teacher:
    signs: ["ta, tutor, professor, lecturer, my teacher"]
    note: "Single or not, anyone who marks your work has to keep a distance for as long as they do."
  work:
    signs: ["at work, accounts, office, colleague, coworker, reception, new guy|girl"]
    note: "In a workplace this usually comes out by itself, in the ordinary Monday talk."
  regular:
    signs: ["gym, pilates, yoga, dog park, spaniel, dog, train, bus, cafe, class, church, school gate~|run"]
    note: "If your paths cross regularly, you need not find out everything in one conversation."
  talking:
    signs: ["talking to someone|anyone|somebody, seeing anyone|anybody|someone|somebody"]
    "yes": "The cards do not show {{ person.obj }} seeing anyone."
    almost: "{{ person.nom | capitalize }} does not seem to be seeing anyone seriously."
    not-yet: "Whether or not {{ person.nom }} is seeing anyone, the moment does not look right yet."
    "no": "The cards cannot rule out someone else, though only asking can settle it."
  married:
    signs: ["married, a wife|husband"]
    "yes": "The cards lean towards {{ person.obj }} being unmarried."
    almost: "{{ person.nom | capitalize }} seems to be unmarried, though perhaps not looking."
    not-yet: "Married or not, {{ person.nom }} does not seem to be looking just now."
    "no": "The cards would not assume that {{ person.nom }} is free."
    note: "That is a plain matter of fact, and worth knowing before your feelings go any further."
  partner:
    names:
      a girlfriend: "a girlfriend"
      a boyfriend: "a boyfriend"
      a partner: "a partner, someone at home"
    "yes": "The cards see no sign of {{ it }}."
    almost: "There seems to be no sign of {{ it }}, though {{ person.nom }} may not be looking."
    not-yet: "With or without {{ it }}, {{ person.nom }} does not seem ready for someone new."
    "no": "The cards cannot rule out {{ it }}, though only asking can settle it."
out:
  openness:
    with: silence
    why: "It should not be hard to find out for certain whether {{ person.nom }} is single."
    for: "You have an easy curiosity that gets people talking about themselves without feeling questioned."
    against: "The subject that nobody has mentioned is getting less awkward, and may well come up of its own accord."
    close: "An easy chat should tell you what you want to know. Mention your own situation in passing, and give {{ they.obj }} a chance to do the same."
  clarity:
    with: doubt
    why: "The cards find no sign of anybody else in the picture."
    for: "You are observant, and you can tell what you have seen from what you have only imagined."
    against: "The doubt about whether there is somebody else is fading. It never had much more than guesswork behind it."
    close: "So go by what you have seen for yourself, and leave the guessing. Start a friendly conversation, and let {{ they.obj }} tell you how things stand."
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} seems to be arriving at a point where someone new would be welcome."
    for: "Your warmth comes without pressure, which is just what suits a person who is only starting to look about."
    against: "Any old attachment is fading, and {{ they.nom }} will have more attention now for the people who are here."
    close: "Someone just starting again needs warmth without pressure. Begin with a friendly chat, and let {{ they.obj }} tell you how things stand in {{ they.its }} own words."
failed:
  silence:
    with: openness
    why: "The only sure way to know whether {{ person.nom }} is single is to hear it said."
    for: "You have a natural curiosity about people's lives, so a personal question from you sounds like ordinary conversation."
    against: "The question is easy to leave unasked, because it feels like a confession. Meanwhile your hopes keep growing, and you still do not know."
    close: "One of your everyday questions could tell you without any embarrassment. Find out what {{ they.nom }} did at the weekend, and listen for who else is in the story."
  doubt:
    with: clarity
    why: "The clues that you have about {{ person.its }} love life would fit either answer."
    for: "You are clear-headed, and you know how little a stranger could tell about your own life from the outside."
    against: "Guesswork can spoil your whole day. A face in a photograph might be a partner or a cousin, and seeing nobody there proves just as little."
    close: "You cannot tell about {{ they.obj }} from the outside either. Stop looking for clues, and treat it as unknown until you are told."
  others:
    with: support
    why: "What you hear about {{ person.obj }} at second hand is likely to be out of date."
    for: "You have someone sensible on your side, who can keep a confidence and will not flatter you."
    against: "Other people will call {{ they.obj }} single or taken on very little evidence. Ask around, and you will collect three answers and start a rumour of your own."
    close: "So confide in the one sensible person and leave the crowd out of it. Ask them to help you think of a natural way to hear it from {{ they.obj }}."
  past:
    with: steadiness
    why: "Even if {{ person.nom }} is single, there may be a past love to get over."
    for: "You are patient, and you understand that everyone has a history."
    against: "Old attachments can linger long after they end. If that is so here, {{ they.nom }} could be warm one day and distant the next, through no fault of yours."
    close: "So take your time, and find out more before you get your hopes up. If the past is mentioned, notice how easily {{ they.nom }} can move on to other things."
  haste:
    with: clarity
    why: "Your hopes may be running ahead of what you know about {{ person.obj }}."
    for: "You are honest with yourself, and you know that you want someone who is free to want you back."
    against: "It is tempting to rush ahead, assume the best and start planning. The longer you do, the more a disappointing answer would hurt."
    close: "So be honest with yourself about how little you know so far. Find out how things stand before you rearrange a single plan for {{ they.obj }}."
  strain:
    with: warmth
    why: "{{ person.its | capitalize }} life may be very full, quite apart from any question of a partner."
    for: "You are warm company, and time with you does not feel like another appointment."
    against: "A tired, busy person can be single and still have nothing to spare. You could get the answer that you want and yet hardly see {{ they.obj }}."
    close: "You have a lot of warmth to give, so look for someone with time for it. When you next talk, notice whether {{ they.nom }} will linger or hurry away."
