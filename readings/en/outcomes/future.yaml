# Whether a relationship has a future and where it is going. It may be new, undefined or long established.
slow: true
"yes": "You and {{ person.nom }} have a real future to look forward to."
almost: "You probably have a future together, if you can agree on what you want."
not-yet: "It is not yet clear where things with {{ person.obj }} are going."
"no": "On its present course, the cards do not see this becoming the future you want."
dated: "Where you two are heading should become clearer {{ time }}."
early: "A first clue to where this is going may come {{ time }}."
undated: "The cards cannot yet say when your future together will be clear."
open:
  what-ahead:
    out: "Things between you and {{ person.obj }} look to be heading somewhere good."
    failed: "Where this is going is not settled yet, and you have a say in it."
  any:
    out: "There is real promise in what you have with {{ person.obj }}."
    failed: "What this will become is still open, and you have a say in it."
details:
  children:
    signs: ["want~ kids|children|babies, want~ a baby|family, childfree"]
    note: "Children are the one question with no halfway answer, so it deserves an unhurried talk of its own."
  never-met:
    signs: ["never met, not met, only online"]
    note: "What grows on a screen is real, but some things can only be learnt by spending a day in the same place."
  attached:
    signs: ["he|she is still? married, his wife, her husband, has a wife|husband|girlfriend|boyfriend"]
    unless: ["be his wife, be her husband, ex|late wife|husband"]
    note: "While somebody else is in the picture, go by what has actually changed rather than by what is promised."
  divorce:
    signs: ["divorc*, separated"]
    note: "Love that overlaps with the end of a marriage often cannot show its real shape until the dust has settled."
  own-homes:
    signs: ["own house~|home~|place~, live apart, separate homes|houses"]
    note: "Plenty of devoted couples keep two front doors, and a future need not mean one address."
  place:
    signs: ["moving to|away|abroad, want to leave|move, long distance, lives ... away|off, city & country|goats|farm, visa"]
    unless: ["leave him|her|me"]
    note: "Where to live is a real question, but it is a different one from whether you want each other."
  has-kids:
    signs: ["has _? kid~|children|son|daughter, single dad|mum|mom|parent"]
    note: "With children in the picture things move more slowly, and that need not mean any lack of feeling."
  age:
    signs: ["years older|younger, age gap, he|she is <number> and i am <number>, i am <number> and he|she is <number>"]
    note: "The years between you matter less than whether you want the same things from the next ten."
  dodges:
    signs: ["changes the subject, will not talk|discuss, avoids, see where it goes|this"]
    note: "Wanting to know where you stand is reasonable, and a question that keeps being put off does not get smaller."
  no-label:
    signs: ["situationship, will not say girlfriend|boyfriend, no label~, what are we, not official, fwb, casual, fling"]
    note: "Going without a label suits people only for as long as it suits both of them, and your half counts."
  new:
    signs: ["yesterday, just started|met, few dates|weeks, early days, new boyfriend|girlfriend|relationship"]
    note: "This early on, nobody can see far ahead, and a few nerves are no sign that anything is wrong."
  different:
    signs: ["different things, opposites, so|too different"]
    note: "Couples can want many different things, provided that neither has to give up the one that matters most."
  wasting:
    signs: ["wasting|waste ... time, dead end"]
    "yes": "This does not look like a dead end, or like wasted time."
    almost: "Your time is probably well spent here, if you can agree on what you want."
    not-yet: "It is not yet clear whether this will repay the time that you are giving it."
    "no": "On its present course, the cards do not see this giving you what you hope for."
    note: "The time already given is no reason either way, and what counts is whether you would choose this again today."
  a-while:
    signs: ["been <number>|six|seven|eight|nine|two|three months|years, <number>|two|three|four|five years together, together <number>|two|three|four|five years"]
    note: "After that long, asking where it leads is only natural, and nobody could call it rushing."
