# Whether a relationship has a future and where it is going. It may be new, undefined or long established.
slow: true
"yes": "You and {{ person.nom }} have a real future to look forward to."
almost: "There is probably a future here, if you can agree on its shape."
not-yet: "Things with {{ person.obj }} have not found their direction yet."
"no": "On its present course, this does not lead to the future you want."
dated: "Where you two are heading should become clearer {{ time }}."
early: "A first clue to where this is going may come {{ time }}."
undated: "The cards cannot yet say when this relationship will find its direction."
out:
  clarity:
    with: silence
    why: "You and {{ person.nom }} want more of the same things than you have yet said."
    for: "You are clear about what matters to you in a shared life, which gives another person something definite to agree with."
    against: "The shyness about mentioning the future is wearing off, and the word “we” is getting easier to use about things that have not happened yet."
    close: "So put one of your clear wishes into a sentence beginning with “we”. Try it on something a few months off, and let {{ they.obj }} add to it."
  warmth:
    with: doubt
    why: "The way you and {{ person.nom }} treat each other now is the best sign of what is ahead."
    for: "Your affection shows in practical ways, in remembering what worries {{ they.obj }} and being pleased at {{ they.its }} good news. People make plans around someone like that."
    against: "The need to keep asking yourself what it all means is easing, and time together is starting to feel less like a trial period."
    close: "With the trial period ending, your affection can afford to look ahead. Choose something that you would both enjoy next season, and suggest it."
  support:
    with: means
    why: "There is a place for you and {{ person.obj }} in each other's everyday lives."
    for: "You have people who want to see you happy, and who will make room for anyone who is good to you. A couple goes further with that behind it."
    against: "The awkwardness of fitting two diaries and two sets of obligations together is easing, and seeing each other takes less arranging."
    close: "So use the extra room to bring {{ they.obj }} and your people closer together. Suggest a simple meal with someone whose company you would both enjoy."
failed:
  silence:
    with: clarity
    why: "You and {{ person.nom }} have yet to spell out where this is going."
    for: "You know what you would like this to become, even if you have only admitted it to yourself."
    against: "Asking feels like a risk to something pleasant, so the talk stays on this week. Two people can go on like that indefinitely, each assuming a different destination."
    close: "So begin with the half of the answer that you already know. Tell {{ they.obj }} one thing that you hope will be true in a year, and ask for one back."
  delay:
    with: clarity
    why: "Things with {{ person.obj }} could stay just as they are for a very long time."
    for: "You can tell being content from merely being used to something, and you are honest about which one you feel."
    against: "There is always a reason to think about the future later, once things calm down. Meanwhile your own plans wait on a decision that nobody is making."
    close: "That honesty will tell you how much more “later” you can afford. Mark a private date in your diary, and ask yourself then what has actually moved."
  haste:
    with: openness
    why: "You want to know the ending with {{ person.obj }} before the middle has had time to happen."
    for: "You are curious about people, and there is plenty about {{ they.obj }} still to discover."
    against: "Pressing for a forecast gets you either a nervous promise or a nervous retreat. Neither tells you what the two of you would be like with a real problem to solve."
    close: "So follow your curiosity, and leave the forecast for later. Do something together that neither of you is good at, and notice how you treat each other."
  means:
    with: openness
    why: "A future with {{ person.obj }} depends on fitting two separate lives together."
    for: "You are adaptable, and can imagine more than one way for a couple to arrange things."
    against: "Fondness does not settle where to be, whose plans come first or what can be afforded. Left vague, those questions tend to be answered by whoever is less willing to move."
    close: "Your flexibility will count for most if the bending is shared. Write down what you could change and what you could not, and ask {{ they.obj }} to do the same."
  ideal:
    with: warmth
    why: "The future that you imagine with {{ person.obj }} has run some way ahead of the present."
    for: "You have a loving eye, and see the best in {{ they.obj }} more readily than most people do."
    against: "It is easy to become attached to how things will be once this or that has changed. The relationship that you actually have then gets neither enjoyed nor examined."
    close: "So turn that loving eye on things exactly as they are. Think over the past month, and ask yourself whether you would be glad of twelve more like it."
  doubt:
    with: steadiness
    why: "The signs from {{ person.obj }} point forward on some days and nowhere on others."
    for: "You are consistent yourself, so you know what it looks like when a person means something and keeps on meaning it."
    against: "One remark about next summer lifts you, and one vague reply brings you down. With so much riding on single sentences, you lose sight of the direction."
    close: "Look for the same consistency that you offer, and the single sentences will matter less. Suggest a definite plan for next month, and see whether you both keep it."
