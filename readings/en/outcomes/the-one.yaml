# Whether a particular person is the one, or compatible with the asker. They may be a crush, a new partner or a spouse.
slow: true
"yes": "You and {{ person.nom }} look very well matched."
almost: "{{ person.nom | capitalize }} could well be right for you, though you have a difference to work out."
not-yet: "The cards are not ready to call this a perfect match."
"no": "The cards are not sure of this match, though you know {{ person.obj }} better than they do."
dated: "You may know your own mind about {{ person.obj }} {{ time }}."
early: "A telling clue to how well you two fit may come {{ time }}."
undated: "No date shows yet for being certain about {{ person.obj }}."
open:
  any:
    out: "You and {{ person.nom }} look very well matched."
    failed: "You and {{ person.nom }} have something to build on, and something still to find out."
details:
  harm:
    signs: ["hit~ me, abus*, threaten*, scared|afraid of him|her, controlling, temper, jealous, eggshells, red flag~"]
    note: "The right person is someone you feel safe with, and anything that makes you uneasy deserves more weight than any card."
  arranged:
    signs: ["arranged, rishta, matchmak*, parents are showing, parents|auntie|aunty|family found|chose|picked|like, biodata"]
    note: "An introduction is only a beginning, and you are entitled to as many conversations as it takes to know your own mind."
  signs:
    signs: ["aries, taurus, gemini, a leo, virgo, libra, scorpio, sagittarius, capricorn, aquarius, pisces, a cancer, chart~, star sign~, zodiac, kundli, synastry, horoscope~"]
    note: "The cards leave star signs to the astrologers, and happy couples turn up in every combination of them."
  no-spark:
    signs: ["no butterflies|spark~|fireworks|chemistry, just comfortable, used to each other, settling, i just like, thought i would|id know, too nice|safe"]
    note: "Calm can be what the right person feels like, and the thing to ask is whether you are glad when they walk in."
  wedding:
    signs: ["marrying, wedding, engaged, fiance*, cold feet"]
    note: "Nearly everyone asks this before a wedding, and it helps to notice whether the doubt is about the person or the size of the promise."
  children:
    signs: ["want~ kids|children, a family with, father|mother of my, have kids|children"]
    note: "Where children come into it, watch how {{ person.nom }} is when tired and put out, and be sure that you want the same."
  background:
    signs: ["religio*, faith, muslim, hindu, christian, jewish, catholic, atheist, culture~, caste, politic*"]
    note: "Different backgrounds can share a home very well, when the practical questions are talked over before they arise."
  age-gap:
    signs: ["older, younger, age gap"]
    note: "A gap in years matters less than whether you want the same things from the next ten."
  opposites:
    signs: ["different, opposite~, night owl, planner, neat freak, slob, introvert*, extrovert*, messy, early bird"]
    "yes": "Different as you are, you two look well matched."
    almost: "You two could suit each other well, with some give and take."
    not-yet: "It is too soon to tell how your differences will wear."
    "no": "The cards think that your differences would take real work."
    note: "Differences of habit can be arranged around, as long as neither of you is hoping to cure the other."
  alike:
    signs: ["the same, so much in common, so alike|similar"]
    note: "Having things in common makes for an easy start, and the first real disagreement will tell you more."
  new:
    signs: ["too fast, only known|been, just met, first date, a month, few|two|three weeks|dates"]
    note: "Early days show you someone at their best, and anything that is right will still be right in six months."
  after-divorce:
    signs: ["divorce~, after my ex, rebound, widow*"]
    note: "After one ending it is natural to distrust your own choice, but coming next does not make a person a stopgap."
  someone-better:
    signs: ["someone|somebody|anyone better, do better, should have been with, one that|who got away"]
    note: "An imagined partner has no faults, which gives them an unfair advantage over anyone real."
  disapproval:
    signs: ["parents|family|friends|mum|mom|dad ... hate~|disapprove~, parents|family|friends|mum|mom|dad do|does not like|approve"]
    note: "When people who love you have doubts, ask what exactly they have seen, and then judge it for yourself."
  fate:
    names:
      twin flames: "twin flame~"
      soulmates: "soulmate~, soul mate~"
      fate: "in the stars, meant to be, destin*, fate~"
    note: "Whatever you believe about {{ it }}, the feeling is best checked against how you are treated on an ordinary Tuesday."
  material:
    signs: ["husband|wife|wifey|marriage material, keeper, grow old, long term, forever"]
    "yes": "{{ person.nom | capitalize }} looks like someone you could build a life with."
    almost: "{{ person.nom | capitalize }} could well be one to keep, though you have a difference to work out."
    not-yet: "It is too soon to say whether {{ person.nom }} is one to keep."
    "no": "The cards are not sure about the long run, though you know {{ person.obj }} better than they do."
    note: "The long run is mostly errands, tiredness and small decisions, so good company in those is what to look for."
  the-one:
    signs: ["the one, my person, love of my life"]
    "yes": "{{ person.nom | capitalize }} could very well be the one."
    almost: "{{ person.nom | capitalize }} may well be the one, though you have a difference to work out."
    not-yet: "It is too soon to call {{ person.obj }} the one."
    "no": "The cards are not sure that {{ person.nom }} is the one, though you are the better judge."
    note: "Few people simply know, and most become sure a little at a time."
