# Whether the asker will finish or defend a thesis. It may be barely begun or already submitted, at any level.
slow: true
"yes": "The cards see your thesis finished and accepted."
almost: "Your thesis looks likely to get through, with some corrections along the way."
not-yet: "Your thesis needs more time than you had hoped to give it."
"no": "Your thesis may need reshaping before it is accepted."
dated: "Your thesis may be behind you {{ time }}."
early: "A first sign of the end of your thesis may come {{ time }}."
undated: "The cards cannot name the day when your thesis will be done."
open:
  what-ahead:
    out: "The work ahead looks likely to go better than you fear."
    failed: "The work ahead looks slow in places, as it is for nearly everyone."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [ideal, strain]
      "yes": "The cards think you will finish, and get to write the last page."
      lead: "The writing looks set to get done through ordinary days of a few paragraphs each."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the reading and thinking you have done. More of the work exists than the word count shows."
      against: "Against you was {{ card.nom }}, the feeling that it has to be brilliant. It {{ deed }}, so the writing should come more easily. Nearly everybody is sick of a long piece of work before the end."
      close: "You know enough to finish, and it only has to be good enough. Choose the easiest section that is left, and write three hundred rough words of it tomorrow. Stop while you still know what comes next."
  failed:
    - helps: [support, steadiness]
      hinders: [ideal, strain]
      almost: "You should finish, though you may have to cut the plan down to do it."
      not-yet: "Finishing looks likely to take longer than you hoped."
      "no": "The cards doubt that you can finish everything you planned, but a shorter version could be done."
      lead: "Getting to the end seems to depend on deciding what to leave out."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for a good reader, such as a supervisor or a patient friend. They can see what is already there better than you can."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that the project keeps growing. Every chapter suggests another, so you can work hard for months and feel no nearer the end."
      close: "You will finish sooner if somebody helps you decide where to stop. Put the chapters on one page, and mark what is done. Show it to your reader and ask what could go."
