# Whether a partner, child or friend will find a job, or get a particular one. Whether they are in work now is not known.
"yes": "{{ person.nom | capitalize }} looks set to land a job."
almost: "{{ person.nom | capitalize }} should find work, though perhaps not at the first try."
not-yet: "{{ person.its | capitalize }} search for a job has a little further to run."
"no": "The cards see no offer for {{ person.obj }} from the search as it stands."
dated: "{{ person.nom | capitalize }} may have a job offer {{ time }}."
early: "A first promising lead may reach {{ person.obj }} {{ time }}."
undated: "The cards can put no date on {{ person.its }} next job."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [delay, doubt]
      "yes": "The cards think {{ person.nom }} will land a job."
      lead: "{{ person.its | capital }} search for work looks slow at first, and then successful."
      for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It stands for being somebody an employer could rely on. That is hard to show on a form, but it comes across in person."
      against: "Against that was {{ card.nom }}, the long wait between applying and hearing anything. It {{ deed }}, so things should start to move. Slow replies are normal, and say little about the candidate."
      close: "{{ person.nom | capital }} has enough to offer, and mostly needs to keep heart through the waiting. Try not to ask for news every day. Offer to help with one thing, such as reading a form or running through some questions."
  failed:
    - helps: [support, warmth]
      hinders: [others, delay]
      almost: "{{ person.nom | capital }} should get a job, though perhaps not the first one {{ they.nom }} wanted."
      not-yet: "It may take {{ person.obj }} a while longer to get the job {{ they.nom }} would like."
      "no": "The cards see no job offer for {{ person.obj }} just now."
      lead: "Finding the job looks like a long haul for {{ person.obj }}, and your support will count."
      for: "{{ person.nom | capital }} has a help in {{ card.nom }}, which {{ deed }}. It stands for you. Being weighed up by strangers is easier with somebody close who already knows your worth."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the competition. Employers turn down many good people for each one they take, and rarely say why."
      close: "You cannot get the job for {{ they.obj }}, but you can stop a refusal from feeling like the last word. Ask whether an introduction to anybody you know would be welcome. Then suggest an outing where work is not mentioned."
