# Whether a friend will become more than a friend. How long they have been friends, and whether anything has been said, are not known.
"yes": "Your friendship with {{ person.obj }} looks ready to become something more."
almost: "Your friendship could well turn to romance, though it is not there yet."
not-yet: "{{ person.nom | capitalize }} is likely to remain a friend for a while yet."
"no": "As things stand, the cards see a friend in {{ person.obj }} rather than a partner."
dated: "Your friendship may turn into something more {{ time }}."
early: "You may feel a first shift in the friendship {{ time }}."
undated: "The cards cannot yet say when friendship might turn to romance."
open:
  any:
    out: "This friendship has room in it for something more."
    failed: "There is no need to decide yet what this friendship is."
whole:
  out:
    - helps: [warmth]
      hinders: [doubt, silence]
      "yes": "{{ person.pair | capital }} could well become more than friends, and you may not be the only one wondering."
      lead: "{{ person.pair | capital }} seem close to being more than friends, each waiting for the other to say so."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows some tenderness in this friendship. You already like each other's company, which is the part most new couples can only hope for."
      against: "Against you was {{ card.nom }}, the fear of spoiling a good friendship. It {{ deed }}, so you may not both be on your best behaviour for much longer."
      close: "A friendship this warm can stand a gentle question. Suggest an outing a little unlike your usual ones, and ask {{ person.obj }} with a smile whether it might count as a date. Make it clear that either answer is all right."
  failed:
    - helps: [warmth]
      hinders: [doubt, ideal]
      almost: "{{ person.pair | capital }} could become more than friends, but the signs so far could mean either."
      not-yet: "{{ person.pair | capital }} are friends for now, and it is too soon to say whether you will be more."
      "no": "For now, {{ person.nom }} seems to see you as a good friend rather than a romance."
      lead: "{{ person.nom | capital }} is fond of you, but it is hard to say whether as more than a friend."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you really are liked. Whatever else is uncertain, you have not imagined the closeness."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It warns against reading too much into little things. Friends confide, tease and save each other seats, and when you are hoping, all of it looks like romance."
      close: "You can be sure of the friendship, so enjoy it without searching it for clues. Notice whether {{ person.nom }} treats you differently from other good friends, and if you are told plainly where you stand, believe that over any hint."
    - helps: [steadiness, clarity]
      hinders: [silence, past]
      almost: "{{ person.pair | capital }} could be more than friends, but one of you would have to say so."
      not-yet: "{{ person.nom | capital }} may be too used to you as a friend to think of anything else just yet."
      "no": "{{ person.pair | capital }} are unlikely to become more than friends just by carrying on as you are."
      lead: "{{ person.pair | capital }} seem settled as friends, and you may be the one who wants that to change."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the trust between you. You can be yourselves with each other, and that is rare enough."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for habit, since a comfortable friendship gives nobody a reason to look twice. Being ever more helpful and available will not change that. It looks exactly like being a good friend."
      close: "With a friend you trust, honesty will get you further than trying harder. First ask yourself whether you would be happy as {{ person.its }} friend if nothing ever changed. Then you will know whether there is something to say."
