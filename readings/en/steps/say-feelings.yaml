# Whether to tell someone how one feels about them. It may be a crush, a friend or a partner.
doing: "saying how you feel"
"yes": "The cards are in favour of telling {{ person.obj }} how you feel."
almost: "Tell {{ person.obj }} how you feel, once you have found the plain words."
not-yet: "Keep your feelings to yourself a little longer."
"no": "As things stand, the cards advise against declaring your feelings."
advice: "Find the one plain sentence first, and see how it sounds aloud."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt]
      "yes": "Tell {{ person.obj }} how you feel, simply and without a speech."
      lead: "Telling {{ person.obj }} how you feel should go more gently than you fear, if you keep it simple."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real feeling, and that is a good thing to hear about. Whatever people answer, they seldom forget that somebody thought so well of them."
      against: "Against you was {{ card.nom }}, the endless rehearsing, in which you always give yourself the worst reply. It {{ deed }}, and the real conversation should be shorter and kinder."
      close: "Meaning it will count for more than getting the words right. Cut what you have to say down to two sentences, the second being that no answer is needed on the spot. Then find a private moment with {{ person.obj }}."
  failed:
    - helps: [warmth]
      hinders: [haste, strain]
      almost: "Tell {{ person.obj }} how you feel, but first get it down to a sentence or two."
      not-yet: "Wait to tell {{ person.obj }} how you feel until you can say it calmly."
      "no": "Do not pour out all your feelings to {{ person.obj }} in one go."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your sincerity. What you feel is real, and nothing to be embarrassed about."
      against: "The danger is {{ card.nom }}, which {{ deed }}. It is the pressure that builds when a thing is kept in. You have had a long time with these feelings, and {{ person.nom }} would get the whole lot in a minute, with a reply expected."
      close: "Even the truest feelings are easier to hear a little at a time. Write the full version for your own eyes, and leave it two nights. Then underline the one sentence you would be glad to have said, whatever the answer."
    - helps: [clarity]
      hinders: [ideal, doubt]
      almost: "Tell {{ person.obj }} how you feel, once you know that you could live with either answer."
      not-yet: "Wait to tell {{ person.obj }} how you feel until you know what you want to happen next."
      "no": "Do not tell {{ person.obj }} how you feel just now, with so much riding on the answer."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It says you know your own heart, and many people never get that far."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the scene as you have pictured it, which stops just after you finish speaking. In life the other person has feelings and circumstances of their own, and there is a next morning."
      close: "You know how you feel, but you also need to be ready for what {{ person.nom }} says. Imagine a kind reply that is not the one you want, and work out what you would say then. If that is too hard to picture, the words can keep."
