# Home: a dwelling is the matter. Whether it is being bought, sold, rented or mended is unknown.
AC:
  for:
    theme: "a sound footing"
    text: "You want a home that lets you sleep at night, and that plain test keeps you clear of the showier mistakes."
    echo: "your test of a quiet night"
    counsel: "Gather the papers and figures for the place, so that you can answer any question calmly."
  against:
    theme: "a wish for certainty"
    text: "No home comes with a guarantee, and waiting to feel entirely sure makes every ordinary risk look like a warning."
    echo: "the wait to feel sure"
    counsel: "Separate what can be checked about the place from what nobody could know."
2C:
  for:
    theme: "self-reliance"
    text: "You can do your own finding out, and in housing matters the person who checks for themselves is the hardest to disappoint."
    echo: "your own finding out"
    counsel: "Look into one thing about the place yourself, without waiting to be told."
  against:
    theme: "thin support"
    text: "Housing matters need several people to do their part, and you may find that most of the chasing falls to you."
    echo: "the burden of chasing"
    counsel: "Ask each person involved what they will do next, and by what day."
  passing: "The sense of handling the whole housing business alone is easing, and it weighs less."
3C:
  for:
    theme: "experience of other homes"
    text: "Every place you have lived in has taught you what matters day to day, and what only looks important."
    echo: "your knowledge of what matters"
    counsel: "Recall the best and worst thing about your last home, and judge by those."
  against:
    theme: "a temporary fix"
    text: "Making do has gone on long enough to feel normal, and it blurs what you really need from a home."
    echo: "the habit of making do"
    counsel: "Walk through your home as a visitor would, and notice what you have stopped seeing."
4C:
  for:
    theme: "an eye behind the paint"
    text: "You know that a place and its description can differ, so you look twice where others take a fresh coat on trust."
    echo: "your second look"
    counsel: "Look the place over at a different time of day, and take photographs."
  against:
    theme: "a changing story"
    text: "Dates and figures in housing matters tend to shift with each telling, which makes it hard to plan anything around them."
    echo: "the shifting of dates and figures"
    counsel: "Keep a dated note of what you are told, and ask about any difference."
  passing: "The story about the place is changing less, and the real dates and figures are emerging."
5C:
  for:
    theme: "a shared interest"
    text: "Whoever is on the other side of a housing matter also wants it settled, and that gives you room to agree terms."
    echo: "that room to agree"
    counsel: "Find out what matters most to the other side, since it may cost you little."
  against:
    theme: "an imperfect fit"
    text: "What the place offers and what is wanted of it do not quite line up, and the difference has not been measured."
    echo: "that unmeasured difference"
    counsel: "Set what is needed beside what the place offers, and mark the real gaps."
6C:
  for:
    theme: "practical sense"
    text: "You can think of a home as something that has to work, with bills and journeys attached, and that keeps your judgement sound."
    echo: "your eye for what works"
    counsel: "Work out what the place costs to run over a whole year."
  against:
    theme: "the running cost"
    text: "The headline figure gets all the attention, while the smaller bills that come with any home go uncounted."
    echo: "the uncounted bill"
    counsel: "Ask what else has to be paid, once and every month, and add it in."
7C:
  for:
    theme: "local knowledge"
    text: "A chat with a neighbour or a tradesperson can tell you more than any listing, and such luck is easy to invite."
    echo: "that useful chat"
    counsel: "Get talking to someone who knows the street or the building well."
  against:
    theme: "a charming distraction"
    text: "One attractive feature or idea is taking up the whole view, and the duller questions are hiding behind it."
    echo: "that one attractive feature"
    counsel: "Leave the best feature out for a moment, and judge what remains."
