# Whether a particular person is the one, or compatible with the asker. They may be a crush, a new partner or a spouse.
slow: true
"yes": "You and {{ person.nom }} look very well matched."
almost: "{{ person.nom | capitalize }} could well be right for you, with one difference to work out."
not-yet: "It is too soon to call {{ person.obj }} the one."
"no": "As things stand, the cards are not convinced that you two fit."
dated: "You may know your own mind about {{ person.obj }} {{ time }}."
early: "A telling clue to how well you two fit may come {{ time }}."
undated: "No date shows yet for being certain about {{ person.obj }}."
out:
  warmth:
    with: ideal
    why: "You and {{ person.nom }} suit each other in the small ways that fill most of a life."
    for: "You are fond of the actual person, odd habits included, and that sort of fondness wears much better than admiration."
    against: "The imaginary perfect partner is fading from view, and you are making fewer comparisons with someone who never had to exist on a Monday morning."
    close: "With that rival gone, your fondness has the real person to itself. Share something thoroughly ordinary with {{ they.obj }}, such as an errand, and notice how much you enjoy it."
  clarity:
    with: doubt
    why: "Underneath your differences, you and {{ person.nom }} care about the same things."
    for: "You know your own values, and can see past a difference in tastes to how someone treats people and keeps promises."
    against: "The worry that you ought to feel surer is quietening. You are finding that it is possible to have questions and be glad of someone at the same time."
    close: "So give any remaining questions to that clear judgement, one at a time. Ask for {{ they.its }} idea of a life well spent, and compare it with yours."
  openness:
    with: past
    why: "The differences between you and {{ person.obj }} look like the useful kind."
    for: "You enjoy being shown another way of doing things, so that where {{ they.nom }} may be unlike you, you gain something."
    against: "Your old notion of your type is loosening, along with the expectation that things must go as they have gone before."
    close: "Free of that old pattern, your curiosity can find out how good the fit really is. Invite {{ they.obj }} to choose something for you both to do, and see what it brings out in you."
failed:
  ideal:
    with: clarity
    why: "The idea of “the one” sets {{ person.obj }} a test that no living person could pass."
    for: "You know what you really need from a partner, and it is quite a short list."
    against: "A destined match is supposed to understand you without being told and never be dull. Against that, an annoying habit and a serious mismatch look equally fatal, and you cannot tell them apart."
    close: "So measure {{ they.obj }} against your own short list. Write down the three things that you could not live without, and consider only those."
  doubt:
    with: clarity
    why: "The more you check whether {{ person.nom }} is the one, the less sure you feel."
    for: "You notice things accurately, including what you yourself are like in different company."
    against: "In the middle of a good conversation, part of you steps back to ask whether this is how it ought to feel. The moment goes flat, and the flatness gets counted against {{ they.obj }}."
    close: "Your eye for the truth would be better used after the event. Next time you have been with {{ they.obj }}, ask only whether you felt more like yourself or less."
  haste:
    with: steadiness
    why: "Strong feeling about {{ person.obj }} is pressing you for a verdict that only experience can give."
    for: "You have the patience to know a person thoroughly, in poor moods as well as fine ones."
    against: "Once you have declared someone the one, you start explaining away whatever does not fit. Yet those are the very things that you most need to know."
    close: "So let patience keep the question open a while longer. The next time you two want different things, say what you want, and notice how it is received."
  silence:
    with: openness
    why: "How well you and {{ person.nom }} fit depends on subjects that are easily avoided."
    for: "You are truly interested in how other people see life, and can enjoy an answer that differs from yours."
    against: "Agreeing is so pleasant that it is tempting to keep your odder opinions and larger hopes to yourself. Then {{ they.nom }} can only suit the edited version of you, which proves very little."
    close: "Give {{ they.obj }} the chance to be just as interested in the unedited you. Share one view that {{ they.nom }} might disagree with, and ask for {{ they.its }} opinion."
  others:
    with: clarity
    why: "Too many outside opinions have a say in whether {{ person.nom }} is right for you."
    for: "You have a mind of your own, and you alone know what it is like to be you in {{ they.its }} company."
    against: "Friends have their views, and every quiz and happy photograph suggests another standard. You could end up with a verdict that suits everybody except you."
    close: "So consult the only witness who was there. Describe {{ they.obj }} on paper as if nobody would ever read it, and see whether you sound happy."
  past:
    with: openness
    why: "Your idea of the right person was formed before {{ person.nom }} came along."
    for: "You are open to being happy in a way that you had not planned, as plenty of well-matched people were."
    against: "Earlier loves, or the couples you grew up around, taught you what love should feel like. Whatever is familiar then passes for right, whether or not it suits you."
    close: "An open mind can ask a better question than whether this feels familiar. Name one way in which {{ they.nom }} surprised you, and decide whether it did you good."
