# Whether a partner or crush is over their own ex. The ex may have left, been left or died; no reading says that the asker is second best.
"yes": "That old relationship does seem to be in the past."
almost: "That old relationship looks mostly over, apart from the odd backward glance."
not-yet: "It may take more time for that old relationship to be left behind."
"no": "As things stand, the cards cannot say that the old attachment has faded."
dated: "That old relationship may start to matter less {{ time }}."
undated: "The cards put no date on anyone getting over an old love."
open:
  why:
    out: "An old love can linger as a habit well after the longing has gone."
    failed: "People go back over an old relationship for many reasons, and wanting it again is only one."
  any:
    out: "What is left of that relationship looks more like memory than longing."
    failed: "The feelings left from that relationship may not be sorted out yet."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [past]
      "yes": "{{ person.nom | capital }} seems to be over the ex, and is not looking back."
      lead: "The ex is part of {{ person.its }} past, and seems to matter less all the time."
      dated: "{{ person.nom | capital }} should be properly over the ex {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the present, and whatever is growing between the two of you. That owes nothing to anyone who came before."
      against: "Against you was {{ card.nom }}, the old attachment. But it {{ deed }}, which suggests that only a memory is left. People go on remembering someone long after they have stopped pining, and from outside it is easy to confuse the two."
      close: "The ex belongs to the past, and you are here now. Suggest a place that is new to you both, so that it reminds {{ person.obj }} of nobody but you."
  failed:
    - helps: [clarity, warmth]
      hinders: [past, delay]
      almost: "{{ person.nom | capital }} seems mostly over the ex, apart from the odd bad day."
      not-yet: "{{ person.nom | capital }} may need longer to get over the ex, and that is no reflection on you."
      "no": "{{ person.nom | capital }} may not be over the ex yet, but that does not make you second best."
      lead: "{{ person.nom | capital }} may still be making sense of how it ended, which is different from wanting the ex back."
      dated: "{{ person.nom | capital }} should be thinking about the ex much less {{ time }}."
      undated: "There is no date for {{ person.obj }} getting over the ex, and nobody else can hurry it."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know what you need. Wanting somebody's whole attention is entirely reasonable."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It stands for the old relationship. Feelings often run on after the ending, and nobody new can shorten that by being lovelier, funnier or more understanding."
      close: "You cannot get over the ex on {{ person.its }} behalf, but you can say what you need meanwhile. Ask yourself whether you feel wanted when you are together. If something is missing, ask for it without making any comparisons."
    - helps: [openness]
      hinders: [doubt, silence]
      almost: "{{ person.nom | capital }} is probably over the ex, though you may need to hear it to believe it."
      not-yet: "It is too soon to be sure that {{ person.nom }} is over the ex, and guessing will not settle it."
      "no": "{{ person.nom | capital }} may still have feelings about the ex, but you will only know by asking."
      lead: "Only {{ person.nom }} knows what the ex means now, and it may be less than you imagine."
      dated: "You should know whether {{ person.nom }} is over the ex {{ time }}."
      undated: "There is no date to give until {{ person.pair }} can talk easily about the ex."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you can accept that somebody had a life before you, so long as you know where you stand now."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the ex as you picture them. That rival is made from scraps, never has an off day, and may bear little resemblance to the real person."
      close: "You would cope better with the real story than with the one you imagine. Leave the ex's photographs and profiles alone, and ask {{ person.obj }}, at an easy moment, how that relationship looks now."
