# Whether the asker will end up alone. Yes means not alone. The asker may be any age, and may be lonely now.
"yes": "The cards do not see you ending up alone."
almost: "There is company in your future, though you may have to invite it."
not-yet: "This lonely feeling may last a while, but it is not your whole future."
"no": "The cards see a quiet stretch ahead, but not a lifetime alone."
dated: "You may feel much less alone {{ time }}."
early: "A first sign of closer company may come {{ time }}."
undated: "The cards cannot yet say when closer company will come."
slow: true
open:
  why:
    out: "Being on your own now is a matter of chance far more than of anything wrong with you."
    failed: "The cards find no fault in you to explain being on your own."
details:
  widowed:
    signs: ["widow*, husband|wife|partner died|passed, lost my husband|wife|partner"]
    note: "Nobody will replace the person you lost, and wanting company again takes nothing away from them."
  after-split:
    signs: ["divorce~, dumped, broke up, break up, breakup, left me, my ex"]
    note: "This fear is at its loudest after a relationship ends, which is also when it is least to be trusted."
  chosen:
    signs: ["pick|picks|choose|chooses|want|wants me, first choice, second best|choice, unlovable"]
    "yes": "The cards do see you being chosen, and gladly."
    almost: "You look likely to be chosen, by someone who takes a little finding."
    not-yet: "Not having been chosen yet is a long way from never."
    "no": "The cards see a quiet stretch ahead, but nothing to say that you will not be chosen."
    note: "Being passed over hurts, but it tells you about those people, and nothing about the ones you have not met."
  young:
    signs: ["^ 15|16|17|18|19|20|21|22|23|24|25, am|at 15|16|17|18|19|20|21|22|23|24|25"]
    unless: ["<number> years|months|dates"]
    note: "At your age far more people are in the same position than admit it, and most of your meetings are still ahead."
  never-had:
    signs: ["never had|been a|in|kissed|on, never dated|married"]
    note: "People find each other for the first time at every age, and a late start makes it no less real."
  like-relative:
    signs: ["like my? mother|mum|mom|dad|father|aunt*|uncle|nan|gran"]
    note: "A relative's life can feel like a forecast, but it was made of their chances and choices, and you have your own."
  plus-one:
    signs: ["plus one|none, wedding~, third wheel, end of the table, bridesmaid"]
    note: "Occasions laid out in pairs can make anyone feel left over, and that is the seating plan's fault."
  friends-paired:
    signs: ["friends|everyone|everybody ... paired|married|coupled|engaged|settled|couples|partners"]
    note: "It is hard when friends pair off first, but they have not used up the supply."
  aunt-uncle:
    signs: ["single aunt*|uncle, fun|cool|weird aunt*|uncle"]
    note: "Families hand out such parts early, and nobody is obliged to play one for life."
  pets:
    signs: ["cat~, dog~, plants"]
    note: "The company that you keep at home is no consolation prize, and it has never stopped anyone from being loved."
  low-hours:
    signs: ["sunday~, at night, evenings, christmas, valentine*, <number> am"]
    note: "The feeling keeps particular hours, which is a good sign that it is a mood and no prophecy."
  apps:
    signs: ["apps, tinder, hinge, bumble, bad dates"]
    note: "A run of poor matches says a good deal about modern dating and very little about your prospects."
  old-age:
    signs: ["grow|growing|get|getting|am old*, old age"]
    "yes": "The cards see company beside you in your later years."
    almost: "There is company in your later years, though you may have to invite it."
    not-yet: "Your later years are far from settled, and there is time for people to come into them."
    "no": "The cards cannot name who will be beside you, but they do not show a lonely old age."
    note: "The people who are there late in life come by many roads, and marriage is only one."
  age:
    signs: ["^ <number> $, ^ <number> and, i am <number>, at <number>, turning <number>, too old, on the shelf"]
    note: "There is no closing date for this, whatever a birthday may suggest."
  fate:
    signs: ["meant to, destined, doomed, fated"]
    note: "Nobody is meant to be alone, and a run of years is not a destiny."
  single:
    signs: ["single, spinster, bachelor"]
    "yes": "The cards do not see you staying single for good."
    almost: "There is room for a partner in your future, though you may have to go looking."
    not-yet: "You may be single a while longer, but that is not your whole future."
    "no": "The cards show no partner just now, and they say nothing about for ever."
