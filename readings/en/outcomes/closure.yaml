# Whether the asker will get closure, an explanation or an apology, usually after a break-up. Contact may be impossible or unwise.
"yes": "You look likely to get the closure that you have been wanting."
almost: "Some closure is coming, though it may leave a question or two unanswered."
not-yet: "{{ person.nom | capitalize }} does not seem ready to say the words that would settle this."
"no": "As things stand, your peace is unlikely to come from {{ person.obj }}."
dated: "This may begin to feel finished {{ time }}."
early: "A first piece of the answer may reach you {{ time }}."
undated: "The cards give no date for the explanation that you are waiting for."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [past, silence]
      "yes": "The cards think you will get closure, though it may not come from talking to {{ person.obj }}."
      lead: "Closure should come gradually, as what happened{% if known %} with {{ person.obj }}{% endif %} starts to make sense to you."
      dated: "You should feel more at peace about how things ended{% if known %} with {{ person.obj }}{% endif %} {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own understanding. You were there, and with a little distance you will see much that you could not at the time."
      against: "Against you was {{ card.nom }}, the question that never got answered. But it {{ deed }}, so expect less of the wondering. One day you will notice that a whole week has gone by without it."
      close: "You can have closure even if nobody explains a thing. Write down what happened{% if known %} with {{ person.obj }}{% endif %} in five plain sentences, as you would tell it to a friend. Put it away, and see how it reads in a month."
  failed:
    - helps: [support, clarity]
      hinders: [silence, past]
      almost: "You will probably get some closure, though not every answer you want{% if known %} from {{ person.obj }}{% endif %}."
      not-yet: "Closure{% if known %} with {{ person.obj }}{% endif %} looks some way off, and it is all right that the ending still hurts."
      "no": "The cards would not count on getting closure from {{ person.obj }}."
      lead: "You are likelier to get closure by talking to a friend than by waiting to hear from {{ person.obj }}."
      dated: "You could begin to feel some closure {{ time }}."
      undated: "There is no date for closure while it depends on somebody else's answer."
      for: "With you is {{ card.nom }}, which {{ deed }}. It stands for a good listener. Part of what you need is simply to say it all and be believed."
      against: "Against you is {{ card.nom }}, which {{ deed }}: the explanation you have not had. The person who could give it may be unwilling, or may not understand it much better than you do."
      close: "You may never get the whole explanation, but you can still be heard. Write {{ person.obj }} the letter you would like to send, and keep it. Then read it aloud to a friend you trust."