8C:
  for:
    theme: "a bargaining instinct"
    text: "You want good value from a home and are prepared to ask for it, which matters where so much is negotiable."
    echo: "your readiness to ask"
    counsel: "Find three comparable local prices, so that any figure you name has support."
  against:
    theme: "overreach"
    text: "Hopes for a home grow a little at a time, until the figure in your head has drifted from the one on paper."
    echo: "the drifting figure"
    counsel: "Fix your limit on a quiet day, before anyone mentions another number."
  passing: "The urge to hold out for a little more is settling, and a fair figure is easier to recognise."
9C:
  for:
    theme: "tenacity"
    text: "Housing matters wear people down, and you have the stubbornness to keep asking until you get a proper answer."
    echo: "your useful stubbornness"
    counsel: "Pick the one point that is worth insisting on, and be flexible elsewhere."
  against:
    theme: "a fixed idea"
    text: "You have one picture of how the place or the terms must be, and workable alternatives are not getting a hearing."
    echo: "that one picture"
    counsel: "Look seriously at one alternative that you have so far ruled out."
  passing: "A deadlock over the home is softening, and there is more give in it than there was."
10C:
  for:
    theme: "hidden potential"
    text: "Most homes have more to offer than shows at first, and you are able to see what a place could be."
    echo: "your eye for what could be"
    counsel: "Look for one improvement that would cost little and change a lot."
  against:
    theme: "hope of a lucky break"
    text: "The plan works best if something unusually good turns up, and the ordinary version has had much less thought."
    echo: "the wait for something unusual"
    counsel: "Work through the plan with average prices and average delays."
JC:
  for:
    theme: "practical help"
    text: "One handy, dependable person can tell in ten minutes what would worry you for a month, and such people can be found."
    echo: "that dependable pair of hands"
    counsel: "Have someone practical look over the place or the plan with you."
  against:
    theme: "too much for one person"
    text: "A home throws up more jobs than anyone can do alone, and some of them need skills you have no reason to have."
    echo: "the heap of jobs"
    counsel: "Choose the job you are least suited to, and get a recommendation for it."
QC:
  for:
    theme: "a feel for a place"
    text: "You notice light, quiet and how a room feels, which are the things that people end up living with."
    echo: "your sense of a room"
    counsel: "Spend a quiet ten minutes in the place, and notice what you feel."
  against:
    theme: "reluctance to make a fuss"
    text: "You would like to stay on pleasant terms with everyone involved, so reasonable questions about the place go unasked."
    echo: "the unasked question"
    counsel: "Put your most awkward question politely in writing, where it is easier to ask."
KC:
  for:
    theme: "honest advice"
    text: "Homes are a well-trodden subject, and a straight opinion from someone experienced is there for the asking."
    echo: "that straight opinion"
    counsel: "Take your main question to an experienced person with no stake in the answer."
  against:
    theme: "a lack of neutral advice"
    text: "Most people who talk to you about property have an interest in the outcome, and their confidence is catching."
    echo: "that interested confidence"
    counsel: "Get one independent opinion on the point that would cost most to get wrong."
AD:
  for:
    theme: "the written word"
    text: "In housing, what is on paper counts, and you can ask for things in writing without offending anyone."
    echo: "the strength of paper"
    counsel: "Keep every letter, quote and agreement about the place in one folder."
  against:
    theme: "the wait for confirmation"
    text: "Until something is signed or put in writing, all your plans for the place have to be made in pencil."
    echo: "the plan made in pencil"
    counsel: "Ask what is still needed before things can be confirmed, and from whom."
2D:
  for:
    theme: "your own taste"
    text: "You know what makes a place right for you, and that is a steadier guide than what visitors might think."
    echo: "your sense of what is right"
    counsel: "Note what you want from a home before you hear any more opinions."
  against:
    theme: "conflicting opinion"
    text: "Everyone has views on where and how to live, and with so many voices it is hard to hear your own."
    echo: "the chorus of views"
    counsel: "Give most weight to whoever will actually live with the result."
  passing: "Other people's views about the home are fading into the background, and yours is easier to hear."