details:
  starter:
    names:
      an apprenticeship: "an apprenticeship"
      a summer job: "summer job"
      a Saturday job: "saturday job"
      a part-time job: "part time job"
      an internship: "internship"
      a graduate job: "graduate|grad job|scheme"
      a first job: "first job"
      a placement: "placement"
      work experience: "work experience"
      a weekend job: "weekend job"
      a holiday job: "holiday job"
      a traineeship: "traineeship"
      an after-school job: "after school job"
      a remote job: "remote job"
      a teaching job: "find|get a teaching job|post"
      a better job: "better job"
      a full-time job: "full time job|work"
      a permanent job: "permanent job|post|position"
      work again: "work again"
    "yes": "{{ person.nom | capitalize }} looks set to find {{ it }}."
    almost: "{{ person.nom | capitalize }} should find {{ it }}, though perhaps not at the first try."
    not-yet: "The search for {{ it }} has a little further to run."
    "no": "The cards do not see {{ it }} for {{ person.obj }} from the search as it stands."
    note: "Places like that often go to whoever asked in person before anything was advertised."
    counsel: "Help list five local firms that might offer {{ it }}, and leave the asking to {{ they.obj }}."
    avoid: [failed.strain, out.steadiness]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} looks set to find {{ it }}, quite possibly by asking in person."
          lead: "{{ person.nom | capital }} is likeliest to get {{ it }} through someone local who likes the look of a willing beginner."
          for: "For you is {{ card.nom }}, which {{ deed }}: how little an employer expects at this stage. Turning up on time, looking people in the eye and seeming keen will put a young person ahead of half the field."
          against: "Against you was {{ card.nom }}, the old puzzle of needing experience to get any. But it {{ deed }}, and a door should open. Every boss was once given a start by somebody, and many like to return the favour."
          close: "One willing employer is all that {{ person.nom }} needs. Mention to people you know that {{ they.nom }} would like {{ it }}, pass on any names, and leave the asking to {{ they.obj }}."
      failed:
        - helps: [support, warmth]
          hinders: [others, silence]
          almost: "{{ person.nom | capital }} should find {{ it }}, though probably after a few refusals."
          not-yet: "It may take {{ person.obj }} a while longer to find {{ it }}."
          "no": "Do not count on {{ person.obj }} getting {{ it }} from applications alone."
          lead: "{{ person.nom | capital }} has a better chance of {{ it }} through an introduction than through another form."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your backing. You have had longer to collect acquaintances, and you know that a few refusals are not a verdict on anybody's life."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Beginners all look much alike on paper, and many employers do not trouble to reply. That is dispiriting for someone young, and the discouragement can easily look like not trying."
          close: "You will help {{ person.obj }} more with one name than by asking whether there is any news. Think who you know that might offer {{ it }}, and suggest practising the first thirty seconds of the conversation together."
  proper:
    signs: ["proper|real job"]
    note: "A working life can take a while to look like one from outside, and the odd jobs are seldom wasted."
    counsel: "Ask what sort of work {{ they.nom }} would like to be doing in two years, and leave the word “proper” out of it."
    avoid: [failed.haste, failed.delay, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} looks likely to settle into steady work, though by a roundabout road."
          lead: "Steady work is likeliest to reach {{ person.obj }} through something short-term that turns out to suit."
          dated: "{{ person.nom | capital }} looks likely to find steady work {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: more ability than has been put to use so far. Plenty of late starters take to work quite suddenly, when somebody outside the family relies on them."
          against: "Against you was {{ card.nom }}, the long spell of apparently getting nowhere. But it {{ deed }}, and things should begin to move. Most careers look like a plan only afterwards, when the awkward years have been shortened to one line."
          close: "{{ person.nom | capital }} will take the next step more readily if it does not feel like proving you right. Retire the words “proper job”, and ask what sort of work {{ they.nom }} would not mind getting up for."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, delay]
          almost: "{{ person.nom | capital }} should find steady work eventually, though it may not be your idea of a proper job."
          not-yet: "{{ person.nom | capital }} does not look ready to settle into steady work just yet."
          "no": "Do not count on {{ person.obj }} getting a steady job for being urged to. The push has to come from {{ they.obj }}."
          lead: "{{ person.nom | capital }} may be more daunted by the idea of a steady job than {{ they.nom }} would ever let on."
          dated: "Steady work for {{ person.obj }} looks likeliest {{ time }}, once {{ they.nom }} can see a reason to want it."
          undated: "There is no date for {{ person.obj }} finding steady work. It starts with {{ they.its }} own wish for a change."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want {{ person.obj }} to be secure, and it is reasonable to mind how long this is taking."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the longer it goes on, the harder it is to begin. Not applying is a sure way of not being turned down. By now, even “How was your day?” may be heard as a question about jobs."
          close: "One honest talk will do more than a steady drip of hints. Ask {{ person.obj }} what feels hardest about it, be clear about what help you can and cannot give, and then leave the subject alone for a month."
  particular:
    names:
      the apprenticeship: "the apprenticeship"
      the job: "interview*, the job|role|post|position, the _ job, the _ _ job, offer from, taken on at"
      the train driver job: "train driver"
      the police job: "into|join the police"
      the firefighter job: "firefighter, fire service|brigade"
      the internship: "the|that internship"
      the teaching post: "the|that teaching job|post"
      the nursing post: "the|that nursing job|post"
      the post: "the|that post"
      the role: "the|that role"
      the position: "the|that position"
      the cabin crew job: "cabin crew, flight attendant"
      the civil service job: "civil service"
      the government job: "government job"
      the driving job: "driving job"
      the warehouse job: "warehouse job"
      the council job: "council job"
      the bank job: "bank job"
      the training contract: "training contract"
      the fellowship: "fellowship"
      the placement: "the|that placement"
    "yes": "{{ person.nom | capitalize }} looks set to get {{ it }}."
    almost: "{{ person.nom | capitalize }} is in the running for {{ it }}, and it will be close."
    not-yet: "{{ person.nom | capitalize }} may have longer to wait for a yes."
    "no": "The cards do not see {{ it }} going to {{ person.obj }} this time."
    note: "It is hard to be the one on the sidelines, caring just as much and unable to answer a single question."
    counsel: "Plan something pleasant for the day that news of {{ it }} is due, something that will do for either answer."
    avoid: [failed.ideal, failed.haste, failed.strain, out.support]
    failed:
      others:
        with: warmth
        why: "Who gets {{ it }} depends on who else happened to apply."
        for: "You think well of {{ they.obj }} whatever an employer decides, and that is worth a lot this week."
        against: "The other candidates are the unknown. Someone can do everything right and still be beaten by an insider, or by one extra year's experience."
        close: "So say your piece before the verdict. Tell {{ they.obj }} now that you are proud, so that it can never sound like a consolation."
      delay:
        with: steadiness
        why: "The answer about {{ it }} may take longer than anyone was told."
        for: "You can keep the days ordinary, which is the most useful thing that anyone close can do."
        against: "The wait is hard on you both. Employers overrun their own dates for dull reasons, and each “any news?” makes the quiet louder."
        close: "So agree that you will be told the moment there is word. Until then, make no plans that depend on {{ it }}, and talk of other things."
      doubt:
        with: clarity
        why: "Much rests on whether {{ person.nom }} can say what {{ they.nom }} would bring to {{ it }}."
        for: "You can see {{ they.its }} strengths plainly, including those that {{ they.nom }} would never think to mention."
        against: "Self-doubt grows when a chance really matters. It can make a capable person sound apologetic, and afterwards remember only the worst answer."
        close: "So lend your clearer view. Give {{ they.obj }} one example of something that you have seen done well, which will serve for this employer or the next."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "The cards think {{ person.nom }} will get {{ it }}."
          lead: "{{ person.nom | capital }} looks likely to make a good impression, and to be in line for {{ it }}."
          for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It stands for being somebody people would like to work with. Once the basics are met, that is often what decides it."
          against: "Against that was {{ card.nom }}, which stands for interview nerves. It {{ deed }}, so they should do little harm. Employers expect them, and take them as a sign that the candidate cares."
          close: "A few nerves will not hide what you already know about {{ they.obj }}. Send a short message saying that they would be lucky to get such a person. Then wait to be told the news, hard as that is."
      failed:
        - helps: [support, warmth]
          hinders: [others, doubt]
          almost: "{{ person.nom | capital }} has a real chance of {{ it }}, but it looks close."
          not-yet: "{{ person.nom | capital }} may have to wait for news of {{ it }}, or for the next opening."
          "no": "{{ person.nom | capital }} may not get {{ it }} this time."
          lead: "{{ person.nom | capital }} should come across well, but {{ it }} may depend on who else applied."
          for: "{{ person.nom | capital }} has {{ card.nom }} for help, and it {{ deed }}. It stands for your support. Going for something takes nerve, and it helps to have somebody hoping with you."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for the other candidates. A person can do everything right and lose to somebody who happens to have done the very same work before."
          close: "You have no say in who gets {{ it }}, but you can soften the answer. Tell {{ they.obj }} you are proud before the news comes. Plan a meal that will do for a celebration or a consolation."
  laid-off:
    signs: ["laid off, redundan*, severance, lost his|her job, site|factory closed, sacked, fired"]
    note: "Losing a job knocks more than the income, and it can take a while to talk about oneself with any conviction."
    counsel: "Let {{ they.obj }} know that losing the job has changed nothing in your eyes, and ask what kind of help would be welcome."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} looks likely to find work again, with an employer who is glad of the experience."
          lead: "The way back into work for {{ person.obj }} is probably through someone who knew {{ they.obj }} in the old job."
          dated: "After losing the last job, {{ person.nom }} looks likely to be working again {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for everything that did not end with the job. {{ person.nom | capital }} still has the skills, and there are people who have seen them used."
          against: "The obstacle was {{ card.nom }}, the knock to confidence that comes with losing a job. It is hard to sell yourself just after being told you are not needed. But the card {{ deed }}, and one decent interview can restore a lot."
          close: "A new employer will care more about what {{ they.nom }} can do than about how the last job ended. Remind {{ person.obj }} of something {{ they.nom }} did really well there, and ask which old colleague might be worth a call."
      failed:
        - helps: [support, steadiness]
          hinders: [doubt, delay]
          almost: "{{ person.nom | capital }} should find work again, though the first offer may not match the job that was lost."
          not-yet: "{{ person.nom | capital }} may need longer to find a new job than either of you would like."
          "no": "A quick replacement for the lost job looks unlikely, and {{ person.nom }} may have to look more widely."
          lead: "Losing the job may have shaken {{ person.obj }} more than it shows, and that can slow the search."
          dated: "Getting over the lost job comes first, and {{ person.nom }} may be working again {{ time }}."
          undated: "There is no date yet for a new job; {{ person.nom }} may first need to get over losing the last."
          for: "On the good side is {{ card.nom }}, which {{ deed }}: {{ person.nom }} has you. You know what {{ they.nom }} can do, at a time when it is easy to forget."
          against: "Against a quick return is {{ card.nom }}, which {{ deed }}. Losing a job dents a person's confidence just when every application demands it. Employers take weeks to reply, and each silence can feel like the same bad news again."
          close: "Your steady good opinion is worth a lot while the search for work goes on. Offer to read over the CV and put back whatever {{ person.nom }} has been too modest to mention. After that, let some days pass without asking how it is going."
  graduate:
    signs: ["graduat*, degree, after uni|college|university, in her|his field"]
    note: "The first job after studying is the hardest to get, and it need not be the right one to lead there."
    counsel: "Mention once that careers offices usually help graduates too, and offer an introduction if you have one."
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [delay, doubt]
          "yes": "It looks as though {{ person.nom }} will find that first job, and things should move faster afterwards."
          lead: "The first job for {{ person.obj }} is likely to be a modest one, and to lead somewhere better."
          dated: "A first real break could come for {{ person.obj }} {{ time }}."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for ability that has not gone anywhere. All that studying is still in there, and it takes only one employer to want it."
          against: "Against was {{ card.nom }}, the gap after finishing, when a life that always had a next term suddenly has only unanswered applications. It is hard to watch. But the card {{ deed }}, and a reply should come."
          close: "The first job is the hardest to get, and {{ person.nom }} only has to do it once. Offer an introduction if you have one, and let some days go by without asking whether there is any news."
      failed:
        - helps: [support, warmth]
          hinders: [others, delay]
          almost: "There should be work for {{ person.obj }}, though at first it may not be what all the studying was for."
          not-yet: "It may take {{ person.obj }} a while longer to land that first job, as it does most graduates."
          "no": "Applications alone may not get {{ person.obj }} a start, and that is no reflection on ability."
          lead: "The way in for {{ person.obj }} is likelier to be through a person or a temporary post than an advert."
          dated: "It is a slow market for beginners, but {{ person.nom }} could get a start {{ time }}."
          undated: "There is no date yet, and {{ person.nom }} may need some experience or a contact first."
          for: "In favour is {{ card.nom }}, which {{ deed }}: your faith. After enough rejections, it matters to be around somebody who remembers what you are good at."
          against: "Against is {{ card.nom }}, which {{ deed }}. It stands for the crowd at the bottom of the ladder, hundreds to a post and most never answered. That wears confidence down, and discouragement can look from outside like not trying."
          close: "You cannot get {{ person.obj }} hired, but you can keep the search from becoming the only subject. Ask whether help or distraction would be more welcome, and think whom you know who would spare twenty minutes for a chat."
  household:
    signs: ["sofa, couch, pay her|his, rent, bills, tense, round the bend, games all day"]
    note: "This is hard on you as well, and talks about money or the house go better when kept apart from talks about jobs."
    counsel: "Set a time to talk about the household and the money, and keep that talk quite separate from the job hunt."
    avoid: [failed.strain, failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, strain]
          "yes": "{{ person.nom | capital }} looks likely to find work, and take some of the weight of the household off you."
          lead: "Work for {{ person.obj }} looks within reach, and home should feel easier as soon as there is a start date."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the way you have kept things going meanwhile. A job hunt shows nothing for weeks, and then needs only one employer to ring."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the strain of having your own plans hang on someone else's applications. It should lift. For now, even “Any news?” has probably become hard to say in a normal voice."
          close: "You cannot get the job for {{ person.obj }}, but you can make the wait easier on you both. Agree one time a week to talk about work and the household bills, and give the other evenings a rest."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "{{ person.nom | capital }} should find work, though the household may have to stretch a little longer before the first pay."
          not-yet: "{{ person.nom | capital }} may take longer to find work than is comfortable for the two of you."
          "no": "Do not build the household budget on {{ person.obj }} getting a job straight away."
          lead: "It is {{ person.its }} job hunt, but the wait is falling on you too, and that needs its own plan."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You see clearly what this is costing at home, and minding about it does not make you unkind."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: employers take their time, and bills are always punctual. It is tiring to be encouraging out loud while doing sums in your head."
          close: "You cannot hurry a job offer, but you need not do the worrying alone. Go through next month's figures with {{ person.obj }}, and say what you can manage. If the rent or mortgage looks tight, get free money advice before a payment is missed."
  long-search:
    signs: ["unemployed, out of work, months, since"]
    note: "A long search wears people down, and it says more about the market than about the person searching."
    counsel: "After so long a search, ask {{ they.obj }} for help with something, since being needed is what goes missing first."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "{{ person.its | capital }} long job hunt looks likely to end in an offer."
          lead: "After so long a search, {{ person.its }} job is likeliest to come through a conversation or a recommendation."
          for: "For {{ person.obj }} there is {{ card.nom }}, which {{ deed }}: staying power. It takes a lot to write another keen letter when the last ten went unanswered, and only one employer has to say yes."
          against: "{{ card.nom }} is the long run of silence, which starts to feel like a verdict although most of those employers never met {{ they.obj }}. It {{ deed }}, which suggests that the dry spell is ending."
          close: "A search like this looks as if it is going nowhere until the day the phone rings. Ask {{ person.obj }} whether an introduction would be welcome, and think who you know that might spare twenty minutes."
      failed:
        - helps: [support, warmth]
          hinders: [delay, strain]
          almost: "{{ person.nom | capital }} should find work in the end, though perhaps by way of something temporary."
          not-yet: "{{ person.its | capital }} job hunt may run a while longer, tiring as it already is for you both."
          "no": "More of the same applications may not get {{ person.obj }} a job, but a different approach could."
          lead: "{{ person.its | capital }} search has gone on long enough that weariness may now be part of the problem."
          for: "{{ card.nom }}, which {{ deed }}, stands for your loyalty. You have hoped along with every application, and {{ person.nom }} still has somebody who sees more than a gap on a CV."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a long search wears a person down. Applications get sent because they must be, and begin to sound like it. Even a loving “any news?” becomes hard to hear."
          close: "The most useful thing you can give now is a rest from the subject. Plan a day with {{ person.obj }} on which nobody mentions the job hunt. Another time, ask whether a fresh pair of eyes on the applications would help."
  first-interview:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, strain]
          "yes": "{{ person.nom | capital }} should do well at this first interview, and has a good chance of getting the job."
          lead: "{{ person.nom | capital }} is likely to start this first interview nervously, and then do better than either of you expects."
          for: "For you is {{ card.nom }}, which {{ deed }}: willingness. Nobody hiring a beginner expects polish. They want someone who arrives on time and listens, and young people often save their best manners for strangers."
          against: "Against you was {{ card.nom }}, which {{ deed }}: first-time nerves. They should ease after a question or two, at least for the one being interviewed. Yours may take longer."
          close: "A nervous beginner who is keen can be just what an employer wants. Keep your advice to “good luck”, and have something nice to eat ready for when {{ person.nom }} tells you about the interview."
      failed:
        - helps: [support, warmth]
          hinders: [doubt, others]
          almost: "{{ person.nom | capital }} has a fair chance of the job, though first-interview nerves may make it close."
          not-yet: "{{ person.nom | capital }} may need another interview or two before landing that first job."
          "no": "{{ person.nom | capital }} may not get this job, which is very common at a first interview."
          lead: "This first interview may be a little bumpy for {{ person.obj }}, and very useful practice."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is having someone like you to come and tell afterwards, which makes a first attempt much less frightening."
          against: "Against you is {{ card.nom }}, which {{ deed }}: inexperience. “Tell us about yourself” is a baffling request the first time you hear it, and the good answer usually turns up on the way home."
          close: "Whatever the employer decides, {{ person.nom }} will never have to do a first interview again. Say that you are proud before you ask how it went, and save any tips for another day."
