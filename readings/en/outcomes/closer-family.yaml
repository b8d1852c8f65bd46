# How to get closer to a child, teenager, parent or sibling. Which relative, their age, and whether they live nearby are not known.
"yes": "You and {{ person.nom }} look set to grow closer."
almost: "You should grow closer to {{ person.obj }}, a little at a time."
not-yet: "{{ person.nom | capitalize }} may need more time before coming any closer."
"no": "For now, the cards see {{ person.obj }} keeping more distance than you would like."
dated: "You may feel closer to {{ person.obj }} {{ time }}."
early: "A first small moment of closeness with {{ person.obj }} may come {{ time }}."
undated: "The cards cannot say how soon you will feel closer to {{ person.obj }}."
details:
  hates-me:
    signs: ["hate~ me"]
    note: "Words like that tend to be thrown in temper, and at the person who is trusted to be there afterwards."
  teenager:
    signs: ["teen*, 12|13|14|15|16|17 year|yr|yo, son|daughter|she|he is 12|13|14|15|16|17, grunt*"]
    note: "Pulling away is part of the job at that age, and the best talks tend to happen side by side, in a car or kitchen."
  small-talk:
    signs: ["only ... talk about, more than football|weather|sport|fine, logistics, small talk, thumbs up"]
    note: "Talk about nothing much is still a way of keeping hold of each other, and it gives you somewhere to start."
  older-parent:
    signs: ["mum|mom|mother|dad|father|gran|grandma|grandad turned|is 70|75|80|85|90, get to know her|him & mum|mom|mother|dad|father|gran|grandma|grandad"]
    note: "An old photograph is a good way in, for people who would never talk about themselves will happily explain a picture."
  distance:
    signs: ["abroad, overseas, far away, college, uni, university, move~ out|away, another country|city"]
    note: "Living apart takes away the accidental moments, but it often makes people better company for each other."
  grandchild:
    signs: ["grandson~, granddaughter~, grandchild*, grandkid~"]
    note: "A grandparent has one great advantage, which is not being the person who has to ask about homework."
  sibling:
    signs: ["brother~, sister~, twin, sibling~"]
    note: "Brothers and sisters drift in and out of step over a lifetime, and a shared childhood keeps remarkably well."
  used-to:
    signs: ["used to, again, back"]
    note: "The two of you have been close before, and that is not forgotten, though it may come back in a different form."
out:
  steadiness:
    with: doubt
    why: "What brings {{ person.obj }} closer is finding that you are always there."
    for: "You keep turning up, in small ways and without fuss, and it has been noticed even when it was not mentioned."
    against: "The doubt about whether you are wanted is fading. You can get a short answer now without taking it as a rebuff."
    close: "So carry on as steadily as before, with less anxiety about how it is received. Pick one thing that you already do together, and offer to make it a regular date."
  warmth:
    with: past
    why: "You will get closer by showing {{ person.obj }} that you enjoy being together."
    for: "Your affection is real, and goes beyond family duty. Being liked by a relative is a different pleasure from being loved by one."
    against: "The old friction between you is easing. Remarks that would once have started something are being allowed to pass."
    close: "With less to be wary of, {{ they.nom }} can take your fondness at face value. Bring up a time when {{ they.nom }} made you laugh, and say that you still think of it."
  openness:
    with: silence
    why: "You will grow closer to {{ person.obj }} by letting yourself be known as well."
    for: "You are open enough to step out of your usual place in the family and admit to a muddle or a silly enthusiasm."
    against: "The reserve between you is thinning. There is starting to be room for more than news and arrangements."
    close: "So go first, and your openness will make it easier for {{ they.obj }} to talk. Tell a story against yourself that {{ they.nom }} will not have heard, and see what comes back."
failed:
  haste:
    with: steadiness
    why: "The way to {{ person.obj }} is through many small moments, none of them hurried."
    for: "You are steady, and can keep offering your company without needing much back each time."
    against: "When a good moment comes, it is tempting to seize it and ask everything at once. {{ they.nom | capitalize }} may feel cornered, and you are back to one-word answers."
    close: "So trust that there will be another moment, and let each one stay small. Offer ten minutes of something regular, such as a call or a snack together, and stop while it is pleasant."
  past:
    with: openness
    why: "Getting closer means meeting {{ person.obj }} afresh, as the person who is there today."
    for: "You are curious, and willing to be surprised by someone you have known for so long."
    against: "Families slip into old parts very quickly. One of you gives advice, the other bristles, and you have had the usual conversation before either of you meant to."
    close: "A curious question is the easiest way out of the usual conversation. Ask {{ they.its }} opinion on something that you have never discussed, and do not correct the answer."
  silence:
    with: warmth
    why: "What would bring {{ person.obj }} nearer is hearing the affection that you assume is obvious."
    for: "You love {{ they.obj }}, and you show it by remembering things and wanting to help."
    against: "In a family, the practical things get said and the fond ones get left out. “Have you eaten?” may mean “I love you”, but it can be heard as checking up."
    close: "So put the love into words that cannot be mistaken. Tell {{ they.obj }} one particular thing that you like about {{ they.obj }}, with no question or reminder attached."
  ideal:
    with: openness
    why: "A shared interest will bring {{ person.obj }} closer sooner than a heart-to-heart."
    for: "You are open to new things, and could enjoy something just because it matters to {{ they.obj }}."
    against: "It is easy to picture closeness as a long talk in which everything comes out. Beside that, half an hour of watching something together seems like nothing, though {{ they.nom }} may have loved it."
    close: "Be willing to try {{ they.its }} kind of closeness first. Ask to be shown something that {{ they.nom }} would happily spend an afternoon on, and be the beginner."
  strain:
    with: support
    why: "You will get closer to {{ person.obj }} when you are worrying less."
    for: "You have other people to turn to, and they can hear the concerns that would be heavy for {{ they.obj }}."
    against: "Caring about family is tiring, and the worry gets into your voice. A simple chat turns into finding out whether everything is all right, and neither of you enjoys it."
    close: "So take the worry to someone else first, and bring {{ they.obj }} your company. Talk it over with a friend, then suggest something to {{ they.obj }} that is only for fun."
  others:
    with: clarity
    why: "Closeness with {{ person.obj }} needs a little time when nobody else is there."
    for: "You know what you want, which is to know {{ they.obj }} better, and that is simple enough to ask for."
    against: "Other people have claims on {{ they.its }} attention, and in company everyone talks about nothing much. You can spend a whole family occasion together and hardly exchange a word."
    close: "Since you know what is missing, ask for just that. Suggest a short outing or a call for the two of you alone, and let {{ they.obj }} choose when."
