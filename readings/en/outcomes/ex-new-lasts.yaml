# Whether an ex's new relationship will last, or who the ex is with now. It may be only suspected. Nobody is wished ill; yes means that it will stop hurting.
slow: true
"yes": "Whatever becomes of any new romance, it will stop hurting you."
almost: "Any new romance could go either way, but it should come to hurt you less."
not-yet: "It is too soon to tell what will come of any new romance."
"no": "The cards see no break-up there that is worth your waiting for."
dated: "{{ person.its | capitalize }} love life may lose its sting {{ time }}."
early: "You may first catch yourself minding less {{ time }}."
undated: "The cards put no date on anything in {{ person.its }} love life."
whole:
  out:
    - helps: [steadiness]
      hinders: [past, ideal]
      "yes": "Whether or not {{ person.its }} new romance lasts, it is going to stop hurting you."
      lead: "{{ person.its | capital }} love life will go its own way, and matter less to you every month."
      dated: "However long {{ person.its }} new romance lasts, you should mind much less {{ time }}."
      who: "The cards cannot see who {{ person.nom }} is with, but in your own future they show {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own life filling up again. There may already be hours when you forget to wonder about your ex, and those will join up into days."
      against: "Against you was {{ card.nom }}, your picture of the new couple, always laughing and well lit. It {{ deed }}, so the picture should fade. Nobody is really having that good a time."
      close: "You do not need them to split up in order to feel better. When you next want to find out how things are going for {{ person.obj }}, spend those ten minutes arranging something with a friend."
  failed:
    - helps: [support]
      hinders: [past, delay]
      almost: "{{ person.its | capital }} new romance may or may not last, but it should sting less before you find out."
      not-yet: "It is too early to say whether {{ person.its }} new romance will last, and it may hurt for a while yet."
      "no": "{{ person.its | capital }} new romance may last longer than you would like, so do not wait for it to end."
      lead: "The cards cannot see inside {{ person.its }} love life, only how much of your time it is taking."
      dated: "There is no telling how long {{ person.its }} new romance will last, but it should hurt less {{ time }}."
      undated: "There is no end date for {{ person.its }} new romance, and you would not want to live by one."
      who: "The cards cannot see who {{ person.nom }} is with, but the company you need is {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for a friend who will let you be unreasonable about this for an evening. Minding is perfectly natural, and saying so helps."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against waiting for the new couple to split up. That makes your good days depend on two other people having bad ones, and they could keep you waiting a long time."
      close: "A friend can make you feel better sooner than their break-up would. Have that evening and say all of it, then ask not to be told any news of {{ person.obj }} for a month."
    - helps: [clarity]
      hinders: [doubt, ideal]
      almost: "{{ person.its | capital }} new romance could go either way, but you should soon stop measuring yourself against it."
      not-yet: "It is too soon to know whether {{ person.its }} new romance will last, even for the two of them."
      "no": "{{ person.its | capital }} new romance could last, and it is no verdict on you if it does."
      lead: "Whatever {{ person.nom }} has with somebody else, it says very little about you."
      dated: "However long {{ person.its }} new romance lasts, you should stop comparing yourself {{ time }}."
      undated: "There is no telling how long {{ person.its }} new romance will last, and your worth does not depend on it."
      who: "The cards cannot say who {{ person.nom }} is seeing, but your own time is best spent with {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your common sense, which knows that you are seeing very little of the real story."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for comparison. It can feel as though you will have lost if they last, and won if they do not. But couples work or fail for reasons of their own."
      close: "You cannot judge their relationship from glimpses, and you should not judge yourself by it at all. Mute whatever brings you news of {{ person.obj }}, just for a fortnight, and spend an afternoon on something you are good at."
