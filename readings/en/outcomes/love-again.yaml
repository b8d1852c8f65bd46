# Whether the asker will love again after a divorce, a break-up, a bereavement or in later life. Which of these, and how recently, is not known.
"yes": "The cards see love in your life again."
almost: "Love looks likely to come again, a little at a time."
not-yet: "Love can come again, but the cards do not see it just yet."
"no": "No new love shows for now, and that is no verdict on your future."
dated: "Your heart may open to someone again {{ time }}."
early: "You may feel a first stirring of interest {{ time }}."
undated: "The cards set no date for loving again, and no deadline either."
slow: true
out:
  warmth:
    with: past
    why: "Having loved before is the very thing that fits you to love again."
    for: "You know how to care for a person through ordinary days, and none of that warmth has been used up."
    against: "The past is becoming something that you can carry comfortably. It comes to mind without taking the whole day with it."
    close: "So there is warmth to spare again, and nothing has to be forgotten to make room. If you find yourself looking forward to seeing someone, allow yourself to enjoy it."
  openness:
    with: doubt
    why: "Your interest in life is coming back, and interest in a person tends to follow."
    for: "You are willing to be a beginner again, which matters more in a new love than youth or practice."
    against: "The belief that all this is behind you is looking less certain. You catch yourself wondering, where you used to dismiss the idea."
    close: "Give that wondering somewhere to go, with a beginner's low expectations. Try one sociable thing that belongs to no earlier chapter of your life."
  support:
    with: strain
    why: "A new love is likely to begin as companionship, among people who already care about you."
    for: "You have people who have kept a place for you, and in their company you can meet someone without any fuss."
    against: "The weariness of managing everything alone is lifting, and an invitation is starting to sound like a pleasure again."
    close: "So spend your returning energy where a place is kept for you. Say yes to one small gathering, on the understanding that you may leave when you like."
failed:
  past:
    with: warmth
    why: "The love that you have known still takes up the room that a new one would need."
    for: "You have a heart that attaches deeply. That ability belongs to you, and it has come through everything."
    against: "Even a pleasant moment with someone new can bring the old story back, and you go home feeling further away than before."
    close: "A heart that deep can hold a history and still make room, given time. Tell someone you trust one thing that you would want again, and one that you would want different."
  doubt:
    with: support
    why: "What stands between you and another love is the suspicion that your turn is over."
    for: "You have people who enjoy you exactly as you are now, with everything that you have lived through."
    against: "In front of the mirror, you wonder who would want to start with you at this point. So you rule yourself out before anyone else has been consulted."
    close: "So consult those who know the present you, and give the mirror a rest. Ask one of them how they would describe you to a stranger."
  strain:
    with: steadiness
    why: "Loving again takes strength, and yours has been going into managing alone."
    for: "You have kept going, day after day, and have made a life that stands up. Anything new would start on firm ground."
    against: "It has been more tiring than you let on. The thought of dressing up and telling your whole story to a stranger makes you want an early night."
    close: "Take the early night, since what you have built so steadily will keep. When you feel like company, begin with one hour, in daylight, with someone easy."
  ideal:
    with: openness
    why: "You could miss a new love because it feels unlike the one you remember."
    for: "You are still curious about people, and able to like someone for qualities that you never thought of wanting."
    against: "Anyone new is measured against what you had, or once hoped to have. A stranger over a first coffee is bound to come off worse."
    close: "So let curiosity ask who this is, before comparison says who it is not. With the next person you meet, look for one good thing that reminds you of nobody."
  haste:
    with: clarity
    why: "The wish to fill the empty place could hurry you past the right person."
    for: "You know yourself far better than you once did, including what you can and cannot live with."
    against: "On a long evening, almost anyone seems better than the quiet. A choice made then could leave you just as lonely, with less peace."
    close: "Let what you have learnt do the choosing, and find the long evenings some other cure. Plan something for the one that you find hardest, so that no romance has to rescue it."
  others:
    with: support
    why: "It is hard to think of loving again without thinking of what people would say."
    for: "You have at least one person on your side who simply wants you to be happy."
    against: "Some would call it too soon, and others would tell you to get on with it. Trying to satisfy both leaves you unable to hear what you want."
    close: "So do your thinking beside the one who has no timetable for you. Tell them how you really feel about the idea, even if it changes daily."
