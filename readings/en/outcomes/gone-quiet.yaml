# Why a romantic interest or partner has gone quiet, cold or distant. It may be hours or months; the cause is not known.
"yes": "The distance between you looks temporary."
almost: "{{ person.nom | capitalize }} is likely to warm up again, though not all at once."
not-yet: "{{ person.nom | capitalize }} looks set to stay distant for a while yet."
"no": "As things stand, the cards do not see {{ person.obj }} drawing closer again."
dated: "{{ person.nom | capitalize }} may break the silence {{ time }}."
early: "There may be a first sign of a thaw {{ time }}."
undated: "The cards show no date for the end of {{ person.its }} silence."
details:
  imagining:
    signs: ["say~|said i am imagining|crazy|paranoid|overreacting|overthinking, say~|said nothing is wrong"]
    note: "You know how things used to be, and noticing a change is not the same as imagining one."
  opened-up:
    signs: ["i said i like~|love~, i told him|her, i mentioned, by mentioning, scare~ him|her off, opened up, i agreed, i confessed, asked what we"]
    note: "Being honest was no mistake, and how another person copes with honesty tells you about them."
  intimacy:
    signs: ["slept together|with, stayed over, had sex, hooked up, after sex, spent the night, we kissed"]
    note: "Distance straight after closeness hurts more than most kinds, and it is no verdict on you or on that night."
  removed:
    signs: ["unmatch*, unadd*, block*, unfollow*, unfriend*, removed me"]
    note: "Being cut off at the press of a button is abrupt, and leaves you holding a question that deserved an answer."
  hot-cold:
    signs: ["hot and cold, hot n cold, every time we get, push and pull, on and off, benched, breadcrumb*, only surface~"]
    note: "Warmth that comes and goes can hold you tighter than the steady kind, without making you nearly as happy."
  weekends:
    signs: ["every weekend, at|on weekends, every evening"]
    note: "A silence that keeps to a timetable usually has a practical cause, and it is fair to ask what that is."
  watching:
    signs: ["story|stories, posting, snapscore, snap score, online, active, liking my|posts"]
    note: "Scrolling takes no effort and replying takes a little, which explains the difference without making it any less galling."
  strong-start:
    signs: ["all over me, love bomb*, lovebomb*, came on so? strong, pet names, obsessed"]
    note: "A very fast start is hard for anyone to keep up, and you were not foolish to believe it."
  good-date:
    signs: ["date~, on a bench, met up, meeting my"]
    note: "A good time together can be perfectly real and still be followed by silence, so you need not doubt your memory."
  moved:
    signs: ["since he|she reached|moved|started|got|went|left, went home|away|abroad, new job, long distance, at uni, on holiday, from the road"]
    note: "A change of place or routine breaks small habits first, and keeping in touch is often one of them."
  busy:
    signs: ["busy, slammed, swamped, a lot on, stressed, exams"]
    note: "Busy can be quite true, and the way to tell is whether another time is ever suggested."
  dry:
    signs: ["dry, one word, thumbs up, get k|lol, haha, lol, paragraphs, essays, short replies|answers|texts, texting less, slow fad*, formal"]
    note: "Shrinking replies are hard to object to, since each is harmless alone, but you are right to notice the trend."
  ritual:
    signs: ["good morning, goodnight, good night, every night, used to, streak, anymore, any more"]
    note: "When a daily habit stops, you feel it at the same hour every day, which makes a small thing very loud."
    unless: ["interested anymore, like~|want~|love~ me anymore, into me anymore"]
  on-read:
    signs: ["on read|delivered|seen|opened, not opened|replied|replying|answering|picking, double text*"]
    note: "An unanswered message seems to grow by the hour, though nothing in it has changed since you sent it."
  match:
    signs: ["matched, hinge, tinder, bumble, talking stage, app"]
    note: "Early chats fade for reasons that have little to do with you, since you were hardly known yet."
  in-person:
    signs: ["look at me, does not know me, avoid*, in person, blank* me, walk~ past"]
    note: "It takes effort to overlook someone who is right there, so it usually means awkwardness more than indifference."
  partner:
    signs: ["husband, wife, my partner|boyfriend|girlfriend|fiance*, married"]
    note: "Distance inside a relationship is a particular loneliness, and you are entitled to wonder aloud what has changed."
  ghost:
    signs: ["ghost*, vanish*, disappear*"]
    note: "Vanishing is a way of dodging an awkward minute, and nobody earns it by being too keen or not enough."
  my-fault:
    signs: ["what did i do, did i do something, my fault, is it me"]
    note: "If you had done something, you could fairly expect to be told, so you need not supply the charge yourself."
  interest:
    signs: ["lost|losing interest, still interested, gone off me, bored"]
    "yes": "This looks more like a lull than a loss of interest."
    almost: "{{ person.its | capitalize }} interest seems to be there still, though at a low ebb."
    not-yet: "{{ person.its | capitalize }} interest is hard to read, and may stay so for a while."
    "no": "As things stand, {{ person.nom }} is not showing the interest that you deserve."
