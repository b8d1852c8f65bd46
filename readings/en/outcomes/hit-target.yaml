# Whether the asker will reach a target in sales, sport, followers or anything else that is counted. It may be their own or set for them.
"yes": "The cards see you reaching your target."
almost: "Your target looks within reach, with very little to spare."
not-yet: "You look to be heading for your target, but it may take longer than you planned."
"no": "At the present pace, the cards see you a little short of your target."
dated: "You may reach your target {{ time }}."
undated: "No date shows yet for reaching your target."
open:
  why:
    out: "The last stretch to a target is the slowest, and you look able to cover it."
    failed: "Falling short usually comes down to one or two things that can be changed."
  any:
    out: "What you are already doing looks like the way to your target."
    failed: "Reaching your target may take a change of method more than extra effort."
whole:
  out:
    - helps: [steadiness]
      hinders: [doubt, delay]
      "yes": "You should get there, and reaching your target will take no heroics."
      lead: "You will reach your target by doing a little regularly, even when the numbers are slow to move."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a steady pace. Targets are mostly reached by people who go gently enough to have a life as well, with days off in it."
      against: "Against you was {{ card.nom }}, the stretch when you seem to get no closer and the whole goal looks silly. It {{ deed }}, so your progress should start to show."
      close: "At an easy pace, one slow patch is no reason to be harder on yourself. Look back at how far you have come, and check that the target still suits you as well as it did when you set it."
  failed:
    - helps: [steadiness]
      hinders: [means, delay]
      almost: "You should get close to your target, and a little extra time each week could get you there."
      not-yet: "You can reach this target, but probably not as soon as you planned."
      "no": "At your present pace, you look likely to fall a little short of your target."
      lead: "Your target probably needs more time than an ordinary week lets you give it."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the progress you have made so far. That counts, and it also shows your real pace, which you could only guess at the start."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an optimistic plan. Targets get set on hopeful days, with nothing allowed for colds, visitors or bad luck."
      close: "Go by the pace you have really managed, and forget the one you planned. Work out how long your target would take at that rate. Then you can choose between putting in a little more each week and allowing yourself longer."
    - helps: [openness, support]
      hinders: [strain, past]
      almost: "You can reach your target, though you may need a different approach for the last part."
      not-yet: "You look likely to level off for a while before you reach that target."
      "no": "You are unlikely to reach your target just by doing more of the same."
      lead: "To reach your target, you probably need a new method more than extra effort."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for good advice. Somebody has already done what you are trying to do, and would enjoy telling you how."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the urge simply to push harder. The method that gets you started often stops working near the end, and you get more tired without getting any closer."
      close: "One piece of good advice could bring your target closer than weeks of pushing. Show an experienced person how you go about it, ask what they would change first, and try only that for a fortnight."