details:
  back-together:
    signs: ["back with his|her|their ex, back together with"]
    "yes": "The cards see no sign that those two are back together."
    almost: "Those two do not seem to be back together, though some tie may remain."
    not-yet: "The cards cannot tell whether things are quite finished between those two."
    "no": "The cards cannot say whether those two are back together, and would not have you guess."
    note: "It is a plain matter of fact, and you are entitled to ask."
    counsel: "Ask {{ they.obj }} directly whether they are together again, and give no more of yourself until you know."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "It does not look as though {{ person.nom }} is back with the ex."
          lead: "What is left between {{ person.obj }} and the ex looks more like loose ends than a reunion."
          for: "For you is {{ card.nom }}, which {{ deed }}: the fact that they broke up. People seldom do that without a reason, and the reason does not vanish because they are on speaking terms."
          against: "Against you was {{ card.nom }}, the way a scrap of news grows when you are alone with it. But it {{ deed }}, and the worry should shrink. Exes go on sharing friends, streets and the internet, and from a distance it all looks significant."
          close: "You have more reason to think it is over than to think it is back on. If you need to be sure, ask {{ person.obj }} directly when the chance comes. It is quicker than detective work, and more accurate."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} is probably not back with the ex, though they may still be in touch."
          not-yet: "It is too soon to tell whether {{ person.nom }} and the ex are back together or simply being civil."
          "no": "The cards cannot rule out that {{ person.nom }} is seeing the ex again, so ask before you assume either way."
          lead: "Where {{ person.nom }} stands with the ex is unclear from outside, and guessing will only wear you out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Yours is a plain question with a plain answer, and it is reasonable to want it before you get any fonder."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you have only scraps to go on. Two exes making up and two exes returning a saucepan look much the same to an onlooker, and worry always picks the first."
          close: "One straight answer from {{ person.obj }} would spare you weeks of piecing things together. When there is a natural moment, ask how things stand with the ex, and until then leave their profiles alone."
  entangled:
    signs:
      - "lives|living with|w his|her ex, still lives|living together, phone plan, separated but"
      - "divorce is not final*, not divorced yet, still legally|technically married, share a mortgage|lease|car|dog, own a house together, joint account|mortgage, still on the lease|mortgage"
    note: "Practical ties can outlast the feeling, and they can also be a way of not quite finishing."
    counsel: "Ask what the plan is for untangling things with the ex, and notice whether the answer has a date in it."
    avoid: [failed.others, failed.doubt, failed.ideal, out.steadiness]
    unless: ["ex is cat|dog"]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [means, past]
          "yes": "It does look over between {{ person.obj }} and the ex, with only practical things left to untangle."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fact that you know about the arrangement. What is talked about openly is usually as dull as it sounds."
          against: "Against you was {{ card.nom }}, the leftovers of a shared life. But it {{ deed }}, and those ties look like loosening. Feelings can end in a night, while leases and bills run to their own dates."
          close: "You can believe that it is over and still want the loose ends tied. Ask {{ person.obj }} which arrangements with the ex are temporary, and roughly when each is expected to finish."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, means]
          almost: "The romance is probably over for {{ person.obj }}, but life with the ex is not fully wound up."
          not-yet: "{{ person.nom | capital }} has not finished separating from the ex yet, whatever the feelings are."
          "no": "You cannot be sure that {{ person.nom }} is done with the ex while so much is still shared."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to know where you stand, and that is reasonable however good the explanations are."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a comfortable arrangement. The reasons for it may be perfectly true, and it also saves two people from the last, sad bit of parting."
          close: "You do not have to prove anything about the ex in order to say what you need. Tell {{ person.obj }} which part bothers you most, and ask what the plan is. A real plan will have a month in it."
  occasion:
    names:
      the wedding: "ex at the|our wedding, ex to the|our wedding"
      the funeral: "funeral"
      the anniversary: "their old? anniversary"
      the reunion: "reunion"
      the christening: "christening"
      the graduation: "graduation"
      the memorial: "memorial"
    note: "Occasions like {{ it }} call up a person's whole history, and marking that is different from wanting it back."
    counsel: "Ask why {{ it }} matters to {{ they.obj }} in that way, and say what would help you to feel easy about it."
    avoid: [failed.haste, failed.others, out.steadiness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} does seem to be over that ex, and {{ it }} is unlikely to change anything."
          lead: "For {{ person.obj }}, {{ it }} seems to be about a piece of personal history, with no wish to have it back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the life that you two have now. One day of remembering weighs very little against all the ordinary days on which you are chosen."
          against: "Against you was {{ card.nom }}, the old story coming round again. Such occasions bring out everybody's past along with the good clothes, and it is odd to have had no part in it. But it {{ deed }}, and the day should pass."
          close: "Somebody can nod to an old love and still be entirely yours. Tell {{ person.obj }} that {{ it }} gives you a twinge, and plan something for the two of you the day after."
      failed:
        - helps: [warmth, openness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} is probably over that ex, though {{ it }} may stir a memory or two."
          not-yet: "It is too soon to tell what {{ it }} means to {{ person.obj }}, who may not know either."
          "no": "{{ person.nom | capital }} may feel something about that ex around {{ it }}, which does not put you second."
          lead: "{{ person.nom | capital }} may have feelings about {{ it }} that are hard to explain without worrying you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can allow a person a past, and you are only asking where you stand in the present."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a history that you know only in outline. Sadness, loyalty and longing look much alike from outside, and if you are both being tactful you will never learn which it is."
          close: "You can respect the past and still ask for a little reassurance. At a calm moment, ask {{ person.obj }} what {{ it }} brings up, and say what would help you to feel easy."
  widowed:
    signs:
      - "widow*, late|dead wife*|husband*|partner|girlfriend|boyfriend, wife|husband|girlfriend|boyfriend died|passed"
      - "lost his|her wife|husband|partner|fiance|fiancee to, fiance|fiancee|partner died|passed, her|his grave"
    "yes": "There does seem to be room for you beside that memory."
    almost: "There looks to be room for you, though grief will have its days."
    not-yet: "Grief may need more time before there is all the room you hope for."
    "no": "For now, the cards see grief still taking up a good deal of room."
    dated: "There may be more room for you {{ time }}."
    undated: "Grief keeps no calendar, and the cards will not give it one."
    note: "Nobody gets over a death as they do a break-up, but a person can keep that love and still mean a new one."
    counsel: "Let the name be spoken freely, and notice whether {{ person.nom }} also makes plans that have you in them."
    avoid: [out.clarity, out.steadiness, failed.others, failed.silence, failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} does seem to have room for you, alongside the love that came before."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you. Someone who has loved and lost knows what company is worth, and does not go looking for it again lightly."
          against: "Against you was {{ card.nom }}, the fear that every memory is a comparison. It {{ deed }}, so that fear should ease. A photograph on a shelf is part of a life, and it is not keeping your seat."
          close: "{{ person.nom | capital }} can go on missing someone and still be wholly glad of you. Let the name be spoken easily, and suggest an outing somewhere that is new to you both."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} can make room for you, though there will be days when the grief comes first."
          not-yet: "{{ person.nom | capital }} may need more time to grieve before being ready for a new love."
          "no": "For now, grief may leave {{ person.obj }} less room for you than you need."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are being gentle about a loss that is not your own, and that is a generous thing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: grief, which keeps its own pace. A person can truly want to begin again and be undone by an anniversary. None of that is a judgement on you."
          close: "You can respect the one who was lost and still want a place of your own. At a calm time, ask {{ person.obj }} what feels possible now, and be honest with yourself about whether it is enough."
  rebound:
    signs: ["rebound, using me to get over, plaster, placeholder, replace his|her ex"]
    "yes": "You look like a good deal more than a rebound."
    almost: "You seem to be wanted for yourself, even if the timing was quick."
    not-yet: "It is too early to tell what this is to {{ person.obj }}."
    "no": "The cards do not call you a rebound, but cannot say that the past is settled."
    note: "The test is whether {{ person.nom }} is curious about you in particular, or only glad of the company."
    counsel: "Tell {{ they.obj }} something that matters to you, and see whether it is remembered and asked about next week."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "You look like much more than a rebound to {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for interest in you in particular. Someone who only wants a distraction does not ask many follow-up questions."
          against: "Against you was {{ card.nom }}, the shadow of the person before you. But it {{ deed }}, and it is getting fainter. Good people do not always turn up at a decent interval."
          close: "What you two have can be real even though it came soon after something else. Take {{ person.obj }} somewhere that is new to you both, and start a few memories that have nobody else in them."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "{{ person.nom | capital }} does seem to like you for yourself, but may still be getting over the ex."
          not-yet: "It is too soon to know whether {{ person.nom }} is ready for more than comfort."
          "no": "{{ person.nom | capital }} may not be over the ex yet, which is no reflection on you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are good to be with, and you have the sense to want to be more than a cure."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: a recent ending. People fresh from one can be very intense and not quite present, and may not know themselves how much is relief."
          close: "You can like {{ person.obj }} and still go slowly enough to protect yourself. Keep the pace easy for a couple of months, and notice whether the ex comes up less and you come up more."
  wrong-name:
    signs: ["call~ me by? her|his name, said her|his name, wrong name"]
    note: "That stings badly, though a name said for years can slip out of the mouth with no help from the heart."
    counsel: "Say once that hearing that name hurt, and go by how much care {{ person.nom }} takes over your feelings afterwards."
    avoid: [failed.others, failed.haste, out.steadiness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "That name looks like a slip of habit, and {{ person.nom }} does seem to be over the ex."
          lead: "Most likely the old name came out because {{ person.nom }} keeps it in the same drawer as yours, marked “partner”."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the times you have been got right, in name and in everything else. A word said daily for years wears a groove, and the tongue can fall into it with no help from the heart."
          against: "Against you was {{ card.nom }}, the sting, which was real. For a second you felt interchangeable. But the card {{ deed }}, and it should come to seem more clumsy than sinister."
          close: "A wrong name weighs very little against how {{ person.nom }} is with you every day. Say once that it hurt, so that it can be properly apologised for, and notice whether you are met with concern."
      failed:
        - helps: [clarity, openness]
          hinders: [past, silence]
          almost: "The name was probably just a slip, but you may need more than “sorry” from {{ person.obj }} to believe it."
          not-yet: "The wrong name is not enough to tell whether {{ person.nom }} is over the ex."
          "no": "The slip does not prove that {{ person.nom }} wants the ex, but it will rankle until it is talked about."
          lead: "The name shows that the ex was once a habit for {{ person.obj }}, and cannot show more than that."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be loved as yourself, and anyone would have been winded by hearing that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hurry to get past it. It is so embarrassing that it gets waved away in a moment, and you are left alone with it, listening for the next time."
          close: "You are entitled to more than a quick change of subject. Ask yourself whether the ex turns up in other ways too, then tell {{ person.obj }} how it felt and what you would like to hear."
  compared:
    signs:
      - "compar*, second best, wish~ i was|were, competing, one that got away"
      - "measure up, live up to, in her|his shadow, love of his|her life, prefer~ his|her ex, love~ her|him more than me, consolation prize, wish~ he|she had married, prettier|better than me"
    note: "You did not enter a competition, and it is fair to ask not to be measured against anyone."
    counsel: "When you next feel measured against the past, say so, and ask what {{ person.nom }} likes that is yours alone."
    avoid: [failed.ideal, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} seems to want you for yourself, and you are not second best to the ex."
          for: "{{ card.nom }}, which {{ deed }}, stands for what the two of you have that nobody had before. Your jokes and your way of spending a Sunday are not a version of anyone else's."
          against: "Against you was {{ card.nom }}, the ex as you imagine them. It {{ deed }}, so that figure should shrink. The real one had annoying habits too, and you have simply not been told about them all."
          close: "You do not need to outdo the ex, because what you offer is different. Ask {{ person.obj }} for a favourite memory of the two of you, and let yourself believe the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} does seem to value you, though the ex may still come to mind at times."
          not-yet: "{{ person.nom | capital }} may need longer to stop looking back at the ex, which is no reflection on you."
          "no": "{{ person.nom | capital }} may not have finished with the past, but that does not make you second best."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are the one who is here, on real days, and you want to be seen as yourself. That is a fair thing to ask."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a memory. An ex who is only remembered is never late, tired or in the way, so no comparison could be fair."
          close: "You cannot compete with a memory, and you should not have to. Change nothing about yourself to match it. If it feels safe, tell {{ person.obj }} once how it feels to be measured against the ex."
  children:
    signs: ["coparent*, co parent*, baby mama|daddy, kids together, handover, share a dog|child|son|daughter, mother|father of his|her, because of the boys|girls|kids|children"]
    note: "People who share the care of someone have to keep talking, and getting on well is often a sign that the heat has gone."
    counsel: "Leave the shared arrangements alone, and agree between you on what stays private to the two of you."
    avoid: [failed.haste, out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          "yes": "What {{ person.nom }} has with the ex looks like shared parenting, with the romance over."
          lead: "The closeness between {{ person.obj }} and the ex reads as two parents getting on with the job."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a peace that has been worked for. Exes who still burn for each other usually make a mess of handovers. Being easy together is more often a sign that the heat has gone."
          against: "Against you was {{ card.nom }}, the feeling of standing outside a family that was there before you. Anyone would feel it sometimes. But the card {{ deed }}, and your own place should start to feel firmer."
          close: "The ex is in {{ person.its }} life because of a child, and you are there by choice. Ask for a regular time that belongs to the two of you, and let the rest be logistics."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "It is probably just parenting between {{ person.obj }} and the ex, though the boundaries could be clearer."
          not-yet: "It may take time to feel sure that {{ person.nom }} and the ex are only parents now."
          "no": "The cards see no proof that {{ person.nom }} wants the ex, but that tie will not be going away."
          lead: "Being a parent binds {{ person.obj }} to the ex for good, and that alone tells you nothing about love."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are with somebody who takes being a parent seriously, and you would probably think less of anyone who did not."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a worry that is hard to voice. Anything you say can sound like an objection to a child, so you keep quiet and study the messages and the laughter from a distance."
          close: "You can respect the parenting and still ask where you fit. Tell {{ person.obj }} first that you would never want it cut short, then name one thing that would help you feel secure."
  keepsakes:
    signs:
      - "photo~, pics, pictures, lockscreen, letters, hoodie, shoebox, tattoo*, ring, her|his stuff|things"
      - "kept her|his|their cards|gifts|jumper|sweater|shirt|necklace|watch, old cards|gifts, mementos, keepsake~, their playlist, lock screen, photo album, still wears the"
    note: "People keep reminders of their own past for many reasons, and longing is only one of them."
    counsel: "Pick the one reminder that bothers you most, and tell {{ they.obj }} how it feels to come across it."
    avoid: [failed.haste, failed.others]
    failed:
      past:
        with: steadiness
        why: "What {{ person.nom }} has kept shows that those years mattered, but not whether they still pull."
        for: "You can live alongside somebody's history without needing to be the whole of it."
        against: "The past is harder to ignore when you can see it. A reminder that has become wallpaper to {{ they.obj }} is new to you every time."
        close: "So ask for your share of the present, calmly. Suggest making or keeping something that belongs to the two of you, and see whether it gets a place."
      silence:
        with: warmth
        why: "Only {{ person.nom }} can tell you why that reminder is still there."
        for: "You can ask about it kindly, as part of a life that you would like to know."
        against: "Until it is talked about, you can only guess what the reminder means, and it is easy to assume the worst."
        close: "So ask for the story behind it. Then say how it makes you feel, and notice whether that matters to {{ they.obj }}."
      doubt:
        with: clarity
        why: "A keepsake proves less than it seems to, in either direction."
        for: "You have better evidence to hand, in how you are treated and spoken of from day to day."
        against: "Doubt keeps going back for another look. A keepsake holds only the best of a relationship, so it will always make that one seem happier than it was."
        close: "So weigh it against the rest of what you know. For a fortnight, notice where {{ they.its }} time and attention actually go."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past]
          "yes": "The cards think {{ person.nom }} is over the ex, and that what is left is only a souvenir."
          lead: "{{ person.nom | capital }} seems to keep reminders of the ex as a bit of personal history, with no longing attached."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your everyday life together. You need no souvenir, because you are the one who is here."
          against: "Against you was {{ card.nom }}, the pang of coming across a reminder of the ex. But it {{ deed }}. People stop seeing their old things, and you may have thought about this more in a month than {{ they.nom }} did all year."
          close: "A keepsake from an ex is no match for the life you have now. You can still tell {{ person.obj }} that it stings a little, without asking for anything to go. Then take a new photograph together."
      failed:
        - helps: [openness, clarity]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} is probably over the ex, though the memories may still be tender ones."
          not-yet: "{{ person.nom | capital }} may not be ready to part with reminders of the ex, and that is no reflection on you."
          "no": "{{ person.nom | capital }} may still feel something about the ex, but that does not put you in second place."
          lead: "{{ person.nom | capital }} may be holding on to a time of life as much as to the ex who was in it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you are allowed to mind, and that you can say so without starting a quarrel."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for not knowing why the reminders are still there. People keep things out of love, sadness, guilt or never having tidied up, and all four look the same."
          close: "One gentle question will tell you more than any amount of wondering about the ex. Leave the keepsake where it is, and ask {{ person.obj }} what it means these days. Notice, too, whether your own feelings get a hearing."
  talks:
    signs:
      - "bring~ up, mention*, talk~ about, rant~, goes|going on about"
      - "brings her|him up, will not stop talking|going, will not shut up about, always on about, stories about his|her ex, moan~|complain~ about his|her ex"
    note: "Whether it is praise or complaint, you are allowed to say that you have heard enough about someone who is not there."
    counsel: "Next time the ex comes up, say lightly that you would rather hear about {{ they.obj }}, and see whether the subject stays changed."
    avoid: [failed.silence, failed.others, failed.doubt, out.clarity]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} seems to be getting over the ex, and the stories should thin out."
          lead: "{{ person.nom | capital }} probably mentions the ex because so many old stories happen to have the ex in them."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that {{ person.nom }} feels able to talk freely with you. People who are secretly pining tend to be more careful with the name."
          against: "Against you was {{ card.nom }}, the ex who keeps turning up in conversation. It {{ deed }}, so you should hear less of them. It takes a while to build up a stock of newer anecdotes."
          close: "The more you do together, the less there will be to say about the ex. Next time the name comes up, say pleasantly that you would rather hear about the person in front of you."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, others]
          almost: "{{ person.nom | capital }} may be over the ex, but has not quite finished talking about it."
          not-yet: "{{ person.nom | capital }} seems to be still working through the break-up, so expect to hear more about the ex."
          "no": "{{ person.nom | capital }} is unlikely to stop bringing up the ex without being asked."
          lead: "{{ person.nom | capital }} may keep mentioning the ex because the ending still does not make sense."
          for: "{{ card.nom }}, which {{ deed }}, is your patience. You have listened to a good deal about somebody you never chose to spend time with."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an old story that is still being sorted out aloud. It need not mean love. But praise or complaint, it leaves three at a table for two."
          close: "You can be a kind listener without being the one who hears all about the ex. If it feels safe, ask {{ person.obj }} for one evening with no past in it, and see how that goes."
  contact:
    signs:
      - "talking|talks to, text~, in touch|contact, just friends, still sees|follows|checks|goes, follows his|her ex, instagram, rings, for a drink|coffee with"
      - "meeting his|her ex, friends with his|her ex, calls|rings|messages his|her ex, at his|her ex, hangs out with his|her ex, lunch|coffee|drinks with his|her ex, ex still calls|rings|messages, likes his|her ex"
    note: "Keeping up with an ex can be harmless, and the harmless kind is usually done in plain view."
    counsel: "Instead of checking, tell {{ they.obj }} what kind of contact with an ex you are comfortable with, and ask the same."
    avoid: [failed.others, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} seems to be over the ex, even though they are still in touch."
          lead: "For {{ person.obj }}, keeping up with the ex looks more like habit than longing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the present, which is where you are. People can often be friendly with an ex precisely because nothing is at stake any more."
          against: "Against you was {{ card.nom }}, the lurch you feel when that name comes up on a screen. It {{ deed }}, so it should trouble you less. Hardly anybody enjoys it, whatever they claim."
          close: "Being in touch with an ex is a long way from wanting them back. If it feels safe, tell {{ person.obj }} what would keep you comfortable, such as hearing about it first-hand. Harmless contact is easy to mention."
      failed:
        - helps: [clarity, openness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} is probably over the romance, but not quite out of the habit of the ex."
          not-yet: "It is too soon to say that {{ person.nom }} has moved on while the contact continues."
          "no": "The cards cannot say that {{ person.nom }} is over the ex, though being in touch proves nothing more."
          lead: "{{ person.nom | capital }} may not have worked out yet what place the ex should have."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can tell what bothers you about this, and it is not petty to mind."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an old tie that was never quite undone. It may be entirely innocent and still use up attention that you would like to have."
          close: "You do not have to prove any feelings for the ex to say that the contact bothers you. If it feels safe, tell {{ person.obj }} which part stings, and see whether your comfort is taken seriously."
  long:
    signs:
      - "together <number> years, divorce*, marriage, ex wife|husband, first wife|husband|love"
      - "childhood|school|college sweetheart, ex fiance|fiancee, they were engaged|married, together for ... years, uni|college girlfriend|boyfriend, left his|her wife|husband"
    note: "A tie as big as that leaves marks on anyone, and having them is different from wanting it back."
    counsel: "Ask what {{ they.nom }} learnt from those years, and listen for whether the story is told as something finished."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} does seem to be over that old love, big as it once was."
          for: "{{ card.nom }}, which {{ deed }}, stands for the present. {{ person.nom | capital }} has a life to get on with, and the cards find {{ they.its }} attention there."
          against: "Against you was {{ card.nom }}, the sheer amount of history. Someone who mattered that much will turn up in stories, simply through having been there when they happened. But it {{ deed }}, and the cards read memory here without the longing."
          close: "A person can remember an old love well and have no wish to go back. Suggest somewhere that neither of you has ever been, and start on some stories with you in them."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} is mostly over that old love, though certain dates and places may still sting."
          not-yet: "{{ person.nom | capital }} may need more time to get over a relationship that mattered so much."
          "no": "The cards cannot say that {{ person.nom }} is completely over it, but that does not make you second best."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you offer in your own right. You are not applying for somebody else's old job."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the time that a big ending takes. People can go on mourning the future they expected long after they have stopped wanting the person."
          close: "You cannot hurry {{ person.obj }} out of the past, but you can ask where you stand today. Choose an easy moment, leave the ex's name out of it, and ask what {{ they.nom }} would like the coming year to hold."
  recent:
    signs: ["fresh out, just broke|split|got|come|came out, just broke|split, weeks|months before|ago, recently, got dumped, breakup, break up"]
    note: "The date of a break-up is a rough guide, since some people do their grieving before the end and some long after."
    counsel: "With the break so recent, keep things light for now, and notice whether it comes up less as the weeks pass."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} seems further past the ex than you would expect after such a recent break-up."
          lead: "The break-up is recent, but {{ person.nom }} may have done much of the grieving before it ended."
          for: "For you is {{ card.nom }}, which {{ deed }}: a real readiness for something new. Relationships are often over long before anyone says so, and the official date can be the last part of getting over them."
          against: "Against you was {{ card.nom }}, the ex who is still so recent as to turn up in most of the stories. But it {{ deed }}, and that name should come up less and less."
          close: "How {{ person.nom }} is with you will tell you more than counting the weeks since the split. Suggest somewhere that is new to you both, and start collecting some stories of your own."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "{{ person.nom | capital }} is getting over the ex, though with a break-up this recent there will still be bad days."
          not-yet: "It is probably too soon after the break-up for {{ person.obj }} to be fully over the ex."
          "no": "{{ person.nom | capital }} may still be grieving that relationship, which is no reflection on you."
          lead: "{{ person.nom | capital }} seems to be partway through getting over the break-up, and may not know how far."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed how recent it all is, and you are considerate enough to wonder what that is like."
          against: "Against you is {{ card.nom }}, which {{ deed }}: an ending that is still fresh. People say they are fine, and mean it, and then find the other person's mug. Missing a shared life does not have to mean wanting it back."
          close: "Be as careful of your own feelings as you are of {{ person.its }}. Ask what {{ they.nom }} would feel ready for so soon after the break-up, and keep your plans to about that size."
  go-back:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} does not look likely to go back to an ex, even given the chance."
          lead: "The cards see {{ person.obj }} remembering the old relationship without wanting to return to it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the present, which is where you are. {{ person.nom | capital }} knows how that other story went, including all the reasons why it stopped."
          against: "Against you was {{ card.nom }}, the shadow of the ex. But it {{ deed }}. An old name can give anyone a jolt, much as passing a former house does, without any wish to move back in."
          close: "The ex has a history with {{ person.obj }}, but you have what happens next. Say once that the subject makes you a little nervous, and then plan something for the two of you."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} will probably not go back, though the ex may still stir up some feeling."
          not-yet: "It is too soon to be sure that {{ person.nom }} has finished with all thought of going back."
          "no": "The cards cannot promise that {{ person.nom }} is done with the ex, but that does not make you second best."
          lead: "{{ person.nom | capital }} may have mixed feelings about the ex, which is a long way from deciding to go back."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be chosen outright, and that is a reasonable thing to want from anyone."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a history that you were not there for. Knowing it only in scraps, you may picture the ex at their very best and compare that with yourself on a Monday."
          close: "You cannot compete with the past, and you should not have to. If it feels right, ask {{ person.obj }} where things stand with the ex now, and see whether the answer matches what happens over the next few weeks."
  wishes-otherwise:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          "yes": "It does not look as though {{ person.nom }} regrets being with you, or wishes it had been the other one."
          lead: "That earlier love seems to be a memory to {{ person.obj }}, and you are the life."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being chosen over and over, on unremarkable mornings. That counts for more than having come first, which is mostly an accident of dates."
          against: "Against you was {{ card.nom }}, the one who came before, kept for ever young by never having to share a bathroom. You may think about that person more than your partner does. The card {{ deed }}, and the comparison should fade."
          close: "What you have together is real, and need not compete with a might-have-been. Ask {{ person.obj }} for a favourite memory of the two of you, and let yourself believe the answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "There may be an odd wistful thought in {{ person.obj }}, but that is a long way from regretting you."
          not-yet: "You may go on wondering about that earlier love until you hear from {{ person.obj }} that you are the one wanted."
          "no": "Nothing here says that you are second best to {{ person.obj }}, but the fear will not leave on its own."
          lead: "What {{ person.nom }} feels about that earlier love may be mostly a fondness for being that age."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are the one who knows this person now, and you have a share in the days that nobody from the past can claim."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a question that you hardly dare ask. So you answer it yourself, from a look or an old story, and you always give the reply that hurts most."
          close: "You have the real relationship, and you are allowed to want reassurance in it. Leave the old name out, and tell {{ person.obj }} that you have been needing to hear why it is you."
  how-long:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, delay]
          "yes": "It looks as though {{ person.nom }} is getting over the ex, and will have room for someone new."
          lead: "The ex should fade for {{ person.obj }} by degrees, with the odd bad week that means less than it seems."
          dated: "You could see {{ person.obj }} properly past the ex {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a hurt that is out in the open. People who admit that they are still mending generally get on faster than those who swear that they are fine."
          against: "Against you was {{ card.nom }}, the old relationship, which has been taking up the seat you would like. But it {{ deed }}, and its hold looks to be loosening."
          close: "The healing is under way, and it will not go faster for being watched. Listen for {{ person.obj }} mentioning the ex with no particular feeling, and until then keep your own week full."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, delay]
          almost: "In time {{ person.nom }} should get over the ex, though later than would suit you."
          not-yet: "It looks as though {{ person.nom }} has some way to go before being over the ex."
          "no": "Do not count on {{ person.obj }} being over the ex by any date that you have in mind."
          lead: "How long {{ person.nom }} takes is not in your hands, but how long you wait is."
          dated: "It is slow work, and {{ person.nom }} may not be free of the ex until it eases {{ time }}."
          undated: "There is no date for {{ person.obj }} being over the ex, and you cannot earn an earlier one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know where things stand, and you have been generous about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: grief, which keeps no appointments. It is tempting to be so understanding that you become part of the recovery, hearing all about the ex and asking for nothing."
          close: "You can be kind to {{ person.obj }} without putting your own life in the waiting room. Leave the long talks about the ex to other friends, and choose a day on which you will ask yourself how this is for you."
  still-in-love:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} does not seem to be in love with the ex any more."
          lead: "What {{ person.nom }} has left for the ex looks like memories, with the love itself in the past."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a heart that is free for the present. People can remember an old love, even kindly, and have no wish at all to be back there."
          against: "Against you was {{ card.nom }}, the thought of all that history you had no part in. But it {{ deed }}. When you imagine that relationship you get only the highlights, whereas {{ person.nom }} also remembers why it is over."
          close: "You do not seem to have a rival in the ex, so you can spare yourself the comparisons. Suggest doing something that is new to you both, and enjoy having a story of your own."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} is probably no longer in love with the ex, though some tenderness may remain."
          not-yet: "{{ person.nom | capital }} may still be sorting out old feelings for the ex, which need not mean being in love."
          "no": "{{ person.nom | capital }} may still feel something for the ex, but that is no measure of you."
          lead: "{{ person.its | capital }} feelings about the ex may be unfinished, and could be sadness as easily as love."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to want the true answer, and it is fair to hope for someone's whole heart."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for a past that may not have settled. Grief, guilt and old habit can all look like love from outside, and even the person feeling them cannot always tell which is which."
          close: "How you are treated now is a better guide than any guess about the ex. If you are close enough, tell {{ person.obj }} that you sometimes wonder, and ask what that relationship means today."
  ex-news:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} can be upset about the ex and still be over that relationship, and that looks to be the case."
          lead: "{{ person.nom | capital }} was probably shaken by an old memory, which is different from still being in love."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows that {{ person.its }} life is in the present. Being able to have such a feeling in front of you is a kind of trust."
          against: "Against you was {{ card.nom }}, the jolt of hearing about the ex. But it {{ deed }}. Such news can bring back old hurt, bruised pride or just the shock of time passing, all in someone who would not go back for anything."
          close: "One bad moment over an ex counts for less than all your ordinary days together. When things are calm, say, “That seemed to hit you hard,” and let {{ person.obj }} tell you which part did."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} is probably over the ex, though that reaction shows there is still a sore spot."
          not-yet: "{{ person.nom | capital }} may not have finished grieving that relationship, which need not mean wanting the ex back."
          "no": "The ex can evidently still upset {{ person.obj }}, but that does not make you second best."
          lead: "Hearing about the ex seems to have touched a hurt that {{ person.nom }} has not quite got over."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You saw the reaction and want to understand it. It is natural that it hurt to watch, and your feelings count here too."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It points to an ending that still aches. People can stop wanting someone long before they stop minding how it finished, and from outside the two look painfully alike."
          close: "You will learn more from a gentle question than from replaying that moment. Once it has passed, tell {{ person.obj }} that it left you a little unsure, and ask what hearing about the ex brought up."
