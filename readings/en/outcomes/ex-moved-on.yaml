# Whether an ex has moved on, forgotten the asker or found someone. Yes means that the asker is not forgotten.
"yes": "{{ person.nom | capitalize }} has not forgotten you, however it may look."
almost: "{{ person.nom | capitalize }} is getting on with life, but still seems to look back."
not-yet: "{{ person.nom | capitalize }} is somewhere between holding on and moving on."
"no": "{{ person.nom | capitalize }} seems to be looking ahead now, though you still mattered."
dated: "You may learn where you stand with {{ person.obj }} {{ time }}."
early: "A small sign that {{ person.nom }} remembers you may come {{ time }}."
undated: "The cards cannot yet say when you will know where {{ person.nom }} stands."
open:
  why:
    out: "What looks like moving on is probably {{ person.its }} way of coping."
    failed: "People leave a relationship at different speeds, and {{ person.its }} speed is no measure of you."
details:
  baby:
    signs: ["pregnant, having a baby, engaged, getting married, remarri*"]
    "yes": "{{ person.nom | capitalize }} has a new life, but has not forgotten you."
    almost: "{{ person.nom | capitalize }} is building a new life, but still seems to look back."
    not-yet: "{{ person.its | capitalize }} life may have moved faster than {{ they.its }} feelings."
    "no": "{{ person.nom | capitalize }} seems to be looking ahead now, though you still mattered."
    note: "News like that can feel like a second break-up, and you are allowed to take it hard."
  children:
    signs: ["kid~, children, daddy*, mummy*, our|my son|daughter"]
    note: "Children bring home half a story at best, and it is kinder to you all not to ask them for the rest."
  rebound:
    signs: ["rebound, new relationship"]
    note: "Nobody outside a new relationship can tell how deep it goes, and often the people in it cannot either."
  deleted:
    signs: ["delet*|archiv*|remov* ... pic~|photo~|picture~|post~, took ... down, unfollow*, block*, unfriend*"]
    note: "People clear away reminders because those still have an effect, and seldom because they have none."
  apps:
    signs: ["apps, tinder, hinge, bumble, grindr, dating app|site|profile"]
    note: "A dating profile takes ten minutes to make, and is as often a distraction from a break-up as a recovery from one."
  posts:
    signs: ["post~, thirst trap, profile pic*|photo, insta*, story|stories, tiktok, facebook, photo~, pic~"]
    note: "A picture shows one chosen second of the day, and nobody posts the hours when they feel low."
  break:
    signs: ["on a break"]
    "yes": "The cards see {{ person.its }} thoughts still with you during this break."
    almost: "{{ person.nom | capitalize }} is trying out life apart, but still seems to look back."
    not-yet: "{{ person.nom | capitalize }} is somewhere between holding on and moving on."
    "no": "The cards cannot tell you how {{ person.nom }} is spending this break."
    note: "Two people often mean different things by a break, and it is fair to want the rules said aloud."
  replaced:
    signs: ["replace~, replacement"]
    "yes": "You have not been replaced, however it may look."
    almost: "{{ person.nom | capitalize }} may be looking for company, but has found no substitute for you."
    not-yet: "{{ person.nom | capitalize }} is somewhere between holding on and moving on."
    "no": "{{ person.nom | capitalize }} seems to be looking ahead, but that does not make you replaceable."
    note: "Somebody else could fill the same evenings, but it would be a different relationship and never a copy of yours."
  someone-new:
    signs: ["someone|somebody|anyone new|else, with|seeing|found|met|dating someone|somebody|anyone, new girlfriend|boyfriend|girl|guy|man|woman|partner, ex|he|she dating, another woman|man|girl|guy"]
    "yes": "The cards show nobody who has taken your place with {{ person.obj }}."
    almost: "{{ person.nom | capitalize }} may have company at times, but still seems to look back."
    not-yet: "{{ person.nom | capitalize }} does not look ready to be serious about anyone new."
    "no": "{{ person.nom | capitalize }} may be open to someone new, though the cards cannot say that there is anyone."
    note: "Minding about that is natural long after a break-up, and need not mean that you want to go back."
  fast:
    signs: ["so|that fast|quick*|soon, already, only been, in <number>|two|three|a week~|days|month"]
    note: "Speed proves very little, since people can rush on from a feeling just as easily as they can finish with it."
  happy:
    signs: ["happy, happier, fine|better|ok|okay without, better off"]
    "yes": "{{ person.nom | capitalize }} is not as untroubled without you as it may look."
    almost: "{{ person.nom | capitalize }} has good days without you, but still seems to look back."
    not-yet: "{{ person.nom | capitalize }} does not seem to have settled into life without you yet."
    "no": "{{ person.nom | capitalize }} seems to be managing, which takes nothing from what you had."
    note: "You are seeing that life from the outside and your own from the inside, which is never a fair comparison."
  years:
    signs: ["years on|later|ago|since, been ... year~, a year on|later|ago"]
    note: "After so long, most people think of an old love less often and more kindly."
  married:
    signs: ["husband, wife, divorce~, marriage"]
    note: "A marriage becomes part of how a person thinks and lives, and no decree undoes that."
  forgotten:
    signs: ["forget, forgot*, remember~"]
    note: "The fear underneath is usually that it never mattered, and that is a different thing from its being over."
