# What the asker should learn from a break-up, or why they keep dreaming of an ex. Each why must answer both. The asker is never blamed.
"yes": "You will come out of this break-up knowing yourself better."
almost: "The break-up is beginning to make sense, though part of it still aches."
not-yet: "The break-up is still too close to have taught you all it can."
"no": "There may be no tidy lesson in this break-up, and you have missed nothing."
dated: "You may feel more at peace with the break-up {{ time }}."
early: "A first piece of the break-up may make sense {{ time }}."
undated: "The cards cannot say when your mind will be done with the break-up."
whole:
  out:
    - helps: [clarity, warmth]
      hinders: [past, doubt]
      "yes": "This break-up will leave you much surer of what you need from a partner."
      lead: "If this break-up is still on your mind, its lesson is that what you needed was worth asking for."
      for: "{{ card.nom }}, which {{ deed }}, shows what you take away with you. You now know how you like to be treated, in more detail than any advice could have taught you."
      against: "What clouded it was {{ card.nom }}, the urge to replay everything in search of the moment you should have known. It {{ deed }}, and the replays should grow fewer. You did not have the ending to go by then."
      close: "What you have learnt is more use for choosing the next person than for explaining the last. Finish this sentence on paper: “Next time, I want someone who…”"
  failed:
    - helps: [warmth, steadiness]
      hinders: [ideal, past]
      almost: "You will learn something from this break-up, though probably only once it hurts less."
      not-yet: "It is too soon to say what this break-up has taught you."
      "no": "There may be no tidy lesson in this break-up, and you have missed nothing."
      lead: "The mind goes back to an ex looking for a lesson, but this one may only be that you deserved care too."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you were able to care about someone, and the way things ended does not make that foolish."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: the idea that so much upset must have been for something. It turns a break-up into homework, with the other person excused from doing any."
      close: "You can be glad that you know how to care without finding a moral in being hurt. Tell a friend the story once, and ask them to listen without saying that everything happens for a reason."