3D:
  for:
    theme: "a firm grasp of terms"
    text: "You can stand up for what was agreed, and a calm command of the details settles most housing disputes early."
    echo: "your command of the details"
    counsel: "Keep dated photographs and notes of anything that might be questioned later."
  against:
    theme: "room for dispute"
    text: "Who pays for what and who does what are easily left vague, and that is where housing quarrels begin."
    echo: "the vagueness over who pays"
    counsel: "Get it spelt out who is responsible for what, while everyone is still friendly."
  passing: "The wrangling over the home is dying down, and practical points can be discussed again."
4D:
  for:
    theme: "healthy caution"
    text: "You know that a handshake over a property binds nobody, so you keep your footing when someone's plans change."
    echo: "your caution about handshakes"
    counsel: "Keep a fallback in view until the matter is settled on paper."
  against:
    theme: "a loose promise"
    text: "In housing, people say 'next week' and 'no problem' very easily, and your plans may be resting on such assurances."
    echo: "that easy assurance"
    counsel: "Follow up the most important assurance with a short note confirming it."
  passing: "The vexation of being let down over a home is fading, and you can plan without it."
5D:
  for:
    theme: "readiness for news"
    text: "Housing matters stand still and then move in a day, and you are watching closely enough to respond when they do."
    echo: "your close watch"
    counsel: "Have your documents and dates ready, so that you can answer the same day."
  against:
    theme: "an unwelcome surprise"
    text: "Every building keeps something back, and the plan as it stands has little time or money spare for discoveries."
    echo: "the lack of anything spare"
    counsel: "Allow a margin in both the budget and the calendar for one discovery."
6D:
  for:
    theme: "care before committing"
    text: "You understand that a home is quick to agree on and slow to undo, which makes you ask your questions first."
    echo: "your habit of asking first"
    counsel: "Check how any agreement about the place can be changed or ended."
  against:
    theme: "settling on it too soon"
    text: "In your mind the matter is finished and the furniture arranged, which makes it hard to take in new facts."
    echo: "that mentally arranged furniture"
    counsel: "Keep one other possibility open until the facts are all in."
  passing: "The pressure to commit quickly over the home is easing, and there is time to ask questions."
7D:
  for:
    theme: "an ear to the ground"
    text: "You pick up what is said locally about streets, prices and builders, and some of it is worth a good deal."
    echo: "your store of local talk"
    counsel: "Take the most useful thing you have heard about the area, and verify it."
  against:
    theme: "hearsay"
    text: "Talk about prices and other people's housing disasters is plentiful, and very little of it applies to this particular place."
    echo: "the talk of others' disasters"
    counsel: "Look up real local figures, and set the stories aside for a week."
  passing: "Rumours about prices and property are losing their hold, and the facts of this place stand out."
8D:
  for:
    theme: "patience"
    text: "You can let a housing matter take its time, and people who are not rushed tend to get fairer terms."
    echo: "your unhurried approach"
    counsel: "Use the waiting time to find out one more thing about the place."
  against:
    theme: "mismatched timing"
    text: "Your calendar and other people's run at different speeds, and in housing the slowest party sets the pace."
    echo: "the pace of the slowest party"
    counsel: "Work out what you would do if everything took a month longer."
9D:
  for:
    theme: "openness to change"
    text: "You can imagine living differently, and that gives you more possible answers than someone attached to a single arrangement."
    echo: "your range of possible answers"
    counsel: "Spend an afternoon exploring one option that you had not considered."
  against:
    theme: "restlessness"
    text: "Wanting a change, any change, makes it hard to tell what is wrong with the place from what is merely familiar."
    echo: "the itch for any change"
    counsel: "Name the one thing about your living arrangements that you most want different."
