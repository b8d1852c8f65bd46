# Whether a request will be approved, such as time off, a transfer, an extension or a permit. It may or may not have been made yet.
"yes": "Your request looks likely to be approved."
almost: "Your request may well be granted, with a condition or two."
not-yet: "The cards see no approval for your request just yet."
"no": "In its present form, your request looks unlikely to be granted."
dated: "Your request may be approved {{ time }}."
early: "There may be a first word about your request {{ time }}."
undated: "The cards can put no date on an answer to your request."
whole:
  out:
    - helps: [clarity]
      hinders: [delay, others]
      "yes": "Your request looks likely to be approved, and without much fuss."
      lead: "Your request should go through as a fairly routine matter, once it reaches the right desk."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that what you want is reasonable and easy to explain. People who decide these things like a case they can approve without having to think very hard."
      against: "Against you was {{ card.nom }}, the queue. What matters a great deal to you is one of fifty requests to them, and slowness can feel like refusal. But the card {{ deed }}, so things should start to move."
      close: "With a case as straightforward as yours, the wait should be the worst of it. Keep a dated copy of the request and find out how long approval usually takes, so that you know when a polite reminder is due."
  failed:
    - helps: [clarity]
      hinders: [means, others]
      almost: "Your request could well be approved, though with a condition attached or a piece trimmed off."
      not-yet: "Your request may not be approved until you can give them more to go on."
      "no": "Your request may well be turned down as it stands, though you could put it differently."
      lead: "Whether your request is approved will depend on how well it fits their rules."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It is your reason for asking, which would make sense to anybody who heard it."
      against: "The obstacle is {{ card.nom }}, which {{ deed }}. Whoever decides has rules, limits and other people to answer to. They can sympathise entirely and still refuse, if your reason does not fit any of their boxes."
      close: "You have a good reason, but it needs to be one that they are allowed to accept. Ask what they need to see before they can approve a request like yours. There is often a chance to add what is missing."
    - helps: [support]
      hinders: [delay, silence]
      almost: "Your request will probably be approved, but you may have to chase it."
      not-yet: "Your request is unlikely to be approved soon, and may sit in the queue for a while."
      "no": "Do not count on approval while nobody at the other end is looking after your request."
      lead: "Your request is more likely to be left in a pile than turned down."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It points to somebody on the inside. Most organisations have one person who knows how these things really get decided, and who rather likes being asked."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a decision that is easy to put off. Agreeing makes work and refusing is awkward, but leaving it until next week costs nobody anything except you."
      close: "It is harder to shelve a request once a particular person has taken it up. Find out who handles yours, and ask courteously what the next step is and when. Hold off any arrangements that depend on the answer."