out:
  warmth:
    with: silence
    why: "Someone who was loved as {{ person.nom }} was does not easily forget it."
    for: "Your affection was part of {{ they.its }} everyday life, in jokes and meals and turns of phrase. Those things will keep reminding {{ they.obj }} of you."
    against: "The things left unsaid are losing their power to frighten you. It is starting to feel like two people recovering, each in private."
    close: "So you are remembered in small things, whether or not a word is said. Choose a dish or a song that you both liked, and enjoy it again yourself."
  steadiness:
    with: others
    why: "You were part of {{ person.its }} everyday life, and that is the slowest thing to forget."
    for: "You were there steadily, on dull days as well as good ones. Nobody can acquire that kind of history with {{ they.obj }} in a hurry."
    against: "The fear of being replaced is easing. Whoever {{ they.nom }} may meet will have a different place, and cannot be given yours."
    close: "That history is safely yours, so there is no need to keep watch. Go one weekend without looking or asking for news, and see how you feel on Monday."
  clarity:
    with: doubt
    why: "Your sense that the bond still means something to {{ person.obj }} is a sound one."
    for: "You judge people well, and you knew {{ they.obj }} closely enough to tell when {{ they.nom }} really cared."
    against: "The second-guessing that made you wonder whether you had imagined the whole relationship is dying down, and your memory feels like your own again."
    close: "Now that you trust your own judgement again, you can think about yourself. Ask how far you have moved on, and how far you would like to."
failed:
  doubt:
    with: clarity
    why: "From where you stand, moving on and putting on a brave face look exactly alike."
    for: "You are honest enough to admit how little you actually know about {{ they.its }} life at present."
    against: "When you are unsure, one scrap of news can grow into a whole story. By bedtime you can be grieving over something that you have only supposed."
    close: "So be honest about what you really know before you let it upset you. Divide a page into facts and guesses, and see how short the first column is."
  others:
    with: support
    why: "{{ person.its | capitalize }} life now includes people and plans that you have no say in."
    for: "You have people of your own, and a place among them that nobody is competing for. They are not comparing you with anyone."
    against: "It is easy to compare yourself with whoever might be in {{ they.its }} company now. You will always lose, because you imagine them without faults."
    close: "Your own people can help you to stop comparing, if they know that it hurts. Ask them to pass on no news of {{ they.obj }} for a month."
  haste:
    with: steadiness
    why: "What hurts is the feeling that {{ person.nom }} is getting over this faster than you."
    for: "You are steady in your attachments, slow to make them and slow to undo them. That is why your love was worth having."
    against: "It is tempting to rush into looking happy, just to draw level. You would end up tired, and no less sad."
    close: "So recover at the speed that suits a steady heart, since nobody is timing you. Drop one thing that you were going to do mainly so that {{ they.nom }} would hear of it."
  past:
    with: openness
    why: "You know {{ person.obj }} only as {{ they.nom }} used to be, and life has gone on since."
    for: "You are open to new things yourself, and you know that enjoying them does not make you forget {{ they.obj }}."
    against: "The old habit of knowing all about {{ they.its }} day dies hard. Anything new in it can feel like proof that you are forgotten."
    close: "If you can do new things and still remember, then so can {{ they.nom }}. Try something new this week, even if it is only a different walk."
  silence:
    with: warmth
    why: "What {{ person.nom }} leaves unsaid is no proof that you are forgotten."
    for: "You can stay fond of old friends without speaking for years, and most of them have no idea of it."
    against: "After a break-up, the tender thoughts are the very ones that go unsaid. It is easy to hear that quiet as “you never mattered”, and to start believing it."
    close: "You keep some feelings quiet yourself, so do not assume the worst of {{ they.its }} silence. Write to an old friend, who may be wondering the same about you."
  ideal:
    with: clarity
    why: "The hard part is wanting to be the one person {{ person.nom }} could never get over."
    for: "You know the truth of your time together, because you saw it for yourself, and nothing that happens afterwards can alter that."
    against: "There is a romantic idea that a great love leaves someone unable to enjoy anything again. By that standard, every good day of {{ they.its }} life would insult you."
    close: "You know what you had, and {{ they.nom }} need not stay unhappy to prove it. Write down one day together that you are still glad of."