10D:
  for:
    theme: "a clear budget"
    text: "A home comes down to figures in the end, and figures can be known, compared and planned for."
    echo: "the clarity of figures"
    counsel: "Put the whole cost on one page, including the fees and the small items."
  against:
    theme: "the sum involved"
    text: "Housing figures are so large that they stop feeling real, and differences that matter begin to look like small change."
    echo: "the unreality of large figures"
    counsel: "Turn each large figure into a monthly one before you judge it."
JD:
  for:
    theme: "a proper self-interest"
    text: "You are entitled to put your own needs first where your home is concerned, and being clear about them saves time."
    echo: "your clarity about your needs"
    counsel: "Settle your own minimum terms before the next conversation about the place."
  against:
    theme: "someone else's agenda"
    text: "Agents, owners and tradespeople all have their own interests to serve, and what suits them may not suit you."
    echo: "the pull of their interests"
    counsel: "Ask yourself who benefits from each suggestion before you take it up."
  passing: "Other people's interests are crowding you less, and your own needs for the home are getting heard."
QD:
  for:
    theme: "a way with people"
    text: "Homes are arranged between people, and someone pleasant to deal with tends to get the call returned first."
    echo: "your pleasant manner"
    counsel: "Have one friendly conversation, by voice or in person, with whoever matters most here."
  against:
    theme: "a focus on appearances"
    text: "How a place looks is easy to judge and pleasant to discuss, so damp, noise and storage get less thought."
    echo: "the charm of how things look"
    counsel: "Check three dull things about the place, such as heating, water and noise."
KD:
  for:
    theme: "determination"
    text: "You can be formidable where your home is concerned, and that drive keeps a slow business from stalling altogether."
    echo: "your formidable drive"
    counsel: "Direct that energy at the one step which is holding up the others."
  against:
    theme: "a battle of wills"
    text: "Feelings run high over territory, and a point about the place can turn into something nobody wants to be seen conceding."
    echo: "the dislike of conceding"
    counsel: "Work out what the sticking point is really worth, in money or in weeks."
  passing: "Tempers over the home are cooling, and the sticking point looks smaller than it did."
AH:
  for:
    theme: "a strong sense of home"
    text: "You know what it is to feel at home somewhere, and that feeling of belonging is a reliable measure for any place or plan."
    echo: "that feeling of belonging"
    counsel: "Picture an ordinary weekday once this is settled, and notice what matters in it."
  against:
    theme: "attachment"
    text: "A home is never only a building, and strong feeling makes it hard to see the place as a stranger would."
    echo: "the strength of feeling"
    counsel: "Have someone with no feelings about the place describe it to you."
2H:
  for:
    theme: "care over details"
    text: "Homes respond to small attentions, and you are able to notice the little things before they become expensive."
    echo: "your eye for little things"
    counsel: "Go round the place slowly, room by room, noting anything small that needs attention."
  against:
    theme: "a neglected detail"
    text: "Something minor, a form or a measurement or a small repair, is easy to put off and able to hold up everything."
    echo: "that minor job"
    counsel: "Find the smallest outstanding job to do with the place, and see to it."
3H:
  for:
    theme: "promptness"
    text: "You can move quickly when it is called for, and in housing a same-day reply often counts for a lot."
    echo: "your same-day reply"
    counsel: "Do your checking in advance, so that a quick answer can also be a safe one."
  against:
    theme: "haste"
    text: "Living with things unsettled is so uncomfortable that you could agree to almost anything just to have it over."
    echo: "the wish to have it over"
    counsel: "Sleep on any agreement about the place, however pressing it is made to sound."
  passing: "The rush to get the home settled is slowing, and you can look before agreeing."
4H:
  for:
    theme: "a high standard"
    text: "You are particular about where you live, and that makes you notice faults that others only discover later."
    echo: "your particular eye"
    counsel: "Divide what you want into the essential and the merely pleasant."
  against:
    theme: "the ideal home"
    text: "The perfect outcome in your head has no drawbacks at all, and every real one suffers by comparison."
    echo: "the comparison with perfection"
    counsel: "Choose the one compromise that would bother you least in a year's time."