out:
  clarity:
    with: silence
    why: "The two of you want more of the same things than you have yet said."
    for: "You are clear about what matters to you in a shared life, which gives another person something definite to agree with."
    against: "The shyness about mentioning the future is wearing off, and the word “we” is getting easier to use about things that have not happened yet."
    close: "So tell {{ they.obj }} one thing that you would like the two of you to do. Choose something a few months off, and ask what {{ they.nom }} would add."
  warmth:
    with: doubt
    why: "How you treat each other now is the best sign of what is ahead."
    for: "Your affection shows in practical ways, in remembering what worries {{ they.obj }} and being pleased at {{ they.its }} good news. People make plans around someone like that."
    against: "The need to keep asking yourself what it all means is easing, and time together is starting to feel less like a trial period."
    close: "As you feel surer of each other, you can start to plan ahead. Choose something that you would both enjoy in a few months, and suggest it."
  support:
    with: means
    why: "You two are coming to have a bigger place in each other's everyday lives."
    for: "You have people who want to see you happy, and who will make room for anyone who is good to you. A couple goes further with that behind it."
    against: "The practical trouble of fitting two lives together is easing, and time with each other takes less arranging."
    close: "So use some of that time to bring {{ they.obj }} and your friends or family together. Suggest a simple meal with someone whose company you would both enjoy."
failed:
  silence:
    with: clarity
    why: "Much depends on a conversation about the future that you two have yet to have."
    for: "You know what you would like this to become, even if you have only admitted it to yourself."
    against: "The question is easy to leave unasked, because it might spoil something pleasant. Two people can go on like that for years, each expecting something different."
    close: "Since you know what you want, start by saying it. Tell {{ they.obj }} one thing that you hope will be true in a year, and ask for one of {{ they.its }} hopes too."
  delay:
    with: clarity
    why: "Left alone, things could stay just as they are for a very long time."
    for: "You can tell being content from merely being used to something, and you are honest about which one you feel."
    against: "It is always easy to put off deciding until life is calmer. Meanwhile your own plans have to wait, and nothing gets any clearer."
    close: "So be honest with yourself about how long you are happy to wait. Mark a private date in your diary, and ask yourself then what has actually changed."
  haste:
    with: openness
    why: "You two need more time together before anyone could say how it will turn out."
    for: "You are curious about people, and there is plenty about {{ they.obj }} still to discover."
    against: "Pressing for an answer now could make {{ they.obj }} promise too much or back away. Neither would tell you how well you really get on."
    close: "So enjoy finding out about {{ they.obj }}, and leave the big question for later. Do something together that neither of you is good at, and notice how you treat each other."
  means:
    with: openness
    why: "A future with {{ person.obj }} depends on fitting two separate lives together."
    for: "You are adaptable, and can imagine more than one way for a couple to arrange things."
    against: "Practical questions, such as where to live and what you can afford, do not settle themselves. If they stay vague, one of you can end up making all the sacrifices."
    close: "Being flexible only works if you both do it. Write down what you could change and what you could not, and ask {{ they.obj }} to do the same."
  ideal:
    with: warmth
    why: "Your future together is likely to look more like the present than like your hopes."
    for: "You have a loving eye, and see the best in {{ they.obj }} more readily than most people do."
    against: "It is easy to fall in love with how things might be one day. Then you neither enjoy the relationship that you have nor see it clearly."
    close: "So look just as kindly at things as they are today. Think over the past month, and ask yourself whether you would be glad of twelve more like it."
  doubt:
    with: steadiness
    why: "It is hard to see where this is going while the signs keep changing."
    for: "You are consistent yourself, so you know what it looks like when a person means something and keeps on meaning it."
    against: "Uncertainty makes every remark count too much. One mention of next summer lifts you, one vague reply brings you down, and you are no wiser."
    close: "Whether {{ they.nom }} can be as consistent as you matters more than any single remark. Suggest a definite plan for next month, and see whether you both keep it."
