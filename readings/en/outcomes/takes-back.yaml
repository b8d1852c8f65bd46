# The asker ended it and regrets it: whether the ex would have them back. Why it ended, how long ago, and whether there is contact are not known.
"yes": "{{ person.nom | capitalize }} looks open to the idea of trying again with you."
almost: "{{ person.nom | capitalize }} may well consider trying again, but would need reassurance first."
not-yet: "{{ person.nom | capitalize }} does not seem ready to think about trying again yet."
"no": "As things stand, the cards do not see {{ person.obj }} reopening the relationship."
dated: "{{ person.nom | capitalize }} may be ready to talk about trying again {{ time }}."
early: "A first sign of how {{ person.nom }} feels may come {{ time }}."
undated: "The cards cannot say when {{ person.nom }} might be ready to reconsider."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [past, doubt]
      "yes": "{{ person.nom | capital }} may well take you back, though it would happen slowly."
      lead: "{{ person.nom | capital }} may still care about you, but would have to choose freely to try again."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for whatever was good between you. That has not been wiped out by the way it ended."
      against: "Against you was {{ card.nom }}, the hurt of the break-up and the fear of going through it twice. It {{ deed }}, so things may be starting to heal."
      close: "The feeling may still be there, but a second chance needs trust as well. Work out what you understand now that you did not then. If {{ person.nom }} is willing to hear from you, say it once, simply, and accept the answer you get."
  failed:
    - helps: [clarity, warmth]
      hinders: [past, doubt]
      almost: "{{ person.nom | capital }} might take you back, but would need to believe that things would be different."
      not-yet: "{{ person.nom | capital }} does not seem ready to take you back, and may still be hurting."
      "no": "As things stand, {{ person.nom }} is unlikely to take you back."
      lead: "{{ person.nom | capital }} is likely to be careful, and in no hurry to risk another break-up."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your honesty. It is not easy to admit that you want back what you lost."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the memory of how things ended. Your feelings may have changed since, but {{ person.nom }} has had to get used to life without you, and that took effort."
      close: "You can be honest about wanting a second chance, but the choice belongs to {{ person.obj }}. Write down why it ended and whether that has really changed. Keep the page for yourself, and respect any request for space."
    - helps: [support, clarity]
      hinders: [others, ideal]
      almost: "{{ person.nom | capital }} might give you a second chance, but it cannot be hurried."
      not-yet: "It is too soon to know whether {{ person.nom }} will give you another chance."
      "no": "It is hard to hear, but {{ person.nom }} may not give you a second chance."
      lead: "The decision is up to {{ person.obj }}, who does not seem ready to try again so far."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a friend who remembers the whole story, and who will be kind to you about it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that regret only remembers the good days. It makes you feel that everything depends on one person saying yes, and that is a heavy way to wait."
      close: "Whatever {{ person.nom }} decides, you should not sit alone with the regret. Ask that friend how you seemed in the last months of the relationship. It may help you to be fairer to yourself, and clearer about what you want."