details:
  abuse:
    signs: ["abus*, hit me, violent, assault*"]
    warning: "You do not need that person's admission for what happened to be true."
    note: "It was not your fault, and seeking an answer may not be safe. A support service will believe you without one."
  parent:
    signs: ["my mother|mum|mom|father|dad|parents"]
    "yes": "The cards see some acknowledgement coming from your family."
    almost: "Some acknowledgement may come, though perhaps not in so many words."
    not-yet: "The acknowledgement that you want does not look ready to be given."
    "no": "As things stand, the cards would not rest your peace on that apology."
    note: "Parents can find it hardest of all to admit a wrong to their own child, and that does not make it less real."
    counsel: "Write down what you needed from a parent then, and read it to someone who will say that you should have had it."
    avoid: [out.steadiness, out.clarity]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, past]
          "yes": "Some acknowledgement looks likely from {% if known %}{{ person.obj }}{% else %}your parent{% endif %}, though it may not contain the word “sorry”."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your parent{% endif %} may regret more than has been said, and is likeliest to admit it sideways."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what happened and how it felt. That has stayed true through every family version, and may be harder to ignore as the years pass."
          against: "{{ card.nom }} is a parent's pride. Admitting a wrong to your own child means admitting it about the job that mattered most. It {{ deed }}, so there may be some softening."
          close: "If a few words do come, you get to decide whether they are enough, and you owe nothing in return. Work out the one sentence that you most need from {% if known %}{{ person.obj }}{% else %}them{% endif %}, and share it with someone who is on your side."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your parent{% endif %} may admit a little one day, but probably less than you need to hear."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your parent{% endif %} does not seem able to say sorry yet, however much it is owed."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your parent{% endif %} may not give you that apology, and what happened is no less real for it."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your parent{% endif %} may find it too hard to look at the past as you lived it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can say that something was wrong, which is hard to do about the people who taught you what normal was."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the story a parent needs to believe. “We did our best” can close the subject for decades. It is a particular grief to be grown up and still waiting outside that door."
          close: "You deserve to be believed now, without waiting for {% if known %}{{ person.obj }}{% else %}them{% endif %} to agree. Tell one memory, just as it was, to a close friend or a counsellor, and hear somebody say that it should not have happened."
  children:
    signs: ["told the kids|children"]
    note: "Children work out a good deal for themselves in time, mostly from how each parent behaves."
    counsel: "Whatever the children were told, answer their questions simply, and let your everyday care make the rest of your case."
    avoid: [out.steadiness, out.clarity, failed.silence]
  ghosted:
    signs: ["ghost*, disappeared, vanished, without a word"]
    "yes": "The silence looks likely to make sense to you in the end."
    almost: "You may get part of an explanation for the silence."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to explain the silence."
    "no": "As things stand, the cards do not show {{ person.obj }} explaining the silence."
    note: "Vanishing shows how a person handles hard conversations, and says nothing about what you deserved."
    counsel: "Write the goodbye message that you should have been sent, read it once, and move the chat out of sight."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          "yes": "You look set to get closure after the way {{ person.nom }} vanished, even if the explanation comes from your own hindsight."
          lead: "Closure will come as {{ person.its }} disappearance starts to make sense without your having to ask."
          for: "For you is {{ card.nom }}, which {{ deed }}: a clearer view. With distance, you will see that leaving without explaining shows how a person handles hard conversations. It says nothing about what you deserved."
          against: "Against you was {{ card.nom }}, the silence that left you to write both sides of the ending. You may know the last messages by heart. But it {{ deed }}, so the question should come round less and less often."
          close: "You may understand more already than {{ person.nom }} would ever have put into words. Write the ending in three honest sentences, with no guesses about your own faults, and move the old messages out of sight."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "You should find some closure, though any explanation from {{ person.obj }} is likely to be thinner than you deserve."
          not-yet: "{{ person.nom | capital }} does not look ready to explain the silence, and closure may take a while longer."
          "no": "{{ person.nom | capital }} is unlikely to explain disappearing like that, but your peace need not depend on it."
          lead: "{{ person.its | capital }} silence may never be properly explained, so closure is likelier to come from people who are still here."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that you were owed a conversation, and wanting a reason does not make you needy."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the missing explanation. With nothing to go on, you try out every possible reason, usually at night and usually at your own expense. And whoever avoided that talk once is apt to keep avoiding it."
          close: "You can have a proper goodbye even without {{ person.its }} half of it. Put what you never got to say in a letter that you won't send, and read it to a friend who answers messages."
  my-fault:
    signs: ["what i did wrong, my fault, was it me"]
    note: "Being left without a reason makes anyone search themselves for one, but there may be no fault to find."
    counsel: "Ask a friend who saw you together whether you did anything to deserve this, and believe what they tell you."
  thin-reason:
    signs: ["not me, attachment, not happy, real explanation|story|reason, all i got"]
    note: "People often give a vague reason because it is the only one that they have."
    counsel: "Write your own account of why it ended, beside the reason that you were given, and see which explains more."
  years:
    signs: ["<number>|two|three|four|five|ten|twenty|best years, a paragraph, by|over text"]
    note: "After all that you put in, it is entirely reasonable to feel that you were owed more than you got."
    counsel: "List what you gave in that time, and show the list to someone who saw you give it."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, past]
          "yes": "Some acknowledgement of those years looks likely to come from {{ person.obj }}, though late and shorter than you deserve."
          lead: "{{ person.nom | capital }} may come to see what those years cost you, and find a few words for it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the weight of all that time. Nobody walks away from so much of their own life without its catching up with them on some quiet evening."
          against: "{{ card.nom }} is the silence that you were given instead. The bigger the debt, the harder people find it to begin. It {{ deed }}, so that reluctance may be wearing down."
          close: "You were owed more than you got, and that is true before {{ person.nom }} says a word. Write down what you most want to hear, so that you will know a real apology if one comes."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "You may get a word from {{ person.obj }} one day, but hardly one that matches all those years."
          not-yet: "{{ person.nom | capital }} does not seem ready to face what all those years deserved."
          "no": "After all those years, {{ person.nom }} may still not give you the apology or explanation you are owed."
          lead: "{{ person.nom | capital }} may be keeping quiet because a proper answer for those years would be so hard to give."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you put in, and wanting it acknowledged is entirely reasonable."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the conversation that never came. To say sorry properly, a person has to look at the whole of what they did, and many will not. It leaves you feeling that the years counted only to you."
          close: "Those years happened, and {{ person.nom }} is not the only witness. Ask a friend who knew you through them to tell you what they saw you give, and let yourself hear it."
  meeting:
    signs: ["meeting up, meet up, conversation, ask her|him why, proper ending, goodbye, straight answer"]
    note: "One last talk can help, if you go wanting to understand and not to change the ending."
    counsel: "Choose the one question that you would ask in that talk, and think what you would do with either answer."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [past, ideal]
          "yes": "You look likely to get your honest talk with {{ person.obj }}, and to come away lighter."
          lead: "A last talk with {{ person.obj }} should be quieter than you have rehearsed, and settle more than you expect."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for two people with nothing left to win. Once it is over, things can be said simply that were impossible while there was a relationship to protect."
          against: "Against you was {{ card.nom }}, the hope that hides inside a wish for closure, that the right words might change the ending. But it {{ deed }}, and you seem ready to listen just in order to understand."
          close: "One conversation can give you peace, if you both want it. Choose your main question for {{ person.obj }}, keep to a call or a busy café, and ring a friend afterwards."
      failed:
        - helps: [clarity, support]
          hinders: [ideal, silence]
          almost: "A talk with {{ person.obj }} may give you some answers, though not the whole of the closure you want."
          not-yet: "It may be too soon for a talk with {{ person.obj }} to bring you any peace."
          "no": "Do not count on one last conversation with {{ person.obj }} to close this for you."
          lead: "Any last talk with {{ person.obj }} is likely to leave a question or two still open."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want a proper ending, with the truth told kindly, and that is a decent thing to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you have had this conversation many times in your head, and the other person has not learnt the lines. You may get “I don't know”, and think of your best point on the way home."
          close: "You deserve an ending, but it need not depend on what {{ person.nom }} manages to say. Write down the words that you are hoping to hear, and ask yourself how much of that you already know to be true."
  admit:
    signs:
      - "admit*, own up, acknowledg*"
      - "confess*, come clean, fess up, take responsibility, take accountability, own what he|she did, say he|she was wrong, hold his|her hands up"
    "yes": "{{ person.nom | capitalize }} looks likely to acknowledge it in the end."
    almost: "{{ person.nom | capitalize }} may own up to part of it."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to own up to it."
    "no": "As things stand, the cards do not show {{ person.obj }} owning up."
    note: "What happened does not become any less true for going unadmitted."
    counsel: "Write down what happened, with dates, so that the truth of it is kept somewhere that needs nobody's admission."
    avoid: [failed.ideal, out.clarity]
    failed:
      silence:
        with: clarity
        why: "Owning up would mean seeing something that {{ person.nom }} may much prefer not to see."
        for: "You know what happened, because it happened to you, and your account needs no second signature."
        against: "Silence of that kind does its own harm. When a thing is never admitted, you can start to wonder whether it was really so bad."
        close: "So put what you know beyond the reach of that. Write it down plainly, date it, and read it whenever the wondering starts."
      others:
        with: support
        why: "An admission is {{ person.its }} to give, but being believed can come from elsewhere."
        for: "There are people who would hear the story and say, without being persuaded, that it was wrong."
        against: "Another person's conscience is the obstacle. You could make a perfect case and still be met with a shrug or an excuse."
        close: "So take your case to a fairer listener. Tell a friend or a counsellor what happened, and let them say it aloud."
      delay:
        with: steadiness
        why: "People who do own up often take years to get there."
        for: "You have carried on without that admission so far, which shows that you can."
        against: "The wait is what costs you. As long as the matter stays open, part of you is kept ready for a hearing that has no date."
        close: "So let your own life run ahead of it. Begin one thing this month that you had been saving until you felt this was settled."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [silence, past]
          "yes": "{{ person.nom | capital }} looks likely to admit it in the end, though perhaps in very few words."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your clear memory of how things went. An account that stays the same gets harder to argue with as time passes."
          against: "Against you was {{ card.nom }}, the pride that makes “I was wrong” so hard to say. But it {{ deed }}, and there may be less to defend now. Such admissions often come sideways, in the middle of talking about something else."
          close: "You may get your acknowledgement, and you need not keep asking for it. Write down the one sentence you would like to hear from {{ person.obj }}, so that you can judge whether a clumsier version is enough."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "{{ person.nom | capital }} may admit part of it, but probably with a “but” attached."
          not-yet: "{{ person.nom | capital }} does not seem ready to admit anything yet."
          "no": "Do not count on {{ person.obj }} ever admitting it in the words you want."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you went through and how it hurt, and that needs nobody's signature."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the other person's version. People tell a story in the way they can live with, and after enough tellings they believe it. Even your best argument may not get in."
          close: "You cannot make {{ person.obj }} own up, but you can still be believed. Tell the whole thing to someone you trust, and let them be the one to say that it should not have happened."
  apology:
    signs:
      - "apolog*, sorry"
      - "make amends, ask for forgiveness, ask my forgiveness, beg my forgiveness, aplogi*, appologi*"
    "yes": "An apology from {{ person.obj }} looks likely to come."
    almost: "Something like an apology may come, though not all that you hope for."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to say sorry."
    "no": "As things stand, the cards do not show an apology from {{ person.obj }}."
    dated: "An apology may come {{ time }}."
    undated: "The cards give no date for an apology."
    note: "Whether it comes depends on {{ they.its }} courage, and is no measure of how much you deserve it."
    counsel: "Write out the apology that you are owed, in full, and read it aloud once to someone who is on your side."
    avoid: [out.clarity]
    failed:
      silence:
        with: warmth
        why: "Some people feel sorry and never manage to say it, and some never look back."
        for: "You know how to comfort a person who has been hurt, and you qualify for that as much as anyone."
        against: "Silence is hard to bear where a sorry should be. It can feel like being told that the hurt did not count."
        close: "So give it the acknowledgement yourself. Write what you would say to a friend who had been treated that way, and put your own name at the top."
      others:
        with: support
        why: "An apology is the one part of this that only {{ person.nom }} can supply."
        for: "Your friends can supply much of the rest, including the words “You did not deserve that”."
        against: "Depending on another person is the difficulty. While you wait for a sorry, the one who hurt you also decides when you may feel better."
        close: "So go to the people who are willing. Tell one of them what you wish {{ they.nom }} would apologise for, and let them answer."
      ideal:
        with: clarity
        why: "Even if a sorry came, it might not be the one that you need."
        for: "You know exactly what it would have to be for, and that knowledge is worth having by itself."
        against: "The full apology that you can imagine is a rare thing. Real ones tend to come with an “if” or a “but”, and can leave you feeling worse."
        close: "So set down the proper version yourself. Write it in three sentences, and notice that each is true whether or not it is ever said."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [silence, delay]
          "yes": "An apology from {{ person.obj }} looks likely to come, if late and a little clumsy."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the plain facts of what happened. People see their own part better from a distance, once there is no argument left to win."
          against: "In the way was {{ card.nom }}, pride. It {{ deed }}, so a sorry may be getting easier to say. Someone can know for a long time that they owe one and still not find the first sentence."
          close: "You were right to feel hurt, and it should be a relief to hear {{ person.obj }} say so. Decide now what a real apology would include. If it comes, you owe nothing in return, not even a reply."
      failed:
        - helps: [clarity, support]
          hinders: [silence, others]
          almost: "You may get some sort of sorry from {{ person.obj }}, though not the full one you deserve."
          not-yet: "{{ person.nom | capital }} does not seem ready to apologise yet."
          "no": "You may never get a proper apology from {{ person.obj }}, and that does not mean none is owed."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what hurt you and why, and you do not need anyone to countersign it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how much a sorry costs. It means giving up a more comfortable story, and some people would sooner lose a person than do that."
          close: "What happened to you is true with or without an apology from {{ person.obj }}. Write out the one you should have had, word for word, and read it to a friend. Nothing needs to be sent."
  explanation:
    signs: ["explain*, explanation, answers, why"]
    "yes": "You look likely to get the explanation that you have been wanting."
    almost: "You may get an explanation, though not a complete one."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to explain."
    "no": "As things stand, the cards do not show an explanation from {{ person.obj }}."
    note: "It is hard to put a story down when the last page is missing."
    counsel: "Write down the likeliest explanation that you can think of, and try living with it for a month as if it were confirmed."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, past]
          "yes": "You look likely to get an explanation from {{ person.obj }}, or enough of one to make sense of things."
          lead: "An explanation from {{ person.obj }} is likeliest to come in pieces, once the heat has gone out of things."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the plain speaking that comes with distance. People find it much easier to say why once nothing hangs on the answer."
          against: "Against you was {{ card.nom }}, the missing reason, which has left you trying out one theory after another. But it {{ deed }}, and the guessing should not go on for ever."
          close: "The answer will probably be simpler than your theories, and less about your faults. You need not chase it. Work out the one question you would most like {{ person.obj }} to answer, and keep it ready."
      failed:
        - helps: [clarity, support]
          hinders: [silence, past]
          almost: "You may get some explanation from {{ person.obj }}, though it is unlikely to answer everything."
          not-yet: "It does not look as though {{ person.nom }} is ready to give you a straight answer yet."
          "no": "Do not count on an explanation from {{ person.obj }}, although you deserved one."
          lead: "Any explanation may have to come from what you know already, more than from {{ person.obj }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were there too. What you saw and how it felt are facts, and they need nobody's confirmation."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the reason you were never given. Some people cannot explain themselves even to themselves, and others cannot face your hearing it. Either way, the silence is no sign that the truth is something terrible about you."
          close: "You may never get {{ person.its }} account, but you can have your own. Write what happened on a single page, keeping to what you know, and read it to a friend who was around at the time."
