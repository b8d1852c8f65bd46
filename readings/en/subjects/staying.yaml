# Staying, with a partner, an ex or a friend. `stay` is a good that may be there, `leave` an ordinary reason; neither advises.
AC:
  stay: "There may be real peace of mind in their company. Only you know whether being with them leaves you calm."
  leave: "A quiet mind can also come from having your days to yourself. You may think more clearly with some room."
2C:
  stay: "A let-down shows how much you hoped for. There may be real support behind that hope, and you would know best."
  leave: "Plans that keep falling through wear down even a fond heart. You may want someone you can count on more."
3C:
  stay: "This is the card of second chances. You may both have grown since the beginning, in ways you can already see."
  leave: "A fresh start can also be one that you make alone. You may be ready for a chapter with different people."
4C:
  stay: "People change, and some friendships and loves have room for it. You may like who you have each turned into."
  leave: "Feelings can change without anyone meaning them to. What you wanted at the start may not be what you want now."
5C:
  stay: "You may simply be a good match, each strong where the other is not. You know whether life goes better together."
  leave: "Two people can look well matched and still want different things. Suiting each other on paper may not be enough."
6C:
  stay: "The two of you may make a good team in everyday things. If the work is shared, that is worth a lot."
  leave: "It may have come to feel more like work than pleasure. The effort already spent does not commit you to more."
7C:
  stay: "Meeting them may have been a real piece of luck. You know whether it still feels that way on ordinary days."
  leave: "Some people are good luck for one stretch of life. You can be glad you met and still be curious about what comes next."
8C:
  stay: "This card always wants more, and there may be more here: things you would both still love to do together."
  leave: "You may want more than this, in closeness, fun or ambition. Wanting it does not make you greedy or ungrateful."
9C:
  stay: "You may have found someone who enjoys your having a mind of your own. Being free to disagree is worth much."
  leave: "You may each be set on a different kind of life. Some differences have no halfway point that suits both."
10C:
  stay: "They may have brought you good things you never went looking for: people, places, a side of yourself that you like."
  leave: "The time and attention that go here could be a windfall elsewhere. You may already know how you would spend them."
JC:
  stay: "They may be someone who turns up, with a spare key or a free afternoon. You know whether they do."
  leave: "You may have become more of a helper than a companion. It is natural to want some of that time back."
QC:
  stay: "There may be real tenderness between you, the everyday kind that makes you surer of yourself. Only you can say."
  leave: "Fondness can outlast the wish to be close. You may think kindly of someone and still want more space."
KC:
  stay: "They may be honest and fair with you, even when it costs them. If you have found that, it is rare."
  leave: "Honesty includes being honest with yourself. If your heart is no longer in it, that is a fair reason too."
AD:
  stay: "There may be promises between you that were gladly made and have been kept. You know what those are worth."
  leave: "This is the card of news and new offers. You may want to be free for something that has not arrived yet."
2D:
  stay: "There may be something good between you that is all your own: shared jokes, shared tastes, an ease you can vouch for."
  leave: "Your lives may pull in different directions, with family, friends or distance. Always having to bridge the gap is tiring."
3D:
  stay: "You may be able to disagree, both be heard and laugh about it later. Where that is so, it is precious."
  leave: "It may be the same quarrel again, in slightly different words. Being tired of it is a reason in itself."
4D:
  stay: "This card asks about trust. They may have earned yours, by keeping confidences and their word; only you can say."
  leave: "Small vexations add up, and trust can wear thin. You may want to spend less of your time feeling cross."
5D:
  stay: "They may still be able to surprise you in ways you like. You know whether you are curious about them."
  leave: "You may miss having something to look forward to. Wanting more novelty in your life is an honest reason."
6D:
  stay: "Whatever first drew you together may still be there. You would know it by liking them as they are today."
  leave: "What began early or quickly may have fitted the person you were then. People do outgrow good beginnings."
7D:
  stay: "They may be the one you save the day's small news for. Easy talk about nothing much is a real pleasure."
  leave: "Closeness can slip away in small amounts, a call here and a plan there. There may be less left than you want."
8D:
  stay: "Some closeness ripens slowly. Yours may have grown better with time, at a pace that suits you both."
  leave: "You may be moving at different speeds, one ready and one not. Timing is a real reason, even between fond people."
9D:
  stay: "They may be good company for your restless side, glad to come exploring and happy for you to roam alone."
  leave: "You may be restless for new places and new faces. Wanting room to breathe needs no one to be at fault."
10D:
  stay: "You may have built up something rich together: memories, friends, generous habits. You know how much of it you still enjoy."
  leave: "Comfort and convenience can keep things going after the pleasure has faded. You may want more than a practical arrangement."
JD:
  stay: "This card asks what is in it for you. There may be plenty: someone who knows what you like and takes trouble over it."
  leave: "It may be your turn to please yourself. Plans of your own count, even when they do not suit someone else."
QD:
  stay: "You may have great fun together, in a crowd or with nobody watching. Someone who makes you laugh is worth much."
  leave: "You may be livelier in other company these days. Missing that side of yourself is a reason worth counting."
KD:
  stay: "There may be a spark between you, the kind that makes you bolder and leaves you feeling safe. You would know."
  leave: "Strong wills can take up a lot of room. You may want calmer days, and more of your own way in them."