details:
  friends-first:
    signs:
      - "friends first, better as friends, better off as friends"
      - "friends for now, start as friends, start off as friends, stay friends for, friends and see, just want~ to be friends"
    note: "When someone asks for friendship, it is safest to hear just that, and to treat anything more as a surprise."
    counsel: "Ask yourself whether being friends would content you if it went no further, and see each other only as much as that allows."
    avoid: [out.warmth, failed.silence, failed.doubt, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, doubt]
          "yes": "Friendship with {{ person.obj }} could become more later, though that has to come freely from both of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being wanted around. Some people cannot tell what they feel about anybody until they have known them a while, and friendship is how they find out."
          against: "Against you was {{ card.nom }}, the urge to treat the friendship as a waiting room. But it {{ deed }}, and you can enjoy it for itself. Nobody relaxes with a person who keeps glancing at the clock."
          close: "Your best chance is to be the friend that {{ person.nom }} asked for, and mean it. Do something you would both enjoy anyway, and leave any change of terms for the other side to raise."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, delay]
          almost: "More than friendship with {{ person.obj }} is possible one day, but you have not been promised it."
          not-yet: "{{ person.nom | capital }} wants friendship for now, and it is too soon to look beyond that."
          "no": "When {{ person.nom }} says friends, it is safest to hear just that."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are liked, and somebody has taken the trouble to keep you in their life."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: hope, which can live for a year on a single word. People soften these things to be kind, and the soft part is what gets remembered."
          close: "The friendship is real, so decide whether you want it as it is. Ask yourself whether you would still see {{ person.obj }} if you knew it would never change. If not, it is all right to take some space."
  told:
    signs: ["not ruin, i told ... liked|love~, i confessed, turned me down, rejected me, said ... just friends"]
    "yes": "There may be more to come, but the next word has to be {{ person.its }}."
    almost: "Feelings could yet shift, though only in {{ person.its }} own time."
    not-yet: "{{ person.nom | capitalize }} is likely to remain a friend for a while yet."
    "no": "As things stand, the cards would take {{ person.obj }} at {{ they.its }} word."
    note: "It took courage to say it, and you do not need to say it again."
    counsel: "Be the friend that you were before, as far as you comfortably can, and leave it to {{ they.obj }} to raise the subject."
    avoid: [out.warmth, out.steadiness, failed.silence, failed.doubt, failed.others, failed.past]
  straight:
    signs: ["my straight, he|she is straight"]
    "yes": "The cards see real closeness here, though only {{ person.nom }} can say what kind."
    almost: "The friendship may deepen, though perhaps not into romance."
    not-yet: "{{ person.nom | capitalize }} is likely to remain a friend."
    "no": "As things stand, the cards see a friend in {{ person.obj }} rather than a partner."
    note: "Who a person can fall for is theirs to say, and it is no reflection on how lovable you are."
    counsel: "Believe what your friend has told you about themselves, and keep some evenings for people who could want you back."
    avoid: [out.openness, out.steadiness, failed.past, failed.silence, failed.doubt, failed.haste]
  same-sex:
    signs: ["both guys|girls|boys|men|women, if he|she is gay|bi|queer"]
    note: "There may be two questions here for your friend, and the one about themselves cannot be hurried."
    counsel: "Keep anything that you say private and light, and let your friend find their own words in their own time."
  widowed:
    signs: ["late wife|husband, widow*"]
    note: "Where someone has been lost, a new feeling can seem disloyal at first, and needs more time than most."
    counsel: "Offer an outing that has no link with the past, and let your friend decide what to call it."
    avoid: [failed.ideal, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "Your friendship with {{ person.obj }} could well become love, in its own time after such a loss."
          lead: "What you have with {{ person.obj }} is comfort after a loss, and it may be slowly turning into something more."
          for: "For you is {{ card.nom }}, which {{ deed }}: the ease between you. After a bereavement, it is rare to find somebody with whom one can mention the old days and still enjoy the afternoon."
          against: "{{ card.nom }} is the feeling that a new love would be disloyal to the one who died. It {{ deed }}, which suggests that this is softening. Nobody is being replaced, and nobody has to be forgotten."
          close: "There seems to be room here for both remembering and growing closer. Tell {{ person.obj }} how much you look forward to your time together, and suggest an outing somewhere that is new to you both."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          almost: "Your friendship with {{ person.obj }} may well become love, but only as fast as grief allows."
          not-yet: "It may be too soon after the loss for you and {{ person.obj }} to be more than friends."
          "no": "For now, what you have with {{ person.obj }} looks like a dear friendship, with grief still too near for romance."
          lead: "There is real comfort between you and {{ person.obj }}, and grief may make it hard to tell what else there is."
          for: "{{ card.nom }}, which {{ deed }}, shows what you already have. Good company matters enormously after a death, when the callers have stopped coming and the days are still long."
          against: "What holds things back is {{ card.nom }}, which {{ deed }}: a marriage that is still being mourned. A widowed person can be ready for more one day and feel entirely married the next. That is no reflection on the friendship."
          close: "The friendship loses nothing by waiting until you are both sure. Keep up your usual time with {{ person.obj }}, and say, when it comes naturally, how glad you are of it. That is true whether or not love follows."
  both-free:
    signs: ["both divorced|single, our marriages, newly single, just become single"]
    note: "A friendship that has seen other relationships come and go may never before have been free to ask this."
    counsel: "Remark one evening on your both being single, and see whether your friend hurries past it or stays there."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, delay]
          "yes": "After all these years, {{ person.pair }} have a real chance of becoming more than friends."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a friendship that has outlasted other romances. You have seen each other at your worst, and heard about it afterwards in detail."
          against: "Against you was {{ card.nom }}, the long habit of not thinking about it. But it {{ deed }}, and the question can be asked at last. A joke that keeps coming up is often somebody testing the floor."
          close: "A friendship this old can stand one honest question. When you are alone with {{ person.obj }}, ask, “Do you ever wonder about us?” and for once do not laugh straight afterwards."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          almost: "{{ person.pair | capital }} could become more than friends, but slowly and not just because you are both free."
          not-yet: "It is too soon to tell whether {{ person.nom }} wants more, or is just glad of an old friend."
          "no": "Being single at the same time may not be enough to make {{ person.pair }} a couple."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have somebody who has known you for years and still picks up the phone."
          against: "The catch is {{ card.nom }}, which {{ deed }}: how neat it would be. Everybody loves that story, and when you are on your own, comfort can look a lot like romance."
          close: "The friendship will keep while you find out what you feel. Ask yourself whether you actually want to kiss {{ person.obj }}, and see if the answer is the same in a month."
  taken:
    signs: ["has a girlfriend|boyfriend|wife|husband|partner"]
    note: "While your friend is with somebody else, friendship is all that can fairly be asked."
    counsel: "While your friend is attached, say and do only what you would be comfortable with in front of their partner."
    avoid: [out.warmth, out.steadiness, failed.silence, failed.past, failed.haste]
  kissed:
    signs: ["we kissed, kissed me, hooked up, slept together, benefits, fwb"]
    note: "Something has happened already, and the odds are that you are both wondering what the other made of it."
    counsel: "Talk about what happened within the next few days, and begin by saying that the friendship is safe either way."
    avoid: [out.steadiness, failed.past, failed.doubt, failed.haste, failed.ideal]
  touch:
    signs:
      - "held|holds my hand, held hands, my|his|her shoulder, hug~, cuddl*, my forehead"
      - "feet on my lap, head on|in my lap|chest, arm around|round me, play~ with my hair, snuggl*, fell asleep on me, holding hands, spoon~|spooning, sat on my lap, touch~ my arm|knee|hand|face"
    hopeful: "A moment of closeness like that is often a question, asked in the only way that feels safe."
    doubtful: "Closeness like that shows how safe you are to be near, though it cannot say by itself what kind of love it is."
    counsel: "When you are next alone, say that you liked being that close, and see what answer you get."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "That closeness with {{ person.obj }} does look like the start of something more than friendship."
          lead: "{{ person.nom | capital }} may be feeling more than friendship, and what you feel about that matters just as much."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own instinct. Friends know where their usual line is, and you noticed this because it was on the other side."
          against: "Against you was {{ card.nom }}, the return to normal afterwards, as though nothing had happened. But it {{ deed }}, so the subject should be easier to put into words."
          close: "You noticed the change, and you get a say in whether it goes any further. Ask yourself how that moment left you feeling, and talk it over with a friend before you say anything to {{ person.obj }}."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          almost: "That closeness may mean something more to {{ person.obj }}, but it will take words to find out."
          not-yet: "It is too soon to say that being so close means more than friendship to {{ person.obj }}."
          "no": "For now, the cards read {{ person.its }} affection as that of a very close friend."
          lead: "What that closeness meant to {{ person.obj }} is unclear, so go by how it felt to you."
          for: "{{ card.nom }}, which {{ deed }}, stands for your own feelings. You know whether you were glad of that moment, and that much needs no guessing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how differently two people can feel the same touch. One sleeps perfectly well afterwards, and the other lies awake going through it frame by frame."
          close: "The closeness does not have to prove anything, or commit you to anything. If it is starting to confuse or hurt you, you can ask {{ person.obj }} what it means, or keep a little more room between you."
  bro:
    signs:
      - "calls|calling me bro|dude|mate|buddy|bestie|sis, like a brother|sister, i am his|her best friend, brother|sister energy"
      - "called me bro|dude|mate|buddy|bestie|sis|pal|homie, calls me pal|homie|bruh|fam, sees me as a brother|sister, one of the boys|guys|girls|lads, like a sibling"
    note: "A nickname like that is often just habit, and need not mean that the question is closed."
    counsel: "Next time you hear the nickname, ask lightly whether that is all you are, and believe the answer."
    avoid: [failed.others, failed.ideal]
    failed:
      past:
        with: openness
        why: "{{ person.nom | capitalize }} has found a name for what you are, and such names tend to stick."
        for: "There is more to you than the part that you play in this friendship, and you are willing to let it show."
        against: "Habit keeps you in that part. Each time the old word is used and you answer in kind, you both confirm that nothing has changed."
        close: "So step out of character once. Pay {{ they.obj }} a compliment that a mere pal would not, and see whether it is welcomed or waved away."
      doubt:
        with: clarity
        why: "The word may be only a way of talking, or it may be a gentle way of drawing a line."
        for: "You know how {{ person.nom }} talks to other people, so you have something to compare it with."
        against: "Doubt can go round that one word for weeks. It sounds like a closed door on some days and like a disguise on others."
        close: "So notice when it gets said. If it comes out just as things turn tender, take it as a line, and be kind to yourself about it."
      silence:
        with: warmth
        why: "{{ person.nom | capitalize }} may be calling you that with no idea that you would like to be called something else."
        for: "You are plainly someone who is trusted and loved, and that will bear one honest moment."
        against: "Silence makes the label look agreed. You smile and go along with it, and the small sting is yours alone."
        close: "So if you have never said, say it once and gently. Make clear that the friendship stands either way, and accept the reply."
    whole:
      out:
        - helps: [warmth]
          hinders: [past, doubt]
          "yes": "The cards do not think you are stuck in the friend zone with {{ person.obj }}, whatever you get called."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how easy you are together. Plenty of couples began by talking to each other exactly like that."
          against: "Against you was {{ card.nom }}, the chummy name that makes your heart sink. But it {{ deed }}, so the label need not stick. People use such words out of habit, and sometimes because a fonder one would give them away."
          close: "How well you get on matters more than what you are called. Suggest something for just the two of you, a little nicer than usual, and notice whether {{ person.nom }} treats it like a date. If not, you still have your friend."
      failed:
        - helps: [warmth]
          hinders: [ideal]
          almost: "You could become more than a friend to {{ person.obj }}, though a friend is how you are seen at the moment."
          not-yet: "{{ person.nom | capital }} does not seem to see you romantically yet, and it cannot be hurried."
          "no": "{{ person.nom | capital }} does seem to think of you as just a friend, at least for now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for real affection. Nobody talks that way to a person they merely tolerate."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against hoping that a friendly word is code for something else. People usually mean roughly what they call you, and being an even better friend will not change it."
          close: "You are cared for, even if it is as a friend, and it is all right to be disappointed. Take {{ person.obj }} at {{ they.its }} word for now, and keep an evening or two free for meeting other people."
  home:
    signs:
      - "roommate~, flatmate~, housemate~, lodger, live together"
      - "roomie~, share a flat|house|apartment, room mate~, house share"
    note: "Sharing a home gives you a couple's closeness in advance, and makes it wise to go gently."
    counsel: "Suggest an evening out, away from the home that you share, and see whether it feels different from an evening in."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.pair | capital }} could well become more than housemates."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the life that you already share. You have seen each other first thing in the morning, and still find reasons to linger in the kitchen."
          against: "Against you was {{ card.nom }}, the caution of two people with one front door. Neither wants to be the one who made breakfast awkward. But it {{ deed }}, so somebody may soon risk it."
          close: "You will find out what this is more easily away from the house. Ask {{ person.obj }} out somewhere that has nothing to do with shopping, and make it very easy to say no."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, means]
          almost: "Something may grow with {{ person.obj }}, but sharing a home will make you both slow to say so."
          not-yet: "It is too soon to tell whether {{ person.nom }} wants to be more than housemates."
          "no": "For now, the cards see {{ person.obj }} as a very good housemate more than a partner."
          for: "{{ card.nom }}, which {{ deed }}, stands for a happy home. Liking the person you live with is a piece of luck in itself."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that living together imitates being a couple. There are shared dinners and “how was your day?”, and all of it can happen with no romance intended."
          close: "Be fairly sure before you change things, since it is {{ person.its }} home too. Notice whether {{ they.nom }} would seek you out beyond the house, and keep up your own life outside it."
  old-friends:
    signs: ["since year|yr|we|uni|school|college|childhood|kindergarten|primary, childhood friend, grew up, for <number>? years"]
    note: "After so many years, even a welcome change would feel strange at first, to both of you."
    counsel: "Suggest a day out somewhere new to you both, and see whether it feels different from the old days."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "Your long friendship with {{ person.obj }} could well turn into love, even after all these years."
          lead: "If things change with {{ person.obj }}, it will be gently, with the old friendship still underneath."
          for: "For you is {{ card.nom }}, which {{ deed }}: everything that you already know about each other. Other couples spend years finding out whether they can stand one another, and you have done that part."
          against: "Against you was {{ card.nom }}, the long habit of being just friends. But it {{ deed }}, and there is room to be seen afresh. After so many years, {{ person.nom }} could be having the very same thought and assuming that you would laugh."
          close: "A friendship this old can bear a careful question. Suggest something a little unlike your usual outings, and if it feels right, ask, “Have you ever wondered about us?”"
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "Your friendship with {{ person.obj }} might become more, but after so many years it would take some getting used to."
          not-yet: "{{ person.nom | capital }} probably still sees you as a dear old friend, and has had no reason yet to think otherwise."
          "no": "Do not count on the long friendship with {{ person.obj }} turning to romance, though you are clearly dear to each other."
          lead: "What stands between you and romance with {{ person.obj }} is mostly how well the friendship has always worked."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have lasted longer in each other's lives than many a romance does, and that is already a kind of love."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: after all these years, no hint can get through. Dinner, compliments and ringing late at night are all things that you could do as friends. What feels to you like a declaration may look like Thursday."
          close: "With so much worth keeping, you can afford to go slowly. Give your feeling a month or two to show whether it is staying, and if you speak to {{ person.obj }}, say first that the friendship stands either way."
  routine:
    signs: ["carpool*, study buddy|partner, hiking, gym buddy, work friend, coworker, colleague, lunch"]
    note: "When a routine brings you together, the telling thing is whether you both look for time outside it."
    counsel: "Suggest one meeting that has nothing to do with your usual routine, and see how readily the time is found."
    avoid: [failed.ideal]
    failed:
      past:
        with: openness
        why: "So far, the routine has been doing the asking for both of you."
        for: "You have turned a mere arrangement into something that you look forward to, and could take it a little further."
        against: "Habit gives you the same slot and the same goodbye each time. Neither of you has to admit to wanting the other's company."
        close: "So see what happens without the excuse. If you are both free to, suggest something on a day when you would not otherwise meet."
      doubt:
        with: clarity
        why: "Seeing someone so regularly makes a closeness that is hard to tell from romance."
        for: "You can be honest about which parts of this are convenience and which go beyond it."
        against: "The uncertainty is built in. Anyone who shares that much time with you will learn your tastes and your news, whatever they feel."
        close: "So look at the gaps. Next time the routine is interrupted, notice whether {{ person.nom }} gets in touch anyway, and whether you want to."
      haste:
        with: steadiness
        why: "You will go on seeing {{ person.obj }} either way, so there is good reason to be gentle."
        for: "You have another meeting coming without having to ask for it, which lets things grow at their own pace."
        against: "Haste could make a pleasant part of your week awkward. A big declaration leaves little room for “I had not thought about it”."
        close: "So let the usual time run over a little. Stay ten minutes longer, and see whether {{ person.nom }} is in any hurry to leave."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "What you have with {{ person.obj }} does look to be turning into more than a routine."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all those regular hours side by side. When you start saving things up to tell one person, something has already shifted."
          against: "Against you was {{ card.nom }}, the handy excuse that you only meet for practical reasons. But it {{ deed }}, and the excuse is wearing thin."
          close: "The closeness is real, so decide what you want before it decides for you. If you are both free, invite {{ person.obj }} to something with no useful purpose at all, and see how it feels."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} is fond of you, but it may not go beyond your routine without a nudge."
          not-yet: "It is too soon to tell whether {{ person.nom }} wants more than your usual time together."
          "no": "{{ person.nom | capital }} may be happy with things just as they are, as regular good company."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have someone who makes an ordinary part of the week better, and that is worth having as it is."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: how much a routine can imitate romance. Anybody who sees you that often will know your coffee order."
          close: "You can tell habit from something more by what happens outside it. Next time the routine is interrupted, notice whether {{ person.nom }} looks for you anyway, and ask yourself what you would really want then."
  zone:
    signs:
      - "friendzone*, friend zone*"
      - "friendzoning, friend zoning, giving friend, see~ me as just|only a friend, just|only see~ me as a friend, all i am & friend, just friends forever"
    note: "Friendship is no waiting room and no sentence either, and being liked this much is not a defeat."
    counsel: "Ask once, plainly, whether a date would ever appeal, and then decide whether the friendship alone would make you happy."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "You do not look stuck in the friend zone, and {{ person.nom }} could well see you as more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being liked and trusted already. A great many couples began as two people insisting that they were just friends."
          against: "Against you was {{ card.nom }}, your own good disguise. If you have been behaving exactly like a friend, {{ person.nom }} may only be returning the favour. But it {{ deed }}, so the truth is getting easier to show."
          close: "You cannot know that it is only friendship until you have offered something else. Ask {{ they.obj }} out once, using the word “date”, and make it clear that a no would be all right."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} might see you as more than a friend, but is unlikely to guess that you want it."
          not-yet: "It is too soon to say whether {{ person.nom }} will only ever see you as a friend."
          "no": "For now, {{ person.nom }} seems to see you as a friend, and a valued one."
          for: "{{ card.nom }}, which {{ deed }}, stands for real fondness. Being someone's friend is a place in their life, and was never meant as a consolation prize."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope that enough loyalty will add up to romance. Attraction does not work by points, and waiting for it can spoil a friendship that you would otherwise enjoy."
          close: "Ask yourself whether you would want this friendship if it never became more. If so, enjoy {{ person.obj }} as a friend, and keep an evening free for meeting somebody new."
  fear:
    signs: ["ruin*, lose him|her|the, losing, risk*"]
    note: "The fear of spoiling it shows what the friendship is worth, and good ones survive a fair amount of awkwardness."
    counsel: "If you do speak, begin with how much the friendship matters, and say that a no would be safe with you."
  best:
    signs:
      - "best friend~|mate~, bestie, bff"
      - "closest friend, bestfriend~, besties, best pal|buddy|bud"
    note: "With a best friend the love is not in doubt, and the only question is what kind it is."
    counsel: "Ask your best friend, on an easy evening, whether the two of you have ever crossed their mind as a couple."
    failed:
      doubt:
        with: clarity
        why: "A best friend already does most of the things that would give anyone else away."
        for: "You know this person's ordinary behaviour by heart, so you are well placed to notice a change."
        against: "Uncertainty comes with being so close. Late talks, loyalty and being told things first are all part of the friendship, and prove nothing further."
        close: "So count only what is new. Look for a shyness or a carefulness that was not there a year ago, and give it time to show."
      silence:
        with: warmth
        why: "This may be the one thing that you two cannot tell each other."
        for: "A friendship this close has already come through embarrassments, and there is a great deal of goodwill in it."
        against: "Silence feels safest when there is so much to lose. But a secret between people who share everything makes a small distance of its own."
        close: "So trust the friendship with a little of it. Ask whether {{ they.nom }} ever wondered about you two, and promise that any answer is all right."
      haste:
        with: steadiness
        why: "With so much already between you, a change is best made slowly."
        for: "You have time on your side, since a close friend is not about to vanish from your life."
        against: "It is tempting to rush, because you know each other so well already. But you would be a serious couple from the first day, with a friendship at stake."
        close: "So take it as slowly as you would with someone new. Suggest one evening that is a little more like a date, and see how it feels."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.pair | capital }} look ready to be more than best friends."
          lead: "Being best friends with {{ person.obj }} looks more like the start of a romance than a bar to one."
          for: "{{ card.nom }}, which {{ deed }}, is everything you already have. You have seen each other tired, cross and badly dressed, and still choose each other's company. Most couples take years to get there."
          against: "Against you was {{ card.nom }}, the fear of spoiling the friendship. It {{ deed }}, so it should be getting easier to speak. The person you would normally ask for advice is, awkwardly, the subject."
          close: "A friendship this good can usually stand one honest question. When you are alone together, ask {{ person.obj }} whether it has ever felt like more, and make it clear that either answer is all right."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          almost: "{{ person.pair | capital }} could become more than best friends, but you may both be scared of the risk."
          not-yet: "It is too soon to tell whether {{ person.nom }} feels more than friendship."
          "no": "For now, {{ person.nom }} seems to love you as a friend rather than romantically."
          lead: "{{ person.pair | capital }} are likely to stay friends for now, with the bigger question still open."
          for: "For you is {{ card.nom }}, which {{ deed }}. You matter to each other already, and that does not depend on how this turns out."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: best friends do nearly everything that couples do. The long talks and the late messages can mean romance to one of you and a normal Tuesday to the other."
          close: "You can be sure of the closeness, but you cannot read romance from it. Give yourself a few weeks to learn what you want, and notice whether {{ person.nom }} treats you any differently from other friends."
  friend-or-more:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "It looks as though {{ person.nom }} likes you as more than a friend."
          lead: "What {{ person.nom }} feels for you seems to have gone a little beyond friendship."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to attraction, the sort that shows in remembering your passing remarks and finding reasons to stay another ten minutes."
          against: "What has confused things is {{ card.nom }}, the fact that all of this can pass for being a good friend. But it {{ deed }}, and the signs should get easier to read. People with a friendship to lose tend to flirt in ways they can deny."
          close: "If the liking is mutual, a little encouragement should be enough to bring it out. Pay {{ person.obj }} a compliment you would not give your other friends, and resist turning it into a joke."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} may like you as more than a friend, without being sure of it yet."
          not-yet: "It is too soon to say that {{ person.nom }} feels more for you than friendship."
          "no": "For now, the way {{ person.nom }} likes you looks more friendly than romantic."
          lead: "{{ person.nom | capital }} seems fond of you, but has not clearly shown anything beyond friendship."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have not imagined the warmth. Your company is enjoyed for its own sake, which is more than some couples can say."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the signs can be read both ways. Good friends also text late and laugh at your jokes, so the same conversation can look like love at midnight and nothing much at breakfast."
          close: "Count on the friendship, and leave the romance an open question. Next time you are in company together, notice whether {{ person.nom }} treats you any differently from other friends."
  plus-one:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "You may be going as friends, but {{ person.pair }} could well come home as something more."
          lead: "{{ person.nom | capital }} seems to like the idea of being your date, and not only for the occasion."
          for: "For you is {{ card.nom }}, which {{ deed }}. Of everyone either of you could have gone with, it is the two of you. You get a whole evening dressed up and being mistaken for a couple."
          against: "{{ card.nom }} stands for the words “just as friends”, which made it safe to ask and safe to accept. It {{ deed }}, so they may not be needed much longer."
          close: "Being each other's plus-one lets you both try the idea without announcing anything. Late in the evening, tell {{ person.obj }} that you have liked being a date, and see what comes back."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, others]
          almost: "There could be more between {{ person.pair }}, but it is likelier to show after the big day."
          not-yet: "One evening as a plus-one is probably too little to make {{ person.pair }} a couple."
          "no": "{{ person.nom | capital }} probably does mean it as friends, at least for this occasion."
          lead: "{{ person.nom | capital }} is glad of your company for the occasion, and may not have thought further than that."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. People only agree to a long day in smart shoes with someone they really like having around."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the romance of the occasion itself. With the music, the clothes and everyone asking if you are together, almost any two friends could feel like a couple until midnight."
          close: "Enjoy going together, and judge it by how things feel once you are back in ordinary clothes. A few days later, ask {{ person.obj }} out for something with no other guests."
  pact:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} very likely remembers your marriage pact, and may mean it more than the joking suggests."
          lead: "Your pact with {{ person.obj }} may have been a safe way of saying something that was partly true."
          for: "For you is {{ card.nom }}, which {{ deed }}. Of all the people who could have been picked to grow old with, you chose each other. Even in fun, nobody offers that to a friend they cannot picture at breakfast."
          against: "Against you was {{ card.nom }}, the joke that has let you both avoid saying anything real. But it {{ deed }}. As the date gets nearer, it becomes harder to mention without wondering."
          close: "The pact gives you an easy way in, and nobody has to start with a wedding. Remind {{ person.obj }} of the deadline, and ask whether you ought at least to try dinner first."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} probably remembers the pact fondly, but it would take a real conversation to make it more."
          not-yet: "It is too soon to treat your marriage pact with {{ person.obj }} as a serious plan."
          "no": "Do not count on {{ person.obj }} treating your old marriage pact as a promise."
          lead: "Your pact with {{ person.obj }} shows real affection, but leaves open what either of you wants now."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. Behind the pact is a friendship that has lasted, and the pleasant thought that life together would be no hardship."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of expecting a birthday to do the work. The promise was easy to make when that age seemed impossibly far off, and reaching it does not change how anyone feels."
          close: "What matters is whether you would choose each other with no deadline at all. Answer that for yourself first, and if it is yes, ask {{ person.obj }}, “Did you ever mean any of it?”"
  kind-deed:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, silence]
          "yes": "Going to that much trouble for you suggests that {{ person.nom }} feels more than friendship."
          lead: "{{ person.nom | capital }} may have gone to all that trouble because it was easier than telling you something."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the time and thought behind what was done. A kind message would have been quite enough for friendship, and {{ person.nom }} chose to do a good deal more."
          against: "Against you was {{ card.nom }}, the worry that you are mistaking kindness for romance. But it {{ deed }}. Shy people often do their courting by being extremely helpful, and then hope that somebody notices."
          close: "A gesture like that deserves a warmer answer than “you're such a good friend”. Say how much it meant, and offer a thank-you dinner for just the two of you."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, ideal]
          almost: "There may be more than friendship in what {{ person.nom }} did for you, but one kindness cannot prove it."
          not-yet: "It is too soon to read romance into the trouble {{ person.nom }} took for you."
          "no": "A good friend could well do what {{ person.nom }} did, so do not take it as a declaration."
          lead: "What {{ person.nom }} did shows real care for you, without showing what kind."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You matter enough for someone to give up time and comfort for you. That much is certain, whatever name it goes by."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It warns that generosity is hard to read. Some people would do such a thing only for the person they love, and others have done it twice this month for the neighbours."
          close: "Enjoy being cared about, and let the rest of the friendship tell you what it meant. Thank {{ person.obj }} properly, then notice whether your company is sought out when there is no favour to do."
  not-ruin-it:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem to care for you a great deal, and to mean it about not wanting to lose you."
          lead: "{{ person.nom | capital }} seems to mean it about the friendship, and to value you too much to be careless with it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows how much you count. {{ person.nom | capital }} has looked at life without you in it, and did not like the view."
          against: "Against you was {{ card.nom }}, the fear that romances end and take the friend with them. Nobody can be argued out of that. But it {{ deed }}, so it may ease by itself."
          close: "There is real feeling here, but the answer stands unless {{ person.nom }} chooses to change it. Say that you value the friendship too, and then leave the subject alone. Keep your heart and your weekends open to other people."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} may be a little torn, but has chosen the friendship for now."
          not-yet: "Take it that {{ person.nom }} wants to stay friends, unless you are plainly told otherwise."
          "no": "Not wanting to risk the friendship is most likely {{ person.its }} gentle way of saying no."
          lead: "{{ person.nom | capital }} seems to care about you very much, and to be asking to stay friends."
          for: "{{ card.nom }}, which {{ deed }}, is the friendship itself. That part was no excuse. People do not take such trouble over their words for somebody they could do without."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the loophole. The reason sounds so fixable that you want to promise nothing would be ruined. But a kindly worded no is still an answer, and waiting on it can take years."
          close: "Believe {{ person.obj }} about both things, the caring and the limit. You are allowed to be disappointed, and to want a little room before things feel normal. Talk it over with a different friend, one who is not in the story."
  online:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, doubt]
          "yes": "What you have with {{ person.obj }} could well become a romance, even from a distance."
          lead: "{{ person.nom | capital }} seems to be coming back for your company, more than for whatever first brought you together."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have had nothing to go on but conversation, and it has been enough to keep you both turning up. Plenty of couples have less."
          against: "Against you was {{ card.nom }}, the screen between you. With no glances to read, anything tender can be passed off as a joke. It {{ deed }}, so the feeling should get easier to show."
          close: "The closeness is real enough to try a step further. Tell {{ person.obj }} that your talks are the best part of the day, and suggest a video call. If you ever meet, make it public and tell someone at home."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, means]
          almost: "{{ person.nom | capital }} may feel something too, but the distance makes it hard to turn into a romance."
          not-yet: "It is too soon to call it romance, while you know {{ person.obj }} only from a distance."
          "no": "{{ person.nom | capital }} may be happy keeping this as a long-distance friendship."
          lead: "{{ person.nom | capital }} seems to value you, and may not have pictured you outside the messages."
          for: "{{ card.nom }}, which {{ deed }}, is the friendship, and it counts. Somebody who keeps making time for you is a real friend, wherever they happen to be sitting."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all that you cannot see from here. You get {{ person.obj }} at chosen hours, and your imagination kindly supplies the rest. There is a whole daily life that you have not met."
          close: "Get to know more of the real person before you hang your hopes on a romance. Ask about ordinary things, and see whether a video call is welcome. Keep up your life nearby, and keep money and private pictures out of it."
