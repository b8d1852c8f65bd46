# Whether good news is coming. The asker may be waiting for something particular, or only hoping.
"yes": "Good news looks to be on its way to you."
almost: "Good news is likely, though it may come in instalments."
not-yet: "The news that you are hoping for is not ready yet."
"no": "The cards see no big news for you at present."
dated: "You may hear something good {{ time }}."
early: "A first hint of good news may reach you {{ time }}."
undated: "The cards cannot say yet when the news will come."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [delay, doubt]
      "yes": "The cards think good news is on its way to you."
      lead: "The cards see some welcome news coming, in a very ordinary-looking message."
      dated: "The cards see good news reaching you {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for something going your way where you cannot see it yet. Good news is always true for a while before you hear it."
      against: "Against you was {{ card.nom }}, the waiting that has taught you not to get your hopes up. It {{ deed }}, so you can afford to hope a little."
      close: "There is something to look forward to, and the wait should not be much longer. Open your messages as they come, even the dull ones. Decide now who you would tell first, and maybe ring them anyway."
  failed:
    - helps: [steadiness, openness]
      hinders: [delay, silence]
      almost: "Good news may well be coming, but it looks to be taking the slow road."
      not-yet: "The cards do not see your good news arriving just yet, so do not sit by the phone."
      "no": "The cards see no big news for you at present, and nothing to dread either."
      lead: "The cards see a quiet spell, with little news of any kind for now."
      dated: "You could have some good news {{ time }}, though not before you have got tired of waiting."
      undated: "The cards give no date for good news, as nothing seems to be decided yet."
      for: "{{ card.nom }}, which {{ deed }}, stands for your patience. You can get on with an ordinary day while hoping for a better one, and that takes some doing."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for hearing nothing. When you are longing for something good, every empty day can feel like a small no."
      close: "No news only means no news, so do not let it spoil the week. Check your messages at set times, and leave them alone in between. Arrange one nice thing for the weekend that you can be sure of."
    - helps: [warmth, openness]
      hinders: [ideal, strain]
      almost: "Something good looks to be coming, though smaller than the news you are hoping for."
      not-yet: "The big good news is not here yet, but there should be some little bits meanwhile."
      "no": "The cards would not count on one piece of news to change everything just now."
      lead: "The cards see small good things ahead, and no great announcement for now."
      dated: "The cards see something to cheer you {{ time }}, though it may be modest."
      undated: "There is no date for the big news, so take the small kind as it comes."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are ready to be pleased. It would not take much to lift your spirits."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of pinning everything on one big moment. While you are watching for that, a kind word or a small success can go by unnoticed."
      close: "You could do with some good news, and it need not be your own. Ask a friend what has gone well for them lately. Then tell them the best thing that has happened to you this week, however small."
