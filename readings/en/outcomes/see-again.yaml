# Whether the asker will see or run into a particular person again. It may be a stranger met once or someone long known.
"yes": "You look set to cross paths with {{ person.obj }} again."
almost: "You may well see {{ person.obj }} again, though chance could use some help."
not-yet: "The cards do not see you meeting {{ person.obj }} again just yet."
"no": "As things stand, the cards see no meeting with {{ person.obj }} ahead."
dated: "You may see {{ person.obj }} again {{ time }}."
early: "Something may bring {{ person.obj }} a little nearer {{ time }}."
undated: "The cards can put no date on seeing {{ person.obj }} again."
out:
  openness:
    with: means
    why: "You get about enough in life for {{ person.obj }} to turn up in it again."
    for: "You are open to detours and last-minute plans, and those are where people run into each other."
    against: "The practical things that have kept you in different places are shifting, and your two routes are less separate than they were."
    close: "So a small detour now has a better chance than it did. Accept the next invitation that you would normally be too lazy for, and look up when you walk in."
  warmth:
    with: doubt
    why: "You left {{ person.obj }} with a reason to be glad of another meeting."
    for: "Your warmth made an impression, the kind that has a person cross the street to say hello when they could have walked on."
    against: "The fear that {{ they.nom }} would hardly remember you is fading, as is the fear that you would not know what to say."
    close: "If you do meet, that same warmth will cover the first few seconds for you both. Prepare nothing more than a smile and the words “I was hoping to see you”."
  steadiness:
    with: delay
    why: "You are easy for {{ person.obj }} to find again, simply by being where you usually are."
    for: "You are steady in your habits and your attachments, and that gives coincidence a fixed address."
    against: "The long gap is drawing in. What felt like the end of the story is beginning to look like an interval."
    close: "So see out the interval by living exactly as you do. Keep to your usual round this week, and leave ten minutes spare in case there is someone to stop for."
failed:
  means:
    with: openness
    why: "Seeing {{ person.obj }} again depends on two lives that do not naturally overlap."
    for: "You are ready to go to new places and say yes to things, which gives chance more to work with."
    against: "Different routes and different hours can keep two people apart without either intending it. Arranging your days around where {{ they.nom }} might be would only make them smaller."
    close: "So let your taste for new places make your days larger instead. Pick one outing this week that would be worth it even if you met nobody."
  delay:
    with: steadiness
    why: "A chance meeting with {{ person.obj }} keeps to no timetable of yours."
    for: "You are patient, and you can keep a fond thought for years without letting it run your life."
    against: "The hard part is the scanning of faces, and the small drop each time a familiar coat turns out to be a stranger. It makes every ordinary errand a disappointment."
    close: "Your patience can keep the thought safe without your keeping watch. On your next walk, give your eyes another job, such as finding three things that you have never noticed."
  silence:
    with: clarity
    why: "Meeting {{ person.obj }} again has been left to luck, because nothing definite was said."
    for: "You are clear now about what you would have liked to say, and that is worth having."
    against: "A goodbye with no next time in it leaves nothing to act on. You keep going back to add the missing sentence, and the scene always ends the same way."
    close: "So take that sentence out of the past and keep it for the future. Get it down to a few words that you could manage if taken by surprise."
  ideal:
    with: clarity
    why: "The meeting that you imagine with {{ person.obj }} has grown grander with every rehearsal."
    for: "You are honest enough to know how much of {{ they.obj }} is memory and how much you have filled in."
    against: "In the daydream you both stop dead and everything is understood. Beside that, the people actually in front of you can seem rather dull."
    close: "A little of that honesty will show you what the daydream is really about. Name the feeling that {{ they.nom }} gave you, and think where else you have come close to it."
  past:
    with: warmth
    why: "Part of your wish to see {{ person.obj }} is a wish to have that time back."
    for: "You have a warm heart, which holds on to people and is grateful for what they brought."
    against: "The last meeting has been replayed so often that it feels like a place you could return to. But {{ they.nom }} will have gone on changing since, and so have you."
    close: "So let your gratitude look after that time, which is yours whether or not you meet. Write down the part that you would least like to forget."
  others:
    with: support
    why: "Whether you see {{ person.obj }} again rests largely on plans that other people make."
    for: "You have people who do not leave seeing you to chance, and who would come if you named a day."
    against: "Who goes where, and when, is settled without you. Waiting on all that makes you feel like a bystander in your own week."
    close: "With your own people, you get to be the one who decides. Name a day to someone you have not seen for too long, and enjoy one reunion that is certain."