AH:
  stay: "You may feel at home with them, able to take your shoes off and be yourself. Only you know that."
  leave: "A familiar place can still be one you have outgrown. You may want to find out where else you feel at home."
2H:
  stay: "There may be small kindnesses running both ways: tea made, a hard day remembered. Much of happiness is made of those."
  leave: "Closeness takes tending, and you may no longer feel like doing it. Your care may be wanted elsewhere, by you included."
3H:
  stay: "They may bring out your spontaneous side, the sudden outings and the late talks. You know whether those make you happy."
  leave: "Something begun on impulse need not be kept up for ever. On a calm day, you may find you want something else."
4H:
  stay: "You may not warm to many people, and they may be one who really suits you. Only you can judge that."
  leave: "Someone can be perfectly nice and still not be right for you. You are allowed to be particular about that."
5H:
  stay: "Alongside the doubts there may be things you are sure of, such as kindness you have seen for yourself. Those count."
  leave: "Being in two minds for a long time is tiring. You may want the kind of closeness that needs less deciding."
6H:
  stay: "There may be an easy generosity between you, with both giving and neither keeping score. You know whether it is so."
  leave: "You may be carrying on mostly to spare someone's feelings. Your own wishes deserve some of that generosity."
7H:
  stay: "This card asks who is there in all weathers. They may have been good to you through dull weeks and hard ones."
  leave: "Warmth can come and go, yours as well as theirs. You may want something steadier than the occasional good spell."
8H:
  stay: "You may love each other's company: long meals, shared friends, talk that runs late. You know whether the pleasure is still there."
  leave: "There may be other people you would like more evenings with. Wanting a wider circle is an ordinary, healthy thing."
9H:
  stay: "Some of what you once wished for may be here, in how they are with you today. Only you can tell."
  leave: "You may have a wish that does not fit with theirs. It matters just as much as it did before you met."
10H:
  stay: "There may be plain happiness in an ordinary day together. It makes little noise, and you know best whether it is there."
  leave: "When you picture a happy day next year, it may look quite different from this. That picture counts for something."
JH:
  stay: "At the bottom of it there may be a real friendship, with someone who takes your side. You would know."
  leave: "Even the closest companions can grow apart. You may have more history in common now than interests or plans."
QH:
  stay: "You may be cared for as faithfully as you care. If that is how it feels, it is a great deal."
  leave: "You can love someone and still want a different life. Some of your loyalty belongs to yourself."
KH:
  stay: "They may have a warm heart, and show it on plain days as well as grand ones. You know whether they do."
  leave: "Warm feelings do not always add up to a life that fits. You may need something that affection alone cannot supply."
AS:
  stay: "You may be able to tell each other the hard truths and be met kindly. Where that is so, it runs deep."
  leave: "Some things run their course, even ones that mattered greatly. You may feel that this has, and that feeling counts."
2S:
  stay: "Time apart shows what you value. You may miss the very person, their voice and their way of seeing things."
  leave: "You may find that you breathe more easily on your own. Distance comes in several sizes, and one might suit you."
3S:
  stay: "You may be good travelling companions, heading the same way with an equal say. You know where you each want to go."
  leave: "Your roads may simply be forking. Wanting different places, or different futures, takes nothing from the miles you shared."
4S:
  stay: "They may be restful to be with, someone for whom you need not perform. You know whether their company restores you."
  leave: "You may just be tired, and want a while with only yourself to think about. Rest is a real need."
5S:
  stay: "This card looks for the good heart on a bad day. They may be someone who is gentle with you even then."
  leave: "Tempers may rub more often than they used to. Wanting a more peaceful life is reason enough, whatever anyone's intentions."
6S:
  stay: "You may have come a long way together, each carrying a fair share. Being known that well can be a real comfort."
  leave: "You may have waited a long while for it to get easier. The road behind you does not decide the road ahead."
7S:
  stay: "They may be someone you can cry in front of and feel better for it. You know whether they comfort you."
  leave: "You may feel more wistful than glad about it lately. Being sad at an ending can go together with wanting one."
8S:
  stay: "They may be someone who listens to your misgivings and takes them seriously. If you can speak that freely, it counts."
  leave: "You may have a quiet sense that this is not for you. It deserves a hearing, even without a grand reason."
9S:
  stay: "They may be the voice that calms you on a sleepless night. Only you know whether worries shrink in their company."
  leave: "Turning this over may be costing you sleep. You may want your thoughts free for other things."
10S:
  stay: "They may be someone who makes heavy times lighter and leaves you free to be yourself. You would know that best."
  leave: "You may feel hemmed in, and want your own time, friends and plans. Room to breathe is a real need."
JS:
  stay: "You may be good at doing nothing together. An idle afternoon in easy company is worth more than it looks."
  leave: "Things may be drifting along on habit and good intentions. You may want something with more life and direction."
QS:
  stay: "They may be frank with you in a way that feels kind, and respect your time alone. You know whether they do."
  leave: "Your own company may appeal more than it used to. Time alone can be less lonely than feeling out of step."
KS:
  stay: "Looked at coolly, there may be solid grounds: respect, fair dealing and an equal say. You are the best witness to that."
  leave: "You may have ambitions of your own, and want to set your own rules. You need not prove a case for that."