5H:
  for:
    theme: "careful reflection"
    text: "You go back over a housing question from every side, and in a matter this size that thoroughness is a virtue."
    echo: "your thoroughness"
    counsel: "Turn your strongest doubt into something that can be measured or asked."
  against:
    theme: "comparison"
    text: "There is always another place, or someone who got a better deal, and each one sets you doubting all over again."
    echo: "the thought of a better deal"
    counsel: "Take a few days off from looking at other people's homes."
  passing: "The doubts and comparisons are quietening, and you can see the place on its own merits."
6H:
  for:
    theme: "good faith"
    text: "You deal openly, and in housing matters that often earns a little flexibility when it is most needed."
    echo: "your open dealing"
    counsel: "Offer one small convenience to the other side, and say what would help you."
  against:
    theme: "easy trust"
    text: "Friendly people make checking feel impolite, though with a home even honest ones can be mistaken about what matters."
    echo: "the fear of seeming impolite"
    counsel: "Ask to see the paperwork or the references, as a matter of routine."
7H:
  for:
    theme: "an eye for real commitment"
    text: "You can tell friendly interest from a firm undertaking, which saves you from planning a home around a maybe."
    echo: "your sense of what is firm"
    counsel: "Ask for a date, and judge how firm things are by the answer."
  against:
    theme: "an uncertain commitment"
    text: "People blow hot and cold over property, and it is hard to know how much weight their interest will bear."
    echo: "that hot and cold interest"
    counsel: "Keep a second option alive until the first is definite."
  passing: "The doubt over who is serious is clearing, and you can see better what to rely on."
8H:
  for:
    theme: "a helpful circle"
    text: "The people you know have between them rented, bought, sold and mended plenty, and they enjoy being consulted."
    echo: "the advice of people you know"
    counsel: "Mention what you need at the next gathering, and see who knows someone."
  against:
    theme: "too much advice"
    text: "A home is everybody's favourite subject, and each sociable conversation adds another idea to a plan that needed fewer."
    echo: "the flood of ideas"
    counsel: "Choose two people to consult, and simply thank the others."
9H:
  for:
    theme: "a clear wish"
    text: "You can picture how you want to live, and that picture makes a long run of small decisions much easier."
    echo: "your picture of home"
    counsel: "Pick the one part of that picture which matters most, and protect it."
  against:
    theme: "a heart set on it"
    text: "One outcome has become so dear that it is hard to weigh terms coolly or to hear a reasonable doubt."
    echo: "that one dear outcome"
    counsel: "Sketch a second-best outcome that you could also be happy with."
10H:
  for:
    theme: "a talent for home-making"
    text: "You can make a place feel lived in and welcoming, and that goes with you whatever the walls are like."
    echo: "your gift for welcome"
    counsel: "Do one small thing this week to make where you are now more pleasant."
  against:
    theme: "trying to suit everyone"
    text: "A home has to serve everybody who lives in it or visits, and their needs do not all fit the same plan."
    echo: "the jostle of needs"
    counsel: "Find out the one thing each person affected cares most about."
JH:
  for:
    theme: "a friend's eye"
    text: "Someone who knows you well can tell whether a plan for your home sounds like you, which no expert can."
    echo: "that friend's knowledge of you"
    counsel: "Show a close friend the place or the plan, and watch their first reaction."
  against:
    theme: "infatuation"
    text: "Falling for an idea of home is delightful, and like any romance it makes the faults temporarily invisible."
    echo: "the romance of the idea"
    counsel: "Invite a frank friend to name three drawbacks, and hear them out."
