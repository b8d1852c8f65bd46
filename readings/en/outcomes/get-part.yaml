# Whether the asker will get the part, pass the audition or make the team. It may be stage, music or sport, and the trial may be ahead or over.
"yes": "The cards see your name among those chosen."
almost: "You are in the running for a place, and it will be close."
not-yet: "Your turn to be picked looks a little further off."
"no": "This time, the place looks more likely to go to someone else."
dated: "You may be picked {{ time }}."
early: "A first sign of interest from those choosing may come {{ time }}."
undated: "The cards cannot say when your turn to be picked will come."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [others, doubt]
      "yes": "You have a very good chance of being picked, because you suit what they need."
      lead: "The selection should go your way, because you are what they are looking for."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the thing you do best. The people choosing have a gap to fill, and are hoping that somebody will make it easy for them."
      against: "Against you was {{ card.nom }}, the competition. It {{ deed }}, so they should trouble you less than you expect. Other hopefuls always look better than they are, because you cannot see their nerves."
      close: "To be picked, you need only be right for the place, and you do not have to outshine everybody. Give your strongest skill ten minutes' practice today. You will want it in good order when they say your name."
  failed:
    - helps: [steadiness]
      hinders: [others]
      almost: "You have a real chance of being picked, but it looks close."
      not-yet: "You may have to wait until next time to be picked."
      "no": "You may not be picked this time, and it need not be for lack of talent."
      lead: "Whether you are picked looks close, and may depend on what they happen to need."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the practice you have put in. That makes you worth considering, and it will still count next time."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that there are more good people than places. Those choosing have a whole line-up to think of, and can pass over somebody they like just to get the mix right."
      close: "You can control how good you are, though not what they are short of. Whichever way it goes, ask the person in charge for one thing to work on. They tend to remember who asked when another place comes up."
    - helps: [warmth, openness]
      hinders: [doubt, strain]
      almost: "You could well be picked, if they get to see you as you are when relaxed."
      not-yet: "They may need a second look at you before they pick you."
      "no": "You may not be picked this time, if nerves keep them from seeing your best."
      lead: "Being picked depends on how much of your usual self they get to see."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much you enjoy doing this. When you forget about being watched, it shows, and that is what people want to pick."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for nerves. Being judged makes almost everybody play safe, and a few tense minutes give a poor idea of anyone."
      close: "The more you get used to being watched, the more you will look like yourself when it counts. Ask a friend to be your audience at the next practice, and find out when the next places come up."