details:
  announcement:
    signs: ["going to announce, an announcement, announcing something"]
    "yes": "The cards think that there may well be something to announce."
    almost: "There may be news, though perhaps not all of it at once."
    not-yet: "If there is news, it does not look ready to be told."
    "no": "The cards see no announcement this time."
    note: "If there is something to tell, the telling is half the pleasure, so it is kind not to guess aloud."
    counsel: "Go along ready to be delighted, and just as ready to enjoy an ordinary occasion."
    avoid: [failed.silence, failed.others, failed.ideal, out.steadiness]
  one-thing:
    signs: ["need one good thing, to look forward to"]
    note: "One good thing is a modest request, and it need not be large to change the feel of a month."
    counsel: "Put one small treat in the diary yourself, so that there is something coming whatever else does."
    avoid: [failed.silence, failed.others, failed.doubt]
  hunch:
    signs: ["feel* like something good, a good feeling, something good is about to"]
    note: "A hopeful feeling cannot see ahead, but it does make you quicker to notice a good thing."
    counsel: "While the good feeling lasts, use it to ask for something that you have been putting off."
    avoid: [failed.silence, failed.others, out.openness]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, delay]
          "yes": "Your hunch may well be right, and something good of an everyday kind seems to be on its way."
          lead: "That hopeful feeling may be you noticing that things are improving, before you can say how."
          for: "For you is {{ card.nom }}, which {{ deed }}: your hopefulness. A hunch is often several small signs that you have picked up without adding them together, such as a warmer tone or an easier week."
          against: "Against you was {{ card.nom }}, the superstition that you will spoil it by believing it. But it {{ deed }}, and you can hope out loud. Good news has never been known to turn back because somebody was expecting it."
          close: "Enjoy the feeling, and give the good news a few ways to reach you. Answer the message that you have been leaving, and accept the next invitation while the mood lasts."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, delay]
          almost: "Your hunch may well be right, though the good news could be smaller than the feeling."
          not-yet: "Your good feeling may be running some way ahead of any actual news."
          "no": "Do not count on a hunch to bring news, though feeling this hopeful is a good thing in itself."
          lead: "Your hopeful feeling may say more about a change in you than about anything in the post."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your spirits have lifted without being given a reason, and that is worth having whatever follows."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: treating the feeling as a promise. Then every ordinary email is a let-down, and by Thursday you feel cheated of something that nobody had offered."
          close: "Use the good mood instead of waiting for it to be proved right. Send off one request or application that you would normally talk yourself out of, so that there is some news that could come."
  dread:
    signs: ["bad news, or bad, can i relax"]
    "yes": "The news, when it comes, looks likely to be good."
    almost: "The news looks mostly good, though it may come in instalments."
    not-yet: "The news does not look ready yet, either way."
    "no": "The cards see no big news for you at present, good or bad."
    note: "A mind that is left waiting tends to write the worst version first, with no information at all."
    counsel: "Decide whom you would ring first either way, and then leave the news alone until it actually comes."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, delay]
          "yes": "The news{% if known %} from {{ person.obj }}{% endif %} looks likely to be good, or at least far better than you fear."
          lead: "Expect the news{% if known %} from {{ person.obj }}{% endif %} to be plainer and kinder than the version in your head."
          for: "For you is {{ card.nom }}, which {{ deed }}. It has the look of relief, the kind where you go over the words twice to be sure and then notice that you are hungry."
          against: "Against you was {{ card.nom }}, the dread. It feels like inside knowledge, but your stomach has had no more information than you have. All it knows is that this matters. It {{ deed }}, so the worst of the suspense is passing."
          close: "Knowing should be a good deal easier than this waiting. When the news is there, sit down somewhere comfortable and take it in to the end before deciding what it means."
      failed:
        - helps: [support, steadiness]
          hinders: [doubt, delay]
          almost: "The news{% if known %} from {{ person.obj }}{% endif %} is probably mostly good, with one part that needs some thought."
          not-yet: "The news{% if known %} from {{ person.obj }}{% endif %} may not settle things either way just yet."
          "no": "The news{% if known %} from {{ person.obj }}{% endif %} may not be all you hope for, but dreading it does not make it bad."
          lead: "The news{% if known %} from {{ person.obj }}{% endif %} may be mixed, and easier to deal with than the suspense has been."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that you need not take this alone, and that very little news has to be answered the same hour."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the not knowing, in which you live through every bad version one after another. The real news can only be one thing."
          close: "Some company will help more than another round of guessing. Ask a friend to sit with you or stay on the phone when you find out. If the news is already waiting, choose a time today, so that it does not get your night as well."
  omen:
    signs: ["palm, itch*, magpie~, ladybird, feather"]
    note: "An omen like that knows about as much as the cards do, but it is pleasant to have two opinions."
    counsel: "Enjoy the omen, spend nothing on the strength of it, and note any small good thing that follows."
    avoid: [failed.silence, failed.others]
  has-news:
    signs: ["says she|he has news, has news, something to tell"]
    "yes": "The news looks likely to be good."
    almost: "The news looks good on the whole."
    not-yet: "You may have to wait a little to hear the news."
    "no": "The cards cannot tell what the news is, and it may be smaller than you imagine."
    note: "People who announce that they have news are more often enjoying the suspense than bracing you."
    counsel: "Ask only whether it is good news, and let the rest be told in its own time."
    avoid: [failed.ideal, failed.others, out.steadiness]
  need:
    signs: ["could do with, could really? use, need some, due some"]
    note: "It sounds as though you have had a thin time of it, and wanting a turn is only fair."
    counsel: "Put one small treat in the diary yourself, so that there is something coming whatever else does."
    avoid: [failed.silence, failed.others]
  by:
    names:
      in your inbox: "inbox, email"
      by phone: "phone, call, voicemail, phone call"
      today: "today"
      this week: "this week"
      by post: "letter, in the post|mail, by post"
      tomorrow: "tomorrow, tmrw"
      tonight: "tonight"
      this weekend: "this weekend"
      next week: "next week"
      this month: "this month"
      next month: "next month"
      this year: "this year"
      by Friday: "by friday"
      by Monday: "by monday"
      before Christmas: "by|before christmas|xmas"
      this summer: "this summer"
      this spring: "this spring"
      this autumn: "this autumn"
      this winter: "this winter"
      by text: "by text, a text"
    "yes": "Good news looks likely {{ it }}."
    almost: "Good news is possible {{ it }}, though it may be only the first part."
    not-yet: "It may be too soon to expect the news {{ it }}."
    "no": "The cards see no big news for you {{ it }}."
    counsel: "Count it as good news if even one small pleasant thing reaches you {{ it }}, and pass it on to somebody."
    avoid: [failed.silence, failed.others]
    whole:
      out:
        - helps: [openness, support]
          hinders: [delay, doubt]
          "yes": "Some good news looks likely to reach you {{ it }}."
          lead: "Expect something cheering {{ it }}, quite possibly from a direction you are not watching."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for things already in motion. Good news is usually decided some while before you hear it, so yours may be waiting only for someone to pass it on."
          against: "Against you was {{ card.nom }}, a quiet spell in which every alert turns out to be an advert. But it {{ deed }}, and the quiet is ending."
          close: "The news will get to you {{ it }} without your standing guard. Check at mealtimes and no oftener, and think whom you would tell first."
      failed:
        - helps: [openness, warmth]
          hinders: [delay, silence]
          almost: "There may be good news {{ it }}, though of a smaller kind than you are hoping for."
          not-yet: "Your good news looks to be coming a bit later, so do not expect it {{ it }}."
          "no": "No big news shows {{ it }}, and no bad news either."
          lead: "Expect nothing dramatic {{ it }}, with any pleasure coming from small things."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are ready for something nice to happen, and that makes you quick to notice when it does."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people's slowness. News has to be sent by somebody, and they have no idea that you are sitting there refreshing."
          close: "You cannot make good news arrive {{ it }}, but you can give yourself something to look forward to. Message a friend whom you have not heard from lately, since that is the surest way to get a cheering reply."
  waiting-on:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, doubt]
          "yes": "The news that you are waiting for looks good, and the wait seems nearly over."
          lead: "Your answer is likely to come at some ordinary moment, just when you have stopped checking."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for things moving where you cannot see them. Silence at your end is usually somebody at the other end working down a list."
          against: "Against you was {{ card.nom }}, the waiting itself, in which every buzz is a heart attack and turns out to be an advert. But it {{ deed }}, and you should not have much more of that."
          close: "The news will be the same whether or not you stand guard for it. Turn the ringer up, put the phone across the room, and give the next hour to something that needs both hands."
      failed:
        - helps: [support, steadiness]
          hinders: [delay, silence]
          almost: "The news may well be good, though slower or less complete than you are hoping."
          not-yet: "The news that you are waiting for does not look ready to arrive just yet."
          "no": "Do not count on hearing what you hope just now, though silence is not itself bad news."
          lead: "The answer is being held up by things at the other end, and the delay tells you nothing either way."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the people who know what you are hoping for, or would gladly be told, and who will be there for either answer."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the checking. Each look is a small hope and a small letdown, so that by evening you have had the bad news fifty times without getting any news at all."
          close: "You cannot bring the answer sooner, but you need not wait for it alone. Look at set times only, find out when it would be fair to ask, and arrange some company for the meantime."
