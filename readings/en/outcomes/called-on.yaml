# Whether the teacher will call on the asker, or set a test. Yes means getting off lightly. The asker is probably young.
quick: true
"yes": "You look likely to get off lightly in class."
almost: "You should get off fairly lightly, but have one answer ready."
not-yet: "It is too soon to relax about this lesson."
"no": "Do not count on being overlooked in this lesson."
dated: "Your turn in class may come {{ time }}."
undated: "The cards cannot say when your turn in class will come."
out:
  steadiness:
    with: strain
    why: "The work that you have already done should be enough for this lesson."
    for: "You have taken in more than you think just by turning up and keeping at it, and an ordinary question asks no more."
    against: "The sinking feeling about class is easing, and it is starting to look like any other day."
    close: "So there is no need for a late night on top of what you know. Glance over your notes once, pack your bag, and think about something else."
  support:
    with: others
    why: "In a whole class, very little of the teacher's attention falls on you alone."
    for: "You have classmates to share the questions, including the sort whose hand is up before the sentence ends."
    against: "The teacher seems to have other things in mind than catching you out, and plenty to get through."
    close: "Between a busy teacher and willing classmates, you should have a quiet time. Check with a friend what was set, so that nothing takes you by surprise."
  openness:
    with: doubt
    why: "Being willing to have a try takes the danger out of this lesson."
    for: "You can get interested in a question, and teachers tend to go easy on someone who looks interested."
    against: "The fear of saying something silly is shrinking. The rest of the class is mostly thinking about its own turn."
    close: "So use that willingness to pick your own moment. Put your hand up early for something that you know, and you are likely to be left in peace afterwards."
failed:
  delay:
    with: steadiness
    why: "This lesson is only worrying because of the pages that you keep meaning to read."
    for: "You can get a surprising amount done once you sit still with it, and one lesson covers very little."
    against: "Working out your chances of being asked is a fine way of putting it off. It can take longer than the reading would."
    close: "So give the pages a little of that sitting still, and the chances will hardly matter. Read over the last topic for fifteen minutes, starting with the headings."
  others:
    with: clarity
    why: "Who gets asked what is up to the teacher, and teachers like to be unpredictable."
    for: "You are good at spotting the main point of a topic, and that is what most questions are about."
    against: "No seat is safe, and staring at the desk is a signal that every teacher knows. You cannot control where their eye lands."
    close: "You have a better chance of guessing the question than of guessing the name. Write down the three things that you would ask the class, and answer them."
  doubt:
    with: clarity
    why: "You know more for this lesson than you feel sure of."
    for: "You can reason your way towards an answer, and a teacher gives credit for that even when the end is wrong."
    against: "On hearing your name, you distrust the first thing that comes to mind. You say that you do not know, and somebody else gives the answer you had."
    close: "So let the teacher hear your reasoning before the doubt gets in. Practise on one question from the book, beginning with the part that you are sure of."
  silence:
    with: support
    why: "The question that you dread in class is about the bit you never asked to have explained."
    for: "You have a classmate or someone at home who understands it, and would quite enjoy showing off."
    against: "When everyone else nods, it is hard to say that you are lost. The gap stays, and each lesson becomes a matter of hoping not to be picked."
    close: "A friend can fill that gap without the whole class listening. Ask them to take you through one example before the lesson."
  strain:
    with: openness
    why: "Dreading your turn in class takes far more out of you than the turn itself."
    for: "You can see the funny side of things, and someone who can smile at a wrong answer has little to fear."
    against: "Worry keeps you tense from the first minute to the last. You are so busy listening for your name that you miss the explanation."
    close: "So keep it light, and you will have ears for the lesson. Have a cheerful line ready for being stuck, such as asking for a clue."
  haste:
    with: steadiness
    why: "If a question comes your way in class, the danger is answering too fast."
    for: "You get things right when you take them one step at a time, and teachers will wait for that."
    against: "Wanting everyone to stop looking at you, you grab the first answer going. In a test, the same hurry skips half the question."
    close: "A few seconds of your step-by-step thinking will get it over sooner than a wrong guess. Try repeating a question to yourself before answering, starting with your homework."