QH:
  for:
    theme: "devoted care"
    text: "You look after the places you live in, and that kind of care is noticed by anyone who deals with you over one."
    echo: "your care for a place"
    counsel: "Keep a simple record of what you have done and paid for at home."
  against:
    theme: "loyalty to the old ways"
    text: "You are faithful to how things have been at home, and even a good change can feel like a small betrayal."
    echo: "that faithfulness to the past"
    counsel: "Choose what you would most want to keep, whatever else changes."
KH:
  for:
    theme: "goodwill"
    text: "You bring warmth to a business that is mostly forms and figures, and people make more effort for someone they like."
    echo: "your warmth"
    counsel: "Thank whoever has been most helpful so far, and ask what comes next."
  against:
    theme: "a generous estimate"
    text: "In a hopeful mood every job on a home looks quick and cheap, and plans get made on those terms."
    echo: "the hopeful mood"
    counsel: "Get a real quote or a real date for the part you have been guessing."
AS:
  for:
    theme: "realism"
    text: "You can hear a hard truth about a building or a price, and that lets you deal with it while it is manageable."
    echo: "your stomach for hard truths"
    counsel: "Ask directly what the biggest drawback is, and what it would take to remedy."
  against:
    theme: "one hard fact"
    text: "Something about the place or the price will not change however it is looked at, and the plan has yet to allow for it."
    echo: "the thing that will not change"
    counsel: "Name the fixed point plainly, and redraw the plan around it."
  passing: "A hard fact about the home has lost its first shock, and can be allowed for."
2S:
  for:
    theme: "the ability to resettle"
    text: "You have adjusted to new surroundings before, and know that a changed or unfamiliar place soon becomes ordinary."
    echo: "your knack of adjusting"
    counsel: "Think what helped you settle last time, and plan to have it early."
  against:
    theme: "upheaval"
    text: "Any change to a home turns daily life over for a while, and the thought of that disorder colours the whole question."
    echo: "the thought of the disorder"
    counsel: "Plan how you would eat, sleep and work during the most disrupted week."
  passing: "The unsettled feeling about home is wearing off, and daily life is finding its shape."
3S:
  for:
    theme: "an alternative"
    text: "There is more than one way to be well housed, and knowing a second makes you steadier about the first."
    echo: "that second way"
    counsel: "Look into one other option, far enough to know its cost and timing."
  against:
    theme: "a third party"
    text: "Housing matters hang on people you may never meet, and their delays reach you without any explanation."
    echo: "the unexplained delay"
    counsel: "Find out whose move it is now, and when they expect to make it."
4S:
  for:
    theme: "time to take stock"
    text: "Housing matters have long lulls, and those give you a chance to rest and to catch up with the paperwork."
    echo: "the use of a lull"
    counsel: "Use the next quiet spell for one overdue job, and then rest."
  against:
    theme: "weariness"
    text: "When home itself is the worry there is nowhere to get away from it, and that wears down your judgement."
    echo: "the worry with no let-up"
    counsel: "Spend half a day somewhere else, with the subject left behind."
  passing: "The strain over the home is letting up, and neglected jobs look possible again."
5S:
  for:
    theme: "protective spirit"
    text: "You are quick to object when something about your home is not right, and that gets faults attended to."
    echo: "your quickness to object"
    counsel: "Put any complaint in a few calm lines, with a date and a photograph."
  against:
    theme: "irritation"
    text: "Unreturned calls and small hitches fray the temper, and one sharp message can slow down someone whose help you need."
    echo: "the frayed temper"
    counsel: "Leave any cross message about the place unsent until the morning."
6S:
  for:
    theme: "perseverance"
    text: "Homes are got and kept by a long series of dull steps, and you are capable of taking them one by one."
    echo: "your step-by-step effort"
    counsel: "Map the remaining steps, and tick off the ones already behind you."
  against:
    theme: "a long process"
    text: "Nearly everything to do with property takes longer than promised, and the middle stretch feels as if nothing is happening."
    echo: "that long middle stretch"
    counsel: "Ask for a realistic timetable, and check progress only once a week."
