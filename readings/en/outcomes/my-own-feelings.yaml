# What the asker really feels: whether it is love, or still is. It may concern a crush, a partner or an ex. No reading says that they do not love, or that they should stay or leave.
"yes": "The cards see real feeling here, and think that you can trust it."
almost: "There does seem to be real feeling here, though you may not be ready to name it."
not-yet: "Your feelings have not settled enough to be named yet."
"no": "As things stand, the cards would not put the word love in your mouth."
dated: "You may know your own heart much better {{ time }}."
undated: "No date shows for being sure, and you do not owe anyone one."
open:
  why:
    out: "Feelings seldom arrive to order, but yours are getting easier to understand."
    failed: "Feelings do not always follow good reasons, and that is no fault in you."
  any:
    out: "You are closer to knowing your own heart than you think."
    failed: "Your feelings look mixed for now, and mixed is an honest thing to be."
details:
  afraid:
    signs: ["scared|afraid|frightened of him|her, scares me, hurts me, treats me badly, trauma bond*, eggshells"]
    warning: "The cards will not weigh love against being hurt or afraid."
    note: "You can have strong feelings for someone and still need to be safe, so please talk it over with a person you trust."
  wedding:
    signs: ["cold feet, wedding, getting married, engaged, just nerves"]
    "yes": "The cards see real feeling underneath the nerves."
    almost: "There seems to be real feeling here, and a worry that deserves a hearing."
    not-yet: "It is not yet clear how much of this is nerves."
    "no": "The cards would not wave this away as nerves, nor call it an answer."
    note: "Ask yourself whether it is the day or the years after it that you dread, for those are very different worries."
  other-crush:
    signs: ["crush & married, have a boyfriend|girlfriend|husband|wife but"]
    "yes": "The cards think that you can tell a passing fancy from what you really want."
    almost: "You are close to knowing how much this attraction means."
    not-yet: "It is too early to tell how much this attraction means."
    "no": "As things stand, the cards would not call this attraction love."
    note: "Being spoken for does not stop anyone noticing other people, and a feeling puts you under no obligation to act."
  ex:
    signs: ["my ex, want him|her back, miss him|her or"]
    note: "You can miss someone, and even love them, without its following that the two of you were good together."
  lust:
    signs: ["lust, physical, infatuat*, limeren*, hooking up, just a crush, obsess*"]
    note: "Attraction wants the next meeting, while love also takes an interest in how the other person's dull Tuesday went."
  lonely:
    signs: ["lonely, the attention, the chase, idea of, only boy|girl|guy, having someone, who he|she could be, pity"]
    note: "Try imagining the same attention from someone else equally nice, and see whether that would do as well."
  no-spark:
    signs: ["on paper, feel nothing, not feel anything, no butterflies|spark, not excited, the ick, bored, perfect for me"]
    note: "Calm and indifference can look alike at first, and you owe nobody love merely because they deserve it."
  friend:
    signs: ["my best? friend, as a friend, flatmate, roommate"]
    note: "With a friend the fondness is a given, so the thing to notice is whether you want anything that friendship leaves out."
  long:
    signs: ["still love, out of love, habit, comfortable, years married, my husband|wife, since the baby"]
    note: "Love that has been lived in is much quieter than the new kind, so loudness is no way to judge it."
out:
  clarity:
    with: doubt
    why: "You know more about your own heart than you have yet said aloud."
    for: "You are honest with yourself, and would sooner ask an awkward question than act a feeling that you do not have."
    against: "The habit of second-guessing is wearing off, and the same answer is starting to come back on good days and bad."
    close: "So let your honesty have the last word. Finish the sentence “What I feel is…” on paper, quickly, and read it again in the morning."
  warmth:
    with: ideal
    why: "What you feel shows best in small things that you do without deciding to."
    for: "You care in practical ways. You remember what matters to a person, and mind how their day has gone."
    against: "The notion that real feeling must be overwhelming is fading, and there is room to count the quieter kind as well."
    close: "So judge by your own kindness rather than by fireworks. This week, notice who it is that you want to tell when something happens."
  openness:
    with: past
    why: "Your feelings are coming clear because you are letting yourself have them."
    for: "You are willing to be surprised by yourself, and do not insist that this should feel like anything you have known before."
    against: "Old caution is loosening its grip. What happened at other times has less say in what you allow yourself to feel now."
    close: "So stay curious, and take this feeling on its own terms. Describe it to yourself in three plain words, without using the word love."
failed:
  doubt:
    with: steadiness
    why: "A feeling is hard to find while you keep checking whether it is there."
    for: "You are steady enough to live with an open question, and to go on behaving decently while you do."
    against: "Doubt takes your pulse every hour. Under that sort of inspection any feeling goes stiff, and one flat afternoon starts to look like a verdict."
    close: "So go by the run of days rather than by any one of them. Jot down a word each evening for a fortnight, and only then read them."
  ideal:
    with: openness
    why: "You may be holding what you feel against a picture of what you ought to feel."
    for: "You have an open mind, and can accept that affection comes in more kinds than the songs mention."
    against: "The picture promises certainty at all hours. Beside that, real love can look too small, and a pleasant daydream can look like the real thing."
    close: "So put the picture down and look at what is there. Think of an ordinary hour in this person's company, and ask whether you want more of those."
  others:
    with: clarity
    why: "It is hard to hear your own heart over what other people hope you feel."
    for: "You do know your own mind when you are left alone with it, and you are not good at fooling yourself for long."
    against: "The wish not to disappoint anyone can pass for love, and the fear of what people would say can hide it."
    close: "So ask yourself with everybody else out of the room. Take a walk alone, and suppose that nobody would be hurt or pleased by your answer."
  strain:
    with: support
    why: "Worrying at this question has tired you, and tired people find it hard to feel anything clearly."
    for: "You have someone who would let you talk in circles for an evening without pushing you towards either answer."
    against: "Strain flattens some feelings and magnifies others. Whatever you conclude late at night says as much about the hour as about your heart."
    close: "So get some rest and some company before you decide anything. Tell that person the whole muddle, and notice which part you linger over."
  haste:
    with: steadiness
    why: "You want a name for this feeling before it has finished taking shape."
    for: "You take such words seriously, and would rather say a small true thing than a large doubtful one."
    against: "Hurry makes any answer look better than none. You could talk yourself into love, or out of it, simply to have the matter settled."
    close: "So be as careful with yourself as you are with your words. Give the question a month, and meanwhile say only what you are sure of."
  past:
    with: warmth
    why: "What you have felt before may be getting mixed up with what you feel now."
    for: "You have a generous heart, and it would not be troubling you with this question if people did not matter to you."
    against: "Memory sets its own standard. An old happiness can make the present look pale, and an old hurt can make any closeness feel like a risk."
    close: "So be as gentle with yourself as you are with others. Think only about the past month, and ask what you felt in that."
