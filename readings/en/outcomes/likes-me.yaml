# Whether a particular person likes or fancies the asker. There is no relationship yet; age, and how well they know each other, are not known.
"yes": "{{ person.nom | capitalize }} does seem to like you, and in the way you hope."
almost: "{{ person.nom | capitalize }} probably likes you, but is not making it obvious."
not-yet: "{{ person.nom | capitalize }} may be curious about you, but it is too early to call it more."
"no": "For now, the cards see friendliness from {{ person.obj }} rather than attraction."
dated: "{{ person.nom | capitalize }} may show a real liking for you {{ time }}."
early: "A small sign that {{ person.nom }} likes you may come {{ time }}."
undated: "The cards cannot yet say when {{ person.nom }} might fall for you."
details:
  orientation:
    signs: ["gay, lesbian, bi, queer, straight, into|like~ girls|guys|boys|men|women"]
    unless: ["straight away|after|up|to, i am gay|bi|queer|straight, i am a lesbian"]
    "yes": "The cards cannot say who attracts {{ person.obj }}, but they do see warmth towards you."
    almost: "Only {{ person.nom }} can answer that, though there does seem to be a liking for you."
    not-yet: "That is for {{ person.obj }} to tell you, and it may be too early yet."
    "no": "That is for {{ person.obj }} to say, and for now the cards see only friendliness."
    note: "Looks and manner are poor guides, and people tend to mention it once they feel safe in your company."
  same-sex:
    signs: ["i am a girl & she, i am a guy|boy & he, both girls|guys|boys|women|men"]
    note: "It is doubly hard to tell when the same gesture could pass for friendship, and {{ person.nom }} may be wondering just as carefully."
  teacher:
    signs: ["my|our|the _? teacher|professor|lecturer|tutor|therapist|counsellor, my doctor|coach"]
    unless: ["teacher|tutor is son|daughter, teacher put|paired|sat|moved"]
    "yes": "{{ person.nom | capitalize }} seems to think well of you, in the way that the role allows."
    almost: "{{ person.nom | capitalize }} probably thinks well of you, which is different from romance."
    not-yet: "The cards see attention from {{ person.obj }}, and would not call it more."
    "no": "The cards see a professional kindness from {{ person.obj }}, and no more."
    note: "Someone who teaches or looks after you has a duty to keep it from becoming romantic, and a good one will."
  taken:
    signs: ["has a girlfriend|boyfriend|wife|husband|partner, is married|taken|engaged, his wife|girlfriend, her husband|boyfriend"]
    unless: ["his wife died|passed|left, her husband died|passed|left"]
    note: "A person can enjoy your company and still be spoken for, so a liking would not be an offer."
  widowed:
    signs: ["my wife|husband passed|died, my late wife|husband, i am a? widow*, since i was widowed"]
    note: "After a marriage, anybody would be out of practice at reading these things, and it is no disloyalty to wonder."
  paid-to-be-nice:
    signs: ["trainer, pt, instructor, barista, bartender, barman, barmaid, waiter, waitress, cashier, hairdresser, barber, physio, receptionist, vet, postman, delivery, kebab shop, does our|my windows, my cup, extra chips, works at the"]
    note: "Being friendly is part of that job, so what counts is whether you get something that the other customers do not."
  boss:
    signs: ["boss, manager, supervisor"]
    note: "When one of you has a say over the other's work, attention is harder to read, and you never owe any in return."
  or-other:
    signs: ["or my sister|brother|friend|mate|best|roommate|flatmate"]
    "yes": "Of the two of you, it does seem to be you that {{ person.nom }} likes."
    almost: "It is probably you that {{ person.nom }} likes, though it is not obvious."
    not-yet: "It is too early to tell which of you {{ person.nom }} likes."
    "no": "For now, the cards do not see {{ person.obj }} singling you out."
    note: "Shy people often talk most to the one they are less nervous of, so notice who gets looked at."
  group:
    signs: ["brought her|his|a friend, who else is coming, only in group~, never alone"]
    note: "Wanting other people along can mean nerves or can mean friendship, and a second invitation usually shows which."
  remembers:
    signs: ["remember~"]
    unless: ["not|never|i remember~"]
    hopeful: "People remember small things about those they pay attention to, and attention is where liking starts."
    doubtful: "Being remembered like that shows real attention, though some people give it to everyone they are fond of."
  kindness:
    signs: ["save~|saving me a seat, bring~|brought|bought|buys|baked|made me, walk~ me home|to, fixed|doing|does|mows my gate|hedge|car|bike|lawn|bins, gave me his|her|a, gives me a? lift|lifts"]
    unless: ["made me laugh|feel|cry|blush, gave me a hug|look|compliment|smile|wink, gave me his|her number|snap"]
    hopeful: "Taking trouble like that is how a good many people say what they are too shy to put into words."
    doubtful: "Kindnesses like that do show a fondness for you, though a generous person may mean no more by them."
  laughs:
    signs: ["laugh~ at ... joke~, laugh~ at everything|every|all, giggl*"]
    hopeful: "Laughing more than the joke deserves is one of the oldest giveaways there is."
    doubtful: "The laughter shows that you are good company, which is a fine start whatever else it means."
  teasing:
    signs: ["as a joke, joking, teas*, banter, makes fun, roast~"]
    note: "Joking lets a person say things without owning them, so listen for what is said when nobody is being funny."
  touch:
    signs: ["touch~, hug*, my hair|arm|knee|hand|shoulder, sit~|sat close|next, lean~, cuddl*"]
    unless: ["in touch"]
    note: "Some people are like that with everybody, so the telling thing is whether it happens only with you."
  looks:
    signs: ["stare~, staring, eye contact, look~ at me, checking me out, glanc*, smile~|smiling at, wink*, blush*, catch|caught him|her"]
    unless: ["not|never look~"]
    note: "One look can be an accident, and it is the second, just after being caught, that tends to mean something."
  compliment:
    signs: ["compliment*, said my|i ... nice|cute|pretty|good|beautiful|handsome, call~ me cute|pretty|beautiful|handsome|gorgeous"]
    note: "A compliment means that you were noticed, and the more particular it was, the more noticing went into it."
  slow-texts:
    signs: ["never starts|texts|messages|initiates, not a texter, dry, takes hours|ages|days, on read|delivered, slow repl*"]
    note: "Texting habits are a poor gauge of the heart, but it is fair to want some of the effort to come from {{ person.obj }}."
  online:
    signs: ["snap*, close friends, pinned, story|stories, insta*, liked my, emoji~, kisses, streak, tiktok~, reels, memes, texts me, replies, gc"]
    note: "Signs on a phone cost very little, so they count most when the same attention turns up in person."
  was-it-date:
    signs: ["was it|that a date, hung out, talked for hours, for <number> hours, all night"]
    note: "Nobody gives hours to company that they do not enjoy, whatever name they put to it afterwards."
  work:
    signs: ["coworker, co worker, colleague, at|from work, office, from finance|accounts|hr|marketing, standup, work crush"]
    note: "At work everyone has reason to be both pleasant and careful, so look for conversations that the job did not require."
  neighbour:
    signs: ["neighbour, neighbor, next door"]
    note: "Neighbours have every excuse for a passing word, so notice whether the chats last longer than they need to."
  friend:
    signs: ["my best? friend|mate like~|fancy|into|have, guy|girl friend, as a friend, more than a? friend~"]
    note: "With a friend the liking is already certain, and the only question is what kind."
  class:
    signs: ["lab partner, classmate, my class, in class, at school, lecture~, dance partner, walking group, choir, club, gym, church"]
    note: "Seeing each other regularly gives you time to find out, and the minutes before and after are the telling ones."
  friendly:
    signs: ["just being? friendly|nice|polite, imagining, reading too much|into, delulu, delusional, in my head"]
    note: "Friendliness is shared out evenly and attraction is not, so compare how {{ person.nom }} is with other people."
  type:
    signs: ["his|her|their type, attractive, attracted, i am pretty|cute|hot, find me pretty|cute|hot"]
    "yes": "{{ person.nom | capitalize }} does seem to find you attractive."
    almost: "You probably appeal to {{ person.obj }} more than has been let on."
    not-yet: "{{ person.nom | capitalize }} may have noticed you, but it is too early to call it attraction."
    "no": "For now, the cards see friendliness from {{ person.obj }} rather than attraction."
    note: "Who appeals to us is much less a matter of type than people think, and often changes on acquaintance."
  flirting:
    signs: ["flirt*, hitting on"]
    "yes": "That does look like flirting."
    almost: "That is probably flirting, of a kind that could be denied."
    not-yet: "{{ person.nom | capitalize }} may be testing the water, but it is too early to call it flirting."
    "no": "For now, the cards see friendliness from {{ person.obj }} rather than flirting."
    note: "The uncertainty is part of the design, since it lets both people retreat with their dignity."