out:
  support:
    with: others
    why: "The best lead on a vacancy is likely to come through someone who knows {{ person.obj }}."
    for: "{{ they.nom | capitalize }} left a good impression on more people than {{ they.nom }} may realise, and you are among those who can speak up for {{ they.obj }}."
    against: "The competition matters less than it did. One recommendation can lift a name out of a very large pile."
    close: "So help to spread the word among those people. Ask {{ they.obj }} for one sentence about the work {{ they.nom }} would like, and for permission to repeat it."
  steadiness:
    with: delay
    why: "Patient searching looks close to paying off for {{ person.obj }}."
    for: "{{ they.nom | capitalize }} can keep at a thankless task, all the better with you steady alongside. Each application teaches something for the next."
    against: "The slow spell is ending, and employers who seemed to have forgotten are getting round to their decisions."
    close: "That persistence needs to last only through the final stretch. Tell {{ they.obj }} that you admire how {{ they.nom }} kept going, and let {{ they.obj }} be the one to announce any news."
  clarity:
    with: doubt
    why: "What helps most with employers is that {{ person.nom }} knows what {{ they.nom }} can offer."
    for: "{{ they.nom | capitalize }} can see clearly now what sort of work would suit, and you have a good ear for when that rings true."
    against: "Any self-doubt is fading, and it is getting easier for {{ they.obj }} to speak up about {{ they.its }} strengths."
    close: "So give {{ they.obj }} a safe chance to practise saying it. Offer to play the interviewer for ten minutes, and tell {{ they.obj }} which answer convinced you most."