out:
  steadiness:
    with: delay
    why: "Something that you did a while ago may be about to bear fruit."
    for: "You put in patient effort without an immediate return. Things done that way are remembered, often by people who said nothing at the time."
    against: "The delay is ending, and the long quiet is turning out to have been nothing worse than slowness."
    close: "So you should not need to be patient for much longer. Make sure that you are easy to reach, and look once through any messages or post that you have not opened."
  support:
    with: silence
    why: "You are most likely to hear something welcome from a person you already know."
    for: "People are on your side, and think of you when you are not there. Any of them would enjoy being the one to tell you something good."
    against: "The spell in which nobody seemed to say anything is ending. Plans that were kept quiet are being mentioned."
    close: "As people start talking again, keep in touch with your friends. Catch up with one you have not heard from lately, and ask what is new."
  openness:
    with: strain
    why: "Something pleasant may come from a direction that you do not expect."
    for: "You are open to a surprise, and can change your plans to make room for one. An unexpected offer would not be wasted on you."
    against: "Any worry about what is coming is easing, and you can hear the phone go without assuming that something is wrong."
    close: "With less to dread, you can afford to be curious. When something unexpected arrives, read it to the end, and take your time over any answer."
failed:
  delay:
    with: steadiness
    why: "What you are hoping to hear may be slow to reach you."
    for: "You are steady, and can get on with an ordinary day while something is unsettled. That means a wait need not be wasted."
    against: "Things get decided slowly and passed on more slowly still. While you hear nothing, it is tempting to put life on hold."
    close: "So keep to your routine while you wait. Plan tomorrow as though you will hear nothing, and put something that you like in the afternoon."
  haste:
    with: openness
    why: "Good news seldom comes while it is being watched for."
    for: "You take an interest in all sorts of things, and once one has caught your attention, an hour can pass without your noticing."
    against: "Impatience makes it tempting to check your phone again and again. Every look is a small disappointment, and they soon add up."
    close: "An absorbing hour would spare you a dozen of those disappointments. Start something that needs both hands, and look for messages only when it is finished."
  doubt:
    with: clarity
    why: "With nothing definite to go on, it is easy to read too much into the silence."
    for: "You are a sensible judge of evidence. You know that not having heard means only that you have not heard."
    against: "Uncertainty can make anything look like a sign, from a quiet morning to an unknown number. Your hopes rise and fall, and you learn nothing."
    close: "So use your good sense, and go only by what you know. When you catch yourself guessing, ask what you have actually been told, and by whom."
  others:
    with: support
    why: "Somebody else decides when you hear, and may be in no hurry."
    for: "You have people who will be glad for you if the news is good, and kind if it is not. You need not wait to talk to them."
    against: "To other people, the thing that fills your mind may be one item on a list. It is lonely to care so much more than they do."
    close: "So share the wait with someone who does care. Think whom you would ring first with good news, and ring them today anyway."
  ideal:
    with: warmth
    why: "While you wait for one great announcement, it is easy to miss the smaller good things."
    for: "You are warm-hearted, and other people's good news can cheer you almost as much as your own."
    against: "It is tempting to dream of the one message that would change everything. Any day without it can then feel empty, whatever else has gone well."
    close: "So enjoy your friends' news while you wait for yours. Ask someone you are fond of what has gone well for them lately, and hear the whole story."
  silence:
    with: clarity
    why: "You may hear nothing until somebody knows that you are waiting."
    for: "You know just what you would like to hear, and could put it in a sentence. A clear question is an easy one to answer."
    against: "It is tempting to keep quiet for fear of being a nuisance. Meanwhile those who could tell you something assume that you are in no hurry."
    close: "One clear question would let them know that you want to hear. Work out who would be the proper person to ask, and draft a short, polite enquiry."