details:
  round-my-kids:
    signs: ["my|our|the kids|children|son|daughter & boyfriend|girlfriend|new|staying"]
    "yes": "The cards see you growing easier about this new person."
    almost: "You should come to feel easier about this new person, once you know a little more."
    not-yet: "It is too soon to tell what this new person will be to your children."
    "no": "The cards cannot vouch for a stranger, and they accuse nobody."
    note: "Wanting to know who is around your children is a parent's question, and a different thing from jealousy."
    counsel: "Ask your ex for a short, friendly introduction, and listen to what the children say without quizzing them."
    avoid: [failed.ideal, failed.delay, failed.doubt, failed.others, out.openness, out.clarity]
  shared-account:
    signs: ["netflix, spotify, logged into, shared account|calendar|album"]
    note: "A shared account shows just enough to hurt, without explaining anything."
    counsel: "Sign out of that account tonight, so that it cannot spring anything else on you."
    avoid: [failed.delay]
  what-sees:
    signs: ["what does he|she see in, same with her|him as, know about me"]
    "yes": "The cards cannot see inside their life, but they see it mattering less to you."
    almost: "You may never know that, and the wondering should ease."
    not-yet: "The cards cannot see inside their life, and the wondering may last a while yet."
    "no": "The cards cannot see inside their life, and no answer would settle much."
    note: "Underneath, the question is usually about what you were worth, and the new person cannot answer that."
    counsel: "Ask an old friend what they thought you brought to that relationship, and believe them."
    avoid: [failed.delay, failed.haste]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "The cards cannot see what goes on between {{ person.obj }} and somebody new, but you will come to wonder less."
          lead: "What {{ person.nom }} has with somebody new is probably more ordinary than you picture, and is no comment on you."
          who: "The cards can only sketch {{ person.its }} new partner as {{ kind }}, which takes nothing from you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know {{ person.obj }} as a real person, bad mornings included, and nobody is transformed by a change of partner."
          against: "Against you was {{ card.nom }}, the curiosity that writes their conversations for them and gives you a part in each. But it {{ deed }}, so the questions should come less often. Their evenings are mostly about what to have for dinner."
          close: "You already know enough about {{ person.obj }} to do without the details of the new romance. When a question nags, write it down and leave it for a week. See whether you still want the answer."
      failed:
        - helps: [support, clarity]
          hinders: [past, silence]
          almost: "You may hear a little about {{ person.its }} new relationship, but it is unlikely to settle your mind."
          not-yet: "It is too soon to know what {{ person.nom }} is like with somebody new, or what gets said about you."
          "no": "The cards cannot see inside {{ person.its }} new relationship, and doubt that knowing would comfort you."
          lead: "Whatever {{ person.nom }} sees in somebody new, it is not a list of things that you lacked."
          who: "The cards suggest only that {{ person.its }} new partner may be {{ kind }}, and they make no comparison with you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You were there for your own time with {{ person.obj }}, and you need nobody else to confirm what it was."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being shut out of a life that you used to know everything about. Each scrap of news answers one question and leaves you with three more."
          close: "You may really be asking whether you mattered, and the new partner cannot tell you that. Put the question to a friend who knew you both. Ask the same friend to spare you the updates."
  who:
    signs: ["who is he|she seeing|dating|with, who even is, is my ex already? seeing|dating|sleeping with? any*|some*, is he|she already? seeing|dating|sleeping with? any*|some*, has my ex got|found|met, has he|she got|found|met someone|somebody"]
    "yes": "The cards name nobody, but they see the question ceasing to hurt."
    almost: "The cards cannot say who is in {{ person.its }} life, but you should come to mind less."
    not-yet: "It is too soon to tell whether anyone new matters to {{ person.obj }}."
    "no": "The cards name nobody, and show no news that is worth watching for."
    note: "It is natural to wonder, though a name and a face seldom bring the relief that they promise."
    counsel: "Leave the name unsearched for a week, and see whether you still want it by then."
    avoid: [failed.delay, failed.ideal]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "The cards cannot name who {{ person.nom }} is seeing, but the question looks set to stop hurting."
          lead: "Whoever {{ person.nom }} may be with is an ordinary person, and less impressive than the one in your head."
          who: "No name is given, but if {{ person.nom }} has a new partner, picture {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own life filling up again. There are already hours in which you do not wonder, and there will be more of them."
          against: "Against you was {{ card.nom }}, the stranger you have invented, who has all the things you worry that you lack. But it {{ deed }}, and that figure should start to fade."
          close: "You do not need a name to get past this, because nobody is a new version of you. When you next feel like finding out who is with {{ person.obj }}, message a friend about your own weekend."
      failed:
        - helps: [support, clarity]
          hinders: [past, others]
          almost: "You may hear who {{ person.nom }} is seeing in time, and it should sting less than you expect."
          not-yet: "The cards name nobody, and wondering who {{ person.nom }} is with may ache for a while yet."
          "no": "The cards will not say who {{ person.nom }} is seeing, and finding out is unlikely to bring relief."
          lead: "Who {{ person.nom }} is with cannot be read here, and it would tell you nothing about your own worth."
          who: "The cards name nobody and confirm nothing, though anyone new for {{ person.obj }} might be {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is natural to wonder. You used to know everything about this person's days, and that habit outlasts the relationship."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the next question. A name makes you want a face, and a face makes you want to know since when. Each answer is sore, and none of them is the last."
          close: "Your curiosity is understandable, but you will sleep better for leaving it unfed. Mute {{ person.obj }} for a month, and ask your friends to keep any sightings to themselves."
  left-for:
    signs: ["left me for, cheated ... with, affair, mistress, his secretary, other woman|man"]
    note: "With a beginning like that, wanting it to fail is only human, and what you went through counts whether it does or not."
    counsel: "Tell one friend the whole of how it ended, anger included, so that you need no collapse to prove you were wronged."
    avoid: [out.clarity, failed.haste, failed.doubt]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, others]
          "yes": "Whether or not your ex stays with that person, it is going to stop hurting you like this."
          lead: "The cards cannot see how it ends for those two, but they do see you minding much less."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have had to get through something very unfair, and the life that you are putting together does not depend on theirs going wrong."
          against: "Against you was {{ card.nom }}, the wait for a verdict. It feels as if their splitting up would prove you right, and their lasting would excuse everything. But it {{ deed }}, and you are needing that less."
          close: "What happened to you was real, however long the new relationship lasts. Ask your friends to stop bringing you news of the pair for a month, and notice how the days feel."
      failed:
        - helps: [warmth, support]
          hinders: [past, ideal]
          almost: "The new relationship may have its troubles, but your relief is likelier to come from time than from that."
          not-yet: "It is too soon to tell whether your ex and that person will last, and too soon not to care."
          "no": "Do not count on your ex and that person splitting up to put things right for you."
          lead: "How your ex is really getting on with that person is something that you cannot see from outside."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You loved in good faith, and after the way this began, it is only human to want it to fail."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the picture that you have of them, made from scraps and always in good light. You are comparing that with your own worst evenings."
          close: "You deserve some peace that does not have to wait for their break-up. Mute whatever shows you the two of them, and say the unworthy things out loud to one loyal friend."
  wedding:
    signs:
      - "getting married, engaged, wedding, marrying, proposed"
      - "remarry*, remarried, marry her|him, get married, got married, just married, engagement, fiance, fiancee, tie|tying|tied the knot, put a ring on, newlywed~"
    note: "News of a wedding can hurt long after you thought that you were done, and it is no ruling on your time together."
    counsel: "Have a plan and good company for the day of the wedding, and ask not to be shown the photographs."
    avoid: [failed.doubt, out.clarity]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, others]
          "yes": "Whether or not {{ person.its }} marriage happens and lasts, the cards see it ceasing to hurt you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own life, which has been going on all this time and has good things in it that owe nothing to your ex."
          against: "Against you was {{ card.nom }}, the jolt of the news. A wedding can feel like a result being announced, in a contest you had not meant to enter. But it {{ deed }}, and the sting will fade."
          close: "You do not need their marriage to fail in order to be all right. Ask your friends not to pass on the details, and plan something you love for the day itself."
      failed:
        - helps: [support, steadiness]
          hinders: [past, others]
          almost: "{{ person.its | capital }} wedding will probably take place, and it should bother you less than you fear."
          not-yet: "It is too soon to know how {{ person.its }} new relationship will turn out, and the news is still raw."
          "no": "The cards see no break-up ahead for {{ person.obj }} that is worth your waiting for."
          for: "{{ card.nom }}, which {{ deed }}, stands for the people on your side. They will understand that you can be upset by this without wanting anybody back."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the question of why them and not you. Their wedding cannot answer that, and watching for cracks would keep you a guest at it for years."
          close: "What you had with {{ person.obj }} is not marked down because somebody else got a ring. Mute the photographs before they arrive, and say all the ungracious things once to a good friend."
  baby:
    signs: ["pregnant, baby, expecting"]
    note: "News of that size can knock the breath out of you, and nobody is owed your gladness."
    counsel: "Tell one friend how the baby news has really hit you, and excuse yourself from hearing any more for now."
    avoid: [failed.doubt, failed.delay, out.clarity]
  our-place:
    signs: ["our flat|house|home|bed|restaurant|place|apartment|spot|song"]
    note: "Seeing somebody else in what was yours together is a hurt of its own, quite apart from the break-up."
    counsel: "Take a route that avoids the old place for now, and find one spot that has only ever been yours."
    avoid: [failed.doubt]
  lookalike:
    signs: ["looks ... like me, my twin|clone|double"]
    note: "A likeness suggests that your ex has a type, and it does not make you replaceable."
    counsel: "Allow yourself one good laugh about the likeness with a friend, and then stop looking at the pictures."
    avoid: [failed.others]
  compare:
    signs: ["more than he|she loved, compare~, prettier, better than me, happier with"]
    note: "One love cannot be measured against another, and nothing felt now is subtracted from what you were given."
    counsel: "When you catch yourself measuring their happiness, put the phone down and do one thing towards your own."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, past]
          "yes": "{{ person.nom | capital }} is not necessarily happier with somebody new, and the comparison will stop hurting you."
          for: "{{ card.nom }}, which {{ deed }}, stands for what you know at first hand. You had happy days with {{ person.obj }} too, and nothing that happens now can go back and make them less so."
          against: "Against you was {{ card.nom }}, the habit of setting their best moments beside your worst. Any couple can look happy for the length of a photograph or a street. But it {{ deed }}, and the habit should loosen."
          close: "You know the whole of your own story and only a glimpse of theirs, so there is no fair comparison to make. Mute whatever brings you the glimpses for a fortnight, and see how you sleep."
      failed:
        - helps: [support, steadiness]
          hinders: [ideal, past]
          almost: "{{ person.nom | capital }} may be happy for now, but that does not mean happier than with you."
          not-yet: "It is too soon to know whether {{ person.nom }} is happier, since nearly every new couple looks it."
          "no": "The cards cannot say whether {{ person.nom }} is happier, and see no break-up worth your waiting for."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your own life and the people in it, who are not comparing you with anybody."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. You are comparing their beginning with your ending, and beginnings always win. Nobody has yet had to discuss the washing-up."
          close: "Your own happiness does not have to wait for theirs to go wrong. The next time you want to look at what {{ person.nom }} is doing, ring a friend and say so. Then make a plan for Saturday."
  fast:
    signs: ["moved on in|after|so, <number>|two|three|few days|weeks|months after, after|within <number>|two|three|a days|weeks|week|month, already, straight away"]
    note: "Moving on that fast shows how somebody copes with being alone, and is no measure of how much you mattered."
    counsel: "Stop counting the days that it took, and give yourself as many as you turn out to need."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, past]
          "yes": "Whether or not {{ person.its }} quick new romance lasts, it is going to stop hurting you like this."
          lead: "The speed shows how {{ person.nom }} copes with being alone, and is no measure of how much you mattered."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you know about your own time together. That took as long as it took to build, and nobody can have replaced it in a matter of weeks."
          against: "Against you was {{ card.nom }}, the insult of the speed. But it {{ deed }}. Some people cannot bear an empty evening, and a fast start tells you nothing either way about how a couple will do."
          close: "You are taking the slower way through this, and it does not mean that you are losing. Mute the pair of them for a month, and let a friend be indignant on your behalf."
      failed:
        - helps: [support, steadiness]
          hinders: [haste, others]
          almost: "{{ person.its | capital }} new romance may or may not be a rebound, but the shock of it will wear off."
          not-yet: "It is far too early to tell whether {{ person.its }} new romance will last."
          "no": "Do not count on {{ person.its }} new romance ending just because it began so fast."
          lead: "{{ person.nom | capital }} may have rushed past the hurt, which says nothing about what you were worth."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are feeling this because you meant it, and there are people who think the better of you for that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the counting. You work out the days, study the pictures and look for cracks, as though their failing would prove that you had mattered."
          close: "You mattered whether that romance lasts a month or a lifetime, so you need not stay for the result. Take it off your screen, and next time you want to look, message a friend instead."
  age:
    signs: ["half his|her age, younger, age gap, he is <number> & she is <number>"]
    note: "An age gap gives everyone something to say, but it predicts less than onlookers like to think."
    counsel: "Have your say about the age gap once, to a friend who will enjoy it, and then retire the subject."
    avoid: [failed.ideal]
  rebound:
    signs:
      - "rebound"
      - "after literally|only|just? _ days|weeks, days|weeks after we|our|the broke|split|breakup|break, moved on so? fast|quick|quickly, moved on already, already moved on, already has|got a new, already seeing|dating|with someone|somebody, jumped straight? into, straight after me|us"
    "yes": "Rebound or not, it will stop hurting you."
    almost: "It may be a rebound or may be more, and either way it should hurt you less."
    not-yet: "It is too soon to tell a rebound from the real thing."
    "no": "It may be more than a rebound, so the cards would not wait for it to end."
    note: "Nobody can tell a rebound until afterwards, not even the two people in it."
    counsel: "Ask your friends to spare you the updates for a month, and see whether you still want to know."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "Rebound or not, your ex's new romance looks set to stop hurting you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for getting over a break-up the slow way. It looks less impressive than finding someone new, but it does not have to be done twice."
          against: "Against you was {{ card.nom }}, the sting of seeming so quickly replaced. It {{ deed }}, so that should fade. How fast someone moves on mostly shows how little they like being alone, and is no measure of what you meant."
          close: "You can feel better without waiting to learn whether it is a rebound. Mute the pair of them for a month, and ask your friends to keep the bulletins to themselves."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          almost: "Your ex's new romance may well be a rebound, but even those can run for a good while."
          not-yet: "It is too soon for anyone to know whether this is a rebound, your ex included."
          "no": "It may be more than a rebound for your ex, so do not wait for it to end."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. What you had mattered to you, and nothing that your ex does next can go back and change it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the hope that it will all fall apart. That is very human, but it leaves your mood depending on how two other people's weekend went."
          close: "Your time together does not need this to be a rebound in order to count. Next time you want news of your ex, message a friend instead and make a plan for a weekend of your own."
  holiday:
    signs: ["holiday romance|fling, met on holiday|vacation"]
    note: "A holiday romance meets its first real test in an ordinary week at home, well out of your sight."
    counsel: "Leave the holiday romance to run its course, and plan a few days away for yourself."
  posts:
    signs: ["post~, insta*, photos, pics, facebook, tiktok, hard launch*"]
    note: "What gets posted is the best minute of somebody's week, and tells you nothing about the rest."
    counsel: "Mute both their accounts for a month, so that no picture can ambush you on a decent day."
  friend:
    signs:
      - "my best? friend|mate|sister|brother|cousin"
      - "my ex|old|former|own best? friend|mate, my bestie|bff|roommate|flatmate|housemate, a friend of mine, one of my friends|mates"
    unless: ["friend|mate|sister|brother|cousin said|says|told|saw"]
    note: "When it involves somebody close to you, there are two losses to get over, and you may take your time with both."
    counsel: "Ask your friend directly and in private, and say what you would rather not have to see or hear."
    avoid: [failed.ideal, failed.delay, failed.doubt, out.clarity]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [doubt, past]
          "yes": "Whatever is or is not going on with your ex so close to home, it will bother you less and less."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the friends who are simply yours, and the parts of your life that this does not touch."
          against: "Against you was {{ card.nom }}, the strangeness of an ex turning up in your own circle. But it {{ deed }}, and it should lose its hold. You can have no wish to be with somebody and still prefer them to shop further afield."
          close: "You do not need to know how their story goes in order to be all right. Tell your friends whether you want news of your ex or none, and plan an evening with people who have no part in it."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, others]
          almost: "There may be less to your ex's new closeness than it seems, but it may niggle for a while."
          not-yet: "It is too soon to tell what is going on with your ex and someone you know."
          "no": "The cards cannot say what your ex is up to in your circle, and it is not worth keeping watch."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are entitled to find this odd, and to want your friends to be straight with you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: having a front-row seat. With a stranger you would hear nothing, but in your own circle every shared lift and group photograph asks to be studied."
          close: "You cannot choose whom your ex sees, but you can choose how much of it you follow. If a friendship of yours is involved, say that you would prefer being told to guessing, and then mute the rest."
  ill-wish:
    signs: ["crash and burn, fall apart, give it how long, blow up, karma, implode"]
    note: "Hoping a little for a collapse is a very ordinary part of getting over someone, and harms nobody."
    counsel: "Make your prediction once, to a friend who will enjoy it, and then stop checking whether it has come true."
    whole:
      out:
        - helps: [openness, support]
          hinders: [past, others]
          "yes": "Whether or not {{ person.its }} new romance falls apart, you are going to stop needing it to."
          lead: "{{ person.its | capital }} new romance will have its ordinary troubles, and you will care about them less and less."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can admit to hoping for a disaster, which is honest and harms nobody. Crossness is often the first sign of getting your strength back."
          against: "{{ card.nom }} is the feeling that it would only be fair. You were hurt, and it seems wrong that there should be no bill. It {{ deed }}, so that grievance is losing its grip."
          close: "One day you will hear how it turned out for {{ person.obj }}, and be surprised at how little you feel. Until then, have one thoroughly ungracious evening with a friend, and plan something for yourself the morning after."
      failed:
        - helps: [clarity, support]
          hinders: [past, others]
          almost: "{{ person.its | capital }} new romance may hit trouble, but that would comfort you less than you expect."
          not-yet: "It is too early to know if {{ person.its }} new romance will fail, and too early for you not to care."
          "no": "Do not count on {{ person.its }} new romance collapsing just because it would be fair."
          lead: "There is no telling how {{ person.its }} love life is going, and wishing it ill is only your hurt talking."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you were hurt, and a few uncharitable wishes do not make you a bad person."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: waiting for the collapse. It keeps you in the audience of a show that you hate, with a poor view and no idea how long it runs. Meanwhile your own evenings go by."
          close: "You can feel better without anything going wrong for {{ person.obj }}. Mute the updates for a month, and ask friends not to bring you news, even the kind that you would enjoy."
  brings-them:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, others]
          "yes": "Whether or not {{ person.nom }} brings the new partner, the occasion should hurt less than you fear."
          lead: "{{ person.nom | capital }} may come alone or with company, and either way you look set to carry it off."
          for: "For you is {{ card.nom }}, which {{ deed }}: your own people. It is hard to keep staring across a room while someone is making you laugh."
          against: "Against you was {{ card.nom }}, the picture of the two of them walking in. But it {{ deed }}, and the real thing would be smaller. You have imagined that entrance in slow motion, and in life it is two people looking for somewhere to put their coats."
          close: "Be ready for {{ person.obj }} to bring someone, and it cannot catch you out. Ask a friend to stay near you at the start, and have a simple hello prepared."
      failed:
        - helps: [support, clarity]
          hinders: [others, past]
          almost: "{{ person.nom | capital }} may well bring the new partner, and after one bad minute you should be all right."
          not-yet: "It would still sting to see {{ person.obj }} arrive with someone, so go prepared for that."
          "no": "Do not count on {{ person.obj }} coming alone. Plan the occasion so that you can manage either way."
          lead: "You may not know whom {{ person.nom }} is bringing until the day, so plan for the harder version."
          for: "On your side is {{ card.nom }}, which {{ deed }}: you have had warning. You can choose whom you arrive with, where you sit and when you go home."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Knowing about a new partner is one thing, and seeing them in your old place is another, especially with people glancing over to see how you take it. Minding would be perfectly natural."
          close: "A little planning will keep the occasion from being all about {{ person.its }} guest. Agree a signal with a friend for stepping outside, and remember that a nod is all you owe either of them."
  same-pattern:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} is unlikely to be a different person with someone new, and that will stop mattering to you."
          lead: "{{ person.nom | capital }} has probably taken the same habits into the new relationship, since a new partner changes nobody."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know the whole story, including how good the beginning was. What can be seen of the new couple is only another beginning."
          against: "{{ card.nom }} is the fear that if it goes differently, the fault must have been yours. It was not. It {{ deed }}, so that question should loosen its hold."
          close: "How {{ person.nom }} treated you was wrong or right on its own, and needs no second case to prove it. Write down what you will not accept again, and let that be what you take from it."
      failed:
        - helps: [clarity, support]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} may well repeat the pattern, but you might never get to hear of it."
          not-yet: "It is too early to tell whether {{ person.nom }} has changed, as everyone behaves well at the start."
          "no": "You may never know how {{ person.nom }} treats someone new, and it would not change what happened to you."
          lead: "From outside, there is no seeing whether {{ person.nom }} is any different this time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you lived through, and it does not need confirming by anybody else."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the question behind your question, “Was it me?” It makes every happy photograph feel like evidence. But how a person treats a partner is their own doing, and you did not bring it on yourself."
          close: "You deserve to be believed without waiting for it to happen to someone else. Tell a friend the part that still hurts most, and give yourself a month off from news of {{ person.obj }}."
