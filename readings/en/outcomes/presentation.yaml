# Whether a presentation, talk or pitch will go well. The audience, the subject and how soon it comes are not known.
quick: true
"yes": "Your presentation looks set to go down well."
almost: "The presentation should go well, with one thing to watch."
not-yet: "The presentation is not yet as strong as you can make it."
"no": "As it stands, the presentation may not win the room."
dated: "Your presentation may bring a good response {{ time }}."
undated: "The cards cannot say when your presentation will bear fruit."
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [doubt]
      "yes": "You should get through it well when you stand up to speak, and the room will be with you."
      lead: "Expect a nervous first minute, and then an audience that is with you."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people listening. They want you to do well, and since they have not seen your notes, they will never know what you left out."
      against: "Against you was {{ card.nom }}, which stands for nerves. But it {{ deed }}, so they should settle once you begin. A wobble that feels enormous to you is barely noticed in the third row."
      close: "Once you are past the opening, the audience will help you along. Practise your first minute aloud until you know it by heart. When the time comes, find one friendly face and start by speaking to that person."
  failed:
    - helps: [clarity]
      hinders: [haste, strain]
      almost: "You should get through it well enough, as long as you do not rush your words."
      not-yet: "You are not quite ready to stand up and speak, but one full run-through would help a lot."
      "no": "It may not go as smoothly as you want when you speak, so give yourself a proper rehearsal."
      lead: "How your words go down will depend mostly on whether you take your time."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you want people to take away, and they will overlook a stumble or two if that gets through."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of hurrying. Nerves make people speed up to get it over with, and the best line goes past before the room has caught it."
      close: "You have something worth saying, so give people time to hear it. Rehearse once aloud, standing up, and mark three places to stop and breathe. If your voice wobbles on the day, pause and take a sip of water."
