# Whether to make the first move after an everyday quarrel with a friend or relative. Who started it is not known.
doing: "making the first move after the quarrel"
"yes": "The cards favour your being the one to offer peace."
almost: "Offer peace, once you can do it without reopening the quarrel."
not-yet: "Let the quarrel cool further before you make a move."
"no": "As things stand, the cards would not make the first move just now."
advice: "Sort what you need to have heard from what you could let lie."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [silence, past]
      "yes": "This could be a good time to make peace{% if known %} with {{ person.obj }}{% endif %}, if it is what you want."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is the fondness that has outlasted the quarrel. People seldom wonder about making up with someone they do not miss."
      against: "Against you was {{ card.nom }}, the awkwardness that grows with every day of not speaking. But it {{ deed }}. By now the silence may be more trouble to keep up than to break."
      close: "You can be on speaking terms again without settling who was right. If you want to, send two friendly lines and let the answer come in its own time. If the distance keeps you safe, or was asked for, it can stay."
  failed:
    - helps: [warmth, openness]
      hinders: [past, haste]
      almost: "Offer to make peace{% if known %} with {{ person.obj }}{% endif %}, once you know what you will say if the quarrel comes up."
      not-yet: "Wait a little before making peace{% if known %} with {{ person.obj }}{% endif %}, until the quarrel is less sore to talk about."
      "no": "Making peace{% if known %} with {{ person.obj }}{% endif %} as though nothing had happened is unlikely to work just now."
      for: "{{ card.nom }}, which {{ deed }}, is to your credit. You are willing to think about making up, and that is often more than either side manages."
      against: "What gets in the way is {{ card.nom }}, which {{ deed }}: the quarrel itself, still unsettled. A peace offering can begin with “I miss you” and reach “but you did say” within the minute."
      close: "Your goodwill will keep until you can talk without having the argument again. Write down what you would say, and read it tomorrow. If it still contains a “but”, give it longer."
