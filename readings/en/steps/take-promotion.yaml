# Whether to accept a promotion on offer. Whether the asker wants it, and whether it means managing people, are not known.
doing: "accepting the promotion"
"yes": "The cards are in favour of your accepting the promotion."
almost: "The promotion looks worth accepting, once the terms are clear."
not-yet: "Ask for a little time before you answer about the promotion."
"no": "On its present terms, the cards lean against this promotion."
advice: "Ask whoever held the post what an ordinary week was like."
out:
  steadiness:
    with: doubt
    why: "The habits that brought you this promotion would serve you well in it."
    for: "You work at things patiently until you have mastered them. Your present job was strange to you once, and that is how you made it easy."
    against: "The suspicion that they have picked the wrong person is fading. They had your work in front of them when they chose."
    close: "So you need only be as patient a beginner as you were last time. Ask what would count as a good first three months, and write the answer down."
  warmth:
    with: others
    why: "You could move up without losing the people you work with."
    for: "You are considerate, and that matters more with every step up. Colleagues mind a promotion much less when it goes to someone who has treated them decently."
    against: "The worry about what others will say is passing. Any awkwardness is likely to last only until they see that you are much the same."
    close: "The same consideration will get you through those first awkward days. Think who should hear the news from you before it is announced."
  openness:
    with: past
    why: "This promotion offers you something new to be good at."
    for: "You have an appetite for learning, and a bigger job would feed it with problems that you have never had to solve."
    against: "The pull of the old role, where you know all the answers, is loosening. You can imagine somebody else doing it differently without quite wincing."
    close: "Handing over the familiar work would leave room for the part that interests you. Before you reply, choose the first thing that you want to learn, and ask for training in it."
failed:
  haste:
    with: clarity
    why: "The pleasure of being chosen could hurry you into the wrong job."
    for: "You know your own mind about work: which tasks make a day pass quickly, and which you would pay to avoid."
    against: "It is tempting to answer at once, while the compliment is still fresh. The compliment will last about a week, and the duties will be there every morning."
    close: "So set the compliment aside and look at those mornings. Ask what an ordinary week in the post contains, and mark the parts that you know you would enjoy."
  strain:
    with: steadiness
    why: "The danger in this promotion is that you end up doing two jobs."
    for: "You have steady habits and know how much you can get through in a day, which is a large part of why you are good."
    against: "New duties arrive promptly, while old ones are slow to find another owner. Carry both loads, and the difference comes out of your evenings."
    close: "The steady pace that earned you the offer is worth protecting from it. List what you do now, and ask who would take over each item."
  means:
    with: clarity
    why: "The promotion has to be worth it in money as well as in name."
    for: "You are clear-headed enough to enjoy an offer and still do the arithmetic."
    against: "A rise can shrink a good deal between the offer and the bank. Take off the tax, spread the rest over longer hours, and a grander title may pay no better than your own."
    close: "Do that arithmetic while the terms can still be changed. Work out what you would take home for each hour, and put it beside what you get now."
  others:
    with: support
    why: "Other people's wishes are making it hard to tell whether you want this promotion."
    for: "You have someone on your side who would think just as well of you in either job."
    against: "Your employer has a post to fill, and almost everybody else assumes that up is better. Among so many opinions, you could accept simply to avoid explaining a refusal."
    close: "So talk it over with the person who needs no explanation. Tell them that you are taking it, then that you are not, and ask which time you looked happier."
  doubt:
    with: openness
    why: "You cannot tell from your present job whether you would like the one above it."
    for: "You are open to learning, and not too proud to ask a beginner's questions about a senior post."
    against: "Guessing gets you nowhere. One hour you are sure that you would be found out, and the next that you would be a fool to refuse."
    close: "A few of those beginner's questions would settle more than a week of guesses. Find someone who has done such a job, and ask what surprised them in the first month."
  silence:
    with: warmth
    why: "You have a reservation about this promotion that your employer needs to hear."
    for: "There is goodwill on both sides just now, and a frank word will seldom be easier."
    against: "Keeping quiet can feel like the grateful thing to do. But a condition left unspoken before you accept sounds like a complaint when you raise it afterwards."
    close: "So spend a little of the goodwill while it is at its height. Thank them, and name the one thing that you would need in order to do the job well."