out:
  openness:
    with: others
    why: "Your own life is set to become more interesting to you than {{ person.its }}."
    for: "You are ready for new things, and beginning to want some that have no connection with {{ they.obj }} at all."
    against: "The thought of somebody else at {{ they.its }} side is losing its power. That person is turning into an ordinary stranger, with no bearing on your worth."
    close: "So the attention that went on the two of them is free for your own plans. Pick a place that holds no memories, and arrange to go there this month."
  steadiness:
    with: past
    why: "Each ordinary week of your own makes {{ person.its }} romances matter a little less."
    for: "You have kept going steadily, and built days that work without {{ they.obj }} in them. No news from that quarter can undo them."
    against: "The hurt of your own parting is healing over. Hearing {{ they.its }} name may still catch you, but it no longer takes the whole afternoon."
    close: "Keep to the routine that is doing the healing. If a date or a place is likely to be hard, plan something familiar and pleasant for straight afterwards."
  clarity:
    with: doubt
    why: "You are coming to see that {{ person.its }} choices now change nothing about what you had."
    for: "You understand your own story with {{ they.obj }}, both what was good and why it stopped. Nobody who comes later can rewrite it."
    against: "The need to know how serious it is will fade. One day you will leave the question unanswered and still enjoy your dinner."
    close: "Being sure of your own story makes it easier to leave theirs alone. Tell anyone who brings you news of {{ they.obj }} that you can do without it now."