details:
  no-sleep:
    signs: ["slept <number>|two|three|four hrs|hours, no sleep, not slept, all nighter"]
    note: "Nerves will lend you enough energy for the length of a talk, and tiredness shows far less than it feels."
    counsel: "Since you are short of sleep, eat something, stop at one coffee, and keep your main points on a card."
    avoid: [failed.strain, failed.doubt, failed.ideal, out.steadiness]
  open-mic:
    signs:
      - "open mic, stand up set|comedy|gig"
      - "comedy set|night|gig, standup set|comedy|gig, tight five, poetry slam, spoken word"
    "yes": "Your turn at the mic looks set to go down well."
    almost: "Your turn at the mic should go well, with a wobble or two."
    not-yet: "Your set needs a little more practice before it shines."
    "no": "The room may be a quiet one, which happens to everybody who takes the mic."
    note: "Half of that audience is waiting to go on too, which makes it about the kindest there is."
    counsel: "Open your set with the piece that you are surest of, and finish before your time is up."
    avoid: [out.clarity, failed.ideal, failed.means]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "The cards do not see you bombing at the open mic, and you may come off wanting another go."
          lead: "The open mic should be terrifying for half a minute, then fun, then over far too soon."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a forgiving room. Half of that audience is waiting to go on too, and knows exactly what your stomach is doing."
          against: "Against you was {{ card.nom }}, the dread of silence. But it {{ deed }}. One bit that falls flat is soon forgotten, so long as you carry on as if you had planned it."
          close: "You need only one good moment to win over an open mic crowd. Start with your strongest material, run it against a timer, and bring a friend who is easily pleased."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, haste]
          almost: "Parts of your open mic set should land well, though not always the parts you expect."
          not-yet: "It may take a few more open mics before you get the reaction you want."
          "no": "You may get a quiet room at the open mic, which happens to everyone who is any good."
          lead: "Expect a mixed few minutes at the open mic, and a much better idea of what works."
          for: "{{ card.nom }}, which {{ deed }}, is your nerve. Most people who think they could do this have been thinking so from their seats for years."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the crowd, many of whom will be silently rehearsing their own turn. That can feel like a verdict when it is only a room full of nerves."
          close: "Use the open mic to try things out, and even a quiet night will be worth it. Record your set, take it slowly, and listen back the next day for the bit worth keeping."
  over:
    signs: ["did my|the|i|it|they"]
    "yes": "Your presentation seems to have gone down well."
    almost: "The presentation seems to have gone well, with one weak spot."
    not-yet: "Your listeners do not seem to have made up their minds yet."
    "no": "The presentation may not have won everyone over."
    note: "The audience never saw the version in your head, so they cannot have missed what you left out."
    counsel: "Ask one person who was in the room what stayed with them, and keep the answer for your next presentation."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, ideal]
          "yes": "Your presentation seems to have gone down well, and better than it felt from the front."
          lead: "Your audience probably came away with your main point and a good impression of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that what you most wanted to say got across. Listeners keep one or two ideas and a sense of whether the speaker knew the subject."
          against: "Against you was {{ card.nom }}, the list of things you wish you had said differently. But it {{ deed }}. Nobody else saw the version in your head, and people who are listening hard tend to look bored or cross."
          close: "You are the only one still reviewing that presentation, so you can let yourself off. Note one thing that worked, and thank someone who was there, which usually brings out the compliment they forgot to pay."
      failed:
        - helps: [steadiness, openness]
          hinders: [silence, doubt]
          almost: "Your presentation probably went well enough, though a point or two may need following up."
          not-yet: "It is too soon to know how your presentation went down, as people may still be thinking it over."
          "no": "Your presentation may not have won everyone over, but it is unlikely to have gone as badly as you fear."
          lead: "Your audience may have liked parts of the presentation without being quite sure what to do with it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You stood up and said it, and people in the seats are kinder than speakers think, being mostly glad that it was not them."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is how little an audience gives away. Polite faces can mean agreement, doubt or thoughts of lunch, and afterwards you are left to mark yourself."
          close: "One honest listener can tell you more than a night of replaying the talk. Ask someone who was there what they remember and what was unclear, and put that right in a short message if it matters."
  nerves:
    signs: ["wobbl*, shak*, feel sick, terrified, hate public speaking, speak in public, stage fright, nervous, panic*, going red, blush*"]
    note: "Nerves feel ten times larger than they look, and the worst of them is usually over within the first minute."
    counsel: "When the nerves rise, stop, breathe out slowly and take a sip of water, which will only look like composure."
    avoid: [failed.ideal, failed.means]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "You will get through the presentation, and your nerves will show far less than you feel them."
          lead: "Expect a shaky first minute of the presentation, and then a steadier voice than you thought you had."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you have to say. The audience is on your side as well, being mostly people who are thankful that it is not their turn."
          against: "Against you was {{ card.nom }}, the dread of freezing or shaking. But it {{ deed }}. Nobody else can hear your heart, and a pause that lasts an age for you looks to them like thinking."
          close: "You can be nervous and give a good presentation at the same time. Learn your first three sentences by heart, breathe out before you begin, and say them to the kindest face."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, haste]
          almost: "You should get through the presentation all right, though the first minute may be a wobbly one."
          not-yet: "Speaking in public may not feel easy yet, so give this presentation some practice out loud."
          "no": "Your nerves are unlikely to vanish for the presentation, so plan to give it with them."
          lead: "The presentation may feel worse than it looks, and it will go better the slower you take it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care how this goes, and an audience warms to that much more readily than to polish."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the urge to get it over with. Nerves make you speed up, speed leaves you short of breath, and that is when you lose your place."
          close: "You do not have to feel calm, only to go slowly. Put five prompts in large letters on a sheet and run through them aloud once. Take water with you, since a sip makes any blank look deliberate."
  speech:
    names:
      "your best man's speech": "best man"
      your toast: "toast"
      your speech: "speech, maid of honour|honor"
      your maid of honour speech: "maid of honour|honor"
      your father-of-the-bride speech: "father of the bride"
      your wedding speech: "wedding|groom|grooms speech"
      your leaving speech: "leaving|farewell speech"
      your retirement speech: "retirement speech"
      your graduation speech: "graduation|valedictorian speech"
      your after-dinner speech: "after dinner"
      your roast: "the|my roast"
      your acceptance speech: "acceptance speech"
    "yes": "{{ it | capitalize }} looks set to go down well."
    almost: "{{ it | capitalize }} should go well, with one thing to watch."
    not-yet: "{{ it | capitalize }} is not yet as good as you can make it."
    "no": "As it stands, {{ it }} may not get the response that you want."
    note: "One true story, kept short, will do more for you than any borrowed joke."
    counsel: "Read {{ it }} aloud to one person who will be there, and cut anything that makes either of you wince."
    avoid: [out.clarity, failed.means]
    failed:
      ideal:
        with: warmth
        why: "The guests want to hear that you mean it, far more than they want a performance."
        for: "You know the person at the heart of it, and your fondness is the best material that there is."
        against: "The wish to be brilliant makes a speech long. In go more jokes and more stories, and the one sincere line gets buried."
        close: "So build {{ it }} around that line. Keep one story that leads to it, and sit down within five minutes."
      haste:
        with: steadiness
        why: "How {{ it }} goes depends mostly on taking it slowly."
        for: "You can practise until the words are old friends, and nobody will mind your holding a card."
        against: "Nerves make a speaker rush. You talk over your own laughs, and the tender part is gone before anyone has had time to feel it."
        close: "So mark the pauses on the page. Wait for the room to settle before you begin, and save your drink for afterwards."
      doubt:
        with: support
        why: "No speech sounds funny or moving to the person who has read it twenty times."
        for: "You will have the friendliest audience of your life, all there to celebrate and ready to laugh."
        against: "Doubt does its worst in an empty room. It tempts you to rewrite the night before, and swap your own words for something off the internet."
        close: "So try {{ it }} on one of the guests. Keep whatever makes them smile, and change nothing after that."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, strain]
          "yes": "{{ it | capital }} looks set to go down well, with laughs in the right places."
          lead: "{{ it | capital }} should be warmly received, and the sincere part will be what people remember."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the friendliest audience there is. They are fond of the same person as you, and they have come ready to laugh at almost anything."
          against: "Against you was {{ card.nom }}, the nerves that will keep you from tasting your dinner. It {{ deed }}, so they should lift with the first laugh. A shaky voice only makes people think that you mean it."
          close: "The room wants {{ it }} to go well just as much as you do. Learn the first line by heart, put the rest on cards, and speak more slowly than feels natural."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, haste]
          almost: "{{ it | capital }} should go down well, once you have cut a couple of minutes out of it."
          not-yet: "{{ it | capital }} is not quite ready, and needs trying out loud on somebody."
          "no": "As it stands, {{ it }} may not get all the laughs you are hoping for."
          lead: "{{ it | capital }} looks likely to go best where it is simple, and to wobble where it tries hardest."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You really know the person you are speaking about, and that gives you material that nobody could find online."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the pressure to be hilarious. That is how speeches fill up with borrowed gags and stories for which you had to be there, and most of the room was not."
          close: "One true, affectionate story will do more for {{ it }} than ten jokes. Read it aloud to somebody who does not know the background, and cut whatever you have to explain."
  group:
    signs: ["group"]
    note: "In a group talk, make sure of your own few minutes and of who speaks next, and the rest tends to hold."
    counsel: "Ask the group for one run-through together, and tell the tutor beforehand who did what if the shares are unfair."
    avoid: [failed.ideal, failed.doubt]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [others, doubt]
          "yes": "Your group presentation looks likely to go well, and to seem more organised than it feels."
          lead: "The group presentation should come together at the last minute, as they usually do."
          for: "For you is {{ card.nom }}, which {{ deed }}. You care how this goes, and one prepared person steadies a whole group. You also have to talk for only part of the time."
          against: "Against you was {{ card.nom }}, the worry about what the others will bring. But it {{ deed }}. Teammates have a way of waking up the night before, and the audience never sees the group chat."
          close: "If your own part is sound and the handovers are smooth, the presentation will hold. Get everyone together for ten minutes to agree the order, who works the slides and each person's last line."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, haste]
          almost: "Your group should get through the presentation, though some parts will be stronger than others."
          not-yet: "Your group presentation does not look ready yet, and needs one run-through together."
          "no": "The group presentation may be patchy as it stands, but your own part can still be good."
          lead: "How the group presentation goes depends on whether the separate parts have ever met."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your section is in your own hands, and people listening can easily tell who knows their material."
          against: "The weak point is {{ card.nom }}, which {{ deed }}. It is everyone assuming that someone else has it covered. That is how a group ends up with two introductions, no conclusion and a lot of looking at each other."
          close: "Fix the joins between speakers, and do not try to do everybody's work. Send round a running order with names and minutes, ask for one rehearsal, and have a closing sentence ready."
  pitch:
    names:
      your pitch: "pitch*"
      your demo: "demo"
      your proposal: "my|our proposal"
      your business case: "business case"
      your deck: "my|our deck"
      your board presentation: "to the board, board presentation"
    "yes": "{{ it | capitalize }} looks set to land."
    almost: "{{ it | capitalize }} should land, with one thing to watch."
    not-yet: "{{ it | capitalize }} is not yet as strong as you can make it."
    "no": "As it stands, {{ it }} may not win the room."
    note: "Hard questions are a good sign, since people seldom trouble to test an idea that bores them."
    counsel: "End {{ it }} with exactly what you want from them, and leave a third of the time for their questions."
    failed:
      others:
        with: clarity
        why: "They will be listening to {{ it }} for their own problem."
        for: "You know what you are offering well enough to put it in anybody's terms."
        against: "Other people bring their own budgets and worries into the room. A fine idea can get a polite nod simply because nobody heard what it would do for them."
        close: "So begin on their side of the table. Say in your first minute what they stand to gain, and only then how it works."
      ideal:
        with: steadiness
        why: "One point that lands will do more for {{ it }} than ten that are covered."
        for: "You have done the work behind it, and that will show when they ask questions."
        against: "The wish to show everything is the danger. Each extra slide or feature thins out the one that might have won them."
        close: "So keep the depth in reserve. Cut {{ it }} by a third, and have the rest ready for whoever asks."
      doubt:
        with: support
        why: "It may be decided by the question that you hope nobody asks."
        for: "You have someone who would play the sceptic for ten minutes if you asked."
        against: "Doubt shows at the weak spot. You hurry past it or talk too long about it, and listeners notice either."
        close: "So meet that question before they do. Have your sceptic put it bluntly, and practise until the answer takes two calm sentences."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, strain]
          "yes": "{{ it | capital }} looks set to land, and to leave them wanting to know more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing your subject better than anybody else in the room. People can hear that, and it counts for more than smooth delivery."
          against: "Against you was {{ card.nom }}, the dread of blank faces and hard questions. It {{ deed }}, so neither should throw you. Thinking looks a lot like boredom, and nobody bothers to test an idea they have already dismissed."
          close: "{{ it | capital }} will do its job if they remember one thing from it. Put what they stand to gain into a single sentence, and use it both in the room and in your follow-up."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "{{ it | capital }} should interest them, but do not expect a yes on the spot."
          not-yet: "{{ it | capital }} may need a second meeting before it wins them over."
          "no": "As it stands, {{ it }} may not be enough to convince the room."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There is a real idea here, and you understand it well enough to defend it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is what your listeners are privately thinking about. While you explain how it works, they are wondering what it costs and who gets blamed if it goes wrong."
          close: "{{ it | capital }} needs to answer their worries as well as show off your idea. Write down the objection you would least like to hear, and have a short, honest reply ready for the room or the follow-up."
  talk:
    names:
      your keynote: "keynote"
      your webinar: "webinar"
      your lecture: "lecture"
      your briefing: "briefing"
      opening night: "opening night"
      your talk: "my|a|the talk"
      your recital: "recital"
      your solo: "my solo"
      your performance: "my|our performance"
      the school play: "school play"
      your sermon: "sermon"
      your assembly: "assembly"
      your workshop: "my workshop"
      your seminar: "my seminar"
      your reading: "do a reading, my reading"
      your poster session: "poster session|presentation"
      your panel: "my|the panel"
      your conference paper: "conference paper"
      your training session: "training session"
      your class presentation: "class presentation, presenting in class, presentation in class"
      your show and tell: "show and tell"
      your monologue: "monologue"
      your concert: "my|our concert"
    "yes": "{{ it | capitalize }} looks set to go down well."
    almost: "{{ it | capitalize }} should go well, with one thing to watch."
    not-yet: "{{ it | capitalize }} is not yet as strong as you can make it."
    "no": "As it stands, {{ it }} may not win the room."
    counsel: "Go through the first two minutes of {{ it }} aloud and on your feet, in the room itself if you can."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, strain]
          "yes": "{{ it | capital }} looks set to go down well, nerves and all."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the audience, who are on your side. They have come out and sat down, and they would very much like it to be good."
          against: "Against you was {{ card.nom }}, the fear of going blank. But it {{ deed }}. A pause that lasts a year for you lasts two seconds for them, and looks rather thoughtful."
          close: "Once the first minute of {{ it }} is behind you, you should be fine. Practise your opening lines aloud until they bore you, and say them to the friendliest face in the room."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, doubt]
          almost: "{{ it | capital }} should go down well, after a slightly shaky start."
          not-yet: "{{ it | capital }} needs another run-through or two before you can count on it."
          "no": "{{ it | capital }} may not go as smoothly as you would like, though a stumble will not sink it."
          for: "{{ card.nom }}, which {{ deed }}, says that you know your material better than it feels. Nobody listening has a copy, so they cannot tell what you leave out."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of rushing. Nerves make people speed up to get it over with, and that is just when they lose their place and the back row."
          close: "The best thing you can do for {{ it }} is to slow down. Run through it on your feet for one listener, and mark three places where you will stop and breathe."
  on-stage:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, ideal]
          "yes": "Your performance looks like going well, and what you have rehearsed will be there when you need it."
          lead: "Expect to feel dreadful in the wings, and much better about ten seconds after you begin."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all that rehearsal. It has gone in deeper than the part of you that worries, and the audience has come hoping to like you."
          against: "Against you was {{ card.nom }}, the fear of going blank. Just beforehand it always seems that you know nothing, because you are trying to remember it all at once. But it {{ deed }}, and each bit should bring the next."
          close: "Your practice will carry you further than your nerves can trip you. Go over the opening until it is automatic, and if anything slips on stage, carry on. The audience has no copy."
      failed:
        - helps: [steadiness, support]
          hinders: [doubt, haste]
          almost: "The performance should go well, with perhaps one wobble that you notice more than anybody."
          not-yet: "You may need another run-through or two before you feel safe on stage."
          "no": "Do not count on a flawless performance, but a slip need not spoil it."
          lead: "Your performance will depend on how you recover, more than on making no mistakes."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know most of this well, and everybody in the room will be willing you on."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the one place that you dread. Nerves make you hurry towards it, and a pause that feels like a week to you is about two seconds from the seats."
          close: "You know enough to get past a stumble, so rehearse that too. Practise starting from just before the tricky part and from just after it, and take one slow breath before you go on."