details:
  more-hours:
    signs: ["asked for more|extra hours|shifts, get|give me? more|extra hours|shifts, the hours|shifts i asked"]
    "yes": "The cards see you getting the hours that you asked for."
    almost: "You may well get some of those hours, if not all."
    not-yet: "The hours that you want may have to wait for a later rota."
    "no": "The cards would not count on getting those hours this time."
    note: "Rotas are built around gaps, so it helps if your manager knows exactly when you can work."
    counsel: "Put the days and times that you want in writing, and ask when the next rota is drawn up."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [means, delay]
          "yes": "You should get the extra hours, and see them on the rota before long."
          lead: "The extra hours should come a shift at a time, and then become the usual thing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your willingness to work, and whoever draws up a rota spends half the week looking for exactly that."
          against: "What held things up was {{ card.nom }}: the wage budget, with only so many hours in it to go round. It {{ deed }}, so a gap should be opening. Somebody is always leaving, away or wanting less."
          close: "When spare hours come up, yours needs to be the first name that springs to mind. Send your manager the exact days and times you can do, in a message that will be easy to find on rota day."
      failed:
        - helps: [openness, steadiness]
          hinders: [means, others]
          almost: "You will probably get some extra hours, though fewer than you want, and at awkward times."
          not-yet: "More hours may have to wait for a busier spell or a gap in the team."
          "no": "The extra hours do not look likely as the rota stands."
          lead: "Extra hours are likely to come as odd bits of cover before anything regular is offered."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You want more work, which makes a pleasant change from most of what a manager is asked for."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Hours come out of a budget, often set higher up, and giving them to you may mean taking them from a colleague. That is how a good worker can keep hearing “we'll see”."
          close: "Being keen will count once there are hours to give, so find out when that is. Ask your manager which shifts are hardest to fill and when staffing is next reviewed. Until then, budget on the hours you have."
  waiting-list:
    names:
      the allotment: "allotment & get|come|list|offered"
      the garage: "garage & waiting list"
      the stall: "the|a stall, unit at the market, market pitch"
      the mooring: "mooring"
      the parking space: "parking space|spot"
      the beach hut: "beach hut"
      the locker: "locker"
      the season ticket: "season ticket & list"
      the studio space: "studio space"
      the garden plot: "community garden, garden plot"
      the pitch: "pitch & market|fair|list"
      the membership: "membership & waiting list"
    unless: ["allotment committee"]
    "yes": "Your turn for {{ it }} looks to be coming."
    almost: "You look close to getting {{ it }}, though it may not be your first choice of spot."
    not-yet: "You may have longer to wait for {{ it }}."
    "no": "The cards would not count on {{ it }} this time round."
    note: "Such places come free when somebody drops out, and often go to whoever answers first."
    counsel: "Ask where you stand on the list for {{ it }}, and check that they have the right number for you."
    avoid: [out.warmth, failed.silence, failed.doubt, failed.haste]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, others]
          "yes": "You have a good chance of getting {{ it }}, and your turn looks to be near."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for staying interested. People move house, change their minds or never answer the letter, and each of them moves you up."
          against: "Against you was {{ card.nom }}, the queue ahead of you. But it {{ deed }}, and the list may be shorter than it looks. These things do nothing for ages and then want an answer by Friday."
          close: "Your patience should pay off, so long as they can reach you when it does. Check that whoever allocates {{ it }} has your current number, and mention that you could take it at short notice."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          almost: "You should get {{ it }} in the end, though perhaps not the spot you had your eye on."
          not-yet: "You will probably have to wait another round for {{ it }}."
          "no": "Do not count on getting {{ it }} this time."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you want the space for, and a keen applicant tends to be remembered."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the people who got there first. There are only so many places, and those who have one hang on to it, even when they barely use it."
          close: "You cannot move the queue for {{ it }}, but you can find out how long it is. Ask where you stand and how many came free last year, and whether a shared or less popular spot would come sooner."
  rescue:
    signs: ["rescue|shelter & dog|cat|puppy|kitten|lurcher|greyhound|rabbit|adopt*"]
    "yes": "The rescue looks likely to say yes to you."
    almost: "The rescue may well say yes, after another question or two."
    not-yet: "The rescue does not seem ready to decide yet."
    "no": "The cards would not count on this match, though that is no judgement on your home."
    note: "A rescue is matching one animal's needs to a household, so the daily routine counts for more than the house."
    counsel: "Tell the rescue what an ordinary weekday would be like for the animal, including who would be at home."
    avoid: [failed.others, failed.doubt, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          "yes": "The rescue looks likely to approve you, so you may soon have an animal to bring home."
          lead: "The adoption should go smoothly, after a good many questions about your daily routine."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a home to offer and you want this very much. The rescue wants it too, since every adoption frees a place for the next animal."
          against: "Against you was {{ card.nom }}, the vetting, which can make anyone feel that their skirting boards are on trial. It {{ deed }}, so any queries should be easily answered."
          close: "Show them an ordinary day that an animal would enjoy, and that should be enough. Jot down who is home when, where the bed will go and who would cover holidays."
      failed:
        - helps: [warmth, openness]
          hinders: [others, means]
          almost: "The rescue will probably approve you, though perhaps with a condition or for a different animal."
          not-yet: "The rescue may take longer to decide than you would like, with more questions to come."
          "no": "The rescue may not make this particular match, and that is no judgement on your home."
          lead: "The adoption depends on what this one animal needs, more than on how good a home you offer."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have chosen to adopt, and have probably already decided where the bed will go."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. A rescue has to fit one animal's history to one household, and may have several to choose from. It can come down to a staircase or an hour alone in the afternoon."
          close: "Let them see that you are a good home, whichever animal it turns out to be for. Ask whether anything in your application gives them pause, and whether they will keep you on their list."
  adoption:
    signs: ["adoption|fostering panel, approved to adopt|foster, approved as adopters"]
    "yes": "The panel looks likely to say yes to you."
    almost: "The panel may well say yes, with a question or two first."
    not-yet: "The panel may want a little more before it decides."
    "no": "The cards cannot promise the panel's answer, and they have no seat on it."
    note: "A panel is looking for a safe and honest home for a child, and does not expect a perfect one."
    counsel: "Ask your social worker which questions the panel is likeliest to raise, and talk your answers through together."
    avoid: [out.warmth, failed.others, failed.haste, failed.delay, failed.silence]
  jury:
    signs: ["jury duty|service"]
    "yes": "The court looks likely to accept your reason."
    almost: "The court may well move your jury service, even if it will not excuse you."
    not-yet: "The cards see no release from jury service just yet."
    "no": "As things stand, plan on having to attend for jury service."
    note: "Courts are generally readier to change the date than to excuse someone altogether."
    counsel: "Reply to the summons promptly, with proof of your reason and some dates on which you could serve."
    avoid: [out.warmth, failed.others, failed.haste]
  term-time:
    signs: ["term time, out of school, take them|him|her out"]
    note: "Schools often have little freedom over absence in term, so ask what counts as exceptional before you book."
    counsel: "Write to the head with the dates and your reason, and offer to see that any missed schoolwork is made up."
    avoid: [failed.delay, failed.haste]
  support:
    signs: ["extra support|time|help, ehcp, iep, sen, senco, 504, accommodations, reasonable adjustment~, blue badge"]
    "yes": "The support that you have asked for looks likely to be granted."
    almost: "Some of that support should come, if not all at once."
    not-yet: "The cards see no decision on that support just yet."
    "no": "That support may take a second application."
    note: "Such decisions rest on written evidence of the difficult days, so this is no place to make light of things."
    counsel: "Keep a dated diary of where the support is needed, and ask for any refusal in writing, with the way to appeal."
    avoid: [out.warmth, failed.haste, failed.others]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, others]
          "yes": "The support looks likely to be approved, once the need is there in black and white."
          lead: "The decision on this support should turn on the evidence, and that works in your favour."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know exactly what goes wrong without this help, and everyday examples are what an assessor can say yes to."
          against: "Against you was {{ card.nom }}, the fear that a stranger with a form will not see how hard things are. Years of saying “we manage” are poor practice for these applications. But it {{ deed }}, and the real picture should get through."
          close: "The need is real, and the support is likeliest to come when nobody plays it down. Write out a difficult day from morning to night, and keep it with any letters, ready to send."
      failed:
        - helps: [steadiness, support]
          hinders: [others, delay]
          almost: "The support may well be approved, though perhaps only in part or after more evidence."
          not-yet: "The decision on this support is likely to take longer than it should."
          "no": "The support may not be approved in full first time, so find out how to ask for a review."
          lead: "Getting this support may take persistence, because the people deciding see only the paperwork."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know this need at close quarters, and you have not stopped pressing for it to be met."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a system with a queue and a set of boxes. It readily records that something can be done, and forgets to ask how long it took or what it cost."
          close: "You know more than the form does, and no decision makes the need less real. Keep copies and dates of everything, and ask an advice service or a charity in this field what evidence gets such support approved."
  extension:
    signs:
      - "extension & thesis|essay|lecturer|supervisor|professor|prof|tutor|deadline|assignment|dissertation|teacher|coursework, give me? the|an extension, extenuating, mitigating, more time"
      - "extra|more time & essay|thesis|dissertation|assignment|coursework, extenuating|mitigating circumstances, extend the|my deadline, hand it in late, extension & paper|coursework|homework"
    "yes": "You look likely to get your extension."
    almost: "You may well get an extension, though a shorter one than you would like."
    not-yet: "The cards see no answer on the extension just yet."
    "no": "The cards would not count on the extension."
    note: "Asking before the deadline counts in your favour, but keep working to the old date until you hear."
    counsel: "Send one short message today, giving your reason, any proof of it, and a new deadline that you could meet."
    avoid: [failed.haste, failed.others, out.steadiness]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [delay, doubt]
          "yes": "You look likely to get your extension, even if the answer is slow to arrive."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a reasonable person at the other end. Whoever has to read your work would generally prefer it finished, and has been asked for more time before."
          against: "Against you was {{ card.nom }}, the wait, in which no answer sounds like disapproval. But it {{ deed }}. What is an emergency for you is one email among sixty for them."
          close: "A clear request for a little more time is an easy thing to grant. Make sure that yours names a new date, and keep working to the old deadline until you have it in writing."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "You may well get an extension, though a shorter one than you want."
          not-yet: "The answer about your extension may not come until close to the deadline."
          "no": "Do not count on the extension, and work as though the deadline stands."
          for: "{{ card.nom }}, which {{ deed }}, stands for the time you still have. A surprising amount gets done in the last stretch, once there is no leisure to make it beautiful."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the rule book. Even a sympathetic person may need a form, some evidence or somebody else's signature before they can move a date."
          close: "You cannot decide the extension, but you can have something ready to hand in. Check what the official process needs, then make a rough version of the whole thing before you polish any of it."
  planning:
    signs:
      - "planning, hoa, building permit|consent, zoning, fence, shed, loft, conservatory, strata, kitchen|rear extension"
      - "council approve ... extension, dormer, garage|barn conversion, granny flat|annexe, annexe, dropped kerb, listed building consent, variance, porch, carport, garden room|office, pergola, solar panels, decking"
    "yes": "Your plans look likely to be passed."
    almost: "Your plans may well be passed, with a condition or two."
    not-yet: "The cards see no decision on your plans just yet."
    "no": "Your plans may need altering before they are passed."
    note: "Such decisions tend to turn on height, boundaries and what the neighbours would see."
    counsel: "Ask whoever handles the application whether anything in the plans worries them, and book no work until you have the answer."
    avoid: [out.warmth, failed.silence, failed.doubt, failed.haste]
    failed:
      others:
        with: openness
        why: "Your plans will be judged partly from the other side of the boundary."
        for: "You can give a little on size or position and still get most of what you wanted."
        against: "Other people get a say in what you put up. An objection does not settle it, but one about light, privacy or access has to be weighed."
        close: "So be ready to bend where it costs you least. Work out which change would answer the likeliest complaint, and offer it before it is demanded."
      means:
        with: clarity
        why: "Plans pass or fail on measurements far more than on how much they are wanted."
        for: "The rules are written down, so you can check your plans against them as well as anyone can."
        against: "The practical details are the snag. A few inches too many, the wrong material or a missing drawing can send the whole application back."
        close: "So read the rules with a tape measure in hand. Then look for something similar that was approved nearby, and mention it."
      delay:
        with: steadiness
        why: "Permission to build moves at the pace of somebody else's meetings."
        for: "You can keep an application moving with polite, regular enquiries, and the plans will not spoil meanwhile."
        against: "Delay is the likeliest trouble. One query can push a decision to the next meeting, and it is tempting to start work while you wait."
        close: "So keep your patience, and leave the ground as it is. Ask when your plans will be considered, and whether anything is missing from the file."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          "yes": "You look likely to get permission for what you want to build."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for a reasonable plan, clearly drawn. The people who decide have seen a great many like it, and mostly want to know that the measurements fit the rules."
          against: "Against you was {{ card.nom }}, the fear that somebody will take against it. It {{ deed }}, so any grumbling should come to little. Disliking a thing is seldom enough to stop it."
          close: "If your plans meet the rules, permission should follow. Check the height and the distance from the boundary once more, ask whether anything is missing from the file, and order no materials until it is in writing."
      failed:
        - helps: [openness, clarity]
          hinders: [others, delay]
          almost: "You should get permission, but probably with a condition or two attached."
          not-yet: "Permission looks likely to take another round, so do not start building yet."
          "no": "Your plans may not get permission as they are drawn now."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plans that are still on paper, where a foot off the height costs no more than a new drawing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the view from next door. You see what you will gain, while the people deciding look at light, boundaries and what everybody else will ask for if you get yours."
          close: "Giving a little on the design may be what gets it built. Ask whoever handles the application which detail would trouble them most, and find out what has been approved nearby."
  home-working:
    signs:
      - "from home, wfh, hybrid, remote*, work from"
      - "telework*, telecommut*, home working, home office days, work abroad, workation"
    "yes": "You look likely to be allowed to work where you have asked."
    almost: "You may well be allowed to work that way, with a condition or two."
    not-yet: "The cards see no agreement yet on where you work."
    "no": "As things stand, they may not agree to your working that way."
    note: "Managers who are wary of a permanent arrangement will often agree to a trial, and trials have a way of lasting."
    counsel: "Put in writing which days you would be away from the office, how you could be reached, and when it would be reviewed."
    avoid: [out.steadiness, failed.haste]
    failed:
      doubt:
        with: clarity
        why: "The answer turns on whether your boss can picture the work getting done out of sight."
        for: "You know what you produce in a week, and how little of it depends on which desk you use."
        against: "Doubt on their side is the obstacle. A manager who cannot see you may worry about reaching you, and say no rather than admit it."
        close: "So give them something to look at instead of your chair. List what you would deliver, and the hours when you would always answer."
      others:
        with: openness
        why: "Your boss is probably thinking about who would ask next."
        for: "You can be flexible about which days and how many, and that makes your case easier to treat on its own."
        against: "Other people complicate it. There may be a policy from above, or colleagues who would want the same, and one rule for all is simpler to defend."
        close: "So offer a version that would be easy to explain to the team. Name the occasions for which you would always come in."
      delay:
        with: steadiness
        why: "A request to work away from the office is easier to leave open than to refuse."
        for: "You can keep doing good work while you wait, and that is the best argument that you have."
        against: "Delay may come as “let us see how things go”. That costs them nothing, while your own arrangements hang on the answer."
        close: "So be politely persistent, and give the question a date. Make the request formally, in writing, and ask when you will hear."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "You look likely to be allowed to work remotely, at least on a trial basis."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you. It stands for work that gets done without anybody standing over it. That is the thing a manager really wants to know, whatever they say about team spirit."
          against: "Against you was {{ card.nom }}, the nervousness bosses feel about an empty chair. It {{ deed }}, so that should prove easy to soothe. Mostly they fear needing you and not finding you."
          close: "Show that you will be just as easy to reach, and remote working becomes a small thing to grant. Put your hours in a short note, and offer a date to review how it is going."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, doubt]
          almost: "You may get some remote working, though less of it than you want."
          not-yet: "They do not look ready to agree to remote working yet, so expect to ask twice."
          "no": "As things stand, your employer may well turn down remote working."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You know that the job can be done from somewhere else, and you have your own work to point to."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}. It stands for everybody who would ask next. A manager can trust you completely and still dread explaining to the others why you may and they may not."
          close: "A short trial of remote working is easier to grant than a new rule. Ask what the real objection is, then propose the smallest version that would still help you, with an end date. Make no arrangements that depend on it yet."
  hours:
    signs: ["four|4|three|3 day week, part time, flexible, flexi*, compressed, reduce* my? hours, leaving|leave|finish early"]
    "yes": "You look likely to get the hours that you want."
    almost: "You may well get those hours, with a condition or two."
    not-yet: "The cards see no agreement on your hours just yet."
    "no": "As things stand, those hours may be hard to get."
    note: "The first thought on the other side will be who does the work meanwhile, so it helps to have an answer."
    counsel: "Sketch how the work would be covered under your new hours, and offer to review it after a while."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "You look likely to get the hours that you want, perhaps as a trial at first."
          lead: "Your change of hours should be agreed once they can see how the work gets covered."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being worth keeping. Adjusting a timetable is a small price beside finding and training somebody new, and most managers can do that sum."
          against: "Against you was {{ card.nom }}, the reflex worry about who will be there when you are not. But it {{ deed }}. It is usually a practical question, with a practical answer that you know better than they do."
          close: "Your hours will be easy to approve if they cause your manager no homework. Put on half a page what gets done when, and who covers what, and offer to review it after three months."
      failed:
        - helps: [clarity, openness]
          hinders: [others, means]
          almost: "You should get some of the change in hours that you want, with a compromise attached."
          not-yet: "Your change of hours may be put off until it suits the workplace better."
          "no": "Those exact hours may be refused, though a different version could get through."
          lead: "The answer on your hours will depend on cover, and on who else might ask for the same."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you need the time for, so you can tell which part of the request matters and which could bend."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a manager's fear of starting something. Your request may be perfectly reasonable, but they are picturing a queue at the door and a gap in the rota, and “no” is less work."
          close: "You are likelier to get the hours you need if you offer something easy to undo. Suggest a short trial, have a second-best pattern ready, and ask for the reasons in writing if it is turned down."
  shift:
    signs:
      - "shift~, rota, roster"
      - "weekends off, fridays|mondays|sundays|saturdays off, off nights, onto days, early finish, change my hours, swap my days, my schedule request"
    "yes": "You look likely to get the shifts that you want."
    almost: "You may well get those shifts, with a little give and take."
    not-yet: "The rota does not look settled just yet."
    "no": "As things stand, the rota may not bend your way."
    note: "Whoever draws up a rota mostly wants no holes in it, so a willing colleague is your best argument."
    counsel: "Find out who could take the shift that you do not want, and bring that name along with your request."
    avoid: [out.steadiness, failed.doubt]
    failed:
      others:
        with: support
        why: "The hours that you want are probably ones that somebody else has or wants too."
        for: "You work with people who will need a favour themselves one day, and most of them know it."
        against: "Other people's requests are in the same pile as yours. Whoever does the rota has to be seen to share out the good shifts fairly."
        close: "So settle it among yourselves first, if you can. Offer to take a shift that a colleague dreads, in return for the one that you need."
      means:
        with: openness
        why: "It comes down to whether there are enough people to go round."
        for: "You can probably live with more than one pattern, and each alternative gives them another way to say yes."
        against: "Short numbers are the obstacle. If moving you leaves a shift uncovered, the best reason in the world will not fill it."
        close: "So give them some room to shuffle. Say which shift matters most to you, and name two others that you could work in exchange."
      delay:
        with: steadiness
        why: "Shift requests are more often forgotten than refused."
        for: "You can remind someone pleasantly, and a dependable worker is one whom they would like to keep happy."
        against: "Delay works against you, because a rota is much harder to change once it is up. A request made in passing may never reach it."
        close: "So time your reminder well. Find out when the next rota is drawn up, and put your request in writing just before."
    whole:
      out:
        - helps: [support]
          hinders: [others]
          "yes": "The cards think you will get the shifts you want."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for give and take. The hours you do not want often suit somebody else nicely."
          against: "Against you was {{ card.nom }}, the gap in the rota that every manager dreads. That is usually the only reason for saying no. But it {{ deed }}, so cover should turn up."
          close: "Once every shift is covered, your manager has no reason to refuse. Put the exact days and times in a message, and mention anybody who could swap. Then check that the change reaches the rota itself."
      failed:
        - helps: [openness]
          hinders: [others, means]
          almost: "You may get the shift you want, but you will probably have to take a bad one in return."
          not-yet: "You are likelier to get the shifts you want on the next rota than on this one."
          "no": "You may not get the shifts you want this time, because the rota looks tight."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for any flexibility you have elsewhere in the week. To a manager, that is worth more than the best of reasons."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for everybody else's plans. The whole staff tends to want the same hours, and whoever draws up the rota has to disappoint someone."
          close: "When everyone is asking for the same shifts, it helps to offer something back. Name an unpopular one that you could honestly manage, and give a second choice. Book nothing until you see it on the rota."
  sabbatical:
    names:
      sabbatical: "sabbatical"
      career break: "career break"
      deferral: "defer*, defer"
      gap year: "gap year"
      study leave: "study leave"
      leave of absence: "leave of absence"
      year out: "year out"
      year off: "year off"
    "yes": "Your {{ it }} looks likely to be approved."
    almost: "Your {{ it }} may well be approved, with a condition or two."
    not-yet: "The cards see no approval for your {{ it }} just yet."
    "no": "In its present form, your {{ it }} may not be approved."
    note: "A long absence is easier to agree to when it comes with a firm date for your return."
    counsel: "Set out the dates of your {{ it }} on one page, with what would happen in the meantime, and ask when you will hear."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "Your {{ it }} looks likely to be approved, particularly with a firm date for your return."
          lead: "Your {{ it }} is likely to be treated as a matter of dates and arrangements more than of principle."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your being worth having back. It is usually less trouble to hold a place for someone good than to find somebody else."
          against: "Against you was {{ card.nom }}, the fear that asking for so long away looks like a lack of commitment. But it {{ deed }}. It is a big thing in your life, and in theirs there is probably a form for it."
          close: "They have good reason to agree, so make the yes an easy one. Set out when you would go and come back, and get the {{ it }} confirmed in writing before you book anything."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "Your {{ it }} may be approved, though perhaps on different dates or with conditions."
          not-yet: "A decision on your {{ it }} may take a while, or be put off to a later date."
          "no": "Your {{ it }} may not be approved in its present form, so have another version ready."
          lead: "Your {{ it }} depends on how easily they can plan round your absence."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know why you want the time, and you are going about it in the proper way."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the gap that you would leave. You are thinking of the time away, while whoever decides is looking at a chart with a hole in it, and wondering who will ask next."
          close: "You will get further by solving their problem than by explaining your reasons. Read the policy on a {{ it }}, work out which dates would trouble them least, and decide what compromise you could accept."
  christmas:
    signs: ["christmas|december|thanksgiving|eid|diwali|easter & off|leave"]
    "yes": "You look likely to get those days off."
    almost: "You may well get some of those days off, if not all."
    not-yet: "The cards see no answer about those days just yet."
    "no": "The cards would not count on those days off."
    note: "Other people will want the same dates, so asking early and offering to cover another time both count."
    counsel: "Decide which of those days matters most to you, and make sure that whoever approves the leave knows it."
    avoid: [failed.means, out.steadiness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [others, delay]
          "yes": "You look likely to get the holiday off, and to spend it where you want to be."
          lead: "Your leave for the holiday should come through, though you may be kept waiting for the rota."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a reasonable request about a day that plainly matters. Whoever draws up the rota mostly wants it finished, and likes a person who is clear about dates."
          against: "Against you was {{ card.nom }}, the competition for time off, since everybody has somewhere to be. But it {{ deed }}, and the cover should work out without you."
          close: "The day off is within reach, and you can make it easy to grant. Put your dates in writing with an offer to cover another time, and book nothing costly until it is confirmed."
      failed:
        - helps: [clarity, support]
          hinders: [others, means]
          almost: "You may get part of the holiday off, or all of it with a swap."
          not-yet: "Your leave for the holiday looks likely to stay undecided until uncomfortably late."
          "no": "Do not count on getting the holiday off through the usual request alone."
          lead: "Whether you get the holiday off depends on who else can be found to work it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know which day you care about, and not all your colleagues will care about the same one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the rota. Somebody has to be in, and a manager short of names tends to write down whoever is least likely to make a fuss."
          close: "You are likelier to get your day off if you bring the cover with you. Find a colleague who prizes a different date, agree a trade, and take it to your manager together."
  leave:
    signs:
      - "my|annual|the|unpaid leave, time|day~|week~|friday|monday|weekend off, holiday, vacation, pto"
      - "christmas|xmas|easter|eid|diwali|thanksgiving|birthday|saturday|sunday|tuesday|wednesday|thursday|afternoon|tomorrow off, leave request, parental|paternity|compassionate leave, half day"
    "yes": "You look likely to get your time off."
    almost: "You may well get your time off, give or take a day."
    not-yet: "The cards see no approval for your time off just yet."
    "no": "As things stand, those dates may not be approved."
    note: "Leave is mostly decided by who else is away, so hold off paying for anything until it is confirmed."
    counsel: "Check the calendar for clashes with your days off, and tell your manager who could cover for you."
    avoid: [failed.doubt, out.steadiness]
    failed:
      others:
        with: openness
        why: "Somebody else may have an eye on the same dates."
        for: "You can be flexible at the edges, and a day either way is often all that a manager needs."
        against: "Other people's plans are the obstacle. Only so many can be off at once, and it tends to go to whoever asked first."
        close: "So find out whose leave overlaps with yours, and talk to them. Say which days you cannot move, and offer to trade the rest."
      means:
        with: support
        why: "Your time off depends on the work being covered while you are gone."
        for: "A colleague may well be willing to mind things for you, especially with the favour returned."
        against: "A shortage of hands is the difficulty. If those dates fall in a busy spell, your manager will see the gap before seeing your reasons."
        close: "So arrive with the gap already filled. Agree the cover with someone, and add their name to your request."
      delay:
        with: steadiness
        why: "A leave request can sit unanswered simply because the dates seem far off to everyone else."
        for: "You can follow it up calmly, since asking for time off is an ordinary part of any job."
        against: "Delay is what costs you. While the request waits in an inbox, your own plans cannot be fixed, and other people's get in ahead."
        close: "So send one friendly reminder with a date in it. Say by when you need to know, and ask for the answer in writing."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, others]
          "yes": "Your time off looks likely to be approved, for the days you want."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how ordinary your request is. Everybody takes leave, including the person who signs it off, and the place has always been there when they got back."
          against: "Against you was {{ card.nom }}, the wait while somebody gets round to looking at the calendar. It {{ deed }}, so an answer should not be far off. A slow reply usually just means a full inbox."
          close: "Your leave probably needs only a reminder to go through. Put the dates in writing with a line on how your work will be covered, and wait for the confirmation before you pay for anything."
      failed:
        - helps: [openness, support]
          hinders: [others, means]
          almost: "You should get your time off, but you may have to arrange cover or shift a day."
          not-yet: "Your leave may not be approved until the rota is clearer, so hold off booking."
          "no": "As things stand, you may not get those exact days off."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for room to bargain. A swapped day or an early finish on some job can turn a manager's answer round."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is everybody else's plans. Leave is settled less by who deserves it than by who is already away, and the days you want tend to be the days they all want."
          close: "You are likelier to get the time off if it leaves no gap to fill. Ask a colleague whether they could cover, and take that to your manager with the dates. Buy nothing that cannot be refunded."
  transfer:
    signs:
      - "transfer*, posting, relocat*, onsite, secondment, team & switch|move"
      - "swap|switch|change|move stores|branch*|department~|site~|office~|ward~, move me to the|a|another, move me off the, first choice rotation, reassign*, redeploy*"
    "yes": "The move that you want looks likely to be approved."
    almost: "The move may well be approved, though not on your timetable."
    not-yet: "The cards see no approval for the move just yet."
    "no": "As things stand, the move looks unlikely this time round."
    note: "A move needs a place at the other end, so it helps a great deal if somebody there is asking for you."
    counsel: "Get in touch with someone where you hope to be sent, and ask when a place is next likely to open."
    avoid: [failed.haste, failed.doubt]
    failed:
      means:
        with: clarity
        why: "The move depends on an opening, which even a willing manager cannot invent."
        for: "You know where you want to go, and can say what use you would be there."
        against: "A shortage of places is the obstacle. Postings follow budgets and vacancies, so a good request can fail merely for arriving in the wrong month."
        close: "So make sure that you are the first name thought of. Ask how places are filled, and have your preference put on record."
      others:
        with: support
        why: "More than one person has to agree before you can be moved."
        for: "Someone who knows your work can speak up for you when it is being decided."
        against: "Other people have their own interests. Your present team may not want to lose you, and you may not be the only one asking."
        close: "So find a voice to add to your own. Ask the most senior person who thinks well of you to put in a word about the move."
      delay:
        with: steadiness
        why: "Moves like this are decided in rounds, and yours may not have come up yet."
        for: "You can keep doing well where you are, which is what will be asked about when your name is raised."
        against: "Delay is the trouble, since nobody is inconvenienced by your staying put. After a few quiet months they may assume that you have lost interest."
        close: "So keep the request alive. Ask when moves are next reviewed, and confirm in writing beforehand that you still want yours."
    whole:
      out:
        - helps: [support]
          hinders: [delay, others]
          "yes": "The cards think your transfer will be approved, once it reaches the right desk."
          dated: "Your transfer should come through {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a welcome at the other end. A transfer goes through far more easily when somebody there would be glad to have you."
          against: "Against you was {{ card.nom }}, the round of signatures from people who are in no hurry. But it {{ deed }}, so the paperwork should start to move."
          close: "Your transfer will go faster if somebody at the other end is asking after it. Find out who would be taking you on, and send a short, polite note saying that you are keen and when you could start."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          almost: "Your transfer could go through, though perhaps on a different date or terms than you asked for."
          not-yet: "Your transfer is more likely to come through later, when a place is free."
          "no": "You may not get the transfer this time, and it would be about numbers more than merit."
          dated: "You should hear about your transfer {{ time }}, though you may need to send a reminder."
          undated: "There is no date for the transfer until they have room for you at the other end."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know where you want to be and why, which makes you easy to remember when an opening appears."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the headcount. A transfer has to suit the place you leave and the place you join, and either can stall it without thinking any less of you."
          close: "You cannot change the numbers, but you can be first in line when they do change. Ask whoever decides what it would take to approve your transfer, and when it will next be reviewed. Make no arrangements until you have it in writing."
  funding:
    signs: ["fafsa, centrelink, allowance, student finance|loan, financial aid, grant $, bursary, benefit~, universal credit, funding"]
    note: "When money hangs on an office's answer, tell them if the wait is causing hardship, as there is sometimes interim help."
    counsel: "Ring the office, ask whether your claim is missing anything, and write down the date and the name of whoever answers."
    avoid: [out.warmth, failed.others, failed.haste]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, doubt]
          "yes": "Your payments look likely to be approved, though the office may be slow to say so."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a claim that rests on facts. This money exists for people in your position, and you are not asking anybody for a favour."
          against: "Against you was {{ card.nom }}, the worry of having your living depend on a stranger's in-tray. But it {{ deed }}. A long silence from such places usually means a queue."
          close: "Complete paperwork is your best protection while you wait for the money. Check that nothing is outstanding, keep copies of it all, and note the date and name from every call."
      failed:
        - helps: [support, clarity]
          hinders: [delay, others]
          almost: "Your payments will probably be approved, but you may be asked for more evidence first."
          not-yet: "The decision on your payments may take longer than you can comfortably wait."
          "no": "Do not count on the payments being approved without a hitch, though a refusal can be challenged."
          for: "{{ card.nom }}, which {{ deed }}, stands for the advisers whose job is to get these claims unstuck. Their help is usually free."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a system in which one missing page can stop everything, without anybody thinking to tell you. Your bills, meanwhile, are processed very promptly."
          close: "Do not wait in silence for money that you need. Ask the office whether anything is missing, tell them if you are facing hardship, and find out what help there is in the meantime."
  payment-plan:
    signs: ["payment plan, instalment~, installment~, time to pay"]
    note: "Most creditors prefer slow money to none, so offer a sum that you could manage even in a bad month."
    counsel: "Have your income and outgoings on one page, and ask what happens to any charges while the plan is being considered."
    avoid: [out.warmth, failed.others, failed.haste]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [means, doubt]
          "yes": "Your payment plan should be accepted, and you should get the time you need."
          lead: "Expect some questions about your income and outgoings, and then a payment plan you can live with."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are offering to pay, which puts you among the easier cases on the desk. Chasing people is expensive, and regular instalments save them the bother."
          against: "{{ card.nom }} is the size of the whole sum, which looks impossible as long as it is all due at once. It {{ deed }}, and the debt should soon look more like an ordinary bill."
          close: "A modest payment that always arrives is the strongest offer you can make. Check that you could manage yours in a bad month, and get the agreed amount and dates in writing."
      failed:
        - helps: [openness, support]
          hinders: [means, others]
          almost: "They will probably agree to a payment plan, but may want more each month than you offered."
          not-yet: "Your payment plan may not be agreed until they have seen more of your figures."
          "no": "They may turn down this payment plan, which still leaves room for a revised one."
          lead: "Agreeing a payment plan may take a second round, with your income and outgoings on paper."
          for: "{{ card.nom }}, which {{ deed }}, is for you. You are dealing with what you owe, and that is a far better position than a drawer of unopened letters."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. They have rules about how much and how soon, and those were written without a look at your food bill. It is tempting to promise too much just to end the call."
          close: "Your offer will carry more weight when they can see why it is all you can spare. List a month's income and essentials, and go through it with a free debt adviser before agreeing to higher instalments."
  clearance:
    signs: ["clearance, vetting, dbs, registration, licence, license, permit, background check"]
    note: "Official checks move at the speed of the slowest document, and a long silence usually means only a queue."
    counsel: "Ask which stage the checks have reached and whether they need anything from you, and warn anyone who is waiting on them."
    avoid: [out.warmth, failed.others, failed.silence, failed.doubt]
    "yes": "The cards see it coming through."
    almost: "It should come through, though it may be close on time."
    not-yet: "It looks like taking a while longer to come through."
    "no": "The cards would not count on it coming through as soon as you hope."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          "yes": "Your official approval looks set to come through once the checks have run their course."
          lead: "Your paperwork seems to be moving through the usual checks towards an approval."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for routine. Nobody at the office is forming a view of your character over lunch. They have a list, and they are looking for things to tick."
          against: "Against you was {{ card.nom }}, the long silence in which you start wondering whether you got a date wrong. But it {{ deed }}. With official checks, no news mostly means a queue."
          close: "A dull process is on your side, however slow it feels. Look up the usual processing time, mark the day when it runs out, and keep your reference number handy in case they ask for anything."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "Your approval is likely to come through, though perhaps after a request for something more."
          not-yet: "Your approval may take longer than you hope, with the checks still working through."
          "no": "Do not count on the approval coming through as quickly or smoothly as you would like."
          lead: "Your approval depends on the slowest of the checks, which may be in somebody else's hands."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. Your own part of this can be got right: the names, the dates and the copies of everything."
          against: "The hold-up is {{ card.nom }}, which {{ deed }}. It stands for one office waiting on another. A file moves at the speed of its slowest document, and nobody thinks to tell you which that is."
          close: "You cannot jump the queue, but you can make sure that it is not waiting for you. Ask whether anything is outstanding on your file, and avoid booking whatever depends on the approval until you have it in writing."
  reference:
    signs: ["reference, recommendation"]
    "yes": "You look likely to get your reference."
    almost: "You should get your reference, perhaps after a reminder."
    not-yet: "The cards see no reference arriving just yet."
    "no": "It would be wise to have a second referee in mind."
    note: "References get written much faster when you send the dates and a few things worth mentioning."
    counsel: "Ask whether they would be comfortable giving you a good reference, and say exactly when it is needed."
    avoid: [failed.others, failed.doubt, out.steadiness, failed.means]
  swap:
    signs: ["swap|switch|change ... dorm~|room~|class*|section~|course~|module~|group~|major, room change|swap"]
    note: "A change like that depends mostly on a free place, so ask to be put on any waiting list."
    counsel: "Tell the office in writing why you need the change, and ask whether a straight swap with someone would be allowed."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [means, delay]
          "yes": "They look likely to let you switch, as long as there is a free place."
          lead: "Your switch should go through, after a form and a word with the right person."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a reason for wanting to move, and staff deal with changes like this every term. They would much rather have you somewhere you can get on."
          against: "Against you was {{ card.nom }}, the matter of numbers, since they can only move you into a gap. It {{ deed }}, so there should be room."
          close: "Make the swap easy to arrange and they have little reason to refuse. Tell whoever keeps the lists exactly what you would like to change to, give one practical reason, and name a second choice."
      failed:
        - helps: [clarity, openness]
          hinders: [means, others]
          almost: "They will probably let you switch, though you may not get your first choice."
          not-yet: "You may have to wait for a place to come free before they let you switch."
          "no": "They may refuse the switch for now, more for lack of space than for anything about you."
          lead: "Your switch seems to depend on somebody else moving first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what is not working, and asking to change it is perfectly reasonable."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}. Places were shared out long ago, and the office fears that moving one person will bring ten more to the door. “I'd prefer it” is easy for them to turn down."
          close: "You will have a stronger case for the swap if they can see how your studies are affected. Put that in a short note, ask to join any waiting list, and look for someone who wants to move the other way."
  pet:
    signs: ["landlord|landlady & <pet>"]
    note: "A landlord's worry is damage, so an offer in writing to put any right goes a long way."
    counsel: "Send your landlord a short note about the animal, with its age, its habits and who would look after it by day."
  benefit-cut:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, delay]
          "yes": "The decision on your benefit looks like going better than you fear, if the office has the facts."
          lead: "What happens to your benefit should turn on the paperwork, and that is something you can put right."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know your own circumstances and can show them. These decisions go by rules, and a dated letter often does more than an hour of pleading."
          against: "Against you was {{ card.nom }}, the dread of the official envelope. When the money is already spoken for, even a routine notice reads like a threat. But it {{ deed }}, and the next one may be duller than you expect."
          close: "You protect your benefit best by answering early and keeping proof. Open everything on the day it comes, note any deadline, and have a free benefits adviser check what you send."
      failed:
        - helps: [support, steadiness]
          hinders: [others, means]
          almost: "Your benefit may well come right, though it could take some chasing or a challenge."
          not-yet: "You may be kept waiting for a decision on your benefit, so ask what happens to payments meanwhile."
          "no": "Do not count on the benefits office getting this right unprompted, but a decision can usually be challenged."
          lead: "The risk to your benefit lies mostly in a system that makes mistakes and explains little."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for advisers who deal with that office every day, charge nothing and know which words it listens to."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a decision made by somebody who has never met you. To them it is a figure on a screen, and to you it is the week's food."
          close: "You do not have to take on the benefits office alone, or accept its first answer. Ask for any decision in writing, check the time limit for disputing it, and ask an adviser about hardship help."
  second-chance:
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, past]
          "yes": "That second chance looks likely to be granted, if the reasons are set out honestly."
          lead: "The decision should turn on a clear account of what went wrong and what will be different."
          for: "For you is {{ card.nom }}, which {{ deed }}. Schools and colleges have a procedure for this because it happens every term, and most would much prefer a student to finish."
          against: "Against you was {{ card.nom }}, the embarrassment. It makes people write three vague lines, or put off asking, when the details are what would help. But it {{ deed }}, and the request should get a fair reading."
          close: "One bad patch need not decide things if it is properly explained. Set down what happened, with dates and any evidence, add two sentences on the plan from here, and check that it has reached the right person."
      failed:
        - helps: [support, clarity]
          hinders: [others, delay]
          almost: "The second chance may well be allowed, though with conditions or after more evidence."
          not-yet: "The answer about a second chance may have to wait for a meeting or a form."
          "no": "Do not count on an exception being made on explanation alone, but ask what other routes there are."
          lead: "Getting a second chance will depend on the rules, and on what can be shown on paper."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to put this right, and there is usually somebody on the staff whose job is to help with just that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for having to treat everybody alike. The person deciding may believe every word and still need a document for the file, by a certain date."
          close: "A good reason goes further when it fits their rules. Read the policy today, ask a tutor or adviser what evidence counts, and find out how to appeal before you need to."
  proposal:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, others]
          "yes": "Your proposal looks likely to get the green light, perhaps with a tweak or two."
          lead: "Your proposal is likely to be judged on how easy it would be to carry out, and that favours you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an idea that comes with someone willing to do it. Those who decide hear plenty of complaints and very few worked-out answers."
          against: "Against you was {{ card.nom }}, the caution that meets anything new. But it {{ deed }}. Awkward questions often mean that people have begun to imagine the thing actually happening."
          close: "A sound idea can get past caution if it is easy to approve. Have the cost and the first step of your proposal ready in two sentences, and let someone senior improve it slightly."
      failed:
        - helps: [clarity, openness]
          hinders: [means, delay]
          almost: "Your proposal may be approved, though probably in a trimmed-down form."
          not-yet: "Your proposal looks more likely to be put off than turned down."
          "no": "Your proposal may not get through as it stands, though a smaller version might."
          lead: "Your proposal's chances depend on what else is competing for the money and attention."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have seen something that could be better and gone to the trouble of saying how. That gets remembered."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the safety of doing nothing. Whoever says yes has to find the means and share the blame, while nobody was ever in trouble for asking to revisit it next quarter."
          close: "Your idea will stand a better chance if agreeing to it is a smaller risk. Ask one of the deciders what worries them most, and offer a short trial of your proposal with a date for judging it."
  paperwork:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          "yes": "Your paperwork looks likely to be accepted, with less fuss than you are expecting."
          lead: "Your paperwork should be treated as routine, and go through in the usual way."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having things in order. The office does not need to be won over; it only wants to tick its boxes and get to the next person."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the fear of some rule that nobody has mentioned. It should come to nothing. Official wording can make anyone doubt their own address."
          close: "If your documents match the office's list, there is little left to go wrong. Read that list once more, checking names and dates, and keep a copy of everything along with any reference number."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "Your paperwork should be accepted, though they may ask for one more document first."
          not-yet: "Your paperwork may take longer to go through than you would like, or need a second try."
          "no": "The office may not accept your paperwork as it is, most likely over something you can fix."
          lead: "Whether your paperwork goes through will depend on the small print about what counts."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking for something perfectly ordinary, and there is a written rule for how to get it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a technicality. A document can be entirely true and still be a month too old, or a copy where they wanted the original. The clerk may well agree that this is silly."
          close: "You cannot argue with an office's checklist, but you can find out what is on it. Ask exactly which documents they accept and how recent they must be, and have a spare one ready."
  shift-cover:
    whole:
      out:
        - helps: [support, openness]
          hinders: [others, delay]
          "yes": "You should get your shift covered{% if known %} by {{ person.obj }}{% endif %}, and the swap should be allowed."
          lead: "Your shift should be taken off your hands as a simple trade, with little fuss from above."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It points to a colleague who could use the hours, or who will want a day off soon and knows it."
          against: "The snag was {{ card.nom }}, the stretch when everyone has seen the request and nobody has confirmed anything. It {{ deed }}, so expect an answer. Managers seldom mind a swap that arrives already solved."
          close: "A fair trade should be enough to settle this. Name the shift you will work in return, then send your manager both names and both dates, and check that the rota has actually changed."
      failed:
        - helps: [openness, support]
          hinders: [others, delay]
          almost: "Your shift will probably get covered{% if known %} by {{ person.obj }}{% endif %}, but late, and in exchange for a worse one."
          not-yet: "The shift swap{% if known %} with {{ person.obj }}{% endif %} is not settled yet, so do not treat the day as free."
          "no": "The swap{% if known %} with {{ person.obj }}{% endif %} may not go through, and you could be left with the shift."
          lead: "Getting the shift covered is likely to take some chasing, of colleagues and then of the manager."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have something to trade. Everybody on a rota has a shift they would love to be rid of."
          against: "Against you is {{ card.nom }}, which {{ deed }}. The hours you want off may be the ones everyone wants off, and a swap needs two people to agree, the colleague and the boss. Either can leave it at “I'll let you know”."
          close: "A definite offer is harder to put off than a general plea. Ask one colleague directly, with a date you will work in return, and see whether the manager would accept half the shift covered if that fails."
  permit:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "Your application looks set to be approved, and the licence or permit should follow."
          lead: "Your application should go through in the usual way, with a long silence and then a short approval."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour, and suggests an application that fits the rules. A licensing office has a list to tick, and is happiest when it can tick the lot."
          against: "Against you was {{ card.nom }}, the queue. Your plans hang on that piece of paper, while to the office it is just the next in the pile. It {{ deed }}, so yours should be nearing the top."
          close: "If the paperwork is sound, a slow answer is no reason to expect a refusal. Keep your reference number handy, watch your junk folder, and answer any query from the office the same day."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          almost: "You will probably get your licence or permit, but after a query or with conditions attached."
          not-yet: "The decision on your application is likely to take longer than you had planned for."
          "no": "Your application may not be approved as it stands, though there is often a way to try again."
          lead: "Expect the office to want something more before it decides on your application."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have gone through the proper channel, so there is a file with your name on it and somebody who has to answer."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Officials can only go by what is on the page, however good your reasons. A single missing document can stall a file for weeks, and they do not always ring to say so."
          close: "Make sure that the office has the evidence for everything you have told it. Ask whether your application is complete and when a decision is due, and spend nothing that depends on approval until you have it in writing."
  work-perk:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [means, delay]
          "yes": "Work looks likely to agree to pay, once the request reaches the right person."
          lead: "Your employer should cover the cost, with a form to fill in and little argument."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. What you want has a good work reason behind it, and a sum that is large to you is a fairly dull line in a company's budget."
          against: "Against you was {{ card.nom }}, the sign-off, where requests sit until somebody remembers whose budget it is. It {{ deed }}, so yours should get through."
          close: "Make it easy to approve and it probably will be. Put the exact cost and the reason in one short email, with the quote or receipts attached, so your manager only has to forward it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          almost: "Work will probably pay, but perhaps only in part or with conditions."
          not-yet: "Work may not agree to pay until the next budget comes round."
          "no": "Work is unlikely to pay on the request as it stands, so do not count on that money."
          lead: "Whether work pays seems to depend more on the budget and the policy than on you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is a reasonable thing to ask of an employer, and nobody sensible will think less of you for it."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}: whoever holds the budget. Your own manager may be all for it, while someone who has never met you sees only a cost, and everyone else asking for the same."
          close: "You will get further by showing that it fits the company's own rules. Find the line in the staff policy that covers it, quote that in writing, and spend nothing more of your own until you have a yes."
  class-request:
    whole:
      out:
        - helps: [support, clarity]
          hinders: [others, doubt]
          "yes": "Your teacher looks likely to say yes to the class, perhaps with a condition attached."
          lead: "Your teacher should come round to what the class wants, after a show of thinking it over."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the fact that so many of you want the same thing. Teachers like a class in a good mood, and some of these favours cost them very little."
          against: "Against you was {{ card.nom }}, the lesson plan, and the suspicion that you are all trying to get out of something. It {{ deed }}, so there seems to be room to bend."
          close: "One polite voice will do more than the whole class groaning. Choose someone the teacher trusts to ask at the end of a lesson, and to say what you will all do in return."
      failed:
        - helps: [support, openness]
          hinders: [others, means]
          almost: "Your teacher may meet the class halfway, without agreeing to all of it."
          not-yet: "Your teacher is likely to tell the class “we'll see”, and leave it there for now."
          "no": "Your teacher will probably stick to the plan, however many of you ask."
          lead: "Your teacher may sympathise with the class and still keep things as they are."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are not asking alone, so it will at least get a hearing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the rest of the term, which your teacher has already planned. There may be other classes to be fair to as well. And anything allowed once will be asked for every week."
          close: "A smaller favour has a better chance than the one you all want most. Have someone suggest a one-off or a compromise, and meanwhile get ready as though nothing will change."
