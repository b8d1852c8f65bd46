# Whether a particular person is the one, or compatible with the asker. They may be a crush, a new partner or a spouse.
slow: true
"yes": "You and {{ person.nom }} look very well matched."
almost: "{{ person.nom | capitalize }} could well be right for you, though you have a difference to work out."
not-yet: "It is too soon to call {{ person.obj }} the one."
"no": "As things stand, the cards are not convinced that you two fit."
dated: "You may know your own mind about {{ person.obj }} {{ time }}."
early: "A telling clue to how well you two fit may come {{ time }}."
undated: "No date shows yet for being certain about {{ person.obj }}."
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