details:
  to-parent:
    signs: ["my father|dad|mother|mum|mom has? never said|says|told & love~, tell my father|dad|mother|mum|mom that? i love him|her"]
    unless: ["_ & died|dead|passed|abus*|hit|boyfriend|girlfriend|crush"]
    "yes": "The cards are in favour of saying it."
    almost: "Say it, in whatever words come naturally to you."
    not-yet: "The cards would wait for a quiet moment, but not for a perfect one."
    "no": "The cards would make no big speech of it, but a few simple words are another matter."
    note: "Some parents never learnt to say it, and are still glad to hear it."
    counsel: "If you want to say it, try at the end of an ordinary visit or call, when no reply is needed."
    avoid: [failed.others, failed.haste, failed.past, failed.doubt]
  their-wedding:
    signs: ["he|she is getting married, he|she is engaged, before his|her wedding"]
    "yes": "The cards favour being honest with yourself first, since there is a wedding ahead."
    almost: "With a wedding ahead, think hard about what telling {{ person.obj }} would be for."
    not-yet: "With a wedding ahead, the cards would keep this to yourself."
    "no": "With a wedding ahead, the cards advise against saying it."
    note: "It hurts to have left it unsaid, but {{ person.nom }} has made a choice, and speaking now is unlikely to alter it."
    counsel: "Write it all in a letter that you do not send, and arrange good company for the wedding day."
    avoid: [failed.silence, failed.doubt, out.warmth]
  miss:
    signs: ["tell ... i miss him|her|them"]
    "yes": "The cards are in favour of saying that you miss {{ person.obj }}."
    almost: "Say that you miss {{ person.obj }}, once you know what you hope to hear back."
    not-yet: "Keep it to yourself a little longer that you miss {{ person.obj }}."
    "no": "As things stand, the cards would not tell {{ person.obj }} that you miss {{ they.obj }}."
    note: "“I miss you” can be a simple kindness or a question in disguise, and it helps to know which yours is."
    counsel: "Work out what you miss most about {{ they.obj }}, and if you do write, say only that."
    avoid: [failed.silence, failed.past, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "Tell {{ person.obj }} that you miss {{ they.obj }}. It is a kind thing to hear and needs no build-up."
          for: "For you is {{ card.nom }}, which {{ deed }}: plain affection. Most people have no idea that they leave a gap, and it can make a whole day to find out."
          against: "Against you was {{ card.nom }}, the worry about sounding needy, which gets so many of these messages typed and deleted. But it {{ deed }}, so the words should come more easily now."
          close: "“I miss you” sounds warm when it asks for nothing back. Tie it to something real, such as a joke only {{ person.nom }} would get or a place you always go. Say it once, and let the reply take its time."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          almost: "Tell {{ person.obj }} that you miss {{ they.obj }}, once you are sure a lukewarm reply would not flatten you."
          not-yet: "Sleep on it before you tell {{ person.obj }} that you miss {{ they.obj }}."
          "no": "Do not say “I miss you” to {{ person.obj }} as a way of finding out whether you are missed."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The fondness is real, and you only feel the gap because the company has been good."
          against: "The catch is {{ card.nom }}, which {{ deed }}: needing to hear it back. “I miss you” is often a question in disguise, with only one right answer. A perfectly friendly “aw, thanks” could then spoil your evening."
          close: "You will enjoy saying it more on a day when less hangs on the reply. Write down what you miss about {{ person.obj }}, and read it over breakfast. Ask yourself whether you would be glad to have said it, whatever came back."
  bereaved:
    signs: ["she|he has been widowed, she|he is ... widow*, lost her|his husband|wife, her|his husband|wife died|passed"]
    note: "Grief keeps its own time, so anything said to someone who has been widowed should be easy to set aside for later."
    counsel: "Offer your company first, and listen for whether {{ person.nom }} has begun to talk about the future."
    avoid: [failed.doubt, failed.past]
  professional:
    signs: ["my _? instructor|physio|trainer|dentist|therapist|tutor|coach"]
    unless: ["told|asked|tell my _? therapist, my therapist said|says|thinks"]
    note: "While you are a client, {{ person.nom }} is not free to answer, and some professions keep that rule afterwards too."
    counsel: "Say nothing until the last appointment is behind you, and take any mention of professional rules as a complete answer."
    avoid: [failed.silence, failed.past, out.steadiness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          "yes": "You can tell {{ person.obj }} how you feel, once you are no longer a client and if professional rules allow."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can see that this needs tact, and a light invitation that is easy to refuse is the tactful kind."
          against: "Against you was {{ card.nom }}, the working relationship, in which being nice to you is part of the job and an honest answer is difficult. It {{ deed }}, so that need not always be in the way."
          close: "You will get a truer answer from {{ person.obj }} when no booking depends on it. Check the profession's rules first, since some cover former clients too. If they allow it, suggest a coffee after your last appointment, and take anything short of yes as no."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, ideal]
          almost: "Before you tell {{ person.obj }} how you feel, make sure the professional relationship is over and the rules allow it."
          not-yet: "Wait to tell {{ person.obj }} how you feel for as long as you are a client."
          "no": "Do not confess your crush to {{ person.obj }} at an appointment, where there is no free way to answer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is very natural to warm to someone who is good at what they do and gives you their full attention."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the job. That attention comes with the booking, so it is hard to know what else it means. And {{ they.nom }} could not easily walk away from an awkward moment, or perhaps be allowed to say yes."
          close: "Liking {{ person.obj }} is a good reason to keep things comfortable at work. Tell a friend about the crush for now, and try listing what you know of {{ they.obj }} outside your appointments. Notice how long the list is."
  grand-gesture:
    signs: ["at the airport, grand gesture, like in a film|movie, in front of everyone"]
    note: "What works in a film leaves a real person no room to think, and privacy is the more loving setting."
    counsel: "Keep the feeling and drop the surprise, by asking first whether {{ they.nom }} would like to see you."
    avoid: [failed.past, failed.doubt]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, others]
          "yes": "Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} how you feel, and make the big gesture one that can be answered in private."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to go to some trouble over this, and it is a lovely thing to have trouble taken over you."
          against: "Against you was {{ card.nom }}, the film version, in which everyone turns to watch and the answer comes at once. It {{ deed }}, so you can start planning for the real person, who may need a minute."
          close: "The feeling is big enough to do without an audience or a shock. Check that the occasion would be welcome, keep the part of the gesture that suits their taste, and say the words where nobody else can hear."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, haste]
          almost: "Find out first whether {% if known %}{{ person.nom }}{% else %}they{% endif %} would enjoy a grand gesture, and only then plan your declaration."
          not-yet: "Hold off on the grand gesture until you know more about how {% if known %}{{ person.nom }}{% else %}they{% endif %} might take it."
          "no": "A grand gesture is likely to put {% if known %}{{ person.obj }}{% else %}them{% endif %} on the spot, so choose a simpler way."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You feel a great deal and are willing to look a bit foolish for it, which is generous."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the scene as you have pictured it. You have had time to rehearse, and the other person gets about three seconds. Even someone who feels the same may look round for the door."
          close: "Your feelings will be easier to hear without a performance to react to. Try putting them into two plain sentences, fit for a walk together. The grand gesture will keep for an anniversary."
  too-late:
    signs: ["too late to tell|say, any point telling"]
    note: "It may be late for one particular outcome, and still not late to have been honest."
    counsel: "Ask yourself whether you would be glad to have said it even if nothing changed, and go by that."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "There is still time to tell {{ person.obj }} how you feel, even if the obvious moment has gone by."
          for: "For you is {{ card.nom }}, which {{ deed }}. The feeling has lasted all this while with very little to go on, so you know it is no whim. That is a lovely thing to be told."
          against: "Against you was {{ card.nom }}, the belief that there was one right moment and you missed it. But it {{ deed }}, and that regret should loosen. Right moments are mostly spotted afterwards."
          close: "What you feel today matters more than when you should have said it. If {{ person.nom }} is free to hear it, begin with “I wish I had told you sooner.” Keep it short, and leave room for any answer."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          almost: "It is still worth telling {{ person.obj }} after all this time, but first find out how things stand now."
          not-yet: "Wait to tell {{ person.obj }} how you feel until you have caught up with each other properly."
          "no": "Do not make a late confession to {{ person.obj }} in the hope of getting the missed moment back."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. Your feelings have lasted, and there is nothing foolish in still having them."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the time that has gone by. You may have rehearsed this so often that it feels like yesterday. For {{ they.obj }} life has carried on, and the speech could come out of a clear blue sky."
          close: "A feeling that has kept this long can wait for an ordinary conversation. When you next talk to {{ person.obj }}, ask what is new and listen. You will have a much better idea of whether there is room for it now."
  taken:
    signs: ["has|got a girlfriend|boyfriend|wife|husband|partner, he|she is married|engaged|taken"]
    note: "Telling someone who is attached hands them a difficulty along with the compliment, so be sure what you are asking."
    counsel: "Tell the whole of it to a friend first, and think how you would want things to stand with the couple afterwards."
    avoid: [failed.silence, failed.past, out.warmth]
  sober:
    signs: ["sober, drunk"]
    note: "Words said over drinks are easy to wave away, and it is the daylight version that gets believed."
    counsel: "When you do return to it, choose a morning, and begin with “I meant what I said the other night”."
    avoid: [failed.silence, failed.past, out.warmth]
  spouse:
    signs: ["tell|write my wife|husband, to|for my wife|husband"]
    "yes": "The cards are in favour of putting your love into words."
    almost: "Put it into words, once you have found the plain ones."
    not-yet: "Take a little longer over what you want to say."
    "no": "The cards would show it in small ways for now, rather than in a declaration."
    note: "Nobody is ever so long married that they stop liking to be told."
    unless: ["my wife|husband about|that, my wife|husband is, my wife|husband i have feelings"]
    counsel: "Think of one small thing from this week that made you glad you married, and start from there."
    avoid: [failed.others, failed.haste, failed.past, failed.doubt, out.steadiness]
  newly-single:
    signs: ["just become single, newly single, just broke|split up, just got dumped"]
    note: "Someone fresh from a break-up needs a friend first, and will hear you better once the dust has settled."
    counsel: "Be good company while the break-up is fresh, and listen for the day when {{ person.nom }} stops talking about it."
    avoid: [failed.doubt, failed.past]
  leaving:
    signs:
      - "before he|she|i|we move~|leave~|go|goes|graduate~, moving away, leave school, last day|week, school ends, before graduation"
      - "before he|she|i emigrate~, before his|her|my move|flight, before graduation, before term ends, he|she is leaving|emigrating, i am leaving|emigrating, leaving do|party, he|she leaves in|on|next|tomorrow, moving abroad, before he|she deploys"
    unless: ["before he|she moves desks"]
    note: "A parting makes it feel like now or never, but people can still be reached after they have gone."
    counsel: "Make sure before you part that you have a way to stay in touch, so that the last day need not carry everything."
    avoid: [failed.past]
    failed:
      haste:
        with: steadiness
        why: "The calendar may be pressing you harder than your heart is."
        for: "Your feeling does not depend on being in the same place, and will not expire on the last day."
        against: "Haste would have you say it among the bags and the farewells. {{ they.nom | capitalize }} would have no time to think, and too much else to feel."
        close: "So aim first at staying in touch. Ask for an hour together before the parting, and fix a day to speak after it."
      ideal:
        with: clarity
        why: "A last-minute confession is easier to picture than the week after it."
        for: "You can be honest about what you want: to have said it, or to begin something at a distance."
        against: "The perfect farewell scene stops at the answer. In life the parting still happens, even if the answer is the one that you hope for."
        close: "So decide which of the two you are asking for. Finish the sentence “After you go, I would like…”, and see whether that is what needs saying."
      silence:
        with: warmth
        why: "There is more to say than will fit comfortably into a farewell."
        for: "You will miss {{ they.obj }}, and that much can be said warmly without putting anybody on the spot."
        against: "Silence has let it all build up to one occasion. The choice seems to be everything or nothing, and both are frightening."
        close: "So begin with the smaller truth. Say how much you will miss {{ they.obj }}, and let the reply tell you whether there is room for more."
    whole:
      out:
        - helps: [openness]
          hinders: [doubt, delay]
          "yes": "Tell {{ person.obj }} how you feel before you go your separate ways."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having little to lose. The usual reason for keeping quiet is having to face each other afterwards, and soon you will not have to."
          against: "Against you was {{ card.nom }}, the wait for a perfect moment, which has already used up most of your time. But it {{ deed }}, and a merely decent moment will do."
          close: "You do not need the perfect moment when there is so little to lose. Speak to {{ person.obj }} a few days before the goodbye, so that there is time for an answer. Keep it short, and ask for nothing bigger than staying in touch."
      failed:
        - helps: [warmth]
          hinders: [haste]
          almost: "Tell {{ person.obj }} how you feel before you part, but first decide what you hope will come of it."
          not-yet: "Wait until the goodbyes are over, and tell {{ person.obj }} how you feel when there is time to answer."
          "no": "Do not tell {{ person.obj }} how you feel in the rush of the last day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that your feelings do not depend on being in the same place. If they are real, they will still be there in a month."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the feeling that it is now or never. Somebody in the middle of a big change can hardly take in news, and may give a flustered answer."
          close: "It is not really your last chance if you can still reach each other. Tell {{ person.obj }} that you will miss {{ they.obj }}, which is true and easy to hear, and ask about keeping in touch."
  housemate:
    signs:
      - "housemate, flatmate, roommate"
      - "roomie, my lodger, we share a flat|house|apartment"
    note: "Under one roof neither of you can go home to think, so the timing matters more than usual."
    counsel: "Before you say anything at home, arrange a friend's sofa for a night or two, so that you can both have room."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "Tell {{ person.obj }} how you feel, lightly, and in a way that you can both live with at breakfast."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a feeling with good evidence behind it. You have seen this person's mornings and washing-up, and you are still keen."
          against: "Against you was {{ card.nom }}, the fear of making home awkward. But it {{ deed }}. It is already fairly awkward for you, acting normally every time the kettle goes on."
          close: "A gentle question need not upset the house, so long as no is an easy answer. Ask {{ person.obj }} on a walk, away from your own kitchen, and have a friend to go and see afterwards."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, haste]
          almost: "Tell {{ person.obj }}, but first arrange somewhere else to stay for a night or two."
          not-yet: "Wait to tell {{ person.obj }} until sharing a home is less of a trap for you both."
          "no": "Do not make {{ person.obj }} a big confession while you both have to go on living there."
          for: "{{ card.nom }}, which {{ deed }}, stands for the everyday closeness you have. A person you are glad to hear coming through the door is worth taking care over."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the lease. Other people who get a surprising declaration can go home to think, but {{ person.nom }} would have to do it on the other side of your wall."
          close: "Your feelings will keep while you make sure that neither of you would be stuck. Check what the tenancy says about leaving early, and meanwhile see how you get on outside the house."
  casual:
    signs:
      - "casual, want more, fwb, situationship, no strings, agreed no feelings"
      - "friends with benefits, just hooking up, just sleeping together, sneaky link, hookup, more than sex, want something serious|real"
    note: "Agreeing to keep it casual was not a promise never to feel anything, and you are allowed to have changed."
    counsel: "Decide first whether you could happily go on as you are if casual is all that {{ person.nom }} wants."
    avoid: [failed.silence, failed.doubt]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [silence, doubt]
          "yes": "Tell {{ person.obj }} that you want more than casual. You are allowed to have changed your mind."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty with yourself. Agreeing to keep things light was a guess about how you would feel, and now you have better information."
          against: "Against you was {{ card.nom }}, the act of being fine. You may be so good at it that {{ person.nom }} has no idea. But it {{ deed }}, and it will be a relief to stop."
          close: "You cannot be sure of the answer, but you can stop pretending that casual suits you. Tell {{ person.obj }} in daylight, in two sentences, and leave out the apology for having feelings."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, ideal]
          almost: "Tell {{ person.obj }} that you want more, once you know what you will do if the answer is no."
          not-yet: "Take a few days to yourself before telling {{ person.obj }} that casual is not enough."
          "no": "Do not blurt it out to {{ person.obj }} in a jealous or late-night moment."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you have admitted to yourself that you care. That breaks no rule, whatever the two of you agreed."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of speaking before you are ready for the reply. If {{ person.nom }} would prefer things as they are, you could hear yourself saying “no, that's fine” all over again."
          close: "Know what you can happily accept before you ask {{ person.obj }} for more. Write down what you want and whether you could go on being casual without it, then read that aloud to a friend."
  letter:
    signs:
      - "letter, poem, song, a note, a card"
      - "the paragraph, in writing, write it down, write to him|her, write him|her, love note, by email, in an email"
    note: "Something written can be taken in privately and gone over many times, so a little goes a long way."
    counsel: "Put what you have written in a drawer for three days, then read it as if you were the one receiving it."
    avoid: [failed.haste, failed.past, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "Do tell {{ person.obj }} in writing, since it is a lovely way to be told."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for words chosen with care. On paper you get to finish your sentence, and {{ they.nom }} can take it in without having to arrange a face."
          against: "Against you was {{ card.nom }}, the fear that it will seem corny. It {{ deed }}, so do not let that decide. Very few people have ever had something written just for them."
          close: "Simple, honest words are seldom embarrassing for long. Keep what you write short, read it aloud once in the morning, and make it clear that there is no hurry to reply and that any answer is all right."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, ideal]
          almost: "Write to {{ person.obj }}, but cut it by half before you hand it over."
          not-yet: "Write it all down for {{ person.obj }}, and then keep it in a drawer for a week."
          "no": "The cards would not give {{ person.obj }} all your feelings in writing at once."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You feel enough to want to get the words right, and writing them will show you what you mean, whoever reads them."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that a page cannot see how it is being taken. In person you would slow down at a startled look, but in writing you go straight on to the end."
          close: "You have had a long time with these feelings, and {{ person.nom }} would get them all in two minutes. Let the first draft be for you alone. In a few days, underline the one sentence you could say out loud."
  burned:
    signs: ["burned, burnt, hurt before, last time"]
    note: "Having been hurt before, you know what the words cost, which is partly why they would mean so much."
    counsel: "Recall how {{ person.nom }} took the last tender thing that you said, since that is better evidence than what somebody else did."
  love-you:
    signs:
      - "say i love you, say ily, say it first, i love him|her, l word"
      - "i am still? in love with him|her, never stopped loving, i still love him|her, three words, 3 words, l bomb, say the words"
    "yes": "The cards are in favour of saying “I love you”."
    almost: "Say “I love you”, once you can do it without needing it straight back."
    not-yet: "Keep those three words a little longer."
    "no": "As things stand, the cards would save those three words for another time."
    note: "Two people seldom get there on the same day, and being first is no disadvantage."
    counsel: "Keep “I love you” for an ordinary, sober moment, when you could bear to hear “thank you” and nothing more."
    avoid: [failed.silence]
    failed:
      ideal:
        with: warmth
        why: "Those words are best said when they do not need an echo."
        for: "You love {{ they.obj }}, and that is a gift whether or not it is matched on the day."
        against: "The hoped-for scene has “I love you too” in it, with no pause. Anything else, even a happy silence, could feel like a fall."
        close: "So wait until you can give it freely. Imagine a hug and no words in reply, and speak when that would be all right."
      haste:
        with: steadiness
        why: "Love that is real this week will be just as real next month."
        for: "You can show it every day in the meantime, which is how it comes to be believed."
        against: "Haste lets it slip out at a high moment, or at the door. Then neither of you is sure how much was meant."
        close: "So let it last through some ordinary days first. When you feel it as strongly on a dull Tuesday, you have found your moment."
      doubt:
        with: clarity
        why: "The uncertainty is probably more about the reply than about your own heart."
        for: "You can look honestly at how {{ person.nom }} treats you, which says much the same thing in other words."
        against: "Doubt turns it into a contest over who goes first. You watch for hints, and enjoy {{ they.its }} company less."
        close: "So go by what you have seen. List three ways in which {{ they.nom }} cared for you lately, and try “I am so happy with you” as a first step."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt]
          "yes": "Tell {{ person.obj }} “I love you”, and do not worry about being the first to say it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you mean it. When you have to make an effort not to say something, it has usually been true for a while."
          against: "Against you was {{ card.nom }}, the dread of that second of silence afterwards. But it {{ deed }}. Two people hardly ever get there on the same day, and somebody has to be early."
          close: "If you love {{ person.obj }}, a moment's pause will not spoil it. Say the words when nobody else is listening, and make it clear that you need no reply. Then whenever you hear them back, you will know they are meant."
      failed:
        - helps: [warmth]
          hinders: [doubt, haste]
          almost: "Tell {{ person.obj }} “I love you”, once you are sure you could manage without hearing it straight back."
          not-yet: "Wait a little before you say “I love you” to {{ person.obj }}. It will be just as true later."
          "no": "Do not say “I love you” just to find out whether {{ person.nom }} will say it back."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the love itself, which is probably showing already in how you listen and what you remember."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It stands for needing an answer. When “I love you” really means “do you love me?”, even a happy, startled pause feels like a refusal."
          close: "The words will keep until you can say them without holding your breath. Meanwhile, tell {{ person.obj }} one particular thing you love about being together, and see how it feels to say that much aloud."
  work:
    signs: ["coworker, colleague, work friend, bandmate, boss, desks"]
    note: "You have to go on working together, so whatever is said should leave an easy way back to normal."
    counsel: "Imagine working together the day after a no, and speak when you feel that you could manage it."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "Tell {{ person.obj }} how you feel, lightly and away from work, so long as neither of you manages the other."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have seen {{ person.obj }} tired, busy and annoyed with a printer, and the feeling has survived. That is better evidence than most crushes have."
          against: "Against you was {{ card.nom }}, the thought of the next working day. It {{ deed }}. Colleagues get over a simple invitation quite quickly, and it is the big speech that makes corridors difficult."
          close: "Say a little less than you feel, and you can both be comfortable whatever the answer. After hours, try “I like you, and I'd enjoy a drink sometime. No is completely fine.” Ask only once."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, haste]
          almost: "Tell {{ person.obj }} only once you have spent some time together outside work."
          not-yet: "Wait for a clearer sign from {{ person.obj }} before you bring feelings into work."
          "no": "Do not make {{ person.obj }} a big confession while you have to work side by side."
          for: "{{ card.nom }}, which {{ deed }}, is the pleasure of having somebody at work whom you are glad to see. Since you will keep meeting, there is no rush."
          against: "Against speaking is {{ card.nom }}, which {{ deed }}: the job. Friendliness is part of it, so the signs are hard to read. And {{ person.nom }} would have to answer knowing that you will both be there tomorrow, and every day after."
          close: "Find out whether the warmth exists off the clock before you put a name to it. Suggest a lunch or a coffee with no declaration attached, and see whether a second one is offered. Check your workplace's rules, too."
  friend:
    signs:
      - "best friend|mate, my friend, more than a mate|friend"
      - "my bestie|bff|bsf, ruin the|our friendship, risk the|our friendship, childhood friend, close friend, closest friend, friends for years"
    note: "With a friend, it helps to say that the friendship matters whatever the answer, and to mean it."
    counsel: "Ask yourself what you would need in order to stay friends after a no, so that you can promise it truthfully."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "Tell {{ person.obj }} how you feel, because the friendship looks strong enough to take it."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you. It is the friendship itself. You would be talking to somebody who already likes you, and who has every reason to be gentle."
          against: "Against you was {{ card.nom }}, the fear of spoiling what you have. It {{ deed }}, so any awkwardness should pass. Watching every word around a close friend puts a strain on things too."
          close: "A good friendship can usually survive one honest conversation. Choose a sober, private moment and keep it to a couple of sentences. Add that you value being friends whatever the answer, and give {{ person.obj }} time to think."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, haste]
          almost: "Tell {{ person.obj }}, once you know that you could stay friends whatever the answer."
          not-yet: "Wait a little before telling {{ person.obj }}, until you are ready for any answer."
          "no": "The cards would not spring a big confession on {{ person.obj }} as things stand."
          for: "For you is {{ card.nom }}, which {{ deed }}. You already have a real place in each other's lives, and nothing about that needs deciding in a hurry."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the version of the talk that you have rehearsed, in which your friend knows the lines. The real one may be taken completely by surprise, and need longer than you can comfortably stand there."
          close: "The friendship matters enough to think about the day after as well. Picture a kind answer that is not the one you want, and work out what you would say next. Try it on somebody who does not know you both."
  years:
    signs: ["for _ years, for years, since"]
    note: "A feeling carried for so long is old news to you, and may be entirely new to the person hearing it."
    counsel: "Leave out how long it has been at first, and keep to what you feel now and would like next."
    avoid: [failed.doubt, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          "yes": "Tell {{ person.obj }} how you feel. After all this time, you deserve to know the answer."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a feeling that has been thoroughly tested. You have seen {{ person.obj }} on good days and bad, and it has not worn off."
          against: "Against you was {{ card.nom }}, the habit of keeping quiet, which has come to feel like the price of staying close. But it {{ deed }}, so the words may finally be ready."
          close: "You can be honest without handing over all those years at once. Say that you have come to feel more than friendship, and that {{ they.nom }} need not answer straight away."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, haste]
          almost: "Tell {{ person.obj }}, but first think about how you would carry on if the answer were no."
          not-yet: "Wait to tell {{ person.obj }} until you can say it simply, without the whole history."
          "no": "Do not give {{ person.obj }} years of feeling in one great confession."
          for: "{{ card.nom }}, which {{ deed }}, is your loyalty. Whatever comes of it, it is no small thing to have cared for someone so steadily."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the weight that a secret gathers. This is old news to you, but {{ person.nom }} could be hearing it fresh, and rethinking every memory while you wait for a reply."
          close: "A small opening will be easier to answer than a speech. Ask lightly whether {{ they.nom }} might ever have wondered about the two of you, and let the reply decide how much more you say."
  means:
    signs: ["means to me, grateful, fond of"]
    note: "Telling someone that they matter asks nothing of them, which makes it the easiest kind of thing to hear."
    counsel: "Think of one particular thing that {{ person.nom }} has brought to your life, and let that carry the rest."
    avoid: [failed.others, failed.past]
  crush:
    signs:
      - "crush"
      - "crushing on, i fancy, smitten, soft spot for, have a thing for"
    note: "With a crush, “I would like to know you better” is usually easier to answer than a full confession."
    counsel: "Find one reason for a proper conversation with your crush this week, and see how you feel after it."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Tell {{ person.obj }} about your crush, and keep it short and light."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having something nice to say. Hearing that somebody likes you improves almost anybody's day, whatever they decide to do about it."
          against: "Against you was {{ card.nom }}, the fear of going red and never living it down. But it {{ deed }}, and the scary part lasts about ten seconds. You have spent much longer than that wondering."
          close: "A moment of nerves will get you an answer that daydreaming never can. When nobody else is listening, tell {{ person.obj }}, “I like you, and I'd like to know you better,” and leave room for any reply."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, ideal]
          almost: "Tell {{ person.obj }} about your crush, after you have had a few more ordinary conversations."
          not-yet: "Wait to tell {{ person.obj }} about your crush until you have more sign that it is welcome."
          "no": "Do not make a big confession to {{ person.obj }}, because it would be a lot to answer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your liking is sincere, and it will keep."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: your head start. You have been thinking about this for ages, and the other person would have about three seconds to catch up. Startled people tend to say the safest thing."
          close: "Your feelings will have a better chance if they do not come as a shock. Start a conversation with {{ person.obj }} about something else entirely, and see whether the next one gets started for you."
  when-to-say:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "Now is a good time to tell {{ person.obj }} how you feel, at the next calm moment alone."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have already decided to say it, so the feeling has had its test. More waiting would add little but rehearsals."
          against: "Against you was {{ card.nom }}, the search for the perfect moment, which always seems to be just after the next thing in the diary. It {{ deed }}, so an ordinary one should do."
          close: "All the timing needs is some privacy and nobody in a rush. When you have that with {{ person.obj }}, say it in a sentence or two, and add that you do not need an answer on the spot."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, strain]
          almost: "Tell {{ person.obj }} how you feel soon, but first find a time when neither of you is distracted."
          not-yet: "Wait a little before telling {{ person.obj }} how you feel, as a better moment is coming."
          "no": "Do not tell {{ person.obj }} right now just to get the suspense over with."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you feel, and it will be just as true in a fortnight."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the urge to have it said. That tends to choose doorways, late nights and the eve of something important. You have had ages to get used to this news, and {{ they.nom }} would have about three seconds."
          close: "Choose the moment for how well it can be heard. Look for a day when {{ person.nom }} has nothing big coming up, suggest a walk, and see whether it feels right once you are there."
  hurt:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          "yes": "Do tell {{ person.obj }} that it hurt, simply and while it is still one thing."
          for: "For you is {{ card.nom }}, which {{ deed }}. You care enough about this relationship to want it honest. {{ they.nom | capital }} may have no idea, since you have probably been doing a good job of seeming fine."
          against: "{{ card.nom }} is the fear of making a fuss. But something that you are still thinking about is big enough to mention. It {{ deed }}, so the words should come more easily than you expect."
          close: "Saying that you were hurt need not be an accusation. At a private moment when you feel comfortable, tell {{ person.obj }} what happened and how it felt, in two sentences, and then leave room for a reply."
      failed:
        - helps: [clarity, support]
          hinders: [haste, strain]
          almost: "Tell {{ person.obj }} that it hurt once you know what you would like to hear back."
          not-yet: "Wait a day or two before telling {{ person.obj }}, until you can describe the hurt calmly."
          "no": "Do not pour out the hurt to {{ person.obj }} by message or in the heat of it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your feelings are real, and you do not need anybody's agreement to have been hurt."
          against: "The catch is {{ card.nom }}, which {{ deed }}: how raw it still is. Said now, it may bring three older grievances along with it. People who feel accused start defending themselves, and you could come away hurt twice."
          close: "You are likelier to be heard when you have found the one part that stung most. Write it all out unsent, or tell a friend, then underline the sentence that you would want {{ person.obj }} to understand."
