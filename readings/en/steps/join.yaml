# Whether to join a club, choir or group, or to volunteer. The group, and whether the asker knows anyone in it, are not known.
doing: "joining the group"
"yes": "The cards are in favour of your joining."
almost: "Joining looks a good idea, but go once as a visitor first."
not-yet: "Find out more about the group before you sign up."
"no": "The cards lean against joining this particular group just now."
advice: "Most groups will let you come once just to look."
details:
  union:
    signs: ["union"]
    "yes": "The cards are in favour of joining the union."
    almost: "Joining the union looks a good idea, once you know what the dues cover."
    not-yet: "Find out more about the union before you sign up."
    "no": "The cards are lukewarm about the union, though the choice is yours."
    note: "A union is a little like insurance, in that it seldom helps with trouble that began before you joined."
  lunch:
    signs: ["sit with"]
    "yes": "The cards are in favour of sitting with them."
    almost: "Sit with them, starting beside the friendliest face."
    not-yet: "Get to know one of them first."
    "no": "The cards would pick a different table for now."
  lonely:
    signs: ["know a soul, not know anyone, meet people, make friends, lonely, out of the house, days are long, feel ... useless"]
    note: "Friends are made most easily side by side, with something to do and no need to be interesting."
  not-good-enough:
    signs: ["my age, can not throw|sing|play|run, no good at, too old"]
    note: "Most groups are far shorter of people who turn up than of people with talent."
  volunteer:
    signs: ["volunteer*"]
    "yes": "The cards are in favour of your volunteering."
    almost: "Volunteering looks a good idea, but try one session first."
    not-yet: "Find out more about the work before you volunteer."
    "no": "The cards lean against this particular volunteering just now."
    note: "Being expected somewhere, by people who are glad of you, does the helper as much good as anyone."
  which:
    names:
      the choir: "choir"
      the book club: "book club|group"
      the walking group: "rambl*, walking group"
      the sorority: "sorority"
      the fraternity: "frat, fraternity"
      the five-a-side: "five a side"
      the team: "team"
      the PTA: "pta"
      the running club: "run|running club"
      the society: "society"
    "yes": "The cards are in favour of joining {{ it }}."
    almost: "Joining {{ it }} looks a good idea, but go along once first."
    not-yet: "Find out more about {{ it }} before you sign up."
    "no": "The cards lean against joining {{ it }} just now."
out:
  warmth:
    with: doubt
    why: "People are always glad of a newcomer who takes an interest in them."
    for: "You are warm, and will remember a name or help with the chairs without being asked. People notice that sooner than talent."
    against: "The shyness about walking in is wearing off. Everybody in that room once had to do it for the first time."
    close: "Once you are through the door, your friendliness will do the rest. Ask to try one meeting, and arrive ten minutes early, while there are only a few people to meet."
  openness:
    with: past
    why: "You would have something new in your week, and you would like that."
    for: "You are curious about people whom you would never otherwise meet, and ready to be shown how things are done."
    against: "Any old feeling that groups are not for you is fading. This one need not be like the others."
    close: "So be curious, and see for yourself what it is like. Look up the next open session, and go as a guest."
  steadiness:
    with: strain
    why: "Every club needs members who keep coming back, and you would."
    for: "You are reliable, and a fixed day suits you. Within a couple of months, someone would be saving you a seat."
    against: "The sense of having no room for anything else is easing. One regular outing has begun to look more like a rest than a task."
    close: "Promise only what you can easily keep up, and it will stay a pleasure. Offer a month's trial, and take on no extra jobs until it is over."
failed:
  strain:
    with: clarity
    why: "A regular commitment has to be kept even in the weeks when you are tired."
    for: "You know yourself well enough to say whether company restores you or uses you up."
    against: "Tiredness is easy to forget when you sign up on a lively day. The meetings come round regardless, and a pleasure turns into a duty."
    close: "So find out how much energy you really have at the hour when they meet. Keep it free for two weeks, and notice whether you feel like going out."
  others:
    with: warmth
    why: "Much depends on how the present members treat a newcomer."
    for: "You are friendly, and give people every chance to be friendly back."
    against: "Any group has its usual seats, its old jokes and someone who runs things. You cannot change that, and from outside you cannot see it."
    close: "So be friendly, and see whether they are too. Ask to sit in once, say hello to two people, and notice whether anyone asks you a question."
  doubt:
    with: support
    why: "You are unsure whether you would fit in."
    for: "Help is nearer than it seems. Nearly every group has a person whose job is to answer newcomers, and who wishes that more would write."
    against: "Doubt tells you that the members are more skilled, or younger, or older, or all friends already. Whichever you imagine, you feel left out before you have been."
    close: "So stop guessing, and ask that person what it is really like. Send two lines about yourself, and find out who comes and what happens on a first visit."
  silence:
    with: clarity
    why: "Nobody has yet spelt out what would be expected of you."
    for: "You are clear about what you can give, in hours and in money, and that is a useful thing to bring."
    against: "If you say nothing, a busy group will assume that you are willing. A newcomer who names no limit can soon be keeping the accounts."
    close: "Your limit will be easiest to state before anybody is relying on you. Write it down, and ask the organiser what members do besides attend."
  ideal:
    with: steadiness
    why: "You may be hoping to belong from the first meeting, and that usually takes longer."
    for: "You have the patience to keep turning up, and that is how a stranger becomes one of the regulars."
    against: "In your picture there is instant friendship and a sense of purpose. A real first meeting is mostly finding a chair, and could send you home disappointed."
    close: "So think in terms of six patient visits. Look at the calendar, and see whether you could give it that many before expecting anything."
  means:
    with: openness
    why: "The fees, the journey and the timetable matter as much as your interest does."
    for: "You are flexible about the form that it takes, and could be happy with a smaller or nearer version of the same thing."
    against: "A subscription is paid in advance, and the way home is longer in winter. Small inconveniences, met every week, end more memberships than quarrels do."
    close: "Being flexible, you can shop around for convenience. Work out the true cost and travelling time, and compare one other group closer to home."
