# A general reading: what lies ahead, what the asker needs to know, any message. Nothing at all is known.
"yes": "The time ahead looks kind to you."
almost: "The outlook is mostly bright, with one thing needing your attention."
not-yet: "A quiet stretch lies ahead, better for preparing than for results."
"no": "The time ahead may be hard work, so take it at an easy pace."
dated: "Something should shift in your favour {{ time }}."
early: "A first sign of what is coming may show {{ time }}."
undated: "The cards mark no particular date in the time ahead."
open:
  what-ahead:
    out: "The time ahead looks kind to you."
    failed: "The time ahead looks mixed but manageable, with one thing to watch."
details:
  bad-run:
    signs: ["as bad, awful, terrible, rough, horrible, worst, rubbish, crap, shit*, bad week|month|year|luck|run"]
    note: "After a bad stretch it is natural to brace for more, but one run of trouble does not book the next."
  tired:
    signs: ["tired, exhausted, knackered, burnt|burned out, drained, overwhelmed, worn out"]
    note: "When you are this tired, an uneventful day counts as good fortune, and nothing here asks for heroics."
  lost:
    signs: ["feel~ lost|stuck, i am lost|stuck, crossroads, in a rut, no idea what, direction"]
    note: "Not knowing where you are headed is uncomfortable, but you need only see as far as the next small step."
  sign:
    signs: ["11 11, 111, 222, 333, 444, 555, angel number~, keep seeing, a sign, omen, feather~, robin"]
    note: "What you keep noticing is often a clue to what is on your mind, so recall what you were thinking at the time."
  guides:
    signs: ["guides, spirit~, angel~, universe, ancestors, higher self"]
    note: "The cards speak only for themselves, so keep whatever rings true and leave the rest on the table."
  term:
    signs: ["sem, semester, term, school year, freshers, starting uni|college|school"]
    open:
      any:
        out: "The term ahead looks like a good one for you."
        failed: "The term ahead looks manageable, with one thing to watch."
    note: "The habits of the first few weeks tend to last, so those are the ones to take a little care over."
  decade:
    names:
      your twenties: "twenties, 20 s"
      your thirties: "thirties, 30 s"
      your forties: "forties, 40 s, at forty|40"
      your fifties: "fifties, 50 s"
      your sixties: "sixties, 60 s"
    open:
      any:
        out: "The cards see a good deal to enjoy in {{ it }}."
        failed: "Much about {{ it }} is still yours to shape, beginning with something small."
    note: "Ten years is too far to see in detail, but they tend to grow out of what you do in ordinary weeks."
  birthday:
    signs: ["birthday, bday, turning <number>, just turned"]
    note: "A birthday is a good moment to look ahead, provided that you do not turn it into an inspection."
  family:
    signs: ["family, household, my kids|children, our home"]
    open:
      any:
        out: "The time ahead looks kind to your household."
        failed: "Your household looks set for ordinary ups and downs, with one thing for you to watch."
    note: "The cards read a family through the one who asks, since how you are tends to spread through the house."
  period:
    names:
      the weekend: "weekend"
      next week: "next week"
      the rest of the week: "rest of the|this|my week"
      the week ahead: "week"
      January: "january"
      February: "february"
      March: "march"
      April: "april"
      May: "for|in|about may"
      June: "june"
      July: "july"
      August: "august"
      September: "september"
      October: "october"
      November: "november"
      December: "december"
      next month: "next month"
      the month ahead: "month"
      the winter: "winter"
      the spring: "spring"
      the summer: "summer"
      the autumn: "autumn, this fall"
      next year: "next year"
      the year ahead: "year"
      tomorrow: "tomorrow"
      today: "today"
    unless: ["year~ old"]
    "yes": "The cards like the look of {{ it }} for you."
    almost: "The outlook for {{ it }} is mostly bright, with one thing needing your attention."
    not-yet: "Expect {{ it }} to be better for preparing than for results."
    "no": "You may find {{ it }} hard work, so go at an easy pace."
    open:
      any:
        out: "The cards like the look of {{ it }} for you."
        failed: "The outlook for {{ it }} is mixed but manageable, with one thing to watch."
  sceptic:
    signs: ["amuse|impress|surprise|entertain me, terminal, computer, machine, thing on, prove, sceptic*, skeptic*, do not believe, oh wise"]
    note: "No belief is required, and you are welcome to check what follows against your own life."
  first-time:
    signs: ["first time, never done|tried this, just curious, no real question, new to this"]
    note: "You need no question to begin with, and the part worth keeping is whatever you recognise as you read."
  honest:
    signs: ["be honest, honestly, sugarcoat*, sugar coat*, brutal*, the truth, straight"]
    note: "You shall have it plainly, the awkward part along with the good."
  message:
    signs: ["need to hear|know, should i know, message, guidance, advice"]
    open:
      any:
        out: "What you need to hear is that you are doing better than you think."
        failed: "The cards have one small, practical thing to tell you."