out:
  clarity:
    with: means
    why: "What you are asking for is reasonable, and you can show that it is."
    for: "You are clear about what you need and why, so the person deciding has no gaps to fill with worries of their own."
    against: "Any practical obstacles are clearing, and the formalities look more like routine than a barrier."
    close: "So with your reasons clear, there is little to object to. When the answer comes, get it in writing before you make arrangements around it."
  warmth:
    with: others
    why: "Goodwill is what tips the decision your way."
    for: "You are considerate in how you ask for things, and where the rules leave any room, people like to use it for someone like that."
    against: "Other people's needs are sorting themselves out, so that saying yes to you need not mean disappointing anybody else."
    close: "With nobody else to worry about, they are free to return your kindness. Think of one way to make the arrangement easier for them, and offer it."
  steadiness:
    with: delay
    why: "Going through the proper steps is what will get you a yes."
    for: "You have the patience for each step, and you come across as someone who will keep to whatever is agreed."
    against: "The wait for an answer looks like being shorter than you feared."
    close: "So your patience need only last a little longer. Keep your dates and papers together in one place, so that you can answer any last query on the same day."
failed:
  means:
    with: clarity
    why: "The practical details have to be right before anyone will consider your reasons."
    for: "You can read a rule carefully and see what it is asking for, which puts you ahead of most people who apply."
    against: "One missing detail or document can hold everything up. It gives a busy person an easy reason to put your case aside."
    close: "So check the details, and give them no cause to hesitate. Think what they will need to know, and supply anything that is missing."
  others:
    with: openness
    why: "Whoever decides has other people to think of as well as you."
    for: "You can be flexible about the details while holding on to what matters, and that gives them room to help you."
    against: "They have to consider who else will be affected, and who will ask for the same next. If it is all or nothing, refusing can seem safer."
    close: "By being flexible, you make it easier for them to be fair to everyone. Work out a second version that would still do for you, and have it ready."
  delay:
    with: steadiness
    why: "The answer is more urgent for you than for whoever is deciding."
    for: "You can be persistent without being a nuisance, and that keeps a request from being forgotten."
    against: "Putting off a decision costs them nothing, while your own plans stand still. The danger is that you get tired of asking and treat no answer as a refusal."
    close: "So meet each postponement with the same polite persistence. Ask by what date you can expect a decision, and put a reminder in your diary for the day after."
  silence:
    with: clarity
    why: "The person deciding cannot weigh a reason that they have not been given."
    for: "You know exactly why you need this, and you can state it in a sentence without pleading."
    against: "It is tempting to say little, so as not to make a fuss. They may then suppose that a refusal would hardly matter to you."
    close: "One clear sentence would show them how much it does matter. Write down what depends on their answer, sharing only what you are comfortable with, and see that it reaches them."
  haste:
    with: warmth
    why: "Pressing for an immediate answer is the surest way to get a cautious one."
    for: "You are considerate, and people do more for someone who has thought about their difficulties."
    against: "Urgency makes it tempting to catch them in passing, or ask twice in a day. Someone with no time to think says no."
    close: "So show them that consideration by giving them time to think. Put your real deadline in writing, and ask whether anything would make the decision easier."
  doubt:
    with: support
    why: "It is hard to ask firmly without knowing what is usually allowed."
    for: "You can get good advice, since others have been through this and know how it is usually decided."
    against: "Not knowing how these things are decided makes it hard to put your case. You may be leaving out the very point that would help."
    close: "So find out where you stand from somebody who knows the ropes. Ask what usually gets a yes, and what to do if the first answer is no."