7S:
  for:
    theme: "hard-won knowledge"
    text: "Past disappointments over homes have taught you what to ask and what to look at, and you will not forget it."
    echo: "your knowledge of what to ask"
    counsel: "Ask now the question that you wish you had asked last time."
  against:
    theme: "an old disappointment"
    text: "Homes hold memories, and something sad from an earlier one may be colouring how you see the present question."
    echo: "that sad memory"
    counsel: "Talk to someone about what this stirs up, separately from the practical side."
  passing: "An old sadness to do with home is softening, and has less say in the present question."
8S:
  for:
    theme: "caution"
    text: "You take a warning sign seriously, and with buildings and contracts that habit saves a great deal of money."
    echo: "your respect for warning signs"
    counsel: "Have anything that bothers you about the place looked at by someone qualified."
  against:
    theme: "a possible objection"
    text: "Plans for a home often need somebody's consent, and a rule or a neighbour can be overlooked until late."
    echo: "the overlooked consent"
    counsel: "Check whose agreement is needed, and what they are likely to ask."
  passing: "Opposition to your plans for the home is slackening, and the warnings have been useful."
9S:
  for:
    theme: "readiness for setbacks"
    text: "You have already imagined this falling through, so you are closer to having a fallback than most people are."
    echo: "your half-made fallback"
    counsel: "Give the fallback a definite shape, with a place, a cost and a person to ring."
  against:
    theme: "worry"
    text: "Anything that touches the roof over your head stirs deep fears, and at night a hitch can look like a catastrophe."
    echo: "that night-time fear"
    counsel: "Take the chief fear to a housing adviser or a calm friend, in daylight."
  passing: "The worst of the worry about home is lifting, and the problem looks its real size again."
10S:
  for:
    theme: "skill at making do"
    text: "You know how to live within tight limits of space or money, which makes more outcomes workable for you."
    echo: "your ease within tight limits"
    counsel: "Clear one small corner of your home, and keep it as breathing space."
  against:
    theme: "a feeling of being stuck"
    text: "Cost, space and timing press in together, until it seems that there is only one option and a poor one."
    echo: "the press of cost and timing"
    counsel: "Go through the options with an adviser, and see which limit has most give."
  passing: "The hemmed-in feeling about home is easing, and there seem to be more options than before."
JS:
  for:
    theme: "a fund of ideas"
    text: "You have spent idle hours imagining what could be done about your home, and some of those notions are quite practical."
    echo: "that practical notion"
    counsel: "Pick the simplest of your ideas, and find out what it would cost."
  against:
    theme: "drift"
    text: "The next call or form keeps being left for the weekend, and housing matters do not move unless somebody moves them."
    echo: "the job left for the weekend"
    counsel: "Make one call or send one message about the place this week."
  passing: "A spell of meaning to see to the home is ending, and small jobs are getting done."
QS:
  for:
    theme: "a critical eye"
    text: "You can see a place without sentiment and name its faults, which is what a good surveyor is paid for."
    echo: "your eye for faults"
    counsel: "Go over the place as its harshest visitor would, and note what can be mended."
  against:
    theme: "fear of others' judgement"
    text: "A home is on show, and imagining what a sharp-tongued visitor would say can steer you away from what suits you."
    echo: "that imagined sharp-tongued visitor"
    counsel: "Ask yourself what you would want for the place if nobody ever called."
  passing: "Sharp remarks about the home, real or imagined, are losing their power to bother you."
KS:
  for:
    theme: "knowing your rights"
    text: "Homes are hedged about with rules, and those protect you too once you know what they say."
    echo: "the protection of the rules"
    counsel: "Read the agreement or the regulations that apply, and mark what is in your favour."
  against:
    theme: "official procedure"
    text: "Lenders, landlords and councils go by their own rules, and a sensible case has to be put in the form they want."
    echo: "the required form"
    counsel: "Find out exactly what has to be shown, to whom and by when."