details:
  ensemble:
    names:
      the choir: "into|make|join|for the? _? choir, choir audition~"
      the band: "into|make|join|for the _? band, band audition~"
      the orchestra: "into|make|join|for the? _? orchestra, orchestra audition~"
      the marching band: "marching band"
      the jazz band: "jazz band"
      the samba band: "samba band"
      the dance crew: "dance crew"
      the dance company: "dance|ballet company"
      the dance team: "dance team"
      the colour guard: "colour|color guard"
      the drumline: "drumline"
      the chorus: "chorus"
      the a cappella group: "a cappella, acapella"
      the glee club: "glee club"
      the quartet: "quartet"
      the improv troupe: "improv"
      the cast: "make|in the cast"
      the ensemble: "ensemble"
      the cheer squad: "cheer, cheerleading"
      the academy: "academy"
      the youth theatre: "youth theatre|theater"
    unless: ["solo ... choir|band|orchestra, choir|band|orchestra solo"]
    "yes": "The cards see a place for you in {{ it }}."
    almost: "You are in the running for a place in {{ it }}, and it will be close."
    not-yet: "Your place in {{ it }} looks a little further off."
    "no": "This time, the cards do not see a place for you in {{ it }}."
    note: "A group like that needs people who listen and keep time, even more than it needs stars."
    counsel: "Ask whoever leads {{ it }} what they listen for, and give that ten minutes of each practice."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, ideal]
          "yes": "You look likely to get your place in {{ it }}."
          lead: "Getting into {{ it }} should come down to how well you fit in with the others, and that favours you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for listening and being keen. A group has to spend a great many rehearsals with whoever it picks, and is choosing a companion as much as a talent."
          against: "Against you was {{ card.nom }}, the fear of one wrong moment. To you a slip is the whole audition, while the people choosing mostly notice whether you carry on. But it {{ deed }}, and nerves should not decide this."
          close: "You do not have to be flawless for {{ it }} to want you. Let them know that you can make the rehearsals, and look over something that they are working on, so that you are ready for the first."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, means]
          almost: "You may well get into {{ it }}, though perhaps as a reserve or in a different spot at first."
          not-yet: "Your place in {{ it }} looks likelier at the next intake than at this one."
          "no": "There may not be a place for you in {{ it }} this time round."
          lead: "Getting into {{ it }} depends on which gaps they have, as much as on how good you are."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be part of something and you are willing to be judged for it, which stops most people at the door."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the numbers. A group needs so many of this and so many of that, and you can be very good and still be the fourth of three."
          close: "You cannot make a vacancy, but you can be the person they think of when there is one. Whatever the answer, ask what to work on and whether {{ it }} ever needs a stand-in."
  reserve:
    signs: ["as a? reserve|sub|understudy|alternate, on the bench, get a game"]
    "yes": "The cards see you getting your turn."
    almost: "Your turn may well come, and at short notice."
    not-yet: "Your turn looks a little further off."
    "no": "This time, the cards see more waiting than taking part."
    note: "Being next in line means that you have already been judged good enough."
    counsel: "Prepare exactly as if you were going on, and let whoever chooses see that you are ready."
    avoid: [failed.ideal, failed.strain, failed.past]
  show-work:
    signs: ["my art|painting~|film|photo~|work|piece get|be ... show|exhibition|festival|gallery, grad|degree show"]
    "yes": "The cards see your work among the pieces chosen."
    almost: "Your work is in the running, and it will be close."
    not-yet: "Your work's turn to be shown looks a little further off."
    "no": "This time, the space looks more likely to go to other work."
    note: "Selectors are putting a whole show together, so good pieces are taken and left for reasons beyond their quality."
    counsel: "Start the next piece before you hear about this one, and ask the selectors for a comment either way."
    avoid: [failed.ideal, failed.strain, failed.doubt, out.steadiness, out.warmth]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          "yes": "Your work has a good chance of being chosen and shown."
          lead: "The selectors look likely to remember your piece, and to find a place for it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is whatever in the piece could only have come from you. People who have been through entries all day are longing for something that wakes them up."
          against: "Against you was {{ card.nom }}, the other entries, which in your imagination are all masterpieces. You have also seen your own too often to be surprised by it. It {{ deed }}, so yours should hold its own."
          close: "The selectors will come to your work fresh, so trust it to do its job. While you wait, write the two sentences that you would want printed about it in the programme."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, means]
          almost: "Your work should get close to being chosen, and may come down to the last few places."
          not-yet: "Your work may have to wait for a later show to be picked."
          "no": "Your work may not be chosen this time, and that would not mean it is not good."
          lead: "Whether your piece is picked depends a good deal on what else has been sent in."
          for: "You have {{ card.nom }}, which {{ deed }}. You have made something and put it forward to be judged, and no selection can undo that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: limited room. Selectors are putting a whole show together, and good pieces get left out for being the wrong size or too like the one before. The letter never says so."
          close: "A finished piece can be entered more than once, and different people will be choosing. Find the next opening that it would suit and note the closing date now, before you hear about this one."
  house:
    names:
      the fraternity: "frat, fraternity"
      the sorority: "sorority"
      the frat: "frat"
    "yes": "The cards see {{ it }} making room for you."
    almost: "You are in the running for {{ it }}, and it will be close."
    not-yet: "A place in {{ it }} looks a little further off."
    "no": "This time, the cards do not see an offer from {{ it }}."
    note: "Such choices are made on a few short conversations, and you are choosing them as much as they are choosing you."
    counsel: "Get to know two members of {{ it }} properly, and notice whether you like who you are around them."
    avoid: [failed.ideal, failed.strain, failed.past, out.steadiness]
  slip:
    signs: ["cracked, wobbl*, forgot my, messed up, fluffed, barely looked"]
    note: "The people choosing have seen every kind of off moment, and they pay more attention to what you can do at your best."
    counsel: "Ask whoever is choosing for one thing to work on, which shows them more than any single moment did."
    avoid: [failed.past, failed.ideal]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, past]
          "yes": "You are still in with a good chance, and that slip is unlikely to decide it."
          lead: "The people choosing will probably remember your best minute better than your worst second."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you showed the rest of the time. Selectors see nerves and mishaps all day long, and are practised at looking through them to what a person can do."
          against: "Against you was {{ card.nom }}, the replay, in which that one moment now lasts about an hour. It was much shorter from where they sat. The card {{ deed }}, and the wincing should ease."
          close: "They are choosing someone to work with, and were never expecting perfection. Send no apology for the slip, and write down two things that went well before the bad bit crowds them out."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, past]
          almost: "You could still be picked in spite of the slip, though it may be a close thing."
          not-yet: "The slip may cost you this round, but they have seen enough to remember you for another."
          "no": "You may not be picked this time, and it would probably not be for that slip alone."
          lead: "The decision will turn on what they need and who else came, more than on your bad moment."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You put yourself forward, and you know that you can do better than they saw. That ability is still yours."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how little time they get with each person. A few minutes is a poor sample, and in a strong field there is not always room for the benefit of the doubt."
          close: "You cannot redo that moment, but you can make it your last of the kind. Practise carrying straight on after a deliberate mistake, and if the answer is no, ask what they would like to see next time."
  callback:
    signs: ["got a callback|recall, at the callback|recall, called back"]
    "yes": "The callback looks set to turn into a yes."
    almost: "You are down to the last few, and it will be close."
    not-yet: "The callback may not settle it just yet."
    "no": "This time, the part looks more likely to go to someone else."
    note: "Nobody is called back out of kindness, so they already know that you could do it."
    counsel: "Whatever comes of the callback, thank the director, and say that you would like to be part of the show."
    avoid: [failed.strain, failed.past, failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "That callback looks set to turn into a yes."
          lead: "The callback should go in your favour, for the same reasons that got you called back."
          for: "For you is {{ card.nom }}, which {{ deed }}. Nobody is called back out of politeness. They saw something that they wanted to see again, and it suggests that they are already picturing you in the line-up."
          against: "Against you was {{ card.nom }}: the others who got this far, who always sound wonderful through a door. It {{ deed }}, so they may be less of a threat than they seem."
          close: "What caught their attention the first time should be what decides it, so there is no call to become somebody else. Make sure that they know your availability, and keep your phone where you can hear it."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "The callback may well lead to an offer, though perhaps not the exact one you wanted."
          not-yet: "The callback may not settle it, and they could take longer to choose."
          "no": "It may go to someone else this time, even after a good callback."
          lead: "After the callback, the choice is likely to come down to who fits with whom."
          for: "{{ card.nom }}, which {{ deed }}, is the callback itself. It means that they think you could do it, and people who audition others have long memories for that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. At this stage everyone is good enough, and the choice turns on things you cannot rehearse, such as how you look or sound beside the others. That is what makes getting close so maddening."
          close: "Getting this far is a real result, whichever name they pick. Note down who was in the room, thank them when it is over, and find your next audition before the answer comes."
  role:
    names:
      the lead: "the lead, a lead"
      the solo: "solo"
      a callback: "callback, recall"
      a part in the musical: "musical"
      a part in the play: "the|school play"
      the support slot: "support slot"
      the part: "the part|role"
      a part in the panto: "panto, pantomime"
      a part in the nativity: "nativity"
      a part in the film: "part|role in the|a film|movie"
      the voice part: "voice acting|over, voiceover"
      the advert: "the advert|commercial"
      the gig: "get the gig"
      the festival slot: "festival slot"
      the carnival slot: "carnival slot"
      the headline slot: "headline slot"
      the screen test: "screen test"
      a speaking part: "speaking part|role"
      the understudy role: "understudy"
      first chair: "first chair"
      the duet: "duet"
      the role: "the role"
    "yes": "The cards see you getting {{ it }}."
    almost: "You are in the running for {{ it }}, and it will be close."
    not-yet: "Your turn for {{ it }} looks a little further off."
    "no": "This time, the cards do not see you getting {{ it }}."
    counsel: "Whether or not you get {{ it }}, ask afterwards what they liked and what to work on, and write both down."
    failed:
      others:
        with: steadiness
        why: "Who gets {{ it }} depends on how everyone fits together, as well as on who is good."
        for: "You have put in the practice, and those who choose tend to remember a well-prepared performer."
        against: "Other people are the unknown. Somebody may simply have the sound or the look that was already in mind, and nothing you did would alter that."
        close: "So keep your part of it in good order. If {{ it }} goes elsewhere, ask what else there is, and when they will next be choosing."
      ideal:
        with: openness
        why: "There may be more than one good result here, though {{ it }} is the one that you want."
        for: "You can take direction and try things another way, which makes you useful in more places than one."
        against: "Setting your heart on one outcome is the risk. Any other offer would then sound like a no, even one that could get you noticed."
        close: "So hope for {{ it }}, and keep a second wish. Decide now what else you would gladly accept, and let them know."
      doubt:
        with: warmth
        why: "You are the one person who cannot see how you come across."
        for: "You love performing, and that reaches an audience even when a note or a line does not."
        against: "Doubt is the obstacle. Beforehand it makes you careful, and afterwards it plays back only the worst five seconds."
        close: "So go back to why you wanted {{ it }}. Run through your piece once for pure pleasure, for somebody who likes to hear you."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "You have a very good chance of getting {{ it }}."
          who: "You look well placed for {{ it }}, and they seem to be after {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you sound like nobody else. People who listen to one hopeful after another remember whoever made them look up, and that could well be you."
          against: "Against you was {{ card.nom }}, the list of your own flaws that every performer carries about. It {{ deed }}, so you can put the list away. Those choosing know that slips get fixed in rehearsal."
          close: "What makes you different should count for more than a slip or two. Go through your piece once today just for pleasure, without stopping to correct anything, so that you are ready if they offer you {{ it }}."
      failed:
        - helps: [steadiness]
          hinders: [ideal, others]
          almost: "You are in the running for {{ it }}, though it may come down to you and one other."
          not-yet: "You may not get {{ it }} this time, but you could be remembered for the next."
          "no": "You may not get {{ it }} this time, and it need not be for lack of talent."
          who: "It looks close, and {{ it }} may go to {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your ability. What you have learnt about performing goes with you to every audition, whatever comes of this one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the sound or look they already have in mind. You cannot know what that is, and a good performer can simply be the wrong fit."
          close: "You cannot control what they are looking for, so give your talent more than one chance. Say that you would be glad to be considered for other things, and look up one more audition before you hear about {{ it }}."
        - helps: [warmth]
          hinders: [doubt, strain]
          almost: "You could get {{ it }}, if nerves do not hide too much of what you can do."
          not-yet: "They may want to hear more of you before trusting you with {{ it }}."
          "no": "You may not get {{ it }}, but one decision says little about your talent."
          who: "It is still open, but {{ it }} looks likeliest to go to {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your love of performing. That was there before this chance came up, and it shows whenever you relax."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how much you have riding on this. Wanting something that badly tightens the breath, and a short hearing may not show you at your best."
          close: "You perform best when you are enjoying it, so take some of the weight off {{ it }}. Do a favourite piece for a few friendly people soon. It is good practice for nerves, and nobody has to choose you first."
  office:
    names:
      captain: "captain"
      a prefect: "prefect"
      head girl: "head girl"
      head boy: "head boy"
      cox: "made|be|as cox"
      vice-captain: "vice captain"
      drum major: "drum major"
      section leader: "section leader"
      class president: "class president"
      class rep: "class|course rep"
      a house captain: "house captain"
      an RA: "an ra, resident assistant|advisor"
      editor: "made|be editor"
      a peer mentor: "peer mentor"
      treasurer: "made|elected treasurer"
      chair: "made|elected chair"
      concertmaster: "concertmaster"
      stage manager: "stage manager"
      valedictorian: "valedictorian"
    "yes": "The cards see you being made {{ it }}."
    almost: "You are in the running to be {{ it }}, and it will be close."
    not-yet: "Your turn to be {{ it }} looks a little further off."
    "no": "This time, the cards do not see you being made {{ it }}."
    note: "That kind of choice tends to go by how you treat people when nothing is being judged."
    counsel: "Do one thing this week that {{ it }} would do, such as helping someone newer, without waiting for the title."
    avoid: [failed.strain, failed.doubt, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, doubt]
          "yes": "You have a good chance of being made {{ it }}."
          lead: "The choice of {{ it }} should go by everyday conduct, and that is in your favour."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you do when nothing is being judged, such as turning up early or helping whoever is struggling. Those who choose have seen more of that than you realise."
          against: "Against you was {{ card.nom }}, the thought of someone louder or more gifted. But it {{ deed }}. They are picking a person that others will listen to, and that is not always the star."
          close: "You are likeliest to be made {{ it }} by carrying on as if you were not thinking about it. Let the right person know that you would like the job, and have one idea ready for what you would do with it."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, silence]
          almost: "It will be close, and if you are not made {{ it }} you may be offered the next thing to it."
          not-yet: "Your turn to be {{ it }} may come later than this round."
          "no": "This time somebody else may be made {{ it }}, which is no judgement on what you give."
          lead: "Who is made {{ it }} will depend on what the choosers think the group needs just now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care about the group enough to want the responsibility, and most of that job is chores."
          against: "Against you is {{ card.nom }}, which {{ deed }}: one title and several good people. It can come down to seniority or a hunch, and a person who quietly gets on with things is easy to think of as fine where they are."
          close: "You can lead whether or not you are {{ it }}, and people notice who does. Say that you are interested, ask what they are looking for, and take on one dull job that nobody has claimed."
  team:
    names:
      the varsity team: "varsity"
      the first team: "first xv|xi|eleven|fifteen|team"
      the netball team: "netball"
      the squad: "squad"
      the team: "team, rep side, tryout~, coach"
      the football team: "football"
      the soccer team: "soccer"
      the basketball team: "basketball"
      the volleyball team: "volleyball"
      the baseball team: "baseball"
      the softball team: "softball"
      the hockey team: "hockey"
      the rugby team: "rugby"
      the cricket team: "cricket"
      the tennis team: "tennis"
      the swim team: "swim|swimming team|squad"
      the track team: "track team"
      the lacrosse team: "lacrosse"
      the debate team: "debate"
      the relay team: "relay"
      the county squad: "county"
      the national team: "national team|squad"
      the JV team: "jv"
      the travel team: "travel team"
      the A team: "make the a team"
      the first boat: "first boat"
      the quiz team: "quiz team"
    "yes": "The cards see a place for you in {{ it }}."
    almost: "You are in the running for a place in {{ it }}, and it will be close."
    not-yet: "Your place in {{ it }} looks a little further off."
    "no": "This time, the cards do not see a place for you in {{ it }}."
    counsel: "Ask the coach what would make you hard to leave out of {{ it }}, and work on that at every session."
    avoid: [failed.past]
    failed:
      others:
        with: steadiness
        why: "A place in {{ it }} depends on who else plays where you do."
        for: "You turn up and work, and coaches remember that when a place comes free."
        against: "The competition is the obstacle. You can be good enough and still be behind somebody who has been there longer."
        close: "So stay ready, because line-ups change all season. Train as though you had been picked, and ask whether a second position would help your chances."
      silence:
        with: openness
        why: "Coaches often know exactly what they want from you, and forget to say."
        for: "You can take a correction and use it by the next session, which is the quickest way to be noticed."
        against: "Silence is what holds you back. A team sheet gives no reasons, so you could spend months on the wrong part of your game."
        close: "So ask, and be ready for a blunt answer. Catch the coach after training, and find out the one thing between you and {{ it }}."
      strain:
        with: support
        why: "It is hard to play your usual game while you are playing for your place."
        for: "You have teammates who know what you can do, and playing well with them shows you at your best."
        against: "Tension is the trouble. Trying to impress makes people force things, or train so hard that they arrive tired."
        close: "So lean on the others, and keep it simple. Rest the day before you are next watched, and aim to make those around you look good."
    whole:
      out:
        - helps: [steadiness]
          hinders: [others, doubt]
          "yes": "You look set to get your place in {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows someone a coach can rely on. Turning up, listening and doing the simple things well get noticed more than they get praised."
          against: "Against you was {{ card.nom }}, the fear that one mistake will cost you your place. It {{ deed }}, so play freely. Whoever picks {{ it }} has watched all the others make mistakes as well."
          close: "Your everyday form should get you picked, whatever the odd bad moment. At the next practice, skip the heroics and be the quickest to get going again after an error. A coach can see that from right across the field."
      failed:
        - helps: [steadiness]
          hinders: [others, delay]
          almost: "You are close to a place in {{ it }}, though you may begin as a reserve."
          not-yet: "You are more likely to be picked for {{ it }} later in the season than now."
          "no": "You may not be picked for {{ it }} this time, but line-ups change."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the work you do in training. That is bringing you closer, even in the weeks when nobody says so."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the pecking order. Coaches are slow to change what they know, and others may be ahead of you just because they got there first."
          close: "Steady training is how you move up the order. Catch the coach after practice and ask what would get you picked for {{ it }}. Then let yourself be seen working on exactly that."
        - helps: [openness]
          hinders: [strain, haste]
          almost: "You could make {{ it }}, provided you do not try to prove everything at once."
          not-yet: "You may not be quite ready for {{ it }} yet, but you are still improving."
          "no": "You may not make {{ it }} this time, but there will be other chances."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much you want this. Keenness is the one thing a coach cannot teach, and you would bring it every week."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of trying too hard. With a place at stake, people rush, attempt the spectacular and tire early, and the coach never sees how good they normally are."
          close: "You will impress the coach more by doing one thing calmly than ten in a rush. Choose a basic skill that {{ it }} needs, and ask a friend to drill it with you for a quarter of an hour."
  screen:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [silence, doubt]
          "yes": "You have a real chance of booking this job, or at least of being called back."
          lead: "Your audition looks like staying in the casting team's mind after the others have blurred."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for whatever is particular to you. After forty people have said the same lines, the one who sounds like a person comes as a great relief."
          against: "Against you was {{ card.nom }}, the silence that comes with casting. It leaves you free to go over your performance until you have found something wrong with every breath. But it {{ deed }}, and there may be news this time."
          close: "What you bring is enough to be considered, and no amount of replaying will add to it. Make sure that they have your availability, then start on the next piece of work as if this one had never come in."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, silence]
          almost: "You may well get close to this job, as far as a callback or a pencil."
          not-yet: "Casting is unlikely to decide soon, so no news does not mean no yet."
          "no": "This job may go to somebody else, for reasons that have little to do with your audition."
          lead: "This casting will probably turn on a look or a sound that somebody already has in mind."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are putting your work in front of people who cast all year round, and they remember good people whom they could not use."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a decision made in a room that you will never see. It can come down to height, or to somebody's brother-in-law, and nobody rings to say that you were marvellous."
          close: "You can do the audition well, but you cannot make yourself what they had pictured. Note the casting director's name and one thing that you liked about your work, and pick a day on which to stop checking."
  starting:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "Your coach looks likely to give you your chance, and it could well be a start."
          lead: "Your way into the line-up is through training, where the coach is noticing more than you think."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the work that you put in when there is no game on. Coaches pick the player they do not have to worry about, and make up their minds in midweek."
          against: "Against you was {{ card.nom }}, the fear of the bench. It makes you try something spectacular whenever the coach looks over, when the simple thing was what they wanted. But it {{ deed }}, and you should play more freely."
          close: "Being reliable is what gets you off the bench. Ask your coach what they want most from your position, do that all through the next session, and warm up as if you were starting."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, silence]
          almost: "You should get some minutes, though you may have to come off the bench for them."
          not-yet: "Your coach does not look ready to start you just yet."
          "no": "Do not count on starting this time, as the coach may stick with a familiar line-up."
          lead: "Whether you start depends on something that the coach wants and may not have told you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are in the squad and you badly want to play, and line-ups change a great deal over a season."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a coach's liking for what worked last time. Few of them explain a selection, so you can spend weeks improving something that was never the problem."
          close: "You cannot pick the team, but you can find out what would get you in it. Catch your coach after training and ask “What do I need to do to start?” That gets a better answer than “Why not me?”"
  position:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "You have a good chance of being picked for the position you want."
          lead: "The position is likely to go to whoever the coach can rely on there, and that could be you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for doing the basics well every time. Coaches enjoy a brilliant moment, but they give a position to the player who lets them stop worrying about it."
          against: "Against you was {{ card.nom }}, the thought of who else wants the spot. But it {{ deed }}. You remember their best moments and your own mistakes, and the coach has seen the full set of both."
          close: "Being dependable should count for more than outshining anyone. Make sure that the coach knows which position you want, and ask for a turn there in practice."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, delay]
          almost: "You may well get a go in that position, though perhaps as cover at first."
          not-yet: "You may have to wait your turn for the position you want."
          "no": "The position may go to someone else this time, though line-ups seldom stay fixed."
          lead: "Whether you get the position depends on what the team needs as much as on how good you are."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are in the team already and know where you want to be, so every practice is a chance to be seen."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the coach's jigsaw. There is a whole side to fit together, and you can miss out on one position just by being too useful in another."
          close: "You cannot pick the team, but you can be the obvious next choice. Ask the coach what you would need to show for that position, and spend ten extra minutes on it each session."
  gig-slot:
    whole:
      out:
        - helps: [openness, support]
          hinders: [others, silence]
          "yes": "Your act has a good chance of getting the slot."
          lead: "The booking is likely to come late and casually, in a two-line message."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being an easy yes. Whoever books wants an act that suits the night, brings some people and finishes on time, and that is rarer than talent."
          against: "Against you was {{ card.nom }}, the inbox full of other hopefuls, and the silence that comes out of it. But it {{ deed }}, so you look like getting a proper listen."
          close: "You can win the slot by saving the booker some trouble. Send one short live clip with your best thirty seconds first, give an honest figure for your crowd, and make sure that you are free on the date."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          almost: "You could get on the bill, though perhaps at an earlier hour than you hoped."
          not-yet: "This slot may go elsewhere, with a call coming when somebody drops out."
          "no": "This slot may go to an act that the booker already knows, which says little about your music."
          lead: "Whether you get the slot depends on the rest of the bill as much as on how good you are."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a set and you are putting it forward, and bookers do remember names that keep turning up."
          against: "Against you is {{ card.nom }}, which {{ deed }}: who knows whom. Bills get filled with friends, favours and whoever was good last time, often before the other links have been opened."
          close: "Your music needs a face attached to it in the booker's mind. Go to one of their nights and say hello, and let them know that you can play at short notice."