details:
  going-back:
    signs: ["keep going back, keep taking him|her|them back, always go back"]
    note: "Knowing better and feeling better arrive at different speeds, and the pull of the familiar is no weakness of character."
    counsel: "Write down how you felt the day after you last went back, and read it when the pull next comes."
    avoid: [failed.silence, failed.haste, failed.strain, out.steadiness, out.warmth]
  mistreated:
    signs: ["treated me, abus*, toxic, narcissis*, cheated on me, hurt me"]
    note: "Being treated badly was not a lesson that you needed, and the mind returns to it because it hurt."
    counsel: "When the memory returns, say to yourself “That was not all right, and it is over”, and tell someone if it keeps troubling you."
    avoid: [failed.ideal, failed.past, out.warmth]
  happy-now:
    signs: ["happily married, new boyfriend|girlfriend|partner, i am married|engaged|happy"]
    note: "A dream is no disloyalty, and says nothing against the life that you have now."
    counsel: "Let the dream fade over breakfast, and do one small, fond thing for the person who is there now."
    avoid: [failed.doubt, failed.haste, failed.ideal, out.steadiness, out.warmth]
  reunion-dream:
    signs: ["dream* & back together"]
    note: "Waking from a dream like that is a small loss all over again, but it is remembering and no prediction."
    counsel: "On mornings after that dream, get up at once, open the curtains and speak to someone, before you look at any photographs."
    avoid: [failed.doubt]
  long-ago:
    signs: ["from 19*|20*, from <number>, sixth form, high school, first love|husband|wife|boyfriend|girlfriend, years ago, not seen since"]
    note: "Someone from so long ago often stands for who you were then, more than for themselves."
    counsel: "Ask yourself what you had in those days, apart from the person, that you would like a little of now."
    avoid: [failed.haste, failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "Dreaming of a love from so long ago is nothing to worry about, and need not mean that you want them back."
          lead: "You may be dreaming of that old love because they stand for who you were in those days."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a part of your life that still belongs to you. The sleeping mind keeps a small company of actors, and goes on casting whoever first played love."
          against: "Against you was {{ card.nom }}, the unease that follows you into the morning. But it {{ deed }}. A dream is no confession, and it is not disloyal to anyone in your life now."
          close: "You can take the dream as news of yourself more than of your old love. Write down three words for what you were like back then, and see whether there is one that you would like more of now."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, strain]
          almost: "The dreams of your old love should fade, though they may return at unsettled times."
          not-yet: "That old love may visit your dreams a while longer, until the feeling behind them is noticed."
          "no": "Dreaming of a long-ago love is no sign that you should do anything about them."
          lead: "That old love may turn up in your dreams when something today feels as things did then."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have lived a good deal since, and can look back at that time with a steadiness that you did not have in it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a feeling that got filed under one person's name. Whether it was being wanted or being left, the mind pulls out the same old folder whenever the subject comes up."
          close: "You will learn more from the mood of the dream than from who was in it. Next time, name the feeling as you wake, and ask where you have met it in the past week."
  nightly:
    signs:
      - "dream* & every|nights|keep|keeps|still|again"
      - "dream* & nightly|recurring|constantly|always|repeatedly, in my dreams, nightmares about, dreams about|of my ex"
    note: "Dreams repeat whatever the mind is still filing, and they are neither a message nor an instruction."
    counsel: "Write the dream down in one line each morning, with how it felt, and send nobody a message because of it."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "The dreams about {{ person.obj }} look like your own mind settling things, and they should grow rarer."
          lead: "You keep dreaming of {{ person.obj }} because your mind is still putting that part of your life away."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the sorting out that goes on while you sleep. An ex often appears when something in the present stirs an old feeling, simply because that face is on file."
          against: "Against you was {{ card.nom }}, the worry that the dreams must be a message or an instruction. But it {{ deed }}, and they should trouble your mornings less."
          close: "You can dream about {{ person.obj }} without having to do anything about it. Next time, write down how you felt in the dream, and ask yourself what else has made you feel that way lately."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, silence]
          almost: "The dreams about {{ person.obj }} should fade, though they may return when you are tired or unsettled."
          not-yet: "You may dream about {{ person.obj }} a while longer, and that does not mean you are going backwards."
          "no": "The dreams are unlikely to be a message from {{ person.obj }}, however real they feel."
          lead: "You may keep dreaming of {{ person.obj }} because something was left unsaid, and sleep is where it comes up."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your waking self, who knows what year it is and gets to make the decisions."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a story that feels unfinished. The sleeping mind goes back to such things, and then you think about the dream all day, which gives it fresh material for the night."
          close: "You cannot choose your dreams, but you can give them less to work on. Early one evening, write down what you never said to {{ person.obj }}, put it in a drawer, and read something quite different in bed."
  dream:
    signs: ["dream*"]
    note: "A dream borrows familiar faces, and tells you nothing about what the other person is thinking."
    counsel: "Note how you felt in the dream, and ask where in your waking week you have felt the same."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "Dreaming of {{ person.obj }} looks like your mind tidying up, and is nothing to worry about."
          lead: "You probably dream of {{ person.obj }} because an old feeling is being sorted and put away."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you are far enough from that time to look at it. Dreams often get round to a thing only when the days have stopped being about it."
          against: "Against you was {{ card.nom }}, the mood that hangs about next morning and makes you wonder if it was a sign. A dream knows nothing of what your ex is thinking. It {{ deed }}, so that mood should lift."
          close: "The dream is about you, and does not ask you to do anything. Jot down the main feeling in it, leaving out the name, and see whether anything this week has felt the same."
      failed:
        - helps: [clarity, warmth]
          hinders: [past, strain]
          almost: "The dreams of {{ person.obj }} should fade, though they may return in unsettled weeks."
          not-yet: "{{ person.nom | capital }} may turn up in your dreams a while longer, without it meaning that you want to go back."
          "no": "A dream about {{ person.obj }} is no message from your ex, and no instruction to you."
          lead: "You may be dreaming of {{ person.obj }} because something in your life now feels the way that time did."
          for: "{{ card.nom }}, which {{ deed }}, is your waking judgement. It knows why things ended and what you want now, and it outranks anything that happens at four in the morning."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a feeling left unfinished. The sleeping mind has a small cast, and when it wants to stage longing or being let down, it sends for whoever played the part last."
          close: "Attend to the feeling, and you can leave your ex out of it. Write down what you wanted to say or do in the dream. Then have breakfast before you go anywhere near old photos or your phone."
  unreturned:
    signs: ["not love me, unrequited, one sided, situationship"]
    note: "Loving more than you were loved is no foolishness, and it shows what you have to give."
    counsel: "Write down what being loved back would have looked like in an ordinary week, and keep it as your measure."
    avoid: [failed.strain]
  years:
    signs: ["<number>|two|three|four|five|six|seven|eight|nine|ten|twenty|those years, wasted, the point"]
    note: "That time was your life as well as a relationship, and the ending does not cancel it."
    open:
      any:
        out: "That time was not wasted, and you are beginning to see what it gave you."
        failed: "That time need not have had a point in order to have counted."
    counsel: "List five things from those years that you still have, counting friends, skills and places."
    avoid: [failed.strain]
  marriage:
    signs: ["marriage~, divorce~"]
    note: "A marriage can end without having been a mistake, or a mark against you."
    counsel: "Write down one thing from the marriage that you are proud of, and one that you now know you need."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "You will carry something good out of this marriage, and it was not wasted time."
          lead: "What the marriage has to teach you is what you need, and how early it is worth saying so."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know things now that only a marriage can teach: what you can give, what you cannot go without, and how it feels when something is being left unsaid."
          against: "Against you was {{ card.nom }}, the replaying. It searches the years for the one afternoon when everything could have been saved, and there seldom was one. But it {{ deed }}, and you can stop looking."
          close: "A marriage can end and still leave you wiser, with no fault to be found. Write down one thing from it that you would want again and one that you would not. That is lesson enough."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, ideal]
          almost: "You will make sense of the marriage in time, though it may never come down to one lesson."
          not-yet: "It is too soon to know what the marriage taught you, while its ending still hurts."
          "no": "The end of your marriage was not a lesson that you were set and failed to learn."
          lead: "The lesson of this marriage may simply be that you could not do both people's part."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You made a promise in good faith and built a life on it, and that ability is still yours."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the need to make the pain add up to something. If there were a lesson you could pass it and be safe, so you keep going back over the same years like exam papers."
          close: "You can grieve for the marriage without having to explain it first. Ask a friend who knew you throughout what they have seen you get better at. They may have noticed before you."
  fate:
    signs: ["karmic, karma, universe, twin flame"]
    note: "Nobody is sent to hurt you for your own good, and any meaning in it is yours to choose."
    counsel: "Finish the sentence “Next time I will…” in your own words, and let that be all the meaning it needs."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "Your time with {% if known %}{{ person.obj }}{% else %}your ex{% endif %} did have something to teach you, chiefly about what you need from love."
          lead: "If {% if known %}{{ person.nom }}{% else %}your ex{% endif %} came into your life for a reason, it was to show you what you need from love."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you know now. You have found out what makes you feel loved and what you cannot do without, and nobody learns that from advice."
          against: "Against you was {{ card.nom }}, the thought that if it ended, it was all for nothing. But it {{ deed }}, and that thought is losing its hold. You did not need to be hurt, but you may as well keep what you learnt."
          close: "The relationship did not have to last in order to count. Write down something from your time with {% if known %}{{ person.obj }}{% else %}your ex{% endif %} that you would want again, and something you would not. That is lesson enough."
      failed:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          almost: "There is probably something to learn from your time with {% if known %}{{ person.obj }}{% else %}your ex{% endif %}, though it may be simpler than fate."
          not-yet: "It is too soon to see what your time with {% if known %}{{ person.obj }}{% else %}your ex{% endif %} was for."
          "no": "The cards do not think {% if known %}{{ person.nom }}{% else %}your ex{% endif %} was sent to teach you a lesson, or that you needed the hurt."
          lead: "There may be no hidden reason why you met and lost {% if known %}{{ person.obj }}{% else %}your ex{% endif %}, and the meaning is yours to choose."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are able to care deeply, and even now you are trying to make something good out of what happened."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the search for a reason big enough to match the pain. It turns a break-up into homework, as if you would be allowed to feel better once you had the right answer."
          close: "You can begin to feel better without ever working out why it happened. Tell a friend one thing you liked about yourself in that relationship, because you get to keep that."
  mistakes:
    signs: ["mistake~, repeat, did wrong, replaying"]
    note: "Hindsight knows things that you could not have known then, so go easy on the person who did not."
    counsel: "Choose one thing that you would do differently, write it down, and let that be the end of the inquiry."