details:
  unsafe:
    signs:
      - "he|she hit|hurt|threatened|scared me, abus*, violent, afraid of him|her"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
    warning: "The cards will not point you back towards someone who hurt you."
    note: "Missing a person does not mean that leaving was wrong. Talk it over with a friend or a domestic abuse helpline first."
  told-no:
    signs:
      - "blocked me, told me not to, told me to leave|stop, restraining"
      - "told|asked me to stop texting|messaging|calling|contacting|ringing|writing, told|asked me not to contact|text|message|call|ring|write, told|asked me never to contact|text|message|call|ring, told|asked me to stay away, told|asked|said ... leave him|her|them alone, said ... never contact, not want to hear from me, wants nothing to do with me"
    warning: "You have been asked for distance, and the cards will not argue with that."
    note: "Regret is hard to carry in silence, so take it to a friend, and leave any next move to {{ they.obj }}."
    unless: ["not|never blocked"]
  another-chance:
    signs:
      - "^^ will|would _ give me another chance|shot|go $, ^^ will|would _ give me a second chance $"
      - "^^ will|would|do|can i get a second chance $, ^^ will|would|do|can i get another chance|shot $, ^^ is _ gonna give me another chance|shot $, ^^ is _ going to give me another chance|shot $, ^^ will|would my _ give me another chance|shot $, ^^ will|would _ give me one more|last chance|shot $, ^^ will|would my _ give me a second chance $, give me a redo, give me a do over"
    note: "Another chance is easier to give when it is clear what would be different this time."
    counsel: "Name the one thing that you would do differently, and if {{ they.nom }} will talk, offer that before you ask for anything."
    avoid: [failed.doubt, failed.ideal, out.clarity]
    unless: ["he|she|they give me"]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} may well give you another chance, if it is clear what would be different."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing now what you had. It takes some humility to want another try, and that can be moving to hear."
          against: "Against you was {{ card.nom }}, the memory of how it ended. Anyone who has been hurt once wants to know why it would not happen twice. But it {{ deed }}, so {{ person.nom }} may be able to listen."
          close: "Your best hope lies in what has changed, more than in how much you miss {{ they.obj }}. If contact is welcome, say it once in a few honest lines, and accept whichever answer comes."
      failed:
        - helps: [openness, clarity]
          hinders: [past, haste]
          almost: "{{ person.nom | capital }} might consider another chance, but slowly, and not on the old terms."
          not-yet: "{{ person.nom | capital }} does not seem ready to give you another chance yet."
          "no": "As things stand, the cards do not see {{ person.obj }} giving the relationship another chance."
          for: "{{ card.nom }}, which {{ deed }}, stands for what you have understood since. That is yours to keep, and will make you better at love whatever happens here."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the work that {{ person.nom }} has had to do to get over it. Your change of heart may arrive just as that is starting to succeed."
          close: "You can hope for another chance, but only {{ they.nom }} can offer it. Write down what you would do differently, without sending it, and respect any distance that you have been asked for."
  someone-else:
    signs: ["is seeing other|someone, new girlfriend|boyfriend|partner, is with someone, has moved on, is thriving"]
    note: "Nothing sharpens regret like seeing someone move on, so check that you would want this if they had not."
    counsel: "Stop following {{ they.its }} news for a fortnight, and see whether you miss the person as much when you cannot see the rest."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, past]
          "yes": "{{ person.nom | capital }} may still think warmly of you, but any return would have to be {{ they.its }} own idea."
          lead: "{{ person.nom | capital }} has been getting on with life since you ended it, which need not mean that you are forgotten."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you had was real, and you can now see its worth. People rarely stop caring altogether just because they have started being happy again."
          against: "{{ card.nom }} is the jolt of seeing {{ person.obj }} doing well without you. Nothing improves an ex like moving on. But the card {{ deed }}, so you should soon be able to tell regret from jealousy."
          close: "If there is to be another chance, it will not come from upsetting {{ person.its }} new life. Leave any new relationship alone, and reread your own reasons for ending things. Ask yourself which of them has actually changed."
      failed:
        - helps: [clarity, openness]
          hinders: [others, past]
          almost: "{{ person.nom | capital }} may still be fond of you, but that is some way from giving up a new life to come back."
          not-yet: "Now is not the time to ask {{ person.obj }} back, just as {{ they.nom }} may be finding happiness again."
          "no": "As things stand, {{ person.nom }} seems to have moved on and is unlikely to take you back."
          lead: "{{ person.nom | capital }} took you at your word when you ended it, and has been building a life from there."
          for: "{{ card.nom }}, which {{ deed }}, is your willingness to admit regret. You decided on what you felt at the time, and it takes honesty to look at that again."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the life {{ person.nom }} has made since. When we end something, we half expect the other person to stay where we left them. It can feel as though the break-up has only now happened to you."
          close: "Your regret deserves some care, even if it cannot change {{ person.its }} mind. Take a month away from photographs and news of {{ they.obj }}, and tell a friend what you wish you had done differently."
  cheated:
    signs: ["i cheated, one who cheated, my affair, i had an affair, left ... for someone|another"]
    note: "There would be trust to rebuild as well as a decision to reverse, and that is the slower job."
    counsel: "If {{ they.nom }} will hear you, own the betrayal without a single excuse, and ask for nothing in the same conversation."
    avoid: [failed.doubt, failed.ideal, failed.silence, out.clarity]
  ghosted:
    signs: ["ghost*"]
    note: "After a disappearance, an apology that asks for nothing has to come before any question."
    counsel: "Send one message saying that you were wrong to vanish, and leave it to {{ they.obj }} whether anything follows."
    avoid: [failed.ideal, failed.doubt, out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} may well hear you out, if you begin with a real apology for disappearing."
          lead: "Any way back to {{ person.obj }} starts with saying sorry for the silence, and asking for nothing."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have the explanation that {{ person.nom }} never got. People who are left without one tend to blame themselves, so the truth may come as a relief."
          against: "{{ card.nom }} is the silence, which got more embarrassing to break with every week you left it. But it {{ deed }}, which suggests that a late word could still be read kindly."
          close: "Owning up to vanishing will get you further than a breezy hello. Unless you have been asked to stay away, send one short message saying what you did and that {{ they.nom }} deserved better. Whether to answer is then up to {{ person.obj }}."
      failed:
        - helps: [clarity, openness]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} may listen to an apology for your disappearing, but trusting you again would take longer."
          not-yet: "It is too soon to ask {{ person.obj }} for another chance when the silence has never been explained."
          "no": "Do not count on {{ person.obj }} taking you back after the silence, though an apology may still matter."
          lead: "{{ person.nom | capital }} had to make sense of your silence alone, and may have found an ending in it."
          for: "{{ card.nom }}, which {{ deed }}, is to your credit. You can see now what disappearing did, and you are not pretending that you were just busy."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the time that went by without a word. For you it may have felt like a pause. {{ person.nom | capital }} had to check the phone, wonder and eventually stop, and may not want to risk that twice."
          close: "An apology is worth making even if it wins you nothing. First work out why you vanished. Then, if contact is not unwelcome, say sorry to {{ person.obj }} once, with no question at the end, and take silence as an answer."
  no-contact:
    signs: ["never contact, not to contact, not to call"]
    note: "Someone who has kept away because you asked will go on doing so until you say otherwise."
    counsel: "If you had good reason to ask for silence, honour it, and if not, one short message is enough to lift the ban."
    avoid: [failed.haste, out.warmth]
  temper:
    signs: ["in anger, temper, threw him|her out, told him|her to leave, heat of, drunk, in a row|fight"]
    note: "Words said in temper can be withdrawn, but the other person will want to know that they will not be used again."
    counsel: "Think first about what made you so angry, and whether it has been put right, before you take back the words."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [haste, past]
          "yes": "What you said in anger can probably be undone, and {{ person.nom }} may be hoping that you did not mean it."
          lead: "Most likely {{ person.nom }} is hurt, and is waiting to learn whether that was you or your temper speaking."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all that came before the row. A relationship is not usually ended by one sentence, unless both people are too proud to mention it again."
          against: "Against you was {{ card.nom }}, the heat in which you reached for the biggest thing you could throw. But it {{ deed }}, and you can both think now."
          close: "The words can be withdrawn, provided that you still want that with a cool head. Ask yourself what you were so angry about, since it may matter. If you feel safe and sure, tell {{ person.obj }} once that you did not mean the ending."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "There is a chance with {{ person.obj }}, but it will take more than saying that you did not mean it."
          not-yet: "It looks as though {{ person.nom }} needs longer to get over being told that it was finished."
          "no": "Do not count on {{ person.obj }} acting as if you had never ended it."
          lead: "It may be that {{ person.nom }} took you at your word, and has started to think about it seriously."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can tell the difference between what you shouted and what you feel, and you are willing to own it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: it has been said now. For you it was a moment, but the other person has learnt that any quarrel could be the last. And whatever drove you to it is still there."
          close: "Before trying to undo the words, find out what they were trying to say. Write down what you needed in that row, and whether it is something you could have with {{ person.obj }}. If it was to feel safe, talk to someone you trust first."
  panic:
    signs: ["panic*, got scared, cold feet, freaked"]
    note: "If fear made the decision, the thing to explain is what you would do the next time that it came."
    counsel: "Put a name to what frightened you, so that you could tell {{ they.obj }} in one sentence if you were asked."
    avoid: [failed.ideal]
  engaged:
    signs: ["engagement, proposed, wedding, divorce, separation, ex wife|husband"]
    note: "A parting of that size was probably grieved in earnest, so any way back would be a slow one."
    counsel: "If you do approach {{ they.obj }}, ask only for one conversation, and leave marriage out of it altogether."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} might be willing to talk about trying again, though any way back would be slow."
          lead: "{{ person.nom | capital }} may still care, and would need to understand what has changed since you ended it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can say that you regret it, without excuses. You two were once close to a whole life together, and that is seldom forgotten."
          against: "Against you was {{ card.nom }}, the hurt of that ending. It was probably grieved in earnest, and explained to all the relatives. But it {{ deed }}, and the wound looks less raw."
          close: "Honest regret may get you a hearing, but the answer belongs to {{ person.obj }}. Write down why you ended it and what is different now. If contact is welcome, say it once, and accept whatever comes back."
      failed:
        - helps: [openness, clarity]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} may hear you out, but that is a long way from having you back."
          not-yet: "{{ person.nom | capital }} is unlikely to be ready to think about having you back yet."
          "no": "Do not count on {{ person.obj }} taking you back after an ending of that size."
          lead: "{{ person.nom | capital }} may have worked hard to accept your decision, and be wary of undoing that work."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You chose as well as you could at the time, and it takes honesty to admit that you feel differently now."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the time since. While you were coming round to regret, the other person was learning to live without the future you had planned, and may have got quite far."
          close: "Your regret is real, but it cannot put {{ person.obj }} back where you parted. Before you say anything, talk through with a friend or counsellor whether your reasons for ending it have gone."
  greener:
    signs: ["butterflies, grass, find myself, see the world, career, for uni"]
    note: "You had to go in order to learn what you know now, but the other person has had the same time to change."
    counsel: "Work out what you went looking for, and whether you could now be content without it, before you say a word."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} may well have you back, if it is clear that you are choosing and not just returning."
          lead: "{{ person.nom | capital }} seems not to have shut the door, but would want to know what you learnt by leaving."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have seen the life that you left for, and you know now what you had. Perhaps you could not have learnt it any other way."
          against: "{{ card.nom }} is the hurt of having been left for something that sounded better. Nobody wants to be the fallback. It {{ deed }}, so that may have softened."
          close: "An honest “I was wrong about what I wanted” is the best thing you have to offer. If contact is welcome, say it to {{ person.obj }} once, ask for nothing on the spot, and respect the answer."
      failed:
        - helps: [clarity, openness]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} might hear you out, but would be slow to trust that you will not get restless again."
          not-yet: "{{ person.nom | capital }} does not seem ready to have you back just because you have found out what you lost."
          "no": "{{ person.nom | capital }} may have moved on while you were finding out that the grass was no greener."
          lead: "{{ person.nom | capital }} has had as long to change as you have, and may not be where you left things."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know far better now what matters to you, and that will be of use whatever happens."
          against: "Against you is {{ card.nom }}, which {{ deed }}. While you were discovering what you missed, {{ they.nom }} had to learn to do without you, and may have worked hard at it. Your good news could arrive as an upset."
          close: "Before you ask anything of {{ person.obj }}, be sure that it is more than disappointment with what came after. Write down why you wanted to leave, and whether any of it would be different now."
  years:
    signs: ["years ago|later|on, in 19*|20*, at <number>"]
    note: "After so long it would be less a return than a first date with a history."
    counsel: "After so many years, ask only to catch up, and spend the hour finding out who {{ they.nom }} became."
    avoid: [failed.haste, out.steadiness]
  changed:
    signs: ["sorted myself, i have changed, therapy, sober, grown up"]
    note: "Change is more convincing when it is noticed than when it is announced."
    counsel: "Keep up what you have changed for your own sake, and let {{ they.obj }} see it in how you take the answer."
    avoid: [failed.doubt, failed.ideal]
  text:
    signs: ["breakup text, over|by text"]
    note: "What was ended by message is better reopened in your own voice, if that would be welcome."
    counsel: "Send one line asking whether {{ they.nom }} would take a call, and keep the rest for your voice."
  apology:
    signs: ["apologi*, i was wrong, admit, sorry"]
    note: "An apology is worth most when it would stand even if the answer were no."
    counsel: "Say what you are sorry for and stop there, leaving the question of getting back together for another day."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "A sincere apology gives you a real chance with {{ person.obj }}, though the answer may take some time."
          lead: "{{ person.nom | capital }} is likeliest to be moved by an apology that names the hurt and asks for nothing."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are able to say that you were wrong. A person who has been left spends a long time wondering what they did, and it is a great relief to be told that the mistake was yours."
          against: "Against you was {{ card.nom }}, the hurt of the ending. But it {{ deed }}. What may remain is a sensible question about whether you would leave again."
          close: "Let the apology be complete in itself, and give {{ person.obj }} time to believe it. If contact is welcome, once is enough. Meanwhile, work out what you would do differently the next time you had doubts."
      failed:
        - helps: [openness, clarity]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} may accept your apology, and still need a good deal longer to think about taking you back."
          not-yet: "It is too soon to expect an apology to bring {{ person.obj }} back to you."
          "no": "An apology alone may not be enough for {{ person.obj }} to take you back."
          lead: "{{ person.nom | capital }} may value your apology without being able to trust the relationship again."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have faced your mistake, which many people never do, and being sorry is worth something whatever comes of it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the work {{ person.nom }} has had to do since you ended it. Getting used to being without someone is hard, and a person may be unwilling to risk doing it twice."
          close: "An apology is worth most when it would stand even if the answer were no. Check that yours would, leave the decision entirely with {{ person.obj }}, and have a friend to talk to while you wait."
  good-one:
    signs: ["good man|woman|one|guy, right one, mistake"]
    note: "You decided with what you knew then, and regretting it does not make you a fool."
    counsel: "Write down what you value in {{ they.obj }} now that you could not see then, and begin there if you get to talk."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "There may be a way back to {{ person.obj }}, though it would be for {{ they.obj }} to offer."
          lead: "It looks as though {{ person.nom }} remembers you with more warmth than you feel you have earned."
          for: "For you is {{ card.nom }}, which {{ deed }}. You see now what you had, and you are not making excuses about it. The kindness that you miss may also make for a fair hearing."
          against: "Against you was {{ card.nom }}: the hurt of having been left after doing nothing wrong. That makes anyone wary of a second time. But the card {{ deed }}, and it may have softened."
          close: "Knowing what {{ person.nom }} was worth counts for most if you also know why you left. Work that out first. If contact is welcome, you could say it once, and accept whatever answer comes."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, ideal]
          almost: "You might get a hearing from {{ person.obj }}, but being taken back would be a much slower matter."
          not-yet: "It does not look as though {{ person.nom }} is ready to risk being left again."
          "no": "Do not count on {{ person.obj }} taking you back, though regretting it does not make you a fool."
          lead: "It may be that {{ person.nom }} has done the hard work of getting over you, and is wary of undoing it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know now what it is to be treated well, and you will recognise it faster for the rest of your life."
          against: "Against you is {{ card.nom }}, which {{ deed }}: hindsight, which has polished this person to a shine. Something made you go, and someone can be truly good without the two of you having been right."
          close: "Your regret deserves a fair look before you ask anything of {{ person.obj }}. Write down what you felt in the month before you left, and whether that has changed or you are only lonely now."
