# Whether somebody will forgive the asker for a wrong. It may be small or grave, the person may be anyone, and an apology may or may not have been made.
"yes": "{{ person.nom | capitalize }} looks likely to put this behind you both."
almost: "You will probably be forgiven, though {{ person.its }} trust will take longer."
not-yet: "{{ person.nom | capitalize }} is not ready to put this in the past just yet."
"no": "The cards do not show forgiveness from {{ person.obj }} just now."
dated: "{{ person.nom | capitalize }} may begin to soften towards you {{ time }}."
early: "A first sign of a thaw from {{ person.obj }} may come {{ time }}."
undated: "The cards cannot say how long it will take for you to be forgiven."
open:
  how:
    out: "The way back to {{ person.its }} trust looks open, and it is a plain one."
    failed: "The way back to {{ person.its }} trust is slow, and cannot be hurried from your side."
  any:
    out: "What it takes is mostly time and honesty, and the outlook is good."
    failed: "What it takes is honesty and time, and perhaps more time than you would like."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [past]
      "yes": "You are likely to have {{ person.its }} forgiveness, and may be partway there already."
      lead: "{{ person.nom | capital }} is likely to come round on seeing that you understand the hurt."
      dated: "{{ person.nom | capital }} could be ready to put it behind you both {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you really do mind about this, and that will get through. Much of being hurt is the fear that the other person does not care."
      against: "Against you was {{ card.nom }}, the hurt itself. But it {{ deed }}, which suggests that the soreness will fade, even if nobody tells you when it has."
      close: "You have your regret to offer, and that is all anybody can fairly ask. If there is something to be sorry for, say so once, naming it and leaving out the excuses. Then be your usual self, and give {{ person.obj }} room to come round."
  failed:
    - helps: [warmth]
      hinders: [haste, delay]
      almost: "{{ person.nom | capital }} will probably come round, though forgiveness may take longer than you would like."
      not-yet: "{{ person.nom | capital }} does not look ready to put it behind you yet."
      "no": "Do not count on {{ person.its }} forgiveness just now, because it cannot be hurried."
      lead: "{{ person.nom | capital }} seems to need time more than further explanation."
      dated: "{{ person.nom | capital }} may come round {{ time }}, if there is no pressure to."
      undated: "There is no date for forgiveness, because only {{ person.nom }} can say when it has stopped hurting."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It shows that you are truly sorry for the hurt. That is an uncomfortable feeling, but it does you credit."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against wanting this over quickly. Asking whether things are all right yet gives the hurt person the extra job of making you feel better."
      close: "The best way to show that you are sorry is to give {{ person.obj }} time. One clear apology is enough, with a word that no reply is expected. When you itch to send another, talk to a friend instead."
    - helps: [clarity]
      hinders: [past, silence]
      almost: "{{ person.nom | capital }} may well come round, once it is clear that you understand why it hurt."
      not-yet: "{{ person.nom | capital }} is not ready to put it behind you yet, perhaps for a reason you have not heard."
      "no": "Do not count on {{ person.its }} forgiveness just now, while so much about the hurt is unclear."
      lead: "What hurt {{ person.obj }} may be a little different from what you are sorry for."
      dated: "{{ person.nom | capital }} could come round {{ time }}, after a chance to say how it felt."
      undated: "There is no date for forgiveness until {{ person.nom }} feels properly heard."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are not pretending that nothing is wrong. Many people never get so far."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the part of the hurt that you cannot see. You remember a thing you said or did, while the other person may remember feeling unimportant, and that lasts longer."
      close: "You can own your part without taking on the whole of it. Write a few lines about how it may have felt from {{ person.its }} side, and a few from yours. If a conversation is welcome, ask whether you have understood."
