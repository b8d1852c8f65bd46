# Whether the asker will do well in a race, match or competition of any kind. It may be tomorrow or months away.
"yes": "You look set to do well in this competition."
almost: "You should give a good account of yourself, though it may be close."
not-yet: "Your best result looks likely to come in a later competition."
"no": "The cards expect a hard contest, and do not promise the result that you want."
dated: "A result to be proud of may come {{ time }}."
early: "A first sign of your form may show {{ time }}."
undated: "The cards can put no date on a win."
whole:
  out:
    - helps: [steadiness]
      hinders: [doubt, others]
      "yes": "You have a real chance of coming out on top, and should do better than you dare say aloud."
      lead: "Expect a nervous start and a strong finish, with a result you will enjoy telling people about."
      who: "The cards like your chances, and expect the winner to be {{ kind }}."
      for: "In your corner is {{ card.nom }}, which {{ deed }}. It stands for doing the basics properly while others are trying to be brilliant, and that wins a surprising number of things."
      against: "In the other corner was {{ card.nom }}, the feeling that everyone else is more confident than you. It {{ deed }}, so the nerves should ease. To your rivals, you probably look alarming too."
      close: "Get the basics right and it will not matter how confident the opposition looks. Choose the thing you do most reliably, give it some extra practice, and start with it on the day."
  failed:
    - helps: [steadiness, openness]
      hinders: [others]
      almost: "You are in with a chance{% if known %} against {{ person.obj }}{% endif %}, but expect it to be very close."
      not-yet: "You may not come out on top this time, but a better result should follow."
      "no": "The competition looks stiff, and you may not get the result you want this time."
      lead: "Expect a hard contest, and one you can be proud of whichever way it goes."
      who: "It looks open, and the cards give a slight edge to {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your will to win. People who care keep trying after others have eased off."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for the opposition, who inconveniently want the same thing. You can be at your best and still meet someone having the day of their life."
      close: "You cannot decide how well anyone else does, but you can make yourself hard to beat. Pick one thing to do better than you have ever done it, and count that alongside the result."
    - helps: [clarity]
      hinders: [haste, strain]
      almost: "You can get the result you want, so long as you do not try too hard for it."
      not-yet: "The win may have to wait until you are as good under pressure as you are in practice."
      "no": "You are unlikely to come out on top this time, least of all by forcing it."
      lead: "This contest is likely to go to whoever makes the fewest mistakes under pressure."
      who: "The cards will not name a winner, but they think it favours {{ kind }}."
      for: "On your team is {{ card.nom }}, which {{ deed }}. It says you know what you are good at, and most tactics come down to that."
      against: "Playing against you is {{ card.nom }}, which {{ deed }}. It is the urge to produce something special because the occasion is special. That is when people attempt things they have never once pulled off in practice."
      close: "Your usual strengths will get you further in this contest than any flash of brilliance. Decide beforehand on two things you mean to do well, and think of those whenever you feel like showing off."
