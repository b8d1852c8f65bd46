# Whether the asker will see or run into a particular person again. It may be a stranger met once or someone long known.
"yes": "You look set to cross paths with {{ person.obj }} again."
almost: "You may well see {{ person.obj }} again, though perhaps not by luck alone."
not-yet: "The cards do not see you meeting {{ person.obj }} again just yet."
"no": "As things stand, the cards see no meeting with {{ person.obj }} ahead."
dated: "You may see {{ person.obj }} again {{ time }}."
early: "Something may bring {{ person.obj }} a little nearer {{ time }}."
undated: "The cards can put no date on seeing {{ person.obj }} again."
out:
  openness:
    with: means
    why: "The more you get out and about, the better your chance of meeting."
    for: "You are open to detours and last-minute plans, and those are where people run into each other."
    against: "The practical things that have kept you in different places are shifting, and your two routes are less separate than they were."
    close: "So it is a good time to say yes to things. Accept the next invitation that you might normally turn down, and look around when you arrive."
  warmth:
    with: doubt
    why: "You left {{ person.obj }} with a reason to be glad of another meeting."
    for: "Your warmth made an impression, the kind that makes a person cross the street to say hello."
    against: "The doubt about whether {{ they.nom }} would be pleased to see you is fading, as is the fear of not knowing what to say."
    close: "If you do meet, your warmth will get you both through the first few seconds. Prepare nothing more than a smile and the words “It is good to see you”."
  steadiness:
    with: delay
    why: "You are most likely to meet {{ person.obj }} somewhere that you often go."
    for: "You are steady in your habits, and that makes you an easy person to run into."
    against: "The wait is coming to an end, and the time apart is beginning to look like only a pause."
    close: "So there is no need to change anything while you wait. Keep to your usual routine this week, and leave ten minutes spare in case you want to stop and talk."
failed:
  means:
    with: openness
    why: "Your everyday life and {{ person.its }} do not seem to overlap much just now."
    for: "You are open to new places and new plans, and that makes any chance meeting more likely."
    against: "Practical things, such as different routes and hours, can keep two people apart. Planning your days around where {{ they.nom }} might be would only make you miss out on other things."
    close: "So go to new places for your own enjoyment. Pick one outing this week that would be worth it even if you met nobody."
  delay:
    with: steadiness
    why: "A chance meeting cannot be hurried, however much you would like one."
    for: "You are patient, and you can think fondly of someone without letting it run your life."
    against: "Waiting is hardest when you look for {{ they.obj }} everywhere. Each face that turns out to be a stranger's makes an ordinary outing a little disappointing."
    close: "You can wait patiently without watching for {{ they.obj }} all the time. On your next walk, look for three things that you have never noticed before."
  silence:
    with: clarity
    why: "Nothing definite has been said about meeting again, so it is left to luck."
    for: "You are clear now about what you would have liked to say, and that is worth having."
    against: "Things left unsaid are hard to stop thinking about. It is tempting to keep replaying the last time you met, although that cannot change how it ended."
    close: "Since you know what you would say, keep it ready for another time. Get it down to a few words that you could manage if taken by surprise."
  ideal:
    with: clarity
    why: "The more you imagine meeting {{ person.obj }}, the more you expect of it."
    for: "You are honest enough to know how much of {{ they.obj }} is memory and how much you have filled in."
    against: "In a daydream, the meeting always goes perfectly. Beside that, ordinary days and the people in them can start to seem rather dull."
    close: "So ask yourself honestly what it is that you miss. Name the feeling that {{ they.nom }} gave you, and think where else you have come close to it."
  past:
    with: warmth
    why: "Part of what you miss may be the time when you last saw {{ person.obj }}."
    for: "You have a warm heart, which holds on to people and is grateful for what they brought."
    against: "It is easy to live in a memory, and expect everything to be just as it was. But {{ they.nom }} will have gone on changing since, and so have you."
    close: "So be glad of the memory, which is yours whether or not you meet again. Write down the part that you would least like to forget."
  others:
    with: support
    why: "A meeting depends on {{ person.its }} plans, and you have little say in those."
    for: "You have people who do not leave seeing you to chance, and who would come if you named a day."
    against: "Other people decide where they go and when, without asking you. Waiting for their plans to cross yours can leave you feeling helpless."
    close: "So make a plan with someone you can be sure of seeing. Choose a friend you have not met for too long, and suggest a day."