details:
  supervisor-gone:
    signs: ["supervisor|advisor|adviser & vanished|replying|answer|answering|ghost*|left|ignor*"]
    note: "You are entitled to supervision, and asking the department for it is routine, not a complaint."
    counsel: "Email the head of your programme with the date that you last heard from your supervisor, and ask for a second reader."
    avoid: [failed.silence, failed.others, failed.doubt, out.clarity]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [silence, delay]
          "yes": "You should finish your thesis, even with so little help from your supervisor."
          lead: "The thesis should get done on your own judgement, with some help from a different reader."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know this subject better than you realise, and by now perhaps better than your supervisor does. Other people in the department can also read a chapter."
          against: "Against you was {{ card.nom }}, the silence. It is easy to take it for an opinion of the work, when it is far more likely an overflowing inbox. It {{ deed }}, so it should stop holding you up."
          close: "You can keep writing while you find somebody who answers. Start the next section without waiting for approval, and ask whoever runs your programme for a second reader. It is a routine request."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, delay]
          almost: "You should finish the thesis, though the lack of supervision may cost you some time."
          not-yet: "The thesis may stay stuck until somebody is reading your work again."
          "no": "Do not count on finishing the thesis on time without some proper supervision."
          lead: "Finishing the thesis depends on getting the department to fill the gap that your supervisor has left."
          for: "{{ card.nom }}, which {{ deed }}, is what you are entitled to. Supervision is part of the degree, and you have been doing without it through no fault of your own."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the waiting. You cannot tell whether to go on or go back, and you do not want to annoy the person who writes your reference. So the polite weeks add up."
          close: "Ask the department for help now, while there is time for it to matter. List the dates of your unanswered requests, and take them calmly to the head of the programme. Ask for another supervisor, and for the lost time to be recorded."
  viva:
    names:
      viva: "viva"
      defence: "defense, defence, defend"
      defense: "defense"
      oral exam: "orals, oral exam"
      upgrade: "upgrade, confirmation review"
      proposal defence: "proposal defence|defense"
      qualifying exam: "quals, qualifying exam~"
      committee meeting: "committee meeting"
    "yes": "The cards see you coming through your {{ it }} well."
    almost: "You should come through your {{ it }}, with some corrections."
    not-yet: "Your {{ it }} may leave you with more to do than you hoped."
    "no": "Your {{ it }} may bring substantial revisions, which is still a way through."
    note: "Examiners mostly want a good conversation, and “I do not know” is an allowable part of one."
  corrections:
    signs: ["corrections, revisions"]
    note: "Almost everyone is asked for changes, and they come as a list with an end."
  feedback:
    signs: ["draft, tore, sign off, pass my chapters, red pen"]
    note: "Heavy comments are a sign of being taken seriously, and read much better on the second day."
    counsel: "Ask your supervisor which changes to the draft are essential and which are only suggestions, and do the essential ones first."
    avoid: [failed.delay, failed.strain]
  busy:
    signs: ["full time, while working, year old, baby, kids, toddler"]
    note: "With so much else to carry, short regular sessions serve best, and extra time is worth asking about early."
    counsel: "Ask someone to cover for you for two hours each week, and end every session by noting the next sentence to write."
    avoid: [failed.delay, failed.others, failed.doubt, out.clarity]
  setback:
    signs: ["lost ... data, changed topic, experiment~ failed, no results"]
    note: "An honest account of what did not work is itself research, and examiners respect it."
  stuck:
    signs:
      - "stuck, block, chapter~"
      - "lit review, literature review, methodology, my draft, first draft, rewrit*, supervisor hate~, advisor hate~, blank page, discussion section"
    note: "A chapter that will not move can often be left, and written more easily once the next exists."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, silence]
          "yes": "Your chapter is probably better than you fear, and your supervisor should find plenty to like."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the thinking you have put in. You can see only the weak joins by now, but a fresh reader will see an argument."
          against: "Against you was {{ card.nom }}, the wait for a verdict. But it {{ deed }}. When a supervisor is slow, the usual reason is that the chapter is under a pile of marking, and the guilt is all on their side."
          close: "Expect comments, and take them as a sign that the chapter is worth working on. Ask for a date to talk it over, and sketch the next section in the meantime."
      failed:
        - helps: [steadiness, support]
          hinders: [ideal, doubt]
          almost: "Your supervisor will probably like the chapter, and still cover it in comments."
          not-yet: "The chapter may need another draft before your supervisor is happy with it."
          "no": "Do not count on the chapter passing as it stands, but changes would not mean that your supervisor hates it."
          for: "{{ card.nom }}, which {{ deed }}, stands for having something on the page. A draft can be improved, which is more than can be said for the perfect chapter in your head."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope of hearing that it is simply fine. Supervisors mark what needs fixing and pass over the good pages in silence, so their notes read worse than their opinion."
          close: "The chapter can need work and still be on the right track. Ask your supervisor which part is strongest and which three changes matter most, and start with those."
  long:
    signs:
      - "year <number>, third|fourth|fifth|sixth year, cursed, death of me, ever finish|going"
      - "ever be finished|done|over|end, ever end|submit, never ending, neverending, endless, dragging on, bloody|damn|stupid|wretched thesis|phd|dissertation, five|six|seven|eight|5|6|7|8 years, 4th|5th|6th|7th|seventh year, taking forever, another extension, abd"
    note: "Feeling that it will never end is a normal stage, and often a late one."
    counsel: "List everything that stands between you and handing it in, and cross off the smallest item today."
    avoid: [out.clarity, failed.others]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, ideal]
          "yes": "You will finish this thesis, however endless it feels from inside."
          dated: "The cards see your thesis handed in {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the work that is already there. You have lived with it so long that it looks obvious, which is what knowing a subject feels like."
          against: "Against you was {{ card.nom }}, being thoroughly sick of the thing. But it {{ deed }}. Nearly everyone reaches that stage, and it tends to come towards the end."
          close: "You do not have to love your thesis again in order to finish it. Put everything you have into one document, list the gaps, and fill the smallest tomorrow before you read anything new."
      failed:
        - helps: [steadiness, support]
          hinders: [ideal, strain]
          almost: "You are likely to finish the thesis, though it may be a smaller one than you set out to write."
          not-yet: "The thesis needs a while longer, and a clearer idea of what finished means."
          "no": "The thesis is unlikely to get finished while it keeps growing, so it may need cutting down."
          dated: "With a firm limit on its size, your thesis could be finished {{ time }}."
          undated: "There is no finishing date for the thesis until you have decided what to leave out."
          for: "{{ card.nom }}, which {{ deed }}, is your endurance. You have carried this a long way, through a great many people asking how it is going."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the feeling that after so much time, the thesis had better be brilliant. Every month raises the standard, and every new article seems to need a paragraph."
          close: "A thesis only has to be good enough to pass. Ask your supervisor what is the least that could be submitted, and move everything else into a file called “Later”."
  date:
    signs: ["by january|february|march|april|may|june|july|august|september|october|november|december|christmas|summer"]
    note: "Count back from that date, and keep the last fortnight for references and formatting."
    counsel: "Give each remaining chapter its own deadline, and send the list to your supervisor this week."
    avoid: [out.clarity, failed.doubt, failed.others]
  dissertation:
    signs: ["dissertation, diss"]
    "yes": "The cards see your dissertation finished and accepted."
    almost: "Your dissertation looks likely to get through, after some reworking."
    not-yet: "Your dissertation needs more time than you had hoped to give it."
    "no": "Your dissertation may need reshaping before it is ready."
    dated: "Your dissertation may be behind you {{ time }}."
