# What a particular person feels, thinks or wants, romantically. Usually an open question; how close they are is not known.
"yes": "{{ person.nom | capitalize }} seems to have warm and real feelings for you."
almost: "{{ person.nom | capitalize }} feels something for you, but is holding part of it back."
not-yet: "{{ person.its | capitalize }} feelings for you have not yet taken a definite shape."
"no": "For now, the cards cannot find the feeling that you are hoping for."
dated: "{{ person.its | capitalize }} feelings should become clearer {{ time }}."
early: "You may get a first glimpse of {{ person.its }} feelings {{ time }}."
undated: "The cards cannot say when {{ person.its }} feelings will become plain."
details:
  widowed:
    signs: ["widow*, late wife|husband, first wife|husband, wife|husband died|passed"]
    unless: ["i am a? widow*, i was widowed, my late wife|husband, my wife|husband died|passed"]
    note: "A heart can go on loving someone from before and still make room for you, so you are not in a contest."
  confessed:
    signs: ["i told him|her i like~|love~, i confessed, told him|her how i feel, i said i like~|love~, needed|needs to think"]
    note: "Saying it took nerve, and you had far longer to get used to the idea than {{ person.nom }} has had."
  not-ready:
    signs: ["not looking for, not ready, work~ on herself|himself, does not want a relationship, nothing serious, need~ space|time"]
    note: "A person can like you and still mean it about not being ready, and it is safest to believe both."
  straight:
    signs: ["straight, closet*, not out"]
    unless: ["straight away|after|up|answer|to"]
    note: "Only {{ person.nom }} can put a name to those feelings, and that may take longer than having them."
  benefits:
    signs: ["fwb, with benefits, no strings, situationship, casual, caught feelings, just sex, booty call"]
    note: "An arrangement with no strings makes feelings awkward to mention, so either of you could have them and say nothing."
  night:
    signs: ["hooked up, hook up, slept together|with, one night, spent the night, had sex, stayed over"]
    note: "After a night together people often turn oddly formal, each waiting to learn what the other thought it meant."
  kiss:
    signs: ["kiss~, snog*, made out"]
    note: "A kiss tells you about that moment, and the rest shows in how you are treated in the days after."
  too-much:
    signs: ["clingy, too much, needy, annoying, intense, desperate, boring, weird"]
    unless: ["its weird, it is weird, got|been weird"]
    "yes": "The cards do not think that {{ person.nom }} sees you as you fear."
    almost: "{{ person.nom | capitalize }} seems to think better of you than you fear."
    not-yet: "{{ person.nom | capitalize }} does not seem to have passed any such judgement on you."
    "no": "You and {{ person.nom }} may want different things, which is no fault in you."
    note: "The things that we cringe over in ourselves generally take up very little room in anybody else's mind."
  phone:
    signs: ["unsent, typing, snap~, snapchat, story|stories, emoji~, location, on read, liked my, close friends, streak, reels"]
    note: "A phone turns very small acts into riddles, and most took less thought to do than you have spent on them."
  gesture:
    signs: ["collar, shoelace, held|hold~ my hand, touch~, hug*, cuddl*, my hair, his jacket|hoodie, forehead, linger*"]
    hopeful: "People seldom come that close, or stay that long, with someone who leaves them cold."
    doubtful: "A tender moment like that was real, though it may have run ahead of anything that has been decided."
  gifts:
    signs: ["brought|bought|made|gave|baked|cooked|brings|buys me, flowers, gift~"]
    note: "Some people find it far easier to hand you something than to say something, and mean as much by it."
  pet-name:
    signs: ["call~ me his|her|babe|baby|love|darling|sweetheart, nickname, pet name"]
    note: "Some people give fond names to everyone, so listen for whether anybody else gets yours."
  motive:
    signs: ["the attention, just attention, anyone else to have, using me, merely|just company, mother|father for, or bored|lonely, my money"]
    note: "Someone who wants you for yourself stays interested on the days when you have nothing to give."
  mixed:
    signs: ["mixed signals|messages, hot and cold, one minute, confus*, playing at|games"]
    note: "When the signals disagree, the ordinary weekday behaviour is a better guide than the best moment or the worst."
  ex:
    signs: ["my ex, broke up, breakup, break up, no contact, we split"]
    note: "Feelings do not stop on the day that a relationship does, and what is left is usually a mixture."
  move:
    signs: ["make a|the first? move, waiting for me"]
    "yes": "{{ person.nom | capitalize }} would probably welcome a sign from you."
    almost: "{{ person.nom | capitalize }} may well be hoping for a sign, but is giving little away."
    not-yet: "{{ person.nom | capitalize }} does not seem to have got as far as waiting for you."
    "no": "For now, the cards do not see {{ person.obj }} waiting for a move."
    note: "A first move can be very small, no more than an invitation that would be easy to decline."
  work:
    signs: ["at|from work, coworker, colleague, boss, office, manager"]
    note: "At work people keep their feelings under a professional manner, so expect to see less than there is, of whatever kind."
  friend:
    signs: ["friend or more, more than a? friend~, just a? friend~, best friend|mate, my friend, friendzone*, friend zone*"]
    note: "Between friends the fondness is already there, which is just what makes anything further so hard to spot."
  first-meeting:
    signs: ["impression, first date, just met, met at|on|last, last night, our date, from the bar|party|club"]
    note: "Early on, people remember how they felt in your company, and very few of the words that you keep replaying."
  long-together:
    signs: ["my husband|wife, married, after <number>|ten|twenty years, my boyfriend|girlfriend|partner"]
    note: "Inside a relationship, good opinions often go unspoken, because each of you assumes that the other already knows."
  wants:
    signs: ["intentions, want~ from|frm|with me, after with me, where do i stand, what am i to"]
    open:
      any:
        out: "{{ person.nom | capitalize }} seems to want you closer, and to mean it kindly."
        failed: "What {{ person.nom }} wants with you does not look settled yet."
    note: "Wanting to know where you stand is reasonable at any stage, and what you want counts just as much."