out:
  clarity:
    with: doubt
    why: "The pieces of what happened are finally starting to fit together."
    for: "You have thought about this honestly, and you will know a true explanation when you hear one."
    against: "The confusion is clearing. Things that seemed to contradict each other are turning out to be parts of the same story, and you ask “why” less often."
    close: "You have cleared up most of it yourself, and may have only one question left. Write it down, so that you are ready if a chance to ask it comes."
  warmth:
    with: silence
    why: "What makes an honest word possible is that you are not out for revenge."
    for: "You have kept your kindness through all this. You want to understand more than to win, and that makes it easier to tell you the truth."
    against: "Whatever has kept {{ they.obj }} from speaking is wearing off, and an honest word no longer seems impossible."
    close: "If {{ they.nom }} should explain at last, listening is all the kindness that you owe. Have a reply ready that promises nothing, such as “I am glad to know.”"
  steadiness:
    with: past
    why: "Peace is coming mostly from your own patience."
    for: "You have kept going through days when nothing was explained. Anything that {{ they.nom }} may say now will find you on your feet."
    against: "The old hurt is quietening. You can pass a reminder of it and be thinking about something else a few minutes later."
    close: "Your patience has brought you through the worst of the hurt, and that deserves marking. Put one of those reminders away in a box, and do something pleasant afterwards."