out:
  warmth:
    with: silence
    why: "The fondness between you and {{ person.obj }} has been quietly deepening."
    for: "You already care for each other in the daily, unshowy way that couples take a long time to learn."
    against: "Any shyness between you is wearing off, and it is getting easier to say something fond without embarrassment."
    close: "So you can start to put a little of that fondness into words. Tell {{ they.obj }} how much you look forward to your time together, and see what comes back."
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} trusts you already, and trust is the slow part of falling in love."
    for: "You have been reliably there, with nothing to gain by it, and {{ they.nom }} will not have to wonder what you are really like."
    against: "Any fear that one wrong move would wreck the friendship is shrinking. It is sturdier than it may feel."
    close: "A friendship this solid will not be harmed by a small experiment. Invite {{ they.obj }} to something slightly more like a date than usual, and see how it feels."
  openness:
    with: past
    why: "{{ person.nom | capitalize }} is beginning to see you with fresh eyes."
    for: "You are open to this becoming something new, and you have a good friendship to build on."
    against: "The habit of being only friends is strong, but it is starting to loosen."
    close: "So stay open, and give the change room to happen by itself. Suggest something for just the two of you, and see how it feels."
failed:
  silence:
    with: warmth
    why: "Feelings are the hardest subject to be easy about, even with a friend."
    for: "There is real affection between you already. It has survived dull days and bad moods, and it could survive a moment of blushing."
    against: "It feels safer to say nothing, or to turn a tender remark into a joke. But then {{ they.nom }} could know you for years and never guess."
    close: "There is enough affection between you for one sincere remark to be safe. Tell {{ they.obj }} how much you enjoy {{ they.its }} company, without making a joke of it."
  past:
    with: openness
    why: "{{ person.nom | capitalize }} may be too used to the friendship to picture anything else."
    for: "You are open to trying things, and there are sides of you that {{ they.nom }} may never have seen."
    against: "Old habits keep you both to the same subjects and the same routine. It is so comfortable that nothing changes, whatever either of you feels."
    close: "A change of routine would let {{ they.obj }} see another side of you. Suggest doing something that neither of you has tried, and be beginners together."
  doubt:
    with: clarity
    why: "Almost anything that {{ person.nom }} does could be either romance or good friendship."
    for: "You know {{ they.obj }} well, and you can judge {{ they.its }} behaviour far more accurately than you could a stranger's."
    against: "The signs are uncertain, because long talks and private jokes are what friends share anyway. Searching them for a second meaning can spoil the time that you have together."
    close: "So use what you know of {{ they.obj }} to make one simple comparison. Think how {{ they.nom }} would treat any other friend, and count only the differences."
  others:
    with: steadiness
    why: "A change between you and {{ person.obj }} would be noticed by everyone who knows you both."
    for: "You are a loyal, steady friend, who can be trusted with something private."
    against: "Other people's curiosity can make you both self-conscious. When someone asks whether you are a couple, it is tempting to deny it too firmly."
    close: "So keep the question between the two of you. Find some time away from the others, and see how you are together with nobody watching."
  haste:
    with: steadiness
    why: "An idea like this takes getting used to, and you two may not be at the same stage."
    for: "You built this friendship patiently, one conversation at a time, and never needed to force any of it."
    against: "Impatience makes it tempting to say everything at once. That would ask {{ they.obj }} to catch up with all your thinking in a minute."
    close: "So go on at the pace that made you friends. Suggest one more thing for just the two of you, and save the big conversation for later."
  ideal:
    with: clarity
    why: "It is easy to assume that life with {{ person.obj }} would be just like now, only better."
    for: "You see {{ they.obj }} clearly, faults included, because people do not hide those from their friends."
    against: "It is easy to run ahead into a daydream of the perfect romance. Then a good afternoon together can feel disappointing, just because nothing more happened."
    close: "So go by the real person, and keep the daydream in its place. Spend an ordinary afternoon together, and notice how you both seem."