out:
  warmth:
    with: ideal
    why: "You suit each other in the small, everyday ways that matter most."
    for: "You are fond of the actual person, odd habits included, and that sort of fondness wears much better than admiration."
    against: "The picture of a perfect partner is fading, and you are comparing {{ they.obj }} with it less and less."
    close: "That leaves you free to enjoy the real person. Do something quite ordinary with {{ they.obj }}, such as an errand, and notice how it feels."
  clarity:
    with: doubt
    why: "Whatever your differences, the two of you care about the same things."
    for: "You know your own values, and can see past a difference in tastes to how someone treats people and keeps promises."
    against: "The doubt about whether you feel sure enough is easing. You are finding that you can have questions and still be happy with someone."
    close: "So take any questions that remain calmly, one at a time. Ask for {{ they.its }} idea of a life well spent, and compare it with yours."
  openness:
    with: past
    why: "The ways in which you differ look likely to do you both good."
    for: "You are open to other ways of doing things, so you can enjoy someone who is not just like you."
    against: "Your old idea of who suits you is loosening, and you no longer expect things to go as they did before."
    close: "So be curious about the differences, and see what you gain from them. Invite {{ they.obj }} to choose something for you both to do, and notice how you like it."
failed:
  ideal:
    with: clarity
    why: "Even the right person will not be right in every way."
    for: "You know what you really need from a partner, and it is quite a short list."
    against: "It is easy to expect a perfect match who always understands you. Then an annoying habit can worry you as much as a serious difference."
    close: "So judge by what you really need, and let the small things be small. Write down the three things that you could not live without, and consider only those."
  doubt:
    with: clarity
    why: "The more you check your feelings, the less sure of them you become."
    for: "You notice things accurately, including what you yourself are like in different company."
    against: "Doubt can interrupt a good conversation to ask whether this is how love should feel. That spoils the moment, and then you doubt a little more."
    close: "Your judgement will be more use afterwards than in the moment. When you have next been with {{ they.obj }}, ask only whether you felt more like yourself or less."
  haste:
    with: steadiness
    why: "Only time together can show how well you suit each other."
    for: "You have the patience to know a person thoroughly, in poor moods as well as fine ones."
    against: "It is tempting to decide quickly, and then explain away whatever does not fit. Yet those are the very things that you most need to know."
    close: "So be patient, and leave the question open a while longer. The next time you two disagree, say what you want, and notice how it is received."
  silence:
    with: openness
    why: "You cannot know how well you are matched until you have talked about your differences."
    for: "You are truly interested in how other people see life, and can enjoy an answer that differs from yours."
    against: "It is tempting to keep quiet about your odder opinions and bigger hopes, because agreeing is so pleasant. But then you never learn how {{ they.nom }} would take them."
    close: "You would welcome a different view, so give {{ they.obj }} the same chance. Share one opinion that {{ they.nom }} might disagree with, and ask for an honest reply."
  others:
    with: clarity
    why: "It is hard to tell whether someone suits you when everybody has an opinion."
    for: "You have a mind of your own, and only you know how it feels to be with {{ they.obj }}."
    against: "Other people all have their views, and other couples invite comparison. You could end up with an answer that suits everybody except you."
    close: "Your own experience counts for more than all their opinions. Describe {{ they.obj }} on paper as if nobody would ever read it, and see whether you sound happy."
  past:
    with: openness
    why: "Your idea of the right person was formed before {{ person.nom }} came along."
    for: "You are open to being happy in a way that you had not planned, as plenty of well-matched people were."
    against: "The past, from earlier loves to the couples you grew up with, shapes what you expect. Whatever is familiar can then feel right, whether or not it suits you."
    close: "So keep an open mind about the ways in which this feels different. Name one way in which {{ they.nom }} surprised you, and decide whether it did you good."