details:
  afraid:
    signs:
      - "he|she hit|hits|slapped|choked|threatened|punishes me, scared|afraid|frightened of him|her, made him|her hit"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
      - "he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"
    warning: "Whatever happened, your safety comes before being forgiven."
    note: "No mistake earns you being hurt or frightened. Someone you trust, or a domestic abuse helpline, can talk it through with you."
  found-messages:
    signs: ["found the|my|our|some old? messages|texts|chats"]
    note: "Messages can be read over and over, so the hurt of finding them tends to come back in waves."
    counsel: "If it feels safe, tell the truth about the messages in one go, so that nothing is left to come out later."
    avoid: [out.steadiness, out.warmth]
  brought-up:
    signs: ["brings|brought|bringing it up, throws it in my face"]
    note: "A hurt that keeps coming up usually has one part still unanswered, though you cannot be tried for it for ever."
    counsel: "At a calm time, ask which part still hurts, and agree on a way to talk about it that is fair to you both."
    avoid: [out.steadiness, failed.haste, failed.others, failed.silence]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, silence]
          "yes": "It looks as though {{ person.nom }} will stop bringing it up, once the last sore part has been heard."
          lead: "It probably keeps coming up because one part of the hurt has never been answered for {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the wish, on both sides, to be past this. People often declare a thing over because they want it to be, and then find that their feelings were not informed."
          against: "Against you was {{ card.nom }}, the old offence that gets called as a witness in every new argument. You have both grown tired of it. But the card {{ deed }}, and it may be nearly talked out."
          close: "One proper conversation could do more than apologising for ever. If you want to, ask {{ person.obj }} at a peaceful moment what still hurts. It is fair to expect that it then stays out of other quarrels."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, strain]
          almost: "It should come up less as time goes on, though {{ person.nom }} may still reach for it in a row."
          not-yet: "It does not look as though {{ person.nom }} has finished being hurt by it yet."
          "no": "Do not count on {{ person.obj }} dropping it unless the two of you deal with it differently."
          lead: "For {{ person.obj }} the old mistake may have become the quickest way of saying “I'm hurt” about anything."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You accept that it happened, and you are entitled to be judged on who you have been since."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a trump card. It ends any argument, so it keeps getting played, and you can never raise a complaint of your own. Apologising yet again does not seem to use it up."
          close: "You can be sorry for what you did without standing trial for ever. If it feels safe, ask {{ person.obj }} what putting it behind you would take. If there is no answer, or it is used to keep you small, talk to someone outside."
  not-done-yet:
    signs: ["i want to skip|miss, if i skip|miss, if i do not go"]
    "yes": "Any hurt feelings look likely to pass."
    almost: "You will probably be forgiven, after a grumble or two."
    not-yet: "It may take a while for your choice to be accepted."
    "no": "The cards would expect some hurt feelings, which does not make you wrong."
    note: "Staying away is a choice that you are allowed to make, and it goes down best when it is announced early."
    counsel: "Give the news yourself, in good time, and offer another day together in the same breath."
    avoid: [out.clarity, out.steadiness, failed.silence, failed.past, failed.strain, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "You are likely to be forgiven{% if known %} by {{ person.obj }}{% endif %} for doing this your own way, after some disappointment."
          lead: "Any hurt over your change of plan should pass, especially if {% if known %}{{ person.nom }} hears{% else %}they hear{% endif %} it from you first."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is an affection that does not hang on one occasion. If anyone minds, it is because they wanted to share the day with you, and there will be other days."
          against: "Against you was {{ card.nom }}, the weight of what is expected. But it {{ deed }}. A break with custom that seems unthinkable beforehand has a way of becoming a story that gets told quite fondly."
          close: "The choice is yours to make, and it will hurt less if nobody feels unwanted. Break the news yourself, kindly and without a long defence, and offer another date to be together."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "You will probably be forgiven{% if known %} by {{ person.obj }}{% endif %} for your plan, though you may hear about it for a while."
          not-yet: "The disappointment over your plan may take {% if known %}{{ person.obj }}{% else %}them{% endif %} longer to get over than you hope."
          "no": "Expect some hurt feelings{% if known %} from {{ person.obj }}{% endif %} over your plan, which does not make you wrong to want it."
          lead: "How soon you are forgiven{% if known %} by {{ person.obj }}{% endif %} depends a good deal on how the news of your plan arrives."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have your reasons, and you are thinking about other people's feelings while there is still time to be considerate."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the occasion as someone else has pictured it, with everybody together. To you this is a decision about one day, but they may hear it as news of how much they matter."
          close: "If you do it, answer that fear before you give your reasons. Say early and in your own voice that you love them, tell them what you have decided, and suggest another way to mark the day."
  care-home:
    signs: ["care|nursing home, moving|moved her|him|mum|dad|mom out, into a home"]
    note: "Some decisions hurt even when they are made out of love, and anger at the loss often lands on whoever is nearest."
    counsel: "Keep visiting, and when the anger comes, agree that it is hard instead of explaining the move again."
    avoid: [out.clarity, failed.past, failed.silence, failed.haste]
  cheated:
    signs: ["cheat*, affair, unfaithful, slept with, kissed someone|another|his|her"]
    note: "After a betrayal, healing comes with bad days among the good, and the pace belongs to the one who was hurt."
    counsel: "Answer fair questions truthfully, and remember that being sorry does not oblige you to be watched or punished."
    avoid: [out.steadiness, out.warmth]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} may get past the cheating in time, though that would not by itself put things back."
          lead: "If {{ person.nom }} makes peace with the cheating, it will come slowly, with bad days among the good."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for owning what you did. Honesty kept up over many ordinary days does more than any apology, however well it is worded."
          against: "Against you was {{ card.nom }}, the rawness of the hurt. But it {{ deed }}, so the worst may ease. A day when it all comes back does not mean that nothing has healed."
          close: "You can be truthful and patient, and the pace belongs to {{ person.obj }}. Answer what you are asked, respect any distance that is wanted, and take your own guilt to a friend or counsellor."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, haste]
          almost: "{{ person.nom | capital }} may come to terms with the cheating, though things may not be as they were."
          not-yet: "{{ person.nom | capital }} is not ready to get past the cheating, and cannot be hurried."
          "no": "Do not count on {{ person.obj }} getting past the cheating as things stand, however sorry you are."
          lead: "{{ person.nom | capital }} may still be working out what the cheating has changed, and that takes as long as it takes."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are calling it what it was, and you mind the hurt that it caused. What you did is not the whole of you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the broken trust. You naturally long to hear that it is all right, but each time you ask, the person you hurt is given the job of comforting you."
          close: "You cannot earn a pardon by a set date, but you can be someone who would not do it again. Leave {{ person.obj }} room, and talk to a counsellor about how it came to happen."
  friends-ex:
    signs: ["mate~|friend~|sister~|brother~ is? ex|crush"]
    note: "With a friend's old love, the sorest part is often how they came to find out."
    counsel: "Offer to hear how it felt, and keep the ex out of sight and out of the conversation for now."
  snooped:
    signs: ["diary, journal, went|going|looked through his|her|their, read|reading his|her|their texts|messages|phone|emails, snoop*, checked his|her phone"]
    note: "What stings about being checked on is not having been asked, so leave whatever you found out of the apology."
    counsel: "Say sorry for looking, with no “but”, and let {{ they.obj }} decide what privacy should look like from now on."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} looks likely to get over your reading what was private, though trust will take a little longer."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know that you crossed a line, and it is far easier to make peace with somebody who does not need that explained."
          against: "Against you was {{ card.nom }}, the horrible feeling of having been read. A person goes back over everything they wrote, seeing it with your eyes. But it {{ deed }}, and that rawness should wear off."
          close: "A plain apology will do a lot, so long as nothing you read is tacked on to it. Tell {{ person.obj }} that you are sorry you looked. After that, every day that private things stay private says it again for you."
      failed:
        - helps: [openness, steadiness]
          hinders: [doubt, past]
          almost: "{{ person.nom | capital }} will probably get over your looking, but may be guarded around you for a while."
          not-yet: "{{ person.nom | capital }} needs more time to get over your reading something so private."
          "no": "An apology alone is unlikely to win back {{ person.its }} trust after what you read."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You care about the trust that was lost, and what you do from here is in your own hands."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you cannot unread it. {{ person.nom | capital }} is left wondering how much you saw, and having to think twice before leaving anything on the table."
          close: "You cannot take back the looking, but you can be somebody who does not look again. If you are asked what you read, answer fully. Then give it time, without asking every few days whether things are all right."
  screenshot:
    signs: ["screenshot, wrong person|chat|group, behind her|his|their back, overheard"]
    note: "It will be tempting to apologise for the accident, but it is the words that need the apology."
    counsel: "Say sorry aloud instead of in another message, and be truthful about which part, if any, you meant."
  secret:
    signs: ["secret, telling her|his|their sister|brother|mum|mom|friend~, told everyone, blabbed"]
    note: "A confidence cannot be taken back, but you can be honest about exactly who knows."
    counsel: "Tell {{ they.obj }} exactly what you passed on and to whom, and ask that person to let it travel no further."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} should get over your letting the secret out, though it may be a while before you are told another."
          lead: "The way to make it up with {{ person.obj }} is a plain apology and an honest account of who knows."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are sorry, and you were close enough to know in the first place. That closeness is older and bigger than one loose moment."
          against: "Against you was {{ card.nom }}, the shock of finding that something private had got out. But it {{ deed }}, and the anger should cool. The worst part for {{ person.obj }} is probably walking into a room and wondering who has heard."
          close: "You can mend a great deal by ending that wondering. Tell {{ person.obj }} exactly what you said and to whom, and ask whether there is anyone you should speak to."
      failed:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} will probably get over your telling the secret, but will be careful what you hear for a while."
          not-yet: "{{ person.nom | capital }} is not ready to let you off for sharing the secret just yet."
          "no": "Do not count on an apology alone to put things right with {{ person.obj }} after a broken confidence."
          lead: "Making up for telling the secret will depend on {{ person.obj }} seeing, over time, that things are safe with you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that it was not yours to tell, and you mind. Most people have done it once, and minding is what stops the second time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a secret cannot be collected back in. {{ person.nom | capital }} lost the chance to choose who heard and when, and may still be dealing with that after you have finished saying sorry."
          close: "Your discretion from now on will say more than repeated apologies. Own up once, fully, and give {{ person.obj }} room. If anyone asks, say, “I shouldn't have mentioned it,” and change the subject."
  lied:
    signs: ["lied, lying, a lie"]
    note: "One untruth makes people wonder about the rest, so it is best if nothing is left to come out later."
    counsel: "If it feels safe, give {{ they.obj }} the whole truth in one sitting. If you hid it out of fear, tell a friend first."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} should be able to get past the lie, provided that the whole truth comes from you."
          lead: "The way back to {{ person.its }} trust is to own the lie completely and leave nothing to be found later."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are sorry, and there is plenty between you that was true. Most people can understand a lie told out of fear, having told one themselves."
          against: "Against you was {{ card.nom }}, the question that every lie raises, which is “What else?” But it {{ deed }}, and that doubt can be put to rest. It is the second instalment of a confession that does the lasting damage."
          close: "Tell all of it at once, and {{ person.nom }} will only have to get over it once. Use the words “I lied”, say what you were afraid of without making it an excuse, and answer any questions patiently."
      failed:
        - helps: [openness, steadiness]
          hinders: [doubt, past]
          almost: "{{ person.nom | capital }} will probably get past the lie, though trusting your word again will take longer."
          not-yet: "{{ person.nom | capital }} is not ready to put the lie behind you both just yet."
          "no": "Do not count on one apology to undo the lie for {{ person.obj }}. Trust comes back more slowly than that."
          lead: "Getting past the lie will depend on {{ person.obj }} finding, again and again, that what you say is so."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You regret it, and being truthful from here is entirely within your power."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a lie makes the other person feel foolish for having believed you. That can hurt more than the thing you hid, and it sends them back over other conversations, wondering."
          close: "Being reliably honest will do more than asking whether things are all right yet. Put right what was untrue when you are ready, and then simply mean what you say. One lie does not cost you your right to privacy."
  drunk:
    signs: ["drunk*, wasted, tipsy, hammered, had too much"]
    note: "The drink may explain it, but an apology goes further when the drink is left out."
    counsel: "Apologise once, sober and by daylight, for the thing itself, and say what you will do differently next time."
  their-family:
    signs:
      - "said & about her|his|their mum|mom|mother|dad|father|sister|brother|kids|children|family|son|daughter|parents"
      - "insulted|criticised|criticized|slagged|mocked his|her|their mum|mom|mother|dad|father|sister|brother|kids|family|parents, rude to|about his|her|their mum|mom|mother|dad|father|sister|brother|kids|family|parents"
    note: "Remarks about family sting more than remarks about ourselves, so this may take a proper apology."
    counsel: "Take back whatever was unfair about the family, and keep any real complaint for a calmer day."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [haste, past]
          "yes": "{{ person.nom | capital }} looks likely to get past what you said, given a proper apology."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything else {{ person.nom }} knows about you. One bad sentence has to be weighed against a great many kind ones."
          against: "Against you was {{ card.nom }}, the remark itself. People may say what they like about their own family, but it cuts deep when anybody else does. Still, it {{ deed }}, so the sting should ease."
          close: "You can be forgiven for this, so long as you do not try to be right about it too. Say that you are sorry for speaking of {{ they.its }} family that way, and end the sentence before you reach “but”."
      failed:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} will probably get past what you said, though family may be a sore subject for a while."
          not-yet: "{{ person.nom | capital }} is likely to need more time to get past what you said about {{ they.its }} family."
          "no": "The cards would not count on {{ person.obj }} getting past that remark just now, though that can change."
          for: "{{ card.nom }}, which {{ deed }}, says that you know it hurt. You are not pretending that it was only a joke, and that gives you somewhere to begin."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the question that such a remark leaves behind. {{ person.nom | capital }} may be wondering whether you have thought it all along, and making up may feel like disloyalty to the family."
          close: "You can take the words back, but you cannot decide when they stop hurting. Apologise once for exactly what you said, ask how it felt to hear, and listen without correcting anything."
  forgot:
    names:
      birthday: "forg* ... birthday, forgot|forgetting ... bday"
      anniversary: "forg* ... anniversary"
      date: "forgot|forgetting our|the date"
      promise: "forgot|forgetting my promise"
      present: "forgot|forgetting a|the|her|his present|gift"
      card: "forgot|forgetting a|the|her|his card"
      dinner: "forgot|forgetting our|the|about dinner"
      lunch: "forgot|forgetting our|the|about lunch"
      phone call: "forgot|forgetting to call|ring|phone"
      "Valentine's Day": "forgot|forgetting valentine*"
      "Mother's Day": "forgot|forgetting mothers day"
      "Father's Day": "forgot|forgetting fathers day"
    unless: ["forgiv*"]
    "yes": "The forgotten {{ it }} looks likely to be forgiven."
    almost: "The forgotten {{ it }} should be forgiven, though you may hear of it again."
    not-yet: "The forgotten {{ it }} is still a little too fresh."
    "no": "The forgotten {{ it }} may stay a sore point for some time."
    note: "A missed date hurts because it feels like not mattering, so thought will mend it better than expense."
    counsel: "Plan a belated {{ it }} celebration with some real thought in it, and put next year's date in your calendar now."
    avoid: [failed.strain, failed.others, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} looks likely to get over the forgotten {{ it }}, though you may be teased about it for years."
          dated: "{{ person.nom | capital }} should be over the forgotten {{ it }} {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You plainly care, or you would not be feeling so wretched, and that tends to show."
          against: "Against you was {{ card.nom }}, the hurt of waiting for you to remember and slowly realising that you had not. It feels like not mattering. But it {{ deed }}, and the hurt should fade once that fear is answered."
          close: "Show {{ person.obj }} that it was only your memory that failed. Say sorry without mentioning how busy you were, and make up for the {{ it }} with something you have planned yourself, down to the last detail."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          almost: "{{ person.nom | capital }} will probably get over the forgotten {{ it }}, but it will take more than flowers."
          not-yet: "{{ person.nom | capital }} is still hurt about the forgotten {{ it }}, and needs a little longer."
          "no": "{{ person.nom | capital }} is unlikely to let the forgotten {{ it }} pass with a quick sorry."
          dated: "{{ person.nom | capital }} may be ready to put the forgotten {{ it }} aside {{ time }}."
          undated: "There is no date yet for making up, since {{ person.nom }} first needs you to understand why the {{ it }} mattered."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to put this right, and you know {{ person.obj }} well enough to choose a good way."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the disappointment, which lasts longer than the anger. The whole pleasure of being remembered is that you did not have to ask, and a present bought in a panic cannot supply that."
          close: "You cannot have the day back, but you can be thoughtful when nobody has prompted you. One sincere apology is enough for a slip of memory. Then, once the {{ it }} is no longer being mentioned, do something kind anyway."
  missed:
    signs:
      - "missing|missed her|his|their|the|my, ditch*, bailed|bailing, did not go|come|show|turn, stood her|him up, skipp*, cancel*"
      - "not going|coming|showing|turning, was not there, not being there, cancelled|canceled|cancelling|canceling on, flaked|flaking, standing her|him up, no show, left early, leaving early, pulled|pulling out of, dropped out of her|his"
    note: "You cannot give the day back, but you can say that you know what it meant to have you there."
    counsel: "Ask to hear all about the day that you missed, and then offer one of your own to mark it."
    avoid: [failed.past]
    failed:
      silence:
        with: warmth
        why: "What hurt was probably less your reason than the empty place."
        for: "You mind having missed it, and that is the very thing that {{ person.nom }} most needs to know."
        against: "Silence about the day is tempting, since any mention brings it all back. But never asking about it can look like not caring a second time."
        close: "So show that you care by bringing it up yourself. Say that you are sorry not to have been there, and ask to hear about it."
      past:
        with: steadiness
        why: "A day that cannot be repeated takes longer to get over."
        for: "You can be there for what comes next, and there will be many more days that count."
        against: "The memory of that occasion has a gap where you would have been. It may sting afresh whenever the photographs or the stories come out."
        close: "So answer one absence with a habit of turning up. Find out the next date that matters to {{ they.obj }}, and keep it clear."
      haste:
        with: openness
        why: "{{ person.nom | capitalize }} may need to be disappointed for a while before anything can make up for it."
        for: "You are ready to make amends, and willing to be told what form they should take."
        against: "Hurrying in with a present or your reasons can feel like closing the subject. Even a good reason does not undo having been missed."
        close: "So listen first and make it up afterwards. Ask how it felt not to have you there, and what would mean something now."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} looks likely to get over your not being there, and not hold it against you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the times you have turned up. Nobody can be there for everything, and a fair person knows it."
          against: "Against you was {{ card.nom }}, the day itself, which cannot be held again for you. But it {{ deed }}. One missed occasion gets smaller as other days together pile up after it."
          close: "You cannot go back and be there, but you can show that you mind having missed it. Say sorry to {{ person.obj }} without the reasons, if you have not yet, and ask to hear all about the day."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          almost: "{{ person.nom | capital }} will probably get over the day you missed, though you may hear about it a few more times."
          not-yet: "{{ person.nom | capital }} may need longer to get over your not being there."
          "no": "{{ person.nom | capital }} may still be too hurt about the day you missed to make up, though that can change."
          for: "{{ card.nom }}, which {{ deed }}, is your regret. You understand that the occasion mattered, and any mending will start from there."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the moment of looking round for you. Your reasons may have been excellent, but explaining them can sound like a list of things that came first."
          close: "Being reliable from now on will do more than explaining why you were away. Tell {{ person.obj }} once that you are sorry you missed it, ask for nothing back, and put the next important date in your diary."
  words:
    signs:
      - "said something, what i said, in anger, heat of, shouted, yelled, snapped, called her|him a"
      - "put my foot in it, i was rude, being rude, said the wrong, wrong name, name by mistake, the things i said, my outburst, lost my temper, losing my temper, lashed|lashing out, swore at, swearing at, shouting, yelling, snapping, insulted, my joke|comment|remark, harsh words, blurted"
    note: "Sharp words leave a person wondering whether you meant them, and that is the question to answer."
    counsel: "Tell {{ they.obj }} which words you wish you could take back, and what you really think."
    failed:
      doubt:
        with: clarity
        why: "{{ person.nom | capitalize }} may still be wondering whether that is what you really think."
        for: "You can tell which part was temper and which, if any, was a real complaint badly put."
        against: "Doubt outlasts the quarrel, because people suspect that anger tells the truth. A general apology leaves that suspicion where it was."
        close: "So be exact about it, once. Say which words were untrue or unfair and what you do believe, and keep any real complaint for another day."
      past:
        with: steadiness
        why: "Words take a moment to say and a good deal longer to stop hearing."
        for: "You can speak gently day after day, and in time that becomes the voice that is remembered."
        against: "The memory of what you said may come back whenever things get tense. Until then, {{ person.nom }} can seem polite and still be on guard."
        close: "So let your next disagreement be the proof. When you feel your temper rising, say that you need ten minutes, and take them."
      haste:
        with: warmth
        why: "The sting of what was said has to fade at its own pace."
        for: "You are sorry for the hurt itself, and you have plenty of kinder things that you could truthfully say."
        against: "Impatience makes it tempting to apologise again and again. Each time brings the words back, and asks {{ they.obj }} to say that it is all right."
        close: "So let one proper apology stand, and be kind in ordinary ways. This week, mention one thing that you admire in {{ they.obj }}, and leave it there."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          "yes": "{{ person.nom | capital }} looks likely to get over what you said, and to be warm with you again."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the other things you have said over time. One outburst is heard against that background, and does not sound like the whole of you."
          against: "Against you was {{ card.nom }}, the sharp words themselves. But it {{ deed }}, and the sting is going. What lingers after a remark like that is mainly the question of whether you meant it."
          close: "You can mend this by making clear what you really think of {{ person.obj }}. Say one true, kind thing that answers the hurtful one, and then let ordinary days do the rest."
      failed:
        - helps: [warmth, openness]
          hinders: [past, haste]
          almost: "{{ person.nom | capital }} will probably get past what you said, but may be guarded for a while."
          not-yet: "{{ person.nom | capital }} is not over what you said yet, and needs a little more time."
          "no": "{{ person.nom | capital }} may not get past those words on a quick “sorry” alone."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are truly sorry, and you are thinking about the other person's hurt as well as your own discomfort."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how long words last. They took you three seconds, and the hearer can replay them for weeks. Asking “Are we all right?” too often only adds the job of comforting you."
          close: "Your regret will count for most if it asks for nothing back. Tell {{ person.obj }} once that you understand why it hurt, with no “but”, and next time your temper rises, take a break before you speak."
  left:
    signs: ["i left, for leaving, walked out, years ago"]
    note: "People often make their peace with such things privately, without the other person ever hearing of it."
    counsel: "If contact would be safe and welcome, a few lines are enough, and you need not apologise for having had to leave."
    avoid: [out.steadiness, failed.haste, failed.past]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          "yes": "{{ person.nom | capital }} is unlikely to hold the break-up against you for ever, and may have made peace with it already."
          lead: "{{ person.nom | capital }} is likely to make peace with the break-up privately, as life fills up with other things."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can look honestly at the hurt you caused, and you still wish {{ person.obj }} well. There was more to you than the ending, and with time an ex tends to remember that too."
          against: "Against you was {{ card.nom }}, the memory of how it finished. But it {{ deed }}. You may still be picturing that last conversation, when a good deal has happened to you both since."
          close: "You may be forgiven without ever being told, so do not make your own peace wait on a message. Write down what you are sorry for, and offer it only if you know that hearing from you would be welcome."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} may well stop resenting how you ended it, without wanting to be in touch again."
          not-yet: "{{ person.nom | capital }} may need more time to get past the hurt of the break-up."
          "no": "Do not count on hearing that {{ person.nom }} has made peace with how you ended things."
          lead: "Making peace with the break-up is something {{ person.nom }} can only do alone, and slowly."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have not talked yourself out of being sorry, which is the usual way of feeling better. That says something good about who you are now."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a hurt that heals at its own pace. Asking whether you are forgiven can feel like making amends, but it gives the person who was hurt one more thing to do for you."
          close: "The kindest use for your regret is to give {{ person.obj }} room and treat the next person better. Write the apology without sending it, and underline the thing you would now do differently."
  decision:
    signs: ["selling, sold, moving away, the divorce, breaking up the family"]
    note: "You can be sorry for what a decision cost someone without pretending that it was an easy one to avoid."
    counsel: "If you want to, ask what your decision has meant for {{ they.obj }}. You can listen without taking it back."
    avoid: [out.clarity, failed.past, failed.silence]
  broke:
    signs: ["broke|lost|crashed|scratched|ruined her|his|their"]
    unless: ["broke her|his|their heart|trust, lost her|his|their trust"]
    note: "With a thing lost or damaged, an offer to make it good says sorry better than repeating the word."
    counsel: "Find out what it would take to repair or replace it, and come with that offer ready."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, haste]
          "yes": "{{ person.nom | capital }} should not hold it against you, because you matter more than the thing did."
          lead: "{{ person.nom | capital }} is likely to be upset over the loss for a bit, and then to let you off."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are really sorry, and you never set out to hurt anybody. {{ person.nom | capital }} should be able to see that once the first dismay has passed."
          against: "Against you was {{ card.nom }}, the moment that you would give anything to have back. People's belongings have memories in them, which is why the upset can seem bigger than the object. It {{ deed }}, so the soreness should fade."
          close: "Showing that you know what it meant will do more than repeating “sorry”. Say so once to {{ person.obj }}, with no excuses, and ask what would come closest to making it good."
      failed:
        - helps: [warmth, openness]
          hinders: [past, haste]
          almost: "{{ person.nom | capital }} will probably get over the loss, though you may hear about it for years."
          not-yet: "{{ person.nom | capital }} may need longer to get over the loss before letting you off."
          "no": "{{ person.nom | capital }} may stay sore about this until there is some effort to make it good."
          lead: "{{ person.nom | capital }} may be hurt less by the loss than by feeling that something precious was not looked after."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to put it right. That counts, even where the thing itself cannot be put back as it was."
          against: "Against you is {{ card.nom }}, which {{ deed }}: what it meant to its owner. That may be far more than it would fetch in a shop. Hurrying to say “I'll get you another” can sound as though you had missed the point."
          close: "Hear what has been lost before you try to fix it. Listen to {{ person.obj }} without defending yourself. Then ask whether a repair, a search or a replacement would help, and offer what you can really manage."
  apologised:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "Your apology looks to have reached {{ person.obj }}, and you are well on the way to being forgiven."
          lead: "It seems that {{ person.nom }} has taken in your apology, and the warmth is following a little behind."
          for: "For you is {{ card.nom }}, which {{ deed }}. You said sorry, and that is the part people lie awake wanting. It goes on working after the conversation is over."
          against: "Against you was {{ card.nom }}, your own guilt, which inspects every short reply for frost. You may be the last one still holding this against you. But the card {{ deed }}, and things should soon feel less careful."
          close: "You have made your apology, and now you can let it be believed. Do not ask again whether it is really all right. Talk to {{ person.obj }} about something ordinary, and listen for the first joke."
      failed:
        - helps: [openness, steadiness]
          hinders: [delay, past]
          almost: "You are probably mostly forgiven, though {{ person.nom }} may be a little tender for a while."
          not-yet: "Your apology has been heard, but {{ person.nom }} may need longer to feel all right again."
          "no": "The apology alone may not be enough for {{ person.obj }}, though it was right to make it."
          lead: "It may be that {{ person.nom }} wants to accept your apology and is waiting for the hurt to catch up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You owned up and you meant it. That stands, however long the answer takes."
          against: "Against you is {{ card.nom }}, which {{ deed }}: hurt heals more slowly than sorry is said. You were ready for it to be over when you apologised, and the other person may only have started then. Repeating it asks them to comfort you."
          close: "Your apology will be best proved by what comes after it. Give {{ person.obj }} some room, and when the same situation comes round, handle it differently without pointing out that you have."
  neglected:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "You are likely to be forgiven{% if known %} by {{ person.obj }}{% endif %} for being so absent, and more readily than you expect."
          lead: "Your absence is likely to be forgiven{% if known %} by {{ person.obj }}{% endif %} once you start turning up again."
          for: "For you is {{ card.nom }}, which {{ deed }}. If your absence hurt, it is because your company was wanted. That makes this one of the few wrongs that you can put right just by being there."
          against: "Against you was {{ card.nom }}, the guilt that makes it harder to get in touch with each week that passes. But it {{ deed }}. Often the embarrassment has kept a person away far longer than the original reason did."
          close: "Coming back will mean more than a long explanation of where you went. Say{% if known %} to {{ person.obj }}{% endif %}, “I've been absent and I'm sorry. I've missed you,” and suggest a day."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          almost: "You will probably be forgiven{% if known %} by {{ person.obj }}{% endif %} for drifting away, after a slightly cool start."
          not-yet: "It may take a while for {% if known %}{{ person.obj }}{% else %}anyone who missed you{% endif %} to trust that you are really back."
          "no": "One apology{% if known %} to {{ person.obj }}{% endif %} may not be enough to make up for being absent so long."
          lead: "Being forgiven{% if known %} by {{ person.obj }}{% endif %} for your absence depends more on the next few months than on the apology."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed the gap you left and you mind about it. Whatever took you away, the affection has survived."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the time when they did not hear from you and had to guess why. People who have got used to managing without you can be wary of counting on you again."
          close: "Regular contact will mend this better than a grand gesture. Say sorry for the silence, ask what you have missed, and make one promise modest enough that you are sure to keep it."
  spent:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [means, doubt]
          "yes": "{{ person.nom | capital }} should get over what you spent, once the shock of the figure has worn off."
          lead: "Things with {{ person.obj }} should mend when you talk about being consulted as well as about the cost."
          for: "For you is {{ card.nom }}, which {{ deed }}: you care how this has landed. That matters, because the sting in a row about spending is usually “you didn't ask me” more than the price."
          against: "Against you was {{ card.nom }}, the fright that an unexpected sum gives a partner. But it {{ deed }}, and the alarm should die down. For a while, one purchase looks like the first of a series."
          close: "The money is easier to settle when the same rule holds for both of you. Once things are calm, you could suggest an amount above which you and {{ person.nom }} each check first, with anything below it your own affair."
      failed:
        - helps: [openness, steadiness]
          hinders: [means, doubt]
          almost: "{{ person.nom | capital }} will probably get over the spending, though you may hear about it for some time."
          not-yet: "{{ person.nom | capital }} is not ready to drop the subject of what you spent."
          "no": "Do not count on sorry alone to get {{ person.obj }} past the spending. It will take a plan as well."
          lead: "{{ person.nom | capital }} is likely to stay sore about the spending until the money feels safe again."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Money is one of the few things that can be put back, and you can make a visible start on that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: {{ person.nom }} may have had that money down for something else, even if it was only peace of mind. So each bill that arrives brings the purchase up again, however well the last conversation went."
          close: "A practical offer will do more than another apology. Sit down with {{ person.obj }} and the real figures, suggest how you could make some of it up, and agree on what each of you may spend without asking."
  my-children:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, silence]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your children{% endif %} may well make peace with the past, and with you, given time."
          lead: "The way back to {% if known %}{{ person.obj }}{% else %}your children{% endif %} lies in hearing how it was for them, without defending yourself."
          dated: "{% if known %}{{ person.nom | capital }}{% else %}Your children{% endif %} may begin to soften towards you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are willing to admit that it hurt them. Many people wait their whole lives to hear a parent say that."
          against: "Against you was {{ card.nom }}, the years that cannot be done again. It {{ deed }}, and their weight may lessen. Children keep revising their view of a parent, especially as they find out how hard it is to get life right."
          close: "There is still time to be the parent you would like to have been. If contact is welcome, tell {% if known %}{{ person.obj }}{% else %}your children{% endif %}, “I'm sorry, and I'll listen whenever you want,” and ask for nothing back."
      failed:
        - helps: [steadiness, warmth]
          hinders: [past, haste]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your children{% endif %} may come to terms with what happened, though some of the hurt could remain."
          not-yet: "{% if known %}{{ person.nom | capital }} is{% else %}Your children are{% endif %} not ready to put the past to rest yet, and that need not be final."
          "no": "Do not count on being told by {% if known %}{{ person.obj }}{% else %}your children{% endif %} that all is well. Things can still get warmer without that."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your children{% endif %} may need to feel understood about the past before being able to move on from it."
          dated: "Any softening from {% if known %}{{ person.obj }}{% else %}your children{% endif %} is likeliest {{ time }}, and cannot be hurried."
          undated: "There is no date for {% if known %}{{ person.obj }}{% else %}your children{% endif %} making peace with it. The hurt needs to be heard first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You love them and you are facing what happened, and you go on being their parent however long this takes."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: what was one chapter of your life shaped a great deal of theirs. You may have had good reasons, but reasons offered too soon sound like being told that it should not have hurt."
          close: "Being steady from now on will say more than asking to be let off. Keep every promise to {% if known %}{{ person.obj }}{% else %}your children{% endif %}, respect whatever distance is asked for, and take the guilt to a friend or counsellor."