out:
  warmth:
    with: others
    why: "Kindness that you have shown to others is about to be returned."
    for: "You have been warmer to people than you realise. They remember small things that you did and have long forgotten."
    against: "Worry about what everyone thinks of you is fading, and it is getting easier to notice the ones who plainly like you."
    close: "So believe those people when their goodwill starts to show. The next time you are offered a compliment or a favour, say thank you and do not argue."
  clarity:
    with: doubt
    why: "Something that has puzzled you is about to become much simpler."
    for: "You have been thinking honestly, even when it felt fruitless. You now understand what you want far better than you did."
    against: "The uncertainty is lifting by itself. It is getting easier to tell the things that matter from those that never did."
    close: "A clearer head makes things easier to explain. Take a walk with someone you like, and tell them what has been on your mind."
  openness:
    with: strain
    why: "You are coming into an easier spell, with room in it for a new interest."
    for: "You are curious. You still prick up your ears at an unfamiliar subject, and one of those could become a lasting pleasure."
    against: "The pressure on you is letting up, and the odd half hour is beginning to come free."
    close: "So spend that free time on something that interests you, before the chores fill it. Think of the last thing that you fancied trying, and look it up."
failed:
  strain:
    with: support
    why: "You may be more tired than you realise."
    for: "You have people who would gladly do you a good turn. Some have been waiting to repay one of yours."
    against: "The load builds up one small duty at a time, each too slight to refuse. Nobody else sees how much it comes to."
    close: "So let one of those people see how much you are carrying. Write out everything that you have to do this week, show it to them, and accept the first offer of help."
  delay:
    with: steadiness
    why: "What most needs your attention is a small, everyday job that has been waiting."
    for: "You are dependable about ordinary chores, and they seldom take you as long as you expect."
    against: "It is easy to put off a letter, an appointment or a call. Left waiting, it nags at you on days that are otherwise fine."
    close: "So treat it as one more ordinary chore. Give your post or your diary ten minutes tomorrow, and ask for a hand with anything difficult."
  silence:
    with: warmth
    why: "The coming weeks will go better if you say more of what you feel."
    for: "You are fond of the people in your life, and have a kind way of putting things."
    against: "It is easy to leave things unsaid, and assume that people know what you appreciate and what you need. They have to guess, and they often guess wrong."
    close: "So tell them, in your own kind way. Begin with something easy, and thank one person for a thing that you have never mentioned."
  doubt:
    with: clarity
    why: "What you need to know is that your own judgement is better than you think."
    for: "You see people and situations clearly. Looking back, you often find that your first impression was sound."
    against: "Second-guessing sends you round the same question again and again. After enough of that, it is hard to remember what you thought in the first place."
    close: "So put your own view into words. Tell someone you trust what is most on your mind, and come back to it in three days."
  haste:
    with: steadiness
    why: "The thing to beware of is answering too quickly."
    for: "You are calm and patient when you give yourself time, and that is when you make your best decisions."
    against: "It is tempting to reply at once to a request, an offer or an irritating remark. A hasty yes can cost you weeks, and so can a sharp word."
    close: "So give yourself that time before you answer. Have the words “let me think about it” ready, and use them at least once this week."
  past:
    with: openness
    why: "An old idea of yourself may be holding you back."
    for: "You are more open to new things than you once were. Your tastes and abilities have gone on changing without any announcement."
    against: "Old beliefs about what you are no good at can last for years. It is easy to go on turning things down for reasons that are long out of date."
    close: "So test one of those old beliefs with an open mind. Give half an hour to a pastime that you have always thought was not for you."
