# A general reading for an existing couple: whether they are all right and will get on. No crisis is named; they may or may not live together.
"yes": "The two of you are in a good place together."
almost: "You two are mostly all right, with one thing that needs attention."
not-yet: "You two may need a little time to get properly in step."
"no": "The cards see some work for you both before things feel easy."
dated: "The two of you should feel especially close {{ time }}."
early: "A small sign of new closeness may come {{ time }}."
undated: "The cards put no date on your next really good spell together."
out:
  warmth:
    with: strain
    why: "What holds you together is that you really do like each other."
    for: "There is affection in the ordinary things between you, such as remembering what the other was worried about and asking how it went."
    against: "The tiredness that can make you both short is lifting, and there is more of you left for each other by evening."
    close: "So spend some of that returning energy on the person you like best. Tell your partner one small thing that you love about them and have never thought to mention."
  steadiness:
    with: doubt
    why: "Your relationship rests on small things that you can both count on."
    for: "You are dependable with each other. The usual greeting and the promise kept are easy to overlook, and they are what trust is made of."
    against: "The need to check that everything is all right is fading. A quiet hour together is starting to feel simply comfortable."
    close: "Those dependable habits are answering the question before you have to ask it. Choose your favourite of them, and let your partner know that you look forward to it."
  openness:
    with: ideal
    why: "You get on well because you can still surprise each other."
    for: "You are curious about your partner, and you ask what they think even when you could make a good guess."
    against: "The idea of how a couple ought to be is losing its hold, and your differences are starting to look more like entertainment than faults."
    close: "With no model to live up to, you are free to enjoy finding each other out. Let your partner choose the next thing that you do together, and ask what they love about it."
failed:
  strain:
    with: warmth
    why: "What your relationship is short of at present is energy."
    for: "You are fond of each other in small, practical ways, and it takes very little for that to show."
    against: "When the day has worn you both out, you get what is left of each other. Answers grow short, and it is easy to mistake a tired voice for a cold one."
    close: "So show the fondness in ways that two tired people can manage. Suggest an evening with easy food, no jobs and no need to be good company."
  silence:
    with: clarity
    why: "What matters most between you just now is whether small things get said."
    for: "You are honest, and you can say what you would like without turning it into a complaint."
    against: "Some things seem too minor to mention, so each of you says that everything is fine. After enough of that, you are both guessing, and neither quite believes the word."
    close: "A little of your honesty would save you both the guessing. Name one thing that you would like more of, and ask your partner for one in return."
  ideal:
    with: openness
    why: "Your relationship is being measured against an idea of how happy couples behave."
    for: "You are open to doing things your own way, and you share jokes and habits that would baffle anyone else."
    against: "The perfect couple in your head is never bored and never irritable. Beside them, one flat Sunday can look like a warning."
    close: "So judge by what suits the two of you, however odd it would look to that perfect couple. Pick something that you both enjoy and would never boast about, and suggest it this week."
  doubt:
    with: steadiness
    why: "The unease in your relationship comes from judging it one day at a time."
    for: "You are steady in your affections, and you have the patience to see how things go over a whole month."
    against: "Once you start wondering whether all is well, every goodnight gets examined. A warm one reassures you until morning, and a hurried one starts the question again."
    close: "Take the patient view, which no single goodnight can upset. Jot down how you felt after each time together, and read the notes in four weeks."
  means:
    with: support
    why: "Practical matters are crowding out the fun in your relationship."
    for: "You have an ally in your partner, and most of what needs sorting out is easier with two."
    against: "There is always something to arrange or pay for: who is free when, and what it will cost. A whole conversation can go by without either of you asking how the other is."
    close: "So get the arrangements done quickly, as a team. Suggest half an hour a week for diaries and money, and keep them out of your meals together."
  past:
    with: clarity
    why: "Small disagreements between you grow when they stir up older ones."
    for: "You have the judgement to notice when a feeling is bigger than the thing that set it off."
    against: "An old sore spot can turn a passing remark into a bad evening. One of you is talking about today, while the other is hearing something from long before."
    close: "Use that judgement to separate the old hurt from the new remark. Next time something stings, ask yourself what it reminds you of before you reply."