out:
  warmth:
    with: doubt
    why: "What catches their eye is how much you enjoy doing this."
    for: "You put your heart into it and you are generous to those around you. People want that in the group for the long weeks of practice."
    against: "Any worry about being good enough is fading, which leaves more of your attention for the thing itself."
    close: "So the less you doubt, the more of that pleasure they get to see. Say something encouraging to another hopeful, since you could soon be side by side."
  steadiness:
    with: strain
    why: "What earns you a place is being good on an ordinary day."
    for: "Your hours of practice have made you dependable, and those choosing would rather have that than one brilliant moment that cannot be repeated."
    against: "The nerves are loosening their hold, and the gap between how you practise and how you perform is closing."
    close: "With the nerves out of the way, your usual standard is enough to show them. Keep to your normal routine until the names are out, and add nothing new."
  openness:
    with: others
    why: "Being easy to teach is what gives you the edge."
    for: "You are open to direction and quick to try it, so they see what you could become as well as what you are."
    against: "The other hopefuls are looking less daunting. They have their own weak spots, and are probably just as impressed by you."
    close: "So in a close field, your readiness to learn can be what separates you. When you next speak to whoever is choosing, ask what they would like you to work on."
failed:
  others:
    with: steadiness
    why: "Those who are choosing have to think about the whole group as well as you."
    for: "You keep practising whether or not you are picked, so you are better each time that they see you."
    against: "A place can go to someone who simply fits with the others already chosen. You could be at your best and never learn the reason."
    close: "They need different people each time, so keep practising and you will have other chances. Fix your next session now, and keep it whatever the list says."
  ideal:
    with: openness
    why: "Setting your heart on one particular role could narrow your chances."
    for: "You are versatile and quick to take direction, which is a great relief to anyone putting a group together."
    against: "If you picture yourself in only one spot, they may never see what else you can do. Any other offer would feel like losing."
    close: "So show them how versatile you are. Think of a second role that you could enjoy, and mention it to them."
  doubt:
    with: warmth
    why: "It is hard to show your best while you are watching yourself for mistakes."
    for: "You love doing this, and when you forget to be judged, the pleasure makes people want to watch you."
    against: "Doubt can make you play safe, with one eye on their faces. Afterwards it is easy to remember one slip and forget all that went well."
    close: "The more you enjoy it, the less room there is for doubt. Spend half an hour doing it purely for fun, with nobody there to mark you."
  strain:
    with: steadiness
    why: "Nerves are the main obstacle when so much rests on a short trial."
    for: "You have practised steadily, and your body remembers what to do even when your mind is racing."
    against: "Worry makes you tense, and tempts you to practise until you are worn out. Neither lets you show what you can normally do."
    close: "So trust the work that you have already done, and get some rest. Keep your next session short and easy, and follow it with an early night."
  silence:
    with: support
    why: "The people choosing seldom say what they are looking for."
    for: "You have someone to turn to who knows the standard, whether a teacher, a coach or a friend who has been through it."
    against: "Often a list of names goes up and nothing is explained. Left to guess, you can spend months improving something that was already good enough."
    close: "A knowledgeable friend can tell you what the list never will. Ask them to watch you once, and to name the single thing that would most improve your chances."
  past:
    with: clarity
    why: "Any old disappointment can make it harder to show what you can do now."
    for: "You can judge your own standard honestly, and you know in what ways it has risen."
    against: "Anyone who has been passed over before learns to protect themselves. It is tempting to hold a little back, so that a refusal will hurt less."
    close: "So remind yourself how much you have improved. Write down two things that you do better now, and read them before you are next watched."