details:
  robot:
    signs: ["robot~, robotics, science fair"]
    note: "Everybody's project misbehaves, and judges tend to like a team that can explain what went wrong and what they tried."
    counsel: "Fix the one fault that matters most, and test the whole thing twice before the day."
  writing:
    signs: ["short story, poetry|writing|essay comp*|prize|contest"]
    "yes": "Your entry looks set to do well with the judges."
    almost: "Your entry should be in the running, though it may be close."
    not-yet: "Your writing may have its day in a later competition."
    "no": "The cards do not promise that the judges will choose your entry."
    note: "A piece passed over by one panel is often the winner with another."
    counsel: "Choose the next competition for this piece now, and start writing another before the results come."
    avoid: [failed.haste, failed.strain, failed.past, failed.others, out.steadiness, out.clarity]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "Your writing has a good chance of catching the judges' eye this time."
          lead: "Your entry is likely to stand out by sounding like you and nobody else."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own voice. Whoever reads a tall pile of entries is longing for the one that makes them forget they are judging, and a single true detail can do it."
          against: "Against you was {{ card.nom }}, the doubt that sets in once a piece is finished. But it {{ deed }}. You have read yours too often to be surprised by it, and they will be coming to it new."
          close: "Your writing is probably fresher than it now looks to you. Leave it alone until the results, and begin a page of something else while you are still hopeful."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, ideal]
          almost: "Your writing may get close with the judges, without quite taking the top place."
          not-yet: "Your writing may have its day in a later round of entries, if not in this one."
          "no": "Do not count on the judges picking your piece, and do not take that as its measure."
          lead: "How your entry does will depend as much on the judges' taste as on your writing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have finished a piece of writing and are willing to have it read, which most people who mean to write never do."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for somebody else's taste. Once the good entries have been sorted from the rest, it comes down to what one reader happens to love on one afternoon."
          close: "The judges get one decision, and you keep the piece. Choose now where you would send it next, so that a no from this lot only means a change of address."
  riding:
    signs:
      - "my horse|pony|mare, go clear, showjumping, dressage"
      - "gymkhana, barrel racing, eventing, my gelding|cob|stallion, horse show|trials, pony club, show jumping, hunter trial~, clear round"
    "yes": "You and your horse look set for a good round."
    almost: "You and your horse should go well, though it may be close."
    not-yet: "Your best round together may come on a later day."
    "no": "The cards expect a testing round, and do not promise a clean one."
    note: "A horse takes its mood from the saddle, so your calm counts twice."
    counsel: "Keep the warm-up the same as at home, and breathe out as you ride in."
    avoid: [failed.others]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, strain]
          "yes": "You and your horse look set for a good round, and it could well be a clear one."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the partnership. All those dull hours of schooling are in there, and you know what those ears mean before anybody else does."
          against: "Against you was {{ card.nom }}, the one fence that you have been jumping in your head all week. Your horse can feel you thinking about it. But the card {{ deed }}, so you should both meet it more calmly."
          close: "If you keep a steady rhythm, your horse has every reason to trust you round. Walk the course, choose something beyond the worrying fence to look at, and remember to breathe on the corners."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, doubt]
          almost: "You and your horse should get round, though perhaps with a pole or a sticky moment."
          not-yet: "The clear round may be an outing or two away for you and your horse."
          "no": "The cards would not count on a clear round this time, so ride it for the experience."
          for: "{{ card.nom }}, which {{ deed }}, is how well you know your horse. You can tell fresh from frightened, and that is worth more than a rosette."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for show-day tension, which travels down the reins. You both hurry, and a flower tub that would be ignored at home becomes a tiger."
          close: "A calm round with a fault will do your horse more good than a flustered clear. Arrive early, warm up without rushing, and drop a height or retire if it does not feel right."
  family-rival:
    signs:
      - "beat my brother|sister|dad|mum|mom|husband|wife|son|daughter"
      - "beat my? grandad|grandpa|granddad|grandma|gran|nan|nana|granny|uncle|aunt|cousin, beat dad|mum|mom, against my? daughter|son|dad|mum|mom|brother|sister|husband|wife|nan|gran|grandad|grandma|grandpa, beat my boyfriend|girlfriend|partner|twin"
    "yes": "The cards see the family honours going to you this time."
    almost: "It should be close enough to worry your rival."
    not-yet: "Your win may have to wait for the rematch."
    "no": "The cards fear that your rival keeps the bragging rights for now."
    note: "The good thing about a rival in the family is that you know all their habits, and there is always a rematch."
    counsel: "Think where your rival usually gets the better of you, practise only that, and ignore all remarks during play."
    avoid: [failed.means, failed.strain, out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, haste]
          "yes": "You have a real chance of beating {{ person.obj }} this time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything you know about your opponent. You have seen the favourite trick so often that you could do the face that goes with it."
          against: "Against you was {{ card.nom }}, the family belief that you are the one who loses. It {{ deed }}, and that tradition looks ready to end. It tends to bite just as you get ahead and start planning your remarks."
          close: "You know {{ person.obj }} well enough to win, if you stay calm when you are in front. Watch for the usual move, take your time, and have a witness."
      failed:
        - helps: [steadiness, openness]
          hinders: [past, haste]
          almost: "You could run {{ person.obj }} very close, and one slip either way will decide it."
          not-yet: "You may need a few more rematches before you beat {{ person.obj }}."
          "no": "{{ person.nom | capital }} looks likely to win again, and to mention it."
          for: "{{ card.nom }}, which {{ deed }}, is your willingness to come back for another go. Every game teaches you something, and winners rarely bother to learn."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you are playing someone who knows you. Family can tell when you are rattled, and exactly which remark will make you rush."
          close: "Persistence will only beat {{ person.obj }} if you bring something new to the rematch. Practise against somebody else, work on the point where you usually come unstuck, and do not say a word about it at dinner."
  short-training:
    signs:
      - "longest run, undertrained, barely trained, not trained, trained once|twice"
      - "no|zero training & marathon|race|10k|5k|run, hardly trained, not done any|much|enough training, skipped ... training & marathon|race|10k|5k, never run more|further"
    "yes": "The cards see you reaching the finish, at an easy pace."
    almost: "You should get round, though the last stretch will be hard."
    not-yet: "That distance may need more training than you have had so far."
    "no": "The cards do not promise the finish on your training so far."
    note: "There is no shame in walking some of it, and real pain is always a reason to stop."
    counsel: "Plan walking breaks from the very first mile, and do not try to make up the missed training this week."
    avoid: [out.steadiness, out.clarity, failed.others, failed.past, failed.ideal]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [haste, doubt]
          "yes": "The cards see you finishing the race, if you go slowly and are happy to walk some of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an easy pace. The back of the field is full of cheerful people who also meant to train more, and they get the same medal."
          against: "Against you was {{ card.nom }}, the urge to make up for the missed runs by starting fast. But it {{ deed }}, so you should have the sense to let everybody pass."
          close: "With the training you have, the finish depends on how gently you begin. Plan walking breaks from the first mile, do not cram in long runs now, and stop if you feel real pain or dizziness."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, haste]
          almost: "You may well finish the race, but expect to walk a good part of it."
          not-yet: "You may need a later race, and more training, to run this distance comfortably."
          "no": "The cards do not promise that you will finish on the training you have done."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty about the mileage. That will protect you better than optimism would."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the distance beyond your longest run. The crowd can lift your spirits there, but your legs know exactly how many Sundays they were taken out."
          close: "It is better to change your goal than to hurt yourself reaching it. Ask the organisers about a shorter distance or a deferral, and if you do start, promise yourself that pain means stopping."
  distance:
    names:
      the half marathon: "half marathon"
      the marathon: "marathon"
      the triathlon: "triathlon, ironman"
      the 10K: "10 k"
      your run: "parkrun, 5 k, sub <number>"
      the 5K: "finish|complete the|my|a first? 5k"
      the ultra: "ultra, ultramarathon"
      the Ironman: "ironman"
      the parkrun: "finish|complete ... parkrun"
      the sportive: "sportive"
      the Tough Mudder: "tough mudder"
      the Hyrox: "hyrox"
      the Spartan race: "spartan"
      the Three Peaks: "three peaks"
      the Great North Run: "great north run"
      the fun run: "fun run"
      the century ride: "century ride"
      the duathlon: "duathlon"
    "yes": "{{ it | capitalize }} looks set to go the way you hope."
    almost: "You should do yourself credit in {{ it }}, with little to spare."
    not-yet: "The result that you want may come in a later race than this one."
    "no": "The cards expect {{ it }} to be hard going, and do not promise the result you want."
    note: "Over a distance, the only runner you really have to manage is yourself."
    counsel: "Start {{ it }} slower than feels right, and wear and eat nothing that you have not tried in training."
    avoid: [failed.others, failed.past, out.clarity]
    failed:
      haste:
        with: steadiness
        why: "The first quarter of {{ it }} decides how the last will feel."
        for: "You know the pace at which you can still talk, and it will carry you a long way."
        against: "The excitement of the start is the danger. Fresh legs and a crowd make too fast feel easy, and the bill comes later."
        close: "So hold to your own pace, and let people pass. If you feel good at three-quarters, that is the time to use it."
      strain:
        with: clarity
        why: "What you do in the last few days can tire you, but it cannot make you fitter."
        for: "You can listen to your body, and tell ordinary effort from a pain that means stop."
        against: "Strain builds if you squeeze in one more hard session. You would bring heavy legs to {{ it }}, with nothing gained for them."
        close: "So treat rest as the last part of training. Keep the final days short and easy, and sleep well two nights before."
      ideal:
        with: support
        why: "One fixed goal makes {{ it }} harder than it need be."
        for: "You have people who will be proud of you whatever the clock says."
        against: "The perfect run leaves no room for wind, hills or a bad patch. If it slips away at halfway, the rest can feel pointless."
        close: "So take three goals with you: a dream, a good day and simply getting round. Ask someone to stand where you expect it to be hardest."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [haste, doubt]
          "yes": "You look set to finish {{ it }}, and to be proud of how you did it."
          for: "{{ card.nom }}, which {{ deed }}, stands for an even pace. Long distances are kind to people who can be a bit boring for a long time."
          against: "Against you was {{ card.nom }}, the excitement of the start, when everyone sets off too fast and feels wonderful. It {{ deed }}, so you should keep your head. You will meet plenty of those people again near the end."
          close: "Hold back early and you should have enough left to finish {{ it }} well. Start slower than feels necessary, wear nothing new, and stop for help if anything feels worse than tired."
      failed:
        - helps: [steadiness, openness]
          hinders: [strain, ideal]
          almost: "You should get round {{ it }}, though perhaps more slowly than you hoped."
          not-yet: "The result you want from {{ it }} may need a few more weeks of training."
          "no": "Expect {{ it }} to be hard going, and do not pin everything on your target."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have set yourself a distance that most people only talk about, and you care how it goes."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the last third. It is where a target chosen on the sofa meets the legs that have to do it."
          close: "Determination will take you further in {{ it }} if you allow yourself an easier pace. Settle on a second goal you would still be pleased with. There is no shame in walking, and pain or dizziness means stop."
  fantasy:
    signs:
      - "fantasy, fpl"
      - "dream team & league, dream11, supercoach"
    "yes": "Your fantasy team looks set to do you proud."
    almost: "Your fantasy team should hold its own, though it will be close."
    not-yet: "Your fantasy team's best week looks to be a later one."
    "no": "The cards expect a hard time for your fantasy team."
    note: "Once the team is picked, the rest is down to people who have no idea that you are relying on them."
    counsel: "Check the team news just before the deadline, settle your captain, and then leave the side alone."
    avoid: [failed.haste, failed.strain, failed.past, out.steadiness, out.support]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, doubt]
          "yes": "Your fantasy team looks set to do well enough to mention in the group chat."
          who: "The fantasy league looks like going to {{ kind }}, and that could be you."
          for: "{{ card.nom }}, which {{ deed }}, stands for your dull, dependable picks. Nobody admires a player who merely starts every week, but that is where the points come from."
          against: "Against you was {{ card.nom }}, the urge to tear up the team after one bad score. It {{ deed }}, so your nerve should hold. A dropped player always seems to know, and has the game of the season."
          close: "Your fantasy team will do best if you choose sensibly and then leave it alone. Check the injury news just before the deadline, and close the app."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          almost: "Your fantasy team should be respectable, though you may rue the points left on the bench."
          not-yet: "Your fantasy team may need a few more weeks to come good."
          "no": "Do not expect any glory from your fantasy team this time."
          who: "The fantasy league may well go to {{ kind }}, who will call it skill."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You put real thought into this team, possibly during working hours."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the players themselves. They pull hamstrings and get rested without a thought for you, while somebody who forgot to log in scores a fortune."
          close: "You can pick a good fantasy team, but you cannot go out and play for it. Make sure that everyone in your line-up is fit and starting, and never make changes on the night of a bad result."
  judged:
    names:
      your baking: "bake*, baking, cake, sponge, my lemon drizzle, my sponge|scones|brownies|bake, bake off"
      your cooking: "cook off, cookoff, chilli, jollof"
      your film: "film"
      your picture: "painting, photo*, art"
      your band: "band~"
      your cake: "my ... cake"
      your pie: "my ... pie"
      your marmalade: "marmalade"
      your jam: "my jam"
      your chutney: "chutney"
      your chilli: "chili|chilli cook*"
      your pumpkin: "my pumpkin"
      your marrow: "my marrow"
      your vegetables: "my veg|vegetables|leeks|onions|carrots|tomatoes"
      your flowers: "my roses|dahlias|flowers, my sweet peas"
      your story: "my short? story"
      your poem: "my poem|poems|poetry"
      your essay: "my essay"
      your novel: "my novel|manuscript"
      your script: "my script|screenplay"
      your song: "my song"
      your choir: "my|our choir"
      your painting: "my painting"
      your drawing: "my drawing"
      your design: "my design"
      your costume: "my costume|cosplay"
      your quilt: "my quilt"
      your routine: "my|our routine"
      your solo: "my solo"
      your project: "science fair"
      your garden: "my garden|allotment"
      your dog: "dog show, crufts"
      your float: "our|my float"
      your pitch: "pitch competition|contest"
      your honey: "my honey"
      your scarecrow: "scarecrow"
    "yes": "{{ it | capitalize }} looks set to impress the judges."
    almost: "{{ it | capitalize }} should be in the running, though it will be close."
    not-yet: "{{ it | capitalize }} may have to wait for another occasion to be picked."
    "no": "The cards do not promise that the judges will choose {{ it }}."
    note: "Judging is partly a matter of taste, and another panel might put the same entries in quite another order."
    counsel: "Try {{ it }} on one honest friend beforehand, and read what the judges are actually marking."
    avoid: [failed.haste, failed.past, out.clarity]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          "yes": "The judges look likely to love {{ it }}, and you have a real chance of being picked."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for whatever makes your entry yours. Judges get through a great deal that is merely competent, and they sit up for something with character."
          against: "Against you was {{ card.nom }}, the temptation to look at the competition and start adding things. It {{ deed }}, so your nerve should hold. You know every flaw in your own work, and the judges have not been given the list."
          close: "You are likelier to win by doing your own thing well than by outdoing anyone. Read the rules once more, and resist any last-minute changes."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, ideal]
          almost: "The judges should like {{ it }}, though another entry may run you very close."
          not-yet: "This may be the time the judges notice {{ it }}, with the prize coming another year."
          "no": "The judges may well pass over {{ it }} this time, however good your entry is."
          for: "{{ card.nom }}, which {{ deed }}, is the care you put in. It takes nerve to hand over something of your own and let people give it marks."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: somebody else's taste. Judges have favourites and off days, and a different three people would choose a different winner."
          close: "You can do your very best with {{ it }}, but you cannot choose the judges. Ask for their comments whatever the result, and get a second opinion from someone who is just there for fun."
  quiz:
    signs:
      - "quiz*, trivia"
      - "university challenge, quizbowl"
    "yes": "The quiz looks set to go your way."
    almost: "You should be near the top in the quiz, with a point or two in it."
    not-yet: "Your winning night at the quiz looks to be a later one."
    "no": "The cards expect a hard quiz, and do not promise a win."
    note: "Quizzes are often lost by talking somebody out of the right answer, so think twice before crossing one out."
    counsel: "Give the pen to the calmest member of the quiz team, and when in doubt keep the first answer."
    avoid: [failed.strain, failed.means, failed.haste, out.steadiness]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [doubt, others]
          "yes": "Your team has a very good chance of winning the quiz."
          for: "{{ card.nom }}, which {{ deed }}, is the odd assortment of things your table knows. Somebody has been carrying a useless fact around for twenty years, and its night has come."
          against: "Against you was {{ card.nom }}, the second thought that crosses out a right answer. It {{ deed }}, so you should lose fewer points that way. The loudest voice at a table is seldom the best informed."
          close: "You know enough between you to win the quiz, if you do not talk each other out of it. Give the pen to a good listener, and keep the first answer unless somebody is certain."
      failed:
        - helps: [support, warmth]
          hinders: [others, doubt]
          almost: "You should finish near the top of the quiz, with a point or two deciding it."
          not-yet: "Your team's quiz win looks more likely another night than this one."
          "no": "Another table looks likely to win the quiz this time."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a team that cares about the result, and a few subjects on which it is frightening."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the table that has no bad round. They do not even seem to confer. Quizzes are won on rivers and prime ministers, long after the fun questions have gone."
          close: "Your best rounds will only win a quiz if you survive your worst. Agree beforehand who takes the subject you all dread, and never hand in a blank."
  event:
    names:
      the hackathon: "hackathon"
      the spelling bee: "spelling bee"
      the debate: "debat*"
      regionals: "regionals"
      nationals: "nationals"
      the final: "final, finals"
      the championship: "championship~"
      the tournament: "tournament, tourney"
      your race: "race"
      your match: "match"
      your fight: "fight, bout"
      your game: "chess, mario kart, fifa, game"
      the league: "win ... league"
      the derby: "derby"
      the rematch: "rematch"
      the semi-final: "semi final~, semifinal~, semis"
      the quarter-final: "quarter final~, quarterfinal~"
      the playoffs: "playoff~, play off~"
      the cup: "the cup"
      the skittles: "skittles"
      the whist drive: "whist drive"
      the darts: "darts"
      the bowls: "the|at bowls"
      the bowling: "bowling"
      the snooker: "snooker"
      the golf: "the|at golf"
      the tennis: "the|at tennis"
      the squash: "squash ladder|match, at squash"
      the badminton: "badminton"
      the chess: "chess"
      the Scrabble: "scrabble"
      the draughts: "draughts"
      the regatta: "regatta"
      the gala: "swimming gala"
      the swim meet: "swim meet"
      the track meet: "track meet"
      the relay: "relay"
      the talent show: "talent show"
      the pageant: "pageant"
      the battle of the bands: "battle of the bands"
      the poetry slam: "poetry slam"
      the dance-off: "dance off, dance battle"
      the cook-off: "cook off"
      the olympiad: "olympiad"
      the moot: "moot"
      the tug of war: "tug of war"
      your bout: "bout"
      your heat: "my heat"
      the sports day race: "sports day"
    "yes": "You look set to come out on top in {{ it }}."
    almost: "You should give a good account of yourself in {{ it }}, though it will be close."
    not-yet: "A win may not come in {{ it }}, but a later one looks within reach."
    "no": "The cards expect a hard time in {{ it }}, and do not promise the result you want."
    counsel: "Before {{ it }}, practise the one part that you least enjoy, and settle how you will begin."
    failed:
      others:
        with: clarity
        why: "The opposition in {{ it }} will look more formidable than it is."
        for: "You know what you do best, and a contest is won with that more often than with anything borrowed."
        against: "Other competitors can beat you before the start, just by looking sure of themselves. You cannot see their nerves, and they cannot see yours."
        close: "So make it your kind of contest. Decide on the one strength that you will lean on in {{ it }}, and go back to it whenever you are rattled."
      strain:
        with: support
        why: "Whoever is freshest near the end of {{ it }} will have the edge."
        for: "You have people on your side, and need not carry every part of the day yourself."
        against: "Strain tells in the closing stages. Effort spent on late cramming or early nerves is missing just when it gets close."
        close: "So save something for the finish. Stop preparing in good time, eat properly, and let somebody else mind the clock and the kit."
      ideal:
        with: openness
        why: "Nobody gets through {{ it }} without a mistake, the winner included."
        for: "You can adapt when a plan goes wrong, and that is worth more than a perfect plan."
        against: "Wanting it flawless makes the first slip feel final. The points are usually lost in the minute afterwards, while you are still thinking about it."
        close: "So rehearse the recovery too. Choose one word that means “next”, and use it the moment that anything goes astray."
    whole:
      out:
        - helps: [steadiness]
          hinders: [haste, doubt]
          "yes": "The cards back you to win {{ it }}, and to finish more strongly than you start."
          lead: "The cards see {{ it }} going your way, after an early wobble that comes to nothing."
          who: "The cards back you to win {{ it }}, which should favour {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for staying power. You should be as good at the end as at the beginning, and the end is where these things get decided."
          against: "Against you was {{ card.nom }}, the early nerves that make people rush and fluff something easy. But it {{ deed }}, so you should soon settle."
          close: "You do not have to win {{ it }} in the first five minutes. Arrive with time to spare, breathe out slowly before you begin, and keep your first move simple."
      failed:
        - helps: [steadiness]
          hinders: [doubt, past]
          almost: "You could win {{ it }}, but you will probably have to recover from a bad moment first."
          not-yet: "You may not win {{ it }} this time, but you should be better placed for the next."
          "no": "You are unlikely to win {{ it }} this time, though you should make a contest of it."
          lead: "Expect {{ it }} to be tight, and to hang on what you do straight after a mistake."
          who: "The cards think {{ it }} will go to {{ kind }}, and it could be close."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for what you already know how to do, which does not vanish because somebody is keeping score."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the slip you are still thinking about while the next chance goes by. Everyone will get something wrong, and brooding costs more than the mistake."
          close: "You are good enough to get over one mistake, as long as you leave it behind. Before {{ it }}, pick a word to say to yourself when something goes wrong. “Next” will do."
        - helps: [clarity, openness]
          hinders: [others]
          almost: "You have a fair chance of winning {{ it }}, but expect to be pushed all the way."
          not-yet: "You may fall a little short of winning {{ it }} this time, but you will see what it takes."
          "no": "You may well be beaten in {{ it }}, because the opposition looks strong."
          lead: "Expect {{ it }} to be harder than you would like, with the opposition setting the pace."
          who: "The advantage in {{ it }} seems to lie with {{ kind }}."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for quick thinking. You can see what is working, and change what is not."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for whoever you are up against. They want to win just as much, and may start better than you had bargained for."
          close: "Against strong opposition, your best chance is to adapt faster than they do. Go into {{ it }} with a second plan in case the first gets nowhere. Whatever the result, come away with one trick of theirs worth stealing."
  team-match:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [haste, doubt]
          "yes": "Your team can win this, and it will be because you played for each other."
          lead: "The match should go your team's way, with everybody having a hand in it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for teammates who know each other's habits, including the bad ones, and cover for them without being asked."
          against: "The danger was {{ card.nom }}: the wobble after an early mistake, when everyone tries to win the game alone. But it {{ deed }}, so that spell should be over before it shows in the score."
          close: "A team that keeps talking can afford a bad five minutes. Agree beforehand who makes the calls, and when somebody fluffs an easy one, be the first to shout something kind."
      failed:
        - helps: [warmth, support]
          hinders: [others, haste]
          almost: "Your team could just win, but expect it to be close right to the end."
          not-yet: "Your team has a win in it, though it may take a few more games together."
          "no": "The other team looks likelier to win this time, however well you play yourself."
          lead: "Expect a hard match, decided by how well your team plays together."
          for: "On your side is {{ card.nom }}, which {{ deed }}: team spirit. People who give up their free time to play together will go on trying long after the score suggests otherwise."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of a team in which everyone has a plan and no two are the same. You can have the game of your life and still be only part of the result."
          close: "You cannot play for your teammates, but you can make it easier to play together. Get them in a huddle before the start and settle on one simple tactic."
  games-night:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          "yes": "You look like winning this game, and the bragging rights that go with it."
          lead: "The game should turn your way late on, just as somebody else starts celebrating."
          who: "You have a fine chance of winning the game, and the rival to watch is {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for paying attention, a rare gift in a friendly game, where half the players have to be told that it is their go."
          against: "Against you was {{ card.nom }}, the urge to try something spectacular because people you know are watching. That is how most early leads are lost. But it {{ deed }}, so you should be able to resist."
          close: "Keep your head while the others show off, and the game is there to be won. Get the house rules agreed before you start, so that nobody can appeal against your victory afterwards."
      failed:
        - helps: [warmth, openness]
          hinders: [others, haste]
          almost: "You could well win this game, but expect it to go to the very last turn."
          not-yet: "You look more likely to win the rematch than the first game."
          "no": "The bragging rights look like going to somebody else this time."
          lead: "Expect a close, noisy game, with somebody else taking it more seriously than they admit."
          who: "The likeliest winner of this game is {{ kind }}, with you close behind."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You enjoy the game enough to ask a pack of cards about it, and people who are having fun play boldly."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the player who says that it is only a bit of fun and then checks the score twice. Try to catch them in a hurry and you will make just the mistake they are waiting for."
          close: "You may not outplay the keenest person there, but you can have the better time. Take a breath before each turn, and propose best of three before anybody has won."
  one-on-one:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "You can beat {% if known %}{{ person.obj }}{% else %}your opponent{% endif %} this time, most likely by making fewer mistakes."
          lead: "The contest with {% if known %}{{ person.obj }}{% else %}your opponent{% endif %} should be close at first, and then turn your way."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a level head. With only one person to beat, you need not be brilliant. You need to be still thinking when they get flustered."
          against: "Against you was {{ card.nom }}: your opponent's reputation, much of it built in your own imagination. But it {{ deed }}, and on the day you should find somebody ordinary opposite, with nerves of their own."
          close: "Keep calm and you will find your rival far more beatable than you feared. Decide exactly how you will start, and rehearse it until you could do it with shaking hands."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, haste]
          almost: "You could just beat {% if known %}{{ person.obj }}{% else %}your opponent{% endif %}, but you may have to come from behind to do it."
          not-yet: "Your win over {% if known %}{{ person.obj }}{% else %}this opponent{% endif %} looks more likely in a rematch."
          "no": "This time {% if known %}{{ person.nom }}{% else %}your opponent{% endif %} looks to have the edge, though you can make it hard work."
          lead: "Expect {% if known %}{{ person.obj }}{% else %}your opponent{% endif %} to set the pace, and the result to hang on how you answer."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is something you do reliably well, and it will still be there however good the other person is."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of wanting to beat someone so much that you forget your own strengths. You try something spectacular to get level, and your opponent is only too glad to wait for the mistake."
          close: "Your best chance against this rival is to stick to what you are good at. After any setback, take a slow breath and make your next move a plain one."
  video-game:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, strain]
          "yes": "The win is on, and it should come while you are still fresh and playing calmly."
          lead: "Expect a scrappy start to the session, and then a run where it all clicks."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all those earlier attempts. Your hands have been taking notes, and you see things coming now that used to finish you."
          against: "Against you was {{ card.nom }}: tilt, and the greedy play that follows a stupid loss. But it {{ deed }}, so one bad round need not turn into five."
          close: "You are good enough to win this game as long as you stay patient. Warm up before anything counts, and after a loss, stand up and get some water before you go again."
      failed:
        - helps: [steadiness, openness]
          hinders: [strain, haste]
          almost: "You could get the win, but expect it to take more attempts than you planned."
          not-yet: "The win looks more likely in a later session than in this one."
          "no": "This may not be your session, and chasing the win will only make it longer."
          lead: "How the session goes depends on what you do straight after a loss."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You keep coming back to a game that keeps being rude to you, and that is how everyone good at it got good."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for “one more go”. Each try comes a little faster and crosser than the last, until you are making mistakes you grew out of months ago."
          close: "Your persistence will win you more games if it comes with breaks. Set a stopping time before you load in, and after two losses in a row, look at what went wrong before you restart."
  vote:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [others, doubt]
          "yes": "You have a good chance of being chosen, with more support than you have heard about."
          lead: "The choice should be fairly close, and tip your way on the strength of how you treat people."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a reputation built when nothing was at stake. People choose whoever was decent to them on some day that you have completely forgotten."
          against: "Against you was {{ card.nom }}: the competition, whose supporters always seem louder than yours. But it {{ deed }}. The quiet ones count for just as much when the choice is made."
          close: "Most of your case has been made already, by being who you usually are. Do not change your manner now. If the chance comes, say in a sentence why it matters to you, and be generous about the others."
      failed:
        - helps: [steadiness, support]
          hinders: [others, silence]
          almost: "You are in with a real chance of being chosen, but it looks very close."
          not-yet: "You may be chosen another time, now that people have begun to think of you that way."
          "no": "The choice may go to somebody else this time, which would be no measure of your worth."
          lead: "The result rests on other people's impressions, and those are only partly in your hands."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are in the running, and there are people who would be really pleased to see it go to you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: there is no stopwatch in this contest. Such choices go on friendships, on whose turn it seems to be and on whose name comes to mind first."
          close: "You cannot make anybody pick you, but you can come out of this better liked either way. Thank the people who have backed you, and have a sentence of congratulation ready, so that no result catches you without words."
  personal-best:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          "yes": "You look ready to beat your mark, and to do it with a little to spare."
          lead: "Your best result should come from a controlled start and a stubborn finish."
          for: "For you is {{ card.nom }}, which {{ deed }}: your practice. Improvement builds up unseen through a lot of ordinary sessions, and then shows all at once on a day that felt like nothing special."
          against: "Against you was {{ card.nom }}, the number itself, which has grown in your mind. But it {{ deed }}, and the target should seem less of a wall. Your arms and legs have no idea that it is a significant figure."
          close: "A personal best is there for you if you take it in stages. Keep to your plan early on, even if you feel wonderful, and leave the adding up until the end."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, strain]
          almost: "You could beat your mark, but it will be by a whisker if you do."
          not-yet: "The result you are chasing may take another attempt or two."
          "no": "Do not count on a personal best this time, though the effort will go towards the next."
          lead: "Whether you hit your target depends on not trying to win it all in the opening minutes."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a clear number to aim at and nobody to beat but yourself, so every attempt teaches you something."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: trying too hard too early. With a record in mind, people tighten up and force the start. It feels like the best day of their lives until about two-thirds of the way through."
          close: "An even effort will bring you nearer your mark than a heroic one. Set a second target that would still please you, begin calmly, and note afterwards where you lost ground."
  imminent:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "You have a real chance of winning, and you already have what you need for it."
          lead: "The contest should go well if you stick to what you know and start steadily."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is everything you have already practised. There is no time to add to it now, and happily no time to lose it either."
          against: "Against you was {{ card.nom }}, the nerves of these last hours. But it {{ deed }}. The waiting is the worst part, and it ends the moment you begin. Your rivals feel just as sick, however calm they look."
          close: "Your best route to the win is to do the usual things in the usual way. Check what you need to bring, eat something familiar, and think no further than your first minute."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, haste]
          almost: "You could win this one, but expect it to be close right to the end."
          not-yet: "The win may not come this time, though a good showing would bring it nearer."
          "no": "Winning looks a tall order this time, but the contest has still to be decided."
          lead: "The result is likely to turn on who stays calmest after the first mistake."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want this, and you know what you can do on a good day. That does not change with the opposition."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people who have also come to win. Watching them can tempt you into trying something spectacular, and the big day is a poor time for experiments."
          close: "Give yourself the best chance by keeping your mind on your own performance. Choose one thing to do well from the start, and decide now that after any slip you will take a breath and return to it."
  show-produce:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "Your entry looks like a prize-winner, and you should come home from the show with a card."
          lead: "Expect the judge to linger over your entry at the show, and for the right reasons."
          for: "For you is {{ card.nom }}, which {{ deed }}: months of looking after. All that watering, and going out last thing to see about slugs, shows on the bench in a way that cannot be faked the night before."
          against: "Against you was {{ card.nom }}, the thought of what other people have been growing behind their fences. But it {{ deed }}, and the competition should be less alarming than rumour has it. They have had the same weather as you."
          close: "You have done the growing, so do not lose the prize on a technicality. Read the show schedule twice, count your specimens, and take a spare and plenty of padding."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, ideal]
          almost: "Your entry may well be placed at the show, though first prize could go by a whisker."
          not-yet: "First prize at the show may take you another season."
          "no": "Do not count on the top prize at this show, however fine your entry looks at home."
          lead: "How you do at the show will depend on the judge's fine points, and on who else has had a good year."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have grown something that you are proud to put on a table in public, and that took the whole season."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the entry next to yours. Every show has someone who says that they have nothing much this year and then arrives with perfection in a towel. Judges will also turn a thing over to find its one blemish."
          close: "Show yours at its best, and come away with either a prize or the reason why not. Stage it exactly as the schedule says, and ask the winner afterwards how it is done. They can seldom resist telling."
  nerves:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "You look set to hold your nerve when the big moment comes, even with your heart pounding."
          lead: "You will hold your nerve best by doing exactly what you do in practice, at the same pace."
          for: "For you is {{ card.nom }}, which {{ deed }}: practice. Your body has done this so many times that it can manage quite well while your head is busy panicking."
          against: "Against you was {{ card.nom }}, the fear of choking with everybody watching. But it {{ deed }}, and nerves are usually at their worst in the waiting. Whoever you are up against will have a dry mouth too."
          close: "You don't have to feel calm to compete well. Choose a short routine, such as a slow breath out and a single word, and use it in every practice. When the pressure comes, you will have something familiar to do."
      failed:
        - helps: [steadiness, warmth]
          hinders: [haste, doubt]
          almost: "You can hold your nerve, though you may have a shaky start before you settle."
          not-yet: "Staying calm under pressure may take a bit more practice, so expect some wobbles this time."
          "no": "Nerves may well show at the big moment, but a wobble need not turn into choking."
          lead: "Whether you hold your nerve depends mostly on not rushing when the pressure is on."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. The skill is there, or you would not be worried about wasting it, and nerves cannot undo the hours you have put in."
          against: "The danger is {{ card.nom }}, which {{ deed }}: the urge to get it over with. Under pressure people speed up, and start supervising movements they normally make without a thought. Most choking is no more mysterious than that."
          close: "Your ability has a better chance of showing if you have rehearsed the nerves as well. Practise the moment you dread with a friend watching and only a single attempt allowed. Breathe out first, and take a second longer than you want to."