out:
  clarity:
    with: doubt
    why: "Your strength as a speaker is that you have something definite to say."
    for: "You can explain the matter in plain words, and grateful listeners will overlook almost anything else."
    against: "Any doubt about handling questions should fade. You know more about this than most of those who will be asking."
    close: "So answer them as plainly as you make your case. Think of the hardest thing they could ask, and prepare two sentences in reply."
  warmth:
    with: others
    why: "Your own interest in the subject is what will carry the room."
    for: "You care about what you are presenting, and it gets into your voice. People who came out of duty find themselves listening."
    against: "The audience is looking less daunting. Most of them want you to do well, if only because it makes their own day pleasanter."
    close: "With the listeners on your side, you can afford to let your enthusiasm show. Find the example that you most enjoy telling, and move it near the beginning."
  steadiness:
    with: strain
    why: "Good preparation is what you can rely on when you stand up."
    for: "The patient work that you put in means that each point leads you to the next, even if your mind goes blank for a moment."
    against: "What you feel beforehand should be no more than ordinary nerves, of the kind that vanish a few sentences in."
    close: "So once the first minute is over, your practice will do the rest. Say that opening aloud once more, and have some water within reach on the day."
failed:
  haste:
    with: steadiness
    why: "The chief danger on the day is wanting to get it over with."
    for: "You have the patience to practise, and a pace that you have rehearsed will stay with you when your pulse is racing."
    against: "It is easy to speed up without noticing. The point that you worked hardest on goes by in one breath, before anyone has realised that it matters."
    close: "So rehearse the pauses as carefully as the words. Say your opening aloud, and count two full seconds after the sentence that you most want remembered."
  ideal:
    with: clarity
    why: "It is tempting to say everything, but your listeners will remember only a little."
    for: "You know your subject well enough to say clearly what it comes down to, and that is what they came to hear."
    against: "The perfect talk in your mind covers every detail and forestalls every objection. The real one then overruns, and the ending has to be gabbled."
    close: "Keep your main point clear, and cut the details that it does not need. Write it in one sentence, and drop the section that does least to support it."
  others:
    with: warmth
    why: "A good deal depends on the mood of your audience."
    for: "You care whether they follow you, and a listener can feel the difference between being talked to and being talked at."
    against: "Some will arrive with their minds on other things, and there is always one stony face. Play to that face, and you lose those who were with you."
    close: "So give your attention to the people who are listening, and others will follow. Open with something that matters to them, and say it to whoever looks friendliest."
  doubt:
    with: support
    why: "You are too close to your own material to tell how good it is."
    for: "You have someone who would listen if you asked, and a fresh pair of ears can settle in minutes what you cannot."
    against: "When you are unsure, it is tempting to keep changing the order and rewriting the start. Each new version is less familiar, and harder to deliver well."
    close: "One honest listener can put a stop to the rewriting. Give them the first two minutes, ask what they understood, and change only what they missed."
  means:
    with: openness
    why: "The practical arrangements could give you more trouble than the subject does."
    for: "You are flexible enough to improvise, and an audience warms at once to a speaker who takes a mishap lightly."
    against: "A screen that will not connect, or a slot cut short, can rattle you before you begin, especially if the talk depends on everything working."
    close: "So have something simple to improvise from if the arrangements fail. Put your three main points on paper, and keep that in your pocket."
  strain:
    with: clarity
    why: "Worrying beforehand can use up the energy that you need on the day."
    for: "You understand what you are going to talk about, and understanding stays put under pressure far better than memorised wording."
    against: "When you are anxious, there is always time for one more run-through. You can end up tired, and so full of sentences that forgetting one throws you."
    close: "Trust what you understand, and there will be no script to lie awake over. Learn just your first and last lines, then put the notes away and rest."