out:
  steadiness:
    with: delay
    why: "The pages add up, even on the days that feel wasted."
    for: "You have kept at it long after the novelty wore off, and that is the hardest part of any research."
    against: "The slow stretch, when the end never seemed to come any nearer, is passing."
    close: "So now that the end is in sight, your usual pace will get you there. List what remains, including the forms, and do the smallest item today."
  clarity:
    with: doubt
    why: "Hardly anyone knows your particular subject as well as you do."
    for: "You understand your material, including its weak points, and examiners are reassured by a candidate who can name those first."
    against: "The doubt about whether your work is good enough is fading, and the thought of their questions is less alarming."
    close: "So treat the questioning as a talk about something that you know well. Practise saying in two minutes what you asked, what you found and why it matters."
  support:
    with: strain
    why: "You have people to help you over the last stretch."
    for: "There are those who will gladly read a chapter, hear a rehearsal or simply feed you, and they want this finished too."
    against: "The exhaustion is beginning to lift, and you can imagine a life with the thesis in the past tense."
    close: "Lean on them for what remains, and you will arrive with some strength left. Ask one of them to check a few pages, and add their name to your acknowledgements."
failed:
  ideal:
    with: clarity
    why: "The risk is aiming for a masterpiece when sound work is enough."
    for: "You can say clearly what your own contribution is, and that is what the examiners are there to find."
    against: "To make it perfect, there is always another paper to read and another objection to answer. Covering them all buries your argument and delays the end."
    close: "So defend the one claim that is yours, and admit the limits of the rest. Write it in three sentences, with a fourth on what you leave to future research."
  delay:
    with: steadiness
    why: "With a job this large, any single day seems safe to skip."
    for: "You can do a modest amount regularly, and both chapters and defences are prepared in just that way."
    against: "It is tempting to put it off until you have a free week. That week seldom comes, and the file gets harder to open."
    close: "An hour a day will get you further than waiting for a free week. Open the thesis tomorrow before anything else, and work on a single page."
  silence:
    with: support
    why: "What slows you most is worrying over problems on your own."
    for: "You have a supervisor, and others who know the field, and they can settle in minutes what costs you weeks."
    against: "It is natural to keep quiet until you have something impressive to show. They assume that all is well, and the weak section stays weak."
    close: "So bring them the very part that you would rather hide. Send the page that worries you most, with one specific question attached."
  doubt:
    with: openness
    why: "You know your findings so well that they can start to look too obvious."
    for: "You are still curious about the question, and can enjoy discussing it with someone who sees it differently."
    against: "It is easy to doubt that you have found anything at all. Then every query feels like an attack, and you water down claims that you could defend."
    close: "Talking it over will show you how much of it is new. Explain your main result to a friend outside the field, and notice what surprises them."
  strain:
    with: warmth
    why: "Work like this is hard to switch off from, and you need proper rest."
    for: "You chose this subject because you cared about it, and that affection is still there underneath the footnotes."
    against: "Tiredness builds up when there is always more that you could be doing. You can read the same paragraph all afternoon and take nothing in."
    close: "So rest for long enough to like your subject again. Take one whole evening off, and begin next time with the section that you are fondest of."
  others:
    with: clarity
    why: "You have to satisfy several readers who may not agree."
    for: "You know why you made each choice in your thesis, and good reasons are respected even by someone who would have chosen differently."
    against: "One reader may want more theory and another less. Try to please them all, and you end up defending work that you do not believe in."
    close: "When their opinions differ, go back to your own reasons. List the three likeliest objections, and note beside each whether you would concede it or argue."