details:
  told-no:
    signs: ["told|asked me to stop texting|messaging|calling|contacting|ringing|writing, told|asked me not to contact|text|message|call|ring|write, told|asked me never to contact|text|message|call|ring, told|asked me to stay away, told|asked|said ... leave him|her|them alone, said ... never contact, not want to hear from me, wants nothing to do with me, blocked me|my, restraining order against me"]
    unless:
      - "_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her, i blocked"
      - "not|never blocked"
    warning: "You have been asked for distance, and the cards will not argue with that."
    note: "Leaving someone in peace is a kind of peace too, and any next move has to be theirs."
  abuse:
    signs:
      - "abus*, hit me, violent, threaten*, scared|afraid of him|her|them"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
    warning: "You do not owe peace to someone who has harmed or frightened you."
    note: "Keeping your distance is allowed. Talk it over with someone you trust before making any move."
  bedtime:
    signs: ["go to bed|sleep angry|mad|cross"]
    "yes": "The cards favour a kind word before bed."
    almost: "Offer a goodnight, and leave the argument for the morning."
    not-yet: "This quarrel will be easier to mend after some sleep."
    "no": "The cards would not try to settle this tonight."
    note: "Few arguments improve after midnight, and a truce is not the same as giving in."
    counsel: "If you feel like it, say that you would rather talk tomorrow when you have both slept."
    avoid: [out.warmth, failed.others, failed.strain]
  estranged:
    signs: ["estranged, keep trying, no contact"]
    note: "An occasional line that asks for nothing keeps a door open, unless you have been asked not to write."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "A gentle step towards {{ person.obj }} looks worth taking after so long, if you want it and contact is not unwelcome."
          for: "For reaching out is {{ card.nom }}, which {{ deed }}. You still care, after all this time in which it would have been easier not to. The same years may have softened things on the other side."
          against: "In the way was {{ card.nom }}, the old quarrel and the question of who should move first. But it {{ deed }}. You do not have to agree about what happened in order to wish each other well."
          close: "After a long estrangement, a little warmth is easier to receive than a big conversation. If it feels safe and you have not been asked to keep away, send {{ person.obj }} a few kind lines that need no answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "Reach out to {{ person.obj }} only once you could bear a cool answer, or none."
          not-yet: "Wait to approach {{ person.obj }} until you know what you hope for after so long apart."
          "no": "Do not try to mend the whole estrangement with {{ person.obj }} in one letter or call."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still care after all this silence, and estrangement is a grief that few people ask about."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the hurt that parted you. You have each had years to settle on a version, and any explaining can sound like the argument starting again."
          close: "After so long apart, it is wise to go slowly. Write what you would like to say to {{ person.obj }}, and talk it over with someone you trust. If you have been asked for distance, keep the letter."
  my-fault:
    signs: ["i snapped|shouted|yelled|hung|stormed, was my fault"]
    note: "When you regret your own part, a short sorry is easier than it looks from here."
    counsel: "When you are ready, begin with “I am sorry for how I spoke”, and keep the subject of the quarrel for another day."
    avoid: [out.clarity, failed.silence, failed.ideal, failed.haste, failed.others]
  for-children:
    signs: ["sake of the kids|children, kids sake"]
    note: "You need not like each other for the children to feel the benefit of plain courtesy."
    counsel: "Try one friendly, practical remark about the children at the next handover, and expect no more than civility back."
    avoid: [out.warmth, out.openness, failed.silence, failed.haste, failed.ideal]
  bereavement:
    signs: ["funeral, the will, died, inherit*"]
    note: "Quarrels after a loss are often grief looking for somewhere to go, on both sides."
    counsel: "When you do speak, start with the person you have both lost, and leave the disagreement until later."
  next-door:
    signs: ["roommate, flatmate, housemate, neighbo*"]
    note: "When you live so close, a quarrel has to be kept up daily, which is tiring for you both."
    counsel: "Begin with an ordinary good morning when your paths cross, and save the sore subject for a cup of tea."
    avoid: [out.warmth, failed.silence, failed.haste]
  occasion:
    signs: ["before the|christmas|her|his"]
    note: "A quiet word beforehand is much easier than a first meeting in front of everyone."
    counsel: "If you want peace by the day, send a short, friendly line a week ahead, so that neither of you is caught unprepared."
  bigger:
    signs: ["bigger person, on me to, stew"]
    note: "Going first is no admission of guilt, though it should not always have to be you."
    counsel: "If you do go first, make it one friendly message, and leave the second step to the other side."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, past]
          "yes": "You can go first with {{ person.obj }} if you want to, since making the move is not the same as taking the blame."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for missing someone more than you enjoy being right. There have probably been several things already that you would normally have told them."
          against: "Against you was {{ card.nom }}: pride, on both sides. A quarrel that took ten minutes can be kept going for months by two people each waiting with dignity. But the card {{ deed }}, and the other one may be glad of an excuse."
          close: "You can end the silence without conceding the argument. Send {{ person.obj }} something simple, such as “I don't like us not talking,” and leave who said what for another day."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, strain]
          almost: "Make the first move with {{ person.obj }}, once you can do it without apologising for things you did not do."
          not-yet: "Give it a few more days before approaching {{ person.obj }}, until you are less sore."
          "no": "Do not be the bigger person with {{ person.obj }} through gritted teeth."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to think of going first, and you are capable of it, which not everybody is."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a peace made by swallowing your side does not keep. You feel noble for a day and resentful for a month, and it becomes understood that mending things is your department."
          close: "Your willingness to make up is worth more when it is honest. Work out which part of the quarrel was yours and which was not, and when you do speak to {{ person.obj }}, be ready to mention both."
  money:
    signs: ["bill, quid, money, owes"]
    note: "The sum is rarely the point, but settling it clears the way to whatever was."
  long:
    signs: ["friends <number> years, best|oldest friend, miss her|him"]
    note: "One quarrel is a small part of a long friendship, though it fills the view for now."
  relief:
    signs: ["enjoy the peace, relieved"]
    note: "If the quiet has come as a relief, that is worth noticing before you end it."
  silence:
    signs: ["not spoken|talked|speaking, silence, sulk*"]
    note: "A silence can outlast the quarrel that began it, and one friendly line is all that you need offer."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "If you miss {{ person.obj }} and the silence is only a sulk, you can be the one to break it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You miss this person more than you mind the quarrel. By now you have probably saved up several things that nobody else would find funny."
          against: "Against you was {{ card.nom }}, the silence itself. It began as being cross and has carried on because nobody can think how to stop, like two people holding a door. But it {{ deed }}, and one line should do it."
          close: "Speaking first need not mean saying that you were wrong. Send {{ person.obj }} something short and friendly, such as “I don't like us not talking”, and leave the argument for another day."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "Break the silence with {{ person.obj }}, once you can do it without restarting the argument."
          not-yet: "Let the silence with {{ person.obj }} run a little longer, until you have stopped rehearsing your case."
          "no": "Do not break the silence with {{ person.obj }} in order to have one more go at explaining."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like to be on speaking terms again, and that wish will not go off in a day or two."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the point that you still want conceded. It has a way of getting into the peace offering, somewhere after “I just think”, and then you are back where you began."
          close: "You can make it up with {{ person.obj }} once that matters more than being agreed with. Write your message, take out every sentence about the row, and see whether you are willing to send what is left."
