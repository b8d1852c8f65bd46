# Whether, when, where or how a single asker of any age will meet someone and find love.
"yes": "The cards see someone ahead who is well worth meeting."
almost: "Love looks within reach, though you may need to meet it halfway."
not-yet: "A new love does not look close just yet."
"no": "The cards see no new love arriving while things stay as they are."
dated: "You may meet someone special {{ time }}."
early: "A first step towards meeting someone may come {{ time }}."
undated: "The cards can put no date on meeting someone yet."
slow: true
out:
  openness:
    with: past
    why: "You are likely to meet someone while busy with something that interests you."
    for: "You are open to new things, and you are at your most attractive when absorbed in one of them."
    against: "The old routine, with the same faces in it, is loosening its hold. You are readier than you were to try somewhere different."
    close: "So do what interests you, and you will meet new people along the way. Look up one class, club or outing that appeals to you, and find out when it meets."
  support:
    with: silence
    why: "Love looks likely to reach you through somebody you already know."
    for: "You have people who speak well of you, so a stranger could be half won over before you had said hello."
    against: "Your reluctance to admit that you would like someone is fading, and those around you are beginning to take the hint."
    close: "The more your friends know, the more they can help. Accept the next invitation where you will know the host and hardly anyone else."
  clarity:
    with: ideal
    why: "You will recognise the right person by how easy it is to be yourself."
    for: "You know your own mind, and you can tell the company that does you good from the company that only impresses you."
    against: "Your picture of the perfect partner is getting less strict, so fewer good people are ruled out over small things."
    close: "So go by how you feel in someone's company. Write down three ways that you would like to feel with a partner, and leave looks out of it."
failed:
  past:
    with: openness
    why: "You are most likely to meet someone a little outside your usual routine."
    for: "You are curious, and once you have got yourself to something new you generally enjoy it."
    against: "Old habits take you to the same places and the same people. Weeks can go by like that without a single new face."
    close: "So follow your curiosity, and change one thing in your week. Choose something that meets regularly, so that you have time to get to know people."
  ideal:
    with: openness
    why: "The person who would suit you may not look like the one you are expecting."
    for: "You have an open mind, and some of the people you like best took you by surprise."
    against: "It is easy to expect love to be obvious at once. Then anyone who seems merely nice in the first five minutes never gets another chance."
    close: "So be as open to a surprise in love as you are in friendship. When you next meet someone who is merely nice, have a second conversation before deciding."
  silence:
    with: support
    why: "You are most likely to meet someone through an introduction."
    for: "You have people who wish you well, and each of them knows others whom you have never met."
    against: "Unless you say that you would like to meet somebody, they may never think of it. It feels awkward to admit, so the introductions are never made."
    close: "The people who care about you can only help if they know. Tell one person you trust that you would be glad to meet someone, and what sort."
  strain:
    with: warmth
    why: "Meeting someone takes spare energy, and you seem to have little just now."
    for: "You have a great deal of warmth, and when you are rested a stranger can feel it within minutes."
    against: "When you are tired, looking for love feels like one more chore. It is tempting to stay at home, or to go out and long to leave."
    close: "Once you have rested, your warmth will come through by itself. Drop one thing this week that you do only from duty, and keep the time for something sociable."
  doubt:
    with: warmth
    why: "Love is most likely to begin with an ordinary, friendly conversation."
    for: "You are warm, and people enjoy talking to you more than you give yourself credit for."
    against: "Self-doubt can persuade you that an interested person is only being polite. If you cut the talk short, they may think that you did not like them."
    close: "When someone stays to talk, believe that they enjoy your company. Next time a conversation is going well, let the other person be the one to end it."
  delay:
    with: steadiness
    why: "Meeting the right person is largely a matter of timing."
    for: "You have staying power, and you know how to keep a life going well without quick rewards."
    against: "A long wait can start to feel like proof that nobody is coming. The danger is that you save the good things for when there are two of you."
    close: "So be patient about love, and get on with enjoying the rest of your life. Take one thing that you would like to do with a partner, and do it anyway."