out:
  clarity:
    with: doubt
    why: "A second chance is possible because you understand your own change of heart."
    for: "You are honest about why you left and about what you have learned since. That is the first thing that {{ they.nom }} would want to know."
    against: "Any swinging between relief and regret is settling down, and what you feel in the morning is more like what you felt the night before."
    close: "So you could give {{ they.obj }} a clear account, and one that will stay true. Put it in three sentences for yourself, including what would need to be different."
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} remembers more of your time together than the way it ended."
    for: "There was real affection between you, and your decision to leave did not cancel the kindness that came before it."
    against: "The hurt of the parting is softening. It is becoming possible for {{ they.obj }} to think of you without going straight to that last conversation."
    close: "As the hurt recedes, your affection is easier to believe. If you are on speaking terms, ask how the time apart has been for {{ they.obj }}, and listen before mentioning your hopes."
  steadiness:
    with: haste
    why: "What counts in your favour is that your regret is more than one lonely evening."
    for: "You are steady enough to want this without demanding it, and that makes you easier to trust a second time."
    against: "The urge to put everything right at once is passing. You could now hear “I need to think” without arguing."
    close: "That calm gives {{ they.obj }} room to choose freely, which any new start would need. Decide what small thing you would ask for, such as one conversation, and how you would accept a no."