out:
  warmth:
    with: doubt
    why: "What appeals to {{ person.obj }} is how it feels to have your attention."
    for: "Your warmth shows in your face before you have said anything, and it is lovely to be greeted like that."
    against: "The doubt over whether this is attraction or only friendliness is starting to clear. You have probably both been wondering the same thing."
    close: "With less to wonder about, you have less reason to hide your warmth. When you next see {{ they.obj }}, let it show that you are pleased."
  openness:
    with: silence
    why: "You appeal to {{ person.obj }} most when you are relaxed and not trying to impress."
    for: "You have a light touch and a real interest in things, so even a silly subject can turn into a good conversation."
    against: "The shyness that keeps you both to small talk is wearing off, and there is room now for something more personal."
    close: "Laughing together is the easiest way to get beyond small talk. Share the next thing that amuses you, and say that you thought {{ they.nom }} would enjoy it."
  clarity:
    with: others
    why: "Your own first instinct about {{ person.obj }} is the best evidence you have."
    for: "You are clear-sighted, and you did not get this idea from nowhere. Something in {{ they.its }} manner made you look twice."
    against: "What other people would say about the two of you is ceasing to matter, and it is getting easier to be natural in front of them."
    close: "Now that other opinions matter less, you can trust what you saw for yourself. Think back to that moment, and show the same amount of interest next time."