failed:
  silence:
    with: clarity
    why: "The words that you want are ones that {{ person.nom }} may not know how to say."
    for: "You understand more of what happened than you think. You saw how {{ they.nom }} behaved, and that is most of the story."
    against: "When so much is left unsaid, it is hard to stop going over it. You may even distrust what you saw, because {{ they.nom }} never confirmed it."
    close: "So trust what you saw for yourself, even without {{ they.its }} explanation. Write your own account on one side of paper, and put the date at the bottom."
  ideal:
    with: openness
    why: "No real conversation is likely to match the one that you can imagine."
    for: "You are open to help from unexpected quarters. A line in a book can change how you see things."
    against: "It is easy to imagine {{ they.obj }} saying all the right things. A real conversation would be clumsier, and could leave you wanting another."
    close: "So stay open to comfort from elsewhere, since the perfect words may not come. Write down what you most want to hear, and ask whether it is true anyway."
  haste:
    with: steadiness
    why: "Words that had to be dragged out of {{ person.obj }} would settle nothing."
    for: "You have patience. You have lived without an answer so far, and kept your dignity while doing it."
    against: "On a bad night it is tempting to send all your questions at once. A curt reply, or none, would give you one more thing to get over."
    close: "So be patient a little longer, and spare yourself that reply. Put your questions in an envelope for a fortnight, then see how many still matter."
  others:
    with: support
    why: "As long as closure depends on {{ person.obj }}, somebody else decides when you feel better."
    for: "You have people who believe you, and who can say “That should not have happened” without needing to be persuaded."
    against: "Only {{ they.nom }} can decide whether to explain, and {{ they.nom }} may not find the courage. You could fully deserve an answer and still be kept waiting for it."
    close: "The people who believe you can give you a hearing without the wait. Tell one of them the story from start to finish, and ask them only to listen."
  past:
    with: warmth
    why: "Underneath the wish for an answer is a hurt that needs attention of its own."
    for: "You know how to comfort someone. When a friend is in pain, you put the kettle on before asking questions."
    against: "What happened may still be sore. Even the right words, if you had them, would not stop it hurting at once."
    close: "So offer yourself the comfort first, and let the reasons come when they can. The next time you start going over it, stop and do one thing that soothes you."
  delay:
    with: steadiness
    why: "{{ person.nom | capitalize }} may take far longer to understand what happened than you can afford to wait."
    for: "You are good at carrying on. Your days have kept their shape with this question unanswered."
    against: "Apologies often come years late, when they are hardly needed. The cost lies in whatever you postpone until then, telling yourself that you must have this settled first."
    close: "You have managed without the answer so far, so do not put your life on hold for it. Name one thing that you have been postponing, and make a small start."