out:
  warmth:
    with: strain
    why: "{{ person.nom | capitalize }} seems to have gone quiet from tiredness, and not because of you."
    for: "Your kindness makes you someone {{ they.nom }} can come back to without having a speech prepared."
    against: "Whatever has been weighing on {{ they.obj }} is starting to lift, and there should soon be energy for more than getting through the day."
    close: "As {{ they.its }} energy returns, a kind word will make talking easy again. When you next speak, ask how things have been, and then say how the silence felt to you."
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} seems to have stepped back to think, and the thinking is nearly done."
    for: "You have kept steady through a confusing spell, which has given {{ they.obj }} room to think."
    against: "{{ they.its | capitalize }} uncertainty is settling, and it should soon be easier to tell where you stand."
    close: "So stay steady a little longer, and see what {{ they.nom }} will do. If things warm up, give it a week or two before you change any plans."
  clarity:
    with: silence
    why: "The reason for {{ person.its }} distance looks smaller than you have feared."
    for: "You are direct and fair, and you can ask what happened without making it an accusation."
    against: "The longer a silence lasts, the more awkward it is to break. That awkwardness is now wearing off."
    close: "So one fair question should be enough to clear the air. When the chance comes, ask what was going on, and say that a word of warning would help next time."
failed:
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} may have gone quiet because there is too much else to cope with."
    for: "You are caring enough to wonder whether {{ they.nom }} might be struggling, even while the distance hurts you."
    against: "When someone is overloaded, the conversations that matter are often the first to be put off. Knowing that does not make it any less lonely for you."
    close: "So be as caring towards yourself as you are towards {{ they.obj }}. One kind word is plenty to send, and then you can spend the evening looking after yourself."
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} seems unsure about things, and has gone quiet instead of saying so."
    for: "You are clear about your own part. You know what you felt, and that you meant it."
    against: "{{ they.its | capitalize }} uncertainty can make you doubt yourself. With no explanation, it is easy to search your own words for the cause and find fault with things that were fine."
    close: "You know your own mind, and {{ they.its }} doubts are for {{ they.obj }} to sort out. Write two lines on what you need, and read them when you start blaming yourself."
  silence:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to find going quiet easier than having a difficult conversation."
    for: "You are steady enough to hear an honest answer, whichever kind it is, without falling apart."
    against: "Saying nothing spares {{ they.obj }} some awkwardness, but it is hard on you. You have nothing to reply to, and no way of knowing where you stand."
    close: "You are steady enough to set a limit of your own. Decide how long you are willing to go without an explanation, and mark the day somewhere private."
  others:
    with: support
    why: "The likeliest reason for the distance is something else going on in {{ person.its }} life."
    for: "You have people of your own, who stay in touch and do not leave you guessing."
    against: "Other people, such as family or friends, can take up {{ they.its }} time without your hearing about it. With nothing to go on, it is easy to imagine the worst."
    close: "So talk it over with someone close instead of wondering alone. Tell them just what has happened, and let them keep you company."
  past:
    with: clarity
    why: "Going quiet may be {{ person.its }} usual way of coping when feelings get complicated."
    for: "You can see the difference between understanding why someone withdraws and being to blame for it."
    against: "An old habit like that was learnt long before you met. If you try to undo it by being careful enough, you may end up asking for less and less."
    close: "You can understand the habit without blaming yourself or settling for less. Write down how much contact you need to be happy, and take that seriously."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to need more time, and has pulled back instead of asking for it."
    for: "You have a steady core, and your dignity does not depend on how quickly anyone replies."
    against: "Impatience makes it tempting to demand a reason tonight. You deserve one, but a message sent in the heat of the moment is unlikely to get it."
    close: "So if you do ask, wait until you feel steady again. Sleep on any message, and keep only what still sounds like you in the morning."