out:
  warmth:
    with: past
    why: "You can miss this person and still mind what was said."
    for: "Your affection has survived the quarrel. You still catch yourself saving up things to tell them."
    against: "The hurt is fading, and it is getting harder to remember exactly who said what."
    close: "So let the fondness and the hurt both have their say. If you want to be in touch, start with one thing that you have been saving up."
  openness:
    with: silence
    why: "The argument can be ended without anyone having to lose it."
    for: "You are open-minded enough to see how it looked from the other side, and even to find parts of it funny."
    against: "The stand-off is getting hard to keep up. Not speaking takes more attention than speaking ever did."
    close: "So break the silence lightly, with no speeches. Suggest something that you usually do together, and discuss the quarrel only if one of you wants to."
  clarity:
    with: doubt
    why: "You can be friendly again without saying that you were wrong."
    for: "You are clear about the difference between wanting peace and giving in, and you know which you are offering."
    against: "Your doubts about who should speak first are fading, and the question has even begun to bore you."
    close: "Never mind whose turn it is, and say plainly what you want. Tell them that you dislike being at odds, and ask whether they would like to talk."
failed:
  haste:
    with: steadiness
    why: "If feelings are still running high, the argument could easily start again."
    for: "You are steady in your attachments, and a few quiet days will not change what this person is to you."
    against: "It is tempting to rush in and have it mended by tonight. Then whatever hurt you could get passed over."
    close: "So take your time, since peace need not be made today. Go over what was said with someone you trust, and see how it feels."
  past:
    with: clarity
    why: "The argument may really be about something much older."
    for: "You see things clearly, and can tell which parts of a disagreement you have heard before."
    against: "An old sore point keeps causing new quarrels. If you patch up only the latest, you will be in the same position before long."
    close: "Look clearly at what lies underneath before you make up. Write in one line what the two of you are really arguing about, and what you would like to change."
  ideal:
    with: openness
    why: "You may be hoping that one friendly word from you will bring a full apology."
    for: "You are flexible enough to recognise goodwill in odd forms, such as a joke or a plate of food."
    against: "It is easy to imagine the perfect reconciliation, with the other person admitting everything. If they did not, you would feel hurt all over again."
    close: "So be open to a smaller sign, without settling for less than you need. Decide what would have to be different next time."
  others:
    with: support
    why: "A falling-out is harder to end once other people have taken sides."
    for: "You have someone who cares about you, and has no interest in seeing anyone win."
    against: "Other people all have a view on who should give way. Among so many opinions, it is hard to hear your own."
    close: "So start with the person who only wants you to be happy. Tell them everything that happened, and ask how it looks to them."
  silence:
    with: warmth
    why: "If you smooth things over too quickly, your own hurt will go unmentioned."
    for: "You are warm-hearted, and you miss people even while you are cross with them."
    against: "It is tempting to keep quiet about what stung, just to have things pleasant again. Then it comes out later over something trivial."
    close: "So be warm, and say what hurt as well. Write one sentence saying both that you miss them and what you minded, and see whether it is true."
  strain:
    with: support
    why: "Falling out is exhausting, and it takes some strength to mend things."
    for: "You have other people to lean on, so your comfort does not all depend on this one coming round."
    against: "Worry and tiredness make anyone thin-skinned. Even a lukewarm reply could feel like another blow, and you might snap back."
    close: "So lean on those other people until you feel stronger. Spend an evening with somebody restful, tell them what happened, and see how it looks in the morning."
