# Whether a particular person is thinking of the asker. They may be near or far, in touch or not.
quick: true
"yes": "You seem to be on {{ person.its }} mind more than you know."
almost: "{{ person.nom | capitalize }} probably thinks of you, though in passing moments."
not-yet: "You may cross {{ person.its }} mind, but you have not settled there yet."
"no": "Just now, the cards see {{ person.its }} thoughts taken up with other things."
dated: "{{ person.its | capitalize }} thoughts may turn to you {{ time }}."
undated: "The cards cannot tell when {{ person.its }} thoughts will turn your way."
out:
  warmth:
    with: silence
    why: "What brings you to {{ person.its }} mind is the memory of feeling good in your company."
    for: "Your warmth stays with people after you have gone. Some small kindness that you have forgotten is the kind of thing {{ they.nom }} would keep."
    against: "The gap between thinking of you and saying so is narrowing, and a thought is less likely to stop there."
    close: "So a kind memory has a chance of turning into a word. If one comes, answer with the same warmth, and mention something that you remember too."
  openness:
    with: doubt
    why: "Small, unexpected things remind {{ person.obj }} of you."
    for: "You take an interest in so much that you have left your mark on all sorts of subjects. A joke or a tune is enough to bring you up."
    against: "The suspicion that all the thinking is on your side is lifting, and you need less proof than you did."
    close: "With so many reminders about, you can stop standing guard over {{ they.its }} memory. Go and enjoy one of those interests today, and let the tunes and jokes do the work."
  steadiness:
    with: strain
    why: "You have become one of the places where {{ person.its }} mind goes to rest."
    for: "You are a steady presence, and thinking of you takes no effort. Such thoughts tend to come on the way home, or last thing at night."
    against: "The press of other concerns is letting up, which leaves {{ they.obj }} more of those idle moments."
    close: "You do not have to do anything to be there when the day goes quiet. Take the same rest yourself tonight, with the phone out of reach of the bed."
failed:
  silence:
    with: support
    why: "Any thought that {{ person.nom }} has of you is going unspoken, so it never reaches you."
    for: "You have people who do say it, who see something you would like and tell you so."
    against: "From where you sit, a fond thought kept private looks exactly like no thought at all. You can stare at a quiet phone all evening without learning which it is."
    close: "So give the evening to someone whose thoughts do arrive. Think who last got in touch just to see how you were, and return the favour today."
  strain:
    with: warmth
    why: "{{ person.its | capitalize }} head seems crowded with everyday worries, and you have to share the space."
    for: "You are warm-hearted enough to hope that {{ they.nom }} had a good day, even if you played no part in it."
    against: "When there is too much to get through, the urgent things push out the pleasant ones. From a distance, being postponed feels just like being forgotten."
    close: "Your goodwill can afford to wait until the urgent things are done. Wish {{ they.obj }} well in your head, once, and then attend to something on your own list."
  doubt:
    with: clarity
    why: "You are trying to read {{ person.its }} mind from very small clues."
    for: "You have a clear head, and you can tell something {{ they.nom }} did from something that merely happened."
    against: "A song, a dream or a name appearing online can feel like a message. The lift lasts a few minutes, and then you need another sign to confirm the first."
    close: "So let that clear head sort the deeds from the coincidences. List what {{ they.nom }} actually said or did lately, and let the list be as short as it is."
  ideal:
    with: openness
    why: "You hope to be in {{ person.its }} thoughts more constantly than anyone could be."
    for: "You have a curious mind with room for a great many things, and it is good company when you give it something new."
    against: "Left idle, it pictures {{ they.obj }} gazing out of a window, thinking of you. A real thought, had while looking for the keys, seems a poor thing beside that."
    close: "So give that curious mind something besides the window. Start a book or a series tonight that has nothing to do with {{ they.obj }}."
  haste:
    with: steadiness
    why: "The wish to be thought of can turn into an urge to remind {{ person.obj }} that you exist."
    for: "You have staying power, and can carry a feeling all day without acting on it."
    against: "In a weak moment, you might send something purely to be noticed. It would buy a second of {{ they.its }} attention and cost you an hour of watching for the result."
    close: "Save that staying power for the weak moment. When it comes, finish whatever you were doing first, and see whether the urge has lasted."
  past:
    with: openness
    why: "The version of you in {{ person.its }} thoughts is a little out of date."
    for: "You are open to new things and keep changing because of it. There is more to you now than when {{ they.nom }} last looked properly."
    against: "You look back too, at the same few moments, wondering whether {{ they.nom }} kept them. Each visit makes them matter more without bringing {{ they.obj }} any nearer."
    close: "The newer you deserves some of the attention that those old moments get. Do one thing this week that would surprise anyone who thought they knew you."