failed:
  others:
    with: support
    why: "Whether a new romance lasts is up to the two people in it, and says nothing about you."
    for: "You have people who love you as you are, and who would not swap you for anyone."
    against: "It is hard to picture someone else in your place without comparing. But you see only the outside of their life, so the comparison is never fair."
    close: "So spend your time with the people who value you. Arrange to see one of them this week, and talk about something else."
  doubt:
    with: clarity
    why: "Nobody can tell from outside who really matters to {{ person.obj }} now, or for how long."
    for: "You are honest enough to know a fact from a guess, even when the guess would be a comfort."
    against: "One scrap of news suggests that it is serious, and the next that it is nothing. Your mood rises and falls with a story that you cannot check."
    close: "Stick to the facts, and there will be much less to upset you. For one week, look nothing up and ask nobody, then notice how you have slept."
  delay:
    with: openness
    why: "A new relationship can take years to show what it is, and you need not watch."
    for: "You have a life of your own to get on with, and every right to a fresh start."
    against: "It is easy to put your own life off until you know how this turns out. You could lose a whole season waiting for somebody else's news."
    close: "So make plans that do not depend on what happens to them. Put one thing that you want to do in the diary this week."
  past:
    with: warmth
    why: "The thought of {{ person.obj }} with someone new can bring back your own ending."
    for: "You have a loving heart, and minding this much does not make you spiteful."
    against: "An old wound can open at the mention of a name. You find yourself going through the break-up again, and wondering whether somebody else will get what you asked for."
    close: "Turn some of that love on yourself, as you would with a friend who was hurting twice over. Next time it stings, write down what you would tell that friend."
  ideal:
    with: clarity
    why: "Any couple seen from outside looks happier than two real people could be."
    for: "You have a clear memory of what life with {{ they.obj }} was like, including the dull and difficult parts."
    against: "In your picture of them it is always the first week, and nobody ever sulks or leaves the washing-up. It is miserable to feel shut out of something so perfect."
    close: "Correct the picture from what you know, with no ill will to anyone. List three things that you do not miss, and read them when the daydream starts."
  haste:
    with: steadiness
    why: "You want to know how {{ person.its }} story ends, and nobody can tell you yet."
    for: "You have self-control, and it has already carried you through some hard hours."
    against: "A jolt of jealousy wants something done at once, such as a pointed message or a question to a mutual friend. The relief lasts minutes, and the embarrassment much longer."
    close: "Your self-control only has to outlast the jolt. When one comes, leave your phone where it is and do something with your hands for twenty minutes."