out:
  clarity:
    with: doubt
    why: "Looking back on that relationship is showing you what you need from love."
    for: "You know your own mind better than you did. You can name what made you happy, and what you went without."
    against: "Any second-guessing is dying down. A memory can turn up without making you reopen the question of whether it should have ended."
    close: "With that question resting, you can keep what you have learned. Write down three things that you would want again, and one that you would not accept."
  warmth:
    with: past
    why: "Your ex lingers in your mind because you love deeply, and that is worth knowing."
    for: "You have a warm heart, and it came through the ending whole. Nothing that you gave was foolish."
    against: "The hurt is going out of the memories. When one visits, awake or asleep, it is more like an old photograph and less like news."
    close: "So you can keep the warmth as the hurt leaves. Think of one loving thing that you used to do for your ex, and do it for a friend or yourself."
  steadiness:
    with: strain
    why: "Your mind is putting the relationship away, and teaching you that you can manage without it."
    for: "You have kept your life running, one meal and one morning at a time, including days when you doubted that you could."
    against: "The effort of it is easing. Thoughts and dreams of your ex may still come, but they take less out of the day."
    close: "As the load lightens, you can see how much your own steadiness carried. Note one thing that you now do easily which was hard just after the break-up."
failed:
  silence:
    with: clarity
    why: "A past love can stay on your mind when something was left unsaid."
    for: "You are honest with yourself, and you can now put words to what you needed."
    against: "What went unsaid comes back in imagined conversations, and sometimes in dreams. The lesson in it is that your side deserved to be heard."
    close: "So use the words that you have now, and finish it on paper. Write a letter that you will not send, and underline what you would say sooner to someone new."
  ideal:
    with: clarity
    why: "What lingers may be the future that you pictured, as much as the person."
    for: "You see clearly enough to tell what the relationship was from what you hoped it would become."
    against: "Memory and dreams both prefer the hoped-for version, in which everything comes right. You come back from it feeling that you have lost something that was nearly yours."
    close: "Separate the hopes from the person, because the hopes are still yours. List what you were looking forward to, and mark everything that could happen without your ex."
  past:
    with: warmth
    why: "An ending can keep coming back when it touches an older hurt."
    for: "You are kind to people in pain, and would never tell a friend that being hurt proved something about them."
    against: "A parting can wake any earlier time that you felt unwanted. That is one reason why it can come back so strongly."
    close: "What there is to learn is how to give yourself that kindness. Next time the memory catches you, say to yourself exactly what you would say to the friend."
  doubt:
    with: support
    why: "An ending can stay with you because it shakes your trust in your own judgement."
    for: "You have people who knew you before the relationship, and who can remind you how much you get right."
    against: "It is easy to keep asking what you missed and what you should have done. Even a dream can start to look like evidence that you chose wrongly."
    close: "So borrow their confidence in you until your own returns. Ask one of them what they think you handled well, and do not argue with the answer."
  haste:
    with: steadiness
    why: "The lesson is that feelings take longer to end than relationships do."
    for: "You have staying power, and have got through each day since without needing to understand it all."
    against: "It is tempting to find the moral quickly and be done. Then one dream or sudden memory feels like going back to the start, and you get cross with yourself."
    close: "Give the feelings the same patience that got you this far. When your ex comes to mind, note it in one line and carry on with your day."
  strain:
    with: openness
    why: "Old loves surface most when you are tired, so the first lesson may be rest."
    for: "You are still able to be interested in other things, and an hour of that does you real good."
    against: "Going over the relationship is tiring, and a tired mind keeps to the same track. What you think about last at night can easily follow you into sleep."
    close: "So give your curiosity the last hour of the evening. Start a book or a series that has nothing to do with love, and save it for then."