failed:
  past:
    with: steadiness
    why: "The hurt of how it ended may stand between {{ person.obj }} and a second chance."
    for: "You can be steady, and mean the same thing for months together. That counts for more here than any promise."
    against: "Your mind has changed, but {{ they.its }} memory of the ending has not. Even welcome words from you would bring the question of whether it could happen again."
    close: "Only steadiness can answer that question, so make sure of yours first. Write down what you want today, and see whether you would still sign it in a month."
  haste:
    with: steadiness
    why: "Regret wants everything undone at once, and {{ person.nom }} may not move at that speed."
    for: "You have the patience to bear a painful feeling without handing it straight to {{ they.obj }}."
    against: "It is tempting to pour it all out in one long message and ask for an answer. To {{ they.obj }}, that could feel like a second upheaval on your timetable."
    close: "So be patient enough to let {{ they.obj }} set the pace this time. If contact is welcome, draft three sentences that demand nothing, and keep them for a week."
  doubt:
    with: clarity
    why: "Before {{ person.nom }} could answer, you would need to be sure what it is that you miss."
    for: "You are honest enough to question your own decision, and the same honesty can question the regret."
    against: "Missing a person and missing company feel very alike at night. If you are still in two minds, any new start would have the old uncertainty in it."
    close: "Give your reasons for leaving as honest a hearing as your regret. Write them out, and note beside each one whether anything has really changed."
  others:
    with: support
    why: "Starting again would have to be {{ person.its }} decision as much as yours."
    for: "You have people who will stand by you either way, and who can hear your regret without lecturing you."
    against: "{{ they.nom | capitalize }} may have taken advice since, or made other plans. However well you put your case, the answer is out of your hands and has to be respected."
    close: "So lean on your own people for the part that you cannot control. Tell one who knew you both, and ask what they remember you saying at the time."
  ideal:
    with: openness
    why: "The relationship that you want back may be a kinder version than the one that you had."
    for: "You are able to change your mind, which also means that you can imagine more than one happy future."
    against: "Regret remembers the best days and pictures walking straight back into them. {{ they.nom | capitalize }} may remember things differently, and neither of you is quite the same as before."
    close: "So use that open mind to picture something new. Describe a good ordinary week next year, once with {{ they.obj }} and once without."
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} can only go by what you have said, and that may be only half the story."
    for: "You still care how {{ they.nom }} might be feeling, quite apart from what you hope to get back."
    against: "Pride and guilt both make regret hard to say aloud. While any of it stays unspoken, {{ they.nom }} may take the goodbye as all that you feel."
    close: "Let your care for {{ they.obj }} decide what is worth saying. Write it out privately, then cross out every line that is there only to get a yes."