failed:
  doubt:
    with: clarity
    why: "Every sign you have had from {{ person.obj }} can be read in two ways."
    for: "You are a good judge of these things. If a friend described the same behaviour, you would know what to make of it."
    against: "When it is your own story, you second-guess everything. The same smile can seem like flirting in the afternoon and good manners by bedtime."
    close: "So judge the signs as you would for a friend. Tell yourself the story once, with the names changed, and hear how it sounds."
  silence:
    with: warmth
    why: "Your own interest may be so well hidden that {{ person.nom }} has had little to respond to."
    for: "You have a warm way with people when you are at ease, and it makes liking you feel safe."
    against: "Around {{ they.obj }}, the nice things you think tend to go unsaid. What feels glaringly obvious to you can look like plain politeness."
    close: "A little of your usual warmth would tell {{ they.obj }} more than politeness can. Next time you think something nice about {{ they.obj }}, say it aloud."
  haste:
    with: steadiness
    why: "You would like an answer now, and {{ person.nom }} may not have reached one."
    for: "You are steady, the same person from one day to the next, and people like that more with each meeting."
    against: "Impatience makes it tempting to push for a sign. But anyone who feels hurried becomes more guarded, and then {{ they.nom }} would be even harder to read."
    close: "So give {{ they.obj }} time to get to know you as you are. Next time you meet, have an ordinary, friendly talk without looking for an answer in it."
  ideal:
    with: openness
    why: "Liking seldom announces itself as plainly as you would wish."
    for: "You are curious about people, and you enjoy finding out that someone is different from what you expected."
    against: "It is natural to want one unmistakable sign. While you wait for that, the smaller ones never seem to add up to an answer."
    close: "You will learn more by being curious about {{ they.obj }} than by waiting for a big sign. When you next talk, ask something that you would really like to know."
  others:
    with: clarity
    why: "It is hard to tell what {{ person.nom }} feels when other people are around."
    for: "You are a good judge of people, and you know how it feels when someone is properly listening to you."
    against: "In front of others, {{ they.nom }} may not behave quite naturally, and nor may you. Their opinions about the two of you only add to the confusion."
    close: "So trust your own judgement over anybody else's opinion. Go by how it feels when you have {{ they.its }} attention to yourself, however briefly."
  past:
    with: support
    why: "The fear of being wrong about someone is colouring how you read {{ person.obj }}."
    for: "You have people who like you already, just as you are, and they could say exactly why."
    against: "An old disappointment can make hoping feel foolish. It becomes easy to explain away the friendly moments and remember only the awkward ones."
    close: "The people who like you see you more fairly than you see yourself. Ask one of them what first drew them to you, and do not argue with the reply."