out:
  warmth:
    with: past
    why: "What {{ person.nom }} can have with you is real and present, which no memory is."
    for: "You bring a warmth of your own, and it does not need to resemble anybody else's to be wanted."
    against: "The past is losing its pull. It is turning into something that happened, which can be mentioned without changing the mood of the room."
    close: "So spend your warmth on the present, and leave the past to fade. Suggest somewhere that neither of you has ever been with anyone."
  clarity:
    with: doubt
    why: "There is a difference between remembering an old love and wanting one back, and you can see it."
    for: "You judge people by what they do, and you can tell when somebody's attention is really on you."
    against: "Any suspicion that you are being compared is wearing thin, and a passing mention need not spoil a whole evening."
    close: "So believe your own eyes over the suspicion. Recall the last time {{ they.nom }} showed an interest in something that was yours alone."
  steadiness:
    with: others
    why: "An old relationship fades as ordinary days pile up on top of it, and they are piling up."
    for: "You are steady company, and you have no need to win a contest in order to know your own worth."
    against: "The other person is taking up less room than before, both in {{ they.its }} thoughts and in yours."
    close: "So carry on steadily, and give the past no more of your time than it needs. Plan one ordinary, pleasant thing for the two of you this week."
failed:
  past:
    with: steadiness
    why: "A relationship can be over for some time before a person has finished thinking about it."
    for: "You have your feet on the ground, and know that somebody else's history is no verdict on you."
    against: "Old hurt and old habit both look like longing from outside. Neither can be hurried, and sorting them out is not your job."
    close: "So keep your own footing, and give it a fair but limited time. Decide privately what you would need to see three months from now."
  doubt:
    with: clarity
    why: "You cannot see into {{ person.its }} memories, and guessing at them is uneasy work."
    for: "You think clearly when you have facts, and you do have some: how you are treated, and how often you are sought out."
    against: "Doubt takes any faraway look and supplies a face for it. No reassurance lasts long against that, because there is always another look."
    close: "So give your clear head the facts to work on. List what has really been said and done, and leave out whatever you had to imagine."
  silence:
    with: warmth
    why: "It is hard to know what is left of that relationship while the real question goes unasked."
    for: "You can ask about a tender subject gently, out of a wish to know someone rather than to catch them out."
    against: "Stepping round the question makes the ex seem more important. You may each be keeping quiet to spare the other, and both imagining worse."
    close: "One gentle question could end a lot of imagining. At an easy moment, ask how that time looks to {{ they.obj }} now."
  ideal:
    with: openness
    why: "Hardly anybody arrives with a heart that has never been used."
    for: "You are interested in how people came to be who they are, and that includes the parts before you."
    against: "It is natural to want every trace gone. By that standard one fond memory looks like disloyalty, and the things that really matter get lost among those that do not."
    close: "So be open about the history, and particular about the present. Name the one thing that truly bothers you, and raise only that."
  others:
    with: support
    why: "Whatever the ex still is to {{ person.obj }}, it is no measure of you."
    for: "You have people who know exactly what is good about you, and who have never thought of you as anyone's replacement."
    against: "It is easy to compare yourself with an ex whom you hardly know. You imagine only the good points, so the comparison is never fair."
    close: "So listen to those who know you, and keep out of the comparison. Next time the ex is on your mind, ring a friend."
  haste:
    with: steadiness
    why: "You cannot hurry the end of somebody else's old attachment."
    for: "You can take things a step at a time, giving no more of your heart than you are getting back."
    against: "It is tempting to press for a promise that it is all over. You might get the right words, and still be left wondering."
    close: "So go slowly, and judge by actions. For the next month, notice whether your effort is matched."
  strain:
    with: steadiness
    why: "Wondering about an ex is tiring, and it makes small things look large."
    for: "You are steady enough to ask a straight question and listen to the answer."
    against: "Watching for signs of an ex wears you out. Every message starts to look suspicious, and you are no wiser for it."
    close: "So ask once, calmly, and give the watching a rest. Say what has been bothering you, and notice how open the answer is."