out:
  warmth:
    with: silence
    why: "{{ person.nom | capitalize }} feels at ease with you, and is fonder of you than it may seem."
    for: "Your warmth helps people to relax. With you, {{ they.nom }} can be tired or silly and still feel liked."
    against: "The reluctance to talk about feelings is easing, and more affection is creeping into ordinary remarks."
    close: "The more comfortable you make {{ they.obj }}, the more you are likely to hear. If {{ they.nom }} should say something a little personal, answer with something of your own."
  openness:
    with: doubt
    why: "{{ person.nom | capitalize }} is intrigued by you and wants to know more."
    for: "You have a lively, open mind, and {{ they.nom }} cannot always tell what you will say next. That keeps you in a person's thoughts."
    against: "The mixed signals are sorting themselves out. Much of what looked like coolness was uncertainty about what you made of {{ they.obj }}."
    close: "As the uncertainty clears, you can simply enjoy finding out about each other. Tell {{ they.obj }} about an interest of yours that has never come up, and welcome the questions."
  clarity:
    with: others
    why: "{{ person.nom | capitalize }} respects you, and your opinion matters to {{ they.obj }}."
    for: "You are honest, so your praise is worth having. When you say that you like something, {{ they.nom }} can believe it."
    against: "The worry about what other people think is fading, and {{ they.nom }} can be more natural with you as it goes."
    close: "An honest word from you now counts for more than anything they say. Pay {{ they.obj }} one sincere compliment in private, and notice how it is received."
failed:
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to be in two minds about you, drawn to you but unsure."
    for: "You know your own mind, and that is something to rely on while {{ they.its }} feelings are unclear."
    against: "Mixed signals can keep you so busy guessing that you forget to ask whether you are happy. Your whole day starts to depend on {{ they.its }} mood."
    close: "So give some thought to your own feelings, which you can be sure of. Write down three words for how {{ they.nom }} made you feel last time, and take them seriously."
  silence:
    with: openness
    why: "Whatever {{ person.nom }} feels for you is being kept private for now."
    for: "You have an open, easy way of asking about things, and people tell you more than they had planned to."
    against: "Feelings are the one subject on which nobody wants to speak first. So the talk stays on everyday things, and you are left to guess the rest."
    close: "One of your easy questions will get further than a solemn talk would. When the mood is light, ask what {{ they.its }} first impression of you was."
  delay:
    with: steadiness
    why: "{{ person.nom | capitalize }} is still finding out what you mean to {{ they.obj }}."
    for: "You have the patience to let someone know you gradually, without needing to dazzle them."
    against: "Feelings take time, and {{ they.nom }} may need more of it than you do. While you wait, it is easy to mistake slowness for not caring."
    close: "So be patient with {{ they.obj }}, but set yourself a limit. Pick a day about a month from now to ask yourself what has changed, and leave the question until then."
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} seems too preoccupied just now to show much feeling for you."
    for: "You are kind, and you can see without being told when someone has things on their mind."
    against: "A preoccupied person can give you only half their attention. It is easy to take that for {{ they.its }} opinion of you, and to worry."
    close: "Be kind to yourself too, and do not take a distracted day personally. Ask once how things are, then get on with something that you enjoy."
  past:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to feel interest and caution in about equal parts."
    for: "You are consistent. What you say today still holds tomorrow, and a wary person notices that."
    against: "Caution like that is often left over from the past. It can make a person step back just after a close moment, and leave you wondering what you did wrong."
    close: "Being consistent will reassure {{ they.obj }} more than apologising for things that you did not do. If {{ they.nom }} should step back, keep your usual manner and let {{ they.obj }} come to you."
  ideal:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to think well of you, but has not seen every side of you."
    for: "You are honest by nature, with tastes and opinions of your own, and those are what a person grows fond of."
    against: "It is tempting to try to be perfect, and show only your agreeable side. Then even a compliment leaves you unsure whether {{ they.nom }} would like the real you."
    close: "So be honest, and let {{ they.obj }} see more of who you are. The next time you disagree about something small, say so cheerfully."