out:
  warmth:
    with: doubt
    why: "You care about people too readily to be left without them."
    for: "Your warmth wins you friends wherever you stay for long, often without your noticing."
    against: "The doubt about whether anyone will be there is easing. It still comes at times, but you know now that it passes."
    close: "When it does come, get in touch with someone you are fond of. Send a few words, and tell them what brought them to mind."
  support:
    with: silence
    why: "Some of the people who will be in your future are in your life already."
    for: "You have more goodwill around you than you have drawn on, among people who would be pleased to be asked."
    against: "It is getting easier to admit that you want company, and the habit of saying that you are fine is wearing thin."
    close: "People will be glad to hear that you would like to see them. The next time someone says that you must meet up, suggest a day."
  openness:
    with: past
    why: "There are people you have yet to meet who will matter to you very much."
    for: "You are still open to someone new, and that counts for more here than your age or your luck so far."
    against: "The lonely times behind you are weighing less, and you no longer assume that the future must be the same."
    close: "So give yourself the chance to meet those new people. Pick one friendly place where you could become a regular, and go once."
failed:
  strain:
    with: steadiness
    why: "The future looks loneliest when you are worn out."
    for: "You have got yourself steadily through lonely hours before, and things have often looked better in the morning."
    against: "Tiredness can make one quiet evening feel like the rest of your life. You end up grieving over years that have not happened."
    close: "So take it one evening at a time, as you have before. Eat something, get some rest, and choose one person to speak to tomorrow, even about nothing much."
  silence:
    with: warmth
    why: "People who would gladly be closer to you may not know that you want company."
    for: "You have real warmth to give, and you would be glad if someone lonely turned to you."
    against: "Loneliness is hard to mention, and it is easier to say that you are fine. People believe you and leave you in peace, which is the last thing that you want."
    close: "Others would be just as glad if you turned to them. Tell one person that you could do with some company, and suggest a day."
  ideal:
    with: openness
    why: "There is more than one way to have close company in your life."
    for: "You are open to people of all kinds, and able to grow fond of someone you never expected to."
    against: "It is easy to feel that only one great love would count. Then friends and neighbours seem to be nothing, and the future looks emptier than it is."
    close: "So keep hoping for love, and be open to other kinds of company too. Invite someone you like to share a meal or a walk."
  doubt:
    with: clarity
    why: "Because you cannot see who will be with you, it feels as though nobody will."
    for: "You can think clearly, and you know that you never saw any of the important people in your life coming."
    against: "Not knowing is hard, and it is easy to mistake for bad news. Nobody gets a guarantee, even those who end up well loved."
    close: "Good people have come into your life without warning before. Think of someone who has mattered to you, and how little you suspected on the day before you met."
  past:
    with: warmth
    why: "A lonely spell can make it hard to believe in anything different."
    for: "You have not stopped caring about people, and that warmth is what new attachments are made from."
    against: "After any disappointment, it feels safer not to need people much. That spares you some pain, but it also keeps acquaintances from becoming friends."
    close: "So show a little of that warmth, in a way that feels safe. Ask one acquaintance for a small favour, and let them have the pleasure of doing it."
  others:
    with: steadiness
    why: "Seeing other people in couples makes your own future look lonelier than it is."
    for: "You are loyal, and you keep up with people year after year. Lasting company is built that way, with or without a wedding."
    against: "Other people can all seem to have something that you missed. But you see them at their happiest, and compare that with your own worst night."
    close: "So think less about couples and more about friends, since you are good at keeping them. Suggest something regular to one person, even a weekly phone call."
