# Whether the person the asker likes is single. Yes means that there is room for the asker. The cards cannot know the fact, and accuse nobody.
"yes": "There looks to be room for you in {{ person.its }} life."
almost: "{{ person.nom | capitalize }} seems to be free, though perhaps not actively looking."
not-yet: "Single or not, {{ person.nom }} does not seem ready for someone new."
"no": "The cards see little room in {{ person.its }} life just now, whatever the reason."
dated: "There may be room for you in {{ person.its }} life {{ time }}."
early: "You may learn more about {{ person.its }} situation {{ time }}."
undated: "The cards cannot say when {{ person.nom }} might have room for someone."
out:
  openness:
    with: silence
    why: "It should not be hard to find out for certain whether {{ person.nom }} is single."
    for: "You have an easy curiosity that gets people talking about themselves without feeling questioned."
    against: "The subject that nobody has mentioned is getting less awkward, and may well come up of its own accord."
    close: "An easy chat should tell you what you want to know. Mention your own situation in passing, and give {{ they.obj }} a chance to do the same."
  clarity:
    with: doubt
    why: "Nothing in {{ person.its }} manner suggests that your interest would be unwelcome."
    for: "You are observant, and you can tell mere politeness from real interest."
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
    why: "Your hopes are running ahead of what you know about {{ person.obj }}."
    for: "You are honest with yourself, and you know that you want someone who is free to want you back."
    against: "It is tempting to rush ahead, assume the best and start planning. The longer you do, the more a disappointing answer would hurt."
    close: "So be honest with yourself about how little you know so far. Find out how things stand before you rearrange a single plan for {{ they.obj }}."
  strain:
    with: warmth
    why: "{{ person.its | capitalize }} life looks very full, quite apart from any question of a partner."
    for: "You are warm company, and time with you does not feel like another appointment."
    against: "A tired, busy person can be single and still have nothing to spare. You could get the answer that you want and yet hardly see {{ they.obj }}."
    close: "You have a lot of warmth to give, so look for someone with time for it. When you next talk, notice whether {{ they.nom }} will linger or hurry away."