details:
  unfair:
    signs: ["doubled|raised our|my|the target~, unrealistic, impossible target~, halved"]
    note: "A target that someone else moved is partly a test of their arithmetic, so keep a record of what you were given to work with."
  missed:
    signs: ["missed, falling|fell short, behind"]
    note: "The shortfall is useful evidence, since it shows at which stage the numbers get away from you."
  funds:
    signs: ["fundrais*, kickstarter, gofundme, sponsorship, appeal, donations, crowdfund*"]
    "yes": "The cards see the total being raised."
    almost: "The total looks within reach, with a late push."
    not-yet: "The total may take longer to raise than you planned."
    "no": "At the present pace, the cards see the total falling a little short."
    note: "People give most readily at the start and near the end, so tell them exactly how much is left."
    whole:
      out:
        - helps: [support, clarity]
          hinders: [delay, doubt]
          "yes": "Your fundraising looks like reaching its total, with a rush at the end."
          lead: "The money should come in a late flurry, once people can see how little is left to raise."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the people who fully intend to give. They thought “I must do that” on a bus, and need only to be asked again while sitting down."
          against: "Against you was {{ card.nom }}, the slump in the middle. Nearly every appeal has a stretch when the figure will not budge and you feel like a nuisance. But it {{ deed }}, and things should pick up."
          close: "The goodwill is there to reach your target, and it is waiting for a reminder. Thank those who have given, and tell everybody the exact sum still needed and what it will do."
      failed:
        - helps: [support, openness]
          hinders: [means, others]
          almost: "Your fundraising should get very close to the target, and may need one last push to reach it."
          not-yet: "The total looks like taking longer to raise than you had allowed."
          "no": "At the present pace, your fundraising may fall somewhat short of its target."
          lead: "Reaching your total depends on getting beyond the people who would give anyway."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a cause that people can see the point of, and some of them would do more if they were told how."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for one circle's limited pockets. An appeal to everybody is easy to leave to somebody else, and repeating it reaches the same kind faces."
          close: "Your supporters can take this further than your own voice can. Ask five of them personally to pass it on, and ask one local business or employer whether it would match what comes in."
  followers:
    signs:
      - "followers, subs, subscribers, views, viewers, streams, watch hours, monetis*, monetiz*"
      - "listeners, downloads & podcast, twitch affiliate|partner, follower count, likes & post|video|tiktok|reel, readers & blog|newsletter|substack, patrons"
    "yes": "The cards see your audience reaching that number."
    almost: "That number looks within reach, though the last few may come slowly."
    not-yet: "Your audience may need longer to reach that number."
    "no": "At the present pace, the cards do not see that number just yet."
    note: "Audiences grow in jumps with flat stretches between, and the flat stretches are no judgement on you."
    counsel: "Find the post that brought you the most new people, and make another like it before you check the count again."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, doubt]
          "yes": "The cards see your audience reaching the number you are after."
          dated: "Your audience should reach that number {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything that you have already put out. It goes on working while you sleep, and any piece of it can be how a stranger finds you."
          against: "Against you was {{ card.nom }}, the flat stretch in which you gain two and lose one, and take the one personally. But it {{ deed }}. Audiences grow in jumps, with nothing much in between."
          close: "You will reach that number by making the next thing, and not by watching the counter. See which piece brought in the most new people, and make another like it."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          almost: "Your audience should get close to that number, and may need one more push to pass it."
          not-yet: "Your audience is likely to reach that number later than you hope."
          "no": "At the present pace, the cards would not count on your audience reaching that number."
          dated: "If new people start finding you, you could reach that number {{ time }}."
          undated: "There is no date for that number until more new people are finding your work."
          for: "{{ card.nom }}, which {{ deed }}, stands for the people who already turn up. They had the whole internet to choose from, and picked you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the difficulty of being found. Posting more often mostly reaches the same people again, while everybody else has no idea that you exist."
          close: "Your numbers need new eyes more than they need extra hours from you. Suggest a swap or a joint piece to someone of about your size, and check the total only once a week."
  lifting:
    signs:
      - "bench, deadlift, squat, pull up~, press up~, push up~"
      - "pullup~, pushup~, chin up~, chinup~, muscle up~, overhead press, clean and jerk, snatch, one rep max, 1rm, hip thrust, leg press, powerlifting"
    note: "Strength comes in small steps and on the rest days, and no number is worth lifting through pain for."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [haste, doubt]
          "yes": "You look strong enough to get that lift, if you build up to it properly."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for the unexciting sessions, the ones nobody films. Strength comes from those, and from the sleep and dinners in between."
          against: "Against you was {{ card.nom }}, the impatience that wants to test your limit every week. It {{ deed }}, so you should find it easier to trust the training. Testing strength does very little to build it."
          close: "The lift should come from small steps more than from one heroic effort. Get somebody experienced to watch your form and be there when you try it, and stop if anything hurts."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, haste]
          almost: "You should get the lift, though probably a little later than you planned."
          not-yet: "That lift is not there yet, and needs another block of training."
          "no": "The cards would not count on that lift with your training as it is."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a clear goal and the will to work for it, and whatever strength you build on the way is yours to keep."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for tiredness that passes for weakness. When progress slows, the temptation is to push harder, and muscles do their growing on the days off."
          close: "You are more likely to get the lift rested than by forcing it. Set a halfway target, and ask a coach to look at your form and your rest days. No number is worth training through pain."
  time:
    signs:
      - "pb, personal best, marathon, parkrun, qualifying time, run|swim|cycle, sub <number>, mins for"
      - "mile time, 5k|10k time, 5k|10k|mile|half in under, personal record, minute mile, 2k erg, lap time, ironman|triathlon time"
    "yes": "The cards see you reaching the mark that you have been training for."
    almost: "The mark looks within reach, if the day is kind."
    not-yet: "That mark looks more likely on a later attempt."
    "no": "The cards would not count on that mark this time."
    note: "More attempts are lost by starting too fast than by finishing too slowly."
    counsel: "Work out the even pace that your time needs, and hold yourself to it for the whole first half."
    avoid: [failed.others, failed.means, failed.doubt, out.clarity]
    whole:
      out:
        - helps: [steadiness]
          hinders: [doubt, haste]
          "yes": "The cards think you will hit your target, and set a new personal best doing it."
          dated: "You could hit your target {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your training, especially the dull sessions. They never feel like much, but they are what you draw on in the last quarter."
          against: "Against you was {{ card.nom }}, the fear of falling short, which makes people set off too fast. But it {{ deed }}, so you should be able to keep your head early on."
          close: "You have trained enough to start at a pace that feels slightly too easy. Work out where you need to be at halfway to hit your target, and practise that rhythm in your next session."
      failed:
        - helps: [steadiness]
          hinders: [haste, strain]
          almost: "You should come very close to your target, and pacing could decide it."
          not-yet: "Your target looks to be another block of training away."
          "no": "You may well miss your target this time, though you will be fitter for trying."
          dated: "With steady training, you could hit your target {{ time }}."
          undated: "There is no date for hitting your target yet, because your body needs time to catch up with your plans."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the fitness you are building. You keep that whatever the clock says, and the next attempt starts from there."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against forcing it. Chasing a number tempts people to skip rest days, start too hard and fade before the finish."
          close: "You will reach a new best sooner if you do not rush at it. Set a second target that you would still be pleased with, and start at that pace. Keep your rest days, and get any pain looked at."
  sales:
    signs:
      - "sale~, sold, quota, my number~, kpi~, upsell~, placements, billable, q1|q2|q3|q4"
      - "revenue, commission, our store|shop|branch, weekly|monthly figure~, quarterly target, target this quarter, close enough deals, turnover, bookings target, units"
    "yes": "The cards see you making your number."
    almost: "Your number looks within reach, though it may go to the last day."
    not-yet: "Your number may come in later than the calendar would like."
    "no": "At the present pace, the cards see you a little short of your number."
    note: "Look first at whatever is already half done, which usually comes in sooner than anything new."
    counsel: "List the five customers nearest to saying yes, and ring them before you do anything else tomorrow."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "You look set to hit your target, with a good part of it coming in late."
          for: "{{ card.nom }}, which {{ deed }}, stands for the work already under way. Some of your number is sitting in things half finished and people who have all but agreed."
          against: "Against you was {{ card.nom }}, the stretch when the total refuses to move. It {{ deed }}, so expect some movement. Figures come in lumps, and they look worst just before a few land together."
          close: "You are more likely to make your number by finishing things than by starting them. List the three that are nearest to done, and deal with those tomorrow before you open anything else."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "You should get very close to your target, and it may come down to the last day."
          not-yet: "You may reach your number, but a little after the deadline."
          "no": "At the present pace, you look likely to fall a little short of your target."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the effort you have put in, and some of that will pay whichever side of the line it lands."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people's timing. The deadline is yours alone, and whoever holds the money feels no urgency about it whatever."
          close: "You cannot hurry everyone, so spend the time on those who could still count towards this target. Work out the exact gap and the two likeliest ways to close it. If anyone is expecting the figure, warn them early."
  game:
    signs:
      - "golf, handicap, chess, rating, rank, diamond, cricket, goals this season"
      - "lichess, elo, plat, platinum, grandmaster, masters in, overwatch, valorant, fortnite, apex, rocket league, league of legends, mmr, ranked, prestige, high score, get to level, reach level, break 100|90|80, bowling average, batting average, 147, nine darter"
    note: "Scores tend to improve when you attend to the next move and leave the adding up until afterwards."
    counsel: "Go back over your last bad game, pick one mistake, and work only on that next time you play."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "You look set to reach the score or rank you are after."
          lead: "Your game looks to be on the way up, and you should finish higher than you stand now."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the practice that has not shown up in the numbers yet. Skill tends to arrive in steps, after a long flat stretch."
          against: "Against you was {{ card.nom }}, the tightening that comes when the number is in sight. It {{ deed }}, so you should play more freely. Nobody is at their best while doing sums."
          close: "Your game is good enough to get there if you leave the counting until afterwards. Next time you play, pick one thing to do well, and judge the day by that alone."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, strain]
          almost: "You should get close to the score or rank you want, but the last bit will be the hardest."
          not-yet: "Your game is not quite at that level yet, so allow it longer."
          "no": "Playing the way you do now, you look likely to fall a little short of that mark."
          lead: "Your game looks likely to stay near its present level until you fix one repeated mistake."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is how well you play on a good day, which shows that the ability is in there."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the mistake made straight after a mistake, when you are cross and want it all back at once. That is where a good run usually goes."
          close: "You will climb faster by improving your bad days than your good ones. Look back over your last three poor results and find the error they share. Give your next practice to that and nothing else."
  sport-score:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, haste]
          "yes": "You can hit that number, and probably on a day when you are not chasing it."
          lead: "Your scores should creep up on the target until one good day takes you past."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for technique that is starting to repeat. A personal best is mostly your usual game with the silly mistakes left out."
          against: "Against you was {{ card.nom }}, the moment you realise that you are on course and your limbs turn into somebody else's. But it {{ deed }}, and getting close should rattle you less each time."
          close: "You have the skill for that mark, as long as you leave the counting until afterwards. Settle on a short routine to go through before each attempt, and use it in practice until it bores you."
      failed:
        - helps: [steadiness, openness]
          hinders: [strain, haste]
          almost: "You should get very near that number, and may need a couple of near misses first."
          not-yet: "That mark is within you, but it looks further off than you would like."
          "no": "You may fall short of that number for now, even while your game improves."
          lead: "Reaching that mark depends on making your ordinary days better, more than on one great one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have had moments when it all came right, and they were no accident. That is why the target feels so close."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of forcing it. With a figure in your head you try ten per cent harder, and timing is the first thing to go."
          close: "Your best is good enough, but you cannot produce it by straining for a score. Give your next practice to the one mistake that costs you most, and keep no count at all."
  finish-game:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, strain]
          "yes": "You are going to finish this game, and will probably be a little sorry when you do."
          lead: "You should complete the game in ordinary sittings, with the last stretch going faster than you expect."
          for: "For you is {{ card.nom }}, which {{ deed }}. You keep coming back, and a long game asks for little else. Unlike most things in life, it remembers exactly how far you got."
          against: "Against you was {{ card.nom }}, the slog that comes after the novelty and before the end is in sight. Most saved games are lying there still. But it {{ deed }}, and you look like getting through."
          close: "You have enough fondness for this game to outlast its dull stretch. List what is really left, and do the most tedious bit next, so that you finish on something fun."
      failed:
        - helps: [openness, warmth]
          hinders: [delay, ideal]
          almost: "You should finish the game, though the last few per cent may take as long as the rest."
          not-yet: "You are not about to complete this game, as there is more left than it looks."
          "no": "You may never quite complete this game, and it will still have been worth playing."
          lead: "Finishing the game depends on whether what is left is still any fun."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have had a lot of pleasure out of this game already, and nobody can take that back for an unticked box."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the sheer length of the thing. Somebody was paid to make it last, while you have a life that keeps interrupting, and after every gap you have to remember what you were doing."
          close: "Enjoying the game matters more than clearing it, so do not let it become a second job. Pick one goal for your next session, and see whether you want another straight afterwards."
  body-skill:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, delay]
          "yes": "You look set to manage the feat you are training for, if you keep up the practice."
          lead: "The feat you are after is likely to come suddenly, after weeks of seeming no nearer."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for progress that adds up unseen. Every practice leaves you a little stronger or surer, even when the result looks just the same."
          against: "Against you was {{ card.nom }}, the all-or-nothing way this is scored. But it {{ deed }}. Being nine tenths of the way there still counts as not doing it, right up until the day you do."
          close: "You are gaining more than a string of near misses can show. Pick an easier version that you can measure, keep a note of it each week, and take your rest days as part of the training."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, strain]
          almost: "You can manage this feat, though probably a little later than you would like."
          not-yet: "Your body needs longer to build up to this feat, so allow it more time."
          "no": "You are unlikely to pull off this feat just by attempting it again and again."
          lead: "Reaching this feat depends on working up through easier stages, with rest in between."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a goal that cannot be fudged, and wanting it will get you to practise on days when nothing else would."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of rushing. Your body adapts at its own rate and has not been told about your deadline. Straining for the whole thing every time mostly makes you sore."
          close: "Your determination will do more good spread over the stages. Ask a coach which step you are really at, stay there until it is comfortable, and stop if anything hurts."
  daily-habit:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, strain]
          "yes": "You look set to hit your daily target, and to be quietly smug about it at bedtime."
          lead: "Your daily target should get done in odd minutes, with no heroics needed."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your dislike of an unticked box. That is a silly reason to do anything, and it works better than most sensible ones."
          against: "Against you was {{ card.nom }}, the word “later”. It is how people come to be doing urgent things in their pyjamas at ten to midnight. But it {{ deed }}, and you should be done well before that."
          close: "You care enough to hit the target, so the only risk is leaving it late. Do a piece of today's share as soon as you put these cards down, and tie the rest to your next meal."
      failed:
        - helps: [steadiness, openness]
          hinders: [delay, strain]
          almost: "You should just scrape your daily target, probably rather late in the evening."
          not-yet: "Your daily target is not in the bag yet, and will need some time set aside."
          "no": "You may miss your daily target for once, and the habit will survive it."
          lead: "Hitting your daily target depends on getting to it before you are tired."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have made this a thing that you do, and the good of it adds up whatever the counter says."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the day that gets away from you. Targets are set by your morning self and inherited by your evening self, who was not consulted."
          close: "The habit matters more than a perfect record, so do what fits. See what you can manage in the next ten minutes, and if you fall short, go to bed anyway and carry on tomorrow."
  long-trek:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          "yes": "You look set to finish the whole way, and to be very proud of your ruined feet."
          lead: "Expect a hard start, one low stretch in the middle, and a finish that you will not stop talking about."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plodding, which is the whole secret. Long routes are finished by people who go slower than they could and eat before they are hungry."
          against: "Against you was {{ card.nom }}, the bad hour when everything hurts and the end is still absurdly far. Everyone has it. But the card {{ deed }}, and yours should pass with food and a sit-down."
          close: "You can cover the whole distance as long as you only ever tackle the next bit. Do a long training day in the very boots and pack that you will use, and stop at the first rub."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, strain]
          almost: "You could finish, but it will take a slower pace or more rest than you have planned."
          not-yet: "You look to need some more miles in your legs before you can count on finishing."
          "no": "You may not complete the whole route this time, and it will still be there if you stop."
          lead: "Whether you finish will depend on your feet and your pace more than on your willpower."
          for: "On your side is {{ card.nom }}, which {{ deed }}: determination. You have picked something big on purpose, and you will not give up from boredom."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the fine first morning, when you feel marvellous and go too fast with too much on your back. The bill for that arrives later, in a heel or a knee."
          close: "Your determination will get you further if you spend it on holding back. Train on two days running, take something out of your pack, and decide beforehand what pain or weather would mean turning round."
  reading:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [delay, ideal]
          "yes": "You look likely to reach your reading goal, with a spurt towards the end."
          lead: "Your reading should come in bursts, and a few books that you cannot put down will do most of the work."
          for: "For you is {{ card.nom }}, which {{ deed }}: appetite. Reading does not go at an even rate, and one good wet weekend can undo a month of falling behind."
          against: "Against you was {{ card.nom }}, the worthy book that you are not enjoying and will not give up. It sits by the bed and blocks the whole road. But the card {{ deed }}, and things should start moving."
          close: "You will hit your number fastest by reading what you actually like. Put aside anything that has bored you for fifty pages, and carry a short book for the moments when you would have taken out your phone."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, strain]
          almost: "You should get close to your reading goal, with some help from a few thin books."
          not-yet: "Your reading goal looks likely to take longer than the time you gave it."
          "no": "You may fall short of your number, and still have read more than you would have without it."
          lead: "Your reading goal will go better if it stops feeling like homework."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You like books enough to want more of them in your life, and that was the whole point of the target."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the counter. It was set in an optimistic mood, and now it tells you that you are behind at your own hobby. You find yourself checking the page count before the first sentence."
          close: "Your love of reading matters more than the total, and may even rescue it. Give a book twenty minutes at bedtime with the phone out of reach, and lower the goal if it nags. Nobody audits these things."
  beat-boss:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, strain]
          "yes": "You should beat the part of the game that keeps beating you, perhaps on a run you expect nothing from."
          lead: "The win should come once you know the game's patterns well enough to stop rushing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all those failed attempts, each of which taught you something. You now sail through an opening that once finished you off."
          against: "Against you was {{ card.nom }}, which {{ deed }}: getting greedy when the end is in sight. You are growing out of it. A great many good runs have been lost to the words “just one more move”."
          close: "You know enough to beat this game if you stay as patient at the end as at the start. Play one attempt purely to watch the patterns, then stretch your hands and try properly."
      failed:
        - helps: [steadiness, openness]
          hinders: [strain, haste]
          almost: "You should get past this part of the game, but only after a few more maddeningly close tries."
          not-yet: "The win may not come this session, but the game is not beyond you."
          "no": "You are unlikely to beat this part of the game by playing it the same way again."
          lead: "Frustration is probably costing you more attempts now than the game's difficulty is."
          for: "On your side is {{ card.nom }}, which {{ deed }}: stubbornness. You keep pressing “retry”, and that is most of what separates people who finish hard games from people who don't."
          against: "Against you is {{ card.nom }}, which {{ deed }}: frustration. After enough defeats you start hurrying through the easy part to get back to the hard one, and lose in places that you had already mastered."
          close: "A break will do more for your game than ten angry attempts. Put it down for a while, then come back and change one thing about your approach. It is surprising how often the win comes first try next morning."
