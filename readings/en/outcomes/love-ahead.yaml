# A general reading on what lies ahead in love. The asker may be single, courting, long married or widowed.
"yes": "There is real warmth ahead for you in love."
almost: "Love looks promising for you, with one thing to attend to first."
not-yet: "A quiet stretch lies ahead in love before anything much changes."
"no": "The cards show no great turn in your love life for now."
dated: "Your love life may take a turn for the better {{ time }}."
early: "A first hint of what love has in store may come {{ time }}."
undated: "The cards put no date on the next turn in your love life."
out:
  warmth:
    with: past
    why: "What lies ahead in love grows from the affection you already give."
    for: "You make people feel cared for, by remembering what they told you and being plainly glad to see them. That draws love closer and keeps it."
    against: "An old sadness is taking up less room than it did, and you are less inclined to hold something back just in case."
    close: "So let a little more warmth out as the caution fades. Act on the next fond impulse that you have, even if it is only to send a message."
  openness:
    with: ideal
    why: "The best of what is coming in love is something that you have not planned."
    for: "You are ready for something new, and that readiness can refresh a long attachment as easily as it can start one."
    against: "Your notion of how it all ought to go, and by what age, is loosening, so that fewer good things look like detours."
    close: "Without the timetable, you are free to follow what interests you. Accept one invitation this month that you would usually decline, or make one of your own."
  clarity:
    with: doubt
    why: "Love is about to get simpler for you, because you know better what you need."
    for: "You have learned which kind of attention does you good and which merely keeps you occupied, and you can tell them apart early."
    against: "The habit of second-guessing your own heart is fading, and you spend less time asking other people what you ought to feel."
    close: "So trust your own reading, now that the doubts interrupt it less. Put what you need from love into one sentence that you could say aloud to somebody."
failed:
  past:
    with: openness
    why: "What comes next in love depends on how much you expect the past to repeat."
    for: "You can still be surprised by a person, whether you met them yesterday or have known them for years."
    against: "Old disappointments have taught you what to expect, and you tend to supply the ending early. A tender moment gets treated as the start of a story that you already know."
    close: "So give people the chance to surprise you. The next time you think “here we go again”, ask one more question before you decide."
  silence:
    with: warmth
    why: "The next step in your love life is waiting on something that you have not said."
    for: "You have a great deal of affection in you, more than most people would guess."
    against: "You tend to feel a thing fully and then say a tenth of it. Anyone who cares for you, or might, has only that tenth to go on, and answers just as cautiously."
    close: "A little more of that affection, spoken, would change the replies that you get. This week, when you enjoy someone's company, tell them before you part."
  strain:
    with: support
    why: "Love is getting only what is left of you after everything else has been seen to."
    for: "You have people who would take something off your hands if they knew that you needed it."
    against: "Romance asks for a spare evening and some attention, and tiredness takes both first. When a chance of closeness comes, what you mostly want is to lie down."
    close: "So accept some help, and keep something back for your heart. Ask one person for one favour, and keep the time that it saves for good company."
  ideal:
    with: clarity
    why: "A fixed idea of how love should look is narrowing what lies ahead for you."
    for: "You know from experience when you have felt most at ease with someone, and why."
    against: "Daydreams have their own script, with the right words at the right moment. Real affection gets its lines wrong, and is easy to overlook while you wait for the proper version."
    close: "Your own experience is a better guide than the script. Recall three times when you felt truly cared for, and look for what they had in common."
  delay:
    with: steadiness
    why: "The hardest thing about your love life just now is how slowly it moves."
    for: "You are patient, and able to keep a life warm and well tended when nothing dramatic is happening in it."
    against: "When one week is much like the last, it is easy to conclude that nothing will ever differ. Then you stop making the small efforts that change grows from."
    close: "So put your patience into keeping those small efforts going. Arrange one evening this month that is worth dressing up for, in whatever company you like best."
  doubt:
    with: clarity
    why: "You are in two minds about what you want next from love."
    for: "You are truthful with yourself when you take the time, and can admit to a wish that is inconvenient."
    against: "You want closeness on one day and to be left in peace on the next. Other people feel the hesitation and hang back, which gives you more to be unsure about."
    close: "An honest half hour could show you how the two wishes fit together. Describe on paper an ordinary week in which you would feel both loved and free."