out:
  steadiness:
    with: strain
    why: "All the practice behind you is what will count on the day."
    for: "You have steadily repeated the basics until they need no thought. That is what holds up under pressure, when inspiration has gone missing."
    against: "The nerves are coming down to a useful size, enough to sharpen you without making you shake."
    close: "So trust your practice, and do not mind a few nerves. Warm up in your usual way, and try nothing on the day that you have not tried before."
  clarity:
    with: others
    why: "Your advantage is that you can keep thinking under pressure."
    for: "You read a situation well. You can tell when to press and when to hold back, which is worth a good deal of raw talent."
    against: "The opposition is looking less frightening than it did. You are beginning to see people with nerves and weak spots of their own."
    close: "Now that you can look at your rivals calmly, you can plan for them. Pick the stage at which you are strongest, and save something for it."
  support:
    with: doubt
    why: "You are at your best when you know that somebody is cheering for you."
    for: "There are people who have seen what you can do and believe in it. Their confidence is there to draw on when the going gets hard."
    against: "Any doubt about being good enough should fade. You have as much right to your place as anyone."
    close: "So let their opinion of you settle what is left of the doubt. Ask one of them what you do best, and remember the answer as you begin."
failed:
  haste:
    with: steadiness
    why: "Your result depends on how calmly you get through the opening minutes."
    for: "You have a steady rhythm, built by repetition. When you settle into it, you can keep going after flashier competitors have faded."
    against: "In the excitement it is tempting to rush, and try to win the whole thing at the start. You would pay for that in the closing stages."
    close: "So open at the rhythm that you have practised, however slow it feels. Decide beforehand exactly what you will do in the first two minutes."
  others:
    with: clarity
    why: "The main threat to your performance is paying too much attention to your rivals."
    for: "You know your own strengths, and have an honest idea of how to make them count on the day."
    against: "The other competitors always look better prepared. Once you start reacting to them, it is easy to forget what you do well."
    close: "So keep to the plan that suits your own strengths. Put it into three words, and repeat them whenever your eyes wander."
  strain:
    with: support
    why: "You risk wearing yourself out before the contest even begins."
    for: "You have people behind you who would love to be useful. They cannot compete for you, but they can do nearly everything else."
    against: "Nerves make it tempting to fit in one more practice, or lie awake over everything that could go wrong. Either way, you arrive exhausted."
    close: "So let your supporters see to the arrangements while you rest. Hand one of them the travel or the food, and have a quiet evening beforehand."
  past:
    with: openness
    why: "Any memory of an earlier mistake could put you off on the day."
    for: "You adapt quickly, and can take each moment as it comes. At your best you are too interested in what is happening to think of anything else."
    against: "It is easy to dwell on a mistake, and while you do, the next chance goes by."
    close: "So whatever has just happened, keep your mind on what comes next. Choose one simple cue, such as breathing out, to bring you back after a slip."
  ideal:
    with: warmth
    why: "Wanting a flawless performance can make a good one harder to give."
    for: "You love doing this, and did before anyone was keeping score. You move and think more freely when that shows."
    against: "It is tempting to expect a perfect day. The first error then feels like the end, and while you are still cross about it you make a second."
    close: "So when the first error comes, remember that you are here because you enjoy it. Set one aim for the day that has nothing to do with winning."
  means:
    with: clarity
    why: "A muddle over the arrangements could cost you more than your rivals do."
    for: "You have a clear head, and can think a day through from start to finish before it happens."
    against: "Practical slips, such as a misread rule or a forgotten item, have nothing to do with talent. They can still leave you flustered just when everyone else is settling down."
    close: "So think the arrangements through beforehand, and on the day you will be free to concentrate. Reread the rules and times, and list everything that must be ready."