out:
  warmth:
    with: silence
    why: "What you have to say is a kind thing for anyone to hear."
    for: "You care about {{ they.obj }} as well as about the answer, so your words will not come across as a demand."
    against: "Keeping quiet is becoming more trouble than speaking, and the words are starting to come more easily."
    close: "So say it simply, and as kindly as you mean it. Choose a quiet moment, and leave {{ they.obj }} time to answer."
  clarity:
    with: doubt
    why: "You know your own heart, and that is the hard part done."
    for: "You have thought about this honestly, on good days and flat ones, and you can describe it without exaggerating."
    against: "Any doubts are dying down, and what you feel depends less on each look or remark from {{ they.obj }}."
    close: "Now that you are sure, you need very few words. Get it down to one sentence, and say it aloud by yourself until it sounds like you."
  steadiness:
    with: strain
    why: "You are settled enough now to speak calmly about your feelings."
    for: "You are steady, and would still be yourself the morning after, whatever had been said. That leaves {{ they.obj }} free to answer truthfully."
    against: "The nerves that go with speaking are easing, and the conversation is getting easier to picture."
    close: "So pick a quiet setting that will help you stay calm. Suggest a walk or a phone call, and say only as much as feels comfortable on the day."
failed:
  haste:
    with: steadiness
    why: "Said on impulse, it could all come out at once, and {{ person.nom }} may be unprepared."
    for: "You are constant in your affections. What you feel will still be true next week, so it does not depend on being said tonight."
    against: "An impulsive confession wants its answer on the spot. You have had time to get used to the idea, and {{ they.nom }} would have seconds."
    close: "Since your feelings will last, you can wait for a good moment. Think of a time when you would both be rested, and {{ they.nom }} could go away and reflect."
  doubt:
    with: clarity
    why: "A feeling is hard to explain until you know just how much you want to say."
    for: "You are honest by nature, and would not use a bigger word than you meant, or a smaller one."
    against: "Doubt can make you bold one day and cautious the next. If you spoke now, you might take half of it back in the same breath."
    close: "So work out what you could honestly say on either day. Write one sentence about {{ they.obj }} tonight, and see whether it is still true in a week."
  ideal:
    with: openness
    why: "You may be counting on one particular answer, and {{ person.nom }} could give quite another."
    for: "You are open to surprises, and you like {{ they.obj }} partly because you cannot always predict {{ they.obj }}."
    against: "It is easy to picture the perfect reply. The real one may be awkward, slow or quite different, and that could hurt."
    close: "So be ready for any answer before you speak. Ask yourself whether you would still be glad to have said it if nothing changed."
  silence:
    with: warmth
    why: "Feelings that have been kept quiet can be a lot to hear all at once."
    for: "Your affection is real, and there are plenty of small things that you like about {{ they.obj }}. Each is easy to mention."
    against: "The longer you keep quiet, the more there is to say. It builds up into a speech, which is hard to begin and hard to answer."
    close: "Show your affection a little at a time, and you will need no speech. Tell {{ they.obj }} one thing that you enjoy about {{ they.its }} company, and see how that is taken."
  others:
    with: support
    why: "What you say is up to you, but what {{ person.nom }} feels is out of your hands."
    for: "You have people who are fond of you already, and no answer from {{ person.obj }} will alter that."
    against: "The answer is out of your hands, however well you put it. The danger is that you would hear it as a verdict on your whole worth."
    close: "So keep those people close, whatever the answer. Tell one of them what you are considering, and ask if you could ring afterwards."
  past:
    with: clarity
    why: "Any old hurt can make it feel dangerous to show {{ person.obj }} that you care."
    for: "You know yourself well enough to tell which fears belong to today and which you brought with you."
    against: "If being open has ever hurt you, it is tempting to say tender things as jokes. That feels safer, but it leaves {{ they.obj }} with no idea whether you meant them."
    close: "So work out which fears are old ones. List what you are afraid {{ they.nom }} will do, and tick only what you have actually seen from {{ they.obj }}."