out:
  steadiness:
    with: delay
    why: "Targets are mostly reached on ordinary days, by doing the usual amount again."
    for: "You can keep at a thing when it is neither new nor nearly finished, which is where most people drop away."
    against: "The lag between effort and results is closing, and work that seemed to vanish is starting to show in the figures."
    close: "So hold your pace while the results catch up. Divide what is left by the time remaining, and think only about this week's share."
  clarity:
    with: doubt
    why: "You have a fair idea of what moves the number, and that is most of reaching it."
    for: "You can tell the effort that gets results from the effort that only feels busy, and you are willing to choose."
    against: "The doubt over whether you are up to it is fading, as the gap turns into something that can be counted."
    close: "So trust what you have learnt, and do more of it. Pick out what worked best last month, and give it your freshest hour."
  support:
    with: strain
    why: "The last stretch to a target goes better with somebody cheering."
    for: "You have people who would like to see you do it, and who would gladly lend a tip or some company."
    against: "The strain of chasing the number is easing, and you have more left for the finish than you supposed."
    close: "So bring those people in while you have the energy to use their help. Tell one of them the figure, and ask them to check on you."
failed:
  haste:
    with: steadiness
    why: "Trying to close the whole gap at once is the likeliest way to miss."
    for: "You have a pace that you can keep up, and it has brought you as far as you have come."
    against: "The sight of the target tempts you to force things. Forced efforts go wrong more often, and the recovery takes longer than the spurt saved."
    close: "So return to the pace that you can hold. Set a figure for this week that is only slightly above the last, and meet that."
  strain:
    with: support
    why: "Past a certain point, more effort stops producing more results."
    for: "You have someone who has chased a number too, and who could tell whether you need a push or a rest."
    against: "Tiredness takes the edge off everything that you do. The figures dip, so you try harder, and are more tired for the next attempt."
    close: "So take advice before you take on any more. Show that person your last fortnight, and ask what they would leave out."
  ideal:
    with: clarity
    why: "A target is somebody's guess, made before the work began."
    for: "You can read your own figures honestly, and see progress in them as well as shortfall."
    against: "A round number makes everything below it look like failure. You could improve a great deal, miss by a whisker, and give yourself no credit at all."
    close: "So measure from where you started as well. Set a second figure that would still be a good result, and secure that one first."
  doubt:
    with: steadiness
    why: "Watching the number is taking attention from the things that move it."
    for: "You have good working habits, and they carry on producing whether or not you feel confident that day."
    against: "Doubt has you checking the total again and again. Each bad day looks like a trend, and you change course before anything has had time to work."
    close: "So lean on your habits, and look up less often. Count your attempts each day, and the results only once a week."
  means:
    with: openness
    why: "The way that you have been going about it may have given all it can."
    for: "You are willing to experiment, and do not mind borrowing a method from someone who does it better."
    against: "There are only so many hours and chances to work with. Doing more of the same needs more of both than you may have."
    close: "So try a different way before you try a harder one. Change one thing for two weeks, and keep a note of what it does."
  others:
    with: clarity
    why: "Part of this result depends on things that other people do."
    for: "You can separate your own share of a job from the share that is luck, timing or somebody else's decision."
    against: "Other people set the conditions, and their results are always on show. Measuring yourself against them can pull you off a plan that suited you."
    close: "So be clear about your share, and judge yourself by that. Name two things that are wholly up to you, and do both this week."