failed:
  delay:
    with: steadiness
    why: "Employers are slow to reply, however good {{ person.its }} application is."
    for: "You are patient, and {{ they.nom }} can keep going a long while with someone steady nearby."
    against: "The wait can run to weeks, with nothing to report. Each kind enquiry from you obliges {{ they.obj }} to say so again."
    close: "So show your patience by asking less often. Agree on one day a week for job news, and talk of other things between."
  doubt:
    with: clarity
    why: "Looking for work can shake {{ person.its }} confidence."
    for: "You see {{ they.its }} abilities clearly, including those that come so easily that {{ they.nom }} would never think to list them."
    against: "Self-doubt makes every advertisement seem to describe somebody better. {{ they.nom | capitalize }} may pass over a suitable job for want of one requirement, or sound apologetic about real achievements."
    close: "Your view of {{ they.obj }} is more accurate than {{ they.its }} own just now. Write down three things that you have seen {{ they.obj }} do well, with examples, and hand them over."
  others:
    with: support
    why: "The difficulty for {{ person.obj }} is standing out among so many other applicants."
    for: "{{ they.nom | capitalize }} can draw on the people you know as well as {{ they.its }} own friends, and any of them may hear of a vacancy."
    against: "With so much competition, an employer gives each application about a minute. Good candidates are missed that way, and nobody writes to say how close it was."
    close: "A personal recommendation would get {{ they.obj }} a proper look. Think who you know in that line of work, and ask {{ they.obj }} whether an introduction would be welcome."
  strain:
    with: warmth
    why: "Looking for work may be taking more out of {{ person.obj }} than shows."
    for: "You are fond of {{ they.obj }} with or without a job title, and yours is company in which {{ they.nom }} need not impress."
    against: "Being enthusiastic for strangers is tiring work, and it has no finishing time. The weariness gets into letters and interviews, where it can be mistaken for lack of interest."
    close: "So give {{ they.obj }} an evening off, with someone who likes {{ they.obj }} already. Suggest something cheap that you both enjoy, and leave the vacancies unmentioned."
  ideal:
    with: openness
    why: "Looking only for the perfect position could make {{ person.obj }} miss some good ones."
    for: "{{ they.nom | capitalize }} can adapt to more than one kind of work, and you are good at imagining {{ they.obj }} somewhere unexpected."
    against: "It is easy to fix on one ideal title or one kind of employer. Decent openings then go unread because they are called something else."
    close: "So help {{ they.obj }} to think more widely. Ask what {{ they.nom }} would enjoy doing all day, and think together about which jobs involve it."
  haste:
    with: steadiness
    why: "Rushing is likely to make {{ person.its }} search take longer."
    for: "{{ they.nom | capitalize }} can do careful, persistent work when not rushed, and you know how to keep your head."
    against: "In a hurry, it is tempting to send off twenty applications at once. That feels like progress, but employers can tell when a letter was meant for anyone."
    close: "So encourage {{ they.obj }} to take time over fewer applications. Offer to read the one that {{ they.nom }} would most like to get right."