out:
  clarity:
    with: doubt
    why: "What will count in your favour is that you can own your part without excuses."
    for: "You see plainly what you did, and can say so. That saves {{ they.obj }} from having to prove that it mattered."
    against: "The doubt about whether you are really sorry is fading, and you are starting to be believed."
    close: "So go on being just as honest. If the subject comes up, ask what would help to put it right, and listen to the whole answer."
  warmth:
    with: past
    why: "There is much more between you than this one hurt."
    for: "The kindness that you have shown {{ they.obj }} was real, and this has not cancelled it."
    against: "The hurt is slipping into the past, and it is getting easier for {{ they.obj }} to remember the good things too."
    close: "So go on being as kind as you were in better times. When a natural chance arises, do one considerate thing, and ask for nothing in return."
  steadiness:
    with: haste
    why: "Time is doing more good here than any speech could."
    for: "You have the patience to let a hurt heal, and to keep your self-respect in the meantime."
    against: "The first heat of it is dying down, and with it any need to get everything mended by tonight."
    close: "So say sorry once, if you have not already, and let time do the rest. A small, thoughtful gesture this week will do more than another explanation."
failed:
  haste:
    with: steadiness
    why: "You would like it to be over, but the hurt needs longer to heal."
    for: "You can behave well steadily, day after day, without being thanked. Nothing shows better that you are sorry."
    against: "Impatience makes it tempting to keep apologising and asking whether things are all right. That leaves {{ they.obj }} comforting you while still feeling hurt."
    close: "So show it by how you behave, and give {{ they.obj }} time. Make sure that you have said sorry once, properly, and ask for no answer this week."
  silence:
    with: clarity
    why: "What matters most is showing that you understand exactly what hurt."
    for: "You are honest enough to look at what you did without making it smaller, and that is the hard part of an apology."
    against: "Shame makes it tempting to leave the thing itself unsaid. If you are only “sorry about everything”, {{ they.nom }} cannot tell whether you understand."
    close: "So be honest, and say exactly what you are sorry for. Write down what you did and how it affected {{ they.obj }}, with no excuses, and offer it only if it is welcome."
  past:
    with: steadiness
    why: "The main obstacle may be the fear that it could happen again."
    for: "You can keep to a change once you have decided on it, including on the days when nobody is looking."
    against: "The memory of what happened could keep {{ they.obj }} wary for a while, whatever you promise."
    close: "So show that you have changed, since that will count for more than promises. Choose one thing to do differently, and keep it up without pointing it out."
  ideal:
    with: openness
    why: "Forgiveness, if it comes, may be slower and quieter than you hope."
    for: "You are open to starting again on new terms, provided that they are fair to you both."
    against: "It is natural to want everything wiped away and just as it was. Beside that, a polite word or a cautious chat can feel like another refusal."
    close: "So be open to a small beginning, and count it as progress. If contact is offered, take only as much as feels right to you."
  strain:
    with: support
    why: "Guilt can weigh so heavily that it gets in the way of making amends."
    for: "You have a friend who can hear what you did and still think well of you."
    against: "Lying awake over it wears you out and mends nothing. It only leaves you too tired to listen well when the chance comes."
    close: "So talk to that friend instead of punishing yourself. Tell the whole story, and ask for help in finding one practical way to make amends."
  others:
    with: warmth
    why: "Only {{ person.nom }} can decide this, however hard you try."
    for: "You care about {{ they.obj }}, and your regret is for the pain that you caused as well as for what you stand to lose."
    against: "It is hard to leave a decision to someone else, and tempting to have a friend put in a word. But that would feel to {{ they.obj }} like being pushed."
    close: "The most caring thing now is to leave the decision wholly with {{ they.obj }}. Ask nobody to plead for you, and respect any request for room."
